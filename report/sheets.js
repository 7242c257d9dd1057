// The other tabs.

// A column is [title, valueOf]; with a third entry, which formats it, the value is a number.
function sortableTable(rows, columns, onChoose) {
  const most = columns.map(([, valueOf, format]) => format && rows.reduce((top, row) => Math.max(top, valueOf(row)), 0));
  const lines = rows.map(row => ({row, node: element(onChoose ? 'tr.link' : 'tr', {onclick: () => onChoose?.(row)},
    columns.map(([, valueOf, format], column) => format
      ? element('td.number.share', shareStyle(valueOf(row), most[column]), format(valueOf(row)))
      : element('td', valueOf(row))))}));
  const body = element('tbody', lines.map(line => line.node));
  const headers = columns.map(([title, valueOf, format]) => element(format ? 'th.number' : 'th', {onclick(event) {
    const was = event.target.getAttribute('aria-sort');
    const descending = was ? was === 'ascending' : Boolean(format);
    headers.forEach(header => header.removeAttribute('aria-sort'));
    event.target.setAttribute('aria-sort', descending ? 'descending' : 'ascending');
    const compare = (a, b) => format ? a - b : a.localeCompare(b, 'en', {numeric: true});
    for (const line of lines.toSorted((a, b) => (descending ? -1 : 1) * compare(valueOf(a.row), valueOf(b.row))))
      body.append(line.node);
  }}, title));
  return element('table', element('thead', element('tr', headers)), body);
}

// Each row has `draws`.
function costColumns(timeOf, totalTime) {
  const total = field => row => sum(row.draws, draw => draw[field]);
  const geometry = row => total('geometry_milliseconds')(row) / (total('milliseconds')(row) || 1);
  return [
    [timeLabel, timeOf ?? total('milliseconds'), time => formatTime(time, totalTime)],
    ['Geometry’s share', geometry, share => formatShare(share, 1)],
    ['Vertices', total('vertices'), formatCount],
    ['Triangles', total('triangles'), formatCount],
    ['Fragments', total('fragments'), formatCount],
    ['≈ Textures', total('texture_bytes'), formatBytes],
    ['≈ Targets', total('target_bytes'), formatBytes],
  ];
}

function buildProfile() {
  const drawCount = ['Draws', row => row.draws.length, formatCount];
  const shaders = [...Map.groupBy(drawSteps, ({draw}) => `${draw.shader}, ${shaderPassOf(draw)}`)].map(
    ([name, group]) => ({name, step: group[0].index, draws: group.map(step => step.draw)}));
  const draws = drawSteps.map(step => ({...step, step: step.index, draws: [step.draw]}));
  const open = row => choose(row.step);
  return [
    element('h2', 'Passes'),
    element('p.faint', frame.timing, ' Draws are timed singly, so they need not add up to their pass. ',
            '≈ marks estimated traffic.'),
    sortableTable(frame.passes, [['Pass', pass => pass.name], drawCount,
                                 ...costColumns(pass => pass.milliseconds, passTime)], open),
    element('h2', 'Shaders'),
    sortableTable(shaders, [['Shader and pass', row => row.name], drawCount, ...costColumns(null, drawTime)], open),
    element('h2', 'Draws'),
    sortableTable(draws, [['Object', nameOf], ['Pass', row => row.pass.name], ['Shader', row => row.draw.shader],
                          ...costColumns(null, drawTime), ['Instances', row => row.draw.instances, formatCount],
                          ['Not batched', row => row.draw.not_batched?.reason ?? '']], open),
  ];
}

function buildViews() {
  const picture = element('img', {alt: ''}), caption = element('div.caption');
  const show = view => {
    buttons.forEach((button, index) => button.setAttribute('aria-pressed', frame.views[index] === view));
    picture.src = view.png;
    caption.replaceChildren(
      element('div.legend', view.legend.map(entry => element('span',
        element('span.swatch', {style: `background: ${entry.color}`}), entry.label,
        entry.pixels != null && element('span.faint', ' · ', entry.pixels < 1000
          ? counted(entry.pixels, 'pixel') : formatShare(entry.pixels, frame.width * frame.height))))),
      element('p', view.caption), ...view.notes.map(note => element('p.warning', note)));
  };
  const buttons = frame.views.map(view => element('button', {onclick: () => show(view)}, view.name));
  show(frame.views[0]);
  return [element('div.toolbar', element('span.group', buttons)), element('div.stage', picture), caption];
}

function buildResources() {
  const card = (attributes, picture, name, about, bytes) => element('figure', attributes, picture,
    element('figcaption', element('div', name), element('div.faint', `${about}, ${formatBytes(bytes)}`)));
  const targets = histories.filter(history => history.snapshots.length > 0).map(history => {
    const {target} = history, {step} = history.snapshots.at(-1);
    return card({onclick: () => choose(step, {depth: target.format.startsWith('D'), highlight: false})},
                history.thumbnail(step, 712), target.name, describeTarget(target), target.bytes);
  });
  return [
    element('h2', 'Targets'),
    element('p.faint', 'As the frame leaves them. In depth, white is nearest and black is empty.'),
    element('div.cards.targets', targets),
    frame.images.length > 0 && element('h2', 'Textures'),
    element('div.cards.images', frame.images.map(image =>
      card({}, element('img', {src: image.png, alt: ''}), image.name, describeImage(image), image.bytes))),
  ];
}

function buildCulled() {
  const listed = frame.culled;
  return [
    element('h2', `${counted(frame.culled_count, 'object')} not drawn by the camera`),
    element('p.faint', 'They may still cast shadows. Bounds are the mesh’s, whatever a shader does to its vertices.',
            listed.length < frame.culled_count && ` These are the first ${formatCount(listed.length)}.`),
    listed.length > 0 && sortableTable(listed, [['Object', row => row.object], ['Why', row => row.message]]),
  ];
}

function buildNotes() {
  return [element('h2', counted(frame.notes.length, 'note')),
          ...frame.notes.map(note => element(`pre.${note.severity}`, note.text))];
}
