// Compares timings with those in a saved report. Two runs differ by more than the rounds within one, since the
// machine's speed drifts. So a change must be clear of both the noise and the drift that our own solver shows.
import { z } from 'zod';
import { InputError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { decode } from '../text/decode.js';
import { jsonRecords, startsLikeJson } from '../text/json-records.js';
import { type Comparison, OURS } from './compare.js';
import { type Change, isTimed, type Standing } from './ranking.js';
import { REPORT_VERSION } from './report.js';
import { isAbove, unpairedRatio } from './statistics.js';

export interface Baseline {
  readonly machine: string;
  readonly workloads: readonly {
    readonly name: string;
    readonly puzzles: number;
    readonly words: number;
    readonly digest?: string;
    readonly processes: readonly { readonly name: string; readonly samples?: readonly number[] }[];
  }[];
}

/** A smaller change is reported as no clear change. */
const LEAST_CHANGE = 1.05;
/**
 * The most drift that is blamed on the machine. Our solver's time is mostly Node's start, which has other causes too.
 */
const MOST_DRIFT = 1.5;

const time: z.ZodNumber = z.number().positive();
const timing = z
  .object({ name: z.string(), median: time, min: time, max: time, samples: z.array(time).min(1).optional() })
  // The first reports have no samples, so the three that they do give stand for them.
  .transform(({ name, median, min, max, samples }) => ({ name, samples: samples ?? [...new Set([min, median, max])] }));
const unranked = z.object({ name: z.string(), reason: z.string() });
const SAVED: z.ZodType<Baseline> = z.object({
  version: z.literal(REPORT_VERSION),
  machine: z.string(),
  workloads: z.array(
    z.object({
      name: z.string(),
      puzzles: z.number(),
      words: z.number(),
      digest: z.string().optional(),
      processes: z.array(z.union([timing, unranked])),
    }),
  ),
});

export function readBaseline(bytes: Uint8Array): Baseline {
  const text = [decode(bytes, {})];
  const records = startsLikeJson(text) ? [...jsonRecords(text)] : [];
  const { data } = SAVED.safeParse(records.length === 1 && records[0].value);
  if (data) return data;
  throw new InputError(
    say`this is not a bench report of version ${REPORT_VERSION}; save one with ${option('format', 'json')}`,
  );
}

function changeOf(now: readonly number[], then: readonly number[], drift: number): Change {
  const ratio = unpairedRatio(now, then);
  const [slowdown, speedUp] = [drift, 1 / drift].map((factor) => Math.min(MOST_DRIFT, Math.max(1, factor)));
  if (isAbove(ratio, LEAST_CHANGE * slowdown)) return { ...ratio, verdict: 'slower' };
  return {
    ...ratio,
    verdict: isAbove(unpairedRatio(then, now), LEAST_CHANGE * speedUp) ? 'faster' : 'no clear change',
  };
}

/** The comparison with each solver's change, where the baseline has that solver on the same puzzles. */
export function withChanges(comparison: Comparison, baseline: Baseline, warn: (message: string) => void): Comparison {
  const { name, puzzles, words, digest, processes } = comparison;
  const saved = baseline.workloads.find((workload) => workload.name === name);
  if (!saved || saved.puzzles !== puzzles || saved.words !== words || (saved.digest ?? digest) !== digest) {
    warn(`the baseline has ${saved ? 'other puzzles in its' : 'no'} workload ${quoted(name)}, so that is not compared`);
    return comparison;
  }
  const before = (solver: string): readonly number[] | undefined =>
    saved.processes.find((standing) => standing.name === solver)?.samples;
  const [oursNow, oursThen] = [processes.filter(isTimed).find((one) => one.name === OURS.name), before(OURS.name)];
  const drift = oursNow && oursThen && processes.length > 1 ? unpairedRatio(oursNow.samples, oursThen).value : 1;
  const withChange = (standing: Standing): Standing => {
    if (!isTimed(standing) || (standing === oursNow && processes.length > 1)) return standing;
    const then = before(standing.name);
    if (!then)
      warn(`the baseline has no time for ${quoted(standing.name)} on ${quoted(name)}, so that is not compared`);
    return { ...standing, baseline: then && changeOf(standing.samples, then, drift) };
  };
  return { ...comparison, processes: processes.map(withChange) };
}
