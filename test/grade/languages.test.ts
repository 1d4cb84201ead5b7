import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SYSTEM_CLOCK } from '../../src/batch/clock.js';
import { examiner } from '../../src/grade/examine.js';
import { jobSchema } from '../../src/grade/queue/protocol.js';
import { recognise } from '../../src/grade/recognise.js';
import { classroom, has, PASSES, TINY } from './support.js';

const tiny = { 't.in': TINY };
const notebook = (cells, language = 'python') =>
  JSON.stringify({
    nbformat: 4,
    metadata: { kernelspec: { language } },
    cells: [
      { cell_type: 'markdown', source: 'Not code' },
      ...cells.map((text) => ({ cell_type: 'code', source: text.split(/(?<=\n)/) })),
    ],
  });

function found(files, settings = {}) {
  const submitted = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return recognise(submitted, ['t'], { assignment: 'solver', timeLimit: 5, memoryLimit: 256, ...settings }, true);
}

describe('which file is graded', () => {
  const rust = 'fn main() { std::io::stdin(); }';
  const reads = 'import sys\nsys.stdin.read()';
  const own = { languages: { Mine: { extensions: ['.hs', '.py'], run: 'cat {}' } } };

  test.each([
    [{ 'main.rs': rust, 'make_tests.py': reads }, {}, 'Rust main.rs'],
    [{ 'ws.rs': 'fn mian() {', 'checker.py': reads, 'build.sh': '' }, {}, 'Rust ws.rs'],
    [{ 'A.scala': 'object A extends App', 't.out': '' }, {}, 'Scala A.scala'],
    [{ 'a.py': 'open(sys.argv[1])', 'compare.py': reads }, {}, 'Python a.py'],
    [{ 'main.py': 'open("puzzle.txt")', 'old.py': reads }, {}, 'Python main.py'],
    [{ 'main.py': PASSES, 'word_checker.py': reads }, {}, 'Python word_checker.py'],
    [{ 'a.py': PASSES, 'run.sh': '', 'plot.R': '' }, {}, 'Python a.py'],
    [{ 'a.py.txt': PASSES, 'run.sh': '' }, {}, 'Python a.py'],
    [{ 'a.js': '', 'a.ts': '' }, {}, 'JavaScript a.js'],
    [{ 'a.c': 'int main() {}', 'a.d': 'a.o: a.c' }, {}, 'C a.c'],
    [{ 'a.py': reads, 'a.ipynb': notebook([reads]) }, {}, 'Python a.py'],
    [{ 'grid.py': reads, 'a.ipynb': notebook(['import grid\ninput()']) }, {}, 'Python notebook a.ipynb'],
    [{ 't.out': '', 'notes.tex': '' }, {}, 'answer files undefined'],
    [{ 'a.py': '' }, { run: 'python3 {}' }, 'Python a.py'],
    [{ 'a.rb': '' }, { run: 'ruby {}' }, 'Ruby a.rb'],
    [{ 'a.rb': '' }, { run: 'sh /any.sh {}' }, 'Ruby a.rb'],
    [{ 'a.rb': '' }, { languages: { Mine: { extensions: ['.rb'], run: 'ruby {}' } } }, 'Mine a.rb'],
    [{ 'main.rs': rust }, { run: 'ruby {}' }, 'Rust main.rs'],
    [{ 'main.rs': rust }, { run: 'sh {}' }, 'Rust main.rs'],
    [{ 'ws.hs': '', 'gen.py': reads, 't.out': '' }, { run: 'runghc {}' }, '--run ws.hs'],
    [{ 'a.py': '', 'go.sh': '' }, { run: 'sh go.sh' }, '--run go.sh'],
    [{ 'a.py': '' }, own, 'Mine a.py'],
    [{ 'ws.hs': '', 'gen.js': '' }, { ...own, run: 'false' }, 'Mine ws.hs'],
  ])('%j with %j is %s', (files, settings, expected) => {
    const { name, main } = found(files, settings);
    expect(`${name} ${main}`).toBe(expected);
  });

  test.each([
    [{ 'ws.hs': '', 'make_tests.py': reads }, /ws\.hs \(beside make_tests\.py\)/],
    [{ 'main.swift': '', 'tool.py': reads }, /main\.swift \(beside tool\.py\)/],
    [{ 'main.unheard': '', 'check.py': reads }, /main\.unheard/],
    [{ 'ws.pas': '', 'tool.py': reads }, /several programs \(tool\.py, ws\.pas\)/],
    [{ 'ws.R': '', 't.out': '' }, /ws\.R \(beside t\.out\)/],
    [{ 'solver.unheard': '', 't.out': '' }, /solver\.unheard/],
    [{ 'check.py': reads, 't.out': '' }, /run check\.py or to mark t\.out/],
  ])('%j is left to a person', (files, message) => {
    expect(() => found(files)).toThrow(message);
  });
});

