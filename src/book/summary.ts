// What became of a book's lists and of its lock, so that no word left out and no grid changed goes unseen.

import { INCH } from '../draw/drawing.js';
import { isTranslation } from '../draw/wording/phrase.js';
import { spellWord } from '../generate/accept.js';
import type { Seed } from '../generate/random.js';
import type { Theme } from '../lists/theme.js';
import { describeFiles, type Reporter } from '../lists/usable.js';
import { type Message, messageText, option, say } from '../puzzle/message.js';
import { firstFew, grouped, plural, quoted } from '../puzzle/phrasing.js';
import type { Spelling } from '../puzzle/spelling.js';
import type { Plan } from './plan.js';
import type { PrintedVolume } from './print.js';
import { coverDimensions, pageCountWarning, trimWarning } from './print-rules.js';
import type { BookSpec } from './spec.js';

export interface LockReport {
  readonly kept: number;
  readonly changed: number;
  readonly added: number;
  readonly dropped: number;
}

export interface VolumeSummary {
  readonly puzzles: number;
  readonly pages: number;
  /** Its different words, and how many of them an earlier volume has. */
  readonly words: number;
  readonly repeated: number;
  /** In inches. The width and the height take in the bleed. */
  readonly cover: { readonly width: number; readonly height: number; readonly spine: number };
  readonly hasSpineText: boolean;
}

export interface Summary {
  readonly seed: Seed;
  /** It is not if every puzzle was finished or locked. */
  readonly isSeedUsed: boolean;
  readonly volumes: readonly VolumeSummary[];
  readonly lock: LockReport;
  /** What became of the lists. */
  readonly remarks: readonly Message[];
}

export interface BookPlan extends Plan {
  /** Without the secret words that cannot be used. */
  readonly spec: BookSpec;
  /** The themes as they were given, and those that the book reaches, with only their usable words. */
  readonly given: readonly Theme[];
  readonly usable: readonly Theme[];
  /** Whether `requireAll` was asked for. `pick` overrules it, but the words left out are then a warning. */
  readonly wantsAll: boolean;
}

/** What a summary needs of a volume, once its files have gone. */
export type VolumeFacts = Pick<PrintedVolume, 'order' | 'pages' | 'hasSpineText' | 'warnings'>;

const MODEL_WRITTEN = 'the translation is model-written; have a native speaker read it before the book goes on sale';
const LISTS_NAMED = 3;
const CHANGES_TOLD = 20;

function listsWere(names: readonly string[], fate: string, remedy: Message): Message[] {
  if (names.length === 0) return [];
  return [
    say`${plural(names.length, 'list')} ${names.length === 1 ? 'was' : 'were'} ${fate} (${firstFew(names, LISTS_NAMED)}); ${remedy}`,
  ];
}

/** Words that were left out unasked are a warning. The rest are remarks, which are given back. */
function reportLists(
  { spec, given: lists, usable: themes, volumes, wantsAll }: BookPlan,
  { warn }: Reporter,
): Message[] {
  const used = lists.map(() => new Set<string>());
  for (const { theme, words } of volumes.flat()) for (const word of words) used[theme].add(word);
  const partial = lists.flatMap(({ title, words, finished }, index) => {
    const all = new Set(words.map((word) => spellWord(word, spec.settings).spelling)).size;
    const { size } = used[index];
    return size > 0 && size < all && !finished ? `${quoted(title)} ${grouped(size)} of ${plural(all, 'word')}` : [];
  });
  // Rejected words are not counted here: they had their own warning, and a larger `pick` would not help.
  const spare = themes.flatMap(({ words }, index) =>
    words.filter((word) => !used[index].has(word)).slice(0, LISTS_NAMED),
  );
  const isStock = lists.some((list) => list.isStock);
  const wasAsked = isStock || (spec.pick !== undefined && !wantsAll);
  const remedy = wasAsked
    ? say`${option('pick')} sets the words a puzzle`
    : say`words such as ${quoted(spare[0] ?? '')} are left out: raise ${spec.format.worksheet ? '' : say`${option('count')} or `}${option('pick')}, or choose a larger ${option('trim')}`;
  const cut = listsWere(partial, 'not used whole', spare.length > 0 ? remedy : 'the rest did not suit the grid');
  const unused = lists.filter((_, index) => !isStock && used[index].size === 0).map(({ title }) => quoted(title));
  const isUnasked = spare.length > 0 && !wasAsked;
  for (const warning of [...(isUnasked ? cut : []), ...listsWere(unused, 'not used', say`raise ${option('count')}`)])
    warn(warning);
  return [...describeFiles(lists.filter(({ finished }) => !finished)), ...(isUnasked ? [] : cut)];
}

