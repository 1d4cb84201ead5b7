// Checks solvers on the grading suite's edge cases, times them side by side, and reports.
import { dirname } from 'node:path';
import { type Context, startProgress } from '../../batch/context.js';
import { protectInputs } from '../../batch/outputs.js';
import { readRequired } from '../../batch/read.js';
import { withOutputFolders, writeSafely } from '../../batch/write.js';
import { chartOf } from '../../bench/chart.js';
import { type Comparison, compare } from '../../bench/compare.js';
import {
  contestantFault,
  runSolver,
  type Solver,
  type SolverLimits,
  type SolverTrial,
} from '../../bench/contestants.js';
import { machine, showRatio } from '../../bench/figures.js';
import type { Fault } from '../../bench/race.js';
import { isTimed } from '../../bench/ranking.js';
import type { Report } from '../../bench/report.js';
import { REPORT_WRITERS } from '../../bench/report-formats.js';
import { CONFIDENCE } from '../../bench/statistics.js';
import { growthOf } from '../../bench/sweep.js';
import type { Workload } from '../../bench/workloads.js';
import { type Rules, wrapVaries } from '../../formats/rules/rules.js';
import type { Seed } from '../../generate/random.js';
import { checkOutput } from '../../grade/assignments/solver/check.js';
import { diagnose } from '../../grade/assignments/solver/hints.js';
import { suiteFor } from '../../grade/assignments/solver/suite/suite.js';
import { puzzleTest } from '../../grade/assignments/solver/tests.js';
import type { TestResult } from '../../grade/result.js';
import { BENCH_OPTIONS, type BenchValues, USUAL_RUNS } from '../../options/bench.js';
import { rulesOf } from '../../options/rules.js';
import { RULES_CONFIG } from '../grade/config.js';
import type { Job } from '../job.js';
import { chooseWorkloads } from './workloads.js';

export interface BenchSummary {
  /** Whether some input could not be used. */
  readonly failed: boolean;
  /** Why the run does not pass as a check. */
  readonly objections: readonly string[];
}

/** The seconds that a whole run may spend on more than the usual number of rounds. */
const SPARE_SECONDS = 24;
/**
 * In a grid of more cells than this, running out of time is not a mistake. It is slowness, which the race will show.
 */
const SMALL_GRID = 400;

/** The grading suite, with one puzzle to an input as in the race. */
function edgeCases(seed: Seed, rules: Rules, exact: boolean): SolverTrial[] {
  return suiteFor(rules).map(({ name, make }) => {
    const { input, questions } = puzzleTest(make(seed).slice(0, 1), rules, exact);
    return { name: `edge case ${name}`, input: String(input), question: questions[0] };
  });
}

/** Runs a solver on the edge cases, and names its mistake as a student's feedback would. */
async function tryEdgeCases(
  solver: Solver,
  trials: readonly SolverTrial[],
  limits: SolverLimits,
): Promise<Fault | undefined> {
  const results: TestResult[] = [];
  let first: Fault | undefined;
  for (const trial of trials) {
    const run = await runSolver(solver, trial, limits);
    if (run.stopped === 'time' && trial.question.puzzle.grid.cells.length > SMALL_GRID) continue;
    const fault = contestantFault(trial, run, limits.timeLimit);
    first ??= fault;
    if (run.stopped || fault?.status === 'crashed') break;
    results.push(checkOutput({ questions: [trial.question] }, Buffer.from(run.stdout)));
  }
  if (first?.status !== 'wrong' || results.length === 0) return first;
  const named = diagnose(results, solver.rules).hints.map(({ name, meaning }) => `${name}: ${meaning}`);
  return named.length === 0 ? first : { ...first, reason: `${named.join(' ')} See ${first.reason}` };
}

