import { describe, expect, test } from 'vitest';
import { checkStrict } from '../../src/formats/read/puzzles.js';
import { markOf } from '../../src/grade/mark.js';
import { weighted } from '../../src/grade/rubric.js';
import { EXAMPLE, scratch } from '../support/command.js';
import { checkText, classic, SUITE, testFrom } from './classic.js';
import { MUTANTS, SHORTCUTS, solve, THREE_LETTERS } from './mutants.js';

const suiteFor = (seed) => SUITE.map(({ name, make }) => ({ name, ...testFrom(make(seed)) }));
const suites = Array.from({ length: Number(process.env.SUITE_SEEDS ?? 2) }, (_, seed) => suiteFor(seed + 1));

function mark(tests, mutation, exact = false) {
  const results = tests.map((one) => {
    try {
      return checkText({ questions: [{ ...one.questions[0], exact }] }, solve(String(one.input), mutation));
    } catch {
      return { verdict: 'RTE', seconds: 0, credit: 0, counts: { right: 0, words: one.questions[0].places.length } };
    }
  });
  const marked = markOf({ name: 'mutant' }, { tests: results }, { assignment: classic, tests: weighted(tests, {}) });
  return {
    ...marked,
    hints: marked.hints.map(({ name }) => name),
    advice: marked.hints.map(({ advice }) => advice).join(' '),
  };
}

describe('for every seed', () => {
  test('the puzzles are in the strict format, and at most a third of the words are absent', () => {
    for (const tests of suites) {
      for (const { input } of tests) checkStrict(input, true);
      const places = tests.flatMap((one) => [...one.questions[0].places]);
      expect(places.filter((place) => place < 0).length).toBeLessThan(places.length / 3);
    }
  });

  test('a correct solver scores 100 with no hint, also when it is held to the first start', () => {
    for (const tests of suites) expect(mark(tests, {}, true)).toMatchObject({ score: 100, hints: [] });
  });

  test('a solver that gives the last start is right unless the first is demanded', () => {
    const last = { pick: (lines) => lines.at(-1) ?? 'NOT FOUND' };
    for (const tests of suites) {
      expect(mark(tests, last).score).toBe(100);
      expect(mark(tests, last, true).score).toBeLessThan(100);
      expect(mark(tests, last, true).hints).toEqual(['later-start']);
    }
  });

  test('printing only NOT FOUND earns under a quarter', () => {
    for (const tests of suites) expect(mark(tests, { pick: () => 'NOT FOUND' }).score).toBeLessThan(25);
  });

  test.each(Object.entries(SHORTCUTS))('printing %s earns no more than NOT FOUND does', (_, mutation) => {
    for (const tests of suites) {
      const marked = mark(tests, mutation);
      expect(marked.score).toBeLessThanOrEqual(mark(tests, { pick: () => 'NOT FOUND' }).score);
      expect(marked.hints).toEqual([]);
    }
  });

  test('comparing only three letters earns under 30', () => {
    for (const tests of suites) expect(mark(tests, THREE_LETTERS).score).toBeLessThan(30);
  });

  test.each([
    ['misses one-letter words', /one-cell|short-words/],
    ['misses two-letter words', /two-by-two|short-words/],
    ['never wraps', /example|wrap-|false-starts|full-circle|long-|one-row|one-column/],
    ['reuses cells', /full-circle|long-|one-|two-by-two/],
    ['cuts diagonals at the longer side', /full-circle-wide|long-/],
    ['prints every start', /related-words|repeats/],
    ['has room for 100 words', /many-words/],
  ])('a solver that %s fails only the tests of that', (name, aimed) => {
    for (const tests of suites) {
      const failed = mark(tests, MUTANTS[name][0]).tests.filter(({ verdict }) => verdict !== 'AC');
      expect(failed.map((one) => one.name).filter((one) => !aimed.test(one))).toEqual([]);
    }
  });

  test.each(Object.entries(MUTANTS))(
    'a solver that %s fails, with the right hints and no other',
    (_, [mutation, ...hints]) => {
      for (const tests of suites) {
        const marked = mark(tests, mutation);
        expect(marked.score).toBeLessThan(100);
        expect(marked.hints.filter((hint) => !hints.includes(`${hint}?`))).toEqual(
          hints.filter((hint) => !hint.endsWith('?')),
        );
      }
    },
  );

  test('the missing directions are named', () => {
    expect(mark(suites[0], MUTANTS['never reads backwards'][0]).advice).toMatch(/\(N\).*\(SW\).*\(W\).*\(NW\)\.$/);
  });
});

test('one missed word is too little to name a mistake', () => {
  const tests = [testFrom({ grid: ['ABC', 'DEF', 'GHI'], words: ['ABC', 'DEF', 'CAB'], wrap: true })];
  expect(mark(tests, MUTANTS['never wraps'][0])).toMatchObject({ score: 66.7, hints: [] });
});

test('no hint is given where two mistakes would explain the same misses', () => {
  const words = ['ABC', 'DEF', 'AGD', 'BHE'];
  const tests = [testFrom({ grid: ['ABC', 'DEF', 'GHI'], words, wrap: true })];
  expect(mark(tests, MUTANTS['never wraps'][0])).toMatchObject({ score: 50, hints: [] });
});

test('the command writes the same files for a seed, others for another, and the answers that solve gives', async () => {
  const folder = scratch();
  const write = async (out, seed) => {
    expect((await folder.run(['suite', '--out', out, '--seed', seed])).status).toBe(0);
    return folder.list(out).map((file) => folder.read(`${out}/${file}`));
  };
  const first = await write('a', '7');
  expect(first).toHaveLength(2 * SUITE.length + 2);
  expect(await write('b', '7')).toEqual(first);
  expect(await write('c', '8')).not.toEqual(first);
  expect(folder.read('a/01-example.in').trim()).toBe(EXAMPLE.trim());
  for (const { name } of SUITE) expect(folder.read(`a/${name}.ans`)).toBe(solve(folder.read(`a/${name}.in`)));
});

test('without a seed, each folder gets tests of its own, and keeps them', async () => {
  const folder = scratch();
  const write = async (out, ...flags) => {
    await folder.run(['suite', '--out', out, ...flags]);
    return folder.read(`${out}/${SUITE.at(-1).name}.in`);
  };
  const secret = await write('a');
  expect([await write('b'), await write('public', '--seed', '1')]).not.toContain(secret);
  expect(await write('a')).toBe(secret);
  expect(await write('public')).toBe(await write('again', '--seed', '1'));
});