/** Each grid that is no longer as it was published is a warning. */
function reportLock(
  { changes, dropped, volumes }: Plan,
  printed: readonly VolumeFacts[],
  { warn }: Reporter,
): LockReport {
  const inVolume = (number: number): string => (volumes.length > 1 ? `volume ${number}, ` : '');
  const changed = printed.flatMap(({ order }, volume) =>
    order.flatMap((planned, index) => {
      const { title, origin } = volumes[volume][planned];
      const change = changes.get(origin);
      return change ? [say`${inVolume(volume + 1)}puzzle ${index + 1}, ${quoted(title)}, changed: ${change}`] : [];
    }),
  );
  changed.slice(0, CHANGES_TOLD).forEach(warn);
  if (changed.length > CHANGES_TOLD) warn(`${plural(changed.length - CHANGES_TOLD, 'more puzzle')} changed`);
  const gone = [...new Set(dropped.map(({ origin }) => quoted(origin.theme)))];
  if (gone.length > 0)
    warn(
      `${plural(dropped.length, 'locked puzzle is', 'locked puzzles are')} no longer in the book or the lock (${firstFew(gone, LISTS_NAMED)})`,
    );
  return {
    kept: changes.size - changed.length,
    changed: changed.length,
    added: volumes.flat().length - changes.size,
    dropped: dropped.length,
  };
}

/** For each volume, its different words, and how many of them an earlier volume has, in any theme. */
function overlapOf(volumes: Plan['volumes'], spelling: Spelling): { words: number; repeated: number }[] {
  const seen = new Set<string>();
  return volumes.map((puzzles) => {
    const own = new Set(puzzles.flatMap(({ words }) => words.map((word) => spellWord(word, spelling).spelling)));
    const before = seen.size;
    for (const word of own) seen.add(word);
    return { words: own.size, repeated: own.size - (seen.size - before) };
  });
}

function warnOfPrinting({ format, paper }: BookSpec, printed: readonly VolumeFacts[], { warn }: Reporter): void {
  const refusals = format.worksheet
    ? []
    : [trimWarning(format.trim), ...printed.map(({ pages }) => pageCountWarning(format.trim, pages, paper))];
  const warnings = [...printed.flatMap((each) => each.warnings), ...refusals].filter((each) => each !== undefined);
  for (const warning of new Map(warnings.map((each) => [messageText(each), each])).values()) warn(warning);
}

/** `printed` is by volume. Whatever the user should check goes to `reporter`. */
export function summarise(plan: BookPlan, printed: readonly VolumeFacts[], reporter: Reporter): Summary {
  const { spec } = plan;
  const inches = (points: number): number => Number((points / INCH).toFixed(3));
  warnOfPrinting(spec, printed, reporter);
  const volumes = overlapOf(plan.volumes, spec.settings).map((overlap, index) => {
    const { order, pages, hasSpineText } = printed[index];
    const { width, height, spine } = coverDimensions(spec.format.trim, pages, spec.paper);
    const cover = { width: inches(width), height: inches(height), spine: inches(spine.width) };
    return { puzzles: order.length, pages, ...overlap, cover, hasSpineText };
  });
  return {
    seed: spec.seed,
    isSeedUsed: plan.volumes.flat().some(({ solution }) => !solution),
    volumes,
    remarks: [...reportLists(plan, reporter), ...(isTranslation(spec.format.wording) ? [MODEL_WRITTEN] : [])],
    lock: reportLock(plan, printed, reporter),
  };
}
