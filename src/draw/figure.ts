// A puzzle or its key as a picture of its own: title, grid, words and notes, as on a book's page.

import { type Listing, listEntries } from '../formats/write/listing.js';
import { InputError } from '../puzzle/errors.js';
import type { Grid } from '../puzzle/grid.js';
import { option, say } from '../puzzle/message.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import { blanksBlock } from './blanks.js';
import { drawStack, linesBlock, sentencesBlock, space, spaced, stackHeight } from './blocks.js';
import type { Captions } from './captions.js';
import { type Drawing, type FontMetrics, GREYS, type Graphic } from './drawing.js';
import { CORNER_RADIUS, drawGrid, type GridScale, scaleToFit } from './grid.js';
import { passageBlocks } from './passage.js';
import { sizesBetween } from './text.js';
import { fitHeading } from './titles.js';
import { arrangeWords, listBlock } from './word-columns.js';

export interface FigureStyle extends Listing {
  /** Only the grid, for a layout of the user's own. */
  readonly bare?: boolean;
}

/** With its margins, a usual picture is 6.5 in wide, which is the width of the text on a letter-size page. */
const WIDTH = 444;
const MARGIN = 12;
const CELL = { least: 12, most: 36 } as const;
const TYPE = { title: 26, word: 13.5, text: 12.5, note: 10.5, least: 7 } as const;
const SPACE = 10;
const LIST_LEADING = 1.5;
const TITLE_LINES = 4;

/** A grid with many columns makes the picture wider, and not its letters too small. */
function gridScale(grid: Grid, use: 'puzzle' | 'key'): GridScale {
  const width = Math.max(WIDTH, CELL.least * (grid.cols + 1));
  const height = Math.max(1.25 * WIDTH, CELL.least * (grid.rows + 1));
  return scaleToFit(grid, { width, height, leastLetter: 0, largestCell: CELL.most }, use) as GridScale;
}

export function drawFigure(
  metrics: FontMetrics,
  grid: Grid,
  captions: Captions,
  style: FigureStyle,
  use: 'puzzle' | 'key',
): Drawing<Graphic> {
  const scale = gridScale(grid, use);
  const words = [...captions.listed, ...captions.secret].flatMap(({ places, length, secret }) =>
    places.map((place) => ({ place, length, secret })),
  );
  const gridAt = (x: number, y: number): Graphic[] =>
    drawGrid(metrics, grid, scale, [x, y], { words: use === 'key' ? words : undefined, hidden: words, listing: style });
  const framed = (width: number, height: number, graphics: Graphic[]): Drawing<Graphic> => ({
    width: Math.ceil(width + 2 * MARGIN),
    height: Math.ceil(height + 2 * MARGIN),
    origin: [MARGIN, MARGIN],
    graphics,
  });
  if (style.bare) return framed(scale.width, scale.height, gridAt(0, 0));

  const width = Math.max(WIDTH, Math.round(scale.width));
  const centre = { x: width / 2, align: 'centre' } as const;
  const titleRoom = { weight: 'heading', size: TYPE.title, least: TYPE.least, width } as const;
  const title = fitHeading(metrics, captions.title, titleRoom, TITLE_LINES);
  const entries = listEntries(captions.listed, style);
  const wordSize = sizesBetween(TYPE.word, TYPE.least).find((size) => arrangeWords(metrics, entries, size, width));
  const list = wordSize && arrangeWords(metrics, entries, wordSize, width);
  const text = passageBlocks(metrics, captions.passage, width, CORNER_RADIUS)(TYPE.text);
  const notes = sentencesBlock(
    metrics,
    use === 'key' ? captions.reveals : captions.hints,
    { weight: 'regular', size: TYPE.note },
    width,
    { ...centre, colour: GREYS.soft },
  );
  if (!title || !list || !text || !notes)
    throw new InputError(
      say`the ${title ? 'longest word' : 'title'} is too long for the picture; shorten it, or add ${option('bare')}`,
      { code: 'no-fit' },
    );
  const isMirrored = isRightToLeft(captions.listed.map(({ label }) => label));
  const blocks = [
    ...(captions.title ? [linesBlock(metrics, [title], centre), space(SPACE)] : []),
    { height: scale.height, draw: (top: number) => gridAt((width - scale.width) / 2, top) },
    ...spaced(space(SPACE), listBlock(metrics, list, width, LIST_LEADING)),
    ...spaced(space(SPACE), text),
    ...spaced(space(SPACE / 2), notes),
    blanksBlock(use === 'key' ? [] : captions.blanks, TYPE.note, width, isMirrored),
  ];
  return framed(width, stackHeight(blocks), drawStack(blocks));
}
