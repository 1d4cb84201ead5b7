// The puzzles that solvers are timed on, and how the seeded ones are made.

import { type PuzzleText, puzzleText } from '../formats/rules/input.js';
import { breachOf, questionOf, wordBreaches } from '../formats/rules/question.js';
import { allowedDirections, holds, type Rules } from '../formats/rules/rules.js';
import { Random, type Seed } from '../generate/random.js';
import type { WorkloadName } from '../options/bench.js';
import { DIRECTIONS } from '../puzzle/directions.js';
import { makeGrid, type Size } from '../puzzle/grid.js';
import { cellsOf, fits, makePlace, NOT_FOUND } from '../puzzle/place.js';
import { type Puzzle, withSomeWords } from '../puzzle/puzzle.js';
import { makeWords } from '../puzzle/words.js';
import { indexed } from '../solve/indexed.js';

/** A puzzle, and the answers that our engines must give. */
export interface Trial {
  readonly name: string;
  readonly puzzle: Puzzle;
  readonly places: Int32Array;
  /** Its letters as a solver is given them, if they are not all capitals. */
  readonly text?: PuzzleText;
}

/** Puzzles that are timed together. */
export interface Workload {
  readonly name: string;
  readonly trials: readonly Trial[];
}

export function trialOf(name: string, puzzle: Puzzle, text?: PuzzleText): Trial {
  return { name, puzzle, text, places: indexed.first(puzzle) };
}

/** Making a puzzle takes far longer than solving it, so a larger batch repeats this many. */
const MOST_DISTINCT = 500;

/** A workload of `count` puzzles, which `make` gives by their index. */
export function seededWorkload(name: string, count: number, make: (index: number) => Puzzle): Workload {
  const distinct = Array.from({ length: Math.min(count, MOST_DISTINCT) }, (_, index) =>
    trialOf(count === 1 ? name : `${name} puzzle ${index + 1}`, make(index)),
  );
  return { name, trials: Array.from({ length: count }, (_, index) => distinct[index % distinct.length]) };
}

/** Like `map`, but a trial that is repeated is converted once. */
export function mapTrials<T>(trials: readonly Trial[], convert: (trial: Trial) => T): T[] {
  const converted = new Map(Array.from(new Set(trials), (trial) => [trial, convert(trial)]));
  return trials.map((trial) => converted.get(trial) as T);
}

export interface Recipe extends Size {
  readonly words: number;
  /** Letters are drawn evenly from these, so a repeated one is commoner. */
  readonly letters?: readonly string[];
  /** The same goes for the words' lengths. */
  readonly lengths?: readonly number[];
}

/** As in an English dictionary, to the nearest percent. */
const DICTIONARY_LETTERS: readonly string[] = [
  ...'EEEEEEEEEEEESSSSSSSSSIIIIIIIIIAAAAAAARRRRRRRNNNNNNNTTTTTTTOOOOOOLLLLLDDDDCCCCUUUGGGPPPMMMHHBBYYFVKWZXJQ',
];
const DICTIONARY_LENGTHS: readonly number[] = [
  3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 12, 12,
  13, 14,
];
/** More planted words than this would mostly overwrite each other. */
const CELLS_PER_PLANTED_WORD = 20;

export function pack(cells: readonly string[], { rows, cols }: Size, words: readonly string[]): Puzzle {
  const grid = makeGrid(Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols)));
  return { grid, words: makeWords(words, grid.alphabet), wrap: true };
}

/** Random letters and random words, of which every second is written into the grid while there is room. */
export function randomPuzzle(random: Random, recipe: Recipe): Puzzle {
  const { letters = DICTIONARY_LETTERS, lengths = DICTIONARY_LENGTHS } = recipe;
  const draw = (length: number): string[] => Array.from({ length }, () => random.pick(letters));
  const cells = draw(recipe.rows * recipe.cols);
  const words = Array.from({ length: recipe.words }, (_, index) => {
    const word = draw(random.pick(lengths));
    if (index % 2 === 0 && index / 2 < cells.length / CELLS_PER_PLANTED_WORD) {
      const place = random.below(cells.length * DIRECTIONS.length);
      for (const [offset, cell] of cellsOf(recipe, place, word.length).entries()) cells[cell] = word[offset];
    }
    return word.join('');
  });
  return pack(cells, recipe, words);
}

