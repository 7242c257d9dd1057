// The pieces of Markdown that the pages share.
'use strict';

const code = text => `\`${text}\``;

const anchorOf = heading => `#${heading.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-')}`;

/// "a, b or c"
const listed = (words, last) => words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;

/// Empty if there are no rows.
function table(heads, rows) {
  const line = cells => `| ${cells.map(cell => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [line(heads), `${'|---'.repeat(heads.length)}|`, ...rows.map(line)].join('\n') : '';
}

/// `source` is what a contributor must edit to change the page. Empty blocks are left out.
const page = (title, source, blocks) =>
  `${[`# ${title}`, `<!-- Made from ${source}. Edit that, and run ./dev docs. -->`, ...blocks].filter(Boolean).join('\n\n')}\n`;

module.exports = {anchorOf, code, listed, page, table};
