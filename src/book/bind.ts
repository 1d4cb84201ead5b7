// From one volume's finished puzzles to a book: their order, the keys a page, and the pages.

import type { FontMetrics } from '../draw/drawing.js';
import { wordLength } from '../puzzle/words.js';
import { type KeysPerPage, layOutKey } from './key-page.js';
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

/** The size of a key's letters that is worth more pages. */
const COMFORTABLE_KEY_LETTER = 7.5;

/** The most keys a page, up to four, that are all easy to read. */
function comfortableKeysPerPage({ design }: Pagination, puzzles: readonly PuzzleTexts[]): KeysPerPage {
  const suits = (perPage: KeysPerPage): boolean => {
    const letters = puzzles
      .map((puzzle) => layOutKey(design, perPage, puzzle)?.scale.letter ?? 0)
      .sort((a, b) => a - b);
    // A quarter of the keys may have smaller letters. At two a page they all may, since one a page wastes paper.
    return letters[0] > 0 && (letters[letters.length >> 2] >= COMFORTABLE_KEY_LETTER || perPage === 2);
  };
  const isSingle = design.worksheet && puzzles.length === 1;
  return ([4, 2] as const).find((perPage) => !isSingle && suits(perPage)) ?? 1;
}

function paginated(spec: BookSpec, metrics: FontMetrics, puzzles: readonly PuzzleTexts[]): Pagination {
  const titles = puzzles.map(({ title }) => title);
  const draft = draftPagination(spec, metrics, titles);
  const perPage = spec.keysPerPage ?? comfortableKeysPerPage(draft, puzzles);
  if (perPage === draft.perPage) return draft;
  const shorter = paginate(spec, metrics, perPage, titles);
  const { design } = shorter;
  // A narrower gutter nearly always helps, but it can let a title grow and squeeze a page that was full.
  const stillFits =
    design.width === draft.design.width ||
    puzzles.every((puzzle) => layOutKey(design, perPage, puzzle) && layOutPuzzle(design, puzzle));
  return stillFits ? shorter : paginate(spec, metrics, perPage, titles, draft.pages);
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
    const texts = pageTexts(spec.format, order, { ...source, size: { rows: grid.rows, cols: grid.cols } }, index + 1);
    return { ...texts, grid, answers, source, directions: directionsIn(source) };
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
