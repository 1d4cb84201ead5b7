// The library's jobs, `wordsearch-batch/node`. None prints, installs a signal handler or ends the process.

import { checkAddressSpace } from './batch/address-space.js';
import { type Context, checkAbort } from './batch/context.js';
import { type Job, resolveRequest } from './jobs/job.js';
import type { BookSummary, Failure, GenerateSummary, GradeSummary, SolveSummary } from './jobs/summaries.js';
import {
  type BookOptions,
  type GenerateFilesOptions,
  type GradeOptions,
  JOB_CONTROLS,
  type JobOptions,
  type SolveFilesOptions,
} from './options/jobs.js';
import { type Options, readOptions } from './options/option.js';
import { publicError } from './public-error.js';
import { type Problem, UsageError } from './puzzle/errors.js';
import { type Message, messageText } from './puzzle/message.js';

export type { MarkChange, SubmissionResult } from './grade/reports/stored.js';
export { InputError } from './index.js';
export type * from './jobs/summaries.js';
export type { BookOptions, GenerateFilesOptions, GradeOptions, JobOptions, SolveFilesOptions };

interface Outcome<Summary> {
  readonly summary: Summary;
  readonly failures: Failure[];
  readonly output: string;
}

function demand(holds: boolean, message: Message): void {
  if (!holds) throw publicError(new UsageError(message));
}

function pathsOf(inputs: unknown): string[] {
  const paths = [inputs].flat();
  demand(
    paths.every((path) => typeof path === 'string' && path !== ''),
    'the inputs must be a path, or an array of paths and patterns',
  );
  return paths as string[];
}

function failureOf({ file, line, sentence, code, values }: Problem): Failure {
  return { file, line, message: messageText(sentence), code, values } as Failure;
}

async function run<O extends Options, Summary>(
  job: Job<O, Summary>,
  inputs: readonly string[],
  options: Pick<JobOptions, keyof typeof JOB_CONTROLS>,
): Promise<Outcome<Summary>> {
  demand(typeof options === 'object' && options !== null && !Array.isArray(options), 'the options must be an object');
  const { signal: ownSignal, onProgress, warn, ...given } = options;
  const signal = ownSignal instanceof AbortSignal ? ownSignal : new AbortController().signal;
  const problems: Problem[] = [];
  const pieces: string[] = [];
  const context: Context = {
    signal,
    blocking: (work) => checkAbort(signal).then(work),
    stdin: () => process.stdin,
    colour: false,
    print: (text) => void pieces.push(text),
    fail: (problem) => void problems.push(problem),
    warn: (message) => warn?.(messageText(message)),
    refusesWords: !warn && Reflect.get(given, 'requireAll') !== false,
    note: () => {},
    progress: (progress) => onProgress?.(progress),
    messageText: (message) => messageText(message),
  };
  try {
    readOptions(JOB_CONTROLS, { signal: ownSignal, onProgress, warn }, { values: 'typed' });
    signal.throwIfAborted();
    checkAddressSpace();
    const request = await resolveRequest(job, { inputs, given, values: 'loose' }, context);
    const summary = await job.run(request.inputs, request.values, context);
    return { summary, failures: problems.map(failureOf), output: pieces.join('') };
  } catch (error) {
    signal.throwIfAborted();
    throw publicError(error, problems);
  }
}

/**
 * Solves puzzle files, folders and patterns, on every core. A file that cannot be read is among the `failures`.
 *
 * @example
 * const { found, failures } = await solveFiles(['puzzles'], { out: 'answers' });
 */
export async function solveFiles(
  inputs: string | readonly string[],
  options: SolveFilesOptions = {},
): Promise<SolveSummary> {
  const paths = pathsOf(inputs);
  demand(paths.length > 0 || options?.filesFrom !== undefined, 'there is no input; name a puzzle file or a folder');
  const { summary, ...rest } = await run((await import('./jobs/solve/job.js')).solveJob, paths, options);
  const { puzzles, words, found, skipped, failed } = summary;
  return { puzzles, words, found, skipped, failed, ...rest };
}

/**
 * Makes puzzles from word lists, on every core. A list that cannot be used is among the `failures`.
 *
 * @example
 * const { seed } = await generateFiles(['themes'], { out: 'made', count: 100, pick: 12 });
 */
export async function generateFiles(
  lists: string | readonly string[],
  options: GenerateFilesOptions = {},
): Promise<GenerateSummary> {
  const paths = pathsOf(lists);
  demand(paths.length > 0, 'there is no input; name a word list or a folder');
  const { summary, ...rest } = await run((await import('./jobs/generate/job.js')).generateJob, paths, options);
  const { puzzles, words, seed, failed } = summary;
  return { puzzles, words, seed, failed, ...rest };
}

/**
 * Makes a print-ready PDF from word lists, or with `[]` from the built-in themes. It writes the whole book or none.
 *
 * @example
 * const { pages } = await makeBook(['themes'], { out: 'book.pdf', count: 30, trim: '6x9' });
 */
export async function makeBook(lists: string | readonly string[], options: BookOptions): Promise<BookSummary> {
  const { summary } = await run((await import('./jobs/book/job.js')).bookJob, pathsOf(lists), options);
  const { remarks, seed, lock } = summary;
  for (const remark of remarks) options.warn?.(messageText(remark));
  const volumes = summary.volumes.map(({ hasSpineText: _, ...volume }) => volume);
  const total = (part: 'puzzles' | 'pages'): number => volumes.reduce((sum, volume) => sum + volume[part], 0);
  return { puzzles: total('puzzles'), pages: total('pages'), seed, volumes, ...(lock && { lock }) };
}

/**
 * Adds a folder or a zip of submissions to `out`, and writes the whole class's marks, feedback and report. With `[]`, it
 * marks what `out` holds again.
 *
 * @example
 * const { submissions } = await gradeClass('class.zip', { tests: 'tests', out: 'marks' });
 */
export async function gradeClass(source: string | readonly [], options: GradeOptions): Promise<GradeSummary> {
  const { summary } = await run((await import('./jobs/grade/job.js')).gradeJob, pathsOf(source), options);
  const { resultOf } = await import('./grade/reports/exports.js');
  return { submissions: summary.marks.map(resultOf), changes: [...summary.changes] };
}
