// Which programs the extension runs. None goes through a shell, or starts in a folder of the workspace.
import {execFile} from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import {promisify} from 'node:util';

export interface Search {
  /** The setting `shadery.path`. VS Code withholds an untrusted workspace's own value. */
  configured: string;
  untrustedFolders: string[];
}

/** Its path, or why there is none. */
export type Native = {program: string; problem?: undefined} | {program?: undefined; problem: string};

function realPath(file: string): string | undefined {
  try {
    return fs.realpathSync(file);
  } catch {
    return undefined;
  }
}

function isWithin(file: string, folder: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

function candidates(search: Search): string[] {
  if (search.configured)
    return path.isAbsolute(search.configured) ? [search.configured] : [];
  const untrusted = search.untrustedFolders.flatMap(folder => [folder, realPath(folder) ?? folder]);
  const name = process.platform === 'win32' ? 'shadery.exe' : 'shadery';
  return [...(process.env.PATH ?? '').split(path.delimiter), path.join(os.homedir(), '.local', 'bin')]
    .filter(folder => path.isAbsolute(folder))
    .map(folder => path.join(folder, name))
    .filter(file => {
      const real = realPath(file);
      // The npm package's `shadery` is a script, and cannot draw.
      return real && !real.endsWith('.js') && !untrusted.some(folder => isWithin(file, folder) || isWithin(real, folder));
    });
}

async function canPreview(program: string): Promise<boolean> {
  try {
    const {stdout} = await promisify(execFile)(program, ['--help'], {cwd: __dirname, timeout: 10000, windowsHide: true});
    return /^\s+preview\s/m.test(stdout);
  } catch {
    return false;
  }
}

export async function findNative(search: Search): Promise<Native> {
  const found = candidates(search);
  for (const program of found)
    if (await canPreview(program))
      return {program};
  if (found[0])
    return {problem: `${found[0]} does not run, or is a Shadery too old for the preview.`};
  return {problem: search.configured ? 'The setting shadery.path must be an absolute path.' : 'It was not found on this computer.'};
}
