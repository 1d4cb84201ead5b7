// A drawing in greys as a PNG for print. It states its resolution, by which Word sizes a picture, and pngjs cannot.

import crc32 from 'crc-32';
import { strToU8, zlibSync } from 'fflate';
import { InputError, overLimit } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { grouped } from '../puzzle/phrasing.js';
import { joinBytes } from './bytes.js';
import { boundsOf, Canvas, type Polygon } from './canvas.js';
import {
  type Colour,
  DOTS_AN_INCH,
  type Drawing,
  type Graphic,
  INCH,
  type PathsGraphic,
  type Stroke,
  type TextGraphic,
} from './drawing.js';
import type { Glyph } from './font-file.js';
import { dashed, flattened, moved, pathsOfOutline, stroked } from './polygons.js';
import type { Typeface } from './typeface.js';

/** Pixels to a point. */
const SCALE: number = DOTS_AN_INCH / INCH;
const INCHES_A_METRE = 39.3701;
const MOST_STAMPS = 4000;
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

/** Compresses bytes in the zlib format. */
export type Deflate = (bytes: Uint8Array) => Uint8Array;

/** For where there is no native one, which is several times quicker. */
const portableDeflate: Deflate = (bytes) => zlibSync(bytes, { level: 2 });

export function greyPng({ width, height, rows }: Canvas, deflate: Deflate = portableDeflate): Uint8Array {
  const resolution = Math.round(DOTS_AN_INCH * INCHES_A_METRE);
  return joinBytes([
    Uint8Array.from(SIGNATURE),
    chunk('IHDR', numbers(width, height), Uint8Array.from(GREY_HEADER)),
    chunk('pHYs', numbers(resolution, resolution), Uint8Array.of(METRES)),
    chunk('tEXt', strToU8('Software\0wordsearch')),
    chunk('IDAT', deflate(rows)),
    chunk('IEND'),
  ]);
}

let lastCanvas: Canvas | undefined;

function canvasFor({ width, height }: Drawing): Canvas {
  const area = Math.round(width * height * SCALE ** 2);
  if (area > MOST_PIXELS)
    throw new InputError(
      say`the picture would have over ${grouped(MOST_PIXELS)} pixels, which is the limit; use ${option('format', 'svg')}`,
      overLimit(MOST_PIXELS, area),
    );
  lastCanvas = new Canvas(Math.round(width * SCALE), Math.round(height * SCALE), lastCanvas);
  return lastCanvas;
}

function greyOf([red]: Colour): number {
  return Math.round(255 * red);
}

function strokesOf(lines: readonly Polygon[], { width, dash }: Stroke): Polygon[] {
  const drawn = dash ? lines.flatMap((line) => dashed(line, dash[1] * SCALE, dash[0] * SCALE)) : lines;
  return drawn.map((line) => stroked(line, width * SCALE));
}

/** A glyph in black, and where its corner lies from the glyph's origin. */
interface Stamp {
  readonly ink: Int16Array;
  readonly left: number;
  readonly top: number;
}

/** Pictures repeat a few letters, so each is drawn once for each size, and is put on whole pixels. */
const stamps: WeakMap<Typeface, Map<string, Stamp | undefined>> = new WeakMap();

/** A space has none. */
function newStamp(glyph: Glyph, { weight, size, colour }: TextGraphic, typeface: Typeface): Stamp | undefined {
  const { file, thickening = 0 } = typeface.faces[weight];
  const scale = (size * SCALE) / file.facts.unitsPerEm;
  const contours = pathsOfOutline(file.outlineOf(glyph)).map((path) =>
    flattened(path, { scale, scaleDown: -scale, left: 0, top: 0 }),
  );
  if (contours.length === 0) return undefined;
  const border = thickening > 0 ? strokesOf(contours, { width: thickening * size, colour }) : [];
  const { left, top, right, bottom } = boundsOf([...contours, ...border]);
  const mask = new Canvas(right - left, bottom - top);
  for (const shape of [contours, border])
    mask.fill(
      shape.map((points) => moved(points, -left, -top)),
      0,
    );
  return { ink: mask.inked(), left, top };
}

function stampOf(glyph: Glyph, graphic: TextGraphic, typeface: Typeface): Stamp | undefined {
  const known = stamps.get(typeface) ?? new Map();
  const key = `${graphic.weight} ${graphic.size} ${glyph.id}`;
  if (known.size === MOST_STAMPS) known.clear();
  if (!known.has(key)) stamps.set(typeface, known.set(key, newStamp(glyph, graphic, typeface)));
  return known.get(key);
}

export function paintPng(drawing: Drawing<Graphic>, typeface: Typeface, deflate?: Deflate): Uint8Array {
  const canvas = canvasFor(drawing);
  const [left, top] = drawing.origin.map((length) => length * SCALE);

  function paintText(graphic: TextGraphic): void {
    const { text, baseline, weight, size, colour } = graphic;
    let pen = graphic.x;
    for (const { glyph, advance, x, y } of typeface.glyphsOf(text, weight)) {
      const stamp = stampOf(glyph, graphic, typeface);
      const [across, down] = [left + (pen + x * size) * SCALE, top + (baseline - y * size) * SCALE].map(Math.round);
      if (stamp) canvas.stamp(stamp.ink, across + stamp.left, down + stamp.top, greyOf(colour));
      pen += advance * size;
    }
  }

  function paintPaths(graphic: PathsGraphic): void {
    const lines = graphic.paths.map((path) => flattened(path, { scale: SCALE, scaleDown: SCALE, left, top }));
    if ('fill' in graphic) canvas.fill(lines, greyOf(graphic.fill));
    else canvas.fill(strokesOf(lines, graphic.stroke), greyOf(graphic.stroke.colour));
  }

  for (const graphic of drawing.graphics) {
    if (graphic.kind === 'paths') paintPaths(graphic);
    else (graphic.kind === 'text' ? [graphic] : graphic.letters).forEach(paintText);
  }
  return greyPng(canvas, deflate);
}
