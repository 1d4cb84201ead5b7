// Making one planned puzzle's grid, on a worker or in place.

import { unpackKey } from '../formats/read/solution.js';
import { type Generated, generatePuzzle, NoRoomError } from '../generate/generate.js';
import type { Offensive } from '../generate/settings.js';
import { plainSolution, type Solution } from '../puzzle/plain.js';
import { wordLength } from '../puzzle/words.js';
import type { PlannedPuzzle, SolvedGrid } from './puzzle.js';
import { isSizeChosen } from './spec.js';

export type GridRequest = Pick<PlannedPuzzle, 'words' | 'settings' | 'size' | 'seed'>;

interface MadeGrid {
  readonly solution: Solution;
  readonly warnings: readonly string[];
}

/** A size that the book chose gives way to one that works; a size that was asked for does not. */
function generate({ words, settings, size, seed }: GridRequest, offensive: Offensive): Generated {
  try {
    return generatePuzzle(words, { ...settings, ...size, offensive }, seed);
  } catch (error) {
    if (!(error instanceof NoRoomError) || !error.works || isSizeChosen(settings)) throw error;
    return generatePuzzle(words, { ...settings, ...error.works, offensive }, seed);
  }
}

export function gridStep(offensive: Offensive): (request: GridRequest) => MadeGrid {
  return (request) => {
    const { puzzle, places, warnings } = generate(request, offensive);
    return { solution: plainSolution(puzzle, places), warnings };
  };
}

export function solvedGrid(solution: Solution): SolvedGrid {
  const { puzzle, places } = unpackKey(solution);
  const answers = Array.from(places, (place, word) => ({
    place,
    length: wordLength(puzzle.words, word),
    secret: puzzle.secret?.has(word),
  }));
  return { grid: puzzle.grid, answers };
}
