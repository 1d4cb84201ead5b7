// From a spec and its themes to puzzles that are known to fit their pages, before any grid is made.
//
// A puzzle's words, size and seed depend on its own theme alone, so a change to one list leaves the others' puzzles be.

import type { FontMetrics } from '../draw/drawing.js';
import { spellWord } from '../generate/accept.js';
import { Deck } from '../generate/deal.js';
import { Random } from '../generate/random.js';
import type { Difficulty, OwnSettings } from '../generate/settings.js';
import type { SizeSettings } from '../generate/size.js';
import type { Theme } from '../lists/theme.js';
import { DIRECTIONS } from '../puzzle/directions.js';
import { FatalError } from '../puzzle/errors.js';
import { displayName } from '../puzzle/file-names.js';
import type { Size } from '../puzzle/grid.js';
import { graphemes } from '../puzzle/letters.js';
import { type Message, option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Solution } from '../puzzle/plain.js';
import { countLetters } from './grid-sizer.js';
import {
  type LockedPuzzle,
  matchLocked,
  mendsIn,
  puzzleSeed,
  type Spellings,
  settingsRecord,
  survivingWords,
  whyStale,
} from './lock.js';
import { PageFit } from './page-fit.js';
import type { PuzzleDraft } from './page-texts.js';
import type { Origin, PlannedPuzzle, Slot } from './puzzle.js';
import { byChapter, levelsAround, type Turn, turnsOf } from './slots.js';
import type { BookSpec } from './spec.js';

type Draft = Omit<PuzzleDraft, 'words' | 'size'>;

/** A longer list is not tried whole: no page holds it in comfort. */
const MOST_WORDS_WHOLE = 60;
/** A list with under this many times the usual number of words is not worth dividing. */
const NEARLY_USUAL = 1.5;

/** Decides the words and the size of each of one theme's puzzles. */
class WordChooser {
  /** A puzzle may not be cut to fewer words than this. */
  readonly fewest: number;
  /** How many sets of words the list gives. */
  private readonly hands: number;
  private readonly locked: ReadonlySet<number>;
  private deck: Deck | undefined;
  /** By volume. Worksheets from one list all have the same words, so that a class can go through them together. */
  private readonly shared: Map<number, readonly number[]> = new Map();

  /** `locked` are the indices of the words that locked puzzles hold. New puzzles take the other words first. */
  constructor(
    private readonly spec: BookSpec,
    private readonly theme: Theme,
    turns: readonly Turn[],
    locked: readonly number[],
    private readonly fit: PageFit,
  ) {
    this.hands = spec.format.worksheet ? new Set(turns.map(({ slot }) => slot.volume)).size : turns.length;
    this.locked = new Set(locked);
    const needsAll = (spec.settings.requireAll && !theme.isStock) || (theme.isPassage && spec.pick === undefined);
    this.fewest = needsAll ? Math.ceil(theme.words.length / this.hands) : 1;
  }

  /** Takes note of the words of a puzzle that the lock keeps. */
  keep({ volume }: Slot, hand: readonly number[]): void {
    if (this.spec.format.worksheet && !this.shared.has(volume)) this.shared.set(volume, hand);
  }

  /**
   * Without `pick`, a list that gives one set of words is used whole if that fits in comfort. Any other gives the usual
   * number, and then one fewer at a time until the puzzle fits. It starts from the words that it `had` in the lock.
   */
  choose(draft: Draft, slot: Slot, number: number, had: readonly number[]): { words: string[]; size: Size } {
    const { spec, theme, fit } = this;
    const sizer = fit.sizerFor(draft.settings.shape);
    // A text or a picture may cost a puzzle half its words. Past that, it is too large for the page.
    const fewest = Math.max(this.fewest, draft.text || draft.pictureFile ? Math.ceil(sizer.usualPick / 2) : 1);
    const wanted = this.wanted(sizer.usualPick);
    this.deck ??= new Deck(theme.words.length, new Random(spec.seed, 'deck', slot.theme));
    const hand = [...(this.shared.get(slot.volume) ?? this.deck.draw(wanted, (word) => !this.locked.has(word), had))];
    for (;;) {
      const words = hand.toSorted((a, b) => a - b).map((index) => theme.words[index]);
      const insist = spec.pick !== undefined || hand.length <= fewest;
      const count = countLetters(words, draft.settings);
      const sizes = [...sizer.sizesFor(count, draft.settings, insist)];
      const fitting = (comfortably: boolean): Size | undefined =>
        sizes.find((size) => fit.fits({ ...draft, words, size }, comfortably));
      const size = fitting(true) ?? (insist ? fitting(false) : undefined);
      if (size) {
        this.keep(slot, hand);
        return { words, size };
      }
      const side = Math.ceil(Math.sqrt(count.letters));
      if (insist)
        throw fit.overflow(
          { ...draft, words, size: sizes.at(-1) ?? sizer.fixed ?? { rows: side, cols: side } },
          number,
        );
      this.deck.putBack(hand.splice(Math.max(fewest, Math.min(hand.length - 1, sizer.usualPick))));
    }
  }

