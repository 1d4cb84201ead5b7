// What `wordsearch bench` does: for each set of puzzles, one race of processes and one of engines.

import { createHash } from 'node:crypto';
import { type Context, startProgress } from '../batch/context.js';
import { classicPuzzle } from '../formats/write/generated.js';
import { makeScratch, removeFolder } from '../programs/scratch.js';
import type { EngineName } from '../solve/engines.js';
import { engineContestant, processContestant } from './contestants.js';
import type { Setting } from './launch.js';
import { type Contestant, type Fault, type RaceResult, type Rounds, race } from './race.js';
import { isTimed, rank, type Standing } from './ranking.js';
import { ourSolvers, type Solver } from './solvers.js';
import { mapTrials, type Workload } from './workloads.js';

export interface CompareOptions extends Omit<Rounds, 'needsMore'> {
  readonly solvers: readonly Solver[];
  readonly engines: readonly EngineName[];
  /** Seconds for one puzzle. */
  readonly timeLimit: number;
  /** By name, the solvers that are not run at all, and the fault that is reported for each. */
  readonly barred: ReadonlyMap<string, Fault>;
  /** By name, what to say beside a solver's rank. */
  readonly notes: ReadonlyMap<string, string>;
  /** Whether each workload is larger than the last, so that whoever runs out of time need not try again. */
  readonly isRising: boolean;
  /** Whether the processes should run on, given how they stand after the rounds that were asked for. */
  needsMore?(sofar: Comparison): boolean;
}

export interface Comparison {
  readonly name: string;
  readonly puzzles: number;
  readonly words: number;
  /** Tells whether another report's workload of this name had the same puzzles. */
  readonly digest: string;
  readonly processes: readonly Standing[];
  readonly engines: readonly Standing[];
}

/** The two races, which are never ranked together. */
export const KINDS = ['processes', 'engines'] as const;

export type Kind = (typeof KINDS)[number];

function described({ name, trials }: Workload): Omit<Comparison, Kind> {
  const hash = createHash('sha256');
  for (const text of mapTrials(trials, ({ puzzle }) => `${puzzle.wrap}\n${classicPuzzle(puzzle)}`)) hash.update(text);
  const words = trials.reduce((sum, { puzzle }) => sum + puzzle.words.count, 0);
  return { name, puzzles: trials.length, words, digest: hash.digest('hex').slice(0, 16) };
}

/** Does `work` with a temporary folder for the solvers' files. */
export async function withSetting<T>(
  timeLimit: number,
  { signal, blocking }: Context,
  work: (setting: Setting) => Promise<T>,
): Promise<T> {
  const scratch = makeScratch();
  try {
    return await work({ timeLimit, signal, blocking, scratch });
  } finally {
    await removeFolder(scratch);
  }
}

export async function compare(
  workloads: readonly Workload[],
  options: CompareOptions,
  context: Context,
): Promise<Comparison[]> {
  const { timeLimit, notes, warmup, runs, needsMore } = options;
  const races = workloads.length * (options.engines.length > 0 ? KINDS.length : 1);
  const advance = startProgress(context, races * (warmup + runs), 'rounds');
  const barred = { processes: new Map(options.barred), engines: new Map<string, Fault>() };

  async function raced(kind: Kind, contestants: readonly Contestant[], more?: Partial<Rounds>): Promise<RaceResult[]> {
    if (contestants.length === 0) return [];
    const starters = contestants.map(({ name, run }) => {
      const fault = barred[kind].get(name);
      return { name, run: fault ? async (): Promise<Fault> => fault : run };
    });
    const entries = await race(starters, { warmup, runs, ...more }, advance);
    for (const { name, fault } of entries)
      if (options.isRising && fault?.status === 'timed-out') barred[kind].set(name, fault);
    return entries;
  }

  async function comparisonOn(workload: Workload, setting: Setting): Promise<Comparison> {
    const { trials } = workload;
    const solvers = [...options.solvers, ...ourSolvers(options.solvers, trials.length)];
    const description = await context.blocking(() => described(workload));
    const comparisonOf = (processes: readonly RaceResult[], engines: readonly RaceResult[] = []): Comparison => ({
      ...description,
      processes: rank(processes).map((standing) => {
        const { mode, command } = solvers.find(({ name }) => name === standing.name) as Solver;
        return { ...standing, mode, command, ...(isTimed(standing) && { note: notes.get(standing.name) }) };
      }),
      engines: rank(engines),
    });
    const processes = await raced(
      'processes',
      await context.blocking(() => solvers.map((solver) => processContestant(solver, trials, setting))),
      {
        spare: (options.spare ?? 0) / workloads.length,
        needsMore: needsMore && ((sofar) => needsMore(comparisonOf(sofar))),
      },
    );
    const engines = options.engines.map((engine) => engineContestant(engine, trials, timeLimit, context.blocking));
    return comparisonOf(processes, await raced('engines', engines));
  }

  const comparisons: Comparison[] = [];
  for (const workload of workloads)
    comparisons.push(await withSetting(timeLimit, context, (setting) => comparisonOn(workload, setting)));
  return comparisons;
}
