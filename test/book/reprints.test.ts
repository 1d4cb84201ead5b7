import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch } from '../support/command.js';
import { expectPrintable, expectTrueKeys, makeBook } from './checks.js';
import { listedWords } from './read-pdf.js';

const theme = (name, count) =>
  readFileSync(join(ROOT, `data/themes/${name}.txt`), 'utf8')
    .split('\n')
    .slice(0, count)
    .join('\n');
const LISTS = {
  'in/birds.txt': theme('birds', 12),
  'in/dogs.txt': theme('dogs', 12),
  'in/flowers.txt': theme('flowers', 48),
};
const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const linesOf = (folder, name) => folder.read(name).trim().split('\n').map(JSON.parse);
const wordsOf = ({ words }) => words.map(({ word }) => word);

/** Runs `book` on the folder `in`, and gives its puzzles as the lock has them. */
async function print(folder, lock, ...flags) {
  const { status, stderr } = await folder.run(['book', 'in', '--out', 'b.pdf', '--lock', lock, ...flags]);
  expect(status, stderr).toBe(0);
  const puzzles = linesOf(folder, lock);
  return { puzzles, stderr, grids: puzzles.map(({ grid }) => grid.join()) };
}

test('with a seed alone, a change to one list leaves the puzzles of the others as they were', async () => {
  const folder = scratch(LISTS);
  const first = (await print(folder, '1.lock', '--seed', '1', '--count', '6')).grids;
  folder.write('in/birds.txt', LISTS['in/birds.txt'].replace('\n', ''));
  expect(
    (await print(folder, '2.lock', '--seed', '1', '--count', '6')).grids.map((grid) => first.includes(grid)),
  ).toEqual([false, true, true, false, true, true]);
  rmSync(folder.path('in/birds.txt'));
  expect((await print(folder, '3.lock', '--seed', '1', '--count', '4')).grids).toEqual(
    [1, 2, 4, 5].map((index) => first[index]),
  );
});

test('a lock keeps every grid whose words and settings stand, and tells of the others', async () => {
  const folder = scratch(LISTS);
  const again = (...flags) => print(folder, 'b.lock', '--count', '6', '--pick', '12', ...flags);
  const first = await again();
  const bytes = [folder.read('b.pdf'), folder.read('b.lock')];
  expect((await again()).stderr).toContain('b.lock: 6 kept, 0 changed, 0 new');
  expect([folder.read('b.pdf'), folder.read('b.lock')].map((text, index) => text === bytes[index])).toEqual([
    true,
    true,
  ]);

  const [typo] = first.puzzles[2].words;
  folder.write(
    'in/flowers.txt',
    LISTS['in/flowers.txt'].replace(new RegExp(`^${typo.label ?? typo.word}$`, 'm'), 'mended'),
  );
  rmSync(folder.path('in/dogs.txt'));
  folder.write('in/dogs-and-puppies.txt', LISTS['in/dogs.txt'].toUpperCase());
  const mended = await again('--trim', '7x10', '--quiet');
  expect(mended.grids.map((grid, index) => grid === first.grids[index])).toEqual([true, true, false, true, true, true]);
  expect(wordsOf(mended.puzzles[2])).toEqual(expect.arrayContaining(wordsOf(first.puzzles[2]).slice(1)));
  expect(mended.stderr).toContain('puzzle 3, "Flowers", changed: its list no longer has');

  expect((await again('--wrap')).stderr.match(/changed: --wrap has changed/g).length).toBe(6);
  expect((await folder.run(['proofread', 'b.lock', '--strict'])).status).toBe(0);
});

test('a locked grid gives way to a new word in a whole list, or to a word that you have banned', async () => {
  const folder = scratch({ 'in/a.txt': 'cat\ndog', 'in/b.txt': 'hen\npig' });
  const { puzzles } = await print(folder, 'b.lock', '--seed', '1');
  folder.write('in/a.txt', 'cat\ndog\nemu');
  folder.write('banned.txt', puzzles[1].grid[0]);
  const { stderr } = await print(folder, 'b.lock', '--seed', '1', '--offensive', 'banned.txt');
  expect(stderr).toMatch(/"A", changed: its list has new words\n.*"B", changed: "\w+" reads in it/);
});

