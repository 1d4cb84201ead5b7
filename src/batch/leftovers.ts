// Finds the outputs of earlier runs that would pass for this one's. It deletes nothing.
import { opendirSync, readdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { firstFew, plural } from '../puzzle/phrasing.js';
import type { Mirror } from './outputs.js';
import { stemOf } from './paths.js';

export interface RunFiles {
  /** Every input, also those that failed. */
  readonly inputs: readonly string[];
  /** The outputs that are up to date. */
  readonly fresh: ReadonlySet<string>;
  isOutput(path: string): boolean;
}

/** `birds-07` and `birds-07-key` may be outputs of `birds`. */
const SUFFIX = /(?:-\d+)?(?:-key)?$/;
const MOST_NAMED = 30;

function filesIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.flatMap((entry) => (entry.isDirectory() || entry.name.startsWith('.') ? [] : folder + entry.name));
  } catch {
    return [];
  }
}

/** Whether there is anything in the folder, without listing it all. */
export function hasFiles(folder: string): boolean {
  try {
    const listing = opendirSync(folder);
    const first = listing.readSync();
    listing.closeSync();
    return first !== null;
  } catch {
    return false;
  }
}

/** An old output is no leftover if its input still exists but was not given to this run: another run may own it. */
function leftoversIn(
  folder: string,
  { root, out }: Mirror,
  { fresh, isOutput }: RunFiles,
  given: () => Set<string>,
): string[] {
  const old = filesIn(folder).filter((path) => !fresh.has(path) && isOutput(path) && !given().has(resolve(path)));
  if (old.length === 0) return [];
  const others = filesIn(join(root, relative(out, folder), '/')).filter(
    (path) => !given().has(resolve(path)) && !isOutput(path),
  );
  const stems = new Set(others.map(stemOf));
  return old.filter((path) => !stems.has(stemOf(path)) && !stems.has(stemOf(path).replace(SUFFIX, '')));
}

/** A warning about what earlier runs left in these folders, which end in a slash, if they left anything. */
export function leftoverWarning(folders: readonly string[], mirror: Mirror, run: RunFiles): string | undefined {
  let inputs: Set<string> | undefined;
  const given = (): Set<string> => (inputs ??= new Set(run.inputs.map((input) => resolve(input))));
  const left = folders.flatMap((folder) => leftoversIn(folder, mirror, run, given)).sort();
  if (left.length === 0) return undefined;
  const count = plural(left.length, 'file is', 'files are');
  return `${count} left from an earlier run, and this one did not write ${left.length === 1 ? 'it' : 'them'}: ${firstFew(left, MOST_NAMED)}`;
}
