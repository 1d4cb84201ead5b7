// A grid as it is drawn: its frame, its letters and, in a key, the rings round its words.

import { cellTexts, type Listing } from '../formats/write/listing.js';
import { BLANK } from '../puzzle/alphabet.js';
import { FatalError } from '../puzzle/errors.js';
import type { Grid, Size } from '../puzzle/grid.js';
import { option, say } from '../puzzle/message.js';
import { cellsOf, type Place } from '../puzzle/place.js';
import {
  type Colour,
  type FontMetrics,
  GREYS,
  type Graphic,
  type Palette,
  type Point,
  type Stroke,
  type TextGraphic,
  THINNEST_LINE,
} from './drawing.js';
import { type CellLayout, outlineOf, straightLine } from './paths.js';
import { ringOf } from './rings.js';
import { lineAt } from './text.js';

/** Between the outer cells and the frame, in cells. */
export const PADDING = 0.25;
/** Keeps an open ring within the frame's rounded corners. */
const RING_CLEARANCE = 0.03;
export const CORNER_RADIUS = 0.45;
const THICKEST_FRAME = 1.5;
/**
 * A letter's type size as a share of its cell: what looks best, and the most that stays clear of the next. A `closeKey`
 * is set as close as the lines of a book, and has no room for the borders of its rings.
 */
export const LETTER_SHARE = {
  puzzle: { usual: 0.7, most: 0.84 },
  key: { usual: 0.62, most: 0.72 },
  closeKey: { usual: 0.62, most: 1.05 },
} as const;
const RULING: Stroke = { width: THINNEST_LINE, colour: [0.7, 0.7, 0.7] };
/** A ring with no border needs a darker tint. */
const BAND: Colour = [0.78, 0.78, 0.78];
/** The share of its cell that the widest letter may take. */
const WIDEST_SHARE = 0.92;
/** Small letters are raised by this share of their size, to sit in the middle of a ring as capitals do. */
const SMALL_LETTER_RISE = 0.08;

export interface RingedWord {
  readonly place: Place;
  readonly length: number;
  readonly secret?: boolean;
  /** In place of the palette's. */
  readonly tint?: Colour;
}

export interface GridStyle {
  /** With these it is a key, whose other letters recede. */
  readonly words?: readonly RingedWord[];
  /** Where the words of a puzzle are, which decides the form of a few letters. */
  readonly hidden?: readonly RingedWord[];
  readonly palette?: Palette;
  readonly listing?: Listing;
  /** By default its corners are round. A `ruled` one is square, with lines between its cells. */
  readonly frame?: 'square' | 'ruled';
}

/** How large a grid is printed. The width and height take in its frame. */
export interface GridScale {
  readonly cell: number;
  readonly letter: number;
  readonly leastLetter: number;
  readonly use: keyof typeof LETTER_SHARE;
  readonly width: number;
  readonly height: number;
}

export interface GridRoom {
  readonly width: number;
  readonly height: number;
  readonly leastLetter: number;
  readonly largestCell?: number;
  /** The width of the grid's widest letter, as a share of the type size, if it is known. */
  readonly widestLetter?: number;
}

/** The largest scale at which the grid fits the room; undefined if its letters would be too small. */
export function scaleToFit({ rows, cols }: Size, room: GridRoom, use: GridScale['use']): GridScale | undefined {
  const [across, down] = [cols + 2 * PADDING, rows + 2 * PADDING];
  const { width, height, leastLetter, largestCell = Infinity, widestLetter = 0 } = room;
  const cell = Math.min((width - THICKEST_FRAME) / across, (height - THICKEST_FRAME) / down, largestCell);
  if (cell * LETTER_SHARE[use].most < leastLetter || WIDEST_SHARE * cell < widestLetter * leastLetter) return undefined;
  const letter = Math.max(leastLetter, Math.floor(2 * cell * LETTER_SHARE[use].usual) / 2);
  return {
    cell,
    letter,
    leastLetter,
    use,
    width: cell * across + THICKEST_FRAME,
    height: cell * down + THICKEST_FRAME,
  };
}

/** The scale's type size, or less if one of these letters would touch its neighbour. */
function letterSize(metrics: FontMetrics, texts: Iterable<string>, { cell, letter, leastLetter }: GridScale): number {
  let size = letter;
  for (const text of texts) {
    size = Math.min(size, (WIDEST_SHARE * cell) / metrics.widthOf(text, 'semibold'));
    if (size < leastLetter)
      throw new FatalError(
        say`the letter ${text} is too wide for its cell; lower ${option('size')} or choose a larger ${option('trim')}`,
        { code: 'no-fit' },
      );
  }
  return size;
}