test('a lock as it was first written is still obeyed, and a damaged one is refused', async () => {
  const lock =
    '{"version":1,"title":"A","rating":2,"grid":["CAT","XQO","ZJE"],"wrap":false,"words":[{"word":"CAT","at":[{"row":0,"col":0,"endRow":0,"endCol":2,"direction":"E"}]}],"book":{"theme":"A","volume":1,"round":1,"whole":true,"settings":{}}}';
  const folder = scratch({
    'in/a.txt': 'cat',
    'b.lock': lock,
    'bad.lock': `${lock}\n${lock.replace('"CAT","X', '"CUT","X')}`,
  });
  expect((await print(folder, 'b.lock')).grids).toEqual(['CAT,XQO,ZJE']);
  expect((await folder.run(['book', 'in', '--out', 'b.pdf', '--lock', 'bad.lock'])).stderr).toContain(
    'bad.lock:2: "CAT" is not where',
  );
});

test("a rising book is in its publisher's order, and a lock keeps its levels when a theme goes", async () => {
  const folder = scratch(LISTS);
  const { puzzles, grids } = await print(folder, 'b.lock', '--count', '24', '--difficulty', 'easy-expert');
  expect(puzzles.map(({ title, book }) => [book.number, title, book.difficulty])).toEqual(
    puzzles.map((_, at) => [at + 1, ['Birds', 'Dogs', 'Flowers'][at % 3], LEVELS[Math.floor(at / 6)]]),
  );
  rmSync(folder.path('in/dogs.txt'));
  const shorter = await print(folder, 'b.lock', '--count', '16', '--difficulty', 'easy-expert');
  expect(shorter.grids).toEqual(grids.filter((_, index) => puzzles[index].title !== 'Dogs'));
  expect(shorter.stderr).toContain('8 locked puzzles are no longer in the book or the lock ("Dogs")');
  expect(shorter.stderr).toContain('15 locked puzzles have a new number: puzzle 2, "Flowers", was 3');
  const longer = await print(folder, 'b.lock', '--count', '20', '--difficulty', 'easy-expert');
  expect(longer.puzzles.slice(16).map(({ book }) => book.difficulty)).toEqual(Array(4).fill('expert'));
});

test('a lock that loses a grid is copied first, and no copy is replaced', async () => {
  const folder = scratch(LISTS);
  const { grids } = await print(folder, 'b.lock', '--count', '6');
  expect((await print(folder, 'b.lock', '--count', '6')).stderr).not.toMatch(/seed|as it was/);
  expect((await print(folder, 'b.lock', '--count', '3')).stderr).toContain('b.lock as it was is now b.lock.1');
  await print(folder, 'b.lock', '--count', '3', '--size', '19');
  expect(linesOf(folder, 'b.lock.2').length).toBe(3);
  expect((await print(folder, 'b.lock.1', '--count', '6')).grids).toEqual(grids);
});

test.each([
  [['p.txt', '--size', '9'], '--size does not change finished puzzles'],
  [['in', '--title', 'Book {n}'], '{n} stays in --title'],
  [['--count', '1', '--wording', 'es'], 'the built-in themes are in English'],
  [['in', '--config', 'b.yaml'], 'b.yaml:1: YAML takes "#2" for a comment'],
  [['in/dogs.txt', '--lock', 'in/dogs.txt'], 'choose another --lock'],
])('book %j says what will not work as it seems to', async (args, message) => {
  const folder = scratch({ ...LISTS, 'p.txt': '2\n3\nCAT\nXYZ\n1\ncat\n', 'b.yaml': 'subtitle: Vol #2\n' });
  expect((await folder.run(['book', ...args, '--out', 'b.pdf'])).stderr).toContain(message);
});

test('a list in small letters keeps its ß', async () => {
  const { stdout } = await scratch({ 'a.txt': 'Straße' }).run([
    'generate',
    'a.txt',
    '--format',
    'sheet',
    '--case',
    'lower',
  ]);
  expect(stdout).toContain('straße');
});

