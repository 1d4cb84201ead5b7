import { drawGrid } from '../../../formats/write/drawing.js';
import { COL_STEP, ROW_STEP } from '../../../puzzle/directions.js';
import type { Grid } from '../../../puzzle/grid.js';
import { cellsOf, directionOf, type Place } from '../../../puzzle/place.js';

/** A grid up to this many cells a side is drawn whole. */
const WHOLE = 20;
/** A word that goes round and round would mark every cell, and show nothing. */
const MARKED_LETTERS = 12;

/** The rows or columns to show, in order, with a gap as undefined. */
function shownLines(side: number, used: readonly number[], step: number): (number | undefined)[] {
  const margin = step === 0 ? 2 : 1;
  const isShown = (line: number): boolean => side <= WHOLE || used.some((near) => Math.abs(near - line) <= margin);
  return Array.from({ length: side }, (_, line) => line)
    .filter((line) => isShown(line) || line === 0 || isShown(line - 1))
    .map((line) => (isShown(line) ? line : undefined));
}

/** Only the rows and columns around a word's first cells. */
function excerpt(grid: Grid, place: Place, head: readonly number[], first: number): string[] {
  const rowsUsed = head.map((cell) => Math.floor(cell / grid.cols));
  const colsUsed = head.map((cell) => cell % grid.cols);
  const rows = shownLines(grid.rows, rowsUsed, ROW_STEP[directionOf(place)]);
  const cols = shownLines(grid.cols, colsUsed, COL_STEP[directionOf(place)]);
  const letter = (row: number, col: number): string => {
    const cell = row * grid.cols + col;
    const text = grid.alphabet.letter(grid.cells[cell]);
    return head.includes(cell) ? `[${text}]` : `${text} `;
  };
  const line = (label: string, texts: readonly string[]): string =>
    (label.padStart(3) + texts.map((text) => text.padStart(4)).join('')).trimEnd();
  const body = rows.map((row) =>
    row === undefined
      ? '  …'
      : line(
          `${row + first}`,
          cols.map((col) => (col === undefined ? '… ' : letter(row, col))),
        ),
  );
  return [
    line(
      '',
      cols.map((col) => (col === undefined ? '… ' : `${col + first} `)),
    ),
    ...body,
  ];
}

function whole(grid: Grid, cells: readonly number[], first: number): string[] {
  const marked = new Uint8Array(grid.cells.length);
  for (const cell of cells) marked[cell] = 1;
  return Array.from(drawGrid(grid, marked, false, first), (line) => line.trimEnd());
}

/** The grid, numbered from `first`, with a word's cells in brackets. A large one is cut down to where they lie. */
export function picture(grid: Grid, place: Place, length: number, first: number): string[] {
  const cells = cellsOf(grid, place, Math.min(length, MARKED_LETTERS));
  const lines =
    grid.rows <= WHOLE && grid.cols <= WHOLE ? whole(grid, cells, first) : excerpt(grid, place, cells, first);
  return length > cells.length ? [...lines, `(the first ${cells.length} of its ${length} letters are marked)`] : lines;
}
