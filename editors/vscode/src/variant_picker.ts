// The platform and keywords that the code is read and drawn with: in the status bar, and the lists that change them.
import * as vscode from 'vscode';
import type {Server} from './server';
import {isShaderCode, type Settings, type Variant} from './settings';

interface Subject extends vscode.QuickPickItem {
  /** Each with the variant that choosing it gives. */
  options: (vscode.QuickPickItem & {variant: Variant})[];
}

export function showVariant(settings: Settings): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('shadery.variant', vscode.StatusBarAlignment.Right, 100);
  item.name = 'Shadery: platform and keywords';
  item.command = 'shadery.pickVariant';
  const update = () => {
    const {platform, keywords} = settings.variant;
    const shown = keywords.length > 2 ? [`${keywords.length} keywords`] : keywords;
    item.text = `$(symbol-color) ${[platform || 'Default platform', ...shown].join(' · ')}`;
    item.tooltip = ['Choose the platform and keywords', ...keywords].join('\n');
    const document = vscode.window.activeTextEditor?.document;
    if (document && isShaderCode(document))
      item.show();
    else
      item.hide();
  };
  update();
  return vscode.Disposable.from(item, settings.onDidChange(update), vscode.window.onDidChangeActiveTextEditor(update));
}

function keywordSubject(set: string[], variant: Variant): Subject {
  const names = set.filter(name => !/^_*$/.test(name));
  const others = variant.keywords.filter(keyword => !names.includes(keyword));
  return {
    label: names.join('  '),
    description: names.find(name => variant.keywords.includes(name)) ?? 'default',
    options: [
      ...names.map(label => ({label, variant: {...variant, keywords: [...others, label]}})),
      {label: 'Default', variant: {...variant, keywords: others}},
    ],
  };
}

export async function pickVariant(settings: Settings, server: Server): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const choices = document && isShaderCode(document) ? await server.variantChoices(document) : undefined;
  if (!choices)
    return void vscode.window.showInformationMessage('Open a shader to choose its platform and keywords.');
  const variant = settings.variant;
  const subjects: Subject[] = [
    {
      label: 'Platform',
      description: variant.platform || 'default',
      options: ['', ...choices.platforms].map(platform => ({label: platform || 'Default', variant: {...variant, platform}})),
    },
    ...choices.keywordSets.map(set => keywordSubject(set, variant)).filter(subject => subject.label),
    {label: 'Reset all', options: [{label: 'Reset all', variant: {platform: '', keywords: []}}]},
  ];
  const title = choices.context ? `Read in ${choices.context}` : 'Platform and keywords';
  const subject = await vscode.window.showQuickPick(subjects, {title, placeHolder: 'What to change'});
  if (!subject)
    return;
  const option = subject.options.length === 1 ? subject.options[0] : await vscode.window.showQuickPick(subject.options, {title});
  if (option)
    await settings.setVariant(option.variant);
}
