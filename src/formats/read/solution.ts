// The occurrences in a solution that a caller or a file gives, checked and packed.

import { DIRECTIONS, type DirectionName } from '../../puzzle/directions.js';
import { InputError } from '../../puzzle/errors.js';
import type { Size } from '../../puzzle/grid.js';
import { quoted, shown } from '../../puzzle/phrasing.js';
import { makePlace, NOT_FOUND, type Place } from '../../puzzle/place.js';
import type { Solution } from '../../puzzle/plain.js';
import { labelOf, type Puzzle } from '../../puzzle/puzzle.js';
import { wordAt } from '../../puzzle/words.js';
import { readsAt } from '../../solve/check.js';
import { isObject } from '../../text/json-records.js';
import { puzzleFromJson } from './json.js';

function refuse(word: number, fault: string, value: unknown): never {
  throw new InputError(`an occurrence of word ${word + 1} must ${fault}, not ${shown(value)}`);
}

function coordinate(word: number, name: string, value: unknown, count: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < count) return value;
  return refuse(word, `have a whole "${name}" from 0 to ${count - 1}`, value);
}

function placeOf(word: number, occurrence: unknown, { rows, cols }: Size): Place {
  if (!isObject(occurrence)) refuse(word, 'be an object', occurrence);
  const cell = coordinate(word, 'row', occurrence.row, rows) * cols + coordinate(word, 'col', occurrence.col, cols);
  const direction = DIRECTIONS.indexOf(occurrence.direction as DirectionName);
  if (direction === -1) refuse(word, `have a "direction" among ${DIRECTIONS.join(', ')}`, occurrence.direction);
  return makePlace(cell, direction);
}

/** Each word's first place, as `Engine.first` gives them. The later ones are checked too. */
export function firstPlaces({ words }: Solution, size: Size): Int32Array {
  const places = new Int32Array(words.length).fill(NOT_FOUND);
  for (let word = 0; word < words.length; word++) {
    const { at } = words[word];
    if (!Array.isArray(at)) throw new InputError('the puzzle has no answers; solve it first');
    for (let nth = at.length - 1; nth >= 0; nth--) places[word] = placeOf(word, at[nth], size);
  }
  return places;
}

/** Every place of each word, once `firstPlaces` has passed the solution. */
export function allPlaces({ words }: Solution, size: Size): Place[][] {
  return words.map(({ at }, word) => at.map((occurrence) => placeOf(word, occurrence, size)));
}

/** A solved puzzle and its key, in which every word must read. */
export function unpackKey(value: unknown, line?: number): { puzzle: Puzzle; places: Int32Array } {
  const puzzle = puzzleFromJson(value, {}, line);
  try {
    const places = firstPlaces(value as Solution, puzzle.grid);
    const stray = places.findIndex(
      (place, word) => place === NOT_FOUND || !readsAt(puzzle.grid, wordAt(puzzle.words, word), place, puzzle.wrap),
    );
    if (stray === -1) return { puzzle, places };
    throw new InputError(`${quoted(labelOf(puzzle, stray))} is not where "at" says; mend the puzzle or remove it`);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.sentence, line) : error;
  }
}
