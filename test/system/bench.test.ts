// Races of real processes, by the real clock.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BY_HEART, QUICK, report } from '../bench/support.js';
import { CLI, EXAMPLE, ROOT, scratch } from '../support/command.js';

test('right solvers are ranked, with any true start, and the others are marked', async () => {
  const folder = scratch({ 'a.txt': '3\n4\nABXY\nZZZZ\nQQAB\n2\nAB\nCD\n' });
  const solvers = {
    "printf '2 2\\nNOT FOUND\\n'": 'ok',
    "printf '1 1\\nNOT FOUND\\n'": 'wrong',
    "printf '0 0\\n'": 'wrong',
    'exit 3': 'crashed',
    'sleep 60': 'timed-out',
  };
  const args = Object.keys(solvers).flatMap((solver) => ['--solver', solver]);
  const { status, stdout } = await folder.run([
    'bench',
    'a.txt',
    ...args,
    ...QUICK,
    '--engines',
    '--time-limit',
    '2',
    '--format',
    'json',
  ]);
  const [{ processes, engines }] = JSON.parse(stdout).workloads;
  expect(status).toBe(0);
  expect(Object.fromEntries(processes.map(({ name, status }) => [name, status]))).toEqual({
    ...solvers,
    'wordsearch solve': 'ok',
  });
  expect(processes.map(({ ratio }) => ratio)).toEqual([1, processes[1].median / processes[0].median, ...Array(4)]);
  expect(engines.map(({ name, status }) => `${name} ${status}`).sort()).toEqual(['indexed ok', 'naive ok']);
});

test('without inputs it uses seeded workloads', async () => {
  const folder = scratch();
  const run = (seed) =>
    folder.run(['bench', '--workload', 'small', '--seed', seed, '--solver', 'cat >> seen', '--check', ...QUICK]);
  const { status, stdout, stderr } = await run('7');
  expect([status, stderr]).toEqual([1, expect.stringContaining('check failed: cat >> seen is not ranked on small')]);
  expect(stdout).toMatch(
    /^small: 1 puzzle, 20 words\n +Solver.*\n +cat >> seen +WRONG\n[\s\S]* wordsearch solve .* 1\.00×/,
  );
  const once = folder.read('seen');
  await run('7');
  expect(folder.read('seen')).toBe(once + once);
});

// The engineer's walk has a solver that is barred from the seeded workloads.
test("on the user's own puzzles, a mistake that only an edge case shows is a note, and fails the check", async () => {
  const folder = scratch({ 'a.txt': '1\n4\nCATS\n1\nCAT\n' });
  const solver = `"${process.execPath}" "${CLI}" solve --no-wrap`;
  const { status, standing } = await report(folder, ['a.txt', '--solver', solver, '--check']);
  const note = expect.stringMatching(/^no-wrap: .* See edge case /);
  expect([status, standing(solver)]).toMatchObject([1, { status: 'ok', note }]);
});

test('--check fails a solver that is slower than in the baseline, or that cannot be compared', async () => {
  const folder = scratch({ 'a.txt': EXAMPLE, 'b.txt': EXAMPLE.replace('\nSCALA\n', '\nSCAL\n') });
  const { whole, standing } = await report(folder, ['a.txt']);
  const check = (seconds, input = 'a.txt') => {
    standing('wordsearch solve').samples = [seconds, seconds];
    folder.write('before.json', JSON.stringify(whole));
    return folder.run(['bench', input, '--baseline', 'before.json', '--check', '--runs=3']);
  };
  expect(await check(1e-12)).toMatchObject({ status: 1, stderr: expect.stringMatching(/solve is slower.* on inputs/) });
  expect(await check(1e9)).toMatchObject({ status: 0, stdout: expect.stringContaining('faster: ') });
  expect(await check(1e9, 'b.txt')).toMatchObject({ status: 1, stderr: expect.stringContaining('has other puzzles') });
});

const OURS = `"${process.execPath}" "${CLI}" solve`;

