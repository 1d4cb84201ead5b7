// How hard a puzzle is, by a model of how a person looks for a word. It has not been tried on people.
//
// They go over the grid once for each direction, the easiest first. At each cell that holds the word's first letter
// they look that way, a letter at a time, until it stops matching. On average the word turns up halfway through the
// pass for its own direction. The rating is the number of looks a word.
import { DIRECTIONS, type Direction, mirrored } from '../puzzle/directions.js';
import { crossesEdge, directionOf, makePlace, type Place } from '../puzzle/place.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { areaOf } from './area.js';

/** For a script that runs from left to right. */
const EASIEST_FIRST: readonly Direction[] = (['E', 'S', 'SE', 'NE', 'W', 'N', 'SW', 'NW'] as const).map((name) =>
  DIRECTIONS.indexOf(name),
);

/** How many directions a person tries before this one. */
export function passesBefore(direction: Direction, rightToLeft: boolean = false): number {
  return EASIEST_FIRST.indexOf(rightToLeft ? mirrored(direction) : direction);
}

/** How many of the word's letters after the first are matched from this place. */
function lettersMatched({ grid, words, wrap }: Puzzle, next: Int32Array, word: number, start: Place): number {
  const direction = directionOf(start);
  let count = 0;
  for (let at = words.starts[word] + 1, cell = next[start]; at < words.starts[word + 1]; at++, count++) {
    if (grid.cells[cell] !== words.letters[at] || (!wrap && crossesEdge(grid, start, count + 2))) break;
    cell = next[makePlace(cell, direction)];
  }
  return count;
}

/** To one decimal place. `places` is the key, which has every word. */
export function ratingOf(puzzle: Puzzle, places: Int32Array, rightToLeft: boolean = false): number {
  const { cells } = puzzle.grid;
  const { count, letters, starts } = puzzle.words;
  const { next } = areaOf(puzzle.grid, {});
  const order = rightToLeft ? EASIEST_FIRST.map(mirrored) : EASIEST_FIRST;
  const holding: number[][] = new Array(puzzle.grid.alphabet.size);
  for (let word = 0; word < count; word++) holding[letters[starts[word]]] ??= [];
  for (let cell = 0; cell < cells.length; cell++) holding[cells[cell]]?.push(cell);
  let halfLooks = 0;
  for (let word = 0; word < count; word++) {
    const firsts = holding[letters[starts[word]]];
    const second = letters[starts[word] + 1];
    const last = order.indexOf(directionOf(places[word]));
    halfLooks += (2 * last + 1) * firsts.length;
    for (let pass = 0; pass <= last; pass++) {
      for (let at = 0; at < firsts.length; at++) {
        const place = makePlace(firsts[at], order[pass]);
        if (cells[next[place]] === second)
          halfLooks += (pass < last ? 2 : 1) * lettersMatched(puzzle, next, word, place);
      }
    }
  }
  return Math.round((5 * halfLooks) / count) / 10;
}