/** All A but for one B, with diagonals 9,900 cells long. Half of the long words miss by one letter. */
function nearMiss(random: Random): Puzzle {
  const size = { rows: 99, cols: 100 };
  const withMarks = (length: number, marks: number): string[] => {
    const letters = Array<string>(length).fill('A');
    for (let mark = 0; mark < marks; mark++) letters[random.below(length)] = 'B';
    return letters;
  };
  const words = Array.from({ length: 100 }, (_, index) =>
    withMarks(100 + random.below(1900), 1 + (index % 2)).join(''),
  );
  return pack(withMarks(size.rows * size.cols, 1), size, words);
}

export const STANDARD: Recipe = { rows: 100, cols: 100, words: 100 };

function ordinary(recipe: Recipe): (random: Random) => Puzzle {
  return (random) => randomPuzzle(random, recipe);
}

/** `batch` is how many puzzles a solver of folders gets unless the user says. */
export const WORKLOADS: Readonly<Record<WorkloadName, { make(random: Random): Puzzle; readonly batch: number }>> = {
  small: { make: ordinary({ rows: 20, cols: 20, words: 20 }), batch: 5000 },
  standard: { make: ordinary(STANDARD), batch: 2000 },
  wordy: { make: ordinary({ ...STANDARD, words: 1000 }), batch: 500 },
  dictionary: { make: ordinary({ ...STANDARD, words: 50_000 }), batch: 20 },
  binary: {
    make: ordinary({
      ...STANDARD,
      words: 1000,
      letters: ['A', 'B'],
      lengths: Array.from({ length: 50 }, (_, extra) => 10 + extra),
    }),
    batch: 200,
  },
  'near-miss': { make: nearMiss, batch: 50 },
};

/** A workload's puzzle number `index`. */
export function workloadPuzzle(name: WorkloadName, seed: Seed, index: number = 0): Puzzle {
  return WORKLOADS[name].make(new Random(seed, name, index));
}

/**
 * The nearest puzzle that the rules allow. The grid and the list are cut down to their limits. Where every word must be
 * in the grid, an absent one is replaced by letters read from the grid.
 */
export function underRules(given: Puzzle, rules: Rules, random: Random): Puzzle {
  const { wrap, maxSide = Infinity, maxWords } = rules;
  if (!breachOf(questionOf({ ...given, wrap }, rules))) return { ...given, wrap };
  const { grid, words } = puzzleText(given);
  const side = Math.min(maxSide, ...(holds(rules.input, 'size') ? [grid.length, grid[0].length] : []));
  const size = { rows: Math.min(side, grid.length), cols: Math.min(side, grid[0].length) };
  const cells = grid.slice(0, size.rows).flatMap((row) => [...row.slice(0, size.cols)]);
  const directions = allowedDirections(rules).map((name) => DIRECTIONS.indexOf(name));
  const readOff = (length: number): string => {
    const place = makePlace(random.below(cells.length), random.pick(directions));
    if (!fits(size, place, length, wrap)) return readOff(Math.max(1, Math.floor(0.9 * length)));
    return cellsOf(size, place, length)
      .map((cell) => cells[cell])
      .join('');
  };
  const listed = words.slice(0, maxWords);
  const { places } = questionOf({ ...pack(cells, size, listed), wrap }, rules);
  const present = listed.map((word, at) => (rules.missing || places[at] !== NOT_FOUND ? word : readOff(word.length)));
  const puzzle = { ...pack(cells, size, present), wrap };
  const kept = wordBreaches(questionOf(puzzle, rules)).flatMap((breach, index) => (breach ? [] : index));
  return withSomeWords(puzzle, kept);
}
