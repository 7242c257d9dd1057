// The lines that `shadery preview` reads and writes.

export interface Request {
  input: string;
  stage: string;
  mesh: string;
  texts: Record<string, string>;
  values: Record<string, number[]>;
  keywords: string[];
  size: [number, number];
  time: number;
  pixel?: [number, number];
}

export interface Property {
  name: string;
  label: string;
  control: 'number' | 'slider' | 'toggle' | 'choice' | 'color' | 'vector' | 'texture';
  value: number[];
  min: number;
  max: number;
  whole: boolean;
  header: string;
  tooltip: string;
  choices: {name: string; value: number}[];
}

export interface Place {
  file: string;
  /** From 1. */
  line: number;
}

export interface Diagnostic extends Place {
  severity: string;
  message: string;
  help: string;
}

/** JSON has no NaN or infinity. */
export type Numbers = (number | 'NaN' | 'Infinity' | '-Infinity')[];

export interface Value extends Place {
  name: string;
  type: string;
  kind: 'input' | 'assignment' | 'return' | 'output' | 'discard' | 'operation';
  value: Numbers;
}

export interface FirstNan extends Value {
  operands: {name: string; value: Numbers}[];
}

export interface Pixel {
  x: number;
  y: number;
  color: Numbers;
  draws: {object: string; shader: string; pass: string; outcome: string; traced: boolean}[];
  values: Value[];
  first_nan: FirstNan | null;
  cut: boolean;
}

export interface Drawn {
  picture: string;
  width: number;
  height: number;
  properties: Property[];
  stages: string[];
  meshes: string[];
  not_drawn: {kind: string; count: number; names: string[]}[];
}

export type Answer = {
  /** After `ended` the program is gone. */
  status: 'ok' | 'error' | 'ended';
  diagnostics: Diagnostic[];
  pixel?: Pixel;
} & (Drawn | {picture?: undefined});
