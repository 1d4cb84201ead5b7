// What repeated timings allow us to say. Noise multiplies a time, so ratios are worked out on logarithms.
// Student's t intervals are used: a stray slow run widens them, which errs towards "too close to call".
import jStat from 'jstat';
import { linearRegression, mean, median, sampleVariance } from 'simple-statistics';

export const CONFIDENCE = 0.99;

/** A figure from medians, and its confidence interval. One run gives no interval. */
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

/** `a` over `b`, whose samples were taken at different times. This is Welch's interval. */
export function unpairedRatio(a: readonly number[], b: readonly number[]): Estimate {
  const [x, y] = [a.map(Math.log), b.map(Math.log)];
  const value = median(x) - median(y);
  if (x.length < 2 || y.length < 2) return exponential({ value });
  const [u, v] = [varianceOfMean(x), varianceOfMean(y)];
  const degreesOfFreedom = (u + v) ** 2 / (u ** 2 / (x.length - 1) + v ** 2 / (y.length - 1));
  return exponential(estimate(value, mean(x) - mean(y), u + v, degreesOfFreedom));
}

/** Whether the figure is surely more than `bound`. */
export function isAbove({ low }: Estimate, bound: number): boolean {
  return low !== undefined && low > bound;
}

/** The k for which y = c·xᵏ fits the points best, by least squares on their logarithms. */
export function fittedExponent(points: readonly (readonly [number, number])[]): number {
  return linearRegression(points.map((point) => point.map(Math.log))).m;
}
