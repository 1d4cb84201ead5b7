// Repeated measurements, and how they are shown: the median, and half the range as a share of it.
import { median } from 'simple-statistics';
import { showTime } from '../src/bench/figures.js';
import { grouped } from '../src/puzzle/phrasing.js';

/** The samples of each. They take turns, so that a change in the machine's load meets all alike. */
export function inTurns<T>(rounds: number, measures: readonly (() => T)[]): T[][] {
  const taken = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, index) => taken.map((round) => round[index]));
}

export function spread(samples: number[], show: (value: number) => string = showTime): string {
  const middle = median(samples);
  return `${show(middle)} ±${Math.ceil((50 * (Math.max(...samples) - Math.min(...samples))) / middle)}%`;
}

/** A third figure would be noise. */
export function roughly(value: number): string {
  return value < 9.95 ? value.toPrecision(2) : grouped(Number(value.toPrecision(2)));
}

/** Of the medians, so that it follows from the columns beside it. */
export function ratio(over: number[], under: number[]): string {
  return `${roughly(median(over) / median(under))}×`;
}

/** For a ratio that stands alone: that of each round. */
export function spreadOfRatio(over: number[], under: number[]): string {
  return spread(
    over.map((sample, round) => sample / under[round]),
    (value) => `${roughly(value)}×`,
  );
}
