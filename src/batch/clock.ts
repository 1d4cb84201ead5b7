import { setTimeout as sleep } from 'node:timers/promises';

/** The time, for whatever tells it or waits for it. A test passes in one that never has to wait. */
export interface Clock {
  /** In milliseconds since 1970. */
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

export const SYSTEM_CLOCK: Clock = { now: Date.now, sleep };
