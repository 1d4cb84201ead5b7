// A file is written under a temporary name beside its target and then renamed, so that it is
// whole or absent however the process ends.

import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { FatalError, InputError } from '../puzzle/errors.js';
import { IS_WINDOWS, nameStart, statOf } from './paths.js';
import { chunksOf } from './read.js';
import { CLOSE_IT, causeOf, errorCode, isLocked, isSystemError } from './system-errors.js';

export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

/**
 * Shards of one job may share a folder across machines, so a name tells the machine and the process. The rest sets
 * one thread's apart from another's.
 */
const PREFIX = `.wordsearch-${hostname().replace(/\W/g, '')}-`;
const TEMPORARY_STEM = `${PREFIX}${process.pid}-${Math.random().toString(36).slice(2)}`;
/** These spoil one output. Any other failure would meet every later file too. */
const FAULTS_OF_ONE_FILE: ReadonlySet<string> = new Set(['EISDIR', 'ENAMETOOLONG', 'ENOTEMPTY']);
const RENAME_PAUSES_MS: readonly number[] = [10, 40, 150, 300];

/** Jobs of this process that are writing, and the folders to tidy when none is. */
let writers = 0;
const untidy: Set<string> = new Set();
let streams = 0;
let hasLostWorker = false;

/** Call this when a worker has died, perhaps in the middle of a file. */
export function expectTemporaries(): void {
  hasLostWorker = true;
}

function temporaryFor(path: string, suffix: string = ''): string {
  return `${path.slice(0, nameStart(path))}${TEMPORARY_STEM}${suffix}.tmp`;
}

