// The packed package on Windows' Node, under wine. `.ci/wine` installs it in the folder that WORDSEARCH_WINE names.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { has, sample, TINY } from '../grade/support.js';
import { EXAMPLE, EXAMPLE_ANSWERS, ROOT, scratch } from '../support/command.js';
import { walk } from '../support/walk.js';

const PREFIX = process.env.WORDSEARCH_WINE;
const WINE = { WINEPREFIX: PREFIX, WINEDEBUG: '-all', WINEPATH: 'C:\\tools', TMPDIR: undefined };

/** Under wine, Node's streams must be files. */
function runIn(folder, [program, ...args], env) {
  const streams = scratch({ in: '', out: '', err: '' });
  const stdio = ['in', 'out', 'err'].map((name) => openSync(streams.path(name), 'r+'));
  const { status } = spawnSync(program, args, { cwd: folder.dir, stdio, env: { ...process.env, ...env } });
  for (const descriptor of stdio) closeSync(descriptor);
  return { status, output: streams.read('out') + streams.read('err') };
}

function inCmd(folder, command) {
  folder.write('typed.cmd', `@${command}\r\n`);
  return runIn(folder, ['wine', 'cmd', '/c', 'typed.cmd'], WINE);
}

/** PowerShell itself does not start under wine. Linux's runs the script that npm wrote for Windows. */
function inPowerShell(folder, command) {
  const script = `Set-Alias wordsearch '${PREFIX}/drive_c/tools/wordsearch.ps1'; ${command}; exit $LASTEXITCODE`;
  return runIn(folder, ['pwsh', '-NoProfile', '-Command', script], { POWERSHELL_TELEMETRY_OPTOUT: '1' });
}

/** Holds a file as Excel does, while it runs a command. */
const HOLDER = `import ctypes, subprocess, sys
ctypes.windll.kernel32.CreateFileW(sys.argv[1], 0x80000000, 0, None, 3, 0, None)
ran = subprocess.run(" ".join(sys.argv[2:]), shell=True, stdin=subprocess.DEVNULL, capture_output=True)
open("said.txt", "wb").write(ran.stderr)`;

/** Drops whatever one read brings beyond the line that it wants, as a second Scanner in Java does. */
const LINE_AT_A_TIME = `import os, sys
def line(): return os.read(sys.stdin.buffer.fileno(), 9999).decode().split("\\n")[0]
rows, cols = int(line()), int(line())
grid = [line() for _ in range(rows)]
for _ in range(int(line())):
    word = line()
    print(next(("%d %d" % (at, row.index(word)) for at, row in enumerate(grid) if word in row), "NOT FOUND"))`;

if (process.env.CI && !PREFIX) throw new Error('CI must test Windows, but WORDSEARCH_WINE is not set');

