// What the playable page's markup hands to its script.

import type { Place } from '../../puzzle/place.js';
import type { PagePhrase } from '../wording/phrase.js';

export interface GameWord {
  readonly label: string;
  /** In cells. */
  readonly length: number;
  /** Any of them will do. The first is the key's. */
  readonly places: readonly Place[];
  readonly secret: boolean;
}

export interface Game {
  readonly phrases: Readonly<Record<PagePhrase, string>>;
  /** The name under which progress is stored. */
  readonly id: string;
  readonly rows: number;
  readonly cols: number;
  readonly wrap: boolean;
  /** The listed words, in the order of the page's list, and then the secret ones. */
  readonly words: readonly GameWord[];
  readonly message?: { readonly text: string; readonly cells: readonly number[] };
}

/** The side of a cell, and the room round the grid for its frame, in the units of the page's drawing. */
export const CELL = 100;
export const BORDER = 30;
