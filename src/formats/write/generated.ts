// A generated puzzle in the format asked for.
import { rowTexts } from '../../puzzle/grid.js';
import { type Puzzle, spellingOf } from '../../puzzle/puzzle.js';
import { indexed } from '../../solve/indexed.js';
import { classicAnswers } from '../classic-bytes.js';
import { ANSWER_EXTENSIONS } from './answers.js';
import { jsonParts } from './json.js';
import { asAnswers } from './pieces.js';
import { type Page, sheet } from './sheet.js';

/** The puzzle as the assignment gives it, with its words as they are looked for. */
export function classicPuzzle(puzzle: Puzzle): string {
  const { grid, words } = puzzle;
  const spellings = Array.from({ length: words.count }, (_, index) => spellingOf(puzzle, index));
  return `${[grid.rows, grid.cols, ...rowTexts(grid), words.count].concat(spellings).join('\n')}\n`;
}

/** The files that each format writes for a puzzle. A sheet is not named `.txt`, or `solve` would take it as input. */
export const PUZZLE_EXTENSIONS = {
  sheet: [ANSWER_EXTENSIONS.text],
  classic: ['.txt', ANSWER_EXTENSIONS.classic],
  json: [ANSWER_EXTENSIONS.json],
  svg: ['.svg', '-key.svg'],
  png: ['.png', '-key.png'],
  html: ['.html'],
} as const;

export type PuzzleFormat = keyof typeof PUZZLE_EXTENSIONS;

export interface Presentation extends Page {
  readonly format: PuzzleFormat;
}

/** The puzzle as `solve` will see its classic file: without the secret words, which come last, and wrapping. */
function asClassic({ grid, words, secret }: Puzzle): Puzzle {
  const count = words.count - (secret?.size ?? 0);
  const listed = {
    count,
    letters: words.letters.subarray(0, words.starts[count]),
    starts: words.starts.subarray(0, count + 1),
  };
  return { grid, words: listed, wrap: true };
}

/** The text for each extension of a format that is no picture. */
export function formatGenerated(puzzle: Puzzle, places: Int32Array, presentation: Presentation): string[] {
  if (presentation.format === 'sheet') return [sheet(puzzle, places, presentation)];
  if (presentation.format === 'json') return [[...jsonParts(puzzle, asAnswers(places))].join('')];
  const classic = asClassic(puzzle);
  return [classicPuzzle(classic), classicAnswers(classic, indexed.first(classic))];
}
