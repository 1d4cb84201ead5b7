// What is printed below a grid for each word, on a sheet or on a page.

import { byFile, type Theme } from '../../lists/theme.js';
import { type Reporter, unusedColumnsWarning, warnAbout } from '../../lists/usable.js';
import type { Grid } from '../../puzzle/grid.js';
import { inCapitals, lettersOf } from '../../puzzle/letters.js';
import { type Message, option, say } from '../../puzzle/message.js';
import { firstFew, plural, quoted, tidy } from '../../puzzle/phrasing.js';
import { cellsOf, type Place } from '../../puzzle/place.js';
import type { Spelling } from '../../puzzle/spelling.js';

export const LIST_STYLES = ['words', 'clues', 'both', 'none'] as const;
export const LETTER_CASES = ['upper', 'lower'] as const;

export interface Listing {
  readonly list?: (typeof LIST_STYLES)[number];
  readonly case?: (typeof LETTER_CASES)[number];
}

export interface ListedWord {
  /** As it is printed. */
  readonly label: string;
  /** In cells. */
  readonly length: number;
  readonly clue?: string;
}

const WORDS_NAMED = 3;
/** Greek capitals are written without their accents, so the list drops them if the grid does. */
const GREEK = /\p{Script=Greek}+/gu;
/** As in `1950s` and `21st`, where a capital would be a mistake. */
const NUMBER_ENDING = /(?<=\d['’]?)(s|st|nd|rd|th)\b/;
/** ß is left out, since people type it among capitals too. */
const SMALL_LETTER = /[^\P{Ll}ß]/u;

/** A grid's letters in the case asked for. Outside Turkish, the small form of İ has a second dot that nobody writes. */
export function inCase(capitals: string, listing: Listing, { language = 'en' }: Spelling): string {
  return listing.case === 'lower' ? capitals.toLocaleLowerCase(language).replaceAll('i\u0307', 'i') : capitals;
}

/**
 * What each of a grid's cells shows. In small letters, Greek has a form of sigma for the end of a word. Some of the
 * filler takes it too, or it would give the words away.
 */
export function cellTexts(
  grid: Grid,
  listing: Listing,
  words: readonly { readonly place: Place; readonly length: number }[],
): string[] {
  const { alphabet } = grid;
  const byCode: string[] = [];
  const texts: string[] = [];
  for (const code of grid.cells) {
    byCode[code] ??= inCase(alphabet.letter(code), listing, alphabet.spelling);
    texts.push(byCode[code]);
  }
  if (!texts.includes('σ')) return texts;
  const runs = words.map(({ place, length }) => cellsOf(grid, place, length));
  const [inner, ends] = [
    new Set(runs.flatMap((cells) => cells.slice(0, -1))),
    new Set(runs.map((cells) => cells.at(-1))),
  ];
  let filler = 0;
  return texts.map((text, cell) =>
    text === 'σ' && !inner.has(cell) && (ends.has(cell) || filler++ % 2 === 0) ? 'ς' : text,
  );
}

function capitalLabel(label: string, spelling: Spelling): string {
  const bare = spelling.ignoreAccents ? label.replace(GREEK, (word) => inCapitals(word, { language: 'el' })) : label;
  return bare
    .split(NUMBER_ENDING)
    .map((part, index) => (index % 2 === 0 ? inCapitals(part, spelling) : part))
    .join('');
}

/**
 * A list's words and phrases as they are printed, with their spaces and punctuation. In small letters they keep the
 * capitals that they were typed with, as in `Christmas`, unless the whole list was typed in capitals.
 */
export function printedLabels(labels: readonly string[], spelling: Spelling, listing: Listing): string[] {
  const typed = labels.map(tidy);
  if (listing.case !== 'lower') return typed.map((label) => capitalLabel(label, spelling));
  const hasSmall = typed.some((label) => SMALL_LETTER.test(label));
  return hasSmall ? typed : typed.map((label) => inCase(label, listing, spelling));
}

export function showsClues({ list }: Listing): boolean {
  return list === 'clues' || list === 'both';
}

/** In alphabetical order. Clues are sorted by their own text, so that the order does not hint at the answers. */
export function inOrder<T extends ListedWord>(words: readonly T[], { list }: Listing, order: Intl.Collator): T[] {
  const keyOf = ({ label, clue }: ListedWord): string => (list === 'clues' && clue) || label;
  return words.toSorted((a, b) => order.compare(keyOf(a), keyOf(b)));
}

function hasClues(words: readonly ListedWord[], { list }: Listing): boolean {
  return list === 'clues' && words.some(({ clue }) => clue);
}

function numbered(texts: readonly string[]): string[] {
  return texts.map((text, index) => `${index + 1}.\u00a0${text}`);
}

/** As in a crossword: `5,4` for POLAR BEAR. */
function lengthsOf(label: string, length: number): string {
  const parts = label
    .split(' ')
    .map((part) => lettersOf(part).length)
    .filter(Boolean);
  return parts.reduce((sum, part) => sum + part, 0) === length ? parts.join() : String(length);
}

/** An entry for each word. One that has no clue is printed itself, or nobody could look for it. */
export function listEntries(words: readonly ListedWord[], listing: Listing): string[] {
  const { list = 'words' } = listing;
  const entries = words.map(({ label, length, clue }) => {
    if (!clue || list === 'words') return label;
    return list === 'both' ? `${label}: ${tidy(clue)}` : `${tidy(clue)}\u00a0(${lengthsOf(label, length)})`;
  });
  return list === 'none' ? [] : hasClues(words, listing) ? numbered(entries) : entries;
}

/** For a key, the words that the list does not name. */
export function answerLine(words: readonly ListedWord[], listing: Listing): string | undefined {
  const labels = words.map(({ label }) => label);
  if (hasClues(words, listing)) return numbered(labels).join(', ');
  return listing.list === 'none' ? labels.join(', ') : undefined;
}

function cluesWarning(themes: readonly Theme[], listing: Listing): Message | undefined {
  const isClued = themes.some(({ clues }) => clues.size > 0);
  if (isClued && listing.list === undefined)
    return say`the clues were not used; add ${option('list', 'clues')} or ${option('list', 'both')} to print them, or ${option('list', 'words')}`;
  if (!showsClues(listing)) return undefined;
  if (!isClued) return 'there are no clues, so the words are printed; put them in a column headed "clue"';
  const bare = themes.flatMap(({ words, clues }) => words.filter((word) => !clues.has(word)).map(quoted));
  if (bare.length === 0) return undefined;
  return `${plural(bare.length, 'word has', 'words have')} no clue, so the list shows the answer: ${firstFew(bare, WORDS_NAMED)}`;
}

/** Tells of what the files hold that will not be printed, and of clues that are asked for and missing. */
export function warnOfUnprinted(themes: readonly Theme[], listing: Listing, reporter: Reporter): void {
  for (const [file, own] of byFile(themes))
    for (const warning of [unusedColumnsWarning(own), cluesWarning(own, listing)])
      if (warning) warnAbout(file, reporter)(warning);
}
