// The page of `diff`, for a change between two folders whose pictures are flat colours.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {colorOnScreen, eventually, hasText, newFolder, pageTest, placeOf, pointAt, shadery, tabTo} = require('./harness.js');

const HOSTILE = '<img src=x onerror=alert(1)> &amp; "#1"';
const RED = [255, 0, 0], BLUE = [0, 0, 255];

const shader = (name, color) => `Shader "${name}" {
Properties { _Tint ("Tint", Color) = (1, 1, 1, 1) }
SubShader { Pass { HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Paint.hlsl"
CBUFFER_START(UnityPerMaterial) float4 _Tint; CBUFFER_END
float4 vert(float3 position : POSITION) : SV_POSITION { return TransformObjectToHClip(position); }
float4 frag(float4 place : SV_POSITION) : SV_Target { return ${color}; }
ENDHLSL } } }`;

const material = (name, guid, tint) => `%YAML 1.1
--- !u!21 &2100000
Material:
  m_Name: ${name}
  m_Shader: {fileID: 4800000, guid: ${guid}, type: 3}
  m_SavedProperties:
    m_Colors:
    - _Tint: {${tint}, a: 1}
`;

function filesOf(isAfter) {
  const [painted, tinted] = ['a', 'b'].map(digit => digit.repeat(32));
  return {
    'Paint.hlsl': `float4 paint(float x) { return float4(${isAfter ? '0, 0, 2 + sin(x)' : '1, 0, 0'}, 1); }`,
    'Painted.shader': shader('Painted', 'saturate(paint(place.x) * _Tint)'),
    'Painted.shader.meta': `guid: ${painted}\n`,
    'Tinted.shader': shader('Tinted', '_Tint'),
    'Tinted.shader.meta': `guid: ${tinted}\n`,
    'Ice.shader': shader('Ice', isAfter ? 'frost' : '_Tint'),
    ...Object.fromEntries(['Wall', 'Roof', 'Door'].map(name => [`${name}.mat`, material(name, painted, 'r: 1, g: 1, b: 1')])),
    'Flag.mat': material('Flag', tinted, isAfter ? 'r: 0, g: 0, b: 1' : 'r: 1, g: 0, b: 0'),
    ...isAfter && {[`${HOSTILE}.shader`]: shader('</script><b>', '_Tint')},
  };
}

let made;
function report() {
  if (made)
    return made;
  const folder = newFolder();
  for (const side of ['old', 'new']) {
    fs.mkdirSync(path.join(folder, side, 'Assets'), {recursive: true});
    for (const [name, text] of Object.entries(filesOf(side === 'new')))
      fs.writeFileSync(path.join(folder, side, 'Assets', name), text);
  }
  shadery(path.join(folder, 'new'), ['diff', '../old', '-o', '../out', '--size', '64x64', '--device', 'cpu'], 1);
  return made = path.join(folder, 'out', 'report.html');
}

// The same page with other data.
function reportWith(change) {
  const file = path.join(newFolder(), 'report.html');
  fs.writeFileSync(file, fs.readFileSync(report(), 'utf8').replace(/(?<=application\/json">).*(?=<\/script>)/, text => {
    const data = JSON.parse(text);
    change(data);
    return JSON.stringify(data).replaceAll('<', '\\u003c');
  }));
  return file;
}

const cardNames = page => page.locator('.card .name').allTextContents();
const openCard = (page, name) => page.locator('.card', {has: page.locator('.name', {hasText: name})}).click();
const heading = page => page.locator('#heading h2 .name');

pageTest('diff: the overview counts by status, with the broken first', report, async page => {
  assert.deepEqual((await page.locator('#statuses button').allTextContents()).slice(1, 4), ['Broken 1', 'Changed 5', 'Added 1']);
  assert.equal((await cardNames(page))[0], 'Ice.shader');
  await hasText(page.locator('.broken .card'), /'frost'/);
  await hasText(page.locator('.card', {hasText: '3 materials'}), /Reached by Paint\.hlsl/);
  await eventually(() => page.locator('.changed .card img').first().evaluate(image => image.naturalWidth), 64);
});

