// Reads Moodle's grading worksheet. Its headings are in the site's language, but its columns have one order:
// identifier, [name, e-mail and the like], status, [group], [marker], grade, maximum or scale, [workflow state],
// whether the grade can be changed, and then dates and comments.

import { InputError } from '../../puzzle/errors.js';
import { quoted } from '../../puzzle/phrasing.js';
import { readTable } from '../../text/csv.js';
import type { Row } from '../../text/source.js';
import type { Person } from './people.js';

export interface Participant extends Person, Row {
  readonly id: string;
}

export interface Worksheet {
  readonly heading: readonly string[];
  readonly participants: readonly Participant[];
  readonly gradeColumn: number;
  readonly maximum: number;
  /** Whether the site writes 87,5. Any site reads 87.5. */
  readonly hasDecimalComma: boolean;
}

/** `Participant 123`, in any language. */
const IDENTIFIER = /^(\p{L}\D*)(\d+)$/u;
const NUMBER = /^\d+(?:[.,]\d+)?$/;
const AGAIN = 'download the grading worksheet from the assignment again';

/** Where the maximum grade is: the last number that all rows share, between a grade and a word. */
function maximumColumn(heading: readonly string[], rows: readonly Row[]): number {
  const named = heading.findIndex((title) => /^(?:maximum grade|scale)$/i.test(title));
  if (named !== -1) return named;
  return heading.findLastIndex(
    (_, at) =>
      at > 1 &&
      rows.every(
        ({ cells }) =>
          cells[at] === rows[0].cells[at] &&
          (NUMBER.test(cells[at]) ? NUMBER.test(cells[at - 1] || '0') : cells[at]?.includes('\n')) &&
          /^\p{L}\D*$/u.test(cells[at + 1] ?? 'end'),
      ),
  );
}

/** The people in a worksheet's rows, or nothing if the rows are not a worksheet's. */
export function participantsOf([heading, ...rows]: readonly Row[]): Participant[] | undefined {
  const end = rows.length > 0 ? maximumColumn(heading.cells, rows) - 1 : 0;
  const label = end > 0 ? IDENTIFIER.exec(rows[0].cells[0].trim())?.[1] : undefined;
  if (!label) return undefined;
  const group = heading.cells.indexOf('Group');
  const isEnglish = heading.cells[0] === 'Identifier';
  // Under anonymous marking there is no name, and the status comes second.
  const isNamed = isEnglish ? heading.cells[1] !== 'Status' : end > 2;
  const seen = new Set<string>();
  return rows.map(({ line, cells }) => {
    const [identifier, anonymous, id] = IDENTIFIER.exec(cells[0].trim()) ?? [];
    if (anonymous !== label || !identifier)
      throw new InputError(`${quoted(cells[0])} is not a participant's identifier; ${AGAIN}`, line);
    if (seen.has(id)) throw new InputError(`${quoted(identifier)} has two rows; remove one`, line);
    if (cells.length !== heading.cells.length)
      throw new InputError(`this row has ${cells.length} cells, not ${heading.cells.length}; ${AGAIN}`, line);
    seen.add(id);
    const aliases = cells.slice(2, end);
    const groups = group !== -1 ? [cells[group]] : isEnglish ? [] : aliases;
    return { name: isNamed ? cells[1] : identifier, id, platform: 'moodle', anonymous, aliases, groups, line, cells };
  });
}

/** Throws an `InputError` unless this is a worksheet that is graded in points. */
export function readWorksheet(bytes: Uint8Array): Worksheet {
  const { rows, delimiter } = readTable(bytes);
  const participants = participantsOf(rows);
  if (!participants)
    throw new InputError(
      `this is not a grading worksheet with participants, a grade and a maximum grade; ${AGAIN}`,
      rows[0]?.line,
    );
  const heading = rows[0].cells;
  const at = maximumColumn(heading, participants);
  const { cells, line } = participants[0];
  const maximum = NUMBER.test(cells[at]) && heading[at] !== 'Scale' ? Number(cells[at].replace(',', '.')) : 0;
  if (maximum === 0)
    throw new InputError(
      `the assignment is graded on a scale or not at all; set its grade type to points, and ${AGAIN}`,
      line,
    );
  const odd = participants.find((row) => row.cells[at] !== cells[at]);
  if (odd) throw new InputError(`the maximum grade here is not ${cells[at]} as above; ${AGAIN}`, odd.line);
  // A spreadsheet that saved the file with another delimiter may have put in its own decimal sign.
  const hasDecimalComma = delimiter === ',' && cells[at].includes(',');
  return { heading, participants, gradeColumn: at - 1, maximum, hasDecimalComma };
}
