// Converts between a solver's puzzles, the plain `Test` that is stored and sent, and the form in which it is judged.
import { puzzleFromJson } from '../../../formats/read/json.js';
import { type PuzzleText, writeInput } from '../../../formats/rules/input.js';
import { answerTo, type Question, questionOf } from '../../../formats/rules/question.js';
import type { Rules } from '../../../formats/rules/rules.js';
import type { Test } from '../../assignment.js';

/** A solver's test, with its input written out and its puzzles solved. */
export interface PuzzleTest {
  /** What a program reads: always in the rules' own format, however the test was saved. */
  readonly input: Buffer;
  /** One for each puzzle of the input. */
  readonly questions: readonly Question[];
}

interface TestData extends PuzzleText {
  readonly exact: boolean;
  /** The puzzles that follow it in the same input. */
  readonly more?: readonly PuzzleText[];
}

export function testOf(name: string, puzzles: readonly PuzzleText[], exact: boolean, aim?: string): Test<TestData> {
  const [first, ...more] = puzzles;
  const words = puzzles.reduce((sum, { words }) => sum + words.length, 0);
  return { name, aim, counts: { right: 0, words }, data: { ...first, exact, ...(more.length > 0 && { more }) } };
}

export function puzzleTest(puzzles: readonly PuzzleText[], rules: Rules, exact: boolean = false): PuzzleTest {
  const questions = puzzles.map((puzzle) => questionOf(puzzleFromJson(puzzle, {}), rules, exact));
  return { input: Buffer.from(writeInput(puzzles, rules)), questions };
}

export function prepareTest({ data }: Pick<Test, 'data'>, rules: Rules): PuzzleTest {
  const { exact, more = [], ...first } = data as TestData;
  return puzzleTest([first, ...more], rules, exact === true);
}

/** The right output, with a blank line between puzzles. */
export function answersTo(puzzles: readonly PuzzleText[], rules: Rules): string {
  return puzzleTest(puzzles, rules)
    .questions.map((question, at) => puzzles[at].words.map((word, index) => `${answerTo(question, index, word)}\n`))
    .map((lines) => lines.join(''))
    .join('\n');
}
