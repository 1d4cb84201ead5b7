// The fast way in and out: the classic format in capitals of any script, handled as bytes by the kernel in `kernel/`.
// Anything else, faulty or merely unusual, is left to the general reader, which gives the same result.

import { Alphabet, FIRST_WIDE_CODE } from '../puzzle/alphabet.js';
import { MAX_SIDE } from '../puzzle/grid.js';
import { spellerOf, standsAlone } from '../puzzle/letters.js';
import type { Message } from '../puzzle/message.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Spelling } from '../puzzle/spelling.js';
import { MAX_WORD_SIZE } from '../puzzle/text-limits.js';
import { MAX_WORDS } from '../puzzle/words.js';
import { adviceOnMissing } from '../solve/advice.js';
import { deepFirst } from '../solve/deep-index.js';
import { indexed } from '../solve/indexed.js';
import { type Allocator, Kernel } from '../solve/wasm.js';
import { KERNEL_BASE64 } from './kernel-binary.js';

type PuzzleVariable = 'rows' | 'cols' | 'count' | 'cells' | 'letters' | 'starts' | 'codes' | 'wideUnits';
type Variable = PuzzleVariable | 'answersStart' | 'answersEnd' | 'found';

/** The exports of `kernel/exports.ts`. */
interface ClassicExports extends Allocator, Record<Variable, { readonly value: number }> {
  readPuzzle(text: number, length: number, maxSide: number, maxWords: number, maxWordSize: number): boolean;
  searchPuzzle(wrap: boolean, places: number): number;
  writeAnswers(places: number, count: number, cols: number): void;
}

export interface CleanAnswers {
  readonly words: number;
  readonly found: number;
  /** A view of this thread's one workspace, which the next read overwrites. */
  readonly bytes: Uint8Array;
  /** On the words that are missing. */
  readonly advice: readonly Message[];
}

const ZERO = 0x30;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const decoder: TextDecoder = new TextDecoder();
const reader: Kernel<ClassicExports> = new Kernel(KERNEL_BASE64);
/** A second instance, so that writing answers does not overwrite a puzzle from `borrowCleanClassic`. */
const writer: Kernel<ClassicExports> = new Kernel(KERNEL_BASE64, 32 * MAX_WORDS);

/** What a character is to the kernel, which cannot change its case or join it to the next. Each is worse than the last. */
const [UNKNOWN, CASELESS, CAPITAL, UNFIT] = [0, 1, 2, 3];
/** By code unit, in the spelling that was last used. */
let kinds: { readonly speller: Alphabet['speller']; readonly byUnit: Uint8Array } | undefined;

function kindOf(character: string, speller: Alphabet['speller']): number {
  const { letter, parts } = speller(character);
  if (letter !== character || parts || !standsAlone(character)) return UNFIT;
  return /\p{Cased}/u.test(character) ? CAPITAL : CASELESS;
}

/** The characters beyond ASCII in the puzzle last read, in the order of their codes. */
function wideUnits(): Uint16Array {
  const { wideUnits: address, codes } = reader.exports;
  return new Uint16Array(reader.views.bytes.buffer, address.value, codes.value - FIRST_WIDE_CODE);
}

function worstKind(spelling: Spelling): number {
  if (reader.exports.codes.value === FIRST_WIDE_CODE) return CASELESS;
  const speller = spellerOf(spelling);
  if (kinds?.speller !== speller) kinds = { speller, byUnit: new Uint8Array(2 ** 16) };
  const [{ byUnit }, units] = [kinds, wideUnits()];
  let worst = CASELESS;
  for (let at = 0; at < units.length && worst !== UNFIT; at++) {
    if (byUnit[units[at]] === UNKNOWN) byUnit[units[at]] = kindOf(String.fromCharCode(units[at]), speller);
    worst = Math.max(worst, byUnit[units[at]]);
  }
  return worst;
}

/** Gives the worst kind of character in the puzzle, which is `UNFIT` too if the input is no clean puzzle. */
function read(input: Uint8Array, spelling: Spelling): number {
  const start = BYTE_ORDER_MARK.every((byte, at) => input[at] === byte) ? BYTE_ORDER_MARK.length : 0;
  // A classic file starts with a digit. Others are not copied in, since the kernel's memory never shrinks.
  if (!(input[start] >= ZERO && input[start] <= ZERO + 9)) return UNFIT;
  const { freeFrom, allocate, readPuzzle } = reader.exports;
  freeFrom(0);
  const text = allocate(input.length + 2);
  reader.views.bytes.set(input, text);
  return readPuzzle(text + start, input.length - start, MAX_SIDE, MAX_WORDS, MAX_WORD_SIZE)
    ? worstKind(spelling)
    : UNFIT;
}

function answersIn({ views, exports }: Kernel<ClassicExports>): Uint8Array {
  return views.bytes.subarray(exports.answersStart.value, exports.answersEnd.value);
}

function lastRead(wrap: boolean, spelling: Spelling): Puzzle {
  const alphabet = new Alphabet(spelling);
  for (const unit of wideUnits()) alphabet.code(String.fromCharCode(unit));
  const { rows, cols, count, cells, letters, starts } = reader.exports;
  const { buffer } = reader.views.bytes;
  const wordStarts = new Int32Array(buffer, starts.value, count.value + 1);
  return {
    grid: {
      rows: rows.value,
      cols: cols.value,
      cells: new Uint16Array(buffer, cells.value, rows.value * cols.value),
      alphabet,
    },
    words: {
      count: count.value,
      letters: new Uint16Array(buffer, letters.value, wordStarts[count.value]),
      starts: wordStarts,
    },
    wrap,
  };
}

/** The puzzle, as views of this thread's one workspace, which the next read overwrites. */
export function borrowCleanClassic(input: Uint8Array, wrap: boolean, spelling: Spelling = {}): Puzzle | undefined {
  return read(input, spelling) === UNFIT ? undefined : lastRead(wrap, spelling);
}

/**
 * Reads, solves by the index and writes without leaving the kernel: in a batch of small puzzles the
 * steps between would cost more than the search.
 */
export function answerCleanClassic(
  input: Uint8Array,
  wrap: boolean,
  spelling: Spelling = {},
): CleanAnswers | undefined {
  const kind = read(input, spelling);
  if (kind === UNFIT) return undefined;
  const { allocate, searchPuzzle, writeAnswers, count, cols, found } = reader.exports;
  const words = count.value;
  const places = allocate(4 * words);
  const done = searchPuzzle(wrap, places);
  const placesNow = (): Int32Array => new Int32Array(reader.views.bytes.buffer, places, words);
  if (done < words) deepFirst(lastRead(wrap, spelling), done, placesNow());
  writeAnswers(places, words, cols.value);
  const mayBeMisspelled = kind === CAPITAL && found.value < words;
  const advice = mayBeMisspelled ? adviceOnMissing(lastRead(wrap, spelling), placesNow(), indexed) : [];
  return { words, found: found.value, bytes: answersIn(reader), advice };
}

/** A line for each word: `row col` of its first letter, or `NOT FOUND`. */
export function classicAnswers({ grid }: Puzzle, places: Int32Array): string {
  const { freeFrom, allocate, writeAnswers } = writer.exports;
  freeFrom(0);
  const source = allocate(places.byteLength);
  writer.views.wholes.set(places, source / 4);
  writeAnswers(source, places.length, grid.cols);
  return decoder.decode(answersIn(writer));
}
