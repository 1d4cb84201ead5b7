// The outputs that are made only on request: for Canvas and Moodle, who handed in nothing, and programs that are alike.

import type { Context } from '../../batch/context.js';
import { readRequired } from '../../batch/read.js';
import type { Filed } from '../../grade/gradebook.js';
import { canvasCsv, csv } from '../../grade/reports/exports.js';
import { feedbackZip, filledWorksheet, readWorksheet, type Worksheet } from '../../grade/reports/moodle.js';
import { type Extras, feedbackOf } from '../../grade/reports/write.js';
import { ownExtensions } from '../../grade/settings.js';
import { findSimilar, type SimilarPair, similarCsv } from '../../grade/similarity/similar.js';
import { openClass, type Submission } from '../../grade/submissions/class.js';
import { loadFiles } from '../../grade/submissions/load.js';
import { absentFrom, readRoster } from '../../grade/submissions/roster.js';
import type { GradeValues } from '../../options/grade.js';
import { badOption } from '../../options/option.js';
import type { SubmittedFile } from '../../programs/files.js';
import { fatal, problemOf } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { firstFew, plural } from '../../puzzle/phrasing.js';

interface Made {
  readonly extras: Extras;
  readonly pairs?: readonly SimilarPair[];
  readonly absent: readonly { readonly name: string; readonly id?: string }[];
}

const NAMES_SHOWN = 5;

async function starterFiles(path: string): Promise<readonly SubmittedFile[]> {
  const { submissions, close } = await openClass(path, { single: true, testNames: [], skipped: [] });
  return loadFiles(submissions[0].entries)
    .catch((error) => Promise.reject(fatal(problemOf(error, path))))
    .finally(close);
}

function forCanvas(marks: readonly Filed[], { canvas, points }: GradeValues, { warn }: Context): Extras {
  if (canvas === undefined) return {};
  const strangers = marks.filter(({ platform, id }) => platform !== 'canvas' || id === undefined).length;
  if (strangers > 0)
    warn(`canvas.csv has no Canvas id for ${plural(strangers, 'submission')}; Canvas will ask who they are`);
  return { 'canvas.csv': canvasCsv(marks, canvas, points) };
}

function forMoodle(marks: readonly Filed[], worksheet: Worksheet, out: string, { warn }: Context): Extras {
  const { csv: filled, unmatched, locked } = filledWorksheet(worksheet, marks);
  if (unmatched.length > 0)
    warn(`the Moodle worksheet has no row for ${firstFew(unmatched, NAMES_SHOWN)}; enter those marks by hand`);
  if (locked.length > 0)
    warn(`Moodle has locked the grade of ${firstFew(locked, NAMES_SHOWN)}, so it was left as it is`);
  return {
    'moodle.csv': filled,
    'moodle-feedback.zip': feedbackZip(worksheet, marks, (mark) => feedbackOf(out, mark)),
  };
}

/** Reads what they need, so that a faulty file stops the run before it starts. Gives the function that makes them. */
export async function prepareExtras(
  values: GradeValues,
  context: Context,
): Promise<(marks: readonly Filed[], submissions: readonly Submission[]) => Promise<Made>> {
  const { out, similarity } = values;
  const { signal, warn } = context;
  if (values.starter !== undefined && !similarity) throw badOption('starter', say`needs ${option('similarity')}`);
  const starter = values.starter === undefined ? [] : await starterFiles(values.starter);
  const worksheet = values.moodle === undefined ? undefined : await readRequired(values.moodle, context, readWorksheet);
  const roster = values.roster === undefined ? undefined : await readRequired(values.roster, context, readRoster);

  return async (marks, submissions) => {
    const extras = {
      ...forCanvas(marks, values, context),
      ...(worksheet && forMoodle(marks, worksheet, out, context)),
    };
    const { absent = [], strangers = [] } = roster ? absentFrom(roster, marks) : {};
    if (roster) extras['missing.csv'] = csv([['name', 'id'], ...absent.map(({ name, id }) => [name, id])]);
    if (strangers.length > 0)
      warn(
        `the roster has nobody for ${firstFew(
          strangers.map(({ name }) => name),
          NAMES_SHOWN,
        )}; check that against those who handed in nothing`,
      );
    if (!similarity) return { extras, absent };
    const programs = submissions.map(({ name, entries }) => ({ name, load: () => loadFiles(entries) }));
    const pairs = await findSimilar(programs, starter, ownExtensions(values), signal);
    if (marks.length > submissions.length)
      warn("only this run's programs were compared; to compare everyone's, grade the whole download");
    return { extras: { ...extras, 'similar.csv': similarCsv(pairs) }, pairs, absent };
  };
}
