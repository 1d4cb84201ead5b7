// A PNG or JPEG file as a picture for print.
import { Buffer as PortableBuffer } from 'buffer/index.js';
import { unzlibSync, zlibSync } from 'fflate';
import { imageSize } from 'image-size';
import { PNG } from 'pngjs/browser.js';
import { InputError, overLimit } from '../puzzle/errors.js';
import { grouped } from '../puzzle/phrasing.js';
import { joinBytes, latin1 } from './bytes.js';
import type { Picture } from './drawing.js';

/** A page of A3 at 300 dpi has 17 million. */
const MOST_PIXELS = 50_000_000;
const OPAQUE = 255;
/** Markers of a JPEG, from ITU-T T.81. A PDF takes only the baseline, extended and progressive kinds of frame. */
const JPEG = { frames: [0xc0, 0xc1, 0xc2], profile: 0xe2, adobe: 0xee, scan: 0xda, end: '\xff\xd9' };
/** Each part of a JPEG's profile starts with this, its number and the number of parts (ICC.1, annex B). */
const PROFILE_MARK = 'ICC_PROFILE\0';
/** By channels, the colour space that a profile names in bytes 16 to 19. */
const PROFILE_SPACES = { 1: 'GRAY', 3: 'RGB ', 4: 'CMYK' } as const;
const LARGEST_PROFILE: number = 2 ** 23;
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
function pngPixels(bytes: Uint8Array, text: string): Uint8Array {
  // Some editors leave data after the end, which pngjs refuses.
  const length = text.indexOf(PNG_END) + PNG_END.length;
  try {
    return PNG.sync.read(PortableBuffer.from(bytes.subarray(0, length))).data;
  } catch {
    throw unreadable();
  }
}

/** A profile for other channels than the picture's would make the PDF invalid. */
function ifFor(channels: Picture['channels'], profile: Uint8Array | undefined): Uint8Array | undefined {
  return profile && latin1(profile.subarray(16, 20)) === PROFILE_SPACES[channels] ? profile : undefined;
}

/** The iCCP chunk comes before the pixels. It holds a name, two zero bytes and the compressed profile. */
function pngProfile(bytes: Uint8Array, text: string): Uint8Array | undefined {
  const at = text.slice(0, text.indexOf('IDAT')).indexOf('iCCP');
  if (at === -1) return undefined;
  const end = at + 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(at - 4);
  try {
    return unzlibSync(bytes.subarray(text.indexOf('\0', at) + 2, end), {
      out: new Uint8Array(LARGEST_PROFILE),
    }).slice();
  } catch {
    throw unreadable();
  }
}

/** Print services refuse transparency, so the picture is laid on white. One without colour needs only black ink. */
function fromPng(bytes: Uint8Array): Pick<Picture, 'encoding' | 'channels' | 'profile' | 'data'> {
  const text = latin1(bytes);
  const pixels = pngPixels(bytes, text);
  let isGrey = true;
  for (let at = 0; at < pixels.length && isGrey; at += 4)
    isGrey = pixels[at] === pixels[at + 1] && pixels[at] === pixels[at + 2];
  const channels = isGrey ? 1 : 3;
  const flat = new Uint8Array((pixels.length / 4) * channels);
  for (let at = 0, to = 0; at < pixels.length; at += 4)
    for (let part = 0; part < channels; part++)
      flat[to++] = OPAQUE - ((OPAQUE - pixels[at + part]) * pixels[at + 3]) / OPAQUE;
  return {
    encoding: 'deflate',
    channels,
    profile: ifFor(channels, pngProfile(bytes, text)),
    data: zlibSync(flat, { level: 3 }),
  };
}

/** A PDF holds a JPEG as it is, and must only be told its channels and its profile. */
export function fromJpeg(data: Uint8Array): Pick<Picture, 'encoding' | 'channels' | 'isInverted' | 'profile' | 'data'> {
  let channels: number | undefined;
  let isAdobe = false;
  const parts: Uint8Array[] = [];
  let at = 2;
  while (at + 10 < data.length && data[at + 1] !== JPEG.scan) {
    const marker = data[at + 1];
    const end = marker === 0xff ? at + 1 : at + 2 + 256 * data[at + 2] + data[at + 3];
    const content = data.subarray(at + 4, end);
    if (JPEG.frames.includes(marker) && content[0] === 8) channels = content[5];
    if (marker === JPEG.profile && latin1(content).startsWith(PROFILE_MARK))
      parts[content[PROFILE_MARK.length]] = content.subarray(PROFILE_MARK.length + 2);
    isAdobe ||= marker === JPEG.adobe;
    at = end;
  }
  if ((channels !== 1 && channels !== 3 && channels !== 4) || !latin1(data).includes(JPEG.end, at)) throw unreadable();
  const profile = ifFor(channels, joinBytes(parts.filter(Boolean)));
  return { encoding: 'jpeg', channels, isInverted: channels === 4 && isAdobe, profile, data };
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
