// Reads the lists of a book and names them.

import type { Context } from '../../batch/context.js';
import { findInputs } from '../../batch/find.js';
import { packagePath } from '../../batch/package.js';
import { realPath, stemOf } from '../../batch/paths.js';
import { STDIN } from '../../batch/read.js';
import { phrase, type Wording } from '../../draw/wording/phrase.js';
import type { ListOptions } from '../../formats/read/options.js';
import type { PuzzleSettings } from '../../generate/settings.js';
import { printedTitle, titleFromName } from '../../lists/titles.js';
import { FatalError, fatal } from '../../puzzle/errors.js';
import { plural, tidy } from '../../puzzle/phrasing.js';
import type { Source } from '../../text/source.js';
import { type FileTheme, loadThemes, type Tried, tryEach } from '../word-lists.js';
import { finishedThemes, type MaybeFinished } from './finished.js';

export interface TitledList extends FileTheme, MaybeFinished {
  readonly title: string;
  readonly isStock: boolean;
}

/** As in `01-birds.txt`, where it only sets the order. */
const ORDINAL = /^\d{1,4}[-_. ]+(?=\D)/;

/** A book with a list missing is no use. */
function allOf<T>({ results, failed }: Tried<T>): T[] {
  if (failed === 0) return results;
  throw new FatalError(`${plural(failed, 'list')} could not be used, so no book was written`, { code: 'bad-input' });
}

/** Runs `work` on each item. Every fault is told, and then the run ends. */
export async function everyOrNone<T, R>(
  items: readonly T[],
  fileOf: (item: T) => string,
  context: Context,
  work: (item: T) => R | Promise<R>,
): Promise<R[]> {
  return allOf(await tryEach(items, fileOf, context, work));
}

/** The files in the order of the arguments. Within a folder or a pattern, `2-owls` comes before `10-bats`. */
async function findLists(inputs: readonly string[], skipped: readonly string[]): Promise<string[]> {
  const order = new Intl.Collator('en', { numeric: true });
  const seen = new Set(skipped.map(realPath));
  const lists: string[] = [];
  for (const input of inputs) {
    const { files, unreadable } = await findInputs([input]);
    if (unreadable.length > 0) throw fatal(unreadable[0]);
    for (const file of files.sort(order.compare)) {
      const isSkipped = seen.has(realPath(file)) && (file !== input || lists.includes(file));
      if (!isSkipped) lists.push(file);
      seen.add(realPath(file));
    }
  }
  return lists;
}

interface Reading {
  readonly settings: PuzzleSettings;
  readonly wording: Wording;
  /** The run's other files, which a folder does not yield. */
  readonly skipped: readonly string[];
}

/** With no inputs, the built-in themes. A finished puzzle is a list of its own. */
export async function readTitledLists(
  inputs: readonly string[],
  options: ListOptions,
  { settings, wording, skipped }: Reading,
  context: Context,
): Promise<TitledList[]> {
  const isStock = inputs.length === 0;
  const files = await findLists(isStock ? [packagePath('data/themes')] : inputs, skipped);
  if (files.length === 0)
    throw new FatalError(`there is no word list in ${inputs.join(', ')}; add one`, { code: 'no-input' });
  const { language, ignoreAccents, wrap, offensive } = settings;
  const spelling = isStock ? {} : { language: language ?? wording.language };
  const stems = files.map(stemOf);
  const areNumbered = stems.length > 1 && stems.every((stem) => ORDINAL.test(stem));
  const titleOf = (file: string): string => {
    const stem = stemOf(file);
    const name = areNumbered || stem.startsWith('0') ? stem.replace(ORDINAL, '') : stem;
    return (file !== STDIN && titleFromName(name, spelling)) || phrase(wording, 'title');
  };
  const finished = (source: Source, own: ListOptions): MaybeFinished[] | undefined =>
    finishedThemes(source, { ...own, language, ignoreAccents, wrap }, offensive);
  const themes: (FileTheme & MaybeFinished)[] = allOf(
    await (isStock ? loadThemes(files, {}, context) : loadThemes(files, options, context, finished)),
  );
  return themes.map((theme) => {
    const name = tidy(theme.name ?? '');
    const title = theme.finished ? printedTitle(name, spelling) : name;
    return { ...theme, title: title || titleOf(theme.file), isStock };
  });
}
