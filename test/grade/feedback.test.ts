import { expect, test } from 'vitest';
import { feedbackText } from '../../src/grade/reports/feedback.js';
import { failedRun } from '../../src/grade/result.js';
import { EXAMPLE, scratch } from '../support/command.js';
import { checkText, classic, SUITE, testFrom } from './classic.js';
import { MUTANTS, SHORTCUTS, solve } from './mutants.js';

const { diagnose } = classic;
const tests = SUITE.map(({ make }) => testFrom(make(1)));
const resultsOf = (mutation) => tests.map((one) => checkText(one, solve(String(one.input), mutation)));
const mutant = (name) => MUTANTS[name][0];
const names = (mistakes) => mistakes.map(({ name }) => name);
const feedback = (results) =>
  feedbackText({
    name: 'a',
    score: 0,
    ...diagnose(results),
    tests: results.map((result, index) => ({ ...result, name: SUITE[index].name, aim: SUITE[index].aim })),
  });
const written = (line, absent = 'NOT FOUND') => ({ line, pick: (lines) => lines[0] ?? absent });

const SLIPS = {
  brackets: written((r, c) => `(${r}, ${c})`),
  comma: mutant('prints a comma'),
  'lower case': written((r, c) => `${r} ${c}`, 'not found'),
  sentence: written((r, c) => `found at row ${r}, column ${c}`, 'The word was not found.'),
  direction: written((r, c) => `${r} ${c} E`),
  'end cell': written((r, c, dr, dc) => `(${r},${c}) to (${r + 9 + dr},${c + 9 + dc})`),
  labels: written((r, c, _, __, word) => `${word}: First Letter: Row ${r}, Column ${c}`, 'That word: N/A'),
  'end cell without brackets': written((r, c, dr, dc) => `${r} ${c} ${r + 9 + dr} ${c + 9 + dc}`),
  'nothing if absent': written((r, c) => `${r} ${c}`, ''),
  'minus one': written((r, c) => `${r} ${c}`, '-1'),
  'from 1': mutant('counts from 1'),
  'column first': mutant('prints the column first'),
  'comma, from 1': written((r, c) => `${r + 1},${c + 1}`),
};

test.each(Object.entries(SLIPS))('the slip "%s" can be forgiven, and is told in about a screen', (_, mutation) => {
  const results = resultsOf(mutation);
  expect(diagnose(results).withoutSlips).toEqual(tests.map(() => 1));
  expect(feedback(results).split('\n').length).toBeLessThan(62);
  for (const { verdict, details } of results) expect(details.length > 0).toBe(verdict !== 'AC');
});

test('the word before its answer is a slip, and a prompt is not', () => {
  const labelled = (label) =>
    tests.map((one) => {
      const words = String(one.input).trim().split('\n').slice(-one.questions[0].places.length);
      return checkText(one, solve(String(one.input), { output: (lines) => lines.map((l, i) => label(words[i]) + l) }));
    });
  expect(diagnose(labelled((word) => `${word}: `)).withoutSlips).toEqual(tests.map(() => 1));
  expect(diagnose(labelled(() => 'Word? ')).withoutSlips).toEqual(tests.map(() => 0.9));
});

test('answers that name their words may come in any order, and leave out those that are absent', () => {
  const named = {
    ...written((r, c, _, __, word) => `${word} is at ${r}, ${c}`, ''),
    output: (lines) => lines.toSorted(),
  };
  expect(diagnose(resultsOf(named)).withoutSlips).toEqual(tests.map(() => 1));
});

test('an answer in another format keeps its turn, and is quoted as it was printed', () => {
  const results = resultsOf(SLIPS.direction);
  const credits = (all) => all.map(({ credit }) => credit);
  expect(credits(results)).toEqual(credits(resultsOf(mutant('prints only NOT FOUND'))));
  expect(feedback(results)).toMatch(/SCALA\n +you printed: +1 2 E\n/);
});

test('guessing is not forgiven', () => {
  for (const mutation of Object.values(SHORTCUTS)) {
    const results = resultsOf(mutation);
    expect(diagnose(results).withoutSlips).toEqual(results.map(({ credit }) => credit));
  }
});

test('a right search that cannot be read is said to be right', () => {
  const results = resultsOf(SLIPS.sentence);
  expect(results.map(({ credit }) => credit)).toEqual(tests.map(() => 0));
  expect(names(diagnose(results).symptoms)).toContain('right answers in the wrong format');
  expect(feedback(results)).toContain('The search is right');
});

test('a prompt is not blamed for a wrong search', () => {
  const results = resultsOf({ ...mutant('prints the end of the word'), ...mutant('prompts on a line of its own') });
  expect(diagnose(results).hints).toEqual([]);
});

test('a prompt is told once, as is a crash whose values differ', () => {
  expect(feedback(resultsOf(mutant('prompts on a line of its own'))).match(/Enter the grid/g)).toHaveLength(1);
  const crashes = tests.map((_, index) =>
    failedRun({ verdict: 'RTE', cause: 'x', errors: `KeyError: '${index}${index % 2 ? "'" : '…'}` }, 0),
  );
  expect(feedback(crashes).match(/KeyError/g)).toHaveLength(1);
});

test('a test without details is only listed, and another shows its fault', () => {
  const results = resultsOf(mutant('counts from 1'));
  const text = feedback(results.with(0, { ...results[0], details: [] }));
  expect(text).not.toContain('SCALA');
  expect(text).toContain('Word 1, ');
});

test('validate judges millions of lines in a small heap', async () => {
  const folder = scratch({ 't.in': EXAMPLE, 't.ans': '', 'feedback/.keep': '' });
  const run = await folder.spawn(['validate', 't.in', 't.ans', 'feedback'], {
    input: '0 0\n'.repeat(2_000_000),
    env: { NODE_OPTIONS: '--max-old-space-size=48' },
  }).done;
  expect(run.status).toBe(43);
});
