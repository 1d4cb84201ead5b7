// From one volume's finished puzzles to a book: their order, the keys a page, and the pages.

import type { FontMetrics } from '../draw/drawing.js';
import { cellTexts } from '../formats/write/listing.js';
import { wordLength } from '../puzzle/words.js';
import type { Design } from './design.js';
import { comfortableKeyPages, type KeyPage, layOutKey } from './key-page.js';
import { alphabeticalOrder, directionsIn, pageTexts } from './page-texts.js';
import { draftPagination, type Pagination, paginate } from './pagination.js';
import type { MadePuzzle, PagePuzzle, PuzzleTexts, SolvedGrid } from './puzzle.js';
import { layOutPuzzle } from './puzzle-page.js';
import type { BookSpec } from './spec.js';
import { type Imprint, imprintOf } from './title-pages.js';

export interface Volume {
  /** From 1. */
  readonly number: number;
  /** In the order in which they are printed. */
  readonly puzzles: readonly MadePuzzle[];
}

export interface Book extends Pagination {
  readonly spec: BookSpec;
  readonly volume: number;
  readonly imprint: Imprint;
  readonly puzzles: readonly PagePuzzle[];
  /** Worksheets have none. */
  readonly emblem?: SolvedGrid;
}

function paginated(spec: BookSpec, metrics: FontMetrics, puzzles: readonly PuzzleTexts[]): Pagination {
  const draft = draftPagination(spec, metrics, puzzles);
  if (spec.keysPerPage) return draft;
  const keysIn = (design: Design): KeyPage[] => comfortableKeyPages(design, puzzles);
  const shorter = paginate(spec, metrics, puzzles, keysIn);
  const { design } = shorter;
  // A narrower gutter nearly always helps, but it can let a title grow and squeeze a page that was full.
  const stillFits =
    design.width === draft.design.width ||
    puzzles.every((puzzle) => layOutKey(design, 1, puzzle) && layOutPuzzle(design, puzzle));
  return stillFits ? shorter : paginate(spec, metrics, puzzles, keysIn, draft.pages);
}

type Solved = Pick<MadePuzzle, 'puzzle' | 'places'>;

function solvedGrid({ puzzle, places }: Solved): SolvedGrid {
  const answers = Array.from(places, (place, word) => ({
    place,
    length: wordLength(puzzle.words, word),
    secret: puzzle.secret?.has(word),
  }));
  return { grid: puzzle.grid, answers };
}

export function bind(spec: BookSpec, volume: Volume, emblem: Solved | undefined, metrics: FontMetrics): Book {
  const order = alphabeticalOrder(spec);
  const puzzles = volume.puzzles.map((source, index): PagePuzzle => {
    const { grid, answers } = solvedGrid(source);
    const texts = pageTexts(spec, order, { ...source, size: { rows: grid.rows, cols: grid.cols } }, index + 1);
    const letters = [...new Set(cellTexts(grid, spec.format.listing, answers))];
    const widestLetter = Math.max(...letters.map((letter) => metrics.widthOf(letter, 'semibold')));
    return { ...texts, widestLetter, grid, answers, source, directions: directionsIn(source) };
  });
  return {
    ...paginated(spec, metrics, puzzles),
    spec,
    volume: volume.number,
    imprint: spec.volumes === undefined ? spec.imprint : imprintOf(spec.imprint, volume.number, spec.format.wording),
    puzzles,
    emblem: emblem && solvedGrid(emblem),
  };
}
