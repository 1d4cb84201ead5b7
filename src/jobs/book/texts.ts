// Checks a book's texts against its font, and its words against its pages.
import type { Context } from '../../batch/context.js';
import type { PageFit } from '../../book/page-fit.js';
import { wordLimits } from '../../book/plan.js';
import type { BookSpec, Theme } from '../../book/spec.js';
import type { Typeface } from '../../draw/typeface.js';
import { ENGLISH, formsOf } from '../../draw/wording/phrase.js';
import { printedLabel, showsClues } from '../../formats/write/listing.js';
import { acceptWords } from '../../generate/accept.js';
import type { SizeSettings } from '../../generate/size.js';
import { FatalError, InputError, UsageError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { quoted, tidy } from '../../puzzle/phrasing.js';
import { cluesOf, ownSettings } from '../columns.js';
import { usableWords } from '../word-lists.js';
import { everyOrNone, type TitledList } from './themes.js';

function fileOf({ file }: TitledList): string {
  return file;
}

function checkListTexts(typeface: Typeface, list: TitledList, { settings, format: { listing } }: BookSpec): void {
  const check = (text: string, line?: number): void => {
    const fault = typeface.faultIn(tidy(text));
    if (fault) throw new InputError(fault, line);
  };
  for (const [index, word] of list.words.entries()) {
    check(printedLabel(word, settings, listing), list.lines[index]);
    if (showsClues(listing)) check(list.clues?.[index] ?? '', list.lines[index]);
  }
  for (const text of [list.title, list.settings?.message ?? '', ...(list.finished?.grid ?? [])]) check(text);
}

export async function checkPrintable(
  typeface: Typeface,
  spec: BookSpec,
  lists: readonly TitledList[],
  context: Context,
): Promise<void> {
  const { imprint, settings, format, cover } = spec;
  const texts = {
    ...imprint,
    message: settings.message,
    secret: settings.secret?.map((word) => printedLabel(word, settings, format.listing)),
    blurb: cover?.blurb,
    wording: format.wording === ENGLISH ? [] : Object.values(format.wording).flatMap(formsOf),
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
  await everyOrNone(lists, fileOf, context, (list) => checkListTexts(typeface, list, spec));
}

function suiting(
  words: readonly string[],
  limits: readonly SizeSettings[],
  warn: (message: string) => void,
): readonly string[] {
  return limits.reduce((left, each) => acceptWords(left, each, warn).map(({ label }) => label), words);
}

/** Nobody chose the built-in words, so those that are too long for the grid go without remark. */
function stockWords({ title, words }: TitledList, limits: readonly SizeSettings[]): readonly string[] {
  const accepted = suiting(
    words,
    limits.map((each) => ({ ...each, requireAll: false })),
    () => {},
  );
  if (accepted.length > 0) return accepted;
  throw new FatalError(
    say`the grid is too small for any word of the built-in theme ${quoted(title)}; raise ${option('size')}`,
  );
}

export function usableSecret(spec: BookSpec, fit: PageFit, context: Context): readonly string[] {
  return suiting(spec.settings.secret ?? [], wordLimits(spec, {}, fit), (message) =>
    context.warn(say`${option('secret')}: ${message}`),
  );
}

export function usableThemes(
  spec: BookSpec,
  lists: readonly TitledList[],
  fit: PageFit,
  encoding: string | undefined,
  context: Context,
): Promise<Theme[]> {
  return everyOrNone(lists, fileOf, context, async (list) => {
    const { file, title, isStock, finished } = list;
    try {
      const own = await ownSettings(list, encoding, context);
      const limits = wordLimits(spec, own, fit);
      const words = finished
        ? list.words
        : isStock
          ? stockWords(list, limits)
          : usableWords(file, list, limits, context);
      return { title, words, clues: cluesOf(list), own, isStock, finished };
    } catch (error) {
      if (!(error instanceof InputError) || error.line !== undefined) throw error;
      throw new InputError(say`in ${quoted(title)}, ${error.sentence}`, list.lines[0]);
    }
  });
}
