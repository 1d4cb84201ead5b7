import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXAMPLE, EXAMPLE_ANSWERS, inTurn, until } from '../support/command.js';
import { classroom, has, SOLVE_FORWARDS, sample, TINY, zipOf } from './support.js';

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

  test('Gradescope shows nothing that follows from a hidden test until the grades are published', async () => {
    const tests = { 'example.in': EXAMPLE, 'tiny.in': TINY };
    const outputs = await inTurn([EXAMPLE_ANSWERS, EXAMPLE_ANSWERS.replace(/\d/g, (d) => +d + 1)], async (answers) => {
      const room = classroom({ 'example.out': answers, 'tiny.out': '0 0' }, tests);
      room.write('c.yaml', 'rubric: { hidden: [example] }');
      const { stdout } = await room.grade(['--gradescope', 'out/results.json', '--config', 'c.yaml']);
      expect(room.read('out/results.json')).not.toMatch(/SCALA|"example"/);
      return { ...JSON.parse(room.read('out/results.json')), stdout };
    });
    expect(outputs.map(({ score }) => score)).toEqual([100, 62.5]);
    expect(outputs[1].output).toBe(outputs[0].output);
    expect(outputs[1].output).toContain('1 of 1 visible test passed');
    expect(outputs[1].tests.map(({ visibility }) => visibility)).toEqual(['after_published', 'visible']);
    expect(outputs[1].stdout).toContain('SCALA');
  });
});

describe('a second run', () => {
  /** Programs that note in a file each run on a test, whose grid has one row, and no trial run. */
  function logging(names, pause = 0) {
    const room = classroom({}, { 'a.in': TINY, 'b.in': TINY });
    const program = (name) =>
      `const fs = require('fs'); const text = fs.readFileSync(0, 'utf8'); if (text[0] === '1') fs.appendFileSync(${JSON.stringify(room.path('log'))}, '${name}'); setTimeout(() => { ${SOLVE_FORWARDS} }, ${pause});`;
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

  test('runs the kept work again, with no batch, after a change of tests or on request', async () => {
    const { room, runs } = logging('xy');
    await runs();
    rmSync(room.path('class'), { recursive: true });
    const again = async (...flags) => {
      room.write('log', '');
      const { stdout } = await room.run(['grade', '--out', 'marks', '--no-sandbox', ...flags]);
      return [[...room.read('log')].sort().join(''), stdout];
    };
    expect((await again())[0]).toBe('');
    room.write('tests/b.in', '1\n3\nDOG\n1\nGOD\n');
    expect(await again()).toEqual(['xy', expect.stringMatching(/x\.js +100\.0 +50\.0 +changed tests/)]);
    rmSync(room.path('tests'), { recursive: true });
    expect((await again('--rerun'))[0]).toBe('xxyy');
    expect(room.scores()).toEqual({ 'x.js': 50, 'y.js': 50 });
  });

  test.runIf(has('a changed compiler', 'bash'))(
    'notices a changed compiler, and keeps the mark if the compiler has gone',
    async () => {
      const room = classroom({ 'a.own': '' }, { 't.in': TINY });
      const install = (answer) => writeFileSync(room.path('bin/own'), `#!/bin/sh\necho ${answer}\n`, { mode: 0o755 });
      const env = { PATH: room.pathWith('bash') };
      room.write('c.yaml', 'languages: { Own: { extensions: .own, run: "own {}" } }');
      const again = (...flags) => room.run(['grade', '--out', 'marks', '--no-sandbox', ...flags], { env });
      install('NOT FOUND');
      await room.grade(['--no-sandbox', '--config', 'c.yaml'], env);
      install('0 0');
      expect((await again()).stdout).toMatch(/a\.own +0\.0 +100\.0 +a changed compiler/);
      rmSync(room.path('bin/own'));
      expect(await again()).toMatchObject({ status: 0, stderr: expect.stringContaining('1 unchanged') });
      const { status, stderr } = await again('--time-limit', '2');
      expect([status, stderr]).toEqual([1, expect.stringMatching(/a\.own keeps its earlier results.*could not start/)]);
      expect(room.scores()).toEqual({ 'a.own': 100 });
    },
  );

  test('never goes without the sandbox because an earlier one did', async () => {
    const { room, program, runs } = logging('x');
    await runs();
    const env = { PATH: room.pathWith() };
    expect((await room.run(['grade', '--out', 'marks'], { env })).status).toBe(0);
    room.write('class/x.js', program('z'));
    expect((await room.grade([], env)).stderr).toContain('bubblewrap is missing');
    expect(room.read('log')).toBe('xx');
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
