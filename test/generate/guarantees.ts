// The guarantees, checked without any of the generator's own checks: the naive engine, and sets of cells.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { offensiveWords } from '../../src/formats/read/offensive-lists.js';
import { directionsOf } from '../../src/generate/settings.js';
import { openCells } from '../../src/generate/shapes.js';
import { DIRECTIONS } from '../../src/puzzle/directions.js';
import { lettersOf } from '../../src/puzzle/letters.js';
import { cellAfter, cellsOf, crossesEdge, directionOf, startCell } from '../../src/puzzle/place.js';
import { spellingOf } from '../../src/puzzle/puzzle.js';
import { isRightToLeft } from '../../src/puzzle/spelling.js';
import { makeWords, wordLength } from '../../src/puzzle/words.js';
import { naive } from '../../src/solve/engines.js';
import { ROOT } from '../support/command.js';

export const offensive = offensiveWords();

export const banning = (words) => ({ all: words, plain: words });

const themes = join(ROOT, 'data/themes');
const themeWords = readdirSync(themes).flatMap((file) => readFileSync(join(themes, file), 'utf8').split('\n'));
export const ENGLISH = [
  ...new Set(themeWords.filter((word) => /^[a-z]+$/i.test(word)).map((word) => word.toUpperCase())),
].sort();

const setOf = (cells) => cells.toSorted((a, b) => a - b).join();
const isStretch = (cells, host) => [host, host.toReversed()].some((way) => `,${way},`.includes(`,${cells},`));

export function keyCells({ puzzle, places }) {
  return Array.from(places, (place, word) => cellsOf(puzzle.grid, place, wordLength(puzzle.words, word)));
}

/** The letters that no word uses, in reading order. */
export function leftovers(generated) {
  const { cells, alphabet } = generated.puzzle.grid;
  const used = new Set(keyCells(generated).flat());
  return [...cells].flatMap((code, cell) => (code === 0 || used.has(cell) ? [] : alphabet.letter(code)));
}

/** The offensive words that read in the grid, round the edges too, outside all of `hosts`. */
export function exposedWords(grid, list, hosts) {
  // The naive engine is slow, so it gets only the words whose first three letters read somewhere.
  const present = Array.from(grid.cells, (code) => grid.alphabet.letter(code));
  const starts = new Set();
  for (let place = 0; place < present.length * DIRECTIONS.length; place++)
    starts.add(present[startCell(place)] + present[cellAfter(grid, place, 1)] + present[cellAfter(grid, place, 2)]);
  const possible = spelledOut(list).filter(([first, second, third]) => starts.has(first + second + third));
  const words = makeWords(
    possible.map((letters) => letters.join('')),
    grid.alphabet,
  );
  const isExposed = (cells) => !hosts.some((host) => cells.every((cell) => host.includes(cell)));
  return [...naive.all({ grid, words, wrap: true })].flatMap((places, word) =>
    [...places].some((place) => isExposed(cellsOf(grid, place, wordLength(words, word)))) ? words.labels[word] : [],
  );
}

const spelled = new WeakMap();
function spelledOut(list) {
  if (!spelled.has(list))
    spelled.set(
      list,
      list.map((word) => lettersOf(word)).filter(({ length }) => length >= 3),
    );
  return spelled.get(list);
}

export function expectGuarantees(generated, settings) {
  const { puzzle, places } = generated;
  const { grid, words } = puzzle;
  const key = keyCells(generated);
  expect([...grid.cells].map((code) => Number(code !== 0))).toEqual([...openCells(grid, settings.shape)]);
  [...naive.all({ ...puzzle, wrap: true })].forEach((found, word) => {
    const length = wordLength(words, word);
    const others = key.filter((_, other) => other !== word);
    expect(grid.alphabet.spell(key[word].map((cell) => grid.cells[cell]))).toBe(spellingOf(puzzle, word));
    expect(new Set(key[word]).size).toBe(length);
    expect(directionsOf({ rightToLeft: isRightToLeft(words.labels), ...settings })).toContain(
      directionOf(places[word]),
    );
    if (!settings.wrap) expect(crossesEdge(grid, places[word], length)).toBe(false);
    expect(others.some((host) => isStretch(key[word], host))).toBe(false);
    const readings = [...found].map((place) => cellsOf(grid, place, length));
    const own = readings.filter((cells) => !others.some((host) => isStretch(cells, host)));
    expect(new Set(own.map(setOf))).toEqual(new Set([setOf(key[word])]));
  });
  expect(exposedWords(grid, settings.offensive.all, key)).toEqual([]);
  const message = lettersOf(settings.message ?? '', settings);
  expect(leftovers(generated).slice(0, message.length)).toEqual(message);
}
