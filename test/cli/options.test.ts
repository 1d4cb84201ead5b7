// How options are read, from flags, settings files and the environment.

import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BENCH_OPTIONS } from '../../src/options/bench.js';
import { BOOK_OPTIONS } from '../../src/options/book.js';
import { GENERATE_OPTIONS } from '../../src/options/generate.js';
import {
  CHECK_OPTIONS,
  GRADE_OPTIONS,
  HANDOUT_OPTIONS,
  SUITE_OPTIONS,
  VALIDATE_OPTIONS,
  WORKER_OPTIONS,
} from '../../src/options/grade.js';
import { MAKER_OPTIONS } from '../../src/options/maker.js';
import { flagName } from '../../src/options/option.js';
import { PROOFREAD_OPTIONS, SOLVE_OPTIONS } from '../../src/options/solve.js';
import { freePort } from '../grade/redis.js';
import { classroom, TINY } from '../grade/support.js';
import { EXAMPLE, scratch, skippingClock } from '../support/command.js';

const TABLES = {
  solve: SOLVE_OPTIONS,
  proofread: PROOFREAD_OPTIONS,
  generate: GENERATE_OPTIONS,
  book: BOOK_OPTIONS,
  suite: SUITE_OPTIONS,
  handout: HANDOUT_OPTIONS,
  maker: MAKER_OPTIONS,
  grade: GRADE_OPTIONS,
  check: CHECK_OPTIONS,
  validate: VALIDATE_OPTIONS,
  worker: WORKER_OPTIONS,
  bench: BENCH_OPTIONS,
};
const flagsOf = (table, ...forms) =>
  Object.keys(table).flatMap((name) => (forms.includes(table[name].form) ? `--${flagName(name)}` : []));

/** Its one word is there only if words wrap. */
const WRAPS = '1\n3\nCAT\n1\nTCA\n';
const WORDS = [
  ...['yes', 'YES', 'true', 'True', 'on', '1'].map((word) => [word, true]),
  ...['no', 'No', 'false', 'FALSE', 'off', '0'].map((word) => [word, false]),
];

async function wraps(args, files = {}) {
  const { stdout, stderr } = await scratch({ 'a.txt': WRAPS, ...files }).run(['solve', ...args]);
  return { '0 2\n': true, 'NOT FOUND\n': false }[stdout] ?? stderr;
}

describe('a switch', () => {
  test.each(WORDS)('reads %s as %s, as a flag and as a setting', async (word, isOn) => {
    expect(await wraps(['a.txt', `--wrap=${word}`])).toBe(isOn);
    expect(await wraps(['--wrap', word, 'a.txt'])).toBe(isOn);
    const room = classroom({ 'a/t.out': '0 2\n' }, { 't.in': WRAPS });
    const json = JSON.stringify({ wrap: /^(\d|true|false)$/.test(word) ? JSON.parse(word) : word });
    for (const text of [`wrap: ${word}`, json]) {
      room.write('settings', text);
      await room.grade(['--config', 'settings']);
      expect(room.scores(), text).toEqual({ a: isOn ? 100 : 0 });
    }
  });

  test.each(Object.entries(TABLES))('of %s refuses a value that is neither', async (command, table) => {
    const folder = scratch();
    for (const flag of flagsOf(table, 'switch')) {
      const args = [command, ...('out' in table ? ['--out', 'out.pdf'] : []), `${flag}=maybe`];
      expect(await folder.run(args)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`${flag} is on or off; give yes or no, not "maybe"`),
      });
    }
    expect(folder.list()).toEqual([]);
  });

  test.each([
    [['--wrap='], 'is on or off'],
    [['--wrap=2'], 'is on or off'],
    [['--wrap=nope', '--wrap'], 'not "nope"'],
    [['--no-wrap=no'], '--no-wrap takes no value'],
  ])('is refused as %j', async (flags, message) => expect(await wraps(['a.txt', ...flags])).toContain(message));

  test('is refused at its line in a settings file', async () => {
    const room = classroom({ 'a/t.out': '0 0\n' }, { 't.in': TINY });
    room.write('c.yaml', 'points: 20\nsandbox: sure\n');
    expect(await room.grade(['--config', 'c.yaml'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('c.yaml:2: --sandbox is on or off; give yes or no, not "sure"'),
    });
  });

  test('that is given twice is as it was given last', async () => {
    expect([await wraps(['a.txt', '--wrap', '--no-wrap']), await wraps(['a.txt', '--wrap=0', '--wrap'])]).toEqual([
      false,
      true,
    ]);
  });

  test('does not take a file for its value, and is a name like any other after --', async () => {
    expect(await wraps(['--wrap', 'no'], { no: WRAPS })).toBe(true);
    expect(await wraps(['--', '--no-wrap'], { '--no-wrap': WRAPS })).toBe(true);
  });

  test.each(['--sandbox=yes', '--sandbox=1', '--sandbox=True', '--sandbox=perhaps'])(
    '%s never runs a program outside the sandbox',
    async (flag) => {
      const room = classroom({}, { 't.in': TINY });
      room.write(
        'class/a.js',
        `require('fs').writeFileSync(${JSON.stringify(room.path('ran'))}, ''); console.log('0 0');`,
      );
      const { stderr } = await room.grade([flag], { PATH: room.pathWith() });
      expect(stderr).toMatch(flag.endsWith('perhaps') ? /is on or off/ : /bubblewrap is missing/);
      expect(existsSync(room.path('ran'))).toBe(false);
    },
  );
});

