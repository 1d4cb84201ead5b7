// What the grader needs to know of an assignment. All else in grade/ works from this and knows no puzzle.
import type { Clock } from '../batch/clock.js';
import type { Context } from '../batch/context.js';
import type { ReadOptions } from '../formats/read/options.js';
import type { CheckValues, Replies } from '../options/grade.js';
import type { SubmittedFile } from '../programs/files.js';
import type { ProgramInput } from '../programs/sandbox/launch.js';
import type { RunResult } from '../programs/workspace.js';
import type { Examined, TestResult } from './result.js';

/** Plain JSON, since it is sent to threads and to other machines. Its stored results are found by its digest. */
export interface Test<Data = unknown> {
  readonly name: string;
  /** What it tests, as a student is told. */
  readonly aim?: string;
  /** The `counts` to report if the test is not run, as when the program does not compile. */
  readonly counts?: TestResult['counts'];
  /** It is shown, but counts only if the rubric gives it a weight. */
  readonly optional?: boolean;
  readonly data: Data;
}

/** Runs the submission's program, which is built, once. */
export type RunProgram = (input: ProgramInput) => Promise<RunResult>;

export type Judged = Pick<Examined, 'tests' | 'remarks'>;

/** One submission's part of the work. */
export interface Task {
  readonly files: readonly SubmittedFile[];
  /** The indices of the tests to run. */
  readonly wanted: readonly number[];
  /** What the instructor says that this program must be told. Without them, that is learned by trial. */
  readonly replies?: Replies;
}

/** Judges submissions on a set of tests that has been prepared. */
export interface Judge {
  /**
   * Throws an `InputError` if only a person can mark the program. `clock` is the one by which the program tells
   * the time.
   */
  judgeProgram(run: RunProgram, task: Task, clock: Clock): Promise<Judged>;
  judgeFile?(test: number, bytes: Uint8Array): TestResult;
}

export interface Mistake {
  readonly name: string;
  readonly meaning: string;
  /** What to do about it. */
  readonly advice?: string;
}

export interface Diagnosis {
  /** Likely causes. */
  readonly hints: readonly Mistake[];
  /** What was seen, with no claim about its cause. */
  readonly symptoms: readonly Mistake[];
  /** How to read the tests' details. */
  readonly legend?: string;
  /** For each test, its credit if mistakes of format were forgiven. The rubric says how much of that is awarded. */
  readonly withoutSlips?: readonly number[];
}

/** The options of a job that decide its tests. */
export interface TestOptions extends CheckValues {
  /** The run's output folder, which holds no tests. */
  readonly out?: string;
  /** How files of tests are to be read. */
  reading(): Promise<ReadOptions>;
}

/** An assignment's own part of what students get. The texts are blocks of Markdown. */
export interface Handout {
  readonly title: string;
  /** The task, its formats and a worked example. */
  readonly task: readonly string[];
  /** How it is marked, apart from what holds for every assignment. */
  readonly marking: readonly string[];
  /** The texts of the examples, by their paths. */
  readonly examples: Readonly<Record<string, string>>;
  /** The built-in tests, which `check` runs. */
  readonly tests: readonly Omit<Test, 'data'>[];
}

export interface Assignment {
  /** What one start of a program is called: a test, or a run if a test may take many. */
  readonly runName: string;
  /** Whether a class is marked only on tests that the instructor gives, since students have the built-in ones. */
  readonly needsTests?: boolean;
  /** Whether it may be handed in as a file of output for each test. Its `Judge` then has `judgeFile`. */
  readonly takesAnswerFiles?: boolean;
  /** False if each program is given other work, so that their times cannot be compared. */
  readonly ranksSpeed?: boolean;
  /** Those of the folder `asked.tests`, or else the built-in ones. Throws at an option that means nothing to it. */
  tests(asked: TestOptions, context: Context): Promise<readonly Test[]>;
  /** How it is marked under these options, in a few words each, for the report. */
  about(values: CheckValues): string[];
  handout(values: CheckValues): Promise<Handout>;
  /** Throws if a test's data is faulty, as it may be when it comes through a queue. */
  prepare(tests: readonly Test[]): Judge;
  /** Weighs the `evidence` of all of one submission's results. */
  diagnose(results: readonly TestResult[]): Diagnosis;
}
