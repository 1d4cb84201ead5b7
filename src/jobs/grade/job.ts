// `grade`: adds a batch, settings and overrides to the record of a marks folder, and then marks the whole class from it.

import { readdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import type { Context } from '../../batch/context.js';
import { exclusively } from '../../batch/exclusive.js';
import { protectInputs } from '../../batch/outputs.js';
import { isWithin, realPath, statOf } from '../../batch/paths.js';
import { headOf } from '../../batch/read.js';
import { withOutputFolders } from '../../batch/write.js';
import { FEEDBACK } from '../../grade/gradebook.js';
import { QUEUE_TIMERS, type QueueTimers } from '../../grade/queue/timers.js';
import { mergeFormerNames } from '../../grade/record/merge.js';
import { migrate, OLD_CACHE } from '../../grade/record/migrate.js';
import { MarksRecord, RECORD } from '../../grade/record/record.js';
import type { Results } from '../../grade/record/results.js';
import { recordBatch } from '../../grade/record/uploads.js';
import { checkNotAhead, OUTPUT_FILES, RESULTS, setAside } from '../../grade/reports/write.js';
import { checkRubric } from '../../grade/rubric.js';
import { ownExtensions } from '../../grade/settings.js';
import { type Class, openClass } from '../../grade/submissions/class.js';
import { GRADE_OPTIONS, type GradeValues, type LastingValues, TESTS_HELP } from '../../options/grade.js';
import { badOption } from '../../options/option.js';
import { UsageError } from '../../puzzle/errors.js';
import { type Message, option, say } from '../../puzzle/message.js';
import type { Job } from '../job.js';
import { GRADE_CONFIG } from './config.js';
import { examOf } from './exam.js';
import type { Grading } from './examiners.js';
import { type GradedClass, markClass } from './marking.js';
import { updateSavedSettings } from './saved-settings.js';

const GUARD = '.lock';

function login(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has no name.
    return 'unknown';
  }
}

