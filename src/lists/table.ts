// A table whose header says which column is which. Its cells are data, and are taken as they are.
import { DIFFICULTIES } from '../generate/settings.js';
import { isShapeName, SHAPE_NAMES } from '../generate/shapes.js';
import { InputError } from '../puzzle/errors.js';
import { lettersOf } from '../puzzle/letters.js';
import { option, say, type Warn } from '../puzzle/message.js';
import { firstFew, listed, quoted } from '../puzzle/phrasing.js';
import { caseOf } from '../text/lines.js';
import type { Row } from '../text/source.js';
import {
  CLUE_COLUMNS,
  describesWords,
  namesThemeColumn,
  namesWordColumn,
  ROW_NUMBER_COLUMN,
  settingNamed,
} from './names.js';
import { columnChoice, columnIndex, filledCells, type ListOptions, type Theme, themeOf } from './theme.js';
import { withoutTotals } from './totals.js';

export interface Table {
  readonly header: Row;
  readonly body: readonly Row[];
}

/** The columns that hold words. If they `runOn`, so does every column after the last. */
interface WordColumns {
  readonly indices: readonly number[];
  readonly runOn?: boolean;
  /** Nothing names them: they are what is left. */
  readonly isGuess?: boolean;
}

/** A title or a note may stand above a table's header, but no more than this. */
export const HEADER_DEPTH = 6;
const NUMBERED_WORD_COLUMN = /^word[ _]?\d+$/i;
const SEPARATOR = /[,;]/;
const CHOICES_NAMED = 6;

/** A line such as `Made by:, Class 4` is a note, however many cells it has. */
export function isNote(row: Row): boolean {
  const [first, second] = filledCells(row);
  return second === undefined || (first.endsWith(':') && !second.endsWith(':'));
}

/** The row that names the words' column, the themes' or the clues'. */
export function findHeader(rows: readonly Row[], { column }: ListOptions): Row | undefined {
  const top = rows.slice(0, HEADER_DEPTH);
  const widths = top.map((row) => (isNote(row) && !row.cells.some(namesWordColumn) ? 1 : filledCells(row).length));
  const firstWide = widths.findIndex((width) => width > 1);
  // Below the first row of several cells, only a wider row can be the header: the others are data.
  const candidates = top.filter((_, at) => at >= firstWide && widths.slice(0, at).every((above) => above < widths[at]));
  const tests = [
    (name: string): boolean => name.toLowerCase() === column?.toLowerCase(),
    namesWordColumn,
    (name: string): boolean => namesThemeColumn(name) || describesWords(name),
  ];
  const labelled = top.find(({ cells }) => cells.some(namesThemeColumn) && cells.some(namesWordColumn));
  return labelled ?? tests.flatMap((matches) => candidates.filter(({ cells }) => cells.some(matches)))[0];
}

/** Exports that were printed or joined repeat their header. */
export function tableBelow(rows: readonly Row[], header: Row, warn?: Warn): Table {
  const names = header.cells.join();
  const body = rows.filter(({ line, cells }) => line > header.line && (cells.length === 1 || cells.join() !== names));
  return { header, body: withoutTotals(body, warn) };
}

export function noSuchColumn(row: Row, column: string = 'word'): InputError {
  const names = filledCells(row).filter((name) => !namesThemeColumn(name) || row.cells.length < 3);
  return new InputError(
    say`no column is headed ${quoted(column)}; give ${option('column')} one of ${firstFew(names.map(quoted), CHOICES_NAMED)}, or a number`,
    row.line,
  );
}

