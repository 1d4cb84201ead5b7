// Starts other people's programs, for `grade` and for `bench`.
import { constants } from 'node:os';
import { execa, execaSync, type Options, type ResultPromise } from 'execa';

const HAS_PROCESS_GROUPS: boolean = process.platform !== 'win32';
const ASK_TIMEOUT_MS = 60_000;

/** Starts a program in a process group of its own. Its promise does not reject. */
export function start([file, ...args]: readonly string[], options: Options): ResultPromise {
  // With `cleanup`, execa would install signal handlers.
  return execa(file, args, { detached: HAS_PROCESS_GROUPS, reject: false, cleanup: false, ...options });
}

export function kill(pid: number | undefined, what: 'process' | 'group'): void {
  try {
    if (pid !== undefined) process.kill(what === 'group' && HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** All that a tool prints, or nothing if it fails. */
export function toolOutput(file: string, ...args: string[]): string {
  const { failed, all } = execaSync(file, args, { all: true, reject: false, timeout: ASK_TIMEOUT_MS });
  return failed ? '' : all;
}

/** The signal that ended a program, if any. A shell reports signal N as the status 128 + N. */
export function signalOf(status: number): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number === status - 128)?.[0];
}
