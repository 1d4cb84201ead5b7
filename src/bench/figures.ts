// Measurements as people read them.
import { availableParallelism, cpus } from 'node:os';
import { grouped, plural } from '../puzzle/phrasing.js';
import { type Estimate, isAbove } from './statistics.js';

export function machine(): string {
  return `${cpus()[0]?.model.trim() ?? process.arch}, ${plural(availableParallelism(), 'core')}, ${process.platform}, Node ${process.versions.node}`;
}

function threeFigures(value: number): string {
  return value >= 99.95 ? grouped(Math.round(value)) : value.toPrecision(3);
}

export function showTime(seconds: number): string {
  if (seconds >= 0.9995) return `${threeFigures(seconds)} s`;
  return seconds >= 0.9995e-3 ? `${threeFigures(seconds * 1e3)} ms` : `${threeFigures(seconds * 1e6)} µs`;
}

export function showRatio(ratio: number): string {
  return `${threeFigures(ratio)}×`;
}

export function showBytes(bytes: number): string {
  return `${threeFigures(bytes / 2 ** 20)} MiB`;
}

/** A ratio's confidence interval, or nothing if it has none. */
export function showInterval(low: number | undefined, high: number | undefined): string {
  return low === undefined || high === undefined ? '' : `${showRatio(low)} to ${showRatio(high)}`;
}

/** A time that cannot be told from zero is shown by the most that it may be. */
export function showSolving(solving: Estimate): string {
  if (isAbove(solving, 0)) return showTime(solving.value);
  return solving.high !== undefined && solving.high > 0 ? `under ${showTime(solving.high)}` : 'lost in noise';
}

export function showGrowth(of: string, exponent: number | undefined): string {
  return exponent === undefined ? 'too quick to fit' : `${of}^${exponent.toFixed(2)}`;
}
