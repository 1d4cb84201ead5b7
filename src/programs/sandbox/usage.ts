// What a tree of processes is using at this moment, from Linux's /proc.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface Usage {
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

export const CAN_SEE_USAGE: boolean = existsSync(`/proc/${process.pid}/task/${process.pid}/children`);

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
