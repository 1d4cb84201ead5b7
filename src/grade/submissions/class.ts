// Divides a folder or an archive into submissions.

import { basename } from 'node:path';
import { realPath, statOf } from '../../batch/paths.js';
import type { SubmittedFile } from '../../programs/files.js';
import { LANGUAGES } from '../../programs/languages.js';
import { fatal, InputError, problemOf, UsageError } from '../../puzzle/errors.js';
import { listed } from '../../puzzle/phrasing.js';
import { ARCHIVE, archiveEntries } from './archive.js';
import {
  type DownloadItem,
  type FileEntry,
  type FileListing,
  fileEntry,
  folderEntries,
  itemsOf,
  refused,
  renamed,
} from './entries.js';
import { METADATA } from './gradescope.js';
import { type FolderLayout, layoutOf } from './layout.js';
import { loadFiles } from './load.js';
import { claimName, inNameOrder } from './names.js';
import { type Download, readDownload } from './platforms.js';
import type { SplitOptions, Student, Submission } from './submission.js';
import { checkNames } from './unknown-names.js';

export interface Class {
  /** In order of their names, no two of which are alike. */
  readonly submissions: readonly Submission[];
  close(): void;
}

export interface ClassOptions {
  /** Take everything as one submission. */
  readonly single: boolean;
  readonly testNames: readonly string[];
  /** The run's other folders, which may lie among the submissions. */
  readonly skipped: readonly string[];
  /** Those of the instructor's own languages, such as `.scala`. */
  readonly extensions?: readonly string[];
  /** Go on even if the names follow an unknown pattern, as for work that gets no marks. */
  readonly allowsAnyNames?: boolean;
}

const CLASS_LIMITS = { entries: 1_000_000, bytes: 2 ** 32 };
const HEADER = /\.(?:h|hpp)$/i;

/** Makes one item a submission. If it `needs` other items that lie beside it, it cannot be graded. */
function submissionOf(item: DownloadItem, needs: readonly DownloadItem[] = []): Submission {
  const { name } = item;
  if (needs.length === 0) return { name, entries: renamed(item, '') };
  const needed = listed(needs.map((other) => other.name));
  const problem = `it uses ${needed}, which is not inside it; put each student's files in one folder`;
  return { name, entries: [refused(name, problem)] };
}

/** Namesakes are told apart by their ids, or else by a count. */
function withDistinctNames(submissions: readonly Submission[]): Submission[] {
  const counts = new Map<string, number>();
  for (const { name } of submissions) counts.set(name, (counts.get(name) ?? 0) + 1);
  const taken = new Set<string>();
  return submissions.map((one) => {
    const own = counts.get(one.name) !== 1 && one.id ? `${one.name}_${one.id}` : one.name;
    return { ...one, name: claimName(taken, own) };
  });
}

/** The submissions in a download, or nothing if it is one student's work. */
async function divide(
  { owned, rest }: Download,
  splitOptions: SplitOptions,
  isWrapped: boolean,
): Promise<Submission[] | undefined> {
  const items = rest.filter(({ name }) => name !== METADATA);
  const { isClass, needs }: FolderLayout =
    owned.length > 0 ? { isClass: true } : await layoutOf(items, splitOptions, isWrapped);
  if (!isClass) return undefined;
  if (!splitOptions.allowsAnyNames) await checkNames(items, splitOptions);
  return [
    ...owned.map(({ platform, uploads }) => platform.gather(uploads, splitOptions)),
    ...items.map((item) => submissionOf(item, needs?.get(item))),
  ];
}

/** Packing the folder of a class puts that folder in the archive, where it would pass for one student's. */
async function divideDownload(
  entries: readonly FileEntry[],
  path: string,
  splitOptions: SplitOptions,
): Promise<Submission[] | undefined> {
  const items = itemsOf(entries);
  const name = basename(realPath(path)).replace(ARCHIVE, '');
  const outer = await readDownload(items, name);
  if (items.length !== 1 || !items[0].isFolder || outer.owned.length > 0) return divide(outer, splitOptions, false);
  const [wrapper] = items;
  const inner = await readDownload(itemsOf(renamed(wrapper, '')), wrapper.name);
  const mayBeClass = inner.owned.length > 0 || (ARCHIVE.test(path) && (inner.rest.length > 1 || wrapper.name === name));
  return (mayBeClass && (await divide(inner, splitOptions, true))) || [submissionOf(wrapper)];
}

async function list(path: string, skipped: readonly string[]): Promise<FileListing> {
  const found = statOf(path);
  if (!found) throw new InputError('there is no such file or folder');
  if (!found.isDirectory() && ARCHIVE.test(path)) return archiveEntries(path, path, CLASS_LIMITS);
  const entries = found.isDirectory()
    ? [...folderEntries(realPath(path), new Set(skipped.map(realPath)))]
    : [fileEntry(path, basename(path))];
  return { entries, close: () => {} };
}

export async function openClass(path: string, options: ClassOptions): Promise<Class> {
  const { single, testNames, skipped, extensions = [], allowsAnyNames } = options;
  const isSource = (name: string): boolean =>
    HEADER.test(name) ||
    LANGUAGES.some(({ extension }) => extension.test(name)) ||
    extensions.some((ending) => name.endsWith(ending));
  const { entries, close } = await list(path, skipped).catch((error) => {
    throw fatal(problemOf(error, path));
  });
  try {
    const divided = single ? undefined : await divideDownload(entries, path, { testNames, isSource, allowsAnyNames });
    if (divided?.length === 0) throw new UsageError(`${path} holds no submissions`);
    const whole = { name: basename(realPath(path)), entries: entries.filter((entry) => entry.path !== METADATA) };
    const submissions = withDistinctNames(divided ?? [whole]);
    return { submissions: submissions.sort(inNameOrder), close };
  } catch (error) {
    close();
    throw error instanceof InputError
      ? new UsageError(error.sentence, { ...problemOf(error), file: path, line: undefined })
      : error;
  }
}

/** Reads everything at a path as one piece of work. Any fault in it ends the run. */
export async function readSingle(
  path: string,
  options: Omit<ClassOptions, 'single'> = { testNames: [], skipped: [] },
): Promise<{ student: Student; files: readonly SubmittedFile[] }> {
  const { submissions, close } = await openClass(path, { ...options, single: true });
  const [{ entries, ...student }] = submissions;
  const files = await loadFiles(entries)
    .catch((error) => Promise.reject(fatal(problemOf(error, path))))
    .finally(close);
  return { student, files };
}
