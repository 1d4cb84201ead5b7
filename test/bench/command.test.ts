// The races that take longest are in test/system.
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { has } from '../grade/support.js';
import { EXAMPLE, scratch } from '../support/command.js';
import { BY_HEART, QUICK, report } from './support.js';

test('a solver is given the classic format, whatever the file looks like', async () => {
  const folder = scratch({ 'a.txt': `A title\r\n\r\n${EXAMPLE.toLowerCase()}`, 'bad.txt': '' });
  folder.write('copy.cjs', "process.stdin.pipe(require('fs').createWriteStream('seen'))");
  const { status, stderr } = await folder.run(['bench', 'a.txt', 'bad.txt', '--solver', 'node copy.cjs', ...QUICK]);
  expect(folder.read('seen')).toBe(EXAMPLE);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('bad.txt:1:') });
});

test.runIf(has('peak memory', 'time'))('the report holds samples, CPU time and peak memory', async () => {
  const solver = 'dd if=/dev/zero of=/dev/null bs=32M count=1; cat answers';
  const { standing } = await report(scratch(BY_HEART), ['a.txt', '--solver', solver]);
  const two = [expect.any(Number), expect.any(Number)];
  expect(standing(solver)).toMatchObject({ samples: two, cpuSamples: two, startUpSamples: two });
  expect(standing(solver).peakBytes / 2 ** 25).toBeCloseTo(1, 0);
});

test("the text fits 80 columns, has the user's solvers first, and tells a mistake once", async () => {
  const folder = scratch({ ...BY_HEART, 'b.txt': EXAMPLE, 'crash.cjs': 'process.exit(3)' });
  folder.write('slow.cjs', "setTimeout(() => require('fs').createReadStream('answers').pipe(process.stdout), 300)");
  const slow = `node slow.cjs ${'字'.repeat(50)}`;
  const solvers = ['--solver', slow, '--solver', 'node crash.cjs'];
  const { stdout } = await folder.run(['bench', 'a.txt', 'b.txt', '--by-file', ...solvers, '--runs', '1']);
  expect(stdout.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
  expect(stdout).toMatch(
    /^a\.txt.*\n +Solver.*\n +node slow[\s\S]*\n +node crash\.cjs +CRASHED\n.*\n +wordsearch solve /,
  );
  expect([stdout.match(/fails an edge case/g).length, stdout.includes('naive')]).toEqual([1, false]);
});

test('a sweep is fitted and drawn', async () => {
  const folder = scratch();
  const { whole } = await report(folder, ['--sweep', 'words=100,10', '--chart', 'charts/growth.svg']);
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

test.each([
  [['--sweep', 'size=10'], 'two different values'],
  [['--sweep', 'rows=10,20'], 'like size=10,30,100'],
  [['a.txt', '--sweep', 'size=10,20'], 'not both'],
  [['--solver', 'a {in}'], 'needs both {in} and {out}'],
  [['--solver', 'a', '--solver', 'b', '--name', 'x'], 'one for each --solver'],
  [['--solver', 'a', '--solver', 'b', '--name', 'x', '--name', 'x'], '"x" is taken'],
  [['--threshold', '5'], 'needs --baseline'],
  [['a.txt', '--count', '5'], 'for seeded puzzles'],
  [['--workload', 'dictionary', '--count', '100000'], 'over 2 GiB'],
  [['--chart', 'a.png'], 'an .svg file'],
  [['--baseline', 'a.txt'], 'not a bench report'],
])('bench %j is refused', async (args, cause) => {
  const { status, stdout, stderr } = await scratch(BY_HEART).run(['bench', ...args]);
  expect([status > 0, stdout, stderr]).toEqual([true, '', expect.stringContaining(cause)]);
});
