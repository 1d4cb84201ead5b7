// The list of who is in the class, and who on it handed in nothing.

import { InputError } from '../../puzzle/errors.js';
import { readTable } from '../../text/csv.js';
import type { Row } from '../../text/source.js';
import { indexBy } from './names.js';
import { type Person, peopleOf } from './people.js';
import { exporterOf, PLATFORMS } from './platforms.js';
import type { Student } from './submission.js';
import { participantsOf } from './worksheet.js';

export type Roster = readonly Person[];

export interface Absences {
  /** Submissions that are all one person's, and so give that person several marks. */
  readonly doubled: readonly (readonly Student[])[];
  readonly absent: { readonly name: string; readonly id?: string }[];
  /** Submissions that belong to no one on the roster, or could belong to two. */
  readonly strangers: Student[];
}

const HEADINGS = {
  name: /^(?:(?:full|student|sortable) ?name|name|student)$/,
  part: /^(?:(?:first|given|last|family|sur) ?name|first|last)$/,
  id: /^(?:(?:student|user|sis user|org ?defined)? ?id|sid|id number|student (?:number|no\.?))$/,
  alias: /^(?:e-?mail(?: address)?|(?:sis )?login(?: id)?|(?:github )?user ?name|netid|identifier)$/,
  role: /^roles?$/,
  group: /^(?:groups?|team)(?: name)?$/,
};
const STAFF =
  /^(?:instructor|ta|teaching assistant|grader|reader|(?:non-editing )?teacher|manager|observer|designer)$/i;
/** The accounts behind the platforms' student views. */
const TEST_STUDENT = /^(?:Student, Test|Test Student)$|_PreviewUser\b/i;
const MOST_TITLE_ROWS = 20;
const ID = /^[a-z]{0,3}\d+$/i;
/** Text that marks a row as a title or a footer, and is in no one's name. */
const CAPTION =
  /:(?:\s|$)|^(?:count|sum|average|mean|points possible)$|^(?:totals?|end of|page \d|generated|printed|exported)\b|\b(?:(?:class|student) ?list|roster|students|participants)\b/i;

function isAddress(cell: string): boolean {
  return /^[^\s@]+@\S+$/.test(cell);
}

function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

