// One run at a time on a marks folder or a book's lock. A guard file names its holder, who touches it every few seconds.
// The usual lock libraries install signal handlers, which a job must not do.

import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, rmdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, resolve, toNamespacedPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FatalError } from '../puzzle/errors.js';
import type { Context } from './context.js';
import { statOf } from './paths.js';
import { headOf } from './read.js';
import { causeOf, errorCode } from './system-errors.js';
import { hasEnded } from './write.js';

const LOOK_MS = 100;
const TOUCH_MS = 2000;
/** A holder on another machine is taken for dead once it has not touched the guard for this long. */
const SILENCE_MS = 60_000;

/** Machines and containers may share a folder, and a process id means something only in its own. */
export function machineId(): string {
  return createHash('sha256')
    .update(`${hostname()} ${statOf('/proc/self/ns/pid')?.ino}`)
    .digest('hex')
    .slice(0, 8);
}

/** Gives the outermost folder that it had to create, if any. */
async function acquire(
  file: string,
  guarded: string,
  holder: string,
  { signal, note }: Context,
): Promise<string | undefined> {
  const out = dirname(file);
  let created: string | undefined;
  let last: { touched?: number; since: number } | undefined;
  for (;;) {
    let isFolder = false;
    try {
      created = mkdirSync(resolve(out), { recursive: true }) ?? created;
      isFolder = true;
      writeFileSync(file, holder, { flag: 'wx' });
      return created;
    } catch (error) {
      // The folder goes if the run that made it ends with nothing written.
      if (!isFolder || !['EEXIST', 'ENOENT'].includes(errorCode(error)))
        throw new FatalError(`cannot write in the folder ${out}: ${causeOf(error)}; write somewhere else`, {
          code: 'cannot-write',
          values: { output: out },
        });
    }
    const [machine, pid] = headOf(file).split(' ');
    const touched = statOf(file)?.mtimeMs;
    const isDead = machine === machineId() && hasEnded(Number(pid));
    if (!last && !isDead) note(`Waiting for another run to finish with ${guarded}.`);
    if (!last || last.touched !== touched) last = { touched, since: performance.now() };
    if (isDead || performance.now() - last.since > SILENCE_MS) rmSync(file, { force: true });
    else await sleep(LOOK_MS, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}

function removeIfEmpty(out: string, outermost: string): void {
  // On Windows, some versions of Node put `\\?\` before the name of a folder that they have made.
  const lengthOf = (path: string): number => toNamespacedPath(path).length;
  try {
    for (let folder = resolve(out); lengthOf(folder) >= lengthOf(outermost); folder = dirname(folder))
      rmdirSync(folder);
  } catch {
    // The run wrote something in it.
  }
}

/** Waits until no other run holds the guard `file`, and does the work. A run that writes nothing leaves no folder. */
export async function exclusively<T>(
  file: string,
  guarded: string,
  context: Context,
  work: () => Promise<T>,
): Promise<T> {
  const holder = `${machineId()} ${process.pid} ${randomUUID()}`;
  const created = await acquire(file, guarded, holder, context);
  const isOurs = (): boolean => headOf(file) === holder;
  const timer = setInterval(() => isOurs() && utimesSync(file, new Date(), new Date()), TOUCH_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (isOurs()) rmSync(file, { force: true });
    if (created) removeIfEmpty(dirname(file), created);
  }
}
