// A code-server of the test's own, with the packed extension installed, and a page of Chromium that works it.
const {execFileSync, spawn} = require('node:child_process');
const {randomUUID} = require('node:crypto');
const {once} = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const {chromium} = require('playwright-core');

const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.activityBar.location': 'hidden',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'window.title': 'Shadery',
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  'editor.quickSuggestions': {other: 'off'},
  'extensions.autoCheckUpdates': false,
  'telemetry.telemetryLevel': 'off',
  'security.workspace.trust.startupPrompt': 'never',
};

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', text => {
        const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(log += text)?.[1];
        if (address)
          resolve(address);
      });
    server.on('exit', () => reject(new Error(log)));
  });
}

// All that it writes goes to `home`. `folders` come first on its PATH, which has no Shadery otherwise.
async function openEditor({home, workspace, folders, isTrusted}) {
  const data = path.join(home, 'data');
  fs.mkdirSync(path.join(data, 'User'), {recursive: true});
  fs.writeFileSync(path.join(data, 'User', 'settings.json'), JSON.stringify(SETTINGS));
  const rest = process.env.PATH.split(':').filter(folder => !fs.existsSync(path.join(folder, 'shadery')));
  const env = {HOME: home, PATH: [...folders, ...rest].join(':'), PASSWORD: randomUUID(), EXTENSIONS_GALLERY: '{}'};
  // Extensions get the PATH of a login shell.
  fs.writeFileSync(path.join(home, '.profile'), `export PATH='${env.PATH}'\n`);
  const words = ['--user-data-dir', data, '--extensions-dir', path.join(home, 'extensions')];
  execFileSync(process.env.CODE_SERVER, [...words, '--install-extension', process.env.VSIX], {env, stdio: 'pipe'});
  const server = spawn(process.env.CODE_SERVER, [
    ...words, '--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check', '--disable-proxy',
    ...isTrusted ? ['--disable-workspace-trust'] : []], {env, detached: true});
  // In a group of its own, it would outlive an interrupted test.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => close().finally(() => process.exit(1)));
  let browser;
  const close = async () => {
    await browser?.close();
    if (server.exitCode === null && server.signalCode === null) {
      process.kill(-server.pid, 'SIGKILL');
      await once(server, 'exit');
    }
  };
  try {
    const address = await addressOf(server);
    browser = await chromium.launch({executablePath: process.env.CHROMIUM, args: [
      '--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync',
      '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']});
    const page = await browser.newPage({viewport: {width: 1600, height: 860}, colorScheme: 'dark'});
    page.setDefaultTimeout(60000);
    await page.goto(`${address}/?folder=${encodeURIComponent(workspace)}`);
    await page.locator('input[type=password]').fill(env.PASSWORD);
    await page.keyboard.press('Enter');
    return {...actionsOn(page), close};
  } catch (error) {
    await close();
    throw error;
  }
}

function actionsOn(page) {
  const quickInput = page.locator('.quick-input-widget');
  const choose = text => quickInput.locator('.monaco-list-row', {hasText: text}).first().click();
  const ask = async text => {
    await page.locator('.command-center-center').click();
    await quickInput.locator('input[type=text]').fill(text);
  };
  const line = text => page.locator('.view-line', {hasText: text}).first();
  return {
    page, choose, line,
    panel: page.frameLocator('iframe.webview').frameLocator('#active-frame'),
    async command(name) {
      await ask(`>${name}`);
      await choose(name);
    },
    async open(name) {
      await ask(name);
      await choose(name);
      await page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
    },
    async goTo(place) {
      await ask(`:${place}`);
      await quickInput.getByText(/go to line/i).first().waitFor();
      await page.keyboard.press('Enter');
    },
    // The line between two editors, while they share the window equally.
    async dragSash(pixels) {
      const {width, height} = page.viewportSize();
      await page.mouse.move(width / 2, height / 2);
      await page.mouse.down();
      await page.mouse.move(width / 2 + pixels, height / 2);
      await page.mouse.up();
    },
    // What decorations add to a line is in the style sheet, and not in the page's text.
    valuesOn: text => line(text).evaluate(node => [...node.querySelectorAll('span')]
      .map(span => getComputedStyle(span, '::after').content).filter(content => content.startsWith('"'))
      .map(content => content.slice(1, -1).replaceAll('\u00a0', ' ')).join('')),
    async screenshot(name) {
      if (process.env.SHADERY_SCREENSHOTS)
        await page.screenshot({path: path.join(process.env.SHADERY_SCREENSHOTS, `${name.replace(/\W+/g, '-')}.png`)});
    },
  };
}

module.exports = {openEditor};
