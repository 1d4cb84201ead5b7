// The shapes that an option or a table's column names: built-in ones, and files.

import { readMask } from '../formats/read/mask.js';
import { isShapeName, SHAPE_CHOICES, SHAPE_NAMES, type Shape } from '../generate/shapes.js';
import { warnAbout } from '../lists/usable.js';
import { badOption } from '../options/option.js';
import { quoted } from '../puzzle/phrasing.js';
import { type Files, parseFile } from './files.js';

export const PICTURE_NAME = /\.(?:png|jpe?g|gif|svg|webp|tiff?|bmp|heic)$/i;

export function shapeFiles(names: readonly string[] = []): string[] {
  return names.filter((name) => !isShapeName(name));
}

/** `name` is a shape's name, or a file. */
export async function readShape(name: string, encoding: string | undefined, files: Files): Promise<Shape | undefined> {
  if (isShapeName(name)) return SHAPE_NAMES.find((known) => known === name.toLowerCase());
  if (PICTURE_NAME.test(name))
    return parseFile(name, files, await (await import('../draw/silhouette.js')).silhouetteReader(files.assets));
  return parseFile(name, files, (bytes) => readMask(bytes, { encoding, warn: warnAbout(name, files) }));
}

export async function readShapes(
  names: readonly string[] | undefined,
  encoding: string | undefined,
  files: Files,
): Promise<(Shape | undefined)[]> {
  const unknown = shapeFiles(names).find((name) => !files.exists(name));
  if (unknown?.includes('.')) throw badOption('shape', `names ${unknown}, but there is no such file`);
  if (unknown !== undefined) throw badOption('shape', `must be ${SHAPE_CHOICES}, not ${quoted(unknown)}`);
  const shapes: (Shape | undefined)[] = [];
  for (const name of names ?? []) shapes.push(await readShape(name, encoding, files));
  return shapes.length > 0 ? shapes : [undefined];
}
