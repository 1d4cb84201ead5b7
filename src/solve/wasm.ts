import { noAddressSpace, noWebAssembly } from '../puzzle/errors.js';

/** What every kernel exports from `kernel/memory.ts`. Arrays are passed as addresses in `memory`. */
export interface Allocator {
  readonly memory: WebAssembly.Memory;
  freeFrom(address: number): void;
  allocate(bytes: number): number;
}

export interface Views {
  readonly bytes: Uint8Array;
  readonly halves: Uint16Array;
  readonly wholes: Int32Array;
}

const PAGE_BYTES = 2 ** 16;
/** Twice what the largest file needs. Under a limit on addresses, a memory with no maximum would take them all. */
const MOST_BYTES = 2 ** 29;

function newMemory(mostBytes: number): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 1, maximum: Math.ceil(mostBytes / PAGE_BYTES) });
  } catch {
    throw noAddressSpace();
  }
}

/** The standard has a policy throw a `CompileError`. Some browsers throw an `EvalError`, as they do for a script. */
export function isRefusal(error: unknown): boolean {
  return error instanceof WebAssembly.CompileError || error instanceof EvalError;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function instantiate(base64: string, memory: WebAssembly.Memory): WebAssembly.Exports {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(fromBase64(base64)), { env: { memory } }).exports;
  } catch (error) {
    throw isRefusal(error) ? noWebAssembly() : error;
  }
}

/** One instance of a WebAssembly kernel, compiled when first used. Its memory serves puzzle after puzzle. */
export class Kernel<Exports extends Allocator> {
  private readonly base64: string;
  private readonly mostBytes: number;
  private instance: Exports | undefined;
  private current: Views | undefined;

  constructor(base64: string, mostBytes: number = MOST_BYTES) {
    this.mostBytes = mostBytes;
    this.base64 = base64;
  }

  get exports(): Exports {
    this.instance ??= instantiate(this.base64, newMemory(this.mostBytes)) as unknown as Exports;
    return this.instance;
  }

  /** Good until the next call that allocates: when the memory grows, old views become empty. */
  get views(): Views {
    if (!this.current?.bytes.length) {
      const { buffer } = this.exports.memory;
      this.current = { bytes: new Uint8Array(buffer), halves: new Uint16Array(buffer), wholes: new Int32Array(buffer) };
    }
    return this.current;
  }
}