test.each(['classic', 'json', 'sheet'])('finished puzzles in the %s format are printed as they are', async (format) => {
  const { stdout } = await scratch(LISTS).run(['generate', 'in/birds.txt', '--format', format, '--seed', '1']);
  const book = await makeBook(['made.txt', 'in/dogs.txt', '--count', '3'], { ...LISTS, 'made.txt': stdout });
  expectPrintable(book);
  expectTrueKeys(book);
  for (const row of book.puzzles[0].grids[0].cells) expect(stdout.replaceAll(' ', '')).toContain(row.join(''));
  expect(book.puzzles.map(({ prose }) => prose[1].text)).toEqual([
    format === 'json' ? 'Birds' : 'Made',
    'Dogs',
    'Dogs',
  ]);
  expect(book.pages[2].text).not.toContain('edge');
});

test('a finished puzzle that lacks a word or a row is refused, and a list of words of one length is still a list', async () => {
  const { run } = scratch({ 'a.txt': '2\n3\nCAT\nXYZ\n2\ncat\ndog\n', 'b.txt': '3\n3\nCAT\nXY\nABC\n1\ncat\n' });
  expect((await run(['book', 'a.txt', 'b.txt', '--out', 'b.pdf'])).stderr).toMatch(
    /a\.txt: the grid does not hold "dog".*\nb\.txt:\d/,
  );
  const book = await makeBook(['c.txt'], { 'c.txt': 'cat\ndog\nhen\n\nhorse\nsheep\n' });
  expect(listedWords(book.puzzles[0]).length).toBe(5);
});

test('a series deals no word again while its list has fresh ones, continues a locked book, and tells the overlap', async () => {
  const folder = scratch({ 'in/flowers.txt': LISTS['in/flowers.txt'] });
  const flags = ['--count', '2', '--pick', '10', '--seed', '1'];
  const single = (await print(folder, 'v1.lock', ...flags)).grids;
  const names = ['--out', 'v{n}.pdf', '--cover', 'c{n}.pdf', '--lock', 'v{n}.lock'];
  const { stderr } = await folder.run(['book', 'in', '--volumes', '3', ...names, ...flags]);
  const volumes = [1, 2, 3].map((number) => linesOf(folder, `v${number}.lock`));
  expect(volumes[0].map(({ grid }) => grid.join())).toEqual(single);
  const dealt = volumes.flat().flatMap(wordsOf);
  expect([new Set(dealt.slice(0, 40)).size, new Set(dealt.slice(0, 50)).size]).toEqual([40, 48]);
  expect(stderr).toMatch(/v2\.pdf: 2 puzzles on \d+ pages, overlap 0%.*\nv3\.pdf.*overlap 60% \(12 of 20 words/);
  expect(folder.list().filter((name) => /^[vc]\d\.pdf$/.test(name)).length).toBe(6);
});

test('a list that the page cannot hold is cut with a warning, and under --require-all is an error', async () => {
  const folder = scratch({ 'a.txt': theme('world-capitals', 28) });
  const args = ['book', 'a.txt', '--out', 'b.pdf', '--trim', '6x9', '--large-print', '--quiet', '--seed', '1'];
  expect(await folder.run(args)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: 1 list was not used whole \("A" 1\d of 28/),
  });
  expect(await folder.run([...args, '--require-all'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('leave out --require-all'),
  });
  expect((await folder.run([...args, '--require-all', '--count', '2'])).stderr).not.toContain('whole');
});

test('a locked grid that needs narrower margins keeps them', async () => {
  const folder = scratch({ 'a.txt': 'cat\ndog' });
  const book = (trim) =>
    folder.run(['book', 'a.txt', '--large-print', '--size', '11', '--trim', trim, '--out', 'b.pdf']);
  await book('6x9');
  expect((await book('4x6')).stderr).toMatch(/the margins are under 0.5 in.*1 kept, 0 changed/s);
  expect((await book('6x9')).stderr).not.toContain('margins');
});
