// The other tabs.

// By the name under which the address keeps a table's order, what puts it in that order.
const tableSorters = new Map();

// A column is [title, valueOf]; with a third entry, which formats it, the value is a number. With a `name`, which must
// be a part of the address's state, the order is kept there: a column's number from 1, negative if descending.
function sortableTable(rows, columns, onChoose, name) {
  const most = columns.map(([, valueOf, format]) => format && rows.reduce((top, row) => Math.max(top, valueOf(row)), 0));
  const lines = rows.map(row => ({row, node: element(onChoose ? 'tr.link' : 'tr', {onclick: () => onChoose?.(row)},
    columns.map(([, valueOf, format], column) => format
      ? element('td.number.share', shareStyle(valueOf(row), most[column]), format(valueOf(row)))
      : element('td', onChoose && column === 0 ? element('button.link', valueOf(row)) : valueOf(row))))}));
  const body = element('tbody', lines.map(line => line.node));
  let order = 0;
  const sort = wanted => {
    if (wanted === order)
      return;
    order = wanted;
    const [, valueOf, format] = columns[Math.abs(order) - 1] ?? [];
    headers.forEach(header => header.removeAttribute('aria-sort'));
    headers[Math.abs(order) - 1]?.setAttribute('aria-sort', order < 0 ? 'descending' : 'ascending');
    const compare = (a, b) => format ? a - b : a.localeCompare(b, 'en', {numeric: true});
    for (const line of valueOf ? lines.toSorted((a, b) => Math.sign(order) * compare(valueOf(a.row), valueOf(b.row))) : lines)
      body.append(line.node);
  };
  const headers = columns.map(([title, , format], column) => element(format ? 'th.number' : 'th', {onclick() {
    const wanted = Math.abs(order) === column + 1 ? -order : (format ? -1 : 1) * (column + 1);
    return name ? address.go({[name]: String(wanted)}, 'sorting') : sort(wanted);
  }}, element('button.link', title)));
  if (name)
    tableSorters.set(name, sort);
  return element('table', element('thead', element('tr', headers)), body);
}

function sortTables() {
  for (const [name, sort] of tableSorters)
    sort(Number(shown[name]) || 0);
}

// Each row has `draws`.
function costColumns(timeOf, totalTime) {
  const total = field => row => sum(row.draws, draw => draw[field]);
  const geometry = row => total('geometry_milliseconds')(row) / (total('milliseconds')(row) || 1);
  return [
    [timeLabel, timeOf ?? total('milliseconds'), time => formatTime(time, totalTime)],
    ['Geometry’s share', geometry, share => formatShare(share, 1)],
    ['Vertices', total('vertices'), formatCount],
    ['Triangles', total('triangles'), formatCount],
    ['Fragments', total('fragments'), formatCount],
    ['≈ Textures', total('texture_bytes'), formatBytes],
    ['≈ Targets', total('target_bytes'), formatBytes],
  ];
}

function buildProfile() {
  const drawCount = ['Draws', row => row.draws.length, formatCount];
  const shaders = [...Map.groupBy(drawSteps, ({draw}) => `${draw.shader}, ${shaderPassOf(draw)}`)].map(
    ([name, group]) => ({name, step: group[0].index, draws: group.map(step => step.draw)}));
  const draws = drawSteps.map(step => ({...step, step: step.index, draws: [step.draw]}));
  const open = row => openStep(row.step);
  return [
    element('h2', 'Passes'),
    element('p.faint', frame.timing, ' Draws are timed singly, so they need not add up to their pass. ',
            '≈ marks estimated traffic.'),
    sortableTable(frame.passes, [['Pass', pass => pass.name], drawCount,
                                 ...costColumns(pass => pass.milliseconds, passTime)], open, 'passes'),
    element('h2', 'Shaders'),
    sortableTable(shaders, [['Shader and pass', row => row.name], drawCount, ...costColumns(null, drawTime)], open, 'shaders'),
    element('h2', 'Draws'),
    sortableTable(draws, [['Object', nameOf], ['Pass', row => row.pass.name], ['Shader', row => row.draw.shader],
                          ...costColumns(null, drawTime), ['Instances', row => row.draw.instances, formatCount],
                          ['Not batched', row => row.draw.not_batched?.reason ?? '']], open, 'draws'),
  ];
}

function buildNotes() {
  return [element('h2', counted(frame.notes.length, 'note')),
          ...frame.notes.map(note => element(`pre.${note.severity}`, note.text))];
}
