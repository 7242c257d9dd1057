import * as fs from 'node:fs/promises';
import * as vscode from 'vscode';

const MOST_MATERIALS = 20000;

function textOf(file: string): Promise<string> {
  return fs.readFile(file, 'utf8').catch(() => '');
}

/** The workspace's materials that name the shader by the GUID in its `.meta`. */
export async function materialsUsing(shader: string): Promise<{name: string; file: string}[]> {
  const guid = /^guid: ([0-9a-f]{32})/m.exec(await textOf(`${shader}.meta`))?.[1];
  if (!guid)
    return [];
  const link = new RegExp(`m_Shader: \\{[^}]*guid: ${guid}`);
  const materials = [];
  for (const uri of await vscode.workspace.findFiles('**/*.mat', '**/Library/**', MOST_MATERIALS))
    if (link.test(await textOf(uri.fsPath)))
      materials.push({name: uri.path.replace(/^.*\/|\.mat$/g, ''), file: uri.fsPath});
  return materials.sort((a, b) => a.name.localeCompare(b.name));
}
