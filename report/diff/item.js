// One item: its pictures, and beside them what changed, why, and at what cost.

const openItem = {item: null, comparison: null};

const factSection = (kind, title, rows) => rows.length > 0 && element(`section.${kind}`, element('h3', title), rows);
const sentenceList = sentences => sentences.length > 0 ? [element('ul', sentences.map(each => element('li', sentenceNodes(each))))] : [];
function fileNode(path) {
  const breakable = path.split(/(?<=\/)/).flatMap(part => [part, element('wbr')]);
  return itemsByPath.has(path) ? itemLink('a.name', itemsByPath.get(path), breakable) : element('span.name', breakable);
}

function reachRows({path, because, through}) {
  const rows = because.map((file, index) => element('li', file === path ? 'Its own file' : fileNode(file),
    index === 0 && through.map(between => element('div', element('span.faint', 'through '), fileNode(between)))));
  return rows.length > 0 ? [element('ul', rows)] : [];
}

function costRows({cost, variants}) {
  const rows = [...Object.entries(COST_TITLES).map(([key, title]) => [title, cost.before?.[key], cost.after?.[key]]),
                ['Built variants', variants.before, variants.after]].filter(([, before, after]) => before != null || after != null);
  const cell = count => element('td', count == null ? '–' : formatCount(count));
  return rows.length === 0 ? [] : [element('table',
    element('thead', element('tr', ['', 'Before', 'After', ''].map(title => element('th', title)))),
    element('tbody', rows.map(([title, before, after]) =>
      element('tr', element('th', title), cell(before), cell(after), element('td', deltaNode(before, after))))))];
}

function pictureRows({picture}) {
  if (!picture?.compared)
    return [];
  if (picture.changed_pixels === 0)
    return [element('p', 'No pixel differs.')];
  const largest = picture.largest_difference.toFixed(1);
  return [element('p', `${describeChangedPixels(picture)} changed, by ΔE ${largest} at most. `,
                  element('span.faint', 'The eye sees about 2.3.'))];
}

// Those for which the page had no room.
function pictureFileRows(item) {
  const sides = ['before', 'after', 'difference'].filter(side => item.picture?.[side].file && !shotOf(item, side));
  return sides.map(side => {
    const {file} = item.picture[side];
    return element('div', element('a', {href: `./${file.split('/').map(encodeURIComponent).join('/')}`}, file));
  });
}

function itemHeading(item) {
  const step = (name, text, by) => element('button', {title: name, 'aria-label': name, onclick: () => stepThroughItems(by)}, text);
  return element('div', {id: 'heading'},
    element('div', element('h2', element('span.name', fileNameOf(item.path)), ' ', statusBadge(item.status)),
      element('div.faint', element('span.name', item.path), item.old_path && [', was ', element('span.name', item.old_path)],
              item.shader && [' · ', element('span.name', item.shader)])),
    element('span.group', step('Previous item', '◀', -1), step('Next item', '▶', 1)));
}

function itemComparison(item) {
  const [before, after, difference] = ['before', 'after', 'difference'].map(side => shotOf(item, side));
  if (!before && !after)
    return null;
  return new PictureComparison({label: item.path, before, after, difference, inList: false,
                                names: ['Before', looksTheSame(item) ? 'Before and after' : 'After'],
                                onMode: mode => changesAddress.note({mode}), onPlace: zoom => changesAddress.note({zoom})});
}

function buildItem(item) {
  const comparison = itemComparison(item);
  const files = pictureFileRows(item);
  Object.assign(openItem, {item, comparison});
  // Findings quote code, and need the wide column.
  const findings = [factSection('new', 'New findings', item.new_findings.map(findingNode)),
                    factSection('mended', 'Mended findings', item.mended_findings.map(findingNode))].filter(Boolean);
  byId('item').replaceChildren(itemHeading(item),
    element('div', {id: 'picture'}, comparison?.node,
      !comparison && files.length === 0 && findings.length === 0 && element('p.faint', 'There is no picture of it.'),
      factSection('files', 'This page had no room for these pictures, which lie beside it', files),
      findings.length > 0 && element('div', {id: 'errors'}, findings)),
    element('aside', {id: 'facts'},
      factSection('words', 'What changed', sentenceList(item.words)),
      factSection('pixels', 'Picture', pictureRows(item)),
      factSection('reach', 'Reached by', reachRows(item)),
      factSection('cost', 'Cost', costRows(item)),
      factSection('notes', 'Notes', sentenceList(item.notes))));
}

function showItem(item, {mode, zoom}) {
  if (item !== openItem.item)
    buildItem(item);
  if (openItem.comparison) {
    openItem.comparison.mode = mode;
    openItem.comparison.viewer.place = zoom;
  }
}
