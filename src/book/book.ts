// A book or a series, from themes, a spec and assets to bytes. It is planned whole, and then printed volume by volume.

import type { Assets } from '../draw/assets.js';
import { INCH } from '../draw/drawing.js';
import { type Typeface, typefaceOf } from '../draw/typeface.js';
import { phrase } from '../draw/wording/phrase.js';
import { warnOfUnprinted } from '../formats/write/listing.js';
import { nameKey } from '../lists/names.js';
import type { Theme } from '../lists/theme.js';
import type { Reporter } from '../lists/usable.js';
import { KnownError } from '../puzzle/errors.js';
import { option, say } from '../puzzle/message.js';
import { checkFont, usableSecret, usableThemes } from './checks.js';
import { marginOf } from './design.js';
import type { LockedPuzzle } from './lock.js';
import { pageFitOf, planPuzzles } from './plan.js';
import { type PrintedVolume, printVolume, toEnd } from './print.js';
import type { BookSpec } from './spec.js';
import { type BookPlan, type Summary, summarise } from './summary.js';

/** The least margin of release 1.1.0. */
const NARROW_MARGIN: number = 0.4 * INCH;

/** The themes that the book reaches, each with a title. A chapter's name is as it was first written. */
function themesToPrint(given: readonly Theme[], { format, count, volumes = 1 }: BookSpec): Theme[] {
  const { wording, omit } = format;
  const chapters = new Map(given.toReversed().map(({ chapter = '' }) => [nameKey(chapter), chapter]));
  const printed = (name: string): string => (/^\d+$/.test(name) ? phrase(wording, 'chapter', { number: name }) : name);
  return given.slice(0, count * volumes).map(({ chapter, title, ...theme }) => ({
    ...theme,
    title: (title === chapter ? printed(title) : title) || phrase(wording, 'title'),
    chapter: chapter && !omit.includes('chapters') ? printed(chapters.get(nameKey(chapter)) ?? chapter) : undefined,
  }));
}

function planAsAsked(
  given: readonly Theme[],
  asked: BookSpec,
  typeface: Typeface,
  reporter: Reporter,
  locked: readonly LockedPuzzle[],
): BookPlan {
  const themes = themesToPrint(given, asked);
  warnOfUnprinted(themes, asked.format.listing, reporter);
  checkFont(typeface, asked, themes, reporter);
  const fit = pageFitOf(asked, themes, typeface);
  const usable = usableThemes(asked, themes, fit, reporter);
  const { requireAll: wantsAll = false } = asked.settings;
  // With `pick`, a list is not meant to be whole.
  const requireAll = wantsAll && asked.pick === undefined;
  const spec = { ...asked, settings: { ...asked.settings, secret: usableSecret(asked, fit, reporter), requireAll } };
  return { ...planPuzzles(spec, usable, locked, fit), spec, given, usable, wantsAll };
}

/**
 * Decides every puzzle's words and size, or throws before any grid is made. `locked` are kept where they can be. A book
 * that was published with narrower margins keeps those, if its grids need them.
 */
export function planBook(
  given: readonly Theme[],
  asked: BookSpec,
  typeface: Typeface,
  reporter: Reporter,
  locked: readonly LockedPuzzle[] = [],
): BookPlan {
  function gridsLost(spec: BookSpec): number {
    try {
      const { changes } = planAsAsked(given, spec, typeface, { warn() {}, fail() {} }, locked);
      return [...changes.values()].filter(Boolean).length;
    } catch (error) {
      if (error instanceof KnownError) return Infinity;
      throw error;
    }
  }
  const narrow = { ...asked, format: { ...asked.format, leastMargin: NARROW_MARGIN } };
  const mayNeedNarrow = locked.length > 0 && marginOf(narrow.format) < marginOf(asked.format);
  const lost = mayNeedNarrow ? gridsLost(asked) : 0;
  const isNarrow = lost > 0 && gridsLost(narrow) < Math.min(lost, locked.length);
  if (isNarrow)
    reporter.warn(
      say`the margins are under 0.5 in so that the locked grids fit, which KDP allows and other printers may not; ${option('fresh')} widens them`,
    );
  return planAsAsked(given, isNarrow ? narrow : asked, typeface, reporter, locked);
}

/** All on this thread. The command takes the same three steps, and spreads the second over its pool. */
export function makeBook(
  themes: readonly Theme[],
  spec: BookSpec,
  assets: Assets,
  reporter: Reporter,
  locked?: readonly LockedPuzzle[],
): { volumes: PrintedVolume[]; summary: Summary } {
  const typeface = typefaceOf(spec, assets);
  const plan = planBook(themes, spec, typeface, reporter, locked);
  const volumes = plan.volumes.map((puzzles, index) =>
    toEnd(printVolume(plan.spec, { number: index + 1, puzzles }, typeface)),
  );
  return { volumes, summary: summarise(plan, volumes, reporter) };
}
