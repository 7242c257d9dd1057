// The picture viewer and the comparison, on a page of their own.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {colorOnScreen, eventually, hasText, newFolder, pageTest, placeOf, pointAt, tabTo} = require('./harness');

// Before: 16×8, red with a white pixel at (3, 2). After: blue, with the same.
function writePage() {
  const part = name => fs.readFileSync(path.join(__dirname, '../../report', name), 'utf8');
  const file = path.join(newFolder(), 'viewer.html');
  fs.writeFileSync(file, `<!doctype html><meta charset="utf-8"><style>${part('common.css')}${part('viewer.css')}</style>
    <body style="height: 3000px"><script>${['common.js', 'viewer.js', 'comparison.js'].map(part).join('')}
    const [before, after] = ['#f00', '#00f'].map(color => {
      const context = newCanvas(16, 8).getContext('2d');
      context.fillStyle = color;
      context.fillRect(0, 0, 16, 8);
      context.fillStyle = '#fff';
      context.fillRect(3, 2, 1, 1);
      return context.canvas.toDataURL();
    });
    document.body.append(new PictureComparison({label: 'Two', before, after}).node);</script>`);
  return file;
}

const RED = [255, 0, 0], BLUE = [0, 0, 255];
const viewerTest = (name, body) => pageTest(name, writePage, page => body(page, page.locator('.comparison')));
const colorOf = async (scope, x, y) => colorOnScreen(scope.page(), await placeOf(scope, x, y));

viewerTest('the slider parts before from after, by mouse and by keys', async (page, scope) => {
  assert.deepEqual([await colorOf(scope, 6, 6), await colorOf(scope, 9, 6)], [RED, BLUE]);
  await page.locator('.handle').hover();
  await page.mouse.down();
  await page.mouse.move(...await placeOf(scope, 12, 4));
  await page.mouse.up();
  assert.deepEqual([await colorOf(scope, 11, 6), await colorOf(scope, 13, 6)], [RED, BLUE]);
  await tabTo(page.getByRole('slider'));
  await page.keyboard.press('Home');
  assert.deepEqual(await colorOf(scope, 0, 6), BLUE);
  assert.equal(await pointAt(scope, 5, 5), '5, 5  Before #ff0000 After #0000ff');
});

viewerTest('flicker, difference and side by side', async (page, scope) => {
  await page.getByRole('button', {name: 'Flicker'}).click();
  for (const color of [RED, BLUE, RED])
    await eventually(() => colorOf(scope, 9, 6), color);
  await page.getByRole('button', {name: 'Difference'}).click();
  assert.deepEqual([await colorOf(scope, 9, 6), await colorOf(scope, 3, 2)], [[255, 0, 255], [0, 0, 0]]);
  await page.getByRole('button', {name: 'Side by side'}).click();
  const [x, y] = await placeOf(scope, 3, 2), offset = 1402 / 2;
  assert.deepEqual([await colorOnScreen(page, [x, y + 60]), await colorOnScreen(page, [x + offset, y + 60])], [RED, BLUE]);
  await page.mouse.move(x + offset, y);
  await hasText(page.locator('.readout'), '3, 2  Before #ffffff After #ffffff');
});

viewerTest('in a list the wheel scrolls until the picture is clicked, and pixels stay crisp', async (page, scope) => {
  await pointAt(scope, 3, 2);
  await page.mouse.wheel(0, 20);
  await eventually(() => page.evaluate(() => scrollY), 20);
  // 390 or so pixels for 8.
  const fitted = parseInt(await page.locator('.percent').textContent());
  const [x, y] = await placeOf(scope, 3, 2);
  await page.mouse.click(x, y);
  await page.mouse.wheel(0, -200);
  await eventually(async () => Math.round(10 * parseInt(await page.locator('.percent').textContent()) / fitted), 20);
  const half = fitted / 100;
  assert.deepEqual([await colorOnScreen(page, [x + half - 3, y]), await colorOnScreen(page, [x + half + 3, y])],
                   [[255, 255, 255], RED]);
});

viewerTest('the keys move over the pixels', async page => {
  await tabTo(page.locator('.stage'));
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp'])
    await page.keyboard.press(`Shift+${key}`);
  await hasText(page.locator('.readout'), '3, 2  Before #ffffff After #ffffff');
  await page.keyboard.press('1');
  await hasText(page.locator('.percent'), '100%');
  await page.keyboard.press('+');
  await hasText(page.locator('.percent'), '200%');
});
