// The key of a puzzle that came without one.
import { InputError } from '../puzzle/errors.js';
import { firstFew, quoted } from '../puzzle/phrasing.js';
import { cellsOf, crossesEdge, directionOf, NOT_FOUND, type Place } from '../puzzle/place.js';
import { labelOf, type Puzzle } from '../puzzle/puzzle.js';
import { wordLength } from '../puzzle/words.js';
import { indexed } from '../solve/indexed.js';
import { AXES, axisOf } from './board.js';

const WORDS_NAMED = 3;

/** For each word, the place that its maker most likely meant: one that does not wrap, and is no part of a longer word. */
export function findKey(puzzle: Puzzle): Int32Array {
  const { grid, words } = puzzle;
  const found = Array.from(indexed.all(puzzle), (places) => [...places]);
  const missing = found.flatMap((places, word) => (places.length === 0 ? quoted(labelOf(puzzle, word)) : []));
  if (missing.length > 0)
    throw new InputError(`the grid does not hold ${firstFew(missing, WORDS_NAMED)}; mend the puzzle or its list`);
  const key = new Int32Array(words.count).fill(NOT_FOUND);
  const taken = new Set<number>();
  for (const word of [...found.keys()].sort((a, b) => wordLength(words, b) - wordLength(words, a))) {
    const length = wordLength(words, word);
    const lineOf = (place: Place): number[] =>
      cellsOf(grid, place, length).map((cell) => cell * AXES + axisOf(directionOf(place)));
    const doubt = (place: Place): number =>
      2 * Number(crossesEdge(grid, place, length)) + Number(lineOf(place).every((part) => taken.has(part)));
    key[word] = found[word].reduce((best, place) => (doubt(place) < doubt(best) ? place : best));
    for (const part of lineOf(key[word])) taken.add(part);
  }
  return key;
}
