// Checks locations against a square, although words overwrite each other.
//
// The last word must be whole. The one before must be whole but for the last one's cells, and so on back to the first.
// Directions are not taken on trust: each that fits is tried. In a key, no letter may be left over at the end.
import { COL_STEP, DIRECTIONS, type Direction, ROW_STEP } from '../../../puzzle/directions.js';
import type { Location } from './read/locations.js';
import { isLetterCell, type Square } from './read/squares.js';

type SquareCells = Pick<Square, 'size' | 'cells'>;

/** A word that can be read whole. */
export interface Sighting {
  readonly word: string;
  readonly direction: Direction;
  readonly cells: readonly number[];
}

export interface Mismatch {
  /** How many words had been replayed. */
  readonly replayed: number;
  /**
   * The word that cannot lie at its printed location. If there is none, the fault is the `strays`: letters that belong
   * to no word.
   */
  readonly location?: Location;
  readonly strays?: readonly number[];
}

/** Undefined if the word would leave the square. */
export function replayPath(
  size: number,
  row: number,
  col: number,
  direction: Direction,
  length: number,
): number[] | undefined {
  const [down, across] = [ROW_STEP[direction], COL_STEP[direction]];
  const ends = [row, col, row + down * (length - 1), col + across * (length - 1)];
  if (ends.some((end) => end < 0 || end >= size)) return undefined;
  return Array.from({ length }, (_, step) => (row + down * step) * size + col + across * step);
}

/** Where each word lies, for the words that are in the square exactly once. */
export function sightingsIn({ size, cells }: SquareCells, words: readonly string[]): Sighting[] {
  return words.flatMap((word) => {
    const found: Sighting[] = [];
    for (let start = cells.indexOf(word[0]); start >= 0; start = cells.indexOf(word[0], start + 1)) {
      for (const direction of DIRECTIONS.keys()) {
        const path = replayPath(size, Math.floor(start / size), start % size, direction, word.length);
        if (path?.every((cell, at) => cells[cell] === word[at])) found.push({ word, direction, cells: path });
      }
    }
    return found.length === 1 ? found : [];
  });
}

/** Undefined if writing the words in this order can give the square. Otherwise the furthest that any try came. */
export function replay(
  { size, cells }: SquareCells,
  locations: readonly Location[],
  isKey: boolean,
): Mismatch | undefined {
  function back(replayed: number, covered: ReadonlySet<number>): Mismatch | undefined {
    const location = locations.at(-1 - replayed);
    if (!location) {
      const strays = isKey ? [...cells.keys()].filter((cell) => isLetterCell(cells[cell]) && !covered.has(cell)) : [];
      return strays.length > 0 ? { replayed, strays } : undefined;
    }
    const { word } = location.mention;
    let furthest: Mismatch = { replayed, location };
    for (const direction of DIRECTIONS.keys()) {
      const path = replayPath(size, location.row, location.col, direction, word.length);
      if (!path?.every((cell, at) => covered.has(cell) || cells[cell] === word[at])) continue;
      const mismatch = back(replayed + 1, new Set([...covered, ...path]));
      if (!mismatch) return undefined;
      if (mismatch.replayed > furthest.replayed) furthest = mismatch;
    }
    return furthest;
  }
  return back(0, new Set());
}
