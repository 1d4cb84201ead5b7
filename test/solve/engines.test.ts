import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomPuzzle } from '../../src/bench/workloads.js';
import { answerCleanClassic, classicAnswers } from '../../src/formats/classic-bytes.js';
import { readPuzzles } from '../../src/formats/read/puzzles.js';
import { cellOf, placesFrom, questionOf } from '../../src/formats/rules/question.js';
import { solveWithAdvice } from '../../src/formats/write/answers.js';
import { classicPuzzle } from '../../src/formats/write/generated.js';
import { Random } from '../../src/generate/random.js';
import { cellsOf, NOT_FOUND, occurrenceAt, startCell } from '../../src/puzzle/place.js';
import { wordLength } from '../../src/puzzle/words.js';
import { deepAll, deepFirst } from '../../src/solve/deep-index.js';
import { naive } from '../../src/solve/engines.js';
import { indexed } from '../../src/solve/indexed.js';
import { EXAMPLE, EXAMPLE_ANSWERS } from '../support/command.js';
import { packed, ROWS } from '../support/puzzles.js';

/** The indexed engine's fallback on its own, which ordinary puzzles never reach. */
const deep = {
  first(puzzle) {
    const places = new Int32Array(puzzle.words.count);
    deepFirst(puzzle, 0, places);
    return places;
  },
  all: (puzzle) => deepAll(puzzle, 0),
};

const TALL = ['ABC', 'DEF', 'GHI', 'JKL'];
const SQUARE = ['ABC', 'DEF', 'GHI'];

// Name, rows, wrap, and each word with all its readings.
const CASES = [
  [
    'the assignment example',
    ROWS,
    true,
    [
      ['SCALA', '1,2 E'],
      ['JAVA', '0,4 S'],
      ['ALGORITHM', ''],
      ['SLUR', '1,2 W'],
      ['GOES', '4,5 SW'],
    ],
  ],
  [
    'every direction reads',
    SQUARE,
    false,
    [
      ['EB', '1,1 N'],
      ['EC', '1,1 NE'],
      ['EF', '1,1 E'],
      ['EI', '1,1 SE'],
      ['EH', '1,1 S'],
      ['EG', '1,1 SW'],
      ['ED', '1,1 W'],
      ['EA', '1,1 NW'],
    ],
  ],
  [
    'every direction wraps',
    SQUARE,
    true,
    [
      ['AG', '0,0 N'],
      ['AH', '0,0 NE'],
      ['CA', '0,2 E'],
      ['IA', '2,2 SE'],
      ['GA', '2,0 S'],
      ['AF', '0,0 SW'],
      ['AC', '0,0 W'],
      ['AI', '0,0 NW'],
    ],
  ],
  [
    'nothing wraps without wrap',
    SQUARE,
    false,
    [
      ['AG', ''],
      ['AH', ''],
      ['CA', ''],
      ['IA', ''],
      ['AF', ''],
    ],
  ],
  [
    'a one-letter word is one reading a cell',
    ['AB', 'BA'],
    true,
    [
      ['A', '0,0 N; 1,1 N'],
      ['C', ''],
    ],
  ],
  [
    'a 1×1 grid holds one letter once',
    ['A'],
    true,
    [
      ['A', '0,0 N'],
      ['AA', ''],
    ],
  ],
  ['a palindrome reads from both ends', ['XABAY', 'QRSTU', 'KLMNO'], true, [['ABA', '0,1 E; 0,3 W']]],
  [
    'a word may fill its line but not pass it',
    TALL,
    true,
    [
      ['BCA', '0,1 E'],
      ['ABCA', ''],
      ['DGJA', '1,0 S'],
      ['ADGJA', ''],
    ],
  ],
  [
    'a diagonal outruns both sides',
    TALL,
    true,
    [
      ['AEIJBFG', '0,0 SE'],
      ['AEIJBFGKCDHL', '0,0 SE'],
      ['AEIJBFGKCDHLA', ''],
    ],
  ],
  [
    'a square has short diagonals',
    SQUARE,
    true,
    [
      ['EIA', '1,1 SE'],
      ['AEIA', ''],
    ],
  ],
  [
    'in one row the first direction that reads is north-east',
    ['CATS'],
    true,
    [
      ['SCAT', '0,3 NE'],
      ['TAC', '0,2 SW'],
      ['CC', ''],
    ],
  ],
  [
    'one row without wrap reads east and west',
    ['CATS'],
    false,
    [
      ['CAT', '0,0 E'],
      ['TAC', '0,2 W'],
      ['SC', ''],
    ],
  ],
  [
    'one column',
    ['C', 'A', 'T'],
    true,
    [
      ['CAT', '0,0 SE'],
      ['TAC', '2,0 N'],
    ],
  ],
  [
    'in two rows up and down are one reading',
    ['ABC', 'DEF'],
    true,
    [
      ['AD', '0,0 N'],
      ['AECDBF', '0,0 NE'],
      ['ADA', ''],
    ],
  ],
  [
    'a repeated word is answered each time',
    SQUARE,
    true,
    [
      ['ABC', '0,0 E'],
      ['ABC', '0,0 E'],
      ['AB', '0,0 E'],
    ],
  ],
  ['ties go by row, column, then clockwise', ['XBX', 'BAB', 'XBX'], false, [['AB', '1,1 N; 1,1 E; 1,1 S; 1,1 W']]],
  [
    'no word crosses a blank',
    ['A.B', 'CDE', 'FGH'],
    true,
    [
      ['AB', '0,0 W'],
      ['ABA', ''],
      ['CDE', '1,0 E'],
    ],
  ],
  [
    'any alphabet is searched',
    ['КОТ', '猫犬鳥', '7ßÉ'],
    false,
    [
      ['кот', '0,0 E'],
      ['鳥犬', '1,2 W'],
      ['7ßé', '2,0 E'],
      ['7ßE', ''],
    ],
  ],
  ['there may be no words', SQUARE, true, []],
];

