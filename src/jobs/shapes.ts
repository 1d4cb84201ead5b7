// The shapes that an option or a table's column names: built-in ones, and files.
import type { Context } from '../batch/context.js';
import { statOf } from '../batch/paths.js';
import { readRequired } from '../batch/read.js';
import { readMask } from '../formats/read/mask.js';
import { SHAPE_NAMES, type Shape } from '../generate/shapes.js';
import { quoted } from '../puzzle/phrasing.js';
import { badOption } from './options.js';
import { warnAbout } from './reading.js';

/** These give the whole grid, as a turn among other shapes. */
const NO_SHAPE: readonly string[] = ['square', 'rectangle', 'none'];

export const SHAPE_CHOICES = `one of ${SHAPE_NAMES.join(', ')}, square, a picture or a mask file`;

export const PICTURE_NAME = /\.(?:png|jpe?g|gif|svg|webp|tiff?|bmp|heic)$/i;

export function isShapeName(name: string): boolean {
  return [...SHAPE_NAMES, ...NO_SHAPE].includes(name.toLowerCase());
}

/** A value holds several with commas between, unless it is the name of a file. */
export function eachShape(value: string, isFile: (name: string) => unknown = statOf): string[] {
  return isFile(value) ? [value] : value.split(',').map((name) => name.trim());
}

export function shapeFiles(values: readonly string[]): string[] {
  return values.flatMap((value) => eachShape(value)).filter((name) => !isShapeName(name));
}

/** `name` is a shape's name, or a file. */
export async function readShape(
  name: string,
  encoding: string | undefined,
  context: Context,
): Promise<Shape | undefined> {
  if (isShapeName(name)) return SHAPE_NAMES.find((known) => known === name.toLowerCase());
  if (PICTURE_NAME.test(name))
    return readRequired(name, context, await (await import('../draw/silhouette.js')).silhouetteReader());
  return readRequired(name, context, (bytes) => readMask(bytes, { encoding, warn: warnAbout(name, context) }));
}

export async function readShapes(
  values: readonly string[],
  encoding: string | undefined,
  context: Context,
): Promise<(Shape | undefined)[]> {
  const unknown = shapeFiles(values).find((name) => !statOf(name));
  if (unknown?.includes('.')) throw badOption('shape', `names ${unknown}, but there is no such file`);
  if (unknown !== undefined) throw badOption('shape', `must be ${SHAPE_CHOICES}, not ${quoted(unknown)}`);
  const shapes: (Shape | undefined)[] = [];
  for (const name of values.flatMap((value) => eachShape(value))) shapes.push(await readShape(name, encoding, context));
  return shapes.length > 0 ? shapes : [undefined];
}
