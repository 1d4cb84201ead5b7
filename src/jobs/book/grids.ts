// Makes the grids that a plan still lacks, on the pool.
import { type Context, startProgress } from '../../batch/context.js';
import { workerFile } from '../../batch/pool.js';
import { runBatch } from '../../batch/run.js';
import { inPrintedOrder, type Volume } from '../../book/bind.js';
import { emblemRequest } from '../../book/emblem.js';
import { type GridRequest, gridStep } from '../../book/generate-grid.js';
import type { PageFit } from '../../book/page-fit.js';
import type { Plan } from '../../book/plan.js';
import type { PlannedPuzzle } from '../../book/puzzle.js';
import type { BookSpec } from '../../book/spec.js';
import type { Offensive } from '../../generate/settings.js';
import { fatal } from '../../puzzle/errors.js';
import type { Solution } from '../../puzzle/plain.js';

/** About how long a grid takes. This thread has read the offensive words already, which a new one must do again. */
const MS_PER_GRID = 0.6;

export interface Series {
  readonly volumes: readonly Volume[];
  readonly emblem?: Solution;
}

interface GridRun {
  readonly offensive: Offensive;
  readonly fit: PageFit;
  /** How messages name each theme's file. */
  readonly names: readonly string[];
  readonly jobs: number;
}

interface Item extends GridRequest {
  /** The indices of its volume and of its place there. The emblem has none. */
  readonly at?: readonly [number, number];
}

export async function makeGrids(
  spec: BookSpec,
  plan: Plan,
  { offensive, fit, names, jobs }: GridRun,
  context: Context,
): Promise<Series> {
  const wanted = plan.volumes.flatMap((puzzles, volume) =>
    puzzles.flatMap(({ words, settings, size, seed, solution }, index): Item[] =>
      solution ? [] : [{ words, settings, size, seed, at: [volume, index] }],
    ),
  );
  const items: Item[] = spec.format.worksheet ? wanted : [...wanted, emblemRequest(spec)];
  const made = new Map<PlannedPuzzle, Solution>();
  const warned = new Set<string>();
  const advance = startProgress(context, wanted.length, 'puzzles');
  let emblem: Solution | undefined;
  await runBatch({
    makeStep: gridStep,
    worker: workerFile('book'),
    settings: offensive,
    items,
    milliseconds: items.length * MS_PER_GRID,
    jobs,
    ordered: true,
    context,
    advance: () => {},
    onOutcome(outcome, { at }) {
      // A title that no grid can hold leaves the book without its emblem, and no worse.
      if (!at) {
        emblem = outcome.failure ? undefined : outcome.result.solution;
        return;
      }
      const planned = plan.volumes[at[0]][at[1]];
      const file = names[planned.theme];
      if (outcome.failure) throw fatal({ ...fit.gridFailure(planned, at[1] + 1, outcome.failure), file });
      for (const warning of outcome.result.warnings.map((message) => `${file}: ${message}`)) {
        if (!warned.has(warning)) context.warn(warning);
        warned.add(warning);
      }
      made.set(planned, outcome.result.solution);
      advance();
    },
  });
  const volumes = plan.volumes.map((puzzles, index) => ({
    number: index + 1,
    puzzles: inPrintedOrder(
      spec,
      puzzles.map((planned) => ({ ...planned, solution: planned.solution ?? (made.get(planned) as Solution) })),
    ),
  }));
  return { volumes, emblem };
}
