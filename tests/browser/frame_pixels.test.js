// The frame's page: the values under the pointer, zooming, and a pixel's history.
const assert = require('node:assert/strict');
const {chosenRow, clickRow, frameTests, openTab, press} = require('./frame_pages');
const {eventually, hasText, placeOf, pointAt, tabTo} = require('./harness');

const valuesTest = frameTests('values.scene.yaml');
const card = (page, name) => page.locator('.card').filter({hasText: name}).first();

async function openCard(page, name) {
  await openTab(page, 'Resources');
  await card(page, name).click();
  return page.locator('#opened');
}

async function assertDepth(scope, [x, y], depth, metres) {
  const [, shown, rest] = (await pointAt(scope, x, y)).match(/depth ([\d.]+)(.*)/);
  assert.ok(Math.abs(shown - depth) < 2e-6, `${shown}, not ${depth}`);
  assert.equal(rest, `, ${metres} m`);
}

valuesTest('the depth texture gives depth and metres', async page => {
  const opened = await openCard(page, '_CameraDepthTexture');
  await assertDepth(opened, [48, 48], 1 - 12 / 100, 13);
  await assertDepth(opened, [48, 16], 1 - 10 / 100, 11);
});

const PERSPECTIVE = '{camera: {position: [0, 0, -10], fov: 4, near: 1, far: 101}}';
const reversedAt = metres => (1 / metres - 1 / 101) / (1 - 1 / 101);
for (const [platform, depth] of [['vulkan', reversedAt(13)], ['gles3', 1 - reversedAt(13)]])
  frameTests('values.scene.yaml', {changes: PERSPECTIVE, options: ['--platform', platform]})(
    `metres hold with perspective on ${platform}`,
    async page => assertDepth(await openCard(page, '_CameraDepthAttachment'), [48, 48], depth, 13));

valuesTest('the shadow map gives depth, and zooms about the pointer', async page => {
  const opened = await openCard(page, '_MainLightShadowmapTexture'), readout = opened.locator('.readout');
  const percent = async () => parseInt(await opened.locator('.percent').textContent());
  const pixel = async () => (await readout.textContent()).match(/^(\d+), (\d+)/)?.slice(1).map(Number);
  await press(page, '1');
  const [x, y] = await placeOf(opened, 1100, 900);
  assert.equal(await pointAt(opened, 1100, 900), '1100, 900 depth 0 (the far plane)');
  for (const wanted of [200, 400]) {
    await page.mouse.wheel(0, -200);
    await eventually(percent, wanted);
  }
  await press(page, '+');
  await eventually(percent, 800);
  await page.mouse.move(x + 80, y - 40);
  await eventually(pixel, [1110, 895]);
  await page.mouse.down();
  await page.mouse.move(x, y, {steps: 4});
  await page.mouse.up();
  await page.mouse.move(x + 8, y);
  await eventually(pixel, [1111, 895]);
  await opened.getByRole('button', {name: 'Zoom out'}).click();
  await eventually(percent, 400);
  await opened.getByRole('button', {name: 'Fit'}).click();
  assert.ok(await percent() < 100);
});

