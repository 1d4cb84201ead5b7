// The back: a headline, the blurb, what is inside, and a sample. Nothing goes where the barcode will.

import type { Box, Graphic, PageGraphic } from '../../draw/drawing.js';
import {
  blockAt,
  blocksAt,
  breakEvenly,
  heightOf,
  LEADING,
  sizesBetween,
  type TextBlock,
  textWidth,
} from '../../draw/text.js';
import { phrase } from '../../draw/wording/phrase.js';
import { DIFFICULTIES } from '../../generate/settings.js';
import { UsageError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { spellingsOf } from '../../puzzle/puzzle.js';
import type { Book } from '../bind.js';
import { tagline } from '../interior.js';
import { PRINT_RULES } from '../print-rules.js';
import { VOLUME_MARK } from '../title-pages.js';
import { block, type CoverStyle, card, largestType } from './parts.js';

/** In units. */
const MARGIN = 8;
const BODY_SIZE = { largest: 3.5, comfortable: 2.3 } as const;
/**
 * The text shrinks until the sample has this share of the height above the barcode, unless it would be hard to read.
 */
const SAMPLE_SHARE = 0.48;
const WORDS_RINGED = 5;

function facts(book: Book): string[] {
  const { wording, separateKeys } = book.design;
  // A word that is in several puzzles counts once.
  const count = new Set(
    book.puzzles.flatMap(({ source: { puzzle } }) => spellingsOf(puzzle.words, puzzle.grid.alphabet)),
  ).size;
  const levels = DIFFICULTIES.filter((level) =>
    book.puzzles.some(({ source }) => source.settings.difficulty === level),
  );
  const [first, ...harder] = levels.map((level) => phrase(wording, level));
  return [
    tagline(book),
    phrase(wording, 'wordsToFind', { count }),
    ...(harder.length > 0 ? [phrase(wording, 'levelRange', { first, last: harder.at(-1) })] : []),
    ...(separateKeys ? [] : [phrase(wording, 'answersIncluded')]),
  ];
}

/** Centred as a whole, each behind a dot. */
function factList({ metrics, inks }: CoverStyle, blocks: readonly TextBlock[], middle: number, top: number): Graphic[] {
  const { size } = blocks[0];
  const widest = Math.max(...blocks.flatMap((each) => each.lines.map((line) => textWidth(metrics, line, each))));
  const left = middle - (widest + size) / 2;
  const side = 0.45 * size;
  return blocks.flatMap((each, index) => {
    const y = top + heightOf(blocks.slice(0, index));
    const dot = { x: left, y: y + (LEADING * size - side) / 2, width: side, height: side };
    return [block(dot, inks.highlight, side / 2), ...blockAt(metrics, each, y, { x: left + size, colour: inks.text })];
  });
}

export function backCover(style: CoverStyle, book: Book, back: Box, barcode: Box): PageGraphic[] {
  const { metrics, inks, frame, unit } = style;
  const { wording } = book.design;
  const width = back.width - 2 * MARGIN * unit;
  const centre = { x: back.x + back.width / 2, align: 'centre' } as const;
  const headline = largestType(metrics, phrase(wording, 'headline'), {
    weight: 'heading',
    size: 7.5 * unit,
    width,
    height: 10 * unit,
    leading: 1.15,
  });
  const top = back.y + MARGIN * unit;
  const textTop = top + (headline?.height ?? 0) + 2 * unit;
  const bottom = barcode.y - 3.5 * unit;
  const own = book.spec.cover?.blurb.map((text) => text.replaceAll(VOLUME_MARK, String(book.volume)));
  const blurb = own?.length ? own : [phrase(wording, 'blurb')];
  const [largest, comfortable] = [BODY_SIZE.largest, BODY_SIZE.comfortable].map((size) =>
    Math.max(PRINT_RULES.smallestText, size * unit),
  );
  const attempts = [
    ...sizesBetween(largest, comfortable).map((size) => [size, SAMPLE_SHARE * (bottom - top)]),
    ...sizesBetween(comfortable, PRINT_RULES.smallestText).map((size) => [size, 0]),
  ];
  for (const [size, sampleHeight] of attempts) {
    const paragraphs = breakEvenly(metrics, blurb, { weight: 'regular', size }, width);
    const list = breakEvenly(metrics, facts(book), { weight: 'semibold', size }, width - size);
    if (!paragraphs || !list) continue;
    const listTop = textTop + heightOf(paragraphs, 0.7 * size);
    const end = listTop + heightOf(list);
    if (end + sampleHeight > bottom) continue;
    const [{ grid, answers }] = book.puzzles;
    const sample = { grid, answers: answers.filter(({ secret }) => !secret).slice(0, WORDS_RINGED) };
    return [
      ...(headline ? blockAt(metrics, headline, top, { ...centre, colour: inks.highlight }) : []),
      ...blocksAt(metrics, paragraphs, textTop, { ...centre, colour: inks.text }, 0.7 * size),
      ...factList(style, list, centre.x, listTop),
      ...card(
        style,
        sample,
        { x: centre.x - width / 2, y: end + 3 * unit, width, height: bottom - end - 3 * unit },
        frame ? 0 : 2,
      ),
    ];
  }
  throw new UsageError(
    say`${option('blurb')} does not fit the back cover; shorten it or choose a larger ${option('trim')}`,
    { code: 'no-fit' },
  );
}
