// The pages of scene keys and settings, from their schemas. tests/loaders/schema_test.cpp holds those to the loaders.
//
// A definition with a `title` gets a section, in the schema's order. Beside JSON Schema's own words:
//   x-chapter        the section is a main one, and those after it belong to it
//   x-default        a default in words, where it is no plain value
//   x-whole-project  the setting belongs in the project's root
'use strict';
const {anchorOf, code, listed, page, table} = require('./markdown.js');

const follow = (reference, scene) => reference.split('#/')[1].split('/').reduce((node, name) => node[name], scene);

/// As YAML on one line.
function spelt(value) {
  if (Array.isArray(value)) return `[${value.map(spelt).join(', ')}]`;
  if (typeof value !== 'object') return String(value);
  return `{${Object.entries(value).map(([key, each]) => `${key}: ${spelt(each)}`).join(', ')}}`;
}

function rangeOf({minimum, maximum, exclusiveMinimum}) {
  if (maximum !== undefined) return ` from ${minimum} to ${maximum}`;
  if (exclusiveMinimum !== undefined) return ` above ${exclusiveMinimum}`;
  return minimum === undefined ? '' : ` of at least ${minimum}`;
}

/// The words for each form that a value may take. `link` gives the link to a definition's section.
function formsOf(rule, context) {
  if (rule.$ref) {
    const target = follow(rule.$ref, context.scene);
    if (!target.title) return formsOf(target, context);
    return [...[target.type].flat().includes('boolean') ? ['`true`', '`false`'] : [], context.link(target)];
  }
  if (rule.anyOf) return rule.anyOf.flatMap(each => formsOf(each, context));
  if (rule.enum || 'const' in rule) return (rule.enum ?? [rule.const]).map(code);
  const inner = each => formsOf(each, context).length > 1 ? `(${typeOf(each, context)})` : typeOf(each, context);
  const length = rule.maxItems ? ` of ${[...new Set([rule.minItems, rule.maxItems])].join(' to ')}` : '';
  const forms = {
    null: () => [],
    boolean: () => ['`true`', '`false`'],
    string: () => 'text',
    number: () => `number${rangeOf(rule)}`,
    integer: () => `integer${rangeOf(rule)}`,
    array: () => rule.items ? `list${length ? `${length} ×` : ' of'} ${inner(rule.items)}` : `list${length}`,
    object: () => rule.additionalProperties ? `map of names to ${inner(rule.additionalProperties)}` : 'map',
  };
  return rule.type ? [rule.type].flat().flatMap(type => forms[type]()) : ['any value'];
}

/// "list of 3 × number" reads better as "3 numbers", and a list of the forms before it need not repeat them.
function typeOf(rule, context) {
  const forms = formsOf(rule, context).map(form =>
    form.replace(/^list of ([\d to]+) × (number|integer)/, '$1 $2s').replace(/^list of (number|integer)\b/, 'list of $1s'));
  const others = listed(forms.slice(0, -1), 'or');
  if ([`list of (${others})`, `list of 1 to 3 × (${others})`].includes(forms.at(-1))) forms[forms.length - 1] = 'a list of these';
  return listed(forms, 'or');
}

function defaultOf(rule, scene) {
  if ('default' in rule) return code(spelt(rule.default));
  return rule['x-default'] ?? (rule.$ref?.includes('/definitions/') ? defaultOf(follow(rule.$ref, scene), scene) : '');
}

function meaningOf(key, rule) {
  if (!rule.description?.endsWith('.')) throw new Error(`the schema's key ${key} needs a description in whole sentences`);
  return rule.description;
}

/// A key that only refers to another section's key is described there.
function keysOf(map, context) {
  const required = map.required ?? [];
  const keys = Object.entries(map.properties ?? {}).sort(([a], [b]) => required.includes(b) - required.includes(a));
  const ownerOf = rule => rule.description ? undefined : rule.$ref?.match(/^(.*)\/properties\/\w+$/)?.[1];
  const rows = keys.filter(([, rule]) => !ownerOf(rule)).map(([key, rule]) => [
    code(key), typeOf(rule, context), required.includes(key) ? 'required' : defaultOf(rule, context.scene), meaningOf(key, rule),
  ]);
  const borrowed = [...new Set(keys.map(([, rule]) => ownerOf(rule)).filter(Boolean))].map(owner => {
    const names = keys.filter(([, rule]) => ownerOf(rule) === owner).map(([key]) => code(key));
    return `${listed(names, 'and')} from ${context.link(follow(owner, context.scene))}`;
  });
  return [
    table(['Key', 'Type', 'Default', 'Meaning'], rows),
    borrowed.length ? `It also takes ${borrowed.join(', and ')}.` : '',
    table(['Name', 'What it is'], (map.oneOf ?? []).map(choice => [choice.enum.map(code).join(', '), choice.description])),
  ];
}

const linkTo = file => ({title}) => `[${title}](${file}${anchorOf(title)})`;

function sceneKeysPage(scene) {
  const context = {scene, link: linkTo('')};
  const untitled = Object.entries(scene.definitions).find(([, each]) => each.properties && !each.title);
  if (untitled) throw new Error(`the schema's definition ${untitled[0]} has keys, so it needs a title`);
  const sections = Object.values(scene.definitions).filter(each => each.title);
  return page('Scene keys', 'docs/scene.schema.json', [
    scene.description,
    'This page lists every key, and [Scene files](../using/scenes.md) explains how to write one, with examples. ' +
      'A key is optional unless it is marked as required. A type that is a link leads to the keys or forms that it takes.',
    sections.filter(each => each['x-chapter']).map(context.link).join(' · '),
    '## Top level',
    ...keysOf(scene, context),
    ...sections.flatMap(each => [`${each['x-chapter'] ? '##' : '###'} ${each.title}`, each.description, ...keysOf(each, context)]),
  ]);
}

function settingSection([key, rule], context) {
  const [example] = rule.examples;
  const isMap = typeof example === 'object' && !Array.isArray(example);
  const lines = isMap ? [`${key}:`, ...Object.entries(example).map(([name, value]) => `  ${name}: ${spelt(value)}`)]
                      : [`${key}: ${spelt(example)}`];
  return [
    `## ${key}`,
    meaningOf(key, rule),
    `- **Type:** ${typeOf(rule, context)}\n- **Default:** ${defaultOf(rule, context.scene) || 'none'}`,
    ['```yaml', ...lines, '```'].join('\n'),
  ];
}

function settingsPage(settings, scene) {
  const keys = Object.entries(settings.properties);
  const ofProject = keys.filter(([, rule]) => rule['x-whole-project']).map(([key]) => `[${code(key)}](#${key})`);
  return page('Settings', 'docs/settings.schema.json', [
    'Put your team\'s settings in a file named `shadery.yaml` at the root of your project, beside `Assets`. Every key is ' +
      'optional. For completion in a code editor, use [the schema](../settings.schema.json).',
    settings.description,
    `The keys ${listed(ofProject, 'and')} apply to a whole project, so they must be in the file in or above its root.`,
    ...keys.flatMap(key => settingSection(key, {scene, link: linkTo('scene-keys.md')})),
  ]);
}

module.exports = {sceneKeysPage, settingsPage};
