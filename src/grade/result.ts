// What examining a submission yields. It is plain JSON, since it is recorded and crosses the queue.
import type { RunFailure } from '../programs/workspace.js';
import type { Message } from '../puzzle/message.js';
import { indented, sentence } from './reports/text.js';

export const VERDICTS = {
  AC: 'accepted',
  WA: 'wrong answer',
  TLE: 'time limit exceeded',
  MLE: 'memory limit exceeded',
  OLE: 'output limit exceeded',
  RTE: 'run-time error',
  CE: 'compile error',
  JE: 'not graded',
} as const;

export type Verdict = keyof typeof VERDICTS;

/** What results.json gives as the `language` of these two kinds of submission. */
export const ANSWER_FILES = 'answer files';
export const OTHER_LANGUAGE = '--run';

/** The summary of a test for which work that is marked on its answer files has none. */
export const NO_ANSWER_FILE = 'no answer file';

/** Lines of feedback that belong together. */
export type Paragraph = readonly string[];

export interface TestResult {
  readonly verdict: Verdict;
  /** From 0 to 1, and 1 only for `AC`. */
  readonly credit: number;
  /** CPU time. */
  readonly seconds: number;
  /** A few words to follow the verdict. */
  readonly summary?: string;
  /** What went wrong. */
  readonly details: readonly Paragraph[];
  /** The kinds of fault in `details`. Feedback leaves out a test whose kinds it has shown already. */
  readonly faults?: readonly string[];
  /** Figures for results.json. */
  readonly counts?: Readonly<Record<string, number>>;
  /** Why the test does not apply to this program. It is then left out of the mark, whatever its verdict. */
  readonly skipped?: string;
  /** For the assignment's own `diagnose`. */
  readonly evidence?: unknown;
}

export interface Examined {
  /** `Python`, `answer files` and so on; absent if the submission was not understood. */
  readonly language?: string;
  /** The file at which the program was started. */
  readonly main?: string;
  /** Sentences on how the program was run, for the student and the instructor. */
  readonly remarks?: readonly string[];
  /** Why no test was run. */
  readonly problem?: { readonly verdict: 'CE' | 'JE'; readonly message: Message };
  /** One for each test that was asked for, or none if there is a problem. */
  readonly tests: readonly TestResult[];
}

export function notGraded(message: Message, language?: string): Examined {
  return { language, problem: { verdict: 'JE', message }, tests: [] };
}

/** A problem's message may go on, after its first line, with what a person needs in order to mark by hand. */
export function headline(message: string = ''): string {
  return message.split('\n')[0];
}

export function wrongAnswer(cause: string): TestResult {
  return { verdict: 'WA', credit: 0, seconds: 0, details: [[sentence(cause)]] };
}

export function failedRun({ verdict, cause, errors }: RunFailure, seconds: number, remark?: string): TestResult {
  const output = errors ? [['Its error output:', ...indented(errors.split('\n'))]] : [];
  return { verdict, credit: 0, seconds, details: [[sentence(cause)], ...(remark ? [[remark]] : []), ...output] };
}
