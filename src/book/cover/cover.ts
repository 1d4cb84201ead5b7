// A book's cover, as the one page that a printer asks for.

import type { Box, Drawing, TurnedGraphic } from '../../draw/drawing.js';
import { LEADING, lineAt, textWidth } from '../../draw/text.js';
import type { Message } from '../../puzzle/message.js';
import type { Book } from '../bind.js';
import { COVER_RULES, coverDimensions, PRINT_RULES } from '../print-rules.js';
import { spineOf } from '../spec.js';
import { titleOf } from '../title-pages.js';
import { artFront } from './art.js';
import { backCover } from './back.js';
import { FRONTS, onCover } from './front.js';
import { block, type CoverStyle } from './parts.js';
import { SCHEMES, schemeFor } from './schemes.js';

/** The usual ratio of a page's height to its width. On a squarer page, the parts are sized by the height. */
const USUAL_PROPORTION = 1.27;
/** In units. */
const SPINE = { largest: 4.5, margin: 7, gap: 5 } as const;

/**
 * It reads from the top down. A spine that may carry no text, or has no room for any that can be read, is left plain.
 */
function spineText({ metrics, inks, unit }: CoverStyle, book: Book, spine: Box): TurnedGraphic[] {
  const { imprint, design, pages } = book;
  const title = onCover(book, [titleOf(imprint, design.wording), imprint.volume].filter(Boolean).join(' · '));
  const length = spine.height - 2 * SPINE.margin * unit;
  const largest = Math.min(SPINE.largest * unit, (spine.width - 2 * COVER_RULES.spineMargin) / LEADING);
  for (const author of pages < COVER_RULES.fewestPagesForSpineText ? [] : [imprint.author ?? '', '']) {
    const widths = metrics.widthOf(title, 'heading') + metrics.widthOf(author, 'semibold');
    const size = Math.min(largest, (length - SPINE.gap * unit) / widths);
    if (size < PRINT_RULES.smallestText) continue;
    const font = { weight: 'heading', size } as const;
    const start = author ? 0 : (length - textWidth(metrics, title, font)) / 2;
    const graphics = [
      lineAt(metrics, title, font, 0, { x: start, colour: inks.highlight }),
      ...(author
        ? [lineAt(metrics, author, { weight: 'semibold', size }, 0, { x: length, align: 'right', colour: inks.text })]
        : []),
    ];
    return [
      { kind: 'turned', origin: [spine.x + spine.width / 2, spine.y + SPINE.margin * unit], degrees: 90, graphics },
    ];
  }
  return [];
}

export function drawCover(
  book: Book,
): Drawing & { readonly hasSpineText: boolean; readonly warnings: readonly Message[] } {
  const { spec, design, pages, volume } = book;
  const { metrics, trim, listing, wording, layout, frame } = design;
  const { width, height, back, spine, front, barcode } = coverDimensions(trim, spineOf(spec, volume, pages));
  const scheme = spec.cover?.scheme ? SCHEMES[spec.cover.scheme] : schemeFor(titleOf(spec.imprint, wording), volume);
  const inks = FRONTS[layout].inks(scheme);
  const unit = Math.min(trim.width, trim.height / USUAL_PROPORTION) / 100;
  const style = { metrics, scheme, inks, listing, frame, unit };
  const onSpine = spineText(style, book, spine);
  const art = spec.cover?.art && artFront(spec.cover.art, front);
  // The spine has the back's colour, since a fold may fall a little to either side.
  const graphics = [
    block({ x: 0, y: 0, width, height }, inks.ground),
    ...(art?.graphics ?? FRONTS[layout].draw(style, book, front)),
    block({ x: 0, y: 0, width: front.x, height }, inks.ground),
    ...backCover(style, book, back, barcode),
    ...onSpine,
  ];
  return { width, height, origin: [0, 0], graphics, hasSpineText: onSpine.length > 0, warnings: art?.warnings ?? [] };
}
