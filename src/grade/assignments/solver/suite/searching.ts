// Tests of the search itself: decoys, words that resemble each other, and words that are nearly there.
import type { PuzzleText } from '../../../../formats/rules/input.js';
import { holds, type Rules } from '../../../../formats/rules/rules.js';
import { DIRECTIONS } from '../../../../puzzle/directions.js';
import { cellAfter, directionOf, makePlace, type Place, startCell } from '../../../../puzzle/place.js';
import { everyDirection } from './directions.js';
import { type Draft, reversed, type SuiteCase } from './draft.js';

/** Letters that go three cells from a place, and three more after turning by so many eighths. */
function bent(draft: Draft, place: Place, turn: number): string {
  const corner = makePlace(cellAfter(draft, place, 2), (directionOf(place) + turn) % DIRECTIONS.length);
  return draft.read(place, 2) + draft.read(corner, 4);
}

const MANY_WORDS = 120;

export const SEARCH_CASES: readonly SuiteCase[] = [
  {
    name: 'false-starts',
    aim: 'a grid of three letters, where a word seems to begin in many cells and directions before the true one',
    grid: [8, 9, 3],
    hasOwnDecoys: true,
    fill(draft: Draft): void {
      // A run of one letter traps a scan that does not step back after a mismatch.
      const [run, end] = new Set(draft.read(draft.at(0, 0, 'SE'), draft.rows * draft.cols));
      draft.write(draft.at(3, 0, 'E'), `${end}${run.repeat(5)}${end}`);
      draft.present(draft.at(3, 2, 'E'), 7);
      for (const direction of draft.directions) {
        // The second letter lies in other directions too, so that the first to match is often wrong.
        const decoys = (place: Place): number =>
          DIRECTIONS.filter((_, way) => draft.read(makePlace(startCell(place), way), 2) === draft.read(place, 2))
            .length;
        const length = !draft.rules.wrap ? 7 : direction === 'N' || direction === 'S' ? 8 : 9;
        for (let copy = 0; copy < 2; copy++)
          draft.present(
            draft.anywhere(direction, length, (place) => decoys(place) >= 3),
            length,
          );
      }
      draft.misspelt(draft.anywhere('S', 8), 8);
    },
  },
  {
    name: 'related-words',
    aim: 'words that are the start, the end or the reverse of other listed words, and a word listed twice',
    grid: [7, 9],
    directions: ['E', 'NW'],
    ordered: true,
    fill(draft: Draft): void {
      const [first, second] = [draft.at(2, 1, 'E'), draft.at(6, 7, 'NW')];
      const half = draft.read(draft.at(4, 0, 'E'), 2);
      draft.write(draft.at(4, 3, 'E'), reversed(half));
      draft.repeated([draft.at(4, 0, 'E'), draft.at(4, 4, 'W')], 5);
      for (const length of [4, 5, 7]) draft.present(first, length);
      draft.misspelt(first, 8);
      for (const length of [6, 5, 4]) draft.present(second, length);
      draft.present(draft.at(2, 4, 'E'), 4);
      draft.present(draft.at(2, 3, 'E'), 4);
      draft.repeated([draft.at(2, 7, 'W')], 7);
      draft.present(draft.at(2, 1, 'S'), 4);
      draft.present(first, 5);
      draft.misspelt(second, 5);
    },
  },
  {
    name: 'repeats',
    aim: 'words that are in the grid more than once, and still get one line each',
    grid: [9, 9, 7],
    directions: ['E', 'S', 'W', 'N'],
    appliesTo: ({ once }: Rules): boolean => !once,
    fill(draft: Draft): void {
      const copies = [
        [draft.at(0, 5, 'E'), draft.at(2, 0, 'S'), draft.at(8, 8, 'W')],
        [draft.at(4, 8, 'N'), draft.at(4, 2, 'E')],
        [draft.at(0, 0, 'E'), draft.at(7, 1, 'E')],
        [draft.at(1, 4, 'W'), draft.at(1, 4, 'E')],
      ];
      for (const places of copies) draft.repeated(places, 4);
      for (const direction of ['E', 'S', 'W', 'N'] as const) draft.present(draft.inside(direction, 5), 5);
      draft.misspelt(copies[0][0], 4);
    },
  },
  {
    name: 'near-misses',
    aim: 'words that are nearly there: with one letter wrong, round a bend, or running on into the next row',
    grid: [8, 9],
    fill(draft: Draft): void {
      for (const wrong of [0, 2, 4])
        draft.misspelt(draft.inside(draft.rules.directions.E ? 'E' : draft.directions[0], 5), 5, wrong);
      draft.absent(bent(draft, draft.at(1, 1, 'E'), 2));
      draft.absent(bent(draft, draft.at(2, 2, 'NE'), 2));
      draft.absent(draft.read(draft.at(2, -3, 'E'), 3) + draft.read(draft.at(3, 0, 'E'), 2));
      draft.absent(draft.read(draft.at(-3, 4, 'S'), 3) + draft.read(draft.at(0, 5, 'S'), 2));
      draft.absent(draft.read(draft.at(5, -3, 'E'), 3) + draft.read(draft.at(5, -1, 'E'), 1));
      draft.absent(draft.absentLetter + draft.read(draft.inside('S', 3), 3));
      draft.absent(draft.read(draft.at(0, -3, 'E'), 3) + draft.absentLetter);
      // Where every word must be in the grid, those above need room to be written out.
      for (const direction of draft.directions.slice(0, draft.rules.missing ? Infinity : 1)) {
        for (const length of [6, 5, 5]) draft.present(draft.inside(direction, length), length);
      }
    },
  },
  {
    name: 'many-words',
    aim: ({ maxWords = Infinity }) => `a list of ${Math.min(maxWords, MANY_WORDS)} words, and sizes of two digits`,
    grid: [12, 15, 14],
    fill(draft: Draft): void {
      for (let count = 0; count < MANY_WORDS; count++) {
        const length = 7 + draft.random.below(3);
        const place = draft.inside(draft.directions[count % DIRECTIONS.length], length);
        if (count % 5 === 0 && draft.rules.missing) draft.misspelt(place, length);
        else draft.present(place, length);
      }
    },
  },
  {
    name: 'mixed-case',
    aim: 'capitals and small letters, which are the same to the search',
    grid: [9, 8],
    appliesTo: (rules: Rules): boolean => rules.case === 'mixed',
    mixesCase: true,
    fill(draft: Draft): void {
      // A range of letters that is off by one misses A or Z.
      const place = draft.at(0, 0, draft.rules.directions.E ? 'E' : 'S');
      draft.write(place, 'AAZZ');
      draft.present(place, 4);
      everyDirection(draft);
    },
  },
  {
    name: 'several-puzzles',
    aim: 'several puzzles in one input, where nothing may be left over from the one before',
    grid: [9, 9],
    appliesTo: ({ input }: Rules): boolean => holds(input, 'puzzles'),
    smallerBy: [0, 1, 2],
    fill(draft: Draft, previous?: PuzzleText): void {
      for (const direction of draft.directions.filter((_, index) => index % 2 === draft.rows % 2))
        draft.present(draft.inside(direction, 5), 5);
      if (!previous) return;
      // Each of these ends in a letter that the larger grid had just outside this one.
      const below = previous.grid[draft.rows];
      draft.absent(draft.read(draft.at(-4, 0, 'S'), 4) + below[0]);
      draft.absent(draft.read(draft.at(-4, 1, 'SE'), 4) + below[5]);
      draft.absent(draft.read(draft.at(0, -4, 'E'), 4) + previous.grid[0][draft.cols]);
    },
  },
];
