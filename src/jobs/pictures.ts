// What `generate` and `solve` share when they write pictures or playable pages.

import { type Dirent, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../batch/context.js';
import { statOf } from '../batch/paths.js';
import { headOf } from '../batch/read.js';
import { writeSafely } from '../batch/write.js';
import { kindOfPage } from '../draw/play/head.js';
import type { PageFile } from '../draw/play/site.js';
import type { PictureSettings, Renderer } from '../draw/render.js';
import type { Wording } from '../draw/wording/phrase.js';
import { readFont } from '../inputs/fonts.js';
import type { PICTURES } from '../options/common.js';
import type { Values } from '../options/option.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { onDisk, packagedAssets } from './disk.js';

export type PictureFormat = PictureSettings['format'];

/** About how long one takes to draw. */
export const MS_PER_PICTURE: Readonly<Record<PictureFormat, number>> = { svg: 2, png: 20, html: 1 };

/** Enough of a page to hold its title. */
const HEAD_BYTES = 2000;
const SKIPPED_FOLDER = /^\.|^node_modules$/;
/** What the start of each picture that we write holds. */
const OUR_MARK = /^<svg class="wordsearch"|tEXtSoftware\0wordsearch/;

export function isPictureFormat(format: string): format is PictureFormat {
  return format in MS_PER_PICTURE;
}

export function isOurPicture(file: string): boolean {
  return /\.(?:svg|png)$/.test(file)
    ? OUR_MARK.test(headOf(file))
    : file.endsWith('.html') && kindOfPage(headOf(file)) === 'wordsearch';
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
  return format === 'html' ? settings : { ...settings, font: await readFont(file, onDisk(context)) };
}

export async function startRenderer(settings: PictureSettings): Promise<Renderer> {
  const zlib = settings.format === 'png' ? await import('node:zlib') : undefined;
  const deflate = zlib && ((bytes: Uint8Array): Uint8Array => zlib.deflateSync(bytes, { level: 1 }));
  return (await import('../draw/render.js')).rendererFor(settings, packagedAssets, deflate);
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

/** The playable pages in a folder and below it, each by the names that lead to it from `out`. */
function pagesBelow(out: string, names: readonly string[] = []): PageFile[] {
  const folder = join(out, ...names);
  return entriesOf(folder).flatMap((entry) => {
    const path = [...names, entry.name];
    if (entry.isDirectory()) return SKIPPED_FOLDER.test(entry.name) ? [] : pagesBelow(out, path);
    const head = entry.name.endsWith('.html') ? headOf(join(folder, entry.name), HEAD_BYTES) : '';
    return kindOfPage(head) === 'wordsearch' ? { path, head } : [];
  });
}

/** A folder that cannot be listed has no pages for us. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Joins every playable page below `out`, whichever run wrote it, into one site. */
export async function writeSite(out: string, wording: Wording, context: Context): Promise<void> {
  const { INDEX_FILE, indexPage, linkedPage, offlineWorker, WORKER_FILE } = await import('../draw/play/site.js');
  const pages = pagesBelow(out);
  if (pages.length === 0) return;
  const index = join(out, INDEX_FILE);
  const isTaken = statOf(index) !== undefined && kindOfPage(headOf(index)) !== 'wordsearch-index';
  const hasIndex = pages.length > 1 && !isTaken;
  if (hasIndex) writeSafely(index, indexPage(pages, wording, packagedAssets));
  else if (pages.length > 1) context.warn(`${index} is another page, so no index was written; rename it`);
  writeSafely(join(out, WORKER_FILE), offlineWorker(packagedAssets));
  for (const page of pages) {
    const file = join(out, ...page.path);
    const text = readFileSync(file, 'utf8');
    const linked = linkedPage(text, page, hasIndex);
    if (linked !== text) writeSafely(file, linked);
  }
}
