// What repeated timings allow us to say. Noise multiplies a time, so ratios are worked out on logarithms.
// Student's t intervals are used: a stray slow run widens them, which errs towards "too close to call".
import jStat from 'jstat';
import { linearRegression, mean, median, sampleVariance, sumNthPowerDeviations } from 'simple-statistics';

export const CONFIDENCE = 0.99;
const TRIMMED_SHARE = 0.2;

/** A figure, and its confidence interval. One run gives no interval. */
export interface Estimate {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

/** The interval is about a mean, so it is stretched, if need be, to hold `value`. */
function estimate(value: number, centre: number, variance: number, degreesOfFreedom: number): Required<Estimate> {
  const margin = variance && jStat.studentt.inv((1 + CONFIDENCE) / 2, degreesOfFreedom) * Math.sqrt(variance);
  return { value, low: Math.min(value, centre - margin), high: Math.max(value, centre + margin) };
}

function varianceOfMean(samples: number[]): number {
  return sampleVariance(samples) / samples.length;
}

function exponential({ value, low, high }: Estimate): Estimate {
  if (low === undefined || high === undefined) return { value: Math.exp(value) };
  return { value: Math.exp(value), low: Math.exp(low), high: Math.exp(high) };
}

/** `a` less `b`, whose samples were taken in the same rounds. */
export function pairedDifference(a: readonly number[], b: readonly number[]): Estimate {
  const value = median([...a]) - median([...b]);
  if (a.length < 2) return { value };
  const differences = a.map((sample, round) => sample - b[round]);
  return estimate(value, mean(differences), varianceOfMean(differences), a.length - 1);
}

/** `a` over `b`, whose samples were taken in the same rounds. */
export function pairedRatio(a: readonly number[], b: readonly number[]): Estimate {
  return exponential(pairedDifference(a.map(Math.log), b.map(Math.log)));
}

/**
 * The logarithms' mean without the highest and lowest fifth, and what Yuen's test needs for its error: the number kept,
 * and the sum of squares once those fifths are moved in to the nearest that was kept.
 */
function trimmed(samples: readonly number[]): { mean: number; kept: number; squares: number } {
  const sorted = samples.map(Math.log).sort((a, b) => a - b);
  const cut = Math.floor(TRIMMED_SHARE * sorted.length);
  const kept = sorted.slice(cut, sorted.length - cut);
  const movedIn = sorted.map((value) => Math.min(kept[kept.length - 1], Math.max(kept[0], value)));
  return { mean: mean(kept), kept: kept.length, squares: sumNthPowerDeviations(movedIn, 2) };
}

/**
 * `a` over `b`, whose samples were taken at different times. Trimming keeps a few stray runs from hiding a change. A
 * handful of samples says little about its own noise, so the two are pooled, unless one is the noisier by itself.
 */
export function unpairedRatio(a: readonly number[], b: readonly number[]): Estimate {
  const [x, y] = [trimmed(a), trimmed(b)];
  const value = x.mean - y.mean;
  const degreesOfFreedom = x.kept + y.kept - 2;
  if (degreesOfFreedom < 1) return exponential({ value });
  const pooled = (x.squares + y.squares) / degreesOfFreedom;
  const [u, v] = [x, y].map(({ squares, kept }) => Math.max(pooled, squares / Math.max(1, kept - 1)) / kept);
  return exponential(estimate(value, value, u + v, degreesOfFreedom));
}

/** Whether the figure is surely more than `bound`. */
export function isAbove({ low }: Estimate, bound: number): boolean {
  return low !== undefined && low > bound;
}

/** The k for which y = c·xᵏ fits the points best, by least squares on their logarithms. */
export function fittedExponent(points: readonly (readonly [number, number])[]): number {
  return linearRegression(points.map((point) => point.map(Math.log))).m;
}
