// Solves a file's puzzles and writes the answers in the format asked for.

import type { Warn } from '../../puzzle/message.js';
import { NOT_FOUND } from '../../puzzle/place.js';
import { type Puzzle, withSomeWords } from '../../puzzle/puzzle.js';
import { adviceOnMissing } from '../../solve/advice.js';
import type { Engine } from '../../solve/engine.js';
import { classicAnswers } from '../classic-bytes.js';
import { CSV_HEADER, csvParts } from './csv.js';
import { textParts } from './drawing.js';
import { jsonParts } from './json.js';
import { type Answers, asAnswers } from './pieces.js';

export const ANSWER_EXTENSIONS = { classic: '.ans', json: '.json', csv: '.csv', text: '.out' } as const;

export type AnswerFormat = keyof typeof ANSWER_EXTENSIONS;

export interface AnswerOptions {
  readonly format: AnswerFormat;
  /** Every occurrence, not only the first. The classic format has no room for them. */
  readonly all: boolean;
  /** Leave out the words that are not in the grid. The classic format needs a line for each. */
  readonly foundOnly: boolean;
  readonly colour: boolean;
  /** Whether CSV starts with its header, which several files on one stream share. */
  readonly header: boolean;
}

export interface Solved {
  readonly puzzle: Puzzle;
  /** Each word's first place. */
  readonly places: Int32Array;
  readonly found: number;
}

export function solveWithAdvice(puzzle: Puzzle, engine: Engine, warn: Warn): Solved {
  const places = engine.first(puzzle);
  let found = 0;
  for (let index = 0; index < places.length; index++) if (places[index] !== NOT_FOUND) found++;
  if (found < places.length) for (const advice of adviceOnMissing(puzzle, places, engine)) warn(advice);
  return { puzzle, places, found };
}

export function withoutMissing({ puzzle, places, found }: Solved): Solved {
  const indices: number[] = [];
  for (let index = 0; index < places.length; index++) if (places[index] !== NOT_FOUND) indices.push(index);
  return { puzzle: withSomeWords(puzzle, indices), places: Int32Array.from(indices, (index) => places[index]), found };
}

/** One puzzle's answers in a format other than the classic one, in parts. */
export function answerParts(
  puzzle: Puzzle,
  answers: () => Answers,
  { format, colour }: Pick<AnswerOptions, 'format' | 'colour'>,
  file?: string,
): Iterable<string> {
  if (format === 'json') return jsonParts(puzzle, answers(), file);
  return format === 'csv' ? csvParts(puzzle, answers(), file) : textParts(puzzle, answers, colour);
}

/** One file's answers, in parts that are made only as they are taken. */
export function* formatAnswers(
  solved: Iterable<Solved>,
  engine: Engine,
  options: AnswerOptions,
  file?: string,
): Iterable<string> {
  if (options.format === 'csv' && options.header) yield CSV_HEADER;
  let isFirst = true;
  for (const whole of solved) {
    const { puzzle, places } = options.foundOnly ? withoutMissing(whole) : whole;
    yield options.format === 'text' && !isFirst ? '\n' : '';
    isFirst = false;
    if (options.format === 'classic') yield classicAnswers(puzzle, places);
    else yield* answerParts(puzzle, () => (options.all ? engine.all(puzzle) : asAnswers(places)), options, file);
  }
}

/** Whether a file with this name and start is one that `solve --out` wrote. */
export function isAnswerFile(name: string, headOf: (name: string) => string): boolean {
  if (name.endsWith(ANSWER_EXTENSIONS.json)) return /^\{"version":\d+,"file":/.test(headOf(name));
  if (name.endsWith(ANSWER_EXTENSIONS.csv)) return headOf(name).startsWith(CSV_HEADER);
  return name.endsWith(ANSWER_EXTENSIONS.classic) || name.endsWith(ANSWER_EXTENSIONS.text);
}
