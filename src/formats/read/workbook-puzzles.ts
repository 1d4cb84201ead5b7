// A workbook's puzzles: one or more a sheet.
import { quoted } from '../../puzzle/phrasing.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { readSheet, type Sheet, type Workbook } from '../../text/source.js';
import type { ReadOptions } from './options.js';
import { namesWordColumn } from './text/labels.js';
import { readWordList } from './word-list.js';

const KEY_SHEET = /^(?:answers?|answer key|key|solutions?)$/i;

/** A sheet named `Words` is the list for every other, and one named `Solution` is left out. */
export function* workbookPuzzles(
  workbook: Workbook,
  options: ReadOptions,
  readAll: (text: string, options: ReadOptions) => Puzzle[],
): Iterable<Puzzle> {
  const isKey = (sheet: Sheet): boolean => sheet !== workbook[0] && KEY_SHEET.test(sheet.name);
  for (const { name } of workbook.filter(isKey))
    options.warn?.(`the sheet ${quoted(name)} was taken for an answer key, and left out`);
  const sheets = workbook.filter((sheet) => !isKey(sheet));
  const list = sheets.length > 1 ? sheets.find(({ name }) => namesWordColumn(name)) : undefined;
  const words =
    options.words ?? (list && readSheet(workbook, list, options, (own) => readWordList(list.text, own).words));
  for (const sheet of sheets)
    if (sheet !== list) yield* readSheet(workbook, sheet, { ...options, words }, (own) => readAll(sheet.text, own));
}
