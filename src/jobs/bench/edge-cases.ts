// Puts a solver through the grading suite, and names its mistake as a student's feedback would.
import { type Bounds, faultOf, type Posed, runSolver, type Solver } from '../../bench/processes.js';
import type { Fault } from '../../bench/race.js';
import type { Rules } from '../../formats/rules/rules.js';
import type { Seed } from '../../generate/random.js';
import { checkOutput } from '../../grade/assignments/solver/check.js';
import { diagnose } from '../../grade/assignments/solver/hints.js';
import { suiteFor } from '../../grade/assignments/solver/suite/suite.js';
import { puzzleTest } from '../../grade/assignments/solver/tests.js';
import type { TestResult } from '../../grade/result.js';

/** In a grid of more cells, running out of time is slowness, which the race will show, and no mistake. */
const SMALL_GRID = 400;

/** As in the race, each input is one puzzle. */
export function edgeCases(seed: Seed, rules: Rules, exact: boolean): Posed[] {
  return suiteFor(rules).map(({ name, make }) => {
    const { input, questions } = puzzleTest(make(seed).slice(0, 1), rules, exact);
    return { name: `edge case ${name}`, input: String(input), question: questions[0] };
  });
}

export async function mistakeOf(solver: Solver, trials: readonly Posed[], bounds: Bounds): Promise<Fault | undefined> {
  const results: TestResult[] = [];
  let first: Fault | undefined;
  for (const trial of trials) {
    const run = await runSolver(solver, trial, bounds);
    if (run.stopped === 'time' && trial.question.puzzle.grid.cells.length > SMALL_GRID) continue;
    const fault = faultOf(trial, run, bounds.timeLimit);
    first ??= fault;
    if (run.stopped || fault?.status === 'crashed') break;
    results.push(checkOutput({ questions: [trial.question] }, Buffer.from(run.stdout)));
  }
  if (first?.status !== 'wrong' || results.length === 0) return first;
  const named = diagnose(results, solver.rules).hints.map(({ name, meaning }) => `${name}: ${meaning}`);
  return named.length === 0 ? first : { ...first, reason: `${named.join(' ')} See ${first.reason}` };
}
