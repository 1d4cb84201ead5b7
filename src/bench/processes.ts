// A solver's command as a contestant: one process a puzzle, timed from its start to its end.

import { mean } from 'simple-statistics';
import { textOf, writeInput } from '../formats/rules/input.js';
import { judge } from '../formats/rules/judge.js';
import { answerTo, type Question, questionOf } from '../formats/rules/question.js';
import type { Rules } from '../formats/rules/rules.js';
import { type CommandLine, type Finished, measure } from '../programs/measure.js';
import { plural, quoted } from '../puzzle/phrasing.js';
import { type Puzzle, spellingOf } from '../puzzle/puzzle.js';
import type { Contestant, Fault, Run } from './race.js';
import { type Trial, timedOut } from './trial.js';
import { pack } from './workloads.js';

export interface Solver {
  readonly name: string;
  /** Those that it was written for. */
  readonly rules: Rules;
  /** Whether it must give a word's first start. */
  readonly exact: boolean;
  /** For a puzzle that does or does not wrap. */
  command(wrap: boolean): CommandLine;
}

export interface Bounds {
  /** Seconds for one puzzle. */
  readonly timeLimit: number;
  readonly signal: AbortSignal;
}

/** A trial, as it is put to one solver. */
export interface Posed {
  readonly name: string;
  readonly input: string;
  readonly question: Question;
}

const OUTPUT_BYTES_PER_WORD = 100;
const SPARE_OUTPUT_BYTES: number = 2 ** 20;
/** The time that a program takes over this is its start-up. */
const TRIVIAL: Puzzle = pack([...'CATDEFGHI'], { rows: 3, cols: 3 }, ['CAT']);

/** The solver gets the puzzle in the format of its rules, however its file was laid out. */
export function posed({ name, puzzle, text }: Omit<Trial, 'places'>, { rules, exact }: Solver): Posed {
  return { name, input: writeInput([text ?? textOf(puzzle)], rules), question: questionOf(puzzle, rules, exact) };
}

export function runSolver(
  solver: Solver,
  { input, question: { puzzle } }: Posed,
  { timeLimit, signal }: Bounds,
  memory: boolean = false,
): Promise<Finished> {
  const bytes = SPARE_OUTPUT_BYTES + OUTPUT_BYTES_PER_WORD * puzzle.words.count + input.length;
  return measure(solver.command(puzzle.wrap), input, { seconds: timeLimit, bytes, signal }, memory);
}

function whyWrong({ question }: Posed, stdout: string): string | undefined {
  const { right, answers, surplus, skipped } = judge(question, stdout);
  const index = right.indexOf(false);
  const extra = skipped.first ?? surplus.first;
  if (index === -1) return extra && `it also printed ${quoted(extra)}`;
  if (index >= answers.length) return `it gave ${plural(answers.length, 'answer')} for ${plural(right.length, 'word')}`;
  const [word, wrong, wanted] = [spellingOf(question.puzzle, index), answers[index].text, answerTo(question, index)];
  return `for ${quoted(word)} it printed ${quoted(wrong)}, but the answer is ${quoted(wanted)}`;
}

export function faultOf(
  trial: Posed,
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

export function processContestant(solver: Solver, given: readonly Trial[], bounds: Bounds): Contestant {
  const trials = given.map((trial) => posed(trial, solver));
  const trivial = posed({ name: 'start-up', puzzle: { ...TRIVIAL, wrap: given[0].puzzle.wrap } }, solver);
  let hasStartUp = true;

  async function startUp(): Promise<number | undefined> {
    const run = hasStartUp && (await runSolver(solver, trivial, bounds));
    hasStartUp = run && !run.stopped && run.ending === undefined;
    return run && hasStartUp ? run.seconds : undefined;
  }

  return {
    name: solver.name,
    async run(isWarmUp: boolean): Promise<Run | Fault> {
      const measured: Omit<Run, 'startUp'>[] = [];
      for (const trial of trials) {
        const { seconds, cpu, peakBytes, ...run } = await runSolver(solver, trial, bounds, isWarmUp);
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
