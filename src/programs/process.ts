// Starts other people's programs, for `grade` and for `bench`.

import { constants } from 'node:os';
import { execa, execaSync, type Options, type ResultPromise } from 'execa';
import { IS_WINDOWS } from '../batch/paths.js';

const ASK_TIMEOUT_MS = 60_000;
/** The statuses with which Windows ends a program that crashes (ntstatus.h), and the signals that they stand for. */
const CRASHES: ReadonlyMap<number, NodeJS.Signals> = new Map([
  [0xc0000005, 'SIGSEGV'],
  [0xc00000fd, 'SIGSEGV'],
  [0xc0000094, 'SIGFPE'],
  [0xc000001d, 'SIGILL'],
  [0xc0000374, 'SIGABRT'],
  [0xc0000409, 'SIGABRT'],
]);

/** Starts a program in a process group of its own, where there are such. Its promise does not reject. */
export function start([file, ...args]: readonly string[], options: Options): ResultPromise {
  // With `cleanup`, execa would install signal handlers.
  return execa(file, args, { detached: !IS_WINDOWS, reject: false, cleanup: false, ...options });
}

/** Windows finds a process's children only while it runs, and soon gives an ended one's id to another. */
export function kill(pid: number | undefined, what: 'process' | 'group'): void {
  if (pid === undefined) return;
  if (what === 'group' && IS_WINDOWS) toolOutput('taskkill', '/f', '/t', '/pid', String(pid));
  try {
    process.kill(what === 'group' && !IS_WINDOWS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** All that a tool prints, or nothing if it fails. */
export function toolOutput(file: string, ...args: string[]): string {
  const { failed, all } = execaSync(file, args, { all: true, input: '', reject: false, timeout: ASK_TIMEOUT_MS });
  return failed ? '' : all;
}

/** A program's exit status as a shell on Linux would give it. */
export function shellStatus(status: number): number {
  const signal = CRASHES.get(status);
  return signal ? 128 + constants.signals[signal] : status & 0xff;
}

/** The signal that ended a program, if any. A shell reports signal N as the status 128 + N. */
export function signalOf(status: number): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number === status - 128)?.[0];
}
