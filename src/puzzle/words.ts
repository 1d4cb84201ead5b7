import { type Alphabet, asciiCodes } from './alphabet.js';
import { InputError, overLimit } from './errors.js';
import { eachLetter } from './letters.js';
import { grouped, quoted } from './phrasing.js';
import { checkedWord, MAX_WORD_SIZE } from './text-limits.js';

export const MAX_WORDS = 1_000_000;

/** Words packed end to end, in the codes of the grid's alphabet. None is empty; repeats are legal. */
export interface Words {
  readonly count: number;
  /** Word `i` is `letters[starts[i]]` up to, but not including, `letters[starts[i + 1]]`. */
  readonly letters: Uint16Array;
  readonly starts: Int32Array;
  /** Each word as it was typed. Absent when every word was typed just as it is spelled. */
  readonly labels?: readonly string[];
  /** What each word was spelled from, where a label may be something else. */
  readonly typed?: readonly string[];
  /** Each word's letters as text, if they were at hand. */
  readonly spellings?: readonly string[];
}

const ALPHANUMERIC = /^[A-Za-z0-9]*$/;

export function checkWordCount(count: number, line?: number): void {
  if (count > MAX_WORDS)
    throw new InputError(
      `there are over ${grouped(MAX_WORDS)} words, which is the limit; split the list`,
      overLimit(MAX_WORDS, count, line),
    );
}

/**
 * Whether a grid with this alphabet has as one cell what words write out, such as ß, which changes how they are read.
 */
export function hasLigature({ wide, speller }: Alphabet): boolean {
  return wide.some((letter) => speller(letter).parts);
}

/** Packs a list all at once, if it is nothing but words of ASCII letters and digits. */
export function alphanumericWords(list: readonly unknown[], alphabet: Alphabet): Words | undefined {
  const starts = new Int32Array(list.length + 1);
  for (let index = 0; index < list.length; index++) {
    const word = list[index];
    if (typeof word !== 'string' || word === '' || word.length > MAX_WORD_SIZE) return undefined;
    starts[index + 1] = starts[index] + word.length;
  }
  const text = list.join('');
  if (!ALPHANUMERIC.test(text) || !alphabet.isPlain(text)) return undefined;
  const labels = list.slice() as string[];
  const spellings = text === text.toUpperCase() ? labels : undefined;
  return { count: labels.length, letters: asciiCodes(text), starts, labels, spellings };
}

function doubled(codes: Uint16Array): Uint16Array<ArrayBuffer> {
  const longer = new Uint16Array(2 * codes.length);
  longer.set(codes);
  return longer;
}

/** Packs words or phrases as typed. `lines` gives each one's line in its file, for errors. */
export function makeWords(labels: readonly string[], alphabet: Alphabet, lines: readonly number[] = []): Words {
  checkWordCount(labels.length, lines[MAX_WORDS]);
  const packed = alphanumericWords(labels, alphabet);
  if (packed) return packed;
  const starts = new Int32Array(labels.length + 1);
  let letters = new Uint16Array(labels.reduce((sum, label, index) => sum + checkedWord(label, lines[index]).length, 0));
  let end = 0;
  const take = (letter: string): void => {
    if (end === letters.length) letters = doubled(letters);
    letters[end++] = alphabet.code(letter);
  };
  const isCell = (letter: string): boolean => alphabet.has(letter);
  for (let index = 0; index < labels.length; index++) {
    eachLetter(labels[index], alphabet.speller, take, isCell);
    if (end === starts[index])
      throw new InputError(`the word ${quoted(labels[index])} has no letters; remove it`, lines[index]);
    starts[index + 1] = end;
  }
  return { count: labels.length, letters: letters.subarray(0, end), starts, labels };
}

/** The words with these indices, without their labels. */
export function someWords(words: Words, indices: readonly number[]): Words {
  const starts = new Int32Array(indices.length + 1);
  for (let at = 0; at < indices.length; at++) starts[at + 1] = starts[at] + wordLength(words, indices[at]);
  const letters = new Uint16Array(starts[indices.length]);
  for (let at = 0, end = 0; at < indices.length; at++) {
    for (let from = words.starts[indices[at]]; end < starts[at + 1]; ) letters[end++] = words.letters[from++];
  }
  return { count: indices.length, letters, starts };
}

/** The codes of one word: a view, not a copy. */
export function wordAt({ letters, starts }: Words, index: number): Uint16Array {
  return letters.subarray(starts[index], starts[index + 1]);
}

export function wordLength({ starts }: Words, index: number): number {
  return starts[index + 1] - starts[index];
}
