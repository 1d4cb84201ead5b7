// The options of `bench`.

import { MAX_SIDE } from '../puzzle/grid.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { MAX_WORDS } from '../puzzle/words.js';
import { BATCH } from './common.js';
import { FROM_CONFIG, OWN_PUZZLES } from './grade.js';
import {
  BETWEEN_NAMES,
  choice,
  commaList,
  converted,
  decimal,
  file,
  repeatable,
  text,
  toggle,
  tristate,
  whole,
  wholeNumber,
  withDefault,
} from './kinds.js';
import { SOLVING } from './matching.js';
import { BadValue, under, type Values, type Where } from './option.js';

const REPORT_FORMATS = ['text', 'json', 'csv', 'markdown'] as const;
const WORKLOAD_NAMES = ['small', 'standard', 'wordy', 'dictionary', 'binary', 'near-miss'] as const;
/** What a sweep can grow, and how far. */
const SWEEP_LIMITS = { size: MAX_SIDE, words: MAX_WORDS };

export type ReportFormat = (typeof REPORT_FORMATS)[number];
export type WorkloadName = (typeof WORKLOAD_NAMES)[number];

export interface Sweep {
  readonly of: keyof typeof SWEEP_LIMITS;
  /** Rising, and one for each workload. */
  readonly values: readonly number[];
}

/** The default workloads. The others take a simple solver many seconds a run. */
export const USUAL_WORKLOADS: readonly WorkloadName[] = ['small', 'standard', 'wordy'];
export const USUAL_RUNS = 5;
/** In percent. Between two runs, an idle machine's speed often differs by half of this. */
export const USUAL_THRESHOLD = 10;

function sweepOf(value: string, where: Where): Sweep {
  const [, of, steps] = /^(size|words)=(.*)$/.exec(value) ?? [];
  if (of !== 'size' && of !== 'words')
    throw new BadValue(where, `must be like size=10,30,100 or words=10,100,1000, not ${quoted(value)}`);
  const read = (step: string): number => wholeNumber(step, where, 1, SWEEP_LIMITS[of]);
  const values = [...new Set(steps.trim().split(BETWEEN_NAMES).map(read))].sort((a, b) => a - b);
  if (values.length < 2) throw new BadValue(where, 'needs two different values or more, with commas between');
  return { of, values };
}

function chartOf(path: string, where: Where): string {
  if (!/\.svg$/i.test(path)) throw new BadValue(where, `must name an .svg file, not ${quoted(path)}`);
  return path;
}

export const BENCH_OPTIONS = {
  ...under('Common flags', {
    solver: repeatable(
      text(
        'Shell command that answers a puzzle on stdin, or in the file {}, or all those in the folder {in} as {out}/NAME.ans',
      ),
    ),
    name: repeatable(text(say`Name of each ${option('solver')} in turn, for the report and the baseline`)),
    engines: tristate(say`Also time our naive and indexed search alone (default: without ${option('solver')})`),
    format: withDefault(choice('Format of the report', REPORT_FORMATS), 'text'),
    chart: converted(file('SVG file in which to draw the ranking or the sweep'), chartOf),
  }),
  ...under('Which puzzles', {
    workload: converted(
      commaList(
        choice(
          'Seeded puzzles to use without inputs',
          [...WORKLOAD_NAMES, 'all'],
          `default: ${USUAL_WORKLOADS.join(',')}`,
        ),
      ),
      (asked) => WORKLOAD_NAMES.filter((name) => asked.includes(name) || asked.includes('all')),
    ),
    sweep: converted(text('Seeded puzzles that grow, such as size=10,30,100 or words=10,100,1000'), sweepOf),
    count: whole('Seeded puzzles in each workload (default: 1, or a batch for a solver of folders)', 1, 100_000),
    byFile: toggle('Rank the solvers on each input by itself'),
    seed: withDefault(text('Any number or text; the same seed gives the same workloads'), '1'),
  }),
  ...under('Which answers are right', { ...FROM_CONFIG, exact: SOLVING.exact }),
  ...under('Regressions', {
    baseline: file(say`Report saved with ${option('format', 'json')}, to compare each solver's time with`),
    check: toggle('Exit with 1 unless every solver is right, and is surely not slower than in the baseline'),
    threshold: decimal(`Slowdown that matters, in percent (default: ${USUAL_THRESHOLD})`, 0, 10_000),
  }),
  ...under('Timing', {
    runs: whole(`Timed runs of each solver (default: ${USUAL_RUNS}, or more if they are quick)`, 1, 1000),
    warmup: withDefault(whole('Untimed runs before those; there is always one, to measure memory', 0, 1000), 1),
    timeLimit: withDefault(decimal('Seconds that a solver may take for one puzzle', 0.01, 86_400), 10),
  }),
  ...OWN_PUZZLES,
  quiet: BATCH.quiet,
};

export type BenchValues = Values<typeof BENCH_OPTIONS>;
