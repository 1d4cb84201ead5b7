// What `grade` writes: feedback, the report and the exports, each for the whole class.
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Context } from '../../batch/context.js';
import { type Content, withOutputFolders, writeSafely } from '../../batch/write.js';
import { assignmentOf } from '../../grade/assignments/named.js';
import type { StudentMark } from '../../grade/gradebook.js';
import { forStudent } from '../../grade/mark.js';
import type { HistoryRow } from '../../grade/record/history.js';
import type { MarksRecord } from '../../grade/record/record.js';
import {
  canvasCsv,
  csv,
  gradesCsv,
  gradescopeJson,
  historyCsv,
  resultOf,
  resultsJson,
} from '../../grade/reports/exports.js';
import { feedbackText } from '../../grade/reports/feedback.js';
import { feedbackZip, filledWorksheet } from '../../grade/reports/moodle.js';
import { reportPage } from '../../grade/reports/page.js';
import type { Absentee } from '../../grade/reports/panels.js';
import { type Outputs, RESULTS } from '../../grade/reports/write.js';
import { ownExtensions } from '../../grade/settings.js';
import { similarCsv } from '../../grade/similarity/similar.js';
import { absentFrom } from '../../grade/submissions/roster.js';
import type { LastingValues } from '../../options/grade.js';
import { firstFew, plural } from '../../puzzle/phrasing.js';
import { compareClass } from './compare.js';
import type { SavedSettings } from './saved-settings.js';
import { NAMES_SHOWN, namesOf } from './warnings.js';

interface MarkedClass {
  readonly record: MarksRecord;
  readonly saved: SavedSettings;
  readonly marks: readonly StudentMark[];
  readonly history: readonly HistoryRow[];
  /** How the class was marked, for the report's heading. */
  readonly about: readonly string[];
}

function feedbackOf(mark: StudentMark): string {
  return feedbackText(forStudent(mark));
}

/** Gives the outputs, and those on the roster who handed in nothing. */
export async function classOutputs(
  { record, saved, marks, history, about }: MarkedClass,
  { warn, signal }: Context,
): Promise<{ outputs: Outputs; absent: readonly Absentee[] }> {
  const { values, roster, worksheet } = saved;
  const { assignment, canvas, points } = values;
  const outputs = new Map<string, () => Content>(marks.map((mark) => [mark.feedback, () => feedbackOf(mark)]));
  outputs.set(RESULTS, () =>
    resultsJson(assignment, (record.all('mark').at(-1)?.number ?? 0) + 1, marks.map(resultOf)),
  );
  outputs.set('grades.csv', () => gradesCsv(marks));
  outputs.set('history.csv', () => historyCsv(history, marks));

  if (canvas !== undefined && points !== undefined) {
    const unknown = marks.filter(({ platform, id }) => platform !== 'canvas' || id === undefined).length;
    if (unknown > 0)
      warn(`canvas.csv has no Canvas id for ${plural(unknown, 'submission')}; Canvas will ask who they are`);
    outputs.set('canvas.csv', () => canvasCsv(marks, canvas, points));
  }

  if (worksheet) {
    const { csv: filled, unmatched, locked } = filledWorksheet(worksheet, marks);
    if (unmatched.length > 0)
      warn(`the Moodle worksheet has no row for ${firstFew(unmatched, NAMES_SHOWN)}; enter those marks by hand`);
    if (locked.length > 0)
      warn(`Moodle has locked the grade of ${firstFew(locked, NAMES_SHOWN)}, so it was left as it is`);
    outputs.set('moodle.csv', () => filled);
    outputs.set('moodle-feedback.zip', () => feedbackZip(worksheet, marks, feedbackOf));
  }

  const { absent = [], strangers = [] } = roster ? absentFrom(roster, marks) : {};
  if (roster) outputs.set('missing.csv', () => csv([['name', 'id'], ...absent.map(({ name, id }) => [name, id])]));
  if (strangers.length > 0)
    warn(`the roster has nobody for ${namesOf(strangers)}; check that against those who handed in nothing`);

  const extensions = ownExtensions(values);
  const similarity = values.similarity
    ? await compareClass(record, marks, { ...saved, extensions }, signal)
    : undefined;
  if (similarity) outputs.set('similar.csv', () => similarCsv(similarity));

  const { ranksSpeed = true } = assignmentOf(values);
  outputs.set('report.html', () => reportPage({ marks, about, history, similarity, absent, ranksSpeed }));
  return { outputs, absent };
}

export async function writeGradescope(
  file: string,
  mark: StudentMark,
  { points = 100 }: LastingValues,
  { print }: Context,
): Promise<void> {
  await withOutputFolders([dirname(file)], async () => {
    // Gradescope has no way to say "not graded" but to find no results, which it reports as its autograder's failure.
    if (mark.score === null) rmSync(file, { force: true });
    else writeSafely(file, gradescopeJson(mark, points));
  });
  // Only instructors see what is printed there.
  if (mark.tests.some(({ hidden }) => hidden)) await print(`${feedbackText(mark)}\n`);
}
