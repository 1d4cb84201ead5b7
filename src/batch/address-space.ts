// Running under `ulimit -v`. Node reserves 10 GiB of addresses for each WebAssembly memory, unless it is started with
// a flag that has it check bounds in code. It then reserves only the memory's maximum.
import { readFileSync } from 'node:fs';
import { NO_RESERVE_FLAG, noAddressSpace } from '../puzzle/errors.js';

const GIB: number = 2 ** 30;
/** What a thread may reserve for its heap and its three kernels, with the flag and without. */
const THREAD_BYTES = { flagged: 1.5 * GIB, plain: 31 * GIB } as const;
const NODE_BYTES: number = GIB;

/** The limit on this process's address space, in bytes. Only Linux enforces one. */
function addressLimit(): number {
  try {
    return Number(/^Max address space +(\d+)/m.exec(readFileSync('/proc/self/limits', 'latin1'))?.[1] ?? Infinity);
  } catch {
    return Infinity;
  }
}

function hasFlag(): boolean {
  return [...process.execArgv, process.env.NODE_OPTIONS].join(' ').includes(NO_RESERVE_FLAG);
}

export function needsFlag(): boolean {
  return addressLimit() < Infinity && !hasFlag();
}

/** How many threads are sure of room beside the main one. */
export function threadsThatFit(): number {
  return Math.floor((addressLimit() - NODE_BYTES) / THREAD_BYTES[hasFlag() ? 'flagged' : 'plain']) - 1;
}

/** Throws before a job starts, if the flag is missing and the limit is so low that some inputs might fail. */
export function checkAddressSpace(): void {
  if (needsFlag() && threadsThatFit() < 1) throw noAddressSpace();
}
