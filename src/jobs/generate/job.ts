// Makes puzzles from word lists: into a folder, or as printed results.

import { join, sep } from 'node:path';
import { findInputs } from '../../batch/find.js';
import { leftoverWarning } from '../../batch/leftovers.js';
import { protectInputs } from '../../batch/outputs.js';
import { statOf } from '../../batch/paths.js';
import { headOf } from '../../batch/read.js';
import { withOutputFolders } from '../../batch/write.js';
import { ANSWER_EXTENSIONS } from '../../formats/write/answers.js';
import { PUZZLE_EXTENSIONS } from '../../formats/write/generated.js';
import { acceptWords } from '../../generate/accept.js';
import { freshSeed, type Seed } from '../../generate/random.js';
import { GENERATE_OPTIONS } from '../../options/generate.js';
import { UsageError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { plural } from '../../puzzle/phrasing.js';
import type { Job } from '../job.js';
import { checkPrintable, isOurPicture, readPictureSettings, writeIndex } from '../pictures.js';
import { readSettings, settingsFiles } from '../puzzle-settings.js';
import { readSpelling } from '../reading.js';
import { type GenerateTotals, generateAll } from './batch.js';
import { loadLists, outputStems } from './lists.js';
import { type GeneratePlan, outputsOf } from './step.js';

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
  const clash = outputs.find((output) => seen.size === seen.add(output).size);
  if (clash)
    throw new UsageError(`${clash} would be both a puzzle and a key; rename one of the lists`, {
      code: 'would-overwrite',
      values: { output: clash },
    });
}

export const generateJob: Job<typeof GENERATE_OPTIONS, GenerateSummary> = {
  options: GENERATE_OPTIONS,
  async run(inputs, values, context): Promise<GenerateSummary> {
    const { out, pick, width, left, seed = freshSeed() } = values;
    const format = values.format ?? (out === undefined ? 'sheet' : 'classic');
    const picture = await readPictureSettings(format, values, context);
    const run = await readSettings(values, context);
    const { settings, shapes } = run;
    const others = settingsFiles(values).concat(values.font ?? []);
    const found = await findInputs(inputs, { out, isOutput: isEarlierPuzzle, besides: others[0] });
    acceptWords(settings.secret ?? [], settings, (warning) => context.warn(`the secret word ${warning}`));
    found.unreadable.forEach(context.fail);
    const { lists, failed: unusable } = await loadLists(
      found.files,
      { ...values, list: format === 'json' ? 'words' : values.list },
      run,
      context,
    );
    others.push(...lists.flatMap(({ theme }) => theme.shapeFile ?? []));
    const failed = found.unreadable.length + unusable;
    if (format === 'classic' && out === undefined && (values.count ?? lists.length + unusable) > 1)
      throw new UsageError(
        say`a classic file holds one puzzle; add ${option('out', 'DIR')} for a file each, or ${option('format', 'json')}`,
      );
    if (picture && out === undefined) checkPrintable(picture.format, values.count ?? lists.length + unusable, context);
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
    if (isReused)
      protectInputs(
        found.files.concat(others),
        Array.from({ length: count }, (_, index) => outputsOf(plan, index)).flat(),
      );
    const totals = await withOutputFolders(folders, () => generateAll(plan, values.jobs, context));
    if (mirror && format === 'html') await writeIndex(mirror.out, folders, context);
    if (isReused)
      warnOfLeftovers(
        folders,
        totals.made.flatMap((index) => outputsOf(plan, index)),
      );
    return { ...totals, count, failed: failed + totals.failed, seed };
  },
};
