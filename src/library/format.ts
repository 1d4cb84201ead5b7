import { classicAnswers } from '../formats/classic-bytes.js';
import { puzzleFromJson } from '../formats/read/json.js';
import { allPlaces, firstPlaces } from '../formats/read/solution.js';
import { ANSWER_EXTENSIONS, answerParts } from '../formats/write/answers.js';
import { CSV_HEADER } from '../formats/write/csv.js';
import type { Solution } from '../puzzle/plain.js';

import { badChoice } from './arguments.js';

/**
 * Writes a solution as the command does. The classic format gives only each word's first occurrence.
 *
 * @example
 * const solution = solve({ grid: ['CAT', 'XYZ'], words: ['cat', 'dog'] });
 * console.log(format(solution).split('\n')); // [ '0 0', 'NOT FOUND', '' ]
 * console.log(format(solution, 'csv').split('\n')[1]); // ,cat,true,0,0,0,2,E
 */
export function format(solution: Solution, as: 'classic' | 'json' | 'csv' | 'text' = 'classic'): string {
  const formats = Object.keys(ANSWER_EXTENSIONS);
  if (!formats.includes(as)) throw badChoice('format', `one of ${formats.join(', ')}`, as);
  const puzzle = puzzleFromJson(solution, {});
  const places = firstPlaces(solution, puzzle.grid);
  if (as === 'classic') return classicAnswers(puzzle, places);
  const answers = allPlaces(solution, puzzle.grid);
  return (
    (as === 'csv' ? CSV_HEADER : '') + [...answerParts(puzzle, () => answers, { format: as, colour: false })].join('')
  );
}
