// A table of themes in which a column says which theme each row belongs to.

import { InputError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { quoted } from '../../puzzle/phrasing.js';
import { caseOf } from '../../text/lines.js';
import type { ListOptions } from './options.js';
import { namesThemeColumn, namesWordColumn } from './text/labels.js';
import { collect, filledCells, type TableRow } from './text/table.js';
import { describesWords, type Table, type ThemeList, themeOf } from './theme.js';

const NUMBERED_WORD_COLUMN = /^word[ _]?\d+$/i;
const SEPARATOR = /[,;]/;
const CHOICES_NAMED = 6;

/** Which columns hold the words of a table that has a theme column. */
function wordColumns({ cells: names, line }: TableRow, column: string | undefined): (index: number) => boolean {
  const isOther = (index: number): boolean => !namesThemeColumn(names[index] ?? '');
  const others = [...names.keys()].filter((index) => isOther(index) && names[index] !== '');
  const headed = (matches: (name: string) => boolean): number[] => others.filter((index) => matches(names[index]));
  if (column?.toLowerCase() === 'all') return isOther;
  if (column !== undefined && /^\d+$/.test(column)) return (index) => index === Number(column) - 1;
  const numbered = headed((name) => NUMBERED_WORD_COLUMN.test(name));
  if (column === undefined && numbered.length > 0) return (index) => numbered.includes(index);
  const guesses =
    column === undefined
      ? [
          headed((name) => /^words?$/i.test(name)),
          headed(namesWordColumn),
          others,
          headed((name) => !describesWords(name)),
        ]
      : [headed((name) => name.toLowerCase() === column.toLowerCase())];
  const [chosen] = guesses.find((guess) => guess.length === 1) ?? [];
  if (chosen === undefined) {
    const choices = others.slice(0, CHOICES_NAMED).map((index) => quoted(names[index]));
    throw new InputError(
      say`no one column is headed ${quoted(column ?? 'word')}; give ${option('column')} one of ${choices.join(', ')}`,
      line,
    );
  }
  // A theme's words may run on to the right of the last heading, if that is in the plural.
  const runsOn = /^words$/i.test(names[chosen]) && names.slice(chosen + 1).every((name) => name === '');
  return (index) => index === chosen || (runsOn && index > chosen);
}

/** A theme that is a single cell of words with commas between them, as those words. */
function unpacked(theme: ThemeList): ThemeList {
  if (theme.words.length > 1) return theme;
  const cells = theme.words[0].split(SEPARATOR).map((word) => word.trim());
  if (cells.length === 1) return theme;
  const { clues, ...rest } = theme;
  const split = clues?.[0].split(SEPARATOR).map((clue) => clue.trim());
  const list = collect([{ line: theme.lines[0], cells }], filledCells);
  return { ...rest, ...list, ...(split?.length === list.words.length && { clues: split }) };
}

/** The columns such as `Puzzle`, `Category` and `Title`. First is the one with the most names that are not numbers. */
function themeColumns({ header, body }: Table): number[] {
  const variety = (index: number): number =>
    new Set(body.map(({ cells }) => cells[index]).filter((cell) => cell && caseOf(cell) !== 'number')).size;
  const columns = header.cells.flatMap((name, index) =>
    namesThemeColumn(name) ? { index, names: variety(index) } : [],
  );
  return columns.sort((a, b) => b.names - a.names || b.index - a.index).map(({ index }) => index);
}

/**
 * A theme is named on each of its rows, or only on the first, as merged cells are saved. Rows are of
 * one theme if they agree in every theme column.
 */
export function byThemeColumn({ header, body }: Table, { column }: ListOptions): ThemeList[] {
  const columns = themeColumns({ header, body });
  const holdsWords = wordColumns(header, column);
  const themes = new Map<string, { name: string; body: TableRow[] }>();
  let names: string[] = [];
  for (const row of body) {
    const { line, cells } = row;
    names = columns.map((index, at) => cells[index] || (names[at] ?? ''));
    const [name] = names;
    // `Sea life` and `Sea-Life.` are one theme.
    const key = names
      .join('|')
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s.,;:_-]/g, '');
    const word = cells.find((cell, index) => cell !== '' && holdsWords(index));
    if (name === '' && word !== undefined)
      throw new InputError(`${quoted(word)} has no theme; fill in its ${quoted(header.cells[columns[0]])}`, line);
    const theme = themes.get(key) ?? { name, body: [] };
    themes.set(key, theme);
    theme.body.push(row);
  }
  return Array.from(themes.values(), ({ name, body }) => ({ name, ...themeOf({ header, body }, holdsWords) }))
    .flatMap((theme) => (theme.words.length > 0 ? unpacked(theme) : []))
    .filter(({ words }) => words.length > 0);
}
