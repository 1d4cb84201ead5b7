// The options of the library's core. It shares the commands' options that need no file. Where a flag takes a file or
// a list and the core takes the data or one value, it has an entry of its own.
import { MAX_GENERATED_SIDE } from '../generate/settings.js';
import { SHAPE_NAMES } from '../generate/shapes.js';
import { NO_LANGUAGE } from '../puzzle/spelling.js';
import { languageName, PUZZLES, READING, SOLVING, SPELLING } from './common.js';
import { DEALING, GRID, WORD_LISTS } from './generate.js';
import { callback, choice, converted, list, text, whole } from './kinds.js';
import type { Given } from './option.js';

/** `Given`, with each list as an array and never as one item. */
type Typed<Table> = {
  [Name in keyof Given<Table>]: ArrayIfList<NonNullable<Given<Table>[Name]>>;
};
type ArrayIfList<Type> = [Extract<Type, readonly unknown[]>] extends [never] ? Type : Extract<Type, readonly unknown[]>;

const WARN_HELP = 'Told of anything that should be checked';

const MATCHING = {
  wrap: PUZZLES.wrap,
  language: converted(languageName(SPELLING.language.help), (tag) => (tag === NO_LANGUAGE ? undefined : tag)),
  ignoreAccents: SPELLING.ignoreAccents,
};

export const CORE_PARSE = {
  ...MATCHING,
  encoding: READING.encoding,
  strict: SOLVING.strict,
  words: list(text('Words to look for, in place of any that the text lists')),
  column: READING.column,
  warn: callback<(message: string, line?: number) => void>(WARN_HELP),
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
  requireAll: WORD_LISTS.requireAll,
  warn: callback<(message: string) => void>(WARN_HELP),
};

export interface ParseOptions extends Typed<typeof CORE_PARSE> {}
export interface SolveOptions extends Typed<typeof CORE_SOLVE> {}
export interface CheckOptions extends Typed<typeof CORE_CHECK> {}
export interface GenerateOptions extends Typed<typeof CORE_GENERATE> {}