/** How `gradescopeJson` starts. */
const GRADESCOPE_RESULTS = /^\{\n {2}"score": [\d.]+,\n {2}"output": /;

function refuse(output: string, message: Message): never {
  throw new UsageError(message, { code: 'would-overwrite', values: { output } });
}

/** Refuses a run that would write over something that it was given. */
function checkPaths(source: string | undefined, { out, gradescope, ...given }: GradeValues): void {
  const { tests, starter, compare, config, words, roster, moodle } = given;
  const folders = [source, tests, starter, compare].flatMap((path) => path ?? []);
  const files = [source, config, words, roster, moodle].flatMap((path) => path ?? []);
  const reserved = [FEEDBACK, RECORD, GUARD].map((name) => join(out, name));
  const holds = (folder: string, path: string): boolean => isWithin(realPath(folder), realPath(path));
  const holdsOtherWork = statOf(out)?.isDirectory() && readdirSync(out).length > 0 && !reserved.some(statOf);
  for (const input of folders) {
    if (
      realPath(input) === realPath(out) ||
      reserved.some((folder) => holds(folder, input)) ||
      (holdsOtherWork && holds(input, out))
    )
      refuse(out, say`${option('out')} ${out} would mix the marks with ${input}; choose another ${option('out')}`);
  }
  const outputs = [...OUTPUT_FILES, FEEDBACK].map((name) => join(out, name));
  protectInputs(files, outputs);
  if (gradescope === undefined) return;
  const isGiven =
    statOf(gradescope) &&
    [...folders, ...files].some((input) => holds(input, gradescope) || holds(input, dirname(gradescope)));
  if (isGiven && !GRADESCOPE_RESULTS.test(headOf(gradescope)))
    refuse(gradescope, say`the results would replace the input ${gradescope}; give ${option('gradescope')} a new file`);
  if (realPath(gradescope) === realPath(join(out, RESULTS)))
    refuse(
      gradescope,
      say`${option('out')} has a results.json of its own; give ${option('gradescope')} a file in another folder`,
    );
}

/**
 * Gradescope does not rescale a score, so one out of 100 is wrong for an assignment that is worth anything else. The
 * total that it tells may include points given by hand ("Submission Metadata" in its manual), so it cannot stand in.
 */
function checkWorth(submission: string): void {
  const metadata = headOf(join(dirname(submission), 'submission_metadata.json'), Infinity);
  const total = Number(/"total_points":\s*"?([\d.]+)/.exec(metadata)?.[1] ?? 100);
  if (total !== 100)
    throw badOption(
      'gradescope',
      say`needs ${option('points')}: the assignment is worth ${total}; give the autograder's part of that`,
    );
}

/**
 * On Gradescope, work with no score gets no feedback. So right answers in the wrong format are always scored, and the
 * student can mend them and try again.
 */
function forGradescope(values: LastingValues, submission: string): LastingValues {
  if (values.points === undefined) checkWorth(submission);
  return { ...values, rubric: { ...values.rubric, slips: values.rubric?.slips ?? 0 } };
}

function checkExam({ record, saved: { values, tests }, source, given }: Grading): void {
  const uploads = record.all('upload');
  if (source === undefined && uploads.length === 0)
    throw new UsageError(`${given.out} holds no marks yet; give a folder or zip of submissions`);
  if (tests.length === 0 && (source !== undefined || uploads.some(({ file }) => file)))
    throw new UsageError(say`add ${option('tests')}: ${TESTS_HELP}`, { values: { option: 'tests' } });
  const former = uploads.flatMap(({ migrated }) => (migrated ? record.readJson<Results>(migrated.results).tests : []));
  checkRubric(values.rubric ?? {}, tests, former);
}

async function recordAndMark(run: Grading, submitted: Class | undefined): Promise<GradedClass> {
  const { given, record, source = '', context } = run;
  // The record goes last, so that a kill on the way leaves the old marks whole.
  const folder = given.replace && setAside(given.out, [...OUTPUT_FILES, FEEDBACK, OLD_CACHE, RECORD]);
  if (folder) context.note(`The earlier marks are set aside in ${folder}.`);
  return withOutputFolders([given.out, ...record.folders], async () => {
    try {
      const { submissions = [] } = submitted ?? {};
      await mergeFormerNames(record, submissions);
      const batch = submitted ? await recordBatch(record, realPath(source), submissions, context.signal) : [];
      return await markClass(run, batch);
    } finally {
      record.close();
    }
  });
}

export async function grade(
  inputs: readonly string[],
  given: GradeValues,
  context: Context,
  timers: QueueTimers = QUEUE_TIMERS,
): Promise<GradedClass> {
  const { out, replace, gradescope, config } = given;
  if (inputs.length > 1 || (inputs.length === 0 && (replace || gradescope !== undefined)))
    throw new UsageError('give one folder or zip of submissions');
  const source = inputs.at(0);
  checkPaths(source, given);
  return exclusively(join(out, GUARD), out, context, async () => {
    // Until `recordAndMark`, the record grows only in memory, so a wrong call changes nothing.
    const record = new MarksRecord(out, given.marker ?? login());
    if (!replace) checkNotAhead(record.load(), out);
    const migrated = !replace && record.isEmpty ? migrate(record, out) : 0;
    const saved = await updateSavedSettings(record, given, context);
    const marked =
      gradescope !== undefined && source !== undefined ? forGradescope(saved.values, source) : saved.values;
    const exam = examOf(saved.tests, marked, context);
    const run = { given, record, saved, exam, source, migrated, context, timers };
    checkExam(run);
    if (source === undefined) return recordAndMark(run, undefined);
    const submitted = await openClass(source, {
      single: gradescope !== undefined,
      testNames: exam.answerNames,
      skipped: [out, gradescope ?? [], config ?? [], saved.paths].flat(),
      extensions: ownExtensions(saved.values),
    });
    return recordAndMark(run, submitted).finally(submitted.close);
  });
}

export const gradeJob: Job<typeof GRADE_OPTIONS, GradedClass> = {
  options: GRADE_OPTIONS,
  settingsFile: GRADE_CONFIG,
  run: grade,
};
