// Runs a command on one input after another, and tries again wherever the machine may be to blame.

import { constants } from 'node:os';
import { IS_WINDOWS } from '../../batch/paths.js';
import { InputError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { runDirectly } from './direct.js';
import { type Launch, limitsFor, type ProgramInput, type RunOutcome } from './launch.js';
import { kernelSeconds } from './limits.js';
import { Shell } from './shell.js';

const ATTEMPTS = 3;
/** Statuses that may come from outside: a machine short of memory, or a service manager stopping a worker. */
const KILLED: readonly number[] = [constants.signals.SIGKILL, constants.signals.SIGTERM].map((signal) => 128 + signal);

type RunOn = (input: ProgramInput) => Promise<RunOutcome>;

/** Gives `work` a way to run the command. Nothing that the command starts outlives its run. */
export async function withRunner<T>(launch: Launch, work: (runOn: RunOn) => Promise<T>): Promise<T> {
  let shell: Shell | undefined;

  async function once(input: ProgramInput): Promise<RunOutcome> {
    if (IS_WINDOWS) return runDirectly(launch, input);
    if (!shell?.canRun(input)) {
      await shell?.close();
      shell = new Shell(launch, input);
    }
    try {
      return await shell.run(input);
    } finally {
      if (!shell.canRun(input)) {
        await shell.close();
        shell = undefined;
      }
    }
  }

  async function runWithRetries(input: ProgramInput): Promise<RunOutcome> {
    for (let attempt = 1; ; attempt++) {
      const isLast = attempt === ATTEMPTS;
      const run = await once(input).catch((error) => (isLast ? Promise.reject(error) : undefined));
      if (!run) continue;
      if (run.breach === 'starved')
        throw new InputError(say`the machine was too busy to run the program; try fewer ${option('jobs')}`);
      if (run.breach) return run;
      const limits = limitsFor(launch, input);
      const isLate = run.seconds > limits.seconds;
      // Where a program cannot be watched, as on macOS, the kernel ends an endless loop. That is no near miss.
      if (Math.round(run.seconds) >= kernelSeconds(limits)) return { ...run, breach: 'time' };
      // A run that is just over its time is tried again, since even CPU time grows when other processes share a core's
      // caches.
      if (isLast || (!isLate && !KILLED.includes(run.status))) return isLate ? { ...run, breach: 'time' } : run;
    }
  }

  try {
    return await work(runWithRetries);
  } finally {
    await shell?.close();
  }
}
