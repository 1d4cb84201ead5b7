// Makes a plan's puzzles, and reports on each.
import { type Context, startProgress } from '../../batch/context.js';
import { workerFile } from '../../batch/pool.js';
import { runBatch } from '../../batch/run.js';
import type { Outcome } from '../../batch/worker.js';
import { inTheme } from '../../lists/theme.js';
import { displayName } from '../../puzzle/file-names.js';
import { say } from '../../puzzle/message.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { MS_PER_PICTURE, printContent } from '../pictures.js';
import { MS_PER_PUZZLE } from '../puzzle-settings.js';
import { type GeneratePlan, type GenerateResult, generateStep } from './step.js';

export interface GenerateTotals {
  puzzles: number;
  words: number;
  failed: number;
  /** The indices of the puzzles that were made. */
  readonly made: number[];
}

/** A long batch drawn from one list would otherwise bury its errors in warnings. */
const MOST_WARNINGS = 50;

/** Each list's first puzzle is made before any other, so that a list that cannot fit fails once and not for hours. */
export async function generateAll(plan: GeneratePlan, jobs: number, context: Context): Promise<GenerateTotals> {
  const { lists, dealing, presentation } = plan;
  const totals: GenerateTotals = { puzzles: 0, words: 0, failed: 0, made: [] };
  const failedLists = new Set<number>();
  const warned = new Set<string>();
  const advance = startProgress(context, dealing.count, 'puzzles');

  function warnOnce(warning: string): void {
    if (warned.size > MOST_WARNINGS || warned.has(warning)) return;
    warned.add(warning);
    context.warn(warned.size > MOST_WARNINGS ? 'further warnings about words are not shown' : warning);
  }

  function onOutcome(outcome: Outcome<GenerateResult>, index: number): void | Promise<void> {
    const { theme } = lists[index % lists.length];
    const file = displayName(theme.file);
    if (outcome.failure) {
      const which = dealing.count > lists.length ? `puzzle ${grouped(Math.floor(index / lists.length) + 1)}: ` : '';
      totals.failed++;
      failedLists.add(index % lists.length);
      return context.fail({
        ...outcome.failure,
        sentence: say`${inTheme(theme)}${which}${outcome.failure.sentence}`,
        file,
      });
    }
    const { words, warnings, content } = outcome.result;
    for (const warning of warnings) warnOnce(`${file}: ${inTheme(theme)}${warning}`);
    const gap = presentation.format === 'sheet' && totals.puzzles > 0 ? '\n\n' : '';
    totals.made.push(index);
    totals.puzzles++;
    totals.words += words;
    return content === undefined ? undefined : printContent(gap ? gap + content : content, context);
  }

  function make(items: readonly number[]): Promise<void> {
    const step = { makeStep: generateStep, worker: workerFile('generate'), settings: plan, items };
    const milliseconds = items.length * (MS_PER_PUZZLE + (plan.picture ? 2 * MS_PER_PICTURE[plan.picture.format] : 0));
    return runBatch({ ...step, milliseconds, jobs, ordered: !plan.stems, context, advance, onOutcome });
  }

  const indices = Array.from({ length: dealing.count }, (_, index) => index);
  await make(indices.splice(0, lists.length));
  const rest = indices.filter((index) => !failedLists.has(index % lists.length));
  const skipped = indices.length - rest.length;
  if (skipped > 0) {
    context.note(
      `skipped ${plural(skipped, 'more puzzle')} from ${failedLists.size > 1 ? 'those lists' : 'that list'}`,
    );
    totals.failed += skipped;
    advance(skipped);
  }
  await make(rest);
  return totals;
}
