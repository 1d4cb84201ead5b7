import { spawnSync } from 'node:child_process';
import { chmodSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { has } from '../grade/support.js';
import { batch, CLI, EXAMPLE, ROOT, scratch } from '../support/command.js';

const shellTest = test.runIf(has('limits, pipes and modes', 'bash'));

function inShell(folder, line) {
  return spawnSync('bash', ['-c', `wordsearch() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`], {
    cwd: folder.dir,
    encoding: 'utf8',
  });
}

test('on a terminal the bar shows count, rate and time left', async () => {
  const { stderr } = await batch(30, EXAMPLE).run(['solve', 'in', '--out', 'out'], { onScreen: true });
  expect(stderr).toMatch(/█+ 30\/30 files {2}[\d,.]+\/s {2}0 s left/);
});

shellTest('a disk that takes no more stops the run with one message', () => {
  const folder = batch(500, EXAMPLE);
  const { status, stderr } = inShell(folder, 'ulimit -f 0; wordsearch solve in --out out');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^wordsearch: cannot write out\/\d+\.ans: [^\n]*\n$/);
  expect(folder.list('out')).toEqual([]);
});

test('an output folder that cannot be made stops the run with one message', async () => {
  const { status, stderr } = await batch(50, EXAMPLE).run(['solve', 'in', '--out', 'in/0.txt/out']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^wordsearch: cannot create the folder [^\n]*\n$/);
});

test.runIf(has('a full stdout', 'bash', '/dev/full'))('a full stdout is one message and status 1', () => {
  const { status, stderr } = inShell(batch(1, EXAMPLE), 'wordsearch solve in/0.txt > /dev/full');
  expect({ status, stderr }).toEqual({ status: 1, stderr: 'wordsearch: cannot write the results: the disk is full\n' });
});

shellTest('a closed pipe ends the run quietly', () => {
  const { status, stdout, stderr } = inShell(
    batch(2000, EXAMPLE),
    'set -o pipefail; wordsearch solve in --format json | head -c 12',
  );
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: '{"version":1', stderr: '' });
});

shellTest.each([
  [`proofread "${join(ROOT, 'data/puzzles')}"`, 1],
  ['solve bad.txt in --format json', 1],
  ['solve in --format json', 0],
  ['check wrong.js --tests in', 1],
])('%s into a pipe that closes ends with %i', (args, status) => {
  const many = Object.fromEntries(
    Array.from({ length: args.includes('check') ? 1 : 400 }, (_, n) => [`in/${n}.txt`, EXAMPLE]),
  );
  const { dir } = scratch({ ...many, 'bad.txt': '2\n2\nAB\nC\n1\nAB\n', 'wrong.js': 'console.log("0 0")' });
  const line = `"${process.execPath}" "${CLI}" ${args} | true; exit \${PIPESTATUS[0]}`;
  expect(spawnSync('bash', ['-c', line], { cwd: dir }).status).toBe(status);
});

shellTest('an unreadable file and folder are reported, and the rest go on', () => {
  const folder = scratch({ 'in/a.txt': EXAMPLE, 'in/b.txt': EXAMPLE, 'in/shut/c.txt': EXAMPLE });
  for (const name of ['in/b.txt', 'in/shut']) chmodSync(folder.path(name), 0);
  // Root reads everything, unless it gives up the right to.
  const asUser = process.getuid() === 0 ? 'setpriv --bounding-set=-dac_override,-dac_read_search' : '';
  const { status, stderr } = inShell(folder, `${asUser} "${process.execPath}" "${CLI}" solve in --out out`);
  chmodSync(folder.path('in/shut'), 0o700);
  expect(status).toBe(1);
  expect(stderr.match(/(b\.txt: cannot be read|shut: cannot be listed): permission is denied/g)).toHaveLength(2);
  expect(folder.list('out')).toEqual(['a.ans']);
});

test('a file over the limit is refused', async () => {
  const folder = scratch({ 'big.txt': EXAMPLE });
  truncateSync(folder.path('big.txt'), 64 * 2 ** 20 + 1);
  expect(await folder.run(['solve', 'big.txt'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('over 64 MiB'),
  });
});

test.runIf(has('control codes in names', 'any sign in a name'))(
  'names and words put no control codes on the terminal and no formulas in a CSV',
  async () => {
    const puzzle = JSON.stringify({ title: '\x1b[2J', grid: ['AB'], words: ['=A+B', 'A\x1b[31m\x9b\u202e'] });
    const folder = scratch({ '=a\x1b[2J.json': puzzle, 'bad\x1b[2J.txt': '1\n1\n\x1b\n0\n' });
    for (const format of ['json', 'csv', 'text']) {
      const { stdout, stderr } = await folder.run(['solve', format === 'text' ? '*.json' : '*', '--format', format]);
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
      if (format === 'csv') expect(stdout).toContain("\n'=a\\x1b[2J.json,'=A+B,true");
    }
  },
);
