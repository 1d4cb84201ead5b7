// Compares timings with those in a saved report.
//
// A solver's time now, over its time then, has a confidence interval. It is `slower` if the whole interval lies above
// the threshold, and passes if the whole of it lies below. In between, the verdict is `cannot tell`.
//
// A machine's own speed drifts between runs. Our solver is timed in both, so whatever change in its time is sure is put
// down to the machine, and the threshold moves with it.

import { z } from 'zod';
import { InputError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { decode } from '../text/decode.js';
import { jsonRecords, startsLikeJson } from '../text/json-records.js';
import type { Comparison } from './compare.js';
import { type Change, isTimed, type Standing, type Timing } from './ranking.js';
import { REPORT_VERSION } from './report.js';
import { OUR_NAME } from './solvers.js';
import { isAbove, unpairedRatio } from './statistics.js';

interface SavedTiming {
  readonly name: string;
  readonly mode: string;
  readonly samples: readonly number[];
  /** The share of its time in which it used the processor, at most 1. */
  readonly busy: number;
}

export interface SavedWorkload {
  readonly name: string;
  readonly puzzles: number;
  readonly words: number;
  readonly digest?: string;
  /** Only those that were ranked. */
  readonly processes: readonly SavedTiming[];
}

export interface Baseline {
  readonly machine: string;
  /** The release that made it. Reports before 1.2.0 do not say. */
  readonly release?: string;
  readonly workloads: readonly SavedWorkload[];
}

export interface Gate {
  readonly baseline: Baseline;
  /** The greatest ratio of times that passes. */
  readonly threshold: number;
  /** Whether our solver is the same program as it was in the baseline. */
  readonly showsDrift: boolean;
}

/** The most slowdown that is blamed on the machine. Our solver's time is mostly Node's start, which has other causes. */
const MOST_DRIFT = 1.5;

const time: z.ZodNumber = z.number().positive();
const timing = z
  .object({
    name: z.string(),
    mode: z.string().default('stdin'),
    median: time,
    min: time,
    max: time,
    cpu: z.number().optional(),
    samples: z.array(time).min(1).optional(),
  })
  .transform(({ name, mode, median, min, max, cpu = median, samples }): SavedTiming[] => [
    // The first reports have no samples, so the three that they do give stand for them.
    { name, mode, samples: samples ?? [...new Set([min, median, max])], busy: Math.min(1, cpu / median) },
  ]);
const unranked = z.object({ name: z.string(), reason: z.string() }).transform((): SavedTiming[] => []);
const SAVED: z.ZodType<Baseline> = z.object({
  version: z.literal(REPORT_VERSION),
  machine: z.string(),
  release: z.string().optional(),
  workloads: z.array(
    z.object({
      name: z.string(),
      puzzles: z.number(),
      words: z.number(),
      digest: z.string().optional(),
      processes: z.array(z.union([timing, unranked])).transform((each) => each.flat()),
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

/** The baseline's workload of this name, if it had the same puzzles. */
export function savedWorkload(now: Comparison, { workloads }: Baseline): SavedWorkload | undefined {
  return workloads.find(
    ({ name, puzzles, words, digest = now.digest }) =>
      name === now.name && puzzles === now.puzzles && words === now.words && digest === now.digest,
  );
}

/** The standings that a baseline is about: the user's solvers, or ours if there are none. */
export function subjectsOf({ processes }: Comparison): Standing[] {
  const users = processes.filter(({ command }) => command !== undefined);
  return users.length > 0 ? users : processes.filter(({ name }) => name === OUR_NAME);
}

/** A user's solver is matched by its name alone. Ours must also have been run in the same way. */
function savedTiming({ name, mode, command }: Standing, { processes }: SavedWorkload): SavedTiming | undefined {
  return processes.find((saved) => saved.name === name && (command !== undefined || saved.mode === mode));
}

/** The change in our solver's time that is sure, as a ratio. */
function driftOf(ours: Timing | undefined, saved: SavedWorkload): number {
  const then = ours && savedTiming(ours, saved);
  const { low = 0, high = Infinity } = then ? unpairedRatio(ours.samples, then.samples) : {};
  return Math.min(MOST_DRIFT, high, Math.max(1, low));
}

function changeOf({ samples }: Timing, then: SavedTiming, machineDrift: number, threshold: number): Change {
  const ratio = unpairedRatio(samples, then.samples);
  // Time spent waiting does not depend on the processor's speed.
  const drift = 1 + (machineDrift - 1) * then.busy;
  const { high = Infinity } = ratio;
  const passing = high < drift / threshold ? 'faster' : 'no clear change';
  const failing = isAbove(ratio, drift * threshold) ? 'slower' : 'cannot tell';
  return { ...ratio, verdict: high <= drift * threshold ? passing : failing, ...(drift !== 1 && { drift }) };
}

/** The comparison with each solver's change, where the baseline has that solver on the same puzzles. */
export function withChanges(comparison: Comparison, { baseline, threshold, showsDrift }: Gate): Comparison {
  const saved = savedWorkload(comparison, baseline);
  if (!saved) return comparison;
  const subjects = subjectsOf(comparison);
  const ours = comparison.processes.filter(isTimed).find((one) => one.name === OUR_NAME && !subjects.includes(one));
  const drift = showsDrift ? driftOf(ours, saved) : 1;
  const withChange = (standing: Standing): Standing => {
    const then = subjects.includes(standing) && savedTiming(standing, saved);
    return then && isTimed(standing) ? { ...standing, baseline: changeOf(standing, then, drift, threshold) } : standing;
  };
  return { ...comparison, processes: comparison.processes.map(withChange) };
}

/** Whether more runs might settle a verdict. */
export function isInDoubt(comparison: Comparison, gate: Gate): boolean {
  return withChanges(comparison, gate).processes.some((one) => isTimed(one) && one.baseline?.verdict === 'cannot tell');
}
