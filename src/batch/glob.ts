// Expands a pattern with fast-glob, steering it round loops of links and folders that cannot be listed.

import { type Dirent, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import fastGlob from 'fast-glob';
import type { Problem } from '../puzzle/errors.js';
import { realPath, statOf } from './paths.js';
import { causeOf, NOT_UTF8, unlisted } from './system-errors.js';

export interface Matches {
  /** Sorted, each starting with the base as it was given. */
  readonly files: string[];
  /** The folders that could not be listed. */
  readonly unreadable: Problem[];
  /** False if none of the files is a symbolic link. */
  hasLinks: boolean;
}

/** Splits a pattern after the folders that are meant literally, which may have brackets in their names. */
export function splitPattern(pattern: string): { base: string; rest: string } {
  const parts = pattern.replaceAll(sep, '/').split('/');
  let base = '';
  while (parts.length > 1) {
    const [part] = parts;
    if (part !== '' && fastGlob.isDynamicPattern(part) && !statOf(base + part)?.isDirectory()) break;
    base += `${parts.shift()}/`;
  }
  return { base, rest: parts.join('/') };
}

/** The links below `folder` that lead back into a folder above them. Fast-glob would follow them round. */
function loopsBelow(folder: string, unreadable: Problem[], above: readonly string[] = []): string[] {
  const real = realPath(folder);
  if (above.includes(real)) return [folder];
  let entries: Dirent[] = [];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    // Any other error is from a link to a file, or from a folder that the search will report.
    if (causeOf(error) === NOT_UTF8) unreadable.push(unlisted(folder, error));
  }
  return entries
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .flatMap(({ name }) => loopsBelow(join(folder, name), unreadable, [...above, real]));
}

/** A broken link counts as a file, so that reading it reports the fault. */
function search(cwd: string, pattern: string, skipped: readonly string[], unreadable: Problem[]): string[] {
  const ignore = skipped.map((folder) => `${fastGlob.convertPathToPattern(relative(cwd, folder))}/**`);
  try {
    return fastGlob
      .sync(pattern, { cwd, ignore, caseSensitiveMatch: false, unique: false, onlyFiles: false, objectMode: true })
      .filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink())
      .map(({ path }) => path);
  } catch (error) {
    const { path, code } = error as NodeJS.ErrnoException;
    if (path === undefined) throw error;
    if (skipped.includes(path)) return [];
    if (code !== 'ENOTDIR') unreadable.push(unlisted(path, error));
    return relative(cwd, path) === '' ? [] : search(cwd, pattern, [...skipped, path], unreadable);
  }
}

/** The files below `base` that match, in any case. */
export function matchFiles(base: string, pattern: string): Matches {
  const cwd = base || '.';
  const unreadable: Problem[] = [];
  const loops = pattern.includes('**') ? loopsBelow(cwd, unreadable) : [];
  // Round brackets are literal unless they form a group such as @(a|b); square ones if nothing else matches.
  // A leading ! would make fast-glob take the pattern for one to leave out.
  const escaped = pattern.replace(/^!(?!\()/, '\\!').replace(/(?<![@!+*?\\])\(([^()|]*)\)/g, '\\($1\\)');
  let names = search(cwd, escaped, loops, unreadable);
  if (names.length === 0 && pattern.includes('[')) names = search(cwd, escaped.replace(/[[\]]/g, '\\$&'), loops, []);
  return {
    files: (pattern.includes('{') ? [...new Set(names)] : names).sort().map((name) => base + name),
    unreadable,
    hasLinks: true,
  };
}
