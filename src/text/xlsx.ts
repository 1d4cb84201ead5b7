// A workbook's visible cells, as Excel shows them.
import { type Workbook as Converted, convertBinary } from '@borgar/xlsx-convert';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { format, isDateFormat } from 'numfmt';
import { InputError, overLimit } from '../puzzle/errors.js';
import type { Warn } from '../puzzle/message.js';
import { firstFew, grouped, quoted, tidy } from '../puzzle/phrasing.js';
import type { Row, Sheet, Workbook } from './source.js';

type Worksheet = Converted['sheets'][number];
type Cell = Worksheet['cells'][string];

const MAX_UNPACKED: number = 64 * 2 ** 20;
/** The converter takes about fifty times as much memory as the XML that it reads. */
const MAX_XML: number = 16 * 2 ** 20;
const MAX_PARTS = 10_000;
/** Empty ones count, since a grid's rows are filled out to the sheet's width. */
const MAX_CELLS = 4_000_000;
const MAIN_PART = 'xl/workbook.xml';
const PICTURES = /^xl\/media\//;
/** Deflate shrinks by about 1,000 to 1 at most, so a piece this large unpacks to 16 MiB or less. */
const PIECE_BYTES = 2 ** 14;
/** Day 0 of a workbook that counts from 1904, in one that counts from 1900. */
const DAYS_TO_1904 = 1462;
const NAMES_TOLD = 3;

function damaged(): InputError {
  return new InputError('this workbook or zip is damaged or cut short; save it again, as .xlsx or CSV');
}

function checkLimit(actual: number, limit: number, what: string): void {
  if (actual > limit)
    throw new InputError(
      `the workbook has over ${what}, which is the limit; remove what is not needed, or save it as CSV`,
      overLimit(limit, actual),
    );
}

function partNames(zip: Uint8Array): string[] {
  const names: string[] = [];
  unzipSync(zip, { filter: ({ name }) => names.push(name) < 0 });
  return names;
}

