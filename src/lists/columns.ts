// A table with no header that we know. It may have a theme in each column, a theme in each row, or a word and its
// translation in each row. These can look exactly alike, so it is read only where it shows which, or `column` says.

import { InputError, overLimit } from '../puzzle/errors.js';
import { LATIN } from '../puzzle/letters.js';
import { type Message, option, say } from '../puzzle/message.js';
import { grouped, plural, quoted } from '../puzzle/phrasing.js';
import { caseOf } from '../text/lines.js';
import type { Row } from '../text/source.js';
import { namesSides } from './names.js';
import { HEADER_DEPTH, isNote, noSuchColumn, type Table, tableBelow } from './table.js';
import { columnChoice, columnIndex, filledCells, type ListOptions, type Theme, themeOf } from './theme.js';
import { withoutTotals } from './totals.js';

/** A column whose cells are the same this many times over, on average, holds no words to find. */
const REPEATS_OF_A_LABEL = 3;
const MOST_COLUMNS = 2000;
/** Cells with more words than this are sentences. */
const LONGEST_PHRASE = 3;

function isMostly<T>(items: readonly T[], test: (item: T) => boolean, share: number = 0.5): boolean {
  return items.filter(test).length > share * items.length;
}

function columnOf(rows: readonly Row[], index: number): string[] {
  return rows.flatMap(({ cells }) => cells[index] || []);
}

/** How a cell is written, as far as that sets a heading apart from words. */
function styleOf(cell: string): string {
  const isNumbered = /\p{L}.*\d$/u.test(cell);
  if (cell.endsWith(':')) return 'label';
  if (isNumbered) return 'numbered';
  return /^\p{Lu}\p{Ll}/u.test(cell) ? 'capitalised' : caseOf(cell);
}

/** Whether each of the row's cells is written otherwise than nearly all those below it. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  if (row.isSetOff && !below[0]?.isSetOff) return true;
  return row.cells.every((cell, index) => {
    const style = styleOf(cell);
    const column = columnOf(below, index);
    const isUnlike = (other: string): boolean => styleOf(other) !== style;
    return cell === '' || cell === '#' || column.length === 0 || (style !== 'other' && isMostly(column, isUnlike, 0.6));
  });
}

function isRowNumbers(cells: readonly string[]): boolean {
  const first = Number(cells[0]);
  return cells.length > 1 && first <= 1 && cells.every((cell, index) => Number(cell) === first + index);
}

/** Whether the first cell of each row is written otherwise than the rest of it, as a theme's name would be. */
export function startsRowsWithNames(rows: readonly Row[]): boolean {
  return rows.every((row) => {
    const [first, ...rest] = filledCells(row);
    return styleOf(first) !== 'other' && rest.length > 1 && isMostly(rest, (cell) => styleOf(cell) !== styleOf(first));
  });
}

/** Why the user must say how to read the table, with the ways to say it. */
export function columnsInDoubt(rows: readonly Row[]): InputError {
  const row = rows.find((each) => filledCells(each).length > 1) ?? rows[0];
  const [first] = filledCells(row);
  if (startsRowsWithNames(rows))
    return new InputError(
      say`each row seems to be a theme; if so, add a first row of "theme" and "words", and if only ${quoted(first)} is a word, give ${option('column', row.cells.indexOf(first) + 1)}`,
      row.line,
    );
  const firsts = columnOf(rows, 0);
  if (rows.every(({ cells }) => cells.length === 2) && firsts.length >= 2 * new Set(firsts).size)
    return new InputError(
      say`the first column repeats itself; if it names each word's theme, head the columns "theme" and "word", or else choose the words with ${option('column')}`,
      row.line,
    );
  return new InputError(
    say`it is not clear which of the columns hold words; give ${option('column')} a column's number or header, ${option('column', 'all')} if every cell is a word, or ${option('column', 'themes')} if each column is a theme under its name`,
    row.line,
  );
}

/**
 * Whether the top row reads as the names of themes, though not every cell of it stands out. They may be plurals above
 * singulars. Or all have capitals, above a column that has none or in a table too wide for flashcards.
 */
function readsAsNames({ header, body }: Table): boolean {
  const columns = header.cells.flatMap((name, index) => (name ? { name, cells: columnOf(body, index) } : []));
  const isPlural = (cell: string): boolean => /[^su]s$/i.test(cell);
  const areDifferent = columns.every(({ cells }) => new Set(cells).size === cells.length);
  if (!areDifferent || body.length < 2 || startsRowsWithNames([header, ...body])) return false;
  if (isMostly(columns, ({ name, cells }) => isPlural(name) && !isMostly(cells, isPlural))) return true;
  const isSmall = (cell: string): boolean => styleOf(cell) === 'other';
  if (columns.some(({ name }) => isSmall(name))) return false;
  return columns.length > 2 || columns.some(({ cells }) => isMostly(cells, isSmall));
}

