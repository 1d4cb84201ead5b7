// Finds the puzzle files that a job was given.

import { isUtf8 } from 'node:buffer';
import type { Context } from '../batch/context.js';
import { type Found, findInputs } from '../batch/find.js';
import { headOf, readRequired, searchTime } from '../batch/read.js';
import type { ReadOptions } from '../formats/read/options.js';
import { isAnswerFile } from '../formats/write/answers.js';
import { UsageError } from '../puzzle/errors.js';
import { STDIN, WORKBOOK_ENDING } from '../puzzle/file-names.js';
import { option, say } from '../puzzle/message.js';
import { decodeBytes } from '../text/decode.js';

interface InputOptions {
  readonly out?: string;
  readonly words?: string;
  readonly filesFrom?: string;
}

const SAVED = /\.[ct]sv$/i;

/** The names in a list of files: one a line, or ended by zero bytes as `find -print0` writes them. */
function fileNames(bytes: Buffer): string[] {
  // Zero bytes between names would pass for UTF-16.
  const text = isUtf8(bytes) ? new TextDecoder().decode(bytes) : decodeBytes(bytes).text;
  return text.split(text.includes('\0') ? '\0' : /\r\n?|\n/).filter((name) => name.trim() !== '');
}

/** A workbook gives way to the CSV of the same name, since both would have one answer file. */
function withoutSavedWorkbooks(files: string[], named: ReadonlySet<string>, context: Context): string[] {
  const workbooks = files.filter((file) => WORKBOOK_ENDING.test(file) && !named.has(file));
  if (workbooks.length === 0) return files;
  const saved = new Map(files.flatMap((file) => (SAVED.test(file) ? [[file.replace(SAVED, ''), file]] : [])));
  const skipped = new Set(workbooks.filter((file) => saved.has(file.replace(WORKBOOK_ENDING, ''))));
  for (const file of skipped)
    context.warn(`${file} was skipped for ${saved.get(file.replace(WORKBOOK_ENDING, ''))}; if they differ, rename one`);
  return files.filter((file) => !skipped.has(file));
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
  const found = await findInputs(inputs, {
    out,
    listed,
    isOutput: (file) => isAnswerFile(file, headOf),
    besides: words,
  });
  return { ...found, files: withoutSavedWorkbooks(found.files, new Set(inputs), context) };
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
