// What it takes to run a command on an input, and what comes of it. shell.ts does that, or on Windows direct.ts.

import { chmodSync, fstatSync, mkdirSync, readSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { IS_WINDOWS } from '../../batch/paths.js';
import type { SubmittedFile } from '../files.js';
import { AREA, BOX, type Bubblewrap, type SandboxView, STREAMS } from './bubblewrap.js';
import { ONLY_PASSABLE, OPEN_TO_ALL, OWN_FOLDER, place } from './folder.js';
import { type Breach, type Limits, OUTPUT_BYTES } from './limits.js';
import { typingSeconds } from './typist.js';

export interface Launch extends SandboxView {
  readonly command: readonly string[];
  /** Folders to search for programs, before the usual ones. */
  readonly path: readonly string[];
  /** Variables that its language needs. In a value, `{folder}` is its own folder. */
  readonly variables?: Readonly<Record<string, string>>;
  readonly limits: Limits;
  /** Without it the command runs unconfined, in a copy beside its folder. */
  readonly bubblewrap?: Bubblewrap;
  /** Without `bubblewrap`, whether the command runs as a guest. */
  readonly asGuest?: boolean;
}

/** What a program is given for one run. */
export interface ProgramInput {
  readonly stdin?: Uint8Array;
  /** Each line of `stdin` is given only when the program waits for it. */
  readonly byLine?: boolean;
  /** They follow the command's own. */
  readonly args?: readonly string[];
  /** Placed in its folder, over any of its own. Each path must pass `canPlace`. */
  readonly files?: readonly SubmittedFile[];
  /** Paths at which it finds no file, even one of its own. */
  readonly removed?: readonly string[];
  /** The part of the time limit that this run gets, if not all. */
  readonly timeShare?: number;
}

export interface RunOutcome {
  /** As a shell gives it: 128 + N for signal N. Means nothing after a breach. */
  readonly status: number;
  readonly breach?: Breach;
  /** CPU time, or on Windows the time by the clock. */
  readonly seconds: number;
  readonly stdout: Buffer;
  readonly stderr: Buffer;
}

export const STREAM_NAMES: readonly string[] = ['in', 'out', 'err'];
const STICKY = 0o1000;

export function limitsFor({ limits }: Launch, { timeShare = 1, byLine, stdin }: ProgramInput): Limits {
  return { ...limits, seconds: limits.seconds * timeShare, typingSeconds: byLine && stdin ? typingSeconds(stdin) : 0 };
}

export function needsPipe({ byLine = false, stdin = new Uint8Array() }: ProgramInput): boolean {
  return byLine && stdin.length > 0;
}

/** Without a sandbox, this holds a command's streams, its temporary files and its copy of the folder. */
export function unsandboxedRoot(folder: string): string {
  return join(dirname(folder), 'run');
}

/** Where a program that is built in `folder` runs without a sandbox. */
export function unsandboxedCopy(folder: string): string {
  return join(unsandboxedRoot(folder), AREA, OWN_FOLDER);
}

export function makeUnsandboxedRoot({ folder, asGuest }: Launch): void {
  const root = unsandboxedRoot(folder);
  rmSync(root, { recursive: true, force: true });
  for (const path of [unsandboxedCopy(folder), root + STREAMS]) mkdirSync(path, { recursive: true });
  if (!asGuest) return;
  for (const path of [unsandboxedCopy(folder), dirname(unsandboxedCopy(folder)), root + AREA])
    chmodSync(path, OPEN_TO_ALL);
  // The guest may add temporary files, but must not be able to put a link in place of the streams, which root writes.
  chmodSync(root, STICKY | OPEN_TO_ALL);
  for (const path of [root + STREAMS, dirname(folder)]) chmodSync(path, ONLY_PASSABLE);
}

/** Where the command starts, as this machine sees it. */
export function startingFolder({ bubblewrap, writable, folder, startsIn = '.' }: Launch): string {
  return bubblewrap || writable ? join(folder, startsIn) : unsandboxedCopy(folder);
}

/**
 * Nothing of the grader's environment, which may hold a queue's password, reaches a program. On Windows a compiler needs
 * it, to find its linker or its Java.
 */
export function environment({
  bubblewrap,
  asGuest,
  path,
  folder,
  writable,
  variables = {},
}: Launch): NodeJS.ProcessEnv {
  const temporary = bubblewrap ? '/tmp' : unsandboxedRoot(folder);
  const own = Object.entries(variables).map(([name, value]) => [
    name,
    value.replace('{folder}', () => (bubblewrap ? BOX : folder)),
  ]);
  return {
    ...(IS_WINDOWS && writable && { ...process.env, WORDSEARCH_QUEUE: undefined }),
    PATH: [...path, bubblewrap ? '/usr/local/bin:/usr/bin:/bin' : process.env.PATH].join(delimiter),
    HOME: bubblewrap || asGuest ? temporary : process.env.HOME,
    TMPDIR: temporary,
    LANG: 'C.UTF-8',
    OMP_NUM_THREADS: '1',
    PYTHONHASHSEED: '0',
    PYTHONDONTWRITEBYTECODE: '1',
    ...(IS_WINDOWS && { TEMP: temporary, TMP: temporary, PYTHONUTF8: '1' }),
    ...Object.fromEntries(own),
  };
}

/** `root` lies above the program's area. */
export function placeFiles(root: string, { files = [], removed = [] }: ProgramInput): void {
  for (const path of removed) place(root + AREA, path);
  for (const { path, bytes } of files) place(root + AREA, path, bytes);
}

/** What a program wrote to one of its streams, up to the limit. */
export function contents(descriptor: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, OUTPUT_BYTES));
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, 0));
}

export function overflows(descriptor: number): boolean {
  return fstatSync(descriptor).size > OUTPUT_BYTES;
}
