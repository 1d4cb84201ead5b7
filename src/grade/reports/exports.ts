// The marks for other programs: spreadsheets, scripts, Canvas, Gradescope and Moodle.

import { sumSimple } from 'simple-statistics';
import { csvCell } from '../../formats/write/csv.js';
import { plural } from '../../puzzle/phrasing.js';
import { tableText } from '../../text/csv.js';
import type { StudentMark } from '../gradebook.js';
import { countedTests, forStudent, type Mark, passedCount, portion, remarksOf } from '../mark.js';
import type { HistoryRow } from '../record/history.js';
import { fflate, ZIP_OPTIONS } from '../record/uploads.js';
import { headline } from '../result.js';
import { peopleOf } from '../submissions/people.js';
import type { Student } from '../submissions/submission.js';
import type { Participant, Worksheet } from '../submissions/worksheet.js';
import { aimLines, hintLines, problemLines, remarkLines, scoreLine, testLines, verdictText } from './feedback.js';
import type { SubmissionResult } from './stored.js';
import { failuresOf } from './summary.js';
import { plainText } from './text.js';

const RESULTS_VERSION = 1;

export function csv(rows: readonly (readonly (string | number | undefined | null)[])[]): string {
  return rows.map((row) => `${row.map((cell) => csvCell(String(cell ?? ''))).join(',')}\n`).join('');
}

function points(score: number | null, full: number): number | undefined {
  return score === null ? undefined : portion(score / 100, full, 2);
}

/** A submission that was not graded has an empty score. */
export function gradesCsv(marks: readonly StudentMark[]): string {
  const rows = marks.map((mark) => {
    const { name, id, score, late, language, hints, problem } = mark;
    const failures =
      problem?.verdict === 'JE'
        ? [`not graded: ${headline(problem.message)}`]
        : failuresOf(mark).map(({ name }) => name);
    const notes = [mark.overridden && 'overridden', mark.note, ...failures, ...mark.concerns].filter(Boolean);
    const passed = mark.earned === null ? undefined : passedCount(mark);
    const causes = hints.map((hint) => hint.name).join(' ');
    return [name, id, score, passed, countedTests(mark).length, late ? 'late' : '', language, causes, notes.join('; ')];
  });
  return csv([['name', 'id', 'score', 'passed', 'tests', 'late', 'language', 'hints', 'note'], ...rows]);
}

export function historyCsv(history: readonly HistoryRow[], marks: readonly StudentMark[]): string {
  const students = new Map<string | undefined, StudentMark>(marks.map((mark) => [mark.student, mark]));
  const rows = history.map(({ time, by, student, event, from, to, detail }) => {
    const { name, id } = students.get(student) ?? {};
    return [`${time.slice(0, 19)}Z`, by, name, id, event, from, to, detail];
  });
  return csv([['time', 'by', 'name', 'id', 'event', 'from', 'to', 'detail'], ...rows]);
}

/** An empty score could clear one that was entered in Canvas, so those without a mark are left out. */
export function canvasCsv(marks: readonly Mark[], assignment: string, full: number): string {
  const rows = marks
    .filter(({ score }) => score !== null)
    .map(({ name, id, platform, score }) => [name, platform === 'canvas' ? id : '', '', '', '', points(score, full)]);
  return csv([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', assignment],
    ['Points Possible', '', '', '', '', full],
    ...rows,
  ]);
}

/** A submission as results.json lists it. */
export function resultOf(mark: Mark & { readonly feedback: string }): SubmissionResult {
  const { name, id, platform, language, main, score, overridden, note, feedback } = mark;
  const tests = mark.tests.map(({ name, verdict, seconds, counts, credit, weight }) => ({
    name,
    verdict,
    seconds: Number(seconds.toFixed(3)),
    ...counts,
    credit: portion(credit, 1, 4),
    weight: weight === 1 ? undefined : weight,
  }));
  const hints = mark.hints.map((hint) => hint.name);
  const student = { id, platform, isGroup: mark.isGroup, members: mark.members, late: mark.late || undefined };
  const remarks = remarksOf(mark);
  const program = {
    language,
    main,
    remarks: remarks.length > 0 ? remarks : undefined,
    problem: mark.problem?.message,
  };
  const override = { overridden, earned: overridden ? mark.earned : undefined, note };
  return { name, score, hints, ...student, ...program, ...override, feedback, tests };
}

