// A grading thread. Submissions come one at a time, since a queue's worker does not know them in advance.

import { deserialize } from 'node:v8';
import { FatalError, type Problem, problemOf, UsageError } from '../puzzle/errors.js';
import type { Task } from './assignment.js';
import { examiner } from './examine.js';
import { type Examined, notGraded } from './result.js';
import { type Turns, tellingClock } from './turns.js';

export interface ThreadTask {
  /** Tells one exam from the next, since a thread keeps the one that it has unpacked. */
  readonly id: number;
  /** Serialised once and shared, so that the tests are not copied with every submission. */
  readonly exam: Uint8Array;
  readonly task: Task;
  readonly sleeping: Turns['sleeping'];
}

/** `fatal` is why the whole run must stop. */
export type ThreadResult = { readonly examined: Examined } | { readonly fatal: Problem };

let current: { id: number; examine: (task: Task) => Promise<Examined> } | undefined;

export async function examineOnThread({ id, exam, task, sleeping }: ThreadTask): Promise<ThreadResult> {
  try {
    if (current?.id !== id) current = { id, examine: examiner(deserialize(exam), tellingClock(sleeping)) };
    return { examined: await current.examine(task) };
  } catch (error) {
    const isFatal = current?.id !== id || error instanceof FatalError || error instanceof UsageError;
    return isFatal ? { fatal: problemOf(error) } : { examined: notGraded(problemOf(error).sentence) };
  }
}
