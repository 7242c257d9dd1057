// The list at the side: an entry for each group, and the members of the group that holds the chosen item.

const itemList = {groups: null, open: null, members: null};

function listEntry(selector, item, title) {
  return itemLink(selector, item, thumbnailNode(shotOf(item, 'after') ?? shotOf(item, 'before'), item.path, item.kind),
    element('div', element('div.line.name', title), element('div.line.faint', statusBadge(item.status), ' ', figureNodes(item))));
}

function buildItemList(groups) {
  for (const group of groups) {
    group.entry = listEntry('a.entry', group.items[0], titleOfGroup(group));
    if (group.items.length > 1)
      group.entry.setAttribute('aria-expanded', false);
  }
  Object.assign(itemList, {groups, open: null, members: null});
  byId('list').replaceChildren(itemLink('a.entry', null, 'Overview'), element('div', groups.map(group => group.entry)));
}

function openGroup(group) {
  itemList.open?.entry.setAttribute('aria-expanded', false);
  itemList.members?.remove();
  itemList.open = group;
  itemList.members = group && element('div', group.items.map(item => listEntry('a.entry.member', item, fileNameOf(item.path))));
  group?.entry.setAttribute('aria-expanded', true);
  group?.entry.after(itemList.members);
}

function markInItemList(item) {
  const group = itemList.groups.find(each => each.items.includes(item));
  const open = group?.items.length > 1 ? group : null;
  if (open !== itemList.open)
    openGroup(open);
  const entry = !item ? byId('list').firstChild : open ? itemList.members.children[open.items.indexOf(item)] : group?.entry;
  const marked = byId('list').querySelector('[aria-current]');
  if (entry === marked)
    return;
  marked?.removeAttribute('aria-current');
  entry?.setAttribute('aria-current', true);
  entry?.scrollIntoView({block: 'nearest'});
}

// The overview lies before the first. An item that the filter hides counts as the overview.
function stepThroughItems(by, isByGroup) {
  const stops = itemList.groups.flatMap(({items}) => isByGroup ? [items] : items.map(item => [item]));
  const here = stops.findIndex(items => items.some(item => item.path === changesAddress.state.item));
  changesAddress.go({item: stops[Math.min(here + by, stops.length - 1)]?.[0].path ?? ''}, 'stepping');
}
