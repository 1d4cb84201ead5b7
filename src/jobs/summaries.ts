// What the jobs of `wordsearch-batch/node` resolve to.
import type { MarkChange, SubmissionResult } from '../grade/reports/stored.js';
import type { Fault } from '../puzzle/errors.js';

/** An input that could not be used. The rest of the job was done. */
export type Failure = Fault & { file?: string | undefined; line?: number | undefined; message: string };

export interface SolveSummary {
  puzzles: number;
  words: number;
  found: number;
  /** Files that `skipExisting` left alone. */
  skipped: number;
  failed: number;
  failures: Failure[];
  /** What the command would print. It is empty with `out`. */
  output: string;
}

export interface GenerateSummary {
  puzzles: number;
  words: number;
  /** Give it again to make the same puzzles. */
  seed: number | string;
  failed: number;
  failures: Failure[];
  /** What the command would print. It is empty with `out`. */
  output: string;
}

export interface BookVolume {
  out: string;
  puzzles: number;
  pages: number;
  /** Its different words, and how many of them an earlier volume has. */
  words: number;
  repeated: number;
  /** In inches. The width and the height take in the bleed. */
  cover: { width: number; height: number; spine: number };
}

export interface BookSummary {
  /** In all the volumes. */
  puzzles: number;
  pages: number;
  /** One, unless `volumes` asked for more. */
  volumes: BookVolume[];
  /** With `lock`, what became of its puzzles. Each change is told to `warn`. */
  lock?: { kept: number; changed: number; added: number; dropped: number };
  /** Give it again to make the same book. */
  seed: number | string;
}

export interface GradeSummary {
  /** As in results.json. One that could not be graded has the score null, and a `problem`. */
  submissions: SubmissionResult[];
  /** The scores that this run changed. */
  changes: MarkChange[];
}
