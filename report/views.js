// The Views tab.

// What a view's numbers mean. One that is not listed shows them as they are.
const VIEW_READOUTS = {
  overdraw: ([count]) => counted(count, 'layer'),
  shaded: ([count]) => `${counted(count, 'layer')} shaded`,
  wireframe: ([coverage]) => coverage > 0 ? `${formatShare(coverage, 1, 0)} covered by an edge` : 'no edge',
  mip: ([level, isSampled]) => isSampled ? `mip level ${formatNumber(level, 3)}` : 'no texture',
  depth: ([metres]) => `${formatNumber(metres)} m`,
  normals: normal => normal.some(Boolean) ? `normal ${formatChannels(normal, 3)}` : 'no normal',
};

const viewsViewer = new PictureViewer({label: 'The view', onPlace: viewzoom => address.note({viewzoom})});
const viewCaption = element('div.caption');
const chosenView = () => frame.views.find(view => view.name === shown.view) ?? frame.views[0];

function buildViews() {
  for (const view of frame.views) {
    view.button = element('button', {onclick: () => address.go({view: view.name})}, view.name);
    view.exact = ExactValues.of(view.values, sizeOfPicture(view.picture));
  }
  return [element('div.toolbar', element('span.group', frame.views.map(view => view.button))), viewsViewer.node, viewCaption];
}

function showView() {
  const view = chosenView(), readout = VIEW_READOUTS[view.name] ?? formatChannels;
  for (const each of frame.views)
    each.button.setAttribute('aria-pressed', each === view);
  viewCaption.replaceChildren(
    element('div.legend', view.legend.map(entry => element('span',
      element('span.swatch', {style: `background: ${entry.color}`}), entry.label,
      entry.pixels != null && element('span.faint', ' · ', entry.pixels < 1000
        ? counted(entry.pixels, 'pixel') : formatShare(entry.pixels, frame.width * frame.height))))),
    element('p', view.caption), ...view.notes.map(note => element('p.warning', note)));
  viewsViewer.show(view.picture, {describe: async (x, y) =>
    view.exact ? readout(await view.exact.at(x, y)) : [describeColor(view.picture, x, y), lackOfValues()]});
  viewsViewer.place = shown.viewzoom;
}
