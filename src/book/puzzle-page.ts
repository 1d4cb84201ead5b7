// One puzzle a page: banner, title, grid, words. The grid and the words share what height is left.

import { type Blanks, blanksAt, layOutBlanks } from '../draw/blanks.js';
import type { Font, Graphic } from '../draw/drawing.js';
import { drawGrid, type GridScale, scaleToFit } from '../draw/grid.js';
import { straightLine } from '../draw/paths.js';
import {
  blockAt,
  blocksAt,
  breakEvenly,
  fitText,
  heightOf,
  LEADING,
  lineAt,
  sizesBetween,
  type TextBlock,
  textWidth,
} from '../draw/text.js';
import { arrangeWords, type WordColumns, wordListAt } from '../draw/word-columns.js';
import { phrase } from '../draw/wording/phrase.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import type { Design } from './design.js';
import { banner, bannerHeight, bodyBottom, RULE } from './headings.js';
import type { PagePuzzle, PuzzleTexts } from './puzzle.js';

/** A grid takes no more of the page's height than this, so that most pages print it at one size. */
const GRID_SHARE = 0.64;
/** On a letter-size page. */
const LARGEST_CELL = 44;
const SPACE = { title: 6, grid: 7, list: 12 } as const;
const COMFORTABLE = { letter: 12, word: 10.5 } as const;
/** A crowded page gets a smaller title and closer rows. Capitals have no tails, so the rows do not touch. */
const CRAMPED = { title: 0.7, leading: 1.15 } as const;
/** The list is as wide as the grid where it can be, but takes at least this share of the page. */
const NARROWEST_LIST = 0.8;
const TITLE_LINES = 3;
const LOOSEST_LEADING = 1.65;
/** How much larger words count for against a larger grid. */
const WEIGHT_OF_WORDS = 0.6;
/** The height of a worksheet's name line, and the share of it that the name takes. */
const NAME_LINE = { height: 3.7, share: 0.62 } as const;

/** How far a layout may go to fit: the smallest letters and words, the closest rows, and the largest title. */
export interface TypeLimits {
  readonly letter: number;
  readonly word: number;
  readonly leading: number;
  readonly title: number;
}

export interface PuzzleLayout {
  readonly title: TextBlock;
  readonly instructions: readonly TextBlock[];
  readonly hints: readonly TextBlock[];
  readonly blanks: Blanks;
  readonly scale: GridScale;
  readonly list: WordColumns;
  /** The least distance between the list's rows, as a multiple of its size. */
  readonly leading: number;
  /** The height that nothing needs. */
  readonly spare: number;
}

/**
 * The limits that a page normally keeps to. If the user chose the grid's size, its letters may be as small as that
 * needs.
 */
export function comfortableLimits({ least, scale, sizes }: Design, isSizeChosen: boolean): TypeLimits {
  const letter = isSizeChosen ? least : Math.max(least, COMFORTABLE.letter * scale);
  return { letter, word: Math.max(least, COMFORTABLE.word * scale), leading: LEADING, title: sizes.title };
}

function crampedLimits({ least, sizes }: Design): TypeLimits {
  return { letter: least, word: least, leading: CRAMPED.leading, title: Math.max(least, CRAMPED.title * sizes.title) };
}

function bannerTop({ worksheet, sizes }: Design): number {
  return worksheet ? NAME_LINE.height * sizes.note : 0;
}

export function fitTitle(design: Design, title: string, size: number = design.sizes.title): TextBlock | undefined {
  const { metrics, least, width, scale } = design;
  const smallest = Math.min(size, Math.max(least, COMFORTABLE.letter * scale));
  return fitText(metrics, title, { weight: 'black', size, least: smallest, width, lines: TITLE_LINES });
}

/** The best division of `height` between the grid and the words; undefined if no division is legible. */
function divide(
  design: Design,
  { size, labels }: PuzzleTexts,
  height: number,
  limits: TypeLimits,
): Pick<PuzzleLayout, 'scale' | 'list' | 'spare'> | undefined {
  const { metrics, width } = design;
  const room = {
    width,
    leastLetter: limits.letter,
    largestCell: Math.max(LARGEST_CELL * design.scale, 2 * limits.letter),
  };
  const full = scaleToFit(size, { ...room, height: (labels.length > 0 ? GRID_SHARE : 1) * design.height }, 'puzzle');
  let best: { scale: GridScale; list: WordColumns; spare: number; score: number } | undefined;
  for (const wordSize of sizesBetween(design.sizes.word, limits.word)) {
    for (const span of new Set([Math.max(full?.width ?? 0, NARROWEST_LIST * width), width])) {
      const list = arrangeWords(metrics, labels, wordSize, span);
      if (!list) continue;
      const left = height - list.rows * wordSize * limits.leading;
      const scale = scaleToFit(size, { ...room, height: Math.min(left, full?.height ?? left) }, 'puzzle');
      if (!scale) continue;
      const score = scale.cell * Math.min(wordSize, scale.letter) ** WEIGHT_OF_WORDS;
      if (!best || score > best.score) best = { scale, list, spare: left - scale.height, score };
      // Smaller words could not make this grid any larger.
      if (full && left >= full.height) return best;
    }
  }
  return best;
}

