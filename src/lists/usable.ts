// Which of a theme's words can go in a grid, and what the user is told about how the lists were read.

import { acceptWords, noUsableWord, type OnRejected, refuseWord } from '../generate/accept.js';
import type { SizeSettings } from '../generate/size.js';
import { InputError, located, type Problem, problemOf } from '../puzzle/errors.js';
import { displayName } from '../puzzle/file-names.js';
import { type Message, say, type Warn } from '../puzzle/message.js';
import { firstFew, plural, quoted } from '../puzzle/phrasing.js';
import { settingNamed } from './names.js';
import { byFile, inTheme, labelInFile, type Theme, type WordList } from './theme.js';

/** Where work on several themes tells of them. */
export interface Reporter {
  /** Something that the user should check. */
  warn(message: Message): void;
  /** One theme cannot be used, and the rest go on. */
  fail(problem: Problem): void;
  /** Whether leaving a word out is an error, because warnings go nowhere. */
  readonly refusesWords?: boolean;
}

const THEMES_NAMED = 3;
const COLUMNS_NAMED = 6;

export function warnAbout(file: string, { warn }: Pick<Reporter, 'warn'>): Warn {
  return (message, line) => warn(located(displayName(file), message, line));
}

/**
 * An `InputError` as a problem that names the theme's file, and the theme if the file has several. Others are thrown.
 */
export function problemIn(theme: Theme, error: unknown): Problem {
  if (!(error instanceof InputError)) throw error;
  const problem = problemOf(error, displayName(theme.file));
  if (theme.number === undefined) return problem;
  return { ...problem, sentence: say`${inTheme(theme)}${error.sentence}`, line: error.line ?? theme.lines[0] };
}

/** The results for the themes on which `work` succeeds. Each of the others is reported. */
export function tryEach<T>(themes: readonly Theme[], reporter: Reporter, work: (theme: Theme) => T): T[] {
  return themes.flatMap((theme) => {
    try {
      return [work(theme)];
    } catch (error) {
      reporter.fail(problemIn(theme, error));
      return [];
    }
  });
}

/** Without repeats, and without the words that do not suit every one of the `grids`, which are warned of. */
export function wordsThatFit({ words, lines }: WordList, grids: readonly SizeSettings[], warn: OnRejected): WordList {
  let left = { words, lines };
  for (const grid of grids) {
    const accepted = acceptWords(left.words, grid, warn, left.lines);
    left = { words: accepted.map(({ label }) => label), lines: accepted.map(({ index }) => left.lines[index]) };
  }
  return left;
}

/** Throws if no word is left. */
export function usableTheme(theme: Theme, grids: readonly SizeSettings[], reporter: Reporter): Theme {
  const usable = wordsThatFit(theme, grids, reporter.refusesWords ? refuseWord : warnAbout(theme.file, reporter));
  if (usable.words.length === 0) throw noUsableWord();
  return { ...theme, ...usable };
}

/** A sentence for each file of several themes, which names them. */
export function describeFiles(themes: readonly Theme[]): string[] {
  return [...byFile(themes)].flatMap(([file, own]) => {
    const names = own.map((theme) => quoted(labelInFile(theme) ?? ''));
    const told = `${displayName(file)} was read as ${plural(own.length, 'theme')}: ${firstFew(names, THEMES_NAMED)}`;
    return own.length > 1 ? [told] : [];
  });
}

/** For the themes of one file. */
export function unusedColumnsWarning(themes: readonly Theme[]): string | undefined {
  const unused = [...new Set(themes.flatMap(({ unusedColumns }) => unusedColumns))].map(quoted);
  if (unused.length === 0) return undefined;
  const some = themes.filter(({ unusedColumns }) => unusedColumns.length > 0).map(({ name }) => quoted(name ?? ''));
  const where = some.length < themes.length ? ` for ${firstFew(some, THEMES_NAMED)}` : '';
  const subject =
    unused.length > 1 ? `the columns ${firstFew(unused, COLUMNS_NAMED)} were` : `the column ${unused[0]} was`;
  const settings = themes.flatMap(({ unusedColumns }) => unusedColumns).filter(settingNamed);
  if (new Set(settings).size === unused.length)
    return `${subject} not used${where}; a theme takes only one ${settingNamed(settings[0])}, so keep one and clear the rest`;
  return `${subject} not used${where}; a table may give each word a clue, and each theme one chapter, text, picture, difficulty, shape and message`;
}
