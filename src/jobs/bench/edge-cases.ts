// Tries solvers on the grading suite, since a race's random puzzles hide most mistakes.
import { type Context, startProgress } from '../../batch/context.js';
import { withSetting } from '../../bench/compare.js';
import { faultOf, launchesFor, outputOf, run, type Setting, type SolverTrial } from '../../bench/launch.js';
import type { Fault } from '../../bench/race.js';
import type { Solver } from '../../bench/solvers.js';
import type { Workload } from '../../bench/workloads.js';
import { type Rules, wrapVaries } from '../../formats/rules/rules.js';
import type { Seed } from '../../generate/random.js';
import { checkOutput } from '../../grade/assignments/solver/check.js';
import { diagnose } from '../../grade/assignments/solver/hints.js';
import { suiteFor } from '../../grade/assignments/solver/suite/suite.js';
import { puzzleTest } from '../../grade/assignments/solver/tests.js';
import type { TestResult } from '../../grade/result.js';
import type { BenchValues } from '../../options/bench.js';
import { rulesOf } from '../../options/rules.js';

/** In a grid of more cells than this, running out of time is no mistake. It is slowness, which the race will show. */
const SMALL_GRID = 400;

/** The grading suite, with one puzzle to an input as in the race. */
function edgeCases(seed: Seed, rules: Rules, exact: boolean): SolverTrial[] {
  return suiteFor(rules).map(({ name, make }) => {
    const { input, questions } = puzzleTest(make(seed).slice(0, 1), rules, exact);
    return { name: `edge case ${name}`, input: String(input), question: questions[0] };
  });
}

/** Runs a solver on the edge cases, and names its mistake as a student's feedback would. */
async function mistakeOf(solver: Solver, trials: readonly SolverTrial[], setting: Setting): Promise<Fault | undefined> {
  const results: TestResult[] = [];
  let first: Fault | undefined;
  for (const trial of trials) {
    const [launch] = launchesFor(solver, [trial], setting.scratch);
    const finished = await run(launch, setting);
    if (finished.stopped === 'time' && trial.question.puzzle.grid.cells.length > SMALL_GRID) continue;
    const fault = faultOf(launch, finished, setting.timeLimit);
    const output = outputOf(launch, finished, 0);
    first ??= fault;
    if (finished.stopped || fault?.status === 'crashed' || output === undefined) break;
    results.push(checkOutput({ questions: [trial.question] }, Buffer.from(output)));
  }
  if (first?.status !== 'wrong' || results.length === 0) return first;
  const named = diagnose(results, solver.rules).hints.map(({ name, meaning }) => `${name}: ${meaning}`);
  return named.length === 0 ? first : { ...first, reason: `${named.join(' ')} See ${first.reason}` };
}

/** By name, the first mistake of each solver that makes one. */
export async function findMistakes(
  solvers: readonly Solver[],
  workloads: readonly Workload[],
  values: BenchValues,
  context: Context,
): Promise<Map<string, Fault>> {
  const mistakes = new Map<string, Fault>();
  if (solvers.length === 0) return mistakes;
  const rules = rulesOf(values);
  // A solver for puzzles of the user's own need not wrap if none of them does.
  const wrap = wrapVaries(rules) || workloads.some(({ trials }) => trials.some(({ puzzle }) => puzzle.wrap));
  const trials = edgeCases(values.seed, { ...rules, wrap }, values.exact);
  const advance = startProgress(context, solvers.length, 'solvers checked');
  for (const solver of solvers) {
    const mistake = await withSetting(values.timeLimit, context, (setting) => mistakeOf(solver, trials, setting));
    if (mistake) mistakes.set(solver.name, mistake);
    advance();
  }
  return mistakes;
}
