// A PNG or JPEG file as a picture for print.
import { Buffer as PortableBuffer } from 'buffer/index.js';
import { zlibSync } from 'fflate';
import { imageSize } from 'image-size';
import { PNG } from 'pngjs/browser.js';
import { InputError, overLimit } from '../puzzle/errors.js';
import { grouped } from '../puzzle/phrasing.js';
import { latin1 } from './bytes.js';
import type { Picture } from './drawing.js';

/** A page of A3 at 300 dpi has 17 million. */
const MOST_PIXELS = 50_000_000;
const OPAQUE = 255;
/** Markers of a JPEG, from ITU-T T.81. A PDF takes only the baseline, extended and progressive kinds of frame. */
const JPEG = { frames: [0xc0, 0xc1, 0xc2], adobe: 0xee, scan: 0xda, end: '\xff\xd9' };
/** The last chunk of a PNG, with its checksum. */
const PNG_END = 'IEND\xae\x42\x60\x82';

function unreadable(): InputError {
  return new InputError('this is not a PNG or JPEG picture, or it is damaged; save it again as one');
}

/** What the file's header says, if it is a picture of any kind. */
export function pictureHeader(bytes: Uint8Array): ReturnType<typeof imageSize> | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

export function checkPixels({ width, height }: { width: number; height: number }, most: number = MOST_PIXELS): void {
  if (width * height > most)
    throw new InputError(
      `the picture is ${grouped(width)}×${grouped(height)}, and ${grouped(most)} pixels is the limit; make it smaller`,
      overLimit(most, width * height),
    );
}

/** Red, green, blue and opacity for each pixel. fast-png is smaller, but misreads interlaced files of under 8 bits. */
function pngPixels(bytes: Uint8Array): Uint8Array {
  // Some editors leave data after the end, which pngjs refuses.
  const length = latin1(bytes).indexOf(PNG_END) + PNG_END.length;
  try {
    return PNG.sync.read(PortableBuffer.from(bytes.subarray(0, length))).data;
  } catch {
    throw unreadable();
  }
}

/** Print services refuse transparency, so the picture is laid on white. One without colour needs only black ink. */
function fromPng(bytes: Uint8Array): Pick<Picture, 'encoding' | 'channels' | 'data'> {
  const pixels = pngPixels(bytes);
  let isGrey = true;
  for (let at = 0; at < pixels.length && isGrey; at += 4)
    isGrey = pixels[at] === pixels[at + 1] && pixels[at] === pixels[at + 2];
  const channels = isGrey ? 1 : 3;
  const flat = new Uint8Array((pixels.length / 4) * channels);
  for (let at = 0, to = 0; at < pixels.length; at += 4)
    for (let part = 0; part < channels; part++)
      flat[to++] = OPAQUE - ((OPAQUE - pixels[at + part]) * pixels[at + 3]) / OPAQUE;
  return { encoding: 'deflate', channels, data: zlibSync(flat, { level: 3 }) };
}

/** A PDF holds a JPEG as it is, and must only be told its channels. */
function fromJpeg(data: Uint8Array): Pick<Picture, 'encoding' | 'channels' | 'isInverted' | 'data'> {
  let channels: number | undefined;
  let isAdobe = false;
  let at = 2;
  for (
    ;
    at + 10 < data.length && data[at + 1] !== JPEG.scan;
    at += data[at + 1] === 0xff ? 1 : 2 + 256 * data[at + 2] + data[at + 3]
  ) {
    if (JPEG.frames.includes(data[at + 1]) && data[at + 4] === 8) channels = data[at + 9];
    isAdobe ||= data[at + 1] === JPEG.adobe;
  }
  if ((channels !== 1 && channels !== 3 && channels !== 4) || !latin1(data).includes(JPEG.end, at)) throw unreadable();
  return { encoding: 'jpeg', channels, isInverted: channels === 4 && isAdobe, data };
}

export function readPicture(bytes: Uint8Array): Picture {
  const header = pictureHeader(bytes);
  if (header?.type !== 'png' && header?.type !== 'jpg') throw unreadable();
  checkPixels(header);
  const { type, width, height, orientation = 1 } = header;
  return {
    width,
    height,
    orientation: orientation >= 1 && orientation <= 8 ? orientation : 1,
    ...(type === 'png' ? fromPng(bytes) : fromJpeg(bytes)),
  };
}
