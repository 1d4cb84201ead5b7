// Finds the puzzle files that a job was given.

import { isUtf8 } from 'node:buffer';
import type { Context } from '../batch/context.js';
import { type Found, findInputs } from '../batch/find.js';
import { headOf, readRequired, STDIN, searchTime } from '../batch/read.js';
import type { ReadOptions } from '../formats/read/options.js';
import { isAnswerFile } from '../formats/write/answers.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { decodeBytes } from '../text/decode.js';

interface InputOptions {
  readonly out?: string;
  readonly words?: string;
  readonly filesFrom?: string;
}

/** The names in a list of files: one a line, or ended by zero bytes as `find -print0` writes them. */
function fileNames(bytes: Buffer): string[] {
  // Zero bytes between names would pass for UTF-16.
  const text = isUtf8(bytes) ? new TextDecoder().decode(bytes) : decodeBytes(bytes).text;
  return text.split(text.includes('\0') ? '\0' : /\r\n?|\n/).filter((name) => name.trim() !== '');
}

/** With no input at all, the puzzle comes from standard input. */
export async function findPuzzles(
  given: readonly string[],
  { out, words, filesFrom }: InputOptions,
  context: Context,
): Promise<Found> {
  const isImplied = given.length === 0 && filesFrom === undefined;
  const inputs = isImplied ? [STDIN] : given;
  if ([words === STDIN, filesFrom === STDIN, inputs.includes(STDIN)].filter(Boolean).length > 1) {
    throw new UsageError('standard input can be read only once; name a file for the puzzle or the list');
  }
  if (isImplied && context.stdin().isTTY)
    context.note(say`Reading a puzzle from the keyboard; Ctrl-D ends it. See ${option('help')} for more.`);
  const listed = filesFrom === undefined ? undefined : await readRequired(filesFrom, context, fileNames);
  return findInputs(inputs, { out, listed, isOutput: (file) => isAnswerFile(file, headOf), besides: words });
}

/** About how many milliseconds one thread takes to read these files and look for their words. */
export function solvingTime(
  files: readonly string[],
  { words = [] }: ReadOptions,
  stdin: Uint8Array | undefined,
): number {
  return searchTime(
    files,
    stdin,
    words.reduce((bytes, word) => bytes + word.length + 1, 0),
  );
}
