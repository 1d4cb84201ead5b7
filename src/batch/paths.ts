import { realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

export const IS_WINDOWS: boolean = process.platform === 'win32';

const SLASH: number = '/'.charCodeAt(0);
const SEPARATOR: number = sep.charCodeAt(0);

/** What is at the path, following links; undefined if that cannot be told. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The absolute path with links resolved, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const absolute = resolve(path);
    return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}

/** Whether `path` is the folder itself or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function commonFolder(folders: Iterable<string>): string {
  let common: string | undefined;
  for (const folder of folders) {
    common ??= resolve(folder);
    while (!isWithin(common, folder) && dirname(common) !== common) common = dirname(common);
  }
  return common ?? resolve();
}

/** What to put between further names. Windows takes either slash, so a path goes on as it was typed. */
export function separatorIn(path: string): string {
  return path.includes(sep) ? sep : '/';
}

/** Where a path's last name starts. Cheaper than `node:path`, which matters at 100,000 files. */
export function nameStart(path: string): number {
  let start = path.length;
  while (start > 0 && path.charCodeAt(start - 1) !== SLASH && path.charCodeAt(start - 1) !== SEPARATOR) start--;
  return start;
}

/** A file's name without its folder and its last extension. */
export function stemOf(path: string): string {
  const start = nameStart(path);
  const dot = path.lastIndexOf('.');
  return path.slice(start, dot > start ? dot : undefined);
}

/** Remembers `compute`'s answer for each file's folder, which it is given with its closing slash. */
export function perFolder<T>(compute: (folder: string) => T): (file: string) => T {
  const known = new Map<string, T>();
  let last: { folder: string; answer: T } | undefined;
  return (file) => {
    const folder = file.slice(0, nameStart(file));
    if (last?.folder !== folder) {
      if (!known.has(folder)) known.set(folder, compute(folder || `.${sep}`));
      last = { folder, answer: known.get(folder) as T };
    }
    return last.answer;
  };
}
