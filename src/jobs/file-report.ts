// What `solve` and `proofread` print about a file, which may be more than memory holds. Nothing is printed until the
// whole file is known to be sound. So a thread holds a short report and sends it back; for a long one it only checks
// the rest of the file, and the main thread makes the report again at its reader's pace.
import { readFileSync } from 'node:fs';
import { type Context, checkAbort } from '../batch/context.js';
import { statOf } from '../batch/paths.js';
import { PIECE_LENGTH } from '../formats/write/pieces.js';
import { located } from '../puzzle/errors.js';
import { STDIN } from '../puzzle/file-names.js';
import type { Message, Warn } from '../puzzle/message.js';
import { plural } from '../puzzle/phrasing.js';
import type { Source } from '../text/source.js';

/** In characters. */
export const LONGEST_HELD: number = 2 ** 21;
const MOST_WARNINGS = 1000;
const LONGEST_WAIT_MS = 50;

/** A sound file whose report is too long to hold. */
export interface LongReport {
  readonly isLong: true;
  /** The file's content if it is a workbook, or cannot be read twice, as a pipe cannot. */
  readonly source?: Source;
}

/** Goes through the file's `puzzles`, which throws if any is bad. */
export function longReport(input: string, source: Source, puzzles: Iterable<unknown>): LongReport {
  for (const _ of puzzles);
  if (!(source instanceof Uint8Array)) return { isLong: true, source };
  return { isLong: true, source: input === STDIN || statOf(input)?.isFile() ? undefined : new Uint8Array(source) };
}

/** Not in the thread's shared buffer, which another job may use while this one waits for its reader. */
export function sourceOf({ source }: LongReport, input: string, stdin: Uint8Array | undefined): Source {
  return source ?? (stdin && input === STDIN ? stdin : readFileSync(input));
}

export interface FileWarnings {
  readonly warnings: Message[];
  /** For a message that already says where it belongs. */
  addWarning(message: Message): void;
  /** Puts the file's name and the line before the message. */
  readonly warn: Warn;
}

/** Gathers a file's warnings. Past a limit they are only counted, in a last one. */
export function fileWarnings(file: string): FileWarnings {
  const warnings: Message[] = [];
  let unshown = 0;
  const addWarning = (message: Message): void => {
    if (warnings.length < MOST_WARNINGS) warnings.push(message);
    else warnings[MOST_WARNINGS] = located(file, `and ${plural(++unshown, 'more warning')}`);
  };
  return { warnings, addWarning, warn: (message, line) => addWarning(located(file, message, line)) };
}

/** Prints parts that are made on this thread, pausing between them for the reader and for an abort. */
export async function printParts(parts: Iterable<string>, context: Context): Promise<void> {
  let piece = '';
  let due = performance.now() + LONGEST_WAIT_MS;
  for (const part of parts) {
    piece += part;
    if (piece.length < PIECE_LENGTH && performance.now() < due) continue;
    if (piece !== '') await context.print(piece);
    await checkAbort(context.signal);
    piece = '';
    due = performance.now() + LONGEST_WAIT_MS;
  }
  if (piece !== '') await context.print(piece);
}
