// The folder in which a program runs: files are placed in it, and it is checked for what a run left behind.
import { chmodSync, lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Where a program's folder lies in the area that it may write to. An editor's project often reads `../data.txt`. */
export const OWN_FOLDER = 'project/files';
/** The program may run as another user. The room around its folder is closed to everyone else. */
export const OPEN_TO_ALL = 0o777;
/** For a folder on the way to a guest's own, when there is no sandbox to mount that elsewhere. */
export const ONLY_PASSABLE = 0o711;

const LONGEST_NAME_BYTES = 255;
const LONGEST_PATH = 1000;

function namesInArea(path: string): string[] {
  return posix.join(OWN_FOLDER, path).split('/');
}

/** Whether a file can be placed at this path, which starts in the program's folder. A backslash is part of a name. */
export function canPlace(path: string): boolean {
  const names = namesInArea(path);
  return (
    path.length <= LONGEST_PATH &&
    !/^\/|\0/.test(path) &&
    !`${OWN_FOLDER}/`.startsWith(`${names.join('/')}/`) &&
    names.every((name) => !['', '.', '..'].includes(name) && Buffer.byteLength(name) <= LONGEST_NAME_BYTES)
  );
}

/**
 * Puts a file, or without `bytes` nothing, in place of whatever is at its path. No program may be running.
 * A link on the way is replaced, never followed.
 */
export function place(area: string, path: string, bytes?: Uint8Array): void {
  if (!canPlace(path)) throw new Error(`${path} is not in the program's folder`);
  const names = namesInArea(path);
  let at = area;
  for (const [depth, name] of names.entries()) {
    at += `/${name}`;
    const isLast = depth === names.length - 1;
    const found = lstatSync(at, { throwIfNoEntry: false });
    if (!isLast && found?.isDirectory()) continue;
    if (found) rmSync(at, { recursive: true });
    if (!isLast) mkdirSync(at);
    else if (bytes) writeFileSync(at, bytes, { flag: 'wx' });
    else return;
    chmodSync(at, OPEN_TO_ALL);
  }
}

function pathsBelow(folder: string): string[] {
  const below = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? pathsBelow(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
  return [folder, ...below];
}

function stamp(path: string): string {
  const found = lstatSync(path);
  return [found.size, found.ctimeMs, found.mode, found.isDirectory() && readdirSync(path)].join('/');
}

/** Whether the claim is true. It is false if checking throws, since a file that cannot be read any more has changed. */
function holds(claim: () => boolean): boolean {
  try {
    return claim();
  } catch {
    return false;
  }
}

export function holdsOnly(folder: string, names: readonly string[]): boolean {
  return holds(() => readdirSync(folder).sort().join('/') === names.toSorted().join('/'));
}

/** Gives a way to ask whether all in these folders is still as it is now. */
export function snapshot(folders: readonly string[]): () => boolean {
  const paths = folders.flatMap(pathsBelow);
  const stamps = paths.map(stamp);
  return () => holds(() => paths.every((path, index) => stamp(path) === stamps[index]));
}