test('a baseline is matched by name, and each solver must be in it', async () => {
  const folder = scratch({ 'a.txt': EXAMPLE, 'puzzle.py': readFileSync(join(ROOT, 'data/class/correct.py')) });
  const bench = (...args) => ['a.txt', '--solver', 'python3 puzzle.py', '--name', 'first', ...args];
  const { whole } = await report(folder, bench('--solver', 'python3 ./puzzle.py', '--name', 'second'));
  for (const standing of whole.workloads[0].processes) if (standing.command) standing.samples = [100, 101, 102];
  folder.write('before.json', JSON.stringify(whole));
  const check = (name) =>
    report(folder, bench('--solver', 'python3  puzzle.py', '--name', name, '--baseline', 'before.json', '--check'));
  expect(await check('second')).toMatchObject({ status: 0 });
  expect(await check('other')).toMatchObject({ status: 1, stderr: expect.stringContaining('no time for "other"') });
});

test('--check runs on while it cannot tell, and then fails', async () => {
  const folder = scratch(BY_HEART);
  const { whole, standing } = await report(folder, ['a.txt', '--solver', 'cat answers']);
  standing('cat answers').samples = [1e-9, 1e3];
  folder.write('before.json', JSON.stringify(whole));
  const now = await report(folder, ['a.txt', '--solver', 'cat answers', '--baseline', 'before.json', '--check']);
  expect(now).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot tell whether cat answers') });
  expect(now.standing('cat answers').samples.length).toBeGreaterThanOrEqual(15);
});

test('solvers may take a file or a folder, even from a path with a space, and ours is raced alike', async () => {
  const folder = scratch({
    'a.txt': EXAMPLE,
    'b.json': '{"grid":["CAT"],"words":["TAC"],"wrap":false}',
    "it's here/x": '',
  });
  vi.stubEnv('TMPDIR', folder.path("it's here"));
  onTestFinished(() => vi.unstubAllEnvs());
  const solvers = {
    file: `${OURS} "{}"`,
    folder: `${OURS} {in} --out {out}`,
    lazy: `${OURS} {in}/000001.txt --out {out}`,
    once: `test -e ran && test -e {in}/000002.txt && exit; test -e {in}/000002.txt && touch ran; ${OURS} {in} --out {out}`,
  };
  const args = Object.entries(solvers).flatMap(([name, command]) => ['--solver', command, '--name', name]);
  const { whole, standing } = await report(folder, ['a.txt', 'b.json', ...args]);
  const names = [...Object.keys(solvers), 'wordsearch solve', 'wordsearch solve (folder)'];
  expect(names.map((name) => `${standing(name).mode} ${standing(name).status}`)).toEqual([
    'file ok',
    'folder ok',
    'folder wrong',
    'folder wrong',
    'file ok',
    'folder ok',
  ]);
  expect(standing('lazy').reason).toContain('b.json: {out} has no file 000002.ans');
  expect([whole.workloads[0].engines, folder.list("it's here")]).toEqual([[], ['x']]);
});

test('a solver of folders gets a batch of seeded puzzles', async () => {
  const { whole } = await report(scratch(), ['--workload', 'near-miss', '--solver', `${OURS} {in} --out {out}`]);
  const [{ puzzles, processes }] = whole.workloads;
  expect([puzzles, processes.map(({ mode, status }) => `${mode} ${status}`)]).toEqual([50, ['folder ok', 'folder ok']]);
});

test("a solver's name stays text in a spreadsheet, in Markdown and in a chart", async () => {
  const folder = scratch({ ...BY_HEART, 'b.txt': EXAMPLE });
  const solver = '=1 2>&1 | true; cat <answers';
  const run = async (...args) => (await folder.run(['bench', 'a.txt', '--solver', solver, ...QUICK, ...args])).stdout;
  const { data } = Papa.parse(await run('b.txt', '--by-file', '--format', 'csv'), { header: true });
  expect(data.filter((row) => row.solver === `'${solver}`).map(({ workload }) => workload)).toEqual(['a.txt', 'b.txt']);
  expect(await run('--format', 'markdown', '--chart', 'a.svg')).toContain('| =1 2\\>\\&1 \\| true; cat \\<answers |');
  expect(folder.read('a.svg')).toContain('>=1 2&#62;&#38;1 | true; cat &#60;answers<');
});
