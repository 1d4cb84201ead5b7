// Lets `jobs` submissions be examined at once. One that is only waiting for the clock to tick does not count, since a
// program that is seeded by the clock costs more in waiting than in running.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, SYSTEM_CLOCK } from '../batch/clock.js';

/** Each that waits keeps its thread. */
export const THREADS_PER_JOB = 3;
const LOOK_EVERY_MS = 25;

export class Turns {
  /** How many are waiting for the clock, in memory that their threads share. */
  readonly sleeping: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  private readonly begun: Set<Promise<unknown>> = new Set();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly jobs: number) {}

  /** Does `work` when there is room for it, in the order of the calls. */
  async take<T>(work: () => Promise<T>): Promise<T> {
    const beginning = this.queue.then(async () => {
      while (!this.hasRoom()) await Promise.race([...this.begun, sleep(LOOK_EVERY_MS)]);
      const result = work();
      const ended: Promise<unknown> = result.catch(() => {}).then(() => this.begun.delete(ended));
      this.begun.add(ended);
      return { result };
    });
    this.queue = beginning;
    return (await beginning).result;
  }

  private hasRoom(): boolean {
    return this.begun.size < Math.min(this.jobs + Atomics.load(this.sleeping, 0), THREADS_PER_JOB * this.jobs);
  }
}

/** The clock of a grading thread, which tells `Turns` while it sleeps. */
export function tellingClock(sleeping: Int32Array): Clock {
  return {
    now: SYSTEM_CLOCK.now,
    async sleep(milliseconds): Promise<void> {
      Atomics.add(sleeping, 0, 1);
      await SYSTEM_CLOCK.sleep(milliseconds);
      Atomics.sub(sleeping, 0, 1);
    },
  };
}
