// Finds offensive words in a grid. An n-gram index picks out the few that might be there, and the solver looks for
// those.
import { Alphabet, BLANK, FIRST_WIDE_CODE } from '../puzzle/alphabet.js';
import type { Grid } from '../puzzle/grid.js';
import { baseLanguage, hasPlainCapitals, type Spelling } from '../puzzle/spelling.js';
import { makeWords, someWords, type Words, wordLength } from '../puzzle/words.js';
import type { Engine } from '../solve/engine.js';
import { spellWord } from './accept.js';
import { DIGIT_BITS, letterKeys, NGRAM, NgramIndex } from './ngram-index.js';
import { MAX_GENERATED_SIDE } from './settings.js';

/** Published lists hold shorter entries, which would read in every grid. */
export const SHORTEST_OFFENSIVE = 3;

/** An n-gram and the letter after it reach this far from their first cell. */
const FRAME: number = NGRAM;
const LATIN_OR_DIGIT = /[\p{Script=Latin}0-9]/u;
const BEYOND_ASCII = /[^ -~]/;

export interface OffensiveMatch {
  readonly word: string;
  readonly length: number;
  readonly places: Int32Array;
  /** Whether it matched in the grid's own spelling. If not, it may be an innocent word that differs by an accent. */
  readonly isExact: boolean;
}

/** The grid's digits, with its first rows repeated below it and its columns on both sides, so that n-grams wrap. */
function framedDigits({ rows, cols, cells, alphabet }: Grid): Uint8Array {
  const { digits } = letterKeys(alphabet);
  const width = cols + 2 * FRAME;
  const framed = new Uint8Array((rows + FRAME) * width);
  for (let row = 0; row < rows + FRAME; row++) {
    const start = (row % rows) * cols;
    for (let at = 0, col = (FRAME * cols - FRAME) % cols; at < width; at++, col = col + 1 < cols ? col + 1 : 0)
      framed[row * width + at] = digits[cells[start + col]];
  }
  return framed;
}

/**
 * Offensive words, indexed once for any number of grids. Each is spelled with its accents and without, both by the
 * rules of the grids' language and by the general ones.
 */
class Blocklist {
  private readonly alphabet: Alphabet = new Alphabet();
  private readonly spellings: readonly string[];
  private readonly exact: Set<string> = new Set();
  private readonly words: Words;
  private readonly ends: NgramIndex;
  private ngrams: NgramIndex | undefined;

  constructor(list: readonly string[], isAsciiOnly: boolean, own: Spelling) {
    const spellings = new Set<string>();
    const ways = [own].concat(
      [...new Set([undefined, own.language])].flatMap((language) => [{ language }, { language, ignoreAccents: true }]),
    );
    const isPlain = hasPlainCapitals(own);
    for (const word of list) {
      if (isAsciiOnly && !LATIN_OR_DIGIT.test(word)) continue;
      for (const way of isPlain && !BEYOND_ASCII.test(word) ? [own] : ways) {
        const { spelling, length } = spellWord(word, way);
        const isUsable = length >= SHORTEST_OFFENSIVE && length <= MAX_GENERATED_SIDE;
        if (!isUsable || (isAsciiOnly && BEYOND_ASCII.test(spelling))) continue;
        spellings.add(spelling);
        if (way === own) this.exact.add(spelling);
      }
    }
    this.spellings = [...spellings];
    this.words = makeWords(this.spellings, this.alphabet);
    this.ends = new NgramIndex(this.words, letterKeys(this.alphabet), 'ends');
  }

  /** The index that `StrayCheck` uses. It is built on demand, since proofreading does not need it. */
  get index(): NgramIndex {
    this.ngrams ??= new NgramIndex(this.words, letterKeys(this.alphabet), 'all');
    return this.ngrams;
  }

  has(spelling: string): boolean {
    return this.spellings.includes(spelling);
  }

  /** Every offensive word that reads in the grid, in the list's order. */
  search(given: Grid, wrap: boolean, engine: Engine): OffensiveMatch[] {
    const suspects = this.suspects(given);
    if (suspects.length === 0) return [];
    const grid = given.alphabet.size === FIRST_WIDE_CODE ? given : this.translated(given);
    const words = someWords(this.words, suspects);
    const matches: OffensiveMatch[] = [];
    let index = 0;
    for (const places of engine.all({ grid, words, wrap })) {
      const word = this.spellings[suspects[index]];
      if (places.length > 0)
        matches.push({ word, length: wordLength(words, index), places, isExact: this.exact.has(word) });
      index++;
    }
    return matches;
  }

  /** The words whose first or last n-gram is in the grid. The solver then need not look for the thousands of others. */
  private suspects(grid: Grid): number[] {
    const { ends } = this;
    const framed = framedDigits(grid);
    const width = grid.cols + 2 * FRAME;
    const found: number[] = [];
    for (const step of [1, width - 1, width, width + 1]) {
      for (let row = 0; row < grid.rows; row++) {
        for (let at = row * width + FRAME, end = at + grid.cols; at < end; at++) {
          const pair = (framed[at] << DIGIT_BITS) | framed[at + step];
          const ngram = (((pair << DIGIT_BITS) | framed[at + 2 * step]) << DIGIT_BITS) | framed[at + 3 * step];
          if (!ends.has(ngram)) continue;
          for (let posting = ends.short(ngram); posting; posting = posting.next) found.push(posting.word);
          for (let posting = ends.long(ngram); posting; posting = posting.next)
            if (posting.following === BLANK || posting.following === framed[at + NGRAM * step])
              found.push(posting.word);
        }
      }
    }
    return found.sort((a, b) => a - b).filter((word, at) => word !== found[at - 1]);
  }

  /** The grid in this list's alphabet. A letter that no offensive word holds becomes a blank. */
  private translated(grid: Grid): Grid {
    const codes = Uint16Array.from({ length: grid.alphabet.size }, (_, code) => {
      if (code < FIRST_WIDE_CODE) return code;
      const letter = grid.alphabet.letter(code);
      return this.alphabet.has(letter) ? this.alphabet.code(letter) : BLANK;
    });
    return { ...grid, alphabet: this.alphabet, cells: grid.cells.map((code) => codes[code]) };
  }
}

const prepared: WeakMap<readonly string[], Map<string, Blocklist>> = new WeakMap();

/** The list as prepared for grids in this alphabet. Most grids are all ASCII, and need only its ASCII words. */
export function blocklistOf(list: readonly string[], alphabet: Alphabet): Blocklist {
  const isAscii = alphabet.size === FIRST_WIDE_CODE;
  const { language, ignoreAccents = false } = alphabet.spelling;
  const key = `${isAscii} ${language && baseLanguage(language)} ${ignoreAccents}`;
  const kinds = prepared.get(list) ?? new Map<string, Blocklist>();
  const blocklist = kinds.get(key) ?? new Blocklist(list, isAscii, alphabet.spelling);
  prepared.set(list, kinds.set(key, blocklist));
  return blocklist;
}
