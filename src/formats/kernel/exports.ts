// The inner loops of the classic format. This folder is AssemblyScript: the build compiles it to
// WebAssembly, with the solver's kernel linked in.
import { get32 } from '../../solve/kernel/memory';
import { buildIndex, findFirst, startSearch } from '../../solve/kernel/search';
import { cells, codes, cols, count, letters, rows, starts } from './read';

export { allocate, freeFrom } from '../../solve/kernel/memory';
export { cells, codes, cols, count, letters, readPuzzle, rows, starts, wideUnits } from './read';
export { answersEnd, answersStart, found, writeAnswers } from './write';

/** Writes the first place of each word of the puzzle last read until the budget runs out, and gives the number done. */
export function searchPuzzle(wrap: bool, places: usize): i32 {
  const index = buildIndex(cells, rows, cols, codes, count, false);
  startSearch(index, wrap, get32(starts, count));
  return findFirst(index, letters, starts, count, places);
}
