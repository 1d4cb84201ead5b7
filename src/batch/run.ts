// The main thread's side of a batch: it decides which threads do the work.
import { serialize } from 'node:v8';
import { FatalError } from '../puzzle/errors.js';
import { checkAbort, type Stopping, untilAborted } from './context.js';
import { type Delivery, Feed, type Runner } from './feed.js';
import { type Pool, startPool } from './pool.js';
import { type ChunkHandler, type ChunkReport, type MakeStep, serve } from './worker.js';

export interface Batch<Settings, Item, Result> extends Delivery<Item, Result> {
  readonly makeStep: MakeStep<Settings, Item, Result>;
  /**
   * The same step for the items that are sure to be quick, and can be done twice; for any other it gives `undefined`.
   * With it this thread works too, which spares the start of another.
   */
  readonly makeQuickStep?: MakeStep<Settings, Item, Result | undefined>;
  /** The built file in which a thread serves `makeStep`. */
  readonly worker: string;
  readonly settings: Settings;
  /** About how long one thread would take over all the items; Infinity if it may be long. */
  readonly milliseconds: number;
  /** The most threads to use. */
  readonly jobs: number;
}

/** How long a thread takes to start. It is started only for at least as much work. */
const START_MS = 80;
/** Work that was expected to be short goes to a pool after all once it has taken this long. */
const HERE_MS = 5 * START_MS;
/** Long enough to hide the cost of a task, short enough for a lively bar. */
const CHUNK_MS = 80;
/** While this thread works, a worker that has finished its chunk waits for the next. */
const TURN_MS = 2;
/** One chunk running and one waiting for each thread. It also bounds the outcomes held in memory. */
const CHUNKS_PER_THREAD = 2;

let runs = 0;

/** Settings in the form that a `Chunk` carries. */
export function share(settings: unknown): Uint8Array {
  const bytes = serialize(settings);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Runs chunks on this thread, one after another, until that has taken too long, and then gives them to `elsewhere`. */
function hereAtFirst<Settings, Item, Result>(
  { makeStep, context }: Batch<Settings, Item, Result>,
  elsewhere: ChunkHandler<Item, Result>,
): ChunkHandler<Item, Result> {
  const here = serve((settings: Settings) => {
    const step = makeStep(settings);
    return (item: Item) => context.blocking(() => step(item)) as Promise<Result>;
  });
  let spent = 0;
  let turn: Promise<unknown> = Promise.resolve();
  return async (chunk) => {
    const done = turn.then(async () => {
      const report = spent < HERE_MS ? await here(chunk) : undefined;
      spent += report?.milliseconds ?? 0;
      return report;
    });
    turn = done;
    return (await done) ?? elsewhere(chunk);
  };
}

/** This thread stands in for one of the pool's, in short turns, until it meets an item that is not quick. */
async function hereWhileQuick<Settings, Item, Result>(
  makeQuickStep: MakeStep<Settings, Item, Result | undefined>,
  feed: Feed<Item, Result>,
  pool: Runner<Item, Result>,
  { signal }: Stopping,
): Promise<void> {
  const here = serve(makeQuickStep);
  let isQuick = true;
  const run: ChunkHandler<Item, Result> = async (chunk) => {
    await checkAbort(signal);
    const report = await here(chunk);
    isQuick &&= report.results.every((result, index) => result !== undefined || report.failures.has(index));
    return isQuick ? (report as ChunkReport<Result>) : pool.run(chunk);
  };
  await feed.lane({ run, chunkMs: TURN_MS, size: 1 }, () => isQuick);
}

/**
 * Runs a step on every item: here if that should be over before a thread had started, and otherwise on a pool.
 * A failed item is an outcome; only a `FatalError` or the signal ends the batch early.
 */
export async function runBatch<Settings, Item, Result>(batch: Batch<Settings, Item, Result>): Promise<void> {
  const { items, milliseconds, jobs, context } = batch;
  const worthwhile = Math.floor(milliseconds / START_MS);
  const threads = Math.min(jobs, items.length, worthwhile || Infinity);
  const makeQuickStep = worthwhile > 0 && batch.makeQuickStep;
  // The pool adds a thread whenever a chunk has to wait for one.
  const atFirst = makeQuickStep ? threads - 1 : threads;
  let pool: Pool | undefined;
  let isOver = false;
  const onPool: ChunkHandler<Item, Result> = async (chunk) => {
    if (isOver) throw new FatalError('the run was stopped');
    pool ??= startPool(batch.worker, threads, atFirst);
    return pool.run(chunk);
  };
  const runner = { run: worthwhile > 0 ? onPool : hereAtFirst(batch, onPool), chunkMs: CHUNK_MS, size: 1 };
  const allLanes = threads * CHUNKS_PER_THREAD;
  const feed = new Feed(batch, { run: ++runs, settings: share(batch.settings) }, allLanes);
  const lanes = (count: number): Promise<unknown> =>
    Promise.all(Array.from({ length: count }, () => feed.lane(runner)));
  try {
    const work = makeQuickStep
      ? Promise.all([
          lanes(atFirst),
          hereWhileQuick(makeQuickStep, feed, runner, context).then(() => lanes(allLanes - atFirst)),
        ])
      : lanes(allLanes);
    await untilAborted(context.signal, work);
  } finally {
    isOver = true;
    await pool?.close();
  }
}
