// Shows a pixel's values at the ends of the lines that made them.
import * as vscode from 'vscode';
import {type LineValues, nanText, valuesByLine} from './line_values';
import type {FirstNan, Pixel, Place} from './protocol';

function isAt(editor: vscode.TextEditor, place: Place): boolean {
  return editor.document.uri.toString() === vscode.Uri.file(place.file).toString();
}

/** In the editor that has the file, or else beside the preview, which keeps the focus. */
export async function reveal(place: Place): Promise<void> {
  const editors = vscode.window.visibleTextEditors;
  const viewColumn = (editors.find(editor => isAt(editor, place)) ?? editors[0])?.viewColumn ?? vscode.ViewColumn.One;
  const editor = await vscode.window.showTextDocument(vscode.Uri.file(place.file), {viewColumn, preserveFocus: true});
  const line = Math.max(place.line - 1, 0);
  editor.revealRange(new vscode.Range(line, 0, line, 0), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

export class InlineValues implements vscode.Disposable {
  private lines: LineValues[] = [];
  private nan: FirstNan | undefined;
  private readonly valueStyle = vscode.window.createTextEditorDecorationType({});
  private readonly nanStyle = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: 'rgba(255, 60, 60, 0.16)',
    overviewRulerColor: new vscode.ThemeColor('editorError.foreground'),
    overviewRulerLane: vscode.OverviewRulerLane.Full,
  });
  private readonly listener = vscode.window.onDidChangeVisibleTextEditors(() => this.decorate());

  show(pixel: Pixel | undefined): void {
    this.lines = valuesByLine(pixel?.values ?? []);
    const nan = this.nan = pixel?.first_nan ?? undefined;
    if (nan) {
      const [own] = this.lines.filter(({file, line}) => file === nan.file && line === nan.line);
      this.lines = this.lines.filter(each => each !== own);
      this.lines.push({file: nan.file, line: nan.line, text: nanText(nan), detail: own?.detail ?? nanText(nan), hasNan: true});
    }
    this.decorate();
  }

  /** The first NaN; without one, the end of the trace, unless some of it is in sight. */
  async revealValues(): Promise<void> {
    const isInSight = (place: Place) => vscode.window.visibleTextEditors.some(editor => isAt(editor, place) &&
      editor.visibleRanges.some(range => range.start.line < place.line && place.line <= range.end.line));
    const place = this.nan ?? (this.lines.some(isInSight) ? undefined : this.lines.at(-1));
    if (place)
      await reveal(place);
  }

  dispose(): void {
    vscode.Disposable.from(this.valueStyle, this.nanStyle, this.listener).dispose();
  }

  private decorate(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const isHere = (place: Place) => isAt(editor, place) && place.line >= 1 && place.line <= editor.document.lineCount;
      const endOf = (place: Place) => {
        const {end} = editor.document.lineAt(place.line - 1).range;
        return new vscode.Range(end, end);
      };
      editor.setDecorations(this.nanStyle, this.nan && isHere(this.nan) ? [endOf(this.nan)] : []);
      editor.setDecorations(this.valueStyle, this.lines.filter(isHere).map(line => ({
        range: endOf(line),
        hoverMessage: new vscode.MarkdownString().appendCodeblock(line.detail, 'hlsl'),
        renderOptions: {
          ...line.swatch && {
            before: {contentText: ' ', backgroundColor: line.swatch, width: '0.9em', height: '0.9em', margin: '0 0 -0.1em 2ch', border: '1px solid #888'},
          },
          after: {
            contentText: line.text.replaceAll(' ', '\u00a0'),
            color: new vscode.ThemeColor(line.hasNan ? 'editorError.foreground' : 'editorWarning.foreground'),
            fontStyle: 'italic',
            margin: `0 0 0 ${line.swatch ? 1 : 2}ch`,
          },
        },
      })));
    }
  }
}
