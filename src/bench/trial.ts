import type { Puzzle } from '../puzzle/puzzle.js';
import { indexed } from '../solve/indexed.js';
import type { Fault } from './race.js';

/** A puzzle and its right answers. */
export interface Trial {
  readonly name: string;
  readonly puzzle: Puzzle;
  readonly places: Int32Array;
}

/** Puzzles that are timed together. */
export interface Workload {
  readonly name: string;
  readonly trials: readonly Trial[];
}

export function trialOf(name: string, puzzle: Puzzle): Trial {
  return { name, puzzle, places: indexed.first(puzzle) };
}

export function timedOut({ name }: Trial, timeLimit: number): Fault {
  return { status: 'timed-out', reason: `${name}: not done in ${timeLimit} s` };
}
