// The title page, the copyright page on its back, and the page that starts each chapter.

import { type Block, drawStack, linesBlock, space, stackHeight } from '../draw/blocks.js';
import type { Graphic, Weight } from '../draw/drawing.js';
import { drawGrid, scaleToFit } from '../draw/grid.js';
import {
  blocksAt,
  breakEvenly,
  breakParagraphs,
  heightOf,
  LEADING,
  sizesBetween,
  type TextBlock,
} from '../draw/text.js';
import { largestTitle } from '../draw/titles.js';
import { phrase, type Wording } from '../draw/wording/phrase.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Design } from './design.js';
import { banner, bannerHeight, titleAnchor } from './headings.js';
import { PRINT_RULES } from './print-rules.js';
import type { SolvedGrid } from './puzzle.js';

export interface Imprint {
  readonly title?: string;
  readonly subtitle?: string;
  /** Such as `Volume 2`, where the title and the subtitle do not say it. */
  readonly volume?: string;
  readonly author?: string;
  /** Paragraphs that replace the usual notice. */
  readonly copyright: readonly string[];
}

/** In a series, this stands for the volume's number: in the imprint, the blurb and the name of each file. */
export const VOLUME_MARK = '{n}';

export function titleOf({ title }: Imprint, wording: Wording): string {
  return title ?? phrase(wording, 'title');
}

/** The imprint of one volume of a series. */
export function imprintOf({ title, subtitle, author, copyright }: Imprint, number: number, wording: Wording): Imprint {
  const filled = (text: string): string => text.replaceAll(VOLUME_MARK, String(number));
  return {
    title: title && filled(title),
    subtitle: subtitle && filled(subtitle),
    volume: `${title} ${subtitle}`.includes(VOLUME_MARK) ? undefined : phrase(wording, 'volume', { number }),
    author,
    copyright: copyright.map(filled),
  };
}

/** On a letter-size page. */
const TYPE_SIZES = { title: 62, chapter: 48, subtitle: 21, author: 22 } as const;
const TITLE_LEADING = 1.15;
/** As shares of the page's height. */
const TITLE_TOP = 0.12;
const CHAPTER_TOP = 0.22;
const TEXT_LIMITS = { title: 0.4, chapter: 0.3, subtitle: 0.16, author: 0.12 } as const;
const TAGLINE_SHARE = 0.7;

/** A little solved puzzle, centred between two heights; nothing if there is no room for it. */
function emblemAt(
  { metrics, width, height, palette, listing, frame }: Design,
  { grid, answers }: SolvedGrid,
  top: number,
  bottom: number,
): Graphic[] {
  const room = { width: 0.6 * width, height: Math.min(0.75 * (bottom - top), 0.3 * height) };
  const scale = scaleToFit(grid, { ...room, leastLetter: PRINT_RULES.smallestText }, 'key');
  if (!scale) return [];
  const corner = [(width - scale.width) / 2, (top + bottom - scale.height) / 2] as const;
  return drawGrid(metrics, grid, scale, corner, { words: answers, palette, listing, frame });
}

function display(design: Design, part: keyof typeof TYPE_SIZES, text: string, weight: Weight): TextBlock {
  const { metrics, width, height, scale, least } = design;
  const size = Math.max(least, TYPE_SIZES[part] * scale ** 1.3);
  const room = { weight, size, least: PRINT_RULES.smallestText, width: 0.94 * width };
  const leading = weight === 'heading' ? TITLE_LEADING : LEADING;
  const block = largestTitle(metrics, text, room, TEXT_LIMITS[part] * height, leading);
  if (block) return block;
  const subject =
    part === 'chapter' ? `the chapter ${quoted(text)} does not fit its` : say`${option(part)} does not fit the title`;
  throw new UsageError(say`${subject} page; shorten it or choose a larger ${option('trim')}`, { code: 'no-fit' });
}

