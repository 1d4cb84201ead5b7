// Marks the whole class from the record, writes the outputs, and tells what changed.
import { realPath } from '../../batch/paths.js';
import { type Enrolled, enrolled, Gradebook, type StudentMark } from '../../grade/gradebook.js';
import { latenessOf } from '../../grade/late.js';
import { type HistoryRow, historyOf, recordMarks } from '../../grade/record/history.js';
import { recordOverrides } from '../../grade/record/overrides.js';
import { isSameUpload, type Upload } from '../../grade/record/uploads.js';
import type { MarkChange } from '../../grade/reports/stored.js';
import { changeTable, summaryTable } from '../../grade/reports/summary.js';
import { scoreText } from '../../grade/reports/text.js';
import { writeOutputs } from '../../grade/reports/write.js';
import { OTHER_LANGUAGE } from '../../grade/result.js';
import { ownLanguages } from '../../grade/settings.js';
import { option, say } from '../../puzzle/message.js';
import { firstFew, plural } from '../../puzzle/phrasing.js';
import { examineUploads, type Grading } from './examiners.js';
import { classOutputs, writeGradescope } from './outputs.js';
import { NAMES_SHOWN, warnAboutLateness, warnAboutMarks } from './warnings.js';

export interface GradedClass {
  /** The whole class, in order of their names. */
  readonly marks: readonly StudentMark[];
  /** Those of the batch's students, or of everyone if there was no batch. */
  readonly asked: readonly StudentMark[];
  readonly changes: readonly MarkChange[];
  /** How many of `asked` needed nothing run. */
  readonly unchanged: number;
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
  // Gradescope is told of the upload that it gave, whatever came before.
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
