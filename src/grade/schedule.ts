// Feeds a class's submissions to the local pool or a queue, as fast as it can take them.
import { type Context, startProgress, untilAborted } from '../batch/context.js';
import type { Examine } from './local.js';

/** The local pool or a queue. */
export interface Examiners {
  readonly examine: Examine;
  /** How many submissions to have under way now. It bounds the memory in use, here and in Redis. */
  capacity(): number;
  /** Rejects if no more can be examined, for a reason that belongs to no one submission. */
  readonly failure?: Promise<never>;
}

/** Capacity can grow while nothing ends, as when workers join a queue. */
const RECHECK_MS = 250;
/** Submissions over this size are examined one at a time, since each is copied on its way to a thread. */
const LARGE_BYTES = 2 ** 23;

/** Calls `work` for each index in order, with at most `capacity()` calls under way. Stops at the first failure. */
function inLanes(
  count: number,
  { capacity, failure }: Examiners,
  work: (index: number) => Promise<void>,
): Promise<void> {
  let timer: NodeJS.Timeout;
  return new Promise<void>((resolve, reject) => {
    let next = 0;
    let done = 0;
    const fail = (error: unknown): void => {
      next = Infinity;
      reject(error);
    };
    const fill = (): void => {
      if (done === count) resolve();
      while (next < count && next - done < capacity()) work(next++).then(finish, fail);
    };
    const finish = (): void => {
      done++;
      fill();
    };
    failure?.catch(fail);
    timer = setInterval(fill, RECHECK_MS);
    fill();
  }).finally(() => clearInterval(timer));
}

/** Calls `work` for each upload, as fast as the examiners can take them. */
export function examineAll<Upload extends { readonly size?: number }>(
  uploads: readonly Upload[],
  examiners: Examiners,
  context: Context,
  work: (upload: Upload) => Promise<void>,
): Promise<void> {
  let lastLarge = Promise.resolve();
  const inTurn = (upload: Upload): Promise<void> => {
    if ((upload.size ?? 0) <= LARGE_BYTES) return work(upload);
    lastLarge = lastLarge.then(() => work(upload));
    return lastLarge;
  };
  const advance = startProgress(context, uploads.length, 'submissions');
  return untilAborted(
    context.signal,
    inLanes(uploads.length, examiners, (index) => inTurn(uploads[index]).then(() => advance())),
  );
}
