// A run's lock files. One that would lose a grid is first copied, since the run may be a mistake.

import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { Context } from '../../batch/context.js';
import { exclusively } from '../../batch/exclusive.js';
import { statOf } from '../../batch/paths.js';
import { readRequired } from '../../batch/read.js';
import { isOldFormat, keepsEveryGrid, type LockEntry, type LockedPuzzle, lockText } from '../../book/lock.js';
import type { Plan } from '../../book/plan.js';
import { lockedPuzzles } from '../../inputs/book.js';
import type { RunSettings } from '../../inputs/puzzle-settings.js';
import { warnAbout } from '../../lists/usable.js';
import type { BookValues } from '../../options/book.js';
import type { BookFiles } from './files.js';

export interface Lock {
  readonly path: string;
  /** As the run found it, if it did. */
  readonly bytes?: Uint8Array;
  /** Those to keep: none if the book is to be made afresh. */
  readonly puzzles: readonly LockedPuzzle[];
}

/** A file as the run found it, to be written under a name that is free. */
export interface Backup {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly warning: string;
}

export function lockPaths(files: readonly BookFiles[]): string[] {
  return [...new Set(files.flatMap(({ lock }) => lock ?? []))];
}

/** What the lock at `path` is to hold. It names each picture from its own folder, as a list does. */
export function lockFile(path: string, entries: readonly LockEntry[]): string {
  const fromLock = (picture?: string): string | undefined =>
    picture && relative(dirname(path), picture).replaceAll(sep, '/');
  return lockText(
    entries.map((entry) => ({ ...entry, book: { ...entry.book, picture: fromLock(entry.book.picture) } })),
  );
}

/** Two runs on one lock take turns, so that the second sees what the first wrote. */
export function holdingLocks<T>(paths: readonly string[], context: Context, work: () => Promise<T>): Promise<T> {
  const [path, ...rest] = paths;
  if (path === undefined) return work();
  const guard = join(dirname(path), `.${basename(path)}.busy`);
  return exclusively(guard, path, context, () => holdingLocks(rest, context, work));
}

export async function readLocks(
  paths: readonly string[],
  values: BookValues,
  run: RunSettings,
  context: Context,
): Promise<Lock[]> {
  const lockIn = (path: string, bytes: Uint8Array): Lock => ({
    path,
    bytes,
    puzzles: lockedPuzzles(bytes, values, run, warnAbout(path, context)),
  });
  const locks: Lock[] = [];
  for (const path of paths)
    locks.push(
      statOf(path) ? await readRequired(path, context, (bytes) => lockIn(path, bytes)) : { path, puzzles: [] },
    );
  return locks;
}

function freeName(path: string): string {
  let number = 1;
  while (statOf(`${path}.${number}`)) number++;
  return `${path}.${number}`;
}

/** One for each lock that is about to lose a grid. `files` are by volume. */
export function lockBackups(locks: readonly Lock[], { volumes }: Plan, files: readonly BookFiles[]): Backup[] {
  return locks.flatMap(({ path, puzzles, bytes }) => {
    const planned = volumes.filter((_, index) => files[index].lock === path).flat();
    if (!bytes || keepsEveryGrid(puzzles, planned)) return [];
    const copy = freeName(path);
    return { path: copy, bytes, warning: `${path} as it was is now ${copy}; if this run was a mistake, put that back` };
  });
}

/**
 * A lock from 1.1.0 cannot show that it is whole. If it lacks puzzles, the book beside it may hold their only grids, so
 * that is copied too.
 */
export function bookBackups(
  locks: readonly Lock[],
  { volumes, lockedAs }: Plan,
  files: readonly BookFiles[],
): Backup[] {
  return files.flatMap(({ out, lock }, index) => {
    const [first] = locks.find(({ path }) => path === lock)?.puzzles ?? [];
    const mayBeCut = first && isOldFormat(first.origin) && volumes[index].some(({ origin }) => !lockedAs.has(origin));
    if (!mayBeCut || !statOf(out)) return [];
    const path = freeName(out);
    const warning = `the lock lacks some of this book's puzzles, and may have been cut short; ${out} as it was is now ${path}`;
    return { path, bytes: readFileSync(out), warning };
  });
}
