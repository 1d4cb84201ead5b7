// Lines to the rows of a grid, whether the letters are packed, spaced or in a spreadsheet's cells.
import { InputError, overLimit } from '../../../puzzle/errors.js';
import { MAX_SIDE } from '../../../puzzle/grid.js';
import { graphemeList } from '../../../puzzle/letters.js';
import { grouped, plural, quoted } from '../../../puzzle/phrasing.js';
import { delimiterOf, fieldsOf, type Line, refuse } from '../../../text/lines.js';

/** A row's cells, or its text where each character is one. */
export type Cells = string | readonly string[];

/** No row within the limit is longer, even with quotes, padding and long graphemes. */
const LONGEST_ROW: number = 40 * MAX_SIDE;
/** Only a line with this many cells may be a row with a typing slip. `1 - CAT` is a numbered word. */
const LEAST_SURE = 5;

const isOneLetter = (cell: string): boolean => cell.length === 1 || graphemeList(cell).length === 1;
const isFilled = (cell: string): boolean => cell !== '';

/** The cells between a line's delimiters, empty ones too. One long cell is a whole row typed into one column. */
export function delimited(line: Line): string[] | undefined {
  const delimiter = delimiterOf(line.text) ?? delimiterOf(line.raw);
  const cells = delimiter === undefined ? undefined : fieldsOf(line, delimiter);
  return cells && (cells.filter(isFilled).length > 1 || isOneLetter(line.text)) ? cells : undefined;
}

const undelimited = ({ text }: Line): Cells => (text.includes(' ') ? text.split(/ +/) : (graphemeList(text) as Cells));

/** How many cells the line would fill as a row. */
export function rowWidth(line: Line): number {
  return (line.raw.length > LONGEST_ROW ? line.text : (delimited(line)?.filter(isFilled) ?? undelimited(line))).length;
}

/** The line as a row of separated letters. A row with a typing slip still counts, so that it is reported. */
export function separatedRow(line: Line): readonly string[] | undefined {
  if (line.raw.length > LONGEST_ROW || !/[ \t;,|]/.test(line.raw)) return undefined;
  const row = delimited(line) ?? (line.text.includes(' ') ? line.text.split(/ +/) : []);
  const count = row.filter(isFilled).length;
  const crowded = row.filter((cell) => isFilled(cell) && !isOneLetter(cell));
  const isSlip = 3 * crowded.length <= count && (count >= LEAST_SURE || crowded.every((cell) => cell.length === 2));
  return count > 0 && isSlip ? row : undefined;
}

/** Rows of blanks to stand for a spreadsheet's empty rows beside this line. */
export function blankRows(line: Line, count: number, cols: number): Line[] {
  return Array(Math.min(count, MAX_SIDE)).fill({ ...line, raw: '.'.repeat(cols), text: '.'.repeat(cols) });
}

/** Each line's cells. A spreadsheet's are the columns with letters, or the first `cols` if it ends in blanks. */
export function cellsInLine(lines: readonly Line[], cols: number = 0): Cells[] {
  const long = lines.find(({ raw }) => raw.length > LONGEST_ROW);
  const pastLimit = long && overLimit(LONGEST_ROW, long.raw.length, long.number);
  if (pastLimit) throw new InputError(`this row is past the limit of ${grouped(MAX_SIDE)} columns`, pastLimit);
  const rows = lines.map(delimited);
  const first = Math.min(...rows.map((cells) => cells?.findIndex(isFilled) ?? Infinity));
  const last = Math.max(...rows.map((cells) => cells?.findLastIndex(isFilled) ?? -1));
  const [start, end] = last < cols ? [0, cols] : [first, last + 1];
  return lines.map((line, index) => rows[index]?.slice(start, end) ?? undelimited(line));
}

export interface FoundGrid {
  /** Indices into the lines, from its sizes if it has them; `end` is just past its last row. */
  readonly start: number;
  readonly end: number;
  readonly cells: readonly Cells[];
  readonly rowLines: readonly number[];
  readonly isSized: boolean;
}

/** The rows, each checked to be `cols` cells of one letter, with `-` made a blank. */
export function readRows(lines: readonly Line[], cols: number, isSized: boolean): Omit<FoundGrid, 'start' | 'end'> {
  const expected = isSized
    ? `the header says ${plural(cols, 'column')}; correct the row or the header`
    : `the other rows have ${cols}; correct it, with . for a blank cell`;
  const cells = cellsInLine(lines, isSized ? cols : 0).map((row, index) => {
    const fault = (cause: string): never => refuse(lines[index].number, `row ${index + 1} has ${cause}`);
    const crowded = typeof row !== 'string' && row.find((cell) => isFilled(cell) && !isOneLetter(cell));
    if (crowded && row.join(' ').length === cols) fault('a space in it; write . for a blank cell');
    if (crowded) fault(`${quoted(crowded)} in one cell; give each letter a cell, and put any words below the grid`);
    if (row.length !== cols) fault(`${plural(row.length, 'letter')}, but ${expected}`);
    return typeof row === 'string' ? row.replaceAll('-', '.') : row.map((cell) => (cell === '-' ? '' : cell));
  });
  return { cells, rowLines: lines.map(({ number }) => number), isSized };
}
