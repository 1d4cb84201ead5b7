import { describe, expect, test } from 'vitest';
import { picture } from '../../src/grade/assignments/solver/explain.js';
import { markOf, portion } from '../../src/grade/mark.js';
import { makePlace } from '../../src/puzzle/place.js';
import { EXAMPLE, EXAMPLE_ANSWERS, scratch } from '../support/command.js';
import { checkText, classic, SUITE, testFrom } from './classic.js';

const small = (words, wrap = true) => testFrom({ grid: ['ABC', 'DEF', 'GHI', 'JKL'], words, wrap });
const four = small(['ABC', 'FDE', 'AEIJBFG', 'ABCA']);
const score = (output, allOrNothing = false) =>
  markOf(
    { name: 'a' },
    { tests: [checkText(four, output)] },
    { assignment: classic, tests: [{ weight: 1 }], allOrNothing },
  ).score;

test.each([
  ['line ends and trailing blanks do not matter', '0 0 \r\n1 2\t\r\n0 0\r\nNOT FOUND\r\n\r\n', 100],
  ['each right line earns its share', '0 0\n1 2\n1 1\nNOT FOUND\n', 75],
  ['an early stop keeps what was right', '0 0\n1 2\n', 50],
  ['a prompt costs a tenth', 'Size?\n0 0\n1 2\n0 0\nNOT FOUND\n', 90],
  ['a surplus answer counts as a wrong line', '0 0\n1 2\n0 0\nNOT FOUND\n0 0\n', 80],
  ['silence earns nothing', '', 0],
])('%s', (_, output, expected) => {
  expect(score(output)).toBe(expected);
  expect(score(output, true)).toBe(expected === 100 ? 100 : 0);
});

test('nothing short of the whole is rounded up to it', () => {
  expect([portion(0.99999, 100, 1), portion(1, 100, 1), portion(0.999, 2.5, 2), portion(2 / 3, 100, 1)]).toEqual([
    99.9, 100, 2.49, 66.7,
  ]);
});

test.each([
  ['ABC', '4 0', 'outside the grid, whose rows are 0 to 3 and columns 0 to 2'],
  ['ABC', '1 1', 'row 1, column 1 holds E, not A'],
  ['AH', '0 0', 'no H is next to it'],
  ['ABF', '0 0', 'reading right from there, letter 3 is C, not F'],
  ['ABCA', '0 0', 'comes back to the start after 3 cells'],
  ['ABC', 'NOT FOUND', 'the word is in the grid'],
  ['ABC', '(0, 0)', 'written as "<row> <column>" or "NOT FOUND"'],
  ['ABC', '', 'the answers end before this word'],
  ['CAB', '0 2', 'words do not wrap in this test', false],
])('%s answered with "%s" is told: %s', (word, output, reason, wrap = true) => {
  const one = small([word], wrap);
  expect(checkText(one, output).details.flat().join('\n')).toContain(reason);
});

test('a drawing of a large grid shows only the parts where the word lies, with their true numbers', () => {
  const { grid } = testFrom(SUITE.at(-1).make(1)).questions[0].puzzle;
  const lines = picture(grid, makePlace(100 * 100 - 1, 3), 3, 0);
  expect(lines[0].trim().split(/ +/)).toEqual(['0', '1', '2', '…', '98', '99']);
  expect(lines.map((line) => line.search(/\[/))).toEqual([-1, 4, 8, -1, -1, -1, 24]);
});

describe('validate', () => {
  async function validate(output, { flags = [], answers = EXAMPLE_ANSWERS, puzzle = EXAMPLE } = {}) {
    const folder = scratch({ 't.in': puzzle, 't.ans': answers, 'feedback/.keep': '' });
    const run = await folder.run(['validate', 't.in', 't.ans', 'feedback/', ...flags], { input: output });
    return { ...run, message: [42, 43].includes(run.status) ? folder.read('feedback/judgemessage.txt') : undefined };
  }

  test('a right output is 42, and a wrong one 43 with the reason', async () => {
    expect(await validate(EXAMPLE_ANSWERS)).toMatchObject({ status: 42, message: 'accepted\n', stdout: '' });
    const wrong = await validate(EXAMPLE_ANSWERS.replace('0 4', 'NOT FOUND'));
    expect(wrong.status).toBe(43);
    expect(wrong.message).toMatch(/7 of 8 words right.*Word 2, JAVA.*right answer: +0 4.*\[J\]/s);
  });

  test.each([[''], [`${EXAMPLE_ANSWERS}0 0\n`], [`Rows?\n${EXAMPLE_ANSWERS}`], [Buffer.from([0, 255, 27, 1])]])(
    'the output %j is wrong, not a failure of the validator',
    async (output) => expect((await validate(output)).status).toBe(43),
  );

  test('any true start passes unless --exact is given', async () => {
    const twice = { puzzle: '2\n2\nAB\nBA\n1\nAB\n', answers: '0 0\n' };
    expect((await validate('1 1\n', twice)).status).toBe(42);
    expect((await validate('1 1\n', { ...twice, flags: ['--exact'] })).status).toBe(43);
  });

  test("a wrong answer file is the judge's fault, and an empty one is allowed", async () => {
    const { status, stderr } = await validate(EXAMPLE_ANSWERS, { answers: EXAMPLE_ANSWERS.replace('5 1', '5 2') });
    expect(status).toBe(1);
    expect(stderr).toContain('t.ans:3:');
    expect((await validate(EXAMPLE_ANSWERS, { answers: '' })).status).toBe(42);
  });
});
