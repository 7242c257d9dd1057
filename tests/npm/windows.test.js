// Windows' paths, on Linux.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {test} = require('node:test');
const {toWindows, fromWindows} = require('../../packaging/npm/lib/paths.js');
const {native, packaged, uncached, folderWith, run, shaderWith, Server} = require('./programs.js');

const windows = {...uncached, NODE_OPTIONS: `--require "${path.join(__dirname, 'posing_as_windows.js')}"`};
const onDrive = folder => path.win32.normalize('c:' + folder);
const faulty = shaderWith('#include "common.hlsl"\nfloat4 frag() : SV_Target { return missing; }');
const project = () => folderWith({'Assets/Water.shader': faulty, 'Assets/Common.hlsl': 'float one() { return 1; }'});

test('paths map both ways', () => {
  for (const [system, held] of [['C:\\', '/C:'], ['D:\\a b\\水', '/D:/a b/水'], ['\\\\host\\x\\a', '/UNC:/host/x/a'],
    ['..\\a', '../a']]) {
    assert.equal(fromWindows(system), held);
    assert.equal(toWindows(held), system);
  }
  assert.equal(fromWindows('\\\\?\\c:\\a'), '/C:/a');
  assert.equal(fromWindows('\\\\?\\UNC\\host\\x\\'), '/UNC:/host/x');
  for (const held of ['/', '/.git', '/UNC:', '/UNC:/host']) assert.equal(toWindows(held), null);
});

test('every spelling gives what Linux does, with the warning on letter case', () => {
  const folder = project();
  const expected = run(native, ['check', 'Assets'], folder);
  assert.match(expected.stdout, /spelt "Common.hlsl"/);
  const whole = onDrive(folder) + '\\Assets';
  for (const input of ['.\\Assets\\', whole, '\\\\?\\' + whole, whole.slice(2), 'C:Assets'])
    assert.deepEqual(run(packaged, ['check', input], folder, windows), expected, input);
  assert.deepEqual(run(packaged, ['check', '\\\\server\\share\\Assets'], folder, {...windows, SHARE: folder}), expected);
});

test('a file elsewhere is named with its drive or server', () => {
  const folder = project();
  const pathOf = (input, env) =>
    JSON.parse(run(packaged, ['check', input, '--format', 'json'], folderWith(), env).stdout).files[0].path;
  assert.equal(pathOf(onDrive(folder), windows), `C:${folder}/Assets/Water.shader`);
  assert.equal(pathOf('\\\\server\\share', {...windows, SHARE: folder}), '//server/share/Assets/Water.shader');
});

test('the baseline and the cache are written', () => {
  const folder = project();
  fs.writeFileSync(path.join(folder, 'shadery.yaml'), 'baseline: Settings\\known.json\n');
  const env = {...windows, SHADERY_CACHE: undefined, LOCALAPPDATA: onDrive(folder) + '\\Local'};
  const {stderr} = run(packaged, ['check', 'Assets', '--update-baseline'], folder, env);
  assert.match(stderr, /the baseline hides/);
  assert.match(fs.readFileSync(path.join(folder, 'Settings/known.json'), 'utf8'), /Assets\/Water.shader/);
  assert.notEqual(fs.readdirSync(path.join(folder, 'Local/shadery/shadery-results')).length, 0);
});

test('the language server takes the URIs that VS Code writes', {timeout: 120_000}, async t => {
  const folder = project();
  const root = 'file:///c%3A' + encodeURI(folder);
  const uri = root + '/Assets/Water.shader';
  const server = new Server(folder, windows);
  t.after(() => server.process.kill());
  await server.start(root);
  const text = shaderWith('#include "Common.hlsl"\nfloat4 frag() : SV_Target { return\none() + missing; }');
  assert.equal((await server.open(uri, text)).uri, uri);
  const found = await server.ask('textDocument/definition', {textDocument: {uri}, position: {line: 7, character: 1}});
  assert.equal(found[0].uri, root + '/Assets/Common.hlsl');
});
