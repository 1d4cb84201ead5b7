// What is done for one input of `solve`, on a worker or in place.

import { type Mirror, outputNamer } from '../../batch/outputs.js';
import { borrowInput, displayName, STDIN } from '../../batch/read.js';
import type { Step } from '../../batch/worker.js';
import { writeSafely } from '../../batch/write.js';
import { answerCleanClassic } from '../../formats/classic-bytes.js';
import type { ReadOptions, Warn } from '../../formats/read/options.js';
import { eachPuzzle } from '../../formats/read/puzzles.js';
import type { Source } from '../../formats/read/source.js';
import { withSource } from '../../formats/read/workbook.js';
import { type AnswerOptions, formatAnswers, type Solved, solveWithAdvice } from '../../formats/write/answers.js';
import { inPieces } from '../../formats/write/pieces.js';
import { located } from '../../puzzle/errors.js';
import type { Message } from '../../puzzle/message.js';
import { ENGINES, type EngineName } from '../../solve/engines.js';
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

export function solveStep(settings: SolveSettings): Step<string, SolveResult | LongReport> {
  if (settings.drawing) return drawStep(settings, settings.drawing);
  const { read, answer, engine, mirror, stdin } = settings;
  const outputOf = mirror && outputNamer(mirror);
  const isPlain = engine === 'indexed' && answer.format === 'classic' && !read.strict && !read.words;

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
    const clean = isPlain ? answerCleanClassic(bytes, read.wrap ?? true, read) : undefined;
    if (!clean) return withSource(bytes, (source) => solveAny(input, source));
    if (!outputOf) return [1, clean.words, clean.found, [], [clean.text]];
    writeSafely(outputOf(input), clean.text);
    return [1, clean.words, clean.found];
  };
}
