// The front in each layout. All have the title, a ringed grid or the publisher's picture, what is inside, and the author.

import { type Block, drawStack, linesBlock, space, spaced, stackHeight } from '../../draw/blocks.js';
import { type Box, type Colour, type Graphic, type PageGraphic, pictureIn, type Weight } from '../../draw/drawing.js';
import { diamond, roundedBox, straightLine } from '../../draw/paths.js';
import { blockAt, lineAt, type TextAnchor, type TextBlock, textWidth } from '../../draw/text.js';
import { phrase } from '../../draw/wording/phrase.js';
import { UsageError } from '../../puzzle/errors.js';
import { inCapitals } from '../../puzzle/letters.js';
import { option, say } from '../../puzzle/message.js';
import type { Book } from '../bind.js';
import type { Layout } from '../design.js';
import { tagline } from '../interior.js';
import { COVER_RULES } from '../print-rules.js';
import { titleOf } from '../title-pages.js';
import { badge, block, type CoverStyle, card, type Inks, largestType } from './parts.js';
import { CREAM, type Scheme, WHITE } from './schemes.js';

/** In units: the largest type, and the most height. */
const TYPE = {
  title: { largest: 21, height: 38, leading: 0.98 },
  subtitle: { largest: 4.8, height: 12, leading: 1.2 },
  author: { largest: 4.6, height: 9, leading: 1.15 },
} as const;
/** Small letters, and capitals with accents, need more room between the lines. */
const OPEN_LEADING = 1.14;
/** In units. */
const MARGIN = 7;
const FOOT = 15;
/** Below the card, so that the badges hide none of its letters. */
const CARD_CLEARANCE = 12;
const BADGE_RADIUS = 13;
const LABEL = { size: 4, padding: 3 } as const;
const STRIPE = { pitch: 16, width: 5.5, length: 24 } as const;

function typeFor(style: CoverStyle, part: keyof typeof TYPE, text: string, weight: Weight, width: number): TextBlock {
  const { largest, height, leading } = TYPE[part];
  const room = { weight, width, size: largest * style.unit, height: height * style.unit };
  const isTall = /[\p{M}\p{Ll}]/u.test(text.normalize('NFD'));
  const fitted = largestType(style.metrics, text, {
    ...room,
    leading: isTall ? Math.max(leading, OPEN_LEADING) : leading,
  });
  if (fitted) return fitted;
  throw new UsageError(say`${option(part)} does not fit the cover; shorten it or choose a larger ${option('trim')}`, {
    code: 'no-fit',
  });
}

/** A title is in capitals, unless the layout is a quiet one or the font is the publisher's, which may be a script. */
export function onCover({ spec, design }: Book, title: string): string {
  return spec.headingFont || design.layout === 'framed' ? title : inCapitals(title, design.wording);
}

function titleType(style: CoverStyle, book: Book, width: number): TextBlock {
  return typeFor(style, 'title', onCover(book, titleOf(book.imprint, book.design.wording)), 'heading', width);
}

function subtitleType(style: CoverStyle, { imprint }: Book, width: number): TextBlock[] {
  const text = [imprint.subtitle, imprint.volume].filter(Boolean).join(' · ');
  return text ? [typeFor(style, 'subtitle', text, 'semibold', width)] : [];
}

function authorType(style: CoverStyle, { imprint, design }: Book, width: number): TextBlock {
  return typeFor(style, 'author', imprint.author ?? phrase(design.wording, 'headline'), 'semibold', width);
}

/** Diagonal dashes, like the rings of words. They spill over the spine, which is painted after them. */
function pattern({ scheme, unit }: CoverStyle, { x, width, height }: Box): Graphic {
  const [pitch, length] = [STRIPE.pitch * unit, STRIPE.length * unit];
  const paths = Array.from({ length: Math.ceil((width + height) / pitch) + 1 }, (_, index) => {
    const [top, early] = [index * pitch - width, (index % 3) * pitch];
    return straightLine([x - early, top - early], [x + width + pitch, top + width + pitch]);
  });
  return {
    kind: 'paths',
    paths,
    stroke: { width: STRIPE.width * unit, colour: scheme.pattern, dash: [0.7 * pitch, length] },
  };
}

