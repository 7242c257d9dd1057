// Tabs, keys and the theme.

// Each is built when it is first opened.
const TABS = {
  draws: {label: 'Draws', count: drawSteps.length},
  profile: {label: 'Profile', build: buildProfile},
  views: {label: 'Views', build: buildViews},
  resources: {label: 'Resources', build: buildResources},
  culled: {label: 'Culled', count: frame.culled_count, build: buildCulled},
  notes: {label: 'Notes', count: frame.notes.length, build: buildNotes},
};

function openTab(chosen) {
  for (const [id, tab] of Object.entries(TABS)) {
    byId(id).hidden = id !== chosen;
    tab.button.setAttribute('aria-selected', id === chosen);
  }
  if (!byId(chosen).hasChildNodes())
    byId(chosen).append(...TABS[chosen].build().filter(Boolean));
}

function onKey(event) {
  const action = DRAW_KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  const typing = event.target === byId('filter') && !['ArrowUp', 'ArrowDown'].includes(event.key);
  if (typing && ['Enter', 'Escape'].includes(event.key))
    event.target.blur();
  if (!action || typing || byId('draws').hidden || event.ctrlKey || event.metaKey || event.altKey)
    return;
  event.preventDefault();
  action();
}

async function start() {
  document.title = `${frame.title}: frame`;
  byId('title').append(frame.title, element('span.faint', ` ${frame.width}×${frame.height}`));
  byId('timing').append(element(frame.software_device ? 'span.warning' : 'span', frame.timing));
  byId('theme').onclick = switchTheme;
  await loadSnapshots();
  for (const [id, tab] of Object.entries(TABS)) {
    tab.button = element('button', {role: 'tab', id: `${id}-tab`, onclick: () => openTab(id)}, tab.label,
                         tab.count > 0 && element('span.faint', ` ${formatCount(tab.count)}`));
    byId('tabs').append(tab.button);
  }
  buildDraws();
  choose(shown.step);
  document.onkeydown = onKey;
  document.dispatchEvent(new Event('report-ready'));
}

document.addEventListener('DOMContentLoaded', start);
