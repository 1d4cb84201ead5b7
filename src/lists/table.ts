// A table whose header says which column is which. Its cells are data, and are taken as they are.

import { DIFFICULTIES } from '../generate/settings.js';
import { isShapeName, SHAPE_NAMES } from '../generate/shapes.js';
import { InputError } from '../puzzle/errors.js';
import { lettersOf } from '../puzzle/letters.js';
import { option, say, type Warn } from '../puzzle/message.js';
import { markedWords } from '../puzzle/passage.js';
import { firstFew, listed, quoted, tidy } from '../puzzle/phrasing.js';
import { caseOf } from '../text/lines.js';
import type { Row } from '../text/source.js';
import {
  CLUE_COLUMNS,
  CREDIT_COLUMN,
  describesWords,
  nameKey,
  namesThemeColumn,
  namesWordColumn,
  ROW_NUMBER_COLUMN,
  type Setting,
  settingNamed,
} from './names.js';
import { columnChoice, columnIndex, filledCells, type ListOptions, type Theme, themeOf, withText } from './theme.js';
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
const SENTENCE = /(?: \S+){5}/;
const CHOICES_NAMED = 6;

/** A line such as `Made by:, Class 4` is a note, however many cells it has. */
export function isNote(row: Row): boolean {
  const [first, second] = filledCells(row);
  return second === undefined || (first.endsWith(':') && !second.endsWith(':'));
}

/** The column whose texts have marked words, if one of these names is such a column's. */
export function passageColumn(names: readonly string[], rows: readonly Row[]): number | undefined {
  const isMarked = (index: number): boolean => rows.some(({ cells }) => markedWords(cells[index] ?? '').length > 0);
  return [...names.keys()].find((index) => settingNamed(names[index]) === 'text' && isMarked(index));
}

/** The row that names the words' column, the themes', the clues' or the passages'. */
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
  const [named] = tests.flatMap((matches) => candidates.filter(({ cells }) => cells.some(matches)));
  return labelled ?? named ?? candidates.find(({ cells }) => passageColumn(cells, rows) !== undefined);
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
  if (passageColumn(names, body) !== undefined) return { indices: [] };
  const cellsIn = (index: number): string[] => body.flatMap(({ cells }) => cells[index] || []);
  const holdsLetters = (index: number): boolean => cellsIn(index).some((cell) => /\p{L}/u.test(cell));
  const left = headed((name) => !namesThemeColumn(name) && !describesWords(name) && !settingNamed(name));
  const texts = headed((name) => settingNamed(name) === 'text');
  const arePhrases = (index: number): boolean => cellsIn(index).every((cell) => !SENTENCE.test(cell));
  const indices = left.some(holdsLetters) ? left.filter(holdsLetters) : texts.filter(arePhrases);
  if (indices.length === 0 && texts.length > 0)
    throw new InputError(
      `no word is marked under ${quoted(names[texts[0]])}; mark the words to find *so*, or add a column headed "word"`,
      header.line,
    );
  if (indices.length !== 1) throw noSuchColumn(header);
  return { indices, isGuess: true };
}

/** The theme with what its file sets for it. `line` is where that stands. */
export function withSettings(
  theme: Theme,
  { difficulty: level, shape, message, chapter, text, picture }: Readonly<Partial<Record<Setting, string>>>,
  line: number,
  warn?: Warn,
): Theme {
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
    ...theme.own,
  };
  return {
    ...(text && !theme.text ? withText(theme, text, line) : theme),
    own,
    shapeFile: theme.shapeFile ?? (isBuiltIn ? undefined : shape),
    chapter: theme.chapter ?? (chapter && tidy(chapter)),
    pictureFile: theme.pictureFile ?? picture,
  };
}

