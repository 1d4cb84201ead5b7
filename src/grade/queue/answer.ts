// Checks a job, and examines its submission.

import { hostname } from 'node:os';
import type { Redis } from 'ioredis';
import type { Context } from '../../batch/context.js';
import { messageOf } from '../../puzzle/errors.js';
import { say } from '../../puzzle/message.js';
import type { Test } from '../assignment.js';
import { assignmentOf } from '../assignments/named.js';
import { digest } from '../digest.js';
import type { Examine, LocalPool } from '../local.js';
import { notGraded } from '../result.js';
import { testsKey } from './keys.js';
import { jobSchema, objection, parsedJson, type QueueJob, type Reply, testsSchema } from './messages.js';

interface PreparedTests {
  readonly tests: readonly Test[];
  readonly examine: Examine;
}

const RUNS_REMEMBERED = 8;

/** Gives the function that answers a job. It throws only if this worker is unfit for any job. */
export function answerer(
  redis: Redis,
  pool: LocalPool,
  { warn }: Context,
): (data: unknown, task: number) => Promise<Reply> {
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
