// YAML as the events that src/lang/yaml/node/parse.cpp reads. The tree, its limits and `<<` are the program's.
'use strict';

const yaml = require('yaml');

const KIND = {empty: 0, scalar: 1, alias: 2, list: 3, map: 4, close: 5, error: 6, tooDeep: 7, end: 8};
const NULLS = new Set(['', '~', 'null', 'Null', 'NULL']);
// Past the program's own limit, which it then reports.
const MOST_DEPTH = 300;

class Events {
  /** @param {Buffer} source */
  constructor(source) {
    this.source = source;
    /** @type {Buffer[]} */
    this.pieces = [];
    /** @type {Map<string, number>} */
    this.anchors = new Map();
    this.anchorCount = 0;
  }

  /** @param {number} kind @param {number} offset @param {number} anchor @param {Buffer} text */
  add(kind, offset = 0, anchor = 0, text = Buffer.alloc(0)) {
    const head = Buffer.from(Uint32Array.of(kind, offset, anchor, text.length).buffer);
    this.pieces.push(head, text, Buffer.alloc(-text.length & 3));
  }

  /** @param {number} offset @param {string} cause */
  addError(offset, cause) {
    this.add(KIND.error, offset, 0, Buffer.from(cause, 'latin1'));
  }

  /** @param {yaml.Scalar} node */
  bytesOf(node) {
    if (node.type !== 'QUOTE_DOUBLE' || !node.range) return Buffer.from(node.source ?? '', 'latin1');
    // An escape gives a character, where all else gives bytes.
    const source = this.source.toString('utf8', node.range[0], node.range[1]);
    return Buffer.from(yaml.CST.resolveAsScalar({type: 'double-quoted-scalar', source, offset: 0, indent: 0}).value);
  }

  /** @param {unknown} node @param {number} near @param {number} depth */
  addNode(node, near, depth) {
    if (!yaml.isNode(node)) return this.add(KIND.empty, near);
    const start = node.range?.[0] ?? near;
    // As with yaml-cpp, a value starts at its anchor.
    const offset = node.anchor ? this.source.lastIndexOf('&' + node.anchor, start, 'latin1') : start;
    if (depth > MOST_DEPTH) return this.add(KIND.tooDeep, offset);
    if (yaml.isAlias(node)) {
      const named = this.anchors.get(node.source);
      if (named) return this.add(KIND.alias, offset, named);
      return this.addError(offset, `the referenced anchor is not defined: ${node.source}`);
    }
    const anchor = node.anchor ? ++this.anchorCount : 0;
    if (node.anchor) this.anchors.set(node.anchor, anchor);
    if (yaml.isScalar(node)) {
      const isNull = (node.type ?? 'PLAIN') === 'PLAIN' && !node.tag && NULLS.has(node.source ?? '');
      return isNull ? this.add(KIND.empty, offset, anchor) : this.add(KIND.scalar, offset, anchor, this.bytesOf(node));
    }
    this.add(yaml.isMap(node) ? KIND.map : KIND.list, offset, anchor);
    for (const item of node.items)
      for (const child of yaml.isPair(item) ? [item.key, item.value] : [item]) this.addNode(child, offset, depth + 1);
    this.add(KIND.close);
  }

  /** @param {yaml.Document.Parsed} document */
  addDocument(document) {
    const [error] = document.errors;
    if (!error) this.addNode(document.contents, document.range[0], 0);
    else if (error.code === 'RESOURCE_EXHAUSTION') this.add(KIND.tooDeep, error.pos[0]);
    else this.addError(error.pos[0], error.message[0].toLowerCase() + error.message.slice(1));
  }
}

/** @param {Buffer} source */
function eventsOf(source) {
  const events = new Events(source);
  try {
    // As Latin-1 a character is a byte, so offsets are right whatever the encoding.
    const options = {schema: 'failsafe', uniqueKeys: false, merge: false, prettyErrors: false, resolveKnownTags: false};
    for (const document of yaml.parseAllDocuments(source.toString('latin1'), options)) events.addDocument(document);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    events.add(KIND.tooDeep);
  }
  events.add(KIND.end);
  return Buffer.concat(events.pieces);
}

module.exports = {eventsOf};
