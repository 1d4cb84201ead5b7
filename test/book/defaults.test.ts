// With no extra flag, a book loses no work and prints nothing false.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeTogether } from '../../src/batch/write.js';
import { readTypeface } from '../../src/draw/typeface.js';
import { wordsToKeepOut } from '../../src/formats/read/offensive-lists.js';
import { ROOT, scratch } from '../support/command.js';
import { readPdf } from './read-pdf.js';

const BIRDS = readFileSync(join(ROOT, 'data/themes/birds.txt'), 'utf8');
const PETS = 'cat\ndog\nrabbit\nhamster\nparrot\n';
const linesOf = (folder, name) => folder.read(name).trim().split('\n').map(JSON.parse);
const gridsOf = (folder, name) => linesOf(folder, name).map(({ grid }) => grid.join());
const book = (folder, ...flags) => folder.run(['book', 'a.txt', '--out', 'b.pdf', ...flags]);
const textOf = async (folder, name) => (await readPdf(folder.path(name))).pages.map(({ text }) => text).join('\n');

describe('the lock', () => {
  test('makes the same command give the same book, until a new seed or --fresh', async () => {
    const folder = scratch({ 'a.txt': PETS });
    await book(folder);
    const [pdf, grids] = [folder.read('b.pdf'), gridsOf(folder, 'b.lock')];
    await book(folder);
    await book(folder, '--seed', String(linesOf(folder, 'b.lock')[0].book.seed));
    expect([folder.read('b.pdf') === pdf, folder.list()]).toEqual([true, ['a.txt', 'b.lock', 'b.pdf']]);
    await book(folder, '--seed', 'new');
    await book(folder, '--fresh');
    expect(gridsOf(folder, 'b.lock.1')).toEqual(grids);
    expect(new Set(['b.lock', 'b.lock.1', 'b.lock.2'].flatMap((name) => gridsOf(folder, name))).size).toBe(3);
  });

  test.each(['--worksheet', '--no-lock'])('is not kept with %s', async (flag) => {
    const folder = scratch({ 'a.txt': PETS });
    await book(folder, flag);
    expect(folder.list()).toEqual(['a.txt', 'b.pdf']);
  });

  test.each([
    [0, 'the lock is empty'],
    [2, 'holds only 2 of its 3 puzzles'],
  ])('is refused when cut to %i lines, and the book stays', async (count, cause) => {
    const folder = scratch({ 'a.txt': PETS });
    await book(folder, '--count', '3');
    const pdf = folder.read('b.pdf');
    folder.write(
      'b.lock',
      folder
        .read('b.lock')
        .split(/(?<=\n)/)
        .slice(0, count)
        .join(''),
    );
    expect(await book(folder, '--count', '3')).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expect(folder.read('b.pdf') === pdf).toBe(true);
    expect((await book(folder, '--fresh')).status).toBe(0);
  });

  test('loses no grid to two books at once', async () => {
    const folder = scratch({ 'a.txt': PETS, 'c.txt': BIRDS });
    await Promise.all(
      ['a', 'c'].map((name) => folder.spawn(['book', `${name}.txt`, '--out', `${name}.pdf`, '--lock', 'x.lock']).done),
    );
    expect(['x.lock', 'x.lock.1'].map((name) => linesOf(folder, name)[0].title).sort()).toEqual(['A', 'C']);
  });

  test.each([
    [['book', 'a.txt', '--out', 'c.pdf', '--cover', 'b.lock'], 'named as a lock'],
    [['book', 'a.txt', '--out', 'c.pdf', '--keys', 'grids'], "is a book's lock"],
    [['generate', 'a.txt', '--out', 'o', '--format', 'json'], "is a book's lock"],
    [['book', 'a.txt', '--out', 'c.pdf', '--cover', 'C.PDF'], 'give each its own file'],
  ])('and other outputs are safe from %j', async (args, cause) => {
    const folder = scratch({ 'a.txt': PETS });
    await book(folder);
    for (const name of ['grids', 'o/a.json']) folder.write(name, folder.read('b.lock'));
    expect(await folder.run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test('gives a mended word the place of the typo in every puzzle', async () => {
    const folder = scratch({ 'a.txt': `${BIRDS}Chafinch\n` });
    const flags = ['--count', '20', '--pick', '12', '--seed', '1'];
    const holders = (word) => linesOf(folder, 'b.lock').map(({ words }) => words.some((each) => each.word === word));
    await book(folder, ...flags);
    const [before, grids] = [holders('CHAFINCH'), gridsOf(folder, 'b.lock')];
    folder.write('a.txt', `Avocet\nChaffinch\n${BIRDS}Dunlin\n`);
    await book(folder, ...flags);
    expect(before.filter(Boolean).length).toBeGreaterThan(3);
    expect(holders('CHAFFINCH')).toEqual(before);
    expect(gridsOf(folder, 'b.lock').map((grid, at) => grid !== grids[at])).toEqual(before);
  });

  test('from 1.1.0 keeps the order and levels that were printed, under any seed', async () => {
    const line = (round, difficulty, grid) =>
      `{"version":1,"title":"A","seed":"7/A/1.${round}","grid":${JSON.stringify(grid)},"wrap":false,"words":[{"word":"CAT","at":[{"row":0,"col":0,"endRow":0,"endCol":2,"direction":"E"}]}],"book":{"theme":"A","volume":1,"round":${round},"whole":true,"difficulty":"${difficulty}","settings":{"difficulty":"hard-expert"}}}\n`;
    const folder = scratch({
      'a.txt': 'cat',
      'b.lock': line(2, 'expert', ['CAT', 'XQO']) + line(1, 'hard', ['CAT', 'ZJE']),
    });
    for (const seed of [['--seed', '8'], []]) {
      await book(folder, '--count', '2', '--difficulty', 'hard-expert', ...seed);
      expect(linesOf(folder, 'b.lock').map(({ grid, book }) => [grid[1], book.number, book.difficulty])).toEqual([
        ['XQO', 1, 'hard'],
        ['ZJE', 2, 'expert'],
      ]);
    }
  });

  test('from 1.1.0 keeps its spelling, and the book is kept if it may have been cut', async () => {
    const line =
      '{"version":1,"title":"A","grid":["FUß","XQO"],"wrap":false,"words":[{"word":"FUß","label":"Fuß","at":[{"row":0,"col":0,"endRow":0,"endCol":2,"direction":"E"}]}],"book":{"theme":"A","volume":1,"round":1,"whole":true,"settings":{}}}\n';
    const folder = scratch({ 'a.txt': 'Fuß', 'b.lock': line, 'b.pdf': 'published' });
    expect((await book(folder, '--wording', 'de', '--count', '2')).stderr).toContain('1 kept, 0 changed, 1 new');
    expect((await book(folder, '--wording', 'de', '--count', '2')).stderr).toContain('2 kept');
    expect([gridsOf(folder, 'b.lock')[0], folder.read('b.pdf.1')]).toEqual(['FUß,XQO', 'published']);
  });

  test('as a list keeps its secret words secret', async () => {
    const folder = scratch({ 'a.txt': PETS });
    await book(folder, '--secret', 'gerbil');
    const { stdout } = await folder.run(['generate', 'b.lock', '--format', 'json']);
    expect(JSON.parse(stdout).words.flatMap(({ word, secret }) => (secret ? word : []))).toEqual(['GERBIL']);
  });
});

test('if one file cannot be replaced, none is', async () => {
  const folder = scratch({ old: 'before', open: 'before' });
  const paths = ['old', 'new', 'open'].map((name) => folder.path(name));
  // The last one is given nothing to be replaced with.
  const writing = writeTogether(paths, (write) => paths.slice(0, 2).map((path) => write(path, 'after')));
  await expect(writing).rejects.toThrow(/cannot write .*open/);
  expect(folder.list().map((name) => [name, folder.read(name)])).toEqual([
    ['old', 'before'],
    ['open', 'before'],
  ]);
});

describe('the page', () => {
  test('is spelled in the language of its wording', async () => {
    const folder = scratch({ 'a.txt': 'Soße\nKäse\n' });
    await book(folder, '--wording', 'de');
    expect(linesOf(folder, 'b.lock')[0]).toMatchObject({
      language: 'de',
      words: [{ word: 'SOSSE' }, { word: 'KÄSE' }],
    });
    const { stdout } = await folder.run(['generate', 'a.txt', '--format', 'html', '--wording', 'de', '--list', 'none']);
    expect(stdout).toMatch(/lang="de"[\s\S]*2 Wörter versteckt/);
  });

  test('keeps out the obscenities of every wording, unless a language is named', () => {
    expect(wordsToKeepOut().all).toEqual(expect.arrayContaining(['culo', 'arsch', 'merde', 'cazzo', 'kut', 'caralho']));
    expect(wordsToKeepOut(['de']).all).not.toContain('cazzo');
  });

  test.each([[[]], [['--size', '20', '--difficulty', 'easy']], [['--shape', 'heart']]])(
    'never has five letters of its message together, with %j',
    async (flags) => {
      const message = 'Plants need light and water to grow';
      const args = ['generate', 'a.txt', '--format', 'json', '--count', '8', '--pick', '10', '--seed', '1'];
      const { stdout } = await scratch({ 'a.txt': BIRDS }).run([...args, '--message', message, ...flags]);
      const letters = message.replaceAll(' ', '').toUpperCase();
      const stretches = Array.from(letters.slice(4), (_, at) => letters.slice(at, at + 5));
      const grids = stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).grid.join('').replaceAll('.', ''));
      expect([grids.length, stretches.filter((part) => grids.some((grid) => grid.includes(part)))]).toEqual([8, []]);
    },
  );

  test('says how long a message may be, and has a blank for each letter', async () => {
    const { run } = scratch({ 'a.txt': 'cat\ndog\n' });
    const long = 'The quick brown fox jumps over the lazy hen';
    const [, count] = /cut it to (\d+) letters/.exec(
      (await run(['generate', 'a.txt', '--seed', '1', '--message', long])).stderr,
    );
    expect(
      (await run(['generate', 'a.txt', '--seed', '1', '--message', long.replaceAll(' ', '').slice(0, count)])).status,
    ).toBe(0);
    expect((await run(['generate', 'a.txt', '--message', 'go on, Al'])).stdout).toContain('_ _   _ _   _ _');
  });

  test('of the cover counts each word once, and the run tells of repeats', async () => {
    const folder = scratch({ 'a.txt': PETS });
    expect((await book(folder, '--count', '30', '--cover', 'c.pdf')).stderr).toContain(
      'warning: 145 of the 150 words are repeats',
    );
    expect(await textOf(folder, 'c.pdf')).toMatch(/\D5 ?words ?to ?find/);
  });

  test.each([
    ["Christmas\nI'll\nwater", 'lower', ['Christmas', "I'll", 'water']],
    ['CAT\nSTRAßE', 'lower', ['cat', 'straße']],
    ['1950s\n21st century', 'upper', ['1950s', '21st CENTURY']],
  ])('lists %j in %s case as it is spelled', async (list, letters, expected) => {
    const { stdout } = await scratch({ 'a.txt': list }).run([
      'generate',
      'a.txt',
      '--case',
      letters,
      '--column',
      'none',
    ]);
    expect(
      stdout
        .split('are:')[1]
        .trim()
        .split(/\s{2,}/),
    ).toEqual(expected);
  });

  test('ends a Greek word in the grid as in the list', async () => {
    const args = ['generate', 'a.txt', '--case', 'lower', '--directions', 'E', '--language', 'el'];
    expect((await scratch({ 'a.txt': 'κοσμος\nησυχος' }).run(args)).stdout).toContain('κ ο σ μ ο ς');
  });

  test('is set in the usual weights of a variable font', () => {
    const typeface = readTypeface(readFileSync(join(ROOT, 'node_modules/source-sans/VF/SourceSans3VF-Upright.ttf')));
    const still = readTypeface(readFileSync(join(ROOT, 'node_modules/source-sans/TTF/SourceSans3-Regular.ttf')));
    expect(typeface.widthOf('WORD', 'regular')).toBeCloseTo(still.widthOf('WORD', 'regular'), 2);
    expect(typeface.widthOf('WORD', 'heading')).toBeGreaterThan(typeface.widthOf('WORD', 'semibold'));
  });
});

test.each([
  ['a.json', '{"grid":["APCR","DOGX"],"words":["dog"],"wrap":true}', 1],
  ['a.json', '{"grid":["APCR","DOGX"],"words":["dog"]}', 0],
  ['a.txt', '2\n5\nATXXC\nCATXX\n1\nCAT\n', 0],
  ['a.txt', '3\n5\nATXXC\nCATXX\nOGXXD\n2\nCAT\nDOG\n', 1],
])('proofread reads across the edges of %s %j only if it wraps', async (name, text, status) =>
  expect((await scratch({ [name]: text }).run(['proofread', name])).status).toBe(status),
);

test('generate names the command that makes a PDF, unless the folder is there', async () => {
  const folder = scratch({ 'a.txt': PETS });
  const args = ['generate', 'a.txt', '--out', 'x.pdf'];
  expect(await folder.run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('wordsearch book') });
  mkdirSync(folder.path('x.pdf'));
  expect((await folder.run(args)).status).toBe(0);
});

test('a word that has the letters of another is not left out unsaid', async () => {
  const { stderr } = await scratch({ 'a.txt': "well\nwe'll\nIce cream\nice-cream\n" }).run(['generate', 'a.txt']);
  expect(stderr.match(/.*same letters.*/g)).toEqual([expect.stringContaining('a.txt:2: "we\'ll"')]);
});
