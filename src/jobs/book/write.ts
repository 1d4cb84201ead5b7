// The `book` command's work: it finds the inputs, spreads a series over the pool, and writes every file or none.

import { type Context, checkAbort, startProgress } from '../../batch/context.js';
import { protectInputs } from '../../batch/outputs.js';
import { workerFile } from '../../batch/package.js';
import { runBatch } from '../../batch/run.js';
import { type Content, writeTogether } from '../../batch/write.js';
import { planBook } from '../../book/book.js';
import { seedOf } from '../../book/lock.js';
import { type PrintedVolume, printVolume, type Stepwise } from '../../book/print.js';
import { type BookPlan, type LockReport, type Summary, summarise, type VolumeSummary } from '../../book/summary.js';
import { type Typeface, typefaceOf } from '../../draw/typeface.js';
import { optionFiles, readParts, readPictures } from '../../inputs/book.js';
import type { RunSettings } from '../../inputs/puzzle-settings.js';
import type { Theme } from '../../lists/theme.js';
import type { BookValues } from '../../options/book.js';
import { type BookParts, bookSpec } from '../../options/book-spec.js';
import { fatal } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { onDisk, packagedAssets } from '../disk.js';
import { protectLocks } from '../outputs.js';
import { type BookFiles, bookFiles, outputPaths } from './files.js';
import { findBookThemes } from './lists.js';
import { bookBackups, holdingLocks, lockBackups, lockFile, lockPaths, readLocks } from './locks.js';
import { volumeStep } from './step.js';

export interface BookResult extends Omit<Summary, 'lock'> {
  readonly volumes: readonly (VolumeSummary & { readonly out: string })[];
  readonly lock?: LockReport;
  readonly lockFiles: readonly string[];
}

/** How long this thread works before it looks for an abort. */
const SLICE_MS = 60;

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
  onVolume: (printed: PrintedVolume, index: number) => void,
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

/** A book of finished puzzles has no grids of its own, and so no lock unless one is named. */
async function readInputs(
  inputs: readonly string[],
  values: BookValues,
  context: Context,
): Promise<{ files: BookFiles[]; parts: BookParts; run: RunSettings; themes: Theme[] }> {
  const named = bookFiles(values);
  const others = optionFiles(values);
  const { parts, run } = await readParts(values, onDisk(context));
  const themes = await findBookThemes(inputs, others.concat(outputPaths(named)), values, parts, context);
  const needsNoLock = values.lock === undefined && themes.every(({ finished }) => finished);
  const files = needsNoLock ? bookFiles({ ...values, lock: null }) : named;
  protectInputs(
    themes
      .flatMap(({ file, shapeFile, pictureFile }) => [file, shapeFile ?? [], pictureFile ?? []].flat())
      .concat(others),
    outputPaths(files),
    (path) => files.flatMap(Object.entries).find(([, own]) => own === path)?.[0] ?? 'out',
  );
  protectLocks(outputPaths(files.map((each) => ({ ...each, lock: undefined }))));
  return { files, parts: { ...parts, pictures: await readPictures(themes, onDisk(context)) }, run, themes };
}

export async function writeBook(inputs: readonly string[], values: BookValues, context: Context): Promise<BookResult> {
  const { files, parts, run, themes } = await readInputs(inputs, values, context);
  const lockFiles = lockPaths(files);
  return holdingLocks(lockFiles, context, async () => {
    const locks = await readLocks(lockFiles, values, run, context);
    const locked = locks.flatMap(({ puzzles }) => puzzles);
    const spec = bookSpec({ ...values, seed: values.seed ?? seedOf(locked) }, parts, themes, context);
    const typeface = typefaceOf(spec, packagedAssets);
    const plan = await context.blocking(() => planBook(themes, spec, typeface, context, locked));
    const backups = [...lockBackups(locks, plan, files), ...bookBackups(locks, plan, files)];
    const printed: Omit<PrintedVolume, 'interior'>[] = [];

    async function writeAll(write: (path: string, content: Content) => void): Promise<void> {
      await printVolumes(plan, typeface, values.jobs, context, ({ interior, cover, keys, ...rest }, index) => {
        const own = files[index];
        printed.push(rest);
        write(own.out, interior);
        if (own.cover && cover) write(own.cover, cover);
        if (own.keys && keys) write(own.keys, keys);
      });
      for (const { path, bytes } of backups) write(path, bytes);
      for (const { path } of locks)
        write(
          path,
          lockFile(
            path,
            printed.flatMap(({ lock }, index) => (files[index].lock === path ? lock : [])),
          ),
        );
      await checkAbort(context.signal);
    }

    // The locks go first, so that a power cut never leaves a PDF whose grids are in none.
    const paths = new Set([...backups.map(({ path }) => path), ...lockFiles, ...outputPaths(files)]);
    await writeTogether([...paths], writeAll, true);
    const summary = summarise(plan, printed, context);
    for (const { warning } of backups) context.warn(warning);
    if (values.fresh && values.seed !== undefined)
      context.warn(
        say`${option('seed', values.seed)} always gives the same grids; for others, change it or leave it out`,
      );
    return {
      ...summary,
      volumes: summary.volumes.map((volume, index) => ({ out: files[index].out, ...volume })),
      lock: locks.length > 0 ? summary.lock : undefined,
      lockFiles,
    };
  });
}
