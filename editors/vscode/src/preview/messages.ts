// What passes between the extension and the preview's page.
import type {Drawn, Place} from './protocol';

/** What the page's controls choose. */
export interface Choices {
  stage: string;
  mesh: string;
  /** A .mat file, or empty for the shader's defaults. */
  material: string;
  time: number;
  values: Record<string, number[]>;
}

export interface Remark {
  severity: string;
  text: string;
  place?: Place;
}

export interface PixelSummary {
  /** From 0 to 1, across and down. */
  at: [number, number];
  text: string;
  swatch?: string;
  remarks: Remark[];
}

export type ToPage =
  | {type: 'missing'; problem: string}
  | {type: 'subject'; choices: Choices}
  | {type: 'materials'; materials: {name: string; file: string}[]}
  | {type: 'busy'; isBusy: boolean}
  | {type: 'drawn'; drawn?: Drawn; isBroken: boolean; remarks: Remark[]}
  | {type: 'pixel'; pixel?: PixelSummary};

export type FromPage =
  | {type: 'ready'}
  | {type: 'size'; size: [number, number]}
  | {type: 'choose'; choices: Choices}
  | {type: 'pick'; at?: [number, number]}
  | {type: 'reveal'; place: Place}
  | {type: 'settings'}
  | {type: 'restart'};
