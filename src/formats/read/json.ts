// One puzzle in the shape of our JSON, from a file or from a program.
import { Alphabet } from '../../puzzle/alphabet.js';
import { InputError } from '../../puzzle/errors.js';
import { checkSize, type Grid, makeGrid } from '../../puzzle/grid.js';
import { graphemes } from '../../puzzle/letters.js';
import { shown } from '../../puzzle/phrasing.js';
import { JSON_VERSION, type Word } from '../../puzzle/plain.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { languageTag } from '../../puzzle/spelling.js';
import { checkedWord } from '../../puzzle/text-limits.js';
import { alphanumericWords, checkWordCount, MAX_WORDS, makeWords } from '../../puzzle/words.js';
import { isObject } from '../../text/json-records.js';
import type { ReadOptions } from './options.js';

/** Longer than any one letter. Only this much of a cell is split into letters, however huge it is. */
const CELL_SAMPLE = 1000;

export function jsonWords(entries: unknown, line?: number): Word[] {
  if (!Array.isArray(entries)) throw new InputError('"words" must be an array, such as ["CAT", "DOG"]', line);
  checkWordCount(entries.length, line);
  return Array.from(entries, (entry, index) => {
    if (typeof entry === 'string') return { word: checkedWord(entry, line).normalize() };
    if (!isObject(entry) || typeof entry.word !== 'string') {
      throw new InputError(`word ${index + 1} must be a string, or an object with a "word"`, line);
    }
    return {
      word: entry.word,
      label: typeof entry.label === 'string' ? entry.label : undefined,
      secret: entry.secret === true,
      clue: typeof entry.clue === 'string' ? entry.clue : undefined,
    };
  });
}

function onLine(line: number | undefined, count: number): number[] {
  return line === undefined ? [] : Array(count).fill(line);
}

/** Checks and packs a puzzle's `grid`. */
export function gridFromJson(rows: unknown, alphabet: Alphabet, line?: number): Grid {
  // `findIndex` visits an array's holes, which `some` skips.
  const isNoCell = (cell: unknown): boolean =>
    typeof cell !== 'string' || graphemes(cell.slice(0, CELL_SAMPLE)).length > 1;
  const isNoRow = (row: unknown): boolean =>
    typeof row !== 'string' && (!Array.isArray(row) || row.findIndex(isNoCell) !== -1);
  if (!Array.isArray(rows) || rows.findIndex(isNoRow) !== -1)
    throw new InputError('"grid" must be an array of rows, such as ["CAT", "XYZ"]', line);
  checkSize({ rows: rows.length, cols: 1 }, line);
  return makeGrid(rows, alphabet, onLine(line, rows.length));
}

/** Checks and packs a puzzle's `words`. */
export function wordsFromJson(
  list: unknown,
  alphabet: Alphabet,
  line?: number,
): Pick<Puzzle, 'words' | 'secret' | 'clues'> {
  const words = Array.isArray(list) && list.length <= MAX_WORDS && alphanumericWords(list, alphabet);
  if (words) return { words };
  const entries = jsonWords(list, line);
  const secret = new Set<number>();
  const labels = entries.map((entry, index) => {
    if (entry.secret) secret.add(index);
    return entry.label ?? entry.word;
  });
  const spellings = entries.map(({ word }) => word);
  return {
    words: { ...makeWords(spellings, alphabet, onLine(line, entries.length)), labels, typed: spellings },
    secret,
    clues: entries.some(({ clue }) => clue) ? entries.map(({ clue = '' }) => clue) : undefined,
  };
}

/** A file's puzzles nearly always share a language, and checking a tag takes about as long as solving a small one. */
let lastLanguage: { readonly text: string; readonly tag?: string } | undefined;

/** Another program may have written anything under this name, which is then ignored like any unknown field. */
function storedLanguage(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  if (lastLanguage?.text !== value) lastLanguage = { text: value, tag: languageTag(value) };
  return lastLanguage.tag;
}

/** Checks and packs one puzzle in our JSON's shape. Any answers in it are ignored. */
export function puzzleFromJson(value: unknown, options: ReadOptions, line?: number): Puzzle {
  if (!isObject(value)) throw new InputError('a puzzle must be an object with a "grid" and "words"', line);
  const { version = JSON_VERSION, wrap = true, title, seed, language, rating, message, text } = value;
  if (!['number', 'string'].includes(typeof version) || Number(version) !== JSON_VERSION) {
    throw new InputError(
      `the format's version is ${shown(version)}, but this release reads ${JSON_VERSION}; upgrade wordsearch`,
      line,
    );
  }
  if (typeof wrap !== 'boolean') throw new InputError('"wrap" must be true or false', line);
  const spelling = { ...options, language: options.language ?? storedLanguage(language) };
  const grid = gridFromJson(value.grid, new Alphabet(spelling), line);
  return {
    grid,
    ...wordsFromJson(options.words ?? value.words, grid.alphabet, line),
    wrap: options.wrap ?? wrap,
    isWrapAssumed: (options.wrap ?? value.wrap) === undefined,
    title: typeof title === 'string' ? title : undefined,
    seed: typeof seed === 'number' || typeof seed === 'string' ? seed : undefined,
    rating: typeof rating === 'number' && Number.isFinite(rating) ? rating : undefined,
    message: typeof message === 'string' ? message : undefined,
    text: typeof text === 'string' ? text : undefined,
  };
}