  private wanted(usual: number): number {
    const { words, isStock } = this.theme;
    const isShort = this.hands === 1 || words.length < NEARLY_USUAL * usual;
    const mayBeWhole = !isStock && isShort && words.length <= MOST_WORDS_WHOLE;
    return Math.min(words.length, this.spec.pick ?? (mayBeWhole ? words.length : Math.max(usual, this.fewest)));
  }
}

export interface Plan {
  readonly volumes: readonly (readonly PlannedPuzzle[])[];
  /** Why each puzzle that the lock had is not the same now, or `undefined` if it is. A new one is not here. */
  readonly changes: ReadonlyMap<Origin, Message | undefined>;
  /** The locked puzzle that each planned one stands for. */
  readonly lockedAs: ReadonlyMap<Origin, LockedPuzzle>;
  /** Those of the lock that have no place any more. */
  readonly dropped: readonly LockedPuzzle[];
}

export function pageFitOf(spec: BookSpec, themes: readonly Theme[], metrics: FontMetrics): PageFit {
  const [turns] = turnsOf({ ...spec, volumes: 1 }, themes);
  return new PageFit(
    spec,
    metrics,
    byChapter(turns, themes).map(({ theme }) => themes[theme]),
  );
}

/**
 * What a theme's words must suit: in each shape, the largest grid that the pages hold. The easiest level has the fewest
 * directions, so a word that suits it suits them all.
 */
export function wordLimits({ settings, difficulty, shapes }: BookSpec, own: OwnSettings, fit: PageFit): SizeSettings[] {
  return ('shape' in own ? [own.shape] : shapes).map((shape) => ({
    ...settings,
    difficulty: difficulty?.[0],
    shape,
    ...own,
    ...fit.sizerFor(shape).largest,
  }));
}

function sizeOf({ grid }: Solution): Size {
  return { rows: grid.length, cols: graphemes(grid[0]).length };
}

/** The solution with its words as the list now types them. */
function relabelled(solution: Solution, { words }: Theme, spellings: Spellings): Solution {
  const labelled = solution.words.map((entry) => ({
    ...entry,
    label: words[spellings.get(entry.word) ?? -1] ?? entry.label,
    clue: undefined,
  }));
  return { ...solution, words: labelled };
}

