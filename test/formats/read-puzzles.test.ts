import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readPuzzles } from '../../src/formats/read/puzzles.js';
import { classicPuzzle } from '../../src/formats/write/generated.js';
import { jsonParts } from '../../src/formats/write/json.js';
import { asAnswers } from '../../src/formats/write/pieces.js';
import { InputError } from '../../src/puzzle/errors.js';
import { rowTexts } from '../../src/puzzle/grid.js';
import { messageText } from '../../src/puzzle/message.js';
import { labelOf, spellingOf } from '../../src/puzzle/puzzle.js';
import { indexed } from '../../src/solve/indexed.js';
import { packed, ROWS, WORDS } from '../support/puzzles.js';

const lines = (...parts) => `${parts.flat().join('\n')}\n`;
const apart = (separator) => ROWS.map((row) => [...row].join(separator));
const padded = (cells, separator) => cells.map((cell) => cell + separator.repeat(7));
const CLEAN = lines(6, 8, ROWS, 8, WORDS);

function plain(puzzle) {
  return {
    rows: rowTexts(puzzle.grid),
    words: Array.from({ length: puzzle.words.count }, (_, index) => spellingOf(puzzle, index)),
  };
}

function read(input, options = {}) {
  const warnings = [];
  const [puzzle] = readPuzzles(Buffer.from(input), {
    ...options,
    warn: (message, line) => warnings.push(`${line}: ${messageText(message)}`),
  });
  return { ...plain(puzzle), warnings };
}

