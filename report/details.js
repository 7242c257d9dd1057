// The panel that describes the chosen step.

// Which sections are open stays the same from step to step.
const openSections = new Set(['Cost', 'Keywords', 'State', 'Properties', 'Textures', 'Targets', 'Pixel',
                              'Slowest draws', 'Objects']);

function section(title, ...content) {
  const remember = event => event.target.open ? openSections.add(title) : openSections.delete(title);
  const node = element('details', {ontoggle: remember}, element('summary', title), ...content);
  node.open = openSections.has(title);
  return node;
}

function facts(rows) {
  return element('dl', rows.filter(Boolean).map(([name, value]) => [element('dt', name), element('dd', value)]));
}

function formatValue(value) {
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(5)));
  if (typeof value !== 'object')
    return String(value);
  if (Array.isArray(value) && Array.isArray(value[0])) {
    const rows = value.map(row => row.map(formatValue));
    const widths = rows[0].map((_, column) => Math.max(...rows.map(row => row[column].length)));
    return rows.map(row => row.map((text, column) => text.padStart(widths[column])).join('  ')).join('\n');
  }
  if (Array.isArray(value))
    return value.map(formatValue).join(', ');
  const entries = Array.isArray(value.first) ? value.first.map((item, index) => [`[${index}]`, item])
                                             : Object.entries(value);
  const lines = entries.map(([name, item]) =>
    `${name} ${formatValue(item).replaceAll('\n', '\n' + ' '.repeat(name.length + 1))}`);
  if (value.length > entries.length)
    lines.push(`… ${formatCount(value.length)} in all`);
  return lines.join('\n');
}

// Marks what differs from `before`, the same list of the previous draw.
function valueList(values, before) {
  return element('dl.code', Object.entries(values).map(([name, value]) => {
    const text = formatValue(value);
    const wide = text.includes('\n') ? '.wide' : '';
    const differs = before && name in before && formatValue(before[name]) !== text;
    const mark = differs ? {class: `differs ${wide.slice(1)}`, title: 'Differs from the previous draw'} : {};
    return [element('dt' + wide, name), element('dd' + wide, mark, text)];
  }));
}

function describeSampler(sampler) {
  const wrap = [...new Set(sampler.wrap.slice(0, 2))].join('/');
  return [sampler.filter, wrap, sampler.aniso > 1 && `aniso ${sampler.aniso}`,
          sampler.mip_bias !== 0 && `mip bias ${sampler.mip_bias}`].filter(Boolean).join(', ');
}

function textureRow(texture, step) {
  const target = frame.targets[texture.target], image = frame.images[texture.image];
  const source = (target ?? image).name;
  const onclick = () => target ? openResource(`target-${texture.target}`, step.index) : openResource(`image-${texture.image}`);
  return element('button.texture', {onclick},
    target ? histories[texture.target].thumbnail(step.index, 128) : element('img', {src: image.png, alt: ''}),
    element('div',
      element('div', element('span.code', texture.name), source !== texture.name && element('span.faint', ' ', source),
              texture.writable && element('span.faint', ', read-write')),
      element('div.faint', target ? describeTarget(target) : describeImage(image)),
      texture.sampler && element('div.faint', describeSampler(texture.sampler))));
}

function costFacts(draws, time) {
  const total = field => sum(draws, draw => draw[field]);
  return facts([
    drawTime > 0 && [timeLabel, time],
    total('milliseconds') > 0 &&
      ['Geometry stages', `${formatShare(total('geometry_milliseconds'), total('milliseconds'))} of the time`],
    draws.length !== 1 && ['Draws', formatCount(draws.length)],
    total('instances') > draws.length && ['Instances', formatCount(total('instances'))],
    ['Vertices', formatCount(total('vertices'))],
    total('patches') > 0 && ['Patches', formatCount(total('patches'))],
    ['Triangles', formatCount(total('triangles'))],
    ['Fragments', formatCount(total('fragments'))],
    ['Samples passed', formatCount(total('samples_passed'))],
    ['Texture bytes', `about ${formatBytes(total('texture_bytes'))}`],
    ['Target bytes', `about ${formatBytes(total('target_bytes'))}`],
  ]);
}

