// How a job speaks to whoever runs it: the command line, or a program that uses the library.

import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import type { Problem } from '../puzzle/errors.js';
import type { Message } from '../puzzle/message.js';

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** What is counted, in the plural: `files`. */
  readonly unit: string;
}

export interface Context {
  /** Once it aborts, the job cleans up and rejects with its reason. */
  readonly signal: AbortSignal;
  /** Runs work that may hold this thread for long, so that Ctrl-C can cut it short. It then rejects like the job. */
  blocking<T>(work: () => T): Promise<T>;
  /** What the input `-` reads. */
  stdin(): Readable & { readonly isTTY?: boolean };
  /** Whether printed results may be coloured. */
  readonly colour: boolean;
  /** Takes the results that go to no file. A promise asks the job to wait for a slow reader. */
  print(text: string): void | Promise<void>;
  /** The same for results that are no text, if there is anywhere for them to go. */
  printBytes?(bytes: Uint8Array): Promise<void>;
  /** One input failed, and the rest go on. */
  fail(problem: Problem): void;
  /** Something that the user should check. */
  warn(message: Message): void;
  /** Whether leaving a word out of a puzzle is an error, because warnings go nowhere. */
  readonly refusesWords?: boolean;
  /** How the job is going. */
  note(message: Message): void;
  progress(progress: Progress): void;
  /** A message as this user reads it, for one that goes into a file. */
  messageText(message: Message): string;
}

/** The part of a context that stops work. */
export type Stopping = Pick<Context, 'signal' | 'blocking'>;

export type Advance = (count?: number) => void;

/** Starts a count of `total` steps, and gives the function that adds to it. */
export function startProgress({ progress }: Context, total: number, unit: string): Advance {
  let done = 0;
  progress({ done, total, unit });
  return (count = 1) => {
    done += count;
    progress({ done, total, unit });
  };
}

/** A pause in long work on this thread, in which an abort can arrive. Throws if one has. */
export async function checkAbort(signal: AbortSignal): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}

/** The outcome of `work`, or the signal's reason as soon as it aborts. The caller must then end the work. */
export function untilAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return pTimeout(work, { signal, milliseconds: Infinity });
}
