// Makes puzzles from word lists: into a folder, or as printed results.

import { join, sep } from 'node:path';
import { type Context, startProgress } from '../../batch/context.js';
import { findInputs } from '../../batch/find.js';
import type { Outcome } from '../../batch/lane.js';
import { leftoverWarning } from '../../batch/leftovers.js';
import { protectInputs } from '../../batch/outputs.js';
import { workerFile } from '../../batch/package.js';
import { statOf } from '../../batch/paths.js';
import { headOf } from '../../batch/read.js';
import { type runBatch, withWorkers } from '../../batch/run.js';
import { withOutputFolders } from '../../batch/write.js';
import { ANSWER_EXTENSIONS } from '../../formats/write/answers.js';
import { PUZZLE_EXTENSIONS } from '../../formats/write/generated.js';
import { acceptWords, refuseWord } from '../../generate/accept.js';
import { freshSeed, type Seed } from '../../generate/random.js';
import { loadLists } from '../../inputs/lists.js';
import { MS_PER_PUZZLE, readSettings, settingsFiles } from '../../inputs/puzzle-settings.js';
import { readWording, wordingFile } from '../../inputs/wording.js';
import { inTheme } from '../../lists/theme.js';
import { GENERATE_OPTIONS } from '../../options/generate.js';
import { readSpelling } from '../../options/matching.js';
import { UsageError } from '../../puzzle/errors.js';
import { displayName } from '../../puzzle/file-names.js';
import { option, say } from '../../puzzle/message.js';
import { grouped, plural } from '../../puzzle/phrasing.js';
import { onDisk } from '../disk.js';
import type { Job } from '../job.js';
import { checkOutFolder, protectLocks } from '../outputs.js';
import {
  checkFitsStdout,
  isOurPicture,
  MS_PER_PICTURE,
  printContent,
  readPictureSettings,
  writeSite,
} from '../pictures.js';
import { outputStems } from './names.js';
import { type GeneratePlan, type GenerateResult, generateStep, outputsOf } from './step.js';

export interface GenerateTotals {
  puzzles: number;
  words: number;
  failed: number;
  /** The indices of the puzzles that were made. */
  readonly made: number[];
}

/** A long batch drawn from one list would otherwise bury its errors in warnings. */
const MOST_WARNINGS = 50;

/** Each list's first puzzle is made before any other, so that a list that cannot fit fails once and not for hours. */
async function generateAll(plan: GeneratePlan, jobs: number, context: Context): Promise<GenerateTotals> {
  const { lists, dealing, presentation } = plan;
  const totals: GenerateTotals = { puzzles: 0, words: 0, failed: 0, made: [] };
  const failedLists = new Set<number>();
  const warned = new Set<string>();
  const advance = startProgress(context, dealing.count, 'puzzles');

  function warnOnce(warning: string): void {
    if (warned.size > MOST_WARNINGS || warned.has(warning)) return;
    warned.add(warning);
    context.warn(warned.size > MOST_WARNINGS ? 'further warnings about words are not shown' : warning);
  }

  function onOutcome(outcome: Outcome<GenerateResult>, index: number): void | Promise<void> {
    const { theme } = lists[index % lists.length];
    const file = displayName(theme.file);
    if (outcome.failure) {
      const which = dealing.count > lists.length ? `puzzle ${grouped(Math.floor(index / lists.length) + 1)}: ` : '';
      totals.failed++;
      failedLists.add(index % lists.length);
      return context.fail({
        ...outcome.failure,
        sentence: say`${inTheme(theme)}${which}${outcome.failure.sentence}`,
        file,
      });
    }
    const { words, warnings, content } = outcome.result;
    for (const warning of warnings) warnOnce(`${file}: ${inTheme(theme)}${warning}`);
    const gap = presentation.format === 'sheet' && totals.puzzles > 0 ? '\n\n' : '';
    totals.made.push(index);
    totals.puzzles++;
    totals.words += words;
    return content === undefined ? undefined : printContent(gap ? gap + content : content, context);
  }

  function make(items: readonly number[], run: typeof runBatch): Promise<unknown> {
    const step = { makeStep: generateStep, worker: workerFile('generate'), settings: plan, items };
    const milliseconds = items.length * (MS_PER_PUZZLE + (plan.picture ? 2 * MS_PER_PICTURE[plan.picture.format] : 0));
    return run({ ...step, milliseconds, jobs, ordered: !plan.stems, context, advance, onOutcome });
  }

  const indices = Array.from({ length: dealing.count }, (_, index) => index);
  await withWorkers(async (run) => {
    await make(indices.splice(0, lists.length), run);
    const rest = indices.filter((index) => !failedLists.has(index % lists.length));
    const skipped = indices.length - rest.length;
    if (skipped > 0) {
      context.note(
        `skipped ${plural(skipped, 'more puzzle')} from ${failedLists.size > 1 ? 'those lists' : 'that list'}`,
      );
      totals.failed += skipped;
      advance(skipped);
    }
    await make(rest, run);
  });
  return totals;
}

