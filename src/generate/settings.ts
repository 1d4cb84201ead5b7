import { DIRECTIONS, type Direction, type DirectionName, mirrored } from '../puzzle/directions.js';
import { lettersOf } from '../puzzle/letters.js';
import type { Spelling } from '../puzzle/spelling.js';
import type { Shape } from './shapes.js';

export const MAX_SQUARE = 50;
export const MAX_GENERATED_SIDE = 100;

/** With more of its letters together than this, a message could be read without solving the puzzle. */
export const LONGEST_MESSAGE_RUN = 4;

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** Words that must not appear in a grid. Each array is indexed once and cached, so pass the same arrays every time. */
export interface Offensive {
  readonly all: readonly string[];
  /** The obscenities and slurs among them. The rest are mild or obscure. */
  readonly plain: readonly string[];
}

/** How to make a puzzle. Plain data, so that workers can take it. */
export interface PuzzleSettings extends Spelling {
  /** A side that is left out is chosen to suit the words. */
  readonly rows?: number;
  readonly cols?: number;
  readonly difficulty?: Difficulty;
  /** In place of the difficulty's own. */
  readonly directions?: readonly DirectionName[];
  readonly wrap?: boolean;
  /** Whether words may share cells. They may, unless this is false. */
  readonly overlap?: boolean;
  readonly shape?: Shape;
  /** Spelled by the first cells, in reading order, that no word uses. */
  readonly message?: string;
  /** Hidden, but not listed. */
  readonly secret?: readonly string[];
  readonly offensive: Offensive;
  /**
   * Forwards is leftwards, for the difficulty's directions and the message. By default, as the words' script has it.
   */
  readonly rightToLeft?: boolean;
  /** A word that cannot be used is an error, not a warning. */
  readonly requireAll?: boolean;
}

/** What one theme sets for its own puzzles, in place of the run's settings. It must have no other fields. */
export type OwnSettings = Pick<PuzzleSettings, 'difficulty' | 'shape' | 'message' | 'secret'>;

export interface DifficultyProfile {
  readonly directions: readonly DirectionName[];
  /** How many letters a word would like to share with those already placed. */
  readonly crossings: number;
  /** How many free places a word compares, in search of those crossings and of an even spread. */
  readonly choices: number;
  /** How many times as many words lie in the direction that is hardest to read as in the easiest. */
  readonly lean: number;
  /** The share of the filler that is drawn from the words' own letters. */
  readonly wordLetterShare: number;
  /** False starts to plant for each word. */
  readonly decoys: number;
}

const USUAL: DifficultyProfile = {
  directions: DIRECTIONS,
  crossings: 1,
  choices: 4,
  lean: 1,
  wordLetterShare: 0,
  decoys: 0,
};

const PROFILES: Readonly<Record<Difficulty, DifficultyProfile>> = {
  easy: { ...USUAL, directions: ['E', 'S'], crossings: 0, choices: 24 },
  medium: { ...USUAL, directions: ['NE', 'E', 'SE', 'S'], choices: 6 },
  hard: { directions: DIRECTIONS, crossings: 2, choices: 24, lean: 1, wordLetterShare: 0.5, decoys: 1 },
  expert: { directions: DIRECTIONS, crossings: 4, choices: 400, lean: 12, wordLetterShare: 1, decoys: 3 },
};

export function profileOf({ difficulty }: Pick<PuzzleSettings, 'difficulty'>): DifficultyProfile {
  return difficulty === undefined ? USUAL : PROFILES[difficulty];
}

/** The directions in which words may be placed, clockwise from north. */
export function directionsOf(settings: Pick<PuzzleSettings, 'difficulty' | 'directions' | 'rightToLeft'>): Direction[] {
  const names = settings.directions ?? profileOf(settings).directions;
  const isMirrored = settings.rightToLeft && !settings.directions;
  return [...DIRECTIONS.keys()].filter((each) => names.includes(DIRECTIONS[isMirrored ? mirrored(each) : each]));
}

/** The letters in each of the message's words. */
export function messageWordLengths(settings: Pick<PuzzleSettings, 'message' | keyof Spelling>): number[] {
  return (settings.message ?? '').split(/\s+/).flatMap((word) => lettersOf(word, settings).length || []);
}

/** How many cells the message takes. */
export function messageLength(settings: Pick<PuzzleSettings, 'message' | keyof Spelling>): number {
  return settings.message ? lettersOf(settings.message, settings).length : 0;
}
