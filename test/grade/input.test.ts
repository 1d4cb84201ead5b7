import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mentionedIn, readClues } from '../../src/grade/probe/clues.js';
import { canPlace, OWN_FOLDER, place } from '../../src/programs/sandbox/folder.js';
import { scratch } from '../support/command.js';
import { classroom, has } from './support.js';

const TESTS = { 'a.in': '2\n3\nCAT\nDOG\n2\nOG\nCAT\n', 'b.in': '2\n3\nHEN\nPIG\n2\nPIG\nEN\n' };
const SHIPPED = '1\n3\nOWL\n1\nOWL\n';
/** Finds the words that read from left to right, in the text that `source` gives. */
const solver = (source, show = 'print(r, c)') => `import os, sys
t = (${source}).split()
grid, words = t[2:2 + int(t[0])], t[3 + int(t[0]):]
for w in words:
    r, c = next(((r, row.find(w)) for r, row in enumerate(grid) if w in row), (0, 0))
    ${show}
`;
const opens = (name, show = undefined) => solver(`open(${name}).read()`, show);
const byLines = solver(
  '"\\n".join([n := input(), input(), *[input() for _ in range(int(n))], k := input(), *[input() for _ in range(int(k))]])',
);
const remarks = (room, name) => room.read(`marks/feedback/${name}.txt`).replace(/\s+/g, ' ');

const RIGHT = {
  'stdin.py': solver('sys.stdin.read()'),
  'argument.py': opens('sys.argv[1]'),
  'flag.py': `import argparse\np = argparse.ArgumentParser()\np.add_argument("--input")\n${opens('p.parse_args().input')}`,
  'asks.py': opens('input()'),
  'asks-aloud.py': opens('input("Name of the file (such as p1.txt): ")'),
  'asks-on-a-line.py': opens('input("¿Qué archivo?\\n")'),
  'asks-stem.py': opens('"puzzles/" + input() + ".txt"'),
  'asks-again.py': `while True:\n${opens('input()').replace(/^/gm, '  ')}`,
  'ships/main.py': opens('"input.txt"'),
  'ships/input.txt': SHIPPED,
  'windows/main.py': opens('"Data\\\\Input.TXT"'),
  'windows/data/input.txt': SHIPPED,
  'beside/src/main.py': opens('os.path.join(os.path.dirname(__file__), "data", "p" + str(1) + ".txt")'),
  'beside/src/data/p1.txt': SHIPPED,
  'beside/notes.txt': 'notes',
  'above.py': opens('"../puzzle"'),
  'computed.py': opens('"case%d.%s" % (1, "in")'),
  // As Java does with a second Scanner.
  'two-readers.py': `input = lambda: open(0, closefd=False).readline().strip() # System.in\n${byLines}`,
  'once.py': `${opens('"input.txt"')}assert not os.path.exists("log")\nopen("log", "w")\nos.remove("input.txt")\nos.symlink("main", "input.txt")`,
};