function refusal(input, options) {
  try {
    return read(input, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${error.line}: ${error.message}`;
  }
}

const LAYOUTS = {
  classic: CLEAN,
  'no last line end': CLEAN.trimEnd(),
  'sizes on one line': lines('6 8', ROWS, 8, WORDS),
  'sizes as 6x8': lines('6x8', ROWS, 8, WORDS),
  'labelled sizes and count': lines('Rows: 6', 'Columns: 8', 'Grid:', ROWS, 'Words: 8', WORDS),
  'sizes without a count': lines(6, 8, ROWS, WORDS),
  'a count without sizes': lines(ROWS, 8, WORDS),
  'a count after spaced letters': lines(apart(' '), 8, WORDS),
  'packed rows, a gap, words': lines(ROWS, '', WORDS),
  'words, a gap, packed rows': lines(WORDS, '', ROWS),
  'packed rows, then one line of words': lines(ROWS, WORDS.join(' ')),
  'packed rows under labels': lines('Grid:', ROWS, 'Words:', WORDS),
  'spaced rows run into the list': lines(apart(' '), WORDS),
  'tabs, and words on one line': lines(apart('\t'), WORDS.join(' ')),
  'commas, and the list above': lines(WORDS.join(','), apart(',')),
  'commas with spaces': lines(apart(', '), '', `Words: ${WORDS.join(', ')}`),
  'a counted list above the sizes': lines(8, WORDS, '', '6 8', ROWS),
  'a spreadsheet with semicolons': lines(apart(';'), ';;;;;;;', padded(WORDS, ';')),
  'a spreadsheet with sizes and a count': lines(padded([6, 8], ','), apart(','), padded([8, ...WORDS], ',')),
  'a spreadsheet with every cell quoted': lines(
    apart('","').map((row) => `"${row}"`),
    WORDS.map((word) => `"${word}"${',""'.repeat(7)}`),
  ),
  'a spreadsheet with a margin': lines(
    ',,,,,,,,,',
    apart(',').map((row) => `,${row},`),
    ',,,,,,,,,',
    WORDS.map((word) => `,${word},,,,,,,,`),
  ),
  'a spreadsheet with a row a cell': lines([6, 8, ...ROWS, 8, ...WORDS].map((cell) => `"${cell}",,`)),
  'a table of words and clues': lines(
    apart(','),
    '',
    'Word,Clue',
    WORDS.map((word) => `${word},"Not, perhaps, ${word}"`),
  ),
  'a title': lines('Week 3: Languages', '', 6, 8, ROWS, 8, WORDS),
  'a title over spaced letters': lines('W O R D S', '', apart(' '), '', 'Find these words:', WORDS),
  'a title over packed rows': lines('Programming', ROWS, '', WORDS),
  comments: lines('# a puzzle', '6 # rows', 8, ROWS, '# the list', 8, WORDS),
  'blank lines and padding': lines(
    '',
    6,
    8,
    '',
    ROWS.map((row) => `  ${row} `),
    '',
    8,
    '',
    WORDS,
    '',
    '',
  ),
  'double spacing': CLEAN.replaceAll('\n', '\n\n'),
  'a numbered list': lines(
    apart(' '),
    '',
    WORDS.map((word, index) => `${index + 1}. ${word}`),
  ),
  'a counted word bank in columns': lines(6, 8, ROWS, 8, WORDS.slice(0, 4).join('\t'), WORDS.slice(4).join('\t')),
  'the count and the words on one line': lines(6, 8, ROWS, `8 ${WORDS.join(' ')}`),
  'pasted without line ends': lines(6, [8, ...ROWS, 8, ...WORDS].join(' ')),
  'a spaced title over packed rows': lines('W O R D  S E A R C H  P U Z Z L E', '', ROWS, '', 'Words:', WORDS),
  'double-spaced packed rows': lines(ROWS.join('\n\n'), '', WORDS),
  'width before height': lines('Width: 8', 'Height: 6', ROWS, WORDS),
  'rows in a box': lines(
    '┌─────┐',
    apart(' ').map((row) => `│ ${row} │`),
    '└─────┘',
    '**Words:**',
    WORDS,
  ),
  'a Markdown block': lines('```text', 6, 8, ROWS, 8, WORDS, '```'),
  'a count of one puzzle': lines(1, '6 8', ROWS, 8, WORDS),
  'sizes and count on one line': lines('6 8 8', ROWS, WORDS),
  'sizes and count, then the words first': lines('6 8 8', WORDS, ROWS),
  'a wrap line': lines('6 8', ROWS, 'WRAP', 8, WORDS),
  'the grid again as its key': lines(apart(' '), '', WORDS, '', 'Solution', ROWS),
  'a key of places': lines(apart(' '), '', WORDS, '', 'Answer Key: SCALA E @ (3, 2), JAVA S @ (5, 1)'),
  JSON: JSON.stringify({ grid: ROWS, words: WORDS }, null, 2),
};

const SAVINGS = {
  'as it is': (text) => text,
  'with a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'in lower case': (text) => text.replace(/\b[A-Z]+\b/g, (word) => word.toLowerCase()),
  'with no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'as UTF-16': (text) => iconv.encode(text, 'utf-16le', { addBOM: true }),
  'as UTF-16BE': (text) => iconv.encode(text, 'utf-16be', { addBOM: true }),
};

describe('an ordinary file gives the clean result', () => {
  test.each(Object.entries(LAYOUTS))('%s, however it is saved', (_name, text) => {
    for (const [saving, save] of Object.entries(SAVINGS)) {
      expect(refusal(save(text)), saving).toEqual({ rows: ROWS, words: WORDS, warnings: [] });
    }
  });

  test('the list may come from elsewhere', () => {
    for (const text of [
      lines(ROWS),
      lines(6, 8, ROWS),
      lines('A title', '', apart(' ')),
      lines(6, 8, ROWS, 1, 'OTHER'),
    ]) {
      expect(read(text, { words: WORDS })).toEqual({ rows: ROWS, words: WORDS, warnings: [] });
    }
  });

  test('empty cells and dots are blanks', () => {
    const shape = ['.A.', 'BCD', '.E.'];
    expect(read(lines(',A,', 'B,C,D', ',E,', ',,', 'ACE,,')).rows).toEqual(shape);
    expect(read(lines(shape, '', 'ACE')).rows).toEqual(shape);
    expect(read(lines('- A -', 'B C D', '- E -', '', 'ACE')).rows).toEqual(shape);
    expect(read(lines(3, 3, '-A-', '---', 'BCD', 1, 'BCD')).rows).toEqual(['.A.', '...', 'BCD']);
    expect(read(lines('3,3,', 'A,B,', ',,', 'C,D,', '1,,', 'AB,,')).rows).toEqual(['AB.', '...', 'CD.']);
  });

  test('a heading or a list as long as the rows is no row with a hole', () => {
    const rows = ROWS.map((row) => `${row}X`);
    for (const list of [['Word List', '- cat', '- hens'], ['cat, hens']])
      expect(read(lines(rows, list))).toEqual({ rows, words: ['CAT', 'HENS'], warnings: [] });
  });

  test('a grid may be digits', () => {
    const expected = { rows: ['1234', '5678', '9012'], words: ['159', '87'], warnings: [] };
    expect(read(lines(expected.rows, '', expected.words))).toEqual(expected);
    expect(read(lines('3 4', expected.rows, 2, expected.words))).toEqual(expected);
  });

  test('JSON Lines hold many puzzles, each with its own wrap', () => {
    const text = lines(
      JSON.stringify({ grid: ['AB'], words: ['A'], wrap: false }),
      '',
      JSON.stringify({ grid: ['CD'], words: [{ word: 'D' }] }),
    );
    expect(readPuzzles(text).map(({ wrap }) => wrap)).toEqual([false, true]);
    expect(readPuzzles(text, { wrap: true }).map(({ wrap }) => wrap)).toEqual([true, true]);
  });
});

describe('several puzzles in one text', () => {
  const readAll = (text, options) => readPuzzles(text, options).map(plain);
  const OTHER = { rows: ['CATXY', 'QDOGZ', 'HENKV'], words: ['CAT', 'DOG', 'HEN', 'OX'] };
  const both = [{ rows: ROWS, words: WORDS }, OTHER];
  const sized = ({ rows, words }) => [`${rows.length} ${rows[0].length}`, ...rows, words.length, ...words];
  const spaced = ({ rows, words }) => [...rows.map((row) => [...row].join(' ')), '', ...words, ''];

  test.each([
    ['one after another', lines(both.flatMap(sized))],
    ['under a count', lines(2, both.flatMap(sized))],
    ['under a count, with gaps', lines(2, '', sized(both[0]), '', sized(OTHER))],
    ['ended by zeros', lines(both.flatMap(sized), '0 0')],
    ['spaced, without sizes', lines(both.flatMap(spaced))],
    ['each with a title', lines('Week one', '', spaced(both[0]), 'Week two', '', spaced(OTHER))],
  ])('%s', (_name, text) => expect(readAll(text)).toEqual(both));

  test('packed rows of one size', () =>
    expect(readAll(lines(ROWS, '', WORDS, '', ROWS, '', WORDS))).toEqual([both[0], both[0]]));

  test('each takes a list from elsewhere', () =>
    expect(readAll(lines(ROWS, '', ROWS.toReversed()), { words: WORDS })).toEqual([
      both[0],
      { rows: ROWS.toReversed(), words: WORDS },
    ]));

  test('each has its own wrap line, which the option overrides', () => {
    const text = lines(
      2,
      ['NO_WRAP', 'WRAP'].flatMap((setting) => ['6 8', ...ROWS, setting, 8, ...WORDS]),
    );
    expect(readPuzzles(text).map(({ wrap }) => wrap)).toEqual([false, true]);
    expect(readPuzzles(text, { wrap: true }).map(({ wrap }) => wrap)).toEqual([true, true]);
  });

  test('a wrong count of puzzles is refused', () =>
    expect(refusal(lines(3, both.flatMap(sized)))).toMatch(/^1: this counts 3 puzzles, but the file has 2/));
});

describe('letters', () => {
  test('a cell never becomes two', () =>
    expect(read(lines(1, 4, 'maßẞ', 1, 'Maß'))).toMatchObject({ rows: ['MAßß'], words: ['MAß'] }));
  test('decomposed accents are composed', () =>
    expect(read(lines(1, 2, 'e\u0301N\u0303', 1, 'éñ'))).toMatchObject({ rows: ['ÉÑ'], words: ['ÉÑ'] }));
  test('accents can be folded', () =>
    expect(read(lines(1, 3, 'ÉŁΆ', 1, 'élά'), { ignoreAccents: true })).toMatchObject({
      rows: ['ELΑ'],
      words: ['ELΑ'],
    }));
  test('full-width letters are the plain ones', () =>
    expect(read(lines(1, 2, 'Ａ７', 1, 'ａ7'))).toMatchObject({ rows: ['A7'], words: ['A7'] }));
  test('a grapheme is one cell', () => expect(readPuzzles(lines(1, 3, 'कि👍🏽Q\u0301', 0))[0].grid.cols).toBe(3));
  test('a ligature in a word is its letters', () =>
    expect(read(lines(1, 4, 'FISH', 1, 'ﬁsh')).words).toEqual(['FISH']));

  test('a phrase is looked for without its spaces and punctuation, and shown as typed', () => {
    const [puzzle] = readPuzzles(lines(1, 2, 'AB', 3, 'Ice cream', 'T-Rex, Jr.', 'o’clock'));
    expect(plain(puzzle).words).toEqual(['ICECREAM', 'TREXJR', 'OCLOCK']);
    expect(labelOf(puzzle, 1)).toBe('T-Rex, Jr.');
  });

  test('what is not Unicode is Windows-1252, with a warning, unless the encoding is given', () => {
    expect(read(iconv.encode(lines(1, 2, 'ŒŠ', 1, 'œ’š'), 'win1252'))).toEqual({
      rows: ['ŒŠ'],
      words: ['ŒŠ'],
      warnings: [expect.stringMatching(/^3: .*`encoding`/)],
    });
    expect(read(iconv.encode(lines(1, 2, 'ДА', 0), 'win1251'), { encoding: 'windows-1251' })).toEqual({
      rows: ['ДА'],
      words: [],
      warnings: [],
    });
  });
});

describe('a faulty or ambiguous file is refused with its line and cause', () => {
  test.each([
    ['empty', '', /^1: the file is empty/],
    ['a short row', CLEAN.replace('FUGLVRUT', 'FUGLVRU'), /^5: row 3 has 7 letters, but the header says 8 columns/],
    ['a missing row', CLEAN.replace('FUGLVRUT\n', ''), /^8: the grid ends after 5 rows, but the header says 6/],
    ['a row too many', lines(5, 8, ROWS, 8, WORDS), /^8: this looks like row 6/],
    ['swapped sizes', lines(8, 6, ROWS, 8, WORDS), /^1: .*rows first/],
    ['zero rows', lines(0, 8, 1, 'A'), /^1: .*at least one row/],
    ['too few words', lines(6, 8, ROWS, 9, WORDS), /^9: the count is 9, but the list has 8 words/],
    ['text after the last word', `${CLEAN}Good luck\n`, /^18: "Good luck" comes after the 8 words/],
    ['packed rows that run into the list', lines(ROWS, 'ELEPHANT', WORDS), /^8: .*a word could be a row/],
    ['packed rows that run into a short list', lines(ROWS, 'JAVA'), /^7: .*a word could be a row/],
    ['a short row without sizes', lines(ROWS.with(2, 'FUGLVRU'), '', WORDS), /^3: row 3 has 7 letters/],
    ['a short last row without sizes', lines(apart(' ').with(5, 'L A L G O S L'), WORDS), /^6: row 6 has 7 letters/],
    ['a packed row with a stray space', lines(ROWS.with(5, 'LALG OSLU'), '', WORDS), /^6: .*touches the grid/],
    ['two letters in a cell', lines(apart(' ').with(5, 'L A L G O S LU'), '', WORDS), /^6: row 6 has "LU" in one cell/],
    ['a sign in a cell', CLEAN.replace('FUGL', 'FU*L'), /^5: row 3, column 3 holds "\*"/],
    ['a row that starts with #', lines('# B C', 'D E F', 'G H I', '', 'DEF'), /^1: .*# starts a comment/],
    [
      'an indented shape',
      lines('  A', ' BCD', 'EFGHI', ' JKL', '', 'BCD', 'JKL'),
      /^1: spaces seem to stand for blank/,
    ],
    ['numbered columns', lines('1 2 3 4 5 6 7 8', apart(' '), '', WORDS), /^1: .*numbered/],
    ['no words', lines(ROWS), /^6: the grid has no word list/],
    ['a title but no words', lines('Week 3: Languages', '', apart(' ')), /^8: the grid has no word list/],
    [
      'a labelled list and a footer',
      lines('Words: CAT, DOG', apart(' '), '', 'Good luck!'),
      /^9: .*both above and below/,
    ],
    ['words on both sides', lines(WORDS, '', apart(' '), '', 'Page 1'), /^17: .*both above and below/],
    ['a word without letters', lines(1, 1, 'A', 1, '?!'), /^5: the word "\?!" has no letters/],
    ['a damaged letter', lines(1, 1, 'A', 1, 'CAF\ufffd'), /^5: .*damaged/],
    ['broken JSON', '{\n"grid": ["A"]\n"words": []}', /^3: this is not valid JSON/],
    [
      'a bad record in JSON Lines',
      lines('{"grid":["A"],"words":[]}', '{"grid":["AB","C"],"words":[]}'),
      /^2: row 2 has 1 letter/,
    ],
    ['JSON from a later release', '{"version":2,"grid":["A"],"words":[]}', /^1: .*upgrade/],
    ['a header past the limit', lines(2e9, 2e9, ROWS), /^1: .*the limit is 1,000×1,000/],
    ['a count past the limit', lines(1, 1, 'A', 1_000_001, 'A'), /^4: .*over 1,000,000 words/],
    ['a grid past the limit', lines('A'.repeat(1001), 'B'.repeat(1001), '', 'AB'), /^1: .*the limit is/],
    ['a list past the limit', lines('A B', 'C D', '') + 'AB\n'.repeat(1_010_000), /over 1,000,000 words/],
    ['a zip', 'PK\x03\x04abc', /binary file \(a zip/],
    ['zero bytes', Buffer.alloc(100), /binary file/],
  ])('%s', (_name, input, message) => expect(refusal(input)).toMatch(message));

  test.each([
    ['two blocks of one width', lines('CAT', 'XYZ', 'DOG', '', 'CAT', 'DOG'), /^1: .*read as the grid/],
    ['a title that touches the list', lines('Week 3: Pets', 'cat', 'dog', '', apart(' ')), /^1: .*read as a heading/],
    ['a grid of one line', lines('A B C', '', 'AB'), /^1: .*the whole grid/],
    [
      'even words above a narrower grid',
      lines('FRUIT', '', 'BANANA', 'CHERRY', '', 'ABCD', 'EFGH', 'IJKL', 'MNOP'),
      /^3: .*read as the grid/,
    ],
    [
      'a footer under a short list and a grid',
      lines('CAT', 'DOG', '', apart(' '), '', 'Page 1'),
      /^11: "Page 1" was read as the word list/,
    ],
    [
      'a first row unlike the rest',
      lines(ROWS[0], apart(' ').slice(1), '', WORDS),
      /^1: "ABBEJCDD" was read as a title/,
    ],
    ['a word that fills in for a row', lines('7 8', ROWS, '', 'ELEPHANT', WORDS), /^9: .*a row is missing/],
  ])('%s is read with a warning', (_name, text, warning) =>
    expect(read(text).warnings).toContainEqual(expect.stringMatching(warning)),
  );
});

describe('strict', () => {
  test('accepts the exact format', () => expect(read(CLEAN, { strict: true }).words).toEqual(WORDS));

  test('refuses every other layout and saving', () => {
    const others = [
      ...Object.values(LAYOUTS).slice(2),
      ...Object.values(SAVINGS)
        .map((save) => save(CLEAN))
        .filter((text) => text !== CLEAN),
    ];
    for (const text of [...others, `${CLEAN}\n`, lines(1, 101, 'A'.repeat(101), 0)])
      expect(refusal(text, { strict: true })).toMatch(/^\d+: `strict` wants/);
  });
});

describe('properties', () => {
  const givesPuzzleOrError = (input) => {
    const result = refusal(input);
    if (typeof result !== 'string') expect(result.rows.length).toBeGreaterThan(0);
  };

  test('any bytes give a puzzle or one of our errors', () =>
    fc.assert(fc.property(fc.uint8Array({ maxLength: 60 }), givesPuzzleOrError), { seed: 1, numRuns: 2000 }));

  const pieces = fc.constantFrom(...'\n\n\n\n  ,,;\t|"#:.-{[]0123ABCé', 'A B', 'Words:', 'word', '\n2\n', '\u0301');

  test('any jumble of layout gives a puzzle or one of our errors', () => {
    fc.assert(fc.property(fc.string({ unit: pieces, maxLength: 30, size: 'max' }), givesPuzzleOrError), {
      seed: 2,
      numRuns: 8000,
    });
  });

  test('any slip in an ordinary file gives a puzzle or one of our errors', () => {
    const slip = (text, at, cut, piece) =>
      givesPuzzleOrError(text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut));
    fc.assert(fc.property(fc.constantFrom(...Object.values(LAYOUTS)), fc.nat(400), fc.nat(12), pieces, slip), {
      seed: 3,
      numRuns: 5000,
    });
  });

  test('whatever we write we read back', () => {
    const puzzles = fc
      .tuple(fc.constantFrom('AB', '012', 'WORDS', 'ЖßÉ猫7', ['त्', 'क', '👍🏽', 'A']), fc.integer({ min: 1, max: 5 }))
      .chain(([letters, cols]) => {
        const row = fc.array(fc.constantFrom(...letters, '.'), { minLength: cols, maxLength: cols });
        const word = fc
          .array(fc.constantFrom(...letters), { minLength: 1, maxLength: 5 })
          .map((parts) => parts.join(' '));
        return fc.tuple(fc.array(row, { minLength: 1, maxLength: 5 }), fc.array(word, { maxLength: 4 }), fc.boolean());
      });
    const holds = ([rows, words, wrap]) => {
      const puzzle = packed(rows, words, wrap);
      const places = indexed.first(puzzle);
      for (const text of [classicPuzzle(puzzle), [...jsonParts(puzzle, asAnswers(places))].join('')]) {
        const [again] = readPuzzles(text, text.startsWith('{') ? {} : { wrap });
        expect(plain(again)).toEqual(plain(puzzle));
        expect(indexed.first(again)).toEqual(places);
      }
    };
    fc.assert(fc.property(puzzles, holds), { seed: 4, numRuns: 1000 });
  });
});
