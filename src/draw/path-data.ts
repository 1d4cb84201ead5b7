import type { Path } from './drawing.js';

export function rounded(value: number, places: number = 2): number {
  return Number(value.toFixed(places));
}

/** Paths as the `d` of one SVG element. */
export function pathData(paths: readonly Path[]): string {
  const one = ({ segments, closed }: Path): string =>
    segments
      .map(
        (segment, index) =>
          `${index === 0 ? 'M' : segment.length === 2 ? 'L' : 'C'}${segment.map((value) => rounded(value)).join(' ')}`,
      )
      .join('') + (closed ? 'Z' : '');
  return paths.map(one).join('');
}
