// A workbook's sheets as CSV. read-excel-file has no limits of its own, so it is given only parts that have been checked.

import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { fromBufferPromise } from 'yauzl';
import { InputError, messageOf, overLimit } from '../puzzle/errors.js';
import { grouped } from '../puzzle/phrasing.js';
import type { Workbook } from './source.js';

const MAX_UNPACKED: number = 64 * 2 ** 20;
const MAX_PARTS = 10_000;
/** Empty ones count, since every row is filled out to the sheet's width. */
const MAX_CELLS = 4_000_000;
const MAIN_PART = 'xl/workbook.xml';
const ROW_OR_CELL = /<(?:\w+:)?(?:row|c)\s[^<>]*>/g;
const ADDRESS = /\sr\s*=\s*["']([^"'\d]*)([^"']*)/;

function tooLarge(what: string, limit: number, actual: number): InputError {
  return new InputError(
    `the workbook has over ${what}, which is the limit; remove what is not needed, or save it as CSV`,
    overLimit(limit, actual),
  );
}

/** The XML parts by name, or nothing if the zip is no workbook. */
async function unpack(bytes: Buffer): Promise<Map<string, string> | undefined> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MAX_PARTS) throw tooLarge(`${grouped(MAX_PARTS)} parts`, MAX_PARTS, zip.entryCount);
  const entries = [];
  for await (const entry of zip.eachEntry()) if (/\.xml(?:\.rels)?$/.test(entry.fileName)) entries.push(entry);
  if (!entries.some(({ fileName }) => fileName === MAIN_PART)) return undefined;
  const size = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (size > MAX_UNPACKED) throw tooLarge(`${MAX_UNPACKED / 2 ** 20} MiB when unpacked`, MAX_UNPACKED, size);
  const parts = new Map<string, string>();
  // Yauzl ends a stream with an error as soon as it passes the size that its entry declared.
  for (const entry of entries) parts.set(entry.fileName, String(await buffer(await zip.openReadStreamPromise(entry))));
  return parts;
}

/** The cells from A1 to the last row and the last filled column. */
function extentOf(xml: string): number {
  let rows = 0;
  let cols = 1;
  for (const [tag] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', digits = ''] = ADDRESS.exec(tag) ?? [];
    rows = Math.max(rows, Number(digits) || 0);
    const col = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (!tag.endsWith('/>')) cols = Math.max(cols, col);
  }
  return rows * cols;
}

/** A failed formula would be read as an empty cell. As text, it is refused like the `#N/A` of a CSV file. */
function withErrorsAsText(xml: string): string {
  return xml.replace(ROW_OR_CELL, (tag) => tag.replace(' t="e"', ' t="str"'));
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '');
  // A spreadsheet makes a truth value of the word TRUE.
  const text = typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '').replace(/\s+/g, ' ');
  return /[",;| ，、]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

async function sheetsOf(bytes: Buffer): Promise<Workbook | undefined> {
  const parts = await unpack(bytes);
  if (!parts) return undefined;
  const cells = Array.from(parts.values()).reduce((sum, xml) => sum + extentOf(xml), 0);
  if (cells > MAX_CELLS) throw tooLarge(`${grouped(MAX_CELLS)} cells, counting empty ones`, MAX_CELLS, cells);
  const checked = Array.from(parts, ([name, xml]) => [name, Buffer.from(withErrorsAsText(xml))]);
  const sheets = await readExcelFile(zipSync(Object.fromEntries(checked), { level: 0 }).buffer);
  // One long text may stand in any number of cells.
  let length = 0;
  const counted = (value: unknown): string => {
    length += typeof value === 'string' ? value.length : 0;
    if (length > MAX_UNPACKED) throw tooLarge(`${MAX_UNPACKED / 2 ** 20} MiB of text`, MAX_UNPACKED, length);
    return cellText(value);
  };
  return sheets
    .filter(({ data }) => data.length > 0)
    .map(({ sheet, data }) => ({ name: sheet, text: data.map((row) => `${row.map(counted).join()}\n`).join('') }));
}

/** Nothing if the zip is no workbook. */
export async function readXlsx(bytes: Buffer): Promise<Workbook | undefined> {
  const sheets = await sheetsOf(bytes).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    const cause = messageOf(error).replace(/^End of central directory.*/is, 'it is cut short');
    throw new InputError(`this workbook or zip is damaged (${cause}); save it again, as .xlsx or CSV`);
  });
  if (sheets?.length === 0) throw new InputError('every sheet of the workbook is empty');
  return sheets;
}
