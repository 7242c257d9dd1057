// The Culled sheet: each renderer that the camera does not draw, with its path and the reason.

// Laying out rows is what takes time, so they come this many at once.
const CULLED_ROWS_AT_ONCE = 300;

const culledEntries = [...frame.culled, ...frame.culled_parts];
let culledMatches = [];

function culledRow(entry) {
  const folder = entry.path.endsWith(entry.object) ? entry.path.slice(0, entry.path.length - entry.object.length) : '';
  return element('tr',
    element('td.path', element('span.faint', folder), entry.path.slice(folder.length),
            entry.part && element('span.warning', `, ${entry.part}`)),
    element('td.faint', entry.kind), element('td', entry.reason), element('td.why', entry.message));
}

// Each reason with how many entries have it, the commonest first.
function culledReasons(entries) {
  const counts = new Map();
  for (const {reason} of entries)
    counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function culledHeading(listed) {
  const {camera, drawn, culled, culled_parts: parts} = frame.renderers;
  return [
    element('h2', `${camera ? `Camera “${camera}”` : 'The camera'} does not draw ${formatCount(culled)} of `,
            counted(drawn + culled, 'renderer'), parts > 0 && `, and ${counted(parts, 'part')} of the others`),
    element('p.faint', 'Some may still cast shadows. Bounds are the mesh’s, whatever a shader does to its vertices.',
            listed < culled + parts && ` Only ${formatCount(listed)} are listed here; --format json has all.`),
  ];
}

function buildCulled() {
  if (culledEntries.length === 0)
    return culledHeading(0);
  for (const entry of culledEntries)
    entry.words = [entry.path, entry.part, entry.kind, entry.reason, entry.message].join('\n').toLowerCase();
  const filter = element('input', {
    id: 'culled-filter', type: 'search', 'aria-label': 'Filter the culled renderers',
    placeholder: 'Filter by path or reason', oninput: () => address.go({culled: filter.value}, 'culled'),
  });
  const reasonButton = ([reason, count]) => element('button', {
    value: reason, onclick: () => address.go({reason: reason === shown.reason ? '' : reason}),
  }, reason || 'all', element('span.faint', ` ${formatCount(count)}`));
  return [
    ...culledHeading(culledEntries.length),
    element('div.toolbar', filter, element('span.faint', {id: 'culled-status', role: 'status'})),
    element('div.toolbar', {id: 'culled-reasons', role: 'group', 'aria-label': 'Reasons'},
            [['', culledEntries.length], ...culledReasons(culledEntries)].map(reasonButton)),
    element('table', element('thead', element('tr', ['Path', 'Kind', 'Reason', 'Why'].map(name => element('th', name)))),
            element('tbody', {id: 'culled-rows'})),
    element('p', element('button', {id: 'culled-more', onclick: showMoreCulled}, 'Show more')),
  ];
}

function showMoreCulled() {
  const rows = byId('culled-rows'), first = rows.childElementCount;
  rows.append(...culledMatches.slice(first, first + CULLED_ROWS_AT_ONCE).map(culledRow));
  const hasAll = rows.childElementCount === culledMatches.length;
  const found = culledMatches.length === 0 ? 'Nothing matches' : counted(culledMatches.length, 'row');
  byId('culled-more').hidden = hasAll;
  byId('culled-status').textContent = hasAll ? found : `The first ${formatCount(rows.childElementCount)} of ${found}`;
}

function showCulled() {
  if (culledEntries.length === 0)
    return;
  const words = shown.culled.toLowerCase().split(/\s+/);
  culledMatches = culledEntries.filter(entry => (!shown.reason || entry.reason === shown.reason) &&
                                                words.every(word => entry.words.includes(word)));
  byId('culled-filter').value = shown.culled;
  for (const button of byId('culled-reasons').children)
    button.setAttribute('aria-pressed', button.value === shown.reason);
  byId('culled-rows').replaceChildren();
  showMoreCulled();
}
