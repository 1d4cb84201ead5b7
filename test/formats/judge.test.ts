import { expect, test } from 'vitest';
import { judge } from '../../src/formats/rules/judge.js';
import { questionOf } from '../../src/formats/rules/question.js';
import { packed } from '../support/puzzles.js';

const QUESTION = questionOf(packed(['ABXY', 'ZZZZ', 'QQAB'], ['AB', 'CD', 'XY']));

test.each([
  ['the first starts', '0 0\nNOT FOUND\n0 2\n', [true, true, true], true],
  ['any true start, line ends and blanks', '2 2 \r\n\r\nNOT FOUND\r\n0  2', [true, true, true], true],
  ['a false start or a false absence', '0 1\n0 0\nNOT FOUND\n', [false, false, false], false],
  ['a start outside the grid', '3 0\nNOT FOUND\n-1 6\n', [false, true, false], false],
  ['too few lines', '0 0\n', [true, false, false], false],
  ['too many lines', '0 0\nNOT FOUND\n0 2\n0 2\n', [true, true, true], false],
  ['a prompt on its own line', 'Enter the grid\n0 0\nNOT FOUND\n0 2\n', [true, true, true], false],
  ['a prompt before an answer', 'Rows? Word: 0 0\nWord: NOT FOUND\n0 2\n', [true, true, true], false],
  [
    'a prompt without punctuation',
    'Enter a word 0 0\nEnter a wordNOT FOUND\nEnter word 3 0 2\n',
    [true, true, true],
    false,
  ],
  ['a misshapen answer, which keeps its turn', '(0, 0)\nnot found\n0 2\n', [false, false, true], false],
])('%s', (_name, output, right, faultless) => expect(judge(QUESTION, output)).toMatchObject({ right, faultless }));

test('exact accepts only the first start', () => {
  expect(judge({ ...QUESTION, exact: true }, '2 2\nNOT FOUND\n0 2\n').right).toEqual([false, true, true]);
});

const RIGHT = '0 0\nNOT FOUND\n0 2\n';

test.each([
  ['the size', `3 4\n${RIGHT}`],
  ['the size with a comma', `(3, 4)\n${RIGHT}`],
  ['the size and an echo', `3 4\nABXY\nZZZZ\nQQAB\n3\nAB\nCD\nXY\n${RIGHT}`],
  ['the size and a prompt', `3 4\nWord: ${RIGHT}`],
  ['a labelled size, prompts and a count', 'Size: 3 4\n> 0 0\n> NOT FOUND\n> 0 2\nFound, missing: 2 1\n'],
  ['a timing', `${RIGHT}0:01\n`],
  ['the size before each answer', '3 4\n0 0\n3 4\nNOT FOUND\n3 4\n0 2\n'],
])('%s is other text', (_, output) =>
  expect(judge(QUESTION, output)).toMatchObject({
    right: [true, true, true],
    surplus: { count: 0 },
    faultless: false,
  }),
);

test.each([
  ['a stray before true starts', `1 1\n${RIGHT}`, [true, true, true], 1],
  ['two guesses for each word', 'NOT FOUND\n0 0\n'.repeat(3), [false, false, false], 3],
  ['a flood that ends in the answers', 'NOT FOUND\n'.repeat(50) + RIGHT, [false, true, false], 50],
])('%s is surplus', (_, output, right, count) =>
  expect(judge(QUESTION, output)).toMatchObject({ right, surplus: { count } }),
);

test.each(['utf8', 'utf16le'])('answers are found after a huge line and many blank ones in %s', (encoding) => {
  const output = Buffer.from(`\ufeff${'é'.repeat(2 ** 20)}${'\r\n'.repeat(50_000)}${RIGHT}`, encoding);
  expect(judge(QUESTION, output)).toMatchObject({
    right: [true, true, true],
    skipped: { count: 1 },
  });
});
