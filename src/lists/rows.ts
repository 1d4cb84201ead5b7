// Decides whether some lines or a sheet are a table or prose, and reads them as that.

import { withoutMarkup } from '../text/ipuz.js';
import { caseOf, type Line, lineOf } from '../text/lines.js';
import type { Row } from '../text/source.js';
import { chosenWords, themesInColumns } from './columns.js';
import { startsWithGlosses } from './glosses.js';
import { announces } from './headings.js';
import { withoutMarkers } from './markers.js';
import { namesWordColumn } from './names.js';
import { commonDelimiter, rowsOf, runsAcrossLines, themesInProse } from './prose.js';
import { findHeader, HEADER_DEPTH, isNote, passageColumn, tableBelow, themesInTable } from './table.js';
import { columnChoice, filledCells, type ListOptions, type Theme, themeOf } from './theme.js';

/** The rows' header, if they have one. Above a single column, `answer` or `WORD` may be a word itself. */
function headerOf(rows: readonly Row[], options: ListOptions): Row | undefined {
  const header = findHeader(rows, options);
  const [name, other] = header ? filledCells(header) : [];
  if (!header || other !== undefined || name.toLowerCase() === options.column?.toLowerCase()) return header;
  if (passageColumn(header.cells, rows) !== undefined) return header;
  const [below = ''] = rows[1] ? filledCells(rows[1]) : [];
  const isSure = header.isSetOff || caseOf(name) !== caseOf(below) || /^[Ww]ords?$/.test(name);
  return header === rows[0] && namesWordColumn(name) && isSure ? header : undefined;
}

/** Whether there is a row for the themes' names, and a first word below each. Typed lines are ragged from the start. */
function hasColumns(rows: readonly Row[]): boolean {
  const top = rows.slice(0, HEADER_DEPTH).findIndex((row) => !isNote(row));
  return top !== -1 && rows[top + 1]?.cells.length >= filledCells(rows[top]).length;
}

/** A workbook's sheet, or a table of a Markdown page. */
export function themesInRows(rows: readonly Row[], options: ListOptions): Theme[] {
  const header = columnChoice(options) === 'themes' ? undefined : headerOf(rows, options);
  if (header) return themesInTable(tableBelow(rows, header, options.warn), options);
  if (rows.every((row) => filledCells(row).length === 1)) {
    const lines = rows.map((row) => lineOf(filledCells(row)[0], row.line, Number(row.isAfterGap ?? false)));
    const columns = new Set(rows.map(({ cells }) => cells.findIndex(Boolean)));
    if (columns.size === 1 || options.column === undefined) return themesInProse(lines, options, true);
  }
  if (options.column !== undefined && columnChoice(options) !== 'themes') return [chosenWords(rows, options)];
  return rows.length === 1 ? [themeOf(rows)] : themesInColumns(rows, options);
}

/** Commas make a table of theme columns only in a file that is named as a spreadsheet's. Tabs always do. */
export function themesInLines(lines: readonly Line[], options: ListOptions, isSpreadsheet: boolean = false): Theme[] {
  const bare = withoutMarkers(lines);
  const delimiter = commonDelimiter(bare);
  const isProse = delimiter === undefined ? !isSpreadsheet : delimiter !== '\t' && startsWithGlosses(bare);
  if (isProse || lines.length === 0) return themesInProse(lines, options);
  const rows = rowsOf(lines, delimiter, 'whole');
  if (columnChoice(options) === 'themes') return themesInColumns(rows, options);
  const header = headerOf(rows, options);
  if (header) return themesInTable(tableBelow(rows, header, options.warn), options);
  // A table may have a title above it and a note below it, but no heading between its rows.
  const hasHeadings = lines
    .slice(2, -1)
    .some(
      (line, at) => filledCells(rows[at + 2]).length === 1 && filledCells(rows[at + 1]).length > 1 && announces(line),
    );
  const isTable =
    (isSpreadsheet || delimiter === '\t') && hasColumns(rows) && !hasHeadings && !runsAcrossLines(lines, rows);
  const isWide = rows.filter((row) => filledCells(row).length > 1).length > 1;
  return isTable && isWide && options.column === undefined
    ? themesInColumns(rows, options)
    : themesInProse(lines, options);
}

/**
 * Anki's export opens with lines such as `#separator:tab` and `#tags column:3`, which its manual lists under "File
 * Headers". The first of a note's own fields is the word, and the second its clue.
 */
export function themeInAnki(text: string, lines: readonly Line[], options: ListOptions): Theme {
  const headers = new Map(Array.from(text.matchAll(/^#([a-z ]+):(.*)$/gm), ([, name, value]) => [name, value]));
  const separators: Record<string, string> = {
    tab: '\t',
    comma: ',',
    semicolon: ';',
    pipe: '|',
    colon: ':',
    space: ' ',
  };
  const separator = headers.get('separator') || 'tab';
  const special = [...headers].flatMap(([name, value]) => (name.endsWith(' column') ? Number(value) - 1 : []));
  const notes = lines.filter(({ whole }) => !/^#[a-z ]+:/.test(whole));
  const rows = rowsOf(notes, separators[separator.toLowerCase()] ?? separator, 'whole').map(({ line, cells }) => {
    const fields = cells
      .filter((_, index) => !special.includes(index))
      .map((field) => field.replace(/\[sound:.*?\]/g, ''));
    return { line, cells: headers.get('html') === 'true' ? fields.map(withoutMarkup) : fields };
  });
  const index = options.column === '2' ? 1 : 0;
  return themeOf(
    rows,
    ({ cells }) => [cells[index] ?? ''],
    ({ cells }) => cells[1 - index],
  );
}
