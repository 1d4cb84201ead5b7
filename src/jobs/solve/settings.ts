// What a thread needs to know to answer inputs of `solve`, and what it gives for each.
import type { Mirror } from '../../batch/outputs.js';
import type { Content } from '../../batch/write.js';
import type { PictureSettings } from '../../draw/render.js';
import type { ReadOptions } from '../../formats/read/options.js';
import type { AnswerOptions } from '../../formats/write/answers.js';
import type { Message } from '../../puzzle/message.js';
import type { EngineName } from '../../solve/engines.js';
import type { LongReport } from '../file-report.js';
export interface SolvePictures {
  readonly settings: PictureSettings;
  /** The outputs of every input, which a numbered picture must not replace. */
  readonly taken: ReadonlySet<string>;
}

export interface SolveSettings {
  readonly read: ReadOptions;
  readonly answer: AnswerOptions;
  readonly engine: EngineName;
  /** For the formats that are drawn, in place of `answer`'s. */
  readonly drawing?: SolvePictures;
  /** Where answer files go. Without it, the answers are returned. */
  readonly mirror?: Mirror;
  readonly stdin?: Uint8Array;
  readonly skipExisting: boolean;
  readonly log?: SolvedLog;
}

export interface SolvedLog {
  readonly file: string;
  /** Of the release and of every setting that can change an answer. */
  readonly settings: string;
  /** By the digest of the settings and the input: how many files it gave, and their digest. */
  readonly entries: ReadonlyMap<string, readonly [count: number, digest: string]>;
}

export interface SolveResult {
  puzzles: number;
  words: number;
  found: number;
  warnings?: Message[];
  /** What is to be printed, if there are no answer files. */
  pieces?: (string | Uint8Array)[];
}

export const SKIPPED = 'skipped';

export type Write = (path: string, content: Content) => void;

/** Answers one input, and hands each output file to `write`. The bytes are borrowed, so it must read them at once. */
export type Answerer<Result = SolveResult | LongReport> = (
  input: string,
  bytes: Uint8Array,
  write: Write,
) => Result | Promise<Result>;

/** Whether a file in the classic format needs nothing but the kernel. */
export function isClassic({
  read,
  answer,
  engine,
  drawing,
}: Pick<SolveSettings, 'read' | 'answer' | 'engine' | 'drawing'>): boolean {
  return engine === 'indexed' && answer.format === 'classic' && !drawing && !read.strict && !read.words;
}

/** `NAME.svg` for a file's only puzzle, and `NAME-01.svg` and so on for several. */
export function numberedOutputs(output: string, count: number): string[] {
  if (count === 1) return [output];
  return Array.from({ length: count }, (_, index) =>
    output.replace(/(?=\.\w+$)/, `-${String(index + 1).padStart(String(count).length, '0')}`),
  );
}
