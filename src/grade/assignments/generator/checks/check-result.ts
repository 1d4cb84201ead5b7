// The ways in which a check of a generator can pass, fail or be skipped.
import { crashed, hung } from '../../../probe/trials.js';
import { NOT_DONE, sentence, wrappedText } from '../../../reports/text.js';
import type { Paragraph, TestResult } from '../../../result.js';
import type { Attempt } from '../attempt.js';
import type { Square } from '../read/squares.js';
import { squarePicture, transcript } from '../transcript.js';

export interface CheckResult extends Omit<TestResult, 'seconds'> {
  /** It was skipped although it applies, so the program may be wrong. */
  readonly isUndecided?: boolean;
}

export const PASSED: CheckResult = { verdict: 'AC', credit: 1, details: [] };

/** `reason` completes "it does not apply:". */
export function skipped(reason: string): CheckResult {
  return { ...PASSED, skipped: reason };
}

export function undecided(reason: string): CheckResult {
  return { ...skipped(reason), isUndecided: true };
}

export function failed(cause: string, ...more: readonly Paragraph[]): CheckResult {
  return { verdict: 'WA', credit: 0, details: [wrappedText(sentence(cause)), ...more] };
}

/** For an optional part that the program does not attempt. */
export function notDone(cause: string, ...more: readonly Paragraph[]): CheckResult {
  return { ...failed(cause, ...more), summary: NOT_DONE };
}

export function failedIn(attempt: Attempt, cause: string): CheckResult {
  return failed(cause, ...transcript(attempt));
}

/** With some cells of a square picked out. */
export function failedAt(
  attempt: Attempt,
  cause: string,
  square: Square,
  cells: readonly number[],
  base: number,
): CheckResult {
  return failed(cause, squarePicture(square, cells, base), ...transcript(attempt, square));
}

/** Undefined if the run ended by itself without a crash, whatever its status. `when` is as in "on an empty file". */
export function crashOrHang(attempt: Attempt, when: string): CheckResult | undefined {
  const { ran } = attempt;
  if (!crashed(ran) && !hung(ran)) return undefined;
  const isTraceback = !hung(ran) && ran.status <= 128 && ran.failure?.verdict !== 'MLE';
  const cause = isTraceback || !ran.failure ? 'the program crashed, or printed a traceback' : ran.failure.cause;
  return { ...failedIn(attempt, `${when}, ${cause}`), verdict: ran.failure?.verdict ?? 'RTE' };
}
