// A book's cover, as the one page that a printer asks for.
import type { Box, Drawing, TurnedGraphic } from '../../draw/drawing.js';
import { LEADING, lineAt, textWidth } from '../../draw/text.js';
import { inCapitals } from '../../puzzle/letters.js';
import type { Book } from '../bind.js';
import { COVER_RULES, coverDimensions, PRINT_RULES } from '../print-rules.js';
import { titleOf } from '../title-pages.js';
import { backCover } from './back.js';
import { frontCover } from './front.js';
import { block, type CoverStyle } from './parts.js';
import { SCHEMES, schemeFor, WHITE } from './schemes.js';

/** The usual ratio of a page's height to its width. On a squarer page, the parts are sized by the height. */
const USUAL_PROPORTION = 1.27;
/** In units. */
const SPINE = { largest: 4.5, margin: 7, gap: 5 } as const;

/**
 * It reads from the top down. A spine that may carry no text, or has no room for any that can be read, is left plain.
 */
function spineText(
  { metrics, scheme, unit }: CoverStyle,
  { imprint, design, pages }: Book,
  spine: Box,
): TurnedGraphic[] {
  const title = inCapitals(
    [titleOf(imprint, design.wording), imprint.volume].filter(Boolean).join(' · '),
    design.wording,
  );
  const length = spine.height - 2 * SPINE.margin * unit;
  const largest = Math.min(SPINE.largest * unit, (spine.width - 2 * COVER_RULES.spineMargin) / LEADING);
  for (const author of pages < COVER_RULES.fewestPagesForSpineText ? [] : [imprint.author ?? '', '']) {
    const widths = metrics.widthOf(title, 'black') + metrics.widthOf(author, 'semibold');
    const size = Math.min(largest, (length - SPINE.gap * unit) / widths);
    if (size < PRINT_RULES.smallestText) continue;
    const font = { weight: 'black', size } as const;
    const start = author ? 0 : (length - textWidth(metrics, title, font)) / 2;
    const graphics = [
      lineAt(metrics, title, font, 0, { x: start, colour: scheme.accent }),
      ...(author
        ? [lineAt(metrics, author, { weight: 'semibold', size }, 0, { x: length, align: 'right', colour: WHITE })]
        : []),
    ];
    return [
      { kind: 'turned', origin: [spine.x + spine.width / 2, spine.y + SPINE.margin * unit], degrees: 90, graphics },
    ];
  }
  return [];
}

export function drawCover(book: Book): Drawing & { readonly hasSpineText: boolean } {
  const { spec, design, pages, volume } = book;
  const { metrics, trim, listing, wording } = design;
  const { width, height, back, spine, front, barcode } = coverDimensions(trim, pages, spec.paper);
  const scheme = spec.cover?.scheme ? SCHEMES[spec.cover.scheme] : schemeFor(titleOf(spec.imprint, wording), volume);
  const style = { metrics, scheme, listing, unit: Math.min(trim.width, trim.height / USUAL_PROPORTION) / 100 };
  const onSpine = spineText(style, book, spine);
  // The spine has the back's colour, since a fold may fall a little to either side.
  const graphics = [
    block({ x: 0, y: 0, width, height }, scheme.ground),
    ...frontCover(style, book, front),
    block({ x: 0, y: 0, width: front.x, height }, scheme.ground),
    ...backCover(style, book, back, barcode),
    ...onSpine,
  ];
  return { width, height, origin: [0, 0], graphics, hasSpineText: onSpine.length > 0 };
}
