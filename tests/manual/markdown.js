// The little of Markdown that the manual's tests need.
'use strict';

/// Splits a page into its fenced blocks and its other lines. Lines are counted from 1.
function parse(text) {
  const blocks = [];
  const prose = [];
  let open = null;
  text.split(/\r?\n/).forEach((content, index) => {
    const line = index + 1;
    const fence = /^(\s*)(`{3,}|~{3,})\s*([^`]*)$/.exec(content);
    if (!open && fence) {
      open = {line, indent: fence[1].length, fence: fence[2], language: fence[3].trim(), lines: [], closed: false};
      blocks.push(open);
    } else if (!open) {
      prose.push({line, text: content});
    } else if (fence && fence[2].startsWith(open.fence) && !fence[3]) {
      open.closed = true;
      open = null;
    } else {
      open.lines.push(content.replace(new RegExp(`^ {0,${open.indent}}`), ''));
    }
  });
  return {blocks, prose};
}

const codeSpan = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;

/// A heading's text as it is shown, without its marks.
function shownText(heading) {
  const plain = text => text.replace(/<\/?[a-z][^>]*>|&\w+;/gi, '').replace(/(?<!\w)_([^_]+)_(?!\w)/g, '$1');
  return heading.replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1').split('`')
      .map((part, index) => index % 2 ? part : plain(part)).join('');
}

/// The anchors that GitHub gives a page.
function anchors(text) {
  const found = new Set();
  for (const {text: line} of parse(text).prose) {
    for (const [, name] of line.matchAll(/<a [^>]*\b(?:name|id)="([^"]+)"/g)) found.add(name);
    const heading = /^ {0,3}#{1,6}\s+(.*?)(?:\s+#+)?\s*$/.exec(line);
    if (!heading) continue;
    const name = shownText(heading[1]).toLowerCase().replace(/[^\p{L}\p{Nd}\p{M}_ -]/gu, '').replaceAll(' ', '-');
    let unique = name;
    for (let count = 1; found.has(unique); ++count) unique = `${name}-${count}`;
    found.add(unique);
  }
  return found;
}

/// Where a page's links and pictures point, each with its line.
function links(text) {
  const forms = [/\]\(\s*<?([^\s)>]*)>?(?:\s+"[^"]*")?\s*\)/g, /<(?:a|img)\b[^>]*?\b(?:href|src)="([^"]*)"/g,
    /^ {0,3}\[[^\]^]+\]:\s*(\S+)/g];
  return parse(text).prose.flatMap(({line, text: content}) => forms.flatMap(form =>
    [...content.replace(codeSpan, '').matchAll(form)].map(match => ({line, target: match[1]}))));
}

module.exports = {parse, anchors, links};
