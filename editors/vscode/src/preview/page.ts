import * as vscode from 'vscode';

/** Holds nothing of the user's: the page's script adds that, as text. */
export function pageOf(webview: vscode.Webview, folder: vscode.Uri): string {
  const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const policy = `default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src ${webview.cspSource}; base-uri 'none'; form-action 'none'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="stylesheet" href="${address('page.css')}">
<title>Preview</title>
</head>
<body>
<section id="missing" hidden>
  <h2>The preview needs the native Shadery</h2>
  <p id="problem"></p>
  <p>Errors, completion and the rest work without it. Drawing needs the native program, which runs on Linux.
    On Windows, open the folder in WSL; on macOS, on a Linux machine with Remote SSH. There, in a checkout of Shadery, run:</p>
  <pre>./dev install ~/.local</pre>
  <p>If you have it elsewhere, name it in the setting <code>shadery.path</code>.</p>
  <p><button id="restart">Look again</button> <button id="settings">Open the setting</button></p>
</section>
<main id="preview" hidden>
  <div id="bar">
    <label>Stage <select id="stage"></select></label>
    <label>Mesh <select id="mesh"></select></label>
    <label>Material <select id="material"></select></label>
  </div>
  <div id="view" tabindex="0" aria-label="The picture. Click a pixel, or use the arrow keys, to see its values.">
    <img id="picture" alt="" draggable="false" hidden>
    <div id="marker" hidden></div>
    <div id="stale" hidden>Last good picture</div>
  </div>
  <div id="below">
    <div id="readout"></div>
    <ul id="pixel-remarks"></ul>
    <ul id="remarks" aria-live="polite"></ul>
    <div id="properties"></div>
  </div>
</main>
<script src="${address('page.js')}"></script>
</body>
</html>`;
}
