// What the pages' tests share. `run` starts them.
//
//   const folder = newFolder();                                // removed at the end
//   shadery(folder, ['frame', scene, '-o', 'a.html']);         // gives {status, stdout, stderr}
//   pageTest('what holds', () => path.join(folder, 'a.html'), async page => { ... });    // Playwright's Page
//
// An error in the page or its console fails the test, and so does a request for anything but the page itself.
const assert = require('node:assert/strict');
const {spawnSync} = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {after, test} = require('node:test');
const {setTimeout: sleep} = require('node:timers/promises');
const {pathToFileURL} = require('node:url');
const {chromium} = require('playwright-core');

const PATIENCE = 20000;
const folders = [];
let browser;

after(async () => {
  await browser?.close();
  for (const folder of folders)
    fs.rmSync(folder, {recursive: true, force: true});
});

function newFolder() {
  folders.push(fs.mkdtempSync(path.join(os.tmpdir(), 'shadery-browser-')));
  return folders.at(-1);
}

function shadery(folder, words, status = 0) {
  const run = spawnSync(process.env.SHADERY, words, {cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28});
  assert.equal(run.status, status, run.stderr);
  return run;
}

// `fileOf` is called when the test starts.
function pageTest(name, fileOf, body) {
  test(name, async () => {
    const address = pathToFileURL(await fileOf()).href;
    browser ??= await chromium.launch({executablePath: process.env.CHROMIUM, args: [
      '--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync']});
    const context = await browser.newContext({viewport: {width: 1400, height: 800}, offline: true});
    context.setDefaultTimeout(PATIENCE);
    const faults = [];
    context.on('weberror', error => faults.push(error.error().stack));
    context.on('console', message => message.type() === 'error' && faults.push(message.text()));
    context.on('request', request => {
      if (!request.url().startsWith('data:') && request.url().split('#')[0] !== address)
        faults.push(`it asked for ${request.url()}`);
    });
    const page = await context.newPage();
    try {
      await page.goto(address);
      await body(page);
    } finally {
      if (process.env.SHADERY_SCREENSHOTS)
        await page.screenshot({path: path.join(process.env.SHADERY_SCREENSHOTS, `${name.replace(/\W+/g, '-')}.png`)});
      await context.close();
      // A fault in the page says more than the check that it made fail.
      assert.deepEqual(faults, []);
    }
  });
}

// Waits until `read` gives what is wanted: an equal value, or text that a RegExp matches.
async function eventually(read, wanted) {
  for (const end = Date.now() + PATIENCE / 2; ; await sleep(25)) {
    const actual = await read();
    try {
      return wanted instanceof RegExp ? assert.match(actual, wanted) : assert.deepEqual(actual, wanted);
    } catch (error) {
      if (Date.now() > end)
        throw error;
    }
  }
}

const hasText = (locator, wanted) => eventually(() => locator.textContent(), wanted);

// These take a locator that holds one picture viewer.

// Where the middle of a pixel is in the window.
async function placeOf(scope, x, y) {
  const picture = scope.locator('.layer > :is(img, canvas)').first();
  await scope.locator('.stage').scrollIntoViewIfNeeded();
  return picture.evaluate((node, pixel) => {
    const box = node.getBoundingClientRect(), scale = box.width / (node.naturalWidth ?? node.width);
    return [box.left + (pixel.x + 0.5) * scale, box.top + (pixel.y + 0.5) * scale];
  }, {x, y});
}

// Gives the readout.
async function pointAt(scope, x, y) {
  await scope.page().mouse.move(...await placeOf(scope, x, y));
  const readout = scope.locator('.readout[aria-busy=false]');
  await hasText(readout, new RegExp(`^${x}, ${y} `));
  return readout.textContent();
}

// [red, green, blue] as the window shows it at that place.
async function colorOnScreen(page, [x, y]) {
  const png = await page.screenshot({clip: {x: Math.floor(x), y: Math.floor(y), width: 1, height: 1}});
  return page.evaluate(async bytes => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, [...png]);
}

// Presses Tab until the locator has the focus.
async function tabTo(locator) {
  for (let presses = 0; presses < 100; ++presses) {
    await locator.page().keyboard.press('Tab');
    if (await locator.evaluate(node => node === document.activeElement))
      return;
  }
  assert.fail(`Tab does not reach ${locator}`);
}

module.exports = {colorOnScreen, eventually, hasText, newFolder, pageTest, placeOf, pointAt, shadery, tabTo};
