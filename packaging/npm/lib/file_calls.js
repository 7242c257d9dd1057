// The C library's calls on files, by Node's. Each thread makes them itself: Emscripten's own would all queue on the
// main thread, and know no Windows paths. Numbers and layouts are those of Emscripten's C library.
'use strict';

const fs = require('node:fs');
const {fromSystem, toSystem} = require('./paths.js');
const streams = require('./streams.js');

/** @type {Record<string, number>} */
const ERRNO = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32,
  EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOMEM: 48, ENOSPC: 51, ENOTDIR: 54, ENOTEMPTY: 55, EPERM: 63,
  ERANGE: 68, EROFS: 69, ESPIPE: 70, EXDEV: 75,
};
const OPEN_FLAGS = [
  [0o1, fs.constants.O_WRONLY], [0o2, fs.constants.O_RDWR], [0o100, fs.constants.O_CREAT],
  [0o200, fs.constants.O_EXCL], [0o1000, fs.constants.O_TRUNC], [0o2000, fs.constants.O_APPEND],
  [0o4000, fs.constants.O_NONBLOCK ?? 0],
];
const O_DIRECTORY = 0o200000;
const AT_SYMLINK_NOFOLLOW = 0x100;
const AT_REMOVEDIR = 0x200;
const LAST_STREAM = 2;
const STAT = {bytes: 96, device: 0, mode: 4, links: 8, size: 24, read: 40, written: 56, touched: 72, inode: 88};
const ENTRY = {bytes: 280, inode: 0, length: 16, type: 18, name: 19, folder: 4, file: 8, link: 10};
const FILE_TYPE = {terminal: 2, file: 4};

/** @param {string} code */
function systemError(code) {
  return Object.assign(new Error(code), {code});
}

/** @param {unknown} error */
function errnoOf(error) {
  const code = /** @type {NodeJS.ErrnoException} */ (error).code;
  if (code === undefined) throw error;
  return ERRNO[code] ?? ERRNO.EIO;
}

/**
 * With links followed, and in the letter case that the disk has.
 * @param {string} path
 */
function realPath(path) {
  try {
    return fromSystem(fs.realpathSync.native(path));
  } catch {
    // Some of Windows' virtual drives cannot tell a file's name.
    return fromSystem(fs.realpathSync(path));
  }
}

/**
 * Gives what `call` gives, or 0 for nothing, or for an error its number times `sign`.
 * @param {1 | -1} sign @param {(...values: number[]) => number | void} call
 * @returns {(...values: number[]) => number}
 */
function withErrno(sign, call) {
  return (...values) => {
    try {
      return call(...values) ?? 0;
    } catch (error) {
      return sign * errnoOf(error);
    }
  };
}

/**
 * The folder that a path starts from is always the working one, so the calls' arguments for it go unread.
 * @param {import('./memory.js').Memory} memory
 */
