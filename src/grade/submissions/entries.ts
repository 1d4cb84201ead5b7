// Lists the files of a folder or an archive in one form. No path from an archive is ever used on
// disk here, and links are never followed: one could point at the answers.

import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, readFault } from '../../batch/system-errors.js';
import { isClutter, isSafePath } from '../../programs/files.js';
import { InputError } from '../../puzzle/errors.js';
import { quoted } from '../../puzzle/phrasing.js';

export interface FileEntry {
  /** With `/` between names. An empty folder's path ends in `/`. */
  readonly path: string;
  readonly size: number;
  /** When it was last written, in milliseconds since 1970. */
  readonly modified?: number;
  /** Throws an `InputError` if the entry cannot or must not be read. Absent for what holds nothing to read. */
  read?(): Promise<Buffer>;
}

export interface FileListing {
  readonly entries: readonly FileEntry[];
  /** How many bytes had to be unpacked to make the list. */
  readonly unpacked?: number;
  close(): void;
}

export interface ArchiveLimits {
  readonly entries: number;
  /** The most that may be unpacked only to list it. */
  readonly bytes: number;
}

export function refused(path: string, message: string): FileEntry {
  return { path, size: 0, read: () => Promise.reject(new InputError(message)) };
}

export function fileEntry(file: string, path: string): FileEntry {
  const unreadable = (error: unknown): string => `${path} cannot be read: ${readFault(error)}`;
  try {
    const read = (): Promise<Buffer> =>
      readFile(file).catch((error) => Promise.reject(new InputError(unreadable(error))));
    const { size, mtimeMs } = statSync(file);
    return { path, size, modified: mtimeMs, read };
  } catch (error) {
    return refused(path, unreadable(error));
  }
}

/** Everything below a real folder, except the real paths in `skipped`. */
export function* folderEntries(folder: string, skipped: ReadonlySet<string>, prefix: string = ''): Iterable<FileEntry> {
  try {
    const found = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
    if (found.length === 0 && prefix) yield { path: prefix, size: 0 };
    for (const item of found) {
      const file = join(folder, item.name);
      const path = prefix + item.name.replaceAll('\\', '_');
      if (skipped.has(file)) continue;
      if (item.isDirectory()) yield* folderEntries(file, skipped, `${path}/`);
      else yield item.isFile() ? fileEntry(file, path) : { path, size: 0 };
    }
  } catch (error) {
    if (!prefix) throw new InputError(`cannot be listed: ${causeOf(error)}`);
    yield refused(prefix, `${prefix} cannot be listed: ${causeOf(error)}`);
  }
}

/** An archive's entry under a safe path, or nothing if it is clutter. `entryAt` is asked only for what is kept. */
export function archived(name: string, entryAt: (path: string) => FileEntry): FileEntry | undefined {
  const path = name
    .normalize()
    .replaceAll('\\', '/')
    .replace(/(?<=^|\/)\.\/+|(?<=\/)\/+/g, '');
  if (path === '' || path === '/') return undefined;
  if (!isSafePath(path.replace(/\/$/, ''))) {
    const inside = path.split('/').filter(isSafePath).join('/') || 'unnamed';
    return refused(inside, `the archive's entry ${quoted(name)} points outside its folder`);
  }
  if (path.split('/').some(isClutter)) return undefined;
  return path.endsWith('/') ? { path, size: 0 } : entryAt(path);
}

/** A file or folder at the top of a listing. Its entries keep their whole paths. */
export interface DownloadItem {
  readonly name: string;
  readonly isFolder: boolean;
  readonly entries: readonly FileEntry[];
}

export function itemsOf(entries: readonly FileEntry[]): DownloadItem[] {
  const items = new Map<string, DownloadItem & { entries: FileEntry[] }>();
  for (const entry of entries) {
    const [name] = entry.path.split('/', 1);
    const item = items.get(name) ?? { name, isFolder: entry.path !== name, entries: [] };
    items.set(name, item);
    item.entries.push(entry);
  }
  return [...items.values()];
}

/** An item's entries under another name. If `to` is empty, a folder's contents move up to the top. */
export function renamed({ name, isFolder, entries }: DownloadItem, to: string): FileEntry[] {
  const inside = entries.filter(({ path, read }) => read || path !== `${name}/`);
  return inside.map((entry) => {
    const rest = entry.path.slice(name.length);
    return { ...entry, path: isSafePath(to) ? to + rest : (isFolder && rest.slice(1)) || name };
  });
}
