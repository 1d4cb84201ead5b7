// What became of a book's lists and of its lock, so that no word left out and no grid changed goes unseen.

import { INCH } from '../draw/drawing.js';
import { isTranslation } from '../draw/wording/phrase.js';
import { spellWord } from '../generate/accept.js';
import type { Seed } from '../generate/random.js';
import type { Difficulty } from '../generate/settings.js';
import type { Theme } from '../lists/theme.js';
import { describeFiles, type Reporter } from '../lists/usable.js';
import { type Message, messageText, option, say } from '../puzzle/message.js';
import { firstFew, grouped, plural, quoted } from '../puzzle/phrasing.js';
import type { Spelling } from '../puzzle/spelling.js';
import { hasRisingLevel } from './lock.js';
import type { Plan } from './plan.js';
import type { PrintedVolume } from './print.js';
import { coverDimensions, pageCountWarning, spineWidth, trimWarning } from './print-rules.js';
import type { PlannedPuzzle } from './puzzle.js';
import { neverFall } from './slots.js';
import { type BookSpec, isSizeChosen, spineOf } from './spec.js';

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
export type VolumeFacts = Pick<PrintedVolume, 'pages' | 'hasSpineText' | 'warnings'>;

const MODEL_WRITTEN = 'the translation is model-written; have a native speaker read it before the book goes on sale';
const LISTS_NAMED = 3;
const CHANGES_TOLD = 20;
/** The share by which a spine may differ from KDP's without a warning. Printers' papers differ. */
const SPINE_DOUBT = 0.35;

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
  const moreRoom = isSizeChosen(spec.settings)
    ? say`raise ${option('size')}`
    : spec.format.typeSize
      ? say`lower ${option('typeSize')}`
      : say`choose a larger ${option('trim')}`;
  const remedy = wasAsked
    ? say`${option('pick')} sets the words a puzzle`
    : say`words such as ${quoted(spare[0] ?? '')} are left out: raise ${spec.format.worksheet ? '' : say`${option('count')} or `}${option('pick')}, or ${moreRoom}`;
  const cut = listsWere(partial, 'not used whole', spare.length > 0 ? remedy : 'the rest could not be hidden');
  const unused = lists.filter((_, index) => !isStock && used[index].size === 0).map(({ title }) => quoted(title));
  const isUnasked = spare.length > 0 && !wasAsked;
  for (const warning of [...(isUnasked ? cut : []), ...listsWere(unused, 'not used', say`raise ${option('count')}`)])
    warn(warning);
  return [...describeFiles(lists.filter(({ finished }) => !finished)), ...(isUnasked ? [] : cut)];
}

