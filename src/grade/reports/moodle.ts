// The two files that Moodle imports: its grading worksheet, filled in, and a zip of feedback files.
import { tableText } from '../../text/csv.js';
import { portion } from '../mark.js';
import { fflate, ZIP_OPTIONS } from '../record/uploads.js';
import { peopleOf } from '../submissions/people.js';
import type { Student } from '../submissions/platforms.js';
import type { Participant, Worksheet } from '../submissions/worksheet.js';

export interface Scored extends Student {
  /** From 0 to 100. */
  readonly score: number | null;
}

export interface FilledWorksheet {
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
