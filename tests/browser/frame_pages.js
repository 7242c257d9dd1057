// What the tests of the frame's page share.
const fs = require('node:fs');
const path = require('node:path');
const {newFolder, pageTest, shadery} = require('./harness');

// Gives a `pageTest` for the page of a scene of this folder, or of a variation of it. The page is made once.
function frameTests(scene, {changes, options = []} = {}) {
  let file;
  const write = () => {
    const folder = newFolder();
    let input = path.join(__dirname, scene);
    if (changes) {
      const text = `base: {file: ${JSON.stringify(input)}}\nchanges: ${changes}\n`;
      fs.writeFileSync(input = path.join(folder, 'varied.scene.yaml'), text);
    }
    shadery(folder, ['frame', input, '--device', 'cpu', '-o', 'frame.html', ...options]);
    return path.join(folder, 'frame.html');
  };
  return (name, body) => pageTest(name, () => file ??= write(), async page => {
    await chosenRow(page).waitFor();
    await body(page, page.locator('#draws'));
  });
}

const chosenRow = page => page.locator('#tree [aria-selected=true] .name');
const clickRow = (page, name) => page.locator('#tree .name').filter({hasText: name}).last().click();
const openTab = (page, name) => page.getByRole('tab', {name}).click();
const fact = (page, name) => page.locator(`#details dt:text-is("${name}") + dd`).first().textContent();

async function press(page, key, times = 1) {
  for (let count = 0; count < times; ++count)
    await page.keyboard.press(key);
}

module.exports = {chosenRow, clickRow, fact, frameTests, openTab, press};
