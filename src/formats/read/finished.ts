// Tells a file of finished puzzles from a word list, where either may be given.
import { InputError } from '../../puzzle/errors.js';
import { NOT_FOUND } from '../../puzzle/place.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { indexed } from '../../solve/indexed.js';
import { decode } from '../../text/decode.js';
import { isWorkbook, type Source } from '../../text/source.js';
import { looksLikeJson } from './json.js';
import type { ReadOptions } from './options.js';
import { readPuzzles } from './puzzles.js';
import { looksLikeSheet } from './sheet.js';

const GRID_FIELD = /"grid"\s*:\s*\[/;
/** The rows and the columns, and then the first row. */
const CLASSIC_START = /^\s*\d+\s+(\d+)\s+(\p{L}+)\s/u;
/** In a smaller grid, a list's first lines may spell its later ones by chance. */
const SMALLEST_SIDE = 3;

/** Then a fault in it is a puzzle's fault, and it must not be read as a list. */
function claimsToBePuzzles(text: string): boolean {
  if (looksLikeJson(text)) return GRID_FIELD.test(text);
  const [, cols, row] = CLASSIC_START.exec(text) ?? [];
  return row?.length === Number(cols) || looksLikeSheet([text]);
}

function holdsItsWords(puzzle: Puzzle): boolean {
  const { grid, words } = puzzle;
  const found = indexed.first(puzzle).filter((place) => place !== NOT_FOUND).length;
  return Math.min(grid.rows, grid.cols) >= SMALLEST_SIDE && words.count > 1 && 2 * found > words.count;
}

/** The file's puzzles, if it says that it has some, or if it reads as grids that hold most of their words. */
export function finishedPuzzles(source: Source, options: ReadOptions): Puzzle[] | undefined {
  const silent = { ...options, warn: () => {} };
  if (isWorkbook(source) || !claimsToBePuzzles(decode(source, silent))) {
    try {
      if (!readPuzzles(source, silent).every(holdsItsWords)) return undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
  return readPuzzles(source, options);
}
