// The page of commands, from what `--help` prints (src/apps/cli/common/help.cpp).
'use strict';
const {anchorOf, code, listed, page, table} = require('./markdown.js');

/// The groups of options that several commands take. The page describes each once.
const sharedGroups = {
  'Drawing options': 'The commands that draw a picture take these options.',
  'Common options': 'The commands that read shaders take these options.',
};

/// The paragraphs before the usage line, that line, and the lines under each heading.
function readHelp(text) {
  const blocks = text.trim().split('\n\n');
  const usageAt = blocks.findIndex(block => block.startsWith('Usage: '));
  const sections = blocks.slice(usageAt + 1).map(block => block.split('\n'));
  return {
    paragraphs: blocks.slice(0, usageAt).map(block => block.replaceAll('\n', ' ')),
    usage: blocks[usageAt].slice('Usage: '.length),
    sections: new Map(sections.map(([heading, ...lines]) => [heading.replace(/( \(.*\))?:$/, ''), lines])),
  };
}

/// An entry starts with its name, indented by two. Its text follows after two spaces or on lines that are indented further.
function entriesOf(help, heading) {
  const text = (help.sections.get(heading) ?? []).join('\n');
  return text.split(/\n(?= {2}\S)/).filter(Boolean).map(entry => {
    const [name, ...parts] = entry.trim().split(/\s{2,}/);
    if (!parts.at(-1)?.endsWith('.')) throw new Error(`${help.usage}: the help of ${name} must be whole sentences`);
    return {name, text: parts.join(' ')};
  });
}

const isSame = (a, b) => a.name === b.name && a.text === b.text;
const flagOf = option => option.name.match(/--[\w-]+/)[0];
const rowOf = entry => [code(entry.name), entry.text];

/// Of each option in the group, the form that most commands have.
function usualOptions(helps, group) {
  const all = helps.flatMap(help => entriesOf(help, group));
  const count = option => all.filter(each => isSame(each, option)).length;
  return [...new Set(all.map(flagOf))].map(flag =>
    all.filter(option => flagOf(option) === flag).sort((a, b) => count(b) - count(a))[0]);
}

function commandSection(name, help, usual) {
  const groups = Object.keys(sharedGroups).filter(group => help.sections.has(group));
  const special = groups.flatMap(group => entriesOf(help, group)).filter(option => !usual.some(each => isSame(each, option)));
  const own = [...entriesOf(help, 'Arguments'), ...entriesOf(help, 'Options'), ...special];
  const links = groups.map(group => `the [${group.toLowerCase()}](${anchorOf(group)})`);
  return [
    `## shadery ${name}`,
    help.paragraphs.join(' '),
    `    ${help.usage}`,
    ['```sh', ...help.sections.get('Examples').map(line => line.trim()), '```'].join('\n'),
    table(['Argument or option', 'Meaning'], own.map(rowOf)),
    groups.length ? `It also takes ${listed(links, 'and')}.` : '',
    table(['Exit status', 'Meaning'], entriesOf(help, 'Exit status').map(status => [status.name, status.text])),
  ];
}

/// `shadery` runs the program with some arguments, and gives what it prints.
function commandsPage(shadery) {
  const program = readHelp(shadery('--help'));
  const commands = entriesOf(program, 'Commands');
  const helps = commands.map(({name}) => readHelp(shadery(name, '--help')));
  const shared = Object.entries(sharedGroups).map(([group, text]) => ({group, text, options: usualOptions(helps, group)}));
  const usual = shared.flatMap(({options}) => options);
  return page('Commands', 'the text of --help, in src/apps/cli', [
    'This page lists every command with its options. `shadery COMMAND --help` prints the same text in your terminal. ' +
      'The file and folder names in the examples stand for your own.',
    'Results go to standard output, and progress and notes go to standard error. [Shadery\'s own words](../words.md), such as ' +
      'stage and cover, have a page of their own.',
    table(['Command', 'What it does'], commands.map(({name, text}) => [`[${code(name)}](#shadery-${name})`, text])),
    table(['Without a command', 'Meaning'], entriesOf(program, 'Options').map(rowOf)),
    ...commands.flatMap(({name}, index) => commandSection(name, helps[index], usual)),
    ...shared.flatMap(({group, text, options}) => [
      `## ${group}`,
      `${text} If one works differently in a command, that command's section says how.`,
      table(['Option', 'Meaning'], options.map(rowOf)),
    ]),
  ]);
}

module.exports = {commandsPage};
