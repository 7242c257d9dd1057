// A pixel's trace, as a few words for each line of code.
import type {FirstNan, Numbers, Place, Value} from './protocol';

export interface LineValues extends Place {
  text: string;
  /** With every digit, and the turns of a loop. */
  detail: string;
  /** A CSS colour. */
  swatch?: string;
  hasNan: boolean;
}

const MOST_CHARACTERS = 90;
const TURNS_LISTED = 16;

export function numbersText(numbers: Numbers, digits = 3): string {
  const words = numbers.map(number =>
    typeof number === 'string' || Math.abs(number) >= 10 ** digits && Math.abs(number) < 2 ** 32
      ? String(typeof number === 'string' ? number : Math.round(number))
      : String(Number(number.toPrecision(digits))));
  return words.length === 1 ? words.join() : `(${words.join(', ')})`;
}

/** For linear RGB or RGBA. */
export function swatchOf(numbers: Numbers): string | undefined {
  const channels = numbers.slice(0, 3).map(Number);
  if (numbers.length < 3 || !channels.every(channel => channel >= 0 && Number.isFinite(channel)))
    return undefined;
  const encoded = (linear: number) => linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
  return `rgb(${channels.map(channel => Math.round(255 * encoded(Math.min(channel, 1)))).join(', ')})`;
}

/** HLSL has no type for colours, so this goes by what geometry is usually called. */
function mayBeColour({name, type}: Value): boolean {
  const last = name.replace(/^.*\.(?![xyzwrgba]+$)/, '');
  return /^(float|half|fixed|real|min16float)[34]$/.test(type) &&
    !/pos|normal|tangent|dir|uv|coord|view|offset|scale|size|^.$/i.test(last) && !/[WOCTV]S$/.test(last);
}

function nameOf(value: Value): string {
  return value.kind === 'return' ? 'return' : value.name;
}

/** A line that ran several times shows its first and last value. */
function shortText(runs: Value[]): string {
  const [first] = runs as [Value];
  if (first.kind === 'discard')
    return 'discarded';
  const texts = runs.map(run => numbersText(run.value));
  const change = texts.every(text => text === texts[0]) ? texts[0] : `${texts[0]} … ${texts.at(-1)}`;
  return `${nameOf(first)}${first.kind === 'return' ? '' : ' ='} ${change}${runs.length > 1 ? ` ×${runs.length}` : ''}`;
}

function longText(runs: Value[]): string {
  const rows = runs.map((run, index) =>
    `${run.type} ${nameOf(run)} = ${numbersText(run.value, 7)}${runs.length > 1 ? `  // ${index + 1} of ${runs.length}` : ''}`);
  if (rows.length > TURNS_LISTED)
    rows.splice(TURNS_LISTED - 4, rows.length - TURNS_LISTED, '…');
  return rows.join('\n');
}

function lineOf(values: Value[]): LineValues {
  const [{file, line}] = values as [Value];
  const names = [...Map.groupBy(values, nameOf).values()];
  const texts = names.map(shortText);
  let shown = 1;
  while (shown < texts.length && texts.slice(0, shown + 1).join('  ').length <= MOST_CHARACTERS)
    ++shown;
  const colour = names[0]?.at(-1);
  return {
    file, line,
    text: texts.slice(0, shown).join('  ') + (shown < texts.length ? `  +${texts.length - shown} more` : ''),
    detail: names.map(longText).join('\n'),
    swatch: colour && mayBeColour(colour) ? swatchOf(colour.value) : undefined,
    hasNan: values.some(value => value.value.includes('NaN')),
  };
}

/** In the order in which the lines first ran. The outputs only repeat what was returned or assigned. */
export function valuesByLine(values: Value[]): LineValues[] {
  const lines = Map.groupBy(values.filter(value => value.kind !== 'output'), value => `${value.line}:${value.file}`);
  return [...lines.values()].map(lineOf);
}

export function nanText(nan: FirstNan): string {
  if (nan.kind === 'input')
    return `First NaN: ${nan.name} is one already`;
  const operands = nan.operands.map(({name, value}) => `${name ? `${name} = ` : ''}${numbersText(value)}`);
  return `First NaN: ${nan.name}${operands.length > 0 ? ` of ${operands.join(', ')}` : ''}`;
}
