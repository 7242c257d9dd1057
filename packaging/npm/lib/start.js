// The main thread. It runs none of the program, so it is always free to start threads and to serve the streams.
'use strict';

const threads = require('node:worker_threads');
const {serveStreams} = require('./streams.js');

const CANNOT_RUN = 2;
// WebAssembly keeps its locals here, and only its arrays and structs on the stack that the linker sizes.
const STACK_MEGABYTES = 32;

/** Emscripten starts each of the program's threads as one of these. */
class Thread extends threads.Worker {
  /** @param {string} script @param {threads.WorkerOptions} options */
  constructor(script, options) {
    super(script, {...options, trackUnmanagedFds: false, resourceLimits: {stackSizeMb: STACK_MEGABYTES}});
    serveStreams(this);
    this.on('error', fail);
  }
}

/** @param {unknown} error */
function fail(error) {
  process.stderr.write(`shadery: error: ${error instanceof Error ? error.message : error}\n`);
  process.exit(CANNOT_RUN);
}

function start() {
  process.on('uncaughtException', fail);
  require(require.resolve('./program.js'));
}

module.exports = {Thread, start};