test.runIf(has("an instructor's languages", 'bwrap', 'gcc'))(
  "an instructor's language is built once, and only its build's own failure is a compile error",
  async () => {
    const languages = {
      Own: { extensions: ['.own'], build: 'gcc -x c -o own {}', run: './own' },
      Copy: { extensions: ['.copy'], build: 'grep 0 {} >>built', run: 'for a in 1; do cat built; done' },
      Unbuilt: { extensions: ['.unbuilt'], build: 'no-such-compiler {}', run: 'true' },
      Unrun: { extensions: ['.unrun'], run: 'no-such-interpreter {}' },
    };
    const sent = { assignment: 'solver', timeLimit: 5, memoryLimit: 256, languages };
    const room = classroom({});
    const examine = examiner(
      {
        tests: ['a', 'b'].map((name) => ({ name, data: { grid: ['CAT'], words: ['CAT'] } })),
        settings: jobSchema.shape.settings.parse(sent),
        machine: { scratch: room.dir, hidden: [], sandbox: true, trustsCommand: false },
      },
      SYSTEM_CLOCK,
    );
    const outcome = async (path, text) => {
      const { main, problem, tests } = await examine({ files: [{ path, bytes: Buffer.from(text) }], wanted: [0, 1] });
      return [problem?.verdict ?? tests.map(({ verdict }) => verdict).join(' '), main];
    };
    expect(await outcome('a.own', '#include <stdio.h>\nint main() { puts("0 0"); }')).toEqual(['AC AC', 'a.own']);
    expect(await outcome('a.copy', '0 0')).toEqual(['AC AC', 'a.copy']);
    expect(await outcome('b.copy', '1 1')).toEqual(['CE', 'b.copy']);
    expect(await outcome('a.unbuilt', '')).toEqual(['JE', undefined]);
    expect(await outcome('a.unrun', '')).toEqual(['JE', undefined]);
  },
  120_000,
);

test.runIf(has("an instructor's commands", 'bwrap'))(
  'a zero under a command counts once the command is seen to work',
  async () => {
    const room = classroom({ 'a.own': '0 0', 'b.own': 'broken' }, tiny);
    const gradeWith = (build, run) => {
      room.write('config.yaml', JSON.stringify({ languages: { Own: { extensions: ['.own'], build, run } } }));
      return room.grade(['--config', 'config.yaml']);
    };
    for (const [build, run] of [
      ['grep --no-such-flag {}', 'cat {}'],
      ['true', 'cat missing'],
      ['true', 'true'],
    ]) {
      expect(await gradeWith(build, run)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('has worked for no submission'),
      });
      expect(room.scores()).toEqual({ 'a.own': null, 'b.own': null });
    }
    expect((await gradeWith('grep -q 0 {}', 'cat {}')).status).toBe(0);
    expect(room.scores()).toEqual({ 'a.own': 100, 'b.own': 0 });
    await gradeWith('false', 'cat {}');
    expect(room.scores()['a.own']).toBe(100);
  },
);

