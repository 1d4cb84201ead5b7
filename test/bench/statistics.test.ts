// Races between simulated solvers, whose times are seeded noise about a known truth.
import { expect, test } from 'vitest';
import { withChanges } from '../../src/bench/baseline.js';
import { race } from '../../src/bench/race.js';
import { fastestAtSolving, rank } from '../../src/bench/ranking.js';
import { growthOf } from '../../src/bench/sweep.js';
import { Random } from '../../src/generate/random.js';

const RACES = 300;

/** Each run is off by up to a tenth, and one in twenty is held up by half as much again. */
function simulated(random, name, solving, startUp = 0) {
  const noisy = (seconds) => seconds * (0.9 + random.below(1000) / 5000) * (random.below(20) === 0 ? 1.5 : 1);
  return { name, run: async () => ({ seconds: noisy(startUp + solving), startUp: noisy(startUp) || undefined }) };
}

/** `solvers` gives each one's time for solving and for starting. */
async function ranked(random, solvers, runs = 20) {
  const contestants = Object.entries(solvers).map(([name, times]) => simulated(random, name, ...[times].flat()));
  return rank(await race(contestants, { warmup: 1, runs }));
}

async function shareOf(seed, holds) {
  const random = new Random(seed);
  let count = 0;
  for (let round = 0; round < RACES; round++) if (await holds(random)) count++;
  return count / RACES;
}

test.each([2, 5, 20])('twins are too close to call, in %i runs', async (runs) => {
  const isCalled = async (random) => (await ranked(random, { a: 1, b: 1 }, runs))[1].tooCloseTo === undefined;
  expect(await shareOf('twins', isCalled)).toBeLessThanOrEqual(0.02);
});

test('a slowdown of 30% is called, and its interval holds the truth', async () => {
  const isRight = async (random) => {
    const [, { name, tooCloseTo, ratioLow, ratioHigh }] = await ranked(random, { slow: 1.3, quick: 1 });
    return name === 'slow' && tooCloseTo === undefined && ratioLow < 1.3 && ratioHigh > 1.3;
  };
  expect(await shareOf('slowdown', isRight)).toBeGreaterThan(0.95);
});

test('one run gives no interval and no winner', async () => {
  const [, second] = await ranked(new Random(1), { a: 1, b: 100 }, 1);
  expect(second).toMatchObject({ name: 'b', tooCloseTo: 'a', ratioLow: undefined });
});

test('a solver that starts slowly can still be the fastest at solving', async () => {
  const standings = await ranked(new Random(1), { interpreted: [0.001, 0.1], native: [0.05, 0.001] });
  expect([standings[0].name, fastestAtSolving(standings)]).toEqual(['native', ['interpreted']]);
});

test('the fitted growth leaves out the start-up', async () => {
  const [random, values] = [new Random(1), [10, 30, 100, 300]];
  const comparisons = [];
  for (const size of values)
    comparisons.push({ processes: await ranked(random, { square: [1e-3 * size ** 2, 0.1] }), engines: [] });
  expect(growthOf({ of: 'size', values }, comparisons)[0].exponent).toBeCloseTo(2, 1);
});

test.each([
  ['nothing changed', 1, 1, 'no clear change'],
  ['the solver is slower', 1.5, 1, 'slower'],
  ['the solver is faster', 0.6, 1, 'faster'],
  ['the whole machine is slower', 1.3, 1.3, 'no clear change'],
])('against a baseline, when %s', async (_, theirs, ours, verdict) => {
  const run = async (random, a, b) => ({
    name: 'standard',
    processes: await ranked(random, { theirs: a, 'wordsearch solve': b }),
  });
  const isRight = async (random) => {
    const baseline = { workloads: [await run(random, 1, 1)] };
    const { processes } = withChanges(await run(random, theirs, ours), baseline, expect.unreachable);
    return processes.find(({ name }) => name === 'theirs').baseline.verdict === verdict;
  };
  expect(await shareOf('baseline', isRight)).toBeGreaterThan(0.97);
});