// Under wine, a program that only sleeps has been seen to crash, though rarely. So a test gets a second try.
describe.runIf(PREFIX && has('Windows', 'wine', 'pwsh'))('on Windows', { retry: 1 }, () => {
  test.each([
    ['teacher', 'cmd.exe', inCmd],
    ['publisher', 'cmd.exe', inCmd],
    ['teacher', 'PowerShell', inPowerShell],
    ['publisher', 'PowerShell', inPowerShell],
  ])("the %s's walk goes in %s as the manual says", (name, _, shell) => {
    expect.hasAssertions();
    const folder = scratch();
    walk(name, folder, (command) => shell(folder, command));
  });

  test('answers, a book and the maker are the same as on Linux', async () => {
    const [folder, linux] = [scratch({ 'my puzzles/hard/año.txt': EXAMPLE }), scratch()];
    expect(inCmd(folder, 'wordsearch solve "my puzzles\\**\\*.txt" --out answers --jobs 2').status).toBe(0);
    expect(folder.read('answers/hard/año.ans')).toBe(EXAMPLE_ANSWERS);
    for (const command of ['book --count 24 --seed 1 --out made.pdf', 'maker --out made.html']) {
      const name = command.split(' ').at(-1);
      inCmd(folder, `wordsearch ${command}`);
      await linux.run(command.split(' '));
      expect(readFileSync(folder.path(name)).equals(readFileSync(linux.path(name))), name).toBe(true);
    }
  });

  test('PowerShell takes the commas out of a list', () => {
    const folder = scratch({ 'words.txt': 'apple\npear\n' });
    const generate = (flags) => inPowerShell(folder, `wordsearch generate words.txt --format json ${flags}`);
    expect(generate('--shape heart,star --language en,es').status).toBe(0);
    expect(generate('--secret cat,dog').output).toContain('write "cat,dog" for words');
    expect(generate('--secret "cat,dog"').output).toContain('"word":"DOG"');
  });

  test('a class is graded without bash', () => {
    const folder = scratch({
      'tests/tiny.in': TINY,
      'class/ann.py': sample('correct.py'),
      'class/bob.js': sample('correct.js'),
      'class/lines.py': LINE_AT_A_TIME,
      'class/loop.py': 'input()\nwhile True: pass\n',
      'class/package/util.py': 'ZERO = 0\n',
      'class/package/app/main.py': 'import util\nprint(util.ZERO, int(input()) - 1)\n',
      'class/pause.py': `${sample('correct.py')}\nimport os\nos.system("pause")\n`,
      'class/typo.py': 'print(input()\n',
      'class/perl.pl': 'print "0 0\\n";\n',
    });
    const { output } = inCmd(folder, 'wordsearch grade class --tests tests --out marks --no-sandbox --run "perl {}"');
    const { submissions } = JSON.parse(folder.read('marks/results.json'));
    const verdicts = Object.fromEntries(
      submissions.map(({ name, tests, problem }) => [name, problem?.verdict ?? tests[0].verdict]),
    );
    expect(verdicts, output).toEqual({
      'ann.py': 'AC',
      'bob.js': 'AC',
      'lines.py': 'AC',
      'loop.py': 'TLE',
      package: 'AC',
      'pause.py': 'AC',
      'perl.pl': 'JE',
      'typo.py': 'CE',
    });
    expect(output).toContain('WSL');
  });

  test('a student checks a generator', () => {
    const folder = scratch();
    symlinkSync(join(ROOT, 'data'), folder.path('data'));
    const { output } = inCmd(folder, 'wordsearch check data\\generators\\correct-sheet.py --assignment generator');
    expect(output).toContain('Score: 100');
  });

  test('bench times a solver, stops one that hangs, and leaves no files', () => {
    const folder = scratch({
      'a.txt': EXAMPLE,
      'temp/other': '',
      'right.py': sample('correct.py'),
      'slow.py': 'import time\ntime.sleep(99)\n',
    });
    const solvers = '--solver "python right.py" --solver "python slow.py"';
    const { output } = inCmd(
      folder,
      `set TEMP=%CD%\\temp\r\n@wordsearch bench a.txt ${solvers} --runs 1 --format json`,
    );
    const statuses = JSON.parse(output).workloads[0].processes.map(({ name, status }) => [name, status]);
    expect(Object.fromEntries(statuses), output).toEqual({
      'python right.py': 'ok',
      'python slow.py': 'timed-out',
      'wordsearch solve': 'ok',
    });
    expect(readdirSync(folder.path('temp'))).toEqual(['other']);
  });

  test.each(['in/a.txt', 'out/a.ans'])('if %s is open elsewhere, that is said, and the rest is done', (held) => {
    const folder = scratch({ 'in/a.txt': EXAMPLE, 'in/b.txt': EXAMPLE, 'out/a.ans': 'old', 'hold.py': HOLDER });
    inCmd(folder, `python hold.py ${held} wordsearch solve in --out out <NUL >NUL 2>NUL`);
    expect(folder.read('said.txt')).toContain('if it is open in another program, close it');
    expect(folder.list('out').map((name) => folder.read(`out/${name}`))).toEqual(['old', EXAMPLE_ANSWERS]);
  });
});
