// Runs a program in order to learn about it, within a budget, so that one which hangs costs little.
import type { ProgramInput } from '../../programs/sandbox/launch.js';
import type { RunResult } from '../../programs/workspace.js';
import type { RunProgram } from '../assignment.js';

/** Once a program has hung, each later trial gets this part of the time limit. */
const SHARE_AFTER_HANG = 0.25;
const MOST_HANGS = 6;
const MOST_RUNS = 40;
const READ_BYTES = 2 ** 14;
/** What Python, Java, Ruby and Scala throw on reading past the end. */
const END_OF_INPUT = /\b(?:EOFError|NoSuchElementException|EOFException)\b/;
/** What runtimes throw when a reply is not the number, or the name of a file, that was asked for. */
const WRONG_REPLY =
  /invalid literal|values to unpack|InputMismatch|NumberFormat|FormatException|ParseIntError|what\(\): +sto[il]|No such file|FileNotFound|NoSuchFile/;
/** How runtimes report an error that nothing caught, or print its stack. */
const TRACEBACK =
  /Traceback \(most recent call last\)|Exception in thread|^\s+at .*(?:\)|:\d+)\r?$|\.rb:\d+:in |^goroutine \d+ |panicked at|Unhandled exception|terminate called|Fatal error: |^stack traceback:|^Execution halted|^CallStack \(from/im;
/** A shell's statuses for signals. Those above are a program's own negative ones. */
const SIGNALLED = { least: 129, most: 159 };

/** Whether it was stopped at a limit. A loop that prompts for ever reaches the output limit first. */
export function hung({ breach }: RunResult): boolean {
  return breach !== undefined;
}

/** A graceful exit and a traceback can both have status 1, and a caught error's stack can have 0. */
export function crashed(ran: RunResult): boolean {
  const { status, failure } = ran;
  const isKilled = status >= SIGNALLED.least && status <= SIGNALLED.most;
  return isKilled || failure?.verdict === 'MLE' || TRACEBACK.test(`${printedBy(ran)}\n${failure?.errors ?? ''}`);
}

export function ranOutOfInput({ failure }: RunResult): boolean {
  return failure?.verdict === 'RTE' && END_OF_INPUT.test(failure.errors ?? '');
}

/** The runtime's line about it, if the program failed because it wanted more input, or other input. */
export function inputError(ran: RunResult): string | undefined {
  const lines = crashed(ran) ? printedBy(ran).split('\n') : [];
  return lines.find((line) => END_OF_INPUT.test(line) || WRONG_REPLY.test(line))?.trim();
}

/** The start of both outputs, which is all that a small input calls for. */
export function printedBy({ stdout, stderr }: RunResult): string {
  return [stdout, stderr].map((bytes) => bytes.subarray(0, READ_BYTES)).join('\n');
}

function behaviour(ran: RunResult): string[] {
  return hung(ran) ? ['hung'] : [`status ${ran.status}`, ...printedBy(ran).split('\n')];
}

export class Trials {
  private readonly runProgram: RunProgram;
  private readonly mostRuns: number;
  private runs: number = 0;
  private hangs: number = 0;

  constructor(run: RunProgram, mostRuns: number = MOST_RUNS) {
    this.mostRuns = mostRuns;
    this.runProgram = run;
  }

  get isSpent(): boolean {
    return this.hangs >= MOST_HANGS || this.runs >= this.mostRuns;
  }

  async run(input: ProgramInput): Promise<RunResult> {
    const ran = await this.runProgram({ ...input, timeShare: this.hangs > 0 ? SHARE_AFTER_HANG : 1 });
    this.runs++;
    if (ran.failure?.verdict === 'TLE') this.hangs++;
    return ran;
  }

  /**
   * Whether the program behaves differently on `other` than it did on `input`, where it gave `ran`. Lines that vary
   * between two runs on the same input are ignored.
   */
  async tellsApart(input: ProgramInput, ran: RunResult, other: ProgramInput): Promise<boolean> {
    const first = behaviour(ran);
    const control = behaviour(await this.run(other));
    if (String(first) === String(control)) return false;
    const again = hung(ran) ? first : behaviour(await this.run(input));
    const [steady, seen] = [new Set(again), new Set(control)];
    return String(first) === String(again) || first.some((line) => steady.has(line) && !seen.has(line));
  }
}
