// A lock: a book's finished puzzles as JSON Lines, and whether one still stands. Each line has its `Origin` under
// "book", and there "of" counts the lines, so that a lock that was cut short is known.

import { distance } from 'fastest-levenshtein';
import { ENGLISH, type Wording } from '../draw/wording/phrase.js';
import { unpackKey } from '../formats/read/solution.js';
import { safeJson } from '../formats/write/json.js';
import { spellWord } from '../generate/accept.js';
import { proofread } from '../generate/proofread.js';
import type { Seed } from '../generate/random.js';
import { DIFFICULTIES, type Difficulty, directionsOf, type PuzzleSettings } from '../generate/settings.js';
import { isSilhouette } from '../generate/shapes.js';
import type { Theme } from '../lists/theme.js';
import { InputError } from '../puzzle/errors.js';
import { type Message, option, say } from '../puzzle/message.js';
import { firstFew, grouped, plural, quoted } from '../puzzle/phrasing.js';
import { plainSolution, type Solution } from '../puzzle/plain.js';
import { withClues } from '../puzzle/puzzle.js';
import { decode } from '../text/decode.js';
import { isObject, jsonRecords } from '../text/json-records.js';
import type { MadePuzzle, Origin, PlannedPuzzle, Slot } from './puzzle.js';
import type { Turn } from './slots.js';
import type { BookSpec } from './spec.js';

export interface LockedPuzzle {
  readonly origin: Origin;
  readonly solution: Solution;
  /** Its words that are not secret, as this run would spell them. The grid may be from before a language was set. */
  readonly listed: readonly { readonly label: string; readonly spelling: string }[];
  /** A word of the user's own offensive list that reads in it. */
  readonly offence?: string;
  /** One of the published lists that does. It is only warned of, since those lists may grow in any release. */
  readonly obscenity?: string;
}

export type LockEntry = Solution & { readonly book: Origin };

/** A theme's words by their spellings, each as its index. */
export type Spellings = ReadonlyMap<string, number>;

const WORDS_NAMED = 3;
/** With more pairs of lost and new words than this, the list was replaced, not mended. */
const MOST_COMPARED = 1_000_000;

/** Whether release 1.1.0 wrote it, which recorded no seed, number or count. */
export function isOldFormat({ seed }: Origin): boolean {
  return seed === undefined;
}

/** Whether the puzzle took its level from a range such as `easy-hard`. */
export function hasRisingLevel({ difficulty }: Origin['settings']): boolean {
  return String(difficulty).includes('-');
}

export function lockEntry({
  title,
  text,
  puzzle,
  places,
  origin,
  clues,
  settings: { message },
}: MadePuzzle): LockEntry {
  return { ...plainSolution({ ...withClues(puzzle, clues), title, message, text }, places), book: origin };
}

export function lockText(entries: readonly LockEntry[]): string {
  const line = ({ version, book, ...puzzle }: LockEntry): string =>
    `${safeJson({ version, book: { ...book, of: entries.length }, ...puzzle })}\n`;
  return entries.map(line).join('');
}

/** `number` is its place in the file among those of its volume, which is all that a lock from 1.1.0 tells. */
function originIn(value: unknown, numberIn: (volume: number) => number): (Origin & { of?: number }) | undefined {
  if (!isObject(value) || !isObject(value.book)) return undefined;
  const { theme, volume, round, whole, difficulty, settings, number, seed, sorted, chapter, picture, of } = value.book;
  if (typeof theme !== 'string' || typeof volume !== 'number' || typeof round !== 'number' || !isObject(settings))
    return undefined;
  const wasSorted = sorted === true || (number === undefined && hasRisingLevel(settings));
  return {
    theme,
    volume,
    round,
    number: typeof number === 'number' ? number : numberIn(volume),
    seed: typeof seed === 'number' || typeof seed === 'string' ? seed : undefined,
    sorted: wasSorted || undefined,
    whole: whole === true,
    chapter: typeof chapter === 'string' ? chapter : undefined,
    picture: typeof picture === 'string' ? picture : undefined,
    difficulty: DIFFICULTIES.find((name) => name === difficulty),
    settings,
    of: typeof of === 'number' ? of : undefined,
  };
}