/** Does something to an output, and throws the usual error if that fails. */
export function changing<T>(path: string, change: () => T): T {
  try {
    return change();
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/** The error to throw when `path` could not be written. */
function writeFailure(path: string, error: unknown): unknown {
  if (!isSystemError(error)) return error;
  // Where a folder is in the way, Windows says only that permission is denied.
  const fault = isLocked(error) && statOf(path)?.isDirectory() ? { code: 'EISDIR' } : error;
  const message = `cannot write ${path}: ${causeOf(fault)}`;
  const details = { code: 'cannot-write', values: { output: path } } as const;
  if (FAULTS_OF_ONE_FILE.has(errorCode(fault))) return new InputError(message, details);
  if (isLocked(error) && existsSync(path)) return new InputError(`${message}; ${CLOSE_IT}`, details);
  const remedy = ['EPERM', 'EACCES'].includes(errorCode(error)) && existsSync(path) ? CLOSE_IT : 'put that right';
  return new FatalError(`${message}; ${remedy}, or write somewhere else`, details);
}

/** On Windows, a virus scanner or the search index holds a new file for a moment, and it cannot be renamed meanwhile. */
export function rename(from: string, to: string): void {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!isLocked(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

export function piecesOf(content: Content): Iterable<string | Uint8Array> {
  return typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
}

function writeContent(path: string, content: Content, flushes: boolean): void {
  const descriptor = openSync(path, 'w');
  try {
    for (const piece of piecesOf(content)) {
      const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
      for (let done = 0; done < bytes.length; ) done += writeSync(descriptor, bytes, done, bytes.length - done);
    }
    if (flushes) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes a whole file or none. Its folder must exist: see `withOutputFolders`. */
export function writeSafely(path: string, content: Content, flushes: boolean = false): void {
  const temporary = temporaryFor(path);
  try {
    writeContent(temporary, content, flushes);
    rename(temporary, path);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary, { force: true });
    throw writeFailure(path, error);
  }
}

/**
 * Takes pieces for as long as the file goes on with them. Gives how many of its bytes were the same, and the piece that
 * was not, if any.
 */
function matchFile(path: string, pieces: Iterator<string | Uint8Array>): { same: number; other?: Uint8Array } {
  const descriptor = openSync(path, 'r');
  try {
    let same = 0;
    for (let next = pieces.next(); !next.done; next = pieces.next()) {
      const piece = Buffer.from(next.value);
      const old = Buffer.allocUnsafe(piece.length);
      if (readSync(descriptor, old) !== piece.length || !piece.equals(old)) return { same, other: piece };
      same += piece.length;
    }
    return { same };
  } finally {
    closeSync(descriptor);
  }
}

/** Like `writeSafely`, but leaves alone a file that has this content already. Gives whether it wrote. */
export function writeIfChanged(path: string, content: Content): boolean {
  const old = statOf(path);
  if (!old?.isFile()) {
    writeSafely(path, content);
    return true;
  }
  // The content may be too large to hold, so the part that matched is read back from the file.
  const pieces = piecesOf(content)[Symbol.iterator]();
  try {
    const { same, other } = matchFile(path, pieces);
    if (!other && same === old.size) return false;
    const whole = function* (): Iterable<string | Uint8Array> {
      yield* chunksOf(path, same);
      if (other) yield other;
      yield* { [Symbol.iterator]: () => pieces };
    };
    writeSafely(path, whole());
    return true;
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/** A file's new name is kept in its folder, which Windows cannot open. */
function flushFolder(folder: string): void {
  if (IS_WINDOWS) return;
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Some network file systems cannot flush a folder.
    if (errorCode(error) !== 'EINVAL') throw writeFailure(folder, error);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes files in one folder, by their names, and waits until they would outlast a power cut. */
export function writeDurably(folder: string, files: Iterable<readonly [string, Content]>): void {
  for (const [name, content] of files) writeSafely(join(folder, name), content, true);
  flushFolder(folder);
}

export function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

/** Removes this process's temporary files, and those that a killed run on this machine left. */
function removeTemporaries(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      if (!name.startsWith(PREFIX)) continue;
      const pid = Number.parseInt(name.slice(PREFIX.length), 10);
      if (pid === process.pid ? writers === 0 : hasEnded(pid)) rmSync(join(folder, name), { force: true });
    }
  } catch {
    // A folder that cannot be tidied cannot be written either, and the write reports that.
  }
}

/** Creates the folders, runs `work`, and leaves no temporary file in them however it ends. */
export async function withOutputFolders<T>(folders: readonly string[], work: () => Promise<T>): Promise<T> {
  for (const folder of folders) {
    try {
      if (mkdirSync(folder, { recursive: true }) === undefined) removeTemporaries(folder);
    } catch (error) {
      throw new FatalError(`cannot create the folder ${folder}: ${causeOf(error)}; write somewhere else`, {
        code: 'cannot-write',
        values: { output: folder },
      });
    }
  }
  // Listing a large folder takes time, and a run that ends well with all its workers leaves nothing.
  let isTidy = false;
  writers++;
  try {
    const result = await work();
    isTidy = !hasLostWorker;
    return result;
  } finally {
    if (!isTidy) for (const folder of folders) untidy.add(folder);
    if (--writers === 0) {
      untidy.forEach(removeTemporaries);
      untidy.clear();
    }
  }
}

/** Replaces every path with its temporary file. If one cannot be replaced, those before it are put back. */
function replaceAll(temporaries: ReadonlyMap<string, string>): void {
  const backups = new Map<string, string>();
  const replaced: string[] = [];
  let current = '';
  try {
    for (current of temporaries.keys()) {
      if (!existsSync(current)) continue;
      backups.set(current, temporaryFor(current, `-${++streams}`));
      copyFileSync(current, backups.get(current) as string, constants.COPYFILE_FICLONE);
    }
    for (const [path, temporary] of temporaries) {
      current = path;
      rename(temporary, path);
      replaced.push(path);
    }
  } catch (error) {
    for (const path of replaced.reverse()) {
      const backup = backups.get(path);
      if (backup) rename(backup, path);
      else rmSync(path);
    }
    throw writeFailure(current, error);
  }
  for (const backup of backups.values()) rmSync(backup, { force: true });
}

/**
 * Writes all of the paths or none, and creates their folders. `work` gives each its content, and they are then replaced
 * in their order. With `flushes`, they would outlast a power cut by the time that this resolves.
 */
export function writeTogether<T>(
  paths: readonly string[],
  work: (write: (path: string, content: Content) => void) => T | Promise<T>,
  flushes: boolean = false,
): Promise<T> {
  const temporaries = new Map(paths.map((path) => [path, temporaryFor(path, `-${++streams}`)]));
  const folders = [...new Set(paths.map(dirname))];
  return withOutputFolders(folders, async () => {
    const result = await work((path, content) =>
      changing(path, () => writeContent(temporaries.get(path) as string, content, flushes)),
    );
    replaceAll(temporaries);
    if (flushes) folders.forEach(flushFolder);
    return result;
  });
}
