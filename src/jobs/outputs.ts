// Checks on a job's outputs that take some knowledge of what the commands write.
import { statOf } from '../batch/paths.js';
import { headOf } from '../batch/read.js';
import { badOption } from '../options/option.js';
import { UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';

/** A lock from 1.1.0 shows what it is only at the end of its first line. */
const LOCK_HEAD_BYTES: number = 2 ** 17;

/** A lock may have any name, and holds the only copy of a book's grids. */
export function protectLocks(outputs: readonly string[]): void {
  const isLock = (path: string): boolean =>
    headOf(path).startsWith('{"version":') && headOf(path, LOCK_HEAD_BYTES).includes('"book":{"theme":');
  const output = outputs.find(isLock);
  if (output !== undefined)
    throw new UsageError(`${output} is a book's lock, and would be replaced; write somewhere else`, {
      code: 'would-overwrite',
      values: { output },
    });
}

/** `out` is a folder, so a new one that is named like a document is a mistake. */
export function checkOutFolder(out: string | undefined): void {
  const format = /\.(pdf|png|svg|html)$/i.exec(out ?? '')?.[1].toLowerCase();
  if (out === undefined || format === undefined || statOf(out)?.isDirectory()) return;
  const remedy =
    format === 'pdf'
      ? say`for a PDF, use "wordsearch book" with ${option('worksheet')}`
      : say`give a folder's name, and ${option('format', format)}`;
  throw badOption('out', say`is a folder, not a file such as ${out}; ${remedy}`);
}
