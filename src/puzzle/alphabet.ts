import { InputError, overLimit } from './errors.js';
import { type Form, joinLetters, spellerOf } from './letters.js';
import { grouped } from './phrasing.js';
import { hasPlainCapitals, type Spelling } from './spelling.js';

/** The code of a blank cell. No word contains it. */
export const BLANK = 0;
export const BLANK_TEXT = '.';
const BLANK_UNIT: string = String.fromCharCode(BLANK);
/** What `Alphabet.code` gives for a space, punctuation or another sign. */
export const NOT_A_LETTER = -1;
/** Codes below this are ASCII, and mean the same in every alphabet. */
export const FIRST_WIDE_CODE = 128;
const MAX_LETTERS = 65_000;
/** The one ASCII letter whose capital depends on the language. */
const SMALL_I = 0x69;

const ASCII_CODES: Int8Array = Int8Array.from({ length: FIRST_WIDE_CODE }, (_, unit) => {
  const upper = String.fromCharCode(unit).toUpperCase();
  return /[A-Z0-9]/.test(upper) ? upper.charCodeAt(0) : NOT_A_LETTER;
});

const encoder: TextEncoder = new TextEncoder();
const decoder: TextDecoder = new TextDecoder();

/** The codes of a text that `Alphabet.isPlain` passes, by built-ins that are several times faster than a loop. */
export function asciiCodes(text: string): Uint16Array {
  return new Uint16Array(encoder.encode(text.toUpperCase().replaceAll(BLANK_TEXT, BLANK_UNIT)));
}

/**
 * Numbers the letters of a puzzle, so that grids and words are arrays of 16-bit codes. A–Z and 0–9
 * keep their ASCII codes; other letters are numbered as they are met. A grid and the words looked
 * for in it must share one alphabet, unless the words are all ASCII.
 */
export class Alphabet {
  readonly spelling: Spelling;
  /** Gives a grapheme's form in that spelling. */
  readonly speller: (grapheme: string) => Form;
  private readonly hasDottedI: boolean;
  private wideLetters: string[] = [];
  /** Each spelling met so far, normal or not: by its code unit if it has only one. */
  private unitCodes: Uint16Array | undefined;
  private longCodes: Map<string, number> = new Map();

  constructor({ language, ignoreAccents }: Spelling = {}) {
    this.spelling = { language, ignoreAccents };
    this.speller = spellerOf(this.spelling);
    this.hasDottedI = !hasPlainCapitals(this.spelling);
  }

  /** One more than the highest code in use. */
  get size(): number {
    return FIRST_WIDE_CODE + this.wideLetters.length;
  }

  /** An alphabet with the same codes, which can meet new letters and leave this one as it is. */
  copy(): Alphabet {
    const copy = new Alphabet(this.spelling);
    copy.wideLetters = this.wideLetters.slice();
    copy.unitCodes = this.unitCodes?.slice();
    copy.longCodes = new Map(this.longCodes);
    return copy;
  }

  /** The code of one grapheme in any case or Unicode form, or `NOT_A_LETTER`. */
  code(grapheme: string): number {
    return grapheme.length !== 1
      ? (this.longCodes.get(grapheme) ?? this.add(grapheme))
      : this.unitCode(grapheme.charCodeAt(0));
  }

  /** The code of one of a `graphemeList`, without making a string of it. */
  codeAt(graphemes: ArrayLike<string>, index: number): number {
    return typeof graphemes === 'string' ? this.unitCode(graphemes.charCodeAt(index)) : this.code(graphemes[index]);
  }

  /** Whether this text of ASCII letters, digits and blanks has its English capitals here. */
  isPlain(ascii: string): boolean {
    return !this.hasDottedI || !ascii.includes('i');
  }

  /** The letters so far, other than A–Z and 0–9. */
  get wide(): readonly string[] {
    return this.wideLetters;
  }

  /** Whether `code` has been asked for this grapheme. */
  has(grapheme: string): boolean {
    return grapheme.length === 1 ? Boolean(this.unitCodes?.[grapheme.charCodeAt(0)]) : this.longCodes.has(grapheme);
  }

  /** The letter with this code, or `.` for a blank. */
  letter(code: number): string {
    if (code >= FIRST_WIDE_CODE) return this.wideLetters[code - FIRST_WIDE_CODE];
    return code === BLANK ? BLANK_TEXT : String.fromCharCode(code);
  }

  spell(codes: Iterable<number>): string {
    const letters: string[] = [];
    for (const code of codes) letters.push(this.letter(code));
    return this.wideLetters.length > 0 ? joinLetters(letters) : letters.join('');
  }

  /** Spells `count` runs that lie end to end, each from `startOf` its number. */
  spellRuns(codes: Uint16Array, count: number, startOf: (run: number) => number): string[] {
    const ascii =
      this.wideLetters.length === 0 && decoder.decode(new Uint8Array(codes)).replaceAll(BLANK_UNIT, BLANK_TEXT);
    const texts = new Array<string>(count);
    for (let run = 0, start = 0; run < count; run++) {
      const end = startOf(run + 1);
      texts[run] = ascii ? ascii.slice(start, end) : this.spell(codes.subarray(start, end));
      start = end;
    }
    return texts;
  }

  private unitCode(unit: number): number {
    if (unit < FIRST_WIDE_CODE && !(this.hasDottedI && unit === SMALL_I)) return ASCII_CODES[unit];
    return this.unitCodes?.[unit] || this.add(String.fromCharCode(unit));
  }

  private add(grapheme: string): number {
    const { letter } = this.speller(grapheme);
    if (letter === '') return NOT_A_LETTER;
    const code = letter === grapheme ? this.number(letter) : this.code(letter);
    if (grapheme.length > 1) this.longCodes.set(grapheme, code);
    else this.remember(grapheme.charCodeAt(0), code);
    return code;
  }

  /** The table reaches only as far as the scripts in use, since a program may hold thousands of alphabets. */
  private remember(unit: number, code: number): void {
    if (!this.unitCodes || unit >= this.unitCodes.length) {
      const longer = new Uint16Array(2 ** (32 - Math.clz32(unit)));
      longer.set(this.unitCodes ?? []);
      this.unitCodes = longer;
    }
    this.unitCodes[unit] = code;
  }

  private number(letter: string): number {
    if (this.wideLetters.length === MAX_LETTERS) {
      throw new InputError(
        `there are over ${grouped(MAX_LETTERS)} different letters, which is the limit`,
        overLimit(MAX_LETTERS, MAX_LETTERS + 1),
      );
    }
    return FIRST_WIDE_CODE + this.wideLetters.push(letter) - 1;
  }
}
