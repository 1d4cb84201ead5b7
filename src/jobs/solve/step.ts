// What is done for one input of `solve`, on a worker or in place.

import type { Mirror } from '../../batch/outputs.js';
import { outputNamer } from '../../batch/outputs.js';
import { stemOf } from '../../batch/paths.js';
import { borrowInput } from '../../batch/read.js';
import type { Step } from '../../batch/worker.js';
import { writeSafely } from '../../batch/write.js';
import type { PictureSettings } from '../../draw/render.js';
import { answerCleanClassic } from '../../formats/classic-bytes.js';
import type { ReadOptions } from '../../formats/read/options.js';
import { eachPuzzle, readPuzzles } from '../../formats/read/puzzles.js';
import {
  type AnswerOptions,
  formatAnswers,
  type Solved,
  solveWithAdvice,
  withoutMissing,
} from '../../formats/write/answers.js';
import { inPieces } from '../../formats/write/pieces.js';
import { printedTitle, titleFromName } from '../../lists/titles.js';
import { InputError, located } from '../../puzzle/errors.js';
import { displayName, STDIN } from '../../puzzle/file-names.js';
import { type Message, option, say, type Warn } from '../../puzzle/message.js';
import { plural } from '../../puzzle/phrasing.js';
import { NOT_FOUND } from '../../puzzle/place.js';
import type { EngineName } from '../../solve/engines.js';
import { ENGINES } from '../../solve/engines.js';
import type { Source } from '../../text/source.js';
import { withSource } from '../../text/workbook.js';
import { LONGEST_HELD, type LongReport, longReport, warningAdder } from '../file-report.js';
import { startRenderer } from '../pictures.js';
import { type Answerer, type SKIPPED, type SolvedLog, skippingExisting, type Write } from './skip.js';

interface SolvePictures {
  readonly settings: PictureSettings;
  /** The outputs of every input, which a numbered picture must not replace. */
  readonly taken: ReadonlySet<string>;
}

export interface SolveSettings {
  readonly read: ReadOptions;
  readonly answer: AnswerOptions;
  readonly engine: EngineName;
  /** For the formats that are drawn, in place of `answer`'s. */
  readonly drawing?: SolvePictures;
  /** Where answer files go. Without it, the answers are returned. */
  readonly mirror?: Mirror;
  readonly stdin?: Uint8Array;
  readonly skipExisting: boolean;
  readonly log?: SolvedLog;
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
export function isClassic({
  read,
  answer,
  engine,
  drawing,
}: Pick<SolveSettings, 'read' | 'answer' | 'engine' | 'drawing'>): boolean {
  return engine === 'indexed' && answer.format === 'classic' && !drawing && !read.strict && !read.words;
}

/** Its function gives `undefined` for a file in any other form. */
function classicSolver({
  read,
  mirror,
}: SolveSettings): (input: string, bytes: Uint8Array, write: Write) => SolveResult | undefined {
  const outputOf = mirror && outputNamer(mirror);
  return (input, bytes, write) => {
    const clean = answerCleanClassic(bytes, read.wrap ?? true, read);
    if (!clean) return undefined;
    if (!outputOf) return [1, clean.words, clean.found, [], [new TextDecoder().decode(clean.bytes)]];
    write(outputOf(input), clean.bytes);
    return [1, clean.words, clean.found];
  };
}

/** `NAME.svg` for a file's only puzzle, and `NAME-01.svg` and so on for several. */
function numberedOutputs(output: string, count: number): string[] {
  if (count === 1) return [output];
  return Array.from({ length: count }, (_, index) =>
    output.replace(/(?=\.\w+$)/, `-${String(index + 1).padStart(String(count).length, '0')}`),
  );
}

function pictureAnswerer(
  { read, answer, engine: name, mirror }: SolveSettings,
  { settings, taken }: SolvePictures,
): Answerer<SolveResult> {
  const starting = startRenderer(settings);
  const engine = ENGINES[name];
  return async (input, bytes, write) => {
    const file = displayName(input);
    const warnings: Message[] = [];
    const addWarning = warningAdder(file, warnings);
    const warn: Warn = (message, line) => addWarning(located(file, message, line));
    const puzzles = await withSource(bytes, (source) => readPuzzles(source, { ...read, warn }), warn);
    const render = await starting;
    const outputs = mirror && numberedOutputs(outputNamer(mirror)(input), puzzles.length);
    if (!outputs && puzzles.length > 1)
      throw new InputError(
        say`there are ${plural(puzzles.length, 'puzzle')}; add ${option('out', 'DIR')} for a file each`,
      );
    const clash = puzzles.length > 1 && outputs?.find((output) => taken.has(output));
    if (clash)
      throw new InputError(`${clash} is the output of another input too; rename one`, { code: 'would-overwrite' });
    const result: SolveResult = [puzzles.length, 0, 0, warnings];
    for (const [index, given] of puzzles.entries()) {
      const solved = solveWithAdvice(given, engine, warn);
      const { puzzle, places, found } = answer.foundOnly ? withoutMissing(solved) : solved;
      const answers = answer.all
        ? Array.from(engine.all(puzzle), (all) => [...all])
        : Array.from(places, (place) => (place === NOT_FOUND ? [] : [place]));
      if (settings.format === 'html' && found < places.length)
        warn(`${plural(places.length - found, 'word is', 'words are')} not in the grid, and left off the page`);
      const { spelling } = given.grid.alphabet;
      const title = given.title
        ? printedTitle(given.title, spelling)
        : titleFromName(input === STDIN ? '' : stemOf(input), spelling);
      const content = render({ puzzle: { ...puzzle, title }, answers }, 'key');
      result[1] += solved.places.length;
      result[2] += found;
      if (outputs) write(outputs[index], content);
      else result[4] = [content];
    }
    return result;
  };
}

function textAnswerer(settings: SolveSettings): Answerer<SolveResult | LongReport> {
  const { read, answer, mirror } = settings;
  const outputOf = mirror && outputNamer(mirror);
  const solveClassic = isClassic(settings) ? classicSolver(settings) : undefined;

  function solveAny(input: string, source: Source, write: Write): SolveResult | LongReport {
    const { result, parts } = solveLazily(input, source, settings);
    if (outputOf) {
      write(outputOf(input), inPieces(parts));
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

  return (input, bytes, write) =>
    solveClassic?.(input, bytes, write) ?? withSource(bytes, (source) => solveAny(input, source, write));
}

export function solveStep(settings: SolveSettings): Step<string, SolveResult | LongReport | typeof SKIPPED> {
  const { drawing, mirror, stdin, skipExisting, log } = settings;
  const answer = drawing ? pictureAnswerer(settings, drawing) : textAnswerer(settings);
  if (!mirror || !skipExisting) return (input) => answer(input, borrowInput(input, stdin), writeSafely);
  const outputOf = outputNamer(mirror);
  const answerOrSkip = skippingExisting(answer, log, (input, count) => numberedOutputs(outputOf(input), count));
  return (input) => answerOrSkip(input, borrowInput(input, stdin));
}

/** The part of `solveStep` that the main thread can do between its other duties, if the run is `isClassic`. */
export function quickStep(settings: SolveSettings): Step<string, SolveResult | undefined> {
  const solveClassic = classicSolver(settings);
  return (input) => {
    const bytes = borrowInput(input, undefined);
    return bytes.length <= LONGEST_QUICK ? solveClassic(input, bytes, writeSafely) : undefined;
  };
}
