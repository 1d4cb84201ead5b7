// A picture as the outline of a grid: what is opaque in it, or else what stands out from its background.

import { bytesToHex } from '@noble/hashes/utils.js';
import { decode as decodeJpeg } from 'jpeg-js';
import { MAX_GENERATED_SIDE } from '../generate/settings.js';
import type { Mask, Silhouette } from '../generate/shapes.js';
import { InputError, messageOf, overLimit } from '../puzzle/errors.js';
import { decode } from '../text/decode.js';
import type { Assets } from './assets.js';
import { base64, digestOf, joinBytes, latin1 } from './bytes.js';
import { Canvas } from './canvas.js';
import { greyPng } from './png.js';
import { type Raster, rasterise, startRasteriser, svgSize } from './raster.js';
import { checkPixels, fromJpeg, pictureHeader } from './read-picture.js';

/** The longer side at which a picture is looked at, with enough to spare for a small figure in a wide margin. */
const SIDE = 500;
const MOST_PIXELS = 25_000_000;
const MOST_SVG_BYTES: number = 2 * 2 ** 20;
const KINDS: Readonly<Record<string, string>> = { png: 'png', jpg: 'jpeg', gif: 'gif' };
/** By Exif orientation from 1, the transform that turns a camera's picture upright. */
const UPRIGHT: readonly string[] = [
  '1 0 0 1',
  '-1 0 0 1',
  '-1 0 0 -1',
  '1 0 0 -1',
  '0 1 1 0',
  '0 1 -1 0',
  '0 -1 -1 0',
  '0 -1 1 0',
];
const HALF = 128;
/** How far some part of a colour must be from the background's. */
const CONTRAST = 64;
/** A picture with less than this share of clear pixels has a background of its own. */
const CLEAR_SHARE = 0.03;
/** Ink that covers less than this of what it encloses is a line drawing, and is filled in. */
const LINE_SHARE = 0.4;
/** A row or column with no more ink than this is margin, with specks in it. */
const SPECK = 1;
const RIM_SHARE = 0.04;

/** resvg leaves out a JPEG that was saved for print, in four inks. Each pixel's darkest part stands for it. */
function cmykAsPng(bytes: Uint8Array): Uint8Array {
  try {
    const { width, height, data: pixels } = decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 1024 });
    const canvas = new Canvas(width, height);
    for (let pixel = 0, at = 0; pixel < width * height; pixel++, at += 4)
      canvas.rows[pixel + 1 + Math.floor(pixel / width)] = Math.min(pixels[at], pixels[at + 1], pixels[at + 2]);
    return greyPng(canvas);
  } catch {
    throw new InputError('the picture is damaged; save it again');
  }
}

function asSvg(bytes: Uint8Array): string {
  const header = pictureHeader(bytes);
  const kind = KINDS[header?.type ?? ''];
  if (header && kind) {
    checkPixels(header, MOST_PIXELS);
    const { width, height, orientation = 1 } = header;
    const upright = UPRIGHT[orientation - 1] ?? UPRIGHT[0];
    const [across, down] = upright.startsWith('0') ? [height, width] : [width, height];
    const place = `x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" transform="matrix(${upright} 0 0)"`;
    const data =
      kind === 'jpeg' && fromJpeg(bytes).channels === 4
        ? `png;base64,${base64(cmykAsPng(bytes))}`
        : `${kind};base64,${base64(bytes)}`;
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-across / 2} ${-down / 2} ${across} ${down}"><image ${place} href="data:image/${data}"/></svg>`;
  }
  if (!/<svg/.test(latin1(bytes).replaceAll('\0', '')))
    throw new InputError('this is not a PNG, JPEG, GIF or SVG picture, or it is damaged; save it again as one');
  if (bytes.length > MOST_SVG_BYTES)
    throw new InputError(
      `the picture is over ${MOST_SVG_BYTES / 2 ** 20} MiB, which is the limit for SVG; save it as a PNG`,
      overLimit(MOST_SVG_BYTES, bytes.length),
    );
  return decode(bytes, {}).trimStart();
}

function rendered(svg: string, assets: Assets): Raster {
  try {
    const { width, height } = svgSize(svg);
    const font = { fontBuffers: svg.includes('<text') ? [assets('fonts/SourceSans3-Black.ttf')] : [] };
    return rasterise(svg, { font, fitTo: { mode: width > height ? 'width' : 'height', value: SIDE } });
  } catch (error) {
    throw new InputError(`the picture cannot be read (${messageOf(error)}); save it again`);
  }
}

function onWhite(pixels: Uint8Array, at: number): number[] {
  return [0, 1, 2].map((part) => pixels[at + part] + 255 - pixels[at + 3]);
}

function lightness([red, green, blue]: readonly number[]): number {
  return red + green + blue;
}

