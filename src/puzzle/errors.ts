import { type Message, messageText, say } from './message.js';

type Nothing = Record<never, never>;

/** For each kind of fault, the figures and names that a program can act on. */
export interface ErrorValues {
  'bad-input': Nothing;
  /** It names no option if two do not suit each other. */
  'bad-option': { option?: string };
  'bad-encoding': Nothing;
  /** Reading may stop before the actual size is known. */
  'over-limit': { limit: number; actual?: number };
  'no-input': { input?: string };
  /** A size that works, if there is one. */
  'no-room': { rows?: number; cols?: number };
  /** In a book, the number of the puzzle. */
  'no-fit': { puzzle?: number };
  'no-sandbox': Nothing;
  'no-webassembly': Nothing;
  'cannot-read': Nothing;
  'cannot-write': { output: string };
  'would-overwrite': { input?: string; output?: string };
  failed: Nothing;
}

export type ErrorCode = keyof ErrorValues;

/** Once `code` has been tested, `values` has the type that goes with it. */
export type Fault = {
  [Code in ErrorCode]: { readonly code: Code; readonly values: Readonly<ErrorValues[Code]> };
}[ErrorCode];

/** An error as plain data, which can pass between threads. */
export interface Problem {
  readonly code: ErrorCode;
  /** The figures and names in the sentence, such as a limit and the value that passed it. */
  readonly values: Readonly<Record<string, string | number>>;
  /** The cause, and then the remedy. */
  readonly sentence: Message;
  readonly file?: string;
  /** The line at fault, from 1, where one can be named. */
  readonly line?: number;
}

/** A code needs its values, unless they are all optional. Without a code, the error has that of its class. */
type Coded = {
  [Code in ErrorCode]: Nothing extends ErrorValues[Code]
    ? { code?: Code; values?: ErrorValues[Code] }
    : { code: Code; values: ErrorValues[Code] };
}[ErrorCode];

type Details = Problem | (Coded & Pick<Problem, 'file' | 'line'>);

/** The details of an error about a limit. */
export function overLimit(limit: number, actual: number, line?: number): Details {
  return { code: 'over-limit', values: { limit, actual }, line };
}

/** An error whose message is fit to show. Any other is a fault of ours. */
export class KnownError extends Error implements Problem {
  readonly code: ErrorCode;
  readonly values: Problem['values'];
  readonly sentence: Message;
  readonly file: string | undefined;
  readonly line: number | undefined;

  constructor(sentence: Message, { code, values = {}, file, line }: Details = {}, usualCode: ErrorCode = 'failed') {
    super(messageText(describe({ sentence, file, line })));
    this.code = code ?? usualCode;
    this.values = values;
    this.sentence = sentence;
    this.file = file;
    this.line = line;
  }
}

/** Something is wrong with an input or an option. The message gives the cause and the remedy. */
export class InputError extends KnownError {
  override readonly name: string = 'InputError';

  constructor(message: Message, details?: number | Details) {
    super(message, typeof details === 'object' ? details : { line: details }, 'bad-input');
  }
}

/** The job was asked for wrongly, and nothing was done. Exit status 2. */
export class UsageError extends KnownError {
  constructor(message: Message, details?: Details) {
    super(message, details, 'bad-option');
  }
}

/** The run cannot go on, as when the disk is full. Exit status 1. After an `InputError`, a batch goes on. */
export class FatalError extends KnownError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Any error as data. `file` is the one at fault, unless the error names another. */
export function problemOf(error: unknown, file?: string): Problem {
  if (!(error instanceof KnownError))
    return { code: 'failed', values: {}, sentence: `internal error: ${messageOf(error)}`, file };
  const { code, values, sentence, line } = error;
  return { code, values, sentence, line, file: error.file ?? file };
}

/** A problem with one input, as the end of the whole run. */
export function fatal(problem: Problem): FatalError {
  return new FatalError(problem.sentence, problem);
}

/** Does `work` on a file that the whole run depends on: any fault in the file ends the run. */
export async function withRequiredFile<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? fatal(problemOf(error, name)) : error;
  }
}

/** `a.txt:7: message`, the form that editors can jump to. */
export function located(file: string, message: Message, line?: number): Message {
  return line === undefined ? say`${file}: ${message}` : say`${file}:${line}: ${message}`;
}

/** The sentence, behind its file and line if the file is known. */
export function describe({ sentence, file, line }: Pick<Problem, 'sentence' | 'file' | 'line'>): Message {
  return file === undefined ? sentence : located(file, sentence, line);
}

/** Node's flag with which a WebAssembly memory reserves its maximum, and not 10 GiB. */
export const NO_RESERVE_FLAG = '--disable-wasm-trap-handler';

/** A page's content security policy is what stops a sound module from compiling. */
export function noWebAssembly(): InputError {
  return new InputError(
    "WebAssembly is not allowed here; add 'wasm-unsafe-eval' to script-src in the page's content security policy",
    { code: 'no-webassembly' },
  );
}

export function noAddressSpace(): InputError {
  return new InputError(
    `there is too little address space for WebAssembly; raise "ulimit -v", or start Node with ${NO_RESERVE_FLAG}`,
    { code: 'failed' },
  );
}
