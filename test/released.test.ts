// What each release stored and printed is in `stored`, and is never edited. A class's marks are opened in
// grade/migrate.test.ts, and the manuals are run in system/released-manuals.test.ts.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import * as library from '../src/index.js';
import { readPdf } from './book/read-pdf.js';
import { has } from './grade/support.js';
import { inTurn, ROOT, scratch } from './support/command.js';

const STORED = join(ROOT, 'test/stored/1.0.0');
const stored = (name) => JSON.parse(readFileSync(join(STORED, name), 'utf8'));
const jsonLines = (text) => text.trimEnd().split('\n').map(JSON.parse);

function copy(from = '1.0.0') {
  const folder = scratch();
  cpSync(join(STORED, '..', from), folder.dir, { recursive: true });
  return folder;
}

const releasedFlags = ['1.0.0', '1.1.0'].flatMap((version) =>
  Object.entries(stored(`../${version}/flags.json`)).map(([command, flags]) => [command, version, flags]),
);

test.each(releasedFlags)('%s keeps the flags of %s', async (command, _, flags) => {
  const [help] = (await scratch().run([command, '--help'])).stdout.split('Examples:');
  const offered = help.match(/--[a-z-]+/g);
  expect(offered).toEqual(expect.arrayContaining(flags.split(' ')));
});

test.each(stored('runs.json'))('$command prints what it did', async ({ command, status, stdout }) => {
  const now = await copy().run(command.split(' '));
  expect(now.status).toBe(status);
  // JSON may gain fields.
  if (command.includes('--format json')) expect(jsonLines(now.stdout)).toMatchObject(jsonLines(stdout));
  else expect(now.stdout).toBe(stdout);
});

test.each(stored('calls.json'))('$name gives what it did (%#)', ({ name, args, result }) => {
  expect({ result: { ...library }[name](...args) }).toMatchObject({ result });
});

test('generate takes its options, and errors keep their class and line', () => {
  const options = { rows: 9, cols: 10, seed: 1, difficulty: 'easy', directions: ['E'], wrap: false, message: 'hi' };
  const more = { secret: ['fig'], languages: ['en'], ignoreAccents: true, requireAll: true, warn: expect.unreachable };
  const { grid, words } = library.generate(['café'], { ...options, ...more });
  expect([grid.length, grid[0].length]).toEqual([9, 10]);
  expect(words).toMatchObject([
    { word: 'CAFE', label: 'café', at: [{ direction: 'E' }] },
    { word: 'FIG', secret: true },
  ]);
  const ragged = () => library.parse('2\n3\nCAT\nXY\n1\nCAT\n');
  expect(ragged).toThrow(library.InputError);
  expect(ragged).toThrow(expect.objectContaining({ line: 4 }));
});

test.each(['1.0.0', '1.1.0'])('the puzzles of %s open whole', async (release) => {
  const folder = copy(release);
  const puzzles = jsonLines(folder.read('puzzles.jsonl'));
  for (const puzzle of puzzles) {
    const { grid, wrap, words } = puzzle;
    const all = words.some(({ at }) => at.length > 1);
    expect(library.solve(library.parse(JSON.stringify(puzzle)), { all })).toMatchObject({ grid, wrap, words });
  }
  const { stdout } = await folder.run(['solve', 'puzzles.jsonl', '--format', 'json', '--all']);
  // These say how a puzzle was made, or where it was read from, and no release has copied them to its solution.
  expect(jsonLines(stdout)).toMatchObject(puzzles.map(({ file, seed, rating, ...kept }) => kept));
});

test('the book.json of 1.0.0 makes the book', async () => {
  const folder = copy();
  expect((await folder.run(['book', '--config', 'book.json'])).stderr).toMatch(
    /garden\.pdf: 4 puzzles on \d+ pages of 8\.5x11/,
  );
  const { pages } = await readPdf(folder.path('garden.pdf'));
  const text = pages.flatMap(({ prose }) => prose.map((run) => run.text)).join(' ');
  for (const part of ['Example Press', 'First edition', 'Sea Life', 'PASSION FRUIT', 'Hard'])
    expect(text).toContain(part);
});

