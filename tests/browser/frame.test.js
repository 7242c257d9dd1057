// The frame's page: stepping, its tables, and its address.
const assert = require('node:assert/strict');
const {chosenRow, clickRow, fact, frameTests, openTab, press} = require('./frame_pages');
const {colorOnScreen, eventually, hasText, placeOf, pointAt, tabTo} = require('./harness');

const stepsTest = frameTests('steps.scene.yaml');
const kernelsTest = frameTests('kernels.scene.yaml');
const colorOf = async (scope, x, y) => colorOnScreen(scope.page(), await placeOf(scope, x, y));

// To within the rounding of a 16-bit target.
async function assertLayers(scope, count) {
  const [, , blue] = await colorOf(scope, 8, 8);
  assert.ok(Math.abs(blue - 255 * (1.055 * (0.02 * count) ** (1 / 2.4) - 0.055)) < 2, `${blue} for ${count} layers`);
}

stepsTest('the keys step through the draws', async (page, draws) => {
  await hasText(chosenRow(page), 'Picture');
  await assertLayers(draws, 40);
  await press(page, 'Home');
  assert.deepEqual(await colorOf(draws, 48, 8), [0, 0, 0]);
  await press(page, 'ArrowDown');
  await hasText(page.locator('#details h2'), '<script>');
  assert.deepEqual([await fact(page, 'Triangles'), await fact(page, 'Samples passed')], ['2', '1,024']);
  await hasText(page.locator('#status'), /1,024 pixels changed/);
  await press(page, 'ArrowDown');
  assert.deepEqual(await colorOf(draws, 8, 40), [255, 0, 0]);
  assert.ok((await colorOf(draws, 48, 16))[1] < 128, 'what a draw left unchanged is dimmed');
  await press(page, 'h');
  assert.deepEqual(await colorOf(draws, 48, 16), [0, 255, 0]);
  await press(page, 'd');
  const [[near], [far]] = [await colorOf(draws, 48, 16), await colorOf(draws, 8, 40)];
  assert.ok(near > far && far > 0, 'nearer depth is brighter');
  await press(page, 'd');
  await press(page, 'PageDown');
  for (const [key, times, layers] of [['ArrowDown', 35, 35], ['ArrowUp', 15, 20], ['ArrowUp', 17, 3]]) {
    await press(page, key, times);
    await assertLayers(draws, layers);
  }
  assert.deepEqual([await fact(page, 'Blend'), await fact(page, '_Added'), await fact(page, 'Material')],
                   ['One One', '0, 0, 0.02, 0', '<b>blue</b>, queue 3000']);
  await hasText(page.locator('.callout'), /instancing/);
});