test.each(Object.entries(TABLES))('the help of %s lists its flags, and has examples', async (command, table) => {
  const { stdout } = await scratch().run([command, '-h']);
  const mentioned = stdout.match(/^Puzzles of your own.*?\n\n/ms)?.[0].match(/--[a-z-]+/g) ?? [];
  const listed = stdout.match(/(?<=^ {2,6})--[a-z-]+/gm);
  expect([...listed, ...mentioned].sort()).toEqual(flagsOf(table, 'switch', 'value').sort());
  expect(stdout).toMatch(new RegExp(`Examples:\n.*\n.*wordsearch ${command}`));
});

test('the top help lists every command', async () => {
  const [commands] = (await scratch().run(['--help'])).stdout.split('Examples');
  expect(commands.match(/(?<=^ {2})[a-z]+/gm).sort()).toEqual(Object.keys(TABLES).sort());
});

test('a flag comes before a settings file, and that before the environment', async () => {
  const room = classroom({ 'a/t.out': '0 0\n' }, { 't.in': TINY });
  // Nothing listens there, and the error names the database that was asked for.
  const server = `redis://127.0.0.1:${await freePort()}`;
  room.write('c.yaml', `queue: ${server}/2`);
  const tried = async (...flags) => (await room.grade(flags, { WORDSEARCH_QUEUE: `${server}/3` })).stderr;
  expect(await tried('--config', 'c.yaml', '--queue', `${server}/1`)).toContain(`${server}/1`);
  expect(await tried('--config', 'c.yaml')).toContain(`${server}/2`);
  expect(await tried()).toContain(`${server}/3`);
  expect((await room.grade([], { WORDSEARCH_QUEUE: 'hunter2' })).stderr).toMatch(
    /^wordsearch: WORDSEARCH_QUEUE must look like/,
  );
});

test('a settings file names shapes, wording and blurbs by name, or as files from its own folder', async () => {
  const folder = scratch({
    'job/book.yaml': `{ lists: pets.txt, out: b.pdf, lock: b.lock, count: 3, size: 6, wording: de, cover: c.pdf,
      shape: ["square, ring.mask", "a,b.mask"], blurb: [Good fun, back.txt] }`,
    'job/pets.txt': 'cat\ndog\n',
    'job/back.txt': 'For rainy days.',
    'job/ring.mask': '######\n######\n##..##\n##..##\n######\n######\n',
    'job/a,b.mask': `${'######\n'.repeat(5)}#####.\n`,
  });
  const { status, stderr } = await folder.run(['book', '--config', 'job/book.yaml']);
  expect(status, stderr).toBe(0);
  const gaps = folder
    .read('job/b.lock')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).grid.join().split('.').length - 1);
  expect(gaps).toEqual([0, 4, 1]);
});

test("a summary gives the time by the run's clock", async () => {
  const clock = skippingClock();
  const { stdin, done } = scratch().start(['solve', '--out', 'out'], { clock });
  await clock.sleep(61_500);
  stdin.end(EXAMPLE);
  expect((await done).stderr).toMatch(/0 failed in 61\.50 s\n$/);
});
