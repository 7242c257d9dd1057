// For Emscripten's linker: the imports that lib/host.js supplies, in place of Emscripten's own where it has them.

const argumentCounts = {
  __syscall_chmod: 2,
  __syscall_fchmodat2: 4,
  __syscall_fstat64: 2,
  __syscall_getcwd: 2,
  __syscall_getdents64: 3,
  __syscall_lstat64: 2,
  __syscall_mkdirat: 3,
  __syscall_newfstatat: 4,
  __syscall_openat: 4,
  __syscall_readlinkat: 4,
  __syscall_renameat: 4,
  __syscall_rmdir: 1,
  __syscall_stat64: 2,
  __syscall_unlinkat: 3,
  __syscall_utimensat: 4,
  emscripten_num_logical_cores: 0,
  environ_get: 2,
  environ_sizes_get: 2,
  exit: 1,
  fd_close: 1,
  fd_fdstat_get: 2,
  fd_read: 4,
  fd_seek: 4,
  fd_write: 4,
  hostFact: 1,
  hostParseYaml: 2,
  hostRealPath: 2,
  proc_exit: 1,
};

for (const [name, count] of Object.entries(argumentCounts)) {
  const values = Array.from({length: count}, (_, index) => `value${index}`);
  addToLibrary({
    // A pointer past 2 GB arrives as a negative number.
    [name]: new Function(...values, `return host.${name}(${values.map(value => `Number(${value}) >>> 0`)});`),
    [`${name}__proxy`]: 'none',
    [`${name}__deps`]: ['$host'],
  });
}

addToLibrary({
  $host: `require('./host.js').createHost(() => wasmMemory, bytes => _malloc(bytes))`,
  $host__deps: ['malloc'],
  $host__postset: `if (!ENVIRONMENT_IS_PTHREAD) globalThis.Worker = require('./start.js').Thread;`,
});
