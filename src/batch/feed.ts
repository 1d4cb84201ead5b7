// Cuts a batch's items into chunks, and hands out their outcomes. A lane takes one chunk after another.
import { FatalError, messageOf, problemOf } from '../puzzle/errors.js';
import type { Advance, Stopping } from './context.js';
import { type Chunk, type ChunkHandler, type Outcome, outcomesOf } from './worker.js';

export interface Delivery<Item, Result> {
  readonly items: readonly Item[];
  /** Whether outcomes must come in the items' order. One slow item then holds up the rest. */
  readonly ordered?: boolean;
  readonly context: Stopping;
  readonly advance: Advance;
  /** Called exactly once for each item. */
  onOutcome(outcome: Outcome<Result>, item: Item): void | Promise<void>;
}

/** Where chunks are run, and how long one should take there. */
export interface Runner<Item, Result> {
  readonly run: ChunkHandler<Item, Result>;
  readonly chunkMs: number;
  /** The items in its next chunk. */
  size: number;
}

const LARGEST_CHUNK = 4096;
/** Chunk sizes grow by this factor at most, in case the first items were unusually quick. */
const GROWTH = 4;

export class Feed<Item, Result> {
  private readonly delivery: Delivery<Item, Result>;
  private readonly header: Omit<Chunk<Item>, 'items'>;
  /** Chunks shrink towards the end, to this share of what is left, so that the threads finish together. */
  private readonly shares: number;
  private next = 0;
  private hasFailed = false;
  private delivered: Promise<void> = Promise.resolve();

  constructor(delivery: Delivery<Item, Result>, header: Omit<Chunk<Item>, 'items'>, shares: number) {
    this.delivery = delivery;
    this.header = header;
    this.shares = shares;
  }

  /** Runs chunks until no item is left, or while `goesOn` says so. */
  async lane(runner: Runner<Item, Result>, goesOn: () => boolean = () => true): Promise<void> {
    const { items, ordered } = this.delivery;
    try {
      while (this.next < items.length && !this.hasFailed && goesOn()) {
        const size = Math.min(runner.size, Math.ceil((items.length - this.next) / this.shares));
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
  private async attempt(runner: Runner<Item, Result>, chunk: readonly Item[]): Promise<Outcome<Result>[]> {
    try {
      const report = await runner.run({ ...this.header, items: chunk });
      const fitting = Math.ceil((chunk.length * runner.chunkMs) / report.milliseconds);
      runner.size = Math.min(LARGEST_CHUNK, chunk.length * GROWTH, fitting);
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
