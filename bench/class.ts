// A class for the grading benchmarks: copies of the sample programs, with the suite as its tests.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/batch/package.js';
import { CLI, timeProgram } from './part.js';

/** How many copies of each sample program a class holds. */
export type Mix = Readonly<Record<string, number>>;

/** Writes `class` and `tests` in the folder. */
export function writeClass(folder: string, mix: Mix): void {
  const samples = Object.entries(mix).flatMap(([name, count]) => Array<string>(count).fill(name));
  for (let index = 0; index < samples.length; index++) {
    // A step with no factor in common with the mix's length spreads the languages through the class.
    const sample = samples[(index * 7) % samples.length];
    const name = `${String(index).padStart(3, '0')}-${sample}`;
    cpSync(packagePath(`data/class/${sample}`), join(folder, 'class', name), { recursive: true });
  }
  timeProgram(process.execPath, [CLI, 'suite', '--seed', '1', '--out', join(folder, 'tests')]);
}

let runs = 0;

/** The wall time of grading from scratch. Exactly the submissions called `correct` must score 100. */
export function timeGrading(folder: string, flags: readonly string[]): number {
  const out = join(folder, `marks-${++runs}`);
  const args = ['grade', join(folder, 'class'), '--out', out, ...flags];
  const seconds = timeProgram(process.execPath, [CLI, ...args]);
  for (const { name, score } of JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')).submissions) {
    if (!(score > 0) || (score === 100) !== name.includes('correct')) throw new Error(`${name} scored ${score}`);
  }
  return seconds;
}
