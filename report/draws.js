// The Draws tab: the tree of steps, and the target after the chosen one.

const drawsViewer = new PictureViewer({
  label: 'The target after this step',
  onPlace: zoom => address.note({zoom}),
  onPick: (x, y) => address.go({pixel: `${shownTarget()}_${x}_${y}`}),
});
const drawsCanvas = newCanvas(1, 1);
const shownStep = () => steps[Math.min(shown.step, steps.length - 1)];

// The targets that can be shown at a step. The address names one by its key: 'depth', or a colour's number.
function attachmentsOf({pass}) {
  let ids = [frame.picture];
  if (pass?.dispatch)
    ids = pass.dispatch.textures.filter(texture => texture.writable).map(texture => texture.target);
  else if (pass)
    ids = pass.resolve != null ? [pass.resolve] : [...pass.colors, pass.depth].map(attachment => attachment?.target);
  ids = [...new Set(ids.filter(id => id != null))];
  const colors = ids.filter(id => !isDepthTarget(frame.targets[id]));
  return ids.map((id, index) => colors.includes(id)
    ? {id, key: String(index), label: colors.length > 1 ? `Colour ${index}` : 'Colour'} : {id, key: 'depth', label: 'Depth'});
}

function shownTarget() {
  const attachments = attachmentsOf(shownStep());
  return (attachments.find(attachment => attachment.key === shown.target) ?? attachments[0])?.id;
}

function describeChanges(history, step, snapshot) {
  const parts = [history.target.name, element('span.faint', ' ', describeTarget(history.target))];
  if (step.draw)
    parts.push(` · ${counted(snapshot?.changed ?? 0, 'pixel')} changed`);
  if (history.isReducedAt(step.index))
    parts.push(element('span.warning', ' · at reduced resolution'));
  return parts;
}

function showTarget(pixel) {
  // A pass that writes only buffers has no picture, so its tables take that place.
  const step = shownStep(), history = histories[shownTarget()];
  drawsViewer.node.hidden = !history;
  byId('tables').hidden = Boolean(history);
  byId('tables').replaceChildren(element('div', !history && tableSheet(step.pass.dispatch)));
  if (!history)
    return byId('status').replaceChildren();
  const {width, height} = history.target, snapshot = history.snapshotAt(step.index);
  const context = Object.assign(drawsCanvas, {width, height}).getContext('2d');
  context.drawImage(history.after(step.index), 0, 0);
  const isHighlighted = shown.highlight && step.draw;
  if (isHighlighted) {
    context.fillStyle = 'rgb(16 18 24 / 68%)';
    context.fillRect(0, 0, width, height);
    if (snapshot)
      drawSnapshot(context, snapshot);
  }
  drawsViewer.show(drawsCanvas, {describe: (x, y) => describeTexel(history, step.index, x, y),
                                 box: isHighlighted && snapshot?.changed > 0 && snapshot,
                                 mark: pixel && samePixelIn(history.target, pixel.target, pixel)});
  drawsViewer.place = shown.zoom;
  byId('status').replaceChildren(...describeChanges(history, step, snapshot));
}

function showControls() {
  const group = byId('attachments'), focused = group.contains(document.activeElement) && document.activeElement.value;
  const attachments = attachmentsOf(shownStep());
  const button = ({id, key, label}) => element('button', {
    value: key, 'aria-pressed': id != null && id === shownTarget(), ...id == null && {disabled: ''},
    onclick: () => address.go({target: key})}, label);
  group.replaceChildren(...[
    !attachments.some(({key}) => key !== 'depth') && {key: '0', label: 'Colour'},
    ...attachments,
    !attachments.some(({key}) => key === 'depth') && {key: 'depth', label: 'Depth'},
  ].filter(Boolean).map(button));
  [...group.children].find(child => child.value === focused)?.focus();
  byId('highlight').setAttribute('aria-pressed', shown.highlight);
  byId('slider').value = shown.step;
}

// Tab stops at the chosen row alone; the arrows reach the others.
function markStep(step) {
  const hadFocus = byId('tree').contains(document.activeElement);
  for (const [each, isChosen] of [[markStep.marked, false], [step, true]]) {
    each?.row.setAttribute('aria-selected', isChosen);
    each?.row.setAttribute('tabindex', isChosen ? 0 : -1);
    each?.slice?.classList.toggle('chosen', isChosen);
  }
  markStep.marked = step;
  if (step.draw)
    fold(step.row.parentNode, false);
  step.row.hidden = false;
  step.row.scrollIntoView({block: 'nearest'});
  if (hadFocus)
    step.row.focus();
}

function showDraws() {
  if (showDraws.picked?.text !== shown.pixel)
    showDraws.picked = {text: shown.pixel, pixel: pixelHistory(shown.pixel)};
  applyFilter();
  markStep(shownStep());
  showControls();
  showDetails(shownStep(), showDraws.picked.pixel);
  showTarget(showDraws.picked.pixel);
}

