import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../generate/guarantees.js';
import { inTurn, scratch } from '../support/command.js';

const PETS = 'cat\ndog\nhorse\nrabbit\nmouse\n';
const LONG = ENGLISH.filter(({ length }) => length < 9)
  .slice(0, 200)
  .join('\n');
const STEPS = {
  Forwards: [0, 1],
  Backwards: [0, -1],
  Up: [-1, 0],
  Down: [1, 0],
  'Right & Down': [1, 1],
  'Right & Up': [-1, 1],
  'Left & Down': [1, -1],
  'Left & Up': [-1, -1],
};

const records = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const inFolder = (files = {}) => {
  const folder = scratch({ 'pets.txt': PETS, 'long.txt': LONG, ...files });
  return {
    ...folder,
    generate: (line, options) => folder.run(['generate', ...line.split(' ').filter(Boolean)], options),
  };
};

describe('the assignment', () => {
  test('the dialogue asks again after a bad size, and then prints what the flags would', async () => {
    const { generate } = inFolder();
    const asked = await generate('--seed 1', { input: 'pets.txt\r\n0\r\n51\r\nsix\r\n6\r\n' });
    expect(asked.status).toBe(0);
    expect(asked.stderr.match(/Enter the size of the square/g)).toHaveLength(4);
    expect(asked.stdout).toBe((await generate('pets.txt --size 6 --seed 1')).stdout);
    expect((await generate('--seed 1 --size 6', { input: '"pets.txt"' })).stdout).toBe(asked.stdout);
  });

  test('the dialogue ends without waiting for its input to close', async () => {
    const { stdin, done } = inFolder().spawn(['generate']);
    stdin.write('pets.txt\n\n');
    expect(await done).toMatchObject({ status: 0, stdout: expect.stringContaining('The hidden words are:') });
  });

  test('a question with no answer is wrong usage', async () => {
    expect(await inFolder().generate('', { input: 'pets.txt\n99\n' })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('no size was given'),
    });
  });

  test("the sheet's key is true of both squares, in all eight orientations", async () => {
    const [key, bare, , finished] = (
      await inFolder().generate('long.txt --pick 16 --size 14 --seed 1 --width 60')
    ).stdout.split('\n\n');
    const lines = [...key.matchAll(/^(\w+) is located at (\d+),(\d+) oriented (.+)\.$/gm)];
    expect(new Set(lines.map((line) => line[4]))).toEqual(new Set(Object.keys(STEPS)));
    expect(finished).toMatch(/^( {16}\w( \w){13}\n?){14}$/);
    for (const text of [bare, finished]) {
      const rows = text.split('\n').map((row) => row.trim().split(' '));
      for (const [, word, row, col, way] of lines)
        expect(
          [...word].map((_, at) => rows[row - 1 + at * STEPS[way][0]][col - 1 + at * STEPS[way][1]]).join(''),
        ).toBe(word);
    }
  });

  test('a missing or wordless file ends with a plain message', async () => {
    const { generate } = inFolder({ 'empty.txt': '\n\n' });
    expect(await generate('none.txt')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^none.txt: cannot be read: .*\n$/),
    });
    const asked = await generate('', { input: 'empty.txt\n6\n' });
    expect(asked).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('empty.txt: the file holds no words'),
    });
    expect(asked.stderr).not.toContain('size');
  });

  test('a rejected word is told once with its line, or is an error with --require-all', async () => {
    const { generate } = inFolder();
    const cause = 'pets.txt:4: "rabbit" is too long: it has 6 letters, and the 5×5 grid has room for 5';
    const lenient = await generate('pets.txt --size 5 --seed 1 --count 3 --quiet');
    expect(lenient).toMatchObject({ status: 0, stderr: `warning: ${cause}; it was rejected\n` });
    expect(lenient.stdout).not.toContain('RABBIT');
    expect(await generate('pets.txt --size 5 --require-all')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

test.each([
  ['--size 51', '--size must be a whole number from 1 to 50'],
  ['--rows 101', '--rows must be a whole number from 1 to 100'],
  ['--size 9 --cols 9', 'not both'],
  ['--directions E,sideways', 'not "sideways"'],
  ['--shape blob', '--shape must be one of'],
  ['--language xx', 'such as es, de or pt-BR, or none, not "xx"'],
  ['--message ?!', 'has no letters'],
  ['--count 2 --format classic', 'a classic file holds one puzzle'],
  ['--out .', 'would replace the input pets.txt'],
])('%s is wrong usage', async (flags, message) => {
  const { generate, read } = inFolder();
  expect(await generate(`pets.txt ${flags}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(read('pets.txt')).toBe(PETS);
});

describe('seeds', () => {
  test('an unseeded run tells its seed, even when quiet', async () => {
    const { generate } = inFolder();
    const { stdout, stderr } = await generate('pets.txt --quiet');
    expect((await generate(`pets.txt --seed ${/^seed (\d+)/.exec(stderr)[1]}`)).stdout).toBe(stdout);
  });

  test('the bytes do not depend on --jobs, and one puzzle can be made again from its own seed', async () => {
    const { generate } = inFolder();
    const [one, three] = await inTurn(
      [1, 3],
      async (jobs) =>
        (await generate(`long.txt pets.txt --pick 9 --count 300 --seed 4 --format json --jobs ${jobs}`)).stdout,
    );
    expect(three).toBe(one);
    const last = records(one)[299];
    expect(records((await generate(`pets.txt --format json --seed ${last.seed}`)).stdout)).toEqual([last]);
  });
});

describe('batches', () => {
  test('files are numbered by list, mirror its folder, and are not taken for lists next time', async () => {
    const { generate, list } = inFolder({ 'lists/a.txt': PETS, 'lists/more/a.csv': PETS });
    for (const _ of [1, 2])
      expect((await generate('lists --count 3 --out lists')).stderr).toMatch(/3 puzzles, 15 words, 0 failed/);
    expect(list('lists')).toEqual([
      'a-1.ans',
      'a-1.txt',
      'a-2.ans',
      'a-2.txt',
      'a.txt',
      'more/a-1.ans',
      'more/a-1.txt',
      'more/a.csv',
    ]);
  });

  test('a bad list does not stop the others, and one that cannot fit fails once, naming a size that works', async () => {
    const { generate, list } = inFolder({ 'empty.txt': '' });
    const { status, stderr } = await generate('empty.txt long.txt pets.txt --size 8 --count 20 --seed 1 --out out');
    expect(status).toBe(1);
    expect(stderr).toMatch(/10 puzzles, 50 words, 11 failed/);
    expect(list('out')).toHaveLength(20);
    const named = [...stderr.matchAll(/long.txt: puzzle 1: cannot fit 200 words in 8×8; (--size \d+) works/g)];
    expect(named).toHaveLength(1);
    expect((await generate(`long.txt ${named[0][1]} --seed 1`)).status).toBe(0);
  });

  test.each([
    ['', 'long.txt --pick 15'],
    ['wrapping', 'long.txt --pick 15 --wrap --difficulty expert'],
    ['shaped', 'long.txt --pick 8 --shape star --message Bravo --secret zebu'],
    ['masked', 'pets.txt --shape ring.txt'],
    ['non-Latin', 'mixed.txt'],
  ])('%s classic and JSON files go into solve and proofread unchanged', async (_kind, line) => {
    const { generate, run, read, list } = inFolder({
      'ring.txt': '........\n########\n########\n##....##\n########\n########\n',
      'mixed.txt': 'ёжик\nγάτα\nकिताब\nजगत्\nStraße\n1984\n',
    });
    expect((await generate(`${line} --count 20 --seed 1 --out classic`)).status).toBe(0);
    expect((await generate(`${line} --count 20 --seed 1 --out json --format json`)).status).toBe(0);
    expect(await run(['proofread', 'classic', 'json'])).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringMatching(/^(warning: \S+ nested: .*\n)*40 puzzles, 0 with faults/),
    });
    expect((await run(['solve', 'classic', '--out', 'answers', '--engine', 'naive'])).status).toBe(0);
    expect(list('answers')).toHaveLength(20);
    for (const name of list('answers')) expect(read(`answers/${name}`)).toBe(read(`classic/${name}`));
  });
});

test('JSON marks secret words, and a classic file leaves them out', async () => {
  const { generate } = inFolder();
  const [{ words, wrap, title }] = records(
    (await generate('pets.txt --secret emu,yak --format json --directions e')).stdout,
  );
  expect({ wrap, title }).toEqual({ wrap: false, title: 'pets' });
  expect(words.filter(({ secret }) => secret).map(({ word }) => word)).toEqual(['EMU', 'YAK']);
  expect(new Set(words.map(({ at }) => at[0].direction))).toEqual(new Set(['E']));
  expect((await generate('- --secret emu --format classic', { input: PETS })).stdout).toMatch(
    /\n5\nCAT\nDOG\nHORSE\nRABBIT\nMOUSE\n$/,
  );
});

test("a user's own offensive words are kept out", async () => {
  const { generate, run } = inFolder({ 'banned.txt': 'the\ntea\n' });
  const faults = async (flags) =>
    (
      await run(['proofread', '--offensive', 'banned.txt'], {
        input: (await generate(`pets.txt --size 40 --seed 1 --format json ${flags}`)).stdout,
      })
    ).status;
  expect([await faults(''), await faults('--offensive banned.txt')]).toEqual([1, 0]);
});

const TABLE = `theme,word,clue,difficulty,shape,message,notes
Pond,frog,It croaks,easy,diamond,Well done,green
Pond,newt,It has a tail
Shed,rake,It gathers leaves
Shed,hose,
`;

test("a table's columns set each theme's puzzle, and one that is not used is told", async () => {
  const { stdout, stderr } = await scratch({ 't.csv': TABLE }).run([
    'generate',
    't.csv',
    '--format',
    'json',
    '--size',
    '9',
    '--seed',
    '1',
  ]);
  const [pond, shed] = stdout.trim().split('\n').map(JSON.parse);
  expect([pond.grid[0][0], shed.grid.join('').includes('.')]).toEqual(['.', false]);
  expect(pond.words.map(({ clue, at }) => [clue, ['E', 'S'].includes(at[0].direction)])).toEqual([
    ['It croaks', true],
    ['It has a tail', true],
  ]);
  expect(pond.grid.join('')).toMatch(/W.*E.*L.*L.*D.*O.*N.*E/);
  expect(pond.rating).toBeGreaterThan(0);
  expect(stderr).toContain('t.csv: the column "notes" was not used');
});

test('a sheet lists clues, both or nothing, in either case, and is still read back', async () => {
  const { run } = scratch({ 't.csv': TABLE });
  const sheet = (...flags) => run(['generate', 't.csv', '--seed', '1', ...flags]);
  const answers = (await run(['solve', '--no-wrap'], { input: (await sheet()).stdout })).stdout;
  expect((await sheet()).stderr).toContain('the clues were not used; add --list clues');
  const [clues, both, none] = await inTurn(['clues', 'both', 'none'], (list) =>
    sheet('--list', list, '--case', 'lower'),
  );
  expect(clues.stdout).toMatch(/1\. It croaks \(4\)\n\n2\. It has a tail \(4\).*2\. hose/s);
  expect(clues.stderr).toContain('1 word has no clue');
  expect(both.stdout).toContain('\nfrog: It croaks\n');
  expect(none.stdout).toContain('Find the 2 hidden words.');
  expect(none.stdout).not.toMatch(/[A-Z] [A-Z]|croaks/);
  for (const { stdout } of [clues, both, none])
    expect((await run(['solve', '--no-wrap'], { input: stdout })).stdout).toBe(answers);
});

test('several shapes take turns', async () => {
  const { stdout } = await scratch({ 'a.txt': 'cat\ndog' }).run(
    'generate a.txt --shape heart,square --count 4 --size 9 --format json'.split(' '),
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).grid[8][0] === '.'),
  ).toEqual([true, false, true, false]);
});

test('generate names the puzzles that an earlier run left, and deletes none', async () => {
  const folder = scratch({ 'lists/fruit.txt': PETS, 'lists/more.txt': PETS, 'out/notes.txt': 'mine' });
  const run = (list, count) =>
    folder.run(['generate', `lists/${list}.txt`, '--out', 'out', '--count', count, '--seed', '1', '--quiet']);
  expect([
    (await run('fruit', '12')).stderr,
    (await run('fruit', '12')).stderr,
    (await run('more', '2')).stderr,
  ]).toEqual(['', '', '']);
  expect(await run('fruit', '5')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^warning: 24 files are left from an earlier run.*: out[/\\]fruit-01\.ans, .*fruit-12\.txt\n$/,
    ),
  });
  folder.write('lists/more.txt', '');
  expect((await run('more', '2')).stderr).toContain('4 files are left');
  expect(folder.list('out')).toHaveLength(24 + 10 + 4 + 1);
});

test('generate shows one bar, however many lists there are', async () => {
  const folder = scratch(Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`in/${n}.txt`, PETS])));
  const { stderr } = await folder.run(['generate', 'in', '--count', '100', '--out', 'out'], { onScreen: true });
  expect(new Set(stderr.match(/\/\d+ puzzles/g))).toEqual(new Set(['/100 puzzles']));
});