function fileCalls(memory) {
  /** What is left to list of each open folder. @type {Map<number, fs.Dirent[]>} */
  const folders = new Map();

  /** @param {number} at */
  function pathAt(at) {
    const path = toSystem(memory.text(at));
    if (path === null) throw systemError('ENOENT');
    return path;
  }

  /** @param {number} at @param {fs.Stats | undefined} stats */
  function putStats(at, stats) {
    if (!stats) return -ERRNO.ENOENT;
    memory.bytes(at, STAT.bytes).fill(0);
    memory.setWord(at + STAT.device, stats.dev);
    memory.setWord(at + STAT.mode, stats.mode);
    memory.setWord(at + STAT.links, stats.nlink);
    memory.setWide(at + STAT.size, stats.size);
    memory.setWide(at + STAT.inode, stats.ino);
    putTime(at + STAT.read, stats.atimeMs);
    putTime(at + STAT.written, stats.mtimeMs);
    putTime(at + STAT.touched, stats.ctimeMs);
    return 0;
  }

  /** @param {number} at @param {number} milliseconds */
  function putTime(at, milliseconds) {
    const seconds = Math.floor(milliseconds / 1000);
    memory.setWide(at, seconds);
    memory.setWord(at + 8, (milliseconds - seconds * 1000) * 1e6);
  }

  /** @param {number} path @param {number} at @param {number} flags */
  function stat(path, at, flags) {
    const look = flags & AT_SYMLINK_NOFOLLOW ? fs.lstatSync : fs.statSync;
    return putStats(at, look(pathAt(path), {throwIfNoEntry: false}));
  }

  /** @param {number} list @param {number} count */
  function piecesAt(list, count) {
    return Array.from({length: count}, (_, index) =>
      memory.bytes(memory.word(list + 8 * index), memory.word(list + 8 * index + 4)));
  }

  /** @type {Record<string, (...values: number[]) => number | void>} */
  const linux = {
    stat64: (path, at) => stat(path, at, 0),
    lstat64: (path, at) => stat(path, at, AT_SYMLINK_NOFOLLOW),
    newfstatat: (_, path, at, flags) => stat(path, at, flags),
    fstat64: (file, at) => putStats(at, fs.fstatSync(file)),
    mkdirat: (_, path, mode) => void fs.mkdirSync(pathAt(path), mode),
    rmdir: path => fs.rmdirSync(pathAt(path)),
    unlinkat: (_, path, flags) => (flags & AT_REMOVEDIR ? fs.rmdirSync : fs.unlinkSync)(pathAt(path)),
    renameat: (_, from, __, to) => fs.renameSync(pathAt(from), pathAt(to)),
    chmod: (path, mode) => fs.chmodSync(pathAt(path), mode),
    fchmodat2: (_, path, mode) => fs.chmodSync(pathAt(path), mode),

    openat(_, at, flags, rest) {
      const path = pathAt(at);
      const entries = flags & O_DIRECTORY ? fs.readdirSync(path, {withFileTypes: true}) : undefined;
      const nodeFlags = OPEN_FLAGS.reduce((all, [theirs, ours]) => all | (flags & theirs ? ours : 0), 0);
      const file = fs.openSync(path, nodeFlags, nodeFlags & fs.constants.O_CREAT ? memory.word(rest) : undefined);
      if (entries) folders.set(file, entries);
      return file;
    },

    getdents64(folder, at, room) {
      const entries = folders.get(folder)?.splice(-Math.floor(room / ENTRY.bytes)) ?? [];
      entries.forEach((entry, index) => {
        const record = memory.bytes(at + index * ENTRY.bytes, ENTRY.bytes).fill(0);
        record[ENTRY.inode] = 1;
        record.writeUInt16LE(ENTRY.bytes, ENTRY.length);
        record[ENTRY.type] = entry.isSymbolicLink() ? ENTRY.link : entry.isDirectory() ? ENTRY.folder : ENTRY.file;
        record.write(entry.name, ENTRY.name, ENTRY.bytes - ENTRY.name - 1);
      });
      return entries.length * ENTRY.bytes;
    },

    getcwd(at, room) {
      const folder = Buffer.from(realPath(process.cwd()) + '\0');
      return folder.length > room ? -ERRNO.ERANGE : folder.copy(memory.bytes(at, room));
    },

    readlinkat: (_, path, at, room) => memory.bytes(at, room).write(fromSystem(fs.readlinkSync(pathAt(path)))),

    utimensat(_, path, times) {
      const secondsAt = (/** @type {number} */ at) => memory.word(at) + memory.word(at + 8) / 1e9;
      // The standard library sets only when a file was written.
      fs.utimesSync(pathAt(path), secondsAt(times + 16), secondsAt(times + 16));
    },
  };

  /** @type {Record<string, (...values: number[]) => number | void>} */
  const wasi = {
    fd_close(file) {
      folders.delete(file);
      if (file > LAST_STREAM) fs.closeSync(file);
    },

    fd_read(file, list, count, result) {
      const pieces = piecesAt(list, count).filter(piece => piece.length > 0);
      // A stream may fill less than was asked for, and must not wait for more.
      const bytes = pieces.length === 0 ? 0 : file === 0 ? readStream(pieces) : fs.readvSync(file, pieces);
      memory.setWord(result, bytes);
    },

    fd_write(file, list, count, result) {
      const bytes = new Uint8Array(Buffer.concat(piecesAt(list, count)));
      if (file <= LAST_STREAM && !streams.writeOutput(file, bytes)) throw systemError('EIO');
      memory.setWord(result, file <= LAST_STREAM ? bytes.length : fs.writeSync(file, bytes));
    },

    // Files are only read and written from start to end.
    fd_seek: () => ERRNO.ESPIPE,

    fd_fdstat_get(file, at) {
      memory.bytes(at, 24).fill(0)[0] = require('node:tty').isatty(file) ? FILE_TYPE.terminal : FILE_TYPE.file;
    },
  };

  return {
    ...Object.fromEntries(Object.entries(linux).map(([name, call]) => ['__syscall_' + name, withErrno(-1, call)])),
    ...Object.fromEntries(Object.entries(wasi).map(([name, call]) => [name, withErrno(1, call)])),
    hostRealPath: withErrno(1, (path, result) => memory.setWord(result, memory.allocateText(realPath(pathAt(path))))),
  };
}

/** @param {Buffer[]} pieces */
function readStream(pieces) {
  const bytes = Buffer.alloc(pieces.reduce((sum, piece) => sum + piece.length, 0));
  const count = streams.readInput(bytes);
  pieces.reduce((at, piece) => at + bytes.copy(piece, 0, at, count), 0);
  return count;
}

module.exports = {fileCalls, realPath};
