// The package prints what the native program does.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {test} = require('node:test');
const {native, packaged, checkout, folderWith, run, shaderWith} = require('./programs.js');

function compare(words, folder) {
  const expected = run(native, words, folder);
  assert.deepEqual(run(packaged, words, folder), expected);
  return expected;
}

function copyOf(name) {
  const folder = folderWith();
  fs.cpSync(path.join(checkout, name), folder, {recursive: true, verbatimSymlinks: true});
  return folder;
}

test('the cases, as JSON through a pipe', () => {
  const folder = copyOf('tests/cases');
  const isLoneCase = name => /\.(shader|compute|shadergraph)$/.test(name) && !name.includes('.project/');
  const cases = fs.readdirSync(folder, {recursive: true}).filter(isLoneCase).sort();
  const {stdout} = compare(['check', '--format', 'json', ...cases], folder);
  assert.equal(JSON.parse(stdout).files.length, cases.length);
});

test('the examples', () => {
  const folder = copyOf('examples');
  assert.equal(compare(['check', '.', '--format', 'json'], folder).status, 0);
  assert.equal(compare(['variants', 'Water', '--format', 'json'], folder).status, 0);
  assert.equal(compare(['upgrade', 'Water', '--to', '6000.3', '--variants', 'first'], folder).status, 0);
  assert.equal(compare(['explain', 'srp-batcher'], folder).status, 0);
});

test('each format, and the exit statuses', () => {
  const folder = folderWith({'水.shader': shaderWith('float4 frag() : SV_Target { return colour; }')});
  for (const format of ['text', 'sarif', 'github'])
    assert.equal(compare(['check', '水.shader', '--format', format], folder).status, 1);
  assert.equal(compare(['check', 'absent.shader'], folder).status, 2);
  assert.equal(compare(['check', '--no-such-option'], folder).status, 2);
});

test('code nested to the limit and past it', () => {
  const nested = depth => shaderWith(`float4 frag() : SV_Target { return ${'abs('.repeat(depth)}1${')'.repeat(depth)}; }`);
  const long = shaderWith(`float4 frag(float4 p : SV_POSITION) : SV_Target { return p${' + p'.repeat(20000)}; }`);
  compare(['check', '.'], folderWith({'a.shader': nested(250), 'b.shader': nested(5000), 'c.shader': long}));
});

test('shadery.yaml', () => {
  const bomb = Array.from({length: 30}, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]\n`);
  const texts = [
    '',
    '\uFEFF# 设置\r\nplatforms: [gles3, "vulk\\x61n"]\r\n',
    'globals: {_A: &one 1, _B: *one}\n<<: {platforms: [gles3]}\nunity_version:\n',
    '# é\nplatforms:\n  - gles3\n  - "é\\u00e9"\n',
    Buffer.from('# \xe9\xe9\nplatforms: [nothing]\n', 'latin1'),
    'platforms: [gles3]\nplatforms: [vulkan]\n',
    'platforms: *absent\n',
    'platforms: &self [*self]\n',
    'platforms: [gles3]\n---\nplatforms: [vulkan]\n',
    'platforms: ' + '['.repeat(300) + ']'.repeat(300),
    'a0: &a0 1\n' + bomb.join(''),
  ];
  const shader = shaderWith('float4 frag() : SV_Target { return 1; }');
  for (const text of texts) compare(['check', 'a.shader'], folderWith({'a.shader': shader, 'shadery.yaml': text}));

  // Each parser has its own words for bad syntax.
  for (const [text, rule] of [['platforms: [gles3\n', /yaml-syntax/], ['- '.repeat(20000), /limit/]]) {
    const result = run(packaged, ['check', 'a.shader'], folderWith({'a.shader': shader, 'shadery.yaml': text}));
    assert.equal(result.status, 1);
    assert.match(result.stdout + result.stderr, rule);
  }
});

test('--fix and --update-baseline write the same files', () => {
  const faulty = shaderWith('float4 frag() : SV_Target { return missing; }');
  const fixable = shaderWith('#include "Sub\\A.hlsl"\nfloat4 frag() : SV_Target { return 1; }');
  const [expected, actual] = [native, packaged].map(program => {
    const folder = folderWith({'a.shader': faulty, 'b.shader': fixable, 'Sub/A.hlsl': ''});
    fs.cpSync(path.join(checkout, 'tests/cases/lint'), folder, {
      recursive: true, filter: name => !name.endsWith('.project') && (!name.endsWith('.shader') || /fix|tag/.test(name)),
    });
    const fixing = run(program, ['check', '.', '--fix', '--format', 'json'], folder);
    const updating = run(program, ['check', 'a.shader', '--baseline', 'new/known.json', '--update-baseline'], folder);
    const files = [...JSON.parse(fixing.stdout).fixed.map(file => file.path), 'new/known.json'];
    return {fixing, updating, texts: files.map(name => fs.readFileSync(path.join(folder, name), 'utf8'))};
  });
  assert.ok(expected.texts.length > 1);
  assert.deepEqual(actual, expected);
});
