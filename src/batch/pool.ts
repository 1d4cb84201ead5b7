// Worker threads, from piscina.
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { FatalError, fatal, messageOf, type Problem } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { blameCurrent, type Lane, type Report, type Shared } from './lane.js';
import { type LaneTask, pack } from './worker.js';
import { expectTemporaries } from './write.js';

export interface Pool {
  /** Rejects if the worker died, with a `FatalError` if none can start. */
  run<Result>(task: unknown, transferList?: LaneTask['port'][]): Promise<Result>;
  close(): Promise<void>;
}

function cannotStart(error: unknown): FatalError {
  return new FatalError(
    say`a worker cannot start (${messageOf(error).split('\n')[0]}); reinstall wordsearch or try fewer ${option('jobs')}`,
  );
}

/** `eager` of the workers start at once. The pool adds the others when a task has to wait for one. */
export function startPool(filename: string, threads: number, eager: number): Pool {
  const piscina = new Piscina({
    filename,
    minThreads: eager,
    maxThreads: threads,
    idleTimeout: Infinity,
    // By default each thread reserves several times this for compiled code, and fills twice this with garbage.
    resourceLimits: { codeRangeSizeMb: 64, maxYoungGenerationSizeMb: 24 },
    recordTiming: false,
    // A worker that is stopped may have a file open. Until that is closed, Windows does not remove it.
    trackUnmanagedFds: true,
  });
  // Piscina leaves queued tasks pending for ever once its workers fail to load, so they are rejected here.
  const pending = new Set<(error: FatalError) => void>();
  let broken: FatalError | undefined;
  const giveUp = (error: unknown): void => {
    broken ??= cannotStart(error);
    for (const reject of pending) reject(broken);
  };
  piscina.on('error', giveUp);
  // A worker that had loaded is replaced at once, so an empty pool means that none could load.
  piscina.on('workerDestroy', () => setImmediate(() => piscina.threads.length === 0 && giveUp('it exited')));
  return {
    run: (task, transferList) =>
      new Promise((resolve, reject) => {
        if (broken) return reject(broken);
        pending.add(reject);
        piscina
          .run(task, { transferList })
          .then(resolve, (error) => reject(broken ?? error))
          .finally(() => pending.delete(reject));
      }),
    close(): Promise<void> {
      broken ??= new FatalError('the run was stopped');
      return piscina.destroy();
    },
  };
}

/** Gives the function that has a worker work on a lane until the batch is finished. */
export function laneWorker<Result>(
  { settings, items }: { settings: unknown; items: readonly unknown[] },
  shared: Shared,
  pool: Pool,
  onReport: (report: Report<Result>) => void,
): (lane: Lane) => Promise<void> {
  const packed = pack(settings, items);

  async function runTask(lane: Lane): Promise<Problem | undefined> {
    const { port1: reports, port2: port } = new MessageChannel();
    reports.on('message', onReport);
    try {
      return await pool.run({ ...packed, shared, lane, port } satisfies LaneTask, [port]);
    } finally {
      for (let left = receiveMessageOnPort(reports); left; left = receiveMessageOnPort(reports)) onReport(left.message);
      reports.close();
    }
  }

  /** If the worker dies, the item that it was on fails, and another takes the lane over. */
  async function work(lane: Lane): Promise<void> {
    try {
      const problem = await runTask(lane);
      if (problem) throw fatal(problem);
    } catch (error) {
      if (error instanceof FatalError) throw error;
      if (!blameCurrent(lane, messageOf(error))) throw cannotStart(error);
      expectTemporaries();
      return work(lane);
    }
  }

  return work;
}