/** Whether the columns are lists of their own, and not parts of one entry in each row. */
function showsThemes({ header, body }: Table): boolean {
  const columns = header.cells.flatMap((name, index) => (name === '' || name === '#' ? [] : [columnOf(body, index)]));
  const filled = columns.filter(({ length }) => length > 0);
  const isSentences = (cells: readonly string[]): boolean =>
    isMostly(cells, (cell) => cell.split(' ', LONGEST_PHRASE + 1).length > LONGEST_PHRASE);
  const kinds = new Set(filled.map((cells) => `${isSentences(cells)} ${isMostly(cells, (cell) => LATIN.test(cell))}`));
  const hasNumbers = filled.some((cells) => isMostly(cells, (cell) => !/\p{L}/u.test(cell)));
  if (kinds.size > 1 || hasNumbers || namesSides(filledCells(header))) return false;
  if (standsOut(header, body) || readsAsNames({ header, body })) return true;
  // Lists end at different rows, and have no holes. Themes in rows would make a wide table, or longer rows lower down.
  const endsEarly = (index: number): boolean => !body.at(-1)?.cells[index];
  const hasHole = (index: number): boolean =>
    body.some((row, at) => at > 0 && row.cells[index] && !body[at - 1].cells[index]);
  const indices = [...header.cells.keys()].filter((index) => body[0].cells[index]);
  const isRagged = indices.some(endsEarly) && !indices.some(hasHole);
  const isTall = body.length >= columns.length || endsEarly(indices[0]);
  return isRagged && isTall && !startsRowsWithNames([header, ...body]);
}

function themeInColumn({ header, body }: Table, index: number): Theme[] {
  const name = (header.cells[index] ?? '').replace(/:$/, '');
  const theme = themeOf(body, ({ cells }) => [cells[index] ?? '']);
  const { words, lines } = theme;
  const refuse = (problem: Message, line: number = header.line): never => {
    throw new InputError(say`column ${index + 1} ${problem}`, line);
  };
  if (isRowNumbers(words) || (words.length === 0 && !name)) return [];
  if (!name) refuse(`holds ${quoted(words[0])} but has no theme above it; add one`, lines[0]);
  const repeats = (words.length + 1) / new Set([name, ...words]).size;
  if (repeats >= REPEATS_OF_A_LABEL || (words[0] === name && words[1] === name))
    refuse(
      say`repeats ${quoted(words[0])}; if it names each word's theme, head the columns "theme" and "word", or else choose the words with ${option('column')}`,
    );
  return [{ ...theme, name }];
}

/** More themes may stand below the first ones, after an empty row. */
function blocksOf({ header, body }: Table): Table[] {
  const starts = [...body.keys()].filter((at) => at > 0 && body[at].isAfterGap);
  const blocks = [{ header, body: body.slice(0, starts[0]) }];
  for (const [index, start] of starts.entries()) {
    const [first, ...rest] = body.slice(start, starts[index + 1]);
    const last = blocks[blocks.length - 1];
    if (rest.length > 0 && standsOut(first, rest)) blocks.push({ header: first, body: rest });
    else if (standsOut(header, blocks[0].body)) last.body = [...last.body, first, ...rest];
    else
      throw new InputError(
        `${quoted(filledCells(first)[0])} comes after an empty row; remove that row, or if new themes start here, end their names with a colon`,
        first.line,
      );
  }
  return blocks;
}

/** A theme for each column, under the first row of several cells. */
export function themesInColumns(rows: readonly Row[], options: ListOptions): Theme[] {
  const header = rows.slice(0, HEADER_DEPTH).find((row) => !isNote(row)) ?? rows[0];
  const table = tableBelow(rows, header, options.warn);
  const width = table.body.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  if (width > MOST_COLUMNS)
    throw new InputError(
      `the table has over ${grouped(MOST_COLUMNS)} columns, which is the limit; use "theme" and "word" columns`,
      overLimit(MOST_COLUMNS, width, header.line),
    );
  const blocks = blocksOf(table);
  if (columnChoice(options) !== 'themes' && !showsThemes(blocks[0])) throw columnsInDoubt([header, ...table.body]);
  return blocks.flatMap((block) => Array.from({ length: width }, (_, index) => themeInColumn(block, index)).flat());
}

/** The words that `column` asks for. In a table of two columns, the other one holds their clues. */
export function chosenWords(all: readonly Row[], options: ListOptions): Theme {
  const index = columnIndex(options);
  const rows = withoutTotals(all, options.warn);
  if (index === undefined) {
    if (!columnChoice(options)) throw noSuchColumn(rows[0], options.column);
    return themeOf(rows);
  }
  const [first, ...rest] = rows;
  const isWide = filledCells(first).length > 1 && rest.length > 0;
  const headsNumbers = (cell: string, at: number): boolean =>
    /\p{L}/u.test(cell) && rest.length > 1 && rest.every(({ cells }) => /^[\d.,]+$/.test(cells[at] ?? ''));
  const hasHeader =
    isWide &&
    (namesSides(filledCells(first)) || (first.isSetOff && !rest[0].isSetOff) || first.cells.some(headsNumbers));
  if (isWide && !hasHeader && rest.length > 1 && first.cells[index] && standsOut(first, rest))
    throw new InputError(
      say`${quoted(first.cells[index])} may be a header; if so, give it to ${option('column')}, and if not, write it like the words below`,
      first.line,
    );
  const isPairs = index < 2 && rows.every(({ cells }) => !cells.slice(2).some(Boolean));
  const clueOf = ({ cells }: Row): string => (isPairs && /\p{L}/u.test(cells[1 - index] ?? '') ? cells[1 - index] : '');
  const theme = themeOf(hasHeader ? rest : rows, ({ cells }) => [cells[index] ?? ''], clueOf);
  if (theme.words.length > 0) return theme;
  const width = plural(first.cells.length, 'column');
  throw new InputError(`column ${index + 1} holds no words; the table has ${width}, counted from 1`, first.line);
}
