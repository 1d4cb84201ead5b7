// The grader's side of a queue: it stands in for the local pool.

import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import type { Context } from '../../batch/context.js';
import type { Address } from '../../options/queue-address.js';
import { FatalError } from '../../puzzle/errors.js';
import type { Test } from '../assignment.js';
import type { Examiners } from '../schedule.js';
import type { Settings } from '../settings.js';
import { connect } from './connection.js';
import { Dispatcher } from './dispatcher.js';
import { QUEUE, repliesKey } from './keys.js';
import { parsedJson, type QueueJob, replySchema } from './messages.js';
import type { QueueTimers } from './timers.js';

/** A reply ends the wait at once. */
const LISTEN_SECONDS = 5;
const WITHDRAW_MS = { usual: 1500, interrupted: 700 };
/** Jobs in flight: two for each that is being worked on, and a few more, by which new workers are noticed. */
const SPARE_JOBS = 8;
const MOST_JOBS = 4096;
/** Nothing here reads BullMQ's events. */
const EVENTS_KEPT = 10;

export async function withQueue<T>(
  address: Address,
  tests: readonly Test[],
  settings: Settings,
  context: Context,
  timers: QueueTimers,
  work: (examiners: Examiners) => Promise<T>,
): Promise<T> {
  const { bullmq, redis, options, refusals, describe } = await connect(address, context, timers);
  const listener = redis.duplicate().on('error', () => {});
  const streams = { events: { maxLen: EVENTS_KEPT } };
  const queue = new bullmq.Queue<QueueJob>(QUEUE, { ...options, streams }).on('error', () => {});
  const ended = new AbortController();
  const retryIfRefused = <R>(command: () => Promise<R>): Promise<R> => refusals.retryIfRefused(command, ended.signal);
  const dispatcher = new Dispatcher(redis, queue, retryIfRefused, tests, settings);
  let active = 0;
  let quietChecks = 0;
  let saidWaiting = false;

  function fatal(error: unknown): never {
    context.signal.throwIfAborted();
    if (error instanceof FatalError) throw error;
    throw new FatalError(
      `the queue at ${address.shown} failed (${describe(error)}); run this again to go on from here`,
    );
  }

  async function listen(): Promise<void> {
    while (!ended.signal.aborted) {
      const popped = await retryIfRefused(() => listener.blpop(repliesKey(dispatcher.run), LISTEN_SECONDS));
      const reply = replySchema.safeParse(parsedJson(popped?.[1])).data;
      if (!reply) continue;
      quietChecks = 0;
      await retryIfRefused(() => dispatcher.receive(reply));
    }
  }

  async function check(): Promise<void> {
    await dispatcher.check();
    active = await queue.getActiveCount();
    // Some hosted servers will not list their clients; there, work in hand is the only sign of a worker.
    const isQuiet = dispatcher.isWaiting && quietChecks++ > 0;
    const isDeserted = isQuiet && (await queue.getWorkersCount().catch(() => active)) === 0;
    if (isDeserted && !saidWaiting)
      context.note(
        `Waiting for a worker: none is on ${address.shown}. Start one with "wordsearch worker --queue URL".`,
      );
    saidWaiting = isDeserted;
  }

  /** A Redis that does not answer ends the run, which can be resumed. */
  function checkInTime(signal: AbortSignal): Promise<void> {
    const message = `no answer for ${timers.outage / 60_000} minutes`;
    return pTimeout(check(), { milliseconds: timers.outage, message, signal });
  }

  async function keepChecking(): Promise<void> {
    for (;;) {
      await sleep(timers.check, undefined, { signal: ended.signal });
      await retryIfRefused(() => checkInTime(ended.signal));
    }
  }

  async function close(): Promise<void> {
    ended.abort();
    listener.disconnect();
    // What cannot be taken out now expires.
    const milliseconds = context.signal.aborted ? WITHDRAW_MS.interrupted : WITHDRAW_MS.usual;
    await pTimeout(dispatcher.withdraw(), { milliseconds }).catch(() => {});
    redis.disconnect();
  }

  try {
    // A refusal at the start is not waited out: whoever began the run is still there to mend it.
    await checkInTime(context.signal).catch(fatal);
    const capacity = (): number => Math.min(MOST_JOBS, 2 * active + SPARE_JOBS);
    const failure = Promise.race([listen(), keepChecking()]).then(fatal, fatal);
    failure.catch(() => {});
    const outcome = await work({ capacity, failure, examine: (task) => dispatcher.examine(task).catch(fatal) });
    refusals.pass();
    return outcome;
  } finally {
    await close();
  }
}
