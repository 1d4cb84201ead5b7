// Turns a command's inputs (files, folders, quoted globs and `-`) into a list of files.

import { readdirSync, type Stats } from 'node:fs';
import { resolve, sep } from 'node:path';
import { type Problem, UsageError } from '../puzzle/errors.js';
import { STDIN } from '../puzzle/file-names.js';
import type { Matches } from './glob.js';
import { commonFolder, isWithin, nameStart, perFolder, realPath, separatorIn, statOf } from './paths.js';
import { unlisted } from './system-errors.js';

export interface FindOptions {
  /** The run's output folder, whose contents a folder or a pattern does not yield. */
  readonly out?: string;
  /** Tells an earlier output from an input where both lie in the output folder. */
  readonly isOutput?: (file: string) => boolean;
  /** A file that the run reads for another purpose, which a folder or a pattern does not yield either. */
  readonly besides?: string;
  /** Names from a list of files, each taken literally. */
  readonly listed?: readonly string[];
}

export interface Found {
  /** In the arguments' order, each folder's or pattern's files sorted, none twice. May hold `-` and missing files. */
  readonly files: string[];
  /** The common folder of the arguments' fixed parts. It does not depend on what they match. */
  readonly root: string;
  /** The folders that could not be listed. Each counts as a failed input. */
  readonly unreadable: Problem[];
  /** Whether none is a pipe or the like, which may keep its reader waiting, and can be read only once. */
  readonly areOrdinary: boolean;
  /** False if none is a symbolic link. */
  readonly hasLinks: boolean;
}

const EXTENSIONS = ['txt', 'in', 'dat', 'csv', 'tsv', 'json', 'jsonl', 'ipuz', 'xlsx'];
const INPUT_NAME: RegExp = new RegExp(`\\.(?:${EXTENSIONS.join('|')})$`, 'i');
const WILDCARD = /[*?]|\[.+\]|\{.*(,|\.\.).*\}|[@+!]\(.+\)/;

/** Whether the argument stands for any number of files. A path that exists is never a pattern. */
export function isExpandable(argument: string, stats: Stats | undefined = statOf(argument)): boolean {
  return stats?.isDirectory() ?? WILDCARD.test(argument);
}

function withoutOutputs(files: string[], base: string, { out, isOutput }: FindOptions): string[] {
  if (out === undefined || !statOf(out)) return files;
  const realOut = realPath(out);
  const liesInOut = perFolder((folder) => isWithin(realOut, realPath(folder)));
  const outHoldsInputs = isWithin(realOut, realPath(base || '.'));
  return files.filter((file) => !liesInOut(file) || (outHoldsInputs && !isOutput?.(file)));
}

function withoutFile(files: string[], unwanted: string | undefined): string[] {
  if (unwanted === undefined) return files;
  const name = unwanted.slice(nameStart(unwanted));
  return files.filter((file) => !file.endsWith(name) || realPath(file) !== realPath(unwanted));
}

/**
 * The files in a folder whose names match, and with `isDeep` in the folders below it. It follows links, but not round a
 * loop. For such a search, fast-glob would add a tenth to a large batch's time.
 */
function listFolder(base: string, names: RegExp, isDeep: boolean): Matches {
  const found: Matches = { files: [], unreadable: [], hasLinks: false };

  function list(folder: string, above: readonly string[]): void {
    const real = realPath(folder || '.');
    if (above.includes(real)) return;
    try {
      for (const entry of readdirSync(folder || '.', { withFileTypes: true })) {
        if (entry.name.startsWith('.')) continue;
        const isLink = entry.isSymbolicLink();
        const target = isLink ? statOf(folder + entry.name) : entry;
        found.hasLinks ||= isLink;
        if (isDeep && target?.isDirectory()) list(`${folder}${entry.name}/`, [...above, real]);
        // A broken link is kept, so that it is reported.
        else if (names.test(entry.name) && target?.isFile() !== false) found.files.push(folder + entry.name);
      }
    } catch (error) {
      found.unreadable.push(unlisted(folder.slice(0, -1) || '.', error));
    }
  }

  list(base, []);
  // Sorted with `/`, so that the order is the same on any system.
  found.files.sort();
  return separatorIn(base) === '/' ? found : { ...found, files: found.files.map((file) => file.replaceAll('/', sep)) };
}

async function matchesOf(argument: string, isFolder: boolean): Promise<Matches & { base: string }> {
  const folder = argument.slice(0, nameStart(argument));
  if (isFolder) {
    const base = folder === argument ? argument : argument + separatorIn(argument);
    return { ...listFolder(base, INPUT_NAME, true), base };
  }
  const ending = /^\*\.([a-z\d]+)$/i.exec(argument.slice(folder.length))?.[1];
  if (ending !== undefined && statOf(folder || '.')?.isDirectory())
    return { ...listFolder(folder, new RegExp(`\\.${ending}$`, 'i'), false), base: folder };
  const { matchFiles, splitPattern } = await import('./glob.js');
  const { base, rest } = splitPattern(argument);
  return { ...matchFiles(base, rest), base };
}

async function expand(argument: string, options: FindOptions): Promise<Omit<Found, 'areOrdinary'>> {
  const isFolder = statOf(argument) !== undefined;
  const { base, files, unreadable, hasLinks } = await matchesOf(argument, isFolder);
  // `~$NAME` is the lock that Office keeps beside an open file.
  const unlocked = files.filter((file) => !file.includes('~$') || !file.startsWith('~$', nameStart(file)));
  const inputs = withoutFile(withoutOutputs(unlocked, base, options), options.besides);
  if (inputs.length === 0 && unreadable.length === 0) {
    const kinds = EXTENSIONS.map((extension) => `.${extension}`).join(' ');
    throw new UsageError(
      isFolder
        ? `the folder ${argument} holds no input (${kinds}); for other names give a quoted pattern`
        : `no file matches ${argument}; check the pattern and the working directory`,
      { code: 'no-input', values: { input: argument } },
    );
  }
  return { files: inputs, root: base, unreadable, hasLinks };
}

function withoutRepeats(files: readonly string[]): string[] {
  const absoluteFolder = perFolder((folder) => resolve(folder) + sep);
  const seen = new Set<string>();
  return files.filter((file) => {
    const key = absoluteFolder(file) + file.slice(nameStart(file));
    return !seen.has(key) && seen.add(key);
  });
}

export async function findInputs(inputs: readonly string[], options: FindOptions = {}): Promise<Found> {
  const groups: (readonly string[])[] = [];
  const unreadable: Problem[] = [];
  const fixedParts = new Set<string>();
  let areOrdinary = !options.listed;
  let hasLinks = options.listed !== undefined;
  for (const argument of inputs) {
    const stats = statOf(argument);
    if (argument !== STDIN && isExpandable(argument, stats)) {
      const found = await expand(argument, options);
      groups.push(found.files);
      unreadable.push(...found.unreadable);
      fixedParts.add(found.root);
      hasLinks ||= found.hasLinks;
    } else {
      groups.push([argument]);
      hasLinks = true;
      areOrdinary &&= argument !== STDIN && stats?.isFile() !== false;
      if (argument !== STDIN) fixedParts.add(argument.slice(0, nameStart(argument)));
    }
  }
  if (options.listed) {
    groups.push(options.listed);
    fixedParts.add('.');
  }
  const files = groups.length === 1 && !options.listed ? [...groups[0]] : withoutRepeats(groups.flat());
  return { files, root: commonFolder(fixedParts), unreadable, areOrdinary, hasLinks };
}