/** The title and what stands below it, and the height at which they end. */
function heading(style: CoverStyle, book: Book, front: Box): { graphics: Graphic[]; bottom: number } {
  const { metrics, scheme, unit } = style;
  const width = front.width - 2 * MARGIN * unit;
  const centre = { x: front.x + front.width / 2, align: 'centre' } as const;
  const title = titleType(style, book, width);
  const top = front.y + MARGIN * unit;
  const lines = blockAt(metrics, title, top, centre).map((line, index, { length }) => ({
    ...line,
    colour: length > 1 && index < length / 2 ? scheme.accent : WHITE,
  }));
  const bottom = top + title.height + 1.5 * unit;
  const [subtitle] = subtitleType(style, book, width - 8 * unit);
  if (!subtitle) return { graphics: lines, bottom };
  const ribbonWidth = Math.max(...subtitle.lines.map((line) => textWidth(metrics, line, subtitle))) + 8 * unit;
  const ribbon = { x: centre.x - ribbonWidth / 2, y: bottom, width: ribbonWidth, height: subtitle.height + 2.4 * unit };
  return {
    graphics: [
      ...lines,
      block(ribbon, scheme.deep, 4 * unit),
      ...blockAt(metrics, subtitle, bottom + 1.2 * unit, { ...centre, colour: WHITE }),
    ],
    bottom: bottom + ribbon.height + unit,
  };
}

function badges(
  style: CoverStyle,
  { design: { wording, largePrint }, puzzles: { length: count } }: Book,
  stage: Box,
): PageGraphic[] {
  const { scheme, unit } = style;
  const radius = BADGE_RADIUS * unit;
  const inset = radius + 0.6 * MARGIN * unit;
  const y = stage.y + stage.height - 0.15 * radius;
  const [puzzles, large] = [phrase(wording, 'puzzlesBadge', { count }), phrase(wording, 'largePrint')].map((text) =>
    inCapitals(text, wording),
  );
  return [
    badge(
      style,
      { figure: String(count), label: puzzles, fill: scheme.accent, ink: scheme.deep, degrees: -10 },
      [stage.x + inset, y],
      radius,
    ),
    ...(largePrint
      ? [
          badge(
            style,
            { label: large, fill: scheme.contrast, ink: WHITE, degrees: 10 },
            [stage.x + stage.width - inset, y],
            radius,
          ),
        ]
      : []),
  ];
}

/** The publisher's picture, cut to fill `field`, or else the ringed grid on a card within `room`. */
function artwork(style: CoverStyle, { spec, emblem }: Book, field: Box, room: Box, degrees: number): PageGraphic[] {
  const picture = spec.cover?.picture;
  if (picture) return [pictureIn(picture, field, 'filling')];
  return emblem ? card(style, emblem, room, degrees) : [];
}

/** Bright type on a dark, patterned ground, with a tilted card and starbursts. */
function classicFront(style: CoverStyle, book: Book, front: Box): PageGraphic[] {
  const { metrics, scheme, unit } = style;
  const { bleed } = COVER_RULES;
  const head = heading(style, book, front);
  const footTop = front.y + front.height - FOOT * unit;
  const stage = { ...front, y: head.bottom + 2 * unit, height: footTop - head.bottom - 2 * unit };
  const room = {
    x: stage.x + MARGIN * unit,
    y: stage.y,
    width: stage.width - 2 * MARGIN * unit,
    height: stage.height - CARD_CLEARANCE * unit,
  };
  const beside = 2 * BADGE_RADIUS * unit - unit;
  const band = { x: room.x + beside, width: room.width - (book.design.largePrint ? 2 : 1) * beside };
  const author = authorType(style, book, band.width);
  return [
    pattern(style, { ...front, height: front.height + 2 * bleed }),
    ...artwork(style, book, { ...stage, width: stage.width + bleed }, room, -3),
    block({ x: front.x, y: footTop, width: front.width + bleed, height: FOOT * unit + bleed }, scheme.deep),
    ...head.graphics,
    ...blockAt(metrics, author, footTop + (FOOT * unit - author.height) / 2, {
      x: band.x + band.width / 2,
      align: 'centre',
      colour: WHITE,
    }),
    ...badges(style, book, stage),
  ];
}

