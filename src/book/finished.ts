// Puzzles that come to a book with their grids: each is checked, and given its key and rating.

import type { ReadOptions } from '../formats/read/options.js';
import { readPuzzles } from '../formats/read/puzzles.js';
import { looksLikeSheet } from '../formats/read/sheet.js';
import { describeFinding } from '../formats/write/findings.js';
import { findKey, proofread } from '../generate/proofread.js';
import { ratingOf } from '../generate/rating.js';
import { MAX_GENERATED_SIDE, type Offensive, type PuzzleSettings } from '../generate/settings.js';
import { readThemes } from '../lists/read.js';
import { EMPTY_THEME, type ListOptions, type Theme } from '../lists/theme.js';
import { InputError } from '../puzzle/errors.js';
import { type Message, say } from '../puzzle/message.js';
import { checkedText } from '../puzzle/passage.js';
import { crossesEdge, NOT_FOUND } from '../puzzle/place.js';
import { plainSolution } from '../puzzle/plain.js';
import { labelOf, type Puzzle } from '../puzzle/puzzle.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import { wordLength } from '../puzzle/words.js';
import { indexed } from '../solve/indexed.js';
import { decode } from '../text/decode.js';
import { startsLikeJson } from '../text/json-records.js';
import { isWorkbook, type Source } from '../text/source.js';
import { recordsWithOrigins } from './lock.js';
import type { Origin } from './puzzle.js';

const GRID_FIELD = /"grid"\s*:\s*\[/;
/** The rows and the columns, and then the first row. */
const CLASSIC_START = /^\s*\d+\s+(\d+)\s+(\p{L}+)\s/u;
/** In a smaller grid, a list's first lines may spell its later ones by chance. */
const SMALLEST_SIDE = 3;

/** Then a fault in it is a puzzle's fault, and it must not be read as a list. */
function claimsToBePuzzles(text: string): boolean {
  if (startsLikeJson([text])) return GRID_FIELD.test(text);
  const [, cols, row] = CLASSIC_START.exec(text) ?? [];
  return row?.length === Number(cols) || looksLikeSheet([text]);
}

function holdsItsWords(puzzle: Puzzle): boolean {
  const { grid, words } = puzzle;
  const found = indexed.first(puzzle).filter((place) => place !== NOT_FOUND).length;
  return Math.min(grid.rows, grid.cols) >= SMALLEST_SIDE && words.count > 1 && 2 * found > words.count;
}

/** The file's puzzles, if it says that it has some, or if it reads as grids that hold most of their words. */
function finishedPuzzles(source: Source, options: ReadOptions): Puzzle[] | undefined {
  const silent = { ...options, warn: () => {} };
  if (isWorkbook(source) || !claimsToBePuzzles(decode(source, silent))) {
    try {
      if (!readPuzzles(source, silent).every(holdsItsWords)) return undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
  return readPuzzles(source, options);
}

function themeOf(given: Puzzle, offensive: Offensive, warn: (message: Message) => void): Theme {
  const { grid, words, secret, title } = given;
  if (Math.max(grid.rows, grid.cols) > MAX_GENERATED_SIDE)
    throw new InputError(`a grid of ${grid.rows}×${grid.cols} fits no page; leave it out`);
  if (words.count === (secret?.size ?? 0)) throw new InputError('it lists no words; add them');
  const places = findKey(given);
  // A text file does not say whether its words wrap, so the rules mention it only if one does.
  const puzzle = { ...given, wrap: places.some((place, word) => crossesEdge(grid, place, wordLength(words, word))) };
  for (const finding of proofread(puzzle, { offensive })) if (finding.isFault) warn(describeFinding(grid, finding));
  const shown = [...places.keys()].filter((word) => !secret?.has(word));
  const labels = shown.map((word) => labelOf(puzzle, word));
  return {
    ...EMPTY_THEME,
    name: title,
    text: given.text && checkedText(given.text),
    words: labels,
    clues: new Map(shown.flatMap((word, at) => (puzzle.clues?.[word] ? [[labels[at], puzzle.clues[word]]] : []))),
    finished: plainSolution({ ...puzzle, rating: ratingOf(puzzle, places, isRightToLeft(labels)) }, places),
  };
}

/** A lock also knows each puzzle's level, chapter and picture. */
function originsIn(source: Source, options: ReadOptions): (Origin | undefined)[] {
  const text = isWorkbook(source) ? '' : decode(source, { encoding: options.encoding });
  if (!startsLikeJson([text]) || !text.includes('"book"')) return [];
  return recordsWithOrigins(text).map(({ origin }) => origin);
}

/** A theme for each of the file's finished puzzles. Any other file is read as word lists. */
export function readBookThemes(
  source: Source,
  file: string,
  listOptions: ListOptions,
  { language, ignoreAccents, wrap, offensive }: PuzzleSettings,
): Theme[] | Promise<Theme[]> {
  const options = { ...listOptions, language, ignoreAccents, wrap };
  const puzzles = finishedPuzzles(source, options);
  if (!puzzles) return readThemes(source, file, listOptions);
  const origins = originsIn(source, options);
  return puzzles.map((puzzle, index) => {
    const which = puzzles.length > 1 ? `puzzle ${index + 1}: ` : '';
    const { difficulty, chapter, picture: pictureFile } = origins[index] ?? {};
    const { message } = puzzle;
    try {
      const theme = themeOf(puzzle, offensive, (warning) => options.warn?.(say`${which}${warning}`));
      return {
        ...theme,
        file,
        chapter,
        pictureFile,
        own: { ...(difficulty && { difficulty }), ...(message && { message }) },
      };
    } catch (error) {
      throw error instanceof InputError ? new InputError(say`${which}${error.sentence}`) : error;
    }
  });
}
