// A shell that runs one command on request, as often as it is asked. It is there because Node cannot
// set a child's limits or read its CPU time, and because a fork costs far less than a new sandbox.
// The three streams are files, so that opening /dev/stdin works and a flood of output stops by itself.
// Only input that is given a line at a time comes through a pipe.

import {
  chmodSync,
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { ResultPromise } from 'execa';
import { statOf } from '../../batch/paths.js';
import type { SubmittedFile } from '../files.js';
import { kill, start } from '../process.js';
import {
  AREA,
  type Bubblewrap,
  bubblewrapArguments,
  canLimitTasks,
  isOverfull,
  ORIGINAL,
  type SandboxView,
  SCRATCH_FOLDERS,
  STREAMS,
} from './bubblewrap.js';
import { holdsOnly, ONLY_PASSABLE, OPEN_TO_ALL, OWN_FOLDER, place, snapshot } from './folder.js';
import { AS_GUEST, endGuestProcesses } from './guest.js';
import { type Breach, kernelLimits, kernelSeconds, type Limits, OUTPUT_BYTES, watch } from './limits.js';
import { openPipe, typeLines, typingSeconds } from './typist.js';

export interface Launch extends SandboxView {
  readonly command: readonly string[];
  /** Folders to search for programs, before the usual ones. */
  readonly path: readonly string[];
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

export interface ShellResult {
  /** As a shell gives it: 128 + N for signal N. Means nothing after a breach. */
  readonly status: number;
  readonly breach?: Breach;
  /** CPU time. */
  readonly seconds: number;
  readonly stdout: Buffer;
  readonly stderr: Buffer;
}

export const BASH: string = ['/bin/bash', '/usr/bin/bash'].find(statOf) ?? 'bash';

const STREAM_NAMES = ['in', 'out', 'err'];
const STICKY = 0o1000;
const LIFELINE = '(read -r _ <&3; kill -9 0) >/dev/null 2>&1 &';

export function limitsFor({ limits }: Launch, { timeShare = 1, byLine, stdin }: ProgramInput): Limits {
  return { ...limits, seconds: limits.seconds * timeShare, typingSeconds: byLine && stdin ? typingSeconds(stdin) : 0 };
}

function needsPipe({ byLine = false, stdin = new Uint8Array() }: ProgramInput): boolean {
  return byLine && stdin.length > 0;
}

/** Without a sandbox, this holds a shell's streams, its temporary files and its copy of the folder. */
function unsandboxedRoot(folder: string): string {
  return join(dirname(folder), 'run');
}

/** Where a program that is built in `folder` runs without a sandbox. */
export function unsandboxedCopy(folder: string): string {
  return join(unsandboxedRoot(folder), AREA, OWN_FOLDER);
}

function makeUnsandboxedRoot({ folder, asGuest }: Launch): void {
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

/**
 * When ready it prints the two lines of `times`. A request is a line with the CPU limit and the number of arguments,
 * and then each argument with a NUL. After each run come the status, whether anything is left, and `times`.
 */
function script({ limits, bubblewrap, asGuest = false, writable }: Launch, hasPipe: boolean): string {
  return `streams=$1; original=$2; shift 2; trap : INT; umask 0
${bubblewrap ? '' : LIFELINE}
${writable ? '' : 'command -p command -p cp -RP "$original/." . || exit'}
${hasPipe ? 'command -p mkfifo -m 644 "$streams/in"' : ': >"$streams/in"'} && : >"$streams/out" 2>"$streams/err" && times || exit
while read -r seconds count; do
  args=()
  while ((count--)); do IFS= read -r -d '' arg; args+=("$arg"); done
  ({ ${kernelLimits(limits, bubblewrap ? canLimitTasks(bubblewrap) : asGuest)}; } 2>/dev/null
   umask 022; exec "$@" "\${args[@]}") <"$streams/in" >"$streams/out" 2>"$streams/err" 3<&-
  echo $?
  ${bubblewrap ? 'kill -9 -1 2>/dev/null' : 'true'} && echo strays || echo clean
  times
done`;
}

/** Nothing of the grader's environment, which may hold a queue's password, reaches a program. */
function environment({ bubblewrap, asGuest, path, folder }: Launch): NodeJS.ProcessEnv {
  return {
    PATH: [...path, bubblewrap ? '/usr/local/bin:/usr/bin:/bin' : process.env.PATH].join(':'),
    HOME: bubblewrap ? '/tmp' : asGuest ? unsandboxedRoot(folder) : process.env.HOME,
    TMPDIR: bubblewrap ? '/tmp' : unsandboxedRoot(folder),
    LANG: 'C.UTF-8',
    OMP_NUM_THREADS: '1',
    PYTHONHASHSEED: '0',
    PYTHONDONTWRITEBYTECODE: '1',
  };
}

/** Adds up a line of `times`, such as `0m0.012s 0m0.004s`. */
function secondsIn(line: string): number {
  return [...line.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, min, sec]) => sum + 60 * Number(min) + Number(sec), 0);
}

function contents(descriptor: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, OUTPUT_BYTES));
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, 0));
}

