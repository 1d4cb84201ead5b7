import { COL_STEP, DIRECTIONS, ROW_STEP } from '../puzzle/directions.js';
import type { Grid } from '../puzzle/grid.js';
import { directionOf, fits, makePlace, NOT_FOUND, type Place, startCell, wrapped } from '../puzzle/place.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { wordAt } from '../puzzle/words.js';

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

/** Does the puzzle's word start at this cell? Gives its place in the first direction that it reads, or `NOT_FOUND`. */
export function placeStartingAt({ grid, words, wrap }: Puzzle, index: number, row: number, col: number): Place {
  const inside = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit;
  if (!inside(row, grid.rows) || !inside(col, grid.cols)) return NOT_FOUND;
  const word = wordAt(words, index);
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const place = makePlace(row * grid.cols + col, direction);
    if (readsAt(grid, word, place, wrap)) return place;
  }
  return NOT_FOUND;
}