function drawRings(
  grid: Grid,
  at: CellLayout,
  words: readonly RingedWord[],
  { soft, tint }: Palette,
  isClose: boolean,
): Graphic[] {
  const padding = grid.cells.includes(BLANK) ? undefined : PADDING - RING_CLEARANCE;
  const rings = words.map(({ place, length }) => ringOf(grid, at, place, length, padding));
  const solid: Stroke = { width: Math.max(THINNEST_LINE, at.cell / 26), colour: soft };
  const dashed: Stroke = { ...solid, dash: [3 * solid.width, 2 * solid.width] };
  const borders = (secret: boolean, stroke: Stroke): Graphic => ({
    kind: 'paths',
    paths: rings.flatMap((ring, index) => ((words[index].secret ?? false) === secret ? ring.borders : [])),
    stroke,
  });
  // Every tint goes down before any border, so that words which cross keep their whole rings.
  const tints = [...new Set(words.map((word) => word.tint))].map(
    (own): Graphic => ({
      kind: 'paths',
      paths: rings.flatMap(({ areas }, index) => (words[index].tint === own ? areas : [])),
      fill: own ?? (isClose ? BAND : tint),
    }),
  );
  return [
    ...tints,
    borders(false, isClose ? { width: THINNEST_LINE, colour: GREYS.paper } : solid),
    borders(true, dashed),
  ];
}

/** The line on the right of each cell and the one below it, where another letter lies there. */
function rulingOf({ cols, cells }: Grid, { x, y, cell }: CellLayout): Graphic {
  const hasLetter = (index: number): boolean => index < cells.length && cells[index] !== BLANK;
  const paths = [...cells.keys()].filter(hasLetter).flatMap((index) => {
    const [right, bottom] = [x + ((index % cols) + 1) * cell, y + (Math.floor(index / cols) + 1) * cell];
    return [
      ...((index + 1) % cols > 0 && hasLetter(index + 1)
        ? [straightLine([right, bottom - cell], [right, bottom])]
        : []),
      ...(hasLetter(index + cols) ? [straightLine([right - cell, bottom], [right, bottom])] : []),
    ];
  });
  return { kind: 'paths', paths, stroke: RULING };
}

/** The grid with the top left corner of its frame at (x, y). */
export function drawGrid(
  metrics: FontMetrics,
  grid: Grid,
  scale: GridScale,
  [x, y]: Point,
  { words, hidden = words ?? [], palette = GREYS, listing = {}, frame: style }: GridStyle = {},
): Graphic[] {
  const { cell } = scale;
  const inset = THICKEST_FRAME / 2 + PADDING * cell;
  const at: CellLayout = { x: x + inset, y: y + inset, cell };
  const isRuled = style === 'ruled' && !words;
  const { borders, holes } = outlineOf(grid, at, isRuled ? 0 : PADDING * cell, style ? 0 : CORNER_RADIUS * cell);
  const filled: Graphic[] = holes.length > 0 ? [{ kind: 'paths', paths: holes, fill: palette.ink }] : [];
  const frame: Graphic = {
    kind: 'paths',
    paths: borders,
    stroke: { width: Math.max(THINNEST_LINE, Math.min(THICKEST_FRAME, cell / 15)), colour: palette.ink },
  };
  const found = words && new Set(words.flatMap(({ place, length }) => cellsOf(grid, place, length)));
  const texts = cellTexts(grid, listing, hidden);
  const size = letterSize(metrics, new Set(texts.filter((_, index) => grid.cells[index] !== BLANK)), scale);
  const rise = listing.case === 'lower' ? SMALL_LETTER_RISE * size : 0;
  const letters: TextGraphic[] = [];
  for (let index = 0; index < grid.cells.length; index++) {
    if (grid.cells[index] === BLANK) continue;
    const recedes = found?.has(index) === false;
    const colour = recedes ? palette.soft : palette.ink;
    const anchor = { x: at.x + ((index % grid.cols) + 0.5) * cell, align: 'centre', colour } as const;
    const middle = at.y + (Math.floor(index / grid.cols) + 0.5) * cell - rise;
    letters.push(lineAt(metrics, texts[index], { weight: recedes ? 'regular' : 'semibold', size }, middle, anchor));
  }
  const rings = words ? drawRings(grid, at, words, palette, scale.use === 'closeKey') : [];
  return [...rings, ...(isRuled ? [rulingOf(grid, at)] : []), frame, ...filled, { kind: 'letters', letters }];
}
