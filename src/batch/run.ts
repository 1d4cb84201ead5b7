// The main thread's side of a batch: it decides which threads do the work, and hands the items out in chunks.
import { serialize } from 'node:v8';
import { FatalError, messageOf, problemOf } from '../puzzle/errors.js';
import { type Advance, checkAbort, type Stopping, untilAborted } from './context.js';
import { type Pool, startPool } from './pool.js';
import {
  type Chunk,
  type ChunkHandler,
  type ChunkReport,
  type MakeStep,
  type Outcome,
  outcomesOf,
  serve,
} from './worker.js';

interface Delivery<Item, Result> {
  readonly items: readonly Item[];
  /** Whether outcomes must come in the items' order. One slow item then holds up the rest. */
  readonly ordered?: boolean;
  readonly context: Stopping;
  readonly advance: Advance;
  /** Called exactly once for each item. */
  onOutcome(outcome: Outcome<Result>, item: Item): void | Promise<void>;
}

/** Where chunks are run, and how long one should take there. */
interface ChunkRunner<Item, Result> {
  readonly run: ChunkHandler<Item, Result>;
  readonly chunkMs: number;
  /** The items in its next chunk. */
  size: number;
}

export interface Batch<Settings, Item, Result> extends Delivery<Item, Result> {
  readonly makeStep: MakeStep<Settings, Item, Result>;
  /**
   * The same step for the items that are sure to be quick, and can be done twice; for any other it gives `undefined`.
   * With it the main thread works too, so one thread fewer has to start.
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
const THREAD_START_MS = 80;
/** Work that was expected to be short goes to a pool after all once it has taken this long. */
const MAIN_THREAD_MS = 5 * THREAD_START_MS;
/** Long enough to hide the cost of a task, short enough for a lively bar. */
const CHUNK_MS = 80;
/** The main thread's chunks are this short, since it cannot hand a worker its next chunk while it runs one. */
const MAIN_CHUNK_MS = 2;
/** One chunk running and one waiting for each thread. It also bounds the outcomes held in memory. */
const CHUNKS_PER_THREAD = 2;
const LARGEST_CHUNK = 4096;
/** Chunk sizes grow by this factor at most, in case the first items were unusually quick. */
const CHUNK_GROWTH = 4;

/**
 * Cuts a batch's items into chunks, and delivers their outcomes. Several lanes draw on it at once. Each lane is a loop
 * that takes a chunk, runs it, and waits until its outcomes have been delivered.
 */
class ChunkQueue<Item, Result> {
  private readonly delivery: Delivery<Item, Result>;
  private readonly header: Omit<Chunk<Item>, 'items'>;
  /** A chunk holds at most the items left divided by this, so that the threads finish together. */
  private readonly laneCount: number;
  private next = 0;
  private hasFailed = false;
  private delivered: Promise<void> = Promise.resolve();

  constructor(delivery: Delivery<Item, Result>, header: Omit<Chunk<Item>, 'items'>, laneCount: number) {
    this.delivery = delivery;
    this.header = header;
    this.laneCount = laneCount;
  }

