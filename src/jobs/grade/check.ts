// A student's own run of one submission on the public tests.

import { type Context, untilAborted } from '../../batch/context.js';
import { hasSandbox, withLocalPool } from '../../grade/local.js';
import { forStudent, type Mark, markOf } from '../../grade/mark.js';
import { feedbackText } from '../../grade/reports/feedback.js';
import { plainText, shortened } from '../../grade/reports/text.js';
import { checkRubric } from '../../grade/rubric.js';
import { readSingle } from '../../grade/submissions/class.js';
import { CHECK_OPTIONS, type CheckValues } from '../../options/grade.js';
import { FatalError, UsageError } from '../../puzzle/errors.js';
import type { Job } from '../job.js';
import { GRADE_CONFIG } from './config.js';
import { examOf, testsFor } from './exam.js';

const INSTRUCTORS_REMEDY = /; [^;]* by hand$/;

async function check(inputs: readonly string[], values: CheckValues, context: Context): Promise<Mark> {
  if (inputs.length !== 1) throw new UsageError('give your program: one file, folder or zip');
  const [path] = inputs;
  const { settings, marking, tests, answerNames } = examOf(await testsFor(values, context), values, context);
  checkRubric(values.rubric ?? {}, tests);
  const { student, files } = await readSingle(path, { testNames: answerNames, skipped: [values.tests ?? []].flat() });
  const task = { files, wanted: [...tests.keys()], replies: values.replies?.[student.name] ?? undefined };
  const host = { sandbox: values.sandbox ?? (await hasSandbox()), trustsCommand: true, hidden: [] };
  const examined = await withLocalPool(1, host, (pool) =>
    untilAborted(context.signal, pool.examinerFor(tests, settings)(task)),
  );
  // This score goes into no gradebook, so a student is shown what a slip of format would cost.
  const mark = markOf(student, examined, { ...marking, slips: marking.slips ?? 0 });
  if (mark.problem?.verdict === 'JE') {
    const [cause, , ...transcript] = mark.problem.message.split('\n');
    if (transcript.length > 0) await context.print(plainText(shortened(transcript)));
    throw new FatalError(`this could not be checked: ${cause.replace(INSTRUCTORS_REMEDY, '')}`, {
      code: 'bad-input',
      file: path,
    });
  }
  await context.print(feedbackText(forStudent(mark)));
  return mark;
}

export const checkJob: Job<typeof CHECK_OPTIONS, Mark> = {
  options: CHECK_OPTIONS,
  // A student may be handed the instructor's own settings file.
  settingsFile: GRADE_CONFIG,
  run: check,
};
