import { namesWordColumn } from '../../lists/names.js';
import { themesInRows } from '../../lists/rows.js';
import { joined } from '../../lists/theme.js';
import { InputError, overLimit } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { grouped, plural, quoted } from '../../puzzle/phrasing.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { MAX_WORDS, makeWords } from '../../puzzle/words.js';
import { startsLikeJson } from '../../text/json-records.js';
import { decodeInPieces } from '../../text/pieces.js';
import { isWorkbook, readSheet, type Sheet, type Source, type Workbook } from '../../text/source.js';
import { borrowCleanClassic } from '../classic-bytes.js';
import { readJsonPuzzles } from './json-dialects.js';
import type { ReadOptions } from './options.js';
import { looksLikeSheet, readSheets } from './sheet.js';
import { readTextPuzzles } from './text/layouts.js';

const ASSIGNMENT_SIDE = 100;

/** Throws at the first line that is not exactly as the assignment describes. */
export function checkStrict(bytes: Uint8Array, hasList: boolean): void {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const lines = text.replace(/\n$/, '').split('\n', MAX_WORDS + 2 * ASSIGNMENT_SIDE);
  let number = 0;
  const take = (wanted: string, accepts: (line: string) => boolean): string => {
    const line = lines[number++];
    if (line !== undefined && accepts(line)) return line;
    const oddity = line?.startsWith('\ufeff')
      ? 'a byte order mark'
      : line?.includes('\r')
        ? 'a carriage return'
        : undefined;
    const found = line === undefined ? 'the end of the file' : (oddity ?? quoted(line));
    throw new InputError(say`${option('strict')} wants ${wanted} here, not ${found}`, number);
  };
  const takeNumber = (what: string, least: number, most: number): number =>
    Number(
      take(
        `${what}, from ${least} to ${most},`,
        (line) => /^(0|[1-9]\d*)$/.test(line) && Number(line) >= least && Number(line) <= most,
      ),
    );

  const rows = takeNumber('the number of rows', 1, ASSIGNMENT_SIDE);
  const cols = takeNumber('the number of columns', 1, ASSIGNMENT_SIDE);
  for (let row = 0; row < rows; row++)
    take(`a row of ${plural(cols, 'capital letter')}`, (line) => /^[A-Z]+$/.test(line) && line.length === cols);
  if (!hasList && number === lines.length) return;
  const count = takeNumber('the number of words', 0, MAX_WORDS);
  for (let word = 0; word < count; word++) take('a word in capital letters', (line) => /^[A-Z]+$/.test(line));
  if (number < lines.length) take('the end of the file', () => false);
}

const KEY_SHEET = /^(?:answers?|answer key|key|solutions?)$/i;

/** The sheet as lines of cells, in which a grid is looked for as in a CSV file. A hidden row leaves a comment. */
function sheetText({ rows }: Sheet): string {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const quotedCell = (cell: string = ''): string =>
    /[",;| ，、]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lineOf = (cells: readonly string[]): string =>
    `${Array.from({ length: width }, (_, at) => quotedCell(cells[at])).join()}\n`;
  return rows
    .map(({ line, cells, isAfterGap }, index) => {
      const skipped = line - 1 - (rows[index - 1]?.line ?? 0);
      return (isAfterGap ? lineOf([]) : '#\n').repeat(skipped) + lineOf(cells);
    })
    .join('');
}

/** A sheet named `Words` is the list for every other, and one named `Solution` is left out. */
function* workbookPuzzles(workbook: Workbook, options: ReadOptions): Iterable<Puzzle> {
  const isKey = (sheet: Sheet): boolean => sheet !== workbook[0] && KEY_SHEET.test(sheet.name);
  for (const { name } of workbook.filter(isKey))
    options.warn?.(`the sheet ${quoted(name)} was taken for an answer key, and left out`);
  const sheets = workbook.filter((sheet) => !isKey(sheet));
  const list = sheets.length > 1 ? sheets.find(({ name }) => namesWordColumn(name)) : undefined;
  const words =
    options.words ?? (list && readSheet(workbook, list, options, (own) => joined(themesInRows(list.rows, own)).words));
  for (const sheet of sheets)
    if (sheet !== list)
      yield* readSheet(workbook, sheet, { ...options, words }, (own) => readPuzzles(sheetText(sheet), own));
}

const MAX_HELD = 100_000;

/**
 * The one reader of puzzles: gives at least one, or throws an `InputError` on reaching a bad one. A puzzle is good
 * only until another file is read.
 */
export function eachPuzzle(input: Source, options: ReadOptions): Iterable<Puzzle> {
  if (isWorkbook(input)) {
    if (options.strict) throw new InputError(say`${option('strict')} wants a text file, not a workbook`);
    return workbookPuzzles(input, options);
  }
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  if (options.strict) checkStrict(bytes, options.words === undefined);
  const clean = borrowCleanClassic(bytes, options.wrap ?? true, options);
  if (clean) {
    const words = options.words ? makeWords(options.words, clean.grid.alphabet) : clean.words;
    return [{ ...clean, words, isWrapAssumed: options.wrap === undefined }];
  }
  const pieces = decodeInPieces(input, options);
  if (startsLikeJson(pieces)) return readJsonPuzzles(pieces, options);
  if (looksLikeSheet(pieces)) return readSheets(pieces, options);
  return readTextPuzzles([...pieces].join(''), options);
}

/** All of a file's puzzles, to keep. */
export function readPuzzles(input: Source, options: ReadOptions = {}): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (const { grid, words, ...rest } of eachPuzzle(input, options)) {
    if (puzzles.length === MAX_HELD) {
      throw new InputError(
        `there are over ${grouped(MAX_HELD)} puzzles here, which is the limit for timing and grading; use fewer`,
        overLimit(MAX_HELD, MAX_HELD + 1),
      );
    }
    puzzles.push({
      ...rest,
      grid: { ...grid, cells: grid.cells.slice() },
      words: { ...words, letters: words.letters.slice(), starts: words.starts.slice() },
    });
  }
  return puzzles;
}
