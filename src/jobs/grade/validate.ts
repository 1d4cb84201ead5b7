// Judges one output, for a contest judge.

import { dirname, join } from 'node:path';
import type { Context } from '../../batch/context.js';
import { statOf } from '../../batch/paths.js';
import { readInput, readRequired } from '../../batch/read.js';
import { writeSafely } from '../../batch/write.js';
import { outputText } from '../../formats/output-lines.js';
import { checkOutput } from '../../grade/assignments/solver/check.js';
import { diagnose } from '../../grade/assignments/solver/hints.js';
import { checkAnswers, checkMadeFor, readInputs } from '../../grade/assignments/solver/read-tests.js';
import { type PuzzleTest, puzzleTest } from '../../grade/assignments/solver/tests.js';
import { hintLines, testLines, verdictText } from '../../grade/reports/feedback.js';
import { plainText } from '../../grade/reports/text.js';
import { type TestResult, wrongAnswer } from '../../grade/result.js';
import { VALIDATE_OPTIONS } from '../../options/grade.js';
import { readSpelling } from '../../options/matching.js';
import type { Values } from '../../options/option.js';
import { rulesOf, statedRules } from '../../options/rules.js';
import { FatalError, InputError, UsageError } from '../../puzzle/errors.js';
import { STDIN } from '../../puzzle/file-names.js';
import type { Job } from '../job.js';
import { RULES_CONFIG } from './config.js';

async function judgeInput(test: PuzzleTest, context: Context): Promise<TestResult> {
  try {
    const output = await readInput(STDIN, context);
    return await context.blocking(() => checkOutput(test, output));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return wrongAnswer('the output is far longer than any answer');
  }
}

/** Whether the output is accepted. */
async function validate(
  inputs: readonly string[],
  values: Values<typeof VALIDATE_OPTIONS>,
  context: Context,
): Promise<boolean> {
  if (inputs.length !== 3 || inputs.includes(STDIN))
    throw new UsageError('give the files IN and ANS and the folder FEEDBACK_DIR, with the output on standard input');
  const [input, answers, folder] = inputs;
  if (!statOf(folder)?.isDirectory()) throw new FatalError(`the feedback folder ${folder} does not exist; create it`);
  const rules = rulesOf(values);
  await checkMadeFor(dirname(input), rules, context);
  const options = { wrap: statedRules(values)?.wrap, ...readSpelling(values) };
  const [puzzles, other] = await readInputs(input, { rules, options }, context);
  if (other)
    throw new FatalError(`${input} holds several puzzles; a test is one, unless the rules' input has {puzzles}`);
  const test = puzzleTest(puzzles, rules, values.exact);
  // The protocol allows an empty answer file, and the puzzle alone decides what is right.
  await readRequired(answers, context, (bytes) => bytes.length > 0 && checkAnswers(test.questions, outputText(bytes)));
  const result = await judgeInput(test, context);
  const lines = [verdictText(result), '', ...hintLines(diagnose([result], rules)), ...testLines(result)];
  writeSafely(join(folder, 'judgemessage.txt'), `${plainText(lines).trimEnd()}\n`);
  return result.verdict === 'AC';
}

export const validateJob: Job<typeof VALIDATE_OPTIONS, boolean> = {
  options: VALIDATE_OPTIONS,
  settingsFile: RULES_CONFIG,
  run: validate,
};
