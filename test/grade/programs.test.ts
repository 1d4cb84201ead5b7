import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classroom, has, PASSES, sample, TINY } from './support.js';

const tiny = { 't.in': TINY };
describe.runIf(has('Python submissions', 'bwrap', 'python3'))('Python', () => {
  test('a plain solver passes the whole suite in a fraction of the time limit', async () => {
    const room = classroom({ 'a.py': sample('correct.py') }, {});
    await room.run(['suite', '--out', 'tests', '--seed', '1']);
    expect((await room.grade(['--time-limit', '2'])).status).toBe(0);
    expect(room.scores()).toEqual({ 'a.py': 100 });
  });

  test('the program is found among modules and tests, and a tie is left to a person', async () => {
    const room = classroom(
      {
        'modules/go.py': 'import grid\nprint(grid.START)',
        'modules/grid.py': 'START = "0 0"',
        'modules/test_go.py': 'import go\nraise SystemExit(1)',
        'sample/main.py': 'print("Hi")',
        'sample/work.py': `import reading\n${PASSES}`,
        'sample/reading.py': 'input()',
        'reader/draft.py': 'print("1 1")',
        'reader/final.py': `input()\n${PASSES}`,
        'package/puzzle/__init__.py': '',
        'package/puzzle/grid.py': 'START = "0 0"',
        'package/puzzle/run.py': 'from .grid import START\nprint(START)',
        'tie/one.py': PASSES,
        'tie/two.py': 'print("1 1")',
        '-c $(false) x.py': PASSES,
      },
      tiny,
    );
    expect((await room.grade()).stderr).toContain('tie: not graded: there are several programs (one.py, two.py)');
    expect(room.scores()).toEqual({
      modules: 100,
      sample: 100,
      reader: 100,
      package: 100,
      tie: null,
      '-c $(false) x.py': 100,
    });
  });

  test('a syntax error is a compile error, and answers count although a crash follows them', async () => {
    const room = classroom({ 'syntax.py': 'print(', 'crash.py': `${PASSES}{}["key"]` }, tiny);
    expect((await room.grade()).status).toBe(0);
    expect(room.verdicts()).toEqual({ 'syntax.py': 'CE', 'crash.py': 'RTE' });
    expect(room.scores()).toEqual({ 'syntax.py': 0, 'crash.py': 90 });
    expect(room.read('marks/feedback/syntax.py.txt')).toContain('SyntaxError');
    expect(room.read('marks/feedback/crash.py.txt')).toContain("KeyError: 'key'");
  });
});

test.runIf(has('JavaScript submissions', 'bwrap'))(
  'JavaScript may be CommonJS or a module, and may open /dev/stdin',
  async () => {
    const room = classroom({
      'a.js': sample('correct.js'),
      'b/start.mjs': "import './solver.cjs';",
      'b/solver.cjs': sample('correct.js'),
      'c.js': 'let = = 1',
    });
    await room.grade();
    expect(room.verdicts()).toEqual({ 'a.js': 'AC', b: 'AC', 'c.js': 'CE' });
  },
);

test.runIf(has('notes on low marks', 'bwrap', 'python3'))('a low mark or none comes with what was seen', async () => {
  const room = classroom(
    { 'waits.py': `${PASSES}exit("bye")`, 'tuple.py': 'print((0, 0))', 'empty.py': '', 'a.rar': '', 'a.ipynb': '' },
    { 'a.in': TINY, 'b.in': TINY },
  );
  const { stderr } = await room.grade();
  expect(stderr).toMatch(/a\.ipynb: .*is damaged.*\na\.rar: .*unpack it/);
  expect(room.read('marks/grades.csv')).toMatch(
    /empty.*,missing answers\ntuple.py,,,.*none in the format.*\nwaits.*,"run-time error; crash after right answers"\n/,
  );
  expect(room.read('marks/feedback/waits.py.txt')).toMatch(/earn 90% of their credit.*bye.*The same as in a\.\n$/s);
});

describe.runIf(has('faults of the machine', 'bwrap'))('a fault of ours is never a zero', () => {
  test('a missing toolchain is JE, with an empty score, and the others are marked', async () => {
    const room = classroom({ 'a.py': PASSES, 'b.js': 'console.log("0 0")' }, tiny);
    const { status, stderr } = await room.grade([], { PATH: room.pathWith('bwrap') });
    expect(status).toBe(1);
    expect(stderr).toContain('a.py: not graded: python3 is not on');
    expect(room.verdicts()).toEqual({ 'a.py': 'JE', 'b.js': 'AC' });
    expect(room.scores()).toEqual({ 'a.py': null, 'b.js': 100 });
    expect(room.read('marks/grades.csv')).toContain('\na.py,,,,1,');
  });

  test('a compiler that rejects everything is JE', async () => {
    const room = classroom({ 'a.c': sample('correct.c') });
    room.write('bin/gcc', '#!/bin/sh\necho "stdio.h: No such file"; exit 1');
    chmodSync(room.path('bin/gcc'), 0o755);
    expect((await room.grade([], { PATH: room.pathWith('bwrap') })).stderr).toContain('even an empty C program fails');
    expect(room.verdicts()).toEqual({ 'a.c': 'JE' });
  });

  test("--run may name a script of the instructor's, and is questioned if nothing runs with it", async () => {
    const room = classroom({ 'a.any': '0 0' }, tiny);
    room.write('show.sh', 'cat "$1"');
    await room.grade(['--run', `sh ${room.path('show.sh')} {}`]);
    expect(room.scores()).toEqual({ 'a.any': 100 });
    expect((await room.grade(['--run', 'cat missing'])).stderr).toContain('check the command');
    expect((await room.grade()).stderr).toContain('check the command');
  });

  test('--run covers what is not recognised, and a command that is not there is JE', async () => {
    const room = classroom({ "it's.sh": 'echo 0 0', 'b.js': 'console.log("0 0")', 'essay.pdf': '' }, tiny);
    expect((await room.grade()).stderr).toContain('for another language add --run');
    await room.grade(['--run', 'sh {}']);
    expect(room.scores()).toEqual({ "it's.sh": 100, 'b.js': 100, 'essay.pdf': null });
    expect((await room.grade(['--run', 'no-such-interpreter {}', '--replace'])).stderr).toContain(
      '--run could not start',
    );
    expect(room.scores()["it's.sh"]).toBeNull();
  });
});
