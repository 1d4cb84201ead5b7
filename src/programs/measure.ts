// Runs a program as the user would, unconfined, and measures it.

import { closeSync, openSync } from 'node:fs';
import which from 'which';
import { IS_WINDOWS } from '../batch/paths.js';
import { kill, shellStatus, signalOf, start, toolOutput } from './process.js';
import { onPath } from './toolchain.js';

/** A line for the shell, or a program and its arguments. */
export type CommandLine = string | readonly string[];

export interface MeasureLimits {
  readonly seconds: number;
  readonly bytes: number;
  readonly signal: AbortSignal;
}

export interface Finished {
  /** By the clock, from its start to its end. */
  readonly seconds: number;
  /** Seconds, to the millisecond, with those of the processes that it waited for. */
  readonly cpu?: number;
  /** Of its largest process. */
  readonly peakBytes?: number;
  readonly stdout: string;
  readonly stderr: string;
  /** Undefined if it ended well. */
  readonly ending?: string;
  readonly stopped?: 'time' | 'output';
}

/**
 * Node takes milliseconds to start a child, unevenly, and cannot tell its CPU time. So bash starts it, and writes the
 * clock before and after (from bash 5 on) and its children's `times` to descriptor 3. Bash's own remarks are dropped.
 */
const STOPWATCH = `exec 4>&2 2>/dev/null
from=$EPOCHREALTIME; "$@" 2>&4 3>&- 4>&-; status=$?; to=$EPOCHREALTIME
{ echo "$from $to"; times; } >&3; exit $status`;
/** GNU time's format, in KiB, and how it ends the error output. */
const PEAK = { format: '\npeak %M', printed: /\npeak (\d+)\n?$/ };
const STDERR_KEPT = 2000;
/** Node's timers go off at once if they are set for longer. */
const LONGEST_TIMER_MS: number = 2 ** 31 - 1;

let tools: { readonly bash?: string; readonly time?: string } | undefined;

function findTools(): NonNullable<typeof tools> {
  if (IS_WINDOWS) return {};
  return {
    bash: onPath('bash')[0],
    time: onPath('time').find((file) => toolOutput(file, '--version').includes('GNU')),
  };
}

/** Cmd.exe is left out where it is not needed. It is slow to start, and does not take a path such as `./solver`. */
function withoutCmd(command: CommandLine): CommandLine {
  if (typeof command !== 'string' || /[<>|&%^]/.test(command)) return command;
  const words = (command.match(/(?:"[^"]*"|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ''));
  // What is no program may be one of its own commands.
  return which.sync(words[0] ?? '', { nothrow: true }) ? words : command;
}

function readStopwatch(printed: string): { seconds?: number; cpu?: number } {
  const [clock, , children] = printed.replaceAll(',', '.').split('\n');
  const [from, to] = clock.split(' ').map(Number);
  const times = children?.match(/[\d.]+/g)?.map(Number);
  return { seconds: to > from ? to - from : undefined, cpu: times && 60 * (times[0] + times[2]) + times[1] + times[3] };
}

/**
 * Nothing that the program starts outlives it. Its standard input is the file `input`, if there is one, so that it never
 * waits for this process to write. Asking for `memory` adds a process to its time.
 */
export async function measure(
  line: CommandLine,
  input: string | undefined,
  limits: MeasureLimits,
  memory: boolean,
): Promise<Finished> {
  limits.signal.throwIfAborted();
  tools ??= findTools();
  const { bash, time } = tools;
  const command = IS_WINDOWS ? withoutCmd(line) : line;
  const wrappers = [
    ...(bash ? [bash, '--norc', '-c', STOPWATCH, 'bash'] : []),
    ...(bash && time && memory ? [time, '--quiet', '--format', PEAK.format] : []),
    ...(bash && typeof command === 'string' ? ['/bin/sh', '-c'] : []),
  ];
  const stdin = input === undefined ? 'ignore' : openSync(input, 'r');
  const started = performance.now();
  const child = start([...wrappers, ...[command].flat()], {
    shell: !bash && typeof command === 'string',
    // Any open descriptor will do, though execa's types list only the first few.
    stdio: [stdin as 3, 'pipe', 'pipe', 'pipe'],
    buffer: { stderr: false },
    maxBuffer: limits.bytes,
  });
  // Execa's own time limit would end only the first process, which on Windows is the shell.
  function stop(): void {
    kill(child.pid, 'group');
    // A process that got away must not keep the run waiting for its output.
    for (const stream of child.stdio) stream?.destroy();
  }
  let timedOut = false;
  const timer = setTimeout(
    () => {
      timedOut = true;
      stop();
    },
    Math.min(1000 * limits.seconds, LONGEST_TIMER_MS),
  );
  limits.signal.addEventListener('abort', stop);
  let elapsed = 0;
  let stderr = '';
  child.stderr?.on('data', (data) => (stderr = (stderr + data).slice(-STDERR_KEPT)));
  child.once('exit', () => {
    elapsed = (performance.now() - started) / 1000;
    clearTimeout(timer);
    if (!IS_WINDOWS) kill(child.pid, 'group');
  });
  const { stdout, stdio, failed, isMaxBuffer, exitCode, signal, originalMessage } = await child;
  clearTimeout(timer);
  limits.signal.removeEventListener('abort', stop);
  if (stdin !== 'ignore') closeSync(stdin);
  limits.signal.throwIfAborted();
  const { seconds = elapsed, cpu } = readStopwatch(String(stdio.at(3) ?? ''));
  const peak = memory ? PEAK.printed.exec(stderr)?.[1] : undefined;
  const stopped = isMaxBuffer ? 'output' : timedOut ? 'time' : undefined;
  const ending =
    signal ??
    (exitCode === undefined ? originalMessage : (signalOf(shellStatus(exitCode)) ?? `exit status ${exitCode}`));
  return {
    seconds,
    cpu,
    peakBytes: peak === undefined ? peak : 1024 * Number(peak),
    stdout: String(stdout),
    stderr: stderr.replace(PEAK.printed, ''),
    stopped,
    ending: failed && !stopped ? ending : undefined,
  };
}