function describePlaces(puzzle, index, places) {
  return Array.from(places, (place) => {
    const { row, col, direction } = occurrenceAt(puzzle.grid, place, wordLength(puzzle.words, index));
    return `${row},${col} ${direction}`;
  }).join('; ');
}

describe.each(Object.entries({ naive, indexed, deep }))('%s', (_name, engine) => {
  test.each(CASES)('%s', (_rule, rows, wrap, expected) => {
    const puzzle = packed(
      rows,
      expected.map(([word]) => word),
      wrap,
    );
    const all = Array.from(engine.all(puzzle), (places, index) => describePlaces(puzzle, index, places));
    const first = Array.from(engine.first(puzzle), (place, index) =>
      describePlaces(puzzle, index, place === NOT_FOUND ? [] : [place]),
    );
    expect(all).toEqual(expected.map(([, readings]) => readings));
    expect(first).toEqual(expected.map(([, readings]) => readings.split('; ')[0]));
  });
});

/** Grids of few letters, with words read off them (some too long, some then spoiled) and random ones. */
function puzzles(largestSide, longestWord) {
  const shape = { rows: fc.integer({ min: 1, max: largestSide }), cols: fc.integer({ min: 1, max: largestSide }) };
  return fc
    .record({
      ...shape,
      letters: fc.constantFrom('A', 'AB', 'AAAAAAAB', 'ABC', 'ABЖ.', 'ABCDEFGH'),
      wrap: fc.boolean(),
    })
    .chain(({ rows, cols, letters, wrap }) => {
      const cells = fc.array(fc.constantFrom(...letters), { minLength: rows * cols, maxLength: rows * cols });
      const pick = fc.record({
        place: fc.nat(8 * rows * cols - 1),
        length: fc.integer({ min: 1, max: longestWord }),
        slip: fc.nat(2 * longestWord),
      });
      return fc.tuple(cells, fc.array(pick, { maxLength: 25, size: 'max' })).map(([grid, picks]) => {
        const words = picks.map(({ place, length, slip }) =>
          cellsOf({ rows, cols }, place, length)
            .map((cell, at) => (at === slip || grid[cell] === '.' ? 'B' : grid[cell]))
            .join(''),
        );
        return packed(
          Array.from({ length: rows }, (_, row) => grid.slice(row * cols, (row + 1) * cols)),
          words,
          wrap,
        );
      });
    });
}

