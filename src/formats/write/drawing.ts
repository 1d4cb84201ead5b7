// The `text` format, for people: the grid with its words picked out, and where each one lies.

import { stringWidth } from '../../packages.js';
import { BLANK } from '../../puzzle/alphabet.js';
import type { Grid } from '../../puzzle/grid.js';
import { plural, printable } from '../../puzzle/phrasing.js';
import { cellAfter, crossesEdge, occurrenceAt } from '../../puzzle/place.js';
import { labelOf, type Puzzle } from '../../puzzle/puzzle.js';
import { wordLength } from '../../puzzle/words.js';
import type { Answers } from './pieces.js';

const HIGHLIGHT = '\x1b[1;30;43m';
const RESET = '\x1b[0m';
const WIDEST_LABEL = 30;

/** How many columns of a terminal the text takes. The package is slow to load, so ASCII is measured without it. */
export function terminalWidth(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth().default(text);
}

/** The grid's lines, with rows and columns numbered from `first`. Marked cells are coloured, or else in brackets. */
export function* drawGrid(
  { rows, cols, cells, alphabet }: Grid,
  marked: ArrayLike<number>,
  colour: boolean,
  first: number = 0,
): Iterable<string> {
  const widths = new Map([...new Set(cells)].map((code) => [code, terminalWidth(alphabet.letter(code))]));
  const cellWidth = Math.max(
    String(cols - 1 + first).length - 1,
    [...widths.values()].reduce((a, b) => Math.max(a, b)),
  );
  const margin = String(rows - 1 + first).length;
  const numbers = Array.from({ length: cols }, (_, col) => `${String(col + first).padStart(cellWidth + 1)} `);
  yield `${' '.repeat(margin)} ${numbers.join('').trimEnd()}\n`;
  for (let row = 0; row < rows; row++) {
    let line = `${String(row + first).padStart(margin)} `;
    for (let cell = row * cols; cell < (row + 1) * cols; cell++) {
      const letter = ' '.repeat(cellWidth - (widths.get(cells[cell]) ?? 1)) + alphabet.letter(cells[cell]);
      if (!marked[cell] || cells[cell] === BLANK) line += ` ${letter} `;
      else line += colour ? `${HIGHLIGHT} ${letter} ${RESET}` : `[${letter}]`;
    }
    yield `${line.trimEnd()}\n`;
  }
}

/** `answers` is called twice, to mark the grid and to list the words, so that neither is held in memory. */
export function* textParts(puzzle: Puzzle, answers: () => Answers, colour: boolean): Iterable<string> {
  const { grid, words } = puzzle;
  const marked = new Uint8Array(grid.cells.length);
  let unmarked = marked.length;
  let index = 0;
  let found = 0;
  let labelWidth = 0;
  for (const places of answers()) {
    for (const place of places) {
      for (let step = 0; step < wordLength(words, index) && unmarked > 0; step++) {
        const cell = cellAfter(grid, place, step);
        unmarked -= 1 - marked[cell];
        marked[cell] = 1;
      }
    }
    if (places.length > 0) found++;
    labelWidth = Math.min(WIDEST_LABEL, Math.max(labelWidth, terminalWidth(printable(labelOf(puzzle, index++)))));
  }
  if (puzzle.title) yield `${printable(puzzle.title)}\n\n`;
  yield* drawGrid(grid, marked, colour);
  yield '\n';
  index = 0;
  for (const places of answers()) {
    const label = printable(labelOf(puzzle, index));
    const head = label + ' '.repeat(Math.max(0, labelWidth - terminalWidth(label)));
    const length = wordLength(words, index++);
    if (places.length === 0) yield `${head}  not found\n`;
    for (const place of places) {
      const { row, col, endRow, endCol, direction } = occurrenceAt(grid, place, length);
      yield `${head}  ${row},${col} to ${endRow},${endCol}  ${direction}${crossesEdge(grid, place, length) ? ', wraps' : ''}\n`;
    }
  }
  yield `\nFound ${found} of ${plural(words.count, 'word')}. Places are row,column, counted from 0.\n`;
}
