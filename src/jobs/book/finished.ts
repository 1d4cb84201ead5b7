// Puzzles that come to a book with their grids: each is checked, and given its key and rating.
import { originIn } from '../../book/lock.js';
import { finishedPuzzles } from '../../formats/read/finished.js';
import { looksLikeJson } from '../../formats/read/json.js';
import type { ReadOptions } from '../../formats/read/options.js';
import type { ThemeList } from '../../formats/read/theme.js';
import { describeFinding } from '../../formats/write/findings.js';
import { findKey } from '../../generate/key.js';
import { proofread } from '../../generate/proofread.js';
import { ratingOf } from '../../generate/rating.js';
import { type Difficulty, MAX_GENERATED_SIDE, type Offensive } from '../../generate/settings.js';
import { InputError } from '../../puzzle/errors.js';
import { type Message, say } from '../../puzzle/message.js';
import { crossesEdge } from '../../puzzle/place.js';
import { plainSolution, type Solution } from '../../puzzle/plain.js';
import { labelOf, type Puzzle } from '../../puzzle/puzzle.js';
import { isRightToLeft } from '../../puzzle/spelling.js';
import { wordLength } from '../../puzzle/words.js';
import { decode } from '../../text/decode.js';
import { jsonRecords } from '../../text/json-records.js';
import { isWorkbook, type Source } from '../../text/source.js';

export interface MaybeFinished extends ThemeList {
  readonly finished?: Solution;
}

function themeOf(given: Puzzle, offensive: Offensive, warn: (message: Message) => void): MaybeFinished {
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
    name: title,
    words: labels,
    lines: [],
    clues: puzzle.clues && shown.map((word) => puzzle.clues?.[word] ?? ''),
    finished: plainSolution({ ...puzzle, rating: ratingOf(puzzle, places, isRightToLeft(labels)) }, places),
  };
}

/** A lock also knows each puzzle's level. */
function lockedLevels(source: Source, options: ReadOptions): (Difficulty | undefined)[] {
  const text = isWorkbook(source) ? '' : decode(source, { encoding: options.encoding });
  if (!looksLikeJson(text) || !text.includes('"book"')) return [];
  return Array.from(jsonRecords([text], true), ({ value }) => originIn(value)?.difficulty);
}

/** A theme for each puzzle, or `undefined` if the file is a word list. */
export function finishedThemes(
  source: Source,
  options: ReadOptions,
  offensive: Offensive,
): MaybeFinished[] | undefined {
  const puzzles = finishedPuzzles(source, options);
  const levels = puzzles ? lockedLevels(source, options) : [];
  return puzzles?.map((puzzle, index) => {
    const which = puzzles.length > 1 ? `puzzle ${index + 1}: ` : '';
    try {
      return {
        ...themeOf(puzzle, offensive, (message) => options.warn?.(say`${which}${message}`)),
        settings: { difficulty: levels[index], message: puzzle.message },
      };
    } catch (error) {
      throw error instanceof InputError ? new InputError(say`${which}${error.sentence}`) : error;
    }
  });
}
