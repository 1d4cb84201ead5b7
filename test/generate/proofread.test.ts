import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LISTED_LANGUAGES, offensiveWords } from '../../src/formats/read/offensive-lists.js';
import { describeFinding } from '../../src/formats/write/findings.js';
import { proofread } from '../../src/generate/proofread.js';
import { messageText } from '../../src/puzzle/message.js';
import { packed } from '../support/puzzles.js';
import { banning, exposedWords, offensive } from './guarantees.js';

function report(rows, words, { wrap = false, isWrapAssumed = false, ...options } = {}) {
  const puzzle = packed(rows.split(' '), words.split(' '), wrap);
  return proofread({ ...puzzle, isWrapAssumed }, { offensive, ...options }).map(
    (finding) => `${finding.isFault ? '' : 'warning: '}${messageText(describeFinding(puzzle.grid, finding))}`,
  );
}

const NO_WRAP = '; if words may not wrap, add `wrap: false`';

test.each([
  ['a sound puzzle has no findings', 'CATQ QQQQ', 'cat', {}, []],
  ['a missing word is named as typed', 'CATQ', 'T-Rex', {}, ['missing: "T-Rex" is not in the grid']],
  ['a repeat gives every place', 'CAT AQQ TQQ', 'CAT', {}, ['repeated: "CAT" reads at 0,0 E and 0,0 S']],
  ['a palindrome counts once', 'LEVELQ', 'LEVEL', {}, []],
  ['a palindrome can repeat', 'EYEQEYE', 'EYE', {}, ['repeated: "EYE" reads at 0,0 E and 0,4 E']],
  ['a word listed twice is one word', 'CATQ', 'CAT cat DOG dog', {}, ['missing: "DOG" is not in the grid']],
  [
    'a repeat inside a longer word is a warning',
    'PLATINUM QQNITQQQ',
    'TIN PLATINUM',
    {},
    ['warning: nested: "TIN" reads at 0,3 E and 1,4 W, being part of "PLATINUM"'],
  ],
  [
    'so is a word with no place of its own',
    'PLATINUM',
    'TIN PLATINUM',
    {},
    ['warning: nested: "TIN" reads at 0,3 E, only as part of "PLATINUM"'],
  ],
  [
    'a nested word can still repeat',
    'PLATINUM TINQQTIN',
    'TIN PLATINUM',
    {},
    ['repeated: "TIN" reads at 1,0 E and 1,5 E'],
  ],
  ['an offensive word is found backwards', 'CAT PQQ AQQ RQQ CQQ', 'CAT', {}, ['offensive: "CRAP" reads at 4,0 N']],
  ['it is excused inside a listed word', 'SCRAPE', 'SCRAPE', {}, []],
  ['but not if it runs out of one', 'GRAPE', 'GRAP', {}, ['offensive: "RAPE" reads at 0,1 E']],
  ['two letters are never offensive', 'HOQCAT', 'CAT', { offensive: banning(['ho', '!!']) }, []],
  [
    'accents on the list do not hide a word',
    'ZUTECAT',
    'CAT',
    { offensive: banning(['zuté']) },
    ['offensive: "ZUTE" reads at 0,0 E'],
  ],
  ['accents in the grid make another word', 'AÑOCAT', 'CAT', { offensive: banning(['ano']) }, []],
  ['other scripts are covered by default', 'КОТЖОПА', 'КОТ', {}, ['offensive: "ЖОПА" reads at 0,3 E']],
  [
    'a repeat across the edge counts if words wrap',
    'ATQCATQC',
    'CAT',
    { wrap: true },
    [`repeated: "CAT" reads at 0,3 E and 0,7 E (wraps)${NO_WRAP}`],
  ],
  ['and not if they do not', 'ATQCATQC', 'CAT', {}, []],
  [
    'an offensive word across the edge is a fault if words wrap',
    'APQDOGQCR',
    'DOG',
    { wrap: true },
    [`offensive: "CRAP" reads at 0,7 E (wraps)${NO_WRAP}`],
  ],
  ['but not if nothing shows that they do', 'APQDOGQCR', 'DOG', { wrap: true, isWrapAssumed: true }, []],
  [
    'a word that wraps shows it',
    'APQQQQQCR OGQQQQQQD',
    'DOG',
    { wrap: true, isWrapAssumed: true },
    [`offensive: "CRAP" reads at 0,7 E (wraps)${NO_WRAP}`],
  ],
])('%s', (_rule, rows, words, options, expected) => {
  expect(report(rows, words, options)).toEqual(expected);
});

test('a word and its listed reversal may have a place each, and no more', () => {
  expect(report('STOPQ POTSQ', 'STOP POTS').map((line) => line.split(' "')[0])).toEqual([
    'warning: nested:',
    'warning: nested:',
  ]);
  expect(report('STOPQ POTSQ STOPQ', 'STOP POTS').map((line) => line.split(' "')[0])).toEqual([
    'repeated:',
    'repeated:',
  ]);
});

test('a word that reads everywhere is reported briefly', () => {
  const [line] = report(Array(300).fill('A'.repeat(300)).join(' '), 'AAAA');
  expect(line).toMatch(/^repeated: "AAAA" reads at (\d+,\d+ \w+, ){9}\d+,\d+ \w+ and more$/);
});

test('offensive words are found just where the naive engine finds them', () => {
  const text = (minLength, maxLength, letters) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
  const grids = fc
    .integer({ min: 1, max: 7 })
    .chain((cols) => fc.array(text(cols, cols, 'AB1Ж.'), { minLength: 1, maxLength: 7 }));
  const property = fc.property(grids, fc.uniqueArray(text(3, 6, 'AB1Ж'), { maxLength: 20 }), (rows, list) => {
    const puzzle = packed(rows, []);
    const found = proofread(puzzle, { offensive: banning(list) }).map(({ word }) => word);
    expect(found).toEqual(exposedWords(puzzle.grid, list, []));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('every language has a list, and English has the words that only one source knows', () => {
  for (const language of LISTED_LANGUAGES) expect(offensiveWords([language]).plain.length).toBeGreaterThan(0);
  expect(offensiveWords(['en']).all).toEqual(expect.arrayContaining(['crap', 'nsfw']));
  expect(offensiveWords(['en']).all).not.toContain('adult');
});
