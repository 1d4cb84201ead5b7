// The fast way in and out: the classic format in capitals, handled as bytes by the kernel in `kernel/`.
// Anything else, faulty or merely unusual, is left to the general reader, which gives the same result.
import { Alphabet, SMALL_I } from '../puzzle/alphabet.js';
import { MAX_SIDE } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { hasPlainCapitals, type Spelling } from '../puzzle/spelling.js';
import { MAX_WORD_SIZE } from '../puzzle/text-limits.js';
import { MAX_WORDS } from '../puzzle/words.js';
import { deepFirst } from '../solve/deep-index.js';
import { type Allocator, Kernel } from '../solve/wasm.js';
import { KERNEL_BASE64 } from './kernel-binary.js';

type Variable = 'rows' | 'cols' | 'count' | 'cells' | 'letters' | 'starts' | 'answersStart' | 'answersEnd' | 'found';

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
}

/** Never added to, since every letter here is ASCII. */
const ASCII: Alphabet = new Alphabet();
const ZERO = 0x30;
const decoder: TextDecoder = new TextDecoder();
const reader: Kernel<ClassicExports> = new Kernel(KERNEL_BASE64);
/** A second instance, so that writing answers does not overwrite a puzzle from `borrowCleanClassic`. */
const writer: Kernel<ClassicExports> = new Kernel(KERNEL_BASE64, 32 * MAX_WORDS);

function read(input: Uint8Array, spelling: Spelling): boolean {
  // The kernel knows only English capitals.
  if (!hasPlainCapitals(spelling) && input.includes(SMALL_I)) return false;
  // A classic file starts with a digit. Others are not copied in, since the kernel's memory never shrinks.
  if (!(input[0] >= ZERO && input[0] <= ZERO + 9)) return false;
  const { freeFrom, allocate, readPuzzle } = reader.exports;
  freeFrom(0);
  const text = allocate(input.length + 2);
  reader.views.bytes.set(input, text);
  return readPuzzle(text, input.length, MAX_SIDE, MAX_WORDS, MAX_WORD_SIZE);
}

function answersIn({ views, exports }: Kernel<ClassicExports>): Uint8Array {
  return views.bytes.subarray(exports.answersStart.value, exports.answersEnd.value);
}

function lastRead(wrap: boolean, alphabet: Alphabet = ASCII): Puzzle {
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
  return read(input, spelling) ? lastRead(wrap, new Alphabet(spelling)) : undefined;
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
  if (!read(input, spelling)) return undefined;
  const { allocate, searchPuzzle, writeAnswers, count, cols, found } = reader.exports;
  const words = count.value;
  const places = allocate(4 * words);
  const done = searchPuzzle(wrap, places);
  if (done < words) deepFirst(lastRead(wrap), done, new Int32Array(reader.views.bytes.buffer, places, words));
  writeAnswers(places, words, cols.value);
  return { words, found: found.value, bytes: answersIn(reader) };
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