interface GenerateSummary extends GenerateTotals {
  /** How many puzzles were tried: none if no list could be used. */
  readonly count: number;
  readonly seed: Seed;
}

/** Whether a file in the output folder is a puzzle from an earlier run, and so no word list. */
function isEarlierPuzzle(file: string): boolean {
  if (isOurPicture(file)) return true;
  const [extension] = PUZZLE_EXTENSIONS.classic;
  if (file.endsWith(extension))
    return statOf(file.slice(0, -extension.length) + ANSWER_EXTENSIONS.classic) !== undefined;
  if (!file.endsWith(ANSWER_EXTENSIONS.json))
    return file.endsWith(ANSWER_EXTENSIONS.classic) || file.endsWith(ANSWER_EXTENSIONS.text);
  return /^\{"version":\d+,"(title|seed)":/.test(headOf(file));
}

/** The key of `piano` would be the puzzle of `piano-key`. */
function checkKeyNames(plan: GeneratePlan): void {
  const outputs = plan.lists.slice(0, plan.dealing.count).flatMap((_, index) => outputsOf(plan, index));
  const seen = new Set<string>();
  const clash = outputs.find((output) => seen.size === seen.add(output.toUpperCase()).size);
  if (clash)
    throw new UsageError(`${clash} would be both a puzzle and a key; rename one of the lists`, {
      code: 'would-overwrite',
      values: { output: clash },
    });
}

export const generateJob: Job<typeof GENERATE_OPTIONS, GenerateSummary> = {
  options: GENERATE_OPTIONS,
  async run(inputs, given, context): Promise<GenerateSummary> {
    const { wording, language } = await readWording(given, onDisk(context));
    const values = { ...given, language };
    const { out, pick, width, left, seed = freshSeed() } = values;
    checkOutFolder(out);
    const format = values.format ?? (out === undefined ? 'sheet' : 'classic');
    const picture = await readPictureSettings(format, values, wording, context);
    const run = await readSettings(values, onDisk(context));
    const { settings, shapes } = run;
    const others = settingsFiles(values).concat(values.font ?? [], wordingFile(values.wording));
    const found = await findInputs(inputs, { out, isOutput: isEarlierPuzzle, besides: others[0] });
    acceptWords(
      settings.secret ?? [],
      settings,
      context.refusesWords ? refuseWord : (warning) => context.warn(`the secret word ${warning}`),
    );
    found.unreadable.forEach(context.fail);
    const { lists, failed: unusable } = await loadLists(
      found.files,
      { ...values, list: format === 'json' ? 'words' : values.list },
      run,
      onDisk(context),
    );
    others.push(...lists.flatMap(({ theme }) => theme.shapeFile ?? []));
    const failed = found.unreadable.length + unusable;
    if (format === 'classic' && out === undefined && (values.count ?? lists.length + unusable) > 1)
      throw new UsageError(
        say`a classic file holds one puzzle; add ${option('out', 'DIR')} for a file each, or ${option('format', 'json')}`,
      );
    if (picture && out === undefined) checkFitsStdout(picture.format, values.count ?? lists.length + unusable, context);
    const mirror = out === undefined ? out : { root: found.root, out, extension: '' };
    const isReused = mirror && statOf(mirror.out);
    const warnOfLeftovers = (folders: readonly string[], fresh: readonly string[]): void => {
      const files = { inputs: found.files.concat(others), fresh: new Set(fresh), isOutput: isEarlierPuzzle };
      const warning = mirror && leftoverWarning(folders, mirror, files);
      if (warning) context.warn(warning);
    };
    if (lists.length === 0) {
      if (isReused) warnOfLeftovers([join(mirror.out, sep)], []);
      return { count: 0, puzzles: 0, words: 0, failed, made: [], seed };
    }

    if (values.seed === undefined) context.note(say`seed ${seed}; add ${option('seed', seed)} to make the same again`);
    const count = values.count ?? lists.length;
    if (count < lists.length)
      context.warn(say`${option('count', count)} leaves ${plural(lists.length - count, 'list')} unused`);
    const { stems, folders = [] } = mirror ? outputStems(lists, mirror) : {};
    const plan = {
      lists,
      dealing: { count, pick, seed, ...readSpelling(values) },
      settings,
      shapes,
      presentation: { format, width, left, list: values.list, case: values.case },
      picture,
      stems,
    };
    if (mirror && picture) checkKeyNames(plan);
    if (isReused) {
      const outputs = Array.from({ length: count }, (_, index) => outputsOf(plan, index)).flat();
      protectInputs(found.files.concat(others), outputs);
      if (format === 'json') protectLocks(outputs);
    }
    const totals = await withOutputFolders(folders, () => generateAll(plan, values.jobs, context));
    if (mirror && format === 'html') await writeSite(mirror.out, wording, context);
    if (isReused)
      warnOfLeftovers(
        folders,
        totals.made.flatMap((index) => outputsOf(plan, index)),
      );
    return { ...totals, count, failed: failed + totals.failed, seed };
  },
};
