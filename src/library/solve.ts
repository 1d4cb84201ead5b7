import { gridSolver, solvePuzzle, wordsSolver } from '../formats/solve-plain.js';
import { CORE_SOLVE, type SolveOptions } from '../options/core.js';
import type { Puzzle, Solution } from '../puzzle/plain.js';

import { valuesOf } from './arguments.js';

export interface PreparedGrid {
  /** What `solve` gives for the grid and these words. */
  solve(words: Puzzle['words']): Solution;
}

export interface PreparedWords {
  /** What `solve` gives for these rows and the words. */
  solve(rows: Puzzle['grid']): Solution;
}

/**
 * Finds each word: its first occurrence by row, column and direction, or with `all` every one.
 *
 * @example
 * const [cat, dog] = solve({ grid: ['CAT', 'XYZ'], words: ['cat', 'dog'] }).words;
 * console.log(cat.at); // [ { row: 0, col: 0, endRow: 0, endCol: 2, direction: 'E' } ]
 * console.log(dog.at); // []
 */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  return solvePuzzle(puzzle, valuesOf(CORE_SOLVE, options));
}

/**
 * Indexes a grid once, to look for list after list in it.
 *
 * @example
 * const grid = prepareGrid(['CAT', 'OXO', 'WEB'], { wrap: false });
 * console.log(grid.solve(['cow']).words[0].at[0].direction); // S
 * console.log(grid.solve(['bew']).words[0].at[0].direction); // W
 */
export function prepareGrid(rows: Puzzle['grid'], options: SolveOptions = {}): PreparedGrid {
  return { solve: gridSolver(rows, valuesOf(CORE_SOLVE, options)) };
}

/**
 * Reads a list once, to look for it in grid after grid.
 *
 * @example
 * const animals = prepareWords(['cat', 'cow', 'dog']);
 * const found = animals.solve(['CAT', 'OXO', 'WEB']).words.filter(({ at }) => at.length > 0);
 * console.log(found.map(({ word }) => word)); // [ 'CAT', 'COW' ]
 */
export function prepareWords(words: Puzzle['words'], options: SolveOptions = {}): PreparedWords {
  return { solve: wordsSolver(words, valuesOf(CORE_SOLVE, options)) };
}
