// Word lists with names: a file that is one list, or a spreadsheet that holds several.

import { InputError } from '../../puzzle/errors.js';
import { type Message, option, say } from '../../puzzle/message.js';
import { grouped, plural, quoted } from '../../puzzle/phrasing.js';
import { decode } from '../../text/decode.js';
import { caseOf, type Line, splitLines } from '../../text/lines.js';
import { isWorkbook, readSheet, type Source } from '../../text/source.js';
import { looksLikeJson } from './json.js';
import { jsonThemes } from './json-lists.js';
import type { ListOptions } from './options.js';
import { isLabel, namesTheList, namesThemeColumn, namesWordColumn } from './text/labels.js';
import { withoutMarkers } from './text/markers.js';
import {
  checkCells,
  collect,
  commonDelimiter,
  filledCells,
  runsAcrossLines,
  type TableRow,
  tableOf,
  type WordList,
} from './text/table.js';
import type { Table, ThemeList } from './theme.js';
import { byThemeColumn } from './theme-column.js';
import { HEADER_DEPTH, recognisedColumn, tableBelow } from './word-column.js';
import { listOf } from './word-list.js';

/** Such a column is about the words, and holds none to find. */
const REMARK_COLUMN = /^(?:clues?|definitions?|descriptions?|hints?|meanings?|translations?|remarks?|comments?)[:*]?$/i;
/** A column whose cells are the same this many times over, on average, names themes and holds no words. */
const REPEATS_OF_A_THEME = 3;
const MOST_COLUMNS = 2000;

function isWide(row: TableRow): boolean {
  return filledCells(row).length > 1;
}

function isRowNumbers({ words }: WordList): boolean {
  const first = Number(words[0]);
  return words.length > 1 && first <= 1 && words.every((word, index) => Number(word) === first + index);
}

function themeInColumn({ header, body }: Table, index: number, { warn }: ListOptions): ThemeList[] {
  const name = (header.cells[index] ?? '').replace(/:$/, '');
  const list = collect(body, ({ cells }) => [cells[index] ?? '']);
  const { words, lines } = list;
  const refuse = (problem: Message, line: number = header.line): never => {
    throw new InputError(say`column ${index + 1} ${problem}`, line);
  };
  if (REMARK_COLUMN.test(name))
    refuse(say`is headed ${quoted(name)}, which is no theme; remove it, or choose one column with ${option('column')}`);
  if (name && words.length === 0) warn?.(`the theme ${quoted(name)} has no words, so it was left out`, header.line);
  if (words.length === 0 || isRowNumbers(list)) return [];
  if (!name) refuse(`holds ${quoted(words[0])} but has no theme above it; add one`, lines[0]);
  const repeats = (words.length + 1) / new Set([name, ...words]).size;
  if (repeats >= REPEATS_OF_A_THEME || (words[0] === name && words[1] === name))
    refuse(
      `repeats ${quoted(words[0])}; remove the column, or if it names each word's theme, head the columns "theme" and "word"`,
    );
  return [{ name, ...list }];
}

/** A line such as `Made by:, Class 4` is a note, however many cells it has. */
function isNote(row: TableRow): boolean {
  const [first, second] = filledCells(row);
  return second === undefined || (first.endsWith(':') && !second.endsWith(':'));
}

/** Names set apart by their case down the first column, and not along the first row, show that the themes are rows. */
function hasThemesInRows({ header, body }: Table): boolean {
  const style = caseOf(header.cells[0]);
  const beside = filledCells(header).slice(1);
  return (
    (style === 'upper' || style === 'capitalised') &&
    beside.length > 1 &&
    beside.every((cell) => caseOf(cell) !== style) &&
    body.every(({ cells }) => caseOf(cells[0]) === style)
  );
}

