// Runs of lines that could be a grid.

import { isLabel, namesTheList } from '../../../lists/names.js';
import { caseOf, delimiterOf, type Line } from '../../../text/lines.js';
import { namesWrap } from './labels.js';
import { rowWidth, separatedRow } from './rows.js';

export interface Block {
  /** Indices into the lines; `end` is just past the last. */
  readonly start: number;
  readonly end: number;
  readonly height: number;
  /** The commonest length of its lines, in cells. */
  readonly width: number;
  /** Every line has that length. */
  readonly isExact: boolean;
  /** It has several lines and two in three have that length, so it is a grid, perhaps with a faulty row. */
  readonly isRectangle: boolean;
}

type Test = (index: number) => boolean;

export const area = ({ height, width }: Block): number => height * width;
/** A list of five words or more seldom has them all of one length, unless they are short. */
export const isLarge = ({ height, width, isExact }: Block): boolean => isExact && Math.min(height, width) >= 5;

function measure(run: readonly number[], widthAt: (index: number) => number): Block {
  const counts = new Map<number, number>();
  for (const width of run.map(widthAt)) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [width, count] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
  const [start, height] = [run[0], run.length];
  const isRectangle = height > 1 && 3 * count >= 2 * height;
  return { start, end: start + height, height, width, isExact: count === height, isRectangle };
}

/** Cuts the indices that `belongs` accepts into runs, starting a new one where `continues` says no. */
export function runs(count: number, belongs: Test, continues: Test): number[][] {
  const found: number[][] = [];
  for (let index = 0; index < count; index++) {
    if (!belongs(index)) continue;
    const run = found.at(-1);
    if (run?.at(-1) === index - 1 && continues(index)) run.push(index);
    else found.push([index]);
  }
  return found;
}

export function separatedBlocks(lines: readonly Line[]): Block[] {
  const widths = lines.map((line) => separatedRow(line)?.length ?? 0);
  const hasDigits: Test = (at) => widths[at] > 0 && /\d/.test(lines[at].text);
  const isLone: Test = (at) => rowWidth(lines[at]) === 1;
  // A lone digit in a spreadsheet is the word count, unless the grid is made of digits.
  const belongs: Test = (at) => widths[at] > 0 && !(hasDigits(at) && isLone(at) && !hasDigits(at - 1));
  const continues: Test = (at) => lines[at].gap === 0 || (widths[at] === widths[at - 1] && !isLone(at));
  const blocks = runs(lines.length, belongs, continues).flatMap((run) => {
    // Blank lines that cut a tall run into equal pieces stand between grids.
    const isJoined: Test = (at) => lines[run[at]].gap === lines[run[at]].emptyRows;
    const pieces = runs(run.length, () => true, isJoined);
    const areGrids =
      run.length > widths[run[0]] && pieces.every(({ length }) => length > 1 && length === pieces[0].length);
    return areGrids ? pieces.map((piece) => piece.map((at) => run[at])) : [run];
  });
  return blocks.filter((run) => !run.every(isLone)).map((run) => measure(run, (at) => widths[at]));
}

export function packedBlocks(lines: readonly Line[]): Block[] {
  const widths = lines.map((line) => (line.text.includes(' ') || delimiterOf(line.text) ? 0 : rowWidth(line)));
  // In a file that is double-spaced throughout, only a wider gap sets anything off.
  const usualGap = lines.length > 3 && lines.every(({ gap }, at) => at === 0 || gap > 0) ? 1 : 0;
  const isHeading: Test = (at) => isLabel(lines[at]) || (namesTheList(lines[at]) && widths[at] !== widths[at + 1]);
  const standsAlone: Test = (at) => (at === 0 || lines[at].gap > 0) && lines[at + 1]?.gap === 1;
  const continues: Test = (at) => {
    const isAsWide = widths[at] === widths[at - 1];
    // Lines of one length that each stand alone are a double-spaced grid.
    if (lines[at].gap > usualGap) return isAsWide && standsAlone(at - 1) && standsAlone(at);
    const cases = [caseOf(lines[at - 1].text), caseOf(lines[at].text)];
    return cases[0] === cases[1] || (isAsWide && !(cases.includes('upper') && cases.includes('capitalised')));
  };
  const belongs: Test = (at) => widths[at] > 0 && !isHeading(at) && !namesWrap(lines, at);
  return runs(lines.length, belongs, continues).map((run) => measure(run, (at) => widths[at]));
}
