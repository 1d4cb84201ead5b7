// The layouts that state no size. Separated letters can only be a grid. Packed rows look like words, so they count
// only where something sets them off from the list.

import { withoutMarker } from '../../../lists/markers.js';
import { isLabel, namesTheList } from '../../../lists/names.js';
import { checkSize, MAX_SIDE } from '../../../puzzle/grid.js';
import { lettersOf } from '../../../puzzle/letters.js';
import { quoted } from '../../../puzzle/phrasing.js';
import { caseOf, type Line, type Lines, refuse } from '../../../text/lines.js';
import type { ReadOptions } from '../options.js';
import { area, type Block, isLarge, packedBlocks, runs, separatedBlocks } from './blocks.js';
import { COUNT, KEY_LABEL, namesTheGrid, namesWrap } from './labels.js';
import { divide, type Part } from './parts.js';
import {
  blankRows,
  type Cells,
  cellsInLine,
  delimited,
  type FoundGrid,
  readRows,
  rowWidth,
  separatedRow,
} from './rows.js';

const SET_OFF = 'put a blank line between the grid and the words, or the sizes above the grid';
const TO_BE_SURE = 'to be sure, put its sizes above it';
/** Rows longer than this are not words. */
const LONGEST_WORD = 30;
const LEAST_NUMBERED = 4;

const largest = (blocks: readonly Block[]): Block => blocks.reduce((a, b) => (area(b) > area(a) ? b : a), blocks[0]);
const isKey = (lines: readonly Line[], { start }: Block): boolean => start > 1 && KEY_LABEL.test(lines[start - 1].text);

