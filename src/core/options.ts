// The options of the core's functions: their types, and for each the rule that a caller's value must meet.
import { DIFFICULTIES, MAX_GENERATED_SIDE } from '../generate/settings.js';
import { SHAPE_NAMES } from '../generate/shapes.js';
import { DIRECTIONS, type DirectionName } from '../puzzle/directions.js';
import { languageChoice, languageTag } from '../puzzle/spelling.js';
import { ENGINE_NAMES } from '../solve/engines.js';
import { arrayOf, BOOLEAN, FUNCTION, oneOf, type Rule, type Rules, STRING, STRINGS } from './arguments.js';

interface MatchOptions {
  /** Overrides the puzzle's own `wrap`. */
  wrap?: boolean;
  /**
   * The language whose spelling the words follow, in place of the puzzle's own.
   *
   * @example
   * console.log(solve({ grid: ['FUSS'], words: ['Fuß'] }, { language: 'de' }).words[0].word); // FUSS
   */
  language?: string;
  /** Treat É as E, and so on, but keep the language's own letters. */
  ignoreAccents?: boolean;
}

export interface ParseOptions extends MatchOptions {
  /** The encoding of bytes that are not Unicode. By default Windows-1252, with a warning. */
  encoding?: string;
  /** Accept only the assignment's exact format and sizes. */
  strict?: boolean;
  /** The words to look for, in place of any that the text lists. */
  words?: readonly string[];
  /** Which column of a table holds the words: its header, its number from 1, or `all`. */
  column?: string | number;
  /** Told of anything that was read in a way that should be checked. */
  warn?: (message: string, line?: number) => void;
}

export interface SolveOptions extends MatchOptions {
  /** Every occurrence of each word, not only the first. */
  all?: boolean;
  engine?: 'indexed' | 'naive';
}

export interface CheckOptions extends MatchOptions {
  /** Accept only each word's first start, not any true one. */
  exact?: boolean;
}

/** Each option does what the `generate` flag of that name does. */
export interface GenerateOptions {
  /** The side of a square, unless `rows` and `cols` say otherwise. By default one that suits the words. */
  size?: number;
  rows?: number;
  cols?: number;
  seed?: number | string;
  difficulty?: 'easy' | 'medium' | 'hard' | 'expert';
  directions?: readonly DirectionName[];
  wrap?: boolean;
  shape?: 'circle' | 'heart' | 'star' | 'diamond' | 'apple' | 'butterfly' | 'cat' | 'egg' | 'fish' | 'house' | 'tree';
  message?: string;
  secret?: readonly string[];
  /**
   * The language whose spelling the words follow. Its offensive words are kept out, and English ones too.
   *
   * @example
   * console.log(generate(['kedi'], { language: 'tr' }).words[0].word); // KEDİ
   */
  language?: string;
  /** Several languages, as the flag takes them. With `[]`, no word is kept out. */
  languages?: readonly string[];
  ignoreAccents?: boolean;
  /** Throw if a word is too short or too long, instead of leaving it out with a warning. */
  requireAll?: boolean;
  warn?: (message: string) => void;
}

const SIDE: Rule = {
  wanted: `a whole number from 1 to ${MAX_GENERATED_SIDE}`,
  holds: (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MAX_GENERATED_SIDE,
};
const LANGUAGE: Rule = {
  wanted: "a language's tag, such as es, de or pt-BR",
  holds: (value) => typeof value === 'string' && languageChoice(value) !== undefined,
  read: (value) => languageTag(String(value)),
};
const MATCH_RULES: Rules<MatchOptions> = { wrap: BOOLEAN, language: LANGUAGE, ignoreAccents: BOOLEAN };

export const PARSE_RULES: Rules<ParseOptions> = {
  ...MATCH_RULES,
  encoding: STRING,
  strict: BOOLEAN,
  words: STRINGS,
  column: {
    wanted: 'a header, a number from 1, or "all"',
    holds: (value) => typeof value === 'string' || (Number.isInteger(value) && Number(value) >= 1),
  },
  warn: FUNCTION,
};

export const SOLVE_RULES: Rules<SolveOptions> = { ...MATCH_RULES, all: BOOLEAN, engine: oneOf(ENGINE_NAMES) };

export const CHECK_RULES: Rules<CheckOptions> = { ...MATCH_RULES, exact: BOOLEAN };

export const GENERATE_RULES: Rules<GenerateOptions> = {
  ...MATCH_RULES,
  language: { ...LANGUAGE, read: undefined },
  size: SIDE,
  rows: SIDE,
  cols: SIDE,
  seed: { wanted: 'a number or a string', holds: (value) => typeof value === 'string' || Number.isFinite(value) },
  difficulty: oneOf(DIFFICULTIES),
  directions: arrayOf(oneOf(DIRECTIONS), `an array of one or more of ${DIRECTIONS.join(', ')}`, 1),
  shape: oneOf(SHAPE_NAMES),
  message: STRING,
  secret: STRINGS,
  languages: arrayOf(LANGUAGE, "an array of languages' tags, such as es, de or pt-BR"),
  requireAll: BOOLEAN,
  warn: FUNCTION,
};
