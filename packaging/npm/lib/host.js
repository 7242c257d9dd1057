// All that the program imports from us. imports.js lists it for the linker.
'use strict';

const os = require('node:os');
const path = require('node:path');
const {fileCalls, realPath} = require('./file_calls.js');
const {Memory} = require('./memory.js');
const {fromSystem, isWindows} = require('./paths.js');
const {exit} = require('./streams.js');

// They share 4 GB, and each has a Node worker's own memory too.
const MOST_THREADS = 16;

/** Empty if there is no such place. */
function cacheFolder() {
  const {HOME, LOCALAPPDATA, XDG_CACHE_HOME} = process.env;
  if (isWindows) return LOCALAPPDATA ?? '';
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  return HOME ? path.join(HOME, process.platform === 'darwin' ? 'Library/Caches' : '.cache') : '';
}

/** The questions of src/platform/node/host.h. @type {Record<string, () => string>} */
const FACTS = {
  build: () => require(path.join(__dirname, '../package.json')).shaderyBuild,
  cacheFolder: () => fromSystem(cacheFolder()),
  program: () => realPath(path.join(__dirname, '../bin/shadery.js')),
  system: () => process.platform,
};

/** @param {() => WebAssembly.Memory} wasmMemory @param {(bytes: number) => number} malloc */
function createHost(wasmMemory, malloc) {
  const memory = new Memory(wasmMemory, malloc);
  const variables = () => Object.entries(process.env).map(([name, value]) => Buffer.from(`${name}=${value}\0`));
  return {
    ...fileCalls(memory),
    exit,
    proc_exit: exit,
    emscripten_num_logical_cores: () => Math.min(os.availableParallelism(), MOST_THREADS),

    /** @param {number} count @param {number} bytes */
    environ_sizes_get(count, bytes) {
      memory.setWord(count, variables().length);
      memory.setWord(bytes, Buffer.concat(variables()).length);
      return 0;
    },

    /** @param {number} list @param {number} at */
    environ_get(list, at) {
      variables().forEach((variable, index) => {
        memory.setWord(list + 4 * index, at);
        at += variable.copy(memory.bytes(at, variable.length));
      });
      return 0;
    },

    /** @param {number} name */
    hostFact: name => memory.allocateText(FACTS[memory.text(name)]()),

    /** @param {number} text @param {number} bytes */
    hostParseYaml: (text, bytes) => memory.allocate(require('./yaml_events.js').eventsOf(memory.bytes(text, bytes))),
  };
}

module.exports = {createHost};
