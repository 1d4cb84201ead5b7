// The options of the library's core. It shares the commands' options that need no file. Where a flag takes a file or
// a list and the core takes the data or one value, it has an entry of its own.

import { MAX_GENERATED_SIDE } from '../generate/settings.js';
import { SHAPE_NAMES } from '../generate/shapes.js';
import { NO_LANGUAGE } from '../puzzle/spelling.js';
import { DEALING, GRID, REQUIRE_ALL } from './grid.js';
import { callback, choice, converted, list, whole } from './kinds.js';
import { languageName, SOLVING, SPELLING, WRAP } from './matching.js';
import type { Given } from './option.js';

/** `Given`, with each list as an array and never as one item. */
export type Typed<Table> = {
  [Name in keyof Given<Table>]: ArrayIfList<NonNullable<Given<Table>[Name]>> | undefined;
};
type ArrayIfList<Type> = [Extract<Type, readonly unknown[]>] extends [never] ? Type : Extract<Type, readonly unknown[]>;

export const WARN_HELP = 'Told of anything that should be checked';

export const MATCHING = {
  wrap: WRAP,
  language: converted(languageName(SPELLING.language.help), (tag) => (tag === NO_LANGUAGE ? undefined : tag)),
  ignoreAccents: SPELLING.ignoreAccents,
};

export const CORE_SOLVE = { ...MATCHING, all: SOLVING.all, engine: SOLVING.engine };

export const CORE_CHECK = { ...MATCHING, exact: SOLVING.exact };

export const CORE_GENERATE = {
  size: whole(
    `Side of a square grid, 1 to ${MAX_GENERATED_SIDE} (default: one that suits the words)`,
    1,
    MAX_GENERATED_SIDE,
  ),
  difficulty: DEALING.difficulty,
  seed: DEALING.seed,
  ...GRID,
  shape: choice('Outline of the grid', SHAPE_NAMES),
  language: languageName(
    'Language whose spelling the words follow; its offensive words are kept out, and English ones',
  ),
  languages: list(languageName('Several languages, as the flag takes them; with [], no word is kept out')),
  ignoreAccents: SPELLING.ignoreAccents,
  requireAll: REQUIRE_ALL,
  warn: callback<(message: string) => void>(`${WARN_HELP}. Without it, a word that must be left out is an error`),
};

export interface SolveOptions extends Typed<typeof CORE_SOLVE> {}
export interface CheckOptions extends Typed<typeof CORE_CHECK> {}
export interface GenerateOptions extends Typed<typeof CORE_GENERATE> {}