/** Undefined if the puzzle does not fit the page. */
export function layOutPuzzle(
  design: Design,
  puzzle: PuzzleTexts,
  limits: TypeLimits = crampedLimits(design),
): PuzzleLayout | undefined {
  const { metrics, width, sizes, scale } = design;
  const note: Font = { weight: 'regular', size: sizes.note };
  const title = fitTitle(design, puzzle.title, limits.title);
  const instructions = breakEvenly(metrics, puzzle.instructions, note, width);
  const hints = breakEvenly(metrics, puzzle.hints, note, width);
  if (!title || !instructions || !hints) return undefined;
  const blanks = layOutBlanks(puzzle.blanks, sizes.note, width);
  const spaces = (SPACE.title + SPACE.grid + SPACE.list + (hints.length > 0 ? SPACE.grid : 0)) * scale;
  const taken = bannerTop(design) + bannerHeight(design) + heightOf([title, ...instructions, ...hints]) + spaces;
  const body = divide(design, puzzle, bodyBottom(design) - taken - blanks.height, limits);
  return body && { ...body, title, instructions, hints, blanks, leading: limits.leading };
}

function nameLine({ metrics, width, sizes, wording }: Design): Graphic[] {
  const font: Font = { weight: 'semibold', size: sizes.note };
  const blank = (label: string, from: number, to: number): Graphic[] => {
    const text = lineAt(metrics, label, font, 1.4 * font.size, { x: from });
    const start = from + textWidth(metrics, `${label} `, font);
    return [text, { kind: 'paths', paths: [straightLine([start, text.baseline], [to, text.baseline])], stroke: RULE }];
  };
  const middle = NAME_LINE.share * width;
  return [
    ...blank(phrase(wording, 'name'), 0, middle - font.size),
    ...blank(phrase(wording, 'date'), middle, width - RULE.width),
  ];
}

export function drawPuzzle(design: Design, puzzle: PagePuzzle, layout: PuzzleLayout): Graphic[] {
  const { metrics, width } = design;
  const { title, instructions, hints, blanks, scale, list } = layout;
  const centre = { x: width / 2, align: 'centre' } as const;
  // Spare height goes first to the space round the grid, then to the list's rows, then round the grid again.
  const first = Math.min(layout.spare / 6, SPACE.grid * design.scale);
  const opening = Math.min(
    (layout.spare - 2 * first) / Math.max(1, list.rows),
    (LOOSEST_LEADING - layout.leading) * list.font.size,
  );
  const air = first + Math.min((layout.spare - 2 * first - opening * list.rows) / 4, scale.cell);
  const leading = layout.leading * list.font.size + opening;

  const titleTop = bannerTop(design) + bannerHeight(design) + SPACE.title * design.scale;
  const gridTop = titleTop + heightOf([title, ...instructions]) + SPACE.grid * design.scale + air;
  const listTop = gridTop + scale.height + SPACE.list * design.scale + air;
  const hintsTop = listTop + list.rows * leading + SPACE.grid * design.scale;
  return [
    ...(design.worksheet ? nameLine(design) : []),
    ...banner(design, bannerTop(design), phrase(design.wording, 'puzzle', { number: puzzle.number }), puzzle.level),
    ...blockAt(metrics, title, titleTop, centre),
    ...blocksAt(metrics, instructions, titleTop + title.height, centre),
    ...drawGrid(metrics, puzzle.grid, scale, [(width - scale.width) / 2, gridTop], {
      listing: design.listing,
      hidden: puzzle.answers,
    }),
    ...wordListAt(metrics, list, (width - list.span) / 2, listTop, leading),
    ...blocksAt(metrics, hints, hintsTop, { ...centre, colour: design.palette.soft }),
    ...blanksAt(blanks, centre.x, hintsTop + heightOf(hints), design.palette.ink, isRightToLeft(puzzle.labels)),
  ];
}
