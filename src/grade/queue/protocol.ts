// What a grader and a worker exchange through Redis: the messages, and the keys that hold them. Neither side trusts a
// message before it has passed these schemas.

import type { QueueBase } from 'bullmq';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { RUN_SETTINGS } from '../../options/grade.js';
import { readOptions } from '../../options/option.js';
import { isSafePath, MOST_BYTES, MOST_FILES } from '../../programs/files.js';
import { messageOf } from '../../puzzle/errors.js';
import type { Test } from '../assignment.js';
import { type Examined, VERDICTS, type Verdict } from '../result.js';

const count = z.int().nonnegative();

/** The part of a job that every version keeps, so that any two can tell each other that they differ. */
export const envelopeSchema = z.object({ version: z.string().max(100), run: z.uuid(), task: count });

/** A worker holds a job's settings to the same table as the grader held its flags. */
const settingsSchema = z.looseObject({}).transform((settings, { issues }) => {
  try {
    return readOptions(RUN_SETTINGS, settings, { values: 'typed' });
  } catch (error) {
    issues.push({ code: 'custom', message: messageOf(error), input: settings });
    return z.NEVER;
  }
});

/** It is strict, and has no field about the sandbox: that is the worker's own affair. */
export const jobSchema = z.strictObject({
  ...envelopeSchema.shape,
  tests: z.string().regex(/^[\da-f]{64}$/),
  wanted: z.array(count).refine((wanted) => new Set(wanted).size === wanted.length, 'a test is asked for twice'),
  settings: settingsSchema,
  replies: z.strictObject({ arguments: z.array(z.string()), typed: z.array(z.string()) }).optional(),
  files: z
    .array(z.strictObject({ path: z.string().refine(isSafePath, 'the path leaves its folder'), base64: z.string() }))
    .max(MOST_FILES)
    .refine(
      (files) => files.reduce((sum, { base64 }) => sum + Buffer.byteLength(base64, 'base64'), 0) <= MOST_BYTES,
      'the files are too large',
    ),
});

const counts = z.record(z.string(), count).optional();

/** Their data is for the assignment to check. */
export const testsSchema: z.ZodType<Test[]> = z.array(
  z.strictObject({
    name: z.string(),
    aim: z.string().optional(),
    optional: z.boolean().optional(),
    counts,
    data: z.unknown(),
  }),
);

const optionName = z.object({ option: z.string(), value: z.union([z.string(), z.number(), z.boolean()]).optional() });
const message = z.union([z.string(), z.array(z.union([z.string(), optionName]))]);

const examinedSchema: z.ZodType<Examined> = z.object({
  language: z.string().optional(),
  main: z.string().optional(),
  remarks: z.array(z.string()).optional(),
  problem: z.object({ verdict: z.enum(['CE', 'JE']), message }).optional(),
  tests: z.array(
    z.object({
      verdict: z.enum(Object.keys(VERDICTS) as Verdict[]).exclude(['CE', 'JE']),
      credit: z.number().min(0).max(1),
      seconds: z.number().nonnegative(),
      summary: z.string().optional(),
      skipped: z.string().optional(),
      details: z.array(z.array(z.string())),
      faults: z.array(z.string()).optional(),
      counts,
      evidence: z.unknown().optional(),
    }),
  ),
});

export const replySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('result'), task: count, examined: examinedSchema }),
  /** Redis has lost the tests, or another run has cleared them away. */
  z.object({ kind: z.literal('no-tests'), task: count }),
  /** Every version keeps this one too. */
  z.object({ kind: z.literal('other-version'), task: count, worker: z.string(), version: z.string() }),
]);

export type QueueJob = z.infer<typeof jobSchema>;
export type Reply = z.infer<typeof replySchema>;

/** The first thing that a schema objected to. */
export function objection({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length > 0 ? `${path.join('.')}: ${message}` : message;
}

/** The value of a JSON text, or undefined if it is none. */
export function parsedJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

// The keys in Redis. Every key expires unless a running grader or worker renews it.

export const PREFIX = 'wordsearch';
export const QUEUE = 'grade';
/** How long an abandoned run's keys last. */
export const EXPIRY_SECONDS = 600;

const REPLY = `if redis.call('EXISTS', KEYS[1]) == 1 then
  redis.call('RPUSH', KEYS[2], ARGV[1])
  redis.call('EXPIRE', KEYS[2], ARGV[2])
end`;

/** Exists while the run's grader wants results. */
export function runKey(run: string): string {
  return `${PREFIX}:run:${run}`;
}

/** Results come back on a list of the run's own. In BullMQ's shared event stream they would outlive it. */
export function repliesKey(run: string): string {
  return `${PREFIX}:replies:${run}`;
}

export function testsKey(digest: string): string {
  return `${PREFIX}:tests:${digest}`;
}

/** Renews these keys and the queue's own, which all runs share, and says which of these exist. */
export async function renew(redis: Redis, queue: QueueBase, keys: readonly string[]): Promise<boolean[]> {
  // Not `stalled-check`, by whose own expiry BullMQ times its checks.
  const { 'stalled-check': _, ...shared } = queue.keys;
  const outcomes = await redis
    .pipeline([...keys, ...Object.values(shared)].map((key) => ['expire', key, EXPIRY_SECONDS]))
    .exec();
  return keys.map((_, index) => {
    const [error, renewed] = outcomes?.[index] ?? [];
    if (error) throw error;
    return renewed === 1;
  });
}

/** Sends a reply, unless its run is over. */
export async function pushReply(redis: Redis, run: string, reply: string): Promise<void> {
  await redis.eval(REPLY, 2, runKey(run), repliesKey(run), reply, EXPIRY_SECONDS);
}