function readBlock(
  { lines, comments }: Lines,
  { start, end, height }: Block,
  cols: number,
  { warn }: ReadOptions,
): FoundGrid {
  const block = lines.slice(start, end);
  checkSize({ rows: height, cols }, (block[MAX_SIDE] ?? block[0]).number);
  if (height === 1 && lines.length > 1)
    warn?.(`this one line was read as the whole grid; ${TO_BE_SURE}`, block[0].number);
  // A row that starts with `#` for a blank would otherwise vanish as a comment.
  for (const line of comments.filter(
    ({ number }) => number >= block[0].number - 1 && number <= block[height - 1].number + 1,
  ))
    if ((separatedRow(line) || /^(?!#+$)[^ a-z]+$/.test(line.text)) && rowWidth(line) === cols)
      refuse(line.number, 'this looks like a row, but # starts a comment; write . for a blank cell');
  const isDoubleSpaced = height > 2 && block.every(({ gap }, at) => at === 0 || gap > 0);
  const rows = block.flatMap((line, at) => {
    if (at === 0 || line.gap === 0 || isDoubleSpaced) return line;
    const reading =
      line.emptyRows > 0 ? 'the empty row above was read as blank cells' : 'the grid was read on past the gap above';
    warn?.(`${reading}; if that is wrong, remove it or put the sizes above each grid`, line.number);
    return [...blankRows(line, line.emptyRows, cols), line];
  });
  checkSize({ rows: rows.length, cols }, block[0].number);
  return { start, end, ...readRows(rows, cols, false) };
}

function countsUp(cells: Cells): boolean {
  const numbers = [...cells].filter((cell) => cell !== '');
  const first = Number(numbers[0]);
  return numbers.length >= LEAST_NUMBERED && first <= 1 && numbers.every((cell, at) => cell === String(first + at));
}

function readSeparated(text: Lines, block: Block, options: ReadOptions): FoundGrid {
  const { start, end, height } = block;
  const [last, next] = text.lines.slice(end - 1, end + 1);
  const cells = cellsInLine(text.lines.slice(start, Math.min(end, start + MAX_SIDE)));
  const isNumbered = countsUp(cells[0]) || countsUp(cells.map((row) => row[0] ?? ''));
  if (isNumbered && !cells.slice(1).some((row) => /\d/.test(String(row.slice(1)))))
    refuse(text.lines[start].number, 'the rows or columns seem to be numbered; remove the numbers, or state the sizes');
  // In a spreadsheet, a one-letter word in the first column looks like a row that is otherwise blank.
  if (height > 1 && next?.gap === 0 && last.text.length === 1 && delimited(last)?.[0])
    refuse(last.number, `${quoted(last.text)} could be a row or a word; ${SET_OFF}`);
  const widest = Math.max(...cells.map((row) => row.length));
  const isUsual = 2 * cells.filter((row) => row.length === widest).length >= cells.length;
  return readBlock(text, block, isUsual ? widest : cells[0].length, options);
}

export function separated(text: Lines, options: ReadOptions): Part[] | undefined {
  const all = separatedBlocks(text.lines);
  const blocks = all.filter((block, at) => at === 0 || !isKey(text.lines, block));
  const main = largest(blocks);
  // One line of spaced letters may be a title or an abbreviation beside a packed grid.
  const outweighs = (block: Block): boolean => block.isRectangle && block.height > 2 && area(block) > area(main);
  if (!main || (main.height === 1 && packedBlocks(text.lines).some(outweighs))) return undefined;
  const grids = blocks.filter((block) => block === main || block.isRectangle);
  const found = grids.map((block) => readSeparated(text, block, options));
  return divide(text.lines, found);
}

/**
 * Throws if a shaped grid has spaces for its blanks. A list of words of one length could then be taken for the grid.
 */
function refuseDrawnShape(lines: readonly Line[], grid: Block): void {
  const isListed = (line: Line): boolean =>
    namesTheList(line) || line.text.includes(',') || withoutMarker(line.text) !== line.text;
  const couldBeRow = (at: number): boolean => !isLabel(lines[at]) && !isListed(lines[at]);
  for (const run of runs(lines.length, couldBeRow, (at) => lines[at].gap === 0)) {
    const rows = run.map((at) => lines[at]);
    const indents = rows.map(({ raw }) => raw.search(/[^ ]|$/));
    const margin = indents.reduce((a, b) => Math.min(a, b));
    const isIndented = indents.filter((indent) => indent > margin).length > 1;
    const isHoled = rows.length > 1 && rows.every(({ text }) => text.length === rows[0].text.length);
    const row = rows.find(({ text }, at) => (isHoled ? text.includes(' ') : isIndented && indents[at] > margin));
    const letters = rows.reduce((sum, { text }) => sum + text.length, 0);
    if (row && (letters > area(grid) || (run[0] <= grid.start && !isLarge(grid))))
      refuse(row.number, 'spaces seem to stand for blank cells in this row; write . or - for each');
  }
}

/** Throws if the line that touches a packed grid could be one of its rows, or the row beside it a word. */
function refuseRunOn(line: Line, row: Line, width: number, isWholeList: boolean): void {
  const letters = lettersOf(line.text).length;
  if (isLabel(line) || caseOf(line.text) !== caseOf(row.text) || (width > LONGEST_WORD && 2 * letters < width)) return;
  if (isWholeList && (/[,;]/.test(line.text) || (/\s/.test(line.text) && Math.abs(letters - width) > 1))) return;
  refuse(line.number, `${quoted(line.text)} touches the grid, so a word could be a row or a row a word; ${SET_OFF}`);
}

function readPacked(text: Lines, block: Block, options: ReadOptions): FoundGrid {
  const { lines } = text;
  const { start, end, width } = block;
  const rows = lines.slice(start, end);
  const odd = rows.findIndex((row) => rowWidth(row) !== rowWidth(rows[0]));
  const hasListElsewhere = options.words || lines[end]?.gap > 0 || (start > 1 && rows[0].gap > 0);
  const cause =
    odd > 1 ? 'the grid runs into its list here, so a word could be a row' : 'no grid can be told from the words';
  if (odd !== -1 && !hasListElsewhere) refuse(rows[odd].number, `${cause}; ${SET_OFF}`);
  if (rows.length > 1 && rows.findLastIndex((row) => caseOf(row.text) === 'capitalised') === 0)
    options.warn?.(`${quoted(rows[0].text)} was read as a row; if it is a title, put a gap after it`, rows[0].number);
  const grid = readBlock(text, block, width, options);
  if (start > 0 && rows[0].gap === 0) refuseRunOn(lines[start - 1], rows[0], width, start === 1 || end < lines.length);
  const isWholeList = end === lines.length - 1 || lines[end + 1]?.gap > 0;
  if (lines[end]?.gap === 0 && !namesWrap(lines, end)) refuseRunOn(lines[end], lines[end - 1], width, isWholeList);
  return grid;
}

export function packed(text: Lines, options: ReadOptions): Part[] | undefined {
  const { lines } = text;
  const isUnder = (test: (line: Line) => boolean, { start }: Block): boolean => start > 0 && test(lines[start - 1]);
  const all = packedBlocks(lines);
  const blocks = all.filter((block, at) => !isUnder(namesTheList, block) && (at === 0 || !isKey(lines, block)));
  const rectangles = blocks.filter((block) => block.isRectangle);
  const widest = largest(rectangles);
  const isClear = rectangles.every((block) => block === widest || block.width < widest.width);
  const named = blocks.find((block) => isUnder(namesTheGrid, block));
  const main = named ?? (isClear ? widest : rectangles[0]) ?? blocks[0];
  if (!main) return undefined;
  refuseDrawnShape(lines, main);
  // Another block is a grid if it stands apart, is shaped like one, and is not needed as the list of the grid beside it.
  const adjoins = (a: Block | undefined, b: Block): boolean => a?.end === b.start - Number(isUnder(isLabel, b));
  const grids: Block[] = [];
  for (const block of blocks) {
    const isTwin = block.isExact && block.width === main.width && block.height === main.height && block.height > 1;
    const isApart = block.start < 2 || lines[block.start].gap + lines[block.start - 1].gap > 0;
    const isList =
      isUnder(({ text }) => COUNT.test(text), block) ||
      (!options.words && (adjoins(grids.at(-1), block) || adjoins(block, main)));
    if (
      block === main ||
      isUnder(namesTheGrid, block) ||
      (isApart && !isList && (isTwin || (isLarge(block) && !options.words)))
    )
      grids.push(block);
  }
  const isRival = (block: Block): boolean => block.width >= main.width || area(block) > area(main);
  const [first, last] = [lines[main.start].number, lines[main.end - 1].number];
  if (!named && !isClear && rectangles.some((block) => isRival(block) && !grids.includes(block)))
    options.warn?.(`the lines from here to line ${last} were read as the grid; ${TO_BE_SURE}`, first);
  const found = grids.map((block) => readPacked(text, block, options));
  return divide(lines, found);
}
