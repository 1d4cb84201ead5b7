// The default engine. It indexes the grid once (see `kernel/search.ts`) and looks each word up.
// Lookups get a budget of steps in proportion to the puzzle. Ordinary puzzles use a small part of
// it; if a very repetitive grid uses it up, `deep-index.ts` finds the remaining words.
//
// The kernel's memory is a stack:  | cached indexes | an index for one puzzle | its words and places |
import { DIRECTIONS } from '../puzzle/directions.js';
import { distinctReadings } from '../puzzle/place.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { MAX_WORDS, wordLength } from '../puzzle/words.js';
import { deepAll, deepFirst } from './deep-index.js';
import type { Engine } from './engine.js';
import { KERNEL_BASE64 } from './kernel-binary.js';
import { type Allocator, Kernel } from './wasm.js';

/** The exports of `kernel/exports.ts`. */
interface IndexExports extends Allocator {
  buildIndex(cells: number, rows: number, cols: number, codes: number, lookups: number, sparse: boolean): number;
  startSearch(index: number, wrap: boolean, letters: number): void;
  findFirst(index: number, letters: number, starts: number, count: number, places: number): number;
  findAll(index: number, letters: number, starts: number, word: number, places: number): number;
}

/** A grid in the kernel's memory. */
interface Index {
  readonly address: number;
  /** The first code that its alphabet had not given out. It stands for every letter met since. */
  readonly spareCode: number;
}

interface CachedIndex {
  readonly index: Index;
  readonly isSparse: boolean;
  /** How many words it has been asked for. */
  lookups: number;
}

/** A puzzle in the kernel's memory. */
interface LoadedPuzzle {
  readonly index: number;
  readonly letters: number;
  readonly starts: number;
  readonly places: number;
}

/** Past either limit all cached indexes are dropped, and each is made again when it is next needed. */
const MOST_CACHED = 1024;
const MOST_CACHED_BYTES: number = 2 ** 28;
/**
 * A cached index is rebuilt as a sparse one after one lookup for this many cells. By then the lookups have cost as
 * much.
 */
const CELLS_PER_LOOKUP = 100;

const kernel: Kernel<IndexExports> = new Kernel(KERNEL_BASE64);
let cache: WeakMap<Uint16Array, CachedIndex> = new WeakMap();
let cacheCount = 0;
let cacheEnd = 0;
let current: LoadedPuzzle | undefined;

function newIndex({ grid, words }: Puzzle, lookups: number = words.count, sparse: boolean = false): Index {
  const { allocate, buildIndex } = kernel.exports;
  const cells = allocate(grid.cells.byteLength);
  const spareCode = grid.alphabet.size;
  kernel.views.halves.set(grid.cells, cells / 2);
  return { address: buildIndex(cells, grid.rows, grid.cols, spareCode + 1, lookups, sparse), spareCode };
}

function cachedIndex(puzzle: Puzzle): Index {
  const { cells } = puzzle.grid;
  const known = cache.get(cells);
  const lookups = (known?.lookups ?? 0) + puzzle.words.count;
  const isSparse = lookups * CELLS_PER_LOOKUP > cells.length;
  if (known?.isSparse === isSparse) {
    known.lookups = lookups;
    return known.index;
  }
  if (cacheCount === MOST_CACHED || cacheEnd > MOST_CACHED_BYTES) {
    cache = new WeakMap();
    cacheCount = 0;
    kernel.exports.freeFrom(0);
  }
  const index = newIndex(puzzle, MAX_WORDS, isSparse);
  cache.set(cells, { index, isSparse, lookups });
  cacheCount++;
  cacheEnd = kernel.exports.allocate(0);
  return index;
}

function load(puzzle: Puzzle, indexOf: (puzzle: Puzzle) => Index, roomForPlaces: number): LoadedPuzzle {
  const { grid, words, wrap } = puzzle;
  const { freeFrom, allocate, startSearch } = kernel.exports;
  freeFrom(cacheEnd);
  const { address, spareCode } = indexOf(puzzle);
  const letters =
    grid.alphabet.size > spareCode ? words.letters.map((code) => Math.min(code, spareCode)) : words.letters;
  current = {
    index: address,
    letters: allocate(letters.byteLength),
    starts: allocate(words.starts.byteLength),
    places: allocate(4 * roomForPlaces),
  };
  const { halves, wholes } = kernel.views;
  halves.set(letters, current.letters / 2);
  wholes.set(words.starts, current.starts / 4);
  startSearch(address, wrap, letters.length);
  return current;
}

function copyPlaces({ places }: LoadedPuzzle, count: number): Int32Array {
  const { wholes } = kernel.views;
  if (count > 1) return wholes.slice(places / 4, places / 4 + count);
  // Most words have one place or none, and `slice` costs several times what this does.
  const few = new Int32Array(count);
  if (count === 1) few[0] = wholes[places / 4];
  return few;
}

function engineOver(indexOf: (puzzle: Puzzle) => Index): Engine {
  return {
    first(puzzle: Puzzle): Int32Array {
      const { count } = puzzle.words;
      const loaded = load(puzzle, indexOf, count);
      const done = kernel.exports.findFirst(loaded.index, loaded.letters, loaded.starts, count, loaded.places);
      const places = copyPlaces(loaded, count);
      if (done < count) deepFirst(puzzle, done, places);
      return places;
    },

    *all(puzzle: Puzzle): Iterable<Int32Array> {
      const { grid, words } = puzzle;
      let loaded: LoadedPuzzle | undefined;
      for (let index = 0; index < words.count; index++) {
        // The caller may have solved another puzzle since the last word.
        if (!loaded || loaded !== current) loaded = load(puzzle, indexOf, DIRECTIONS.length * grid.cells.length);
        const count = kernel.exports.findAll(loaded.index, loaded.letters, loaded.starts, index, loaded.places);
        if (count < 0) return yield* deepAll(puzzle, index);
        const places = copyPlaces(loaded, count);
        yield count < 2 ? places : distinctReadings(grid, places.sort(), wordLength(words, index));
      }
    },
  };
}

export const indexed: Engine = engineOver(newIndex);

/** The same, but it keeps each grid's index for later puzzles with the very same `cells`, which must not change. */
export const indexedOnce: Engine = engineOver(cachedIndex);
