// The language server: the native program's if there is one, else the WebAssembly one that the extension carries.
import * as path from 'node:path';
import * as vscode from 'vscode';
import {type Executable, LanguageClient, type Range} from 'vscode-languageclient/node';
import {LANGUAGES, type Settings} from './settings';

export interface VariantChoices {
  platforms: string[];
  keywordSets: string[][];
  /** Where the file is read, in words. */
  context: string;
  /** The URI of the file that it is read in. */
  root: string | null;
}

interface InactiveRegions {
  uri: string;
  ranges: Range[];
}

function executable(native: string | undefined): Executable {
  if (native)
    return {command: native, args: ['lsp'], options: {cwd: __dirname}};
  return {
    command: process.execPath,
    args: [path.join(__dirname, '..', 'server', 'bin', 'shadery.js'), 'lsp'],
    options: {cwd: __dirname, env: {...process.env, ELECTRON_RUN_AS_NODE: '1'}},
  };
}

export class Server {
  private client: LanguageClient | undefined;
  private readonly output = vscode.window.createOutputChannel('Shadery', {log: true});
  private readonly dimmed = vscode.window.createTextEditorDecorationType({opacity: '0.45', isWholeLine: true});
  private readonly inactive = new Map<string, vscode.Range[]>();

  constructor(private readonly settings: Settings, subscriptions: vscode.Disposable[]) {
    subscriptions.push(
      this.output, this.dimmed,
      vscode.window.onDidChangeVisibleTextEditors(() => this.dim()),
      vscode.workspace.onDidCloseTextDocument(document => this.inactive.delete(document.uri.toString())),
      settings.onDidChange(() => {
        if (this.client?.isRunning())
          void this.client.sendNotification('workspace/didChangeConfiguration', {settings: {shadery: this.options()}});
      }));
  }

  async start(native: string | undefined): Promise<void> {
    await this.stop();
    this.output.info(`Starting ${native ?? 'the WebAssembly server'}`);
    const client = new LanguageClient('shadery', 'Shadery', executable(native), {
      documentSelector: LANGUAGES.flatMap(language => ['file', 'untitled'].map(scheme => ({scheme, language}))),
      initializationOptions: () => this.options(),
      outputChannel: this.output,
      // The server's tokens only mark inactive code as comments. Dimming keeps its colours.
      middleware: {provideDocumentSemanticTokens: () => null},
    });
    client.onNotification('shadery/inactiveRegions', ({uri, ranges}: InactiveRegions) => {
      this.inactive.set(vscode.Uri.parse(uri).toString(), ranges.map(({start, end}) => {
        // A range that ends where a line starts does not hold that line.
        const last = end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
        return new vscode.Range(start.line, 0, last, 0);
      }));
      this.dim();
    });
    this.client = client;
    // The client has told the user why, and the preview works without it.
    await client.start().catch(() => undefined);
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch(() => undefined);
  }

  async variantChoices(document: vscode.TextDocument): Promise<VariantChoices | undefined> {
    const textDocument = {uri: document.uri.toString()};
    return await this.client?.sendRequest<VariantChoices | null>('shadery/variantChoices', {textDocument}) ?? undefined;
  }

  private options(): object {
    const {variant, packages, unityVersion} = this.settings;
    return {...variant, packages, unityVersion};
  }

  private dim(): void {
    for (const editor of vscode.window.visibleTextEditors)
      editor.setDecorations(this.dimmed, this.inactive.get(editor.document.uri.toString()) ?? []);
  }
}
