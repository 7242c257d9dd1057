import * as path from 'node:path';
import * as vscode from 'vscode';

export const LANGUAGES = ['shaderlab', 'hlsl'];

export function isShaderCode(document: vscode.TextDocument): boolean {
  return document.uri.scheme === 'file' && LANGUAGES.includes(document.languageId);
}

export interface Variant {
  /** Empty for the default one. */
  platform: string;
  keywords: string[];
}

/** What the server and the preview both follow. The variant is a passing choice, so it is kept out of settings.json. */
export class Settings implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly listener = vscode.workspace.onDidChangeConfiguration(event => {
    if (event.affectsConfiguration('shadery'))
      this.changes.fire();
  });

  constructor(private readonly memory: vscode.Memento) {}

  get variant(): Variant {
    return this.memory.get<Variant>('variant', {platform: '', keywords: []});
  }

  async setVariant(variant: Variant): Promise<void> {
    await this.memory.update('variant', variant);
    this.changes.fire();
  }

  get program(): string {
    return this.text('path');
  }

  get packages(): string {
    const folder = this.text('packages');
    return folder && path.resolve(vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? '', folder);
  }

  get unityVersion(): string {
    return this.text('unityVersion');
  }

  get previewTimeout(): number {
    return Math.max(1, Number(vscode.workspace.getConfiguration('shadery').get('previewTimeout')) || 20);
  }

  dispose(): void {
    this.listener.dispose();
    this.changes.dispose();
  }

  private text(key: string): string {
    const value = vscode.workspace.getConfiguration('shadery').get(key);
    return typeof value === 'string' ? value : '';
  }
}
