// Spells the words as typed, and rejects those that are too short, or too long for the grid.

import { InputError } from '../puzzle/errors.js';
import type { Size } from '../puzzle/grid.js';
import { joinLetters, lettersOf } from '../puzzle/letters.js';
import { option, say } from '../puzzle/message.js';
import { plural, quoted } from '../puzzle/phrasing.js';
import { hasPlainCapitals, isRightToLeft, type Spelling } from '../puzzle/spelling.js';
import { checkedWord } from '../puzzle/text-limits.js';
import { longestWord } from './area.js';
import { MAX_GENERATED_SIDE } from './settings.js';
import { fixedSize, type SizeSettings, withOpenSides } from './size.js';

export interface SpelledWord {
  /** As typed. */
  readonly label: string;
  /** As hidden. */
  readonly spelling: string;
  /** In cells. */
  readonly length: number;
}

interface AcceptedWord extends SpelledWord {
  /** Its place among the words as typed. */
  readonly index: number;
}

const SHORTEST_WORD = 2;
const PLAIN_WORD = /^[A-Za-z]+$/;

export function spellWord(label: string, spelling: Spelling = {}): SpelledWord {
  if (PLAIN_WORD.test(label) && hasPlainCapitals(spelling))
    return { label, spelling: label.toUpperCase(), length: label.length };
  const letters = lettersOf(label, spelling);
  return { label, spelling: joinLetters(letters), length: letters.length };
}

/** The largest grid that the settings allow. */
function largestSize(settings: SizeSettings): Size {
  return fixedSize(settings) ?? withOpenSides(settings, MAX_GENERATED_SIDE);
}

/**
 * The most letters that a word can have. If `length` plainly fits, a lower bound is given, which saves building an
 * `Area`.
 */
function roomFor(length: number, settings: SizeSettings): number {
  const size = largestSize(settings);
  const surely = settings.shape === undefined ? Math.min(size.rows, size.cols) : 0;
  return length <= surely ? surely : longestWord(size, settings);
}

/** Words that differ only in case, spaces and hyphens are one word. `well` and `we'll` are two. */
function plainly(label: string): string {
  return label.toUpperCase().replace(/[\s-]/g, '').replaceAll('’', "'");
}

function whyRejected(length: number, room: number, settings: SizeSettings): string {
  if (length < SHORTEST_WORD) return `has ${length === 0 ? 'no letters' : 'only one letter'}, but a word needs two`;
  const { rows, cols } = largestSize(settings);
  return `is too long: it has ${plural(length, 'letter')}, and the ${rows}×${cols} grid has room for ${room}`;
}

/** Told of a word that is left out. `cause` is the start of the warning, which says why. */
export type OnRejected = (warning: string, line: number | undefined, cause: string) => void;

/** For a program that takes no warnings, and so would not know that a word is missing. */
export const refuseWord: OnRejected = (_, line, cause) => {
  throw new InputError(say`${cause}; remove it, or give ${option('warn')} to go on without it`, line);
};

/**
 * The usable words in their order, with repeats merged. Each rejected word is passed to `warn`, with
 * its line if `lines` gives one. Under `requireAll` it is an error instead.
 */
export function acceptWords(
  words: readonly string[],
  settings: SizeSettings,
  warn: OnRejected,
  lines: readonly number[] = [],
): AcceptedWord[] {
  const spelled = words.map((label, index) => spellWord(checkedWord(label, lines[index]), settings));
  const room = roomFor(
    spelled.reduce((most, { length }) => Math.max(most, length), 0),
    { rightToLeft: isRightToLeft(words), ...settings },
  );
  const accepted = new Map<string, AcceptedWord>();
  for (const [index, { label, spelling, length }] of spelled.entries()) {
    if (length >= SHORTEST_WORD && length <= room) {
      const first = accepted.get(spelling)?.label;
      if (first === undefined) accepted.set(spelling, { label, spelling, length, index });
      else if (plainly(first) !== plainly(label)) {
        const cause = `${quoted(label)} has the same letters as ${quoted(first)}`;
        warn(`${cause}, so only that is listed`, lines[index], cause);
      }
      continue;
    }
    const cause = `${quoted(label)} ${whyRejected(length, room, settings)}`;
    const remedy = length < SHORTEST_WORD ? 'remove it' : 'remove it or make the grid larger';
    if (settings.requireAll) throw new InputError(`${cause}; ${remedy}`, lines[index]);
    warn(`${cause}; it was rejected`, lines[index], cause);
  }
  return [...accepted.values()];
}

/** A secret word stays secret even if the list has it too, unless the list has nothing else. */
export function separateSecret(
  listed: readonly SpelledWord[],
  secret: readonly SpelledWord[],
): { shown: readonly SpelledWord[]; hidden: SpelledWord[] } {
  const without = (group: readonly SpelledWord[], others: readonly SpelledWord[]): SpelledWord[] => {
    const spellings = new Set(others.map(({ spelling }) => spelling));
    return group.filter(({ spelling }) => !spellings.has(spelling));
  };
  const open = without(listed, secret);
  const shown = open.length > 0 ? open : listed;
  return { shown, hidden: without(secret, shown) };
}

export function noUsableWord(): InputError {
  return new InputError('no word can be used; give words of two letters or more, and a grid with room for them');
}
