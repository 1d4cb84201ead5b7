// Placing a picture in a frame.
import { type Box, INCH, type Picture, type PictureGraphic } from './drawing.js';

/** From this orientation on, the stored rows are shown as columns. */
const FIRST_SIDEWAYS = 5;

/** In pixels, as it is shown. */
export function shownSize({ width, height, orientation }: Picture): { width: number; height: number } {
  return orientation < FIRST_SIDEWAYS ? { width, height } : { width: height, height: width };
}

/** Centred and in proportion: either whole within the frame, or filling it and cut off at two edges. */
export function pictureIn(picture: Picture, frame: Box, how: 'whole' | 'filling'): PictureGraphic {
  const size = shownSize(picture);
  const scale = Math[how === 'whole' ? 'min' : 'max'](frame.width / size.width, frame.height / size.height);
  const [width, height] = [size.width * scale, size.height * scale];
  const box = { x: frame.x + (frame.width - width) / 2, y: frame.y + (frame.height - height) / 2, width, height };
  return { kind: 'picture', picture, box, frame };
}

export function dotsAnInch({ picture, box }: PictureGraphic): number {
  return Math.round((shownSize(picture).width * INCH) / box.width);
}
