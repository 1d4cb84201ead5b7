import { expect, test } from 'vitest';
import { LISTED_LANGUAGES, offensiveWords } from '../../src/formats/read/offensive-lists.js';
import { generatePuzzle } from '../../src/generate/generate.js';
import { proofread } from '../../src/generate/proofread.js';
import { Alphabet } from '../../src/puzzle/alphabet.js';
import { makeGrid } from '../../src/puzzle/grid.js';
import { lettersOf } from '../../src/puzzle/letters.js';
import { quoted } from '../../src/puzzle/phrasing.js';
import { makeWords } from '../../src/puzzle/words.js';
import { expectGuarantees } from './guarantees.js';

/** The entries of three letters or more that are not reported, when each is planted in a row of its own. */
function missed(offensive, ignoreAccents) {
  const planted = offensive.all.map((entry) => lettersOf(entry, { ignoreAccents })).filter(({ length }) => length >= 3);
  const absent = [];
  for (let from = 0; from < planted.length; from += 200) {
    const some = planted.slice(from, from + 200);
    const cols = 1 + Math.max(...some.map(({ length }) => length));
    const rows = some.map((letters) => Array.from({ length: cols }, (_, col) => letters[col] ?? '.'));
    const grid = makeGrid(rows, new Alphabet({ ignoreAccents }));
    const findings = proofread({ grid, words: makeWords([], grid.alphabet), wrap: false }, { offensive });
    const found = new Set(findings.map(({ word }) => lettersOf(word).join()));
    absent.push(...some.filter((letters) => !found.has(letters.join())).map((letters) => letters.join('')));
  }
  return absent;
}

test.each(LISTED_LANGUAGES)('every entry of the list %s is found', (language) => {
  for (const ignoreAccents of [false, true]) expect(missed(offensiveWords([language]), ignoreAccents)).toEqual([]);
});

const LONG_LETTERS = ['नीलामी', '🍆🍑💦', '👍🏽🇫🇷👩‍🚀', '𠮷𩸽𠀋', 'กี่ปีนี้'];

test("so is a user's entry whose letters take several code units", () => {
  expect(missed({ all: LONG_LETTERS, plain: LONG_LETTERS }, false)).toEqual([]);
});

test.each(LONG_LETTERS)('the generator keeps %s out of a grid made of its letters', (entry) => {
  const [a, b, c] = lettersOf(entry);
  const settings = { rows: 9, cols: 9, offensive: { all: [entry], plain: [entry] } };
  for (const seed of [1, 2, 3])
    expectGuarantees(generatePuzzle([a + a + b + b + a, c + c + b + b + c], settings, seed), settings);
});

test('an alphabet tells letters apart that start alike', () => {
  const alphabet = new Alphabet();
  for (const letter of ['न', 'ली', '🍆']) alphabet.code(letter);
  expect(['न', 'नी', 'ल', 'ली', '🍆', '🍑'].filter((letter) => alphabet.has(letter))).toEqual(['न', 'ली', '🍆']);
});

test('a long quotation is not cut inside a character', () => {
  expect(quoted(`a${'🍑'.repeat(30)}`)).toBe(`"a${'🍑'.repeat(19)}…"`);
});
