// A run's lock files. One that would lose a grid is first copied, since the run may be a mistake.
import type { Context } from '../../batch/context.js';
import { statOf } from '../../batch/paths.js';
import { readRequired } from '../../batch/read.js';
import type { Volume } from '../../book/bind.js';
import { type LockedPuzzle, lockLine, readLock } from '../../book/lock.js';
import type { BookFiles } from './files.js';

export interface Lock {
  readonly path: string;
  readonly puzzles: readonly LockedPuzzle[];
  /** As the run found it, if it did. */
  readonly bytes?: Uint8Array;
}

export interface LockUpdate {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The file as it was, under a name that is free. */
  readonly copy?: { readonly path: string; readonly bytes: Uint8Array };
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

/** `files` are by volume. */
export function updateLock(
  { path, puzzles, bytes }: Lock,
  volumes: readonly Volume[],
  files: readonly BookFiles[],
): LockUpdate {
  const made = volumes.flatMap((volume, index) => (files[index].lock === path ? volume.puzzles : []));
  const grids = new Set(made.map(({ solution }) => solution.grid.join()));
  const losesGrid = puzzles.some(({ solution }) => !grids.has(solution.grid.join()));
  const copy = bytes && losesGrid ? { path: freeName(path), bytes } : undefined;
  return { path, bytes: Buffer.from(made.map(lockLine).join('')), copy };
}
