// The index for a long word list, or a grid of few letters. Each cell is filed once for each axis, under a key
// made of its letter and the next few. A word is anchored on a run of its letters; each entry under that key
// is tried against one more letter, and only then against the whole word.
//
//   heads: a key's last entry     links: an entry's previous entry
//
//   abcd ─► E 0,0 ──────────────► (end)                  entry = axis, spot
//   then ─► S 7,2 ──────────────► E 3,5 ─► (end)         key = digits in base `radix`, modulo the table's size
//
// The first letter is the key's highest digit, so all keys that start alike lie side by side, for a word
// that is shorter than a key. `Link` is u16 where entries fit it, which halves the memory that lookups touch.
import { AXES, Board, drawBoard, rowSpot, stepOf } from './board';
import { ABSENT, Grid } from './grid';
import { allocate, get16, get32, record, set16 } from './memory';
import { budget, EAST, isNearTop, length, rarityAt, spend, tryPlace, WEST, word } from './word';

/** Ends a chain. Spot 0 is in the frame, so no entry has this number. */
const END = 0;
const NOWHERE = -1;
const DEEPEST_KEY = 16;
/** A sparse table has shorter chains, but takes longer to build and more memory. */
const SPARSE_KEYS_PER_ENTRY = 4;
/** No more runs of letters than this share a key. */
const MOST_FOLDS = 16;
const SHORT_CHAIN: f32 = 2;
/** `computeKeys` may write this many keys past the end of a row. */
const SPARE_LINKS = 16;

@unmanaged
export class Chains {
  /** In digits, with a frame `depth` cells thick. */
  board: Board;
  /** By code. */
  digits: usize;
  radix: i32;
  /** How many letters make a key. */
  depth: i32;
  /** A power of two. */
  keys: i32;
  /** An entry is `axis << axisShift | spot`. */
  axisShift: i32;
  isNarrow: bool;
  /** Whether chains are so short that choosing a rare run of a word costs more than it saves. */
  areShort: bool;
  heads: usize;
  links: usize;
}

function numberLetters(chains: Chains, grid: Grid): void {
  chains.digits = allocate(2 * grid.codes);
  let letters = 0;
  for (let code = 0; code < grid.codes; code++) {
    set16(chains.digits, code, letters);
    letters += i32(get32(grid.counts, code) > 0);
  }
  // The modulo would drop the first digits of an even base. Two letters or four fill the table exactly.
  chains.radix = letters > 4 ? letters | 1 : letters;
}

function depthFor(radix: i32, keys: i32): i32 {
  let depth = 1;
  for (let runs = i64(radix); radix > 1 && depth < DEEPEST_KEY && runs < keys; depth++) {
    runs *= radix;
    if (runs > i64(MOST_FOLDS) * keys) break;
  }
  return depth;
}

/** How many entries share a run of `depth` letters that is drawn as the grid's are. */
function chainLength(grid: Grid, depth: i32): f32 {
  let entries = f32(AXES * grid.rows * grid.cols);
  for (let letter = 0; letter < depth; letter++) entries *= grid.coincidence;
  return entries;
}

function digitsAt<Link>(at: usize): v128 {
  return sizeof<Link>() === 2 ? v128.load(at) : v128.load16x4_u(at);
}

/** Writes the key of each cell of a row, and of a few more. */
function computeKeys<Link>(chains: Chains, keys: usize, row: usize, cols: i32, stepBytes: usize): void {
  const radix = v128.splat<Link>(chains.radix as Link);
  const mask = v128.splat<Link>((chains.keys - 1) as Link);
  const span = usize(chains.depth) * stepBytes;
  const half: usize = 32 / sizeof<Link>();
  for (const end = row + 2 * cols; row < end; row += 2 * half, keys += 32) {
    let low = digitsAt<Link>(row);
    let high = digitsAt<Link>(row + half);
    for (let at = row + stepBytes; at < row + span; at += stepBytes) {
      low = v128.add<Link>(v128.mul<Link>(low, radix), digitsAt<Link>(at));
      high = v128.add<Link>(v128.mul<Link>(high, radix), digitsAt<Link>(at + half));
    }
    v128.store(keys, v128.and(low, mask));
    v128.store(keys, v128.and(high, mask), 16);
  }
}

/** Puts one entry at the head of its key's chain. Its link holds the key until then. */
function fileEntry<Link>(heads: usize, link: usize, entry: i32): void {
  const head = heads + usize(load<Link>(link)) * sizeof<Link>();
  store<Link>(link, load<Link>(head));
  store<Link>(head, entry as Link);
}

function fileRow<Link>(chains: Chains, axis: i32, spot: i32, cols: i32): void {
  const size = sizeof<Link>();
  const heads = chains.heads;
  let entry = (axis << chains.axisShift) | spot;
  let link = chains.links + size * entry;
  const end = entry + cols;
  computeKeys<Link>(chains, link, chains.board.spots + 2 * spot, cols, 2 * stepOf(chains.board.width, axis));
  for (; entry + 4 <= end; entry += 4, link += 4 * size) {
    fileEntry<Link>(heads, link, entry);
    fileEntry<Link>(heads, link + size, entry + 1);
    fileEntry<Link>(heads, link + 2 * size, entry + 2);
    fileEntry<Link>(heads, link + 3 * size, entry + 3);
  }
  for (; entry < end; entry++, link += size) fileEntry<Link>(heads, link, entry);
}

