import { expect, test } from 'vitest';
import { generate, parse, prepareGrid, prepareWords, solve } from '../../src/index.js';
import { readThemes } from '../../src/lists/read.js';
import { checkMarks, MAX_MARKS, MAX_WORD_SIZE } from '../../src/puzzle/text-limits.js';
import { readList } from '../support/lists.js';

const marked = (marks) => `x${'\u0316'.repeat(marks)}`;
const overLimit = expect.objectContaining({ code: 'over-limit' });

const WAYS_IN = {
  list: (text) => readList(`cat\n${text}\n`),
  themes: (text) => readThemes(`cat\n${text}\n`, 'list.csv'),
  'JSON list': (text) => readList(JSON.stringify([text])),
  'classic word': (text) => parse(`1\n2\nAB\n1\n${text}\n`),
  'classic row': (text) => parse(`1\n2\n${text}\n1\nAB\n`),
  'JSON word': (text) => parse(JSON.stringify({ grid: ['AB'], words: [text] })),
  'JSON row': (text) => parse(JSON.stringify({ grid: [text], words: ['AB'] })),
  solve: (text) => solve({ grid: ['AB'], words: [text] }),
  'solve, as an object': (text) => solve({ grid: ['AB'], words: [{ word: text }] }),
  prepareWords: (text) => prepareWords([text]),
  prepareGrid: (text) => prepareGrid([text]),
  generate: (text) => generate(['cat', text]),
  secret: (text) => generate(['cat'], { secret: [text] }),
  message: (text) => generate(['cat'], { message: text }),
};

test.each(Object.entries(WAYS_IN))('%s refuses too many marks and too long a word', (_, read) => {
  for (const text of [marked(MAX_MARKS + 1), 'A'.repeat(MAX_WORD_SIZE + 1), marked(1).repeat(MAX_WORD_SIZE)])
    expect(() => read(text)).toThrow(overLimit);
});

test('marks are counted in a cell, and across invisible signs, and their line is named', () => {
  expect(() => prepareGrid([[marked(5000)]])).toThrow(overLimit);
  expect(() => readList(`cat\nx${'\u0316\u200b'.repeat(MAX_MARKS + 1)}`)).toThrow(
    expect.objectContaining({ code: 'over-limit', line: 2 }),
  );
});

test.each(['\u0316', '\u{1d167}'])('too many of the mark %j are seen wherever they start', (mark) => {
  for (let start = 0; start <= 2 * MAX_MARKS; start++) {
    const text = (marks) => `${'x'.repeat(start)}${mark.repeat(marks)}x`;
    expect(() => checkMarks(text(MAX_MARKS + 1))).toThrow(overLimit);
    expect(() => checkMarks(text(MAX_MARKS))).not.toThrow();
  }
});

test('words at the limits are read, and so is a longer line of short words', () => {
  const word = marked(MAX_MARKS).repeat(5);
  expect(solve({ grid: [word], words: [word] }).words[0].at).toHaveLength(1);
  expect(readList(`cat\n${'A'.repeat(MAX_WORD_SIZE)}\n`).words[1]).toHaveLength(MAX_WORD_SIZE);
  expect(readList(JSON.stringify(Array(5000).fill('A'.repeat(1000)))).words).toHaveLength(5000);
});
