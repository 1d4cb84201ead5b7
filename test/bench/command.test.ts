import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { has } from '../grade/support.js';
import { CLI, EXAMPLE, EXAMPLE_ANSWERS, scratch } from '../support/command.js';

const QUICK = ['--runs', '2', '--warmup', '0'];
/** Right about the example, and about nothing else. */
const BY_HEART = { 'a.txt': EXAMPLE, answers: EXAMPLE_ANSWERS };

function report(folder, args) {
  const { status, stdout, stderr } = folder.run(['bench', ...args, ...QUICK, '--format', 'json']);
  const whole = JSON.parse(stdout);
  const standing = (name) => whole.workloads[0].processes.find((one) => one.name === name);
  return { status, stderr, whole, standing };
}

test('right solvers are ranked, with any true start, and the others are marked', () => {
  const folder = scratch({ 'a.txt': '3\n4\nABXY\nZZZZ\nQQAB\n2\nAB\nCD\n' });
  const solvers = {
    "printf '2 2\\nNOT FOUND\\n'": 'ok',
    "printf '1 1\\nNOT FOUND\\n'": 'wrong',
    "printf '0 0\\n'": 'wrong',
    'exit 3': 'crashed',
    'sleep 60': 'timed-out',
  };
  const args = Object.keys(solvers).flatMap((solver) => ['--solver', solver]);
  const { status, stdout } = folder.run(['bench', 'a.txt', ...args, ...QUICK, '--time-limit', '2', '--format', 'json']);
  const [{ processes, engines }] = JSON.parse(stdout).workloads;
  expect(status).toBe(0);
  expect(Object.fromEntries(processes.map(({ name, status }) => [name, status]))).toEqual({
    ...solvers,
    'wordsearch solve': 'ok',
  });
  expect(processes.map(({ ratio }) => ratio)).toEqual([1, processes[1].median / processes[0].median, ...Array(4)]);
  expect(engines.map(({ name, status }) => `${name} ${status}`).sort()).toEqual(['indexed ok', 'naive ok']);
});

test('a solver is given the classic format, whatever the file looks like', () => {
  const folder = scratch({ 'a.txt': `A title\r\n\r\n${EXAMPLE.toLowerCase()}`, 'bad.txt': '' });
  const { status, stderr } = folder.run(['bench', 'a.txt', 'bad.txt', '--solver', 'cat > seen', ...QUICK]);
  expect(folder.read('seen')).toBe(EXAMPLE);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('bad.txt:1:') });
});

test('without inputs it uses seeded workloads', () => {
  const folder = scratch();
  const run = (seed) =>
    folder.run(['bench', '--workload', 'small', '--seed', seed, '--solver', 'cat >> seen', '--check', ...QUICK]);
  const { status, stdout, stderr } = run('7');
  expect([status, stderr]).toEqual([1, expect.stringContaining('check failed: cat >> seen is not ranked on small')]);
  expect(stdout).toMatch(
    /^small: 1 puzzle, 20 words\n.*process.*\n +wordsearch solve .* 1\.00×.*\n +cat >> seen +WRONG/,
  );
  const once = folder.read('seen');
  run('7');
  expect(folder.read('seen')).toBe(once + once);
});

// The engineer's walk has a solver that is barred from the seeded workloads.
test("on the user's own puzzles, a mistake that only an edge case shows is a note", () => {
  const folder = scratch({ 'a.txt': '1\n4\nCATS\n1\nCAT\n' });
  const solver = `"${process.execPath}" "${CLI}" solve --no-wrap`;
  const { status, standing } = report(folder, ['a.txt', '--solver', solver, '--check']);
  const note = expect.stringMatching(/^no-wrap: .* See edge case /);
  expect([status, standing(solver)]).toMatchObject([0, { status: 'ok', note }]);
});

test.runIf(has('peak memory', 'time'))('the report holds samples, CPU time and peak memory', () => {
  const solver = 'dd if=/dev/zero of=/dev/null bs=32M count=1; cat answers';
  const { standing } = report(scratch(BY_HEART), ['a.txt', '--solver', solver]);
  const two = [expect.any(Number), expect.any(Number)];
  expect(standing(solver)).toMatchObject({ samples: two, cpuSamples: two, startUpSamples: two });
  expect(standing(solver).peakBytes / 2 ** 25).toBeCloseTo(1, 0);
});

test('--check fails a solver that is slower than in the baseline, or that cannot be compared', () => {
  const folder = scratch({ 'a.txt': EXAMPLE, 'b.txt': EXAMPLE.replace('\nSCALA\n', '\nSCAL\n') });
  const { whole, standing } = report(folder, ['a.txt']);
  const check = (seconds, input = 'a.txt') => {
    standing('wordsearch solve').samples = [seconds, seconds];
    folder.write('before.json', JSON.stringify(whole));
    return folder.run(['bench', input, '--baseline', 'before.json', '--check', '--runs=3']);
  };
  expect(check(1e-12)).toMatchObject({ status: 1, stderr: expect.stringContaining('solve is slower on inputs') });
  expect(check(1e9)).toMatchObject({ status: 0, stdout: expect.stringContaining('faster: ') });
  expect(check(1e9, 'b.txt')).toMatchObject({ status: 1, stderr: expect.stringContaining('has other puzzles') });
});

test('a sweep is fitted and drawn', () => {
  const folder = scratch();
  const { whole } = report(folder, ['--sweep', 'words=100,10', '--chart', 'charts/growth.svg']);
  expect(whole.workloads.map(({ name, words }) => [name, words])).toEqual([
    ['words=10', 10],
    ['words=100', 100],
  ]);
  expect(whole.sweep.growth).toContainEqual({
    name: 'naive',
    kind: 'engines',
    exponent: expect.any(Number),
    values: [10, 100],
  });
  expect(folder.read('charts/growth.svg')).toMatch(/^<svg .*>naive engine<.*words\^\d/s);
});

test("a solver's name stays text in a spreadsheet, in Markdown and in a chart", () => {
  const folder = scratch({ ...BY_HEART, 'b.txt': EXAMPLE });
  const solver = '=1 2>&1 | true; cat <answers';
  const run = (...args) => folder.run(['bench', 'a.txt', '--solver', solver, ...QUICK, ...args]).stdout;
  const { data } = Papa.parse(run('b.txt', '--by-file', '--format', 'csv'), { header: true });
  expect(data.filter((row) => row.solver === `'${solver}`).map(({ workload }) => workload)).toEqual(['a.txt', 'b.txt']);
  expect(run('--format', 'markdown', '--chart', 'a.svg')).toContain('| =1 2\\>\\&1 \\| true; cat \\<answers |');
  expect(folder.read('a.svg')).toContain('>=1 2&#62;&#38;1 | true; cat &#60;answers<');
});

test.each([
  [['--sweep', 'size=10'], 'two different values'],
  [['--sweep', 'rows=10,20'], 'like size=10,30,100'],
  [['a.txt', '--sweep', 'size=10,20'], 'not both'],
  [['--chart', 'a.png'], 'an .svg file'],
  [['--baseline', 'a.txt'], 'not a bench report'],
])('bench %j is refused', (args, cause) => {
  const { status, stdout, stderr } = scratch(BY_HEART).run(['bench', ...args]);
  expect([status > 0, stdout, stderr]).toEqual([true, '', expect.stringContaining(cause)]);
});
