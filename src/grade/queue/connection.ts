// Loads BullMQ and ioredis, which are optional, and reaches Redis.

import { once } from 'node:events';
import type * as BullMQ from 'bullmq';
import type { Redis } from 'ioredis';
import pTimeout from 'p-timeout';
import type { Context } from '../../batch/context.js';
import { errorCode } from '../../batch/system-errors.js';
import type { Address } from '../../options/queue-address.js';
import { FatalError, messageOf } from '../../puzzle/errors.js';
import { PREFIX } from './keys.js';
import { isRefusal, type Refusals, watchRefusals } from './refusals.js';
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
    if (errorCode(error) !== 'ERR_MODULE_NOT_FOUND') throw error;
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
