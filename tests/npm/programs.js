// The two programs that tests/npm/run names, and folders to run them in.
'use strict';

const {spawn, spawnSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const scratch = process.env.SHADERY_SCRATCH;
const native = process.env.SHADERY_NATIVE;
const packaged = path.join(scratch, 'install/node_modules/.bin/shadery');
const checkout = path.join(__dirname, '../..');
const uncached = {...process.env, SHADERY_CACHE: ''};

function libraryOf(program) {
  return fs.realpathSync(path.join(fs.realpathSync(program), '../../share/shadery/shaderlib'));
}

/** A new one, with these files. */
function folderWith(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratch, 'work'));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** What it prints, with its own library's folder as `shaderlib`. */
function run(program, words, cwd, env = uncached) {
  const {status, stdout, stderr} = spawnSync(program, words, {cwd, env, encoding: 'utf8', maxBuffer: 1 << 30});
  const library = libraryOf(program);
  const plain = text => text.replaceAll(library, 'shaderlib').replaceAll(encodeURI(library), 'shaderlib');
  return {status, stdout: plain(stdout), stderr: plain(stderr)};
}

function shaderWith(code) {
  return `Shader "Test" { SubShader { Tags { "RenderPipeline" = "UniversalPipeline" } Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
${code}
ENDHLSL
} } }
`;
}

/** `shadery lsp`, as an editor sees it. */
class Server {
  constructor(cwd, env = uncached) {
    this.process = spawn(packaged, ['lsp'], {cwd, env, stdio: ['pipe', 'pipe', 'inherit']});
    this.ended = new Promise(resolve => this.process.on('exit', (status, signal) => resolve(status ?? signal)));
    this.messages = this.read();
    this.lastId = 0;
  }

  async *read() {
    let bytes = Buffer.alloc(0);
    for await (const chunk of this.process.stdout) {
      bytes = Buffer.concat([bytes, chunk]);
      for (let head; (head = /^Content-Length: (\d+)\r\n\r\n/.exec(bytes.toString('latin1', 0, 40)));) {
        const end = head[0].length + Number(head[1]);
        if (bytes.length < end) break;
        yield JSON.parse(bytes.toString('utf8', head[0].length, end));
        bytes = bytes.subarray(end);
      }
    }
  }

  send(method, params, id) {
    const body = JSON.stringify({jsonrpc: '2.0', id, method, params});
    this.process.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  async next(isWanted) {
    for (;;) {
      const {value, done} = await this.messages.next();
      if (done) throw new Error('the server has ended');
      if (isWanted(value)) return value;
    }
  }

  async ask(method, params) {
    const id = ++this.lastId;
    this.send(method, params, id);
    return (await this.next(message => message.id === id && !message.method)).result;
  }

  async start(rootUri) {
    await this.ask('initialize', {rootUri, capabilities: {}});
    this.send('initialized', {});
  }

  /** Gives its first diagnostics that are not empty. */
  async open(uri, text) {
    this.send('textDocument/didOpen', {textDocument: {uri, languageId: 'shaderlab', version: 1, text}});
    const isIt = ({method, params}) => method === 'textDocument/publishDiagnostics' && params.diagnostics.length > 0;
    return (await this.next(isIt)).params;
  }
}

module.exports = {native, packaged, checkout, uncached, libraryOf, folderWith, run, shaderWith, Server};