test.runIf(has('old bench reports', 'bash', 'time')).each(['1.0.0', '1.1.0'])(
  'a bench report of %s is a baseline, and a new one has its fields',
  async (release) => {
    const report = join(STORED, '..', release, 'bench.json');
    const solvers = ['--solver', 'cat example.ans', '--solver', 'exit 3'];
    const flags = ['--baseline', report, '--engines', '--runs', '3', '--format', 'json'];
    const now = JSON.parse((await copy().run(['bench', 'example.txt', ...solvers, ...flags])).stdout);
    const shapeOf = (value) => {
      if (typeof value !== 'object') return expect.any(value.constructor);
      if (Array.isArray(value)) return value.map(shapeOf);
      // Whether a lead is too close to call depends on the machine's load.
      const fields = Object.entries(value).filter(([key]) => key !== 'tooCloseTo');
      return Object.fromEntries(fields.map(([key, field]) => [key, shapeOf(field)]));
    };
    expect(now).toMatchObject({ ...shapeOf(stored(`../${release}/bench.json`)), version: 1 });
    expect(now.workloads[0].processes.find(({ name }) => name === 'cat example.ans').baseline.value).toBeGreaterThan(0);
  },
);

describe('a book of 1.1.0', () => {
  const rowsOf = ({ cells }) => cells.map((row) => row.join('').toUpperCase());
  /** A shape is printed without the rows and columns that are blank all along. */
  const lettersOf = (rows) => rows.map((row) => row.replaceAll('.', '')).filter(Boolean);
  const textOf = async (folder, name) => (await readPdf(folder.path(name))).pages.map(({ text }) => text).join(' ');

  async function print(folder, ...args) {
    const { status, stderr } = await folder.run(['book', ...args]);
    expect(status, stderr).toBe(0);
    return stderr;
  }

  /** The pages that hold a puzzle, by their first words. */
  async function puzzlePages(folder, names) {
    const books = await inTurn(names, (name) => readPdf(folder.path(name)));
    const isPuzzle = ({ prose }) => /^(Puzzle \d+|Sopa de letras \d+|Name:)$/.test(prose[0]?.text);
    return books.flatMap(({ pages }) => pages.filter(isPuzzle));
  }

  const BOOKS = [
    { name: 'rising' },
    { name: 'shapes' },
    { name: 'clues' },
    { name: 'sheets' },
    { name: 'spanish' },
    { name: 'series', pdfs: ['series-1.pdf', 'series-2.pdf'] },
    { name: 'volumes', pdfs: ['volumes-1.pdf', 'volumes-2.pdf'], locks: ['volumes-1.lock', 'volumes-2.lock'] },
  ];

  test.each(BOOKS)(
    '$name: its settings print the grids of its lock in their order, also a second time',
    async (book) => {
      const { name, pdfs = [`${name}.pdf`], locks = [`${name}.lock`] } = book;
      const folder = copy('1.1.0/books');
      const locked = () => locks.flatMap((lock) => jsonLines(folder.read(lock)));
      const before = locked();
      for (const _ of ['as it was stored', 'as it is stored now']) {
        expect(await print(folder, '--config', `${name}.yaml`)).toContain(`${before.length} kept, 0 changed, 0 new`);
        expect(locked()).toMatchObject(before.map(({ book: _, ...puzzle }) => puzzle));
        const pages = await puzzlePages(folder, pdfs);
        expect(pages.map(({ grids }) => lettersOf(rowsOf(grids[0])))).toEqual(
          before.map(({ grid }) => lettersOf(grid)),
        );
        before.forEach(({ title, words }, at) => {
          expect(pages[at].text).toContain(title);
          const text = pages[at].text.toUpperCase();
          for (const { word, label = word, secret } of words)
            expect(text.includes(label.toUpperCase()), word).toBe(!secret);
        });
      }
      expect(folder.list().filter((file) => /\.lock\.\d/.test(file))).toEqual([]);
    },
  );

  test('keeps its levels, its own pages and its cover', async () => {
    const folder = copy('1.1.0/books');
    const levels = jsonLines(folder.read('rising.lock')).map(({ book }) => book.difficulty);
    expect(await print(folder, '--config', 'rising.yaml')).toMatch(/on cream paper.*pages of 6x9/s);
    const pages = await puzzlePages(folder, ['rising.pdf']);
    expect(pages.map(({ text }) => /Easy|Medium|Hard/.exec(text)[0].toLowerCase())).toEqual(levels);
    expect(await textOf(folder, 'rising.pdf')).toMatch(
      /Gentle puzzles.*Example Press.*First edition.*Printed on demand.*Sharpen a pencil.*Thank you for playing/,
    );
    expect(await textOf(folder, 'rising-cover.pdf')).toContain('Six grids for a slow afternoon.');
  });

  test('keeps its message, secret words, clues and keys', async () => {
    const folder = copy('1.1.0/books');
    for (const name of ['shapes', 'clues']) await print(folder, '--config', `${name}.yaml`);
    const shapes = await textOf(folder, 'shapes.pdf');
    for (const part of [/Message: Well done/gi, /Not listed: OTTER(,| and) VOLE/gi])
      expect(shapes.match(part)).toHaveLength(3);
    expect(await textOf(folder, 'clues.pdf')).toMatch(/Cider fruit.*Walks sideways/);
    expect(await textOf(folder, 'clues-keys.pdf')).toMatch(/Message: Eat well/i);
  });

  test.each(['rising', 'shapes', 'series'])('%s.lock alone is resized with the same grids', async (name) => {
    const folder = copy('1.1.0/books');
    await print(folder, `${name}.lock`, '--trim', '7x10', '--out', 'small.pdf');
    const pages = await puzzlePages(folder, ['small.pdf']);
    expect(pages.map(({ grids }) => lettersOf(rowsOf(grids[0])))).toEqual(
      jsonLines(folder.read(`${name}.lock`)).map(({ grid }) => lettersOf(grid)),
    );
  });

  test('prints every phrase of its wording file', async () => {
    const folder = copy('1.1.0/books');
    const runs = [
      'lists --volumes 2 --author Press --count 4 --pick 3 --difficulty easy-expert --secret otter --message hi --wrap --cover c{n}.pdf',
      'lists --large-print --trim 4x6 --pick 2 --directions E --list none --cover c.pdf',
      'clues.csv --list clues --directions W,N,NW',
      'lists/trees.txt --worksheet --directions SE,SW',
      'lists/trees.txt --worksheet --directions NE,NW,SW',
      'lists/trees.txt --worksheet --directions diagonal',
    ];
    for (const [at, run] of runs.entries()) {
      const out = run.includes('--volumes') ? 'v{n}.pdf' : `${at}.pdf`;
      const stderr = await print(folder, ...run.split(' '), '--out', out, '--wording', 'wording.yaml', '--seed', '1');
      expect(stderr).not.toContain('wording.yaml');
    }
    const pdfs = folder.list().filter((name) => name.endsWith('.pdf'));
    const pages = (await inTurn(pdfs, (name) => readPdf(folder.path(name)))).flatMap((book) => book.pages);
    const printed = pages.flatMap(({ texts }) => texts.map(({ text }) => text.toLowerCase())).join('');
    const { language: _, sampleWord, sampleFiller, ...phrases } = parseYaml(folder.read('wording.yaml'));
    const expected = [...Object.keys(phrases).map((name) => `[${name}]`), sampleWord, sampleFiller.slice(0, 2)];
    expect(expected.filter((phrase) => !printed.includes(phrase.toLowerCase()))).toEqual([]);
  });
});