function wordColumns({ header, body }: Table, options: ListOptions): WordColumns {
  const names = header.cells;
  const headed = (matches: (name: string) => boolean): number[] =>
    [...names.keys()].filter((index) => matches(names[index]));
  const hasThemes = names.some(namesThemeColumn);
  const [chosen = columnIndex(options)] = headed((name) => name.toLowerCase() === options.column?.toLowerCase());
  // A theme's words may run on to the right of the last heading, if that is in the plural.
  const only = (index: number): WordColumns => ({
    indices: [index],
    runOn: hasThemes && /^words$/i.test(names[index]) && names.slice(index + 1).every((name) => name === ''),
  });
  if (chosen !== undefined) return only(chosen);
  if (columnChoice(options) === 'all') return { indices: headed((name) => !namesThemeColumn(name)), runOn: true };
  if (options.column !== undefined && !columnChoice(options)) throw noSuchColumn(header, options.column);

  const numbered = headed((name) => NUMBERED_WORD_COLUMN.test(name));
  if (numbered.length > 0) return { indices: numbered };
  const named = headed(namesWordColumn);
  const [best] = [headed((name) => /^words?$/i.test(name)), named].find(({ length }) => length === 1) ?? [];
  if (best !== undefined) return only(best);
  if (named.length > 1) {
    const choices = named.map((index) => quoted(names[index]));
    throw new InputError(
      say`the words could be under ${listed(choices, 'disjunction')}; choose with ${option('column')}`,
      header.line,
    );
  }
  const holdsText = (index: number): boolean => body.some(({ cells }) => /\p{L}/u.test(cells[index] ?? ''));
  const left = headed((name) => !namesThemeColumn(name) && !describesWords(name) && !settingNamed(name));
  const indices = left.filter(holdsText);
  if (indices.length !== 1) throw noSuchColumn(header);
  return { indices, isGuess: true };
}

/** What a theme asks of its own puzzle, from the texts under `difficulty`, `shape` and `message`. */
export function ownSettings(
  { difficulty: level, shape, message }: Readonly<Record<string, string | undefined>>,
  line: number,
  warn?: Warn,
): Pick<Theme, 'own' | 'shapeFile'> {
  const difficulty = DIFFICULTIES.find((name) => name === level?.toLowerCase());
  // A column headed "Level" may well hold a class or a year.
  if (level !== undefined && !difficulty)
    warn?.(`the difficulty ${quoted(level)} was not used; make it one of ${DIFFICULTIES.join(', ')}`, line);
  if (message && lettersOf(message).length === 0)
    throw new InputError(`the message is ${quoted(message)}; make it words, or remove it`, line);
  const isBuiltIn = shape !== undefined && isShapeName(shape);
  const own = {
    ...(difficulty && { difficulty }),
    ...(isBuiltIn && { shape: SHAPE_NAMES.find((name) => name === shape.toLowerCase()) }),
    ...(message && { message }),
  };
  return { own, shapeFile: isBuiltIn ? undefined : shape };
}

/** Rows of one theme. A setting may be on any or all of them; if they disagree, its column is not used. */
function themeInRows({ header, body }: Table, { indices, runOn }: WordColumns, warn?: Warn): Theme {
  const names = header.cells;
  const holdsWords = (index: number): boolean => indices.includes(index) || (runOn === true && index > indices[0]);
  const wordsOf = ({ cells }: Row): string[] =>
    cells.filter(
      (cell, index) =>
        cell !== '' && holdsWords(index) && (index === indices[0] || !namesThemeColumn(names[index] ?? '')),
    );
  const others = [...names.keys()].filter(
    (index) =>
      !holdsWords(index) &&
      !namesThemeColumn(names[index]) &&
      !ROW_NUMBER_COLUMN.test(names[index]) &&
      body.some(({ cells }) => cells[index]),
  );
  const [clue] = CLUE_COLUMNS.flatMap((pattern) => others.filter((index) => pattern.test(names[index])));
  const hasClues = clue !== undefined && body.every((row) => wordsOf(row).length < 2);
  // A comma that was typed in the last column, without quotes, is part of the clue.
  const clueOf = ({ cells }: Row): string =>
    clue === names.length - 1 ? cells.slice(clue).filter(Boolean).join(', ') : cells[clue];
  const settings: Record<string, string> = {};
  const unusedColumns: string[] = [];
  for (const index of others) {
    const key = settingNamed(names[index]);
    const values = key ? body.flatMap(({ cells }) => cells[index] || []) : [];
    if (key && !(key in settings) && values.every((value) => value.toLowerCase() === values[0].toLowerCase()))
      settings[key] = values[0];
    else if (!hasClues || index !== clue) unusedColumns.push(names[index]);
  }
  const theme = themeOf(body, wordsOf, hasClues ? clueOf : undefined);
  return { ...theme, ...ownSettings(settings, theme.lines[0], warn), unusedColumns };
}

