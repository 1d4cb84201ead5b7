// A theme: one list of words with all that its file says about them, from reading to printing.

import type { OwnSettings } from '../generate/settings.js';
import { InputError } from '../puzzle/errors.js';
import { checkedText, markedWords } from '../puzzle/passage.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Solution } from '../puzzle/plain.js';
import { checkWordCount } from '../puzzle/words.js';
import type { TextOptions } from '../text/decode.js';
import { SPREADSHEET_ERROR } from '../text/lines.js';
import type { Row } from '../text/source.js';

export interface ListOptions extends TextOptions {
  /** Which column holds the words: its header or its number from 1. Or one of the `COLUMN_CHOICES`. */
  readonly column?: string;
}

/** Every cell is a word; each column is a theme; each line is one word or phrase, just as it is. */
const COLUMN_CHOICES = ['all', 'themes', 'none'] as const;

export interface WordList {
  /** As typed. */
  readonly words: readonly string[];
  /** The line of each, for messages. */
  readonly lines: readonly number[];
}

export interface Theme extends WordList {
  /** The path of the file that it came from, or `-` for standard input. */
  readonly file: string;
  /** What the file calls it, if anything. */
  readonly name?: string;
  /** Its place among the file's themes, from 1. Absent if it is the only one. */
  readonly number?: number;
  /** As it is printed. It is empty until `withTitles` sets it. */
  readonly title: string;
  /** By the word as typed. */
  readonly clues: ReadonlyMap<string, string>;
  readonly own: OwnSettings;
  /** A picture or mask that the theme names as its shape. Whoever can open files puts it in `own`. */
  readonly shapeFile?: string;
  /** The chapter of a book that it belongs to. */
  readonly chapter?: string;
  /** What is printed with its puzzles, with any marks. */
  readonly text?: string;
  /** Whether the text's marks are its whole list, so that a puzzle should have them all. */
  readonly isPassage?: boolean;
  /** Its illustration. Whoever can open files reads it, if it is to be printed. */
  readonly pictureFile?: string;
  /** The columns, or JSON's fields, that hold something for this theme and were not read. */
  readonly unusedColumns: readonly string[];
  /** A stock to draw from, which nobody expects to see whole in one puzzle. */
  readonly isStock?: boolean;
  /** A puzzle that came with its grid. It is printed once, as it is. */
  readonly finished?: Solution;
}

export const EMPTY_THEME: Theme = {
  file: '',
  title: '',
  words: [],
  lines: [],
  clues: new Map(),
  own: {},
  unusedColumns: [],
};

export function columnChoice({ column }: ListOptions): (typeof COLUMN_CHOICES)[number] | undefined {
  return COLUMN_CHOICES.find((name) => name === column?.toLowerCase());
}

/** The index of the column, if `column` is a number. */
export function columnIndex({ column = '' }: ListOptions): number | undefined {
  return /^\d+$/.test(column) ? Number(column) - 1 : undefined;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

/** Empty words are passed over. Of a word that is listed twice, the first clue is kept. */
export function themeOf(
  rows: readonly Row[],
  wordsOf: (row: Row) => readonly string[] = filledCells,
  clueOf?: (row: Row) => string | undefined,
): Theme {
  const words: string[] = [];
  const lines: number[] = [];
  const clues = new Map<string, string>();
  for (const row of rows) {
    const clue = clueOf?.(row);
    for (const word of wordsOf(row)) {
      if (word === '') continue;
      if (word.startsWith('#') && SPREADSHEET_ERROR.test(word))
        throw new InputError(`${quoted(word)} is a spreadsheet's error; correct or clear the cell`, row.line);
      checkWordCount(words.push(word), row.line);
      lines.push(row.line);
      if (clue && !clues.has(word)) clues.set(word, clue);
    }
  }
  return { ...EMPTY_THEME, words, lines, clues };
}

/** The theme with its text. The words that are marked in it join the list, and stand on `line`. */
export function withText(theme: Theme, typed: string, line: number): Theme {
  const text = checkedText(typed, line);
  const marked = markedWords(text);
  return {
    ...theme,
    text,
    isPassage: theme.words.length === 0,
    words: [...theme.words, ...marked],
    lines: [...theme.lines, ...marked.map(() => line)],
  };
}

/** Several themes as one, under the first's name. */
export function joined(themes: readonly Theme[]): Theme {
  if (themes.length === 1) return themes[0];
  const words = themes.flatMap((theme) => theme.words);
  checkWordCount(words.length);
  const secret = [...new Set(themes.flatMap(({ own }) => own.secret ?? []))];
  return {
    ...(themes[0] ?? EMPTY_THEME),
    words,
    lines: themes.flatMap(({ lines }) => lines),
    clues: new Map(themes.toReversed().flatMap(({ clues }) => [...clues])),
    own: { ...themes.reduce((all, { own }) => Object.assign(all, own), {}), ...(secret.length > 0 && { secret }) },
    shapeFile: themes.findLast(({ shapeFile }) => shapeFile)?.shapeFile,
    unusedColumns: [...new Set(themes.flatMap(({ unusedColumns }) => unusedColumns))],
  };
}

/** What tells a theme from the others of its file, if there are any: its name, or else its number. */
export function labelInFile({ name, number }: Theme): string | undefined {
  return number === undefined ? undefined : (name ?? String(number));
}

/** What starts a message about one theme of a file that has several. */
export function inTheme(theme: Theme): string {
  const label = labelInFile(theme);
  return label === undefined ? '' : `in ${quoted(label)}, `;
}

export function byFile(themes: readonly Theme[]): Map<string, Theme[]> {
  const groups = new Map<string, Theme[]>(themes.map(({ file }) => [file, []]));
  for (const theme of themes) groups.get(theme.file)?.push(theme);
  return groups;
}
