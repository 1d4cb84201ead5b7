// Decides the words and the size of each of one theme's puzzles.
import { Deck } from '../generate/deal.js';
import { Random } from '../generate/random.js';
import type { Theme } from '../lists/theme.js';
import type { Size } from '../puzzle/grid.js';
import { countLetters } from './grid-sizer.js';
import type { PageFit } from './page-fit.js';
import type { PuzzleDraft } from './page-texts.js';
import type { Slot } from './puzzle.js';
import type { Turn } from './slots.js';
import type { BookSpec } from './spec.js';

type Draft = Omit<PuzzleDraft, 'words' | 'size'>;

/** A longer list is not tried whole: no page holds it in comfort. */
const MOST_WORDS_WHOLE = 60;
/** A list with under this many times the usual number of words is not worth dividing. */
const NEARLY_USUAL = 1.5;

export class WordChooser {
  /** A puzzle may not be cut to fewer words than this. */
  readonly fewest: number;
  /** How many sets of words the list gives. */
  private readonly hands: number;
  private readonly locked: ReadonlySet<number>;
  private deck: Deck | undefined;
  /** By volume. Worksheets from one list all have the same words, so that a class can go through them together. */
  private readonly shared: Map<number, readonly number[]> = new Map();

  /** `locked` are the indices of the words that locked puzzles hold, which wait for the others. */
  constructor(
    private readonly spec: BookSpec,
    private readonly theme: Theme,
    turns: readonly Turn[],
    locked: readonly number[],
    private readonly fit: PageFit,
  ) {
    this.hands = spec.format.worksheet ? new Set(turns.map(({ slot }) => slot.volume)).size : turns.length;
    this.locked = new Set(locked);
    const needsAll = spec.settings.requireAll && !theme.isStock;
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
    const { spec, theme, fit, fewest } = this;
    const sizer = fit.sizerFor(draft.settings.shape);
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