describe.runIf(has('ways of taking input', 'bwrap', 'python3'))('a solver is given its puzzle', () => {
  test.each([[[]], [['--no-sandbox']]])('in its own way %j', async (flags) => {
    const room = classroom(RIGHT, TESTS);
    await room.grade(flags);
    expect(room.scores()).toEqual(Object.fromEntries(Object.keys(RIGHT).map((path) => [path.split('/')[0], 100])));
    expect(remarks(room, 'stdin.py')).toContain('on standard input');
    expect(remarks(room, 'argument.py')).toContain('as its argument');
    expect(remarks(room, 'asks.py')).toContain('name was typed');
    expect(remarks(room, 'ships')).toContain('opens input.txt');
  });

  test('even if it is wrong, and again for a test that is added', async () => {
    const faults = {
      'one-based': 'print(r + 1, c + 1)',
      'row-zero': 'print(0, c)',
      'crashes-later': 'print(r, c); assert len(grid) < 5',
      'crashes-first': 'assert len(grid) < 5; print(r, c)',
    };
    const sources = { stdin: 'sys.stdin.read()', argument: 'open(sys.argv[1]).read()', fixed: 'open("in.txt").read()' };
    const room = classroom({}, { 'a.in': TESTS['a.in'] });
    for (const [fault, show] of Object.entries(faults))
      for (const [way, source] of Object.entries(sources)) room.write(`class/${fault}-${way}.py`, solver(source, show));
    await room.grade();
    room.write('tests/b.in', TESTS['b.in']);
    await room.grade();
    const scores = room.scores();
    for (const fault of Object.keys(faults))
      for (const way of ['argument', 'fixed']) expect(scores[`${fault}-${way}.py`]).toBe(scores[`${fault}-stdin.py`]);
    expect([scores['row-zero-fixed.py'], scores['crashes-first-argument.py']]).toEqual([50, 100]);
    expect(remarks(room, 'one-based-fixed.py')).toContain('opens in.txt');
  });

  test.runIf(has('C that waits', 'gcc'))('and a reply if it waits before it ends', async () => {
    const room = classroom(
      {
        'prints.py': `${byLines}print("Press Enter to exit")`,
        'waits.py': `${byLines}input("Press Enter to exit")`,
        'again.py': `${byLines}while input("" if "x" in dir() else "Again?") != "n": x = 1`,
        'to-the-end.py': solver('sys.stdin.read().replace("\\n\\n", "\\nBLANK\\n")'),
        'spins.c': `#include <stdio.h>\n#include <string.h>
int main(void) { char g[9][99], w[99], *p; int n, m, k; scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) scanf("%s", g[r]);
  for (scanf("%d", &k); k--; ) { scanf("%s", w); for (int r = 0; r < n; r++) if ((p = strstr(g[r], w))) printf("%d %d\\n", r, (int)(p - g[r])); }
  getchar(); puts("Press Enter"); while (getchar() != '\\n'); }`,
      },
      TESTS,
    );
    await room.grade(['--time-limit', '0.5']);
    const surplus = room.scores()['prints.py'];
    expect(surplus).toBeGreaterThan(80);
    expect(room.scores()).toEqual({
      'prints.py': surplus,
      'waits.py': surplus,
      'again.py': surplus,
      'spins.c': surplus,
      'to-the-end.py': 100,
    });
  });

  test('and its answers count, however it ends', async () => {
    const menu = (work) =>
      `while (pick := input("1) Solve\\n2) Help\\n3) Quit\\n> ")) != "3":\n  if pick != "1": continue\n${work.replace(/^/gm, '  ')}`;
    const programs = {
      'status.py': `${byLines}sys.exit(1)`,
      'pauses.py': `${RIGHT['stdin.py']}input("Press Enter")`,
      'floods.py': `${byLines}while True: print(r, c, "\\nWord?" * 999)`,
      'menu.py': menu(byLines),
      'menu-and-file.py': menu(opens('input("File? ")')),
    };
    const room = classroom(
      { ...programs, 'halfway.py': solver('sys.stdin.read()', 'print(r, c); assert len(grid) > 5') },
      TESTS,
    );
    await room.grade();
    expect(room.scores()).toEqual({
      ...Object.fromEntries(Object.keys(programs).map((name) => [name, 90])),
      'halfway.py': 45,
    });
  });

  test("or by the config's replies, where its questions cannot be learned", async () => {
    const room = classroom({ 'a.py': `while input("Please log in: ") != "me": pass\n${byLines}` }, TESTS);
    expect((await room.grade()).stderr).toMatch(/not graded: .*other input.*EOFError.*"replies"/);
    room.write('config.yaml', 'replies: { a.py: { typed: [me, "{puzzle}"] } }');
    await room.grade(['--config', 'config.yaml']);
    expect(room.scores()).toEqual({ 'a.py': 90 });
  });

  test('or is left to a person, unless it is simply broken', async () => {
    const left = {
      'mac.py': [opens('"/Users/kim/input.txt"'), '/Users/kim/input.txt'],
      'drive.py': [opens('"C:\\\\hw\\\\input.txt"'), 'C:\\hw\\input.txt'],
      'two.py': [solver('open("grid.txt").read() + open("words.txt").read()', 'print(int(w))'), 'two files'],
      'two-arguments.py': [solver('open(sys.argv[1]).read() + open(sys.argv[2]).read()'), 'second argument'],
      'dialog.py': [
        `try: from tkinter import filedialog\nexcept ImportError: pass\n${opens('filedialog.askopenfilename()')}`,
        'dialog box',
      ],
      'built-in.py': [solver('"3 3\\nOWL\\nEMU\\nYAK\\n1 EMU"'), 'written in its source'],
      'steps.py': ['while True:\n  if input("1. Load\\n2. Solve\\n3. Exit\\n") == "3": break', 'its menu ("1. Load")'],
      'commands.py': ['while input("Command? ") != "quit": pass', 'other input than it was given'],
      'one-line.py': ['rows, cols = input().split()', 'values to unpack'],
      'only-words.py': [solver('sys.stdin.read()', 'print(w, "is there")'), 'it printed: CAPS is there'],
      'two-lines.py': [solver('sys.stdin.read()', 'print("Down", r); print("Across", c)'), 'could not be read'],
      'errors.py': [solver('sys.stdin.read()', 'print(r, c, file=sys.stderr)'), 'on standard error'],
      'tuples.py': [solver('sys.stdin.read()', 'print((r, c))'), '"slips"'],
      'redirects.py': [
        `import sys\nsys.stdout = open('b.txt', 'w')\n${solver('sys.stdin.read()')}`,
        'standard output to a file',
      ],
      'writes.py': [opens('"input.txt"', 'print(r, c, file=open("output.txt", "a"))'), 'output.txt'],
    };
    const room = classroom(
      {
        ...Object.fromEntries(Object.entries(left).map(([name, [text]]) => [name, text])),
        'both/main.py': opens('"one.txt"') + opens('"two.txt"'),
        'both/one.txt': SHIPPED,
        'both/two.txt': SHIPPED,
        'broken.py': opens('"input.txt"', 'print(row, col)'),
        'silent.py': 'pass',
      },
      TESTS,
    );
    await room.grade();
    for (const [name, [, cause]] of Object.entries(left)) {
      expect(room.scores()[name], name).toBeNull();
      expect(remarks(room, name)).toContain(cause);
    }
    expect(room.scores()).toMatchObject({ both: null, 'broken.py': 0, 'silent.py': 0 });
    expect(remarks(room, 'broken.py')).toContain('NameError');
  });

  test('at the cost of one run, if it reads standard input', async () => {
    const room = classroom({}, TESTS);
    room.write('class/a.py', `${RIGHT['stdin.py']}open("${room.path('runs')}", "a").write("x")`);
    await room.grade(['--no-sandbox']);
    expect(room.read('runs')).toBe('xxx');
  });
});

