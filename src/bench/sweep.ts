// A series of workloads in which one thing grows, and how each solver's time grows with it.

import type { Rules } from '../formats/rules/rules.js';
import { Random, type Seed } from '../generate/random.js';
import type { Sweep } from '../options/bench.js';
import { type Comparison, KINDS, type Kind } from './compare.js';
import { isTimed, type Timing } from './ranking.js';
import { fittedExponent, isAbove } from './statistics.js';
import { type Recipe, randomPuzzle, STANDARD, seededWorkload, underRules, type Workload } from './workloads.js';

export const SWEEPS = {
  size: {
    label: `Side of the grid, with ${STANDARD.words} words`,
    recipe: (side: number): Recipe => ({ ...STANDARD, rows: side, cols: side }),
  },
  words: {
    label: `Words, in a grid of ${STANDARD.rows}×${STANDARD.cols}`,
    recipe: (words: number): Recipe => ({ ...STANDARD, words }),
  },
};

export interface Growth {
  readonly name: string;
  readonly kind: Kind;
  /** Its time, start-up aside, grows as the value to this power. It is missing if under two values were usable. */
  readonly exponent?: number;
  /** The values that the fit uses: those at which its solving time stood out from the noise of its start-up. */
  readonly values: readonly number[];
}

export function sweepWorkloads({ of, values }: Sweep, seed: Seed, rules: Rules, count: number): Workload[] {
  return values.map((value) => {
    const name = `${of}=${value}`;
    const random = new Random(seed, name);
    return seededWorkload(name, count, () => underRules(randomPuzzle(random, SWEEPS[of].recipe(value)), rules, random));
  });
}

/** Each value at which the solver was ranked, with its timing there. */
export function timingsOf(
  { name, kind }: Pick<Growth, 'name' | 'kind'>,
  values: readonly number[],
  comparisons: readonly Comparison[],
): (readonly [number, Timing])[] {
  return comparisons.flatMap((comparison, index) => {
    const timing = comparison[kind].filter(isTimed).find((standing) => standing.name === name);
    return timing ? [[values[index], timing] as const] : [];
  });
}

function solvingTime({ median, solving }: Timing): number | undefined {
  if (!solving) return median;
  return solving.value > 0 && isAbove(solving, 0) ? solving.value : undefined;
}

export function growthOf({ values }: Sweep, comparisons: readonly Comparison[]): Growth[] {
  return KINDS.flatMap((kind) =>
    comparisons[0][kind].filter(isTimed).map(({ name }) => {
      const points = timingsOf({ name, kind }, values, comparisons).flatMap(([value, timing]) => {
        const seconds = solvingTime(timing);
        return seconds === undefined ? [] : [[value, seconds] as const];
      });
      const exponent = points.length > 1 ? fittedExponent(points) : undefined;
      return { name, kind, exponent, values: points.map(([value]) => value) };
    }),
  );
}
