// Short lines on which a solver writes the hidden message, one for each letter, grouped as its words are.

import type { Block } from './blocks.js';
import { GREYS, type Path, type Point, THINNEST_LINE } from './drawing.js';
import { straightLine } from './paths.js';

/** In multiples of the type size: a letter's share of the row, its line, the gap between words, and a row's height. */
const SIZES = { pitch: 1.55, line: 1.2, gap: 1.1, row: 2 } as const;

/** For each row, where each of its lines starts. A word that is wider than `width` runs on into the next row. */
function rowsOf(lengths: readonly number[], size: number, width: number): number[][] {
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
  return rows;
}

/** `lengths` are those of the message's words. Each row is centred. */
export function blanksBlock(lengths: readonly number[], size: number, width: number, rightToLeft: boolean): Block {
  const rows = rowsOf(lengths, size, width);
  const line = SIZES.line * size;
  const pathsAt = (top: number): Path[] =>
    rows.flatMap((starts, index) => {
      const y = top + (index + 1) * SIZES.row * size - THINNEST_LINE;
      const half = (starts[starts.length - 1] + line) / 2;
      const at = (x: number): Point => [width / 2 + (rightToLeft ? half - x : x - half), y];
      return starts.map((x) => straightLine(at(x), at(x + line)));
    });
  return {
    height: rows.length * SIZES.row * size,
    draw: (top) => [{ kind: 'paths', paths: pathsAt(top), stroke: { width: THINNEST_LINE, colour: GREYS.ink } }],
  };
}
