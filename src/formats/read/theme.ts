// A list of words with all that its table says about them.
import { namesThemeColumn } from './text/labels.js';
import { collect, type TableRow, type WordList } from './text/table.js';

export interface Table {
  readonly header: TableRow;
  readonly body: readonly TableRow[];
}

/** What a theme asks of its own puzzle, as typed and unchecked. */
export interface ThemeSettings {
  readonly difficulty?: string;
  readonly shape?: string;
  readonly message?: string;
}

export interface ThemeList extends WordList {
  /** Absent where the whole file is one list. */
  readonly name?: string;
  /** One for each word, empty where it has none. Absent if no word has one. */
  readonly clues?: readonly string[];
  readonly settings?: ThemeSettings;
  /** The columns, or JSON's fields, that hold something for this theme and were not read. */
  readonly unusedColumns?: readonly string[];
}

/** The best name first. */
const CLUE_COLUMNS: readonly RegExp[] = [
  /^(?:clues?|pistas?|indices?|hinweise?|indizio?|dicas?|подсказк[аи])[:*]?$/i,
  /^(?:hints?|definitions?|questions?)[:*]?$/i,
  /^(?:meanings?|descriptions?)[:*]?$/i,
];
const SETTING_COLUMNS: Readonly<Record<keyof ThemeSettings, RegExp>> = {
  difficulty: /^(?:difficulty(?:[ _]?level)?|level)[:*]?$/i,
  shape: /^(?:shape|mask)[:*]?$/i,
  message: /^(?:(?:hidden|secret)[ _]?)?message[:*]?$/i,
};
const ROW_NUMBER_COLUMN = /^(?:#|id|no\.?|nr\.?|number|index)?$/i;

export function settingNamed(name: string): keyof ThemeSettings | undefined {
  return (Object.keys(SETTING_COLUMNS) as (keyof ThemeSettings)[]).find((key) => SETTING_COLUMNS[key].test(name));
}

export function namesClueColumn(name: string): boolean {
  return CLUE_COLUMNS.some((pattern) => pattern.test(name));
}

export function describesWords(name: string): boolean {
  return namesClueColumn(name) || settingNamed(name) !== undefined;
}

/** Rows of one theme. A setting may be on any or all of them; if they disagree, its column is not used. */
export function themeOf({ header, body }: Table, holdsWords: (column: number) => boolean): ThemeList {
  const wordsOf = ({ cells }: TableRow): string[] => cells.filter((cell, index) => cell !== '' && holdsWords(index));
  const names = header.cells;
  const others = [...names.keys()].filter(
    (index) =>
      !holdsWords(index) &&
      !namesThemeColumn(names[index]) &&
      !ROW_NUMBER_COLUMN.test(names[index]) &&
      body.some(({ cells }) => cells[index]),
  );
  const [clue] = CLUE_COLUMNS.flatMap((pattern) => others.filter((index) => pattern.test(names[index])));
  const hasClues = clue !== undefined && body.every((row) => wordsOf(row).length < 2);
  const settings: Record<string, string> = {};
  const unusedColumns: string[] = [];
  for (const index of others) {
    const key = settingNamed(names[index]);
    const values = key ? body.flatMap(({ cells }) => cells[index] || []) : [];
    if (key && !(key in settings) && values.every((value) => value.toLowerCase() === values[0].toLowerCase()))
      settings[key] = values[0];
    else if (!hasClues || index !== clue) unusedColumns.push(names[index]);
  }
  const clues = hasClues ? body.flatMap((row) => wordsOf(row).map(() => row.cells[clue] ?? '')) : undefined;
  return { ...collect(body, wordsOf), clues, settings, unusedColumns };
}
