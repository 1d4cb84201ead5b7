// Finds a table's header, and the column that holds its words.
import { InputError } from '../../puzzle/errors.js';
import { option, say, type Warn } from '../../puzzle/message.js';
import { listed, plural, quoted } from '../../puzzle/phrasing.js';
import { caseOf } from '../../text/lines.js';
import { namesThemeColumn, namesWordColumn } from './text/labels.js';
import { collect, filledCells, type TableRow } from './text/table.js';
import { type Table, type ThemeList, themeOf } from './theme.js';
import { withoutTotals } from './totals.js';

/** A title or a note may stand above a table's header, but no more than this. */
export const HEADER_DEPTH = 6;

function findHeader(rows: readonly TableRow[], matches: (cell: string) => boolean): TableRow | undefined {
  const top = rows.slice(0, HEADER_DEPTH);
  const widest = Math.max(...top.map((row) => filledCells(row).length));
  const firstWide = top.findIndex((row) => filledCells(row).length >= Math.min(widest, 2));
  // Below the first row of several cells, only a wider row can be the header: the others are data.
  return top.find((row, index) => {
    const isFirstOfItsWidth = top.slice(0, index).every((above) => filledCells(above).length < filledCells(row).length);
    return index >= firstWide && isFirstOfItsWidth && row.cells.some(matches);
  });
}

/** Exports that were printed or joined repeat their header. */
export function tableBelow(rows: readonly TableRow[], header: TableRow, warn?: Warn): Table {
  const names = header.cells.join();
  const body = rows.filter(({ line, cells }) => line > header.line && (cells.length === 1 || cells.join() !== names));
  return { header, body: withoutTotals(body, warn) };
}

function columnBelow(rows: readonly TableRow[], header: TableRow | undefined, index: number, warn?: Warn): ThemeList {
  const wordsOf = ({ cells }: TableRow): string[] => [cells[index] ?? ''];
  if (!header) return collect(withoutTotals(rows, warn), wordsOf);
  const { body } = tableBelow(rows, header, warn);
  const width = header.cells.length;
  const wide = index > 0 && body.find(({ cells }) => cells.findLastIndex((cell) => cell !== '') >= width);
  if (wide)
    throw new InputError(
      `this row has more cells than the header's ${width}; put quotes round a cell that holds a comma`,
      wide.line,
    );
  return themeOf({ header, body }, (column) => column === index);
}

/** The column under a header such as `Word`, if there is one. */
export function recognisedColumn(rows: readonly TableRow[], warn?: Warn): ThemeList | undefined {
  const header = findHeader(rows, namesWordColumn);
  if (!header) return undefined;
  const { cells, line } = header;
  const names = cells.filter(namesWordColumn);
  const chosen = names.length === 1 ? names : names.filter((name) => /^words?$/i.test(name));
  if (chosen.length !== 1)
    throw new InputError(
      say`the words could be under ${listed(names.map(quoted), 'disjunction')}; choose with ${option('column')}`,
      line,
    );
  const themeColumn = cells.findIndex(namesThemeColumn);
  const themes = new Set(rows.filter((row) => row.line > line).map((row) => row.cells[themeColumn] || undefined));
  if (themes.size - Number(themes.has(undefined)) > 1)
    warn?.('the words of all the themes were read as one list; only "generate" and "book" keep them apart', line);
  return columnBelow(rows, header, cells.indexOf(chosen[0]), warn);
}

/** The column that `--column` names. */
export function chosenColumn(rows: readonly TableRow[], column: string, warn?: Warn): ThemeList {
  const isNamed = (cell: string): boolean => cell.toLowerCase() === column.toLowerCase();
  if (/^\d+$/.test(column)) {
    const list = columnBelow(rows, findHeader(rows, namesWordColumn), Number(column) - 1, warn);
    const [first, ...others] = list.words;
    if (list.lines[0] === rows[0].line && others.length > 0 && others.every((word) => caseOf(word) !== caseOf(first))) {
      warn?.(say`${quoted(first)} was read as a word; if it is a header, give it to ${option('column')}`, rows[0].line);
    }
    if (first !== undefined) return list;
    const width = plural(rows[0].cells.length, 'column');
    throw new InputError(`column ${column} holds no words; the table has ${width}, counted from 1`, rows[0].line);
  }
  const header = findHeader(rows, isNamed);
  if (header) return columnBelow(rows, header, header.cells.findIndex(isNamed), warn);
  if (column.toLowerCase() === 'all') return collect(withoutTotals(rows, warn), filledCells);
  const names = filledCells(rows[0]).slice(0, HEADER_DEPTH).map(quoted).join(', ');
  throw new InputError(
    say`no column is headed ${quoted(column)}; give ${option('column')} one of ${names}, or a number`,
    rows[0].line,
  );
}
