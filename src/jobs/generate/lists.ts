// The lists of a `generate` run, and the names that their files take.

import type { Context } from '../../batch/context.js';
import { checkMirror, type Mirror, outputNamer } from '../../batch/outputs.js';
import { type Listing, warnOfUnprinted } from '../../formats/write/listing.js';
import { byFile, type ListOptions, labelInFile, type Theme } from '../../lists/theme.js';
import { describeFiles, tryEach, usableTheme, warnAbout } from '../../lists/usable.js';
import { foldedName, WORKBOOK_ENDING } from '../../puzzle/file-names.js';
import type { RunSettings } from '../puzzle-settings.js';
import { loadThemes } from '../themes.js';

export interface UsableList {
  readonly theme: Theme;
  /** Without repeats, and without the words that were rejected. Never empty. */
  readonly words: readonly string[];
}

/** In characters of up to four bytes, well within the 255 bytes of a file's name. */
const LONGEST_SLUG = 40;

/** A file or a theme that cannot be used is reported and counted, and the rest go on. */
export async function loadLists(
  files: readonly string[],
  options: ListOptions & Listing & { readonly title?: string },
  { settings, shapes }: RunSettings,
  context: Context,
): Promise<{ lists: UsableList[]; failed: number }> {
  const { themes, failed } = await loadThemes(files, { ...options, language: settings.language }, context);
  for (const note of describeFiles(themes)) context.note(note);
  warnOfUnprinted(themes, options, context);
  for (const file of byFile(themes.filter(({ pictureFile }) => pictureFile)).keys())
    warnAbout(file, context)('the pictures were not used; the book command prints them');
  const usable = (theme: Theme): UsableList => {
    const grids = shapes.map((shape) => ({ ...settings, shape, ...theme.own }));
    return {
      theme: { ...theme, title: options.title ?? theme.title },
      words: usableTheme(theme, grids, context).words,
    };
  };
  const lists = await context.blocking(() => tryEach(themes, context, usable));
  return { lists, failed: failed + themes.length - lists.length };
}

function slugOf(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['theme'];
  return Array.from(words.join('-')).slice(0, LONGEST_SLUG).join('').replace(/-$/, '');
}

/**
 * Where each list's files go, and the folders that they need. `Sea Life` of `themes.csv` is `themes-sea-life`, with a
 * number if that is taken. `animals.xlsx` beside `animals.txt` is `animals-xlsx`.
 */
export function outputStems(lists: readonly UsableList[], mirror: Mirror): { stems: string[]; folders: string[] } {
  const stemOfFile = outputNamer(mirror);
  const files = [...byFile(lists.map(({ theme }) => theme)).keys()];
  const ofTexts = new Set(files.filter((file) => !WORKBOOK_ENDING.test(file)).map(stemOfFile));
  const isTwin = (file: string): boolean => WORKBOOK_ENDING.test(file) && ofTexts.has(stemOfFile(file));
  const taken = new Map(files.map((file) => [foldedName(stemOfFile(file)), 1]));
  const stems = lists.map(({ theme }) => {
    const label = labelInFile(theme) ?? (isTwin(theme.file) ? 'xlsx' : undefined);
    if (label === undefined) return stemOfFile(theme.file);
    const wanted = `${stemOfFile(theme.file)}-${slugOf(label)}`;
    let stem = wanted;
    let uses = taken.get(foldedName(wanted)) ?? 1;
    while (taken.has(foldedName(stem))) stem = `${wanted}-${++uses}`;
    taken.set(foldedName(stem), 1).set(foldedName(wanted), uses);
    return stem;
  });
  const folders = checkMirror(
    files.filter((file) => !isTwin(file)),
    mirror,
    [],
  );
  return { stems, folders };
}
