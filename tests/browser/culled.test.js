// The Culled sheet of a frame's report.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {eventually, hasText, newFolder, pageTest, shadery, tabTo} = require('./harness');

const QUAD = '{fileID: 10210, guid: 0000000000000000e000000000000000}';
const LIT = '{fileID: 2100000, guid: 31321ba15b8f8eb4c954353edc038b1d}';

// Each object hangs under "Level", and the camera leaves out the layer Water.
function reportOn(objects) {
  const text = ['%YAML 1.1'];
  const add = (id, type, ...fields) => text.push(`--- !u!0 &${id}`, `${type}:`, ...fields.map(field => `  ${field}`));
  const addObject = (id, name, {parent = 0, layer = 0, active = 1, x = 0, z = 5}) => {
    add(id, 'GameObject', `m_Name: '${name}'`, `m_Layer: ${layer}`, `m_IsActive: ${active}`);
    add(id + 1, 'Transform', `m_GameObject: {fileID: ${id}}`, `m_Father: {fileID: ${parent}}`,
        `m_LocalPosition: {x: ${x}, y: 0, z: ${z}}`);
  };
  addObject(1, 'Eye', {z: 0});
  add(3, 'Camera', 'm_GameObject: {fileID: 1}', 'm_CullingMask: {m_Bits: 1}');
  addObject(4, 'Level', {});
  objects.forEach(({name, enabled = 1, mesh = QUAD, material = LIT, ...placing}, index) => {
    const id = 10 + 4 * index, owner = `m_GameObject: {fileID: ${id}}`;
    addObject(id, name, {parent: 5, ...placing});
    add(id + 2, 'MeshFilter', owner, `m_Mesh: ${mesh}`);
    add(id + 3, 'MeshRenderer', owner, `m_Enabled: ${enabled}`, `m_Materials: [${material}]`);
  });
  const folder = newFolder();
  fs.writeFileSync(path.join(folder, 'a.unity'), text.join('\n') + '\n');
  shadery(folder, ['frame', 'a.unity', '--size', '16x16', '-o', 'a.html']);
  return path.join(folder, 'a.html');
}

const rowsOf = page => page.locator('#culled tbody tr').evaluateAll(
  rows => rows.map(row => [...row.cells].map(cell => cell.textContent)));
const hasPaths = (page, wanted) => eventually(async () => (await rowsOf(page)).map(row => row[0]), wanted);

const HOSTILE = '<img src=x onerror=alert(1)>';

pageTest('Culled gives each path and reason, and filters by text and by reason', () => reportOn([
  {name: 'Shown'}, {name: 'Old lamp', active: 0}, {name: 'New lamp', enabled: 0}, {name: 'Sea', layer: 4},
  {name: 'Hollow', mesh: '{fileID: 0}'}, {name: 'Bare', material: ''}, {name: HOSTILE, active: 0}, {name: 'East', x: 99},
]), async page => {
  await page.locator('#culled-tab').click();
  await hasText(page.locator('#culled h2'), 'Camera “Eye” does not draw 7 of 8 renderers');
  assert.deepEqual(await rowsOf(page), [
    ['Level/Old lamp', 'mesh', 'inactive', 'Its GameObject is not active.'],
    ['Level/New lamp', 'mesh', 'disabled', 'The component is disabled.'],
    ['Level/Sea', 'mesh', 'layer', "The camera's Culling Mask leaves out layer 'Water' (4)."],
    ['Level/Hollow', 'mesh', 'no-mesh', 'It has no mesh.'],
    ['Level/Bare', 'mesh', 'no-material', 'Its list of materials is empty.'],
    [`Level/${HOSTILE}`, 'mesh', 'inactive', 'Its GameObject is not active.'],
    ['Level/East', 'mesh', 'right', 'Its bounds lie right of the view.']]);

  const filter = page.locator('#culled-filter');
  await tabTo(filter);
  await page.keyboard.type('LAMP level/');
  await hasPaths(page, ['Level/Old lamp', 'Level/New lamp']);
  const inactive = page.getByRole('button', {name: 'inactive 2'});
  await inactive.click();
  await hasPaths(page, ['Level/Old lamp']);
  await page.reload();
  await hasPaths(page, ['Level/Old lamp']);
  await filter.fill('water');
  await hasText(page.locator('#culled-status'), 'Nothing matches');
  await inactive.click();
  await hasPaths(page, ['Level/Sea']);
});

pageTest('Culled lays out only some of 10,000 rows, and filters all', () => reportOn(
  Array.from({length: 10000}, (_, index) => ({name: `Rock ${index}`, active: index % 2, enabled: 0}))), async page => {
  await page.locator('#culled-tab').click();
  await hasText(page.locator('#culled-status'), 'The first 300 of 10,000 rows');
  await page.locator('#culled-more').click();
  await hasText(page.locator('#culled tbody tr:last-child td.path'), 'Level/Rock 599');
  await page.getByRole('button', {name: 'disabled 5,000'}).click();
  await hasText(page.locator('#culled-status'), 'The first 300 of 5,000 rows');
  await page.locator('#culled-filter').fill('9999');
  await hasPaths(page, ['Level/Rock 9999']);
});
