// A Redis that is up may still refuse commands: it is full, loading, read-only or short of replicas, or its user lacks
// a right. Any of these can pass, so they are waited out, as a lost connection is.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { Context } from '../../batch/context.js';
import type { QueueTimers } from './timers.js';

export interface Refusals {
  /** Warns of a refusal, unless one with its code has been warned of and has not passed. */
  report(refusal: Error): void;
  /** Says that the refusals have passed, if there were any. That is also said after a quiet time. */
  pass(): void;
  /** Repeats `command` while it is refused. Throws the refusal after the longest outage, or once `signal` aborts. */
  retryIfRefused<T>(command: () => Promise<T>, signal: AbortSignal): Promise<T>;
}

const REMEDIES: Readonly<Record<string, string>> = {
  OOM: 'free some of its memory, or raise maxmemory',
  NOREPLICAS: 'bring back its replicas, or lower min-replicas-to-write',
  READONLY: 'use the address of the primary',
  NOPERM: 'give its user the rights listed in docs/queue.md',
};

export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === 'ReplyError';
}

export function watchRefusals(
  redis: Redis,
  shown: string,
  describe: (error: unknown) => string,
  { note, warn }: Context,
  timers: QueueTimers,
): Refusals {
  const codes = new Set<string>();
  let quiet: NodeJS.Timeout | undefined;

  function pass(): void {
    if (codes.size > 0) note('Redis accepts commands again.');
    codes.clear();
  }

  function report(refusal: Error): void {
    clearTimeout(quiet);
    quiet = setTimeout(() => (redis.status === 'ready' ? pass() : quiet?.refresh()), timers.quiet).unref();
    const [code] = refusal.message.split(' ');
    if (codes.has(code)) return;
    codes.add(code);
    const remedy = REMEDIES[code] ?? 'see its log';
    warn(`Redis at ${shown} refuses commands (${describe(refusal)}); ${remedy}. Trying again every second`);
  }

  async function retryIfRefused<T>(command: () => Promise<T>, signal: AbortSignal): Promise<T> {
    for (let waited = 0; ; waited += timers.retry) {
      try {
        return await command();
      } catch (error) {
        if (!isRefusal(error) || signal.aborted || waited >= timers.outage) throw error;
        report(error);
        await sleep(timers.retry, undefined, { ref: false });
        if (signal.aborted) throw error;
      }
    }
  }

  return { report, pass, retryIfRefused };
}
