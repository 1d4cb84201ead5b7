import type { Spelling } from '../../puzzle/spelling.js';
import type { TextOptions } from '../../text/decode.js';

export interface ListOptions extends TextOptions {
  /** Which column of a table holds the words: its header, its number from 1, or `all`. */
  readonly column?: string;
}

export interface ReadOptions extends ListOptions, Spelling {
  /** Accept only the assignment's exact format and sizes. */
  readonly strict?: boolean;
  /** Overrides a JSON puzzle's own `wrap`, and the default of wrapping. */
  readonly wrap?: boolean;
  /** The words to look for, in place of any that the file lists. */
  readonly words?: readonly string[];
}
