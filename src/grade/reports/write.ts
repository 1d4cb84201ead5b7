// Writes the output folder, so that no file in it gives a mark that another has outdated.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../batch/paths.js';
import { type Content, writeSafely } from '../../batch/write.js';
import { FEEDBACK, type Filed, RESULTS, saveDetails } from '../gradebook.js';
import { forStudent } from '../mark.js';
import { gradesCsv, resultOf, resultsJson } from './exports.js';
import { feedbackText, scoreLine } from './feedback.js';

/** Files that a run writes only when it is asked to. */
const EXTRAS = ['canvas.csv', 'moodle.csv', 'moodle-feedback.zip', 'missing.csv', 'similar.csv'] as const;

export type Extras = Partial<Record<(typeof EXTRAS)[number], Content>>;

export interface Outputs {
  readonly assignment: string;
  readonly marks: readonly Filed[];
  /** The marks that were in the folder before. */
  readonly earlier: readonly Filed[];
  readonly page: Content;
  readonly extras: Extras;
}

/** Everything that a run may write or remove in its folder, apart from the cache and the files of feedback. */
export const OUTPUT_NAMES: readonly string[] = [RESULTS, 'grades.csv', 'report.html', FEEDBACK, ...EXTRAS];

/** A bare mark keeps the feedback that it has, with the score as it now stands. */
export function feedbackOf(out: string, mark: Filed): string {
  const file = join(out, mark.feedback);
  if (!mark.isBare || !statOf(file)) return feedbackText(forStudent(mark));
  return readFileSync(file, 'utf8').replace(/(?<=\n).*/, () => scoreLine(mark));
}

/** Gives the names of the extras that it removed, as being left from an earlier run. */
export function writeOutputs(out: string, { assignment, marks, earlier, page, extras }: Outputs): string[] {
  const stale = EXTRAS.filter((name) => earlier.length > 0 && !extras[name] && statOf(join(out, name)));
  for (const name of stale) rmSync(join(out, name));
  for (const mark of marks) writeSafely(join(out, mark.feedback), feedbackOf(out, mark));
  saveDetails(out, marks);
  writeSafely(join(out, RESULTS), resultsJson(assignment, marks.map(resultOf)));
  const current = new Set(marks.map(({ feedback }) => feedback.toLowerCase()));
  for (const { feedback } of earlier)
    if (!current.has(feedback.toLowerCase())) rmSync(join(out, feedback), { force: true });
  for (const [name, content] of Object.entries({ 'grades.csv': gradesCsv(marks), 'report.html': page, ...extras }))
    if (content) writeSafely(join(out, name), content);
  return stale;
}
