// The two kinds of contestant in a race: a solver's command, and one of our own engines. Each checks every answer.

import { mean } from 'simple-statistics';
import type { Stopping } from '../batch/context.js';
import { puzzleText, writeInput } from '../formats/rules/input.js';
import { judge } from '../formats/rules/judge.js';
import { answerTo, type Question, questionOf } from '../formats/rules/question.js';
import type { Rules } from '../formats/rules/rules.js';
import { type CommandLine, type Finished, measure } from '../programs/measure.js';
import { plural, quoted } from '../puzzle/phrasing.js';
import { type Puzzle, spellingOf } from '../puzzle/puzzle.js';
import { someWords } from '../puzzle/words.js';
import type { Engine } from '../solve/engine.js';
import { ENGINES, type EngineName } from '../solve/engines.js';
import type { Contestant, Fault, Measurement } from './race.js';
import { pack, type Trial } from './workloads.js';

export interface Solver {
  readonly name: string;
  /** The rules that it was written for. */
  readonly rules: Rules;
  /** Whether it must give a word's first start. */
  readonly exact: boolean;
  /** For a puzzle that does or does not wrap. */
  command(wrap: boolean): CommandLine;
}

export interface SolverLimits {
  /** Seconds for one puzzle. */
  readonly timeLimit: number;
  readonly signal: AbortSignal;
}

/** A trial in one solver's input format, with what is needed to judge its output. */
export interface SolverTrial {
  readonly name: string;
  readonly input: string;
  readonly question: Question;
}

const OUTPUT_BYTES_PER_WORD = 100;
const SPARE_OUTPUT_BYTES: number = 2 ** 20;
/** The time that a program takes on this tiny puzzle counts as its start-up. */
const TRIVIAL: Puzzle = pack([...'CATDEFGHI'], { rows: 3, cols: 3 }, ['CAT']);

/** The solver gets the puzzle in the format of its rules, however its file was laid out. */
function trialFor({ name, puzzle, text }: Omit<Trial, 'places'>, { rules, exact }: Solver): SolverTrial {
  return { name, input: writeInput([text ?? puzzleText(puzzle)], rules), question: questionOf(puzzle, rules, exact) };
}

export function runSolver(
  solver: Solver,
  { input, question: { puzzle } }: SolverTrial,
  { timeLimit, signal }: SolverLimits,
  memory: boolean = false,
): Promise<Finished> {
  const bytes = SPARE_OUTPUT_BYTES + OUTPUT_BYTES_PER_WORD * puzzle.words.count + input.length;
  return measure(solver.command(puzzle.wrap), input, { seconds: timeLimit, bytes, signal }, memory);
}

function whyWrong({ question }: SolverTrial, stdout: string): string | undefined {
  const { right, answers, surplus, skipped } = judge(question, stdout);
  const index = right.indexOf(false);
  const extra = skipped.first ?? surplus.first;
  if (index === -1) return extra && `it also printed ${quoted(extra)}`;
  if (index >= answers.length) return `it gave ${plural(answers.length, 'answer')} for ${plural(right.length, 'word')}`;
  const [word, wrong, wanted] = [spellingOf(question.puzzle, index), answers[index].text, answerTo(question, index)];
  return `for ${quoted(word)} it printed ${quoted(wrong)}, but the answer is ${quoted(wanted)}`;
}

function timedOut({ name }: Pick<Trial, 'name'>, timeLimit: number): Fault {
  return { status: 'timed-out', reason: `${name}: not done in ${timeLimit} s` };
}

export function contestantFault(
  trial: SolverTrial,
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

/** A solver's command: one process a puzzle, timed from its start to its end. */
export function processContestant(solver: Solver, given: readonly Trial[], limits: SolverLimits): Contestant {
  const trials = given.map((trial) => trialFor(trial, solver));
  const trivial = trialFor({ name: 'start-up', puzzle: { ...TRIVIAL, wrap: given[0].puzzle.wrap } }, solver);
  let hasStartUp = true;

  async function startUp(): Promise<number | undefined> {
    const run = hasStartUp && (await runSolver(solver, trivial, limits));
    hasStartUp = run && !run.stopped && run.ending === undefined;
    return run && hasStartUp ? run.seconds : undefined;
  }

  return {
    name: solver.name,
    async run(isWarmUp: boolean): Promise<Measurement | Fault> {
      const measured: Omit<Measurement, 'startUp'>[] = [];
      for (const trial of trials) {
        const { seconds, cpu, peakBytes, ...run } = await runSolver(solver, trial, limits, isWarmUp);
        const fault = contestantFault(trial, { ...run, seconds }, limits.timeLimit);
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

/** A quick engine goes through the puzzles again and again until this much time has passed. */
const LEAST_MS = 50;

/** Whether the engine ends within the limit. A search cannot be interrupted, so the words are tried a slice at a time. */
function isQuickEnough(engine: Engine, { puzzle }: Trial, timeLimit: number): boolean {
  const deadline = performance.now() + 1000 * timeLimit;
  for (let from = 0, size = 1; from < puzzle.words.count; ) {
    const start = performance.now();
    const to = Math.min(from + size, puzzle.words.count);
    engine.first({
      ...puzzle,
      words: someWords(
        puzzle.words,
        Array.from({ length: to - from }, (_, offset) => from + offset),
      ),
    });
    if (performance.now() > deadline) return false;
    if (performance.now() - start < LEAST_MS) size *= 2;
    from = to;
  }
  return true;
}

/** One of our engines, timed inside this process from a parsed puzzle to its places. */
export function engineContestant(
  name: EngineName,
  trials: readonly Trial[],
  timeLimit: number,
  blocking: Stopping['blocking'],
): Contestant {
  const engine = ENGINES[name];
  // The indexed engine's time is bounded by the size of its input.
  let unproven = name === 'indexed' ? [] : trials;
  function run(): Measurement | Fault {
    for (const trial of unproven) if (!isQuickEnough(engine, trial, timeLimit)) return timedOut(trial, timeLimit);
    unproven = [];
    let spent = 0;
    let solved = 0;
    while (spent < LEAST_MS) {
      for (const trial of trials) {
        const start = performance.now();
        const places = engine.first(trial.puzzle);
        spent += performance.now() - start;
        solved++;
        if (places.some((place, index) => place !== trial.places[index]))
          return { status: 'wrong', reason: `${trial.name}: the engines disagree` };
      }
    }
    return { seconds: spent / solved / 1000 };
  }
  return { name, run: () => blocking(run) };
}
