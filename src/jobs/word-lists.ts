// Reads the word lists that puzzles and books are made from.

import type { Context } from '../batch/context.js';
import { displayName, readInput, STDIN } from '../batch/read.js';
import type { ListOptions } from '../formats/read/options.js';
import type { ThemeList } from '../formats/read/theme.js';
import { readThemes } from '../formats/read/themes.js';
import type { WordList } from '../formats/read/word-list.js';
import { acceptWords, noUsableWord } from '../generate/accept.js';
import type { SizeSettings } from '../generate/size.js';
import { InputError, problemOf } from '../puzzle/errors.js';
import { firstFew, plural, quoted } from '../puzzle/phrasing.js';
import type { Source } from '../text/source.js';
import { withSource } from '../text/workbook.js';
import { warnAbout } from './reading.js';

export interface FileTheme extends ThemeList {
  /** As given, or `-`. */
  readonly file: string;
  /** Its place among the file's themes, from 1. Absent if it is the only one. */
  readonly number?: number;
}

export interface Tried<T> {
  readonly results: T[];
  /** How many could not be used. Each has been told. */
  readonly failed: number;
}

const THEMES_NAMED = 3;
const SPREADSHEET = /\.[ct]sv$/i;

/** Runs `work` on each item. A fault in one is told and counted, and the rest go on. */
export async function tryEach<T, R>(
  items: readonly T[],
  fileOf: (item: T) => string,
  context: Context,
  work: (item: T) => R | Promise<R>,
): Promise<Tried<R>> {
  const results: R[] = [];
  for (const item of items) {
    try {
      results.push(await context.blocking(() => work(item)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.fail(problemOf(error, displayName(fileOf(item))));
    }
  }
  return { results, failed: items.length - results.length };
}

type OtherReader = (source: Source, options: ListOptions) => ThemeList[] | undefined;

export function themesOf(
  file: string,
  bytes: Uint8Array,
  options: ListOptions,
  other?: OtherReader,
): ThemeList[] | Promise<ThemeList[]> {
  return withSource(
    bytes,
    (source) => other?.(source, options) ?? readThemes(source, file === STDIN || SPREADSHEET.test(file), options),
  );
}

/** Every theme of every file that can be read, in order. `other` may find them in a file that is no list. */
export async function loadThemes(
  files: readonly string[],
  { encoding, column }: ListOptions,
  context: Context,
  other?: OtherReader,
): Promise<Tried<FileTheme>> {
  const { results, failed } = await tryEach(files, String, context, async (file) => {
    const bytes = await readInput(file, context);
    const options = { encoding, column, warn: warnAbout(file, context) };
    const themes = await context.blocking(() => themesOf(file, bytes, options, other));
    return themes.map((theme, index) => ({ ...theme, file, number: themes.length > 1 ? index + 1 : undefined }));
  });
  return { results: results.flat(), failed };
}

/** What tells a theme from the others of its file, if there are any: its name, or else its number. */
export function themeName({ name, number }: FileTheme): string | undefined {
  return number === undefined ? undefined : (name ?? String(number));
}

/** A sentence for each file of several themes, so that a table read the wrong way does not go unseen. */
export function tablesRead(themes: readonly FileTheme[]): string[] {
  return themes.flatMap(({ file, number }, index) => {
    if (number === undefined || themes[index + 1]?.number === number + 1) return [];
    const names = themes.slice(index + 1 - number, index + 1).map((theme) => quoted(themeName(theme) ?? ''));
    return `${displayName(file)} was read as ${plural(number, 'theme')}: ${firstFew(names, THEMES_NAMED)}`;
  });
}

/** The words that suit every one of the settings. Each of the others is warned of, and an `InputError` says if none is left. */
export function usableWords(
  file: string,
  { words, lines }: WordList,
  settings: readonly SizeSettings[],
  context: Pick<Context, 'warn'>,
): string[] {
  let usable = { words, lines };
  for (const each of settings) {
    const accepted = acceptWords(usable.words, each, warnAbout(file, context), usable.lines);
    usable = { words: accepted.map(({ label }) => label), lines: accepted.map(({ index }) => usable.lines[index]) };
  }
  if (usable.words.length === 0) throw noUsableWord();
  return usable.words;
}
