import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readByTemplate, writeInput } from '../../src/formats/rules/input.js';
import { breachOf } from '../../src/formats/rules/question.js';
import { checkOutput } from '../../src/grade/assignments/solver/check.js';
import { probeFor } from '../../src/grade/assignments/solver/probe.js';
import { solver } from '../../src/grade/assignments/solver/solver.js';
import { suiteFor } from '../../src/grade/assignments/solver/suite/suite.js';
import { puzzleTest } from '../../src/grade/assignments/solver/tests.js';
import { markOf } from '../../src/grade/mark.js';
import { feedbackText } from '../../src/grade/reports/feedback.js';
import { weighted } from '../../src/grade/rubric.js';
import { rulesOf } from '../../src/options/rules.js';
import { QUICK } from '../bench/support.js';
import { ROOT, scratch } from '../support/command.js';
import { checkText } from './classic.js';
import { ALL_WAYS, solveBy } from './rules-solver.js';
import { classroom, has } from './support.js';

const shipped = (name) => readFileSync(join(ROOT, `data/rules/${name}.yaml`), 'utf8');
const NAMED = `rules:
  wrap: false
  first: 1
  input: "1\\n\\n{rows} {cols}\\n{grid}\\n{count}\\n{words}"
  answer: "{word} {row} {col} {direction}"
  missing: "{word} not found"
  directions: { E: right, S: down, SE: diagonal }
`;
const CONFIGS = { waldorf: shipped('waldorf'), super: shipped('super-word-search'), named: NAMED };

const made = new Map();
function course(name) {
  const { rules: stated, exact = false } = parse(CONFIGS[name]);
  const rules = rulesOf({ rules: { ...stated, input: `${stated.input}\n` } });
  if (!made.has(name))
    made.set(
      name,
      suiteFor(rules).map(({ name, aim, make }) => {
        const puzzles = make(process.env.SUITE_SEED ?? 1);
        return { name, aim, puzzles, ...puzzleTest(puzzles, rules, exact) };
      }),
    );
  return { rules, tests: made.get(name) };
}

function mark(name, mutation, slips = 0) {
  const { rules, tests } = course(name);
  const results = tests.map((one) => checkText(one, solveBy(rules, one.puzzles, mutation)));
  const marking = { assignment: solver(rules), tests: weighted(tests, {}), slips };
  const marked = markOf({ name: 'mutant' }, { tests: results }, marking);
  const failed = marked.tests.filter(({ verdict }) => verdict !== 'AC').map((one) => one.name);
  return { score: marked.score, hints: marked.hints.map((hint) => hint.name), failed, text: feedbackText(marked) };
}

const wraps = { wraps: () => true };
const negativeIndex = { outside: (grid, r, c) => grid.at(r)?.at(c) };
const without = (way) => ({ ways: (rules) => Object.keys(rules.directions).filter((one) => one !== way) });

