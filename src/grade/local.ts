// Examines submissions on this machine's threads. A queue's worker does its work through this too.

import { chmodSync, rmSync } from 'node:fs';
import { packagePath } from '../batch/package.js';
import { realPath } from '../batch/paths.js';
import { type Pool, startPool, workerFile } from '../batch/pool.js';
import { share } from '../batch/run.js';
import { outcomesOf } from '../batch/worker.js';
import { SYSTEM_FOLDERS } from '../programs/sandbox/bubblewrap.js';
import { findSandbox } from '../programs/sandbox/find.js';
import { ONLY_PASSABLE } from '../programs/sandbox/folder.js';
import { closeToGuests } from '../programs/sandbox/guest.js';
import { makeScratch } from '../programs/scratch.js';
import { FatalError, KnownError, messageOf } from '../puzzle/errors.js';
import type { Task, Test } from './assignment.js';
import type { Exam } from './examine.js';
import { type Examined, notGraded } from './result.js';
import type { Machine, Settings } from './settings.js';

/** Throws only a `FatalError`; every other fault is a `JE` result. */
export type Examine = (task: Task) => Promise<Examined>;

export interface LocalPool {
  readonly scratch: string;
  examinerFor(tests: readonly Test[], settings: Settings): Examine;
}

/** The threads start with the first submission that needs them, and take their programs with them when they end. */
export function withLocalPool<T>(
  jobs: number,
  given: Omit<Machine, 'scratch'>,
  work: (pool: LocalPool) => Promise<T>,
): Promise<T> {
  const scratch = makeScratch();
  // Programs must not see this package, which is itself a solver and holds sample submissions.
  const machine = { ...given, scratch, hidden: [...given.hidden, scratch, packagePath('.')].map(realPath) };
  if (given.asGuest) chmodSync(scratch, ONLY_PASSABLE);
  const reopen = closeToGuests(given.asGuest ? machine.hidden : [], [scratch, ...SYSTEM_FOLDERS]);
  let pool: Pool | undefined;
  let closed = false;
  let runs = 0;

  function examinerFor(tests: readonly Test[], settings: Settings): Examine {
    const header = { run: ++runs, settings: share({ tests, settings, machine } satisfies Exam) };
    return async (task) => {
      if (closed) throw new FatalError('the run was stopped');
      pool ??= startPool(workerFile('grade'), jobs, 1);
      try {
        const [outcome] = outcomesOf(await pool.run<Task, Examined>({ ...header, items: [task] }));
        return outcome.failure ? notGraded(outcome.failure.sentence) : outcome.result;
      } catch (error) {
        if (error instanceof FatalError) throw error;
        return notGraded(`the grader's thread died on it (${messageOf(error)})`);
      }
    };
  }

  const cleanUp = async (): Promise<void> => {
    closed = true;
    await pool?.close();
    reopen();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  return work({ scratch, examinerFor }).finally(cleanUp);
}

export function hasSandbox(): Promise<boolean> {
  const host = { sandbox: true, trustsCommand: true, hidden: [] };
  return withLocalPool(1, host, ({ scratch }) => findSandbox(scratch)).then(
    () => true,
    (error) => (error instanceof KnownError && error.code === 'no-sandbox' ? false : Promise.reject(error)),
  );
}
