import type { PuzzleText } from '../../../../formats/rules/input.js';
import type { Rules } from '../../../../formats/rules/rules.js';
import type { DirectionName } from '../../../../puzzle/directions.js';
import type { Size } from '../../../../puzzle/grid.js';
import type { Draft } from './draft.js';

/** One test of the suite. */
export interface SuiteCase {
  readonly name: string;
  /** What it tests, as a student is told. `wrap` in these rules is the test's own. */
  readonly aim: string | ((rules: Rules, size: Size) => string);
  /** Rows, columns and, if it matters, how many different letters. */
  readonly grid: readonly [number, number, number?];
  /** It is only for puzzles that wrap, or only for those that do not. */
  readonly wrap?: boolean;
  /** It is left out unless one of these is allowed. */
  readonly directions?: readonly DirectionName[];
  /** It is left out unless this holds. */
  appliesTo?(rules: Rules): boolean;
  /** It makes no sense in a square. Any other grid is made square if the rules want that. */
  readonly isOblong?: boolean;
  /** Its grid shrinks to the rules' largest. Any other test whose grid is too large is left out. */
  readonly shrinks?: boolean;
  /** Its letters are in both cases, if the rules allow that. */
  readonly mixesCase?: boolean;
  /** Whether the order of the words is part of the test. Otherwise they are shuffled. */
  readonly ordered?: boolean;
  /** Its letters are left as they come: they are given, or so few that the grid is full of decoys. */
  readonly hasOwnDecoys?: boolean;
  /** It is one input of several puzzles, which have these numbers of rows and columns fewer than `grid`. */
  readonly smallerBy?: readonly number[];
  /** `previous` is the puzzle before this one in the same input. */
  fill(draft: Draft, previous?: PuzzleText): void;
}

export const ACROSS: readonly DirectionName[] = ['E', 'W'];
export const DOWN: readonly DirectionName[] = ['S', 'N'];
export const DIAGONALS: readonly DirectionName[] = ['NE', 'SE', 'SW', 'NW'];
