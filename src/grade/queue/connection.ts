// Loads BullMQ and ioredis, which are optional, connects to Redis, and waits out its outages.

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as BullMQ from 'bullmq';
import type { Redis } from 'ioredis';
import pTimeout from 'p-timeout';
import type { Context } from '../../batch/context.js';
import { errorCode } from '../../batch/system-errors.js';
import type { Address } from '../../options/queue-address.js';
import { FatalError, messageOf } from '../../puzzle/errors.js';
import { PREFIX } from './protocol.js';
import type { QueueTimers } from './timers.js';

export interface Connection {
  readonly bullmq: typeof BullMQ;
  /** Once it is made, it reconnects for ever, and holds commands back until it has. */
  readonly redis: Redis;
  /** What BullMQ's queues and workers are made with. */
  readonly options: BullMQ.QueueBaseOptions;
  readonly refusals: Refusals;
  /** An error's message without the password, which some of Redis's errors repeat, or the place in a script. */
  describe(error: unknown): string;
}

const KEEP_ALIVE_MS = 10_000;

async function load(): Promise<[typeof BullMQ, { Redis: typeof Redis }]> {
  try {
    return await Promise.all([import('bullmq'), import('ioredis')]);
  } catch (error) {
    if (!errorCode(error).endsWith('MODULE_NOT_FOUND')) throw error;
    throw new FatalError(
      'a queue needs two optional packages; run "npm install bullmq@6 ioredis@6", with -g if wordsearch was installed with it',
    );
  }
}

/** Throws a `FatalError` within seconds if Redis cannot be reached. */
export async function connect(
  { shown, ...server }: Address,
  context: Context,
  timers: QueueTimers,
): Promise<Connection> {
  const { note, signal } = context;
  const [bullmq, ioredis] = await load();
  const describe = (error: unknown): string => {
    const message = messageOf(error).replace(/\.?( script: .*)?$/, '') || errorCode(error);
    return server.password ? message.replaceAll(server.password, '***') : message;
  };
  const redis = new ioredis.Redis({
    ...server,
    maxRetriesPerRequest: null,
    retryStrategy: () => timers.reconnect,
    keepAlive: KEEP_ALIVE_MS,
    disconnectTimeout: 0,
    // This check, like BullMQ's of the version, calls INFO, which a user without @dangerous may not.
    enableReadyCheck: false,
  }).on('error', () => {});
  try {
    const message = `no answer in ${timers.connect / 1000} s`;
    await pTimeout(once(redis, 'ready'), { milliseconds: timers.connect, message, signal });
  } catch (error) {
    redis.disconnect();
    signal.throwIfAborted();
    throw new FatalError(
      `cannot use Redis at ${shown} (${describe(error)}); check that it is running, and the address and password`,
    );
  }
  let lost = false;
  redis.on('reconnecting', () => {
    if (!lost) note(`Lost Redis at ${shown}; waiting for it to come back.`);
    lost = true;
  });
  redis.on('ready', () => {
    if (lost) note('Redis is back.');
    lost = false;
  });
  const refusals = watchRefusals(redis, shown, describe, context, timers);
  redis.on('error', (error) => isRefusal(error) && refusals.report(error));
  const options = { connection: redis, prefix: PREFIX, skipVersionCheck: true };
  return { bullmq, redis, options, refusals, describe };
}

// A Redis that is up may still refuse commands: it is full, loading, read-only or short of replicas, or its user lacks
// a right. Any of these can pass, so they are waited out, as a lost connection is.

interface Refusals {
  /** Warns of a refusal, unless one with its code has been warned of and has not passed. */
  report(refusal: Error): void;
  /**
   * Says that Redis accepts commands again, if it had refused any. This is also said after `timers.quiet` without a
   * refusal.
   */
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

function watchRefusals(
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
