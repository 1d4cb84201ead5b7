// What counts as a letter, and when two letters are the same one. A letter is one grapheme that
// starts with a letter, a digit or an emoji; it is compared in upper case and composed form.
import { baseLanguage, hasPlainCapitals, type Spelling, spellingRules } from './spelling.js';
import { checkMarks } from './text-limits.js';

export const LATIN: RegExp = /\p{Script=Latin}/u;
const ASCII = /^[ -~]*$/;
/** Latin, Greek, Cyrillic, kana, Han and Hangul without marks: each code unit is a grapheme. */
const SIMPLE = /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u3041-\u3096\u30a0-\u9fff\uac00-\ud7a3]*$/;
/** Without these, every code point is a grapheme of its own and the slow segmenter is not needed. */
const JOINS = /[\p{M}\p{Emoji_Modifier}\p{Regional_Indicator}\u0e33\u0eb3\u1100-\u11ff\uff9e\uff9f]|\u200c|\u200d/u;
const MARK = /^\p{M}/u;
const LETTER = /^(?![ʼʻʽ\u0374ʹ©®™])[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;
/** The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. A hamza is neither. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0652]|[\u0656-\u065e]|\u0670/g;
/** Text copied from a PDF holds these in place of ff, fi, fl and the like. */
const LIGATURES = /[ﬀ-ﬆ]/g;
/** Joiners and presentation selectors that end a letter change its look, not which letter it is. */
const STYLING = /(?:\u200c|\u200d|\ufe0e|\ufe0f)+$/;
/** Latin letters and digits as East Asian keyboards type them. */
const FULL_WIDTH = /^[０-９Ａ-Ｚａ-ｚ]/;
/** Letters with a stroke, which Unicode does not take apart. */
const STROKED: Readonly<Record<string, string>> = { Ł: 'L', Ø: 'O', Đ: 'D', Ħ: 'H', Ŧ: 'T' };
/** Georgian has capitals in Unicode, but they are for headlines and few fonts hold them. */
const GEORGIAN = /^\p{Script=Georgian}/u;
/** The segmenter's time grows with the square of its input, so it gets this many code units at once. */
const SEGMENT_WINDOW = 256;
const FORMS_KEPT = 100_000;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a reader sees as single characters. */
export function graphemes(text: string): string[] {
  if (SIMPLE.test(text)) return text.split('');
  if (!JOINS.test(text)) return Array.from(text);
  checkMarks(text);
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  const found: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = start + SEGMENT_WINDOW;
    const parts = Array.from(segmenter.segment(text.slice(start, end)), (part) => part.segment);
    // The window may have cut the last part, and a surrogate pair with it; the next window redoes both.
    if (end < text.length && parts.length > 2) parts.length -= 2;
    for (const part of parts) {
      start += part.length;
      // Unicode lets some vowel signs of Burmese and Tai Tham stand alone, but they belong to the letter before them.
      if (MARK.test(part) && found.length > 0) found[found.length - 1] += part;
      else found.push(part);
    }
  }
  return found;
}

/** The same as `graphemes`, but the text itself where each of its code units is one. */
export function graphemeList(text: string): ArrayLike<string> {
  return SIMPLE.test(text) ? text : graphemes(text);
}

/** Letters as text that splits into the same letters again: an Indic half-letter would join the next one. */
export function joinLetters(letters: readonly string[]): string {
  const text = letters.join('');
  if (SIMPLE.test(text) || graphemes(text).length === letters.length) return text;
  const joinsNext = (index: number): boolean =>
    index + 1 < letters.length && graphemes(letters[index] + letters[index + 1]).length < 2;
  return letters.map((letter, index) => (joinsNext(index) ? `${letter}\u200c` : letter)).join('');
}

/** Whether this is a letter that stays as it is and never joins another, whatever stands beside it. */
export function standsAlone(character: string): boolean {
  return /^\p{L}$/u.test(character) && !JOINS.test(character) && character.normalize() === character;
}

export function isLetter(grapheme: string): boolean {
  return LETTER.test(grapheme);
}

/** How a grapheme is spelled. */
export interface Form {
  /** As one cell holds it, or the empty string if it is no letter. */
  readonly letter: string;
  /** The letters that a word has in its place, if there are several: S and S for ß. */
  readonly parts?: readonly string[];
}

function withoutLigatures(text: string): string {
  return text.replace(LIGATURES, (ligature) => ligature.normalize('NFKC'));
}

function upperCase(text: string, { language }: Spelling): string {
  // An i that has its dot as a mark would get two in Turkish.
  return (language ? text.replaceAll('i\u0307', 'İ').toLocaleUpperCase(language) : text.toUpperCase()).normalize();
}