/** Each puzzle that is no longer as it was published is a warning. */
function reportLock({ changes, lockedAs, dropped, volumes, spec }: BookPlan, { warn }: Reporter): LockReport {
  const puzzles = volumes.flat();
  const nameOf = ({ title, origin: { volume, number } }: PlannedPuzzle): string =>
    `${volumes.length > 1 ? `volume ${volume}, ` : ''}puzzle ${number}, ${quoted(title)}`;
  const changed = puzzles.filter(({ origin }) => changes.get(origin));
  for (const puzzle of changed.slice(0, CHANGES_TOLD))
    warn(say`${nameOf(puzzle)}, changed: ${changes.get(puzzle.origin) ?? ''}`);
  if (changed.length > CHANGES_TOLD) warn(`${plural(changed.length - CHANGES_TOLD, 'more puzzle')} changed`);
  for (const puzzle of puzzles) {
    const word = puzzle.solution && lockedAs.get(puzzle.origin)?.obscenity;
    if (word)
      warn(
        say`${nameOf(puzzle)}, is locked with ${quoted(word)} in its grid; list that in a file for ${option('offensive')} to replace the grid`,
      );
  }
  const oldNumber = ({ origin }: PlannedPuzzle): number => lockedAs.get(origin)?.origin.number ?? origin.number;
  const moved = puzzles.filter((puzzle) => oldNumber(puzzle) !== puzzle.origin.number);
  if (moved.length > 0)
    warn(
      `${plural(moved.length, 'locked puzzle has', 'locked puzzles have')} a new number: ${nameOf(moved[0])}, was ${oldNumber(moved[0])}`,
    );
  const levelsOf = (own: readonly PlannedPuzzle[]): (Difficulty | undefined)[] =>
    own.flatMap(({ origin }) => (hasRisingLevel(origin.settings) ? origin.difficulty : []));
  if (
    spec.difficulty &&
    !spec.format.worksheet &&
    moved.length > 0 &&
    !volumes.every((own) => neverFall(levelsOf(own)))
  )
    warn(say`locked puzzles keep their levels, which no longer rise; ${option('fresh')} makes new ones that do`);
  const gone = [...new Set(dropped.map(({ origin }) => quoted(origin.theme)))];
  if (gone.length > 0)
    warn(
      `${plural(dropped.length, 'locked puzzle is', 'locked puzzles are')} no longer in the book or the lock (${firstFew(gone, LISTS_NAMED)})`,
    );
  return {
    kept: changes.size - changed.length,
    changed: changed.length,
    added: puzzles.length - changes.size,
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

/** A list that gives more puzzles than it has words for repeats them. If that is most of the book, it is a warning. */
function reportRepeats({ spec, volumes, usable }: BookPlan, { warn }: Reporter): Message[] {
  for (const puzzles of spec.format.worksheet ? [] : volumes) {
    const words = puzzles.flatMap(({ theme, words }) => words.map((word) => `${theme} ${word}`));
    const repeats = words.length - new Set(words).size;
    if (repeats === 0) continue;
    const told = say`${grouped(repeats)} of the ${plural(words.length, 'word')} are repeats, as the lists ran out; add words, or lower ${option('count')}`;
    if (2 * repeats <= words.length || usable[0].isStock) return [told];
    warn(told);
    break;
  }
  return [];
}

/** Later volumes repeat the words of earlier ones once the lists run out. */
function warnOfOverlap({ spec, usable }: BookPlan, volumes: readonly VolumeSummary[], { warn }: Reporter): void {
  const index = volumes.findIndex(({ words, repeated }) => 2 * repeated > words);
  if (index !== -1 && !spec.format.worksheet && !usable[0].isStock)
    warn(
      say`most words in volume ${index + 1} are in an earlier one; add words, or lower ${option('pick')} or ${option('volumes')}`,
    );
}

/** A printer's figure is for one count of pages, and a book that has changed since may no longer suit it. */
function spineWarning(spec: BookSpec, volume: number, pages: number): Message | undefined {
  const [given, usual] = [spineOf(spec, volume, pages), spineWidth(pages, spec.paper)].map((width) => width / INCH);
  if (Math.abs(given - usual) <= SPINE_DOUBT * usual) return undefined;
  return say`${option('spine', Number(given.toFixed(4)))} is far from the usual ${usual.toFixed(3)} in for ${pages} pages; check it with your printer`;
}

function describeChapters({ usable, spec }: BookPlan): Message[] {
  const chapters = [...new Set(usable.flatMap(({ chapter }) => (chapter ? quoted(chapter) : [])))];
  const loose = usable.flatMap(({ chapter, title }) => (chapter ? [] : quoted(title)));
  if (chapters.length === 0 || spec.format.worksheet) return [];
  const first = loose.length > 0 ? `, after what is in none (${firstFew(loose, LISTS_NAMED)})` : '';
  return [
    say`${plural(chapters.length, 'chapter')} (${firstFew(chapters, LISTS_NAMED)})${first}; ${option('omit', 'chapters')} leaves them out`,
  ];
}

function warnOfPrinting(spec: BookSpec, printed: readonly VolumeFacts[], { warn }: Reporter): void {
  const { format, paper } = spec;
  const refusals = format.worksheet
    ? []
    : [
        trimWarning(format.trim),
        ...printed.flatMap(({ pages }, index) => [
          pageCountWarning(format.trim, pages, paper),
          spineWarning(spec, index + 1, pages),
        ]),
      ];
  const warnings = [...printed.flatMap((each) => each.warnings), ...refusals].filter((each) => each !== undefined);
  for (const warning of new Map(warnings.map((each) => [messageText(each), each])).values()) warn(warning);
}

/** `printed` is by volume. Whatever the user should check goes to `reporter`. */
export function summarise(plan: BookPlan, printed: readonly VolumeFacts[], reporter: Reporter): Summary {
  const { spec } = plan;
  const inches = (points: number): number => Number((points / INCH).toFixed(3));
  warnOfPrinting(spec, printed, reporter);
  const volumes = overlapOf(plan.volumes, spec.settings).map((overlap, index) => {
    const { pages, hasSpineText } = printed[index];
    const { width, height, spine } = coverDimensions(spec.format.trim, spineOf(spec, index + 1, pages));
    const cover = { width: inches(width), height: inches(height), spine: inches(spine.width) };
    return { puzzles: plan.volumes[index].length, pages, ...overlap, cover, hasSpineText };
  });
  warnOfOverlap(plan, volumes, reporter);
  return {
    seed: spec.seed,
    isSeedUsed: plan.volumes.flat().some(({ solution }) => !solution),
    volumes,
    remarks: [
      ...reportLists(plan, reporter),
      ...describeChapters(plan),
      ...reportRepeats(plan, reporter),
      ...(isTranslation(spec.format.wording) ? [MODEL_WRITTEN] : []),
    ],
    lock: reportLock(plan, reporter),
  };
}
