// The title page and, on its back, the copyright page.

import type { Graphic, Weight } from '../draw/drawing.js';
import { drawGrid, scaleToFit } from '../draw/grid.js';
import { blockAt, blocksAt, breakParagraphs, fitText, heightOf, sizesBetween, type TextBlock } from '../draw/text.js';
import { phrase, type Wording } from '../draw/wording/phrase.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import type { Design } from './design.js';
import { banner, bannerHeight } from './headings.js';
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
const TYPE_SIZES = { title: 62, subtitle: 21, author: 22 } as const;
const TITLE_LEADING = 1.15;
/** As shares of the page's height. */
const TITLE_TOP = 0.12;
const TEXT_LIMITS = { title: 0.4, subtitle: 0.16, author: 0.12 } as const;
const TAGLINE_SHARE = 0.7;

/** A little solved puzzle, centred between two heights; nothing if there is no room for it. */
function emblemAt(
  { metrics, width, height, palette, listing }: Design,
  { grid, answers }: SolvedGrid,
  top: number,
  bottom: number,
): Graphic[] {
  const room = { width: 0.6 * width, height: Math.min(0.75 * (bottom - top), 0.3 * height) };
  const scale = scaleToFit(grid, { ...room, leastLetter: PRINT_RULES.smallestText }, 'key');
  if (!scale) return [];
  const corner = [(width - scale.width) / 2, (top + bottom - scale.height) / 2] as const;
  return drawGrid(metrics, grid, scale, corner, { words: answers, palette, listing });
}

function display(design: Design, part: keyof typeof TYPE_SIZES, text: string, weight: Weight): TextBlock {
  const room = { weight, least: PRINT_RULES.smallestText, width: 0.94 * design.width, lines: 6 };
  for (const size of sizesBetween(TYPE_SIZES[part] * design.scale ** 1.3, room.least)) {
    const block = fitText(design.metrics, text, { ...room, size });
    if (block && block.height <= TEXT_LIMITS[part] * design.height) return block;
  }
  throw new UsageError(
    say`${option(part)} does not fit the title page; shorten it or choose a larger ${option('trim')}`,
    { code: 'no-fit' },
  );
}

/** `tagline` says what is inside, such as `100 Puzzles`. */
export function titlePage(design: Design, imprint: Imprint, tagline: string, emblem?: SolvedGrid): Graphic[] {
  const { metrics, width, height, scale } = design;
  const centre = { x: width / 2, align: 'centre' } as const;
  const loose = display(design, 'title', titleOf(imprint, design.wording), 'black');
  const title = { ...loose, height: loose.lines.length * loose.size * TITLE_LEADING };
  const subtitle = [imprint.subtitle, imprint.volume].flatMap((text) =>
    text ? display(design, 'subtitle', text, 'regular') : [],
  );
  const author = imprint.author ? [display(design, 'author', imprint.author, 'semibold')] : [];
  const subtitleTop = TITLE_TOP * height + title.height + 10 * scale;
  const bannerTop = subtitleTop + heightOf(subtitle) + 18 * scale;
  const taglineSize = Math.min(design.sizes.word, (TAGLINE_SHARE * width) / metrics.widthOf(tagline, 'semibold'));
  const bannerDesign = { ...design, sizes: { ...design.sizes, note: taglineSize } };
  const authorTop = 0.95 * height - heightOf(author);
  return [
    ...blockAt(metrics, title, TITLE_TOP * height, centre),
    ...blocksAt(metrics, subtitle, subtitleTop, { ...centre, colour: design.palette.soft }),
    ...banner(bannerDesign, bannerTop, tagline),
    ...(emblem ? emblemAt(design, emblem, bannerTop + bannerHeight(bannerDesign), authorTop) : []),
    ...blocksAt(metrics, author, authorTop, centre),
  ];
}

/** The notice has no year of its own, since the same book must come out whatever the day. */
export function copyrightPage({ metrics, width, height, sizes, wording }: Design, imprint: Imprint): Graphic[] {
  const owner = imprint.author ? `${phrase(wording, 'copyright', { author: imprint.author.replace(/\.$/, '') })} ` : '';
  const usual = [owner + phrase(wording, 'rights'), phrase(wording, 'permission')];
  const name = [titleOf(imprint, wording), imprint.subtitle, imprint.volume].filter(Boolean).join(': ');
  for (const size of sizesBetween(sizes.note, PRINT_RULES.smallestText)) {
    const heading = breakParagraphs(metrics, [name], { weight: 'semibold', size }, width);
    const notice = breakParagraphs(
      metrics,
      imprint.copyright.length > 0 ? imprint.copyright : usual,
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
