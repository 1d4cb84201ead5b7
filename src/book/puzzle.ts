// A book's puzzle at each stage: planned, made, and ready for its page.

import type { Notes } from '../draw/captions.js';
import type { Picture } from '../draw/drawing.js';
import type { RingedWord } from '../draw/grid.js';
import type { Seed } from '../generate/random.js';
import type { Difficulty } from '../generate/settings.js';
import type { SizeSettings } from '../generate/size.js';
import type { Theme } from '../lists/theme.js';
import type { Direction } from '../puzzle/directions.js';
import type { Grid, Size } from '../puzzle/grid.js';
import type { Solution } from '../puzzle/plain.js';
import type { Puzzle } from '../puzzle/puzzle.js';

/** Which of a theme's puzzles one is. It does not change when other themes come or go. */
export interface Slot {
  /** The theme's title, with a number if an earlier theme has it too. */
  readonly theme: string;
  /** Both from 1. The rounds start again in each volume. */
  readonly volume: number;
  readonly round: number;
}

/** What a lock records of how a puzzle came to be. */
export interface Origin extends Slot {
  /** As printed, from 1 in each volume. */
  readonly number: number;
  /** The book's. A lock from 1.1.0 has none. */
  readonly seed?: Seed;
  /** Release 1.1.0 sorted a rising book by rating. Such a book stays in the order in which it was published. */
  readonly sorted?: true;
  /** Whether it holds its whole list. */
  readonly whole: boolean;
  readonly chapter?: string;
  /** The file of its illustration. In a lock, the path starts from the lock's folder. */
  readonly picture?: string;
  readonly difficulty?: Difficulty;
  /** The options that decided its grid, by name, without those left at their defaults. */
  readonly settings: Readonly<Record<string, unknown>>;
}

export interface PlannedPuzzle extends Pick<Theme, 'title' | 'chapter' | 'text' | 'pictureFile'> {
  /** An index into the themes. */
  readonly theme: number;
  /** How messages name its list. */
  readonly listName: string;
  readonly origin: Origin;
  /** As typed. */
  readonly words: readonly string[];
  /** By the word as typed. */
  readonly clues: ReadonlyMap<string, string>;
  readonly settings: SizeSettings;
  readonly size: Size;
  readonly seed: Seed;
  /** The grid and key of a puzzle that was locked or came finished, with one place for each word. */
  readonly solution?: Solution;
}

export type GridRequest = Pick<PlannedPuzzle, 'words' | 'settings' | 'size' | 'seed'>;

export interface MadePuzzle extends PlannedPuzzle {
  readonly puzzle: Puzzle;
  /** By word, where it is. */
  readonly places: Int32Array;
  readonly warnings?: readonly string[];
}

/** All that decides how much room a puzzle takes, which is known before its grid is made. */
export interface PuzzleTexts extends Notes {
  /** From 1. */
  readonly number: number;
  readonly title: string;
  readonly chapter?: string;
  readonly picture?: Picture;
  /** As it is named on the page. */
  readonly level?: string;
  /** The words to find or their clues, as they are printed and in order. */
  readonly labels: readonly string[];
  /** Sentences for above the grid. */
  readonly instructions: readonly string[];
  readonly size: Size;
  /** Once the grid is made, the width of its widest letter, as a share of the type size. */
  readonly widestLetter?: number;
}

export interface SolvedGrid {
  readonly grid: Grid;
  readonly answers: readonly RingedWord[];
}

export interface PagePuzzle extends PuzzleTexts, SolvedGrid {
  readonly source: MadePuzzle;
  /** Those that its words may take. */
  readonly directions: readonly Direction[];
}
