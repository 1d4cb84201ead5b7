// One puzzle a page, as a stack of blocks: heading, picture, grid, list, text and notes. The grid and the type share
// the height that the others leave.

import { blanksBlock } from '../draw/blanks.js';
import { type Block, drawStack, linesBlock, sentencesBlock, space, spaced, stackHeight } from '../draw/blocks.js';
import { type Font, type Graphic, type PageGraphic, type Picture, pictureIn, shownSize } from '../draw/drawing.js';
import { CORNER_RADIUS, drawGrid, type GridRoom, type GridScale, LETTER_SHARE, scaleToFit } from '../draw/grid.js';
import { passageBlocks } from '../draw/passage.js';
import { straightLine } from '../draw/paths.js';
import { LEADING, lineAt, sizesBetween, type TextBlock, textWidth } from '../draw/text.js';
import { fitHeading } from '../draw/titles.js';
import { arrangeWords, listBlock } from '../draw/word-columns.js';
import { phrase } from '../draw/wording/phrase.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import type { Design } from './design.js';
import { banner, bannerHeight, bodyBottom, RULE, titleAnchor } from './headings.js';
import type { PagePuzzle, PuzzleTexts } from './puzzle.js';

/** Unless its type size is set, a grid above a list takes at most this much height, so that most pages look alike. */
const GRID_SHARE = 0.64;
/** On a letter-size page. */
const LARGEST_CELL = 44;
const SPACE = { title: 6, grid: 7, list: 12, text: 10, most: 24 } as const;
/** A picture's least height is a share of the page's. */
const COMFORTABLE = { letter: 12, word: 10.5, picture: 0.24 } as const;
/** A crowded page gets a smaller title and closer rows. Capitals have no tails, so the rows do not touch. */
const CRAMPED = { title: 0.7, leading: 1.15, picture: 0.14 } as const;
const TALLEST_PICTURE = 0.45;
/** Sentences are harder to read than a list in capitals. */
const SMALLEST_TEXT = 9;
/** The list is as wide as the grid where it can be, but takes at least this share of the page. */
const NARROWEST_LIST = 0.8;
const TITLE_LINES = 3;
/** How much larger words count for against a larger grid, without a text and with one. */
const WEIGHT_OF_TYPE = { list: 0.6, text: 1.2 } as const;
/** The height of a worksheet's name line, and the share of it that the name takes. */
const NAME_LINE = { height: 3.7, share: 0.62 } as const;

/** How far a layout may go to fit: the smallest letters, words and picture, the closest rows, and the largest title. */
export interface TypeLimits {
  readonly letter: number;
  readonly word: number;
  readonly picture: number;
  readonly leading: number;
  readonly title: number;
}

/** All that is known of a page before its grid is made. */
export interface PuzzleLayout {
  readonly above: readonly Block<PageGraphic>[];
  readonly scale: GridScale;
  readonly below: readonly Block[];
}

/**
 * The limits that a page normally keeps to. If the user chose the grid's size, its letters may be as small as that
 * needs.
 */
export function comfortableLimits({ least, scale, sizes, typeSize }: Design, isSizeChosen: boolean): TypeLimits {
  return {
    letter: typeSize ?? (isSizeChosen ? least : Math.max(least, COMFORTABLE.letter * scale)),
    word: typeSize ?? Math.max(least, COMFORTABLE.word * scale),
    picture: COMFORTABLE.picture,
    leading: typeSize ? CRAMPED.leading : LEADING,
    title: sizes.title,
  };
}

function crampedLimits({ least, sizes, typeSize = least }: Design): TypeLimits {
  return {
    ...CRAMPED,
    letter: typeSize,
    word: typeSize,
    title: Math.max(least, typeSize, CRAMPED.title * sizes.title),
  };
}

export function fitTitle(design: Design, title: string, size: number = design.sizes.title): TextBlock | undefined {
  const { metrics, least, width, scale } = design;
  const smallest = Math.min(size, Math.max(least, COMFORTABLE.letter * scale));
  return fitHeading(metrics, title, { weight: 'heading', size, least: smallest, width }, TITLE_LINES);
}

function nameLine({ metrics, width, sizes, wording, worksheet, omit }: Design): Block {
  if (!worksheet || omit.includes('name-line')) return space(0);
  const font: Font = { weight: 'semibold', size: sizes.note };
  const blank = (label: string, top: number, from: number, to: number): Graphic[] => {
    const text = lineAt(metrics, label, font, top + 1.4 * font.size, { x: from });
    const start = from + textWidth(metrics, `${label} `, font);
    return [text, { kind: 'paths', paths: [straightLine([start, text.baseline], [to, text.baseline])], stroke: RULE }];
  };
  const middle = NAME_LINE.share * width;
  return {
    height: NAME_LINE.height * sizes.note,
    draw: (top) => [
      ...blank(phrase(wording, 'name'), top, 0, middle - font.size),
      ...blank(phrase(wording, 'date'), top, middle, width - RULE.width),
    ],
  };
}