stepsTest('under a still pointer the readout follows the step', async (page, draws) => {
  await press(page, 'Home');
  assert.match(await pointAt(draws, 48, 8), /#000000/);
  await press(page, 'ArrowDown');
  await hasText(draws.locator('.readout'), /^48, 8 #00ff00 \(0, 1, 0\)/);
  // The highlight dims the picture, and not the readout.
  await press(page, 'ArrowDown');
  await hasText(draws.locator('.readout'), /^48, 8 #00ff00/);
  await press(page, 'd');
  await hasText(draws.locator('.readout'), /^48, 8 depth [\d.]+, 11 m$/);
});

stepsTest('reloading, Back, Forward and a shared address lead to the same place', async (page, draws) => {
  await clickRow(page, '<script>');
  await clickRow(page, 'wall');
  await page.getByRole('button', {name: 'Depth'}).click();
  await page.mouse.click(...await placeOf(draws, 48, 8));
  await page.mouse.wheel(0, -200);
  await eventually(() => page.url(), /zoom=/);
  await page.locator('#filter').pressSequentially('red');
  await eventually(() => page.url(), /filter=red/);
  const look = async each => [await chosenRow(each).textContent(), await each.locator('#status').textContent(),
                              await each.locator('#draws .percent').textContent(), await each.locator('#filter').inputValue(),
                              await each.locator('#details p').first().textContent()];
  const before = await look(page);
  assert.deepEqual([before[0], before[3], before[4]], ['wall', 'red', 'The steps that changed (48, 8) of _CameraDepthAttachment:']);
  await page.reload();
  await eventually(() => look(page), before);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await eventually(() => look(other), before);
  await other.close();
  // The typing, the pixel, the depth and the wall.
  for (let count = 0; count < 4; ++count)
    await page.goBack();
  await hasText(chosenRow(page), '<script>');
  await page.goForward();
  await hasText(chosenRow(page), 'wall');
  await hasText(page.locator('#status'), /^_CameraColor/);
});

stepsTest('a run of steps is one place for Back, and a damaged address still opens', async page => {
  await clickRow(page, 'wall');
  await press(page, 'ArrowDown', 5);
  await openTab(page, 'Views');
  await page.getByRole('button', {name: 'normals'}).click();
  await page.reload();
  await hasText(page.locator('#views [aria-pressed=true]'), 'normals');
  for (let count = 0; count < 3; ++count)
    await page.goBack();
  await hasText(chosenRow(page), 'wall');
  await page.goto(`${page.url().split('#')[0]}#tab=constructor&step=999999&pixel=9_9_9&zoom=NaN&target=7`);
  await hasText(chosenRow(page), 'Picture');
});

stepsTest('Profile sorts and opens its rows by the keys', async page => {
  await openTab(page, 'Profile');
  const table = page.locator('#profile table').last(), first = table.locator('tbody button').first();
  await tabTo(table.getByRole('button', {name: 'Fragments'}));
  await press(page, 'Enter');
  await hasText(first, 'wall');
  await press(page, 'Enter');
  await eventually(() => page.url(), /draws=8/);
  await page.reload();
  await hasText(first, '<script>');
  await tabTo(first);
  await press(page, 'Enter');
  await hasText(chosenRow(page), '<script>');
  await tabTo(page.locator('#tree [aria-selected=true]'));
  await press(page, 'ArrowDown');
  await hasText(page.locator('#tree :focus .name'), 'wall');
});

stepsTest('names stay text, and the theme changes', async page => {
  for (const tab of ['Profile', 'Views', 'Resources', 'Notes', 'Culled'])
    await openTab(page, tab);
  await hasText(page.locator('#culled'), /<\/script><img src=x onerror="document.title='ran'"><!--\{\{page.css}}/);
  assert.deepEqual([await page.title(), await page.locator('script').count(), await page.locator('b, img[src=x]').count()],
                   ['steps.scene.yaml: frame', 2, 0]);
  await hasText(page.locator('#timing'), /relative only/);
  await page.getByRole('button', {name: 'Light or dark'}).click();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), 'rgb(23, 25, 30)');
});

kernelsTest('dispatches show their buffers and textures', async (page, draws) => {
  await clickRow(page, 'gather');
  assert.deepEqual([await fact(page, 'Kernel'), await draws.locator('.viewer').isVisible()], ['Gather', false]);
  const table = page.locator('#tables table').first();
  assert.deepEqual(await table.locator('th').allTextContents(), ['', 'float2 place', 'int rank', 'uint[2] flags']);
  assert.deepEqual((await table.locator('tbody tr').nth(3).locator('td').allTextContents()).slice(0, 3), ['3', '3, 0.5', '-3']);
  await clickRow(page, '<i>count');
  assert.deepEqual([await page.locator('i').count(), await draws.locator('.viewer').isVisible()], [0, false]);
  await clickRow(page, 'paint');
  assert.match(await pointAt(draws, 7, 3), /^7, 3 #00ff00/);
  assert.equal(await fact(page, 'Threads'), '32, in groups of 4 × 2 × 1');
  await clickRow(page, 'quads');
  assert.deepEqual([await chosenRow(page).textContent(), await fact(page, 'Instances')], ['quads ×100', '100']);
  for (const tab of ['Profile', 'Resources'])
    await openTab(page, tab);
});
