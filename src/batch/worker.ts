// A worker's side of a batch: one long task, which works on a lane until no item is left.
import { deserialize, serialize } from 'node:v8';
import type { MessagePort } from 'node:worker_threads';
import { type Problem, problemOf } from '../puzzle/errors.js';
import { type Lane, laneRunner, type MakeStep, type Shared } from './lane.js';

/** A batch's settings and items, serialised once for all its workers. */
export interface Packed {
  readonly settings: Uint8Array;
  /** A worker unpacks one page at a time, so that it does not hold a million names. */
  readonly pages: readonly Uint8Array[];
}

export interface LaneTask extends Packed {
  readonly shared: Shared;
  readonly lane: Lane;
  /** For the reports. */
  readonly port: MessagePort;
}

const PAGE_ITEMS = 1024;

/** Serialises a value into shared memory, which is not copied when it is sent to a thread. */
export function share(value: unknown): Uint8Array {
  const bytes = serialize(value);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

export function pack(settings: unknown, items: readonly unknown[]): Packed {
  const pages = Array.from({ length: Math.ceil(items.length / PAGE_ITEMS) }, (_, page) =>
    share(items.slice(page * PAGE_ITEMS, (page + 1) * PAGE_ITEMS)),
  );
  return { settings: share(settings), pages };
}

/** What a batch's file in `workers` exports by default. The task gives why the whole run must stop, if it must. */
export function serve<Settings, Item, Result>(
  makeStep: MakeStep<Settings, Item, Result>,
): (task: LaneTask) => Promise<Problem | undefined> {
  return async ({ settings, pages, shared, lane, port }) => {
    let open: { page: number; items: Item[] } | undefined;
    const itemAt = (index: number): Item => {
      const page = Math.floor(index / PAGE_ITEMS);
      if (open?.page !== page) open = { page, items: deserialize(pages[page]) };
      return open.items[index % PAGE_ITEMS];
    };
    try {
      await laneRunner(shared, lane, itemAt, makeStep(deserialize(settings)), (report) => port.postMessage(report))();
      return undefined;
    } catch (error) {
      return problemOf(error);
    }
  };
}