/** Each record of a JSON file with its origin, if it has one. Throws if they are a lock with lines missing. */
export function recordsWithOrigins(text: string): { value: unknown; line: number; origin?: Origin }[] {
  const counts = new Map<number, number>();
  const numberIn = (volume: number): number => counts.set(volume, (counts.get(volume) ?? 0) + 1).get(volume) as number;
  const records = Array.from(jsonRecords([text], true), ({ value, line }) => ({
    value,
    line,
    origin: originIn(value, numberIn),
  }));
  const wanted = records[0]?.origin?.of ?? 0;
  if (records.length < wanted)
    throw damagedLock(`holds only ${grouped(records.length)} of its ${plural(wanted, 'puzzle')}`, records.at(-1)?.line);
  return records;
}

function damagedLock(fault: string, line?: number): InputError {
  return new InputError(say`the lock ${fault}; put back a whole copy, or make new grids with ${option('fresh')}`, line);
}

export function readLock(bytes: Uint8Array, banned: readonly string[], settings: PuzzleSettings): LockedPuzzle[] {
  const text = bytes.length > 0 ? decode(bytes, {}) : '';
  const notALock = (line: number): InputError =>
    new InputError(
      say`this is not a book's lock, and would be replaced; give ${option('lock')} a new file's name`,
      line,
    );
  if (text.trim() === '') throw damagedLock('is empty');
  if (!text.trimStart().startsWith('{')) throw notALock(1);
  const locked = recordsWithOrigins(text).map(({ value, line, origin }) => {
    if (!origin) throw notALock(line);
    const { puzzle, places } = unpackKey(value, line);
    const firstOf = (words: readonly string[]): string | undefined =>
      proofread(puzzle, { offensive: { all: words, plain: words } }).find(
        ({ kind, isFault }) => kind === 'offensive' && isFault,
      )?.word;
    const offence = banned.length > 0 ? firstOf(banned) : undefined;
    const solution = plainSolution(puzzle, places);
    const listed = solution.words.flatMap(({ word, label = word, secret }) =>
      secret ? [] : spellWord(label, settings),
    );
    return { origin, solution, listed, offence, obscenity: firstOf(settings.offensive.plain) };
  });
  return withPrintedLevels(locked);
}

/**
 * A lock from 1.1.0 holds the level at which each grid was made. The book printed the same levels in rising order,
 * wherever the printed level's directions took in the grid's own.
 */
function withPrintedLevels(locked: readonly LockedPuzzle[]): LockedPuzzle[] {
  const isRenamed = ({ origin }: LockedPuzzle): boolean => isOldFormat(origin) && hasRisingLevel(origin.settings);
  const levels = new Map<number, Difficulty[]>(locked.map(({ origin }) => [origin.volume, []]));
  for (const level of DIFFICULTIES)
    for (const { origin } of locked.filter(isRenamed))
      if (origin.difficulty === level) levels.get(origin.volume)?.push(level);
  return locked.map((each) => {
    const { origin } = each;
    const difficulty = isRenamed(each) ? levels.get(origin.volume)?.shift() : undefined;
    const holds =
      origin.settings.directions || directionsOf(origin).every((own) => directionsOf({ difficulty }).includes(own));
    return difficulty && holds ? { ...each, origin: { ...origin, difficulty } } : each;
  });
}

/** The seed of the book that the lock holds. In a lock from 1.1.0 it is the start of each puzzle's own. */
export function seedOf(locked: readonly LockedPuzzle[]): Seed | undefined {
  for (const { origin, solution } of locked) {
    const [ending, own] = [puzzleSeed('', origin), String(solution.seed)];
    const seed = origin.seed ?? (own.endsWith(ending) ? own.slice(0, -ending.length) : undefined);
    if (seed !== undefined) return String(Number(seed)) === seed ? Number(seed) : seed;
  }
  return undefined;
}

export function puzzleSeed(seed: Seed, { theme, volume, round }: Slot): string {
  return `${seed}/${theme}/${volume}.${round}`;
}

