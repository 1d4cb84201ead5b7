import type { Alphabet } from './alphabet.js';
import type { Grid } from './grid.js';
import { someWords, type Words, wordAt } from './words.js';

/** A puzzle in the packed form that the engines search. */
export interface Puzzle {
  readonly grid: Grid;
  readonly words: Words;
  readonly wrap: boolean;
  /** It wraps only because neither its file nor an option said whether it does. */
  readonly isWrapAssumed?: boolean;
  readonly title?: string;
  readonly seed?: number | string;
  /** Higher is harder: see `generate/rating.ts`. */
  readonly rating?: number;
  /** What the first unused cells spell. */
  readonly message?: string;
  /** What is printed with it: see `passage.ts`. */
  readonly text?: string;
  /** By word, and empty for one that has none. */
  readonly clues?: readonly string[];
  /** The indices of words that are hidden in the grid but not shown to the person solving it. */
  readonly secret?: ReadonlySet<number>;
}

/** A word as it is looked for: `TREX`. */
export function spellingOf({ grid, words }: Puzzle, index: number): string {
  return grid.alphabet.spell(wordAt(words, index));
}

export function spellingsOf({ letters, count, starts, spellings }: Words, alphabet: Alphabet): readonly string[] {
  return spellings ?? alphabet.spellRuns(letters, count, (index) => starts[index]);
}

/** A word as it was typed: `T-Rex`. */
export function labelOf(puzzle: Puzzle, index: number): string {
  return puzzle.words.labels?.[index] ?? spellingOf(puzzle, index);
}

/** `clues` are by each word as it was typed. */
export function withClues(puzzle: Puzzle, clues: ReadonlyMap<string, string>): Puzzle {
  if (clues.size === 0) return puzzle;
  return {
    ...puzzle,
    clues: Array.from({ length: puzzle.words.count }, (_, index) => clues.get(labelOf(puzzle, index)) ?? ''),
  };
}

/** The puzzle with only the words at these indices. */
export function withSomeWords(puzzle: Puzzle, indices: readonly number[]): Puzzle {
  const { words, clues, secret } = puzzle;
  const some = (texts?: readonly string[]): string[] | undefined => texts && indices.map((index) => texts[index]);
  return {
    ...puzzle,
    words: { ...someWords(words, indices), labels: some(words.labels), typed: some(words.typed) },
    clues: some(clues),
    secret: secret && new Set([...indices.keys()].filter((at) => secret.has(indices[at]))),
  };
}
