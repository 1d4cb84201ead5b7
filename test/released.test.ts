// What each release stored and printed is in `stored`, and is never edited. Marks are opened in grade/migrate.test.ts.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../src/index.js';
import { readPdf } from './book/read-pdf.js';
import { ROOT, scratch } from './support/command.js';

const STORED = join(ROOT, 'test/stored/1.0.0');
const stored = (name) => JSON.parse(readFileSync(join(STORED, name), 'utf8'));
const jsonLines = (text) => text.trimEnd().split('\n').map(JSON.parse);

function copy() {
  const folder = scratch();
  cpSync(STORED, folder.dir, { recursive: true });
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

test('its puzzles open whole', () => {
  const puzzles = readFileSync(join(STORED, 'puzzles.jsonl'), 'utf8').trimEnd().split('\n');
  for (const line of puzzles) {
    const { grid, wrap, words } = JSON.parse(line);
    expect(library.solve(library.parse(line))).toMatchObject({ grid, wrap, words });
  }
});

test('its book.json makes the book', async () => {
  const folder = copy();
  expect((await folder.run(['book', '--config', 'book.json'])).stderr).toMatch(
    /garden\.pdf: 4 puzzles on \d+ pages of 8\.5x11/,
  );
  const { pages } = await readPdf(folder.path('garden.pdf'));
  const text = pages.flatMap(({ prose }) => prose.map((run) => run.text)).join(' ');
  for (const part of ['Example Press', 'First edition', 'Sea Life', 'PASSION FRUIT', 'Hard'])
    expect(text).toContain(part);
});

test('its bench report is a baseline, and a new report has all its fields', async () => {
  const solvers = ['--solver', 'cat example.ans', '--solver', 'exit 3'];
  const flags = ['--baseline', 'bench.json', '--engines', '--runs', '2', '--format', 'json'];
  const now = JSON.parse((await copy().run(['bench', 'example.txt', ...solvers, ...flags])).stdout);
  const shapeOf = (value) => {
    if (typeof value !== 'object') return expect.any(value.constructor);
    if (Array.isArray(value)) return value.map(shapeOf);
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, shapeOf(field)]));
  };
  expect(now).toMatchObject({ ...shapeOf(stored('bench.json')), version: 1 });
  expect(now.workloads[0].processes.find(({ name }) => name === 'cat example.ans').baseline.value).toBeGreaterThan(0);
});