export class Shell {
  /** False once a run has left anything behind. */
  private isClean: boolean = true;
  private readonly launch: Launch;
  private readonly hasPipe: boolean;
  private readonly child: ResultPromise;
  private readonly lines: AsyncIterator<string>;
  private complaint: string = '';
  /** The shell's process id as this machine sees it. */
  private pid: number | undefined;
  private streams: number[] = [];
  /** The paths of the files that the last run was given, or was without. */
  private placed: readonly string[] = [];
  private isUntouched: (() => boolean) | undefined;
  private secondsSoFar: number = 0;

  /** `first` is the input that it is started for. */
  constructor(launch: Launch, first: ProgramInput) {
    this.hasPipe = needsPipe(first);
    const { bubblewrap, folder, command, writable } = launch;
    const shell = [BASH, '--norc', '-c', script(launch, this.hasPipe), 'wordsearch'];
    const head = bubblewrap
      ? [bubblewrap.program, '--info-fd', '3', ...bubblewrapArguments(bubblewrap, launch), ...shell, STREAMS, ORIGINAL]
      : [...shell, unsandboxedRoot(folder) + STREAMS, folder];
    if (!bubblewrap) makeUnsandboxedRoot(launch);
    this.launch = launch;
    this.child = start([...head, ...((bubblewrap ?? launch).asGuest ? AS_GUEST : []), ...command], {
      cwd: bubblewrap || writable ? folder : unsandboxedCopy(folder),
      env: environment(launch),
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      extendEnv: false,
      buffer: false,
    });
    this.child.stderr?.on('data', (data) => (this.complaint = String(data).trim()));
    this.lines = createInterface({ input: this.child.stdout as Readable })[Symbol.asyncIterator]();
  }

  /** Whether the run would see no trace of an earlier one. Otherwise it needs a new shell. */
  canRun(input: ProgramInput): boolean {
    const isReplaced = (old: string): boolean => input.files?.some(({ path }) => path === old) === true;
    return this.isClean && this.hasPipe === needsPipe(input) && this.placed.every(isReplaced);
  }

  /** Runs the command once. Throws if the shell itself failed, which says nothing about the program. */
  async run(input: ProgramInput): Promise<ShellResult> {
    this.isClean = false;
    const pid = this.pid ?? (await this.open());
    const [, stdout, stderr] = this.streams;
    const { args = [] } = input;
    const limits = limitsFor(this.launch, input);
    this.give(input);
    const stopTyping = this.supply(pid, input);
    const watching = watch(pid, this.secondsSoFar, limits, () => this.overflow());
    this.child.stdin?.write(`${kernelSeconds(limits)} ${args.length}\n${args.map((arg) => `${arg}\0`).join('')}`);
    const ending = await Promise.race([this.nextLines(4), watching.breach])
      .finally(watching.stop)
      .finally(stopTyping);
    const output = { stdout: contents(stdout), stderr: contents(stderr) };
    if (typeof ending === 'string') return { ...output, status: 0, breach: ending, seconds: watching.stop() };
    const [status, strays, , times] = ending;
    const seconds = secondsIn(times) - this.secondsSoFar;
    this.secondsSoFar += seconds;
    this.isClean = strays === 'clean' && this.isUntouched?.() === true;
    // The watch also saw children that were never waited for, but it counts in coarser steps.
    const seen = strays === 'clean' ? 0 : watching.stop();
    return { ...output, status: Number(status), breach: this.overflow(), seconds: Math.max(seconds, seen) };
  }

