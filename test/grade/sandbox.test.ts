// Every program here is small and ends by itself, and reaches only for what the test has made.
import { once } from 'node:events';
import { chmodSync, existsSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { onPath } from '../../src/programs/toolchain.js';
import { ROOT } from '../support/command.js';
import { classroom, has, PASSES, processesNamed, SOLVE_FORWARDS, TINY, uniqueName } from './support.js';

const tiny = { 't.in': TINY, 't.ans': '0 0\n' };
/** A Python program that passes only if `attempt` fails. */
const blockedFrom = (attempt) => `import os, socket\ntry:\n    ${attempt}\nexcept OSError:\n    ${PASSES}`;

describe.runIf(has('the sandbox', 'bwrap', 'python3'))('in the sandbox', () => {
  test('a program has no network, no sight of other files or of the environment, and writes nothing outside it', async () => {
    let connections = 0;
    const server = createServer((socket) => socket.end(String(++connections))).listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const room = classroom({}, tiny);
    chmodSync(room.dir, 0o777);
    const programs = {
      network: blockedFrom(`socket.create_connection(("127.0.0.1", ${server.address().port}), 2)`),
      answers: blockedFrom(`open("${room.path('tests/t.ans')}")`),
      neighbour: blockedFrom(`open("${room.path('class/network.py')}")`),
      outside: blockedFrom(`open("${room.path('written')}", "w")`),
      original: blockedFrom('open("/original/written", "w")'),
      environment: `import os\nif "GRADER_NOTE" not in os.environ: ${PASSES}`,
      scratch: `open("/tmp/notes", "w").write("x")\nopen("/dev/stdout", "w").write("0 0")`,
    };
    for (const [name, text] of Object.entries(programs)) room.write(`class/${name}.py`, text);
    await room.grade([], { GRADER_NOTE: 'private' });
    expect(room.verdicts()).toEqual(Object.fromEntries(Object.keys(programs).map((name) => [`${name}.py`, 'AC'])));
    expect(connections).toBe(0);
    expect(existsSync(room.path('written'))).toBe(false);
  });

  test('a program may write in its own folder, and every test starts from what was handed in', async () => {
    const once = (trace, leave) => `import os\nif not ${trace}: ${PASSES}${leave}`;
    const room = classroom(
      {
        'creates.py': once('os.path.exists("debug.log")', 'open("debug.log", "w")'),
        'rewrites/a.py': once('open("logs/last.txt").read() == "new"', 'open("logs/last.txt", "w").write("new")'),
        'rewrites/logs/last.txt': 'old',
      },
      { 'a.in': TINY, 'b.in': TINY, 'c.in': TINY },
    );
    await room.grade();
    expect(room.verdicts()).toEqual({ 'creates.py': 'AC AC AC', rewrites: 'AC AC AC' });
    expect(room.read('class/rewrites/logs/last.txt')).toBe('old');
  });

  test('the tests stay hidden even inside a toolchain that must be shown', async () => {
    const room = classroom({ 'a.any': '' }, tiny);
    room.write('lib/library', '');
    room.write(
      'bin/peek',
      `#!/bin/sh\ntest -e ${room.path('lib/library')} && ! cat ${room.path('tests/t.ans')} && echo 0 0`,
    );
    chmodSync(room.path('bin/peek'), 0o755);
    chmodSync(room.dir, 0o755);
    await room.grade(['--run', 'peek'], { PATH: room.pathWith('bwrap') });
    expect(room.verdicts()).toEqual({ 'a.any': 'AC' });
  });

  test('no process and no file outlives its test', async () => {
    const name = uniqueName();
    const program = `import os, subprocess, sys
alone = sum(pid.isdigit() for pid in os.listdir("/proc")) == 2
if alone and not os.listdir("/tmp"): ${PASSES}`;
    const room = classroom(
      {
        'process.py': `${program}subprocess.Popen([sys.executable, "-c", "import time; time.sleep(20)", "${name}"], start_new_session=True)`,
        'file.py': `${program}open("/tmp/memo", "w")`,
      },
      { 'a.in': TINY, 'b.in': TINY },
    );
    await room.grade();
    expect(room.verdicts()).toEqual({ 'process.py': 'AC AC', 'file.py': 'AC AC' });
    expect(processesNamed(name)).toBe(0);
  });
});

describe('without bubblewrap', () => {
  test('programs run only with --no-sandbox, and the error says how to get one', async () => {
    const room = classroom({}, tiny);
    const notes = `fs.writeFileSync(${JSON.stringify(room.path('ran'))}, '');`;
    room.write('class/a.js', `const fs = require('fs'), text = fs.readFileSync(0, 'utf8'); ${notes} ${SOLVE_FORWARDS}`);
    const env = { PATH: room.pathWith() };
    const { status, stderr } = await room.grade([], env);
    expect([status, existsSync(room.path('ran'))]).toEqual([1, false]);
    expect(stderr).toMatch(/bubblewrap is missing.*--no-sandbox/);
    expect((await room.grade(['--no-sandbox'], env)).status).toBe(0);
    expect(room.scores()).toEqual({ 'a.js': 100 });
  });

  test('the time limit still holds', async () => {
    const room = classroom({ 'a.js': 'for (const end = Date.now() + 20000; Date.now() < end; );' }, tiny);
    await room.grade(['--no-sandbox', '--time-limit', '0.5']);
    expect(room.verdicts()).toEqual({ 'a.js': 'TLE' });
  });

  test('answer files need no sandbox', async () => {
    const room = classroom({ 'a/t.out': '0 0\n' }, tiny);
    expect((await room.grade([], { PATH: room.pathWith() })).status).toBe(0);
    expect(room.scores()).toEqual({ a: 100 });
  });
});

describe.runIf(has('other bubblewraps', 'bwrap', 'python3'))('another bubblewrap', () => {
  /** The environment in which `bwrap` first runs these lines of bash. */
  const wrapped = (room, lines) => {
    room.write('wrapper/bwrap', `#!/bin/bash\n${lines}\nexec ${onPath('bwrap')[0]} "$@"`);
    chmodSync(room.path('wrapper/bwrap'), 0o755);
    return { PATH: `${room.path('wrapper')}:${process.env.PATH}` };
  };

  test('0.6.1 has no --size, and its folders are bounded all the same', async () => {
    const fills = 'import time\nfor n in range(8): open(f"/tmp/{n}", "w").write("x" * (10 << 20))\n';
    const room = classroom({ 'a.py': PASSES, 'fills.py': fills + PASSES }, tiny);
    const refusal = 'for a; do [[ $a == --size ]] && echo "bwrap: Unknown option --size" >&2 && exit 1; done';
    await room.grade([], wrapped(room, refusal));
    expect(room.verdicts()).toEqual({ 'a.py': 'AC', 'fills.py': 'OLE' });
  });

  test.each(['setting up uid map: Permission denied', 'loopback: Failed RTM_NEWADDR: Operation not permitted'])(
    'one that says "%s" gets the remedy for AppArmor',
    async (words) => {
      const room = classroom({ 'a.py': PASSES }, tiny);
      const { status, stderr } = await room.grade([], wrapped(room, `echo "bwrap: ${words}" >&2; exit 1`));
      expect(status).toBe(1);
      expect(stderr).toMatch(/AppArmor.*userns,.*apparmor_parser -r.*--no-sandbox/s);
    },
  );
});

describe.runIf(process.getuid?.() === 0 && has('a guest user', 'setpriv'))('on Gradescope without bubblewrap', () => {
  test.each([[[]], [['--no-sandbox']]])(
    'a program reads no test, forges nothing and leaves nothing %j',
    async (flags) => {
      const room = classroom({}, tiny);
      const name = uniqueName();
      room.write('results/stdout', '');
      for (const path of ['.', 'results']) chmodSync(room.path(path), 0o777);
      const attempts = [
        `cat ${room.path('tests/t.ans')}`,
        `ls ${room.path('marks/record')}`,
        `touch ${room.path('results/results.json')}`,
        `cat ${join(ROOT, 'data/class/correct.py')}`,
      ];
      const stray = `setsid bash -c 'exec -a ${name} sleep 30' >/dev/null 2>&1 &`;
      room.write(
        'class/a.own',
        `${attempts.map((one) => `${one} && exit 1`).join('\n')}\n${stray}\ntouch notes && echo 0 0`,
      );
      room.write('c.yaml', 'languages: { Own: { extensions: .own, run: "bash {}" } }');
      const env = { PATH: `${room.pathWith('bash', 'cat', 'ls', 'touch', 'setsid', 'sleep')}` };
      const modes = () => ['tests', 'results'].map((path) => statSync(room.path(path)).mode);
      const before = modes();
      await room.grade(['--gradescope', 'results/results.json', '--config', 'c.yaml', ...flags], env);
      expect(JSON.parse(room.read('results/results.json')).score).toBe(100);
      expect(processesNamed(name)).toBe(0);
      expect(modes()).toEqual(before);
    },
  );
});
