// The layouts that state each grid's size. The others are rearranged into the classic layout, and then read as that.

import { isLabel } from '../../../lists/names.js';
import { checkSize, type Size } from '../../../puzzle/grid.js';
import { plural } from '../../../puzzle/phrasing.js';
import { type Line, type Lines, lineOf, refuse, wordsBetweenSpaces } from '../../../text/lines.js';
import type { ReadOptions } from '../options.js';
import { COUNT, namesWrap } from './labels.js';
import { countedEnd, divide, type Part, TITLE_LINES } from './parts.js';
import { blankRows, cellsInLine, delimited, type FoundGrid, readRows, rowWidth, separatedRow } from './rows.js';

/** `start` and `end` are indices into the lines. */
type Header = Size & Pick<FoundGrid, 'start' | 'end'>;

const ROWS = /^(?:(?:rows|height) ?[:=,;\t]? ?)?(-?\d+)(?: rows)?$/i;
const COLUMNS = /^(?:(?:col(?:umn)?s|width) ?[:=,;\t]? ?)?(-?\d+)(?: col(?:umn)?s)?$/i;
const BOTH = /^(?:size ?[:=]? ?)?"?(-?\d+)"?(?: rows)?(?: *[x×,;\t] *| +)"?(-?\d+)"?(?: col(?:umn)?s)?$/i;
const LONGEST_HEADER = 60;

const isNumber = (line?: Line): boolean => /^\d+$/.test(line?.text ?? '');
const ownLine = (line: Line, text: string): Line => lineOf(text, line.number);

export function headerAt(lines: readonly Line[], start: number): Header | undefined {
  if (!/\d/.test(lines[start]?.text ?? '')) return undefined;
  const [first, second, third] = [0, 1, 2].map((at) => lines[start + at]?.text.slice(0, LONGEST_HEADER) ?? '');
  const both = BOTH.exec(first);
  if (both) return { rows: Number(both[1]), cols: Number(both[2]), start, end: start + 1 };
  const isWidthFirst = /col|width/i.test(first) && /row|height/i.test(second);
  const [rows, cols] = [ROWS.exec(isWidthFirst ? second : first), COLUMNS.exec(isWidthFirst ? first : second)];
  if (!rows || !cols) return undefined;
  const areRows =
    first.length > 2 && [second, third].every((text) => /^\d+$/.test(text) && text.length === first.length);
  if (areRows && third.length !== Number(cols[1])) return undefined;
  return { rows: Number(rows[1]), cols: Number(cols[1]), start, end: start + 2 };
}

/** Finds the next line of sizes that matches the rows below it. Rows of digits do not count, as they may be a list. */
function nextHeader(lines: readonly Line[], from: number): Header | undefined {
  for (let at = from; at < lines.length; at++) {
    const header = headerAt(lines, at);
    const isRow = (line: Line): boolean => rowWidth(line) === header?.cols && !(isNumber(line) && isNumber(lines[at]));
    if (header && !isNumber(lines[header.end]) && lines.slice(header.end, header.end + 2).some(isRow)) return header;
  }
  return undefined;
}

/** The lines of the grid, with a spreadsheet's wholly empty rows where the size calls for them. */
function takeRows(lines: readonly Line[], { rows, cols }: Size): { taken: Line[]; used: number } {
  const other = lines.findIndex((line) => isNumber(line) || !separatedRow(line) || !delimited(line));
  const used = other === -1 ? lines.length : other;
  const shape = lines.slice(0, used).flatMap((line) => [...blankRows(line, line.emptyRows, cols), line]);
  const missing = rows - shape.length;
  const isShape = cols > 1 && used > 0 && used < rows && missing >= 0 && missing <= (lines[used]?.emptyRows ?? 0);
  if (!isShape) return { taken: lines.slice(0, rows), used: rows };
  return { taken: [...shape, ...blankRows(lines[used - 1], missing, cols)], used };
}

/** Names the fault where the header, and not one row, is wrong. */
function checkHeader(taken: readonly Line[], after: readonly Line[], { rows, cols }: Size, line: number): void {
  const widths = cellsInLine(taken, cols).map((row) => row.length);
  if (
    rows !== cols &&
    widths.filter((width) => width === rows).length >= Math.max(Math.min(rows, cols), 1) &&
    widths[0] === rows
  )
    refuse(line, `the header says ${rows} rows of ${cols}, but the rows have ${rows} letters; give the rows first`);
  // This is the word count, so rows are missing. In a spreadsheet, empty cells make its line as wide as a row.
  const hasDigits = taken.some((row) => /\d/.test(row.text) && rowWidth(row) === cols);
  const count = taken.findIndex((row, at) => isNumber(row) && (widths[at] !== cols || !hasDigits));
  const found = count === -1 ? taken.length : count;
  if (widths.slice(0, found).some((width) => width !== cols)) return;
  const short = `the grid ends after ${plural(found, 'row')}, but the header says ${rows}`;
  if (found < rows)
    refuse((taken[found] ?? taken.at(-1))?.number ?? line, `${short}; add the rest or correct the header`);
  if (after.length === 0 || COUNT.test(after[0].text) || namesWrap(after, 0) || headerAt(after, 0)) return;
  const next = after.findIndex((row, at) => rowWidth(row) !== cols || namesWrap(after, at));
  const isBeforeCount = next > 0 && (COUNT.test(after[next].text) || namesWrap(after, next)) && !headerAt(after, next);
  if (!isLabel(after[0]) && (separatedRow(after[0]) ? next !== 0 && cols > 2 : isBeforeCount))
    refuse(
      after[0].number,
      `this looks like row ${rows + 1}, but the header says ${rows}; correct the header or remove it`,
    );
}

