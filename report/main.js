// Tabs, keys and the address.

const address = new PageAddress({
  tab: 'draws',
  step: steps.length - 1, target: '0', highlight: true, pixel: '', filter: '', zoom: '',
  passes: '', shaders: '', draws: '',
  view: frame.views[0].name, viewzoom: '',
  resource: '', at: steps.length - 1, resourcezoom: '',
  culled: '', reason: '',
}, showTab);
const shown = address.state;

// Each is built when it is first opened, and `show` brings it in step with the address.
const TABS = {
  draws: {label: 'Draws', count: drawSteps.length, show: showDraws, viewer: drawsViewer, keys: DRAW_KEYS},
  profile: {label: 'Profile', build: buildProfile, show: sortTables},
  views: {label: 'Views', build: buildViews, show: showView, viewer: viewsViewer},
  resources: {label: 'Resources', build: buildResources, show: showResources, viewer: resourceViewer,
              keys: {Escape: closeResource}},
  culled: {label: 'Culled', count: frame.renderers.culled + frame.renderers.culled_parts, build: buildCulled, show: showCulled},
  notes: {label: 'Notes', count: frame.notes.length, build: buildNotes},
};

const shownTab = () => Object.hasOwn(TABS, shown.tab) ? shown.tab : 'draws';

function showTab() {
  const chosen = shownTab();
  for (const [id, tab] of Object.entries(TABS)) {
    byId(id).hidden = id !== chosen;
    tab.button.setAttribute('aria-selected', id === chosen);
  }
  if (!byId(chosen).hasChildNodes())
    byId(chosen).append(...TABS[chosen].build().filter(Boolean));
  TABS[chosen].show?.();
}

function onKey(event) {
  const {viewer, keys} = TABS[shownTab()];
  const typing = event.target.type === 'search' && !['ArrowUp', 'ArrowDown'].includes(event.key);
  if (typing && ['Enter', 'Escape'].includes(event.key))
    event.target.blur();
  if (typing || event.ctrlKey || event.metaKey || event.altKey)
    return;
  if (viewer?.node.checkVisibility())
    viewer.onKey(event);
  const action = keys?.[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || event.defaultPrevented)
    return;
  event.preventDefault();
  action();
}

async function start() {
  document.title = `${frame.title}: frame`;
  byId('title').append(frame.title, element('span.faint', ` ${frame.width}×${frame.height}`));
  byId('timing').append(element(frame.software_device ? 'span.warning' : 'span', frame.timing));
  byId('tabs').after(themeButton());
  await loadPictures();
  for (const [id, tab] of Object.entries(TABS)) {
    tab.button = element('button', {role: 'tab', id: `${id}-tab`, onclick: () => address.go({tab: id})}, tab.label,
                         tab.count > 0 && element('span.faint', ` ${formatCount(tab.count)}`));
    byId('tabs').append(tab.button);
  }
  buildDraws();
  address.start();
  document.onkeydown = onKey;
}

document.addEventListener('DOMContentLoaded', start);
