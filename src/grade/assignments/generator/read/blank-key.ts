// Finds a key whose empty cells are spaces. Such a key has no shape of its own, so it is known by lying, letter for
// letter, on the finished square.
import { type Square, withoutNumbers } from './squares.js';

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
export function findBlankKey(prose: readonly string[], finished: Square, empty: string): Square | undefined {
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
