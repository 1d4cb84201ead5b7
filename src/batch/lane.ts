// What each thread of a batch does. It takes a few items at a time from a cursor that all the threads share, and runs
// the step on them. Progress and totals are shared memory too, so nothing is sent for an item that has nothing to tell.
import { FatalError, KnownError, type Problem, problemOf, UsageError } from '../puzzle/errors.js';

/** What a step gives for an item that might hold the main thread too long. A worker then does it. */
export const NOT_QUICK: unique symbol = Symbol();

/**
 * What is done for one item. It may add to `counts`, which are summed over the batch. It gives `undefined` if there is
 * nothing more to tell.
 */
export type Step<Item, Result> = (
  item: Item,
  counts: number[],
) => Result | undefined | typeof NOT_QUICK | Promise<Result | undefined>;

/** Called once in each thread, with the run's settings. */
export type MakeStep<Settings, Item, Result> = (settings: Settings) => Step<Item, Result>;

/** Errors lose their class between threads, so failures travel as data. */
export type Outcome<Result> = { readonly result: Result; readonly failure?: undefined } | { readonly failure: Problem };

/** On the items from index `from` up to `to`. */
export interface Report<Result> {
  readonly from: number;
  readonly to: number;
  readonly outcomes: readonly (readonly [index: number, outcome: Outcome<Result>])[];
}

/** What all the lanes of a batch share. */
export interface Shared {
  readonly total: number;
  readonly lanes: number;
  /** Whether reports are delivered in order. Every item is then reported on, and lanes may not run far ahead. */
  readonly ordered: boolean;
  /** By `NEXT`, `DONE` and `UNDELIVERED`. */
  readonly counters: Int32Array;
}

/** One thread's share of the work. It is in shared memory, so that another thread can take it over. */
export interface Lane {
  /** By `FROM`, `TO` and `CURRENT`: the items that it has taken and not yet reported on, and the one in hand. */
  readonly place: Int32Array;
  readonly counts: Float64Array;
  /** By index, the items that a thread died on, with the cause. */
  readonly killers: Map<number, string>;
}

export const [NEXT, DONE, UNDELIVERED] = [0, 1, 2];
const [FROM, TO, CURRENT] = [0, 1, 2];
const NONE = -1;
const MOST_COUNTS = 4;
/** Enough to hide the cost of taking items and reporting on them. */
const MOST_TAKEN = 16;
/** Items that take longer than this in all are reported on at once, and the lane goes back to taking one at a time. */
const REPORT_MS = 20;
/** This bounds the results that are held in memory for a slow reader. */
const UNDELIVERED_PER_LANE = 4;

export function newShared(total: number, lanes: number, ordered: boolean): Shared {
  return { total, lanes, ordered, counters: new Int32Array(new SharedArrayBuffer(12)) };
}

export function newLane(): Lane {
  const place = new Int32Array(new SharedArrayBuffer(12));
  place[CURRENT] = NONE;
  return { place, counts: new Float64Array(new SharedArrayBuffer(8 * MOST_COUNTS)), killers: new Map() };
}

/** Blames the item that the lane's thread was on when it died. Gives false if it was on none. */
export function blameCurrent({ place, killers }: Lane, cause: string): boolean {
  const index = place[CURRENT];
  place[CURRENT] = NONE;
  if (index === NONE || killers.has(index)) return false;
  killers.set(index, cause);
  return true;
}

/** Takes up to `most` items, or fewer near the end so that the lanes finish together. Gives false if none is left. */
function take({ total, lanes, counters }: Shared, { place }: Lane, most: number): boolean {
  const count = Math.max(1, Math.min(most, Math.floor((total - counters[NEXT]) / (2 * lanes))));
  place[FROM] = Math.min(total, Atomics.add(counters, NEXT, count));
  place[TO] = Math.min(total, place[FROM] + count);
  return place[FROM] < place[TO];
}

function waitForDelivery({ lanes, counters }: Shared): void {
  for (let held = counters[UNDELIVERED]; held >= UNDELIVERED_PER_LANE * lanes; held = counters[UNDELIVERED])
    Atomics.wait(counters, UNDELIVERED, held);
}

/** Throws an error that must end the whole run. */
function failureOf(error: unknown): Outcome<never> {
  if (error instanceof FatalError || error instanceof UsageError) throw error;
  return { failure: problemOf(error) };
}

/**
 * Gives the function that works on a lane, until the batch is finished or an item is not quick. The main thread gives it
 * a time after which to pause, and it then never waits. It awaits nothing unless a step gives a promise.
 */
export function laneRunner<Item, Result>(
  shared: Shared,
  lane: Lane,
  itemAt: (index: number) => Item,
  step: Step<Item, Result>,
  report: (report: Report<Result>) => void,
): (pauseMs?: number) => Promise<'finished' | 'paused' | 'not quick'> {
  const { ordered, counters } = shared;
  const { place, killers } = lane;
  const counts: number[] = Array(MOST_COUNTS).fill(0);
  let outcomes: [number, Outcome<Result>][] = [];
  let most = 1;

  /** Until this, the items count for nothing, and another thread would do them again. */
  function settle(to: number): void {
    const from = place[FROM];
    if (ordered && to > from) Atomics.add(counters, UNDELIVERED, 1);
    if (ordered ? to > from : outcomes.length > 0) report({ from, to, outcomes });
    outcomes = [];
    for (let at = 0; at < MOST_COUNTS; at++) lane.counts[at] += counts[at];
    counts.fill(0);
    Atomics.add(counters, DONE, to - from);
    place[FROM] = to;
  }

  return async (pauseMs) => {
    const started = Date.now();
    for (;;) {
      if (place[FROM] === place[TO]) {
        if (ordered && pauseMs === undefined) waitForDelivery(shared);
        if (!take(shared, lane, most)) return 'finished';
      }
      let now = Date.now();
      if (pauseMs !== undefined && now - started > pauseMs) return 'paused';
      const due = now + REPORT_MS;
      let index = place[FROM];
      for (; index < place[TO] && now < due; index++, now = Date.now()) {
        place[CURRENT] = index;
        try {
          if (killers.size > 0 && killers.has(index))
            throw new KnownError(`the worker died on it (${killers.get(index)})`);
          const given = step(itemAt(index), counts);
          if (given === NOT_QUICK) break;
          const result = given instanceof Promise ? await given : given;
          if (result !== undefined) outcomes.push([index, { result }]);
        } catch (error) {
          outcomes.push([index, failureOf(error)]);
        }
      }
      settle(index);
      place[CURRENT] = NONE;
      if (now < due && index < place[TO]) return 'not quick';
      most = now < due ? Math.min(MOST_TAKEN, 2 * most) : 1;
    }
  };
}
