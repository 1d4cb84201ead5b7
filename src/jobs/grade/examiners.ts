// Gets the results of uploads, and chooses where their programs run: on a queue, in the sandbox, or as a guest user.

import { dirname } from 'node:path';
import type { Context } from '../../batch/context.js';
import type { Enrolled } from '../../grade/gradebook.js';
import { hasSandbox, withLocalPool } from '../../grade/local.js';
import type { QueueTimers } from '../../grade/queue/timers.js';
import type { Recorded } from '../../grade/record/events.js';
import { studentsCalled } from '../../grade/record/overrides.js';
import type { MarksRecord } from '../../grade/record/record.js';
import { resultFinder } from '../../grade/record/results.js';
import type { Upload } from '../../grade/record/uploads.js';
import { type Examiners, examineAll } from '../../grade/schedule.js';
import { THREADS_PER_JOB } from '../../grade/turns.js';
import type { GradeValues, Replies } from '../../options/grade.js';
import { option, say } from '../../puzzle/message.js';
import { quoted } from '../../puzzle/phrasing.js';
import type { PreparedExam } from './exam.js';
import type { SavedSettings } from './saved-settings.js';

/** A run that has passed its checks. */
export interface Grading {
  readonly given: GradeValues;
  readonly record: MarksRecord;
  readonly saved: SavedSettings;
  readonly exam: PreparedExam;
  readonly source?: string;
  /** How many marks were taken over from an earlier release just now. */
  readonly migrated: number;
  readonly context: Context;
  readonly timers: QueueTimers;
}

/** On Gradescope the grader is root, and bubblewrap may not start. Programs then run as a user who owns nothing. */
async function isolationFor({ given, context }: Grading): Promise<{ sandbox: boolean; asGuest: boolean }> {
  const { queue, sandbox = true, gradescope } = given;
  if (queue && !sandbox)
    context.warn(say`${option('sandbox', false)} has no effect with a queue: each worker decides that for itself`);
  if (queue || gradescope === undefined) return { sandbox: sandbox || !!queue, asGuest: false };
  if (process.getuid?.() !== 0) {
    if (!sandbox)
      context.warn('without the sandbox, a program can read the tests and forge its results; grade as root');
    return { sandbox, asGuest: false };
  }
  if (given.sandbox ?? (await hasSandbox())) return { sandbox: true, asGuest: false };
  if (!given.quiet)
    context.note('Without the sandbox, the program runs as a user to whom the tests and marks are closed.');
  return { sandbox: false, asGuest: true };
}

function repliesByStudent({ saved, given, context }: Grading, students: readonly Enrolled[]): Map<string, Replies> {
  const byStudent = new Map<string, Replies>();
  for (const [called, replies] of Object.entries(saved.values.replies ?? {})) {
    const found = studentsCalled(called, students);
    if (found.length === 0 && given.replies?.[called])
      context.warn(`no submission is called ${quoted(called)}, so its replies were not used`);
    for (const { upload } of found) if (replies) byStudent.set(upload.student, replies);
  }
  return byStudent;
}

/** Gives the results of each upload that has a source, and the numbers of those for which nothing was run. */
export async function examineUploads(
  run: Grading,
  uploads: readonly Upload[],
  students: readonly Enrolled[],
): Promise<{ results: Map<Upload, Recorded<'results'>>; unchanged: Set<number> }> {
  const { given, record, saved, exam, source, context, timers } = run;
  const { queue, jobs, out, config, gradescope } = given;
  const { tests, settings, marking } = exam;
  const isolation = await isolationFor(run);
  const conditions = {
    assignment: marking.assignment,
    tests,
    hidden: marking.tests.flatMap(({ name, hidden }) => (hidden ? name : [])),
    settings,
    replies: repliesByStudent(run, students),
    isLocal: !queue,
    sandbox: isolation.sandbox,
    demandsSandbox: given.sandbox !== undefined,
    reusesNothing: given.rerun,
  };
  const results = new Map<Upload, Recorded<'results'>>();
  const unchanged = new Set<number>();
  const sourced = uploads.filter(({ file }) => file !== undefined);

  function work(examiners: Examiners): Promise<void> {
    const find = resultFinder(record, conditions, examiners.examine);
    return examineAll(sourced, examiners, context, async (upload) => {
      const { event, isUnchanged } = await find(upload, upload.file as string);
      results.set(upload, event);
      if (isUnchanged) unchanged.add(upload.number);
    });
  }

  if (queue) {
    if (!given.quiet) context.note(`Grading through the queue at ${queue.shown}.`);
    const { withQueue } = await import('../../grade/queue/grader.js');
    await withQueue(queue, tests, settings, context, timers, work);
  } else {
    const hidden = [source ?? [], out, config ?? [], saved.paths, gradescope ? dirname(gradescope) : []].flat();
    await withLocalPool(jobs, { ...isolation, trustsCommand: true, hidden }, (pool) =>
      work({ examine: pool.examinerFor(tests, settings), capacity: () => THREADS_PER_JOB * jobs }),
    );
  }
  return { results, unchanged };
}