/**
 * A dark line round the picture would pass for its background, so a rim is cut off if the corners inside it are light.
 */
function withoutFrame(raster: Raster): Raster {
  const { width, height, pixels } = raster;
  const rim = Math.floor(RIM_SHARE * Math.min(width, height));
  const darkCorners = (inset: number): number =>
    [inset, height - 1 - inset]
      .flatMap((row) => [inset, width - 1 - inset].map((col) => onWhite(pixels, 4 * (row * width + col))))
      .filter((colour) => lightness(colour) < 3 * (255 - CONTRAST)).length;
  if (darkCorners(0) < 4 || darkCorners(rim) > 0) return raster;
  const rows = Array.from({ length: height - 2 * rim }, (_, row) =>
    pixels.subarray(4 * ((row + rim) * width + rim), 4 * ((row + rim + 1) * width - rim)),
  );
  return { width: width - 2 * rim, height: rows.length, pixels: joinBytes(rows) };
}

/** Whether the opaque part is a rectangle with a white corner, as a drawing program's page is. */
function isWhitePage(opaque: readonly boolean[], width: number, pixels: Uint8Array): boolean {
  const [first, last] = [opaque.indexOf(true), opaque.lastIndexOf(true)];
  const area = ((last % width) - (first % width) + 1) * (Math.floor(last / width) - Math.floor(first / width) + 1);
  const isWhite = first !== -1 && lightness(onWhite(pixels, 4 * first)) > 3 * (255 - CONTRAST);
  return isWhite && opaque.filter(Boolean).length === area;
}

/** For each pixel, whether it is part of the figure. The background is the lightest corner's colour. */
function inkOf({ width, height, pixels }: Raster): boolean[] {
  const each = <T>(read: (at: number) => T): T[] =>
    Array.from({ length: width * height }, (_, pixel) => read(4 * pixel));
  const opaque = each((at) => pixels[at + 3] >= HALF);
  const hasClear = opaque.filter((is) => !is).length > CLEAR_SHARE * opaque.length;
  if (hasClear && !isWhitePage(opaque, width, pixels)) return opaque;
  const corners = [0, width - 1, (height - 1) * width, height * width - 1].map((pixel) => onWhite(pixels, 4 * pixel));
  const background = corners.reduce((a, b) => (lightness(b) > lightness(a) ? b : a));
  return each((at) => onWhite(pixels, at).some((part, index) => Math.abs(part - background[index]) > CONTRAST));
}

function filledIfLines(ink: readonly boolean[], { width, height }: Raster): readonly boolean[] {
  const enclosed = ink.map(() => true);
  const isEdge = (pixel: number): boolean => pixel < width || pixel >= (height - 1) * width || (pixel + 1) % width < 2;
  const open = [...ink.keys()].filter(isEdge);
  for (let pixel = open.pop(); pixel !== undefined; pixel = open.pop()) {
    if (ink[pixel] !== false || !enclosed[pixel]) continue;
    enclosed[pixel] = false;
    open.push(pixel - 1, pixel + 1, pixel - width, pixel + width);
  }
  return ink.filter(Boolean).length < LINE_SHARE * enclosed.filter(Boolean).length ? enclosed : ink;
}

/** Without its margins, and no finer than the largest grid. */
function maskOf(ink: readonly boolean[], { width, height }: Raster): Mask {
  const [inRow, inCol] = [new Int32Array(height), new Int32Array(width)];
  for (const pixel of ink.keys()) {
    inRow[Math.floor(pixel / width)] += Number(ink[pixel]);
    inCol[pixel % width] += Number(ink[pixel]);
  }
  const [[top, rows], [left, cols]] = [inRow, inCol].map((counts) => {
    const first = counts.findIndex((count) => count > SPECK);
    return [first, first === -1 ? 0 : counts.findLastIndex((count) => count > SPECK) + 1 - first];
  });
  const step = Math.max(1, Math.max(rows, cols) / MAX_GENERATED_SIDE);
  const samples = (from: number, length: number): number[] =>
    Array.from({ length: Math.round(length / step) }, (_, index) => from + Math.floor((index + 0.49) * step));
  return samples(top, rows).map((row) =>
    samples(left, cols)
      .map((col) => (ink[row * width + col] ? '#' : '.'))
      .join(''),
  );
}

export async function silhouetteReader(assets: Assets): Promise<(bytes: Uint8Array) => Silhouette> {
  await startRasteriser(assets);
  return (bytes) => {
    const raster = withoutFrame(rendered(asSvg(bytes), assets));
    const mask = maskOf(filledIfLines(inkOf(raster), raster), raster);
    if (!mask.some((row) => row.includes('#')))
      throw new InputError(
        'the picture is empty, all of one colour, or damaged; give a dark figure on a light or clear background',
      );
    return { digest: bytesToHex(digestOf(bytes)).slice(0, 16), mask };
  };
}
