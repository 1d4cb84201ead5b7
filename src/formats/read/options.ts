import type { ListOptions } from '../../lists/theme.js';
import type { Spelling } from '../../puzzle/spelling.js';

export interface ReadOptions extends ListOptions, Spelling {
  /** Accept only the assignment's exact format and sizes. */
  readonly strict?: boolean;
  /** Overrides a JSON puzzle's own `wrap`, and the default of wrapping. */
  readonly wrap?: boolean;
  /** The words to look for, in place of any that the file lists. */
  readonly words?: readonly string[];
}
