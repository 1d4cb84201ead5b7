import { REPORT_FORMATS } from '../../bench/reports/formats.js';
import { SWEEPS, type Sweep } from '../../bench/sweep.js';
import { WORKLOAD_NAMES, type WorkloadName } from '../../bench/workloads.js';
import { option, say } from '../../puzzle/message.js';
import { quoted } from '../../puzzle/phrasing.js';
import {
  badOption,
  batchOptions,
  choice,
  decimal,
  repeatable,
  text,
  toggle,
  type Values,
  valued,
  whole,
  withDefault,
} from '../options.js';
import { puzzleOptions } from '../reading.js';

/** The other workloads take a plain solver many seconds a run. */
export const USUAL_WORKLOADS: readonly WorkloadName[] = ['small', 'standard', 'wordy'];
export const USUAL_RUNS = 5;

function parseSweep(value: string, name: string): Sweep {
  const [, of, list] = /^(size|words)=(.*)$/.exec(value) ?? [];
  if (of !== 'size' && of !== 'words')
    throw badOption(name, `must be like size=10,30,100 or words=10,100,1000, not ${quoted(value)}`);
  const { parse } = whole('', 1, SWEEPS[of].most);
  const values = [...new Set(list.split(',').map((each) => Number(parse(each.trim(), name))))].sort((a, b) => a - b);
  if (values.length < 2) throw badOption(name, 'needs two different values or more, with commas between');
  return { of, values };
}

function parseChart(file: string, name: string): string {
  if (!/\.svg$/i.test(file)) throw badOption(name, `must name an .svg file, not ${quoted(file)}`);
  return file;
}

export const benchOptions = {
  solver: repeatable('Shell command that reads a classic puzzle on stdin and prints its answers; may be repeated'),
  format: withDefault(
    choice('Format of the report', Object.keys(REPORT_FORMATS) as (keyof typeof REPORT_FORMATS)[]),
    'text',
  ),
  chart: valued('SVG file in which to draw the ranking or the sweep', parseChart),
  sweep: valued('Seeded puzzles that grow, such as size=10,30,100 or words=10,100,1000', parseSweep),
  byFile: toggle('Rank the solvers on each input by itself'),
  baseline: text(say`Report saved with ${option('format', 'json')}, to compare each solver's time with`),
  check: toggle('Exit with 1 if a solver is not ranked, or is clearly slower than in the baseline'),
  runs: whole(`Timed runs of each solver (default: ${USUAL_RUNS}, or more if they are quick)`, 1, 1000),
  warmup: withDefault(whole('Untimed runs before those; there is always one, to measure memory', 0, 1000), 1),
  timeLimit: withDefault(decimal('Seconds that a solver may take for one puzzle', 0.01, 86_400), 10),
  workload: repeatable(
    `Seeded puzzle to use without inputs: ${WORKLOAD_NAMES.join(', ')} or all; may be repeated (default: ${USUAL_WORKLOADS.join(', ')})`,
  ),
  seed: withDefault(text('Any number or text; the same seed gives the same workloads'), '1'),
  ...puzzleOptions,
  quiet: batchOptions.quiet,
};

export type BenchValues = Values<typeof benchOptions>;
