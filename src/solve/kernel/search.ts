// Builds whichever of the two indexes suits a grid and its words, and looks the words up in it.
import { buildChains, Chains, lookUpInChains } from './chains';
import { Grid, newGrid } from './grid';
import { buildLists, fitsLists, Lists, lookUpInLists } from './lists';
import { get32, record, set32 } from './memory';
import { best, budget, listed, startWord, startWords } from './word';

/** What `findAll` gives when the budget ran out. */
const GAVE_UP = -1;
/** Lists are quicker to build than chains but slower to search. The two break even at this many English words. */
const MOST_WORDS_FOR_LISTS = 400;
/** In a grid of fewer letters, the limit is set by the entries that match in four letters by chance. */
const MOST_CHANCE_HITS: f32 = 0.02;

/** An index holds either lists or chains, never both. */
@unmanaged
class Index {
  grid: Grid;
  lists: Lists | null;
  chains: Chains | null;
}

/** Indexes a grid of 16-bit letter codes, all below `codes`, for about this many lookups. */
export function buildIndex(cells: usize, rows: i32, cols: i32, codes: i32, lookups: i32, sparse: bool): Index {
  const grid = newGrid(cells, rows, cols, codes);
  const twoMatch = grid.coincidence * grid.coincidence;
  const suitsLists =
    fitsLists(grid) && lookups <= MOST_WORDS_FOR_LISTS && f32(lookups) * twoMatch * twoMatch <= MOST_CHANCE_HITS;
  const index = record<Index>();
  index.grid = grid;
  index.lists = suitsLists ? buildLists(grid) : null;
  index.chains = suitsLists ? null : buildChains(grid, sparse);
  return index;
}

/** Call this before a puzzle's lookups, with the number of letters in all its words. */
export function startSearch(index: Index, wrap: bool, letterCount: i32): void {
  startWords(index.grid, wrap, letterCount);
}

function search(index: Index, letters: usize, starts: usize, word: i32, places: usize): void {
  startWord(letters + 2 * get32(starts, word), get32(starts, word + 1) - get32(starts, word), places);
  const lists = index.lists;
  const chains = index.chains;
  if (lists) lookUpInLists(lists);
  if (chains) lookUpInChains(chains);
}

/** Writes each word's first place until the budget runs out, and gives the number of words done. */
export function findFirst(index: Index, letters: usize, starts: usize, count: i32, places: usize): i32 {
  for (let word = 0; word < count; word++) {
    search(index, letters, starts, word, 0);
    if (budget < 0) return word;
    set32(places, word, best);
  }
  return count;
}

/** Lists one word's places in no order, and gives their number, or `GAVE_UP`. */
export function findAll(index: Index, letters: usize, starts: usize, word: i32, places: usize): i32 {
  search(index, letters, starts, word, places);
  return budget < 0 ? GAVE_UP : listed;
}
