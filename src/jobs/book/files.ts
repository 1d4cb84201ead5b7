// The files that a book or a series writes, and the locks among them that it also reads.

import { resolve } from 'node:path';
import type { Context } from '../../batch/context.js';
import { statOf } from '../../batch/paths.js';
import { readRequired } from '../../batch/read.js';
import { type LockedPuzzle, readLock } from '../../book/lock.js';
import type { Plan } from '../../book/plan.js';
import { VOLUME_MARK } from '../../book/title-pages.js';
import type { BookValues } from '../../options/book.js';
import { badOption } from '../../options/option.js';
import { UsageError } from '../../puzzle/errors.js';
import { STDIN } from '../../puzzle/file-names.js';
import { option, say } from '../../puzzle/message.js';

/** One volume's. Volumes may share a lock. */
export interface BookFiles {
  readonly out: string;
  readonly cover?: string;
  readonly keys?: string;
  readonly lock?: string;
}

const EXAMPLES = { out: 'book.pdf', cover: 'cover.pdf', keys: 'answers.pdf', lock: 'book.lock' } as const;
/** Endings that promise another format. */
const NOT_PDF =
  /\.(?:png|jpe?g|gif|webp|tiff?|bmp|svg|eps|ps|html?|epub|mobi|docx?|odt|rtf|pptx?|txt|md|csv|json|zip)$/i;

function checkName(name: keyof BookFiles, path: string): void {
  const example = EXAMPLES[name];
  if (name !== 'lock' && NOT_PDF.test(path))
    throw badOption(name, `${path} is not named as a PDF, which is all that a book can be; end it in .pdf`);
  if (path === STDIN) throw badOption(name, `must name a file, such as ${example}`);
  if (/[/\\]$/.test(path) || statOf(path)?.isDirectory())
    throw badOption(name, `${path} is a folder; name the file, such as ${example}`);
  if (statOf(path)?.isFile() === false)
    throw badOption(name, `${path} is not an ordinary file; name one, such as ${example}`);
}

/** By volume. */
export function bookFiles(values: BookValues): BookFiles[] {
  const { volumes } = values;
  const owners = new Map<string, keyof BookFiles>();
  function pathOf(name: keyof BookFiles, given: string, volume: number): string {
    if (volume > 1 && name !== 'lock' && !given.includes(VOLUME_MARK))
      throw badOption(
        name,
        `needs ${VOLUME_MARK} for each volume's number, as in ${EXAMPLES[name].replace('.', `-${VOLUME_MARK}.`)}`,
      );
    const path = volumes === undefined ? given : given.replaceAll(VOLUME_MARK, String(volume));
    checkName(name, path);
    const owner = owners.get(resolve(path)) ?? name;
    if (owner !== name)
      throw new UsageError(say`${option(owner)} and ${option(name)} are both ${path}; give each its own file`, {
        code: 'would-overwrite',
      });
    owners.set(resolve(path), name);
    return path;
  }
  return Array.from({ length: volumes ?? 1 }, (_, index) => {
    const out = pathOf('out', values.out, index + 1);
    const [cover, keys, lock] = (['cover', 'keys', 'lock'] as const).map(
      (name) => values[name] && pathOf(name, values[name], index + 1),
    );
    return { out, cover, keys, lock };
  });
}

export function outputPaths(files: readonly BookFiles[]): string[] {
  return [
    ...new Set(
      files.flatMap(({ out, cover, keys, lock }) => [lock, cover, keys, out].filter((path) => path !== undefined)),
    ),
  ];
}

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
