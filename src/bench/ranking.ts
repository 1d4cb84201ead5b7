// Turns a race's results into standings, which are also the JSON report's form. Times are seconds a puzzle.

import { mean, median, sampleStandardDeviation } from 'simple-statistics';
import type { Fault, Measurement, RaceResult } from './race.js';
import type { Solver } from './solvers.js';
import { type Estimate, isAbove, pairedDifference, pairedRatio } from './statistics.js';

/** The ratio of a solver's time to its time in an earlier report. baseline.ts says how the verdict is reached. */
export interface Change extends Estimate {
  readonly verdict: 'slower' | 'faster' | 'no clear change' | 'cannot tell';
  /** How much of the ratio is put down to the machine, if any. */
  readonly drift?: number;
}

/** An engine has only a name. */
interface Entrant extends Partial<Pick<Solver, 'mode' | 'command'>> {
  readonly name: string;
}

export interface Timing extends Entrant {
  readonly status: 'ok';
  readonly median: number;
  readonly min: number;
  readonly max: number;
  readonly deviation?: number;
  /** Its median over the fastest one's. */
  readonly ratio: number;
  readonly ratioLow?: number;
  readonly ratioHigh?: number;
  /** The first of those ranked above it that is not surely faster. */
  readonly tooCloseTo?: string;
  /** The mean, since each sample is in whole milliseconds. */
  readonly cpu?: number;
  readonly peakBytes?: number;
  readonly startUp?: number;
  /** The time less the start-up. Noise can make it negative. */
  readonly solving?: Estimate;
  readonly samples: readonly number[];
  readonly cpuSamples?: readonly number[];
  readonly startUpSamples?: readonly number[];
  /** An edge case that the solver fails, though it is right on these puzzles. */
  readonly note?: string;
  readonly baseline?: Change;
}

export type Standing = Timing | (Fault & Entrant);

/**
 * A smaller lead is too close to call. Two copies of one program can differ by this much, from their layout in memory.
 */
const LEAST_LEAD = 1.02;

export function isTimed(standing: Standing): standing is Timing {
  return standing.status === 'ok';
}

function samplesOf(runs: readonly Measurement[], figure: keyof Measurement): number[] | undefined {
  const samples = runs.flatMap((run) => run[figure] ?? []);
  return samples.length > 0 && samples.length === runs.length ? samples : undefined;
}

function timingOf({ name, warmUps, runs }: RaceResult): Omit<Timing, 'ratio'> {
  const samples = runs.map(({ seconds }) => seconds);
  const [cpuSamples, startUpSamples] = [samplesOf(runs, 'cpu'), samplesOf(runs, 'startUp')];
  const peaks = samplesOf(warmUps, 'peakBytes');
  return {
    name,
    status: 'ok',
    median: median(samples),
    min: Math.min(...samples),
    max: Math.max(...samples),
    deviation: samples.length > 1 ? sampleStandardDeviation(samples) : undefined,
    cpu: cpuSamples && mean(cpuSamples),
    peakBytes: peaks && Math.max(...peaks),
    startUp: startUpSamples && median(startUpSamples),
    solving: startUpSamples && pairedDifference(samples, startUpSamples),
    samples,
    cpuSamples,
    startUpSamples,
  };
}

/** The fastest first, and then those that were not ranked. */
export function rank(entries: readonly RaceResult[]): Standing[] {
  const timed = entries
    .filter(({ fault }) => !fault)
    .map(timingOf)
    .sort((a, b) => a.median - b.median);
  const ranked = timed.map((timing, place): Timing => {
    const ratio = timing.median / timed[0].median;
    const { low, high } = pairedRatio(timing.samples, timed[0].samples);
    const close = timed
      .slice(0, place)
      .find(({ samples }) => !isAbove(pairedRatio(timing.samples, samples), LEAST_LEAD));
    return { ...timing, ratio, ratioLow: low, ratioHigh: high, tooCloseTo: close?.name };
  });
  return [...ranked, ...entries.flatMap(({ name, fault }) => (fault ? [{ name, ...fault }] : []))];
}

/** Those that may be the fastest once start-up is left out. */
export function fastestAtSolving(standings: readonly Standing[]): string[] {
  const known = standings.filter(isTimed).flatMap(({ name, solving }) => (solving ? [{ name, solving }] : []));
  const best = Math.min(...known.map(({ solving }) => Math.max(0, solving.high ?? Infinity)));
  return known.filter(({ solving }) => !isAbove(solving, best)).map(({ name }) => name);
}
