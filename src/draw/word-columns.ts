// A puzzle's word list: columns that are read downwards, with a box to tick before each word.

import { isRightToLeft } from '../puzzle/spelling.js';
import type { Block } from './blocks.js';
import { type Font, type FontMetrics, GREYS, type Graphic, type Path, THINNEST_LINE } from './drawing.js';
import { roundedBox } from './paths.js';
import { breakLines, lineAt, textWidth } from './text.js';

/** As multiples of the type size. */
const BOX = 0.62;
const INDENT = 1.05;
const LEAST_GAP = 0.9;
const NARROWEST_COLUMN = 7.5;
/** In points. A column as wide as this is not too narrow, however large its type. */
const WIDE_COLUMN = 130;
const LOOSEST_LEADING = 1.65;
/** The cost, in rows, of breaking a phrase over two lines. It is broken only if that saves more than it costs. */
const COST_OF_A_BREAK = 0.6;

export interface WordColumns {
  readonly font: Font;
  /** Each column's words, and each word's lines. */
  readonly columns: readonly (readonly (readonly string[])[])[];
  readonly widths: readonly number[];
  /** The width that the columns are spread over. */
  readonly span: number;
  readonly rows: number;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The widest that any column may be for all of them to fit. Narrow columns leave their spare room to the rest. */
function widthLimit(widths: readonly number[], room: number): number {
  let left = room;
  for (const [index, width] of widths.toSorted((a, b) => a - b).entries()) {
    if (width * (widths.length - index) > left) return left / (widths.length - index);
    left -= width;
  }
  return Infinity;
}

function inColumns(
  metrics: FontMetrics,
  labels: readonly string[],
  font: Font,
  span: number,
  count: number,
): WordColumns | undefined {
  const widest = (lines: readonly string[]): number => Math.max(...lines.map((text) => textWidth(metrics, text, font)));
  // The columns differ by one word at most, and the longer come first.
  const start = (column: number): number =>
    column * Math.floor(labels.length / count) + Math.min(column, labels.length % count);
  const groups = Array.from({ length: count }, (_, column) => labels.slice(start(column), start(column + 1)));
  const room = span - font.size * (groups.length * (INDENT + LEAST_GAP) - LEAST_GAP);
  const limit = widthLimit(groups.map(widest), room);
  const columns = groups.map((group) =>
    group.map((label) => (limit === Infinity ? [label] : (breakLines(metrics, label, font, limit)?.lines ?? []))),
  );
  if (columns.some((column) => column.some((lines) => lines.length === 0))) return undefined;
  const widths = columns.map((column) => INDENT * font.size + widest(column.flat()));
  return { font, columns, widths, span, rows: Math.max(...columns.map((column) => column.flat().length)) };
}

/** The arrangement with the fewest rows; undefined if a word is wider than the span. */
export function arrangeWords(
  metrics: FontMetrics,
  labels: readonly string[],
  size: number,
  span: number,
): WordColumns | undefined {
  const font: Font = { weight: 'regular', size };
  if (labels.length === 0) return { font, columns: [], widths: [], span, rows: 0 };
  let best: { list: WordColumns; cost: number } | undefined;
  for (
    let count = Math.max(2, Math.floor(span / Math.min(NARROWEST_COLUMN * size, WIDE_COLUMN)));
    count >= 1;
    count--
  ) {
    const depth = Math.ceil(labels.length / count);
    if (best && best.cost <= depth) break;
    const list = inColumns(metrics, labels, font, span, Math.ceil(labels.length / depth));
    if (!list) continue;
    const cost = list.rows + COST_OF_A_BREAK * (list.columns.flat(2).length - labels.length);
    if (!best || cost < best.cost) best = { list, cost };
  }
  return best?.list;
}

/** Each column's left edge within the span: evenly spaced if the words allow it, with equal gaps if not. */
function columnStarts({ widths, span, font }: WordColumns): number[] {
  const last = widths.length - 1;
  const pitch = Math.min(span / widths.length, (span - widths[last]) / Math.max(1, last));
  const isEven = widths.every((width, index) => index === last || width + LEAST_GAP * font.size <= pitch);
  const spare = span - sum(widths);
  const gap = Math.max(LEAST_GAP * font.size, spare / widths.length);
  const starts = widths.map((_, index) => (isEven ? index * pitch : sum(widths.slice(0, index)) + index * gap));
  const indent = (span - starts[last] - widths[last]) / 2;
  return starts.map((start) => start + indent);
}

/** The list with its span starting at `left`, in rows `leading` apart. In a right-to-left script it is mirrored. */
function wordListAt(metrics: FontMetrics, list: WordColumns, left: number, top: number, leading: number): Graphic[] {
  const { font } = list;
  const side = BOX * font.size;
  const stroke = { width: THINNEST_LINE, colour: GREYS.soft };
  const boxes: Path[] = [];
  const isMirrored = isRightToLeft(list.columns.flat(2));
  const xOf = (offset: number, width: number): number => left + (isMirrored ? list.span - offset - width : offset);
  const words = columnStarts(list).flatMap((start, column) => {
    let row = 0;
    return list.columns[column].flatMap((lines) => {
      const middle = top + (row + 0.5) * leading;
      row += lines.length;
      boxes.push(roundedBox(xOf(start + stroke.width / 2, side), middle - side / 2, side, side, side / 4));
      const position = { x: xOf(start + INDENT * font.size, 0), align: isMirrored ? 'right' : 'left' } as const;
      return lines.map((text, index) => lineAt(metrics, text, font, middle + index * leading, position));
    });
  });
  return [{ kind: 'paths', paths: boxes, stroke }, ...words];
}

/** The list in the middle of `width`. `leading` is the least distance between its rows, as a multiple of its size. */
export function listBlock(metrics: FontMetrics, list: WordColumns, width: number, leading: number): Block {
  const { rows, font, span } = list;
  return {
    height: rows * font.size * leading,
    stretch: rows * font.size * (LOOSEST_LEADING - leading),
    draw: (top, height) => wordListAt(metrics, list, (width - span) / 2, top, height / rows),
  };
}