valuesTest('an HDR pixel gives its floats at each step', async (page, draws) => {
  assert.match(await pointAt(draws, 8, 56), /^8, 56 #ffffff \(16, 8\.5, 1\)/);
  await clickRow(page, 'glow');
  assert.match(await pointAt(draws, 8, 56), /^8, 56 #ffffbc \(8, 4\.25, 0\.5\)/);
  assert.match(await pointAt(draws, 48, 48), /^48, 48 #000000 \(0, 0, 0\)/);
});

valuesTest('every view zooms and gives its numbers', async page => {
  await openTab(page, 'Views');
  const views = page.locator('#views'), choose = name => views.getByRole('button', {name}).click();
  assert.equal(await pointAt(views, 48, 48), '48, 48 1 layer');
  assert.equal(await pointAt(views, 8, 56), '8, 56 3 layers');
  const [before] = await placeOf(views, 9, 56), [middle] = await placeOf(views, 8, 56);
  await page.mouse.wheel(0, -200);
  await eventually(async () => Math.round(((await placeOf(views, 9, 56))[0] - middle) / (before - middle)), 2);
  await hasText(views.locator('.readout'), '8, 56 3 layers');
  await press(page, '0');
  for (const [name, wanted] of [['shaded', '1 layer shaded'], ['wireframe', 'no edge'], ['depth', '11 m'],
                                ['normals', 'normal (0, 0, -1)']]) {
    await choose(name);
    assert.equal(await pointAt(views, 40, 16), `40, 16 ${wanted}`);
  }
  await choose('mip');
  assert.match(await pointAt(views, 40, 16), /^40, 16 mip level \d/);
  assert.equal(await pointAt(views, 48, 48), '48, 48 no texture');
  await choose('nan');
  assert.equal(await pointAt(views, 8, 56), '8, 56 (16, 8.5, 1)');
});

valuesTest('the filter finds each object of an instanced draw', async page => {
  for (const name of ['first crate', 'SECOND box']) {
    await page.locator('#filter').fill(name);
    const rows = page.locator('#tree .row:not(.pass):visible');
    // In the shadow map, and in the picture.
    assert.deepEqual((await rows.locator('.name .faint').allTextContents()), [' ×2', ' ×2']);
    await rows.last().click();
    await hasText(page.locator('#details .chip.differs'), name.toLowerCase());
  }
  await page.locator('#filter').fill('first box');
  await hasText(page.locator('#found'), /^0 of/);
});

valuesTest('after the depth texture, a row of Profile opens in colour', async page => {
  const opened = await openCard(page, '_CameraDepthTexture');
  await opened.locator('#about button').click();
  await hasText(page.locator('#status'), /^_CameraDepthTexture/);
  await openTab(page, 'Profile');
  await page.locator('#profile tr').filter({hasText: 'glow'}).click();
  await hasText(chosenRow(page), 'glow');
  await hasText(page.locator('#status'), /^_CameraColor.* 1,024 pixels changed/);
});

valuesTest('every target and texture opens by Tab and Enter, and by a click', async page => {
  await openTab(page, 'Resources');
  const cards = await page.locator('.card').all();
  assert.ok(cards.length >= 5);
  for (const each of cards) {
    await tabTo(each);
    await press(page, 'Enter');
    await hasText(page.locator('#about b'), await each.locator('div').first().textContent());
    await page.locator('#opened .layer > *').waitFor();
    await press(page, 'Escape');
  }
  await openTab(page, 'Draws');
  await clickRow(page, '×2');
  for (const [name, wanted] of [['_BaseMap', /checker/], ['_MainLightShadowmapTexture', /as changed by/]]) {
    await page.locator('.texture').filter({hasText: name}).click();
    await hasText(page.locator('#about'), wanted);
    await page.goBack();
  }
});

const linksAt = async (page, x, y) => {
  await page.mouse.click(...await placeOf(page.locator('#draws'), x, y));
  return page.locator('#details details').first().locator('button').allTextContents();
};

// The flare covers x < 16 and y ≥ 48, and the glow x < 32 and y ≥ 32. The black wall changes only alpha, if anything.
for (const [name, changes] of [['plainly', '{}'], ['with MSAA', '{pipeline: {msaa: 4}}'],
                               ['at half the scale', '{pipeline: {render_scale: 0.5}}'],
                               ['at twice the scale, after post-processing', '{pipeline: {render_scale: 2}, post: {tonemapping: {mode: aces}}}']])
  frameTests('values.scene.yaml', {changes, options: ['--size', '64x64']})(`a pixel of the picture has its draws ${name}`, async page => {
    const objects = links => links.filter(link => /glow|flare|crate|box/.test(link));
    assert.deepEqual(objects(await linksAt(page, 28, 36)), ['glow']);
    assert.deepEqual(objects(await linksAt(page, 36, 36)), []);
    const links = await linksAt(page, 12, 52);
    assert.deepEqual(objects(links), ['glow', 'flare']);
    assert.equal(links.at(-1) === 'flare', name === 'plainly');
  });

frameTests('values.scene.yaml', {changes: '{pipeline: {render_scale: 0.5}}', options: ['--size', '64x64', '--stereo']})(
  'a pixel of the right eye has its draws', async page => {
    assert.ok((await linksAt(page, 64 + 40, 16)).some(link => /crate|box/.test(link)));
    assert.ok(!(await linksAt(page, 64 + 40, 48)).some(link => /crate|box/.test(link)));
  });
