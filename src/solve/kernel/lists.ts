// The index for a short word list: a list of cells for each letter, whose entries carry their neighbours.
// It is quick to build. A word scans the list of its rarest inner letter, every direction at once.
//
//                    E        SE       S        SW
//   list of Q:   │ sh·ua │  ab·de │ ... │ ... │      For each axis, sixteen bits hold the two letters
//                │ to·er │  ...                      before the cell and the two after, each by the
//                                                    low four bits of its code.
//   SQUARE wants │ ?s·ua │ or, backwards, │ au·s? │
import { AXES, Board, drawBoard, rowSpot, stepOf } from './board';
import { Grid } from './grid';
import { allocate, get16, get32, record, set16, set32 } from './memory';
import { budget, EAST, isNearTop, length, rarityAt, tryPlace, WEST, word } from './word';

/** The neighbours on each side, and the bits for each. */
const REACH = 2;
const BITS = 4;
const LOW_BITS = 15;
const ENTRY_BYTES = 2 * AXES;
/** A step of a scan takes two vectors, which is four entries. */
const STEP_LANES = 16;
const STEP_BYTES = 2 * STEP_LANES;

@unmanaged
export class Lists {
  board: Board;
  /** By code: the entry after its list's last. The lists lie end to end, in the order of the codes. */
  ends: usize;
  /** By entry. */
  neighbours: usize;
  spots: usize;
}

/** For eight spots in a row, their neighbours along one axis. */
function neighboursAlong(at: usize, stepBytes: usize): v128 {
  const before = v128.or(v128.load(at - 2 * stepBytes), i16x8.shl(v128.load(at - stepBytes), BITS));
  const after = v128.or(v128.load(at + stepBytes), i16x8.shl(v128.load(at + 2 * stepBytes), BITS));
  return v128.or(before, i16x8.shl(after, 2 * BITS));
}

/** Writes the entry of each cell of a row, and of up to seven more. */
function describeRow(entries: usize, at: usize, cols: i32, width: i32): void {
  for (const end = at + 2 * cols; at < end; at += 16, entries += 8 * ENTRY_BYTES) {
    const east = neighboursAlong(at, 2 * stepOf(width, 0));
    const southEast = neighboursAlong(at, 2 * stepOf(width, 1));
    const south = neighboursAlong(at, 2 * stepOf(width, 2));
    const southWest = neighboursAlong(at, 2 * stepOf(width, 3));
    // From a vector for each axis to four axes for each cell.
    const low = v128.shuffle<u16>(east, southEast, 0, 8, 1, 9, 2, 10, 3, 11);
    const lowRest = v128.shuffle<u16>(south, southWest, 0, 8, 1, 9, 2, 10, 3, 11);
    const high = v128.shuffle<u16>(east, southEast, 4, 12, 5, 13, 6, 14, 7, 15);
    const highRest = v128.shuffle<u16>(south, southWest, 4, 12, 5, 13, 6, 14, 7, 15);
    v128.store(entries, v128.shuffle<u32>(low, lowRest, 0, 4, 1, 5));
    v128.store(entries, v128.shuffle<u32>(low, lowRest, 2, 6, 3, 7), 16);
    v128.store(entries, v128.shuffle<u32>(high, highRest, 0, 4, 1, 5), 32);
    v128.store(entries, v128.shuffle<u32>(high, highRest, 2, 6, 3, 7), 48);
  }
}

/** Lengthens a letter's list, and gives the new entry's number. */
function nextEntry(ends: usize, code: i32): i32 {
  const entry = get32(ends, code);
  set32(ends, code, entry + 1);
  return entry;
}

function setEntry(neighbours: usize, spots: usize, entry: i32, around: u64, spot: i32): void {
  store<u64>(neighbours + ENTRY_BYTES * entry, around);
  set16(spots, entry, spot);
}

/**
 * Adds each cell of a row to its letter's list. A load may have to wait until the address of every earlier store is
 * known, so four cells are all loaded before any is stored.
 */
function fileRow(lists: Lists, entries: usize, cells: usize, spot: i32, cols: i32): void {
  const ends = lists.ends;
  const neighbours = lists.neighbours;
  const spots = lists.spots;
  const end = spot + cols;
  for (; spot + 4 <= end; spot += 4, cells += 8, entries += 4 * ENTRY_BYTES) {
    const codes = load<u64>(cells);
    const first = v128.load(entries);
    const second = v128.load(entries, 16);
    const a = nextEntry(ends, u16(codes));
    const b = nextEntry(ends, u16(codes >> 16));
    const c = nextEntry(ends, u16(codes >> 32));
    const d = nextEntry(ends, u16(codes >> 48));
    setEntry(neighbours, spots, a, i64x2.extract_lane(first, 0), spot);
    setEntry(neighbours, spots, b, i64x2.extract_lane(first, 1), spot + 1);
    setEntry(neighbours, spots, c, i64x2.extract_lane(second, 0), spot + 2);
    setEntry(neighbours, spots, d, i64x2.extract_lane(second, 1), spot + 3);
  }
  for (; spot < end; spot++, cells += 2, entries += ENTRY_BYTES)
    setEntry(neighbours, spots, nextEntry(ends, load<u16>(cells)), load<u64>(entries), spot);
}

