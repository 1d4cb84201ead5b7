// Makes one puzzle: it accepts the words, chooses a size, and calls `compose` at larger sizes until one works.

import { InputError } from '../puzzle/errors.js';
import type { Size } from '../puzzle/grid.js';
import { joinLetters, lettersOf } from '../puzzle/letters.js';
import { type Message, option, say } from '../puzzle/message.js';
import { plural, quoted } from '../puzzle/phrasing.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import { checkedWord } from '../puzzle/text-limits.js';
import { acceptWords, noUsableWord, type OnRejected, type SpelledWord, separateSecret } from './accept.js';
import { compose } from './compose.js';
import type { Finding } from './proofread.js';
import type { Seed } from './random.js';
import { LONGEST_MESSAGE_RUN, MAX_GENERATED_SIDE, MAX_SQUARE, messageLength, type PuzzleSettings } from './settings.js';
import { cellCount } from './shapes.js';
import { enlarged, fixedSize, sizeForLengths, sizeForMessage, withOpenSides } from './size.js';

export interface Generated {
  /** Its words are the listed ones in their order, and then the secret ones. */
  readonly puzzle: Puzzle;
  /** The key: by word, the `Place` where it was put. */
  readonly places: Int32Array;
  readonly warnings: readonly string[];
}

/** The words do not fit the grid. */
export class NoRoomError extends InputError {
  /** A larger size at which the same words, settings and seed did give a puzzle, if one was found. */
  readonly works: Size | undefined;

  constructor(message: Message, works: Size | undefined) {
    super(message, { code: 'no-room', values: { ...works } });
    this.works = works;
  }
}

/** The steps allowed at a size that was asked for, and at each size that is only being tried. */
const FULL_EFFORT = 150_000_000;
const TRIAL_EFFORT = 12_000_000;
/** A tiny grid has few layouts, and is given up sooner. */
const EFFORT_PER_CELL = 2_000_000;
/** Each step between the sizes tried is this much longer than the last, so that few are tried. */
const GROWTH = 1.4;
/** Each message that is tried is this share of the last. */
const SHORTENING = 0.8;

interface ChosenWords {
  /** The listed words, and then the secret ones. */
  readonly spelled: readonly SpelledWord[];
  readonly listed: number;
}

function chooseWords(words: readonly string[], settings: PuzzleSettings, onRejected: OnRejected): ChosenWords {
  const listed = acceptWords(words, settings, onRejected);
  if (listed.length === 0) throw noUsableWord();
  if (!settings.secret?.length) return { spelled: listed, listed: listed.length };
  const { shown, hidden } = separateSecret(listed, acceptWords(settings.secret, settings, onRejected));
  return { spelled: shown.concat(hidden), listed: shown.length };
}

function warningOf({ kind, word, inside = '' }: Finding): string {
  return kind === 'nested'
    ? `${quoted(word)} also reads inside ${quoted(inside)}; the key gives its own place`
    : `${quoted(inside)} is hidden as ${word}, which is listed as offensive; remove it unless it is meant`;
}

function attempt(
  { spelled, listed }: ChosenWords,
  size: Size,
  settings: PuzzleSettings,
  seed: Seed,
  effort: number,
): Generated | undefined {
  const composed = compose(spelled, size, settings, seed, Math.min(effort, EFFORT_PER_CELL * size.rows * size.cols));
  if (!composed) return undefined;
  const secret = new Set(spelled.slice(listed).map((_, index) => listed + index));
  const warnings = composed.findings.map(warningOf);
  return { puzzle: { ...composed.puzzle, secret }, places: composed.places, warnings };
}

/** Ever larger sizes, up to the largest that `grow` gives, without those that the letters alone would overfill. */
function* largerSizes(
  from: Size,
  grow: (size: Size, extra: number) => Size,
  { spelled }: ChosenWords,
  settings: PuzzleSettings,
): Iterable<Size> {
  const letters = spelled.reduce((sum, { length }) => sum + length, messageLength(settings));
  for (let size = from, stride = 1; ; ) {
    const larger = grow(size, Math.floor(stride));
    if (larger.rows === size.rows && larger.cols === size.cols) return;
    size = larger;
    if (Math.min(size.rows, size.cols) < MAX_GENERATED_SIDE && cellCount(size, settings.shape) < letters) continue;
    yield size;
    stride *= GROWTH;
  }
}

