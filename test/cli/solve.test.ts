import { mkdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describe, expect, test } from 'vitest';
import { has } from '../grade/support.js';
import { EXAMPLE, EXAMPLE_ANSWERS, ROOT, scratch } from '../support/command.js';

const CAT = '2\n3\nCAT\nXYZ\n2\nCAT\nTC\n';
const HAS_LINKS = has('links among the inputs', 'symbolic links');

function many(count, name = (index) => `in/${index}.txt`) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), EXAMPLE]));
}

describe('to stdout', () => {
  test('stdin gives the classic lines and nothing else', async () => {
    expect(await scratch().run(['solve'], { input: EXAMPLE })).toEqual({
      status: 0,
      stdout: EXAMPLE_ANSWERS,
      stderr: '',
    });
  });

  test.each(['indexed', 'naive'])('one file prints likewise on the %s engine, whatever its name', async (engine) => {
    const folder = scratch({ help: EXAMPLE });
    expect(await folder.run(['solve', '--engine', engine, 'help'])).toEqual({
      status: 0,
      stdout: EXAMPLE_ANSWERS,
      stderr: '',
    });
  });

  test("--no-wrap and a JSON puzzle's own wrap turn wrapping off, and --wrap turns it back on", async () => {
    const folder = scratch({ 'a.txt': CAT, 'a.json': '{"grid":["CAT","XYZ"],"wrap":false,"words":["CAT","TC"]}' });
    expect((await folder.run(['solve', 'a.txt', '--no-wrap'])).stdout).toBe('0 0\nNOT FOUND\n');
    expect((await folder.run(['solve', 'a.json'])).stdout).toBe('0 0\nNOT FOUND\n');
    expect((await folder.run(['solve', 'a.json', '--wrap'])).stdout).toBe('0 0\n0 2\n');
  });

  test('JSON has the documented shape, and reads back', async () => {
    const folder = scratch();
    const { stdout } = await folder.run(['solve', '--format', 'json'], { input: '2\n3\nCAT\nXYZ\n2\nCAT\nno, sir\n' });
    expect(stdout).toBe(
      '{"version":1,"grid":["CAT","XYZ"],"wrap":true,"words":[{"word":"CAT","at":[{"row":0,"col":0,"endRow":0,"endCol":2,"direction":"E"}]},{"word":"NOSIR","label":"no, sir","at":[]}]}\n',
    );
    expect((await folder.run(['solve', '--format', 'json'], { input: stdout })).stdout).toBe(stdout);
  });

  test('CSV with --all has a record for each occurrence', async () => {
    const { stdout } = await scratch({ 'a.txt': '1 3\nABA\n2\nAB\nC\n' }).run([
      'solve',
      'a.txt',
      '--format',
      'csv',
      '--all',
      '--no-wrap',
    ]);
    expect(stdout).toBe(
      'file,word,found,row,col,end_row,end_col,direction\na.txt,AB,true,0,0,0,1,E\na.txt,AB,true,0,2,0,1,W\na.txt,C,false,,,,,\n',
    );
  });

  test('text marks the words, in colour only where that is wanted', async () => {
    const run = async (env) => (await scratch().run(['solve', '--format', 'text'], { input: CAT, env })).stdout;
    expect(await run({})).toContain('0 [C][A][T]\n1  X  Y  Z\n\nCAT  0,0 to 0,2  E\nTC   0,2 to 0,0  E, wraps\n');
    expect(await run({ FORCE_COLOR: '1' })).toContain('\x1b[');
    expect(await run({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(await run({}));
  });

  test('several inputs need --out, except as JSON or CSV, which keep their order', async () => {
    const names = Array.from({ length: 60 }, (_, index) => `p${String(index).padStart(2, '0')}.txt`);
    const folder = scratch(many(60, (index) => names[index]));
    expect(await folder.run(['solve', '*.txt'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('add --out DIR'),
    });
    const records = (await folder.run(['solve', '*.txt', '--format', 'json'])).stdout.trim().split('\n');
    expect(records.map((line) => JSON.parse(line).file)).toEqual(names);
    expect((await folder.run(['solve', '*.txt', '--format', 'csv'])).stdout.match(/^file,/gm)).toHaveLength(1);
  });

  test('lines that are missing as phrases but there as words are pointed out', async () => {
    const { stderr } = await scratch().run(['solve'], { input: 'C A T\nD O G\nH E N\n\nCAT DOG\nHEN PIG\n' });
    expect(stderr).toContain('"CAT DOG" is missing but "CAT" is there');
  });

  test('--words gives the list, and a word lost to an accent is pointed out', async () => {
    const folder = scratch({ 'grid.txt': 'CAFÉ\nWXYZ\n', 'list.csv': 'word,clue\ncafe,a place\n' });
    const args = ['solve', 'grid.txt', '--words', 'list.csv'];
    expect(await folder.run(args)).toMatchObject({
      status: 0,
      stdout: 'NOT FOUND\n',
      stderr: expect.stringContaining('--ignore-accents'),
    });
    expect(await folder.run([...args, '--ignore-accents'])).toEqual({ status: 0, stdout: '0 0\n', stderr: '' });
  });
});

test.each(['--wrap', '--no-wrap'])("the generator's sheets with %s are read as their JSON is", async (wrap) => {
  const folder = scratch({ 'list.txt': 'cat\nIce cream\nT-Rex\nbird\nfish\n' });
  const solved = async (format) => {
    const made = await folder.run([
      'generate',
      'list.txt',
      '--seed',
      '1',
      '--count',
      '3',
      '--shape',
      'heart',
      wrap,
      '--format',
      format,
    ]);
    return folder.run(['solve'], { input: made.stdout });
  };
  expect(await solved('sheet')).toEqual({
    ...(await solved('json')),
    status: 0,
    stdout: expect.stringMatching(/^(\d+ \d+\n){15}$/),
  });
  expect((await solved('sheet')).stdout).toBe((await solved('json')).stdout);
});

describe('to a folder', () => {
  test('a pattern gives mirrored answer files and one plain summary line', async () => {
    const folder = scratch({ ...many(40), 'in/deep/UP.TXT': CAT });
    const { status, stdout, stderr } = await folder.run(['solve', 'in/**/*.txt', '--out', 'out']);
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
    expect(stderr).toMatch(/^41 puzzles, 322 words, 242 found, 0 failed in [\d.]+ s\n$/);
    expect(folder.list('out')).toHaveLength(41);
    expect([folder.read('out/39.ans'), folder.read('out/deep/UP.ans')]).toEqual([EXAMPLE_ANSWERS, '0 0\n0 2\n']);
  });

  test('a folder yields its puzzle files, but no hidden or other ones', async () => {
    const folder = scratch({ 'in/a.IN': CAT, 'in/b/c.dat': CAT, 'in/.d.txt': '', 'in/.e/f.txt': '', 'in/g.md': '' });
    expect(await folder.run(['solve', 'in', '--out', 'out', '--format', 'text', '--quiet'])).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
    });
    expect(folder.list('out')).toEqual(['a.out', 'b/c.out']);
  });

  test.runIf(HAS_LINKS).each(['in/*.txt', 'in/*.{txt,csv}'])(
    '%s yields files and links to them in any case, but no hidden file or folder',
    async (pattern) => {
      const folder = scratch({
        'in/a.txt': CAT,
        'in/B.TXT': CAT,
        'in/.c.txt': '',
        'in/d.txt/e.txt': '',
        'in/ftxt': '',
      });
      symlinkSync('a.txt', folder.path('in/link.txt'));
      symlinkSync('d.txt', folder.path('in/folder.txt'));
      symlinkSync('nowhere', folder.path('in/gone.txt'));
      expect((await folder.run(['solve', pattern, '--out', 'out'])).stderr).toMatch(
        /^in\/gone.txt: cannot be read.*\n.* 1 failed/,
      );
      expect(folder.list('out')).toEqual(['B.ans', 'a.ans', 'link.ans']);
    },
  );

  test.each([...new Set(['/', sep])])('files found below a path with %s are named so, in one order', async (slash) => {
    const names = ['top/in/a/b.txt', 'top/in/a2.txt'];
    const folder = scratch(many(2, (index) => names[index]));
    const { stdout } = await folder.run(['solve', `top${slash}in`, '--format', 'json']);
    const records = stdout.trim().split('\n');
    expect(records.map((line) => JSON.parse(line).file)).toEqual(names.map((name) => name.replaceAll('/', slash)));
  });

  test('names with brackets and spaces are literal, in files and in the folders of a pattern', async () => {
    const folder = scratch({ 'p[1].txt': CAT, 'p1.txt': '', 'p (2).txt': CAT, 'set [a]/q (1).txt': CAT });
    expect(
      (await folder.run(['solve', 'p[1].txt', 'p (2).txt', './p (2).txt', 'set [a]/q (1)*', '--out', 'out'])).status,
    ).toBe(0);
    expect(folder.list('out')).toEqual(['p (2).ans', 'p[1].ans', 'set [a]/q (1).ans']);
  });

  test('thousands of names may come from the shell', async () => {
    const files = many(3000, String);
    const folder = scratch(files);
    expect((await folder.run(['solve', ...Object.keys(files), '--out', 'out'])).status).toBe(0);
    expect(folder.list('out')).toHaveLength(3000);
  });

  test('the root depends on the arguments, not on what they match', async () => {
    const folder = scratch({ 'in/a/b.txt': CAT, list: 'in/a/b.txt\r\n\r\n' });
    await folder.run(['solve', 'in/*/*.txt', '--out', 'one']);
    await folder.run(['solve', '--files-from', 'list', '--out', 'two']);
    await folder.run(['solve', '--files-from', '-', '--root', 'in/a', '--out', 'three'], { input: 'in/a/b.txt\0' });
    expect(['one', 'two', 'three'].flatMap(folder.list)).toEqual(['a/b.ans', 'in/a/b.ans', 'b.ans']);
  });

  test.runIf(HAS_LINKS)('a bad file is reported with its line, and the rest go on', async () => {
    const folder = scratch({ ...many(30), 'in/bad.txt': EXAMPLE.replace('FUGLVRUT', 'FUG') });
    symlinkSync('nowhere', folder.path('in/gone.txt'));
    const { status, stderr } = await folder.run(['solve', 'in', 'in/missing.txt', '--out', 'out']);
    expect(status).toBe(1);
    expect(stderr).toContain('in/bad.txt:5: row 3 has 3 letters');
    expect(stderr.match(/(gone|missing).txt: cannot be read: there is no such file/g)).toHaveLength(2);
    expect(stderr).toContain('3 failed');
    expect(folder.list('out')).toHaveLength(30);
  });

  test.for([
    ['two inputs share an output', ['in', '--out', 'out'], /in\/a\.csv and in\/a\.txt would both be written/],
    ['an output would replace an input', ['in/b.json', '--out', 'in', '--format', 'json'], /would replace the input/],
    ['it would through a link', ['in/b.json', '--out', 'link', '--format', 'json'], /would replace the input/],
    [
      'it would replace the word list',
      ['in/a.txt', '--words', 'in/a.csv', '--out', 'in', '--format', 'csv'],
      /would replace the input/,
    ],
    ['a pattern matches nothing', ['in/a.txt', 'in/*.none', '--out', 'out'], /no file matches in\/\*\.none/],
    ['an input lies outside the root', ['in/a.txt', '--root', 'other', '--out', 'out'], /outside the root/],
  ])('nothing is written when %s', async ([, args, message], { skip }) => {
    skip(args.includes('link') && !HAS_LINKS);
    const folder = scratch({ 'in/a.txt': CAT, 'in/a.csv': 'CAT', 'in/b.json': '{"grid":["A"],"words":[]}' });
    if (HAS_LINKS) symlinkSync('in', folder.path('link'));
    const before = folder.list().map((name) => [name, folder.read(name)]);
    expect(await folder.run(['solve', ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(folder.list().map((name) => [name, folder.read(name)])).toEqual(before);
  });

  test.each(['in/out', 'in'])('a second run does not take its own output in %s for input', async (out) => {
    const folder = scratch({ 'in/a.txt': CAT });
    for (const format of ['json', 'json', 'csv', 'classic', 'classic']) {
      expect((await folder.run(['solve', 'in/**/*', '--out', out, '--format', format])).stderr).toMatch(/^1 puzzle,/);
    }
  });

  test.runIf(HAS_LINKS)('links are followed, and loops are not', async () => {
    const folder = scratch({ 'in/a.txt': CAT, 'other/b.txt': CAT });
    symlinkSync('.', folder.path('in/loop'));
    symlinkSync('../other', folder.path('in/linked'));
    symlinkSync('../in', folder.path('other/back'));
    expect((await folder.run(['solve', 'in', '--out', 'out'])).status).toBe(0);
    expect(folder.list('out')).toEqual(['a.ans', 'linked/b.ans']);
  });

  test('--skip-existing leaves alone only the answers that are right, whatever their dates', async () => {
    const olds = [EXAMPLE_ANSWERS, '0 0\n', `${EXAMPLE_ANSWERS}0 0\n`, EXAMPLE_ANSWERS.slice(0, -1), ''];
    const folder = scratch({ ...many(6), ...Object.fromEntries(olds.map((old, name) => [`out/${name}.ans`, old])) });
    utimesSync(folder.path('out/0.ans'), 1, 1);
    expect((await folder.run(['solve', 'in', '--out', 'out', '--skip-existing'])).stderr).toContain('1 skipped');
    expect(folder.list('out').map((name) => folder.read(`out/${name}`))).toEqual(Array(6).fill(EXAMPLE_ANSWERS));
    expect(statSync(folder.path('out/0.ans')).mtimeMs).toBe(1000);
  });

  test.each([
    ['classic', 'a.ans'],
    ['json', 'a.json'],
    ['svg', 'a.svg'],
  ])(
    '--skip-existing in %s sees a new flag, another puzzle with an old date, and an edited answer',
    async (format, name) => {
      const folder = scratch({ 'a.txt': EXAMPLE });
      const solve = (out, ...flags) => folder.run(['solve', 'a.txt', '--format', format, '--out', out, ...flags]);
      async function skips(...flags) {
        const { stderr } = await solve('out', '--skip-existing', ...flags);
        await solve('fresh', ...flags);
        expect(folder.read(`out/${name}`)).toBe(folder.read(`fresh/${name}`));
        return stderr.includes('1 skipped');
      }
      expect([await skips(), await skips(), await skips('--no-wrap'), await skips()]).toEqual([
        false,
        true,
        false,
        false,
      ]);
      folder.write('a.txt', '1\n3\nCAT\n1\nTAC\n');
      utimesSync(folder.path('a.txt'), 1, 1);
      expect([await skips(), await skips()]).toEqual([false, true]);
      folder.write(`out/${name}`, 'edited');
      expect(await skips()).toBe(false);
    },
  );

  test('--skip-existing mends a long answer that differs only near its end', async () => {
    const folder = scratch({ 'a.txt': `40\n40\n${`${'A'.repeat(40)}\n`.repeat(40)}1\nAA\n` });
    const solve = () => folder.run('solve a.txt --all --format csv --out out --skip-existing'.split(' '));
    await solve();
    const whole = folder.read('out/a.csv');
    folder.write('out/a.csv', `${whole.slice(0, -5)}wrong`);
    await solve();
    expect([whole.length > 2 ** 18, folder.read('out/a.csv') === whole]).toEqual([true, true]);
  });

  test('a folder in the way of one answer fails only that file', async () => {
    const folder = scratch(many(2));
    mkdirSync(folder.path('out/0.ans'), { recursive: true });
    expect(await folder.run(['solve', 'in', '--out', 'out'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/it is a folder\n.*1 failed/),
    });
    expect(folder.list('out')).toEqual(['1.ans']);
  });

  test('the samples solve alike on both engines', async () => {
    const folder = scratch();
    for (const engine of ['indexed', 'naive'])
      expect(
        (await folder.run(['solve', join(ROOT, 'data/puzzles'), '--out', engine, '--engine', engine])).status,
      ).toBe(0);
    expect(folder.list('indexed').map((name) => folder.read(`naive/${name}`))).toEqual(
      folder.list('indexed').map((name) => folder.read(`indexed/${name}`)),
    );
    expect(statSync(folder.path('indexed/example.ans')).size).toBe(EXAMPLE_ANSWERS.length);
  });
});

describe('usage', () => {
  test.each([
    [['solve', '--jobs', 'abc'], /--jobs must be a whole number/],
    [['solve', '--jobs', '0'], /--jobs must be a whole number/],
    [['solve', '--no-out'], /--out needs a value/],
    [['solve', '--out'], /--out needs a value/],
    [['solve', '--out.x', 'y'], /unknown flag --out.x/],
    [['solve', '--out', 'a', '--out', 'b'], /more than once/],
    [['solve', '--format', 'xml'], /one of classic, json, csv, text/],
    [['solve', '--all'], /add --format json/],
    [['solve', '--encoding', 'klingon'], /not known/],
    [['solve', '--words', '-'], /only once/],
    [['slove'], /not a command/],
  ])('%j is wrong', async (args, message) => {
    expect(await scratch().run(args, { input: CAT })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('--version is the package version', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect((await scratch().run(['--version'])).stdout).toBe(`${version}\n`);
  });
});

test('--found-only leaves out the missing words, and nothing else', async () => {
  const folder = scratch({ 'a.txt': EXAMPLE });
  const run = async (...flags) => (await folder.run(['solve', 'a.txt', ...flags])).stdout;
  for (const flags of [[], ['--all']]) {
    const rows = (await run('--format', 'csv', ...flags)).split('\n');
    expect((await run('--format', 'csv', '--found-only', ...flags)).split('\n')).toEqual(
      rows.filter((row) => !row.includes(',false,')),
    );
  }
  const { words } = JSON.parse(await run('--format', 'json', '--found-only'));
  expect(words.map(({ word }) => word)).toEqual(['SCALA', 'JAVA', 'ALGOS', 'SLUG', 'SLUR', 'GOES']);
  expect((await folder.run(['solve', 'a.txt', '--found-only'])).stderr).toContain('add --format json, csv or text');
});

test('solve names the answers to puzzles that have gone or no longer read, but not those of other runs', async () => {
  const folder = scratch(Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`in/${name}.txt`, EXAMPLE])));
  await folder.run(['solve', 'in', '--out', 'out']);
  folder.write('in/a.txt', '2\n2\nAB\nC\n1\nAB\n');
  rmSync(folder.path('in/b.txt'));
  const { stderr } = await folder.run(['solve', 'in/a.txt', 'in/c.txt', '--out', 'out', '--skip-existing']);
  expect(stderr).toMatch(/warning: 2 files are left from an earlier run.*: out[/\\]a\.ans and out[/\\]b\.ans\n/);
  expect(folder.list('out')).toHaveLength(4);
});

test('a pattern may start with !', async () => {
  const folder = scratch({ 'dir/!e.txt': EXAMPLE, 'dir/a.txt': EXAMPLE });
  await folder.run(['solve', 'dir/!*.txt', '--out', 'bang']);
  await folder.run(['solve', 'dir/!(!*)', '--out', 'others']);
  expect([folder.list('bang'), folder.list('others')]).toEqual([['!e.ans'], ['a.ans']]);
});

test.runIf(has('names that are not UTF-8', 'any byte in a name'))(
  'a file or a folder whose name is not UTF-8 is reported as that',
  async () => {
    const folder = scratch({ 'in/a.txt': EXAMPLE });
    const latin = (name) => Buffer.from(folder.path(name), 'latin1');
    writeFileSync(latin('in/caf\xe9.txt'), EXAMPLE);
    mkdirSync(latin('in/\xe9t\xe9'));
    const { status, stderr } = await folder.run(['solve', 'in', '--out', 'out']);
    rmSync(latin('in/caf\xe9.txt'));
    rmSync(latin('in/\xe9t\xe9'), { recursive: true });
    expect([status, stderr.match(/its name is not UTF-8; rename it/g)?.length, folder.list('out')]).toEqual([
      1,
      2,
      ['a.ans'],
    ]);
  },
);