// Those that the filter finds come first.
function objectSection(names) {
  const MOST = 12, words = filterWords();
  const scores = new Map(names.map(name => [name, words.filter(word => name.toLowerCase().includes(word)).length]));
  const first = names.toSorted((a, b) => scores.get(b) - scores.get(a)).slice(0, MOST);
  return section('Objects', first.map(name => element(scores.get(name) > 0 ? 'span.chip.differs' : 'span.chip', name)),
                 names.length > MOST && element('span.faint', ` and ${formatCount(names.length - MOST)} more`));
}

function drawDetails(step) {
  const {draw} = step, before = steps[step.index - 1].draw;
  const sameShader = before?.shader === draw.shader;
  return [
    facts([
      ['Shader', draw.shader],
      ['Pass', draw.pass && draw.pass !== draw.light_mode ? `${draw.pass} (${draw.light_mode})` : draw.light_mode],
      fileFact(draw),
      ['Material', `${draw.material}, queue ${draw.queue}`],
      draw.mesh && ['Mesh', draw.mesh],
      argumentsFact(draw.indirect),
    ]),
    draw.not_batched && element('p.callout', 'Not instanced with all objects of its mesh and material. ',
                                draw.not_batched.message),
    draw.objects && objectSection(draw.objects),
    section('Cost', costFacts([draw], formatTime(draw.milliseconds, drawTime))),
    keywordSection(draw),
    section('State', valueList(draw.state, before?.state)),
    textureSection(draw, step),
    Object.keys(draw.properties).length > 0 &&
      section('Properties', element('p.faint', 'As the shader gets them, so colours are converted.'),
              valueList(draw.properties, sameShader && before.properties)),
    uniformSections(draw),
    tableSections(draw),
  ];
}

// These take a draw or a dispatch.
function fileFact({file, line}) {
  return ['File', element('span', {title: file}, `${file.split(/[\\/]/).pop()}:${line}`)];
}

function keywordSection({keywords}) {
  return keywords.length > 0 && section('Keywords', keywords.map(keyword => element('span.chip.code', keyword)));
}

function textureSection({textures}, step) {
  return textures.length > 0 && section('Textures', textures.map(texture => textureRow(texture, step)));
}

function uniformSections(work) {
  return work.buffers.map(index => frame.buffers[index]).map(buffer => section(buffer.name, valueList(buffer.values)));
}

function passDetails({pass}) {
  const row = (role, id, cleared) => [role, [frame.targets[id].name, element('div.faint',
    describeTarget(frame.targets[id]), cleared && ', cleared')]];
  return [
    element('p.faint', pass.draws.length > 0 ? 'The picture shows the start of the pass.' : 'It has no draws.'),
    section('Targets', facts([
      pass.color && row('Colour', pass.color.target, pass.color.cleared),
      pass.depth && row('Depth', pass.depth.target, pass.depth.cleared),
      pass.resolve != null && row('Resolved to', pass.resolve),
    ])),
    section('Cost', costFacts(pass.draws, formatTime(pass.milliseconds, passTime))),
  ];
}

function frameDetails() {
  const dearest = drawSteps.toSorted((a, b) => b.draw.milliseconds - a.draw.milliseconds).slice(0, 8);
  return [
    element('p.faint', 'Step through the draws with the arrow keys, or click a pixel to see which ones changed it.'),
    section('Cost', costFacts(drawSteps.map(step => step.draw), formatTime(passTime, passTime))),
    drawTime > 0 && section('Slowest draws', facts(dearest.map(step =>
      [formatTime(step.draw.milliseconds, drawTime), stepLink(step)]))),
  ];
}

function stepLink(step, target) {
  return [element('button.link', {onclick: () => openStep(step.index, target)}, nameOf(step)),
          step.draw && element('span.faint', ' ', step.pass.name)];
}

function pixelDetails({x, y, target, changes}) {
  return section('Pixel',
    element('p.faint', `The steps that changed (${x}, ${y}) of ${target.name}:`),
    changes.map(change => element('div', stepLink(steps[change.step], change.target))));
}

function showDetails(step, pixel) {
  const describe = step.draw ? drawDetails : step.pass?.dispatch ? dispatchDetails : step.pass ? passDetails : frameDetails;
  const body = describe(step);
  const panel = byId('details');
  panel.replaceChildren(element('div', element('h2', nameOf(step)), body));
  if (pixel)
    panel.querySelector('details').before(pixelDetails(pixel));
}
