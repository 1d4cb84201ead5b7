// Fills the cells that the words and the message leave empty. `letterPool` chooses the letters and their frequencies,
// so that the words do not stand out. `Filler` writes them, along with false starts of the words.

import { type Alphabet, BLANK } from '../puzzle/alphabet.js';
import type { Direction } from '../puzzle/directions.js';
import { graphemeList, isLetter, LATIN, normalLetter } from '../puzzle/letters.js';
import { cellsOf } from '../puzzle/place.js';
import { wordAt } from '../puzzle/words.js';
import type { Board } from './board.js';
import type { Random } from './random.js';
import type { StrayCheck } from './stray-check.js';

/** A to Z in English text, per thousand letters. */
const ENGLISH: readonly number[] = [
  82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1,
];
const CODE_OF_A = 65;

/** The letters that the languages of each script have in common, or its everyday syllables. */
const SCRIPTS: readonly (readonly [RegExp, string])[] = [
  [/[0-9]/, '0123456789'],
  [/\p{Script=Greek}/u, 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ'],
  [/\p{Script=Cyrillic}/u, 'АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ'],
  [/\p{Script=Hebrew}/u, 'אבגדהוזחטיכלמנסעפצקרשת'],
  [/\p{Script=Arabic}/u, 'ابتثجحخدذرزسشصضطظعغفقلمنو'],
  [/\p{Script=Hiragana}/u, 'あいうえおかきくけこさしすせそたちつてとなにのはまみもよらりるれん'],
  [/\p{Script=Katakana}/u, 'アイウエオカキクケコサシスセソタチツテトナニノハマミモヨラリルレン'],
  [/\p{Script=Han}/u, '人大小山水火木日月天中上下心手口田石花雨'],
  [/\p{Script=Hangul}/u, '가고구기나다대도동리마무문바보부사상서소수시아어오우이인일자장전정주지하한해'],
  [/\p{Script=Devanagari}/u, 'ककाकिकीकोगचजजाततातीददिदेननानीपपाबबाममामीयररारीललालीवससाहहा'],
  [/\p{Script=Bengali}/u, 'ককাকেগচজততাদদিননাপপাববামমাররালসহ'],
  [/\p{Script=Tamil}/u, 'ககாகுசடிடுததிதுநபபாபுமமாயரரிலவவாவின'],
  [/\p{Script=Thai}/u, 'กขคงจชดตทนบปพมยรลวสหอาเแไ'],
  [/\p{Script=Ethiopic}/u, 'ለላልመማምረራርሰሳስበባብተታትነናንአከወውየያይደገ'],
];
/** Outside English, the script's letters have this share and the words' own letters the rest. */
const SCRIPT_SHARE = 0.25;
/** Words of another script that have fewer different letters borrow from their unicodeNeighbours in Unicode. */
const FEWEST_LETTERS = 12;
/** Unicode's blocks start at multiples of this, so such a row holds one script. */
const UNICODE_ROW = 16;
/** The pool's size before rounding. Every letter gets at least one slot. */
const SLOTS = 1000;

function unicodeNeighbours(letter: string): string[] {
  const point = letter.codePointAt(0) ?? 0;
  const row = Array.from({ length: UNICODE_ROW }, (_, offset) => point - (point % UNICODE_ROW) + offset);
  return row
    .map((near) => String.fromCodePoint(near))
    .filter((near) => isLetter(near) && !/[\p{N}\p{Cn}]/u.test(near) && normalLetter(near) === near);
}

interface LetterPool {
  /** Every letter that the filler may use. */
  readonly letters: readonly number[];
  /** Each of them as many times as its frequency asks, and at least once. */
  readonly slots: readonly number[];
  /** The words' letters that the script's plain alphabet lacks, which would stand out if no filler had them. */
  readonly distinctive: readonly number[];
}

function isEnglish(code: number): boolean {
  return code >= CODE_OF_A && code < CODE_OF_A + ENGLISH.length;
}

function poolOf(shares: ReadonlyMap<number, number>, distinctive: readonly number[]): LetterPool {
  const slots: number[] = [];
  for (const [code, share] of shares)
    for (let left = Math.max(1, Math.round(share * SLOTS)); left > 0; left--) slots.push(code);
  return { letters: [...shares.keys()], slots, distinctive };
}

const ENGLISH_SHARES: ReadonlyMap<number, number> = new Map(
  ENGLISH.map((count, index) => [CODE_OF_A + index, count / SLOTS]),
);
const ENGLISH_POOL: LetterPool = poolOf(ENGLISH_SHARES, []);

/** The basic letters of the script that this letter is in, which must not be Latin. */
function scriptLetters(letter: string, lettersKnown: number): string[] {
  const known = SCRIPTS.find(([script]) => script.test(letter));
  if (known) return Array.from(graphemeList(known[1]));
  return lettersKnown < FEWEST_LETTERS ? unicodeNeighbours(letter) : [];
}

/**
 * Adds the filler's letters to the alphabet. A to Z follow English, except for the share `wordLetterShare`
 * that follows the words. Any other letter is about as common in the filler as it is in the words.
 */
export function letterPool(wordLetters: Uint16Array, alphabet: Alphabet, wordLetterShare: number): LetterPool {
  if (wordLetterShare === 0 && wordLetters.every(isEnglish)) return ENGLISH_POOL;
  const counts = new Map<number, number>();
  for (const code of wordLetters) counts.set(code, (counts.get(code) ?? 0) + 1);
  const shares = new Map<number, number>();
  const plain = new Set<number>();
  const add = (code: number, share: number): void => void shares.set(code, (shares.get(code) ?? 0) + share);
  let english: number | undefined;
  for (const [code, count] of counts) {
    const share = count / wordLetters.length;
    add(code, isEnglish(code) ? share * wordLetterShare : share);
    if (LATIN.test(alphabet.letter(code))) {
      english = (english ?? 0) + (isEnglish(code) ? share * (1 - wordLetterShare) : 0);
      continue;
    }
    const script = scriptLetters(alphabet.letter(code), counts.size).map((letter) => alphabet.code(letter));
    for (const other of script) {
      add(other, (share * SCRIPT_SHARE * (1 - wordLetterShare)) / script.length);
      plain.add(other);
    }
  }
  if (english !== undefined) for (const [code, share] of ENGLISH_SHARES) add(code, share * english);
  return poolOf(
    shares,
    [...counts.keys()].filter((code) => !isEnglish(code) && !plain.has(code)),
  );
}

/** How many random letters a cell tries, before every letter of the pool is tried in turn. */
const DRAWS = 8;
const DECOY_TRIES = 30;
const SHORTEST_DECOY = 2;
const LONGEST_DECOY = 5;

export class Filler {
  private readonly board: Board;
  private readonly strayCheck: StrayCheck;
  private readonly pool: LetterPool;
  private readonly random: Random;

  constructor(board: Board, strayCheck: StrayCheck, pool: LetterPool, random: Random) {
    this.board = board;
    this.strayCheck = strayCheck;
    this.pool = pool;
    this.random = random;
  }

  /** Puts each distinctive letter, such as an accented one, into some cell where it leads to no word. */
  scatterDistinctiveLetters(): void {
    if (this.pool.distinctive.length === 0) return;
    const empty = this.random.shuffle(this.board.area.cells.filter((cell) => this.board.cells[cell] === BLANK));
    let at = 0;
    for (const letter of this.pool.distinctive)
      while (at < empty.length && !this.strayCheck.write(empty[at++], letter));
  }

  /** Plants the first few letters of each word, `perWord` times where there is room. */
  plantDecoys(perWord: number, directions: readonly Direction[]): void {
    const { words } = this.board;
    for (let decoy = 0; decoy < perWord * words.count; decoy++) {
      const word = wordAt(words, decoy % words.count);
      const longest = Math.min(LONGEST_DECOY, word.length - 1);
      if (longest < SHORTEST_DECOY) continue;
      // The longer a false start, the better, but the harder it is to find room for.
      for (let tries = 0; tries < DECOY_TRIES; tries++) {
        const length = longest - Math.floor((tries * (longest - SHORTEST_DECOY + 1)) / DECOY_TRIES);
        if (this.plant(word.subarray(0, length), this.random.pick(directions))) break;
      }
    }
  }

  /** Fills every empty cell. False if there is one where no letter would do. */
  complete(): boolean {
    for (const cell of this.board.area.cells) if (this.board.cells[cell] === BLANK && !this.fill(cell)) return false;
    return true;
  }

  private fill(cell: number): boolean {
    const { strayCheck, pool, random } = this;
    for (let draw = 0; draw < DRAWS; draw++) if (strayCheck.write(cell, random.pick(pool.slots))) return true;
    return random.shuffle([...pool.letters]).some((letter) => strayCheck.write(cell, letter));
  }

  private plant(letters: Uint16Array, direction: Direction): boolean {
    const { area, cells } = this.board;
    const room = area.room(direction, letters.length);
    if (room === 0) return false;
    const path = cellsOf(area, area.places(direction)[this.random.below(room)], letters.length);
    if (path.some((cell, at) => cells[cell] !== BLANK && cells[cell] !== letters[at])) return false;
    return path.every((cell, at) => cells[cell] !== BLANK || this.strayCheck.write(cell, letters[at]));
  }
}