/** `record` is how many events the record had once it held these marks. Earlier releases wrote none. */
export function* resultsJson(
  assignment: string,
  record: number,
  results: readonly SubmissionResult[],
): Iterable<string> {
  yield `{"version":${RESULTS_VERSION},"assignment":${JSON.stringify(assignment)},"record":${record},"submissions":[`;
  for (const [index, result] of results.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(result)}`;
  yield '\n]}\n';
}

/** With hidden tests, the summary must follow from the others alone, since Gradescope always shows it. */
function gradescopeSummary(mark: Mark): string[] {
  const seen = forStudent(mark);
  if (!mark.withoutHidden)
    return [scoreLine(seen), '', ...remarkLines(seen), ...hintLines(seen), ...problemLines(seen)];
  const shown = { ...seen, tests: mark.tests.filter(({ hidden }) => !hidden), lateFactor: undefined };
  const count = `${passedCount(shown)} of ${plural(countedTests(shown).length, 'visible test')} passed.`;
  const later = 'Your score and the hidden tests are shown when the grades are published.';
  return [count, later, '', ...remarkLines(shown), ...hintLines(shown), ...problemLines(shown)];
}

/**
 * For a submission that has a score. Gradescope would read an output as HTML unless it is told that it is text. It keeps
 * the total back while any test is `after_published`, but not for one that is `hidden`.
 */
export function gradescopeJson(mark: Mark, full: number): string {
  const each = full / (sumSimple(mark.tests.map(({ weight }) => weight)) || 1);
  const tests = forStudent(mark).tests.map((test) => ({
    name: test.name,
    score: Number((test.credit * test.weight * each).toFixed(4)),
    max_score: Number((test.weight * each).toFixed(4)),
    status: test.verdict === 'AC' ? 'passed' : 'failed',
    output: plainText([...aimLines(test), verdictText(test), '', ...testLines(test)]).trimEnd(),
    output_format: 'text',
    visibility: test.hidden ? 'after_published' : 'visible',
  }));
  const output = plainText(gradescopeSummary(mark)).trimEnd();
  const settings = {
    output_format: 'text',
    test_name_format: 'text',
    visibility: 'visible',
    stdout_visibility: 'hidden',
  };
  return `${JSON.stringify({ score: points(mark.score, full), output, ...settings, tests }, null, 2)}\n`;
}

// The two files that Moodle imports: its grading worksheet, filled in, and a zip of feedback files.

interface Scored extends Student {
  /** From 0 to 100. */
  readonly score: number | null;
}

interface FilledWorksheet {
  readonly csv: string;
  /** Marks that have no row, or that claim the same row as another. */
  readonly unmatched: string[];
  /** Participants with no submission. */
  readonly missing: string[];
  /** Participants whose score was not written, because Moodle will not let their grade be changed. */
  readonly locked: string[];
}

/** Moodle skips a locked grade whatever the cell holds, so a language that is missing here does no harm. */
const NO = /^(?:no|nein|non|não|nee|nej|nei|nie|ne|ei|nem|nu|hayır|нет|ні|いいえ|否)$/iu;

/** The marks that claim each row. */
function claimsOn<Mark extends Scored>({ participants }: Worksheet, marks: readonly Mark[]): Map<Participant, Mark[]> {
  const claims = new Map(participants.map((row): [Participant, Mark[]] => [row, []]));
  peopleOf(participants, marks).forEach((rows, index) => {
    for (const row of rows) claims.get(row)?.push(marks[index]);
  });
  return claims;
}

export function filledWorksheet(worksheet: Worksheet, marks: readonly Scored[]): FilledWorksheet {
  const { heading, gradeColumn, maximum, hasDecimalComma } = worksheet;
  const matched = new Set<Scored>();
  const missing: string[] = [];
  const locked: string[] = [];
  const rows = Array.from(claimsOn(worksheet, marks), ([{ name, cells }, [mark, secondClaim]]) => {
    if (!mark) missing.push(name);
    if (!mark || secondClaim) return cells;
    matched.add(mark);
    if (mark.score === null) return cells;
    if (cells.slice(gradeColumn + 2, gradeColumn + 4).some((cell) => NO.test(cell))) {
      locked.push(name);
      return cells;
    }
    const grade = portion(mark.score / 100, maximum, 2).toFixed(2);
    return cells.with(gradeColumn, hasDecimalComma ? grade.replace('.', ',') : grade);
  });
  const unmatched = marks.filter((mark) => !matched.has(mark)).map(({ name }) => name);
  return { csv: tableText([heading, ...rows]), unmatched, missing, locked };
}

/**
 * One file for each participant with a score. Moodle splits a name at its underscores, and takes the second part for
 * the participant and the fifth for the file. Every version reads this form, which has no folders.
 */
export function feedbackZip<Mark extends Scored>(
  worksheet: Worksheet,
  marks: readonly Mark[],
  feedbackOf: (mark: Mark) => string,
): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  for (const [{ name, id }, [mark, secondClaim]] of claimsOn(worksheet, marks)) {
    if (!mark || secondClaim || mark.score === null) continue;
    const label = name.replace(/[^\p{L}\p{M}\p{N}-]+/gu, ' ').trim() || 'Participant';
    files[`${label}_${id}_assignsubmission_file_feedback.txt`] = Buffer.from(feedbackOf(mark));
  }
  return fflate().zipSync(files, ZIP_OPTIONS);
}