/** The settings that a lock records for each puzzle. If one of them changes, so does the grid. */
export function settingsRecord({ settings, difficulty, shapes, pick }: BookSpec, { own }: Theme): Origin['settings'] {
  const {
    rows,
    cols,
    directions,
    wrap,
    overlap,
    secret = [],
    message,
    language,
    ignoreAccents,
  } = { ...settings, ...own };
  const turns = 'shape' in own ? [own.shape] : shapes;
  const record = {
    rows,
    cols,
    pick,
    difficulty: own.difficulty ?? (difficulty && [...new Set(difficulty)].join('-')),
    directions,
    wrap,
    overlap: overlap === false && 'no',
    shape: turns.some(Boolean) && turns.map((shape) => (isSilhouette(shape) ? shape.digest : (shape ?? 'square'))),
    message,
    secret: secret.length > 0 && secret.map((word) => spellWord(word, settings).spelling).sort(),
    language,
    ignoreAccents,
  };
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value));
}

/** The indices of the locked puzzle's words that its theme still has. */
export function survivingWords({ solution, listed }: LockedPuzzle, spellings: Spellings): number[] {
  const secret = solution.words.flatMap(({ word, secret }) => (secret ? word : []));
  return [...listed.map(({ spelling }) => spelling), ...secret].flatMap((word) => spellings.get(word) ?? []);
}

function lostWords({ listed }: LockedPuzzle, spellings: Spellings): string[] {
  return listed.filter(({ spelling }) => !spellings.has(spelling)).map(({ label }) => label);
}

/**
 * By each word that a theme's locked puzzles have lost, the index of the word that mends it: the most alike of those
 * that no locked puzzle holds. It must be a near miss, unless there are no more new words than lost ones.
 */
export function mendsIn(locked: readonly LockedPuzzle[], spellings: Spellings): Map<string, number> {
  const held = new Set(locked.flatMap(({ listed }) => listed.map(({ spelling }) => spelling)));
  const lost = [...held].filter((word) => !spellings.has(word));
  const fresh = lost.length > 0 ? [...spellings.keys()].filter((word) => !held.has(word)) : [];
  if (lost.length * fresh.length > MOST_COMPARED) return new Map();
  const pairs = lost
    .flatMap((old) => fresh.map((word) => ({ old, word, edits: distance(old, word) })))
    .filter(({ old, edits }) => fresh.length <= lost.length || edits <= Math.max(2, old.length / 3))
    .sort((a, b) => a.edits - b.edits);
  const mends = new Map<string, number>();
  const taken = new Set<string>();
  for (const { old, word } of pairs) {
    if (mends.has(old) || taken.has(word)) continue;
    mends.set(old, spellings.get(word) as number);
    taken.add(word);
  }
  return mends;
}

/** Why the locked grid cannot be kept, if it cannot. */
export function whyStale(
  locked: LockedPuzzle,
  spellings: Spellings,
  settings: Origin['settings'],
  wording: Wording,
): Message | undefined {
  const { origin, offence } = locked;
  const lost = lostWords(locked, spellings);
  if (lost.length > 0) return `its list no longer has ${firstFew(lost.map(quoted), WORDS_NAMED)}`;
  if (origin.whole && survivingWords(locked, spellings).length < spellings.size) return 'its list has new words';
  const essence = (name: string, { [name]: value }: Origin['settings']): string => {
    // A message that differs only in its spaces or punctuation takes the same cells.
    if (name === 'message' && typeof value === 'string') return spellWord(value).spelling;
    // In release 1.1.0 the wording did not set the language.
    const usual = isOldFormat(origin) ? wording.language : ENGLISH.language;
    return JSON.stringify(name === 'language' ? (value ?? usual) : value);
  };
  const changed = Object.keys({ ...origin.settings, ...settings }).find(
    (name) => essence(name, origin.settings) !== essence(name, settings),
  );
  if (changed) return say`${option(changed === 'rows' || changed === 'cols' ? 'size' : changed)} has changed`;
  return offence && `${quoted(offence)} reads in it`;
}

/** If not, the old lock is worth a copy. */
export function keepsEveryGrid(locked: readonly LockedPuzzle[], planned: readonly PlannedPuzzle[]): boolean {
  const kept = new Set(planned.map(({ solution }) => solution?.grid.join()));
  return locked.length > 0 && locked.every(({ solution }) => kept.has(solution.grid.join()));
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
