// Preloaded into each thread, so that Node's file calls behave as on Windows: they take only its paths, and ignore letter
// case. `C:\` is this machine's root, and `\\server\share` the folder that SHARE names.
'use strict';

const fs = require('node:fs');
const {win32, posix} = require('node:path');

const real = {...fs, realpath: fs.realpathSync.native, cwd: process.cwd()};
const share = process.env.SHARE;

function toWindows(path) {
  const isShared = share && (path + '/').startsWith(share + '/');
  return win32.normalize(isShared ? '//server/share/' + path.slice(share.length) : 'C:' + path);
}

function toLinux(path) {
  // Node's own, as it loads the package.
  if (path.startsWith('/') && path.includes('/node_modules/')) return path;
  if (path.startsWith('/')) throw new Error(`${path} is no Windows path`);
  const whole = win32.resolve(toWindows(real.cwd), path);
  const {root} = win32.parse(whole);
  let found = {'c:\\': '/', '\\\\server\\share\\': share}[root.toLowerCase()] ?? '/no/such/drive';
  for (const part of whole.slice(root.length).split('\\').filter(Boolean)) {
    const names = real.existsSync(found + '/') ? real.readdirSync(found) : [];
    found = posix.join(found, names.find(name => name.toLowerCase() === part.toLowerCase()) ?? part);
  }
  return found;
}

for (const name of ['stat', 'lstat', 'mkdir', 'rmdir', 'unlink', 'chmod', 'open', 'readdir', 'readlink', 'utimes'])
  fs[name + 'Sync'] = (path, ...rest) => real[name + 'Sync'](toLinux(path), ...rest);
fs.renameSync = (from, to) => real.renameSync(toLinux(from), toLinux(to));
fs.realpathSync.native = path => toWindows(real.realpath(toLinux(path)));
process.cwd = () => toWindows(real.cwd).toLowerCase();
Object.defineProperty(process, 'platform', {value: 'win32'});