pageTest('diff: slider, flicker, difference and zoom show the two sides', report, async page => {
  await openCard(page, 'Flag.mat');
  const item = page.locator('#item');
  assert.match(await pointAt(item, 32, 32), /Before #ff0000 After #0000ff/);
  assert.deepEqual(await colorOnScreen(page, await placeOf(item, 28, 32)), RED);
  const right = await placeOf(item, 36, 32);
  assert.deepEqual(await colorOnScreen(page, right), BLUE);
  await item.locator('.split').fill('100');
  assert.deepEqual(await colorOnScreen(page, right), RED);
  await page.keyboard.press('f');
  await eventually(() => colorOnScreen(page, right), BLUE);
  await eventually(() => colorOnScreen(page, right), RED);
  await page.keyboard.press('d');
  await hasText(item.locator('.tag'), 'Difference');

  const fitted = parseInt(await item.locator('.percent').textContent());
  await page.keyboard.press('+');
  await eventually(async () => Math.round(parseInt(await item.locator('.percent').textContent()) / fitted), 2);
  const zoomed = await item.locator('.percent').textContent();
  await eventually(() => page.url(), /mode=difference&zoom=/);
  await page.reload();
  await hasText(item.locator('.tag'), 'Difference');
  await hasText(item.locator('.percent'), zoomed);
});

pageTest('diff: an item says what changed, why, and at what cost', report, async page => {
  await openCard(page, 'Flag.mat');
  await hasText(page.locator('#facts .words code').first(), '_Tint');
  await page.keyboard.press('Escape');
  await openCard(page, '3 materials');
  await hasText(page.locator('#facts .reach'), /Paint\.hlslthrough Assets\/Painted\.shader/);
  assert.deepEqual(await page.locator('#facts tr', {hasText: 'Transcendental'}).locator('td').allTextContents(), ['0', '1', '+1']);
  await page.locator('#facts .reach a').click();
  await hasText(heading(page), 'Painted.shader');
  await hasText(page.locator('#facts .cost'), /Built variants/);
  await page.locator('.entry', {hasText: 'Ice.shader'}).click();
  await hasText(page.locator('#errors .new'), /Ice\.shader:10:\d+: error.*frost/);
});

pageTest('diff: keys reach every item, and Back returns', report, async page => {
  await tabTo(page.locator('.entry', {hasText: 'Ice.shader'}));
  await page.keyboard.press('Enter');
  const count = parseInt((await page.locator('#statuses button').first().textContent()).slice(4));
  const seen = new Set();
  for (let index = 0; index < count; ++index) {
    seen.add(await heading(page).textContent());
    assert.equal(await page.locator('.entry[aria-current] .name').textContent(), await heading(page).textContent());
    await page.keyboard.press('ArrowDown');
  }
  assert.equal(seen.size, count);
  await page.goBack();
  await hasText(heading(page), 'Ice.shader');
  await page.locator('.entry', {hasText: '3 materials'}).click();
  assert.equal(await page.locator('.member').count(), 3);
  await page.keyboard.press('PageDown');
  assert.equal(await page.locator('.member').count(), 0);
});

pageTest('diff: the filters find an item inside a group', report, async page => {
  await page.keyboard.press('/');
  await page.keyboard.type('roof');
  assert.deepEqual(await cardNames(page), ['Roof.mat']);
  await page.keyboard.press('ArrowDown');
  await hasText(heading(page), 'Roof.mat');
  await page.locator('#statuses [value=broken]').click();
  assert.deepEqual(await cardNames(page), []);
  await page.locator('#filter').fill('');
  assert.deepEqual(await cardNames(page), ['Ice.shader']);
});

pageTest('diff: a phone shows the picture', report, async page => {
  await page.setViewportSize({width: 400, height: 800});
  await openCard(page, 'Flag.mat');
  assert.deepEqual(await colorOnScreen(page, await placeOf(page.locator('#item'), 28, 32)), RED);
});

pageTest('diff: names stay text', report, async page => {
  await openCard(page, HOSTILE);
  await page.reload();
  await hasText(heading(page), `${HOSTILE}.shader`);
  await hasText(page.locator('#heading'), /<\/script><b>/);
  assert.equal(await page.locator('b, img[src=x]').count(), 0);
});

pageTest('diff: of 2,000 items only the pictures in view are loaded', () => reportWith(data => {
  const flag = data.items.find(item => item.path.endsWith('Flag.mat'));
  data.items = Array.from({length: 2000}, (_, index) => ({...flag, path: `Assets/Flag ${index}.mat`}));
  data.groups = data.items.map((_, index) => ({title: '', items: [index]}));
}), async page => {
  await page.locator('img[src]').first().waitFor();
  assert.ok(await page.locator('img[src]').count() < 100);
  await page.locator('#filter').fill('flag 1999');
  assert.deepEqual(await cardNames(page), ['Flag 1999.mat']);
});

pageTest('diff: a change that reaches nothing says so', () => reportWith(data =>
  Object.assign(data, {items: [], groups: [], summary: 'nothing is reached'})), async page => {
  await page.keyboard.press('ArrowDown');
  await hasText(page.locator('#overview h2'), 'Nothing is reached');
});
