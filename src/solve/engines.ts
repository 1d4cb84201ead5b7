// The engines by name, and the naive one. The indexed one is in `indexed.ts`.

import { DIRECTIONS } from '../puzzle/directions.js';
import { distinctReadings, makePlace, NOT_FOUND, type Place } from '../puzzle/place.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { wordAt } from '../puzzle/words.js';
import { readsAt } from './check.js';
import type { Engine } from './engine.js';
import { indexed } from './indexed.js';

function naiveSearch({ grid, wrap }: Puzzle, word: Uint16Array, firstOnly: boolean): Place[] {
  const { cells } = grid;
  const [initial] = word;
  const places: Place[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== initial) continue;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const place = makePlace(cell, direction);
      if (!readsAt(grid, word, place, wrap)) continue;
      places.push(place);
      if (firstOnly) return places;
    }
  }
  return places;
}

/** Tries every word at every cell in every direction: the plain naiveSearch that the index is tested against. */
export const naive: Engine = {
  first(puzzle: Puzzle): Int32Array {
    const { words } = puzzle;
    return Int32Array.from(
      { length: words.count },
      (_, index) => naiveSearch(puzzle, wordAt(words, index), true)[0] ?? NOT_FOUND,
    );
  },

  *all(puzzle: Puzzle): Iterable<Int32Array> {
    for (let index = 0; index < puzzle.words.count; index++) {
      const word = wordAt(puzzle.words, index);
      yield distinctReadings(puzzle.grid, Int32Array.from(naiveSearch(puzzle, word, false)), word.length);
    }
  },
};

export const ENGINE_NAMES = ['indexed', 'naive'] as const;

export type EngineName = (typeof ENGINE_NAMES)[number];

export const ENGINES: Readonly<Record<EngineName, Engine>> = { indexed, naive };