/** Rows of one theme. A setting may be on any or all of them; if they disagree, its column is not used. */
function themeInRows({ header, body }: Table, { indices, runOn }: WordColumns, isNamed: boolean, warn?: Warn): Theme {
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
  // A comma that was typed in the last column, without quotes, is part of it.
  const cellOf = (cells: readonly string[], index: number): string =>
    index === names.length - 1 ? cells.slice(index).filter(Boolean).join(', ') : cells[index];
  const settings: Partial<Record<Setting, string>> = {};
  const unusedColumns: string[] = [];
  for (const index of others) {
    const key = settingNamed(names[index]);
    const rows = key ? body.filter(({ cells }) => cells[index]) : [];
    const agrees = ({ cells }: Row): boolean => cells[index].toLowerCase() === rows[0].cells[index].toLowerCase();
    // A column headed "verse" may hold the verses' numbers.
    const isUsable = key && !(key in settings) && (key !== 'text' || /\p{L}/u.test(rows[0].cells[index]));
    if (isUsable && rows.every(agrees))
      settings[key] = key === 'text' ? (rows[0].broken?.[index] ?? cellOf(rows[0].cells, index)) : rows[0].cells[index];
    else if (!hasClues || index !== clue) unusedColumns.push(names[index]);
  }
  const credit = settings.text && unusedColumns.find((name) => CREDIT_COLUMN.test(name));
  if (credit) {
    const credits = new Set(body.flatMap(({ cells }) => cells[names.indexOf(credit)] || []));
    settings.text += `\n— ${[...credits].join(', ')}`;
    unusedColumns.splice(unusedColumns.indexOf(credit), 1);
  }
  const theme = themeOf(body, wordsOf, hasClues ? ({ cells }) => cellOf(cells, clue) : undefined);
  return withSettings(
    { ...(isNamed ? unpacked(theme) : theme), unusedColumns },
    settings,
    theme.lines[0] ?? body[0]?.line,
    warn,
  );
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

/**
 * A theme is named on each of its rows, or only on the first, as merged cells are saved. So is its chapter, if that has
 * a column. With `byRow`, each row is a theme of its own.
 */
function rowsByTheme(
  body: readonly Row[],
  columns: readonly number[],
  chapters: number,
  byRow: boolean,
): { name?: string; chapter?: string; body: Row[] }[] {
  const themes = new Map<string | Row, { name?: string; chapter?: string; body: Row[] }>();
  let names: string[] = [];
  let chapter: string | undefined;
  for (const row of body) {
    names = columns.map((index, at) => row.cells[index] || (names[at] ?? ''));
    chapter = row.cells[chapters] || chapter;
    const key = byRow ? row : nameKey([chapter, ...names].join('|'));
    const theme = themes.get(key) ?? { name: names[0], chapter, body: [] };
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
  const hasInnerText = header.cells.slice(0, -1).some((name) => settingNamed(name) === 'text');
  const wide = (hasInnerText || (columns.length === 0 && words.indices[0] > 0)) && !words.runOn && body.find(isShifted);
  if (wide)
    throw new InputError(
      `this row has more cells than the header's ${width}; put quotes round a cell that holds a comma`,
      wide.line,
    );
  const chapters = header.cells.findIndex(
    (name, at) => settingNamed(name) === 'chapter' && !words.indices.includes(at),
  );
  const pictures = header.cells.findIndex((name) => settingNamed(name) === 'picture');
  if (pictures !== -1 && !body.some(({ cells }) => cells[pictures]))
    options.warn?.(
      `no cell under ${quoted(header.cells[pictures])} names a file; a picture that is pasted in is not read`,
      header.line,
    );
  const arePassages = words.indices.length === 0;
  const groups = rowsByTheme(body, columns, chapters, arePassages);
  if (columns.length === 0 && groups.length < 2) return [themeInRows(table, words, false, options.warn)];
  const all = groups.map(({ name, chapter, body }) => ({
    ...themeInRows({ header, body }, words, true, options.warn),
    name: name ?? chapter,
    chapter,
  }));
  const unmarked = all.findIndex(({ text, words }) => text && words.length === 0);
  if (unmarked !== -1)
    throw new InputError(
      `${quoted(tidy(all[unmarked].text ?? ''))} has no words to find; mark some *so*`,
      groups[unmarked].body[0].line,
    );
  const themes = all.filter((theme) => theme.words.length > 0);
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
