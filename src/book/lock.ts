// A lock: a book's finished puzzles as JSON Lines, each with its `Origin` under "book", and whether one still stands.

import { unpackKey } from '../formats/read/solution.js';
import { safeJson } from '../formats/write/json.js';
import { spellWord } from '../generate/accept.js';
import { proofread } from '../generate/proofread.js';
import { DIFFICULTIES } from '../generate/settings.js';
import { isSilhouette } from '../generate/shapes.js';
import type { Theme } from '../lists/theme.js';
import { InputError } from '../puzzle/errors.js';
import { type Message, option, say } from '../puzzle/message.js';
import { firstFew, quoted } from '../puzzle/phrasing.js';
import { plainSolution, type Solution } from '../puzzle/plain.js';
import { withClues } from '../puzzle/puzzle.js';
import { decode } from '../text/decode.js';
import { isObject, jsonRecords } from '../text/json-records.js';
import type { MadePuzzle, Origin, Slot } from './puzzle.js';
import type { Turn } from './slots.js';
import type { BookSpec } from './spec.js';

export interface LockedPuzzle {
  readonly origin: Origin;
  readonly solution: Solution;
  /** A word of the user's own offensive list that reads in it. */
  readonly offence?: string;
}

/** A theme's words by their spellings, each as its index. */
export type Spellings = ReadonlyMap<string, number>;

const WORDS_NAMED = 3;

export function lockLine({ title, puzzle, places, origin, clues, settings: { message } }: MadePuzzle): string {
  return `${safeJson({ ...plainSolution({ ...withClues(puzzle, clues), title, message }, places), book: origin })}\n`;
}

export function originIn(value: unknown): Origin | undefined {
  if (!isObject(value) || !isObject(value.book)) return undefined;
  const { theme, volume, round, whole, difficulty, settings } = value.book;
  if (typeof theme !== 'string' || typeof volume !== 'number' || typeof round !== 'number' || !isObject(settings))
    return undefined;
  return {
    theme,
    volume,
    round,
    whole: whole === true,
    difficulty: DIFFICULTIES.find((name) => name === difficulty),
    settings,
  };
}

/** Only the user's `banned` words count against a locked grid, since the published lists may grow in any release. */
export function readLock(bytes: Uint8Array, banned: readonly string[]): LockedPuzzle[] {
  const text = bytes.length > 0 ? decode(bytes, {}) : '';
  const notALock = (line: number): InputError =>
    new InputError(
      say`this is not a book's lock, and would be replaced; give ${option('lock')} a new file's name`,
      line,
    );
  if (text.trim() === '') return [];
  if (!text.trimStart().startsWith('{')) throw notALock(1);
  return Array.from(jsonRecords([text], true), ({ value, line }) => {
    const origin = originIn(value);
    if (!origin) throw notALock(line);
    const { puzzle, places } = unpackKey(value, line);
    const findings = banned.length > 0 ? proofread(puzzle, { offensive: { all: banned, plain: banned } }) : [];
    const offence = findings.find(({ kind, isFault }) => kind === 'offensive' && isFault)?.word;
    return { origin, solution: plainSolution(puzzle, places), offence };
  });
}

/**
 * The settings that a lock records for each puzzle. The seed is left out, since a locked grid is kept under any seed.
 */
export function settingsRecord({ settings, difficulty, shapes, pick }: BookSpec, { own }: Theme): Origin['settings'] {
  const { rows, cols, directions, wrap, secret = [], message, language, ignoreAccents } = { ...settings, ...own };
  const turns = 'shape' in own ? [own.shape] : shapes;
  const record = {
    rows,
    cols,
    pick,
    difficulty: own.difficulty ?? (difficulty && [...new Set(difficulty)].join('-')),
    directions,
    wrap,
    shape: turns.some(Boolean) && turns.map((shape) => (isSilhouette(shape) ? shape.digest : (shape ?? 'square'))),
    message,
    secret: secret.length > 0 && secret.map((word) => spellWord(word, settings).spelling).sort(),
    language,
    ignoreAccents,
  };
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value));
}

/** The indices of the locked puzzle's words that its theme still has. */
export function survivingWords({ solution }: LockedPuzzle, spellings: Spellings): number[] {
  return solution.words.flatMap(({ word }) => spellings.get(word) ?? []);
}

function lostWords({ solution }: LockedPuzzle, spellings: Spellings): string[] {
  return solution.words
    .filter(({ word, secret }) => !secret && !spellings.has(word))
    .map(({ word, label }) => label ?? word);
}

/** Why the locked grid cannot be kept, if it cannot. */
export function whyStale(
  locked: LockedPuzzle,
  spellings: Spellings,
  settings: Origin['settings'],
): Message | undefined {
  const { origin, offence } = locked;
  const lost = lostWords(locked, spellings);
  if (lost.length > 0) return `its list no longer has ${firstFew(lost.map(quoted), WORDS_NAMED)}`;
  if (origin.whole && survivingWords(locked, spellings).length < spellings.size) return 'its list has new words';
  // A message that differs only in its spaces or punctuation takes the same cells.
  const essence = (name: string, { [name]: value }: Origin['settings']): string =>
    name === 'message' && typeof value === 'string' ? spellWord(value).spelling : JSON.stringify(value);
  const changed = Object.keys({ ...origin.settings, ...settings }).find(
    (name) => essence(name, origin.settings) !== essence(name, settings),
  );
  if (changed) return say`${option(changed === 'rows' || changed === 'cols' ? 'size' : changed)} has changed`;
  return offence && `${quoted(offence)} reads in it`;
}

function keyOf({ theme, volume, round }: Slot): string {
  return `${volume} ${round} ${theme}`;
}

/** Each turn's locked puzzle. A theme that was renamed is recognised by its words, and keeps its puzzles. */
export function matchLocked(
  locked: readonly LockedPuzzle[],
  turns: readonly Turn[],
  spellings: readonly Spellings[],
): Map<Turn, LockedPuzzle> {
  const bySlot = new Map(locked.map((each) => [keyOf(each.origin), each]));
  const [known, present] = [locked.map(({ origin }) => origin), turns.map(({ slot }) => slot)].map(
    (slots) => new Set(slots.map(({ theme }) => theme)),
  );
  const orphans = new Set(locked.filter(({ origin }) => !present.has(origin.theme)));
  const adopt = ({ theme, slot }: Turn): LockedPuzzle | undefined => {
    for (const orphan of known.has(slot.theme) ? [] : orphans) {
      const isInPlace = orphan.origin.volume === slot.volume && orphan.origin.round === slot.round;
      if (isInPlace && lostWords(orphan, spellings[theme]).length === 0 && orphans.delete(orphan)) return orphan;
    }
    return undefined;
  };
  return new Map(
    turns.flatMap((turn) => {
      const match = bySlot.get(keyOf(turn.slot)) ?? adopt(turn);
      return match ? [[turn, match]] : [];
    }),
  );
}