/** A spot must fit sixteen bits. */
export function fitsLists(grid: Grid): bool {
  return (grid.rows + 2 * REACH) * (grid.cols + 2 * REACH) <= 1 << 16;
}

export function buildLists(grid: Grid): Lists {
  const cols = grid.cols;
  const board = drawBoard(grid, REACH);
  for (let at = board.spots, end = at + 2 * board.size; at < end; at += 16)
    v128.store(at, v128.and(v128.load(at), i16x8.splat(i16(LOW_BITS))));
  const lists = record<Lists>();
  lists.board = board;
  lists.ends = allocate(4 * grid.codes);
  lists.neighbours = allocate(ENTRY_BYTES * grid.rows * cols);
  lists.spots = allocate(2 * grid.rows * cols);
  // Each list starts empty, and ends where the next one starts.
  for (let code = 0, start = 0; code < grid.codes; start += get32(grid.counts, code++)) set32(lists.ends, code, start);
  const entries = allocate(ENTRY_BYTES * (cols + 8));
  for (let row = 0; row < grid.rows; row++) {
    describeRow(entries, board.spots + 2 * rowSpot(board, row), cols, board.width);
    fileRow(lists, entries, grid.cells + 2 * row * cols, rowSpot(board, row), cols);
  }
  return lists;
}

/** The word's letter at this index in the low half, and in the high half which bits count: none past either end. */
function wanted(index: i32): i32 {
  return select((get16(word, index) & LOW_BITS) | (LOW_BITS << 16), 0, u32(index) < u32(length));
}

/**
 * The neighbours of the word's letter number `anchor`, read forwards (`way` 1) or backwards (−1), as `wanted` has
 * them.
 */
function patternOf(anchor: i32, way: i32): i32 {
  const before = wanted(anchor - 2 * way) | (wanted(anchor - way) << BITS);
  const after = wanted(anchor + way) | (wanted(anchor + 2 * way) << BITS);
  return before | (after << (2 * BITS));
}

/** The lanes of a vector that have the pattern. */
function lanesLike(neighbours: v128, bits: v128, mask: v128): v128 {
  return i16x8.eq(v128.and(neighbours, mask), bits);
}

/** The first step from `at` on in which some lane has either pattern, or else `end` or more. */
function nextHit(at: usize, end: usize, forwards: i32, backwards: i32): usize {
  const forwardBits = i16x8.splat(i16(forwards));
  const forwardMask = i16x8.splat(i16(forwards >> 16));
  const backwardBits = i16x8.splat(i16(backwards));
  const backwardMask = i16x8.splat(i16(backwards >> 16));
  for (; at < end; at += STEP_BYTES) {
    const a = v128.load(at);
    const b = v128.load(at, 16);
    const ahead = v128.or(lanesLike(a, forwardBits, forwardMask), lanesLike(b, forwardBits, forwardMask));
    const behind = v128.or(lanesLike(a, backwardBits, backwardMask), lanesLike(b, backwardBits, backwardMask));
    if (v128.any_true(v128.or(ahead, behind))) break;
  }
  return at;
}

/** A bit for each lane of a step that has the pattern. */
function hitsAt(at: usize, pattern: i32): i32 {
  const bits = i16x8.splat(i16(pattern));
  const mask = i16x8.splat(i16(pattern >> 16));
  return i8x16.bitmask(
    i8x16.narrow_i16x8_s(lanesLike(v128.load(at), bits, mask), lanesLike(v128.load(at, 16), bits, mask)),
  );
}

/** Its number in the word. That goes in the low bits of its rarity, so that choosing takes no branch. */
function rarestInnerLetter(): i32 {
  let best = 0;
  for (let index = 1, end = min(length - 1, 0x100); index < end; index++)
    best = max(best, (rarityAt(index) << 8) | index);
  return best & 0xff;
}

export function lookUpInLists(lists: Lists): void {
  if (isNearTop()) return;
  const anchor = rarestInnerLetter();
  const forwards = patternOf(anchor, 1);
  const backwards = patternOf(anchor, -1);
  // No word has code 0, the blank.
  const code = get16(word, anchor);
  const first = lists.neighbours + ENTRY_BYTES * get32(lists.ends, code - 1);
  const last = get32(lists.ends, code);
  const end = lists.neighbours + ENTRY_BYTES * last;
  for (let at = first; budget >= 0; at += STEP_BYTES) {
    at = nextHit(at, end, forwards, backwards);
    if (at >= end) return;
    for (let hits = hitsAt(at, forwards) | (hitsAt(at, backwards) << STEP_LANES); hits !== 0; hits &= hits - 1) {
      const bit = ctz(hits);
      const entry = i32((at - lists.neighbours) / ENTRY_BYTES) + (bit & (STEP_LANES - 1)) / AXES;
      const direction = (select(EAST, WEST, bit < STEP_LANES) + (bit & (AXES - 1))) & 7;
      if (entry < last) tryPlace(lists.board, get16(lists.spots, entry), direction, anchor);
    }
  }
}
