// Short lines on which a solver writes the hidden message, one for each letter, grouped as its words are.
import { type Colour, type Graphic, THINNEST_LINE } from './drawing.js';
import { straightLine } from './paths.js';

/** In multiples of the type size: a letter's share of the row, its line, the gap between words, and a row's height. */
const SIZES = { pitch: 1.55, line: 1.2, gap: 1.1, row: 2 } as const;

export interface Blanks {
  readonly size: number;
  /** For each row, where each of its lines starts. */
  readonly rows: readonly (readonly number[])[];
  readonly height: number;
}

/** `lengths` are those of the words. One that is wider than `width` runs on into the next row. */
export function layOutBlanks(lengths: readonly number[], size: number, width: number): Blanks {
  const pitch = SIZES.pitch * size;
  const rows: number[][] = [];
  let x = Infinity;
  for (const length of lengths) {
    for (let letter = 0; letter < length; letter++) {
      if (x + (letter === 0 ? length : 1) * pitch > width) {
        rows.push([]);
        x = 0;
      }
      rows[rows.length - 1].push(x);
      x += pitch;
    }
    x += SIZES.gap * size;
  }
  return { size, rows, height: rows.length * SIZES.row * size };
}

/** Each row is centred on `middle`. */
export function blanksAt(
  { size, rows }: Blanks,
  middle: number,
  top: number,
  colour: Colour,
  rightToLeft: boolean,
): Graphic[] {
  const line = SIZES.line * size;
  const paths = rows.flatMap((starts, index) => {
    const y = top + (index + 1) * SIZES.row * size - THINNEST_LINE;
    const half = (starts[starts.length - 1] + line) / 2;
    const at = (x: number): [number, number] => [middle + (rightToLeft ? half - x : x - half), y];
    return starts.map((x) => straightLine(at(x), at(x + line)));
  });
  return paths.length > 0 ? [{ kind: 'paths', paths, stroke: { width: THINNEST_LINE, colour } }] : [];
}
