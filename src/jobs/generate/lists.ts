// The lists of a `generate` run: one for each theme, with the name that its files take.

import type { Context } from '../../batch/context.js';
import { type Mirror, outputNamer } from '../../batch/outputs.js';
import { stemOf } from '../../batch/paths.js';
import { STDIN } from '../../batch/read.js';
import type { ListOptions } from '../../formats/read/options.js';
import type { Listing } from '../../formats/write/listing.js';
import type { OwnSettings } from '../../generate/settings.js';
import { titleFromName } from '../../lists/titles.js';
import { InputError } from '../../puzzle/errors.js';
import { say } from '../../puzzle/message.js';
import { quoted } from '../../puzzle/phrasing.js';
import { cluesOf, ownSettings, shapeFileOf, warnOfColumns } from '../columns.js';
import type { RunSettings } from '../puzzle-settings.js';
import { type FileTheme, loadThemes, type Tried, tablesRead, themeName, tryEach, usableWords } from '../word-lists.js';

export interface NamedList {
  /** As given, or `-`. */
  readonly file: string;
  /** The theme's name, or else the file's without its folder and extension. */
  readonly title?: string;
  /** The title as a picture prints it. */
  readonly heading: string;
  /** What tells it from the other themes of its file, if there are any: its name, or else its number. */
  readonly theme?: string;
  /** As typed, without repeats and without the words that were rejected. Never empty. */
  readonly words: readonly string[];
  /** Every word that the file lists. */
  readonly typed: readonly string[];
  readonly clues: ReadonlyMap<string, string>;
  readonly own: OwnSettings;
  readonly shapeFile?: string;
}

interface Titling {
  readonly title?: string;
}

/** In characters of up to four bytes, well within the 255 bytes of a file's name. */
const LONGEST_SLUG = 40;

/** What starts a message about one theme of several. */
export function inTheme(theme: string | undefined): string {
  return theme === undefined ? '' : `in ${quoted(theme)}, `;
}

async function listOf(
  list: FileTheme,
  { encoding, title: given }: ListOptions & Titling,
  { settings, shapes }: RunSettings,
  context: Context,
): Promise<NamedList> {
  const { file, name, words: typed, lines } = list;
  const theme = themeName(list);
  const title = name ?? (file === STDIN ? undefined : stemOf(file));
  try {
    const own = await ownSettings(list, encoding, context);
    const words = usableWords(
      file,
      list,
      shapes.map((shape) => ({ ...settings, shape, ...own })),
      context,
    );
    const heading = given ?? name ?? titleFromName(title ?? '', settings);
    return { file, title, heading, theme, words, typed, clues: cluesOf(list), own, shapeFile: shapeFileOf(list) };
  } catch (error) {
    if (!(error instanceof InputError) || theme === undefined) throw error;
    const { code, values, sentence, line = lines[0] } = error;
    throw new InputError(say`${inTheme(theme)}${sentence}`, { code, values, line });
  }
}

/** A file or a theme that cannot be used is told and counted, and the rest go on. */
export async function loadLists(
  files: readonly string[],
  options: ListOptions & Listing & Titling,
  run: RunSettings,
  context: Context,
): Promise<Tried<NamedList>> {
  const { results: themes, failed } = await loadThemes(files, options, context);
  for (const note of tablesRead(themes)) context.note(note);
  warnOfColumns(themes, options, context);
  const lists = await tryEach(
    themes,
    ({ file }) => file,
    context,
    (theme) => listOf(theme, options, run, context),
  );
  return { results: lists.results, failed: failed + lists.failed };
}

function slugOf(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['theme'];
  return Array.from(words.join('-')).slice(0, LONGEST_SLUG).join('').replace(/-$/, '');
}

/** Where each list's files go. `Sea Life` of `themes.csv` is `themes-sea-life`, with a number if that is taken. */
export function stemsOf(lists: readonly NamedList[], mirror: Mirror): string[] {
  const stemOfFile = outputNamer(mirror);
  // Some file systems tell neither case nor composition apart.
  const keyOf = (stem: string): string => stem.normalize().toUpperCase();
  const taken = new Map(lists.map(({ file }) => [keyOf(stemOfFile(file)), 1]));
  return lists.map(({ file, theme }) => {
    if (theme === undefined) return stemOfFile(file);
    const wanted = `${stemOfFile(file)}-${slugOf(theme)}`;
    let stem = wanted;
    let uses = taken.get(keyOf(wanted)) ?? 1;
    while (taken.has(keyOf(stem))) stem = `${wanted}-${++uses}`;
    taken.set(keyOf(stem), 1).set(keyOf(wanted), uses);
    return stem;
  });
}
