// The library's core, for Node and browsers. Everything here takes and gives plain data, and throws
// `InputError` for a bad argument.

import { classicAnswers } from './formats/classic-bytes.js';
import { puzzleFromJson } from './formats/read/json.js';
import { missingListNote, wordsToKeepOut } from './formats/read/offensive-lists.js';
import { eachPuzzle } from './formats/read/puzzles.js';
import { allPlaces, firstPlaces } from './formats/read/solution.js';
import { judge } from './formats/rules/judge.js';
import { questionOf } from './formats/rules/question.js';
import { CLASSIC_RULES } from './formats/rules/rules.js';
import { gridSolver, solvePuzzle, wordsSolver } from './formats/solve-plain.js';
import { ANSWER_EXTENSIONS, answerParts } from './formats/write/answers.js';
import { CSV_HEADER } from './formats/write/csv.js';
import { generatePuzzle } from './generate/generate.js';
import { freshSeed } from './generate/random.js';
import {
  type CheckOptions,
  CORE_CHECK,
  CORE_GENERATE,
  CORE_PARSE,
  CORE_SOLVE,
  type GenerateOptions,
  type ParseOptions,
  type SolveOptions,
} from './options/core.js';
import { type Options, readOptions, type Values } from './options/option.js';
import { type ErrorCode, InputError, UsageError } from './puzzle/errors.js';
import { limitedTo, messageText } from './puzzle/message.js';
import { shown } from './puzzle/phrasing.js';
import { type Puzzle, plainPuzzle, plainSolution, type Solution } from './puzzle/plain.js';
import { NO_LANGUAGE, spellingLanguage } from './puzzle/spelling.js';
import { isObject } from './text/json-records.js';

export type { DirectionName as Direction } from './puzzle/directions.js';
export type { Occurrence } from './puzzle/place.js';
export type { Puzzle, Solution, SolvedWord, Word } from './puzzle/plain.js';
export type { CheckOptions, ErrorCode, GenerateOptions, ParseOptions, SolveOptions };
export { InputError };

export interface Check {
  /** For each word, whether its line is right. */
  right: boolean[];
  /** Every word is right and nothing else was printed. */
  faultless: boolean;
}

export interface PreparedGrid {
  /** What `solve` gives for the grid and these words. */
  solve(words: Puzzle['words']): Solution;
}

export interface PreparedWords {
  /** What `solve` gives for these rows and the words. */
  solve(rows: Puzzle['grid']): Solution;
}

function badArgument(name: string, wanted: string, value: unknown, code: ErrorCode = 'bad-input'): InputError {
  return new InputError(`the ${name} must be ${wanted}, not ${shown(value)}`, { code });
}

function checkTextOrBytes(name: string, value: unknown): void {
  // Unlike `instanceof`, the tag knows bytes from another frame or a test runner's sandbox.
  if (typeof value !== 'string' && Object.prototype.toString.call(value) !== '[object Uint8Array]')
    throw badArgument(name, 'a string or a Uint8Array', value);
}

function valuesOf<Table extends Options>(table: Table, options: unknown): Values<Table> {
  if (!isObject(options)) throw badArgument('options', 'an object', options, 'bad-option');
  try {
    return readOptions(table, options, { values: 'typed' });
  } catch (error) {
    throw error instanceof UsageError ? new InputError(error.sentence, error) : error;
  }
}

/**
 * Reads one puzzle from text or from a file's bytes, in any layout that the command reads.
 *
 * @example
 * const puzzle = parse('2\n3\nCAT\nXYZ\n2\ncat\ndog\n');
 * console.log(puzzle.grid, puzzle.words); // [ 'CAT', 'XYZ' ] [ 'cat', 'dog' ]
 */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Puzzle {
  checkTextOrBytes('input', input);
  const { warn, ...reading } = valuesOf(CORE_PARSE, options);
  const puzzles = eachPuzzle(input, {
    ...reading,
    warn: (message, line) => warn?.(messageText(message), line),
  });
  let first: Puzzle | undefined;
  let count = 0;
  for (const puzzle of puzzles) if (count++ === 0) first = plainPuzzle(puzzle);
  if (!first || count > 1) throw new InputError(`there are ${count} puzzles here; parse them one at a time`);
  return first;
}

/**
 * Finds each word: its first occurrence by row, column and direction, or with `all` every one.
 *
 * @example
 * const [cat, dog] = solve({ grid: ['CAT', 'XYZ'], words: ['cat', 'dog'] }).words;
 * console.log(cat.at); // [ { row: 0, col: 0, endRow: 0, endCol: 2, direction: 'E' } ]
 * console.log(dog.at); // []
 */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Solution {
  return solvePuzzle(puzzle, valuesOf(CORE_SOLVE, options));
}

