// What one run printed, sorted into the key, the finished square and the text around them.
import { stripVTControlCharacters } from 'node:util';
import type { RunResult } from '../../../../programs/workspace.js';
import { findSquares, isLetterCell, letterCount, resemblesRow, type Square, withoutNumbers } from './squares.js';

export interface Output {
  /** Standard output, with tabs as spaces and without colours. */
  readonly lines: readonly string[];
  /** The same with the rows of squares left empty, and then the error output. */
  readonly prose: readonly string[];
  readonly squares: readonly Square[];
  /** The square with its empty cells marked. */
  readonly key?: Square;
  /** The square with more letters than the words account for. */
  readonly finished?: Square;
}

/** Room for a boxed square of 50 after every word. */
const READ_BYTES = 2 ** 18;
const TAB_STOP = 8;
const EMPTY_CELL = '-';

function untabbed(line: string): string {
  return line.split('\t').reduce((left, next) => left + ' '.repeat(TAB_STOP - (left.length % TAB_STOP)) + next);
}

function linesOf(bytes: Buffer): string[] {
  return stripVTControlCharacters(bytes.toString('utf8', 0, READ_BYTES))
    .split(/\r?\n/)
    .map(untabbed);
}

/** Of equals, the last. */
function highestScoring(squares: readonly Square[], score: (square: Square) => number): Square | undefined {
  return squares.toSorted((a, b) => score(a) - score(b)).at(-1);
}

/** A square in which one letter, such as x, stands for every empty cell. */
function asKey(square: Square, wordLetters: number): Square | undefined {
  const { cells } = square;
  const sign = [...new Set(cells)].find((one) => cells.filter((cell) => cell !== one).length <= wordLetters);
  return sign === undefined ? sign : { ...square, cells: cells.map((cell) => (cell === sign ? EMPTY_CELL : cell)) };
}

function sortSquares(all: readonly Square[], words: readonly string[]): Pick<Output, 'key' | 'finished'> {
  const size = highestScoring(all, letterCount)?.size;
  const squares = all.filter((square) => square.size === size && letterCount(square) > 0);
  const wordLetters = words.join('').length;
  const isFilled = (square: Square): boolean =>
    square.cells.every(isLetterCell) ||
    letterCount(square) > Math.max(2 * wordLetters, square.cells.length / 2) ||
    letterCount(square) > Math.max(wordLetters, 0.7 * square.cells.length);
  const filled = squares.filter(isFilled);
  const finished = highestScoring(filled, (square) => letterCount(square) + (asKey(square, wordLetters) ? 0 : 0.5));
  const marked = squares.filter((square) => !isFilled(square));
  const lettered = filled.flatMap((square) =>
    square.cells.join() === finished?.cells.join() || 2 * wordLetters > square.cells.length
      ? []
      : (asKey(square, wordLetters) ?? []),
  );
  const agreement = ({ cells }: Square): number =>
    cells.filter((cell, at) => isLetterCell(cell) && cell === finished?.cells[at]).length;
  const key = highestScoring(
    marked.length > 0 ? marked : lettered,
    (square) => agreement(square) * square.cells.length + letterCount(square),
  );
  return { key, finished };
}

// A key whose empty cells are spaces has no shape by which to find it. It is found by lining its letters up with those
// of the finished square.

interface Letter {
  readonly letter: string;
  readonly row: number;
  /** On the page. */
  readonly column: number;
}

/** From one cell to the next: unspaced, spaced, boxed, or up to a tab. */
const PITCHES = [1, 2, 3, 4, 5, 6, 8];
/** From one row to the next, with an empty line or a rule between them or not. */
const STRIDES = [1, 2];
/** The share of its letters that the finished square must have too. Any others are for the checks to judge. */
const LEAST_AGREEMENT = 0.6;
const LEAST_LETTERS = 6;

/** Undefined for a line with numbers, which is no row. A prompt may stand before the first row. */
function lettersOn(line: string): Omit<Letter, 'row'>[] | undefined {
  const text = withoutNumbers(line.replace(/^.*\p{L}.*[:?>] ?/u, ''));
  if (/\d/.test(text)) return undefined;
  return Array.from(text.matchAll(/\p{L}/gu), ({ 0: letter, index }) => ({
    letter: letter.toUpperCase(),
    column: index,
  }));
}

/** Each way to lay the letters in a square of this size, as its cells. */
function* layouts(letters: readonly Letter[], size: number, empty: string): Iterable<string[]> {
  const columns = letters.map(({ column }) => column);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  for (const pitch of PITCHES.filter((one) => columns.every((column) => (column - left) % one === 0))) {
    for (let shift = 0; shift + (right - left) / pitch < size; shift++) {
      const cells = Array<string>(size * size).fill(empty);
      for (const { letter, row, column } of letters) cells[row * size + shift + (column - left) / pitch] = letter;
      yield cells;
    }
  }
}

/** `prose` is the output without the squares that are known. `empty` is the sign for the key's empty cells. */
function findBlankKey(prose: readonly string[], finished: Square, empty: string): Square | undefined {
  const { size } = finished;
  const onLine = prose.map(lettersOn);
  let best: { key: Square; merit: number } | undefined;
  for (const stride of STRIDES) {
    for (let top = 0; top + stride * (size - 1) < prose.length; top++) {
      const lines = Array.from({ length: size }, (_, row) => top + stride * row);
      if (lines.some((line) => !onLine[line] || finished.lines.includes(line))) continue;
      const letters = lines.flatMap((line, row) => (onLine[line] ?? []).map((letter) => ({ ...letter, row })));
      if (letters.length < LEAST_LETTERS) continue;
      for (const cells of layouts(letters, size, empty)) {
        const agreed = cells.filter((cell, at) => cell !== empty && cell === finished.cells[at]).length;
        const merit = 2 * agreed - letters.length;
        if (agreed >= Math.max(LEAST_LETTERS, LEAST_AGREEMENT * letters.length) && merit > (best?.merit ?? 0))
          best = { key: { size, cells, lines, span: [0, 0] }, merit };
      }
    }
  }
  return best?.key;
}

export function readOutput({ stdout, stderr }: Pick<RunResult, 'stdout' | 'stderr'>, words: readonly string[]): Output {
  const lines = linesOf(stdout);
  const given = new Set(words);
  const squares = findSquares(lines.map((line) => (given.has(line.trim().toUpperCase()) ? 'a word' : line)));
  const { key, finished } = sortSquares(squares, words);
  const without = (known: readonly Square[]): string[] => {
    const rows = new Set(known.flatMap((square) => square.lines));
    return lines.map((line, index) => (rows.has(index) ? '' : line));
  };
  // Rows of a blank key that happen to have equally many letters look like a small square of their own.
  const full = squares.filter(({ size }) => size === finished?.size);
  const blankKey = finished && !key ? findBlankKey(without(full), finished, EMPTY_CELL) : undefined;
  const all = blankKey ? [...full, blankKey].sort((a, b) => a.lines[0] - b.lines[0]) : squares;
  return { lines, prose: [...without(all), ...linesOf(stderr)], squares: all, key: key ?? blankKey, finished };
}

/** The square that shows best where the words are. */
export function clearestSquare({ key, finished }: Output): Square | undefined {
  return key ?? finished;
}

/** Whether there seems to be one more square, which could not be read. */
export function hasUnreadSquare({ prose }: Output, size: number): boolean {
  const rows = prose.filter((line) => resemblesRow(line, size));
  return rows.length >= size - 1 && rows.filter((line) => /\p{L}/u.test(line)).length >= 2;
}
