// The worker's side of a queue: it checks each job, and examines its submission. Programs run in the sandbox that this
// machine chose, on the local pool's threads, so that this thread is always free to renew BullMQ's locks.

import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Context } from '../../batch/context.js';
import { packageVersion } from '../../batch/package.js';
import type { Address } from '../../options/queue-address.js';
import { FatalError, messageOf } from '../../puzzle/errors.js';
import { say } from '../../puzzle/message.js';
import { plural } from '../../puzzle/phrasing.js';
import type { Test } from '../assignment.js';
import { assignmentOf } from '../assignments/named.js';
import { digest } from '../digest.js';
import type { Examine, LocalPool } from '../local.js';
import { notGraded } from '../result.js';
import { connect, isRefusal } from './connection.js';
import {
  envelopeSchema,
  jobSchema,
  objection,
  parsedJson,
  pushReply,
  QUEUE,
  type QueueJob,
  type Reply,
  renew,
  runKey,
  testsKey,
  testsSchema,
} from './protocol.js';
import type { QueueTimers } from './timers.js';

interface PreparedTests {
  readonly tests: readonly Test[];
  readonly examine: Examine;
}

const RUNS_REMEMBERED = 8;

/** Gives the function that answers a job. It throws only if this worker is unfit for any job. */
function answerer(redis: Redis, pool: LocalPool, { warn }: Context): (data: unknown, task: number) => Promise<Reply> {
  const remembered = new Map<string, PreparedTests>();

  /** The job's tests, or what is wrong with them, or undefined if Redis does not have them. */
  async function prepare(job: QueueJob): Promise<PreparedTests | string | undefined> {
    const key = JSON.stringify([job.tests, job.settings]);
    const known = remembered.get(key);
    if (known) return known;
    const text = await redis.get(testsKey(job.tests));
    if (text === null) return undefined;
    const tests = testsSchema.safeParse(parsedJson(text)).data;
    if (!tests || digest(text) !== job.tests) return 'its tests are damaged';
    try {
      assignmentOf(job.settings).prepare(tests);
    } catch (error) {
      return `one of its tests is faulty: ${messageOf(error)}`;
    }
    const prepared = { tests, examine: pool.examinerFor(tests, job.settings) };
    remembered.set(key, prepared);
    if (remembered.size > RUNS_REMEMBERED) remembered.delete([...remembered.keys()][0]);
    return prepared;
  }

  return async (data, task) => {
    const refuse = (why: string): Reply => {
      warn(`refused a job: ${why}`);
      return { kind: 'result', task, examined: notGraded(`the worker on ${hostname()} refused the job: ${why}`) };
    };
    const { data: job, error } = jobSchema.safeParse(data);
    if (!job) return refuse(objection(error));
    const prepared = await prepare(job);
    if (prepared === undefined) return { kind: 'no-tests', task };
    if (typeof prepared === 'string') return refuse(prepared);
    if (job.wanted.some((index) => index >= prepared.tests.length))
      return refuse('it asks for a test that is not there');
    const files = job.files.map(({ path, base64 }) => ({ path, bytes: new Uint8Array(Buffer.from(base64, 'base64')) }));
    const examined = await prepared.examine({ files, wanted: job.wanted, replies: job.replies });
    if (examined.problem?.verdict === 'JE') warn(say`a submission was not graded: ${examined.problem.message}`);
    return { kind: 'result', task, examined };
  };
}

export interface WorkerSetup {
  readonly address: Address;
  readonly pool: LocalPool;
  readonly jobs: number;
  readonly quiet: boolean;
  /** Resolves when the worker is to finish what it holds and end. */
  readonly ending: Promise<unknown>;
  readonly timers: QueueTimers;
}

/** Grades the queue's jobs until `ending` resolves, and gives the number that it answered. */
export async function serveQueue(
  { address, pool, jobs, quiet, ending, timers }: WorkerSetup,
  context: Context,
): Promise<number> {
  const { note, warn } = context;
  const { bullmq, redis, options, refusals } = await connect(address, context, timers);
  const version = packageVersion();
  const answer = answerer(redis, pool, context);
  const inHand = new Set<Promise<unknown>>();
  const ended = new AbortController();
  const retryIfRefused = <T>(command: () => Promise<T>): Promise<T> => refusals.retryIfRefused(command, ended.signal);
  const send = (run: string, reply: Reply): Promise<void> =>
    retryIfRefused(() => pushReply(redis, run, JSON.stringify(reply)));
  let answered = 0;

  async function take({ id, data }: { id?: string; data: unknown }): Promise<void> {
    const envelope = envelopeSchema.safeParse(data).data;
    if (!envelope) return warn('dropped a job that had expired, or that wordsearch did not send');
    const { run, task } = envelope;
    const [isWanted] = await retryIfRefused(() =>
      Promise.all([redis.exists(runKey(run)), renew(redis, worker, [worker.toKey(id ?? '')])]),
    );
    if (!isWanted) return;
    if (envelope.version !== version) {
      warn(
        `refused a job from wordsearch ${envelope.version}, since this is ${version}; install one version everywhere`,
      );
      return send(run, { kind: 'other-version', task, worker: hostname(), version });
    }
    const working = retryIfRefused(() => answer(data, task));
    inHand.add(working);
    const reply = await working.finally(() => inHand.delete(working));
    await send(run, reply);
    if (reply.kind === 'result') answered++;
  }

  /** BullMQ waits only after a lost connection. After a refusal it would ask again at once, for ever. */
  async function backOff(refusal: Error): Promise<void> {
    refusals.report(refusal);
    if (worker.isPaused()) return;
    await worker.pause(true);
    await sleep(timers.retry);
    if (!ended.signal.aborted) await worker.resume();
  }

  const worker: Worker = new bullmq.Worker(QUEUE, take, {
    ...options,
    concurrency: jobs,
    lockDuration: timers.lock,
    stalledInterval: timers.stallCheck,
    runRetryDelay: timers.retry,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  });
  // A lost connection is reported once, where it is made, and a lost lock only means that the job is done twice.
  worker.on('error', (error) => isRefusal(error) && backOff(error));
  const unfit = new Promise((_, reject) =>
    worker.on('failed', (_job, error) => error instanceof FatalError && reject(error)),
  );
  if (!quiet) note(`Grading for ${address.shown}, ${plural(jobs, 'submission')} at a time.`);
  try {
    await Promise.race([ending, unfit]);
    if (!quiet && inHand.size > 0) note(`Finishing ${plural(inHand.size, 'submission')} before stopping.`);
  } finally {
    ended.abort();
    // An idle worker's checks make one of the queue's keys again, without an expiry.
    const closed = worker
      .close()
      .then(() => renew(redis, worker, []))
      .then(
        () => true,
        () => true,
      );
    // Wait for running jobs however long they take, but only briefly for `close`, which needs a Redis that may be gone.
    do await Promise.allSettled(inHand);
    while (!(await Promise.race([closed, sleep(timers.goodbye, false, { ref: false })])) && inHand.size > 0);
    redis.disconnect();
  }
  return answered;
}
