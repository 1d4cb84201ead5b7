// Where the files that a run names come from: a disk, or what was dropped on a page.

import type { Assets } from '../draw/assets.js';
import type { Reporter } from '../lists/usable.js';
import { withRequiredFile } from '../puzzle/errors.js';
import { displayName } from '../puzzle/file-names.js';
import type { Message } from '../puzzle/message.js';

export interface Files extends Reporter {
  readonly assets: Assets;
  /** Throws an `InputError` if the file cannot be read. */
  read(path: string): Promise<Uint8Array>;
  exists(path: string): boolean;
  /** The path of a file that another file names. */
  beside(file: string, name: string): string;
  /** Runs work that may take long, so that it can be cut short. */
  blocking<T>(work: () => T): Promise<T>;
  note(message: Message): void;
}

/** Reads and parses a file that the whole run depends on: any fault in it ends the run. */
export function parseFile<T>(path: string, files: Files, parse: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  return withRequiredFile(displayName(path), async () => {
    const bytes = await files.read(path);
    return files.blocking(() => parse(bytes));
  });
}
