// Marks the whole class from the record, and writes its feedback, report and exports. It then tells the instructor what
// changed, and what to check before using the marks.

import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Context } from '../../batch/context.js';
import { realPath } from '../../batch/paths.js';
import { type Content, withOutputFolders, writeSafely } from '../../batch/write.js';
import { assignmentOf } from '../../grade/assignments/named.js';
import { type Enrolled, enrolled, Gradebook, type StudentMark } from '../../grade/gradebook.js';
import { type Lateness, latenessOf } from '../../grade/late.js';
import { forStudent } from '../../grade/mark.js';
import { type HistoryRow, historyOf, recordMarks } from '../../grade/record/history.js';
import { recordOverrides } from '../../grade/record/overrides.js';
import type { MarksRecord } from '../../grade/record/record.js';
import { isSameUpload, type Upload } from '../../grade/record/uploads.js';
import {
  canvasCsv,
  csv,
  feedbackZip,
  filledWorksheet,
  gradesCsv,
  gradescopeJson,
  historyCsv,
  resultOf,
  resultsJson,
} from '../../grade/reports/exports.js';
import { feedbackText } from '../../grade/reports/feedback.js';
import { reportPage } from '../../grade/reports/page.js';
import type { Absentee } from '../../grade/reports/panels.js';
import type { MarkChange } from '../../grade/reports/stored.js';
import { changeTable, summaryTable } from '../../grade/reports/summary.js';
import { minuteOf, scoreText } from '../../grade/reports/text.js';
import { type Outputs, RESULTS, writeOutputs } from '../../grade/reports/write.js';
import { headline, OTHER_LANGUAGE } from '../../grade/result.js';
import { ownExtensions, ownLanguages } from '../../grade/settings.js';
import { similarCsv } from '../../grade/similarity/similar.js';
import { platformOf } from '../../grade/submissions/platforms.js';
import { absentFrom } from '../../grade/submissions/roster.js';
import type { LastingValues } from '../../options/grade.js';
import { type Message, option, say } from '../../puzzle/message.js';
import { firstFew, plural } from '../../puzzle/phrasing.js';
import { compareClass } from './compare.js';
import { examineUploads, type Grading } from './examiners.js';
import type { SavedSettings } from './saved-settings.js';

export interface GradedClass {
  /** The whole class, in order of their names. */
  readonly marks: readonly StudentMark[];
  /** Those of the batch's students, or of everyone if there was no batch. */
  readonly asked: readonly StudentMark[];
  readonly changes: readonly MarkChange[];
  /** How many of `asked` needed nothing run. */
  readonly unchanged: number;
}

const NAMES_SHOWN = 5;

function namesOf(students: readonly { readonly name: string }[]): string {
  const names = students.map(({ name }) => name);
  return firstFew(names, NAMES_SHOWN);
}

function lateRemedy(mark: StudentMark, due?: string): Message {
  const lateBy = platformOf(mark)?.lateBy;
  if (lateBy === 'worksheet')
    return say`download the grading worksheet now, in English if need be, and give it as ${option('moodle')}`;
  if (lateBy === 'time' && !due) return say`give ${option('due')}`;
  return 'their files do not say when they were handed in, so use overrides';
}

/** Says where a deadline or a late penalty cannot apply. Gives how lateness counts, for the report's heading. */
function warnAboutLateness(
  marks: readonly StudentMark[],
  latenessOf: (mark: StudentMark) => Lateness | undefined,
  { values: { due, rubric } }: SavedSettings,
  { warn }: Context,
): string[] {
  const unknown = marks.filter((mark) => latenessOf(mark)?.isLate === undefined);
  const untimed = marks.filter((mark) => latenessOf(mark)?.isLate !== undefined && !latenessOf(mark)?.isTimed);
  if (due && untimed.length > 0)
    warn(
      say`${option('due')} cannot apply to ${namesOf(untimed)}, for whom there is no time; the platform's own word on lateness is used`,
    );
  if ((due || rubric?.late !== undefined) && unknown.length > 0)
    warn(
      say`lateness cannot apply to ${namesOf(unknown)}, whose work counts as on time; ${lateRemedy(unknown[0], due)}`,
    );
  const exception = unknown.length > 0 ? ` (lateness is not known for ${plural(unknown.length, 'submission')})` : '';
  return [
    ...(due ? [`due ${minuteOf(new Date(due).toISOString())}`] : []),
    ...(rubric?.late === undefined ? [] : [`late work × ${rubric.late}${exception}`]),
  ];
}

