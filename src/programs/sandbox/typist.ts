// Gives a program its input as a person would: a line, and the next only once it has taken that one and is waiting.
// A reader that buffers, such as Java's Scanner, then cannot swallow lines that were meant for a later one.
import { closeSync, constants, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { usageBelow } from './limits.js';

const LOOK_EVERY_MS = 4;
const PIPE_BYTES = 2 ** 16;

/** How many bytes were moved. A pipe that is empty, or full, moves none. */
function moved(transfer: () => number): number {
  try {
    return transfer();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return 0;
    throw error;
  }
}

export function linesOf(text: Uint8Array): string[] {
  return Buffer.from(text)
    .toString()
    .split(/(?<=\n)/);
}

/** The longest that a program should have to wait for all these lines, even on a busy machine. */
export function typingSeconds(text: Uint8Array): number {
  return (text.filter((byte) => byte === 0x0a).length * 5 * LOOK_EVERY_MS) / 1000;
}

/** Our own reading end of a named pipe, through which we see what the program has left in it. */
export function openPipe(path: string): number {
  return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
}

/**
 * Types `text` to whatever runs below the process `root`, and then ends its input. `reader` is the pipe at `path`,
 * opened before any program ran. Gives a way to stop.
 */
export function typeLines(path: string, reader: number, root: number, text: Uint8Array): () => void {
  const writer = openSync(path, constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
  if (fstatSync(writer).ino !== fstatSync(reader).ino) {
    closeSync(writer);
    throw new Error("the program's input was replaced");
  }
  const lines = linesOf(text);
  const buffer = Buffer.allocUnsafe(PIPE_BYTES);
  const takeBack = (): Buffer =>
    buffer.subarray(
      0,
      moved(() => readSync(reader, buffer)),
    );
  // What the last run left unread.
  takeBack();
  let isOpen = true;
  const timer = setInterval(() => {
    if (usageBelow(root).awake) return;
    // Node cannot ask how much a pipe holds, so what is there is taken out and put back.
    const unread = takeBack();
    const next = unread.length > 0 ? unread : Buffer.from(lines.shift() ?? '');
    if (next.length > 0) moved(() => writeSync(writer, next));
    else stop();
  }, LOOK_EVERY_MS);

  function stop(): void {
    clearInterval(timer);
    if (isOpen) closeSync(writer);
    isOpen = false;
  }
  return stop;
}
