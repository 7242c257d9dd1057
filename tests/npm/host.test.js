// What the package does for itself: streams, the cache, and saying what it cannot do.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {test} = require('node:test');
const {pathToFileURL, fileURLToPath} = require('node:url');
const {packaged, uncached, libraryOf, folderWith, run, shaderWith, Server} = require('./programs.js');

const timeout = 120_000;
const faulty = shaderWith('float4 frag() : SV_Target { return missing; }');

test('what needs the native program says so', () => {
  const folder = folderWith({'a.shader': faulty});
  for (const words of [['render'], ['cost'], ['check', '--validate']]) {
    const {status, stderr} = run(packaged, [...words, 'a.shader'], folder);
    assert.equal(status, 2);
    assert.match(stderr, /needs the native program.*\nhelp: .*install/);
  }
});

test('the cache is written, and gives the same answer', () => {
  const folder = folderWith({'a.shader': faulty});
  const env = {...uncached, SHADERY_CACHE: undefined, XDG_CACHE_HOME: path.join(folder, 'cache')};
  const first = run(packaged, ['check', 'a.shader'], folder, env);
  assert.notEqual(fs.readdirSync(path.join(folder, 'cache/shadery/shadery-results')).length, 0);
  assert.deepEqual(run(packaged, ['check', 'a.shader'], folder, env), first);
});

test('the language server answers, and ends when it is told to', {timeout}, async t => {
  const folder = folderWith({'a.shader': ''});
  const uri = pathToFileURL(path.join(folder, 'a.shader')).href;
  const server = new Server(folder);
  t.after(() => server.process.kill());
  await server.start(pathToFileURL(folder).href);
  const include = '#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"';
  const line = 'float4 frag() : SV_Target { return TransformObjectToHClip(missing); }';
  // Larger than a pipe's buffer.
  const {diagnostics} = await server.open(uri, shaderWith(`${include}\n${line}\n// ${'水'.repeat(100_000)}`));
  assert.deepEqual(diagnostics[0].range.start, {line: 6, character: line.indexOf('missing')});

  const place = {textDocument: {uri}, position: {line: 6, character: line.indexOf('HClip')}};
  const [definition] = await server.ask('textDocument/definition', place);
  assert.ok(fileURLToPath(definition.uri).startsWith(libraryOf(packaged)));
  assert.match(JSON.stringify(await server.ask('textDocument/completion', place)), /TransformObjectToWorld/);
  await server.ask('shutdown');
  server.send('exit');
  assert.equal(await server.ended, 0);
});

test('a waiting server ends with its input, or on Ctrl-C', {timeout}, async () => {
  for (const [end, status] of [[child => child.stdin.end(), 1], [child => child.kill('SIGINT'), 'SIGINT']]) {
    const server = new Server(folderWith());
    await server.start(null);
    end(server.process);
    assert.equal(await server.ended, status);
  }
});
