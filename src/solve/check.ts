import { COL_STEP, ROW_STEP } from '../puzzle/directions.js';
import type { Grid } from '../puzzle/grid.js';
import { directionOf, fits, type Place, startCell, wrapped } from '../puzzle/place.js';

/** How many of the word's letters the grid spells from this place on, going round as often as it takes. */
export function matchLength({ rows, cols, cells }: Grid, word: Uint16Array, place: Place): number {
  const rowStep = ROW_STEP[directionOf(place)];
  const colStep = COL_STEP[directionOf(place)];
  let row = (startCell(place) / cols) | 0;
  let col = startCell(place) - row * cols;
  for (let matched = 0; matched < word.length; matched++) {
    if (cells[row * cols + col] !== word[matched]) return matched;
    row = wrapped(row + rowStep, rows);
    col = wrapped(col + colStep, cols);
  }
  return word.length;
}

/** Whether the word lies at this place, under the rules. */
export function readsAt(grid: Grid, word: Uint16Array, place: Place, wrap: boolean): boolean {
  return matchLength(grid, word, place) === word.length && fits(grid, place, word.length, wrap);
}