async function mistakesBySolver(
  solvers: readonly Solver[],
  workloads: readonly Workload[],
  values: BenchValues,
  context: Context,
): Promise<Map<string, Fault>> {
  const { seed, timeLimit, exact } = values;
  const rules = rulesOf(values);
  // A solver for puzzles of the user's own need not wrap if none of them does.
  const wrap = wrapVaries(rules) || workloads.some(({ trials }) => trials.some(({ puzzle }) => puzzle.wrap));
  const trials = solvers.length > 0 ? edgeCases(seed, { ...rules, wrap }, exact) : [];
  const advance = startProgress(context, solvers.length, 'solvers checked');
  const mistakes = new Map<string, Fault>();
  for (const solver of solvers) {
    const mistake = await tryEdgeCases(solver, trials, { timeLimit, signal: context.signal });
    if (mistake) mistakes.set(solver.name, mistake);
    advance();
  }
  return mistakes;
}

/** Reads the baseline at once, so that a bad one costs no waiting. */
async function baselineComparer(file: string | undefined, context: Context): Promise<(now: Comparison) => Comparison> {
  if (file === undefined) return (now) => now;
  const { readBaseline, withChanges } = await import('../../bench/baseline.js');
  const baseline = await readRequired(file, context, readBaseline);
  if (baseline.machine !== machine()) context.warn(`the baseline was measured on another machine: ${baseline.machine}`);
  return (now) => withChanges(now, baseline, context.warn);
}

function objectionsTo({ workloads }: Report, hasBaseline: boolean): string[] {
  const objections = workloads.flatMap(({ name: workload, processes }) =>
    processes.flatMap((standing) => {
      if (!isTimed(standing)) return `${standing.name} is not ranked on ${workload}: ${standing.reason}`;
      const { name, baseline } = standing;
      return baseline?.verdict === 'slower'
        ? `${name} is slower on ${workload}: ${showRatio(baseline.value)} its time in the baseline`
        : [];
    }),
  );
  const isCompared = workloads.some(({ processes }) => processes.some((one) => isTimed(one) && one.baseline?.low));
  if (objections.length > 0 || isCompared || !hasBaseline) return objections;
  return ['no time could be compared with the baseline; give the same solvers and puzzles, and two runs or more'];
}

async function bench(inputs: readonly string[], values: BenchValues, context: Context): Promise<BenchSummary> {
  const { chart, sweep, warmup, timeLimit, runs = USUAL_RUNS } = values;
  const { workloads, files, failed } = await chooseWorkloads(inputs, values, context);
  if (workloads.length === 0) return { failed, objections: [] };
  const charts = chart === undefined ? [] : [chart];
  protectInputs(
    [...files, values.baseline ?? [], values.words ?? [], values.config ?? []].flat(),
    charts,
    () => 'chart',
  );
  const againstBaseline = await baselineComparer(values.baseline, context);
  const solvers = values.solver.map(
    (line): Solver => ({ name: line, rules: rulesOf(values), exact: values.exact, command: () => line }),
  );
  return withOutputFolders(charts.map(dirname), async () => {
    const mistakes = await mistakesBySolver(solvers, workloads, values, context);
    // A solver may be meant only for the user's own puzzles.
    const barred = inputs.length > 0 ? new Map() : mistakes;
    const notes = new Map(Array.from(mistakes, ([name, { reason }]) => [name, reason]));
    const spare = values.runs === undefined ? SPARE_SECONDS : 0;
    const options = { solvers, barred, notes, warmup, runs, spare, timeLimit, isRising: sweep !== undefined };
    const comparisons = (await compare(workloads, options, context)).map(againstBaseline);
    const report: Report = {
      machine: machine(),
      warmup,
      runs,
      confidence: CONFIDENCE,
      workloads: comparisons,
      sweep: sweep && { ...sweep, growth: growthOf(sweep, comparisons) },
    };
    await context.print(REPORT_WRITERS[values.format](report));
    if (chart !== undefined) writeSafely(chart, chartOf(report));
    return { failed, objections: objectionsTo(report, values.baseline !== undefined) };
  });
}

export const benchJob: Job<typeof BENCH_OPTIONS, BenchSummary> = {
  options: BENCH_OPTIONS,
  settingsFile: RULES_CONFIG,
  run: bench,
};
