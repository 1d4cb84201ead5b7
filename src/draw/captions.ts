// What a picture or a playable page says about its puzzle, besides the grid.
import { inOrder, type ListedWord, type Listing, printedLabel } from '../formats/write/listing.js';
import { hintsOf } from '../formats/write/sheet.js';
import { firstFew, tidy } from '../puzzle/phrasing.js';
import { cellsOf, crossesEdge, type Place } from '../puzzle/place.js';
import { labelOf, type Puzzle } from '../puzzle/puzzle.js';
import { wordLength } from '../puzzle/words.js';

export interface SolvedPuzzle {
  readonly puzzle: Puzzle;
  /** By word, the places to ring. One that has none is not in the grid. */
  readonly answers: readonly (readonly Place[])[];
}

export interface CaptionedWord extends ListedWord {
  /** In the puzzle's words. */
  readonly index: number;
  readonly places: readonly Place[];
  readonly secret: boolean;
}

export interface Captions {
  readonly title: string;
  /** Those that are in the grid, without repeats, in the order of their list. */
  readonly listed: readonly CaptionedWord[];
  readonly secret: readonly CaptionedWord[];
  /** What a player must know: that words wrap, or that there are secret ones, or a message. */
  readonly hints: readonly string[];
  /** A sentence on the words that are not in the grid. */
  readonly missing?: string;
}

const MISSING_NAMED = 12;

export function captionsOf({ puzzle, answers }: SolvedPuzzle, listing: Listing): Captions {
  const { grid, words, clues } = puzzle;
  const { spelling } = grid.alphabet;
  const seen = new Set<string>();
  const found = answers.flatMap((places, index): CaptionedWord[] => {
    const length = wordLength(words, index);
    if (places.length === 0 || seen.size === seen.add(`${places[0]} ${length}`).size) return [];
    const label = printedLabel(labelOf(puzzle, index), spelling, listing);
    return [{ index, label, length, clue: clues?.[index], places, secret: puzzle.secret?.has(index) ?? false }];
  });
  const absent = answers.flatMap((places, index) => (places.length > 0 ? [] : tidy(labelOf(puzzle, index))));
  const order = new Intl.Collator([spelling.language ?? 'en', 'en'], { numeric: true });
  const secret = found.filter((word) => word.secret);
  const used = new Set(found.flatMap(({ places, length }) => cellsOf(grid, places[0], length)));
  const wrap = found.some(({ places, length }) => places.every((place) => crossesEdge(grid, place, length)));
  return {
    title: tidy(puzzle.title ?? ''),
    listed: inOrder(
      found.filter((word) => !word.secret),
      listing,
      order,
    ),
    secret,
    hints: hintsOf({ ...puzzle, wrap, secret: new Set(secret.map(({ index }) => index)) }, used.size),
    missing: absent.length > 0 ? `Not found: ${firstFew(absent, MISSING_NAMED)}` : undefined,
  };
}
