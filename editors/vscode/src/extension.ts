import * as vscode from 'vscode';
import {Preview} from './preview/preview';
import {findNative, type Native} from './programs';
import {Server} from './server';
import {isShaderCode, Settings} from './settings';
import {pickVariant, showVariant} from './variant_picker';

let server: Server | undefined;

/** The file itself, or for an include a shader that uses it. */
async function shaderFor(document: vscode.TextDocument | undefined): Promise<vscode.Uri | undefined> {
  if (!document || !isShaderCode(document))
    return undefined;
  if (document.languageId === 'shaderlab')
    return document.uri;
  const uri = (await server?.variantChoices(document))?.root;
  return uri?.endsWith('.shader') ? vscode.Uri.parse(uri) : undefined;
}

export function activate(context: vscode.ExtensionContext): void {
  const settings = new Settings(context.workspaceState);
  const languageServer = server = new Server(settings, context.subscriptions);
  let preview: Preview | undefined;

  const start = async (): Promise<Native> => {
    const folders = vscode.workspace.isTrusted ? [] : vscode.workspace.workspaceFolders ?? [];
    const native = await findNative({configured: settings.program, untrustedFolders: folders.map(folder => folder.uri.fsPath)});
    preview?.setNative(native);
    await languageServer.start(native.program);
    return native;
  };
  let started = start();
  const restart = () => started = started.then(start);

  const openPreview = async (uri: unknown) => {
    const document = uri instanceof vscode.Uri ? await vscode.workspace.openTextDocument(uri) : vscode.window.activeTextEditor?.document;
    const native = await started;
    const shader = await shaderFor(document);
    if (!shader)
      return void vscode.window.showInformationMessage('Open a .shader file, or an include that one uses, to preview it.');
    preview ??= new Preview(context.extensionUri, settings, native, () => preview = undefined);
    preview.open(shader);
  };

  context.subscriptions.push(
    settings, showVariant(settings), {dispose: () => preview?.close()},
    vscode.commands.registerCommand('shadery.preview', openPreview),
    vscode.commands.registerCommand('shadery.clearPixel', () => preview?.clearPixel()),
    vscode.commands.registerCommand('shadery.pickVariant', () => pickVariant(settings, languageServer)),
    vscode.commands.registerCommand('shadery.restart', restart),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration(event => event.affectsConfiguration('shadery.path') && restart()));
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
