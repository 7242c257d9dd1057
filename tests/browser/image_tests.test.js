// The page of `shadery test`.
const assert = require('node:assert/strict');
const {spawnSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const {eventually, hasText, newFolder, pageTest, pointAt, shadery} = require('./harness');

// In the order of the report. The last is a variation of the first, and follows its colour.
const NAMES = ['-plain.scene.yaml', `it's <b> "$HOME" & \`more\`!.scene.yaml`, 'varied.scene.yaml'];
const OPTIONS = ['--size', '16x8', '--set', '_Color=0, 1, 0, 1', '--verbose', '-o', 'the results'];
let folder;

function writeScenes(color) {
  for (const name of NAMES.slice(0, 2))
    fs.writeFileSync(path.join(folder, name), `environment: {sky: "${color}"}
materials: {white: {shader: Unlit/Color}}
camera: {position: [0, 0, -10], ortho_size: 2}
objects: [{mesh: quad, material: white}]`);
  fs.writeFileSync(path.join(folder, NAMES[2]), `base: {file: "${NAMES[0]}"}\nchanges: {time: 1}`);
}

// They were approved red, with those options, and are blue.
function failThree(approvedWith) {
  folder = newFolder();
  writeScenes('#ff0000');
  shadery(folder, ['test', '.', '--update', ...approvedWith]);
  writeScenes('#0000ff');
  shadery(folder, ['test', '.', '--shard', '1/1', ...OPTIONS], 1);
  return path.join(folder, 'the results', 'report.html');
}

pageTest('each failure has a command that approves it alone', () => failThree(['--size', '8x8']), async page => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const [index, name] of NAMES.entries()) {
    await page.reload();
    const section = page.locator('section').nth(index);
    await hasText(section.locator('h2'), `failed ${name}`);
    await section.getByRole('button', {name: 'Copy'}).click();
    await hasText(section.locator('.approve button'), 'Copied');
    const command = await page.evaluate(() => navigator.clipboard.readText());
    const pasted = spawnSync('sh', ['-c', command], {cwd: folder, encoding: 'utf8'});
    assert.equal(pasted.status, 0, `${command}\n${pasted.stderr}`);
    const run = shadery(folder, ['test', '.', ...OPTIONS, '--keep-report', '--format', 'json'], index < 2 ? 1 : 0);
    assert.deepEqual(JSON.parse(run.stdout).tests.map(test => test.status),
                     NAMES.map((_, other) => other <= index ? 'passed' : 'failed'));
  }
  assert.equal(await page.locator('b').count(), 0);
});

pageTest('a failure is compared in the viewer, and the address keeps the place', () => failThree(['--size', '16x8']), async page => {
  const last = page.locator('section').last();
  assert.equal(await pointAt(last, 1, 1), '1, 1  Expected #ff0000 Actual #0000ff');
  await last.getByRole('button', {name: 'Side by side'}).click();
  await last.getByRole('button', {name: 'Actual size'}).click();
  await eventually(() => page.url(), /zoom=1_/);
  await page.reload();
  await hasText(last.locator('.percent'), '100%');
  assert.equal(await last.locator('.pane').count(), 2);
  await page.getByRole('searchbox').fill('varied');
  assert.equal(await page.locator('section:visible').count(), 1);
  await page.goBack();
  await page.goBack();
  await hasText(last.locator('[aria-pressed=true]'), 'Slider');
  await hasText(last.locator('.percent'), /^\d{4}%$/);
});
