// The puzzles that a run is timed on: the user's files, a sweep, or seeded ones.
import type { Context } from '../../batch/context.js';
import { displayName, readInput } from '../../batch/read.js';
import { sweepWorkloads } from '../../bench/sweep.js';
import { trialOf, type Workload } from '../../bench/trial.js';
import { workloadPuzzle } from '../../bench/workloads.js';
import { readPuzzles } from '../../formats/read/puzzles.js';
import type { Source } from '../../formats/read/source.js';
import { withSource } from '../../formats/read/workbook.js';
import { type BenchValues, USUAL_WORKLOADS } from '../../options/bench.js';
import { badOption } from '../../options/option.js';
import { InputError, problemOf, UsageError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { findPuzzles } from '../puzzle-inputs.js';
import { readerOptions, warnAbout } from '../reading.js';

export interface Chosen {
  readonly workloads: readonly Workload[];
  readonly files: readonly string[];
  /** Whether some input could not be used. */
  readonly failed: boolean;
}

function seededWorkloads({ workload, sweep, seed, wrap = true, words, byFile }: BenchValues): Workload[] {
  if (words !== undefined || byFile) throw badOption(byFile ? 'byFile' : 'words', 'needs puzzles to search; name some');
  if (sweep) return sweepWorkloads(sweep, seed, wrap);
  return (workload ?? USUAL_WORKLOADS).map((name) => ({
    name,
    trials: [trialOf(name, { ...workloadPuzzle(name, seed), wrap })],
  }));
}

async function readWorkloads(inputs: readonly string[], values: BenchValues, context: Context): Promise<Chosen> {
  const { files, unreadable } = await findPuzzles(inputs, values, context);
  const options = await readerOptions(values, context);
  const failures = [...unreadable];
  const byFile: Workload[] = [];
  for (const file of files) {
    const name = displayName(file);
    try {
      const bytes = await readInput(file, context);
      const add = (source: Source): void => {
        const puzzles = readPuzzles(source, { ...options, warn: warnAbout(file, context) });
        byFile.push({ name, trials: puzzles.map((puzzle) => trialOf(name, puzzle)) });
      };
      await context.blocking(() => withSource(bytes, add));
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
): Promise<Chosen> {
  const [one, other] = [
    inputs.length > 0 && 'inputs',
    values.workload !== undefined && option('workload'),
    values.sweep !== undefined && option('sweep'),
  ].filter((source) => source !== false);
  if (other) throw new UsageError(say`give either ${one} or ${other}, not both`);
  if (inputs.length > 0) return readWorkloads(inputs, values, context);
  return { workloads: await context.blocking(() => seededWorkloads(values)), files: [], failed: false };
}
