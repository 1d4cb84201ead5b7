// One process of a solver: its puzzles are written to files, it is run, and its answers are checked.

import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Stopping } from '../batch/context.js';
import { statOf } from '../batch/paths.js';
import { writeSafely } from '../batch/write.js';
import { judge } from '../formats/rules/judge.js';
import { answerTo, type Question } from '../formats/rules/question.js';
import { type Finished, measure } from '../programs/measure.js';
import { plural, quoted } from '../puzzle/phrasing.js';
import { spellingOf } from '../puzzle/puzzle.js';
import type { Fault } from './race.js';
import type { Paths, Solver } from './solvers.js';

/** A puzzle in one solver's input format, with what is needed to judge its output. */
export interface SolverTrial {
  readonly name: string;
  readonly input: string;
  readonly question: Question;
  /** The last output that was right. The same again need not be judged. */
  accepted?: string;
}

export interface Setting extends Stopping {
  /** Seconds for one puzzle. */
  readonly timeLimit: number;
  /** A temporary folder. */
  readonly scratch: string;
}

/** A process, with its puzzles on the disk. Only a solver of folders has more than one. */
export interface Launch extends Paths {
  readonly solver: Solver;
  readonly trials: readonly SolverTrial[];
}

const OUTPUT_BYTES_PER_WORD = 100;
const SPARE_OUTPUT_BYTES: number = 2 ** 20;

function mostOutput(trials: readonly SolverTrial[]): number {
  return trials.reduce(
    (bytes, { input, question }) => bytes + input.length + OUTPUT_BYTES_PER_WORD * question.puzzle.words.count,
    SPARE_OUTPUT_BYTES,
  );
}

function stem(index: number): string {
  return String(index + 1).padStart(6, '0');
}

/** Writes the puzzles into a new folder, and gives the processes that answer them. */
export function launchesFor(solver: Solver, trials: readonly SolverTrial[], scratch: string): Launch[] {
  const folder = mkdtempSync(join(scratch, 'solver-'));
  const [input, out] = [join(folder, 'in'), join(folder, 'out')];
  mkdirSync(input);
  const files = trials.map((trial, index) => {
    const file = join(input, `${stem(index)}.txt`);
    writeSafely(file, trial.input);
    return file;
  });
  if (solver.mode === 'folder') return [{ solver, trials, input, out }];
  return trials.map((trial, index) => ({ solver, trials: [trial], input: files[index], out }));
}

export async function run(launch: Launch, setting: Setting, measuresMemory: boolean = false): Promise<Finished> {
  const { solver, trials, input, out } = launch;
  if (solver.mode === 'folder') {
    // An answer left from the last run must not count for this one.
    await setting.blocking(() => rmSync(out, { recursive: true, force: true, maxRetries: 5 }));
    mkdirSync(out);
  }
  const limits = { seconds: setting.timeLimit * trials.length, bytes: mostOutput(trials), signal: setting.signal };
  const command = solver.commandLine(launch, trials[0].question.puzzle.wrap);
  return measure(command, solver.mode === 'stdin' ? input : undefined, limits, measuresMemory);
}

/** What the process answered for one of its puzzles. It is missing if it wrote no file, or one far too large. */
export function outputOf({ solver, trials, out }: Launch, { stdout }: Finished, index: number): string | undefined {
  if (solver.mode !== 'folder') return stdout;
  const file = join(out, `${stem(index)}.ans`);
  const stat = statOf(file);
  return stat?.isFile() && stat.size <= mostOutput([trials[index]]) ? readFileSync(file, 'utf8') : undefined;
}

function whyWrong({ question }: SolverTrial, output: string): string | undefined {
  const { right, answers, surplus, skipped } = judge(question, output);
  const index = right.indexOf(false);
  const extra = skipped.first ?? surplus.first;
  if (index === -1) return extra && `it also printed ${quoted(extra)}`;
  if (index >= answers.length) return `it gave ${plural(answers.length, 'answer')} for ${plural(right.length, 'word')}`;
  const [word, wrong, wanted] = [spellingOf(question.puzzle, index), answers[index].text, answerTo(question, index)];
  return `for ${quoted(word)} it printed ${quoted(wrong)}, but the answer is ${quoted(wanted)}`;
}

export function timedOut(name: string, seconds: number): Fault {
  return { status: 'timed-out', reason: `${name}: not done in ${Number(seconds.toFixed(2))} s` };
}

/** Why the run does not count, if it does not. */
export function faultOf(launch: Launch, finished: Finished, timeLimit: number): Fault | undefined {
  const { trials } = launch;
  const { stderr, ending, stopped } = finished;
  const whole = trials.length === 1 ? trials[0].name : `a folder of ${plural(trials.length, 'puzzle')}`;
  if (stopped === 'time') return timedOut(whole, timeLimit * trials.length);
  if (stopped === 'output') return { status: 'wrong', reason: `${whole}: it printed far more than the answers` };
  if (ending !== undefined) {
    const lines = stderr.trim().split('\n');
    const lastWords = lines.findLast((line) => /error|exception|panic/i.test(line)) ?? lines[lines.length - 1];
    return { status: 'crashed', reason: `${whole}: ${ending}${lastWords && ` (${lastWords.trim().slice(0, 200)})`}` };
  }
  for (const [index, trial] of trials.entries()) {
    const output = outputOf(launch, finished, index);
    const wrong =
      output === undefined
        ? `{out} has no file ${stem(index)}.ans with the answers to ${stem(index)}.txt`
        : output !== trial.accepted && whyWrong(trial, output);
    if (wrong) return { status: 'wrong', reason: `${trial.name}: ${wrong}` };
    trial.accepted = output;
  }
  return undefined;
}
