// What size of grid, and how many words, suit a page.

import { spellWord } from '../generate/accept.js';
import { areaOf, longestWord } from '../generate/area.js';
import { DIFFICULTIES, type Difficulty, MAX_GENERATED_SIDE, messageLength } from '../generate/settings.js';
import { fixedSize, type SizeSettings, withOpenSides } from '../generate/size.js';
import type { Size } from '../puzzle/grid.js';
import type { Design } from './design.js';
import { isSizeChosen } from './spec.js';

/** The side of the usual grid on a letter-size page, and what a shape gets for the cells that it loses. */
const USUAL_SIDE = { ordinary: 17, largePrint: 15, shape: 2 } as const;
const SMALLEST_USUAL_SIDE = 10;
const SMALLEST_SIDE = 4;
/** With words of ordinary length, this fills a little over half of a grid, or more where large type makes cells scarce. */
const CELLS_PER_WORD = { usual: 11.2, wide: 9 } as const;
/** A shorter list gets a smaller grid, with this much room. */
const ROOMY_CELLS_PER_WORD = 13.5;
/** More words than this come in an even number, which fills columns better. */
const FEW_WORDS = 10;
const MOST_USUAL_WORDS = 40;
/** The share of the cells that words take: before a grid grows, if it cannot, and if its size was given. */
const DENSITY = { full: 0.68, tight: 0.75, given: 0.8 } as const;

/** Words that may not cross need this many times the room. */
const ROOM_APART = 1.1;
/** How much longer than usual the side of a worksheet's grid is, by level. */
const LEVEL_SIDES: Readonly<Record<Difficulty, number>> = { easy: -3, medium: -1, hard: 0, expert: 1 };
/** In very large type the page's height runs out first, so a grid may have this many more columns than rows. */
const MOST_EXTRA_COLUMNS = 3;

/** A puzzle's words, the letters in all of them, and those in the longest. */
export interface LetterCount {
  readonly words: number;
  readonly letters: number;
  readonly longest: number;
}

export function countLetters(words: readonly string[], settings: SizeSettings): LetterCount {
  const lengths = words.concat(settings.secret ?? []).map((word) => spellWord(word, settings).length);
  return {
    words: lengths.length,
    letters: lengths.reduce((a, b) => a + b, 0),
    longest: lengths.reduce((a, b) => Math.max(a, b), 0),
  };
}

/** For the puzzles of one shape. */
export class GridSizer {
  /** No word can be longer than this grid allows. */
  readonly largest: Size;
  readonly usualPick: number;
  readonly fixed: Size | undefined;
  private readonly largestSide: number;
  private readonly usualSide: number;
  private readonly hasLevelSides: boolean;
  /** A grid that is wider than it is tall has no more columns than this. */
  private readonly widest: number = 0;

  /** `fits` says whether a grid of some size leaves room for a comfortable page. */
  constructor(
    design: Design,
    private readonly settings: SizeSettings,
    fits: (size: Size) => boolean,
  ) {
    this.fixed = fixedSize(settings);
    let side = this.fixed ? MAX_GENERATED_SIDE : SMALLEST_SIDE;
    while (side < MAX_GENERATED_SIDE && fits(this.sizeAt(side + 1))) side++;
    this.largestSide = side;
    const usual = Math.round(USUAL_SIDE[design.largePrint ? 'largePrint' : 'ordinary'] * design.scale);
    if (design.typeSize && side < usual && !settings.shape && !isSizeChosen(settings)) {
      this.widest = side;
      while (this.widest < side + MOST_EXTRA_COLUMNS && fits({ rows: side, cols: this.widest + 1 })) this.widest++;
    }
    this.largest = this.sizeAt(side);
    this.hasLevelSides = design.worksheet;
    this.usualSide = Math.min(side, usual + (settings.shape ? USUAL_SIDE.shape : 0));
    const cells = this.cellsIn(this.sizeAt(this.usualSide));
    const pick = Math.floor(
      (isSizeChosen(settings) ? cells : Math.min(cells, usual ** 2)) / CELLS_PER_WORD[this.widest ? 'wide' : 'usual'],
    );
    this.usualPick = Math.max(1, Math.min(MOST_USUAL_WORDS, pick > FEW_WORDS ? pick - (pick % 2) : pick));
  }

  /** The sizes to try for a puzzle, best first. With `insist`, a size that was asked for is tried however full. */
  *sizesFor(count: LetterCount, own: SizeSettings, insist: boolean): Iterable<Size> {
    if (this.fixed) {
      if (insist || this.holds(this.fixed, count, own, DENSITY.given)) yield this.fixed;
      return;
    }
    const most = insist ? MAX_GENERATED_SIDE : this.largestSide;
    // The number of words sets the side, and not their letters, so that lists of one length mostly look alike.
    let side = Math.min(SMALLEST_USUAL_SIDE, this.usualSide);
    while (side < this.usualSide && this.cellsIn(this.sizeAt(side)) < count.words * ROOMY_CELLS_PER_WORD) side++;
    while (side < most && !this.holds(this.sizeAt(side), count, own, DENSITY.full)) side++;
    if (this.hasLevelSides && own.difficulty) {
      let least = side;
      while (least > SMALLEST_SIDE && this.holds(this.sizeAt(least - 1), count, own, DENSITY.tight)) least--;
      // Each level is larger than the one before, even where one long word sets the least side.
      side = Math.min(most, Math.max(least + DIFFICULTIES.indexOf(own.difficulty), side + LEVEL_SIDES[own.difficulty]));
    }
    for (; side >= SMALLEST_SIDE && this.holds(this.sizeAt(side), count, own, DENSITY.tight); side--)
      yield this.sizeAt(side);
  }

  private sizeAt(side: number): Size {
    if (side < this.widest) return { rows: side, cols: Math.min(this.widest, side + MOST_EXTRA_COLUMNS) };
    return this.fixed ?? withOpenSides(this.settings, side);
  }

  private cellsIn(size: Size): number {
    return this.settings.shape ? areaOf(size, this.settings).cells.length : size.rows * size.cols;
  }

  private holds(size: Size, { letters, longest }: LetterCount, own: SizeSettings, density: number): boolean {
    const cells = this.cellsIn(size);
    const message = messageLength(own);
    const room = own.overlap === false && !this.fixed ? ROOM_APART : 1;
    const taken = Math.max((room * letters) / density, (letters + message) / (this.fixed ? 1 : DENSITY.given));
    return taken <= cells && longest <= longestWord(size, own);
  }
}