function titlesOf({ cells }: Row): string[] {
  return cells.map((title) =>
    title
      .toLowerCase()
      .replace(/[\s_]+/g, ' ')
      .replace(/^#(?=\w)| ?[:*]$/g, ''),
  );
}

function hasAddress({ cells }: Row): boolean {
  return cells.some(isAddress);
}

/** The place of the row with the most known headings, or -1. */
function knownHeading(rows: readonly Row[]): number {
  const { name, part, id, alias } = HEADINGS;
  const counts = rows.slice(0, MOST_TITLE_ROWS + 1).map((row, at) => {
    const titles = hasAddress(row) ? [] : titlesOf(row);
    const known = titles.filter((title) => [name, part, id, alias].some((kind) => kind.test(title)));
    if (known.length !== 1) return known.length;
    // One word alone may be a role, as in `Ann Lee,Student`, or someone's name.
    const isRole = rows.some((other) => other !== row && titlesOf(other)[titles.indexOf(known[0])] === 'student');
    const isName = at > 0 && /^(?:sid|first|last)$/.test(known[0]);
    return (isRole && titles[0] !== known[0]) || isName ? 0 : 1;
  });
  const most = Math.max(...counts);
  return most > 0 ? counts.indexOf(most) : -1;
}

/** The place of headings in another language, or -1. They are right above the addresses, and wider than any title. */
function otherLanguageHeading(rows: readonly Row[]): number {
  const at = rows.findIndex(hasAddress) - 1;
  if (at < 0) return -1;
  const titles = filled(rows[at]);
  const isHeading =
    titles.length > 1 &&
    rows[at].cells[rows[at + 1].cells.findIndex(isAddress)] &&
    !titles.some((title) => /^\d+$|\d{3}/.test(title)) &&
    rows.slice(0, at).every((row) => filled(row).length < titles.length);
  return isHeading ? at : -1;
}

/** Leaves out titles, totals and footers. A row that could be a student's stays, and shows as missing if it is not. */
function withoutCaptions(all: readonly Row[], hasHeading: boolean): Row[] {
  const worded = all.filter(({ cells }) => /[\p{L}\p{N}]/u.test(cells.join()));
  const plain = worded.filter((row) => hasAddress(row) || !CAPTION.test(filled(row)[0]));
  // A list may have `1001: Ann Lee` on every line.
  const rows = 3 * plain.length < worded.length ? worded : plain;
  const isTable = 2 * rows.filter((row) => filled(row).length > 1).length >= rows.length;
  const lines = new Set(rows.map(({ line }) => line));
  const isApart = ({ line }: Row): boolean => !lines.has(line - 1) && !lines.has(line + 1);
  const isSpacedOut = rows.every(isApart);
  return rows.filter((row, at) => {
    const [first, ...others] = filled(row);
    if (others.length > 0 || isAddress(first)) return true;
    const standsOut = isApart(row) && !isSpacedOut;
    const isPhraseWithNumber = /\d/.test(first) && first.includes(' ');
    const isTitle = isTable && standsOut && at === 0 && !hasHeading;
    return !isTitle && !(isPhraseWithNumber && (isTable || standsOut));
  });
}

/** A row with no headings to go by: each cell is known by its looks, and what follows an address is no name. */
function listedPerson({ cells }: Row): Person {
  const address = cells.findIndex(isAddress);
  const names = cells.filter((cell, at) => cell && !ID.test(cell) && !isAddress(cell) && (address < 1 || at < address));
  const aliases = cells.filter((cell) => ID.test(cell) || isAddress(cell));
  return { name: names.join(', ') || aliases[0], id: cells.find((cell) => ID.test(cell)), aliases };
}

function isComment({ cells }: Row): boolean {
  return cells[0].startsWith('#');
}

function peopleUnder(heading: Row, rows: readonly Row[]): Person[] {
  const titles = titlesOf(heading);
  const exporter = exporterOf(titles);
  const { id: idTitle, name: nameTitle, prefix } = (exporter && PLATFORMS[exporter].classList) ?? {};
  // The school's own id is the kind that Gradescope is given; a bare "id" may be any.
  const platform = idTitle ? exporter : titles.includes('id') ? undefined : 'gradescope';
  const plain = rows
    .map(({ line, cells }) => ({
      line,
      cells: cells.map((cell) => (prefix && cell.startsWith(prefix) ? cell.slice(prefix.length).trim() : cell)),
    }))
    .filter((row) => filled(row).length > 0 && !isComment(row) && String(titlesOf(row)) !== String(titles));
  const firstWithId = plain.find(({ cells }) => idTitle && cells[titles.indexOf(idTitle)])?.line ?? 0;
  return withoutCaptions(plain, true).flatMap(({ line, cells }): Person[] => {
    const titled = (title?: string): string | undefined => (title && cells[titles.indexOf(title)]) || undefined;
    const under = (kind: keyof typeof HEADINGS): string[] =>
      cells.filter((cell, at) => cell && HEADINGS[kind].test(titles[at] ?? ''));
    const id = idTitle ? titled(idTitle) : under('id')[0];
    const aliases = [...under('id').filter((one) => !idTitle || one !== id), ...under('alias')];
    const name = titled(nameTitle) ?? under('name')[0] ?? (under('part').join(' ') || aliases[0]);
    // Above its students, Canvas has rows of points possible and of posting policies, in the site's language.
    const isFiller = line < firstWithId && aliases.length === 0;
    if (!name || isFiller || TEST_STUDENT.test(name) || STAFF.test(under('role')[0] ?? '')) return [];
    return [{ name, id, platform, aliases, groups: [under('group')[0] ?? ''] }];
  });
}

function peopleIn(table: readonly Row[]): Person[] {
  // Some programs write the id 1001 as 1001.0.
  const rows = table.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell) => cell.trim().replace(/(?<=^\d+)\.0$/, '')),
  }));
  const [known, inOtherLanguage] = [knownHeading(rows), otherLanguageHeading(rows)];
  // Headings in another language may share `ID` or `E-mail` with English, but do not say where the names are.
  const isUnderstood = (title: string): boolean =>
    inOtherLanguage === -1 || HEADINGS.name.test(title) || HEADINGS.part.test(title);
  if (known !== -1 && titlesOf(rows[known]).some(isUnderstood)) return peopleUnder(rows[known], rows.slice(known + 1));
  const below = rows.slice(inOtherLanguage + 1).filter((row) => !isComment(row));
  return withoutCaptions(below, inOtherLanguage !== -1).map(listedPerson);
}

/** Takes names, ids or addresses, one a line, or a table with headings. Throws an `InputError` if it lists no one. */
export function readRoster(bytes: Uint8Array): Roster {
  const { rows } = readTable(bytes);
  const people = participantsOf(rows) ?? peopleIn(rows);
  if (people.length === 0) throw new InputError('it lists no students; give one name or id on each line');
  return people;
}

export function absentFrom(roster: Roster, students: readonly Student[]): Absences {
  const found = peopleOf(roster, students);
  const present = indexBy(students.keys(), (index) => found[index]);
  return {
    doubled: [...present.values()].filter(({ length }) => length > 1).map((own) => own.map((index) => students[index])),
    absent: roster.filter((person) => !present.has(person)).map(({ name, id }) => ({ name, id })),
    strangers: students.filter((_, index) => found[index].length === 0),
  };
}
