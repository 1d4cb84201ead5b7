// Programs that run into the sandbox's limits, or whose grader is stopped. Each is small and ends by itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classroom, has, PASSES, processesNamed, slowProgram, TINY, uniqueName } from '../grade/support.js';
import { CLI, until } from '../support/command.js';

const tiny = { 't.in': TINY };

describe.runIf(has("the sandbox's limits", 'bwrap', 'python3'))('in the sandbox', () => {
  test('each limit has its verdict, and a program within them all passes', async () => {
    const room = classroom(
      {
        'spins.py': `import time\nwhile time.process_time() < 20: pass\n${PASSES}`,
        'child-spins.py': `import os, time\nif os.fork() == 0:\n    while time.process_time() < 20: pass\n    os._exit(0)\nos.wait()\n${PASSES}`,
        'sleeps.py': `import time\ntime.sleep(20)\n${PASSES}`,
        'hoards.py': `import time\nheap = b"x" * (200 << 20)\ntime.sleep(0.3)\n${PASSES}`,
        'hoards-in-parts.py': `import os, time\nos.fork(); os.fork()\nheap = b"x" * (40 << 20)\ntime.sleep(1)`,
        'floods.py': 'for _ in range(40): print("x" * (1 << 20))',
        'forks.py': `import os, time\nfor _ in range(80):\n    os.posix_spawn("/bin/sleep", ["sleep", "3"], {})\ntime.sleep(1)\n${PASSES}`,
        'modest.py': `import time\nheap = b"x" * (30 << 20)\ntime.sleep(0.3)\n${PASSES}`,
      },
      tiny,
    );
    expect((await room.grade(['--time-limit', '1', '--memory-limit', '100'])).status).toBe(0);
    expect(room.verdicts()).toEqual({
      'spins.py': 'TLE',
      'child-spins.py': 'TLE',
      'sleeps.py': 'TLE',
      'hoards.py': 'MLE',
      'hoards-in-parts.py': 'MLE',
      'floods.py': 'OLE',
      'forks.py': 'RTE',
      'modest.py': 'AC',
    });
  });

  test.runIf(has('a busy machine', 'taskset'))('waiting for a busy core does not count against a program', async () => {
    const name = uniqueName();
    const work = 'for (const start = process.cpuUsage(); process.cpuUsage(start).user < 250000; ) Array(1e4).fill(0);';
    const room = classroom({ 'a.js': `process.title = '${name}'; ${work} console.log('0 0');` }, tiny);
    const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
    const pinned = (...command) =>
      spawn('taskset', ['-c', core, ...command], { cwd: room.dir, stdio: 'ignore', detached: true });
    const graded = once(pinned(process.execPath, CLI, ...room.args(['--time-limit', '0.7'])), 'exit');
    await until(() => processesNamed(name) === 1);
    // With a tenth of the core, the program takes several times its limit by the clock.
    const rivals = Array.from({ length: 9 }, () => pinned('bash', '-c', 'while ((SECONDS < 30)); do :; done'));
    await until(() => processesNamed(name) === 0);
    for (const rival of rivals) rival.kill();
    await graded;
    expect(room.verdicts()).toEqual({ 'a.js': 'AC' });
  });
});

test.runIf(has('stopping a run', 'bwrap')).each([
  ['SIGINT', []],
  ['SIGKILL', []],
  ['SIGINT', ['--no-sandbox']],
  ['SIGKILL', ['--no-sandbox']],
])('%s takes the programs with it %j', async (signal, flags) => {
  const name = uniqueName();
  const room = classroom({ 'a.js': slowProgram(name, 30_000) }, tiny);
  room.write('temporary/.keep', '');
  const { kill, done } = room.spawn(room.args(['--time-limit', '60', ...flags]), {
    env: { TMPDIR: room.path('temporary') },
  });
  await until(() => processesNamed(name) === 1);
  kill(signal);
  const { status } = await done;
  await expect.poll(() => processesNamed(name), { timeout: 10_000 }).toBe(0);
  if (signal === 'SIGINT') expect([status, readdirSync(room.path('temporary'))]).toEqual([130, ['.keep']]);
});

test("a killed grader's temporary folder is removed by the next, and a live one's is not", async () => {
  const name = uniqueName();
  const room = classroom({ 'a.js': slowProgram(name, 30_000) }, tiny);
  room.write('answers/a/t.out', '0 0\n');
  room.write('temporary/wordsearch-notes', '');
  const env = { TMPDIR: room.path('temporary') };
  const leftByAnother = async () => {
    await room.run(room.args([], 'answers', 'other'), { env });
    return readdirSync(env.TMPDIR).length;
  };
  const { kill, done } = room.spawn(room.args(['--time-limit', '60', '--no-sandbox']), { env });
  await until(() => processesNamed(name) === 1);
  expect(await leftByAnother()).toBe(2);
  kill('SIGKILL');
  await done;
  expect(await leftByAnother()).toBe(1);
});
