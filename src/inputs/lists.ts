// The lists of a `generate` run, and the puzzles that they give.

import { type Listing, warnOfUnprinted } from '../formats/write/listing.js';
import { type Deal, type DealOptions, dealWords } from '../generate/deal.js';
import { type Generated, generatePuzzle } from '../generate/generate.js';
import type { PuzzleSettings } from '../generate/settings.js';
import type { Shape } from '../generate/shapes.js';
import { byFile, type ListOptions, type Theme } from '../lists/theme.js';
import { describeFiles, tryEach, usableTheme, warnAbout } from '../lists/usable.js';
import { withClues } from '../puzzle/puzzle.js';
import type { Files } from './files.js';
import type { RunSettings } from './puzzle-settings.js';
import { loadThemes } from './themes.js';

export interface UsableList {
  readonly theme: Theme;
  /** Without repeats, and without the words that were rejected. Never empty. */
  readonly words: readonly string[];
}

export interface Batch {
  readonly lists: readonly UsableList[];
  readonly dealing: DealOptions;
  readonly settings: PuzzleSettings;
  /** The puzzles take them in turn. */
  readonly shapes: readonly (Shape | undefined)[];
}

/** A file or a theme that cannot be used is reported and counted, and the rest go on. */
export async function loadLists(
  paths: readonly string[],
  options: ListOptions & Listing & { readonly title?: string },
  { settings, shapes }: RunSettings,
  files: Files,
): Promise<{ lists: UsableList[]; failed: number }> {
  const { themes, failed } = await loadThemes(paths, { ...options, language: settings.language }, files);
  for (const note of describeFiles(themes)) files.note(note);
  warnOfUnprinted(themes, options, files);
  for (const file of byFile(themes.filter(({ pictureFile }) => pictureFile)).keys())
    warnAbout(file, files)('the pictures were not used; the book command prints them');
  const usable = (theme: Theme): UsableList => {
    const grids = shapes.map((shape) => ({ ...settings, shape, ...theme.own }));
    return {
      theme: { ...theme, title: options.title ?? theme.title },
      words: usableTheme(theme, grids, files).words,
    };
  };
  const lists = await files.blocking(() => tryEach(themes, files, usable));
  return { lists, failed: failed + themes.length - lists.length };
}

/** Every thread deals the whole batch and skips what is not its own, so that threads need not agree on anything. */
function dealer({ lists, dealing }: Batch): (index: number) => Deal {
  const words = lists.map((list) => list.words);
  let deals = dealWords(words, dealing);
  let last: Deal | undefined;
  return (index) => {
    if (last && last.index > index) deals = dealWords(words, dealing);
    while (last?.index !== index) last = deals.next().value as Deal;
    return last;
  };
}

/** Gives the function that makes the batch's puzzle of any index. */
export function puzzleMaker(batch: Batch): (index: number) => Generated & { readonly theme: Theme } {
  const { lists, shapes } = batch;
  const dealAt = dealer(batch);
  return (index) => {
    const deal = dealAt(index);
    const { theme, words } = lists[deal.list];
    const settings = { ...batch.settings, shape: shapes[index % shapes.length], ...theme.own };
    // Rejected words were told when the list was read. They are passed on, since a larger size must hold them too.
    const given = deal.words === words && shapes.length === 1 ? theme.words : deal.words;
    const made = generatePuzzle(given, settings, deal.seed, () => {});
    return { ...made, theme, puzzle: { ...withClues(made.puzzle, theme.clues), text: theme.text } };
  };
}