function byColumns(table: Table, lines: readonly Line[], options: ListOptions): ThemeList[] {
  const { header, body } = table;
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  if (width > MOST_COLUMNS)
    throw new InputError(
      `the table has over ${grouped(MOST_COLUMNS)} columns, which is the limit; use "theme" and "word" columns`,
      { code: 'over-limit', values: { limit: MOST_COLUMNS, actual: width }, line: header.line },
    );
  if (hasThemesInRows(table))
    throw new InputError(
      'each row seems to be a theme; if so, add a first row of "theme" and "words", and if not, write the themes in the first row alike',
      header.line,
    );
  const themes = Array.from({ length: width }, (_, index) => themeInColumn(table, index, options)).flat();
  const resumed = lines.find(({ number, emptyRows }) => number > body[0].line && emptyRows > 0);
  if (resumed)
    options.warn?.(
      `${quoted(resumed.text)} comes after an empty row, and was read as more words; if it names new themes, move them to columns of their own`,
      resumed.number,
    );
  return themes;
}

/** A word processor puts a tab after each bullet or number, which makes no column. */
function hasColumnsOfTabs(lines: readonly Line[]): boolean {
  const tabbed = lines.filter(({ text }) => text.includes('\t'));
  return withoutMarkers(tabbed).some(({ text }) => text.includes('\t'));
}

function fromTable(lines: readonly Line[], isSpreadsheet: boolean, options: ListOptions): ThemeList[] | undefined {
  const rows = tableOf(lines, commonDelimiter(lines));
  const top = rows.slice(0, HEADER_DEPTH);
  const labelled = top.find(
    (row) => isWide(row) && row.cells.some(namesThemeColumn) && row.cells.some(namesWordColumn),
  );
  if (labelled) return byThemeColumn(tableBelow(rows, labelled, options.warn), options);
  const header = top.find((row) => !isNote(row));
  if (!header || !(isSpreadsheet || hasColumnsOfTabs(lines))) return undefined;
  const { body } = tableBelow(rows, header);
  // One row of words, or one column with a stray comma in it, is a plain list.
  if (!body.slice(0, 1).some(({ cells }) => cells.length > 1)) return undefined;
  if (header.cells.some(namesThemeColumn)) return byThemeColumn(tableBelow(rows, header, options.warn), options);
  if (options.column !== undefined || recognisedColumn(rows)) return undefined;
  // Typed lines of words are ragged from the start, where a table has a first word for each theme.
  if (runsAcrossLines(lines, rows) || body[0].cells.length < filledCells(header).length) return undefined;
  // Numbers that start in the first row leave no row to name the themes.
  const firstColumn = collect([header, ...body], ({ cells }) => cells.slice(0, 1));
  if (header.cells[0] !== '' && isRowNumbers(firstColumn)) return undefined;
  return byColumns(tableBelow(rows, header, options.warn), lines, options);
}

function oneList(lines: readonly Line[], options: ListOptions): ThemeList {
  const list = listOf(lines, options);
  const headings = lines.filter((line) => isLabel(line) && !namesTheList(line));
  if (headings.length > 1 && headings[1].number > list.lines[0])
    options.warn?.(
      `the words under ${plural(headings.length, 'heading')} were read as one list; for a theme each, give each a file or a column`,
      headings[1].number,
    );
  return list;
}

/**
 * Reads one list, or a table with a theme column, or a table with a column for each theme. The last
 * looks like words run across lines, so it needs tabs or `isSpreadsheet`. Or reads JSON, or each sheet of a workbook. No list is empty.
 */
export function readThemes(input: Source, isSpreadsheet: boolean, options: ListOptions = {}): ThemeList[] {
  if (isWorkbook(input))
    return input.flatMap((sheet) =>
      readSheet(input, sheet, options, (own) => readThemes(sheet.text, true, own)).map((theme) =>
        input.length > 1 ? { name: sheet.name, ...theme } : theme,
      ),
    );
  const text = decode(input, options);
  if (looksLikeJson(text)) return jsonThemes(text, options);
  const { lines } = splitLines(text, options.warn);
  const themes = fromTable(lines, isSpreadsheet, options) ?? [oneList(lines, options)];
  if (themes.length === 0) throw new InputError('the table holds no words; write them below its header');
  themes.forEach(checkCells);
  return themes;
}