/**
 * Indexes a grid once, to look for list after list in it.
 *
 * @example
 * const grid = prepareGrid(['CAT', 'OXO', 'WEB'], { wrap: false });
 * console.log(grid.solve(['cow']).words[0].at[0].direction); // S
 * console.log(grid.solve(['bew']).words[0].at[0].direction); // W
 */
export function prepareGrid(rows: Puzzle['grid'], options: SolveOptions = {}): PreparedGrid {
  return { solve: gridSolver(rows, valuesOf(CORE_SOLVE, options)) };
}

/**
 * Reads a list once, to look for it in grid after grid.
 *
 * @example
 * const animals = prepareWords(['cat', 'cow', 'dog']);
 * const found = animals.solve(['CAT', 'OXO', 'WEB']).words.filter(({ at }) => at.length > 0);
 * console.log(found.map(({ word }) => word)); // [ 'CAT', 'COW' ]
 */
export function prepareWords(words: Puzzle['words'], options: SolveOptions = {}): PreparedWords {
  return { solve: wordsSolver(words, valuesOf(CORE_SOLVE, options)) };
}

/**
 * Writes a solution as the command does. The classic format gives only each word's first occurrence.
 *
 * @example
 * const solution = solve({ grid: ['CAT', 'XYZ'], words: ['cat', 'dog'] });
 * console.log(format(solution).split('\n')); // [ '0 0', 'NOT FOUND', '' ]
 * console.log(format(solution, 'csv').split('\n')[1]); // ,cat,true,0,0,0,2,E
 */
export function format(solution: Solution, as: 'classic' | 'json' | 'csv' | 'text' = 'classic'): string {
  const formats = Object.keys(ANSWER_EXTENSIONS);
  if (!formats.includes(as)) throw badArgument('format', `one of ${formats.join(', ')}`, as, 'bad-option');
  const puzzle = puzzleFromJson(solution, {});
  const places = firstPlaces(solution, puzzle.grid);
  if (as === 'classic') return classicAnswers(puzzle, places);
  const answers = allPlaces(solution, puzzle.grid);
  return (
    (as === 'csv' ? CSV_HEADER : '') + [...answerParts(puzzle, () => answers, { format: as, colour: false })].join('')
  );
}

/**
 * Judges another solver's classic output, as `validate` does.
 *
 * @example
 * const puzzle = { grid: ['CAT', 'XYZ'], words: ['cat', 'dog'] };
 * console.log(check(puzzle, '0 0\n1 1\n')); // { right: [ true, false ], faultless: false }
 */
export function check(puzzle: Puzzle, output: string | Uint8Array, options: CheckOptions = {}): Check {
  const { exact, ...reading } = valuesOf(CORE_CHECK, options);
  const packed = puzzleFromJson(puzzle, reading);
  checkTextOrBytes('output', output);
  const { right, faultless } = judge(questionOf(packed, CLASSIC_RULES, exact), output);
  return { right: [...right], faultless };
}

/**
 * Makes a puzzle in which each word reads exactly once and no offensive word does. `at` is its key.
 *
 * @example
 * const { grid, words } = generate(['apple', 'pear', 'plum'], { size: 8, directions: ['S'], seed: 1 });
 * console.log(grid.length, words[0].word, words[0].at[0].direction); // 8 APPLE S
 */
export function generate(words: readonly string[], options: GenerateOptions = {}): Solution {
  if (!Array.isArray(words)) throw badArgument('words', 'an array of strings', words);
  for (const [index, word] of words.entries())
    if (typeof word !== 'string') throw badArgument(`word at index ${index}`, 'a string', word);
  const {
    size,
    rows = size,
    cols = size,
    seed = freshSeed(),
    language,
    languages,
    warn,
    ...style
  } = valuesOf(CORE_GENERATE, options);
  const tags = [language ?? [], languages ?? []].flat();
  const offensive = wordsToKeepOut(languages?.length === 0 ? [NO_LANGUAGE] : tags);
  const note = languages?.length === 0 ? undefined : missingListNote(tags);
  if (note) warn?.(note);
  try {
    const { puzzle, places, warnings } = generatePuzzle(
      words,
      { ...style, rows, cols, language: spellingLanguage(language ? tags.slice(0, 1) : tags), offensive },
      seed,
    );
    for (const warning of warnings) warn?.(warning);
    return plainSolution({ ...puzzle, seed }, places);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(limitedTo(error.sentence, Object.keys(CORE_GENERATE)), error);
  }
}