/** The converter has no limits of its own, and a zip may state false sizes, so it is measured first. */
function checkUnpackedSize(zip: Uint8Array): void {
  let [size, xml] = [0, 0];
  const unzip = new Unzip((part) => {
    part.ondata = (_, piece) => {
      size += piece?.length ?? 0;
      if (!PICTURES.test(part.name)) xml += piece?.length ?? 0;
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += PIECE_BYTES) {
    unzip.push(zip.subarray(at, at + PIECE_BYTES));
    checkLimit(xml, MAX_XML, `${MAX_XML / 2 ** 20} MiB of cells when unpacked`);
    checkLimit(size, MAX_UNPACKED, `${MAX_UNPACKED / 2 ** 20} MiB when unpacked`);
  }
}

/** `C7` as line 7 and column 3. */
function placeOf(address: string): { line: number; column: number } {
  const letters = /^[A-Z]{1,3}(?=[1-9]\d{0,6}$)/.exec(address)?.[0];
  if (!letters) throw damaged();
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { line: Number(address.slice(letters.length)), column };
}

/** The converter gives hidden rows and columns the size 0. */
function hiddenTest(sizes: Worksheet['rows'] = []): (number: number) => boolean {
  const hidden = new Set<number>();
  for (const { start, end, size } of sizes)
    for (let at = start; size === 0 && at <= Math.min(end, MAX_CELLS); at++) hidden.add(at);
  return (number) => hidden.has(number);
}

function shownText({ v: value, s: style = 0 }: Cell, { styles = [], calculationProperties }: Converted): string {
  if (typeof value === 'boolean') return String(value).toUpperCase();
  if (typeof value !== 'number') return tidy(value ?? '');
  const pattern = styles[style]?.numberFormat ?? 'General';
  const shift = calculationProperties?.epoch === 1904 && isDateFormat(pattern) && value >= 1 ? DAYS_TO_1904 : 0;
  return tidy(format(pattern, value + shift, { throws: false }));
}

/**
 * A file that a program wrote may hold formulas that were never calculated. One among texts may stand for a word. A
 * column of nothing else is usually a count or a check.
 */
function checkFormulas({ name, cells }: Worksheet, bare: readonly string[], warn?: Warn): void {
  const texts = new Map<number, number>();
  for (const address of bare.length > 0 ? Object.keys(cells) : []) {
    const { column } = placeOf(address);
    if (typeof cells[address].v === 'string') texts.set(column, (texts.get(column) ?? 0) + 1);
  }
  const hasOtherColumns = [...texts.values()].some((count) => count > 1);
  const missed = bare.find((address) => !hasOtherColumns || (texts.get(placeOf(address).column) ?? 0) > 1);
  const address = missed ?? bare[0];
  if (address === undefined) return;
  const message = `the formula in ${address} of the sheet ${quoted(name)} has no stored value; open the workbook in a spreadsheet program and save it`;
  if (missed) throw new InputError(message, placeOf(address).line);
  warn?.(message, placeOf(address).line);
}

function sheetOf(sheet: Worksheet, workbook: Converted, warn?: Warn): Sheet {
  const [isHiddenRow, isHiddenColumn] = [sheet.rows, sheet.columns].map(hiddenTest);
  const byLine = new Map<number, { cells: string[]; broken?: string[]; isSetOff: boolean }>();
  const uncalculated: string[] = [];
  let [hiddenCells, height, width] = [0, 0, 0];
  for (const [address, cell] of Object.entries(sheet.cells)) {
    const { line, column } = placeOf(address);
    const text = shownText(cell, workbook);
    if (isHiddenRow(line) || isHiddenColumn(column)) hiddenCells += Number(text !== '');
    else if (cell.f !== undefined && (cell.v ?? undefined) === undefined) uncalculated.push(address);
    else if (text !== '') {
      const row = byLine.get(line) ?? { cells: [], isSetOff: true };
      [height, width] = [Math.max(height, line), Math.max(width, column)];
      checkLimit(height * width, MAX_CELLS, `${grouped(MAX_CELLS)} cells, counting empty ones`);
      while (row.cells.length < column) row.cells.push('');
      row.cells[column - 1] = text;
      if (typeof cell.v === 'string' && cell.v.includes('\n')) {
        row.broken ??= [];
        row.broken[column - 1] = cell.v;
      }
      row.isSetOff &&= workbook.styles?.[cell.s ?? 0]?.bold === true;
      byLine.set(line, row);
    }
  }
  checkFormulas(sheet, uncalculated, warn);
  if (hiddenCells > 0) warn?.(`the hidden rows or columns of the sheet ${quoted(sheet.name)} were left out`);
  const rows = Array.from(byLine, ([line, row]): Row => {
    let above = line - 1;
    while (isHiddenRow(above)) above--;
    return { line, ...row, isAfterGap: above > 0 && !byLine.has(above) };
  });
  return { name: sheet.name, rows: rows.sort((a, b) => a.line - b.line) };
}

async function converted(zip: Uint8Array<ArrayBuffer>): Promise<Converted | undefined> {
  try {
    const names = partNames(zip);
    if (!names.includes(MAIN_PART)) return undefined;
    checkLimit(names.length, MAX_PARTS, `${grouped(MAX_PARTS)} parts`);
    checkUnpackedSize(zip);
    return await convertBinary(zip.buffer, 'workbook.xlsx', { skipStyledEmptyCells: true, imageCallback: () => '' });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw damaged();
  }
}

/** Nothing if the zip is no workbook. `zip` must fill its buffer. */
export async function readXlsx(zip: Uint8Array<ArrayBuffer>, warn?: Warn): Promise<Workbook | undefined> {
  const workbook = await converted(zip);
  if (!workbook) return undefined;
  const hidden = workbook.sheets.filter((sheet) => sheet.hidden).map(({ name }) => quoted(name));
  if (hidden.length > 0) warn?.(`hidden sheets were left out: ${firstFew(hidden, NAMES_TOLD)}`);
  const visible = workbook.sheets.filter((sheet) => !sheet.hidden);
  // One long text may stand in any number of cells.
  let length = 0;
  for (const { cells } of visible) for (const { v } of Object.values(cells)) length += String(v).length;
  checkLimit(length, MAX_UNPACKED, `${MAX_UNPACKED / 2 ** 20} MiB of text`);
  const sheets = visible.map((sheet) => sheetOf(sheet, workbook, warn)).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new InputError('every visible sheet of the workbook is empty');
  return sheets;
}
