// The word that is being looked for. An index proposes places for it; here they are checked against the grid and kept.
import { Board } from './board';
import { Grid } from './grid';
import { get16, get32, set32 } from './memory';

/** These mirror `puzzle/place.ts`: a place is `cell * 8 + direction`, clockwise from north. */
const NOT_FOUND = -1;
/** The direction of the first axis, forwards and backwards. */
export const EAST = 2;
export const WEST = 6;
const ROW_STEPS: usize = memory.data<i32>([-1, -1, 0, 1, 1, 1, 0, -1]);
const COL_STEPS: usize = memory.data<i32>([0, 1, 1, 1, 0, -1, -1, -1]);
/** The steps allowed for each cell of the grid, and for each letter of the words. */
const BUDGET_PER_CELL: i64 = 4;
const BUDGET_PER_LETTER: i64 = 12;
/** A word that chance would put in this many places is met sooner by reading from the top than by trying them all. */
const COMMON_PLACES = 128;
/** What working out a place from its spot costs, in steps. */
const STEPS_PER_PLACE = 6;
/** Steps that reporting an occurrence earns back, since any method must pay for its output. */
const CREDIT_PER_PLACE = 32;

let rows = 0;
let cols = 0;
let cells: usize = 0;
let rarities: usize = 0;
let wrap = false;
let diagonalCycle = 0;
/** A word whose letters' rarities add up to less is common. */
let commonRarity = 0;
/** The steps left: one for each key, entry or letter looked at. An index that finds none left must try no more. */
export let budget: i64 = 0;

export let word: usize = 0;
export let length = 0;
/** Its lowest place so far. As an unsigned number, `NOT_FOUND` is above them all. */
export let best: u32 = 0;
/** Where every place is listed, or 0 if only the lowest is wanted. */
let list: usize = 0;
export let listed = 0;

function gcd(a: i32, b: i32): i32 {
  return b === 0 ? a : gcd(b, a % b);
}

export function startWords(grid: Grid, wraps: bool, letterCount: i32): void {
  rows = grid.rows;
  cols = grid.cols;
  cells = grid.cells;
  rarities = grid.rarities;
  wrap = wraps;
  diagonalCycle = (rows * cols) / gcd(rows, cols);
  commonRarity = 16 * (32 - clz((8 * rows * cols) / COMMON_PLACES));
  budget = BUDGET_PER_CELL * rows * cols + BUDGET_PER_LETTER * letterCount;
}

export function startWord(letters: usize, letterCount: i32, places: usize): void {
  word = letters;
  length = letterCount;
  best = NOT_FOUND;
  list = places;
  listed = 0;
}

export function spend(steps: i32): void {
  budget -= steps;
}

export function rarityAt(index: i32): i32 {
  return get32(rarities, get16(word, index));
}

function modulo(value: i32, size: i32): i32 {
  if (u32(value) < u32(size)) return value;
  const rest = value % size;
  return rest < 0 ? rest + size : rest;
}

/** How many steps can be taken from `value` before it leaves 0 to `size` − 1. */
function room(value: i32, step: i32, size: i32): i32 {
  return select(select(size - value, value + 1, step > 0), i32.MAX_VALUE, step !== 0);
}

/** Compares the word with the grid, a straight stretch between two edges at a time. */
function readsFrom(row: i32, col: i32, rowStep: i32, colStep: i32): bool {
  if (length > select(cols, select(rows, diagonalCycle, colStep === 0), rowStep === 0)) return false;
  const stepBytes = 2 * (rowStep * cols + colStep);
  const end = word + 2 * length;
  let letter = word;
  while (true) {
    const stretch = min(min(room(row, rowStep, rows), room(col, colStep, cols)), i32(end - letter) >> 1);
    if (!wrap && stretch < length) return false;
    budget -= stretch;
    let cell = cells + 2 * (row * cols + col);
    for (const stop = letter + 2 * stretch; letter < stop; letter += 2, cell += stepBytes) {
      if (load<u16>(cell) !== load<u16>(letter)) {
        budget += (stop - letter) >> 1;
        return false;
      }
    }
    if (letter === end) return true;
    row = modulo(row + stretch * rowStep, rows);
    col = modulo(col + stretch * colStep, cols);
  }
}

/** Tries the word with its letter number `offset` on this spot. */
export function tryPlace(board: Board, spot: i32, direction: i32, offset: i32): void {
  budget -= STEPS_PER_PLACE;
  const rowStep = get32(ROW_STEPS, direction);
  const colStep = get32(COL_STEPS, direction);
  const boardRow = i32(u32(spot) / u32(board.width));
  const row = modulo(boardRow - board.frame - offset * rowStep, rows);
  const col = modulo(spot - boardRow * board.width - board.frame - offset * colStep, cols);
  const place = ((row * cols + col) << 3) | direction;
  if (u32(place) >= best || !readsFrom(row, col, rowStep, colStep)) return;
  if (list === 0) best = place;
  else {
    set32(list, listed++, place);
    budget += CREDIT_PER_PLACE;
  }
}

/** Looks for a common word in the first cells, as far as chance says that it should have turned up. */
export function isNearTop(): bool {
  let rarity = 0;
  for (let index = 0; index < length && rarity < commonRarity; index++) rarity += rarityAt(index);
  if (rarity >= commonRarity || list !== 0) return false;
  for (let cell = 0, end = min(1 << (rarity >> 4), rows * cols); cell < end && --budget >= 0; cell++) {
    if (get16(cells, cell) !== get16(word, 0)) continue;
    for (let direction = 0; direction < 8; direction++) {
      if (!readsFrom(cell / cols, cell % cols, get32(ROW_STEPS, direction), get32(COL_STEPS, direction))) continue;
      best = (cell << 3) | direction;
      return true;
    }
  }
  return false;
}
