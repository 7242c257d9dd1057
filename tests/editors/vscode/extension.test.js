// The packed extension, worked as a user would. The tests of a suite share an editor, and each leaves the text as it was.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {after, afterEach, before, describe, test} = require('node:test');
const {eventually, hasText, newFolder} = require('../../browser/harness');
const {openEditor} = require('./code_server');

const SHADER = fs.readFileSync(path.join(__dirname, 'project', 'Agate.shader'), 'utf8');
const lineOf = text => SHADER.split('\n').findIndex(line => line.includes(text)) + 1;
let editor, page, panel, workspace;

// `prepare` gives the first folders of the PATH.
function withEditor(isTrusted, prepare) {
  before(async () => {
    const home = newFolder();
    workspace = path.join(home, 'Stones 石');
    fs.cpSync(path.join(__dirname, 'project'), workspace, {recursive: true});
    editor = await openEditor({home, workspace, folders: prepare(), isTrusted});
    ({page, panel} = editor);
    await page.locator('.explorer-item', {hasText: /^Agate.shader$/}).dblclick();
    await page.locator('.statusbar-item', {hasText: 'Default platform'}).waitFor();
    await editor.command('View: Toggle Primary Side Bar Visibility');
  });
  afterEach(context => editor.screenshot(context.name));
  after(() => editor?.close());
}

async function typeAtEndOf(text, typed) {
  await editor.goTo(`${lineOf(text)}:999`);
  await page.keyboard.type(typed);
}

const revert = () => editor.command('File: Revert File');
const picture = () => panel.locator('#picture').getAttribute('src');

async function clickPicture(across, down) {
  const {width, height} = await panel.locator('#view').boundingBox();
  await panel.locator('#view').click({position: {x: across * width, y: down * height}});
}

async function seesATypedError() {
  await typeAtEndOf('half3 color =', ' color *= shine;');
  await page.locator('.squiggly-error').first().waitFor();
  // The message that F8 opens stays as it is, and may be of the line half typed.
  await eventually(async () => {
    await page.keyboard.press('F8');
    return page.locator('.marker-widget .message').textContent();
  }, /shine/);
  await page.keyboard.press('Escape');
  await revert();
  await page.locator('.squiggly-error').first().waitFor({state: 'detached'});
}

