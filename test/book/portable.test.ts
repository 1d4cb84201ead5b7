// A book is made from data alone, where there is nothing of Node.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { packagedAssets } from '../../src/jobs/disk.js';
import { ROOT, scratch } from '../support/command.js';

const PROGRAM = `
import { makeBook } from './src/book/book.js';
import { ENGLISH } from './src/draw/wording/phrase.js';
import { wordsToKeepOut } from './src/formats/read/offensive-lists.js';
import { readThemes } from './src/lists/read.js';
import { withTitles } from './src/lists/titles.js';
import { BOOK_OPTIONS } from './src/options/book.js';
import { bookSpec } from './src/options/book-spec.js';
import { readOptions } from './src/options/option.js';

const reporter = { warn() {}, fail() {} };
const themes = withTitles(readThemes(list, 'pets.txt'), {});
const values = readOptions(BOOK_OPTIONS, { out: 'book.pdf', seed: 1 }, { values: 'typed', exists: () => false });
const settings = { offensive: wordsToKeepOut() };
const parts = { settings, shapes: [undefined], wording: ENGLISH, languages: [], before: [], after: [] };
globalThis.made = makeBook(themes, bookSpec(values, parts, themes, reporter), (name) => Uint8Array.from(assets(name)), reporter);
`;

test('bundled for a browser, it makes the same bytes as the command', async () => {
  const list = 'cat\ndog\nrabbit\nhamster\n';
  const { outputFiles } = await build({ stdin: { contents: PROGRAM, resolveDir: ROOT }, bundle: true, write: false });
  const page = { list, assets: packagedAssets, TextDecoder, TextEncoder, atob, btoa, made: undefined };
  runInNewContext(outputFiles[0].text, page);
  const folder = scratch({ 'pets.txt': list });
  await folder.run(['book', 'pets.txt', '--out', 'book.pdf', '--seed', '1']);
  expect(Buffer.from(page.made.volumes[0].interior).equals(readFileSync(folder.path('book.pdf')))).toBe(true);
});
