import { InputError, overLimit } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { grouped } from '../../puzzle/phrasing.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { makeWords } from '../../puzzle/words.js';
import { startsLikeJson } from '../../text/json-records.js';
import { decodeInPieces } from '../../text/pieces.js';
import { isWorkbook, type Source } from '../../text/source.js';
import { borrowCleanClassic } from '../classic-bytes.js';
import { readJsonPuzzles } from './json.js';
import type { ReadOptions } from './options.js';
import { looksLikeSheet, readSheets } from './sheet.js';
import { checkStrict } from './strict.js';
import { readTextPuzzles } from './text/layouts.js';
import { workbookPuzzles } from './workbook-puzzles.js';

const MAX_HELD = 100_000;

/**
 * The one reader of puzzles: gives at least one, or throws an `InputError` on reaching a bad one. A puzzle is good
 * only until another file is read.
 */
export function eachPuzzle(input: Source, options: ReadOptions): Iterable<Puzzle> {
  if (isWorkbook(input)) {
    if (options.strict) throw new InputError(say`${option('strict')} wants a text file, not a workbook`);
    return workbookPuzzles(input, options, readPuzzles);
  }
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  if (options.strict) checkStrict(bytes, options.words === undefined);
  const clean = borrowCleanClassic(bytes, options.wrap ?? true, options);
  if (clean) return [options.words ? { ...clean, words: makeWords(options.words, clean.grid.alphabet) } : clean];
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
