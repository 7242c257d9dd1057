// The standard streams. Only Node's own objects know a Windows console and a pipe that would block, and only the main
// thread has them. So a thread that reads or writes asks it, and sleeps until the answer comes.
'use strict';

const threads = require('node:worker_threads');

/**
 * @typedef {{stream: 'read', answer: Int32Array, bytes: Uint8Array}
 *   | {stream: 'write', answer: Int32Array, bytes: Uint8Array, descriptor: number}
 *   | {stream: 'exit', answer: Int32Array, status: number}} Request
 */

const WAITING = -2;
const FAILED = -1;
// As a shell reports a program that SIGPIPE has ended.
const BROKEN_PIPE = 141;

const answer = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const input = new Uint8Array(new SharedArrayBuffer(1 << 16));

/** @param {Request} request */
function ask(request) {
  Atomics.store(answer, 0, WAITING);
  threads.parentPort?.postMessage(request);
  while (Atomics.load(answer, 0) === WAITING) Atomics.wait(answer, 0, WAITING);
  return answer[0];
}

/**
 * Waits for at least one byte. Gives their count, which is 0 at the end.
 * @param {Uint8Array} target
 */
function readInput(target) {
  const count = ask({stream: 'read', answer, bytes: input.subarray(0, target.length)});
  target.set(input.subarray(0, count));
  return count;
}

/**
 * Whether the system has taken it all.
 * @param {number} descriptor @param {Uint8Array} bytes
 */
function writeOutput(descriptor, bytes) {
  return ask({stream: 'write', answer, descriptor, bytes}) !== FAILED;
}

/** @param {number} status */
function exit(status) {
  // The main thread comes here once it has started the program's first.
  if (!threads.isMainThread) ask({stream: 'exit', answer, status});
}

/** @type {AsyncIterator<Buffer> | undefined} */
let chunks;
/** @type {Buffer} */
let unread = Buffer.alloc(0);

/** @param {Uint8Array} target */
async function takeInput(target) {
  chunks ??= process.stdin[Symbol.asyncIterator]();
  if (unread.length === 0) unread = await chunks.next().then(next => next.value ?? unread, () => unread);
  const count = unread.copy(target);
  unread = unread.subarray(count);
  return count;
}

/** @param {Request} request */
function serve(request) {
  const reply = (/** @type {number} */ value) => {
    Atomics.store(request.answer, 0, value);
    Atomics.notify(request.answer, 0);
  };
  if (request.stream === 'read') {
    takeInput(request.bytes).then(reply);
  } else if (request.stream === 'write') {
    const stream = request.descriptor === 1 ? process.stdout : process.stderr;
    // The callback hears of an error too.
    if (stream.listenerCount('error', ignore) === 0) stream.on('error', ignore);
    stream.write(request.bytes, (/** @type {NodeJS.ErrnoException | null | undefined} */ error) => {
      if (error?.code === 'EPIPE') process.exit(BROKEN_PIPE);
      reply(error ? FAILED : 0);
    });
  } else if (request.stream === 'exit') {
    process.exit(request.status);
  }
}

function ignore() {}

/** @param {threads.Worker} thread */
function serveStreams(thread) {
  thread.on('message', serve);
}

module.exports = {readInput, writeOutput, exit, serveStreams};
