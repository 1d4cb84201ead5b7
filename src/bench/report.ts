// What a run of `bench` found, and the headings, cells and sentences that its text and Markdown forms share.
import type { Sweep } from '../options/bench.js';
import { listed, plural } from '../puzzle/phrasing.js';
import type { Comparison, Kind } from './compare.js';
import { showBytes, showGrowth, showInterval, showRatio, showSolving, showTime } from './figures.js';
import { fastestAtSolving, isTimed, type Timing } from './ranking.js';
import type { Growth } from './sweep.js';

export const REPORT_VERSION = 1;

/** All that a run found. The JSON format is this, after its `version`. */
export interface Report {
  readonly machine: string;
  readonly warmup: number;
  /** The fewest that any solver had. */
  readonly runs: number;
  readonly confidence: number;
  readonly workloads: readonly Comparison[];
  readonly sweep?: Sweep & { readonly growth: readonly Growth[] };
}

export const KIND_HEADINGS: Readonly<Record<Kind, string>> = {
  processes: 'A process for each puzzle, start-up included',
  engines: 'Engines inside this process, index building included',
};

export const COST_HEADINGS: readonly string[] = ['Start-up', 'Solving', 'CPU time', 'Peak memory'];

export function workloadHeading({ name, puzzles, words }: Comparison): string {
  return `${name}: ${plural(puzzles, 'puzzle')}, ${plural(words, 'word')}`;
}

export function rangeOf({ min, max }: Timing): string {
  return `${showTime(min)} to ${showTime(max)}`;
}

export function intervalOf({ ratio, ratioLow, ratioHigh, tooCloseTo }: Timing): string {
  return ratio === 1 && tooCloseTo === undefined ? '' : showInterval(ratioLow, ratioHigh);
}

export function costsOf({ startUp, solving, cpu, peakBytes }: Timing): string[] {
  return [
    startUp === undefined ? '–' : showTime(startUp),
    solving ? showSolving(solving) : '–',
    cpu === undefined ? '–' : cpu < 1e-3 ? 'under 1 ms' : showTime(cpu),
    peakBytes === undefined ? '–' : showBytes(peakBytes),
  ];
}

export function timingRemarks({ tooCloseTo, baseline, note }: Timing): string[] {
  const interval = baseline && showInterval(baseline.low, baseline.high);
  return [
    tooCloseTo && `too close to call against ${tooCloseTo}`,
    baseline &&
      `${baseline.verdict}: ${showRatio(baseline.value)} its time in the baseline${interval && ` (${interval})`}`,
    note && `right here, but it fails an edge case: ${note}`,
  ].filter((remark) => remark !== undefined);
}

export function solvingVerdict({ processes }: Comparison): string[] {
  if (processes.filter((standing) => isTimed(standing) && standing.solving).length < 2) return [];
  const names = fastestAtSolving(processes);
  return [
    `Start-up aside, ${names.length === 1 ? `${names[0]} is fastest` : `nothing here tells ${listed(names)} apart`}.`,
  ];
}

export const GROWTH_HEADING = 'Fitted growth of the time, start-up aside';

/** Each solver, its growth, and the values that this rests on. */
export function growthRows({ sweep }: Report): string[][] {
  return (sweep?.growth ?? []).map(({ name, kind, exponent, values }) => [
    kind === 'engines' ? `${name} engine` : name,
    showGrowth(sweep?.of ?? '', exponent),
    exponent === undefined ? '' : `from ${listed(values.map(String))}`,
  ]);
}

export function methodOf({ machine, warmup, runs, confidence, workloads }: Report): string[] {
  const timings = workloads.flatMap(({ processes }) => processes.filter(isTimed));
  const most = timings.reduce((count, { samples }) => Math.max(count, samples.length), runs);
  const count = most > runs ? `${runs} to ${most} runs` : plural(runs, 'run');
  return [
    `Time a puzzle: the median of ${count} after ${Math.max(1, warmup)} to warm up, its ratio to the fastest, and the range.`,
    `Intervals are at ${100 * confidence}% confidence. Start-up is the time for a 3×3 puzzle, and solving is the rest.`,
    ...(timings.some(({ peakBytes }) => peakBytes === undefined) ? ['Peak memory needs bash and GNU time.'] : []),
    `Every answer was checked. ${machine}.`,
  ];
}
