// A theme's title: its own name, or else its file's.

import { STDIN } from '../puzzle/file-names.js';
import { normalLetter } from '../puzzle/letters.js';
import { tidy } from '../puzzle/phrasing.js';
import { baseLanguage, hasPlainCapitals, type Spelling } from '../puzzle/spelling.js';
import { byFile, type Theme } from './theme.js';

const SMALL_WORDS: ReadonlySet<string> = new Set('a an and at by for from in of on or the to with'.split(' '));
/** As in `01-birds.txt`, where it only sets the order. */
const ORDINAL = /^\d{1,4}[-_. ]+(?=\D)/;

function capitalised(word: string, { language }: Spelling): string {
  // A Greek initial keeps its accent, so the language counts only for its i.
  return word.replace(/^\p{L}/u, (initial) =>
    normalLetter(initial, hasPlainCapitals({ language }) ? {} : { language }),
  );
}

/**
 * `in-the-garden` as `In the Garden`. Outside English, only the first word gets a capital. A name with spaces keeps its
 * hyphens, and one with capitals its case.
 */
export function titleFromName(name: string, spelling: Spelling = {}): string {
  const words = tidy(name.replace(name.includes(' ') ? /_/g : /[-_]/g, ' ')).split(' ');
  if (name !== name.toLowerCase()) return words.join(' ');
  const isEnglish = baseLanguage(spelling.language ?? 'en') === 'en';
  const isSmall = (word: string, index: number): boolean =>
    index > 0 && (!isEnglish || (SMALL_WORDS.has(word) && index < words.length - 1));
  return words.map((word, index) => (isSmall(word, index) ? word : capitalised(word, spelling))).join(' ');
}

/** A puzzle's own title is left as it is, unless it looks like the file name that `generate` gave it. */
export function printedTitle(title: string, spelling: Spelling): string {
  return title === title.toLowerCase() && !title.includes(' ') ? titleFromName(title, spelling) : tidy(title);
}

/** The titles of several files or folders. A number at the start only sets the order, if they all have one. */
export function titlesFromNames(names: readonly string[], spelling: Spelling): string[] {
  const areNumbered = names.length > 1 && names.every((name) => ORDINAL.test(name));
  return names.map((name) =>
    titleFromName(areNumbered || name.startsWith('0') ? name.replace(ORDINAL, '') : name, spelling),
  );
}

/** A theme from standard input may be left with an empty title. */
export function withTitles(themes: readonly Theme[], spelling: Spelling): Theme[] {
  const stemOf = (file: string): string =>
    file === STDIN ? '' : file.replace(/^.*[/\\]/s, '').replace(/(?<=.)\.[^.]*$/, '');
  const files = [...byFile(themes).keys()];
  const titles = new Map(titlesFromNames(files.map(stemOf), spelling).map((title, at) => [files[at], title]));
  return themes.map((theme) => {
    const name = tidy(theme.name ?? '');
    return {
      ...theme,
      title: (theme.finished ? printedTitle(name, spelling) : name) || (titles.get(theme.file) ?? ''),
    };
  });
}
