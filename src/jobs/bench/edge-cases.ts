// Puts a solver through the grading suite, and names its mistake as a student's feedback would.
import { type Bounds, faultOf, runSolver, type Solver } from '../../bench/processes.js';
import type { Fault } from '../../bench/race.js';
import { type Trial, trialOf } from '../../bench/trial.js';
import type { Seed } from '../../generate/random.js';
import { checkOutput } from '../../grade/assignments/solver/check.js';
import { diagnose } from '../../grade/assignments/solver/hints.js';
import { SUITE } from '../../grade/assignments/solver/suite/suite.js';
import { prepareTest, testOf } from '../../grade/assignments/solver/tests.js';
import type { TestResult } from '../../grade/result.js';

/** In a grid of more cells, running out of time is slowness, which the race will show, and no mistake. */
const SMALL_GRID = 400;

export function edgeCases(seed: Seed, wrap: boolean): Trial[] {
  return SUITE.map(({ name, make }) => trialOf(`edge case ${name}`, { ...make(seed), wrap }));
}

export async function mistakeOf(solver: Solver, trials: readonly Trial[], bounds: Bounds): Promise<Fault | undefined> {
  const results: TestResult[] = [];
  let first: Fault | undefined;
  for (const trial of trials) {
    const run = await runSolver(solver, trial.puzzle, bounds);
    if (run.stopped === 'time' && trial.puzzle.grid.cells.length > SMALL_GRID) continue;
    const fault = faultOf(trial, run, bounds.timeLimit);
    first ??= fault;
    if (run.stopped || fault?.status === 'crashed') break;
    results.push(checkOutput(prepareTest(testOf(trial.name, trial.puzzle, false)), run.stdout));
  }
  if (first?.status !== 'wrong' || results.length === 0) return first;
  const named = diagnose(results).hints.map(({ name, meaning }) => `${name}: ${meaning}`);
  return named.length === 0 ? first : { ...first, reason: `${named.join(' ')} See ${first.reason}` };
}
