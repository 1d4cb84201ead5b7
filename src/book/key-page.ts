// The answer keys, several to a page, each under its puzzle's number and title.

import type { Graphic } from '../draw/drawing.js';
import { drawGrid, type GridScale, LETTER_SHARE, scaleToFit } from '../draw/grid.js';
import { blockAt, blocksAt, breakEvenly, heightOf, LEADING, type TextBlock } from '../draw/text.js';
import { fitHeading } from '../draw/titles.js';
import { phrase } from '../draw/wording/phrase.js';
import type { Design } from './design.js';
import { banner, bannerHeight, bodyBottom } from './headings.js';
import { PRINT_RULES } from './print-rules.js';
import type { PagePuzzle, PuzzleTexts } from './puzzle.js';

export const KEYS_PER_PAGE = [1, 2, 4, 6] as const;

export type KeysPerPage = (typeof KEYS_PER_PAGE)[number];

/** On a letter-size page. */
const GAP = { ordinary: 16, largePrint: 8 } as const;
const CAPTION_SPACE = 3;
const CAPTION_LINES = 4;
/** A caption's size as a share of its slot's side, within the sizes of a note and of ordinary text. */
const CAPTION_SHARE = 0.05;
/** The size of a key's letters that is worth more pages. */
const COMFORTABLE_LETTER = 7.5;

interface Slots {
  readonly across: number;
  readonly width: number;
  readonly height: number;
}

export interface KeyLayout {
  readonly caption: TextBlock;
  readonly reveals: readonly TextBlock[];
  readonly scale: GridScale;
}

/** A page of keys: how many it is divided for, and the first of them, from 0. */
export interface KeyPage {
  readonly perPage: KeysPerPage;
  readonly first: number;
}

function gapOf({ largePrint, scale }: Design): number {
  return GAP[largePrint ? 'largePrint' : 'ordinary'] * scale;
}

function bodyTop(design: Design): number {
  return bannerHeight(design) + gapOf(design) / 2;
}

/** The division of the page that gives the largest squares. */
function slotsOf(design: Design, perPage: KeysPerPage): Slots {
  const gap = gapOf(design);
  const divisions = [1, 2, 3]
    .filter((across) => perPage % across === 0)
    .map((across) => ({
      across,
      width: (design.width + gap) / across - gap,
      height: (bodyBottom(design) - bodyTop(design) + gap / 2) / (perPage / across) - gap / 2,
    }));
  const side = ({ width, height }: Slots): number => Math.min(width, height);
  return divisions.reduce((best, slots) => (side(slots) > side(best) ? slots : best));
}

function keyIn(design: Design, perPage: KeysPerPage, puzzle: PuzzleTexts, least: number): KeyLayout | undefined {
  const { metrics, sizes } = design;
  const { width, height } = slotsOf(design, perPage);
  const side = Math.min(width, height);
  const isLarge = least >= PRINT_RULES.smallestLargePrint;
  const size = Math.max(sizes.note, Math.min(sizes.body, Math.round(CAPTION_SHARE * side)));
  const text = `${puzzle.number}. ${puzzle.title}`;
  const captionRoom = { weight: 'semibold', size, least, width: perPage === 1 || isLarge ? width : side } as const;
  const caption = fitHeading(metrics, text, captionRoom, CAPTION_LINES);
  const reveals = breakEvenly(
    metrics,
    puzzle.reveals,
    { weight: 'regular', size: Math.max(least, 0.75 * size) },
    width,
  );
  if (!caption || !reveals) return undefined;
  const captionHeight = Math.max(caption.height, size * LEADING);
  const left = height - captionHeight - heightOf(reveals) - (reveals.length > 0 ? 2 : 1) * CAPTION_SPACE;
  // In large print a key's letters stay at the least size, and are set closer to save pages.
  const largestCell = isLarge ? least / LETTER_SHARE.key.usual : Infinity;
  const room = { width, height: left, leastLetter: least, largestCell, widestLetter: puzzle.widestLetter };
  const scale = scaleToFit(puzzle.size, room, isLarge ? 'closeKey' : 'key');
  return scale && { caption, reveals, scale };
}

/** Undefined if the key does not fit its share of the page. */
export function layOutKey(design: Design, perPage: KeysPerPage, puzzle: PuzzleTexts): KeyLayout | undefined {
  const { least, leastInKeys } = design;
  const layout = keyIn(design, perPage, puzzle, least);
  return layout ?? (leastInKeys < least ? keyIn(design, perPage, puzzle, leastInKeys) : undefined);
}

export function evenKeyPages(count: number, perPage: KeysPerPage): KeyPage[] {
  return Array.from({ length: Math.ceil(count / perPage) }, (_, page) => ({ perPage, first: page * perPage }));
}

/** Four keys a page, or two if over a quarter would then be hard to read. A key that needs more room is given it. */
export function comfortableKeyPages(design: Design, puzzles: readonly PuzzleTexts[]): KeyPage[] {
  const letters = puzzles.map((puzzle) => layOutKey(design, 4, puzzle)?.scale.letter ?? 0);
  const suitsFour = design.largePrint || letters.toSorted((a, b) => a - b)[letters.length >> 2] >= COMFORTABLE_LETTER;
  const isSingle = design.worksheet && puzzles.length === 1;
  const pages: KeyPage[] = [];
  for (let first = 0; first < puzzles.length; first += pages[pages.length - 1].perPage) {
    const holdsFour = suitsFour && letters.slice(first, first + 4).every(Boolean);
    const holdsTwo = (): boolean => puzzles.slice(first, first + 2).every((puzzle) => layOutKey(design, 2, puzzle));
    pages.push({ first, perPage: isSingle ? 1 : holdsFour ? 4 : holdsTwo() ? 2 : 1 });
  }
  return pages;
}

export function drawKeys(
  design: Design,
  perPage: KeysPerPage,
  keys: readonly { puzzle: PagePuzzle; layout: KeyLayout }[],
): Graphic[] {
  const { metrics, palette, listing, frame } = design;
  const slots = slotsOf(design, perPage);
  const gap = gapOf(design);
  const below = ({ scale, reveals }: KeyLayout): number =>
    scale.height + (reveals.length > 0 ? CAPTION_SPACE + heightOf(reveals) : 0);
  const figures = keys.flatMap(({ puzzle, layout }, index) => {
    const { caption, reveals, scale } = layout;
    const row = Math.floor(index / slots.across);
    const beside = keys.slice(row * slots.across, (row + 1) * slots.across).map((key) => key.layout);
    // Grids in a row start level, unless a taller caption beside this one would push it out of its slot.
    const above = CAPTION_SPACE + Math.max(...beside.map((key) => key.caption.height));
    const spare = Math.max(0, slots.height - above - Math.max(...beside.map(below)));
    const slotTop = bodyTop(design) + row * (slots.height + gap / 2);
    const top = slotTop + Math.min(above + Math.min(spare / 2, gap), slots.height - below(layout));
    const x = (index % slots.across) * (slots.width + gap) + slots.width / 2;
    return [
      ...blockAt(metrics, caption, top - CAPTION_SPACE - caption.height, { x, align: 'centre' }),
      ...drawGrid(metrics, puzzle.grid, scale, [x - scale.width / 2, top], {
        words: puzzle.answers,
        palette,
        listing,
        frame,
      }),
      ...blocksAt(metrics, reveals, top + scale.height + CAPTION_SPACE, { x, align: 'centre', colour: palette.soft }),
    ];
  });
  return [...banner(design, 0, phrase(design.wording, 'answers')), ...figures];
}
