// The one sheet that wraps a book: back, spine and front, with bleed all round.
import type { Box } from '../../draw/drawing.js';
import { COVER_RULES, type Paper, type Trim } from '../print-rules.js';

export interface CoverDimensions {
  readonly width: number;
  readonly height: number;
  /** Each as it is after trimming. */
  readonly back: Box;
  readonly spine: Box;
  readonly front: Box;
  /** Where the printer puts its barcode. */
  readonly barcode: Box;
}

export function coverDimensions({ width, height }: Trim, pages: number, paper: Paper): CoverDimensions {
  const { bleed, pageThickness, barcode } = COVER_RULES;
  const back = { x: bleed, y: bleed, width, height };
  const spine = { ...back, x: bleed + width, width: pages * pageThickness[paper] };
  const front = { ...back, x: spine.x + spine.width };
  return {
    width: front.x + width + bleed,
    height: height + 2 * bleed,
    back,
    spine,
    front,
    barcode: {
      x: spine.x - barcode.margin - barcode.width,
      y: bleed + height - barcode.margin - barcode.height,
      width: barcode.width,
      height: barcode.height,
    },
  };
}
