// Gives each test its weight under the instructor's rubric.
import type { Rubric } from '../options/grade.js';
import { UsageError } from '../puzzle/errors.js';
import { listed, quoted } from '../puzzle/phrasing.js';
import type { Test } from './assignment.js';

export interface WeightedTest extends Test {
  readonly weight: number;
  readonly hidden?: boolean;
}

/** A test may be named without its number: `largest` for `22-largest`. */
function isCalled({ name }: Test, called: string): boolean {
  return name === called || name.replace(/^\d+-/, '') === called;
}

/** Throws if the rubric names a test that is not there, since a slip of the pen would change marks unseen. */
export function weighted(tests: readonly Test[], { weights = new Map(), hidden = [] }: Rubric): WeightedTest[] {
  const unknown = [...weights.keys(), ...hidden].find((name) => !tests.some((test) => isCalled(test, name)));
  if (unknown !== undefined)
    throw new UsageError(
      `the rubric names the test ${quoted(unknown)}, but there are only ${listed(tests.map(({ name }) => name))}`,
      { values: { option: 'rubric' } },
    );
  const all = tests.map((test) => ({
    ...test,
    weight:
      weights.get(test.name) ?? [...weights].find(([name]) => isCalled(test, name))?.[1] ?? (test.optional ? 0 : 1),
    hidden: hidden.some((name) => isCalled(test, name)) || undefined,
  }));
  if (all.every(({ weight }) => weight === 0))
    throw new UsageError('the rubric gives every test the weight 0; raise one', { values: { option: 'rubric' } });
  return all;
}