test.runIf(has("links in a program's folder", 'symbolic links'))(
  'a file is placed over a link, never through it',
  () => {
    const area = scratch();
    area.write('outside/kept.txt', 'kept');
    mkdirSync(area.path(OWN_FOLDER), { recursive: true });
    symlinkSync(area.path('outside'), area.path(`${OWN_FOLDER}/data`));
    symlinkSync(area.path('outside/new.txt'), area.path(`${OWN_FOLDER}/in.txt`));
    for (const path of ['data/kept.txt', 'in.txt']) {
      place(area.dir, path, Buffer.from('ours'));
      expect(readFileSync(area.path(`${OWN_FOLDER}/${path}`), 'utf8')).toBe('ours');
    }
    expect([area.read('outside/kept.txt'), existsSync(area.path('outside/new.txt'))]).toEqual(['kept', false]);
    expect(['/a', '../../../a', '..', '.', '../files', 'a/', 'x'.repeat(300)].filter(canPlace)).toEqual([]);
  },
);

test('names come from live code and from messages', () => {
  const code = '// fopen("old.txt")\n#include "grid.h"\nofstream o("out.txt"); ifstream in("puzzle");';
  const { names } = readClues([{ path: 'src/a.cpp', bytes: Buffer.from(code) }]);
  expect(names.map(({ paths }) => paths)).toEqual([
    ['puzzle', 'src/puzzle'],
    ['out.txt', 'src/out.txt'],
  ]);
  expect(mentionedIn('java.io.FileNotFoundException: /box/project/my words (No such file or directory)')).toEqual([
    '../my words',
  ]);
  expect(mentionedIn('Cannot open data/in.txt!')).toEqual(['data/in.txt']);
});
