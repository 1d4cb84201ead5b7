import { missingListNote, wordsToKeepOut } from '../formats/read/offensive-lists.js';
import { refuseWord } from '../generate/accept.js';
import { generatePuzzle } from '../generate/generate.js';
import { freshSeed } from '../generate/random.js';
import { CORE_GENERATE, type GenerateOptions } from '../options/core.js';
import { InputError } from '../puzzle/errors.js';
import { limitedTo } from '../puzzle/message.js';
import { plainSolution, type Solution } from '../puzzle/plain.js';
import { NO_LANGUAGE, spellingLanguage } from '../puzzle/spelling.js';

import { badArgument, valuesOf } from './arguments.js';

/**
 * Makes a puzzle in which each word reads exactly once and no offensive word does. `at` is its key.
 *
 * @example
 * const { grid, words } = generate(['apple', 'pear', 'plum'], { size: 8, directions: ['S'], seed: 1 });
 * console.log(grid.length, words[0].word, words[0].at[0].direction); // 8 APPLE S
 */
export function generate(words: readonly string[], options: GenerateOptions = {}): Solution {
  if (!Array.isArray(words)) throw badArgument('words', 'an array of strings', words);
  for (const [index, word] of words.entries())
    if (typeof word !== 'string') throw badArgument(`word at index ${index}`, 'a string', word);
  const {
    size,
    rows = size,
    cols = size,
    seed = freshSeed(),
    language,
    languages,
    warn,
    ...style
  } = valuesOf(CORE_GENERATE, options);
  const tags = [language ?? [], languages ?? []].flat();
  const offensive = wordsToKeepOut(languages?.length === 0 ? [NO_LANGUAGE] : tags);
  const note = languages?.length === 0 ? undefined : missingListNote(tags);
  if (note) warn?.(note);
  try {
    const { puzzle, places, warnings } = generatePuzzle(
      words,
      { ...style, rows, cols, language: spellingLanguage(language ? tags.slice(0, 1) : tags), offensive },
      seed,
      warn || style.requireAll === false ? undefined : refuseWord,
    );
    for (const warning of warnings) warn?.(warning);
    return plainSolution({ ...puzzle, seed }, places);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(limitedTo(error.sentence, Object.keys(CORE_GENERATE)), error);
  }
}
