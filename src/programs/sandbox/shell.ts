// A shell that runs one command on request, as often as it is asked. It is there because Node cannot
// set a child's limits or read its CPU time, and because a fork costs far less than a new sandbox.
// The three streams are files, so that opening /dev/stdin works and a flood of output stops by itself.
// Only input that is given a line at a time comes through a pipe.

import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { ResultPromise } from 'execa';
import { statOf } from '../../batch/paths.js';
import { kill, start } from '../process.js';
import {
  AREA,
  bubblewrapArguments,
  canLimitTasks,
  isOverfull,
  ORIGINAL,
  SCRATCH_FOLDERS,
  STREAMS,
} from './bubblewrap.js';
import { holdsOnly, snapshot } from './folder.js';
import { AS_GUEST, endGuestProcesses } from './guest.js';
import {
  contents,
  environment,
  type Launch,
  limitsFor,
  makeUnsandboxedRoot,
  needsPipe,
  overflows,
  type ProgramInput,
  placeFiles,
  type RunOutcome,
  STREAM_NAMES,
  startingFolder,
  unsandboxedRoot,
} from './launch.js';
import { type Breach, kernelLimits, kernelSeconds, watch } from './limits.js';
import { openPipe, typeLines } from './typist.js';

export const BASH: string = ['/bin/bash', '/usr/bin/bash'].find(statOf) ?? 'bash';

const LIFELINE = '(read -r _ <&3; kill -9 0) >/dev/null 2>&1 &';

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

/** Adds up a line of `times`, such as `0m0.012s 0m0.004s`. */
function secondsIn(line: string): number {
  return [...line.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, min, sec]) => sum + 60 * Number(min) + Number(sec), 0);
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
    const { bubblewrap, folder, command } = launch;
    const shell = [BASH, '--norc', '-c', script(launch, this.hasPipe), 'wordsearch'];
    const head = bubblewrap
      ? [bubblewrap.program, '--info-fd', '3', ...bubblewrapArguments(bubblewrap, launch), ...shell, STREAMS, ORIGINAL]
      : [...shell, unsandboxedRoot(folder) + STREAMS, folder];
    if (!bubblewrap) makeUnsandboxedRoot(launch);
    this.launch = launch;
    this.child = start([...head, ...((bubblewrap ?? launch).asGuest ? AS_GUEST : []), ...command], {
      cwd: startingFolder(launch),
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
  async run(input: ProgramInput): Promise<RunOutcome> {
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

  private give(input: ProgramInput): void {
    const { files = [], removed = [] } = input;
    placeFiles(this.root, input);
    this.placed = [...removed, ...files.map(({ path }) => path)];
    if (!this.launch.bubblewrap || this.launch.writable || (this.isUntouched && this.placed.length === 0)) return;
    const isUnchanged = snapshot([AREA, ...SCRATCH_FOLDERS].map((path) => this.root + path));
    this.isUntouched = () => isUnchanged() && holdsOnly(this.root + STREAMS, STREAM_NAMES);
  }

  private overflow(): Breach | undefined {
    if (this.streams.slice(1).some(overflows)) return 'output';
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
