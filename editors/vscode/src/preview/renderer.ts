// Keeps `shadery preview` running, and starts it again when it has ended.
import {type ChildProcessWithoutNullStreams, spawn} from 'node:child_process';
import * as path from 'node:path';
import {createInterface} from 'node:readline';
import type {Answer, Request} from './protocol';

function ended(message: string): Answer {
  return {status: 'ended', diagnostics: [{file: '', line: 0, severity: 'error', message, help: ''}]};
}

/** The program names files from its working folder. */
function parseAnswer(line: string): Answer {
  return JSON.parse(line, (key, value: unknown) =>
    key === 'file' && typeof value === 'string' && value ? path.resolve(__dirname, value) : value) as Answer;
}

export class Renderer {
  private child: ChildProcessWithoutNullStreams | undefined;
  private command = '';
  private settle: ((answer: Answer) => void) | undefined;

  /** One at a time. Other `words` than the last start the program anew. */
  ask(program: string, words: string[], request: Request): Promise<Answer> {
    const command = JSON.stringify([program, words]);
    if (command !== this.command)
      this.stop();
    this.command = command;
    const child = this.child ??= this.start(program, words);
    return new Promise(resolve => {
      this.settle = resolve;
      // Half a surrogate pair is no JSON to a strict reader.
      const wellFormed = (_: string, value: unknown) => typeof value === 'string' ? value.toWellFormed() : value;
      child.stdin.write(JSON.stringify(request, wellFormed) + '\n');
    });
  }

  stop(): void {
    this.finish(ended('the preview was stopped'));
  }

  private finish(answer: Answer): void {
    if (answer.status === 'ended') {
      this.child?.kill('SIGKILL');
      this.child = undefined;
    }
    this.settle?.(answer);
    this.settle = undefined;
  }

  private start(program: string, words: string[]): ChildProcessWithoutNullStreams {
    const child = spawn(program, ['preview', ...words], {cwd: __dirname, windowsHide: true});
    const finish = (answer: Answer) => child === this.child && this.finish(answer);
    let errors = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => errors = (errors + text).slice(-2000));
    child.on('error', error => finish(ended(error.message)));
    child.on('close', (status, signal) => finish(ended(errors.trim() || `the renderer ended with ${signal ?? status}`)));
    // A closed pipe is reported by 'close'.
    child.stdin.on('error', () => undefined);
    createInterface({input: child.stdout}).on('line', line => {
      try {
        // A graphics driver may print lines of its own.
        if (line.startsWith('{'))
          finish(parseAnswer(line));
      } catch {
        finish(ended('the renderer gave an answer that cannot be read'));
      }
    });
    return child;
  }
}
