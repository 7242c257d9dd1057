// An answer's words for the page.
import type {PixelSummary, Remark} from './messages';
import {nanText, numbersText, swatchOf} from './line_values';
import type {Answer, Pixel} from './protocol';

const MOST_REMARKS = 20;

export function remarksOn(answer: Answer): Remark[] {
  const remarks: Remark[] = answer.diagnostics.map(({severity, message, help, file, line}) =>
    ({severity, text: help && severity === 'error' ? `${message}; ${help}` : message, place: file ? {file, line} : undefined}));
  if (answer.picture !== undefined)
    for (const {kind, count, names} of answer.not_drawn)
      remarks.push({severity: 'note', text: `Not drawn: ${count} ${kind}${names.length > 0 ? ` (${names.join(', ')})` : ''}`});
  return remarks.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')).slice(0, MOST_REMARKS);
}

export function summaryOf(pixel: Pixel, at: [number, number]): PixelSummary {
  const remarks: Remark[] = [];
  const traced = pixel.draws.find(draw => draw.traced);
  if (pixel.first_nan)
    remarks.push({severity: 'error', text: nanText(pixel.first_nan), place: pixel.first_nan});
  if (pixel.values.every(value => value.kind === 'output'))
    remarks.push({severity: 'note', text: 'None of your code runs at this pixel.'});
  if (traced?.outcome === 'discard')
    remarks.push({severity: 'note', text: 'The shader discards this pixel.', place: pixel.values.at(-1)});
  if (pixel.cut)
    remarks.push({severity: 'note', text: 'The values stop at the limit of a trace.'});
  const pass = traced?.pass ? ` · pass ${traced.pass}` : '';
  return {at, text: `${pixel.x}, ${pixel.y} is ${numbersText(pixel.color)}${pass}`, swatch: swatchOf(pixel.color), remarks};
}
