// The main thread's side of a batch. It decides which threads work on the lanes, and delivers what they report.
import { threadsThatFit } from './address-space.js';
import { type Advance, type Stopping, untilAborted } from './context.js';
import {
  DONE,
  type Lane,
  laneRunner,
  type MakeStep,
  newLane,
  newShared,
  type Outcome,
  type Report,
  type Shared,
  UNDELIVERED,
} from './lane.js';
import type { Pool } from './pool.js';

export interface Batch<Settings, Item, Result> {
  readonly items: readonly Item[];
  readonly settings: Settings;
  readonly makeStep: MakeStep<Settings, Item, Result>;
  /**
   * The same step, but it gives `NOT_QUICK` for an item that might take long. With it, the main thread works on a long
   * batch too, so one thread fewer has to start.
   */
  readonly makeQuickStep?: MakeStep<Settings, Item, Result>;
  /** The built file in which a worker serves `makeStep`. */
  readonly worker: string;
  /** About how long one thread would take over all the items; Infinity if it may be long. */
  readonly milliseconds: number;
  /** The most threads to use. */
  readonly jobs: number;
  /** Whether outcomes must come in the items' order. One slow item then holds up the rest. */
  readonly ordered: boolean;
  readonly context: Stopping;
  readonly advance: Advance;
  /** Called once for each item that failed or gave a result. */
  onOutcome(outcome: Outcome<Result>, item: Item): void | Promise<void>;
}

/** How long a thread takes to start. It is started only for at least as much work. */
const THREAD_START_MS = 80;
/** Work that was expected to be short goes to workers after all once it has taken this long. */
const SHORT_WORK_MS: number = 5 * THREAD_START_MS;
/** How often the main thread shows progress, and how long it works before it sees to anything else. */
const TICK_MS = 50;

/** Hands the reports' outcomes to the job, one at a time. */
class Delivery<Item, Result> {
  /** Settles when all that can be delivered so far has been. */
  settled: Promise<void> = Promise.resolve();
  /** By their first item, the reports that wait for an earlier one. */
  private readonly early: Map<number, Report<Result>> = new Map();
  private next = 0;

  constructor(
    private readonly batch: Pick<Batch<unknown, Item, Result>, 'items' | 'onOutcome'>,
    private readonly shared: Shared,
    private readonly stop: AbortController,
  ) {}

  readonly receive = (report: Report<Result>): void => {
    if (this.shared.ordered) this.early.set(report.from, report);
    else this.queue(report);
    for (let ready = this.early.get(this.next); ready; ready = this.early.get(this.next)) {
      this.early.delete(this.next);
      this.next = ready.to;
      this.queue(ready);
    }
  };

  private queue({ outcomes }: Report<Result>): void {
    const deliver = async (): Promise<void> => {
      for (const [index, outcome] of outcomes) {
        if (this.stop.signal.aborted) return;
        const waiting = this.batch.onOutcome(outcome, this.batch.items[index]);
        if (waiting) await waiting;
      }
      Atomics.sub(this.shared.counters, UNDELIVERED, 1);
      Atomics.notify(this.shared.counters, UNDELIVERED);
    };
    this.settled = this.settled.then(deliver).catch((error) => this.stop.abort(error));
  }
}

/** The pool, once a batch has needed one. */
interface Workers {
  pool?: Pool;
}

async function runOn<Settings, Item, Result>(
  workers: Workers,
  batch: Batch<Settings, Item, Result>,
): Promise<number[]> {
  const { items, settings, makeStep, makeQuickStep, milliseconds, context } = batch;
  const worthwhile = Math.floor(milliseconds / THREAD_START_MS);
  const mostThreads = Math.min(batch.jobs, threadsThatFit());
  const threads = Math.min(mostThreads, items.length, worthwhile || Infinity);
  const lanes = Array.from({ length: Math.max(1, threads) }, newLane);
  const shared = newShared(items.length, lanes.length, batch.ordered);
  const stop = new AbortController();
  const onAbort = (): void => stop.abort(context.signal.reason);
  const delivery = new Delivery(batch, shared, stop);
  let shown = 0;

  function showProgress(): void {
    const done = Atomics.load(shared.counters, DONE);
    try {
      if (done > shown) batch.advance(done - shown);
      shown = done;
    } catch (error) {
      stop.abort(error);
    }
  }

  /** Gives whether the batch was finished before an item was not quick, or the work had taken `mostMs`. */
  async function workHere(make: MakeStep<Settings, Item, Result>, mostMs: number = Infinity): Promise<boolean> {
    const work = laneRunner(shared, lanes[0], (index) => items[index], make(settings), delivery.receive);
    for (let spent = 0; spent < mostMs; ) {
      const started = Date.now();
      const state = await context.blocking(() => work(TICK_MS));
      spent += Date.now() - started;
      await delivery.settled;
      stop.signal.throwIfAborted();
      if (state !== 'paused') return state === 'finished';
    }
    return false;
  }

  /** Resolves as soon as the workers have their tasks. */
  async function handOver(some: readonly Lane[]): Promise<Promise<void>[]> {
    if (some.length === 0) return [];
    const { laneWorker, startPool } = await import('./pool.js');
    stop.signal.throwIfAborted();
    workers.pool ??= startPool(batch.worker, mostThreads, some.length);
    const work = laneWorker(batch, shared, workers.pool, delivery.receive);
    return some.map((lane) => work(lane).catch((error) => stop.abort(error)));
  }

  /** Works on this thread for as long as that pays, and gives what the workers then have in hand. */
  async function shareOut(): Promise<Promise<void>[]> {
    if (threads < 1 || worthwhile === 0) {
      const isFinished = await workHere(makeStep, threads < 1 ? Infinity : SHORT_WORK_MS);
      return isFinished ? [] : handOver(lanes);
    }
    if (!makeQuickStep) return handOver(lanes);
    const others = await handOver(lanes.slice(1));
    const isFinished = await workHere(makeQuickStep);
    return isFinished ? others : [...others, ...(await handOver(lanes.slice(0, 1)))];
  }

  async function workOnLanes(): Promise<void> {
    await Promise.all(await shareOut());
    await delivery.settled;
    showProgress();
  }

  context.signal.throwIfAborted();
  context.signal.addEventListener('abort', onAbort);
  const ticker = setInterval(showProgress, TICK_MS);
  try {
    await untilAborted(stop.signal, workOnLanes());
    stop.signal.throwIfAborted();
    return Array.from(lanes[0].counts, (_, at) => lanes.reduce((sum, { counts }) => sum + counts[at], 0));
  } finally {
    clearInterval(ticker);
    context.signal.removeEventListener('abort', onAbort);
    stop.abort();
  }
}

/** For a job that runs several batches with the same `worker`, which then share their threads. */
export async function withWorkers<T>(work: (run: typeof runBatch) => Promise<T>): Promise<T> {
  const workers: Workers = {};
  try {
    return await work((batch) => runOn(workers, batch));
  } finally {
    await workers.pool?.close();
  }
}

/**
 * Runs a step on every item, and gives the sums of what the steps counted. A failed item is an outcome; only a
 * `FatalError` or the signal ends the batch early.
 */
export function runBatch<Settings, Item, Result>(batch: Batch<Settings, Item, Result>): Promise<number[]> {
  return withWorkers((run) => run(batch));
}