function fileGrid<Link>(chains: Chains, grid: Grid): void {
  chains.heads = allocate(i32(sizeof<Link>()) * chains.keys);
  chains.links = allocate((i32(sizeof<Link>()) * AXES) << chains.axisShift);
  memory.fill(chains.heads, u8(END), sizeof<Link>() * chains.keys);
  for (let axis = 0; axis < AXES; axis++) {
    for (let row = 0; row < grid.rows; row++) fileRow<Link>(chains, axis, rowSpot(chains.board, row), grid.cols);
  }
}

export function buildChains(grid: Grid, sparse: bool): Chains {
  const chains = record<Chains>();
  numberLetters(chains, grid);
  chains.keys = 1 << (32 - clz((sparse ? SPARSE_KEYS_PER_ENTRY : 1) * AXES * grid.rows * grid.cols - 1));
  chains.depth = depthFor(chains.radix, chains.keys);
  const board = drawBoard(grid, chains.depth);
  const digits = chains.digits;
  for (let at = board.spots, end = at + 2 * board.size; at < end; at += 2) store<u16>(at, get16(digits, load<u16>(at)));
  chains.board = board;
  chains.areShort = chainLength(grid, chains.depth) < SHORT_CHAIN;
  chains.axisShift = 32 - clz(board.size + SPARE_LINKS);
  chains.isNarrow = max(chains.keys, AXES << chains.axisShift) <= 1 << 16;
  if (chains.isNarrow) fileGrid<u16>(chains, grid);
  else fileGrid<u32>(chains, grid);
  return chains;
}

function linkAt<Link>(links: usize, index: i32): i32 {
  return i32(load<Link>(links + usize(index) * sizeof<Link>()));
}

/**
 * Tries the entries of one chain, with the word's `span` letters from number `offset` on, read forwards (`way` 1) or
 * backwards (−1).
 */
function tryChain<Link>(chains: Chains, entry: i32, offset: i32, span: i32, way: i32): void {
  // The probe is the letter just after the run, or else just before it; the frame has room for both.
  const probe = select(span, -i32(length > span), u32(offset + span * way) < u32(length));
  const probeDigit = get16(chains.digits, get16(word, offset + probe * way));
  const board = chains.board;
  const shift = chains.axisShift;
  for (; entry !== END && budget >= 0; entry = linkAt<Link>(chains.links, entry)) {
    const axis = entry >> shift;
    const spot = entry - (axis << shift);
    spend(1);
    if (get16(board.spots, spot + probe * stepOf(board.width, axis)) === probeDigit)
      tryPlace(board, spot, (select(EAST, WEST, way > 0) + axis) & 7, offset);
  }
}

/** Where the word's rarest `span` letters in a row start, or `NOWHERE` if the grid lacks a letter. */
function rarestRun(span: i32): i32 {
  let sum = 0;
  for (let index = 0; index < span; index++) sum += rarityAt(index);
  let rarest = sum;
  let start = 0;
  for (let index = span; index < length; index++) {
    sum += rarityAt(index) - rarityAt(index - span);
    start = select(index - span + 1, start, sum > rarest);
    rarest = max(rarest, sum);
  }
  return rarest >= ABSENT ? NOWHERE : start;
}

function lookUp<Link>(chains: Chains): void {
  const span = min(length, chains.depth);
  const isAnyRunGood = chains.areShort && span === chains.depth;
  const start = isAnyRunGood ? 0 : rarestRun(span);
  if (!isAnyRunGood && (start === NOWHERE || isNearTop())) return;
  const end = start + span - 1;
  const digits = chains.digits;
  const radix = chains.radix;
  let forwards = 0;
  let backwards = 0;
  let weight = 1;
  for (let at = word + 2 * start, stop = at + 2 * span; at < stop; at += 2, weight *= radix) {
    const digit = get16(digits, load<u16>(at));
    forwards = forwards * radix + digit;
    backwards += digit * weight;
  }
  let range = 1;
  for (let index = span; index < chains.depth; index++) range *= radix;
  const count = min(range, chains.keys);
  spend(2 * count);
  for (let rest = 0; rest < count; rest++) {
    const ahead = linkAt<Link>(chains.heads, (forwards * range + rest) & (chains.keys - 1));
    const behind = linkAt<Link>(chains.heads, (backwards * range + rest) & (chains.keys - 1));
    if (ahead !== END) tryChain<Link>(chains, ahead, start, span, 1);
    if (behind !== END) tryChain<Link>(chains, behind, end, span, -1);
  }
}

export function lookUpInChains(chains: Chains): void {
  if (chains.isNarrow) lookUp<u16>(chains);
  else lookUp<u32>(chains);
}
