// Makes a book or a series: reads and checks, plans, makes the grids, and prints.
import type { Context } from '../../batch/context.js';
import { protectInputs } from '../../batch/outputs.js';
import { displayName, readRequired } from '../../batch/read.js';
import { coverDimensions } from '../../book/cover/dimensions.js';
import { pageFitOf, planPuzzles } from '../../book/plan.js';
import { pageCountWarning, trimWarning } from '../../book/print-rules.js';
import type { BookSpec } from '../../book/spec.js';
import { INCH } from '../../draw/drawing.js';
import type { Typeface } from '../../draw/typeface.js';
import { isTranslation } from '../../draw/wording/phrase.js';
import type { Seed } from '../../generate/random.js';
import { BOOK_OPTIONS, type BookValues } from '../../options/book.js';
import { type Message, messageText } from '../../puzzle/message.js';
import { shapeFileOf, warnOfColumns } from '../columns.js';
import type { Job } from '../job.js';
import { readSettings, settingsFiles } from '../puzzle-settings.js';
import type { BookVolume } from '../summaries.js';
import { extraFiles, readWording } from './extras.js';
import { type BookFiles, bookFiles, pathsOf } from './files.js';
import { makeGrids, type Series } from './grids.js';
import { readLocks, updateLock } from './locks.js';
import type { Printed } from './print.js';
import { readSpec, warnOfIdleOptions } from './spec.js';
import { type LockReport, overlapOf, reportLists, reportLock } from './summary.js';
import { checkPrintable, usableSecret, usableThemes } from './texts.js';
import { readTitledLists } from './themes.js';

export interface BookSummary {
  readonly seed: Seed;
  /** It is not if every puzzle was finished or locked. */
  readonly isSeedUsed: boolean;
  readonly volumes: readonly (BookVolume & Pick<Printed, 'hasSpineText'>)[];
  readonly lock?: LockReport;
  /** What became of the lists. */
  readonly remarks: readonly Message[];
}

const MODEL_WRITTEN = 'the translation is model-written; have a native speaker read it before the book goes on sale';

async function readFont(
  file: string | undefined,
  context: Context,
): Promise<{ typeface: Typeface; font?: Uint8Array }> {
  const { builtInTypeface, readTypeface } = await import('../../draw/typeface.js');
  if (file === undefined) return { typeface: builtInTypeface() };
  return readRequired(file, context, (font) => ({ typeface: readTypeface(font), font }));
}

function warnOfPrinting(
  { format: { trim, worksheet }, paper }: BookSpec,
  printed: readonly Printed[],
  context: Context,
): void {
  const refusals = worksheet
    ? []
    : [trimWarning(trim), ...printed.map(({ pages }) => pageCountWarning(trim, pages, paper))];
  const warnings = [...printed.flatMap((each) => each.warnings), ...refusals].filter(
    (warning) => warning !== undefined,
  );
  new Map(warnings.map((warning) => [messageText(warning), warning])).forEach((warning) => void context.warn(warning));
}

function volumeSummaries(
  spec: BookSpec,
  { volumes }: Series,
  files: readonly BookFiles[],
  printed: readonly Printed[],
): BookSummary['volumes'] {
  const inches = (points: number): number => Number((points / INCH).toFixed(3));
  return overlapOf(volumes, spec.settings).map((overlap, index) => {
    const { pages, hasSpineText } = printed[index];
    const { width, height, spine } = coverDimensions(spec.format.trim, pages, spec.paper);
    const cover = { width: inches(width), height: inches(height), spine: inches(spine.width) };
    return { out: files[index].out, puzzles: volumes[index].puzzles.length, pages, ...overlap, cover, hasSpineText };
  });
}

async function makeBook(inputs: readonly string[], values: BookValues, context: Context): Promise<BookSummary> {
  const { jobs } = values;
  const files = bookFiles(values);
  const withoutLevel = { ...values, difficulty: undefined };
  const otherFiles = settingsFiles(withoutLevel).concat(values.font ?? [], values.config ?? [], extraFiles(values));
  const run = await readSettings(withoutLevel, context);
  const wording = await readWording(values, context);
  const given = await readTitledLists(
    inputs,
    values,
    { ...run, wording, skipped: otherFiles.concat(pathsOf(files)) },
    context,
  );
  protectInputs(
    given.flatMap((list) => [list.file, shapeFileOf(list) ?? []].flat()).concat(otherFiles),
    pathsOf(files),
    (path) => files.flatMap(Object.entries).find(([, own]) => own === path)?.[0] ?? 'out',
  );
  const asked = await readSpec(values, run, wording, given, context);
  const isOneSheet = values.worksheet && values.title !== undefined && given.length === 1;
  const lists = isOneSheet
    ? [{ ...given[0], title: asked.imprint.title as string }]
    : given.slice(0, asked.count * files.length);
  warnOfColumns(lists, values, context);
  warnOfIdleOptions(values, lists, context);
  const locks = await readLocks(files, run.banned, context);
  const locked = locks.flatMap(({ puzzles }) => puzzles);

  const { typeface, font } = await readFont(values.font, context);
  await checkPrintable(typeface, asked, lists, context);
  const fit = await context.blocking(() => pageFitOf(asked, lists, typeface));
  const themes = await usableThemes(asked, lists, fit, values.encoding, context);
  // With `pick`, a list is not meant to be whole.
  const requireAll = values.requireAll && values.pick === undefined;
  const spec = { ...asked, settings: { ...asked.settings, secret: usableSecret(asked, fit, context), requireAll } };
  const plan = await context.blocking(() => planPuzzles(spec, themes, locked, fit));

  const names = lists.map(({ file, isStock }) => (isStock ? 'built-in themes' : displayName(file)));
  const series = await makeGrids(spec, plan, { offensive: run.settings.offensive, fit, names, jobs }, context);
  const updates = locks.map((lock) => updateLock(lock, series.volumes, files));
  const { writeVolumes } = await import('./write.js');
  const printed = await writeVolumes(
    series.volumes,
    files,
    updates,
    { settings: { spec, emblem: series.emblem, font }, typeface, jobs },
    context,
  );
  warnOfPrinting(spec, printed, context);
  return {
    seed: spec.seed,
    isSeedUsed: plan.volumes.flat().some(({ solution }) => !solution),
    volumes: volumeSummaries(spec, series, files, printed),
    remarks: [...reportLists(asked, given, themes, plan, context), ...(isTranslation(wording) ? [MODEL_WRITTEN] : [])],
    lock: values.lock === undefined ? undefined : reportLock(plan, series.volumes, updates, context),
  };
}

export const bookJob: Job<typeof BOOK_OPTIONS, BookSummary> = {
  options: BOOK_OPTIONS,
  settingsFile: { options: BOOK_OPTIONS, inputs: 'lists' },
  run: makeBook,
};
