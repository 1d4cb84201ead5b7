// A grid, and how common each of its letters is.
import { allocate, get32, record, set32 } from './memory';

/** The rarity of a letter that the grid lacks: more than any run of other letters adds up to. */
export const ABSENT = 1 << 16;

@unmanaged
export class Grid {
  rows: i32;
  cols: i32;
  /** 16-bit letter codes, row by row, all below `codes`. */
  cells: usize;
  codes: i32;
  /** By code: its cells, and how rare it is as sixteen times −log₂ of its share. */
  counts: usize;
  rarities: usize;
  /** The chance that two cells hold the same letter: 0.065 in English, and 0.5 with two letters. */
  coincidence: f32;
}

/** Sixteen times log₂, plus a constant: a float's exponent and the top four bits of its fraction. */
function roughLog(value: i32): i32 {
  return reinterpret<i32>(f32(value)) >> 19;
}

function countCell(counts: usize, cell: usize): void {
  const count = counts + (usize(load<u16>(cell)) << 2);
  store<i32>(count, load<i32>(count) + 1);
}

function countLetters(cell: usize, end: usize, codes: i32): usize {
  const counts = allocate(4 * codes);
  memory.fill(counts, 0, 4 * codes);
  for (; cell + 8 <= end; cell += 8) {
    countCell(counts, cell);
    countCell(counts, cell + 2);
    countCell(counts, cell + 4);
    countCell(counts, cell + 6);
  }
  for (; cell < end; cell += 2) countCell(counts, cell);
  return counts;
}

export function newGrid(cells: usize, rows: i32, cols: i32, codes: i32): Grid {
  const size = rows * cols;
  const counts = countLetters(cells, cells + 2 * size, codes);
  const rarities = allocate(4 * codes);
  let pairs: i64 = 0;
  for (let code = 0; code < codes; code++) {
    const count = get32(counts, code);
    set32(rarities, code, count === 0 ? ABSENT : roughLog(size) - roughLog(count));
    pairs += i64(count) * count;
  }
  const grid = record<Grid>();
  grid.rows = rows;
  grid.cols = cols;
  grid.cells = cells;
  grid.codes = codes;
  grid.counts = counts;
  grid.rarities = rarities;
  grid.coincidence = f32(pairs) / f32(size) / f32(size);
  return grid;
}
