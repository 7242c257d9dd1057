// The panel beside the code. It holds what is asked for, and asks the renderer until the answer is to the latest.
import * as path from 'node:path';
import * as vscode from 'vscode';
import type {Native} from '../programs';
import {isShaderCode, type Settings} from '../settings';
import {InlineValues, reveal} from './inline_values';
import {materialsUsing} from './materials';
import type {Choices, FromPage, ToPage} from './messages';
import {pageOf} from './page';
import type {Answer, Request} from './protocol';
import {remarksOn, summaryOf} from './remarks';
import {Renderer} from './renderer';

/** In milliseconds: so long after a keystroke no other is expected. */
const TYPING_PAUSE = 150;
const DRAWN_FROM = '**/*.{shader,hlsl,cginc,mat,asset,meta,yaml,png,jpg,jpeg,tga,psd,tif,tiff,exr,hdr}';

export class Preview {
  private readonly panel: vscode.WebviewPanel;
  private readonly renderer = new Renderer();
  private readonly values = new InlineValues();
  private shader = '';
  private readonly choicesByShader = new Map<string, Choices>();
  private size: [number, number] | undefined;
  private picked: [number, number] | undefined;
  private revealsValues = false;
  private isOutdated = false;
  private isDrawing = false;
  private isClosed = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(extension: vscode.Uri, private readonly settings: Settings, private native: Native, onClose: () => void) {
    const folder = vscode.Uri.joinPath(extension, 'dist');
    this.panel = vscode.window.createWebviewPanel('shadery.preview', 'Preview',
      {viewColumn: vscode.ViewColumn.Beside, preserveFocus: true},
      {enableScripts: true, enableForms: false, retainContextWhenHidden: true, localResourceRoots: [folder]});
    const watcher = vscode.workspace.createFileSystemWatcher(DRAWN_FROM);
    const soon = () => this.refresh(TYPING_PAUSE);
    const owned = vscode.Disposable.from(
      this.values, watcher, watcher.onDidChange(soon), watcher.onDidCreate(soon), watcher.onDidDelete(soon),
      settings.onDidChange(soon),
      this.panel.onDidChangeViewState(soon),
      this.panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message)),
      vscode.workspace.onDidChangeTextDocument(({document}) => isShaderCode(document) && soon()),
      vscode.workspace.onDidCloseTextDocument(document => isShaderCode(document) && soon()),
      vscode.window.onDidChangeActiveTextEditor(editor => {
        if (editor && isShaderCode(editor.document) && editor.document.languageId === 'shaderlab')
          this.setShader(editor.document.uri.fsPath);
      }));
    this.panel.onDidDispose(() => {
      this.isClosed = true;
      clearTimeout(this.timer);
      this.renderer.stop();
      owned.dispose();
      onClose();
    });
    this.panel.webview.html = pageOf(this.panel.webview, folder);
  }

  open(shader: vscode.Uri): void {
    this.setShader(shader.fsPath);
    if (!this.panel.visible)
      this.panel.reveal(undefined, true);
  }

  close(): void {
    this.panel.dispose();
  }

  setNative(native: Native): void {
    this.native = native;
    this.abandon();
    this.introduce();
  }

  clearPixel(): void {
    this.picked = undefined;
    this.values.show(undefined);
    this.send({type: 'pixel'});
  }

  private get choices(): Choices {
    return this.choicesByShader.get(this.shader) ?? {stage: '', mesh: '', material: '', time: 0, values: {}};
  }

  private send(message: ToPage): void {
    if (!this.isClosed)
      void this.panel.webview.postMessage(message);
  }

  private setShader(shader: string): void {
    if (shader === this.shader)
      return;
    this.shader = shader;
    this.panel.title = `Preview ${path.basename(shader)}`;
    this.abandon();
    this.introduce();
  }

  private abandon(): void {
    this.isOutdated = true;
    this.renderer.stop();
  }

  private introduce(): void {
    this.clearPixel();
    if (this.native.program === undefined)
      return this.send({type: 'missing', problem: this.native.problem});
    const shader = this.shader;
    this.send({type: 'subject', choices: this.choices});
    void materialsUsing(shader).then(materials => shader === this.shader && this.send({type: 'materials', materials}));
    this.refresh();
  }

  private receive(message: FromPage): void {
    switch (message.type) {
    case 'ready':
      return this.introduce();
    case 'size':
      this.size = message.size;
      return this.refresh(TYPING_PAUSE);
    case 'choose':
      this.choicesByShader.set(this.shader, message.choices);
      return this.refresh();
    case 'pick':
      if (!message.at)
        return this.clearPixel();
      this.picked = message.at;
      this.revealsValues = true;
      return this.refresh();
    case 'reveal':
      return void reveal(message.place);
    case 'settings':
      return void vscode.commands.executeCommand('workbench.action.openSettings', 'shadery.path');
    case 'restart':
      return void vscode.commands.executeCommand('shadery.restart');
    }
  }

  private refresh(delay = 0): void {
    this.isOutdated = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      void this.catchUp();
    }, delay);
  }

  private async catchUp(): Promise<void> {
    if (this.isDrawing)
      return;
    this.isDrawing = true;
    this.send({type: 'busy', isBusy: true});
    try {
      while (this.isOutdated && !this.timer && !this.isClosed && this.panel.visible && this.size && this.native.program) {
        this.isOutdated = false;
        await this.draw(this.native.program, this.size);
      }
    } finally {
      this.isDrawing = false;
      this.send({type: 'busy', isBusy: false});
    }
  }

  /** The picture first, since a trace takes longer, and is of no use if more changes have come. */
  private async draw(program: string, size: [number, number]): Promise<void> {
    const {shader} = this, words = this.words(), request = this.request(size);
    const answer = await this.renderer.ask(program, words, request);
    if (shader !== this.shader || (answer.status === 'ended' && this.isOutdated))
      return;
    this.showPicture(answer);
    const at = this.picked;
    if (!at || answer.status !== 'ok' || this.isOutdated)
      return;
    const along = (share: number, side: number) => Math.max(0, Math.min(Math.floor(share * side), side - 1));
    const traced = await this.renderer.ask(program, words, {...request, pixel: [along(at[0], size[0]), along(at[1], size[1])]});
    if (this.isOutdated || this.isClosed || at !== this.picked)
      return;
    this.values.show(traced.pixel);
    this.send({type: 'pixel', pixel: traced.pixel ? summaryOf(traced.pixel, at) : {at, text: 'No values', remarks: remarksOn(traced)}});
    if (this.revealsValues)
      void this.values.revealValues();
    this.revealsValues = false;
  }

  private showPicture(answer: Answer): void {
    const isBroken = answer.status !== 'ok';
    this.send({type: 'drawn', drawn: answer.picture === undefined ? undefined : answer, isBroken, remarks: remarksOn(answer)});
    if (!isBroken || !this.picked || this.isClosed)
      return;
    this.values.show(undefined);
    this.send({type: 'pixel', pixel: {at: this.picked, text: 'The values return once the shader draws', remarks: []}});
  }

  private words(): string[] {
    const {variant, packages, unityVersion, previewTimeout} = this.settings;
    const options = {platform: variant.platform, packages, 'unity-version': unityVersion, timeout: previewTimeout};
    return [this.shader, ...Object.entries(options).filter(([, value]) => value).map(([name, value]) => `--${name}=${value}`)];
  }

  private request(size: [number, number]): Request {
    const {material, stage, mesh, time, values} = this.choices;
    const unsaved = vscode.workspace.textDocuments.filter(document => document.isDirty && isShaderCode(document));
    const texts = Object.fromEntries(unsaved.map(document => [document.uri.fsPath, document.getText()]));
    return {input: material || this.shader, stage, mesh, time, values, size, texts, keywords: this.settings.variant.keywords};
  }
}
