// The puzzles that a run is timed on: the user's files, a sweep, or seeded ones.

import type { Context } from '../../batch/context.js';
import { readInput } from '../../batch/read.js';
import type { Solver } from '../../bench/solvers.js';
import { sweepWorkloads } from '../../bench/sweep.js';
import {
  seededWorkload,
  trialOf,
  underRules,
  WORKLOADS,
  type Workload,
  workloadPuzzle,
} from '../../bench/workloads.js';
import { classicPuzzle } from '../../formats/write/generated.js';
import { Random } from '../../generate/random.js';
import { readRuledPuzzles } from '../../grade/assignments/solver/read-tests.js';
import { warnAbout } from '../../lists/usable.js';
import { type BenchValues, USUAL_WORKLOADS, type WorkloadName } from '../../options/bench.js';
import { badOption } from '../../options/option.js';
import { rulesOf, statedRules } from '../../options/rules.js';
import { InputError, problemOf, UsageError } from '../../puzzle/errors.js';
import { displayName } from '../../puzzle/file-names.js';
import { option, say } from '../../puzzle/message.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { findPuzzles } from '../puzzle-inputs.js';
import { readerOptions } from '../reading.js';

export interface ChosenWorkloads {
  readonly workloads: readonly Workload[];
  readonly files: readonly string[];
  /** Whether some input could not be used. */
  readonly failed: boolean;
}

/** A batch is this many times smaller if some solver has to start once for each puzzle. */
const SMALLER_FOR_PROCESSES = 20;
/** Each solver gets a copy of the files, in a folder that may be held in memory. */
const MOST_BYTES: number = 2 ** 31;

function usualCount(name: WorkloadName, solvers: readonly Solver[]): number {
  const folders = solvers.filter(({ mode }) => mode === 'folder').length;
  if (folders === 0) return 1;
  return Math.ceil(WORKLOADS[name].batch / (folders < solvers.length ? SMALLER_FOR_PROCESSES : 1));
}

function checkCount(count: number, samples: readonly Workload[]): void {
  for (const { name, trials } of samples) {
    const most = Math.floor(MOST_BYTES / classicPuzzle(trials[0].puzzle).length);
    if (count > most) throw badOption('count', `would make over 2 GiB of files for ${name}; give at most ${most}`);
  }
}

function seededWorkloads(solvers: readonly Solver[], values: BenchValues): Workload[] {
  const { workload = USUAL_WORKLOADS, sweep, seed, words, byFile, count } = values;
  const rules = rulesOf(values);
  if (words !== undefined || byFile) throw badOption(byFile ? 'byFile' : 'words', 'needs puzzles to search; name some');
  const limit = (sweep?.of === 'size' ? rules.maxSide : rules.maxWords) ?? Infinity;
  if (sweep?.values.some((value) => value > limit))
    throw badOption('sweep', `goes past ${limit}, which is the most that the rules allow; stop there`);
  const make = (puzzles?: number): Workload[] => {
    if (sweep) return sweepWorkloads(sweep, seed, rules, puzzles ?? 1);
    return workload.map((name) => {
      const random = new Random(seed, name);
      const puzzleAt = (index: number): Puzzle => underRules(workloadPuzzle(name, seed, index), rules, random);
      return seededWorkload(name, puzzles ?? usualCount(name, solvers), puzzleAt);
    });
  };
  if (count !== undefined) checkCount(count, make(1));
  return make(count);
}

async function readWorkloads(
  inputs: readonly string[],
  values: BenchValues,
  context: Context,
): Promise<ChosenWorkloads> {
  const { files, unreadable } = await findPuzzles(inputs, values, context);
  const options = await readerOptions({ ...values, wrap: statedRules(values)?.wrap }, context);
  const reading = { rules: rulesOf(values), options };
  const failures = [...unreadable];
  const byFile: Workload[] = [];
  for (const file of files) {
    const name = displayName(file);
    try {
      const bytes = await readInput(file, context);
      const puzzles = await context.blocking(() => readRuledPuzzles(bytes, reading, warnAbout(file, context)));
      byFile.push({ name, trials: puzzles.map(({ puzzle, text }) => trialOf(name, puzzle, text)) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push(problemOf(error, name));
    }
  }
  failures.forEach(context.fail);
  const workloads = values.byFile ? byFile : [{ name: 'inputs', trials: byFile.flatMap(({ trials }) => trials) }];
  return { workloads: workloads.filter(({ trials }) => trials.length > 0), files, failed: failures.length > 0 };
}

export async function chooseWorkloads(
  inputs: readonly string[],
  solvers: readonly Solver[],
  values: BenchValues,
  context: Context,
): Promise<ChosenWorkloads> {
  const [one, other] = [
    inputs.length > 0 && 'inputs',
    values.workload !== undefined && option('workload'),
    values.sweep !== undefined && option('sweep'),
  ].filter((source) => source !== false);
  if (other) throw new UsageError(say`give either ${one} or ${other}, not both`);
  if (inputs.length > 0 && values.count !== undefined)
    throw badOption('count', 'is for seeded puzzles; leave it out, or name no inputs');
  if (inputs.length > 0) return readWorkloads(inputs, values, context);
  return { workloads: await context.blocking(() => seededWorkloads(solvers, values)), files: [], failed: false };
}