/** A banner in type a little larger than the body's, if the width allows. */
function largeBanner(design: Design, text: string): Block {
  const { metrics, width, sizes } = design;
  const note = Math.min(sizes.body + 1, (TAGLINE_SHARE * width) / metrics.widthOf(text, 'semibold'));
  const larger = { ...design, sizes: { ...sizes, note } };
  return { height: bannerHeight(larger), draw: (top) => banner(larger, top, text) };
}

/** `tagline` says what is inside, such as `100 Puzzles`. */
export function titlePage(design: Design, imprint: Imprint, tagline: string, emblem?: SolvedGrid): Graphic[] {
  const { metrics, height, scale, palette } = design;
  const anchor = titleAnchor(design);
  const subtitle = [imprint.subtitle, imprint.volume].flatMap((text) =>
    text ? display(design, 'subtitle', text, 'regular') : [],
  );
  const author = imprint.author ? [display(design, 'author', imprint.author, 'semibold')] : [];
  const head = [
    space(TITLE_TOP * height),
    linesBlock(metrics, [display(design, 'title', titleOf(imprint, design.wording), 'heading')], anchor),
    space(10 * scale),
    linesBlock(metrics, subtitle, { ...anchor, colour: palette.soft }),
    space(18 * scale),
    largeBanner(design, tagline),
  ];
  const authorTop = 0.95 * height - heightOf(author);
  return [
    ...drawStack(head),
    ...(emblem ? emblemAt(design, emblem, stackHeight(head), authorTop) : []),
    ...blocksAt(metrics, author, authorTop, anchor),
  ];
}

/** `titles` has one for each of the chapter's puzzles. They are listed if they fit. */
export function chapterPage(design: Design, chapter: string, titles: readonly string[]): Graphic[] {
  const { metrics, width, height, scale, sizes, least, wording } = design;
  const anchor = titleAnchor(design);
  const head = [
    space(CHAPTER_TOP * height, 0.1 * height),
    linesBlock(metrics, [display(design, 'chapter', chapter, 'heading')], anchor),
    space(18 * scale),
    largeBanner(design, phrase(wording, 'puzzleCount', { count: titles.length })),
    space(24 * scale),
  ];
  const names = [...new Set(titles)].filter((title) => title !== chapter);
  for (const size of sizesBetween(Math.max(least, sizes.body + 3 * scale), sizes.note)) {
    const lines = breakEvenly(metrics, names, { weight: 'regular', size }, width);
    const blocks = [
      ...head,
      ...(lines ?? []).flatMap((line) => [linesBlock(metrics, [line], anchor), space(size / 4)]),
    ];
    if (lines && stackHeight(blocks) <= 0.9 * height) return drawStack(blocks, 0.9 * height);
  }
  return drawStack(head, height);
}

/** The notice has no year of its own, since the same book must come out whatever the day. */
export function copyrightPage(design: Design, imprint: Imprint, isbn?: string): Graphic[] {
  const { metrics, width, height, sizes, wording } = design;
  const owner = imprint.author ? `${phrase(wording, 'copyright', { author: imprint.author.replace(/\.$/, '') })} ` : '';
  const usual = [owner + phrase(wording, 'rights'), phrase(wording, 'permission')];
  const name = [titleOf(imprint, wording), imprint.subtitle, imprint.volume].filter(Boolean).join(': ');
  for (const size of sizesBetween(sizes.note, PRINT_RULES.smallestText)) {
    const heading = breakParagraphs(metrics, [name], { weight: 'semibold', size }, width);
    const notice = breakParagraphs(
      metrics,
      [...(imprint.copyright.length > 0 ? imprint.copyright : usual), ...(isbn ? [`ISBN ${isbn}`] : [])],
      { weight: 'regular', size },
      width,
    );
    if (!heading || !notice) continue;
    const blocks = [...heading, ...notice];
    const space = size / 2;
    const top = height - heightOf(blocks, space);
    if (top < 0) continue;
    return blocksAt(metrics, blocks, top, { x: 0 }, space);
  }
  throw new UsageError(
    say`${option('copyright')} does not fit the copyright page; shorten it or choose a larger ${option('trim')}`,
    { code: 'no-fit' },
  );
}
