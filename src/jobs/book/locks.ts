// A run's lock files. One that would lose a grid is first copied, since the run may be a mistake.

import type { Context } from '../../batch/context.js';
import { statOf } from '../../batch/paths.js';
import { readRequired } from '../../batch/read.js';
import { type LockedPuzzle, readLock } from '../../book/lock.js';
import type { Plan } from '../../book/plan.js';
import type { BookFiles } from './files.js';

export interface Lock {
  readonly path: string;
  readonly puzzles: readonly LockedPuzzle[];
  /** As the run found it, if it did. */
  readonly bytes?: Uint8Array;
}

export async function readLocks(
  files: readonly BookFiles[],
  banned: readonly string[],
  context: Context,
): Promise<Lock[]> {
  const locks: Lock[] = [];
  for (const path of new Set(files.flatMap(({ lock }) => lock ?? []))) {
    const read = (bytes: Uint8Array): Lock => ({ path, bytes, puzzles: readLock(bytes, banned) });
    locks.push(statOf(path) ? await readRequired(path, context, read) : { path, puzzles: [] });
  }
  return locks;
}

function freeName(path: string): string {
  let number = 1;
  while (statOf(`${path}.${number}`)) number++;
  return `${path}.${number}`;
}

/** A copy of each lock that is about to lose a grid, under a name that is free. `files` are by volume. */
export function copiesOf(
  locks: readonly Lock[],
  { volumes }: Plan,
  files: readonly BookFiles[],
): { lock: string; path: string; bytes: Uint8Array }[] {
  return locks.flatMap(({ path, puzzles, bytes }) => {
    const planned = volumes.filter((_, index) => files[index].lock === path).flat();
    const kept = new Set(planned.map(({ solution }) => solution?.grid.join()));
    const losesGrid = puzzles.some(({ solution }) => !kept.has(solution.grid.join()));
    return bytes && losesGrid ? [{ lock: path, path: freeName(path), bytes }] : [];
  });
}
