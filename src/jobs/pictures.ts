// What `generate` and `solve` share when they write pictures or playable pages.

import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Context } from '../batch/context.js';
import { statOf } from '../batch/paths.js';
import { headOf, readRequired } from '../batch/read.js';
import { writeSafely } from '../batch/write.js';
import { INDEX_START, PAGE_START } from '../draw/play/head.js';
import type { PictureSettings, Renderer } from '../draw/render.js';
import type { Wording } from '../draw/wording/phrase.js';
import type { PICTURES } from '../options/common.js';
import type { Values } from '../options/option.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { packagedAssets } from './assets.js';

export type PictureFormat = PictureSettings['format'];

/** About how long one takes to draw. */
export const MS_PER_PICTURE: Readonly<Record<PictureFormat, number>> = { svg: 4, png: 100, html: 1 };

/** Enough of a page to hold its title. */
const HEAD_BYTES = 2000;
/** What the start of each picture that we write holds. */
const OUR_MARK = /^<svg class="wordsearch"|tEXtSoftware\0wordsearch/;

export function isPictureFormat(format: string): format is PictureFormat {
  return format in MS_PER_PICTURE;
}

export function isOurPicture(file: string): boolean {
  return /\.(?:svg|png)$/.test(file)
    ? OUR_MARK.test(headOf(file))
    : file.endsWith('.html') && headOf(file).startsWith(PAGE_START);
}

type PictureValues = Values<typeof PICTURES>;

/** Undefined for any other format. It also tells of the options that the format has no use for. */
export async function readPictureSettings(
  format: string,
  values: PictureValues,
  wording: Wording,
  context: Context,
): Promise<PictureSettings | undefined> {
  const { list, bare, font: file } = values;
  const isPrinted = isPictureFormat(format) || format === 'sheet';
  const idle = {
    ...(!isPrinted && { list, case: values.case }),
    ...(format !== 'svg' && format !== 'png' && { bare, font: file }),
  };
  for (const [name, value] of Object.entries(idle))
    if (value) context.warn(say`${option(name)} has no effect on ${option('format', format)}`);
  if (!isPictureFormat(format)) return undefined;
  const settings = { format, list, case: values.case, bare, wording };
  return format === 'html' ? settings : { ...settings, font: await readFont(file, context) };
}

/** The user's font, once it is known to be one. */
export async function readFont(
  file: string | undefined,
  context: Context,
  source?: 'headingFont',
): Promise<Uint8Array | undefined> {
  if (file === undefined) return undefined;
  const { readTypeface } = await import('../draw/typeface.js');
  return readRequired(file, context, (bytes) => readTypeface(bytes, source) && bytes);
}

export async function startRenderer(settings: PictureSettings): Promise<Renderer> {
  return (await import('../draw/render.js')).rendererFor(settings, packagedAssets);
}

/** Throws unless what is asked for can go to standard output. */
export function checkFitsStdout(format: PictureFormat, count: number, context: Context): void {
  if (count > 1)
    throw new UsageError(say`a picture or a page holds one puzzle; add ${option('out', 'DIR')} for a file each`);
  if (format === 'png' && !context.printBytes)
    throw new UsageError(say`a PNG is not text; add ${option('out', 'DIR')}`);
}

export function printContent(content: string | Uint8Array, context: Context): void | Promise<void> {
  return typeof content === 'string' ? context.print(content) : context.printBytes?.(content);
}

/** It leads to every playable page in these folders below `out`, whichever run wrote it. */
export async function writeIndex(out: string, folders: readonly string[], context: Context): Promise<void> {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith('.html') ? join(folder, name) : [])),
  );
  const pages = paths
    .map((path) => ({ path: relative(out, path).split(sep), head: headOf(path, HEAD_BYTES) }))
    .filter(({ head }) => head.startsWith(PAGE_START));
  if (pages.length < 2) return;
  const index = join(out, 'index.html');
  if (statOf(index) && !headOf(index).startsWith(INDEX_START))
    context.warn(`${index} is another page, so no index was written; rename it`);
  else writeSafely(index, (await import('../draw/play/index-page.js')).indexPage(pages, packagedAssets));
}
