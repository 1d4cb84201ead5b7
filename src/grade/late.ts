// Whether work was late, by whatever its platform tells. The dates of files are no evidence, since copying changes them.
import { badOption } from '../options/option.js';
import type { MarksRecord } from './record/record.js';
import { byStudent, type Upload } from './record/uploads.js';
import { peopleOf } from './submissions/people.js';
import { platformOf } from './submissions/platforms.js';
import { type Participant, readWorksheet, type Worksheet } from './submissions/worksheet.js';

export interface Lateness {
  /** Undefined if nothing tells. */
  readonly isLate?: boolean;
  /** Whether the platform gives the time of submission, so that `due` can apply. */
  readonly isTimed?: boolean;
}

/** What one worksheet says of a student. */
interface WorksheetLateness extends Lateness {
  /** When the work that it speaks of was handed in, or 0 if it does not tell. */
  readonly submitted: number;
}

/** The heading of the status column, in some of Moodle's languages. */
const STATUS = /^(?:status|statut|estado|estatus|estat|stato|stav|tila|durum|статус)$/iu;
/** `Wednesday, 10 June 2026, 2:14 PM`, in the time zone of whoever downloaded the worksheet. */
const ENGLISH_TIME = /^[A-Z][a-z]+day, (\d\d? [A-Z][a-z]+ \d{4}|[A-Z][a-z]+ \d\d?, \d{4}), (\d\d?:\d\d(?: [AP]M)?)$/;
const YEAR = /\d{4}/;

/**
 * Compares the deadline with a time that has no zone, and so was read as this machine's local time. Throws if the
 * deadline's own zone changes the answer.
 */
function isLateByClock(submitted: number, due: string): boolean {
  const [asNamed, asLocal] = [due, due.replace(/[+-]\d\d:\d\d$/, '')].map((time) => submitted > Date.parse(time));
  if (asNamed === asLocal) return asNamed;
  throw badOption(
    'due',
    "names another time zone than this machine's, but the download's times name none, so some work may be late or not; give the deadline by the course's own clock, without a zone",
  );
}

/**
 * Moodle joins the parts of a status with dashes: `Submitted for grading - 2 hours late - Graded` (see `col_status` in
 * mod/assign/gradingtable.php). In any language, only lateness and an extension have a number, and only the extension
 * has a year. Moodle has already allowed for the extension.
 */
function latenessInRow({ heading }: Worksheet, { cells }: Participant, due?: string): WorksheetLateness {
  const under = (title: RegExp): string => cells[heading.findIndex((one) => title.test(one.trim()))]?.trim() ?? '';
  const [state, ...parts] = under(STATUS).split(/\s\p{Pd}\s/u);
  const [, day, time] = ENGLISH_TIME.exec(under(/^Last modified \(submission\)$/)) ?? [];
  const submitted = (day && Date.parse(`${day} ${time}`)) || 0;
  const timed = { submitted, isTimed: submitted > 0 };
  if (due && submitted && !parts.some((part) => YEAR.test(part)))
    return { ...timed, isLate: isLateByClock(submitted, due) };
  if (parts.some((part) => /\d/.test(part) && !YEAR.test(part))) return { ...timed, isLate: true };
  return state === '' || state === 'No submission' ? { submitted } : { ...timed, isLate: false };
}

/** Each worksheet since the setting was last unset, oldest first, with the number at which its first run ended. */
function worksheetsIn(record: MarksRecord): { worksheet: Worksheet; until: number }[] {
  const given = new Map<string, number>();
  for (const { inputs, number } of record.all('settings')) {
    const file = inputs.moodle?.[0].file;
    if (file === undefined) given.clear();
    else if (!given.has(file)) given.set(file, number);
  }
  return Array.from(given, ([file, since]) => ({
    worksheet: readWorksheet(record.read(file)),
    until: record.all('outputs').find(({ number }) => number > since)?.number ?? Infinity,
  }));
}

/** `due` is in ISO 8601. */
export function latenessOf(record: MarksRecord, uploads: readonly Upload[], due?: string): Map<Upload, Lateness> {
  const students = uploads.map(({ details }) => details);
  const worksheets = worksheetsIn(record).map((one) => ({
    ...one,
    rows: peopleOf(one.worksheet.participants, students),
  }));
  const all = byStudent(record.all('upload'));

  /** The worksheet with the latest submission time decides, so that giving an old one again changes nothing. */
  function byWorksheets(upload: Upload, index: number): Lateness {
    const own = all.get(upload.student) ?? [];
    const arrival = own.find(({ work }) => work === upload.work) ?? upload;
    let best: WorksheetLateness = { submitted: 0 };
    for (const { worksheet, rows, until } of worksheets) {
      const members = rows[index].map((row) => latenessInRow(worksheet, row, due));
      // A group is late only if all its members are, since one of them may have an extension.
      const entry = members.find(({ isLate }) => !isLate) ?? members.at(0);
      const isOfEarlierWork = arrival !== own[0] && arrival.number > until;
      if (entry?.isLate === undefined || (isOfEarlierWork && !entry.isLate)) continue;
      if (entry.submitted >= best.submitted) best = entry;
    }
    return best;
  }

  function one(upload: Upload, index: number): Lateness {
    const { late, submitted } = upload.details;
    const { lateBy, namesZone } = platformOf(upload.details) ?? {};
    if (due && submitted)
      return { isLate: namesZone ? submitted > Date.parse(due) : isLateByClock(submitted, due), isTimed: true };
    if (lateBy === 'name') return { isLate: !!late };
    return lateBy === 'worksheet' ? byWorksheets(upload, index) : {};
  }

  return new Map(uploads.map((upload, index) => [upload, one(upload, index)]));
}
