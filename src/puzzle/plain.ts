// Puzzles as plain objects, in the shape of our JSON: what the library takes and gives.
import type { Alphabet } from './alphabet.js';
import { rowTexts } from './grid.js';
import { NOT_FOUND, type Occurrence, occurrenceAt, type Place } from './place.js';
import { type Puzzle as Packed, spellingsOf } from './puzzle.js';
import { wordLength } from './words.js';

export const JSON_VERSION = 1;

export interface Word {
  /** The letters that are looked for. */
  word: string;
  /** The word as it was typed, where that differs. */
  label?: string | undefined;
  /** Hidden in the grid, but not on the list that a reader sees. */
  secret?: boolean | undefined;
  /** What may be printed in place of the word. */
  clue?: string | undefined;
}

export interface Puzzle {
  /** One string a row, with `.` for a blank cell. */
  grid: readonly string[];
  words: readonly (string | Word)[];
  /** Whether words may wrap round the edges. They may, unless this is false. */
  wrap?: boolean | undefined;
  title?: string | undefined;
  seed?: number | string | undefined;
  /** The tag of the language in which the words are spelled, unless an option names another. */
  language?: string | undefined;
  /** How hard a generated puzzle is, by a model of how a person scans it. Higher is harder. */
  rating?: number | undefined;
  /** What the first unused cells spell. */
  message?: string | undefined;
  /** A fact or a passage to print with it. Words in it may be marked `*so*`. */
  text?: string | undefined;
}

export interface SolvedWord extends Word {
  /** Empty if the word is not in the grid. */
  at: Occurrence[];
}

/** A puzzle and where its words are. It is a `Puzzle` itself. */
export interface Solution extends Puzzle {
  version: typeof JSON_VERSION;
  grid: string[];
  wrap: boolean;
  words: SolvedWord[];
}

type Head = Pick<Solution, 'title' | 'seed' | 'language' | 'rating' | 'message' | 'text' | 'grid' | 'wrap'>;

export function plainHead({ grid, wrap, title, seed, rating, message, text }: Packed): Head {
  const { language } = grid.alphabet.spelling;
  return {
    ...(title !== undefined && { title }),
    ...(seed !== undefined && { seed }),
    ...(language && { language }),
    ...(rating !== undefined && { rating }),
    ...(message !== undefined && { message }),
    ...(text !== undefined && { text }),
    grid: rowTexts(grid),
    wrap,
  };
}

export function plainWords(
  { words, secret, clues }: Pick<Packed, 'words' | 'secret' | 'clues'>,
  alphabet: Alphabet,
): Word[] {
  const { labels } = words;
  const entries = spellingsOf(words, alphabet).map(
    (word, index): Word => (labels === undefined || labels[index] === word ? { word } : { word, label: labels[index] }),
  );
  for (const index of secret ?? []) entries[index].secret = true;
  for (const [index, clue] of clues?.entries() ?? []) if (clue) entries[index].clue = clue;
  return entries;
}

export function plainPuzzle(puzzle: Packed): Puzzle {
  const { grid, secret, clues } = puzzle;
  const words: (string | Word)[] = [...(puzzle.words.labels ?? spellingsOf(puzzle.words, grid.alphabet))];
  if (secret?.size || clues) {
    const entries = plainWords(puzzle, grid.alphabet);
    for (const [index, entry] of entries.entries()) if (entry.secret || entry.clue) words[index] = entry;
  }
  return { ...plainHead(puzzle), words };
}

/** A spread would serve for every word, at several times the cost. */
function solvedWord(entry: Word, at: Occurrence[]): SolvedWord {
  const { word, label, secret, clue } = entry;
  if (secret || clue) return { ...entry, at };
  return label === undefined ? { word, at } : { word, label, at };
}

/**
 * `places` is what `Engine.first` or `Engine.all` gave. A caller that solves again and again passes
 * the part that stays the same, and the result shares nothing with it.
 */
export function plainSolution(
  puzzle: Packed,
  places: Int32Array | Iterable<Int32Array>,
  head: Head = plainHead(puzzle),
  entries: readonly Word[] = plainWords(puzzle, puzzle.grid.alphabet),
): Solution {
  const occurrence = (place: Place, index: number): Occurrence =>
    occurrenceAt(puzzle.grid, place, wordLength(puzzle.words, index));
  const words = new Array<SolvedWord>(entries.length);
  let index = 0;
  if (places instanceof Int32Array) {
    for (; index < words.length; index++)
      words[index] = solvedWord(entries[index], places[index] === NOT_FOUND ? [] : [occurrence(places[index], index)]);
  } else {
    for (const each of places) {
      const at: Occurrence[] = [];
      for (let nth = 0; nth < each.length; nth++) at.push(occurrence(each[nth], index));
      words[index] = solvedWord(entries[index++], at);
    }
  }
  return { version: JSON_VERSION, ...head, grid: head.grid.slice(), words };
}
