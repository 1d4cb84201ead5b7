// The options of the library's jobs: each command's table, and three more by which a program follows the work.
import type { BOOK_OPTIONS } from './book.js';
import type { BATCH, PUZZLES } from './common.js';
import type { GENERATE_OPTIONS } from './generate.js';
import type { GRADE_OPTIONS } from './grade.js';
import { callback, fromProgram } from './kinds.js';
import type { Given } from './option.js';
import type { SOLVE_OPTIONS } from './solve.js';

export const JOB_CONTROLS = {
  signal: fromProgram<AbortSignal>(
    "Stops the job, which leaves no half-written file and rejects with the signal's reason",
    'an AbortSignal',
    (given) => given instanceof AbortSignal,
  ),
  onProgress: callback<(progress: { done: number; total: number; unit: string }) => void>(
    'Told how many of `total` files, puzzles or submissions are done',
  ),
  warn: callback<(message: string) => void>('Told of anything that should be checked'),
};

type Controls = Given<typeof JOB_CONTROLS>;

/** What every job takes. */
export interface JobOptions extends Controls, Given<typeof BATCH>, Omit<Given<typeof PUZZLES>, 'words'> {}
export interface SolveFilesOptions extends Controls, Given<typeof SOLVE_OPTIONS> {}
export interface GenerateFilesOptions extends Controls, Given<typeof GENERATE_OPTIONS> {}
export interface BookOptions extends Controls, Given<typeof BOOK_OPTIONS> {}
export interface GradeOptions extends Controls, Given<typeof GRADE_OPTIONS> {}
