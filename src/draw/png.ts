// A grey picture as a PNG for print. Neither resvg nor pngjs writes the resolution, by which Word sizes a picture.

import crc32 from 'crc-32';
import { strToU8, zlibSync } from 'fflate';
import { InputError, overLimit } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { grouped } from '../puzzle/phrasing.js';
import { joinBytes } from './bytes.js';
import { DOTS_AN_INCH, INCH } from './drawing.js';
import { type Raster, rasterise } from './raster.js';

const INCHES_A_METRE = 39.3701;
const MOST_PIXELS = 80_000_000;
/** From the PNG specification. The header ends with 8 bits a pixel, grey, and the standard methods. */
const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const GREY_HEADER = [8, 0, 0, 0, 0];
const METRES = 1;

function numbers(...values: readonly number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  for (const [index, value] of values.entries()) view.setUint32(4 * index, value);
  return new Uint8Array(view.buffer);
}

function chunk(type: string, ...parts: readonly Uint8Array[]): Uint8Array {
  const body = joinBytes([strToU8(type), ...parts]);
  return joinBytes([numbers(body.length - type.length), body, numbers(crc32.buf(body))]);
}

/** The size is the picture's, in points. */
export function paintPng(svg: string, size: { readonly width: number; readonly height: number }): Uint8Array {
  const scale = DOTS_AN_INCH / INCH;
  const area = Math.round(size.width * size.height * scale ** 2);
  if (area > MOST_PIXELS)
    throw new InputError(
      say`the picture would have over ${grouped(MOST_PIXELS)} pixels, which is the limit; use ${option('format', 'svg')}`,
      overLimit(MOST_PIXELS, area),
    );
  return greyPng(rasterise(svg, { fitTo: { mode: 'width', value: Math.round(size.width * scale) } }));
}

/** Each pixel's grey is its red. */
export function greyPng({ width, height, pixels }: Raster): Uint8Array {
  // Each row starts with 0, for no filter.
  const rows = new Uint8Array((width + 1) * height);
  for (let row = 0, from = 0, to = 0; row < height; row++) {
    to++;
    for (const end = to + width; to < end; from += 4) rows[to++] = pixels[from];
  }
  const resolution = Math.round(DOTS_AN_INCH * INCHES_A_METRE);
  return joinBytes([
    Uint8Array.from(SIGNATURE),
    chunk('IHDR', numbers(width, height), Uint8Array.from(GREY_HEADER)),
    chunk('pHYs', numbers(resolution, resolution), Uint8Array.of(METRES)),
    chunk('tEXt', strToU8('Software\0wordsearch')),
    chunk('IDAT', zlibSync(rows, { level: 2 })),
    chunk('IEND'),
  ]);
}
