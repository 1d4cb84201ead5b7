// Writes every file of a book or a series, or none of them.
import { type Context, checkAbort, startProgress } from '../../batch/context.js';
import { workerFile } from '../../batch/pool.js';
import { runBatch } from '../../batch/run.js';
import { writeStaged, writeTogether } from '../../batch/write.js';
import type { Volume } from '../../book/bind.js';
import type { Typeface } from '../../draw/typeface.js';
import { fatal } from '../../puzzle/errors.js';
import { type BookFiles, pathsOf } from './files.js';
import type { LockUpdate } from './locks.js';
import { type Printed, type PrintOrder, type PrintSettings, printStep, printVolume } from './print.js';

interface Press {
  readonly settings: PrintSettings;
  readonly typeface: Typeface;
  readonly jobs: number;
}

async function printAll(
  orders: readonly PrintOrder[],
  { settings, typeface, jobs }: Press,
  context: Context,
): Promise<Printed[]> {
  if (orders.length === 1) return [await printVolume(settings, orders[0], typeface, () => checkAbort(context.signal))];
  const printed: Printed[] = [];
  await runBatch({
    makeStep: printStep,
    worker: workerFile('print'),
    settings,
    items: orders,
    milliseconds: Infinity,
    jobs,
    context,
    advance: startProgress(context, orders.length, 'volumes'),
    onOutcome(outcome, { number }) {
      if (outcome.failure) throw fatal(outcome.failure);
      printed[number - 1] = outcome.result;
    },
  });
  return printed;
}

/** `files` are by volume, as the result is. */
export function writeVolumes(
  volumes: readonly Volume[],
  files: readonly BookFiles[],
  locks: readonly LockUpdate[],
  press: Press,
  context: Context,
): Promise<Printed[]> {
  const copies = locks.flatMap(({ copy }) => copy ?? []);
  return writeTogether([...copies.map(({ path }) => path), ...pathsOf(files)], async (stage) => {
    for (const { path, bytes } of [...copies, ...locks]) await writeStaged(stage(path), async (write) => write(bytes));
    const orders = volumes.map((volume, index) => {
      const [cover, keys] = [files[index].cover, files[index].keys].map((path) =>
        path === undefined ? path : stage(path),
      );
      return { ...volume, out: stage(files[index].out), cover, keys };
    });
    return printAll(orders, press, context);
  });
}
