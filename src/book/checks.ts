// Checks a book's texts against its font, and its words against its pages.

import type { Weight } from '../draw/drawing.js';
import type { Typeface } from '../draw/typeface.js';
import { ENGLISH, formsOf, isPagePhrase } from '../draw/wording/phrase.js';
import { printedLabels, showsClues } from '../formats/write/listing.js';
import { refuseWord } from '../generate/accept.js';
import type { SizeSettings } from '../generate/size.js';
import type { Theme } from '../lists/theme.js';
import { type Reporter, tryEach, usableTheme, wordsThatFit } from '../lists/usable.js';
import { FatalError, InputError, UsageError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { plural, quoted, tidy } from '../puzzle/phrasing.js';
import type { PageFit } from './page-fit.js';
import { wordLimits } from './plan.js';
import type { BookSpec } from './spec.js';

/** A book with a list missing is no use. */
export function missingLists(count: number): FatalError {
  return new FatalError(`${plural(count, 'list')} could not be used, so no book was written`, { code: 'bad-input' });
}

/** Every theme's fault is reported, and then the run ends. */
function everyOrNone<T>(themes: readonly Theme[], reporter: Reporter, work: (theme: Theme) => T): T[] {
  const results = tryEach(themes, reporter, work);
  if (results.length < themes.length) throw missingLists(themes.length - results.length);
  return results;
}

function checkListTexts(typeface: Typeface, list: Theme, { settings, format: { listing } }: BookSpec): void {
  const check = (text: string, line?: number, weight?: Weight): void => {
    const fault = typeface.faultIn(tidy(text), weight);
    if (fault) throw new InputError(fault, line);
  };
  const labels = printedLabels(list.words, settings, listing);
  for (const [index, word] of list.words.entries()) {
    check(labels[index], list.lines[index]);
    if (showsClues(listing)) check(list.clues.get(word) ?? '', list.lines[index]);
  }
  const titles = [list.title, list.chapter ?? ''];
  for (const title of titles) check(title, undefined, 'heading');
  for (const text of [...titles, list.text ?? '', list.own.message ?? '', ...(list.finished?.grid ?? [])]) check(text);
}

export function checkFont(typeface: Typeface, spec: BookSpec, lists: readonly Theme[], reporter: Reporter): void {
  const { imprint, settings, format, cover } = spec;
  const texts = {
    ...imprint,
    message: settings.message,
    secret: printedLabels(settings.secret ?? [], settings, format.listing),
    blurb: cover?.blurb,
    wording:
      format.wording === ENGLISH
        ? []
        : Object.entries(format.wording).flatMap(([name, forms]) => (isPagePhrase(name) ? [] : formsOf(forms))),
  };
  for (const [name, text] of Object.entries(texts)) {
    const fault = [text ?? []]
      .flat()
      .map((part) => typeface.faultIn(tidy(part)))
      .find(Boolean);
    if (fault) throw new UsageError(say`${option(name)}: ${fault}`, { values: { option: name } });
  }
  for (const insert of [...spec.before, ...spec.after]) {
    const lines = 'text' in insert ? [insert.text.heading ?? '', ...insert.text.paragraphs.flat()] : [];
    const fault = lines.map((line) => typeface.faultIn(line)).find(Boolean);
    if (fault) throw new FatalError(fault, { code: 'bad-input', file: insert.file });
  }
  everyOrNone(lists, reporter, (list) => checkListTexts(typeface, list, spec));
}

/** Nobody chose the built-in words, so those that are too long for the grid go without remark. */
function usableStock(theme: Theme, grids: readonly SizeSettings[]): Theme {
  const lenient = grids.map((grid) => ({ ...grid, requireAll: false }));
  const usable = wordsThatFit(theme, lenient, () => {});
  if (usable.words.length > 0) return { ...theme, ...usable };
  throw new FatalError(
    say`the grid is too small for any word of the built-in theme ${quoted(theme.title)}; raise ${option('size')}`,
  );
}

export function usableSecret(spec: BookSpec, fit: PageFit, { warn, refusesWords }: Reporter): readonly string[] {
  const secret = { words: spec.settings.secret ?? [], lines: [] };
  const tell = (message: string): void => warn(say`${option('secret')}: ${message}`);
  return wordsThatFit(secret, wordLimits(spec, {}, fit), refusesWords ? refuseWord : tell).words;
}

export function usableThemes(spec: BookSpec, themes: readonly Theme[], fit: PageFit, reporter: Reporter): Theme[] {
  return everyOrNone(themes, reporter, (theme) => {
    if (theme.finished) return theme;
    const grids = wordLimits(spec, theme.own, fit);
    return theme.isStock ? usableStock(theme, grids) : usableTheme(theme, grids, reporter);
  });
}