  /** Runs chunks until no item is left, or `shouldContinue` gives false. */
  async lane(runner: ChunkRunner<Item, Result>, shouldContinue: () => boolean = () => true): Promise<void> {
    const { items, ordered } = this.delivery;
    try {
      while (this.next < items.length && !this.hasFailed && shouldContinue()) {
        const size = Math.min(runner.size, Math.ceil((items.length - this.next) / this.laneCount));
        const chunk = items.slice(this.next, this.next + size);
        this.next += chunk.length;
        const outcomes = this.attempt(runner, chunk);
        if (!ordered) await outcomes;
        this.delivered = Promise.all([outcomes, this.delivered]).then(([ready]) => this.deliver(chunk, ready));
        await this.delivered;
      }
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }

  /** If a worker dies, its chunk is done again an item at a time, so that only the culprit fails. */
  private async attempt(runner: ChunkRunner<Item, Result>, chunk: readonly Item[]): Promise<Outcome<Result>[]> {
    try {
      const report = await runner.run({ ...this.header, items: chunk });
      const fitting = Math.ceil((chunk.length * runner.chunkMs) / report.milliseconds);
      runner.size = Math.min(LARGEST_CHUNK, chunk.length * CHUNK_GROWTH, fitting);
      return outcomesOf(report);
    } catch (error) {
      if (error instanceof FatalError || this.delivery.context.signal.aborted) throw error;
      if (chunk.length === 1)
        return [{ failure: problemOf(new FatalError(`the worker died on it (${messageOf(error)})`)) }];
      const outcomes: Outcome<Result>[] = [];
      for (const item of chunk) outcomes.push(...(await this.attempt(runner, [item])));
      return outcomes;
    }
  }

  private async deliver(chunk: readonly Item[], outcomes: readonly Outcome<Result>[]): Promise<void> {
    const { signal } = this.delivery.context;
    for (let index = 0; index < chunk.length && !this.hasFailed && !signal.aborted; index++) {
      const waiting = this.delivery.onOutcome(outcomes[index], chunk[index]);
      if (waiting) await waiting;
    }
    signal.throwIfAborted();
    this.delivery.advance(chunk.length);
  }
}

let runs = 0;

/** Serialises settings into shared memory, which is how a `Chunk` carries them. */
export function share(settings: unknown): Uint8Array {
  const bytes = serialize(settings);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Runs chunks on the main thread, one at a time. Once that has taken too long, the rest go to the pool. */
function onMainThreadThenPool<Settings, Item, Result>(
  { makeStep, context }: Batch<Settings, Item, Result>,
  onPool: ChunkHandler<Item, Result>,
): ChunkHandler<Item, Result> {
  const onMainThread = serve((settings: Settings) => {
    const step = makeStep(settings);
    return (item: Item) => context.blocking(() => step(item)) as Promise<Result>;
  });
  let spent = 0;
  let turn: Promise<unknown> = Promise.resolve();
  return async (chunk) => {
    const done = turn.then(async () => {
      const report = spent < MAIN_THREAD_MS ? await onMainThread(chunk) : undefined;
      spent += report?.milliseconds ?? 0;
      return report;
    });
    turn = done;
    return (await done) ?? onPool(chunk);
  };
}

/** The main thread works in place of one of the pool's, until it meets an item that is not quick. */
async function helpOnMainThread<Settings, Item, Result>(
  makeQuickStep: MakeStep<Settings, Item, Result | undefined>,
  queue: ChunkQueue<Item, Result>,
  pool: ChunkRunner<Item, Result>,
  { signal }: Stopping,
): Promise<void> {
  const onMainThread = serve(makeQuickStep);
  let isQuick = true;
  const run: ChunkHandler<Item, Result> = async (chunk) => {
    await checkAbort(signal);
    const report = await onMainThread(chunk);
    isQuick &&= report.results.every((result, index) => result !== undefined || report.failures.has(index));
    return isQuick ? (report as ChunkReport<Result>) : pool.run(chunk);
  };
  await queue.lane({ run, chunkMs: MAIN_CHUNK_MS, size: 1 }, () => isQuick);
}

/**
 * Runs a step on every item: on the main thread if that would end before another could start, and otherwise on a pool.
 * A failed item is an outcome; only a `FatalError` or the signal ends the batch early.
 */
export async function runBatch<Settings, Item, Result>(batch: Batch<Settings, Item, Result>): Promise<void> {
  const { items, milliseconds, jobs, context } = batch;
  const worthwhile = Math.floor(milliseconds / THREAD_START_MS);
  const threads = Math.min(jobs, items.length, worthwhile || Infinity);
  const makeQuickStep = worthwhile > 0 && batch.makeQuickStep;
  // The pool adds a thread whenever a chunk has to wait for one.
  const eagerThreads = makeQuickStep ? threads - 1 : threads;
  let pool: Pool | undefined;
  let isOver = false;
  const onPool: ChunkHandler<Item, Result> = async (chunk) => {
    if (isOver) throw new FatalError('the run was stopped');
    pool ??= startPool(batch.worker, threads, eagerThreads);
    return pool.run(chunk);
  };
  const runner = { run: worthwhile > 0 ? onPool : onMainThreadThenPool(batch, onPool), chunkMs: CHUNK_MS, size: 1 };
  const allLanes = threads * CHUNKS_PER_THREAD;
  const queue = new ChunkQueue(batch, { run: ++runs, settings: share(batch.settings) }, allLanes);
  const lanes = (count: number): Promise<unknown> =>
    Promise.all(Array.from({ length: count }, () => queue.lane(runner)));
  try {
    const work = makeQuickStep
      ? Promise.all([
          lanes(eagerThreads),
          helpOnMainThread(makeQuickStep, queue, runner, context).then(() => lanes(allLanes - eagerThreads)),
        ])
      : lanes(allLanes);
    await untilAborted(context.signal, work);
  } finally {
    isOver = true;
    await pool?.close();
  }
}
