// The address, the filters and the keys.

const changesAddress = new PageAddress({item: '', filter: '', status: '', mode: 'slider', zoom: ''}, drawChanges);
let listedFor = null;

function drawChanges(state) {
  const listing = JSON.stringify([state.filter, state.status]);
  if (listing !== listedFor) {
    listedFor = listing;
    const groups = groupsMatching(state);
    buildItemList(groups);
    buildOverview(groups);
    byId('filter').value = state.filter;
    for (const button of byId('statuses').children)
      button.setAttribute('aria-pressed', button.value === state.status);
  }
  const item = itemsByPath.get(state.item);
  byId('overview').hidden = Boolean(item);
  byId('item').hidden = !item;
  document.title = item ? `${fileNameOf(item.path)}: ${item.status}` : `Changes against ${changes.base}`;
  markInItemList(item);
  if (item)
    showItem(item, state);
}

const CHANGES_KEYS = {
  arrowdown: () => stepThroughItems(1), j: () => stepThroughItems(1),
  arrowup: () => stepThroughItems(-1), k: () => stepThroughItems(-1),
  pagedown: () => stepThroughItems(1, true), pageup: () => stepThroughItems(-1, true),
  s: () => changesAddress.go({mode: 'slider'}, 'mode'), f: () => changesAddress.go({mode: 'flicker'}, 'mode'),
  d: () => changesAddress.go({mode: 'difference'}, 'mode'), b: () => changesAddress.go({mode: 'sides'}, 'mode'),
  escape: () => changesAddress.go({item: ''}),
  '/': () => byId('filter').select(),
};

function onChangesKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey)
    return;
  if (event.target === byId('filter')) {
    if (['Enter', 'Escape', 'ArrowDown'].includes(event.key))
      event.target.blur();
    if (event.key !== 'ArrowDown')
      return;
  }
  if (!byId('item').hidden)
    openItem.comparison?.viewer.onKey(event);
  const action = CHANGES_KEYS[event.key.toLowerCase()];
  if (!action || event.defaultPrevented)
    return;
  event.preventDefault();
  action();
}

function statusButton(status) {
  const count = changes.items.filter(item => !status || item.status === status).length;
  const onclick = () => changesAddress.go({status: changesAddress.state.status === status ? '' : status, item: ''});
  return count > 0 && element('button', {value: status, onclick}, status ? statusBadge(status) : 'All', ` ${formatCount(count)}`);
}

byId('title').append('Changes ', element('span.faint', 'against ', element('span.name', changes.base)));
byId('statuses').append(...['', ...Object.keys(STATUS_TITLES)].map(statusButton).filter(Boolean));
byId('statuses').after(themeButton());
byId('device').append(changes.device && `Drawn by Shadery on ${changes.device}`);
byId('filter').oninput = event => changesAddress.go({filter: event.target.value, item: ''}, 'typing');
document.onkeydown = onChangesKey;
changesAddress.start();
