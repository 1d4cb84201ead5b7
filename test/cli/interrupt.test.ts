// Ctrl-C and kills, sent to real processes.
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { has } from '../grade/support.js';
import { batch, scratch, until } from '../support/command.js';

const BAD = '2\n2\nAB\nC\n1\nAB\n';
/** Minutes of work for the naive engine, in a file that is small. */
const ENDLESS = `300\n301\n${`${'A'.repeat(301)}\n`.repeat(300)}2\n${`${'A'.repeat(30_000)}B\n`.repeat(2)}`;
/** Says on stderr when the command first goes into work that holds its thread. */
const TELLS = `--import=data:text/javascript,${encodeURIComponent(`import { Script } from 'node:vm';
  const run = Script.prototype.runInThisContext;
  Script.prototype.runInThisContext = function (options) { console.error('busy'); return run.call(this, options); };`)}`;

const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
const AS_TERMINAL = { NODE_OPTIONS: '--import=data:text/javascript,process.stderr.isTTY=true', TERM: 'xterm' };

/** Slow on the naive engine, so that a run can be caught in the middle. */
const SLOW = `40\n40\n${`${'A'.repeat(40)}\n`.repeat(40)}20\n${`${'A'.repeat(20)}B\n`.repeat(20)}`;
const SLOW_ANSWERS = 'NOT FOUND\n'.repeat(20);

const HAS_SIGNALS = has('Ctrl-C', 'signals');

async function startSlowRun(folder, env) {
  const run = folder.spawn(['solve', 'in', '--out', 'out', '--engine', 'naive'], { env });
  await until(() => existsSync(folder.path('out')) && readdirSync(folder.path('out')).length > 2);
  return run;
}

test.runIf(HAS_SIGNALS).each([
  [['solve', '0.txt', 'a.txt', '--engine', 'naive', '--all', '--format', 'json'], /0\.txt/],
  [['bench', 'a.txt', '--time-limit', '9999', '--runs', '1', '--warmup', '0'], /busy.*busy/s],
])('%j stops with 130 in the middle of work that holds a thread', async (args, underWay) => {
  const run = scratch({ '0.txt': BAD, 'a.txt': ENDLESS }).spawn(args, { env: { NODE_OPTIONS: TELLS } });
  await until(() => underWay.test(run.seen.stderr));
  await new Promise((resolve) => setTimeout(resolve, 300));
  run.kill('SIGINT');
  // Node can lose a signal that comes just as a short piece of such work ends. A user would press again.
  const again = setInterval(() => run.kill('SIGINT'), 5000);
  expect(await run.done.finally(() => clearInterval(again))).toMatchObject({
    status: 130,
    stdout: expect.not.stringContaining('a.txt'),
  });
});

test.runIf(HAS_SIGNALS)('Ctrl-C gives status 130, restores the cursor and leaves only whole answers', async () => {
  const folder = batch(1000, SLOW);
  const run = await startSlowRun(folder, AS_TERMINAL);
  run.kill('SIGINT');
  const { status, stderr } = await run.done;
  expect(status).toBe(130);
  expect(stderr.lastIndexOf(SHOW_CURSOR)).toBeGreaterThan(stderr.lastIndexOf(HIDE_CURSOR));
  expect(stderr).not.toContain('worker');
  expect(folder.list('out').length).toBeLessThan(1000);
  expect(
    folder.list('out').filter((name) => !name.endsWith('.ans') || folder.read(`out/${name}`) !== SLOW_ANSWERS),
  ).toEqual([]);
});

test.for([
  ['SIGINT', 0],
  ['SIGKILL', 1],
])(
  'after %s in the middle of a file, no answer is half-written and the next run tidies up',
  async ([signal, left], { skip }) => {
    skip(signal === 'SIGINT' && !HAS_SIGNALS);
    const folder = scratch({ 'in/a.txt': `300 300\n${`${'A'.repeat(300)}\n`.repeat(300)}${'AA\n'.repeat(50)}` });
    const run = folder.spawn(['solve', 'in', '--out', 'out', '--all', '--format', 'csv']);
    await until(() => existsSync(folder.path('out')) && folder.list('out').length > 0);
    run.kill(signal);
    await run.done;
    expect(folder.list('out').map((name) => name.slice(-4))).toEqual(Array(left).fill('.tmp'));
    await folder.run(['solve', 'in', '--out', 'out']);
    expect(folder.list('out')).toEqual(['a.ans']);
  },
);

test('after a hard kill --skip-existing finishes the job', async () => {
  const folder = batch(1000, SLOW);
  const run = await startSlowRun(folder);
  run.kill('SIGKILL');
  await run.done;
  expect(await folder.run(['solve', 'in', '--out', 'out', '--skip-existing'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('skipped'),
  });
  expect(folder.list('out').map((name) => folder.read(`out/${name}`))).toEqual(Array(1000).fill(SLOW_ANSWERS));
});

test.runIf(HAS_SIGNALS)('an interrupted run leaves no file', async () => {
  const folder = scratch();
  const { kill, done } = folder.spawn(['book', '--count', '100', '--volumes', '40', '--out', '{n}.pdf']);
  await until(() => folder.list().length > 0);
  kill('SIGINT');
  expect((await done).status).toBe(130);
  expect(folder.list()).toEqual([]);
});