test.runIf(has('flags', 'bwrap', 'gcc'))("the config's flags replace a built-in language's own", async () => {
  const room = classroom({ 'a.c': '#include <stdio.h>\nint main(void) { printf("%d 0", ROW); }' }, tiny);
  const gradeWith = (languages) => {
    room.write('config.yaml', `languages: ${languages}`);
    return room.grade(['--config', 'config.yaml']);
  };
  expect((await gradeWith('{ C: { flags: -std=c2099 } }')).stderr).toContain('correct its flags');
  expect(room.scores()).toEqual({ 'a.c': null });
  await gradeWith('{ C: { flags: -std=c99 -DROW=0 } }');
  expect(room.scores()).toEqual({ 'a.c': 100 });
  for (const wrong of ['{ Cpp: { flags: -O1 } }', '{ C: { flags: -O1, run: ./a } }', '{ Own: { run: ./a } }'])
    expect((await gradeWith(wrong)).status).toBe(2);
});

test.runIf(has('version managers', 'bwrap'))('a shim is traced to its program', async () => {
  const room = classroom({ 'a.rb': '' }, tiny);
  const scripts = {
    '.rbenv/shims/ruby': 'exit 1',
    '.rbenv/bin/rbenv': `echo ${room.path('.rbenv/versions/3/bin/ruby')}`,
    '.rbenv/versions/3/bin/ruby': 'echo 0 0',
  };
  for (const [path, text] of Object.entries(scripts)) {
    room.write(path, `#!/bin/sh\n${text}`);
    chmodSync(room.path(path), 0o755);
  }
  await room.grade([], { PATH: `${room.path('.rbenv/shims')}:${process.env.PATH}` });
  expect(room.scores()).toEqual({ 'a.rb': 100 });
});

test.runIf(has('notebooks', 'bwrap', 'python3'))(
  'a notebook runs as its code cells, and errors name the cell',
  async () => {
    const room = classroom(
      {
        'right.ipynb': notebook([
          '%matplotlib inline\n!pip install x\nfiles = !ls\nlen?',
          '%%bash\necho no',
          '%%time\nrow = (4\n% 2)\ncolumn = len("""\n!""") - 2',
          'if __name__ == "__main__":\n    %time print(row, column)',
        ]),
        'crash.ipynb': notebook(['x = 1', '%ls\n{}["key"]']),
        'syntax.ipynb': notebook(['x = 1', 'x = = 2']),
        'colab.ipynb': notebook(['import google.colab']),
        'script.ipynb': notebook(['%%writefile a.py\nprint("0 0")']),
        'r.ipynb': notebook(['x <- 1'], 'R'),
      },
      tiny,
    );
    await room.grade();
    expect(room.verdicts()).toEqual({
      ...{ 'right.ipynb': 'AC', 'crash.ipynb': 'RTE', 'syntax.ipynb': 'CE' },
      ...{ 'colab.ipynb': 'JE', 'script.ipynb': 'JE', 'r.ipynb': 'JE' },
    });
    expect(room.read('marks/feedback/crash.ipynb.txt')).toMatch(
      /crash\.ipynb, code cell 2", line 2.*\n.*\{\}\["key"\]/,
    );
    expect(room.read('marks/feedback/syntax.ipynb.txt')).toContain('code cell 2", line 1');
  },
);

test.runIf(has('a missing library', 'bwrap', 'python3'))(
  'a module that may be a library is no zero, but a file that was left out is',
  async () => {
    const room = classroom(
      {
        'a.py': 'import tabulate.x',
        'b.py': 'print "0 0"',
        'c.js': "require('prompt-sync')",
        'd.js': "require('./grid')",
        // A name in EUC-KR, and one quotation mark that is wrong anywhere.
        'e.py': Buffer.from('\xbe\xcb\xb0\xed = 1', 'latin1'),
        'f.py': 'print(“0 0")',
      },
      { 't.in': TINY },
    );
    await room.grade();
    expect(room.scores()).toEqual({ 'a.py': null, 'b.py': null, 'c.js': null, 'd.js': 0, 'e.py': null, 'f.py': 0 });
  },
);
