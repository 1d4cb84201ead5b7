// Naive against indexed search on one thread, by grid size, word count and alphabet.
import { writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { packagePath } from '../../src/batch/package.js';
import { lineChart } from '../../src/bench/chart.js';
import { engineContestant } from '../../src/bench/contestants.js';
import { machine } from '../../src/bench/figures.js';
import { race } from '../../src/bench/race.js';
import { type Recipe, randomPuzzle, STANDARD, trialOf } from '../../src/bench/workloads.js';
import { Random } from '../../src/generate/random.js';
import { ENGINE_NAMES } from '../../src/solve/engines.js';
import { median, type Part } from '../part.js';
import { ratio, spread } from '../samples.js';

const FIRST_HAN = 0x4e00;
/** Several different puzzles, so that the processor cannot learn one by heart, up to this many cells × words. */
const MOST_PUZZLES = 20;
const MOST_WORK = 1e8;

function alphabet(size: number): string[] {
  return Array.from({ length: size }, (_, index) => String.fromCharCode((size <= 26 ? 65 : FIRST_HAN) + index));
}

const PANELS: readonly { label: string; values: readonly number[]; recipe(value: number): Partial<Recipe> }[] = [
  { label: 'Side of the grid', values: [10, 30, 100, 300, 1000], recipe: (side) => ({ rows: side, cols: side }) },
  { label: 'Words', values: [1, 10, 100, 1000, 10_000], recipe: (words) => ({ words }) },
  { label: 'Letters in the alphabet', values: [2, 4, 26, 200, 5000], recipe: (size) => ({ letters: alphabet(size) }) },
];

/** The samples of each engine. */
async function measure(recipe: Recipe): Promise<Record<string, number[]>> {
  const random = new Random('engines');
  const count = Math.min(MOST_PUZZLES, Math.ceil(MOST_WORK / (recipe.rows * recipe.cols * recipe.words)));
  const trials = Array.from({ length: count }, () => trialOf('a puzzle', randomPuzzle(random, recipe)));
  const contestants = ENGINE_NAMES.map((name) => engineContestant(name, trials, Infinity, async (work) => work()));
  const entries = await race(contestants, { warmup: 1, runs: 5 });
  for (const { fault } of entries) if (fault) throw new Error(fault.reason);
  return Object.fromEntries(entries.map(({ name, runs }) => [name, runs.map(({ seconds }) => seconds)]));
}

export const part: Part = async (): Promise<string> => {
  const standard = await measure(STANDARD);
  const series = ENGINE_NAMES.map((name) => ({ name, points: PANELS.map((): [number, number][] => []) }));
  for (const [panel, { values, recipe }] of PANELS.entries()) {
    for (const value of values) {
      const changed = { ...STANDARD, ...recipe(value) };
      const samples = isDeepStrictEqual(changed, STANDARD) ? standard : await measure(changed);
      for (const { name, points } of series) points[panel].push([value, median(samples[name])]);
    }
  }
  const footnote = `100×100 with 100 words, but for what varies. Medians, on one thread. ${machine()}.`;
  const labels = PANELS.map(({ label }) => label);
  writeFileSync(packagePath('docs/performance.svg'), lineChart('Time for one puzzle', footnote, labels, series));
  const { naive, indexed } = standard;
  return `A standard puzzle takes ${spread(naive)} naively and ${spread(indexed)} with the index, which is ${ratio(naive, indexed)} the speed.`;
};
