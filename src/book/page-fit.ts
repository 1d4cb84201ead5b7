// Tries puzzles on the pages of a book that is not yet made.
import type { FontMetrics } from '../draw/drawing.js';
import { type Shape, shapeKey } from '../generate/shapes.js';
import type { SizeSettings } from '../generate/size.js';
import type { FatalError, Problem } from '../puzzle/errors.js';
import type { Design } from './design.js';
import { GridSizer } from './grid-sizer.js';
import { type KeysPerPage, layOutKey } from './key-page.js';
import { gridFailure, overflowError } from './overflow.js';
import { alphabeticalOrder, type PuzzleDraft, pageTexts } from './page-texts.js';
import { draftPagination, type Titled } from './pagination.js';
import type { PuzzleTexts } from './puzzle.js';
import { comfortableLimits, layOutPuzzle } from './puzzle-page.js';
import { type BookSpec, isSizeChosen } from './spec.js';

const BARE_PAGE = { number: 1, title: 'Title', passage: [], instructions: [], hints: [], reveals: [], blanks: [] };
/** In type that cannot shrink, the largest grid must leave room for a list. */
const SHORT_LIST: readonly string[] = Array(4).fill('LETTER');

export class PageFit {
  private readonly design: Design;
  private readonly perPage: KeysPerPage;
  private readonly order: Intl.Collator;
  private readonly sizers: Map<string, GridSizer> = new Map();

  constructor(
    private readonly spec: BookSpec,
    metrics: FontMetrics,
    puzzles: readonly Titled[],
  ) {
    this.design = draftPagination(spec, metrics, puzzles).design;
    this.perPage = spec.keysPerPage ?? 1;
    this.order = alphabeticalOrder(spec);
  }

  sizerFor(shape: Shape | undefined): GridSizer {
    const settings = { ...this.spec.settings, shape };
    const key = shapeKey(shape);
    const labels = this.spec.format.typeSize ? SHORT_LIST : ['WORD'];
    const sizer =
      this.sizers.get(key) ??
      new GridSizer(this.design, settings, (size) => this.holds({ ...BARE_PAGE, labels, size }, settings, true));
    this.sizers.set(key, sizer);
    return sizer;
  }

  /**
   * Whether both the puzzle and its key fit their pages, under any number: in comfortable type, or in any that may be
   * printed.
   */
  fits(puzzle: PuzzleDraft, comfortably: boolean): boolean {
    return this.holds(this.textsOf(puzzle, this.spec.count), puzzle.settings, comfortably);
  }

  overflow(puzzle: PuzzleDraft, number: number): FatalError {
    return overflowError(this.design, this.perPage, this.textsOf(puzzle, number), puzzle.settings);
  }

  /** The generator's `failure`, with a remedy that suits the pages. */
  gridFailure(puzzle: PuzzleDraft, number: number, failure: Problem): Problem {
    return gridFailure(this.design, this.perPage, this.textsOf(puzzle, number), failure);
  }

  private textsOf(puzzle: PuzzleDraft, number: number): PuzzleTexts {
    return pageTexts(this.spec, this.order, puzzle, number);
  }

  private holds(puzzle: PuzzleTexts, settings: SizeSettings, comfortably: boolean): boolean {
    const { design, perPage } = this;
    const limits = comfortably ? comfortableLimits(design, isSizeChosen(settings)) : undefined;
    return layOutKey(design, perPage, puzzle) !== undefined && layOutPuzzle(design, puzzle, limits) !== undefined;
  }
}