/** A theme that is a single cell of words with commas between them, as those words. */
function unpacked(theme: Theme): Theme {
  const split = (text: string = ''): string[] => text.split(SEPARATOR).map((part) => part.trim());
  const [cell, other] = theme.words;
  if (cell === undefined || other !== undefined || !SEPARATOR.test(cell)) return theme;
  const { words, lines } = themeOf([{ line: theme.lines[0], cells: split(cell) }]);
  const clues = split(theme.clues.get(cell));
  const pairs = clues.length === words.length ? words.map((word, index) => [word, clues[index]] as const) : [];
  return { ...theme, words, lines, clues: new Map(pairs) };
}

/** The columns such as `Puzzle`, `Category` and `Title`. First is the one with the most names that are not numbers. */
function themeColumns({ header, body }: Table, { indices }: WordColumns): number[] {
  const variety = (index: number): number =>
    new Set(body.map(({ cells }) => cells[index]).filter((cell) => cell && caseOf(cell) !== 'number')).size;
  const columns = header.cells.flatMap((name, index) =>
    namesThemeColumn(name) && !indices.includes(index) ? { index, names: variety(index) } : [],
  );
  return columns.sort((a, b) => b.names - a.names || b.index - a.index).map(({ index }) => index);
}

/** A theme is named on each of its rows, or only on the first, as merged cells are saved. */
function rowsByTheme(body: readonly Row[], columns: readonly number[]): { name: string; body: Row[] }[] {
  const themes = new Map<string, { name: string; body: Row[] }>();
  let names: string[] = [];
  for (const row of body) {
    names = columns.map((index, at) => row.cells[index] || (names[at] ?? ''));
    // `Sea life` and `Sea-Life.` are one theme.
    const key = names
      .join('|')
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s.,;:_-]/g, '');
    const theme = themes.get(key) ?? { name: names[0], body: [] };
    themes.set(key, theme);
    theme.body.push(row);
  }
  return [...themes.values()];
}

/** One theme, or one for each name in a theme column. */
export function themesInTable(table: Table, options: ListOptions): Theme[] {
  const { header, body } = table;
  const words = wordColumns(table, options);
  const width = header.cells.length;
  const isShifted = ({ cells }: Row): boolean => cells.findLastIndex((cell) => cell !== '') >= width;
  const columns = themeColumns(table, words);
  const wide = columns.length === 0 && !words.runOn && words.indices[0] > 0 && body.find(isShifted);
  if (wide)
    throw new InputError(
      `this row has more cells than the header's ${width}; put quotes round a cell that holds a comma`,
      wide.line,
    );
  if (columns.length === 0) return [themeInRows(table, words, options.warn)];
  const themes = rowsByTheme(body, columns)
    .map(({ name, body }) => ({ ...unpacked(themeInRows({ header, body }, words, options.warn)), name }))
    .filter((theme) => theme.words.length > 0);
  const nameless = themes.find(({ name }) => name === '');
  if (nameless)
    throw new InputError(
      `${quoted(nameless.words[0])} has no theme; fill in its ${quoted(header.cells[columns[0]])}`,
      nameless.lines[0],
    );
  // In a list of books with their authors, `title` names no theme.
  if (words.isGuess && 2 * themes.filter((theme) => theme.words.length === 1).length > themes.length)
    throw noSuchColumn(header);
  return themes;
}
