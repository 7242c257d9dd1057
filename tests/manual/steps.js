// What a page tells its reader to do. The marks are listed at the head of `run`.
'use strict';
const markdown = require('./markdown.js');

class PageError extends Error {
  constructor(line, message) {
    super(message);
    this.line = line;
  }
}

const looksLikeCommand = /^\s*(\$ \S|(\w+=\S* )*((\S*\/)?shadery|\.\/dev)( |$))/;
const shellLanguages = ['sh', 'bash', 'shell', 'zsh', 'shell-session'];
const marks = {file: /^file: (\S.*)$/, notRun: /^not run: (\S.*)$/, ci: /^run by \.ci\/run$/};
const emptyFolderMark = 'starts in an empty folder';

/// The commands of a `console` block, each with the lines shown after it.
function commandsOf(block) {
  const commands = [];
  block.lines.forEach((text, index) => {
    const line = block.line + 1 + index;
    const last = commands.at(-1);
    if (last?.command.endsWith('\\')) last.command += `\n${text}`;
    else if (text.startsWith('$ ')) commands.push({kind: 'command', line, command: text.slice(2), shown: []});
    else if (last) last.shown.push(text);
    else throw new PageError(line, 'a console block must begin with "$ COMMAND"');
  });
  return commands;
}

function stepsOf(block, mark) {
  const {line, language, lines} = block;
  if (!block.closed) throw new PageError(line, 'this block is never closed');
  if (mark?.kind === 'notRun') return [{kind: 'notRun', line, reason: mark.value}];
  if (mark?.kind === 'file') return [{kind: language === 'diff' ? 'edit' : 'write', line, file: mark.value, lines}];
  if (mark?.kind === 'ci') {
    return lines.map((text, index) => ({kind: 'ci', line: line + 1 + index, command: text.replace(/^\$ |\s*#.*/g, '')}))
        .filter(step => step.command);
  }
  if (language === 'console') return commandsOf(block);
  if (shellLanguages.includes(language) || lines.some(text => looksLikeCommand.test(text))) {
    throw new PageError(line, 'these commands would not be run: make the block a `console` block');
  }
  return [];
}

function readSteps(text) {
  const {blocks, prose} = markdown.parse(text);
  const written = prose.filter(each => each.text.trim());
  const markOf = new Map();
  let inEmptyFolder = false;
  written.forEach(({line, text: content}, index) => {
    const code = /^(?: {4}|\t|>)[\s>]*(.*)/.exec(content);
    if (code && looksLikeCommand.test(code[1])) {
      throw new PageError(line, 'this indented command would not be run: put it in a `console` block');
    }
    const comment = /^\s*<!--\s*(.*?)\s*-->\s*$/.exec(content)?.[1];
    if (comment === emptyFolderMark) inEmptyFolder = true;
    if (comment === undefined || comment === emptyFolderMark) return;
    const kind = Object.keys(marks).find(name => marks[name].test(comment));
    if (!kind) throw new PageError(line, `unknown mark "${comment}"`);
    const block = blocks.find(each => each.line > line);
    if (!block || written[index + 1]?.line < block.line) throw new PageError(line, 'no fenced block follows this mark');
    markOf.set(block, {kind, value: marks[kind].exec(comment)[1]});
  });
  return {inEmptyFolder, steps: blocks.flatMap(block => stepsOf(block, markOf.get(block)))};
}

/// The text after an `edit` step. Each hunk's old lines must be there once; a hunk without any is added at the end.
function edited(text, step) {
  const hunks = [[]];
  for (const line of step.lines) {
    if (line.startsWith('@@')) hunks.push([]);
    else if (/^(---|\+\+\+) /.test(line) && hunks.flat().length === 0) continue;
    else if (/^([ +-]|$)/.test(line)) hunks.at(-1).push(line);
    else throw new PageError(step.line, `a line of a diff must begin with a space, + or -: ${line}`);
  }
  const lines = text ? text.replace(/\n$/, '').split('\n') : [];
  for (const hunk of hunks) {
    const without = sign => hunk.filter(line => line[0] !== sign).map(line => line.slice(1));
    const old = without('+');
    const places = old.length === 0 ? [lines.length] :
      [...lines.keys()].filter(start => old.every((line, index) => lines[start + index] === line));
    if (places.length !== 1) {
      throw new PageError(step.line, `${step.file} has these lines ${places.length} times, not once:\n${old.join('\n')}`);
    }
    lines.splice(places[0], old.length, ...without('-'));
  }
  return `${lines.join('\n')}\n`;
}

function trimmedLines(text) {
  return text.trim() ? text.replace(/^\s*\n/, '').trimEnd().split('\n').map(line => line.trimEnd()) : [];
}

/// The first of the lines shown that the printed text does not have in its place, or null if all is as shown.
function firstDifference(shown, printed) {
  const lines = trimmedLines(printed);
  // The numbers of printed lines that the lines shown so far can stand for, in rising order.
  let ends = [0];
  for (const line of trimmedLines(shown.join('\n'))) {
    if (line.trim() === '...') {
      const first = ends[0];
      ends = Array.from({length: lines.length + 1 - first}, (_, index) => first + index);
      continue;
    }
    const pattern = new RegExp(`^${line.split('...').map(part => part.replace(/[^\w\s]/g, '\\$&')).join('.*')}$`);
    ends = ends.filter(end => end < lines.length && pattern.test(lines[end])).map(end => end + 1);
    if (ends.length === 0) return `this line was not printed in its place: ${line}`;
  }
  return ends.at(-1) === lines.length ? null : `this line was printed, but is not shown: ${lines[ends.at(-1)]}`;
}

module.exports = {PageError, readSteps, edited, firstDifference};