/** Warns of doubtful marks in the whole class. Only an ungraded submission among the `asked` ones fails the run. */
function warnAboutMarks(
  marks: readonly StudentMark[],
  asked: readonly StudentMark[],
  { values: { run } }: SavedSettings,
  context: Context,
): void {
  for (const { name, concerns } of marks) for (const concern of concerns) context.warn(`${name} ${concern}`);
  const migrated = marks.filter(({ outdated }) => outdated === 'migrated').length;
  if (migrated > 0)
    context.warn(
      `an earlier release kept no source for ${plural(migrated, 'mark')}, which changed tests, limits or slips cannot reach; grade that download again to add the sources`,
    );
  for (const { name, score, problem } of asked)
    if (score === null)
      context.fail({
        code: 'bad-input',
        values: {},
        file: name,
        sentence: `not graded: ${headline(problem?.message)}`,
      });
  if (run !== undefined && !asked.some(({ language }) => language === OTHER_LANGUAGE))
    context.warn(
      say`${option('run')} was not used: it is for languages that are not built in, and for submissions that hold a file which it names; to run a built-in language your own way, describe it under "languages" in ${option('config')}`,
    );
}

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
async function classOutputs(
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

  const { absent = [], strangers = [], doubled = [] } = roster ? absentFrom(roster, marks) : {};
  if (roster) outputs.set('missing.csv', () => csv([['name', 'id'], ...absent.map(({ name, id }) => [name, id])]));
  for (const own of doubled.slice(0, NAMES_SHOWN))
    warn(
      `${namesOf(own)} seem to be one student's, who then has several marks; only work under the same name replaces earlier work`,
    );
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

async function writeGradescope(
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

type ByStudent = ReadonlyMap<string, StudentMark>;

/** Records and reports each upload of the batch that does not count, since a newer one is there. */
function noteOlder({ record, context }: Grading, handedIn: readonly StudentMark[], marks: ByStudent): void {
  const noted = new Set([
    ...record.all('older').map(({ upload }) => upload),
    ...record.all('mark').map(({ basis }) => basis.upload),
  ]);
  const figures: string[] = [];
  for (const { name, student, earned, basis } of handedIn) {
    const counting = marks.get(student) as StudentMark;
    const [upload, newest] = [basis, counting.basis].map((one) => record.event<'upload'>(one.upload));
    if (newest.migrated || isSameUpload(upload, newest)) continue;
    if (!noted.has(upload.number)) record.add({ kind: 'older', student, upload: upload.number, earned });
    figures.push(`${name} (${scoreText(counting.earned)}, not ${scoreText(earned)})`);
  }
  if (figures.length > 0)
    context.warn(
      `the record has newer work than this batch, which counts instead, for ${firstFew(figures, NAMES_SHOWN)}`,
    );
}

function changesIn(rows: readonly HistoryRow[], marks: ByStudent): MarkChange[] {
  return rows.flatMap(({ student = '', from, to = null, detail }) =>
    from !== undefined && from !== to ? { name: marks.get(student)?.name ?? '', from, to, why: detail } : [],
  );
}

function reportSetAside(
  { migrated, saved, context }: Grading,
  { edited, folder }: Awaited<ReturnType<typeof writeOutputs>>,
): void {
  if (migrated > 0)
    context.note(
      `Took over ${plural(migrated, 'mark')} from an earlier release.${folder ? ` Its files are in ${folder}.` : ''}`,
    );
  else if (folder)
    context.warn(
      `${firstFew(edited, NAMES_SHOWN)} had been edited or replaced, and ${edited.length === 1 ? 'is' : 'are'} now in ${folder}; edits there change no mark, so give scores and notes as overrides`,
    );
  if (migrated > 0 && edited.includes('canvas.csv') && saved.values.canvas === undefined)
    context.warn(
      say`canvas.csv was out of 100 by default; to go on writing it, give ${option('canvas')} and ${option('points')}`,
    );
}

/** `batch` has the uploads that this run was given. */
export async function markClass(run: Grading, batch: readonly Upload[]): Promise<GradedClass> {
  const { given, record, saved, exam, context } = run;
  const { rubric = {}, due } = saved.values;
  const students = enrolled(record);
  const config = given.config && realPath(given.config);
  for (const warning of recordOverrides(record, given.overrides ?? new Map(), config, students)) context.warn(warning);
  record.commit();

  const uploads = [
    ...new Set([...students.flatMap(({ upload, laterUpload }) => [upload, laterUpload ?? upload]), ...batch]),
  ];
  const { results, unchanged } = await examineUploads(run, uploads, students);
  const lateness = latenessOf(record, uploads, due);
  const isLate = (upload: Upload): boolean => lateness.get(upload)?.isLate ?? false;
  const own = [OTHER_LANGUAGE, ...ownLanguages(exam.settings).map(({ name }) => name)];
  const policy = { marking: exam.marking, rubric, isGuessed: saved.isRubricGuessed, ownLanguages: own, isLate };
  const gradebook = new Gradebook(record, policy, results);
  const marks = students.map((student) => gradebook.markFor(student));
  const markByStudent = new Map(marks.map((mark) => [mark.student, mark]));
  const enrolledAs = new Map(students.map((student) => [student.upload.student, student]));
  const handedIn = batch.map((upload) => {
    const mark = markByStudent.get(upload.student);
    if (mark?.basis.upload === upload.number) return mark;
    return gradebook.markOfUpload(enrolledAs.get(upload.student) as Enrolled, upload);
  });
  // Gradescope always gets the mark for the upload that it sent, even if the record has a newer one.
  if (given.gradescope === undefined) noteOlder(run, handedIn, markByStudent);

  const first = record.all().length;
  recordMarks(record, marks);
  const history = historyOf(record);
  const changes = changesIn(
    history.filter(({ number }) => number >= first),
    markByStudent,
  );
  const lateRules = warnAboutLateness(marks, ({ basis }) => lateness.get(record.event(basis.upload)), saved, context);
  const about = [...exam.about, ...lateRules];
  const { outputs, absent } = await classOutputs({ record, saved, marks, history, about }, context);
  try {
    reportSetAside(run, await writeOutputs(record, given.out, outputs));
    if (given.gradescope !== undefined) await writeGradescope(given.gradescope, handedIn[0], saved.values, context);
  } finally {
    // The changes are recorded, so they are told even if an output cannot be replaced.
    await context.print(summaryTable(marks, absent) + changeTable(changes));
  }
  const inBatch = given.gradescope
    ? handedIn
    : handedIn.map(({ student }) => markByStudent.get(student) as StudentMark);
  const asked = batch.length > 0 ? inBatch : marks;
  warnAboutMarks(marks, asked, saved, context);
  return { marks, asked, changes, unchanged: asked.filter(({ basis }) => unchanged.has(basis.upload)).length };
}
