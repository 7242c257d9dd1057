// Between the system's paths and those that the program holds, which src/base/windows_paths.h describes.
'use strict';

const {win32} = require('node:path');

/**
 * Null if it can name nothing, as with the root above the drives.
 * @param {string} held
 */
function toWindows(held) {
  if (!held.startsWith('/')) return held.replaceAll('/', '\\');
  const drive = /^\/([A-Za-z]:)(\/.*)?$/s.exec(held);
  if (drive) return win32.normalize(drive[1] + (drive[2] ?? '/'));
  const share = /^\/UNC:(\/[^/]+\/[^/].*)$/s.exec(held);
  return share ? win32.normalize('/' + share[1]) : null;
}

/** @param {string} path Absolute or relative, but not from the current drive's root. */
function fromWindows(path) {
  const plain = path.replace(/^\\\\\?\\UNC\\/, '\\\\').replace(/^\\\\\?\\/, '').replaceAll('\\', '/');
  if (!win32.isAbsolute(plain)) return plain;
  const held = plain.startsWith('//') ? '/UNC:' + plain.slice(1) : '/' + plain[0].toUpperCase() + plain.slice(1);
  return held.replace(/\/$/, '');
}

const isWindows = process.platform === 'win32';
const asItIs = (/** @type {string} */ path) => path;

module.exports = {
  isWindows,
  toWindows,
  fromWindows,
  toSystem: isWindows ? toWindows : asItIs,
  fromSystem: isWindows ? fromWindows : asItIs,
};
