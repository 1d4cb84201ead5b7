// What is done for one input of `solve`, on any thread. A batch of classic files needs only the kernel, so everything
// else is loaded when the first file calls for it.

import { NOT_QUICK, type Step } from '../../batch/lane.js';
import { outputNamer } from '../../batch/outputs.js';
import { borrowInput } from '../../batch/read.js';
import { writeSafely } from '../../batch/write.js';
import { answerCleanClassic } from '../../formats/classic-bytes.js';
import { located } from '../../puzzle/errors.js';
import { displayName } from '../../puzzle/file-names.js';
import type { LongReport } from '../file-report.js';
import { type Answerer, isClassic, SKIPPED, type SolveResult, type SolveSettings } from './settings.js';

/** What a step counts, in the order of its `counts`. */
export const COUNTED = ['puzzles', 'words', 'found', 'skipped'] as const;

/** What the main thread has to do for an input, if anything. */
export type Told = Pick<SolveResult, 'warnings' | 'pieces'> | LongReport;

type Answered = SolveResult | LongReport | typeof SKIPPED;

/** In bytes. A file of this size takes some milliseconds, and the worst a few tenths of a second. */
const LONGEST_QUICK: number = 2 ** 20;

function loadedLater<Result>(load: () => Promise<Answerer<Result>>): Answerer<Result> {
  let loaded: Answerer<Result> | undefined;
  return (input, bytes, write) => {
    if (loaded) return loaded(input, bytes, write);
    const copy = new Uint8Array(bytes);
    return load().then((answer) => {
      loaded = answer;
      return answer(input, copy, write);
    });
  };
}

function answererFor(settings: SolveSettings): Answerer {
  const { read, drawing, mirror } = settings;
  if (drawing) return loadedLater(async () => (await import('./picture.js')).pictureAnswerer(settings, drawing));
  const answerAny = loadedLater(async () => (await import('./text.js')).textAnswerer(settings));
  if (!isClassic(settings)) return answerAny;
  const outputOf = mirror && outputNamer(mirror);
  return (input, bytes, write) => {
    const clean = answerCleanClassic(bytes, read.wrap ?? true, read);
    if (!clean) return answerAny(input, bytes, write);
    const { words, found, advice } = clean;
    const warnings = advice.map((message) => located(displayName(input), message));
    if (!outputOf) return { puzzles: 1, words, found, warnings, pieces: [new TextDecoder().decode(clean.bytes)] };
    write(outputOf(input), clean.bytes);
    return { puzzles: 1, words, found, warnings };
  };
}

function counted(answered: Answered, counts: number[]): Told | undefined {
  if (answered === SKIPPED) return void counts[3]++;
  if ('isLong' in answered) return answered;
  const { puzzles, words, found, warnings, pieces } = answered;
  counts[0] += puzzles;
  counts[1] += words;
  counts[2] += found;
  return warnings?.length || pieces ? { warnings, pieces } : undefined;
}

/** A file of more than `mostBytes` is left to another thread. */
export function solveStep(settings: SolveSettings, mostBytes: number = Infinity): Step<string, Told> {
  const { mirror, skipExisting, stdin, log } = settings;
  const always = answererFor(settings);
  const answer: Answerer<Answered> =
    mirror && skipExisting
      ? loadedLater(async () => (await import('./skip.js')).skippingExisting(always, mirror, log))
      : always;
  return (input, counts) => {
    const bytes = borrowInput(input, stdin);
    if (bytes.length > mostBytes) return NOT_QUICK;
    const answered = answer(input, bytes, writeSafely);
    return answered instanceof Promise ? answered.then((late) => counted(late, counts)) : counted(answered, counts);
  };
}

/** For the main thread, if the run is `isClassic`. */
export function quickStep(settings: SolveSettings): Step<string, Told> {
  return solveStep(settings, LONGEST_QUICK);
}
