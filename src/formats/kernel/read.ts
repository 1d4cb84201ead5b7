// Reads the classic format in UTF-8, and A to Z sixteen bytes at a time. Lines may end in spaces, and blank ones may
// lie round the numbers and at the end. Each step takes the address of some text, which a zero byte must end, and gives
// the address after what it read, or `FAILED`.
import { allocate, get16, set16, set32 } from '../../solve/kernel/memory';

const FAILED: usize = 0;
const LANES = 16;
const LF = 10;
const CR = 13;
const SPACE = 32;
const ZERO = 48;
const A: i8 = 65;
const LETTERS: i8 = 26;
/** As in `puzzle/alphabet.ts`. */
const FIRST_WIDE_CODE = 128;
const UNITS = 1 << 16;

/** The puzzle last read, packed as in `puzzle/grid.ts` and `puzzle/words.ts`. */
export let rows = 0;
export let cols = 0;
export let count = 0;
export let cells: usize = 0;
export let letters: usize = 0;
export let starts: usize = 0;
/** One more than the highest code in use. Characters beyond ASCII are numbered as they are met. */
export let codes = 0;
/** Their UTF-16 code units, in that order. The caller must see that they are letters. */
export let wideUnits: usize = 0;
/** By code unit, its code or 0. There is no table until the first is met. */
let wideCodes: usize = 0;
/** How many letters `readLetters` last read. */
let letterCount = 0;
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

function newCode(unit: i32): i32 {
  set16(wideUnits, codes - FIRST_WIDE_CODE, unit);
  set16(wideCodes, unit, codes);
  return codes++;
}

/** Goes on from `letterCount`, a character of up to three bytes at a time. It stops at one that is malformed. */
function readWideLetters(text: usize, target: usize): usize {
  if (wideCodes === 0) {
    wideUnits = allocate(2 * UNITS);
    wideCodes = allocate(2 * UNITS);
    memory.fill(wideCodes, 0, 2 * UNITS);
  }
  const table = wideCodes;
  let length = letterCount;
  while (true) {
    const bytes = load<i32>(text);
    let unit = bytes & 0xff;
    if (u32(unit - A) < u32(LETTERS)) {
      set16(target, length++, unit);
      text++;
      continue;
    }
    if ((bytes & 0xc0e0) === 0x80c0) {
      unit = ((bytes & 0x1f) << 6) | ((bytes >> 8) & 0x3f);
      if (unit < 0x80) break;
      text += 2;
    } else if ((bytes & 0xc0c0f0) === 0x8080e0) {
      unit = ((bytes & 0x0f) << 12) | ((bytes >> 2) & 0xfc0) | ((bytes >> 16) & 0x3f);
      if (unit < 0x800) break;
      text += 3;
    } else break;
    const code = get16(table, unit);
    set16(target, length++, code === 0 ? newCode(unit) : code);
  }
  letterCount = length;
  return text;
}

function readLetters(text: usize, target: usize): usize {
  letterCount = copyCapitals(text, target);
  text += letterCount;
  return load<i8>(text) < 0 ? readWideLetters(text, target) : text;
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
    text = afterLineEnd(readLetters(text, cells + 2 * row * cols));
    if (letterCount !== cols) return FAILED;
  }
  return text;
}

function readWords(text: usize, maxWordSize: i32): usize {
  let end = 0;
  set32(starts, 0, 0);
  for (let word = 1; word <= count && text !== FAILED; word++) {
    text = afterLineEnd(readLetters(text, letters + 2 * end));
    if (letterCount === 0 || letterCount > maxWordSize) return FAILED;
    end += letterCount;
    set32(starts, word, end);
  }
  return text;
}

/** Whether the `length` bytes at `text` are a puzzle within the limits. It may write two bytes after them. */
export function readPuzzle(text: usize, length: i32, maxSide: i32, maxWords: i32, maxWordSize: i32): bool {
  codes = FIRST_WIDE_CODE;
  wideCodes = 0;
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
