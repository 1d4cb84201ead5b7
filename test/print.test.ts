// `wordsearch-batch/print`, as built, since the build is what packs its fonts.

import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { generate, InputError } from '../dist/lib/index.mjs';
import { makeBook, makePicture } from '../dist/lib/print.mjs';
import { scratch } from './support/command.js';

const THEMES = [
  { title: 'Fruit', words: ['apple', 'pear', { word: 'plum', clue: 'Purple' }], picture: 'key.png' },
  { title: 'Verse', text: 'The *quick* brown *fox* jumps over the *lazy* dog.', shape: 'heart' },
];
const CAT = { grid: ['CAT', 'XYZ'], words: ['cat'] };

test.each(['svg', 'html'])('a key as %s is the one that the command draws', async (format) => {
  const puzzle = { ...generate(['apple', 'pear', 'plum'], { seed: 1 }), title: 'Fruit' };
  const folder = scratch({ 'a.json': JSON.stringify(puzzle) });
  await folder.run(['solve', 'a.json', '--format', format, '--wording', 'de', '--out', 'out']);
  const written = readFileSync(folder.path(`out/a.${format}`), 'latin1').replace(/ data-worker="[^"]*"/, '');
  const made = await makePicture(puzzle, { format, key: true, wording: 'de' });
  expect(Buffer.from(made).toString('latin1')).toBe(written);
});

test('so is a PNG, though it is compressed otherwise', async () => {
  const folder = scratch({ 'a.json': JSON.stringify({ ...CAT, title: 'Cat' }) });
  await folder.run(['solve', 'a.json', '--format', 'png', '--out', 'out']);
  const made = Buffer.from(await makePicture(CAT, { format: 'png', key: true, title: 'Cat' }));
  expect(PNG.sync.read(made).data.equals(PNG.sync.read(readFileSync(folder.path('out/a.png'))).data)).toBe(true);
});

test('a place that no longer holds its word is not ringed', async () => {
  const stale = { ...CAT, words: [{ word: 'cat', at: [{ row: 1, col: 0, direction: 'E' }] }] };
  expect(await makePicture(stale, { key: true })).toBe(await makePicture(CAT, { key: true }));
});

test('a book is the one that the command makes, and its lock makes it again', async () => {
  const files = { 'key.png': await makePicture(CAT, { format: 'png' }) };
  const folder = scratch({ ...files, 'themes.json': JSON.stringify(THEMES) });
  await folder.run('book themes.json --out a.pdf --cover c.pdf --title Two --trim 6x9 --seed 5'.split(' '));
  const options = { files, cover: true, title: 'Two', trim: '6x9' };
  const book = await makeBook(THEMES, { ...options, seed: 5 });
  expect(readFileSync(folder.path('a.pdf')).equals(book.pdf)).toBe(true);
  expect(readFileSync(folder.path('c.pdf')).equals(book.cover)).toBe(true);
  expect(book.lock).toBe(folder.read('a.lock'));
  expect(Buffer.from((await makeBook(THEMES, { ...options, lock: book.lock })).pdf).equals(book.pdf)).toBe(true);
});

test('a finished puzzle is printed as it is', async () => {
  const puzzle = generate(['apple', 'pear'], { seed: 1 });
  expect(JSON.parse((await makeBook([puzzle], { worksheet: true })).lock).grid).toEqual(puzzle.grid);
});

test('a word is left out only if there is a `warn` to hear of it', async () => {
  const [themes, warnings] = [[{ words: ['C++', 'Java'] }], []];
  await expect(makeBook(themes)).rejects.toThrow(/^themes\[0\]: "C\+\+" has only one letter.*give `warn`/);
  await makeBook(themes, { warn: (message) => warnings.push(message) });
  expect(warnings).toContainEqual(expect.stringMatching(/^themes\[0\]: "C\+\+" has only one letter/));
  await expect(makePicture({ ...CAT, words: ['cat', 'dog'] })).rejects.toThrow('the grid does not hold "dog"');
});

test.each([
  [() => makeBook([]), 'bad-input', 'the themes must be an array'],
  [() => makeBook(THEMES), 'bad-input', 'there is no picture key.png'],
  [() => makeBook(THEMES, { out: 'a.pdf' }), 'bad-option', '`out` is not an option'],
  [() => makePicture(CAT, { font: 'a.ttf' }), 'cannot-read', 'a.ttf: add it to `files`'],
  [() => makePicture(CAT, { files: { a: 1 } }), 'bad-option', '`files` must be'],
  [() => makePicture(null), 'bad-input', 'a puzzle must be an object'],
])("a bad call gives the core's error (%#)", async (call, code, cause) => {
  const error = await call().catch((thrown) => thrown);
  expect([error instanceof InputError, error.code, error.message]).toEqual([
    true,
    code,
    expect.stringContaining(cause),
  ]);
});
