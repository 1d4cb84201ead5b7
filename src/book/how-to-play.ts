// The rules as this book plays them, in words and in a picture.

import type { Graphic } from '../draw/drawing.js';
import { drawGrid, scaleToFit } from '../draw/grid.js';
import { blocksAt, breakParagraphs, heightOf, sizesBetween } from '../draw/text.js';
import { type PhraseName, phrase, phraseList, type Wording } from '../draw/wording/phrase.js';
import { COL_STEP, DIRECTIONS, type Direction, type DirectionName, ROW_STEP } from '../puzzle/directions.js';
import { UsageError } from '../puzzle/errors.js';
import { makeGrid } from '../puzzle/grid.js';
import { lettersOf } from '../puzzle/letters.js';
import { option, say } from '../puzzle/message.js';
import { cellsOf, makePlace } from '../puzzle/place.js';
import type { Design } from './design.js';
import { bodyBottom, pageHeading } from './headings.js';
import { PRINT_RULES } from './print-rules.js';

export interface PlayRules {
  /** One for each level of the book, in order. */
  readonly levels: readonly { readonly name?: string; readonly directions: readonly Direction[] }[];
  readonly isRising: boolean;
  readonly wrap: boolean;
  readonly hasPhrases: boolean;
  readonly hasClues: boolean;
  readonly mayCross: boolean;
  /** Whether every puzzle has a text in which all its words are bold. */
  readonly hasBoldLists: boolean;
}

/** Phrases for groups of directions, widest first. A phrase is used if the book uses every direction in it. */
const PHRASES: readonly (readonly [readonly DirectionName[], PhraseName])[] = [
  [DIRECTIONS, 'everyWay'],
  [['E'], 'right'],
  [['W'], 'left'],
  [['S'], 'down'],
  [['N'], 'up'],
  [['NE', 'SE', 'SW', 'NW'], 'diagonal'],
  [['NE', 'SE'], 'diagonalRight'],
  [['NW', 'SW'], 'diagonalLeft'],
  [['SE'], 'downRight'],
  [['NE'], 'upRight'],
  [['SW'], 'downLeft'],
  [['NW'], 'upLeft'],
];

const PARAGRAPH_SPACE = 0.75;
/**
 * Shares of the page's height. The text shrinks until the picture has the first, and the picture never passes the
 * second.
 */
const PICTURE_SHARE = { least: 0.3, most: 0.45 } as const;

/** Completes "Words run …". */
export function describeDirections(wording: Wording, directions: readonly Direction[]): string {
  const unnamed = new Set(directions.map((direction) => DIRECTIONS[direction]));
  const parts: string[] = [];
  for (const [names, part] of PHRASES) {
    if (!names.every((name) => unnamed.has(name))) continue;
    for (const name of names) unnamed.delete(name);
    parts.push(phrase(wording, part));
  }
  return directions.length === 1
    ? phrase(wording, 'only', { direction: parts[0] })
    : phraseList(wording, parts, 'disjunction');
}

/** A sentence for each run of levels that share their directions. */
function directionRules(wording: Wording, { levels }: PlayRules): string[] {
  const names = new Map<string, string[]>();
  for (const { name = '', directions } of levels) {
    const description = describeDirections(wording, directions);
    names.set(description, [...(names.get(description) ?? []), name]);
  }
  return [...names].map(([directions, sharing]) =>
    phrase(wording, names.size === 1 ? 'run' : 'runAtLevel', { directions, levels: phraseList(wording, sharing) }),
  );
}

function paragraphs({ wording, listing }: Design, rules: PlayRules, page: number | undefined): string[] {
  const sentence = (name: PhraseName, applies: boolean = true): string =>
    applies ? phrase(wording, name, { page }) : '';
  const unlisted = rules.hasBoldLists ? 'playBold' : 'playUnlisted';
  const aim =
    listing.list === 'none' ? unlisted : listing.list === 'clues' && rules.hasClues ? 'playClues' : 'playWords';
  return [
    sentence(aim),
    sentence('harder', rules.isRising),
    ...directionRules(wording, rules),
    [sentence('cross', rules.mayCross), sentence('spaces', rules.hasPhrases), sentence('wrap', rules.wrap)]
      .filter(Boolean)
      .join(' '),
    sentence('stuck', page !== undefined),
  ].filter(Boolean);
}

/** The sample word, ringed once for each direction, running outwards from the middle of a grid. */
function picture(
  { metrics, width, height, wording, palette, listing, frame }: Design,
  directions: readonly Direction[],
  top: number,
  room: number,
): Graphic[] {
  // The filler is consonants only, so that the picture spells nothing else.
  const [sample, filler] = (['sampleWord', 'sampleFiller'] as const).map((name) =>
    lettersOf(phrase(wording, name), wording),
  );
  const reach = (steps: readonly number[], sign: number): number =>
    directions.some((direction) => steps[direction] === sign) ? sample.length : 1;
  const [row, col] = [reach(ROW_STEP, -1), reach(COL_STEP, -1)];
  const size = { rows: row + 1 + reach(ROW_STEP, 1), cols: col + 1 + reach(COL_STEP, 1) };
  const largestCell = (PICTURE_SHARE.most * height) / (2 * sample.length + 1);
  const scale = scaleToFit(size, { width, height: room, leastLetter: PRINT_RULES.smallestText, largestCell }, 'key');
  if (!scale) return [];
  const cells = Array.from({ length: size.rows * size.cols }, (_, cell) => filler[(cell * 5) % filler.length]);
  const words = directions.map((direction) => {
    const place = makePlace((row + ROW_STEP[direction]) * size.cols + col + COL_STEP[direction], direction);
    for (const [index, cell] of cellsOf(size, place, sample.length).entries()) cells[cell] = sample[index];
    return { place, length: sample.length };
  });
  const grid = makeGrid(
    Array.from({ length: size.rows }, (_, at) => cells.slice(at * size.cols, (at + 1) * size.cols)),
  );
  const y = top + Math.min((room - scale.height) / 2, scale.cell);
  return drawGrid(metrics, grid, scale, [(width - scale.width) / 2, y], { words, palette, listing, frame });
}

export function howToPlay(design: Design, rules: PlayRules, keysPage: number | undefined): Graphic[] {
  const { metrics, width, height, sizes, least } = design;
  const { graphics, bottom: top } = pageHeading(design, phrase(design.wording, 'howToPlay'));
  const texts = paragraphs(design, rules, keysPage);
  const attempts = [
    ...sizesBetween(sizes.body, Math.max(least, sizes.note)).map((size) => [size, PICTURE_SHARE.least * height]),
    ...sizesBetween(Math.max(least, sizes.note), PRINT_RULES.smallestText).map((size) => [size, 0]),
  ];
  for (const [size, pictureHeight] of attempts) {
    const measure = Math.min(width, 32 * size);
    const blocks = breakParagraphs(metrics, texts, { weight: 'regular', size }, measure);
    const space = PARAGRAPH_SPACE * size;
    const end = top + heightOf(blocks ?? [], space);
    if (!blocks || end + pictureHeight > bodyBottom(design)) continue;
    const directions = [...new Set(rules.levels.flatMap((level) => level.directions))];
    const x = (width - measure) / 2;
    return [
      ...graphics,
      ...blocksAt(metrics, blocks, top, { x }, space),
      ...picture(design, directions, end, bodyBottom(design) - end),
    ];
  }
  throw new UsageError(say`the rules do not fit the page; choose a larger ${option('trim')}`, { code: 'no-fit' });
}
