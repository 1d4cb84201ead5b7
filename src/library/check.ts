import { puzzleFromJson } from '../formats/read/json.js';
import { judge } from '../formats/rules/judge.js';
import { questionOf } from '../formats/rules/question.js';
import { CLASSIC_RULES } from '../formats/rules/rules.js';
import { type CheckOptions, CORE_CHECK } from '../options/core.js';
import type { Puzzle } from '../puzzle/plain.js';

import { checkTextOrBytes, valuesOf } from './arguments.js';

export interface Check {
  /** For each word, whether its line is right. */
  right: boolean[];
  /** Every word is right and nothing else was printed. */
  faultless: boolean;
}

/**
 * Judges another solver's classic output, as `validate` does.
 *
 * @example
 * const puzzle = { grid: ['CAT', 'XYZ'], words: ['cat', 'dog'] };
 * console.log(check(puzzle, '0 0\n1 1\n')); // { right: [ true, false ], faultless: false }
 */
export function check(puzzle: Puzzle, output: string | Uint8Array, options: CheckOptions = {}): Check {
  const { exact, ...reading } = valuesOf(CORE_CHECK, options);
  const packed = puzzleFromJson(puzzle, reading);
  checkTextOrBytes('output', output);
  const { right, faultless } = judge(questionOf(packed, CLASSIC_RULES, exact), output);
  return { right: [...right], faultless };
}