  /** Ends the shell and everything that it started. */
  async close(): Promise<void> {
    const { pid, exitCode, signalCode } = this.child;
    if (!this.launch.bubblewrap) kill(pid, 'group');
    // Killing a sandbox's process 1 makes bubblewrap end only when all the rest have gone.
    else if (exitCode === null && signalCode === null) kill(this.pid ?? pid, 'process');
    if (this.launch.asGuest) endGuestProcesses(BASH);
    await this.child;
    for (const descriptor of this.streams.splice(0)) closeSync(descriptor);
  }

  /** The streams are opened before any program has run, so that none can put a link in their place. */
  private async open(): Promise<number> {
    const { bubblewrap } = this.launch;
    const [info, [, times]] = await Promise.all([
      bubblewrap && text(this.child.stdio[3] as Readable),
      this.nextLines(2),
    ]);
    const pid: number = info ? JSON.parse(info)['child-pid'] : this.child.pid;
    this.pid = pid;
    this.secondsSoFar = secondsIn(times);
    for (const name of STREAM_NAMES) {
      const path = `${this.root}${STREAMS}/${name}`;
      this.streams.push(name === 'in' && this.hasPipe ? openPipe(path) : openSync(path, 'r+'));
    }
    return pid;
  }

  /** What lies above the streams and the program's area, as this machine sees it. */
  private get root(): string {
    return this.launch.bubblewrap ? `/proc/${this.pid}/root` : unsandboxedRoot(this.launch.folder);
  }

  /** Provides standard input. If that goes on during the run, gives a way to stop it. */
  private supply(pid: number, { stdin = new Uint8Array() }: ProgramInput): (() => void) | undefined {
    const [stream] = this.streams;
    if (this.hasPipe) return typeLines(`${this.root}${STREAMS}/in`, stream, pid, stdin);
    ftruncateSync(stream);
    for (let done = 0; done < stdin.length; ) done += writeSync(stream, stdin, done, stdin.length - done, done);
    return undefined;
  }

  private give({ files = [], removed = [] }: ProgramInput): void {
    for (const path of removed) place(this.root + AREA, path);
    for (const { path, bytes } of files) place(this.root + AREA, path, bytes);
    this.placed = [...removed, ...files.map(({ path }) => path)];
    if (!this.launch.bubblewrap || this.launch.writable || (this.isUntouched && this.placed.length === 0)) return;
    const isUnchanged = snapshot([AREA, ...SCRATCH_FOLDERS].map((path) => this.root + path));
    this.isUntouched = () => isUnchanged() && holdsOnly(this.root + STREAMS, STREAM_NAMES);
  }

  private overflow(): Breach | undefined {
    if (this.streams.slice(1).some((stream) => fstatSync(stream).size > OUTPUT_BYTES)) return 'output';
    return this.launch.bubblewrap?.takesSize === false && isOverfull(this.root) ? 'files' : undefined;
  }

  private async nextLines(count: number): Promise<string[]> {
    const lines: string[] = [];
    while (lines.length < count) {
      const { done, value } = await this.lines.next();
      if (done) {
        await this.close();
        const { originalMessage } = await this.child;
        throw new Error(this.complaint.split('\n')[0] || originalMessage || 'the shell that runs programs was killed');
      }
      lines.push(value);
    }
    return lines;
  }
}
