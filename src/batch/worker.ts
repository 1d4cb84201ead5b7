// The worker's side of a batch. Errors lose their class between threads, so failures travel as data.
import { deserialize } from 'node:v8';
import { FatalError, fatal, type Problem, problemOf, UsageError } from '../puzzle/errors.js';

/** What is done for one item. */
export type Step<Item, Result> = (item: Item) => Result | Promise<Result>;

/** Called once in each thread, with the run's settings. */
export type MakeStep<Settings, Item, Result> = (settings: Settings) => Step<Item, Result>;

export type Outcome<Result> = { readonly result: Result; readonly failure?: undefined } | { readonly failure: Problem };

export interface Chunk<Item> {
  /** Tells one run from the next, since a worker keeps the settings that it has unpacked. */
  readonly run: number;
  /** Serialised once and shared, so that large settings are not copied with every chunk. */
  readonly settings: Uint8Array;
  readonly items: readonly Item[];
}

export interface ChunkReport<Result> {
  /** By the item's index in its chunk. They are not wrapped as outcomes, since each wrapper would be copied too. */
  readonly results: (Result | undefined)[];
  readonly failures: Map<number, Problem>;
  readonly milliseconds: number;
  /** Why the whole run must stop, if it must. */
  readonly fatal?: Problem;
}

export type ChunkHandler<Item, Result> = (chunk: Chunk<Item>) => Promise<ChunkReport<Result>>;

/** Throws if the report says that the run must stop. */
export function outcomesOf<Result>(report: ChunkReport<Result>): Outcome<Result>[] {
  if (report.fatal) throw fatal(report.fatal);
  return report.results.map((result, index) => {
    const failure = report.failures.get(index);
    return failure ? { failure } : { result: result as Result };
  });
}

/** What a file in `workers` exports by default. */
export function serve<Settings, Item, Result>(makeStep: MakeStep<Settings, Item, Result>): ChunkHandler<Item, Result> {
  let current: { run: number; step: Step<Item, Result> } | undefined;
  return async ({ run, settings, items }) => {
    const results: (Result | undefined)[] = [];
    const failures = new Map<number, Problem>();
    try {
      if (current?.run !== run) current = { run, step: makeStep(deserialize(settings)) };
    } catch (error) {
      return { results, failures, milliseconds: 0, fatal: problemOf(error) };
    }
    const start = performance.now();
    for (const item of items) {
      try {
        const result = current.step(item);
        results.push(result instanceof Promise ? await result : result);
      } catch (error) {
        if (error instanceof FatalError || error instanceof UsageError)
          return { results, failures, milliseconds: 0, fatal: problemOf(error) };
        failures.set(results.length, problemOf(error));
        results.push(undefined);
      }
    }
    return { results, failures, milliseconds: performance.now() - start };
  };
}
