// For Emscripten's linker: the imports that lib/host.js supplies, in place of Emscripten's own where it has them.

// The result and then each argument: `i` an int, `j` a 64-bit one, `p` a pointer or size, `v` nothing.
const signatures = {
  __syscall_chmod: 'ipi',
  __syscall_fchmodat2: 'iipii',
  __syscall_fstat64: 'iip',
  __syscall_getcwd: 'ipp',
  __syscall_getdents64: 'iipp',
  __syscall_lstat64: 'ipp',
  __syscall_mkdirat: 'iipi',
  __syscall_newfstatat: 'iippi',
  __syscall_openat: 'iipip',
  __syscall_readlinkat: 'iippp',
  __syscall_renameat: 'iipip',
  __syscall_rmdir: 'ip',
  __syscall_stat64: 'ipp',
  __syscall_unlinkat: 'iipi',
  __syscall_utimensat: 'iippi',
  emscripten_num_logical_cores: 'i',
  environ_get: 'ipp',
  environ_sizes_get: 'ipp',
  fd_close: 'ii',
  fd_fdstat_get: 'iip',
  fd_read: 'iippp',
  fd_seek: 'iijip',
  fd_write: 'iippp',
  hostFact: 'pp',
  hostParseYaml: 'ppp',
  hostRealPath: 'ipp',
  proc_exit: 'vi',
};

for (const [name, signature] of Object.entries(signatures)) {
  const values = [...signature.slice(1)].map((_, index) => `value${index}`);
  addToLibrary({
    [name]: new Function(...values, `return host.${name}(${values});`),
    [`${name}__sig`]: signature,
    [`${name}__proxy`]: 'none',
    [`${name}__deps`]: ['$host'],
  });
}

addToLibrary({
  $host: `require('./host.js').createHost(() => wasmMemory, bytes => _malloc(bytes))`,
  $host__deps: ['malloc'],
  $host__postset: `if (!ENVIRONMENT_IS_PTHREAD) globalThis.Worker = require('./start.js').Thread;`,
});
