import { existsSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXAMPLE, EXAMPLE_ANSWERS, until } from '../support/command.js';
import { classroom, SOLVE_FORWARDS, sample, TINY, zipOf } from './support.js';

const TWO_WRONG = EXAMPLE_ANSWERS.replace('1 2\n4 5', 'NOT FOUND\nNOT FOUND');

test('answer files are marked, with a table, a spreadsheet, JSON and feedback that explains', async () => {
  const room = classroom({
    'right/example.out': Buffer.from(`\ufeff${EXAMPLE_ANSWERS.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'wrong/answers/example.ans': TWO_WRONG,
    'notes.docx': '',
  });
  const { status, stdout, stderr } = await room.grade();
  expect(status).toBe(1);
  expect(stdout).toMatch(/right +100\.0 +1\/1\nwrong +75\.0 +0\/1/);
  expect(stderr).toContain('notes.docx: not graded: it holds no program');
  expect(room.read('marks/grades.csv')).toContain('name,id,score,passed,tests,late,language,hints,note\n');
  expect(JSON.parse(room.read('marks/results.json'))).toMatchObject({
    version: 1,
    submissions: [
      { name: 'notes.docx', score: null, tests: [{ verdict: 'JE' }] },
      { name: 'right', score: 100, hints: [], tests: [{ name: 'example', verdict: 'AC', seconds: 0 }] },
      { name: 'wrong', score: 75, tests: [{ verdict: 'WA', right: 6, words: 8 }] },
    ],
  });
  expect(room.read('marks/feedback/wrong.txt')).toContain(`Word 6, SLUR
  you printed:   NOT FOUND
  what is wrong: the word is in the grid
  right answer:  1 2, reading left, wrapping round the edge

       0  1  2  3  4  5  6  7
    0  A  B  B  E  J  C  D  D
    1 [U][L][S] C  A  L  A [R]
`);
});

test('each test is worth the same, whatever its format, and a missing answer file earns nothing', async () => {
  const tests = {
    'example.txt': EXAMPLE,
    'more/json.json': '{"grid":["CAT"],"wrap":false,"words":["TC"]}',
    'tiny.in': TINY,
  };
  const room = classroom({ 'a/example.out': TWO_WRONG, 'a/more/json.out': 'NOT FOUND' }, tests);
  await room.grade();
  expect(room.scores()).toEqual({ a: 58.3 });
  await room.grade(['--all-or-nothing']);
  expect(room.scores()).toEqual({ a: 33.3 });
});

test('a program gets the clean classic format, however the test was saved', async () => {
  const room = classroom(
    { 'a.js': sample('correct.js') },
    { 'example.txt': `\ufeff${EXAMPLE.toLowerCase().replaceAll('\n', ' \r\n')}` },
  );
  await room.grade(['--no-sandbox']);
  expect(room.scores()).toEqual({ 'a.js': 100 });
});

test.each([
  [EXAMPLE_ANSWERS.replace('5 1', '5 2'), 'example.ans:3: the answer "5 2" is wrong: row 5, column 2 holds L, not A'],
  [EXAMPLE_ANSWERS.replace('5 1', 'five'), 'example.ans:3: "five" is not an answer'],
  ['1 2\n', 'example.ans: this has 1 line for 8 words'],
])('a wrong .ans stops the run before anyone is marked', async (answers, message) => {
  const room = classroom({ 'a/example.out': EXAMPLE_ANSWERS }, { 'example.in': EXAMPLE, 'example.ans': answers });
  expect(await room.grade()).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(existsSync(room.path('marks'))).toBe(false);
});

test('the marks may not be mixed with the inputs, and are no submission if they lie among them', async () => {
  const room = classroom({ 'a/example.out': EXAMPLE_ANSWERS });
  for (const out of ['class', 'tests']) expect((await room.run(room.args([], 'class', out))).status).toBe(2);
  for (let time = 0; time < 2; time++) await room.run(room.args([], 'class', 'class/marks'));
  expect(room.scores('class/marks')).toEqual({ a: 100 });
});

test('names stay text in the spreadsheet and on the terminal, and each has a feedback file of its own', async () => {
  const names = ['=1+1', 'a\x1b[2Jb', 'Same', 'same', 'x'.repeat(300)];
  const room = classroom({});
  room.write('all.zip', await zipOf(Object.fromEntries(names.map((name) => [`${name}/example.out`, EXAMPLE_ANSWERS]))));
  const { status, stdout } = await room.run(room.args([], 'all.zip'));
  expect(status).toBe(0);
  expect(stdout).toContain('a\\x1b[2Jb');
  expect(room.read('marks/grades.csv')).toContain("\n'=1+1,");
  expect(new Set(room.list('marks/feedback').map((file) => file.toLowerCase())).size).toBe(names.length);
});

describe('other systems', () => {
  test("Canvas's layout has its ids and the assignment's points, and leaves out whoever has no mark", async () => {
    const room = classroom({
      'studentone_101_9001_example.out': EXAMPLE_ANSWERS,
      'studenttwo_LATE_102_9002_example.out': TWO_WRONG,
      'studentthree_103_9003_essay.pdf': '',
    });
    await room.grade(['--canvas', 'Word search (77)', '--points', '20']);
    expect(room.read('marks/canvas.csv')).toBe(
      'Student,ID,SIS User ID,SIS Login ID,Section,Word search (77)\nPoints Possible,,,,,20\nstudentone,101,,,,20\nstudenttwo,102,,,,15\n',
    );
    expect(room.read('marks/grades.csv')).toContain('studenttwo,102,75,0,1,late,');
  });

  test('Gradescope gets one submission with its tests, and no results rather than a zero of ours', async () => {
    const room = classroom(
      { 'example.out': TWO_WRONG, 'tiny.out': '0 0', 'notes.md': '' },
      { 'example.in': EXAMPLE, 'tiny.in': TINY },
    );
    const flags = ['--gradescope', 'results/results.json', '--points', '10'];
    await room.grade(flags);
    expect(JSON.parse(room.read('results/results.json'))).toMatchObject({
      score: 8.75,
      output: expect.stringContaining('87.5 out of 100'),
      output_format: 'text',
      visibility: 'visible',
      tests: [
        { name: 'example', score: 3.75, max_score: 5, output: expect.stringContaining('SLUR'), output_format: 'text' },
        { name: 'tiny', score: 5, max_score: 5, output: 'accepted', visibility: 'visible' },
      ],
    });
    for (const name of ['example', 'tiny']) rmSync(room.path(`class/${name}.out`));
    expect((await room.grade(flags)).status).toBe(1);
    expect(room.list('results')).toEqual([]);
  });
});

describe('a second run', () => {
  /** Programs that note in a file each run on a test, whose grid has one row, and no trial run. */
  function logging(names, pause = 0) {
    const room = classroom({}, { 'a.in': TINY, 'b.in': TINY });
    const program = (name) =>
      `const fs = require('fs'); const text = fs.readFileSync(0, 'utf8'); if (text[0] === '1') fs.appendFileSync('${room.path('log')}', '${name}'); setTimeout(() => { ${SOLVE_FORWARDS} }, ${pause});`;
    for (const name of names) room.write(`class/${name}.js`, program(name));
    const runs = async (flags = []) => {
      room.write('log', '');
      expect((await room.grade(['--no-sandbox', ...flags])).status).toBe(0);
      return [...room.read('log')].sort().join('');
    };
    return { room, program, runs };
  }

  test('regrades only the submissions, tests and settings that changed', async () => {
    const { room, program, runs } = logging('xy');
    expect(await runs()).toBe('xxyy');
    const first = room.read('marks/results.json');
    expect(await runs()).toBe('');
    expect(room.read('marks/results.json')).toBe(first);
    expect(await runs(['--all-or-nothing'])).toBe('');
    room.write('class/x.js', program('z'));
    expect(await runs()).toBe('zz');
    room.write('tests/b.in', '1\n3\nDOG\n1\nGOD\n');
    expect(await runs()).toBe('yz');
    expect(room.verdicts()).toEqual({ 'x.js': 'AC WA', 'y.js': 'AC WA' });
    expect(await runs(['--time-limit', '4'])).toBe('yyzz');
  });

  test('with --replace drops a submission that has gone, and survives a damaged cache', async () => {
    const { room, runs } = logging('xy');
    await runs();
    rmSync(room.path('class/y.js'));
    for (const file of room.list('marks/.cache')) room.write(`marks/.cache/${file}`, '{"tes');
    expect(await runs(['--replace'])).toBe('xx');
    expect(room.list('marks/feedback')).toEqual(['x.js.txt']);
  });

  test('goes on from where an interrupted one stopped', async () => {
    const { room, runs } = logging('vwxyz', 150);
    const { kill, done } = room.start(room.args(['--no-sandbox', '--jobs', '1']));
    await until(() => existsSync(room.path('log')) && room.read('log').includes('x'));
    kill('SIGINT');
    expect((await done).status).toBe(130);
    expect(await runs()).not.toContain('v');
    expect(Object.values(room.scores())).toEqual([100, 100, 100, 100, 100]);
  });
});
