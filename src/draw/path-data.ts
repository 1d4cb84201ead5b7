// Lengths and paths as text.
import type { Path } from './drawing.js';

/** By the number of hundredths: nothing, `.01`, and so on to `.99`. */
const FRACTIONS: readonly string[] = Array.from({ length: 100 }, (_, count) => String(count / 100).slice(1));

/** To two decimal places. A page has thousands, and a whole number becomes text several times faster than a fraction. */
export function figure(value: number): string {
  const hundredths = Math.round(100 * value);
  const size = Math.abs(hundredths);
  return `${hundredths < 0 ? '-' : ''}${Math.floor(size / 100)}${FRACTIONS[size % 100]}`;
}

export function figures(values: readonly number[]): string {
  let text = figure(values[0]);
  for (let at = 1; at < values.length; at++) text += ` ${figure(values[at])}`;
  return text;
}

/** Paths as the `d` of one SVG element. */
export function pathData(paths: readonly Path[]): string {
  let data = '';
  for (const { segments, closed } of paths) {
    for (let at = 0; at < segments.length; at++)
      data += (at === 0 ? 'M' : segments[at].length === 2 ? 'L' : 'C') + figures(segments[at]);
    if (closed) data += 'Z';
  }
  return data;
}
