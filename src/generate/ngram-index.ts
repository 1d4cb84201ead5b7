// Words filed under every n-gram (four letters in a row) that they hold, forwards and backwards, so that
// a look at four cells tells which words could pass through them. Letters are cut to five-bit digits and
// an n-gram is one number. A shorter word is filed under every n-gram that starts with it.
import { type Alphabet, BLANK, FIRST_WIDE_CODE } from '../puzzle/alphabet.js';
import type { Words } from '../puzzle/words.js';

export const DIGIT_BITS = 5;
export const NGRAM = 4;
export const NGRAM_MASK = 0xfffff;

const LETTER_DIGITS = 31;
const EVERY_DIGIT = -1;
const STEMS = 0x8000;
const HASH_BITS = 16;
const SPREAD = 0x9e3779b1;

/** By letter code, a hash of the letter and a digit made from that. A letter has the same ones in every alphabet. */
export interface LetterKeys {
  readonly keys: Int32Array;
  /** From 1 to 31, and 0 for the blank. A to Z all differ. */
  readonly digits: Uint8Array;
}

/** One n-gram of one word, read one way. */
export interface Posting {
  /** The keys of the word's letters, in the order read. */
  readonly keys: readonly number[];
  /** Where in them the n-gram starts. */
  readonly offset: number;
  /** The digits of the letters before and after the n-gram, each `BLANK` at the word's end. */
  readonly preceding: number;
  readonly following: number;
  readonly word: number;
  /** Whether the word came from `setPuzzleWords`, and not from the constructor. */
  readonly isPuzzleWord: boolean;
  /** The next posting in the same chain. */
  readonly next: Posting | undefined;
}

function keysFor(size: number, letterOf: (code: number) => string): LetterKeys {
  const keys = new Int32Array(size);
  const digits = new Uint8Array(size);
  for (let code = BLANK + 1; code < size; code++) {
    for (const sign of letterOf(code)) keys[code] = Math.imul(keys[code], SPREAD) + (sign.codePointAt(0) ?? 0);
    digits[code] = 1 + ((keys[code] >>> 0) % LETTER_DIGITS);
  }
  return { keys, digits };
}

const ASCII_KEYS: LetterKeys = keysFor(FIRST_WIDE_CODE, String.fromCharCode);

export function letterKeys(alphabet: Alphabet): LetterKeys {
  return alphabet.size === FIRST_WIDE_CODE ? ASCII_KEYS : keysFor(alphabet.size, (code) => alphabet.letter(code));
}

function hashedChain(ngram: number): number {
  return STEMS + (Math.imul(ngram, SPREAD) >>> (32 - HASH_BITS));
}

export class NgramIndex {
  /** By an n-gram's stem, which is its first three digits, a bit for each last digit that is filed. */
  private readonly lastDigits: Int32Array = new Int32Array(STEMS);
  private readonly permanentLastDigits: Int32Array;
  /** Short words by stem, and then the others by the hash of an n-gram. */
  private readonly chains: (Posting | undefined)[] = Array(STEMS + 2 ** HASH_BITS).fill(undefined);
  /** The stem and the chain of each posting of the current puzzle's words. */
  private puzzlePostings: number[] = [];

  /** With `ends`, only a word's first n-gram each way is filed. That is enough for a search that tries every cell. */
  constructor(words: Words, letters: LetterKeys, ngrams: 'all' | 'ends') {
    this.add(words, letters, false, ngrams === 'all' ? Infinity : 0);
    this.permanentLastDigits = this.lastDigits.slice();
  }

  /** Adds these words in place of the last puzzle's. An index for each puzzle would cost more than it saves. */
  setPuzzleWords(words: Words, letters: LetterKeys): void {
    const { puzzlePostings, chains } = this;
    for (let at = 0; at < puzzlePostings.length; at += 2) {
      this.lastDigits[puzzlePostings[at]] = this.permanentLastDigits[puzzlePostings[at]];
      chains[puzzlePostings[at + 1]] = chains[puzzlePostings[at + 1]]?.next;
    }
    this.puzzlePostings = [];
    this.add(words, letters, true, Infinity);
  }

  has(ngram: number): boolean {
    return ((this.lastDigits[ngram >> DIGIT_BITS] >> ngram) & 1) === 1;
  }

  /** The postings of words shorter than an n-gram. As with `long`, some of them may not match. */
  short(ngram: number): Posting | undefined {
    // The test spares a look at memory that is seldom in the cache.
    return this.lastDigits[ngram >> DIGIT_BITS] === EVERY_DIGIT ? this.chains[ngram >> DIGIT_BITS] : undefined;
  }

  long(ngram: number): Posting | undefined {
    return this.chains[hashedChain(ngram)];
  }

  private add(
    { count, letters, starts }: Words,
    { keys, digits }: LetterKeys,
    isPuzzleWord: boolean,
    lastOffset: number,
  ): void {
    for (let word = 0; word < count; word++) {
      const length = starts[word + 1] - starts[word];
      const span = Math.min(NGRAM, length);
      const spare = (NGRAM - span) * DIGIT_BITS;
      for (let way = 1; way >= -1; way -= 2) {
        const read: number[] = [];
        for (let at = way > 0 ? starts[word] : starts[word + 1] - 1, ngram = 0; read.length < length; at += way) {
          ngram = ((ngram << DIGIT_BITS) | digits[letters[at]]) & NGRAM_MASK;
          const offset = read.push(keys[letters[at]]) - span;
          if (offset < 0 || offset > lastOffset) continue;
          const preceding = offset > 0 ? digits[letters[at - span * way]] : BLANK;
          const following = read.length < length ? digits[letters[at + way]] : BLANK;
          for (let stem = (ngram << spare) >> DIGIT_BITS; stem <= (((ngram + 1) << spare) - 1) >> DIGIT_BITS; stem++) {
            const chain = span === NGRAM ? hashedChain(ngram) : stem;
            this.lastDigits[stem] |= span === NGRAM ? 1 << ngram : EVERY_DIGIT;
            this.chains[chain] = {
              keys: read,
              offset,
              preceding,
              following,
              word,
              isPuzzleWord,
              next: this.chains[chain],
            };
            if (isPuzzleWord) this.puzzlePostings.push(stem, chain);
          }
        }
      }
    }
  }
}
