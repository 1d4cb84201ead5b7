// What a run of `bench` found, and the headings, cells and sentences that its text and Markdown forms share.
import type { Sweep } from '../options/bench.js';
import { listed, plural } from '../puzzle/phrasing.js';
import type { Comparison, Kind } from './compare.js';
import { showBytes, showGrowth, showInterval, showRatio, showSolving, showTime } from './figures.js';
import { type Change, fastestAtSolving, isTimed, type Standing, type Timing } from './ranking.js';
import type { Growth } from './sweep.js';

export const REPORT_VERSION = 1;

/** All that a run found. The JSON format is this, after its `version`. */
export interface Report {
  readonly machine: string;
  /** The version of this program. */
  readonly release: string;
  readonly warmup: number;
  /** The fewest that any solver had. */
  readonly runs: number;
  readonly confidence: number;
  /** With a baseline, the greatest ratio of times that is not `slower`. */
  readonly threshold?: number;
  readonly workloads: readonly Comparison[];
  readonly sweep?: Sweep & { readonly growth: readonly Growth[] };
}

export const KIND_HEADINGS: Readonly<Record<Kind, string>> = {
  processes: 'Solver',
  engines: 'Engine',
};

export const TIME_HEADINGS: readonly string[] = ['Time', 'Range', 'Ratio', 'Interval'];
export const COST_HEADINGS: readonly string[] = ['Start-up', 'Solving', 'CPU time', 'Memory'];

export function workloadHeading({ name, puzzles, words }: Comparison): string {
  return `${name}: ${plural(puzzles, 'puzzle')}, ${plural(words, 'word')}`;
}

/** The user's solvers, and then ours, each in the order of their rank. */
export function usersFirst(standings: readonly Standing[]): Standing[] {
  return standings.toSorted((a, b) => Number(a.command === undefined) - Number(b.command === undefined));
}

/** An interval whose ends differ by more than this factor says nothing. */
const WIDEST_INTERVAL = 1000;

/** The cells under `TIME_HEADINGS`. */
export function timesOf({ median, min, max, ratio, ratioLow, ratioHigh, tooCloseTo }: Timing): string[] {
  const interval = ratio === 1 && tooCloseTo === undefined ? '' : showInterval(ratioLow, ratioHigh);
  const isVague = (ratioHigh ?? 1) > WIDEST_INTERVAL * (ratioLow ?? 1);
  return [
    showTime(median),
    `${showTime(min)} to ${showTime(max)}`,
    showRatio(ratio),
    interval && isVague ? 'too few runs' : interval,
  ];
}

/** The cells under `COST_HEADINGS`. */
export function costsOf({ startUp, solving, cpu, peakBytes }: Timing): string[] {
  return [
    startUp === undefined ? '–' : showTime(startUp),
    solving ? showSolving(solving) : '–',
    cpu === undefined ? '–' : cpu === 0 ? 'under 1 ms' : showTime(cpu),
    peakBytes === undefined ? '–' : showBytes(peakBytes),
  ];
}

function changeRemark({ verdict, value, low, high, drift }: Change): string {
  const interval = showInterval(low, high);
  const machine = drift === undefined ? '' : `, of which the machine explains ${showRatio(drift)}`;
  return `${verdict}: ${showRatio(value)} its time in the baseline${interval && ` (${interval})`}${machine}`;
}

/** Gives what there is to say of each standing in turn. A solver's mistake is told only where it first comes. */
export function remarker(): (standing: Standing) => string[] {
  const told = new Set<string>();
  const once = (name: string, mistake: string): string[] => {
    const key = `${name}\n${mistake}`;
    if (told.has(key)) return [];
    told.add(key);
    return [mistake];
  };
  return (standing) => {
    if (!isTimed(standing)) return once(standing.name, standing.reason);
    const { name, tooCloseTo, baseline, note } = standing;
    return [
      ...(tooCloseTo ? [`too close to call against ${tooCloseTo}`] : []),
      ...(baseline ? [changeRemark(baseline)] : []),
      ...(note ? once(name, `right on these puzzles, but fails an edge case: ${note}`) : []),
    ];
  };
}

/** Says so if the winner only starts sooner than another, which is surely the fastest at solving. */
export function solvingVerdict({ processes }: Comparison): string[] {
  const [name, ...rivals] = fastestAtSolving(processes);
  return name === undefined || name === processes[0].name || rivals.length > 0
    ? []
    : [`Start-up aside, ${name} is fastest.`];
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

/** How to read the figures, a sentence at a time. */
export function methodOf({ machine, runs, confidence, workloads }: Report): string[] {
  const timings = workloads.flatMap(({ processes }) => processes.filter(isTimed));
  const counts = timings.length > 0 ? timings.map(({ samples }) => samples.length) : [runs];
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const runsMade = fewest < most ? `${fewest} to ${most} runs` : plural(fewest, 'run');
  const hasFolder = timings.some(({ mode }) => mode === 'folder');
  return [
    `Every answer was checked. Times are for one puzzle, and are the median of ${runsMade}.`,
    `The ratio is to the fastest, and lies in its interval with ${100 * confidence}% confidence.`,
    'Start-up is the time for a 3×3 puzzle, and solving is the rest.',
    hasFolder && 'A solver of folders starts once, so its puzzles share that time.',
    workloads.every(({ puzzles }) => puzzles === 1) && 'To time a batch, add --count or name a folder of puzzles.',
    workloads[0].engines.length > 0 && 'Engines run inside this process, so they have no start-up.',
    timings.some(({ peakBytes }) => peakBytes === undefined) && 'Measuring memory needs bash and GNU time.',
    `Measured on ${machine}.`,
  ].filter((sentence) => sentence !== false);
}
