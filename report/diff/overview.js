// The whole change at a glance: a card for each group, by status.

const MOST_OVERVIEW_FINDINGS = 5;

function cardPictures(item) {
  const [before, after] = [shotOf(item, 'before'), shotOf(item, 'after')];
  if (!before && !after)
    return null;
  const lacking = (side, isBroken) => isBroken ? 'Broken' : `No picture ${side}`;
  const pair = [thumbnailNode(before, 'Before', lacking('before', item.status === 'fixed')),
                thumbnailNode(after, 'After', lacking('after', item.status === 'broken'))];
  const isLone = ['added', 'removed'].includes(item.status) || looksTheSame(item);
  return element('div.pair', isLone ? pair[after ? 1 : 0] : pair);
}

// The one line that says most.
function cardReason(item) {
  const error = item.new_findings.find(finding => finding.severity === 'error');
  const cause = item.because.find(file => file !== item.path);
  if (error)
    return error.message;
  const sentence = item.status === 'unknown' ? item.notes[0] : item.words[0];
  return sentenceNodes(sentence ?? (cause ? `Reached by \`${fileNameOf(cause)}\`` : item.notes[0] ?? ''));
}

function groupCard(group) {
  const [item] = group.items;
  return itemLink('a.card', item, cardPictures(item), element('div',
    element('div.line.name', titleOfGroup(group)), element('div.line', cardReason(item)), element('div.line.faint', figureNodes(item))));
}

function overviewSection(status, title, count, ...content) {
  return count > 0 && element(`section.${status}`, element('h2', title, element('span.faint', ` ${formatCount(count)}`)), ...content);
}

function cardSection(groups, status) {
  const own = groups.filter(group => group.items[0].status === status);
  return overviewSection(status, STATUS_TITLES[status], own.flatMap(group => group.items).length, element('div.cards', own.map(groupCard)));
}

function findingSection(kind, title, findings) {
  // A shader's finding comes again with each of its materials, with other notes.
  const byPlace = Map.groupBy(findings, finding => finding.text.split('\n', 1)[0]);
  const once = [...byPlace.values()].map(([first]) => first).sort((a, b) => (b.severity === 'error') - (a.severity === 'error'));
  const rest = once.slice(MOST_OVERVIEW_FINDINGS);
  return overviewSection(kind, title, once.length, once.slice(0, MOST_OVERVIEW_FINDINGS).map(findingNode),
    rest.length > 0 && element('details', element('summary', `${formatCount(rest.length)} more`), rest.map(findingNode)));
}

function buildOverview(groups) {
  const items = groups.flatMap(group => group.items);
  const isFiltered = items.length < changes.items.length;
  byId('overview').replaceChildren(...[
    element('h2', changes.summary[0].toUpperCase() + changes.summary.slice(1)),
    element('p.faint', `Reached by ${counted(changes.changed_files, 'changed file')}.`,
            isFiltered && ` The filter leaves ${counted(items.length, 'item')}.`),
    findingSection('notes', 'Notes', changes.notes),
    ...['broken', 'changed', 'fixed', 'added', 'removed', 'unknown'].map(status => cardSection(groups, status)),
    findingSection('new', 'New findings', items.flatMap(item => item.new_findings)),
    findingSection('mended', 'Mended findings', items.flatMap(item => item.mended_findings)),
    cardSection(groups, 'same'),
  ].filter(Boolean));
  byId('overview').scrollTop = 0;
}
