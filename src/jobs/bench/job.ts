// Checks solvers on edge cases, times them side by side, and reports.
import { dirname } from 'node:path';
import type { Context } from '../../batch/context.js';
import { protectInputs } from '../../batch/outputs.js';
import { packageVersion } from '../../batch/package.js';
import { readRequired } from '../../batch/read.js';
import { withOutputFolders, writeSafely } from '../../batch/write.js';
import { type Gate, isInDoubt, readBaseline, withChanges } from '../../bench/baseline.js';
import { chartOf } from '../../bench/chart.js';
import { faultsIn, gapsIn } from '../../bench/check.js';
import { type CompareOptions, compare } from '../../bench/compare.js';
import { machine } from '../../bench/figures.js';
import type { Report } from '../../bench/report.js';
import { REPORT_WRITERS } from '../../bench/report-formats.js';
import { usersSolvers } from '../../bench/solvers.js';
import { CONFIDENCE } from '../../bench/statistics.js';
import { growthOf } from '../../bench/sweep.js';
import { BENCH_OPTIONS, type BenchValues, USUAL_RUNS, USUAL_THRESHOLD } from '../../options/bench.js';
import { badOption } from '../../options/option.js';
import { type Message, option, say } from '../../puzzle/message.js';
import { ENGINE_NAMES } from '../../solve/engines.js';
import { RULES_CONFIG } from '../grade/config.js';
import type { Job } from '../job.js';
import { findMistakes } from './edge-cases.js';
import { chooseWorkloads } from './workloads.js';

export interface BenchSummary {
  /** Whether some input could not be used. */
  readonly failed: boolean;
  /** With `check`, why the run does not pass. */
  readonly objections: readonly Message[];
}

/** The seconds that a whole run may spend on more than the usual number of rounds. */
const SPARE_SECONDS = 24;

async function readGate(file: string, threshold: number, context: Context): Promise<Gate> {
  const baseline = await readRequired(file, context, readBaseline);
  return { baseline, threshold, showsDrift: baseline.release === packageVersion() };
}

async function bench(inputs: readonly string[], values: BenchValues, context: Context): Promise<BenchSummary> {
  const { baseline, chart, check, sweep, timeLimit, runs = USUAL_RUNS } = values;
  // Memory is measured in a warm-up, so there is always one.
  const warmup = Math.max(1, values.warmup);
  if (values.threshold !== undefined && baseline === undefined)
    throw badOption('threshold', say`needs ${option('baseline', 'FILE')}`);
  const threshold = 1 + (values.threshold ?? USUAL_THRESHOLD) / 100;
  const solvers = usersSolvers(values);
  const { workloads, files, failed } = await chooseWorkloads(inputs, solvers, values, context);
  if (workloads.length === 0) return { failed, objections: [] };
  const charts = chart === undefined ? [] : [chart];
  protectInputs([...files, baseline ?? [], values.words ?? [], values.config ?? []].flat(), charts, () => 'chart');
  const gate = baseline === undefined ? undefined : await readGate(baseline, threshold, context);
  return withOutputFolders(charts.map(dirname), async () => {
    const mistakes = await findMistakes(solvers, workloads, values, context);
    const options: CompareOptions = {
      solvers,
      engines: (values.engines ?? solvers.length === 0) ? ENGINE_NAMES : [],
      // A solver may be meant only for the user's own puzzles, so there it is timed all the same.
      barred: inputs.length > 0 ? new Map() : mistakes,
      notes: new Map(Array.from(mistakes, ([name, { reason }]) => [name, reason])),
      warmup,
      runs,
      spare: values.runs === undefined ? SPARE_SECONDS : 0,
      timeLimit,
      isRising: sweep !== undefined,
      needsMore: gate && check ? (sofar) => isInDoubt(sofar, gate) : undefined,
    };
    const comparisons = (await compare(workloads, options, context)).map((now) =>
      gate ? withChanges(now, gate) : now,
    );
    const report: Report = {
      machine: machine(),
      release: packageVersion(),
      warmup,
      runs,
      confidence: CONFIDENCE,
      threshold: gate?.threshold,
      workloads: comparisons,
      sweep: sweep && { ...sweep, growth: growthOf(sweep, comparisons) },
    };
    await context.print(REPORT_WRITERS[values.format](report));
    if (chart !== undefined) writeSafely(chart, chartOf(report));
    const gaps = gate ? gapsIn(comparisons, gate, report.machine) : [];
    if (!check) gaps.forEach(context.warn);
    return { failed, objections: check ? [...faultsIn(comparisons, threshold), ...gaps] : [] };
  });
}

export const benchJob: Job<typeof BENCH_OPTIONS, BenchSummary> = {
  options: BENCH_OPTIONS,
  settingsFile: RULES_CONFIG,
  run: bench,
};
