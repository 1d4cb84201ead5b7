// The front: the title, a ringed grid or the publisher's picture, badges, and the author on a band at the foot.
import type { Box, Graphic, PageGraphic, Weight } from '../../draw/drawing.js';
import { pictureIn } from '../../draw/drawing.js';
import { straightLine } from '../../draw/paths.js';
import { blockAt, type TextBlock, textWidth } from '../../draw/text.js';
import { phrase } from '../../draw/wording/phrase.js';
import { UsageError } from '../../puzzle/errors.js';
import { inCapitals } from '../../puzzle/letters.js';
import { option, say } from '../../puzzle/message.js';
import type { Book } from '../bind.js';
import { COVER_RULES } from '../print-rules.js';
import { titleOf } from '../title-pages.js';
import { badge, block, type CoverStyle, card, largestType } from './parts.js';
import { WHITE } from './schemes.js';

/** In units: the largest type, and the most height. */
const TYPE = {
  title: { largest: 21, height: 38, leading: 0.98 },
  subtitle: { largest: 4.8, height: 12, leading: 1.2 },
  author: { largest: 4.6, height: 9, leading: 1.15 },
} as const;
/** Capitals with accents need more room between the lines. */
const ACCENTED_LEADING = 1.14;
/** In units. */
const MARGIN = 7;
const FOOT = 15;
/** Below the card, so that the badges hide none of its letters. */
const CARD_CLEARANCE = 12;
const BADGE_RADIUS = 13;
const STRIPE = { pitch: 16, width: 5.5, length: 24 } as const;

function typeFor(style: CoverStyle, part: keyof typeof TYPE, text: string, weight: Weight, width: number): TextBlock {
  const { largest, height, leading } = TYPE[part];
  const room = { weight, width, largest: largest * style.unit, height: height * style.unit };
  const hasAccents = /\p{M}/u.test(text.normalize('NFD'));
  const fitted = largestType(style.metrics, text, {
    ...room,
    leading: hasAccents ? Math.max(leading, ACCENTED_LEADING) : leading,
  });
  if (fitted) return fitted;
  throw new UsageError(say`${option(part)} does not fit the cover; shorten it or choose a larger ${option('trim')}`, {
    code: 'no-fit',
  });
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
function heading(style: CoverStyle, { imprint, design }: Book, front: Box): { graphics: Graphic[]; bottom: number } {
  const { metrics, scheme, unit } = style;
  const width = front.width - 2 * MARGIN * unit;
  const centre = { x: front.x + front.width / 2, align: 'centre' } as const;
  const title = typeFor(style, 'title', inCapitals(titleOf(imprint, design.wording), design.wording), 'black', width);
  const top = front.y + MARGIN * unit;
  const lines = blockAt(metrics, title, top, centre).map((line, index, { length }) => ({
    ...line,
    colour: length > 1 && index < length / 2 ? scheme.accent : WHITE,
  }));
  const bottom = top + title.height + 1.5 * unit;
  const text = [imprint.subtitle, imprint.volume].filter(Boolean).join(' · ');
  if (!text) return { graphics: lines, bottom };
  const subtitle = typeFor(style, 'subtitle', text, 'semibold', width - 8 * unit);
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

export function frontCover(style: CoverStyle, book: Book, front: Box): PageGraphic[] {
  const { metrics, scheme, unit } = style;
  const { bleed } = COVER_RULES;
  const { emblem, imprint } = book;
  const picture = book.spec.cover?.picture;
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
  const author = typeFor(
    style,
    'author',
    imprint.author ?? phrase(book.design.wording, 'headline'),
    'semibold',
    band.width,
  );
  return [
    pattern(style, { ...front, height: front.height + 2 * bleed }),
    ...(picture ? [pictureIn(picture, { ...stage, width: stage.width + bleed }, 'filling')] : []),
    ...(!picture && emblem ? card(style, emblem, room, -3) : []),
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