test.runIf(has('an old grading.yaml', 'bash'))(
  'the grading.yaml of 1.1.0 gives the marks and exports that it gave',
  async () => {
    const folder = copy('1.1.0/grading');
    const { status, stderr } = await folder.run(['grade', 'class', '--config', 'grading.yaml']);
    expect(status, stderr).toBe(0);
    // There are more hints now.
    const marks = (out) =>
      JSON.parse(folder.read(`${out}/results.json`), (key, value) => (['seconds', 'hints'].includes(key) ? 0 : value));
    expect(marks('marks')).toMatchObject(marks('gave'));
    for (const name of ['canvas.csv', 'missing.csv'])
      expect(folder.read(`marks/${name}`)).toBe(folder.read(`gave/${name}`));
    expect(folder.read('marks/feedback/inexact.txt')).not.toMatch(/owl/i);
    expect(folder.read('marks/report.html')).toContain('3 s and 128 MiB');
  },
);

test("a generator's marks from 1.1.0 open whole", async () => {
  const folder = copy('1.1.0/generator-marks');
  const [results, feedback] = ['results.json', 'feedback/four-directions.py.txt'].map(folder.read);
  expect((await folder.run(['grade', '--out', '.'])).stderr).toContain('Took over 1 mark');
  expect(JSON.parse(folder.read('results.json'))).toMatchObject(JSON.parse(results));
  expect(folder.read('feedback/four-directions.py.txt')).toBe(feedback);
});