function expectAsNaive(engine, puzzle) {
  expect(engine.first(puzzle).join()).toBe(naive.first(puzzle).join());
  expect([...engine.all(puzzle)].join('|')).toBe([...naive.all(puzzle)].join('|'));
}

describe.each(Object.entries({ indexed, deep }))('%s equals naive', (_name, engine) => {
  test('on tiny grids', () =>
    fc.assert(
      fc.property(puzzles(5, 8), (puzzle) => expectAsNaive(engine, puzzle)),
      { seed: 1, numRuns: 600 },
    ));
  test('on larger grids with long words', () =>
    fc.assert(
      fc.property(puzzles(20, 45), (puzzle) => expectAsNaive(engine, puzzle)),
      { seed: 2, numRuns: 120 },
    ));

  test('with more letters than one group of the deep index holds', () => {
    const rows = Array.from({ length: 9 }, (_, row) => (row === 4 ? 'AAABAAAAAA' : 'AAAAAAAAAA'));
    const words = Array.from({ length: 4000 }, (_, index) => `${'A'.repeat(index % 61)}B${'A'.repeat(index % 67)}`);
    const puzzle = packed(rows, words);
    expect(engine.first(puzzle).join()).toBe(naive.first(puzzle).join());
  });

  test('with thousands of letters', () => {
    const rows = Array.from({ length: 70 }, (_, row) =>
      String.fromCharCode(...Array.from({ length: 70 }, (_, col) => 0x4e00 + ((row * 70 + col) % 4000))),
    );
    expectAsNaive(engine, packed(rows, [rows[3].slice(5, 9), rows[69][0] + rows[0][0], rows[0][2], `${rows[1]}A`]));
  });
});

test.each([
  ['a short list', 40, 37, 150, 26],
  ['a long list', 40, 37, 900, 26],
  ['a short list in a grid too large for 16-bit cell numbers', 260, 270, 30, 26],
  ['a long list of few letters', 33, 64, 600, 4],
  ['more letters than a byte holds', 30, 30, 100, 300],
])('indexed equals naive on %s', (name, rows, cols, words, size) => {
  const letters = Array.from({ length: size }, (_, code) => String.fromCharCode((size > 26 ? 0x4e00 : 65) + code));
  const puzzle = randomPuzzle(new Random(name), { rows, cols, words, letters, lengths: [1, 2, 3, 3, 4, 5, 6, 9, 40] });
  for (const wrap of [true, false]) expectAsNaive(indexed, { ...puzzle, wrap });
});

test.each([
  ['a blank line at its end', (text) => `${text}\n`],
  ['spaces after its lines', (text) => text.replaceAll('\n', '  \n')],
  ['both, and Windows line ends', (text) => `${text}\n\n`.replaceAll('\n', ' \r\n')],
])('a file with %s is answered straight from its bytes too', (_, spoil) => {
  const answers = answerCleanClassic(Buffer.from(spoil(EXAMPLE)), true);
  expect(Buffer.from(answers.bytes).toString()).toBe(EXAMPLE_ANSWERS);
});

const SCRIPTS = {
  Russian: 'АБЕЁИЙ',
  Greek: 'ΑΆΣΩ',
  German: 'AEÄSU',
  Turkish: 'IİSŞ',
  Hebrew: 'אבגש',
  Arabic: 'ابتج',
  Thai: 'กขคง',
  Korean: '가나다라',
  Han: '日本語犬',
};

test.each(Object.entries(SCRIPTS))(
  '%s takes the fast path, with the answers and advice of the general reader',
  (name, letters) => {
    const random = new Random(name);
    for (let round = 0; round < 40; round++) {
      const spelling = random.pick([{}, {}, { language: 'de' }, { language: 'tr' }, { ignoreAccents: true }]);
      const recipe = {
        rows: 1 + random.below(5),
        cols: 2 + random.below(20),
        words: 8,
        letters: [...letters],
        lengths: [2, 3, 4],
      };
      const text = classicPuzzle(randomPuzzle(random, recipe));
      const warnings = [];
      const [puzzle] = readPuzzles(`# A comment is for the general reader.\n${text}`, spelling);
      const { places } = solveWithAdvice(puzzle, naive, (warning) => warnings.push(warning));
      const wanted = classicAnswers(puzzle, places);
      const clean = answerCleanClassic(Buffer.from(random.pick(['', '\ufeff']) + text), true, spelling);
      if (Object.keys(spelling).length === 0) expect(clean).toBeDefined();
      if (clean) expect([Buffer.from(clean.bytes).toString(), clean.advice], text).toEqual([wanted, warnings]);
    }
  },
);