/** What is inside, in white on a band of colour that is as wide as it needs. */
function label(style: CoverStyle, book: Book, fill: Colour, width: number, anchor: TextAnchor): Block {
  const { metrics, unit } = style;
  const text = inCapitals(tagline(book), book.design.wording);
  const size = Math.min(LABEL.size * unit, (width - 2 * LABEL.padding * unit) / metrics.widthOf(text, 'bold'));
  const font = { weight: 'bold', size } as const;
  const own = { width: textWidth(metrics, text, font) + 2 * LABEL.padding * unit, height: 2 * size };
  const x = anchor.align === 'centre' ? anchor.x - own.width / 2 : anchor.x;
  return {
    height: own.height,
    draw: (y) => [
      block({ ...own, x, y }, fill),
      lineAt(metrics, text, font, y + size, { x: x + own.width / 2, align: 'centre', colour: WHITE }),
    ],
  };
}

/** Dark type at the left on a bright ground, above a dark field that runs off the edges. */
function modernFront(style: CoverStyle, book: Book, front: Box): PageGraphic[] {
  const { metrics, scheme, inks, unit } = style;
  const { bleed } = COVER_RULES;
  const width = front.width - 2 * MARGIN * unit;
  const left = { x: front.x + MARGIN * unit, colour: inks.text };
  const head = [
    space(front.y + MARGIN * unit),
    linesBlock(metrics, [titleType(style, book, width)], left),
    ...spaced(space(1.5 * unit), linesBlock(metrics, subtitleType(style, book, width), left)),
    space(3 * unit),
    label(style, book, scheme.contrast, width, left),
  ];
  const top = stackHeight(head) + 5 * unit;
  const footTop = front.y + front.height - FOOT * unit;
  const field = { x: front.x, y: top, width: front.width + bleed, height: footTop - top };
  const room = { x: left.x, y: top + 5 * unit, width, height: field.height - 10 * unit };
  const author = authorType(style, book, width);
  return [
    ...drawStack(head),
    block(field, scheme.ground),
    ...artwork(style, book, field, room, 0),
    block({ ...field, y: footTop, height: FOOT * unit + bleed }, scheme.deep),
    ...blockAt(metrics, author, footTop + (FOOT * unit - author.height) / 2, { ...left, colour: WHITE }),
  ];
}

/** Centred on a pale ground, inside a double border. */
function framedFront(style: CoverStyle, book: Book, front: Box): PageGraphic[] {
  const { metrics, scheme, inks, unit } = style;
  const inside = (units: number): Box => {
    const inset = units * unit;
    return { x: front.x + inset, y: front.y + inset, width: front.width - 2 * inset, height: front.height - 2 * inset };
  };
  const border = ({ x, y, width, height }: Box, units: number): Graphic => ({
    kind: 'paths',
    paths: [roundedBox(x, y, width, height, 0)],
    stroke: { width: units * unit, colour: inks.highlight },
  });
  const area = inside(MARGIN + 6);
  const centre = { x: front.x + front.width / 2, align: 'centre', colour: inks.text } as const;
  const diamonds = (y: number): Graphic[] => [
    {
      kind: 'paths',
      paths: [-4, 0, 4].map((at) => diamond([centre.x + at * unit, y + 3 * unit], unit)),
      fill: scheme.contrast,
    },
  ];
  const head = [
    space(area.y),
    linesBlock(metrics, [titleType(style, book, area.width)], { ...centre, colour: inks.highlight }),
    { height: 6 * unit, draw: diamonds },
    linesBlock(metrics, subtitleType(style, book, area.width), centre),
    space(3 * unit),
  ];
  const foot = [
    space(4 * unit),
    label(style, book, inks.highlight, area.width, centre),
    space(3 * unit),
    linesBlock(metrics, [authorType(style, book, area.width)], centre),
  ];
  const stage: Block<PageGraphic> = {
    height: area.y + area.height - stackHeight([...head, ...foot]),
    draw(y, height): PageGraphic[] {
      const room = { ...area, y, height };
      return artwork(style, book, room, room, 0);
    },
  };
  return [border(inside(MARGIN), 1), border(inside(MARGIN + 1.6), 0.3), ...drawStack([...head, stage, ...foot])];
}

interface Front {
  inks(scheme: Scheme): Inks;
  draw(style: CoverStyle, book: Book, front: Box): PageGraphic[];
}

export const FRONTS: Readonly<Record<Layout, Front>> = {
  classic: { inks: ({ ground, accent }) => ({ ground, text: WHITE, highlight: accent }), draw: classicFront },
  modern: { inks: ({ accent, deep }) => ({ ground: accent, text: deep, highlight: deep }), draw: modernFront },
  framed: { inks: ({ ground, deep }) => ({ ground: CREAM, text: deep, highlight: ground }), draw: framedFront },
};
