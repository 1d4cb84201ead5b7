// Races between simulated solvers, whose times are seeded noise about a known truth.
import { expect, test } from 'vitest';
import { isInDoubt, withChanges } from '../../src/bench/baseline.js';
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

/** The verdict of `--check` on a solver that took 1 in the baseline, as ours did, and is `busy` for that share of it. */
async function verdictOf(random, { theirs, ours = 1, before = 20, runs = 20, busy = 1 }) {
  const comparison = (standings) => ({
    name: 'standard',
    processes: standings.map((one) => ({ ...one, command: one.name === 'theirs' ? './theirs' : undefined, busy })),
  });
  const baseline = { workloads: [comparison(await ranked(random, { theirs: 1, 'wordsearch solve': 1 }, before))] };
  const gate = { baseline, threshold: 1.1, showsDrift: true };
  const contestants = [simulated(random, 'theirs', theirs), simulated(random, 'wordsearch solve', ours)];
  const needsMore = (sofar) => isInDoubt(comparison(rank(sofar)), gate);
  const { processes } = withChanges(comparison(rank(await race(contestants, { warmup: 1, runs, needsMore }))), gate);
  return processes.find(({ name }) => name === 'theirs').baseline.verdict;
}

test.each([
  ['nothing changed', { theirs: 1, before: 40 }, 'no clear change'],
  ['the solver is slower', { theirs: 1.5 }, 'slower'],
  ['it is slower, and one run was asked for', { theirs: 1.5, runs: 1 }, 'slower'],
  ['the solver is faster', { theirs: 0.6 }, 'faster'],
  ['a faster machine hides a slowdown', { theirs: 1, ours: 0.65 }, 'slower'],
  ['the machine is slower, but the solver only waits', { theirs: 1.3, ours: 1.3, busy: 0 }, 'slower'],
])('against a baseline, when %s', async (_, race, verdict) => {
  expect(await shareOf('baseline', async (random) => (await verdictOf(random, race)) === verdict)).toBeGreaterThan(0.9);
});

test('a slower machine is not blamed on the solver, though it may leave a doubt', async () => {
  const share = (verdict) =>
    shareOf('drift', async (random) => (await verdictOf(random, { theirs: 1.3, ours: 1.3, before: 40 })) === verdict);
  expect(await share('slower')).toBeLessThanOrEqual(0.01);
  expect(await share('no clear change')).toBeGreaterThan(0.75);
});

test.each([1.2, 1.5])('a slowdown of %d× hardly ever passes, with three runs on each side', async (theirs) => {
  const passes = async (random) =>
    ['no clear change', 'faster'].includes(await verdictOf(random, { theirs, before: 3, runs: 3 }));
  expect(await shareOf('three runs', passes)).toBeLessThanOrEqual(0.01);
});