describe('with the native program', () => {
  withEditor(true, () => [path.dirname(process.env.SHADERY)]);

  test('a typed error is shown', seesATypedError);

  test('the HLSL in a shader is highlighted', async () => {
    const colourOf = word => editor.line('half3 color =').getByText(word, {exact: true}).evaluate(node => getComputedStyle(node).color);
    assert.notEqual(await colourOf('half3'), await colourOf('stone'));
  });

  test('a member is completed', async () => {
    await typeAtEndOf('half3 color =', ' color *= sun.shadowA');
    await page.locator('.suggest-widget .monaco-list-row', {hasText: 'shadowAttenuation'}).waitFor();
    await page.keyboard.press('Enter');
    await editor.line('color *= sun.shadowAttenuation').waitFor();
    await revert();
  });

  test('a variable is renamed', async () => {
    await editor.goTo(`${lineOf('half3 stone')}:25`);
    await page.keyboard.press('F2');
    await page.locator('.rename-box input').fill('mineral');
    await page.keyboard.press('Enter');
    await editor.line('color = mineral * light').waitFor();
    await revert();
  });

  test('a keyword from the status bar undims its branch', async () => {
    const opacity = () => editor.line('band = 1 - band').getByText('1', {exact: true}).evaluate(node => getComputedStyle(node).opacity);
    await eventually(opacity, '0.45');
    await page.locator('.statusbar-item', {hasText: 'Default platform'}).click();
    await editor.choose('_INVERTED');
    await page.getByPlaceholder('What to change').waitFor({state: 'hidden'});
    await editor.choose('_INVERTED');
    await eventually(opacity, '1');
    await page.locator('.statusbar-item', {hasText: '_INVERTED'}).click();
    await editor.choose('Reset all');
    await eventually(opacity, '0.45');
  });

  test('preview: a click shows each line’s values, and a loop’s first and last', async () => {
    await editor.goTo(lineOf('half3 stone'));
    await editor.command('Shadery: Open Preview');
    await page.locator('.tab', {hasText: 'Preview Agate.shader'}).waitFor();
    await editor.dragSash(230);
    await panel.locator('#picture').waitFor();
    await clickPicture(0.5, 0.4);
    await panel.getByText('pass Agate').waitFor();
    await eventually(() => editor.valuesOn('for (int i'), /^i = 1 … 5 ×5$/);
    const normal = (await editor.valuesOn('float3 normal')).match(/-?[\d.]+/g).map(Number);
    assert.ok(Math.abs(Math.hypot(...normal) - 1) < 0.01, `${normal} is no unit vector`);
    assert.equal(await editor.valuesOn('band = 1 - band'), '');
  });

  test('preview: a slider changes the picture and the values', async () => {
    const before = await picture();
    await panel.getByRole('slider', {name: 'Bands'}).press('Home');
    await eventually(async () => await picture() !== before, true);
    const numberOn = async text => Number(/([-\d.]+)( ×\d+)?$/.exec(await editor.valuesOn(text))?.[1]);
    await eventually(async () => Math.abs(Math.sin(await numberOn('height +=')) / 2 + 0.5 - await numberOn('half band')) < 0.01, true);
    await panel.getByRole('button', {name: 'Reset Bands'}).click();
    await eventually(async () => await picture() === before, true);
  });

  test('preview: the first NaN is marked', async () => {
    await clickPicture(0.66, 0.68);
    await eventually(() => editor.valuesOn('half gloss'), /^First NaN: pow of facing = -0\.\d+, _Gloss = 40$/);
    await hasText(panel.locator('#pixel-remarks'), new RegExp(`Agate.shader:${lineOf('half gloss')}`));
  });

  test('preview: unsaved text mends the NaN, and an error keeps the last picture', async () => {
    await editor.line('half facing').click({position: {x: 5, y: 5}});
    await typeAtEndOf('half facing', ' facing = 0;');
    await eventually(() => editor.valuesOn('half gloss'), 'gloss = 0');
    const good = await picture();
    await page.keyboard.insertText('\n#error <img src=x>\n');
    await hasText(panel.locator('#remarks'), /<img src=x>/);
    assert.ok(await panel.locator('#stale').isVisible());
    assert.ok(await picture() === good);
    assert.equal(await editor.valuesOn('half gloss'), '');
    await editor.screenshot('broken');
    assert.equal(fs.readFileSync(path.join(workspace, 'Agate.shader'), 'utf8'), SHADER);
    await revert();
    await eventually(() => editor.valuesOn('half gloss'), /^First NaN/);
  });

  test('preview: an unsaved include is drawn', async () => {
    await editor.open('Vertex.hlsl');
    await editor.goTo('27:999');
    await page.keyboard.type(' strength = 0;');
    await eventually(() => editor.valuesOn('return strength'), 'return 0 ×4');
    await revert();
  });

  test('preview: a material and a mesh can be chosen', async () => {
    await panel.locator('#material').selectOption('Coarse');
    await eventually(() => panel.getByRole('slider', {name: 'Bands'}).inputValue(), '5');
    const ball = await picture();
    await panel.locator('#mesh').selectOption('cube');
    await eventually(async () => await picture() !== ball, true);
  });

  test('preview: an include is shown in a shader that uses it', async () => {
    await editor.command('View: Close All Editors');
    await editor.open('Vertex.hlsl');
    await editor.command('Shadery: Open Preview');
    await panel.getByRole('slider', {name: 'Bands'}).waitFor();
  });
});

describe('without it, in an untrusted folder that offers programs', () => {
  const runs = () => fs.readdirSync(workspace).filter(name => name.startsWith('ran-'));
  withEditor(false, () => {
    for (const folder of ['.', 'bin', 'named', '.vscode'])
      fs.mkdirSync(path.join(workspace, folder), {recursive: true});
    for (const folder of ['.', 'bin', 'named'])
      fs.writeFileSync(path.join(workspace, folder, 'shadery'), `#!/bin/sh\n: >'${workspace}/ran-${folder}'\n`, {mode: 0o755});
    fs.writeFileSync(path.join(workspace, '.vscode', 'settings.json'),
      JSON.stringify({'shadery.path': path.join(workspace, 'named', 'shadery')}));
    const link = path.join(workspace, '..', 'link');
    fs.symlinkSync(path.join(workspace, 'bin'), link);
    return ['.', 'bin', path.join(workspace, 'bin'), link];
  });

  test('the carried server shows a typed error', seesATypedError);

  test('the panel says how to get the preview', async () => {
    await editor.command('Shadery: Open Preview');
    await panel.getByText('./dev install').waitFor();
    await hasText(panel.locator('#problem'), /not found/);
  });

  test('none of the folder’s programs runs until it is trusted', async () => {
    assert.deepEqual(runs(), []);
    await editor.command('Workspaces: Manage Workspace Trust');
    await page.getByRole('button', {name: /^Trust\b/}).first().click();
    await eventually(() => runs().includes('ran-named'), true);
  });
});
