// A picture in a PDF: its pixels, and the operators that place them.
import type { Picture, PictureGraphic } from '../drawing.js';
import type { PdfObjects } from './objects.js';

const COLOUR_SPACES = { 1: '/DeviceGray', 3: '/DeviceRGB', 4: '/DeviceCMYK' } as const;
/** By Exif orientation, from the square in which a PDF has a picture, with y running up, to one with y running down. */
const UPRIGHT: readonly string[] = [
  '1 0 0 -1 0 1',
  '-1 0 0 -1 1 1',
  '-1 0 0 1 1 0',
  '1 0 0 1 0 0',
  '0 1 -1 0 1 0',
  '0 1 1 0 0 0',
  '0 -1 1 0 0 1',
  '0 -1 -1 0 1 1',
];

/** Writes the picture, and gives the reference to it. */
export function embedPicture(
  { width, height, channels, encoding, isInverted, data }: Picture,
  objects: PdfObjects,
): string {
  const kind = `/Type /XObject /Subtype /Image /Width ${width} /Height ${height} /BitsPerComponent 8`;
  const colours = `/ColorSpace ${COLOUR_SPACES[channels]}${isInverted ? ' /Decode [1 0 1 0 1 0 1 0]' : ''}`;
  return objects.addEncoded(data, encoding === 'jpeg' ? '/DCTDecode' : '/FlateDecode', `${kind} ${colours}`);
}

export function pictureOperators({ picture, box, frame }: PictureGraphic, name: string): string {
  const figures = (...values: number[]): string => values.map((value) => value.toFixed(2)).join(' ');
  const clip = `${figures(frame.x, frame.y, frame.width, frame.height)} re W n`;
  return `q ${clip} ${figures(box.width, 0, 0, box.height, box.x, box.y)} cm ${UPRIGHT[picture.orientation - 1]} cm ${name} Do Q`;
}
