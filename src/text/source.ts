// What the readers take: a file's bytes, its text, or the sheets of a workbook that `workbook.ts` has opened.
import { InputError } from '../puzzle/errors.js';
import { type Message, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import type { TextOptions } from './decode.js';

export interface Row {
  /** Where the row starts, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** By index, cells with the line breaks that they were typed with. In `cells` those are spaces. */
  readonly broken?: readonly (string | undefined)[];
  /** Whether an empty row comes just before it. */
  readonly isAfterGap?: boolean;
  /** Whether the file sets it off as a header, as by bold type. */
  readonly isSetOff?: boolean;
}

export interface Sheet {
  readonly name: string;
  /** Those that are visible and hold something, with each cell as Excel shows it. */
  readonly rows: readonly Row[];
}

/** The visible sheets that hold anything: at least one. */
export type Workbook = readonly Sheet[];

export type Source = Uint8Array | string | Workbook;

export function isWorkbook(source: Source): source is Workbook {
  return Array.isArray(source);
}

/** Runs `read` so that its warnings and errors name the sheet, if there are several. */
export function readSheet<Options extends TextOptions, T>(
  workbook: Workbook,
  { name }: Sheet,
  options: Options,
  read: (options: Options) => T,
): T {
  if (workbook.length === 1) return read(options);
  const placed = (message: Message): Message => say`in the sheet ${quoted(name)}, ${message}`;
  try {
    return read({ ...options, warn: (message: Message, line?: number) => options.warn?.(placed(message), line) });
  } catch (error) {
    throw error instanceof InputError ? new InputError(placed(error.sentence), error) : error;
  }
}
