// Lays a program out in a folder of its own, compiles it once, and runs it within the limits.

import { chmodSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { IS_WINDOWS } from '../batch/paths.js';
import { causeOf } from '../batch/system-errors.js';
import { signalOf } from './process.js';
import { BUILD_CACHE, type Program } from './program.js';
import { BOX, type Bubblewrap } from './sandbox/bubblewrap.js';
import { OPEN_TO_ALL } from './sandbox/folder.js';
import { type Launch, type ProgramInput, type RunOutcome, unsandboxedCopy } from './sandbox/launch.js';
import { type Limits, MIB, MOST_TASKS, OUTPUT_BYTES } from './sandbox/limits.js';
import { withRunner } from './sandbox/runner.js';
import { removeFolder } from './scratch.js';

export interface RunLimits {
  /** CPU seconds for one run. */
  readonly timeLimit: number;
  /** MiB for one run. */
  readonly memoryLimit: number;
}

export interface ProgramHost {
  /** The folder in which programs are laid out and compiled. */
  readonly scratch: string;
  /** Real paths that no program may see, even if they lie in a folder that it needs. */
  readonly hidden: readonly string[];
  readonly bubblewrap?: Bubblewrap;
  /** Without `bubblewrap`, whether programs run as a guest. */
  readonly asGuest?: boolean;
}

/** A crash, or a limit that was broken. */
export interface RunFailure {
  readonly verdict: 'TLE' | 'MLE' | 'OLE' | 'RTE';
  readonly cause: string;
  /** What the program wrote to standard error, shortened. */
  readonly errors?: string;
}

export interface RunResult extends RunOutcome {
  readonly failure?: RunFailure;
}

/** The program does not compile. The message is the compiler's. */
export class CompileError extends Error {}

const COMPILER_LIMITS: Limits = { seconds: 60, mebibytes: 2048 };
const OUT_OF_MEMORY =
  /\b(?:MemoryError|OutOfMemoryError|std::bad_alloc|heap out of memory|Array buffer allocation failed)\b/;
const MACHINE_TROUBLE = /No space left on device|Disk quota exceeded|signal terminated program/;
/** What an older GCC or Clang says of a dialect that came after it. */
const UNKNOWN_DIALECT = /^\S*:? ?error: (?:unrecognized command.line option|invalid value) .*-std=/;
/** Of what a compiler or a crashed program wrote. Feedback shows less. */
const SHOWN = { lines: 200, columns: 1000, bytes: 2 ** 16 };
const SIGNAL_MEANINGS: Readonly<Record<string, string>> = {
  SIGSEGV: 'a segmentation fault (an index out of range, a bad pointer, or endless recursion)',
  SIGFPE: 'an arithmetic error, such as division by zero',
  SIGABRT: 'an abort (a failed assertion, an uncaught exception, or damaged memory)',
};

function layOut(folder: string, { files }: Program): void {
  const made = new Set<string>();
  const makeFolder = (path: string): void => {
    if (made.has(path)) return;
    if (path !== folder) makeFolder(dirname(path));
    mkdirSync(path, { recursive: true });
    chmodSync(path, OPEN_TO_ALL);
    made.add(path);
  };
  try {
    makeFolder(folder);
    for (const { path, bytes } of files) {
      makeFolder(dirname(join(folder, path)));
      writeFileSync(join(folder, path), bytes);
      chmodSync(join(folder, path), OPEN_TO_ALL);
    }
  } catch (error) {
    throw new Error(`its files could not be unpacked: ${causeOf(error)}`);
  }
}

/** The first and last lines of a compiler's or a program's error output, without the grader's own paths. */
function errorExcerpt(bytes: Buffer, folder: string): string {
  const ends =
    bytes.length > 2 * SHOWN.bytes ? [bytes.subarray(0, SHOWN.bytes), bytes.subarray(-SHOWN.bytes)] : [bytes];
  const text = [folder + sep, unsandboxedCopy(folder) + sep, `${BOX}/`, './.sources/'].reduce(
    (rest, path) => rest.replaceAll(path, ''),
    ends.join('\n'),
  );
  const lines = text.trimEnd().split(/\r?\n/);
  if (lines.length > SHOWN.lines) lines.splice(SHOWN.lines / 2, lines.length - SHOWN.lines, '…');
  return lines.map((line) => (line.length > SHOWN.columns ? `${line.slice(0, SHOWN.columns)}…` : line)).join('\n');
}

function crashCause(status: number): string {
  const signal = signalOf(status);
  if (signal === undefined) return `the program ended with exit status ${status}, where 0 means success`;
  return `the program was stopped by ${SIGNAL_MEANINGS[signal] ?? `the signal ${signal}`}`;
}

function failureOf(run: RunOutcome, { timeLimit, memoryLimit }: RunLimits): RunFailure | undefined {
  const { breach, status, stderr } = run;
  if (breach === 'time')
    return { verdict: 'TLE', cause: `the program used more than ${timeLimit} s${IS_WINDOWS ? '' : ' of CPU time'}` };
  if (breach === 'sleep')
    return { verdict: 'TLE', cause: 'the program was still waiting or sleeping when its time ran out' };
  if (breach === 'output') return { verdict: 'OLE', cause: `the program printed more than ${OUTPUT_BYTES / MIB} MiB` };
  if (breach === 'files') return { verdict: 'OLE', cause: 'the program wrote more to files than its folders hold' };
  if (breach === 'processes')
    return { verdict: 'RTE', cause: `the program started more than ${MOST_TASKS} processes and threads` };
  if (breach === 'memory' || (status !== 0 && OUT_OF_MEMORY.test(stderr.subarray(-SHOWN.bytes).toString())))
    return { verdict: 'MLE', cause: `the program needed more than ${memoryLimit} MiB of memory` };
  return status === 0 ? undefined : { verdict: 'RTE', cause: crashCause(status) };
}

/** Runs a compiler. Gives its complaint, or undefined if it had none. */
async function compile(launch: Launch, command: readonly string[]): Promise<string | undefined> {
  const compiler = { ...launch, command, writable: true, limits: COMPILER_LIMITS };
  const { breach, status, stdout, stderr } = await withRunner(compiler, (runOn) => runOn({}));
  if (breach) return `the compiler was stopped at its ${breach === 'sleep' ? 'time' : breach} limit`;
  if (status === 0) return undefined;
  const complaint = errorExcerpt(Buffer.concat([stdout, stderr]), launch.folder);
  // From 126 on, a shell says that the command could not start, or was killed.
  if (status >= 126 || MACHINE_TROUBLE.test(complaint))
    throw new Error(`the compiler could not do its work: ${complaint.split('\n')[0] || `status ${status}`}`);
  return complaint;
}

/**
 * Tries each build command until one works, and otherwise throws a `CompileError`. It has the first command's errors,
 * or a later command's if those are a subset, since an error that other flags avoid is not the student's fault.
 */
async function build(launch: Launch, commands: readonly (readonly string[])[]): Promise<void> {
  let shown: string | undefined;
  for (const command of commands) {
    const complaint = await compile(launch, command);
    if (complaint === undefined) return;
    const errors = complaint.match(/.*\berror\b.*/g) ?? [complaint];
    const isFewer = (old: string): boolean =>
      complaint.length < old.length && errors.every((line) => old.includes(line));
    if (shown === undefined || UNKNOWN_DIALECT.test(shown) || (isFewer(shown) && !UNKNOWN_DIALECT.test(complaint)))
      shown = complaint;
  }
  if (shown !== undefined) throw new CompileError(shown);
}

/** Builds the program and gives `work` a way to run it. Either may throw a `CompileError`. */
export async function inWorkspace<T>(
  program: Program,
  limits: RunLimits,
  { scratch, hidden, bubblewrap, asGuest }: ProgramHost,
  work: (run: (input: ProgramInput) => Promise<RunResult>) => Promise<T>,
): Promise<T> {
  const room = mkdtempSync(join(scratch, 'program-'));
  const folder = join(room, 'files');
  const launch: Launch = {
    bubblewrap,
    asGuest,
    folder,
    hidden,
    writable: false,
    mounts: [...new Set(program.tools.flatMap(({ mounts }) => mounts))],
    path: program.tools.filter(({ mounts }) => mounts.length > 0).map(({ file }) => dirname(file)),
    variables: program.variables,
    command: program.command,
    limits: { seconds: limits.timeLimit, mebibytes: limits.memoryLimit + program.runtimeMiB },
  };
  let runs = 0;
  try {
    layOut(folder, program);
    if (program.libraryBuild) await build(launch, [program.libraryBuild]);
    await build({ ...launch, startsIn: program.buildFolder }, program.builds);
    await removeFolder(join(folder, BUILD_CACHE));
    return await withRunner(launch, (runOn) =>
      work(async (input) => {
        const run = await runOn(input);
        const failure = failureOf(run, limits);
        if (++runs === 1 && failure?.verdict === 'RTE' && program.parse) await build(launch, [program.parse]);
        return { ...run, failure: failure && { ...failure, errors: errorExcerpt(run.stderr, folder) || undefined } };
      }),
    );
  } finally {
    await removeFolder(room);
  }
}