function readSized(lines: readonly Line[], header: Header, { warn }: ReadOptions): FoundGrid {
  const { start, rows, cols } = header;
  checkSize(header, lines[start].number);
  const first = lines[header.end] && isLabel(lines[header.end]) ? header.end + 1 : header.end;
  const { taken, used } = takeRows(lines.slice(first, first + rows + 1), header);
  const end = first + used;
  checkHeader(taken, lines.slice(end, end + rows + cols), header, lines[start].number);
  // With no word count, a missing row goes unseen if the first word is as long as a row. So that case is warned of.
  if (rows > 1 && lines[end]?.gap === 0 && lines[end - 1].gap > 0 && !COUNT.test(lines[end].text))
    warn?.('this line was read as the last row; if it is a word, a row is missing', lines[end - 1].number);
  return { start, end, ...readRows(taken, cols, true) };
}

/** Sizes near the top are believed even when the grid disagrees, so that the error says how. */
function openingHeader(lines: readonly Line[]): Header | undefined {
  for (const [at, line] of lines.slice(0, TITLE_LINES + 1).entries())
    if (headerAt(lines, at) || separatedRow(line) || isNumber(line)) return headerAt(lines, at);
  return undefined;
}

function readAll(lines: readonly Line[], first: Header | undefined, options: ReadOptions): Part[] {
  const grids: FoundGrid[] = [];
  for (let header = first; header; ) {
    const grid = readSized(lines, header, options);
    grids.push(grid);
    const end = countedEnd(lines, grid.end) ?? Infinity;
    // Some judges end their input with zeros.
    if (end >= lines.length - 1 && end <= lines.length && /^0( 0)?$/.test(lines[end]?.text ?? '0'))
      return divide(lines.slice(0, end), grids);
    header = headerAt(lines, end) ?? nextHeader(lines, grid.end);
  }
  return divide(lines, grids);
}

export function classic({ lines }: Lines, options: ReadOptions): Part[] | undefined {
  const opening = openingHeader(lines);
  const header = opening ?? nextHeader(lines, 0);
  if (!header || (!opening && (header.cols < 3 || (header.start === 1 && isNumber(lines[0]))))) return undefined;
  return readAll(lines, header, options);
}

export function cases({ lines: [count, ...lines] }: Lines, options: ReadOptions): Part[] | undefined {
  const header = isNumber(count) ? headerAt(lines, 0) : undefined;
  if (!header || (isNumber(lines[0]) && nextHeader(lines, 0)?.start !== 0)) return undefined;
  const parts = readAll(lines, header, options);
  const cause = `this counts ${plural(Number(count.text), 'puzzle')}, but the file has ${parts.length}`;
  if (parts.length !== Number(count.text)) refuse(count.number, `${cause}; correct it, or start it with # if a title`);
  return parts;
}

/** Rows, columns and the word count, then the rows and the words in the order given. */
export function countsFirst(leading: 'rows' | 'words'): typeof classic {
  return (text, options) => {
    const size = isNumber(text.lines[0]) ? 3 : 1;
    const [head, body] = [text.lines.slice(0, size), text.lines.slice(size)];
    const [, rows, cols, count] = /^(\d+) (\d+) (\d+)$/.exec(head.map((line) => line.text).join(' ')) ?? [];
    if (body.length !== Number(rows) + Number(count) || (leading === 'words' && count === '0')) return undefined;
    const grid = body.splice(leading === 'rows' ? 0 : Number(count), Number(rows));
    if (!grid.every((row) => rowWidth(row) === Number(cols) && /\p{L}/u.test(row.text))) return undefined;
    const lines = [ownLine(head[0], `${rows} ${cols}`), ...grid, ownLine(head[size - 1], count), ...body];
    return classic({ ...text, lines }, options);
  };
}

/** Text pasted from a web page loses its line ends. This puts each size, row and word back on a line. */
export function pasted(text: Lines, options: ReadOptions): Part[] | undefined {
  const start = text.lines.slice(0, TITLE_LINES + 1).findIndex((line) => /^\d+(\s|$)/.test(line.text));
  const split = (line: Line): Line[] => wordsBetweenSpaces(line.text).map((token) => ownLine(line, token));
  const [, cols, row, next] = start === -1 ? [] : text.lines.slice(start, start + 4).flatMap(split);
  if (!next || !isNumber(cols) || rowWidth(row) !== Number(cols.text)) return undefined;
  const isRunTogether = row.number === cols.number || (row.number === next.number && Number(cols.text) > 1);
  if (!isRunTogether || text.lines.some((line) => line.number === row.number && separatedRow(line))) return undefined;
  return classic({ ...text, lines: text.lines.flatMap((line, at) => (at < start ? line : split(line))) }, options);
}
