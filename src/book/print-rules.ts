// What a print-on-demand service asks of an interior and its cover. Every length in `src/book` is in points.
//
// The barcode's area and the 300 dpi are from KDP's own help pages. The other figures are from secondary sources, which
// agree with one another.

import { type Box, DOTS_AN_INCH, INCH, THINNEST_LINE } from '../draw/drawing.js';
import { type Message, option, say } from '../puzzle/message.js';

const MILLIMETRE: number = INCH / 25.4;

export const PAPERS = ['white', 'cream', 'color'] as const;

export type Paper = (typeof PAPERS)[number];

/** Amazon KDP's rules for a paperback whose interior has no bleed. */
export const PRINT_RULES = {
  /** What IngramSpark and Lulu ask for. KDP asks for only half as much. */
  margin: 0.5 * INCH,
  /** The least inner margin for a book of up to so many pages. */
  gutters: [
    { pages: 150, width: 0.375 * INCH },
    { pages: 300, width: 0.5 * INCH },
    { pages: 500, width: 0.625 * INCH },
    { pages: 700, width: 0.75 * INCH },
    { pages: 828, width: 0.875 * INCH },
  ],
  fewestPages: 24,
  /** For a trim of up to this width. A trim that KDP does not list is treated like the next wider one. */
  mostPages: [
    { width: 8 * INCH, white: 828, cream: 776, color: 828 },
    { width: 8.25 * INCH, white: 800, cream: 750, color: 800 },
    { width: 8.27 * INCH, white: 780, cream: 730, color: 590 },
    { width: Infinity, white: 590, cream: 550, color: 590 },
  ],
  smallestTrim: { width: 4 * INCH, height: 6 * INCH },
  largestTrim: { width: 8.5 * INCH, height: 11.69 * INCH },
  dotsAnInch: DOTS_AN_INCH,
  smallestText: 7,
  smallestLargePrint: 16,
  thinnestLine: THINNEST_LINE,
} as const;

export const COVER_RULES = {
  bleed: 0.125 * INCH,
  /** What a page adds to the spine. */
  pageThickness: { white: 0.002252 * INCH, cream: 0.0025 * INCH, color: 0.002347 * INCH },
  fewestPagesForSpineText: 80,
  spineMargin: 0.0625 * INCH,
  barcode: { width: 2 * INCH, height: 1.2 * INCH, margin: 0.25 * INCH },
} as const;

/** The size of the cut page. */
export interface Trim {
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

export const TRIM_INCHES = { least: 3, most: 24 } as const;

const NAMED_TRIMS: ReadonlyMap<string, string> = new Map([
  ['a4', '210x297mm'],
  ['a5', '148x210mm'],
  ['letter', '8.5x11'],
]);
const UNITS: Readonly<Record<string, number>> = { in: INCH, mm: MILLIMETRE, cm: 10 * MILLIMETRE };
const DIMENSIONS = /^(\d+(?:\.\d+)?) ?[x×] ?(\d+(?:\.\d+)?) ?(in|mm|cm)?$/;

/** Reads `a4`, `6x9` (inches) or `170x240mm`. Undefined if it is none of these, or no size for a book. */
export function parseTrim(text: string): Trim | undefined {
  const name = text.trim().toLowerCase();
  const match = DIMENSIONS.exec(NAMED_TRIMS.get(name) ?? name);
  if (!match) return undefined;
  const [width, height] = [match[1], match[2]].map((side) => Number(side) * UNITS[match[3] ?? 'in']);
  const isSensible = (side: number): boolean => side >= TRIM_INCHES.least * INCH && side <= TRIM_INCHES.most * INCH;
  return isSensible(width) && isSensible(height) ? { name, width, height } : undefined;
}

export const DEFAULT_TRIM: Trim = { name: '8.5x11', width: 8.5 * INCH, height: 11 * INCH };

export function leastGutter(pages: number): number {
  const { gutters } = PRINT_RULES;
  return (gutters.find((gutter) => pages <= gutter.pages) ?? gutters[gutters.length - 1]).width;
}

/** A4 is a little over the 11.69 in that stands for it. */
const ROUNDING: number = 0.005 * INCH;

/** Why the printer would refuse a book of this size, if it would. */
export function trimWarning({ name, width, height }: Trim): Message | undefined {
  const { smallestTrim: least, largestTrim: most } = PRINT_RULES;
  const isWithin = (side: number, from: number, to: number): boolean => side > from - ROUNDING && side < to + ROUNDING;
  if (isWithin(width, least.width, most.width) && isWithin(height, least.height, most.height)) return undefined;
  const [from, to] = [least, most].map(
    (size) => `${size.width / INCH}x${(size.height / INCH).toFixed(2).replace('.00', '')}`,
  );
  return say`Amazon KDP does not print ${name}, but only from ${from} to ${to} in; choose another ${option('trim')}`;
}

/** Why the printer would refuse a book of this many pages, if it would. */
export function pageCountWarning(trim: Trim, pages: number, paper: Paper = 'white'): Message | undefined {
  const { mostPages, fewestPages } = PRINT_RULES;
  const most = (mostPages.find(({ width }) => trim.width < width + ROUNDING) ?? mostPages[0])[paper];
  if (pages < fewestPages)
    return say`the book has ${pages} pages, but Amazon KDP prints no fewer than ${fewestPages}; raise ${option('count')}`;
  if (pages > most)
    return say`the book has ${pages} pages, but Amazon KDP prints no more than ${most} at ${trim.name} on ${paper} paper; lower ${option('count')} or raise ${option('keysPerPage')}`;
  return undefined;
}

export interface CoverDimensions {
  readonly width: number;
  readonly height: number;
  /** Each as it is after trimming. */
  readonly back: Box;
  readonly spine: Box;
  readonly front: Box;
  /** Where the printer puts its barcode. */
  readonly barcode: Box;
}

export function spineWidth(pages: number, paper: Paper): number {
  return pages * COVER_RULES.pageThickness[paper];
}

export function coverDimensions({ width, height }: Trim, thickness: number): CoverDimensions {
  const { bleed, barcode } = COVER_RULES;
  const back = { x: bleed, y: bleed, width, height };
  const spine = { ...back, x: bleed + width, width: thickness };
  const front = { ...back, x: spine.x + spine.width };
  return {
    width: front.x + width + bleed,
    height: height + 2 * bleed,
    back,
    spine,
    front,
    barcode: {
      x: spine.x - barcode.margin - barcode.width,
      y: bleed + height - barcode.margin - barcode.height,
      width: barcode.width,
      height: barcode.height,
    },
  };
}
