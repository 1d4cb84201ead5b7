// A finished front that the publisher supplies. All of it is shown.

import {
  type Box,
  DOTS_AN_INCH,
  INCH,
  type Picture,
  type PictureGraphic,
  pictureIn,
  shownSize,
} from '../../draw/drawing.js';
import { COVER_RULES } from '../print-rules.js';

/** A picture is taken to be made for a box if their proportions differ by less than this share. */
const TOLERANCE = 0.01;

/** `front` is the trimmed front. The picture may be made for that, or with bleed on three sides or on all four. */
export function artFront(art: Picture, front: Box): { graphics: PictureGraphic[]; warnings: string[] } {
  const { bleed } = COVER_RULES;
  const bled = { ...front, y: front.y - bleed, width: front.width + bleed, height: front.height + 2 * bleed };
  const allRound = { ...bled, x: bled.x - bleed, width: bled.width + bleed };
  const { width, height } = shownSize(art);
  const misfit = (box: Box): number => Math.abs((width * box.height) / (height * box.width) - 1);
  const [best] = [front, bled, allRound].sort((a, b) => misfit(a) - misfit(b));
  if (misfit(best) < TOLERANCE) {
    // A picture with no bleed of its own gets a slightly larger copy behind it, so that the cut leaves no stripe.
    const backing = best === front ? [pictureIn(art, bled, 'filling')] : [];
    return { graphics: [...backing, pictureIn(art, best, 'filling')], warnings: [] };
  }
  const wanted = [bled.width, bled.height].map((side) => Math.round((side / INCH) * DOTS_AN_INCH)).join('×');
  return {
    graphics: [pictureIn(art, front, 'whole')],
    warnings: [
      `${art.file ?? 'the front'}: ${width}×${height} pixels is not the shape of the front, so the cover's colour shows beside it; give ${wanted}, which takes in the bleed`,
    ],
  };
}
