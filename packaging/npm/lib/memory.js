// The program's memory, as one thread sees it.
'use strict';

class Memory {
  /** @param {() => WebAssembly.Memory} memory @param {(bytes: number) => number} malloc */
  constructor(memory, malloc) {
    this.memory = memory;
    this.malloc = malloc;
    /** @type {Buffer} */
    this.known = Buffer.alloc(0);
  }

  /**
   * All of it, which reaches at least to `end`.
   * @param {number} end
   */
  upTo(end) {
    if (end > this.known.length) {
      // Growing by nothing brings word that another thread has grown it.
      this.memory().grow(0);
      this.known = Buffer.from(this.memory().buffer);
    }
    return this.known;
  }

  /** @param {number} at @param {number} count */
  bytes(at, count) {
    return this.upTo(at + count).subarray(at, at + count);
  }

  /** @param {number} at */
  word(at) {
    return this.upTo(at + 4).readUInt32LE(at);
  }

  /** @param {number} at @param {number} value */
  setWord(at, value) {
    this.upTo(at + 4).writeUInt32LE(value >>> 0, at);
  }

  /** @param {number} at @param {number} value */
  setWide(at, value) {
    this.setWord(at, value % 2 ** 32);
    this.setWord(at + 4, Math.floor(value / 2 ** 32));
  }

  /** @param {number} at */
  text(at) {
    let end = at;
    while (this.upTo(end + 1)[end] !== 0) ++end;
    return this.known.toString('utf8', at, end);
  }

  /**
   * For the program to free. 0 if there is no room.
   * @param {Uint8Array} bytes
   */
  allocate(bytes) {
    const at = this.malloc(bytes.length) >>> 0;
    if (at !== 0) this.bytes(at, bytes.length).set(bytes);
    return at;
  }

  /** @param {string} text */
  allocateText(text) {
    return this.allocate(Buffer.from(text + '\0'));
  }
}

module.exports = {Memory};
