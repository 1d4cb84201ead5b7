// Files of JSON puzzles, ours or other programs'. Their answer keys give only the words, since the places are found anew.

import { LIST_FIELDS } from '../../lists/names.js';
import { BLANK_TEXT } from '../../puzzle/alphabet.js';
import { InputError } from '../../puzzle/errors.js';
import { checkSize } from '../../puzzle/grid.js';
import { shown } from '../../puzzle/phrasing.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { ipuzList, isIpuz, withoutCallback } from '../../text/ipuz.js';
import { type Fields, fieldNamed, isObject, jsonRecords } from '../../text/json-records.js';
import type { TextPieces } from '../../text/pieces.js';
import { puzzleFromJson } from './json.js';
import type { ReadOptions } from './options.js';

// Each in order of preference, in lower case and without `_`.
const GRID_FIELDS = ['grid', 'puzzle', 'board', 'matrix', 'letters'];
const KEY_FIELDS = ['placedwords', 'placements', 'key', 'answerkey', 'answers', 'solution', 'solutions'];
const LETTER_FIELDS = ['letter', 'char', 'value'];
const WORD_FIELDS = ['word', 'text', 'answer'];
const BLANKS: readonly unknown[] = [null, ' ', '-', '_', '#'];
const SPACED_ROW = /^\S(?: \S)+$/u;

function valueNamed(fields: Fields, names: readonly string[]): unknown {
  const name = fieldNamed(fields, names);
  return name === undefined ? undefined : fields[name];
}

/** Anything that is not understood is passed on, for the reader of our own shape to refuse. */
function rowsOf(grid: unknown, blanks: readonly unknown[], line?: number): unknown {
  const rows = typeof grid === 'string' ? grid.trim().split(/\s*\n\s*/) : grid;
  if (!Array.isArray(rows)) return rows;
  checkSize({ rows: rows.length, cols: 1 }, line);
  const cellOf = (cell: unknown): unknown => {
    const letter = isObject(cell) ? valueNamed(cell, LETTER_FIELDS) : cell;
    if (blanks.includes(letter)) return BLANK_TEXT;
    return typeof letter === 'number' ? String(letter) : letter;
  };
  const areSpaced = rows.every((row) => typeof row === 'string' && row.length < 1e4 && SPACED_ROW.test(row.trim()));
  return rows.map((row) => {
    const cells = areSpaced ? row.trim().split(' ') : row;
    return Array.isArray(cells) ? cells.map(cellOf) : cells;
  });
}

/** A list, or a key with an entry for each word. */
function wordsOf(list: unknown): unknown {
  if (isObject(list)) return Object.keys(list);
  if (!Array.isArray(list)) return list;
  return list.map((entry) => {
    if (!isObject(entry)) return entry;
    const word = typeof entry.word === 'string' ? entry.word : valueNamed(entry, WORD_FIELDS);
    // @blex41/word-search gives the word as it is spelled in the grid too.
    if (typeof entry.clean === 'string') return { word: entry.clean, label: word };
    return word === entry.word ? entry : { ...entry, word };
  });
}

function isSame(stated: unknown, count: number): boolean {
  return stated === count || stated === String(count);
}

function fromIpuz(fields: Fields, line?: number): Fields {
  const { dimensions, puzzle, zigzag, block = '#', empty = 0 } = fields;
  const { title, words: list } = ipuzList(fields, line);
  if (zigzag === true)
    throw new InputError('this puzzle has "zigzag" words, which turn; only straight ones can be found', line);
  if (!Array.isArray(puzzle) || !Array.isArray(puzzle[0]))
    throw new InputError('this ipuz file has no grid; "puzzle" must be an array of rows, each an array of cells', line);
  const words = wordsOf(list);
  // In ipuz, 0 marks an empty cell by default. In a grid of digits it is taken as the digit.
  const isInWord = Array.isArray(words) && words.some((word) => typeof word === 'string' && word.includes(`${empty}`));
  const grid = rowsOf(puzzle, [null, undefined, block, ...(isInWord ? [] : [empty, `${empty}`])], line);
  const [cols, rows] = [puzzle[0].length, puzzle.length];
  const { width = cols, height = rows } = isObject(dimensions) ? dimensions : {};
  if (!isSame(width, cols) || !isSame(height, rows))
    throw new InputError(
      `"dimensions" is ${shown(width)} by ${shown(height)}, but the grid is ${cols} by ${rows} (width by height); correct one`,
      line,
    );
  return { grid, words, wrap: false, title };
}

/** The puzzles in a value, however deep, such as those of `{"puzzles": […]}`. */
function find(value: unknown, line?: number): Fields[] {
  if (Array.isArray(value)) return value.flatMap((entry) => find(entry, line));
  if (!isObject(value)) return [];
  if (isIpuz(value)) return [fromIpuz(value, line)];
  const isGrid = (grid: unknown): boolean => Array.isArray(grid) || (typeof grid === 'string' && grid.includes('\n'));
  const grid = GRID_FIELDS.map((name) => valueNamed(value, [name])).find(isGrid);
  if (grid === undefined) {
    const inside = find(Object.values(value), line);
    // The words may stand beside the object that holds the grid.
    const words = wordsOf(valueNamed(value, LIST_FIELDS));
    return inside.map((puzzle) => ({ ...puzzle, words: puzzle.words ?? words }));
  }
  const key = valueNamed(value, KEY_FIELDS);
  // A key that is the grid again, with the filler left out, names no words.
  const isDrawn =
    Array.isArray(key) &&
    key.length === (grid as string).length &&
    !key.some(isObject) &&
    key.every((row, index) => row?.length === (grid as string[])[index]?.length);
  const words = wordsOf(valueNamed(value, LIST_FIELDS) ?? (isDrawn ? undefined : key));
  // A version such as "2.1.0", or one beside other fields than ours, is another program's.
  const isOurs = 'grid' in value && !(typeof value.version === 'string' && value.version.includes('.'));
  const version = isOurs ? value.version : undefined;
  return [{ ...value, version, grid: rowsOf(grid, BLANKS, line), words }];
}

/** A record's puzzles in our shape, or else the record itself. */
function puzzlesIn(value: unknown, line?: number): readonly unknown[] {
  const puzzles = find(value, line);
  return puzzles.length > 0 ? puzzles : [value];
}

export function* readJsonPuzzles(text: TextPieces, options: ReadOptions): Iterable<Puzzle> {
  let isEmpty = true;
  for (const { value, line } of jsonRecords(withoutCallback(text), true)) {
    isEmpty = false;
    for (const puzzle of puzzlesIn(value, line)) yield puzzleFromJson(puzzle, options, line);
  }
  if (isEmpty) throw new InputError('the array holds no puzzle', 1);
}