describe('marks follow the rules', () => {
  test.each(Object.keys(CONFIGS))('a right solver for %s scores 100', (name) => {
    expect(mark(name, {})).toMatchObject({ score: 100, hints: [] });
  });

  test.each([
    ['waldorf', 'wraps', wraps, ['wraps']],
    ['waldorf', 'reads index -1 as the last', negativeIndex, ['wraps']],
    ['waldorf', 'counts from 0', { first: 0 }, ['zero-based']],
    ['waldorf', 'gives the last start', { pick: (found) => found.at(-1) }, ['later-start']],
    [
      'waldorf',
      'goes column by column',
      { pick: (found) => found.toSorted((a, b) => a.col - b.col)[0] },
      ['later-start'],
    ],
    ['waldorf', 'ignores the last letter', { compared: (word) => word.slice(0, -1) }, []],
    ['waldorf', 'never reads up, and says nothing then', without('N'), ['missing-direction']],
    ['super', 'always wraps', wraps, ['wraps']],
    ['super', 'never wraps', { wraps: () => false }, ['no-wrap']],
    ['super', 'counts from 1', { first: 1 }, ['one-based']],
    ['super', 'ends a row too low', { answer: (at) => ({ ...at, endRow: at.endRow + 1 }) }, ['wrong-end']],
    ['named', 'wraps', wraps, ['wraps']],
    [
      'named',
      'searches every direction',
      { ways: () => ALL_WAYS, answer: (at) => ({ ...at, direction: at.direction ?? 'right' }) },
      ['extra-direction'],
    ],
    ['named', 'has no diagonal', without('SE'), ['missing-direction']],
    ['named', 'calls everything right', { answer: (at) => ({ ...at, direction: 'right' }) }, ['wrong-direction']],
    ['named', 'prints the column first', { answer: (at) => ({ ...at, row: at.col, col: at.row }) }, ['swapped']],
  ])('for %s, a solver that %s fails, with the right hints', (name, _, mutation, hints) => {
    const marked = mark(name, mutation);
    expect(marked.score).toBeLessThan(100);
    expect(marked.hints).toEqual(hints);
  });

  test.each([
    ['minds case', { folded: (text) => text }, ['01-example', '12-mixed-case']],
    ['keeps the last grid', { outside: (_, r, c, previous) => previous?.grid[r]?.[c] }, ['13-several-puzzles']],
  ])('a Waldorf solver that %s fails only the tests of that', (_, mutation, failed) => {
    expect(mark('waldorf', mutation).failed).toEqual(failed);
  });

  test('where every word is there, saying nothing of one costs only that word', () => {
    const { rules, tests } = course('waldorf');
    const printed = tests.map(({ puzzles }) => solveBy(rules, puzzles, without('N')).match(/.+/g).length);
    const { text } = mark('waldorf', without('N'));
    const lines = text.match(/^ {2}\d\d-.*/gm);
    const right = lines.map((line, at) => Number(line.match(/(\d+) of \d+ words/)?.[1] ?? printed[at]));
    expect(right).toEqual(printed);
    expect(text).not.toContain('Mend this first');
  });

  test.each(['super', 'named'])('never searching earns little under %s', (name) => {
    expect(mark(name, { pick: () => undefined }).score).toBeLessThan(36);
  });

  test.each([
    ['super', 'spaces after its commas', (line) => line.replaceAll(',', ', '), 100],
    ['super', 'no space between its cells', (line) => line.replace(') (', ')('), 100],
    ['super', 'bare numbers', (line) => line.replace(/[(),]/g, ' '), 80],
    ['super', 'the names of their types', (line) => line.replace(/\d+/g, 'np.int64($&)'), 80],
    ['named', 'capitals', (line) => line.toUpperCase(), 80],
    ['named', 'sentences', (line) => line.replace(/ (\d+) (\d+) /, ' is at row $1, column $2, going '), 80],
  ])('%s answers with %s', (name, _, line, score) => {
    const marked = mark(name, { line }, 0.8).score;
    expect(marked).toBeGreaterThanOrEqual(score);
    expect(marked === 100).toBe(score === 100);
  });

  test.each(['a', 'z'])('a Waldorf solver that does not fold %s fails the test of case', (letter) => {
    const folded = (text) => text.replace(/./g, (one) => (one === letter ? one : one.toUpperCase()));
    expect(mark('waldorf', { folded }).failed).toContain('12-mixed-case');
  });

  test('a slip of format does not hide a fault of the search', () => {
    const { text } = mark('super', { ...without('N'), line: (line) => line.replace(/[(),]/g, ' ') }, 0.8);
    expect(text).toMatch(/Besides the format.*the word is in the grid.*reading up/s);
  });

  test('answers in another format count as a slip, even before a crash', () => {
    const [{ puzzles, questions }] = course('super').tests;
    const output = Buffer.from(solveBy(course('super').rules, puzzles).replace(/[(),]/g, ' ').replace(/NOT/g, 'not'));
    const { evidence } = checkOutput({ questions }, output, { verdict: 'RTE', cause: 'a crash', details: [] });
    expect(evidence.forgiven[0].credit).toBeCloseTo(0.9);
  });

  test('leaving out the end or the direction is no slip', () => {
    for (const name of ['super', 'named'])
      expect(mark(name, { line: (line) => line.replace(/ (\(.*|right|down|diagonal)$/, '') }, 1).score).toBeLessThan(
        36,
      );
  });

  test("feedback is in the course's format, and counts as the course does", () => {
    const { text } = mark('named', without('S'));
    expect(text).toMatch(/No word was found that reads down\s+\(down\)/);
    expect(text).toMatch(
      /you printed: +JAVA not found\n.*\n +right answer: +JAVA 1 5 down\n\n +1 +2 +3.*\n +1 +A .*\[J\]/,
    );
    expect(text).toContain('Rows and columns count from 1');
  });
});

test('under any rules, every test is allowed by them, is read back, and is passed by a right solver', () => {
  const anyRules = fc.record(
    {
      wrap: fc.boolean(),
      first: fc.constantFrom(0, 1),
      directions: fc
        .subarray(ALL_WAYS, { minLength: 1 })
        .map((ways) => Object.fromEntries(ways.map((way) => [way, way]))),
      input: fc.constantFrom(
        '{size}\n{spacedGrid}\n{words}\nEND\n',
        '{count}\n{spacedWords}\n{rows}x{cols} {wrap}\n{grid}\n',
        '{puzzles}\n{grid}\n\n{words}\n\n',
      ),
      answer: fc.constantFrom('{word}: {col},{row} {direction}', '{row} {col} to {endRow} {endCol}'),
      missing: fc.constantFrom(false, '-1 -1', 'no {word}'),
      case: fc.constantFrom('lower', 'mixed'),
      once: fc.boolean(),
      maxSide: fc.constantFrom(10, 17, 30),
      maxWords: fc.constantFrom(10, 30),
    },
    { requiredKeys: ['maxSide'] },
  );
  const holds = (stated, seed) => {
    const rules = rulesOf({ rules: { ...stated } });
    const probe = readByTemplate(String(probeFor(rules).bytes), rules);
    expect(probeFor(rules).isShownBy({ stdout: Buffer.from(solveBy(rules, probe)) })).toBe(true);
    for (const { name, make } of suiteFor(rules)) {
      const puzzles = make(seed);
      const one = puzzleTest(puzzles, rules, true);
      expect([name, ...one.questions.flatMap((question) => breachOf(question) ?? [])]).toEqual([name]);
      expect([name, one.questions.every(({ places }) => places.some((place) => place >= 0))]).toEqual([name, true]);
      expect(writeInput(readByTemplate(String(one.input), rules), rules)).toBe(String(one.input));
      expect([name, checkText(one, solveBy(rules, puzzles)).verdict]).toEqual([name, 'AC']);
    }
  };
  const numRuns = Number(process.env.RULES_RUNS ?? 6);
  fc.assert(fc.property(anyRules, fc.nat(), holds), { seed: 28, numRuns, endOnFailure: true });
});

test.each([
  ['input: "{rows}{cols}\\n{grid}\\n{count}\\n{words}"', 'rules.input cannot be read back'],
  ['input: "{grid}\\n{words}"', 'rules.input cannot be read back'],
  ['input: "{rows} {cols}\\n{grid}"', 'needs {words} once'],
  ["input: '{rows}\\n{grid}\\n{words}'", 'double quotes'],
  ['input: "{rows} {columns}\\n{grid}\\n{words}"', 'has {columns}, which means nothing'],
  ['input: "{rows}\\n{grid}\\n{puzzles}\\n{words}"', 'before every other placeholder'],
  ['answer: "{row}{col}"', 'rules.answer cannot be read back'],
  ['answer: "{word}{row} {col}"', 'rules.answer cannot be read back'],
  ['answer: "{row} {col} {word}{direction}"', 'rules.answer cannot be read back'],
  ['answer: "{word} {direction}"', 'add {row} and {col}'],
  ['answer: "{row} {col} {endRow}"', 'add {endCol}'],
  ['answer: "{row}\\n{col}"', 'must be one line'],
  ['answer: {row}', 'put it in quotes'],
  ['missing: "0 0"', 'could be the answer for a word that is in the grid'],
  ['missing: ""', 'must be one line'],
  ['directions: [E, up]', 'not "UP"'],
  ['directions: []', 'must list some of'],
  ['first: 2', 'from 0 to 1'],
])('the rule %s is refused', async (rule, cause) => {
  const folder = scratch({ 'c.yaml': `\nrules:\n  ${rule}\n` });
  const { status, stderr } = await folder.run(['suite', '--out', 'tests', '--config', 'c.yaml']);
  expect([status, stderr, folder.list()]).toEqual([2, expect.stringMatching(/c\.yaml:3: /), ['c.yaml']]);
  expect(stderr).toContain(cause);
});

describe('the commands', () => {
  const PUZZLE = '1\n\n2 3\nCAT\nXYZ\n2\nCAT\nTAC\n';
  const ANSWERS = 'CAT 1 1 right\nTAC not found\n';
  const SOLVER = `import sys
_, rows, cols, *rest = sys.stdin.read().split()
grid, words = rest[:int(rows)], rest[int(rows) + 1:]
def read(r, c, dr, dc, n):
    return ''.join(grid[r + i * dr][c + i * dc] for i in range(n) if r + i * dr < len(grid) and c + i * dc < int(cols))
for w in words:
    found = [f'{w} {r + 1} {c + 1} {name}' for r in range(len(grid)) for c in range(int(cols)) if grid[r][c] == w[0]
             for name, dr, dc in [('right', 0, 1), ('down', 1, 0), ('diagonal', 1, 1)] if read(r, c, dr, dc, len(w)) == w]
    print(found[0] if found else w + ' not found')
`;
  const CONFIG = ['--config', 'c.yaml'];

  test.runIf(has('rules', 'python3', 'bwrap'))('suite, grade, check and bench follow one config', async () => {
    const room = classroom({ 'a.py': SOLVER }, {});
    room.write('c.yaml', `${NAMED}  maxSide: 20\ntests: tests\nout: marks\nsubmissions: class\ntime-limit: 4\n`);
    expect((await room.run(['suite', ...CONFIG])).stderr).toContain('add --out');
    expect((await room.run(['suite', '--out', 'tests', '--seed', '1', ...CONFIG])).stdout).toMatch(
      /edges-across(?!.*wrap-)/s,
    );
    await room.run(['grade', ...CONFIG]);
    expect(room.scores()).toEqual({ 'a.py': 100 });
    // The marks folder keeps the rules.
    expect((await room.run(['grade', '--out', 'marks'])).stderr).toContain('1 unchanged');
    expect((await room.run(['check', 'class/a.py', ...CONFIG])).status).toBe(0);
    const bench = ['bench', '--solver', 'python3 class/a.py', '--workload', 'standard', '--check', ...QUICK];
    expect((await room.run([...bench, ...CONFIG])).status).toBe(0);
  });

  test('validate reads the test and the output by the rules', async () => {
    const folder = scratch({ 'c.yaml': NAMED, 't.in': PUZZLE, 't.ans': ANSWERS, 'out/.keep': '' });
    const status = async (input) =>
      (await folder.run(['validate', 't.in', 't.ans', 'out', ...CONFIG], { input })).status;
    expect(await status(ANSWERS)).toBe(42);
    expect(await status(ANSWERS.replace('right', 'down'))).toBe(43);
    expect(folder.read('out/judgemessage.txt')).toContain('it reads right, which is called "right"');
  });

  test('tests that were made under other rules are refused, by grade and by suite', async () => {
    const room = classroom({ 'a/01-example.out': '' }, {});
    await room.run(['suite', '--out', 'tests', '--seed', '1', '--no-wrap']);
    for (const args of [room.args([]), ['suite', '--out', 'tests']]) {
      const { status, stderr } = await room.run(args);
      expect([status, stderr]).toEqual([2, expect.stringContaining('rules.wrap is false there, and true here')]);
    }
    expect((await room.grade(['--no-wrap'])).status).toBe(0);
  });

  test.each([
    ['an absent word', { 't.in': PUZZLE }, 'the word "TAC" is not in the grid', '{ missing: false, directions: [E] }'],
    ['a repeated word', { 't.in': '1\n3\nABA\n1\nAB\n' }, 'more than once', '{ once: true }'],
    ['too wide a grid', { 't.in': '1\n11\nAAAAAAAAAAB\n1\nAB\n' }, 'allow 10 a side', '{ maxSide: 10 }'],
    ['answers from 0', { 't.in': '1\n3\nCAT\n1\nAT\n', 't.ans': '0 1\n' }, 't.ans:1:', '{ first: 1 }'],
  ])("a test of one's own with %s is refused", async (_, tests, cause, rules) => {
    const room = classroom({ 'a/t.out': '' }, tests);
    room.write('c.yaml', `rules: ${rules}`);
    const { status, stderr } = await room.grade(CONFIG);
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  });
});
