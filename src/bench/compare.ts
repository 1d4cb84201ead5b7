// What `wordsearch bench` does: for each set of puzzles, one race of processes and one of engines.

import { createHash } from 'node:crypto';
import { type Context, startProgress } from '../batch/context.js';
import { packagePath } from '../batch/package.js';
import { CLASSIC_RULES } from '../formats/rules/rules.js';
import { classicPuzzle } from '../formats/write/generated.js';
import { ENGINE_NAMES } from '../solve/engines.js';
import { engineContestant, processContestant, type Solver } from './contestants.js';
import { type Contestant, type Fault, type Rounds, race } from './race.js';
import { isTimed, rank, type Standing } from './ranking.js';
import type { Workload } from './workloads.js';

export interface CompareOptions extends Rounds {
  readonly solvers: readonly Solver[];
  /** Seconds for one puzzle. */
  readonly timeLimit: number;
  /** By name, the solvers that are not run at all, and the fault that is reported for each. */
  readonly barred: ReadonlyMap<string, Fault>;
  /** By name, what to say beside a solver's rank. */
  readonly notes: ReadonlyMap<string, string>;
  /** Whether each workload is larger than the last, so that whoever runs out of time need not try again. */
  readonly isRising: boolean;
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

/** Our own solver. It gets the same puzzles as the others, but always in the classic format. */
export const OURS: Solver = {
  name: 'wordsearch solve',
  rules: CLASSIC_RULES,
  exact: false,
  command: (wrap) => [process.execPath, packagePath('dist/lib/cli.js'), 'solve', wrap ? '--wrap' : '--no-wrap'],
};

function digestOf({ trials }: Workload): string {
  const hash = createHash('sha256');
  for (const { puzzle } of trials) hash.update(`${puzzle.wrap}\n${classicPuzzle(puzzle)}`);
  return hash.digest('hex').slice(0, 16);
}

export async function compare(
  workloads: readonly Workload[],
  options: CompareOptions,
  context: Context,
): Promise<Comparison[]> {
  const { solvers, timeLimit, notes, runs } = options;
  // Memory is measured in a warm-up, so there is always one.
  const warmup = Math.max(1, options.warmup);
  const advance = startProgress(context, workloads.length * KINDS.length * (warmup + runs), 'rounds');
  const barred = { processes: new Map(options.barred), engines: new Map<string, Fault>() };

  async function standings(kind: Kind, contestants: readonly Contestant[], spare?: number): Promise<Standing[]> {
    const starters = contestants.map(({ name, run }) => {
      const fault = barred[kind].get(name);
      return { name, run: fault ? async (): Promise<Fault> => fault : run };
    });
    const entries = await race(starters, { warmup, runs, spare }, advance);
    for (const { name, fault } of entries)
      if (options.isRising && fault?.status === 'timed-out') barred[kind].set(name, fault);
    return rank(entries);
  }

  const comparisons: Comparison[] = [];
  for (const workload of workloads) {
    const { name, trials } = workload;
    const limits = { timeLimit, signal: context.signal };
    const processes = await standings(
      'processes',
      [...solvers, OURS].map((solver) => processContestant(solver, trials, limits)),
      (options.spare ?? 0) / workloads.length,
    );
    comparisons.push({
      name,
      puzzles: trials.length,
      words: trials.reduce((sum, { puzzle }) => sum + puzzle.words.count, 0),
      digest: digestOf(workload),
      processes: processes.map((one) => (isTimed(one) ? { ...one, note: notes.get(one.name) } : one)),
      engines: await standings(
        'engines',
        ENGINE_NAMES.map((engine) => engineContestant(engine, trials, timeLimit, context.blocking)),
      ),
    });
  }
  return comparisons;
}
