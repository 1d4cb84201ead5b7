// Finds a book's lists on disk, and the folders that make its chapters.

import { dirname, relative, resolve, sep } from 'node:path';
import type { Context } from '../../batch/context.js';
import { findInputs } from '../../batch/find.js';
import { packagePath } from '../../batch/package.js';
import { realPath, statOf } from '../../batch/paths.js';
import { loadBookThemes, withFolderChapters } from '../../inputs/book.js';
import { loadThemes } from '../../inputs/themes.js';
import type { ListOptions, Theme } from '../../lists/theme.js';
import type { BookParts } from '../../options/book-spec.js';
import { FatalError, fatal } from '../../puzzle/errors.js';
import { firstFew } from '../../puzzle/phrasing.js';
import { onDisk } from '../disk.js';

const FILES_NAMED = 3;

function isFolder(input: string): boolean {
  return statOf(input)?.isDirectory() ?? false;
}

/** The folder that could be a file's chapter: the one just below the input, if that is a folder too, or else its own. */
function folderOf(file: string, input: string): string {
  const own = dirname(resolve(file));
  return (isFolder(input) ? resolve(input, relative(input, own).split(sep)[0]) : own).replaceAll(sep, '/');
}

/**
 * Each file with its folder, in the order of the arguments. Within a folder or a pattern, `2-owls` comes before
 * `10-bats`.
 */
async function findLists(inputs: readonly string[], skipped: readonly string[]): Promise<Map<string, string>> {
  const order = new Intl.Collator('en', { numeric: true });
  const seen = new Set(skipped.map(realPath));
  const lists = new Map<string, string>();
  for (const input of inputs) {
    const { files, unreadable } = await findInputs([input]);
    if (unreadable.length > 0) throw fatal(unreadable[0]);
    for (const file of files.sort(order.compare)) {
      if (!seen.has(realPath(file)) || file === input) lists.set(file, folderOf(file, input));
      seen.add(realPath(file));
    }
  }
  return lists;
}

/** A folder does not yield its Markdown files, since they are often notes. */
async function warnOfMarkdown(inputs: readonly string[], used: readonly string[], context: Context): Promise<void> {
  const { matchFiles } = await import('../../batch/glob.js');
  const known = new Set(used.map(realPath));
  const pages = inputs
    .filter(isFolder)
    .flatMap((folder) => matchFiles(folder.replace(/[/\\]*$/, '/'), '**/*.md').files)
    .filter((file) => !known.has(realPath(file)) && !/readme\.md$/i.test(file));
  if (pages.length > 0)
    context.warn(`Markdown in a folder is not read (${firstFew(pages, FILES_NAMED)}); name each file that is a list`);
}

/** With no inputs, the built-in themes. A folder does not yield the files that are `skipped`. */
export async function findBookThemes(
  inputs: readonly string[],
  skipped: readonly string[],
  options: ListOptions,
  parts: BookParts,
  context: Context,
): Promise<Theme[]> {
  const lists = await findLists(inputs.length > 0 ? inputs : [packagePath('data/themes')], skipped);
  const files = [...lists.keys()];
  if (inputs.length === 0)
    return (await loadThemes(files, {}, onDisk(context))).themes.map((theme) => ({ ...theme, isStock: true }));
  const hasFolders = inputs.some(isFolder);
  if (hasFolders) await warnOfMarkdown(inputs, [...skipped, ...files], context);
  if (files.length === 0)
    throw new FatalError(`there is no word list in ${inputs.join(', ')}; add one`, { code: 'no-input' });
  const themes = await loadBookThemes(files, options, parts, onDisk(context));
  // Files that are named one by one, each from its own folder, are only a collection.
  if (!hasFolders && new Set(lists.values()).size === lists.size) return themes;
  return withFolderChapters(themes, lists, { language: parts.settings.language ?? parts.wording.language });
}
