// Solves puzzle files: into a folder, or as printed results.

import { type Context, startProgress } from '../../batch/context.js';
import type { Found } from '../../batch/find.js';
import type { Outcome } from '../../batch/lane.js';
import { hasFiles, leftoverWarning } from '../../batch/leftovers.js';
import { checkMirror, outputNamer } from '../../batch/outputs.js';
import { workerFile } from '../../batch/package.js';
import { statOf } from '../../batch/paths.js';
import { headOf, stdinAmong } from '../../batch/read.js';
import { runBatch } from '../../batch/run.js';
import { withOutputFolders } from '../../batch/write.js';
import { ANSWER_EXTENSIONS, isAnswerFile } from '../../formats/write/answers.js';
import { CSV_HEADER } from '../../formats/write/csv.js';
import { readWording, wordingFile } from '../../inputs/wording.js';
import { badOption } from '../../options/option.js';
import { SOLVE_OPTIONS, type SolveValues } from '../../options/solve.js';
import { UsageError } from '../../puzzle/errors.js';
import { displayName } from '../../puzzle/file-names.js';
import { option, say } from '../../puzzle/message.js';
import { plural } from '../../puzzle/phrasing.js';
import { onDisk } from '../disk.js';
import { type LongReport, printParts, sourceOf } from '../file-report.js';
import type { Job } from '../job.js';
import { checkOutFolder, protectLocks } from '../outputs.js';
import { checkFitsStdout, isPictureFormat, printContent, readPictureSettings, writeSite } from '../pictures.js';
import { findPuzzles, solvingTime } from '../puzzle-inputs.js';
import { readerOptions } from '../reading.js';
import { isClassic, type SolveSettings } from './settings.js';
import { COUNTED, quickStep, solveStep, type Told } from './step.js';

export interface SolveTotals {
  files: number;
  puzzles: number;
  words: number;
  found: number;
  failed: number;
  skipped: number;
}

function checkUsage({ all, foundOnly, format, out, root, skipExisting }: SolveValues): void {
  checkOutFolder(out);
  if ((all || foundOnly) && format === 'classic')
    throw badOption(
      all ? 'all' : 'foundOnly',
      say`does not fit the classic format; add ${option('format', 'json')}, csv or text`,
    );
  if (out === undefined && (skipExisting || root !== undefined))
    throw badOption(skipExisting ? 'skipExisting' : 'root', say`needs ${option('out', 'DIR')}`);
}

async function solveAll(
  { files, areOrdinary }: Pick<Found, 'files' | 'areOrdinary'>,
  settings: SolveSettings,
  jobs: number,
  totals: SolveTotals,
  context: Context,
): Promise<void> {
  const { answer, engine, mirror, read, stdin } = settings;

  async function printLong(input: string, report: LongReport): Promise<void> {
    const { result, parts } = (await import('./text.js')).solveLazily(input, sourceOf(report, input, stdin), settings);
    await printParts(parts, context);
    result.warnings?.forEach(context.warn);
    for (const name of ['puzzles', 'words', 'found'] as const) totals[name] += result[name];
  }

  function onOutcome(outcome: Outcome<Told>, input: string): Promise<void> | undefined {
    if (outcome.failure) {
      totals.failed++;
      return void context.fail({ ...outcome.failure, file: displayName(input) });
    }
    if ('isLong' in outcome.result) return printLong(input, outcome.result);
    const { warnings, pieces } = outcome.result;
    warnings?.forEach(context.warn);
    if (pieces && settings.drawing) return Promise.resolve(printContent(pieces[0], context));
    return pieces && printParts(pieces as string[], context);
  }

  const advance = startProgress(context, files.length, 'files');
  const milliseconds =
    engine === 'naive' || answer.all || (settings.drawing && files.length > 1)
      ? Infinity
      : solvingTime(files, read, stdin);
  const makeQuickStep = mirror && areOrdinary && isClassic(settings) ? quickStep : undefined;
  const step = { makeStep: solveStep, makeQuickStep, worker: workerFile('solve'), settings, items: files };
  const counts = await runBatch({ ...step, milliseconds, jobs, ordered: !mirror, context, advance, onOutcome });
  for (const [at, name] of COUNTED.entries()) totals[name] += counts[at];
}

export const solveJob: Job<typeof SOLVE_OPTIONS, SolveTotals> = {
  options: SOLVE_OPTIONS,
  async run(inputs, values, context): Promise<SolveTotals> {
    const { out, format, all, engine, strict, words, filesFrom, skipExisting } = values;
    checkUsage(values);
    const found = await findPuzzles(inputs, values, context);
    const count = found.files.length;
    const { wording } = await readWording(values, onDisk(context));
    const picture = await readPictureSettings(format, values, wording, context);
    if (picture && out === undefined) checkFitsStdout(picture.format, count, context);
    if (out === undefined && count > 1 && format !== 'json' && format !== 'csv') {
      const remedy = say`add ${option('out', 'DIR')} for a file each, or ${option('format', 'json')} or csv for one stream`;
      throw new UsageError(say`there are ${plural(count, 'input')}; ${remedy}`);
    }
    const read = { ...(await readerOptions(values, context)), strict };
    const mirror =
      out === undefined
        ? out
        : {
            root: values.root ?? found.root,
            out,
            extension: isPictureFormat(format) ? `.${format}` : ANSWER_EXTENSIONS[format],
          };
    const folders = mirror
      ? checkMirror(
          found,
          mirror,
          [words ?? [], filesFrom ?? [], values.font ?? [], wordingFile(values.wording)].flat(),
        )
      : [];
    if (mirror && format === 'json' && statOf(mirror.out)) protectLocks(found.files.map(outputNamer(mirror)));
    found.unreadable.forEach(context.fail);
    const sharesHeader = !mirror && count !== 1;
    const drawing = picture && {
      settings: picture,
      taken: new Set(mirror ? found.files.map(outputNamer(mirror)) : []),
    };
    const answer = {
      format: isPictureFormat(format) ? 'classic' : format,
      all,
      foundOnly: values.foundOnly,
      colour: !mirror && context.colour,
      header: !sharesHeader,
    };
    const isLogged = mirror && skipExisting && !isClassic({ read, answer, engine, drawing });
    const log = isLogged ? (await import('./skip.js')).readSolvedLog(mirror.out, [read, answer, picture]) : undefined;
    const stdin = await stdinAmong(found.files, context);
    const settings = { read, answer, drawing, engine, mirror, stdin, skipExisting, log };
    const failed = found.unreadable.length;
    const totals = { files: count, puzzles: 0, words: 0, found: 0, failed, skipped: 0 };
    if (format === 'csv' && sharesHeader) await context.print(CSV_HEADER);
    const isReused = mirror && hasFiles(mirror.out);
    const unsolved = new Set<string | undefined>();
    const fail: Context['fail'] = (problem) => {
      unsolved.add(problem.file);
      context.fail(problem);
    };
    await withOutputFolders(folders, () => solveAll(found, settings, values.jobs, totals, { ...context, fail }));
    if (mirror && format === 'html') await writeSite(mirror.out, wording, context);
    // A file of several puzzles has numbered pictures, which cannot be told from an earlier run's.
    if (isReused && !picture) {
      const fresh = new Set(found.files.filter((file) => !unsolved.has(displayName(file))).map(outputNamer(mirror)));
      const isOutput = (file: string): boolean => file.endsWith(mirror.extension) && isAnswerFile(file, headOf);
      const warning = leftoverWarning(folders, mirror, { inputs: found.files, fresh, isOutput });
      if (warning) context.warn(warning);
    }
    return totals;
  },
};
