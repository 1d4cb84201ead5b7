// Reads the classic format, sixteen bytes at a time. Lines may end in spaces, and blank ones may lie round the
// numbers and at the end. Each step takes the address of some text, which a zero byte must end, and gives the
// address after what it read, or `FAILED`.
import { allocate, set32 } from '../../solve/kernel/memory';

const FAILED: usize = 0;
const LANES = 16;
const LF = 10;
const CR = 13;
const SPACE = 32;
const ZERO = 48;
const A: i8 = 65;
const LETTERS: i8 = 26;

/** The puzzle last read, packed as in `puzzle/grid.ts` and `puzzle/words.ts`. */
export let rows = 0;
export let cols = 0;
export let count = 0;
export let cells: usize = 0;
export let letters: usize = 0;
export let starts: usize = 0;
/** What `readNumber` last read. */
let value = 0;

/** Widens the capitals at `text` to 16 bits, and counts them. It writes a little past the last. */
function copyCapitals(text: usize, target: usize): i32 {
  let length = 0;
  let run = LANES;
  while (run === LANES) {
    const bytes = v128.load(text + length);
    v128.store(target + 2 * length, i16x8.extend_low_i8x16_u(bytes));
    v128.store(target + 2 * length, i16x8.extend_high_i8x16_u(bytes), 16);
    run = ctz(~i8x16.bitmask(i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(A)), i8x16.splat(LETTERS))));
    length += run;
  }
  return length;
}

/** Passes the end of a line, with any spaces before it. */
function afterLineEnd(text: usize): usize {
  while (load<u8>(text) === SPACE) text++;
  if (load<u8>(text) === LF) return text + 1;
  return load<u8>(text) === CR && load<u8>(text, 1) === LF ? text + 2 : FAILED;
}

function afterBlankLines(text: usize): usize {
  while (text !== FAILED && afterLineEnd(text) !== FAILED) text = afterLineEnd(text);
  return text;
}

function readNumber(text: usize, least: i32, most: i32): usize {
  if (text === FAILED) return FAILED;
  text = afterBlankLines(text);
  let at = text;
  for (value = 0; u32(i32(load<u8>(at)) - ZERO) < 10 && value <= most; at++) value = 10 * value + load<u8>(at) - ZERO;
  return at > text && value >= least && value <= most ? afterBlankLines(afterLineEnd(at)) : FAILED;
}

function readGrid(text: usize): usize {
  for (let row = 0; row < rows && text !== FAILED; row++) {
    if (copyCapitals(text, cells + 2 * row * cols) !== cols) return FAILED;
    text = afterLineEnd(text + cols);
  }
  return text;
}

function readWords(text: usize, maxWordSize: i32): usize {
  let end = 0;
  set32(starts, 0, 0);
  for (let word = 1; word <= count && text !== FAILED; word++) {
    const length = copyCapitals(text, letters + 2 * end);
    if (length === 0 || length > maxWordSize) return FAILED;
    end += length;
    set32(starts, word, end);
    text = afterLineEnd(text + length);
  }
  return text;
}

/** Whether the `length` bytes at `text` are a puzzle within the limits. It may write two bytes after them. */
export function readPuzzle(text: usize, length: i32, maxSide: i32, maxWords: i32, maxWordSize: i32): bool {
  let end = text + length;
  if (load<u8>(end - 1) !== LF) store<u8>(end++, LF);
  store<u8>(end, 0);
  text = readNumber(text, 1, maxSide);
  rows = value;
  text = readNumber(text, 1, maxSide);
  cols = value;
  if (text === FAILED) return false;
  // Room for every byte as a letter, since a line may be longer than it should.
  cells = allocate(2 * length);
  letters = cells + 2 * rows * cols;
  text = readNumber(readGrid(text), 0, min(length, maxWords));
  count = value;
  if (text === FAILED) return false;
  starts = allocate(4 * (count + 1));
  return afterBlankLines(readWords(text, maxWordSize)) === end;
}