/** The puzzle at the size that the settings fix, or at the first from a comfortable one up that works. */
function atAllowedSize(chosen: ChosenWords, first: Size, settings: PuzzleSettings, seed: Seed): Generated | undefined {
  const isFinal = fixedSize(settings) !== undefined || Math.max(first.rows, first.cols) === MAX_GENERATED_SIDE;
  const snug = sizeForMessage(
    chosen.spelled.map(({ length }) => length),
    settings,
  );
  let made = snug && attempt(chosen, snug, settings, seed, TRIAL_EFFORT);
  made ??= attempt(chosen, first, settings, seed, isFinal ? FULL_EFFORT : TRIAL_EFFORT);
  if (made || isFinal) return made;
  const openSide = ({ rows, cols }: Size): number => Math.max(settings.rows ? 0 : rows, settings.cols ? 0 : cols);
  const grow = (size: Size, extra: number): Size =>
    withOpenSides(settings, Math.min(MAX_GENERATED_SIDE, openSide(size) + extra));
  for (const size of largerSizes(first, grow, chosen, settings)) {
    made = attempt(chosen, size, settings, seed, TRIAL_EFFORT);
    if (made) break;
  }
  return made;
}

function sizeOptions({ rows, cols }: Size): Message {
  return rows === cols && rows <= MAX_SQUARE
    ? option('size', rows)
    : say`${option('rows', rows)} ${option('cols', cols)}`;
}

/** The number of the message's first letters with which the puzzle can be made, if the whole is the trouble. */
function shorterMessage(chosen: ChosenWords, settings: PuzzleSettings, seed: Seed): number | undefined {
  const letters = lettersOf(settings.message ?? '', settings);
  const lengths = chosen.spelled.map(({ length }) => length);
  const most = LONGEST_MESSAGE_RUN * lengths.reduce((sum, length) => sum + length, 0);
  for (let count = Math.min(letters.length, most); count > LONGEST_MESSAGE_RUN; ) {
    count = Math.max(LONGEST_MESSAGE_RUN, Math.floor(SHORTENING * count));
    const cut = { ...settings, message: joinLetters(letters.slice(0, count)) };
    if (attempt(chosen, sizeForLengths(lengths, cut), cut, seed, TRIAL_EFFORT)) return count;
  }
  return undefined;
}

/** The error for words that do not fit. To name a size that works, it makes the puzzle at larger and larger ones. */
function noRoomError(
  words: readonly string[],
  chosen: ChosenWords,
  size: Size,
  settings: PuzzleSettings,
  seed: Seed,
): NoRoomError {
  const what = `cannot fit ${plural(chosen.spelled.length, 'word')}${settings.message ? ' and the message' : ''}`;
  const wasFree = (settings.rows ?? settings.cols) === undefined && !fixedSize(settings);
  for (const larger of wasFree ? [] : largerSizes(size, enlarged, chosen, settings)) {
    // A larger grid may accept words that this one rejected, and the size named must hold those too.
    const resized = { ...settings, ...larger };
    const accepted = chooseWords(words, resized, () => {});
    if (attempt(accepted, larger, resized, seed, TRIAL_EFFORT))
      return new NoRoomError(say`${what} in ${size.rows}×${size.cols}; ${sizeOptions(larger)} works`, larger);
  }
  const shorter = shorterMessage(chosen, settings, seed);
  if (shorter !== undefined)
    return new NoRoomError(
      say`the words are too few to break up the message, which could be read without solving; add words, or cut it to ${plural(shorter, 'letter')}`,
      undefined,
    );
  const remedy = say`${settings.message ? 'shorten or reword the message, or ' : ''}use fewer words, as with ${option('pick')}`;
  return new NoRoomError(
    say`${what} in any grid up to ${MAX_GENERATED_SIDE}×${MAX_GENERATED_SIDE}; ${remedy}`,
    undefined,
  );
}

/**
 * Makes one puzzle from words as typed. Every accepted word is in it exactly once and no offensive
 * word is, or an `InputError` says why not. The same arguments always give the same puzzle.
 * A rejected word is among the warnings, unless `onRejected` takes it.
 */
export function generatePuzzle(
  words: readonly string[],
  given: PuzzleSettings,
  seed: Seed,
  onRejected?: OnRejected,
): Generated {
  const settings = { rightToLeft: isRightToLeft(words), ...given };
  checkedWord(settings.message ?? '');
  const rejections: string[] = [];
  const chosen = chooseWords(words, settings, onRejected ?? ((warning) => void rejections.push(warning)));
  const lengths = chosen.spelled.map(({ length }) => length);
  const size = sizeForLengths(lengths, settings);
  const made = atAllowedSize(chosen, size, settings, seed);
  if (!made) throw noRoomError(words, chosen, size, settings, seed);
  return { ...made, warnings: rejections.concat(made.warnings) };
}
