// A solver's command as a contestant: one process a puzzle, timed from its start to its end.

import { mean } from 'simple-statistics';
import { judge } from '../formats/judge.js';
import { classicPuzzle } from '../formats/write/classic.js';
import { type CommandLine, type Finished, measure } from '../programs/measure.js';
import { plural, quoted } from '../puzzle/phrasing.js';
import { NOT_FOUND, occurrenceAt } from '../puzzle/place.js';
import { type Puzzle, spellingOf } from '../puzzle/puzzle.js';
import type { Contestant, Fault, Run } from './race.js';
import { type Trial, timedOut } from './trial.js';
import { pack } from './workloads.js';

export interface Solver {
  readonly name: string;
  /** For a puzzle that does or does not wrap. */
  command(wrap: boolean): CommandLine;
}

export interface Bounds {
  /** Seconds for one puzzle. */
  readonly timeLimit: number;
  readonly signal: AbortSignal;
}

const OUTPUT_BYTES_PER_WORD = 100;
const SPARE_OUTPUT_BYTES: number = 2 ** 20;
/** The time that a program takes over this is its start-up. */
const TRIVIAL: Puzzle = pack([...'CATDEFGHI'], { rows: 3, cols: 3 }, ['CAT']);

/** The solver gets the puzzle on stdin in the classic format, however its file was laid out. */
export function runSolver(
  solver: Solver,
  puzzle: Puzzle,
  { timeLimit, signal }: Bounds,
  memory: boolean = false,
): Promise<Finished> {
  const bytes = SPARE_OUTPUT_BYTES + OUTPUT_BYTES_PER_WORD * puzzle.words.count;
  return measure(solver.command(puzzle.wrap), classicPuzzle(puzzle), { seconds: timeLimit, bytes, signal }, memory);
}

function whyWrong({ puzzle, places }: Trial, stdout: string): string | undefined {
  const { right, answers, surplus, skipped } = judge(puzzle, places, stdout);
  const index = right.indexOf(false);
  const extra = skipped.first ?? surplus.first;
  if (index === -1) return extra && `it also printed ${quoted(extra)}`;
  if (index >= answers.length) return `it gave ${plural(answers.length, 'answer')} for ${plural(right.length, 'word')}`;
  const { row, col } = occurrenceAt(puzzle.grid, Math.max(0, places[index]), 1);
  const truth = places[index] === NOT_FOUND ? 'it is not in the grid' : `it starts at ${row} ${col}`;
  return `for ${quoted(spellingOf(puzzle, index))} it printed ${quoted(answers[index].text)}, but ${truth}`;
}

export function faultOf(
  trial: Trial,
  { stdout, stderr, ending, stopped }: Finished,
  timeLimit: number,
): Fault | undefined {
  if (stopped === 'time') return timedOut(trial, timeLimit);
  if (ending !== undefined) {
    const lines = stderr.trim().split('\n');
    const lastWords = lines.findLast((line) => /error|exception|panic/i.test(line)) ?? lines[lines.length - 1];
    return {
      status: 'crashed',
      reason: `${trial.name}: ${ending}${lastWords && ` (${lastWords.trim().slice(0, 200)})`}`,
    };
  }
  const wrong = stopped === 'output' ? 'it printed far more than the answers' : whyWrong(trial, stdout);
  return wrong === undefined ? undefined : { status: 'wrong', reason: `${trial.name}: ${wrong}` };
}

export function processContestant(solver: Solver, trials: readonly Trial[], bounds: Bounds): Contestant {
  let hasStartUp = true;

  async function startUp(): Promise<number | undefined> {
    const run = hasStartUp && (await runSolver(solver, { ...TRIVIAL, wrap: trials[0].puzzle.wrap }, bounds));
    hasStartUp = run && !run.stopped && run.ending === undefined;
    return run && hasStartUp ? run.seconds : undefined;
  }

  return {
    name: solver.name,
    async run(isWarmUp: boolean): Promise<Run | Fault> {
      const measured: Omit<Run, 'startUp'>[] = [];
      for (const trial of trials) {
        const { seconds, cpu, peakBytes, ...run } = await runSolver(solver, trial.puzzle, bounds, isWarmUp);
        const fault = faultOf(trial, { ...run, seconds }, bounds.timeLimit);
        if (fault) return fault;
        measured.push({ seconds, cpu, peakBytes });
      }
      const [cpus, peaks] = [measured.flatMap(({ cpu }) => cpu ?? []), measured.flatMap((run) => run.peakBytes ?? [])];
      return {
        seconds: mean(measured.map(({ seconds }) => seconds)),
        cpu: cpus.length > 0 ? mean(cpus) : undefined,
        peakBytes: peaks.length > 0 ? peaks.reduce((a, b) => Math.max(a, b)) : undefined,
        startUp: isWarmUp ? undefined : await startUp(),
      };
    },
  };
}
