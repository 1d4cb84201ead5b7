// Examines submissions on this machine's threads. A queue's worker does its work through this too.

import { chmodSync } from 'node:fs';
import { threadsThatFit } from '../batch/address-space.js';
import { packagePath, workerFile } from '../batch/package.js';
import { realPath } from '../batch/paths.js';
import { type Pool, startPool } from '../batch/pool.js';
import { share } from '../batch/worker.js';
import { SYSTEM_FOLDERS } from '../programs/sandbox/bubblewrap.js';
import { findSandbox } from '../programs/sandbox/find.js';
import { ONLY_PASSABLE } from '../programs/sandbox/folder.js';
import { closeToGuests } from '../programs/sandbox/guest.js';
import { makeScratch, removeFolder } from '../programs/scratch.js';
import { FatalError, fatal, KnownError, messageOf } from '../puzzle/errors.js';
import type { Task, Test } from './assignment.js';
import type { Exam } from './examine.js';
import { type Examined, notGraded } from './result.js';
import type { Machine, Settings } from './settings.js';
import type { ThreadResult, ThreadTask } from './thread.js';
import { THREADS_PER_JOB, Turns } from './turns.js';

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
  let exams = 0;
  const turns = new Turns(jobs);

  async function onThread(task: ThreadTask): Promise<ThreadResult> {
    if (closed) throw new FatalError('the run was stopped');
    const threads = Math.min(THREADS_PER_JOB * jobs, threadsThatFit());
    if (threads < 1) return (await import('./thread.js')).examineOnThread(task);
    pool ??= startPool(workerFile('grade'), threads, 1);
    try {
      return await pool.run(task);
    } catch (error) {
      if (error instanceof FatalError) throw error;
      return { examined: notGraded(`the grader's thread died on it (${messageOf(error)})`) };
    }
  }

  function examinerFor(tests: readonly Test[], settings: Settings): Examine {
    const shared = { id: ++exams, exam: share({ tests, settings, machine } satisfies Exam) };
    return async (task) => {
      const result = await turns.take(() => onThread({ ...shared, task, sleeping: turns.sleeping }));
      if ('fatal' in result) throw fatal(result.fatal);
      return result.examined;
    };
  }

  const cleanUp = async (): Promise<void> => {
    closed = true;
    await pool?.close();
    reopen();
    await removeFolder(scratch);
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
