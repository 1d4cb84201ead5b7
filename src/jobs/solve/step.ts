// What is done for one input of `solve`, on a worker or in place.

import { type Mirror, outputNamer } from '../../batch/outputs.js';
import { borrowInput, displayName, STDIN } from '../../batch/read.js';
import type { Step } from '../../batch/worker.js';
import { writeSafely } from '../../batch/write.js';
import { answerCleanClassic } from '../../formats/classic-bytes.js';
import type { ReadOptions } from '../../formats/read/options.js';
import { eachPuzzle } from '../../formats/read/puzzles.js';
import { type AnswerOptions, formatAnswers, type Solved, solveWithAdvice } from '../../formats/write/answers.js';
import { inPieces } from '../../formats/write/pieces.js';
import { located } from '../../puzzle/errors.js';
import type { Message, Warn } from '../../puzzle/message.js';
import { ENGINES, type EngineName } from '../../solve/engines.js';
import type { Source } from '../../text/source.js';
import { withSource } from '../../text/workbook.js';
import { LONGEST_HELD, type LongReport, longReport, warningAdder } from '../file-report.js';
import { type Drawing, drawStep } from './pictures.js';

export interface SolveSettings {
  readonly read: ReadOptions;
  readonly answer: AnswerOptions;
  readonly engine: EngineName;
  /** For the formats that are drawn, in place of `answer`'s. */
  readonly drawing?: Drawing;
  /** Where answer files go. Without it, the answers are returned. */
  readonly mirror?: Mirror;
  readonly stdin?: Uint8Array;
}

/** A tuple, which crosses threads more cheaply than an object with its field names. */
export type SolveResult = [
  puzzles: number,
  words: number,
  found: number,
  warnings?: Message[],
  pieces?: (string | Uint8Array)[],
];

/** In bytes. A file of this size takes some milliseconds, and the worst a few tenths of a second. */
const LONGEST_QUICK: number = 2 ** 20;

/** A file's answers, made as they are taken. The result is complete once all have been. */
export function solveLazily(
  input: string,
  source: Source,
  { read, answer, engine: name }: SolveSettings,
): { result: SolveResult; parts: Iterable<string> } {
  const engine = ENGINES[name];
  const file = displayName(input);
  const warnings: Message[] = [];
  const addWarning = warningAdder(file, warnings);
  const warn: Warn = (message, line) => addWarning(located(file, message, line));
  const result: SolveResult = [0, 0, 0, warnings];

  function* solveEach(): Iterable<Solved> {
    for (const puzzle of eachPuzzle(source, { ...read, warn })) {
      const solved = solveWithAdvice(puzzle, engine, warn);
      result[0]++;
      result[1] += solved.places.length;
      result[2] += solved.found;
      yield solved;
    }
  }

  return { result, parts: formatAnswers(solveEach(), engine, answer, input === STDIN ? undefined : input) };
}

/** Whether a file in the classic format needs nothing but the kernel. */
export function isClassic({ read, answer, engine, drawing }: SolveSettings): boolean {
  return engine === 'indexed' && answer.format === 'classic' && !drawing && !read.strict && !read.words;
}

/** Its function gives `undefined` for a file in any other form. */
function classicSolver({ read, mirror }: SolveSettings): (input: string, bytes: Uint8Array) => SolveResult | undefined {
  const outputOf = mirror && outputNamer(mirror);
  return (input, bytes) => {
    const clean = answerCleanClassic(bytes, read.wrap ?? true, read);
    if (!clean) return undefined;
    if (!outputOf) return [1, clean.words, clean.found, [], [new TextDecoder().decode(clean.bytes)]];
    writeSafely(outputOf(input), clean.bytes);
    return [1, clean.words, clean.found];
  };
}

export function solveStep(settings: SolveSettings): Step<string, SolveResult | LongReport> {
  if (settings.drawing) return drawStep(settings, settings.drawing);
  const { read, answer, mirror, stdin } = settings;
  const outputOf = mirror && outputNamer(mirror);
  const solveClassic = isClassic(settings) ? classicSolver(settings) : undefined;

  function solveAny(input: string, source: Source): SolveResult | LongReport {
    const { result, parts } = solveLazily(input, source, settings);
    if (outputOf) {
      writeSafely(outputOf(input), inPieces(parts));
      return result;
    }
    const pieces: string[] = [];
    let length = 0;
    for (const piece of inPieces(parts)) {
      pieces.push(piece);
      length += piece.length;
      // One puzzle's first places take about as much room as the puzzle, and may have been slow to find.
      if (length > LONGEST_HELD && (answer.all || result[0] > 1)) return longReport(input, source, read);
    }
    result[4] = pieces;
    return result;
  }

  return (input) => {
    const bytes = borrowInput(input, stdin);
    return solveClassic?.(input, bytes) ?? withSource(bytes, (source) => solveAny(input, source));
  };
}

/** The part of `solveStep` that the main thread can do between its other duties, if the run is `isClassic`. */
export function quickStep(settings: SolveSettings): Step<string, SolveResult | undefined> {
  const solveClassic = classicSolver(settings);
  return (input) => {
    const bytes = borrowInput(input, undefined);
    return bytes.length <= LONGEST_QUICK ? solveClassic(input, bytes) : undefined;
  };
}
