import type { PuzzleText } from '../formats/rules/input.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { indexed } from '../solve/indexed.js';
import type { Fault } from './race.js';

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

export function timedOut({ name }: Pick<Trial, 'name'>, timeLimit: number): Fault {
  return { status: 'timed-out', reason: `${name}: not done in ${timeLimit} s` };
}
