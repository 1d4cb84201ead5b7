// The grader's side of a queue, which takes the place of the local pool. Each task gets exactly one result. BullMQ
// hands a dead worker's job to another. Jobs that it cannot recover, such as those of a Redis that restarted empty, are
// noticed here and sent again.

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import pTimeout from 'p-timeout';
import type { Context } from '../../batch/context.js';
import { packageVersion } from '../../batch/package.js';
import type { Address } from '../../options/queue-address.js';
import { FatalError } from '../../puzzle/errors.js';
import type { Task, Test } from '../assignment.js';
import { assignmentOf } from '../assignments/named.js';
import { digest } from '../digest.js';
import { type Examined, notGraded } from '../result.js';
import type { Examiners } from '../schedule.js';
import type { Settings } from '../settings.js';
import { connect } from './connection.js';
import {
  EXPIRY_SECONDS,
  parsedJson,
  QUEUE,
  type QueueJob,
  type Reply,
  renew,
  repliesKey,
  replySchema,
  runKey,
  testsKey,
} from './protocol.js';
import type { QueueTimers } from './timers.js';

interface PendingTask extends Task {
  readonly number: number;
  /** The id of its job, once that is in Redis. */
  job?: string;
  /** Whether its job was gone at the last check, when a reply may still have been on its way. */
  missing?: boolean;
  losses: number;
  resolve(examined: Examined): void;
}

/** Repeats a command for as long as Redis refuses it. */
type Retry = <T>(command: () => Promise<T>) => Promise<T>;

/** A submission whose job vanishes this often while Redis stays up is probably what kills the workers. */
const MOST_LOSSES = 3;
const LINGER = { times: 50, milliseconds: 10 };

class Dispatcher {
  readonly run: string = randomUUID();
  private readonly redis: Redis;
  private readonly queue: Queue<QueueJob>;
  private readonly retryIfRefused: Retry;
  private readonly tests: readonly Test[];
  private readonly common: Pick<QueueJob, 'version' | 'run' | 'tests' | 'settings'>;
  private readonly pending: Map<number, PendingTask> = new Map();
  /** Jobs that are answered, but that their workers may not have let go of yet. */
  private answered: string[] = [];
  /** Jobs that are on their way to Redis. */
  private readonly sending: Set<Promise<void>> = new Set();
  private tasks: number = 0;
  private jobs: number = 0;
  private isWithdrawn: boolean = false;

  constructor(redis: Redis, queue: Queue<QueueJob>, retryIfRefused: Retry, tests: readonly Test[], settings: Settings) {
    this.redis = redis;
    this.queue = queue;
    this.retryIfRefused = retryIfRefused;
    this.tests = tests;
    this.common = { version: packageVersion(), run: this.run, tests: digest(JSON.stringify(tests)), settings };
  }

  get isWaiting(): boolean {
    return this.pending.size > 0;
  }

  /**
   * Stores what the run's jobs refer to. A check may still be under way when the run ends, and must not put it back.
   */
  async announce(): Promise<void> {
    const tests = testsKey(this.common.tests);
    const store = async (key: string, text: string): Promise<void> => {
      if (!this.isWithdrawn) await this.redis.set(key, text, 'EX', EXPIRY_SECONDS);
    };
    await store(runKey(this.run), this.common.version);
    if (!(await this.redis.expire(tests, EXPIRY_SECONDS))) await store(tests, JSON.stringify(this.tests));
  }

  examine(task: Task): Promise<Examined> {
    return new Promise((resolve, reject) => {
      const pending = { ...task, number: this.tasks++, losses: 0, resolve };
      this.pending.set(pending.number, pending);
      this.send(pending).catch(reject);
    });
  }

  /** A task that has its result ignores later ones, as when a job ran twice. */
  async receive(reply: Reply): Promise<void> {
    const pending = this.pending.get(reply.task);
    if (!pending) return;
    if (reply.kind === 'other-version') {
      throw new FatalError(
        `the worker on ${reply.worker} is wordsearch ${reply.version}, but this is ${this.common.version}; install one version everywhere and run this again`,
      );
    }
    if (reply.kind === 'no-tests') return this.announce().then(() => this.send(pending));
    const fits = reply.examined.problem !== undefined || this.fits(reply.examined, pending);
    this.settle(pending, fits ? reply.examined : notGraded("a worker's result did not fit the tests"));
  }

