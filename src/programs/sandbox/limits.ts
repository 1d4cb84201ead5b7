// A program's limits. They are enforced by watching what its processes use, and backed by higher kernel limits that it
// should never reach. Time spent waiting for a core is not counted, so a busy machine does not fail a good program.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface Limits {
  /** CPU time. */
  readonly seconds: number;
  readonly mebibytes: number;
  /** How long it may be kept waiting for input that is typed to it. */
  readonly typingSeconds?: number;
}

export type Breach = 'time' | 'sleep' | 'memory' | 'output' | 'files' | 'processes' | 'starved';

export const MIB: number = 2 ** 20;
/** The most that a program may write to standard output, to standard error, or to any file. */
export const OUTPUT_BYTES: number = 16 * MIB;
/** Processes and threads together. */
export const MOST_TASKS = 64;
/** A program may run this far past its time, so that a near miss can be told from a loop and timed again. */
export const OVERRUN = 1.25;

export const LOOK_EVERY_MS = 20;
const MOST_OPEN_FILES = 256;
/** Memory that is reserved but never touched is no fault, so the kernel's limit lies this far above ours. */
const RESERVABLE_MIB = 2048;
/** A program that is still waiting for a core after this many times its limit is given up on, without blame. */
const STARVED_FACTOR = 60;
/** Where sleep cannot be told from waiting for a core, the wall clock is given this many times the limit. */
const BLIND_FACTOR = 5;

/** The CPU time at which the kernel ends a program. */
export function kernelSeconds({ seconds }: Limits): number {
  return Math.ceil(seconds * OVERRUN) + 1;
}

/**
 * Bash commands that set the kernel's limits, with the time from `$seconds`. One that fails has met a tighter limit,
 * which will do.
 */
export function kernelLimits({ mebibytes }: Limits, limitsTasks: boolean): string {
  const limits = [
    '-c 0',
    '-t "$seconds"',
    `-f ${OUTPUT_BYTES / 1024 + 1}`,
    `-n ${MOST_OPEN_FILES}`,
    ...(process.platform === 'linux' ? [`-d ${(mebibytes + RESERVABLE_MIB) * 1024}`] : []),
    ...(limitsTasks ? [`-u ${2 * MOST_TASKS}`] : []),
  ];
  return limits.map((limit) => `ulimit ${limit}`).join('; ');
}

export interface Watch {
  /** Never settles for a program that keeps within its limits. */
  readonly breach: Promise<Breach>;
  /** Ends the watch, and gives the most CPU time that it saw. */
  stop(): number;
}

/** Watches whatever runs below the process `root`, whose children have used `before` seconds so far. */
export function watch(root: number, before: number, limits: Limits, overflow: () => Breach | undefined): Watch {
  const patience = limits.seconds + 1 + (limits.typingSeconds ?? 0);
  let last = performance.now();
  let seconds = 0;
  let asleep = 0;
  let watched = 0;

  function look(): Breach | undefined {
    const now = performance.now();
    // A long gap means that the grader was held up or suspended, which is not the program's doing.
    const gap = Math.min(now - last, 5 * LOOK_EVERY_MS) / 1000;
    last = now;
    watched += gap;
    const written = overflow();
    if (written) return written;
    if (!CAN_SEE_USAGE) return watched > patience * BLIND_FACTOR ? 'sleep' : undefined;
    const usage = usageBelow(root);
    seconds = Math.max(seconds, usage.seconds - before);
    if (!usage.awake) asleep += gap;
    if (usage.tasks > MOST_TASKS) return 'processes';
    if (usage.bytes > limits.mebibytes * MIB) return 'memory';
    if (seconds > limits.seconds * OVERRUN) return 'time';
    if (asleep > patience) return 'sleep';
    return watched > patience * STARVED_FACTOR ? 'starved' : undefined;
  }

  let timer: NodeJS.Timeout;
  return {
    breach: new Promise((resolve) => {
      timer = setInterval(() => {
        const breach = look();
        if (breach) resolve(breach);
      }, LOOK_EVERY_MS);
    }),
    stop(): number {
      clearInterval(timer);
      return seconds;
    },
  };
}

// What a tree of processes is using at this moment, from Linux's /proc.

interface Usage {
  /** CPU time of everything below the root, with what the root has already reaped. */
  seconds: number;
  /** Memory in use, without the files that are mapped into it. */
  bytes: number;
  /** Processes and threads. */
  tasks: number;
  /** Whether any thread is running, or waiting for a core or a disk. */
  awake: boolean;
}

/** /proc counts time in hundredths of a second on every architecture in use. */
const TICKS_PER_SECOND = 100;
/** Places in a `stat` file, counted from the field after the name. */
const STATE = 0;
const OWN_TICKS = 11;
const CHILDREN_TICKS = 13;

const CAN_SEE_USAGE: boolean = existsSync(`/proc/${process.pid}/task/${process.pid}/children`);

/** A process may end at any point while it is being read, and then it uses nothing. */
function orElse<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

function read(path: string): string {
  return orElse('', () => readFileSync(`/proc/${path}`, 'utf8'));
}

function statFields(path: string): string[] {
  const stat = read(`${path}/stat`);
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

function secondsAt(fields: readonly string[], index: number): number {
  return (Number(fields[index] ?? 0) + Number(fields[index + 1] ?? 0)) / TICKS_PER_SECOND;
}

export function usageBelow(root: number): Usage {
  const rootFields = statFields(String(root));
  const usage = {
    seconds: secondsAt(rootFields, CHILDREN_TICKS),
    bytes: 0,
    tasks: 0,
    awake: rootFields[STATE] === 'R',
  };
  const childrenOf = (thread: string): string[] => read(`${thread}/children`).match(/\d+/g) ?? [];
  const pids = childrenOf(`${root}/task/${root}`);
  let peak = 0;
  for (const pid of pids) {
    const fields = statFields(pid);
    usage.seconds += secondsAt(fields, OWN_TICKS) + secondsAt(fields, CHILDREN_TICKS);
    const status = read(`${pid}/status`);
    const size = (name: string): number => 1024 * Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);
    usage.bytes += size('RssAnon') + size('RssShmem');
    peak = Math.max(peak, size('VmHWM') - size('RssFile'));
    for (const thread of orElse([], () => readdirSync(`/proc/${pid}/task`))) {
      usage.tasks++;
      usage.awake ||= ['R', 'D'].includes((thread === pid ? fields : statFields(`${pid}/task/${thread}`))[STATE]);
      pids.push(...childrenOf(`${pid}/task/${thread}`));
    }
  }
  usage.bytes = Math.max(usage.bytes, peak);
  return usage;
}
