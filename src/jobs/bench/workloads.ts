// The puzzles that a run is timed on: the user's files, a sweep, or seeded ones.
import type { Context } from '../../batch/context.js';
import { readInput } from '../../batch/read.js';
import { sweepWorkloads } from '../../bench/sweep.js';
import { trialOf, underRules, type Workload, workloadPuzzle } from '../../bench/workloads.js';
import { Random } from '../../generate/random.js';
import { readRuledPuzzles } from '../../grade/assignments/solver/read-tests.js';
import { warnAbout } from '../../lists/usable.js';
import { type BenchValues, USUAL_WORKLOADS } from '../../options/bench.js';
import { badOption } from '../../options/option.js';
import { rulesOf, statedRules } from '../../options/rules.js';
import { InputError, problemOf, UsageError } from '../../puzzle/errors.js';
import { displayName } from '../../puzzle/file-names.js';
import { option, say } from '../../puzzle/message.js';
import { findPuzzles } from '../puzzle-inputs.js';
import { readerOptions } from '../reading.js';

export interface ChosenWorkloads {
  readonly workloads: readonly Workload[];
  readonly files: readonly string[];
  /** Whether some input could not be used. */
  readonly failed: boolean;
}

function seededWorkloads(values: BenchValues): Workload[] {
  const { workload, sweep, seed, words, byFile } = values;
  const rules = rulesOf(values);
  if (words !== undefined || byFile) throw badOption(byFile ? 'byFile' : 'words', 'needs puzzles to search; name some');
  const limit = (sweep?.of === 'size' ? rules.maxSide : rules.maxWords) ?? Infinity;
  if (sweep?.values.some((value) => value > limit))
    throw badOption('sweep', `goes past ${limit}, which is the most that the rules allow; stop there`);
  if (sweep) return sweepWorkloads(sweep, seed, rules);
  return (workload ?? USUAL_WORKLOADS).map((name) => ({
    name,
    trials: [trialOf(name, underRules(workloadPuzzle(name, seed), rules, new Random(seed, name)))],
  }));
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
  values: BenchValues,
  context: Context,
): Promise<ChosenWorkloads> {
  const [one, other] = [
    inputs.length > 0 && 'inputs',
    values.workload !== undefined && option('workload'),
    values.sweep !== undefined && option('sweep'),
  ].filter((source) => source !== false);
  if (other) throw new UsageError(say`give either ${one} or ${other}, not both`);
  if (inputs.length > 0) return readWorkloads(inputs, values, context);
  return { workloads: await context.blocking(() => seededWorkloads(values)), files: [], failed: false };
}