  /** Keeps the run's keys alive, and sends again whatever is lost. */
  async check(): Promise<void> {
    const sent = [...this.pending.values()].flatMap((pending) => (pending.job ? { pending, job: pending.job } : []));
    const keys = [runKey(this.run), ...sent.map(({ job }) => this.queue.toKey(job))];
    this.answered = this.answered.slice(-Math.max(LINGER.times, 2 * sent.length));
    const [runExists, ...jobsExist] = await renew(this.redis, this.queue, keys);
    // Write on every check. A full Redis refuses the workers' results but still renews keys, so only a write reveals
    // it.
    await this.announce();
    // Another run that failed to clear the queue away has left it paused.
    if (await this.queue.isPaused()) await this.queue.resume();
    for (const [index, { pending, job }] of sent.entries()) {
      if (jobsExist[index] || pending.job !== job || !this.pending.has(pending.number)) continue;
      if (runExists && !pending.missing) pending.missing = true;
      else if (!runExists || ++pending.losses < MOST_LOSSES) await this.send(pending);
      else this.settle(pending, notGraded('every worker that took it stopped before it had finished'));
    }
  }

  /** Takes everything of this run out of Redis. */
  async withdraw(): Promise<void> {
    this.isWithdrawn = true;
    await this.redis.del(runKey(this.run), repliesKey(this.run), testsKey(this.common.tests));
    await Promise.allSettled(this.sending);
    const jobs = [...this.answered, ...[...this.pending.values()].flatMap(({ job }) => job ?? [])];
    this.pending.clear();
    await Promise.all(jobs.map((job) => this.queue.remove(job)));
    for (
      let time = 0;
      time < LINGER.times && jobs.length > 0 && (await this.redis.exists(jobs.map(this.queue.toKey)));
      time++
    )
      await sleep(LINGER.milliseconds);
    await this.clearQueue().catch(() => this.clearQueue());
  }

  /**
   * Takes the queue itself away if no run has a job. This fails if another run does the same at once. A job that
   * another run adds at this moment is lost, and is sent again like any other.
   */
  private async clearQueue(): Promise<void> {
    if ((await this.queue.getJobCountByTypes('waiting', 'active')) === 0) await this.queue.obliterate();
  }

  private async send(pending: PendingTask): Promise<void> {
    if (this.isWithdrawn) return;
    const sent = this.addJob(pending);
    this.sending.add(sent);
    await sent.finally(() => this.sending.delete(sent));
  }

  private async addJob(pending: PendingTask): Promise<void> {
    const job = `${this.run}-${this.jobs++}`;
    const files = pending.files.map(({ path, bytes }) => ({ path, base64: Buffer.from(bytes).toString('base64') }));
    pending.job = undefined;
    pending.missing = false;
    const data = { ...this.common, task: pending.number, wanted: [...pending.wanted], files, replies: pending.replies };
    const key = this.queue.toKey(job);
    await this.retryIfRefused(async () => {
      try {
        await this.queue.add('submission', data, { jobId: job, removeOnComplete: true, removeOnFail: true });
      } catch (error) {
        // A script that is refused halfway leaves a job that is in no list, and whose id cannot be added again.
        await this.redis.del(key);
        throw error;
      }
    });
    pending.job = job;
    if (!this.pending.has(pending.number)) this.answered.push(job);
    await this.retryIfRefused(() => renew(this.redis, this.queue, [key]));
  }

  private settle(pending: PendingTask, examined: Examined): void {
    this.pending.delete(pending.number);
    if (pending.job) this.answered.push(pending.job);
    pending.resolve(examined);
  }

  private fits({ tests: results }: Examined, { wanted }: Task): boolean {
    try {
      assignmentOf(this.common.settings).diagnose(results);
      return results.length === wanted.length;
    } catch {
      return false;
    }
  }
}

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
