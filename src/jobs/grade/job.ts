// Grades a class, and writes its marks, feedback and report.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../batch/context.js';
import { withOutputFolders, writeSafely } from '../../batch/write.js';
import { Cache } from '../../grade/cache.js';
import { CACHE, type Filed, readGradebook } from '../../grade/gradebook.js';
import { withLocalPool } from '../../grade/local.js';
import { QUEUE_TIMERS, type QueueTimers } from '../../grade/queue/timers.js';
import { gradescopeJson } from '../../grade/reports/exports.js';
import { reportPage } from '../../grade/reports/page.js';
import { summaryTable } from '../../grade/reports/summary.js';
import { writeOutputs } from '../../grade/reports/write.js';
import { type Examiners, markClass } from '../../grade/run.js';
import { ownExtensions } from '../../grade/settings.js';
import { openClass } from '../../grade/submissions/class.js';
import { GRADE_OPTIONS, type GradeValues, TESTS_HELP } from '../../options/grade.js';
import { UsageError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { listed } from '../../puzzle/phrasing.js';
import type { Job } from '../job.js';
import { type PreparedExam, prepareExam } from './exam.js';
import { prepareExtras } from './extras.js';
import { type Merged, mergeMarks } from './merge.js';
import { checkPaths } from './paths.js';
import { warnAboutMarks } from './warnings.js';

interface Graded extends Merged {
  /** How many submissions needed nothing run. */
  readonly unchanged: number;
}

async function withExaminers<T>(
  { queue, jobs, sandbox, tests: folder, out, config, quiet }: GradeValues,
  submissions: string,
  { tests, settings }: PreparedExam,
  context: Context,
  timers: QueueTimers,
  work: (examiners: Examiners) => Promise<T>,
): Promise<T> {
  if (queue) {
    if (!sandbox)
      context.warn(say`${option('sandbox', false)} has no effect with a queue: each worker decides that for itself`);
    if (!quiet) context.note(`Grading through the queue at ${queue.shown}.`);
    const { withQueue } = await import('../../grade/queue/grader.js');
    return withQueue(queue, tests, settings, context, timers, work);
  }
  return withLocalPool(
    jobs,
    { sandbox, trustsCommand: true, hidden: [submissions, folder ?? [], out, config ?? []].flat() },
    (pool) => work({ examine: pool.examinerFor(tests, settings), capacity: () => 2 * jobs }),
  );
}

/** What is about to be dropped need not be in order. */
function earlierMarks({ out, replace }: GradeValues, assignment: string): Filed[] {
  try {
    return readGradebook(out, replace ? undefined : assignment);
  } catch (error) {
    if (replace) return [];
    throw error;
  }
}

export async function grade(
  inputs: readonly string[],
  values: GradeValues,
  context: Context,
  timers: QueueTimers = QUEUE_TIMERS,
): Promise<Graded> {
  if (inputs.length !== 1) throw new UsageError('give one folder or zip of submissions');
  if (values.assignment === 'solver' && values.tests === undefined)
    throw new UsageError(say`add ${option('tests')}: ${TESTS_HELP}`, { values: { option: 'tests' } });
  const [source] = inputs;
  const { out, sandbox, gradescope } = values;
  const folders = checkPaths(source, values);
  const exam = await prepareExam(values, context);
  const { tests, settings, marking } = exam;
  const earlier = earlierMarks(values, settings.assignment);
  const makeExtras = await prepareExtras(values, context);
  const { submissions, close } = await openClass(source, {
    single: gradescope !== undefined,
    testNames: exam.answerNames,
    skipped: [out, values.tests, gradescope, values.config, values.roster, values.moodle, values.starter].flatMap(
      (path) => path ?? [],
    ),
    extensions: ownExtensions(values),
  });
  const cache = new Cache(join(out, CACHE), tests, [settings, sandbox || values.queue !== undefined]);
  return withOutputFolders(folders, async () => {
    const graded = await withExaminers(values, source, exam, context, timers, (examiners) =>
      markClass({ submissions, cache, marking }, examiners, context),
    );
    const { marks, fresh } = mergeMarks(graded, earlier, values, context);
    if (marks.length === fresh.length) cache.prune();
    const { extras, pairs, absent } = await makeExtras(marks, submissions);
    const page = reportPage(marks, exam.about, pairs, absent, marking.assignment.ranksSpeed);
    const removed = writeOutputs(out, { assignment: settings.assignment, marks, earlier, page, extras });
    if (gradescope !== undefined) {
      // Gradescope has no way to say "not graded" but to find no results, which it reports as its autograder's failure.
      if (fresh[0].score === null) rmSync(gradescope, { force: true });
      else writeSafely(gradescope, gradescopeJson(fresh[0], values.points));
    }
    await context.print(summaryTable(marks, absent));
    if (removed.length > 0)
      context.warn(`removed ${listed(removed)}, which an earlier run wrote and this one did not ask for`);
    warnAboutMarks(fresh, values, context);
    return { marks, fresh, unchanged: cache.hits };
  }).finally(close);
}

export const gradeJob: Job<typeof GRADE_OPTIONS, Graded> = {
  options: GRADE_OPTIONS,
  settingsFile: { options: GRADE_OPTIONS, inputs: 'submissions' },
  run: grade,
};
