// The answer keys, several to a page, each under its puzzle's number and title.

import type { Graphic } from '../draw/drawing.js';
import { drawGrid, type GridScale, scaleToFit } from '../draw/grid.js';
import { blockAt, blocksAt, breakEvenly, fitText, heightOf, LEADING, type TextBlock } from '../draw/text.js';
import { phrase } from '../draw/wording/phrase.js';
import type { Design } from './design.js';
import { banner, bannerHeight, bodyBottom } from './headings.js';
import type { PagePuzzle, PuzzleTexts } from './puzzle.js';

export const KEYS_PER_PAGE = [1, 2, 4, 6] as const;

export type KeysPerPage = (typeof KEYS_PER_PAGE)[number];

/** On a letter-size page. */
const GAP = 16;
const CAPTION_SPACE = 3;
const CAPTION_LINES = 4;
/** A caption's size as a share of its slot's side, within the sizes of a note and of a word. */
const CAPTION_SHARE = 0.05;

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

function bodyTop(design: Design): number {
  return bannerHeight(design) + (GAP * design.scale) / 2;
}

/** The division of the page that gives the largest squares. */
function slotsOf(design: Design, perPage: KeysPerPage): Slots {
  const gap = GAP * design.scale;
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

/** Undefined if the key does not fit its share of the page. */
export function layOutKey(design: Design, perPage: KeysPerPage, puzzle: PuzzleTexts): KeyLayout | undefined {
  const { metrics, sizes } = design;
  const { width, height } = slotsOf(design, perPage);
  const least = design.leastInKeys;
  const side = Math.min(width, height);
  const size = Math.max(sizes.note, Math.min(sizes.word, Math.round(CAPTION_SHARE * side)));
  const text = `${puzzle.number}. ${puzzle.title}`;
  const caption = fitText(metrics, text, {
    weight: 'semibold',
    size,
    least,
    width: perPage === 1 ? width : side,
    lines: CAPTION_LINES,
  });
  const reveals = breakEvenly(
    metrics,
    puzzle.reveals,
    { weight: 'regular', size: Math.max(least, 0.75 * size) },
    width,
  );
  if (!caption || !reveals) return undefined;
  const captionHeight = Math.max(caption.height, size * LEADING);
  const left = height - captionHeight - heightOf(reveals) - (reveals.length > 0 ? 2 : 1) * CAPTION_SPACE;
  const room = { width, height: left, leastLetter: least };
  // In large print the key's letters must stay large, so they may fill their rings.
  const mayBeTight = perPage === 1 && design.largePrint;
  const scale =
    scaleToFit(puzzle.size, room, 'key') ?? (mayBeTight ? scaleToFit(puzzle.size, room, 'puzzle') : undefined);
  return scale && { caption, reveals, scale };
}

export function drawKeys(
  design: Design,
  perPage: KeysPerPage,
  keys: readonly { puzzle: PagePuzzle; layout: KeyLayout }[],
): Graphic[] {
  const { metrics, palette, listing } = design;
  const slots = slotsOf(design, perPage);
  const gap = GAP * design.scale;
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
      ...drawGrid(metrics, puzzle.grid, scale, [x - scale.width / 2, top], { words: puzzle.answers, palette, listing }),
      ...blocksAt(metrics, reveals, top + scale.height + CAPTION_SPACE, { x, align: 'centre', colour: palette.soft }),
    ];
  });
  return [...banner(design, 0, phrase(design.wording, 'answers')), ...figures];
}
