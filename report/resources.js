// The Resources tab: a card for each target and texture, or the one that has been opened.

const resourceViewer = new PictureViewer({label: 'The resource', onPlace: resourcezoom => address.note({resourcezoom})});

// `resource` is such as 'target-2' or 'image-0'. A target is shown as it is after the step `at`.
const openResource = (resource, at = steps.length - 1) => address.go({tab: 'resources', resource, at, resourcezoom: ''});
const closeResource = () => address.go({resource: '', at: steps.length - 1, resourcezoom: ''});

function buildResources() {
  const card = (id, picture, {name, bytes}, about) =>
    element('button.card', {id, onclick: () => openResource(id)}, picture, element('div', name),
            element('div.faint', `${about}, ${formatBytes(bytes)}`));
  const targets = histories.map((history, id) => history.snapshots.length > 0 &&
    card(`target-${id}`, history.thumbnail(steps.length, 712), history.target, describeTarget(history.target)));
  return [
    element('div.sheet', {id: 'cards'},
      element('h2', 'Targets'),
      element('p.faint', 'As the frame leaves them. In depth, white is nearest and black is empty.'),
      element('div.cards.targets', targets),
      frame.images.length > 0 && element('h2', 'Textures'),
      element('div.cards.images', frame.images.map((image, id) =>
        card(`image-${id}`, element('img', {src: image.png, alt: ''}), image, describeImage(image))))),
    element('div', {id: 'opened'},
      element('div.toolbar', element('button', {title: 'Escape', onclick: closeResource}, 'All resources'),
              element('span', {id: 'about'})),
      resourceViewer.node),
  ];
}

// These two give what there is to say of it.
function showTargetResource(history) {
  const {target} = history, step = shown.at, written = history.snapshots.findLast(snapshot => snapshot.step <= step);
  history.after(step);
  resourceViewer.show(history.copy(target.width), {describe: (x, y) => describeTexel(history, step, x, y)});
  return [element('b', target.name), element('span.faint', ' ', describeTarget(target)),
          written && [step < steps.length - 1 ? ' · as changed by ' : ' · last changed by ',
                      stepLink(steps[written.step], written.target)],
          history.isReducedAt(step) && element('span.warning', ' · at reduced resolution')];
}

function showImageResource(image) {
  const size = sizeOfPicture(image.picture), isReduced = size.width < image.width || size.height < image.height;
  image.exact ??= ExactValues.of(image.values, size);
  resourceViewer.show(image.picture, {describe: async (x, y) =>
    [describeColor(image.picture, x, y), image.exact && ` ${formatChannels(await image.exact.at(x, y))}`]});
  return [element('b', image.name), element('span.faint', ' ', describeImage(image)),
          image.shape !== '2D' && ` · its first ${image.shape === 'cube' ? 'face' : 'layer'}`,
          isReduced && element('span.warning', ` · shown at ${size.width}×${size.height}`)];
}

function showResources() {
  const [, kind, id] = shown.resource.match(/^(target|image)-(\d+)$/) ?? [];
  const chosen = {target: histories, image: frame.images}[kind]?.[id], {opened} = showResources;
  showResources.opened = chosen && shown.resource;
  byId('cards').hidden = Boolean(chosen);
  byId('opened').hidden = !chosen;
  if (!chosen)
    return opened && byId(opened)?.focus();
  byId('about').replaceChildren(element('span', kind === 'target' ? showTargetResource(chosen) : showImageResource(chosen)));
  resourceViewer.place = shown.resourcezoom;
  if (!opened)
    resourceViewer.stage.focus();
}