// Within the tab, so it goes on showing colour or depth. Steps of one `run` share a place for Back.
function choose(index, run) {
  address.go({step: Math.max(0, Math.min(index, steps.length - 1))}, run);
}

// From a link or a table: the step in that target, or else in colour.
function openStep(index, id) {
  const target = attachmentsOf(steps[index]).find(attachment => attachment.id === id)?.key ?? '0';
  address.go({tab: 'draws', step: index, target});
}

// To the nearest step in that direction that the filter leaves and `accepts` takes.
function move(direction, accepts = () => true) {
  for (let index = shownStep().index + direction; steps[index]; index += direction)
    if (!steps[index].row.hidden && accepts(steps[index]))
      return choose(index, 'stepping');
}

function fold(group, folded) {
  group.classList.toggle('folded', folded);
  group.querySelector('.fold').textContent = folded ? '▸' : '▾';
  group.firstChild.setAttribute('aria-expanded', !folded);
}

function treeRow(step) {
  const {pass, draw} = step, attributes = {role: 'treeitem', onclick: () => choose(step.index)};
  if (draw)
    return element(draw.samples_passed > 0 ? 'div.row.share' : 'div.row.share.idle',
      {...attributes, ...shareStyle(draw.milliseconds, drawTime), title: `${draw.shader}, ${shaderPassOf(draw)}`},
      element('span.name', nameOf(step), draw.instances > 1 && element('span.faint', ` ×${draw.instances}`)),
      element('span.faint', formatTime(draw.milliseconds, drawTime)));
  const toggle = () => fold(step.row.parentNode, !step.row.parentNode.classList.contains('folded'));
  const onkeydown = event => event.key === 'Enter' && toggle();
  return element('div.row.pass', {...attributes, ...pass?.draws.length && {onkeydown, 'aria-expanded': true}},
    pass?.draws.length ? element('span.fold', {onclick: toggle}, '▾') : element('span.fold'),
    element('span.name', nameOf(step), pass?.draws.length > 1 && element('span.faint', ` ${pass.draws.length}`),
            pass?.dispatch && element('span.faint', ` ${formatExtent(pass.dispatch.groups)}`)),
    pass && element('span.faint', formatTime(pass.milliseconds, passTime)));
}

const filterWords = () => shown.filter.toLowerCase().split(/\s+/).filter(Boolean);

// A draw is left if each word is in its description, or in the name of one and the same of its objects.
function applyFilter() {
  if (byId('filter').value !== shown.filter)
    byId('filter').value = shown.filter;
  const words = filterWords();
  let count = 0;
  for (const step of drawSteps) {
    const {draw} = step;
    if (step.filter !== shown.filter) {
      const about = [draw.shader, shaderPassOf(draw), draw.material, ...draw.keywords].join(' ').toLowerCase();
      const others = words.filter(word => !about.includes(word));
      step.isFound = (draw.objects ?? [draw.object]).some(name => others.every(word => name.toLowerCase().includes(word)));
      step.filter = shown.filter;
    }
    step.row.hidden = !step.isFound;
    count += step.isFound;
  }
  byId('found').hidden = words.length === 0;
  byId('found').textContent = `${formatCount(count)} of ${counted(drawSteps.length, 'draw')}` +
    (frame.lacks_object_names ? '. The page had no room for the names of all instances.' : '');
}

const DRAW_KEYS = {
  ArrowDown: () => move(1),
  ArrowRight: () => move(1),
  ArrowUp: () => move(-1),
  ArrowLeft: () => move(-1),
  PageDown: () => move(1, step => !step.draw),
  PageUp: () => move(-1, step => !step.draw),
  Home: () => choose(0),
  End: () => choose(steps.length),
  Escape: () => address.go({pixel: ''}),
  d: () => address.go({target: shown.target === 'depth' ? '0' : 'depth'}),
  h: () => address.go({highlight: !shown.highlight}),
  '/': () => byId('filter').focus(),
};

function buildDraws() {
  for (const step of steps) {
    step.row = treeRow(step);
    if (!step.draw)
      byId('tree').append(element('div', {role: 'group'}));
    byId('tree').lastChild.append(step.row);
  }
  for (const step of drawSteps) {
    const style = `flex-grow: ${1000 * step.draw.milliseconds / drawTime}; --hue: ${210 + 67 * step.passIndex}`;
    step.slice = element('span', {style, title: `${step.pass.name}: ${nameOf(step)}`, onclick: () => choose(step.index)});
    byId('strip').append(step.slice);
  }
  Object.assign(byId('slider'), {max: steps.length - 1, oninput: event => choose(Number(event.target.value), 'stepping')});
  byId('filter').oninput = event => address.go({filter: event.target.value}, 'typing');
  for (const [id, key] of [['previous', 'ArrowUp'], ['next', 'ArrowDown'], ['highlight', 'h']])
    byId(id).onclick = DRAW_KEYS[key];
  byId('tables').before(drawsViewer.node);
}
