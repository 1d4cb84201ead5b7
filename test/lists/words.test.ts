import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readWords } from '../../src/lists/read.js';
import { InputError } from '../../src/puzzle/errors.js';
import { messageText } from '../../src/puzzle/message.js';
import { readList } from '../support/lists.js';

const WORDS = ['cat', 'ice cream', 'dog'];

function read(text, options = {}) {
  const warnings = [];
  try {
    return {
      words: readList(text, { ...options, warn: (message) => warnings.push(messageText(message)) }).words,
      warnings,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${error.line}: ${error.message}`;
  }
}

test.each([
  ['a phrase a line', 'cat\nice cream\n\ndog\n'],
  ['commas on one line', 'cat, ice cream, dog'],
  ['commas over several lines', 'cat, ice cream,\ndog\n'],
  ['semicolons', 'cat;ice cream;dog;\n'],
  ['spaces and quotes on one line', 'cat "ice cream" dog'],
  ['a quoted column', '"cat"\r\n"ice cream"\r\n"dog"\r\n'],
  ['a padded column under a heading', 'Words,,\ncat,,\nice cream,,\ndog,,\n'],
  ['labels, bullets and comments', '# pets\nWords:\n- cat\n- ice cream\nMore:\n- dog\n'],
  ['a table with a header', 'Clue,Word\n"purrs, sleeps",cat\n"cold\nand sweet",ice cream\nbarks,dog\n'],
  ['a table under a title', 'My list;\n;\nword;clue\ncat;purrs, sleeps\nice cream;\ndog;barks\n'],
  ['a JSON array', '["cat", "ice cream", "dog"]'],
  ['JSON in a fence, under a comment', '```json\n// pets\n["cat", "ice cream", "dog"]\n```\n'],
  ['JSON objects', '{"words":[{"word":"CAT","label":"cat"},{"word":"ice cream"},"dog"]}'],
])('%s', (_name, text) => expect(read(text)).toEqual({ words: WORDS, warnings: [] }));

test.each(['1. #', '1.#', '(1) #', '1: #', '1 #', '1 - #', '1\t#', 'a) #', 'a. #', 'o #', '• #', '\uf0b7\t#', '☐#'])(
  'markers such as %j are dropped',
  (style) => {
    const marked = WORDS.map((word, index) =>
      style
        .replace('1', String(index + 1))
        .replace(/^a/, 'abc'[index])
        .replace('#', word),
    );
    expect(read(marked.join('\n'))).toEqual({ words: WORDS, warnings: [] });
  },
);

test.each([
  '1. cat 2. ice cream 3. dog',
  '1. cat, 2. ice cream, 3. dog',
  'cat • ice cream • dog',
  '1. cat\n2. ice cream\ndog',
  '--- Words (3) ---\ncat\nice cream\ndog',
])('so are those of %j', (text) => expect(read(text)).toEqual({ words: WORDS, warnings: [] }));

test('a phrase may start with a number or an initial', () => {
  const words = ['4 wheel drive', '7 Up', 'e. coli', '3.14'];
  expect(read(words.join('\n')).words).toEqual(words);
});

test('clues are never taken for words', () => {
  expect(read('Clue,Word\na pet, small,cat\nbarks,dog\n')).toMatch(/^2: this row has more cells/);
  expect(read('cat - a pet\ndog - barks\n').words).toEqual(['cat', 'dog']);
  expect(read('cat: a pet\ndog: barks\n', { column: '1' }).words).toEqual(['cat', 'dog']);
});

test('spaces separate words only when the list is one line', () => {
  expect(read('cat dog bird\n').words).toEqual(['cat', 'dog', 'bird']);
  expect(read('cat dog\nbird\n').words).toEqual(['cat dog', 'bird']);
});

test('a table without a recognisable header needs a column', () => {
  const table = 'Animal,Noise\ncat,purr\ndog,bark\n';
  expect(read(table)).toMatch(/^1: .*`column/);
  expect(read(table, { column: 'animal' }).words).toEqual(['cat', 'dog']);
  expect(read('cat,purr\ndog,bark\n', { column: '2' }).words).toEqual(['purr', 'bark']);
  expect(read('cat,purr\ndog,bark\n', { column: 'all' }).words).toEqual(['cat', 'purr', 'dog', 'bark']);
  expect(read(table, { column: 'clue' })).toMatch(/^1: no column is headed "clue"/);
  expect(read(table, { column: '3' })).toMatch(/^1: column 3 holds no words/);
});

test('words lined up in columns are not taken for phrases', () =>
  expect(read('CAT    DOG\nBIRD   FISH\n')).toMatch(/`column: "all"`/));

test.each([
  ['a line with a comma', 'cat\nParis, France\ndog\n', ['cat', 'Paris, France', 'dog']],
  ['ragged comma-separated lines', 'ant, bee, cat\ndog, eel\n', ['ant', 'bee', 'cat', 'dog', 'eel']],
  ['a lone first line', 'Pets\n\ncat\ndog\n', ['cat', 'dog']],
  ['a first line that says word', 'word\ncat\ndog\n', ['cat', 'dog']],
  ['a first line that says WORD', 'WORD\nSEARCH\n', ['WORD', 'SEARCH']],
])('%s is read with a warning', (_name, text, words) =>
  expect(read(text)).toEqual({ words, warnings: [expect.any(String)] }),
);

test('a # in a table is data, and a failed formula is no word', () => {
  expect(read('word,clue\ncat,pet\n#1 fan,keen\n')).toEqual({ words: ['cat', '#1 fan'], warnings: [] });
  expect(read('#,word\n1,cat\n2,dog\n').words).toEqual(['cat', 'dog']);
  expect(read('clue\tnote\tword\npet\t#N/A\tcat\n').words).toEqual(['cat']);
  expect(read('word,clue\n#N/A,pet\n')).toMatch(/^2: "#N\/A" is a spreadsheet's error/);
  expect(read('cat\n#REF!\ndog\n')).toMatch(/^2: "#REF!"/);
});

test('a stray zero byte does not turn text into UTF-16', () => {
  expect(read(Buffer.from('apple\0\npear\nplum\nfig\n'))).toMatch(/binary file/);
});

test('themes that are merged are pointed out', async () => {
  const warnings = [];
  const { words } = await readWords('theme,word\nFruit,fig\nPets,cat\n', 'a.csv', {
    warn: (text) => warnings.push(text),
  });
  expect([words, warnings]).toEqual([['fig', 'cat'], [expect.stringContaining('themes')]]);
});

test('a wordless file is refused', () => {
  for (const text of ['', '# nothing\n\n', '[]', 'Words:\n', 'word,clue\n'])
    expect(read(text)).toMatch(/holds no words/);
});

test('any jumble gives words or one of our errors', () => {
  const unit = fc.constantFrom(...'\n\n\n ,,;\t"#:[]1a', 'word', 'cat');
  const holds = (text, column) => {
    const result = read(text, { column });
    expect(typeof result === 'string' || result.words.length > 0).toBe(true);
  };
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 20, size: 'max' }), fc.constantFrom(undefined, '2', 'all', 'cat'), holds),
    { seed: 1, numRuns: 8000 },
  );
});

test.each(['cat\n', 'बिल्ली\nकुत्ता\n', 'แมว\nนก\n', '猫咪\n小狗\n'])(
  'the short list %j in UTF-16 without a mark is read, or asks for its encoding',
  (text) => {
    for (const encoding of ['utf-16le', 'utf-16be']) {
      const right = { words: text.trim().split('\n'), warnings: [] };
      expect(read(iconv.encode(text, encoding))).toBeOneOf([right, expect.stringContaining('`encoding`')]);
      expect(read(iconv.encode(text, encoding), { encoding })).toEqual(right);
    }
  },
);
