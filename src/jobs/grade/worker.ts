// Grades for a queue.

import { type Context, untilAborted } from '../../batch/context.js';
import { withLocalPool } from '../../grade/local.js';
import type { QueueTimers } from '../../grade/queue/timers.js';
import { serveQueue } from '../../grade/queue/worker.js';
import type { WORKER_OPTIONS } from '../../options/grade.js';
import type { Values } from '../../options/option.js';
import type { Address } from '../../options/queue-address.js';
import { findSandbox } from '../../programs/sandbox/find.js';

/** Works until `ending` resolves and the running jobs are done. Gives the number of submissions that it answered. */
export function workForQueue(
  address: Address,
  { sandbox, jobs, quiet }: Values<typeof WORKER_OPTIONS>,
  ending: Promise<void>,
  context: Context,
  timers: QueueTimers,
): Promise<number> {
  if (!sandbox) context.warn('without the sandbox, anyone who can write to the queue can run programs as you');
  return withLocalPool(jobs, { sandbox, trustsCommand: false, hidden: [] }, async (pool) => {
    if (sandbox) await findSandbox(pool.scratch);
    return untilAborted(context.signal, serveQueue({ address, pool, jobs, quiet, ending, timers }, context));
  });
}