function heading(design: Design, puzzle: PuzzleTexts, limits: TypeLimits): Block[] | undefined {
  const { metrics, width, sizes, scale, wording } = design;
  const { number, chapter, level } = puzzle;
  const anchor = titleAnchor(design);
  const title = fitTitle(design, puzzle.title, limits.title);
  const rules = sentencesBlock(metrics, puzzle.instructions, { weight: 'regular', size: sizes.note }, width, anchor);
  if (!title || !rules) return undefined;
  const draw = (top: number): Graphic[] => banner(design, top, phrase(wording, 'puzzle', { number }), chapter, level);
  return [
    nameLine(design),
    { height: bannerHeight(design), draw },
    space(SPACE.title * scale),
    linesBlock(metrics, [title], anchor),
    rules,
  ];
}

function pictureBlock(design: Design, picture: Picture | undefined, limits: TypeLimits): Block<PageGraphic> {
  if (!picture) return space(0);
  const { width } = design;
  const size = shownSize(picture);
  const tallest = Math.min(TALLEST_PICTURE * design.height, (width * size.height) / size.width);
  const least = Math.min(tallest, limits.picture * design.height);
  return {
    height: least,
    stretch: tallest - least,
    draw: (y, height) => [pictureIn(picture, { x: 0, y, width, height }, 'whole')],
  };
}

function notes(design: Design, { hints, blanks, labels }: PuzzleTexts): Block[] | undefined {
  const { metrics, width, sizes, scale, palette } = design;
  const anchor = { x: width / 2, align: 'centre', colour: palette.soft } as const;
  const sentences = sentencesBlock(metrics, hints, { weight: 'regular', size: sizes.note }, width, anchor);
  const lines = blanksBlock(blanks, sizes.note, width, isRightToLeft(labels));
  return sentences && [...spaced(space(SPACE.grid * scale), sentences), lines];
}

function gridRoom({ width, height, scale, typeSize }: Design, { labels }: PuzzleTexts, limits: TypeLimits): GridRoom {
  const share = labels.length > 0 && !typeSize ? GRID_SHARE : 1;
  const largestCell = typeSize
    ? typeSize / LETTER_SHARE.puzzle.usual
    : Math.max(LARGEST_CELL * scale, 2 * limits.letter);
  return { width, height: share * height, leastLetter: limits.letter, largestCell };
}

/** The best division of the page between the grid and the type. Undefined if no division is legible. */
export function layOutPuzzle(
  design: Design,
  puzzle: PuzzleTexts,
  limits: TypeLimits = crampedLimits(design),
): PuzzleLayout | undefined {
  const { metrics, width, sizes } = design;
  const gap = (least: number): Block => space(least * design.scale, (SPACE.most - least) * design.scale);
  const room = gridRoom(design, puzzle, limits);
  const full = scaleToFit(puzzle.size, room, 'puzzle');
  const [head, foot] = [heading(design, puzzle, limits), notes(design, puzzle)];
  if (!full || !head || !foot) return undefined;
  const picture = pictureBlock(design, puzzle.picture, limits);
  const above = [...head, ...spaced<PageGraphic>(gap(SPACE.grid), picture), gap(SPACE.grid)];
  const textAt = passageBlocks(metrics, puzzle.passage, width, design.frame ? 0 : CORNER_RADIUS);
  let best: (PuzzleLayout & { score: number }) | undefined;
  for (const size of sizesBetween(sizes.word, limits.word)) {
    const text = textAt(Math.max(SMALLEST_TEXT, size));
    for (const span of new Set([Math.max(full.width, NARROWEST_LIST * width), width])) {
      const columns = arrangeWords(metrics, puzzle.labels, size, span);
      if (!columns || !text) continue;
      const list = listBlock(metrics, columns, width, limits.leading);
      const below = [...spaced(gap(SPACE.list), list), ...spaced(gap(SPACE.text), text), ...foot];
      const left = bodyBottom(design) - stackHeight([...above, ...below]);
      const scale = scaleToFit(puzzle.size, { ...room, height: Math.min(left, room.height) }, 'puzzle');
      if (!scale) continue;
      const score = scale.cell * Math.min(size, scale.letter) ** WEIGHT_OF_TYPE[text.height > 0 ? 'text' : 'list'];
      if (!best || score > best.score) best = { above, scale, below, score };
      // Smaller type could not make this grid any larger.
      if (left >= full.height) return best;
    }
  }
  return best;
}

export function drawPuzzle(design: Design, puzzle: PagePuzzle, { above, scale, below }: PuzzleLayout): PageGraphic[] {
  const { metrics, width, listing, frame } = design;
  const grid: Block = {
    height: scale.height,
    draw: (top) =>
      drawGrid(metrics, puzzle.grid, scale, [(width - scale.width) / 2, top], {
        listing,
        frame,
        hidden: puzzle.answers,
      }),
  };
  return drawStack([...above, grid, ...below], bodyBottom(design));
}