/** Every word, secret ones too, must suit `wordLimits`. */
export function planPuzzles(
  spec: BookSpec,
  themes: readonly Theme[],
  locked: readonly LockedPuzzle[],
  fit: PageFit,
): Plan {
  const turns = turnsOf(spec, themes);
  const spellings = themes.map(
    ({ words }) => new Map(words.map((word, index) => [spellWord(word, spec.settings).spelling, index])),
  );
  const matches = matchLocked(locked, turns.flat(), spellings);
  const byTheme = themes.map((): Turn[] => []);
  for (const turn of turns.flat()) byTheme[turn.theme].push(turn);
  const mends = byTheme.map((own, theme) =>
    mendsIn(
      own.flatMap((turn) => matches.get(turn) ?? []),
      spellings[theme],
    ),
  );
  /** Mended words come first, so that they stay if the puzzle must lose some. */
  const survivors = (turn: Turn): number[] => {
    const match = matches.get(turn);
    const mended = match?.listed.flatMap(({ spelling }) => mends[turn.theme].get(spelling) ?? []) ?? [];
    return match ? [...mended, ...survivingWords(match, spellings[turn.theme])] : [];
  };
  const records = themes.map((theme) => settingsRecord(spec, theme));
  /** What the lock says of a turn, unless the book's difficulty has changed since. */
  const atSameLevel = (turn: Turn): Origin | undefined => {
    const origin = matches.get(turn)?.origin;
    return origin?.settings.difficulty === records[turn.theme].difficulty ? origin : undefined;
  };
  const choosers = themes.map(
    (theme, index) => new WordChooser(spec, theme, byTheme[index], byTheme[index].flatMap(survivors), fit),
  );
  const changes = new Map<Origin, Message | undefined>();

  function planned(turn: Turn, number: number, asked: SizeSettings, sorted: true | undefined): PlannedPuzzle {
    const { slot } = turn;
    const theme = themes[turn.theme];
    const title = spec.sheetTitle ?? theme.title;
    const { chapter, text, pictureFile, clues, finished } = theme;
    const match = matches.get(turn);
    const record = records[turn.theme];
    const settings = finished ? { ...spec.settings, ...finishedSettings(finished), ...theme.own } : asked;
    const draft = {
      title,
      chapter,
      text,
      pictureFile,
      theme: turn.theme,
      listName: theme.isStock ? 'built-in themes' : displayName(theme.file),
      clues,
      settings,
      seed: puzzleSeed(spec.seed, slot),
    };
    const originOf = (words: readonly string[]): Origin => ({
      ...slot,
      number,
      seed: spec.seed,
      sorted,
      whole: words.length === theme.words.length,
      chapter,
      picture: pictureFile,
      difficulty: settings.difficulty,
      settings: finished ? {} : record,
    });
    if (finished) {
      const puzzle = {
        ...draft,
        words: theme.words,
        origin: originOf(theme.words),
        size: sizeOf(finished),
        solution: finished,
      };
      if (!fit.fits(puzzle, false))
        throw new FatalError(
          say`puzzle ${number}, ${quoted(title)}: this finished puzzle does not fit the ${spec.format.trim.name} page; choose a larger ${option('trim')}, or leave it out`,
          { code: 'no-fit', values: { puzzle: number } },
        );
      if (match)
        changes.set(
          puzzle.origin,
          `${match.solution.grid}` === `${finished.grid}` ? undefined : 'its file has changed',
        );
      return puzzle;
    }
    const chooser = choosers[turn.theme];
    let change = match && whyStale(match, spellings[turn.theme], record, spec.format.wording);
    if (match && !change) {
      const words = survivors(turn).map((index) => theme.words[index]);
      const solution = relabelled(match.solution, theme, spellings[turn.theme]);
      const kept = { ...draft, words, origin: originOf(words), size: sizeOf(solution), solution };
      if (words.length < chooser.fewest) change = say`${option('requireAll')} wants more of its list`;
      else if (!fit.fits(kept, false)) change = 'it no longer fits the page';
      else {
        chooser.keep(slot, survivors(turn));
        changes.set(kept.origin, undefined);
        return kept;
      }
    }
    const { words, size } = chooser.choose(draft, slot, number, survivors(turn));
    const origin = originOf(words);
    if (match) changes.set(origin, change);
    return { ...draft, words, size, origin };
  }

  /** Of one volume's turns. A class needs each list at every level, where a book rises from cover to cover. */
  function levelsOf(own: readonly Turn[]): Map<Turn, Difficulty> {
    const levels = new Map<Turn, Difficulty>();
    if (!spec.difficulty) return levels;
    const lockedLevel = (turn: Turn): Difficulty | undefined =>
      themes[turn.theme].own.difficulty ? undefined : atSameLevel(turn)?.difficulty;
    const isByList = spec.format.worksheet && own.length > themes.length;
    const runs = isByList ? byTheme.map((all) => all.filter(({ slot }) => slot.volume === own[0].slot.volume)) : [own];
    for (const run of runs)
      for (const [at, level] of levelsAround(spec.difficulty, run.map(lockedLevel)).entries())
        levels.set(run[at], level);
    return levels;
  }

  const lockedAs = new Map<Origin, LockedPuzzle>();
  const volumes = turns.map((given) => {
    const sorted = given.some((turn) => atSameLevel(turn)?.sorted) || undefined;
    const lockedNumber = (turn: Turn): number => matches.get(turn)?.origin.number ?? Number.MAX_SAFE_INTEGER;
    const own = byChapter(sorted ? given.toSorted((a, b) => lockedNumber(a) - lockedNumber(b)) : given, themes);
    const levels = levelsOf(own);
    return own.map((turn, index) => {
      const shape = spec.shapes[index % spec.shapes.length];
      const asked = { ...spec.settings, difficulty: levels.get(turn), shape, ...themes[turn.theme].own };
      const puzzle = planned(turn, index + 1, asked, sorted);
      const match = matches.get(turn);
      if (match) lockedAs.set(puzzle.origin, match);
      return puzzle;
    });
  });
  const matched = new Set(matches.values());
  return { volumes, changes, lockedAs, dropped: locked.filter((each) => !matched.has(each)) };
}

/** What a finished puzzle's own grid and key say, in place of the run's settings. */
function finishedSettings({ words, wrap, language }: Solution): SizeSettings {
  return {
    wrap,
    overlap: undefined,
    language,
    message: undefined,
    secret: words.filter(({ secret }) => secret).map(({ word, label }) => label ?? word),
    directions: DIRECTIONS.filter((name) => words.some(({ at }) => at[0].direction === name)),
  };
}
