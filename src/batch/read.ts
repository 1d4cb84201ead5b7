import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { InputError, withRequiredFile } from '../puzzle/errors.js';
import { displayName, STDIN } from '../puzzle/file-names.js';
import type { Context } from './context.js';
import { statOf } from './paths.js';
import { readFault } from './system-errors.js';

const MAX_FILE_BYTES: number = 64 * 2 ** 20;
const FIRST_BUFFER_BYTES = 2 ** 16;
const HEAD_BYTES = 100;
/** More files than this are not worth sizing one by one. */
const MOST_SIZED = 64;
/** For a file that needs the full reader, in a thread that is not yet warm. */
const MS_PER_FILE = 1;
const BYTES_PER_MS = 4000;

let buffer: Buffer = Buffer.allocUnsafeSlow(FIRST_BUFFER_BYTES);

function tooLarge(): InputError {
  return new InputError(`the file is over ${MAX_FILE_BYTES / 2 ** 20} MiB, which is the limit; split it`, {
    code: 'over-limit',
    values: { limit: MAX_FILE_BYTES },
  });
}

function readAll(descriptor: number): Buffer {
  for (let length = 0; ; ) {
    const count = readSync(descriptor, buffer, length, buffer.length - length, null);
    if (count === 0) return buffer.subarray(0, length);
    length += count;
    if (length < buffer.length) continue;
    const size = Math.max(length, fstatSync(descriptor).size);
    if (size > MAX_FILE_BYTES) throw tooLarge();
    const larger = Buffer.allocUnsafeSlow(Math.min(2 * size, MAX_FILE_BYTES + 1));
    buffer.copy(larger);
    buffer = larger;
  }
}

/** A file's bytes in this thread's one buffer, which the next call overwrites. */
function borrowFile(path: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return readAll(descriptor);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`cannot be read: ${readFault(error)}`, { code: 'cannot-read' });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A file of any size, a piece at a time, up to byte `end`. */
export function* chunksOf(path: string, end: number = Infinity): Iterable<Uint8Array> {
  const descriptor = openSync(path, 'r');
  try {
    for (let at = 0, count = 1; at < end && count > 0; at += count) {
      const chunk = Buffer.allocUnsafe(Math.min(FIRST_BUFFER_BYTES, end - at));
      count = readSync(descriptor, chunk);
      yield chunk.subarray(0, count);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(path: string, { signal, stdin }: Context): Promise<Buffer> {
  if (path !== STDIN) return Buffer.from(borrowFile(path));
  // Only the pages that are written take memory, whereas pieces that are joined at the end take it twice.
  const bytes = Buffer.allocUnsafeSlow(MAX_FILE_BYTES);
  let length = 0;
  for await (const piece of addAbortSignal(signal, stdin())) {
    if (length + piece.length > MAX_FILE_BYTES) throw tooLarge();
    length += piece.copy(bytes, length);
  }
  return bytes.subarray(0, length);
}

/** The start of a file as text, or nothing if it cannot be read. */
export function headOf(path: string, bytes: number = HEAD_BYTES): string {
  try {
    return borrowFile(path).toString('utf8', 0, bytes);
  } catch {
    return '';
  }
}

/** Reads and parses a file that the whole run depends on: any fault in it ends the run. */
export function readRequired<T>(path: string, context: Context, parse: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  return withRequiredFile(displayName(path), async () => {
    const bytes = await readInput(path, context);
    return context.blocking(() => parse(bytes));
  });
}

/**
 * The bytes of standard input if it is one of the inputs. Only the main thread can read it, so it goes in the
 * settings.
 */
export async function stdinAmong(inputs: readonly string[], context: Context): Promise<Uint8Array | undefined> {
  return inputs.includes(STDIN) ? readRequired(STDIN, context, (bytes) => bytes) : undefined;
}

/** `borrowFile` for an input that may be standard input. */
export function borrowInput(input: string, stdin: Uint8Array | undefined): Uint8Array {
  return stdin && input === STDIN ? stdin : borrowFile(input);
}

/** About how many milliseconds it takes to read and search these inputs, each with `extraBytes` more. */
export function searchTime(inputs: readonly string[], stdin: Uint8Array | undefined, extraBytes: number): number {
  if (inputs.length > MOST_SIZED) return Infinity;
  const bytes = inputs.reduce((sum, input) => sum + (statOf(input)?.size ?? 0) + extraBytes, stdin?.length ?? 0);
  return inputs.length * MS_PER_FILE + bytes / BYTES_PER_MS;
}