/** The capital of one letter, if that is one letter too. */
function capital(grapheme: string, spelling: Spelling): string {
  const bare = grapheme.replace(STYLING, '').replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'));
  const lower = (bare === 'ẞ' || GEORGIAN.test(bare) ? bare.toLowerCase() : bare).normalize();
  const upper = GEORGIAN.test(lower) ? lower : upperCase(lower, spelling);
  return upper.length === 1 || graphemes(upper).length === 1 ? upper : lower;
}

/** The letter with only those marks that make it one of `own`: in Vietnamese, Ê for Ệ. */
function withoutAccents(letter: string, own: readonly string[]): string {
  const apart = letter.normalize('NFD');
  const plain = apart.replace(ACCENTS, (mark) => (own.includes((apart[0] + mark).normalize()) ? mark : '')).normalize();
  return own.includes(plain) ? plain : (STROKED[plain] ?? plain);
}

function formOf(grapheme: string, spelling: Spelling): Form {
  if (!isLetter(grapheme)) return { letter: '' };
  const { language, ignoreAccents } = spelling;
  const rules = spellingRules(spelling);
  const own = rules.own?.split(' ') ?? [];
  const letter = capital(grapheme, spelling);
  const writtenOut = (text: string): Form => ({ letter, parts: lettersOf(text, spelling) });
  if (ignoreAccents || rules.bareCapitals?.test(letter)) {
    // Without a language, Æ may well be a letter of its own.
    const folds: Record<string, string> = { Œ: 'OE', ...(language && { Æ: 'AE' }), ...rules.folds };
    const plain = own.includes(letter) ? letter : (folds[letter] ?? withoutAccents(letter, own));
    if (plain !== letter) return graphemes(plain).length > 1 ? writtenOut(plain) : formOf(plain, spelling);
  }
  const long = withoutLigatures(letter);
  if (long !== letter) return writtenOut(long);
  const upper = upperCase(letter, spelling);
  return language && graphemes(upper).length > 1 ? writtenOut(upper) : { letter };
}

function newSpeller(spelling: Spelling): (grapheme: string) => Form {
  const known = new Map<number | string, Form>();
  return (grapheme) => {
    const id = grapheme.length === 1 ? grapheme.charCodeAt(0) : grapheme;
    if (known.size >= FORMS_KEPT) known.clear();
    return known.get(id) ?? (known.set(id, formOf(grapheme, spelling)).get(id) as Form);
  };
}

const spellers: Map<string, (grapheme: string) => Form> = new Map();

/** Gives each grapheme's form. Each is worked out once, and serves every puzzle. */
export function spellerOf({ language, ignoreAccents = false }: Spelling): (grapheme: string) => Form {
  const spelling = { language: language && baseLanguage(language), ignoreAccents };
  const key = `${spelling.language} ${ignoreAccents}`;
  const speller = spellers.get(key) ?? newSpeller(spelling);
  spellers.set(key, speller);
  return speller;
}

/** The form in which a cell's letter is compared and printed. One cell never becomes two: `ß` stays `ß`. */
export function normalLetter(grapheme: string, spelling: Spelling = {}): string {
  return spellerOf(spelling)(grapheme).letter;
}

/**
 * Gives `take` each letter that is looked for when `phrase` is listed. One that has parts is written out, unless
 * `isCell` says that the grid has it whole.
 */
export function eachLetter(
  phrase: string,
  speller: (grapheme: string) => Form,
  take: (letter: string) => void,
  isCell?: (letter: string) => boolean,
): void {
  const signs = graphemeList(phrase);
  for (let at = 0; at < signs.length; at++) {
    const { letter, parts } = speller(signs[at]);
    if (parts && !isCell?.(letter)) for (const part of parts) take(part);
    else if (letter !== '') take(letter);
  }
}

/** The letters that are hidden when `phrase` is listed: `T-Rex` gives T, R, E, X. */
export function lettersOf(phrase: string, spelling: Spelling = {}): string[] {
  const letters: string[] = [];
  eachLetter(phrase, spellerOf(spelling), (letter) => void letters.push(letter));
  return letters;
}

/** A phrase for a printed list: in its language's capitals, with its spaces, punctuation and accents. */
export function inCapitals(phrase: string, { language }: Spelling = {}): string {
  if (ASCII.test(phrase) && hasPlainCapitals({ language })) return phrase.toUpperCase();
  const text = withoutLigatures(phrase).replaceAll('ẞ', 'ß');
  // Whole words at once, since a Greek capital's marks depend on the letter before it.
  const upper = language ? text.replace(/\P{Script=Georgian}+/gu, (part) => upperCase(part, { language })) : text;
  return graphemes(upper)
    .map((sign) => (isLetter(sign) ? capital(sign, {}) : sign))
    .join('');
}
