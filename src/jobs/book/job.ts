// The `book` command's work: it finds the inputs, spreads a series over the pool, and writes every file or none.
import { type Context, checkAbort, startProgress } from '../../batch/context.js';
import { protectInputs } from '../../batch/outputs.js';
import { workerFile } from '../../batch/pool.js';
import { runBatch } from '../../batch/run.js';
import { writeStaged, writeTogether } from '../../batch/write.js';
import { planBook } from '../../book/book.js';
import type { PrintedVolume, Stepwise } from '../../book/print.js';
import { printVolume } from '../../book/print.js';
import type { BookPlan, LockReport, Summary, VolumeFacts, VolumeSummary } from '../../book/summary.js';
import { summarise } from '../../book/summary.js';
import type { Typeface } from '../../draw/typeface.js';
import { typefaceOf } from '../../draw/typeface.js';
import { BOOK_OPTIONS, type BookValues } from '../../options/book.js';
import { bookSpec } from '../../options/book-spec.js';
import { fatal } from '../../puzzle/errors.js';
import { packagedAssets } from '../assets.js';
import type { Job } from '../job.js';
import { bookFiles, copiesOf, outputPaths, readLocks } from './files.js';
import { loadBookThemes, optionFiles, readParts } from './inputs.js';
import { volumeStep } from './step.js';

export interface BookResult extends Omit<Summary, 'lock'> {
  readonly volumes: readonly (VolumeSummary & { readonly out: string })[];
  readonly lock?: LockReport;
}

/** How long this thread works before it looks for an abort. */
const SLICE_MS = 20;

async function inSlices<T>(work: Stepwise<T>, puzzles: number, context: Context): Promise<T> {
  const advance = startProgress(context, puzzles, 'puzzles');
  for (;;) {
    const step = await context.blocking(() => {
      const due = performance.now() + SLICE_MS;
      for (;;) {
        const next = work.next();
        if (next.value === 'grid') advance();
        if (next.done || performance.now() > due) return next;
      }
    });
    if (step.done) return step.value;
    await checkAbort(context.signal);
  }
}

/** A single book is made on this thread, which has its fonts open already. */
async function printVolumes(
  { spec, volumes }: BookPlan,
  typeface: Typeface,
  jobs: number,
  context: Context,
  onVolume: (printed: PrintedVolume, index: number) => Promise<void>,
): Promise<void> {
  const items = volumes.map((puzzles, index) => ({ number: index + 1, puzzles }));
  if (items.length === 1)
    return onVolume(await inSlices(printVolume(spec, items[0], typeface), volumes[0].length, context), 0);
  await runBatch({
    makeStep: volumeStep,
    worker: workerFile('book'),
    settings: spec,
    items,
    milliseconds: Infinity,
    jobs,
    ordered: true,
    context,
    advance: startProgress(context, items.length, 'volumes'),
    onOutcome(outcome, { number }) {
      if (outcome.failure) throw fatal(outcome.failure);
      return onVolume(outcome.result, number - 1);
    },
  });
}

async function writeBook(inputs: readonly string[], values: BookValues, context: Context): Promise<BookResult> {
  const files = bookFiles(values);
  const [outputs, others] = [outputPaths(files), optionFiles(values)];
  const { parts, banned } = await readParts(values, context);
  const themes = await loadBookThemes(inputs, others.concat(outputs), values, parts, context);
  protectInputs(
    themes.flatMap(({ file, shapeFile }) => [file, shapeFile ?? []].flat()).concat(others),
    outputs,
    (path) => files.flatMap(Object.entries).find(([, own]) => own === path)?.[0] ?? 'out',
  );
  const spec = bookSpec(values, parts, themes, context);
  const locks = await readLocks(files, banned, context);
  const locked = locks.flatMap(({ puzzles }) => puzzles);
  const typeface = typefaceOf(spec.font, packagedAssets);
  const plan = await context.blocking(() => planBook(themes, spec, typeface, context, locked));

  const copies = copiesOf(locks, plan, files);
  const printed: (VolumeFacts & { lock: string })[] = [];
  await writeTogether([...copies.map(({ path }) => path), ...outputs], async (stage) => {
    const save = async (path: string | undefined, bytes: Uint8Array | undefined): Promise<void> => {
      if (path && bytes) await writeStaged(stage(path), async (write) => write(bytes));
    };
    await printVolumes(plan, typeface, values.jobs, context, async ({ interior, cover, keys, ...rest }, index) => {
      printed.push(rest);
      await save(files[index].out, interior);
      await save(files[index].cover, cover);
      await save(files[index].keys, keys);
    });
    for (const { path, bytes } of copies) await save(path, bytes);
    for (const { path } of locks) {
      const lines = printed.flatMap(({ lock }, index) => (files[index].lock === path ? lock : []));
      await save(path, Buffer.from(lines.join('')));
    }
    await checkAbort(context.signal);
  });
  const summary = summarise(plan, printed, context);
  for (const { lock, path } of copies)
    context.warn(`${lock} as it was is now ${path}; if this run was a mistake, put that back`);
  return {
    ...summary,
    volumes: summary.volumes.map((volume, index) => ({ out: files[index].out, ...volume })),
    lock: locks.length > 0 ? summary.lock : undefined,
  };
}

export const bookJob: Job<typeof BOOK_OPTIONS, BookResult> = {
  options: BOOK_OPTIONS,
  settingsFile: { options: BOOK_OPTIONS, inputs: 'lists' },
  run: writeBook,
};