test.each([
  ['small letters', Buffer.from('ая')],
  ['a letter and its accent', Buffer.from('E\u0301')],
  ['a letter that words write out', Buffer.from('Aß')],
  ['two jamo of one syllable', Buffer.from('\u1100\u1161')],
  ['a sign', Buffer.from('A×')],
  ['a letter of four bytes', Buffer.from('A𠀀')],
  ['A in two bytes', Buffer.from([0x41, 0xc1, 0x81])],
  ['half a pair', Buffer.from([0x41, 0xed, 0xa0, 0x80])],
  ['Latin-1', Buffer.from([0x41, 0xc9])],
])('a row with %s is left to the general reader', (_, row) => {
  const bytes = Buffer.concat([Buffer.from('1\n2\n'), row, Buffer.from('\n1\nA\n')]);
  expect(answerCleanClassic(bytes, true, { language: 'de' })).toBeUndefined();
});

test('a clean file gets the naive answers straight from its bytes, and any other is handed back', () => {
  let answered = 0;
  const holds = (puzzle) => {
    const clean = answerCleanClassic(Buffer.from(classicPuzzle(puzzle)), puzzle.wrap);
    if (!clean) return;
    const places = naive.first(puzzle);
    const lines = Array.from(places, (place) => {
      const { row, col } = occurrenceAt(puzzle.grid, place, 1);
      return place === NOT_FOUND ? 'NOT FOUND\n' : `${row} ${col}\n`;
    });
    expect(clean).toEqual({
      words: places.length,
      found: places.filter((place) => place !== NOT_FOUND).length,
      bytes: new TextEncoder().encode(lines.join('')),
      advice: expect.any(Array),
    });
    answered++;
  };
  fc.assert(fc.property(puzzles(14, 12), holds), { seed: 4, numRuns: 400 });
  expect(answered).toBeGreaterThan(100);
});

test('a word starts at a cell exactly when one of its readings does', () => {
  const holds = (puzzle) => {
    const { rows, cols } = puzzle.grid;
    [...naive.all(puzzle)].forEach((places, index) => {
      const starts = Array.from(
        { length: rows * cols },
        (_, cell) => placesFrom(questionOf(puzzle), index, cell)[0] ?? NOT_FOUND,
      );
      expect(starts).toEqual(starts.map((_, cell) => places.find((place) => startCell(place) === cell) ?? NOT_FOUND));
    });
  };
  fc.assert(fc.property(puzzles(4, 6), holds), { seed: 3, numRuns: 100 });
});

test('no word starts outside the grid', () => {
  const puzzle = packed(SQUARE, ['D']);
  expect(
    [
      [0, 3],
      [2, -3],
      [-1, 0],
    ].flatMap(([row, col]) => placesFrom(questionOf(puzzle), 0, cellOf(puzzle, { row, col }))),
  ).toEqual([]);
});

test('listing one puzzle survives solving another in between', () => {
  const puzzle = packed(ROWS, ['AL', 'ST', 'GO']);
  const seen = [];
  for (const places of indexed.all(puzzle)) {
    indexed.first(packed(TALL, ['ABC']));
    seen.push(places);
  }
  expect(seen).toEqual([...naive.all(puzzle)]);
});

test('the largest grid is solved when everything nearly matches', () => {
  const rows = Array.from({ length: 1000 }, (_, row) => (row % 2 ? 'BA' : 'AB').repeat(500));
  const words = Array.from({ length: 300 }, (_, index) => 'AB'.repeat(200 + index) + (index % 2 ? 'B' : 'A'));
  const places = indexed.first(packed(rows, words));
  expect([...places]).toEqual(words.map((_, index) => (index % 2 ? NOT_FOUND : 0)));
});
