// All that decides a book or a series, apart from its themes. It is plain data, which can pass between threads.

import { INCH, type Picture } from '../draw/drawing.js';
import type { Fonts } from '../draw/typeface.js';
import type { Seed } from '../generate/random.js';
import type { Difficulty, Offensive } from '../generate/settings.js';
import { isMask, type Shape } from '../generate/shapes.js';
import type { SizeSettings } from '../generate/size.js';
import type { SchemeName } from './cover/schemes.js';
import type { BookFormat } from './design.js';
import type { KeysPerPage } from './key-page.js';
import type { Insert } from './own-pages.js';
import { type Paper, spineWidth } from './print-rules.js';
import type { Imprint } from './title-pages.js';

export interface CoverSpec {
  /** By default the title chooses one, and each volume of a series takes the next. */
  readonly scheme?: SchemeName;
  /** Paragraphs for the back, in place of the usual one. */
  readonly blurb: readonly string[];
  /** For the front, in place of its grid. */
  readonly picture?: Picture;
  /** A finished front, in place of all of ours. */
  readonly art?: Picture;
}

export interface BookSpec extends Fonts {
  readonly format: BookFormat;
  readonly imprint: Imprint;
  /** What heads each worksheet of a single list. The grids do not depend on it. */
  readonly sheetTitle?: string;
  /** The publisher's own pages. */
  readonly before: readonly Insert[];
  readonly after: readonly Insert[];
  readonly paper: Paper;
  /** By volume. */
  readonly isbns?: readonly string[];
  /** By volume, in inches: a printer's own figure, in place of the one for the paper. */
  readonly spines?: readonly number[];
  readonly cover?: CoverSpec;
  /** Absent for a book that is no part of a series. */
  readonly volumes?: number;
  /** Puzzles a volume, taken from the themes in turn. */
  readonly count: number;
  /** Words a puzzle. By default, what fits the page. */
  readonly pick?: number;
  /** The levels of the first puzzle and of the last. */
  readonly difficulty?: readonly [Difficulty, Difficulty];
  /** The puzzles take them in turn. */
  readonly shapes: readonly (Shape | undefined)[];
  /** By default up to four, as many as read well. */
  readonly keysPerPage?: KeysPerPage;
  readonly seed: Seed;
  readonly settings: SizeSettings;
  /** The words that no grid may spell. */
  readonly offensive: Offensive;
  /** The themes' illustrations, by the names of their files. */
  readonly pictures?: ReadonlyMap<string, Picture>;
  /** Whose alphabetical order the word lists follow. */
  readonly languages: readonly string[];
}

/** Whether the settings give a side of the grid, as a mask also does. */
export function isSizeChosen({ rows, cols, shape }: SizeSettings): boolean {
  return (rows ?? cols) !== undefined || isMask(shape);
}

/** In points. `volume` is from 1. */
export function spineOf({ spines, paper }: BookSpec, volume: number, pages: number): number {
  return spines?.length ? spines[volume - 1] * INCH : spineWidth(pages, paper);
}
