// Tests at the boundaries of the rules: the longest legal words, one letter more, and extreme grids.
import { COL_STEP, DIRECTIONS, type DirectionName, ROW_STEP } from '../../../../puzzle/directions.js';
import { cycleLength } from '../../../../puzzle/place.js';
import { ACROSS, DIAGONALS, DOWN, type Draft, type SuiteCase } from './draft.js';

/** The most letters that a word can have in this direction. */
function longest(draft: Draft, direction: DirectionName): number {
  const way = DIRECTIONS.indexOf(direction);
  if (draft.rules.wrap) return cycleLength(draft, way);
  return Math.min(ROW_STEP[way] ? draft.rows : Infinity, COL_STEP[way] ? draft.cols : Infinity);
}

/** In each direction, two words that use every cell of their line, and one that goes a letter or two further. */
function wholeLines(draft: Draft, directions: readonly DirectionName[]): void {
  for (const [index, direction] of directions.entries()) {
    const length = longest(draft, direction);
    const first = draft.anywhere(direction, length);
    draft.present(first, length);
    const second = draft.anywhere(direction, length);
    if (second !== first) draft.present(second, length);
    // With one letter too many a word ends on its own start, which some programs take for the only way to reuse a cell.
    const extra = draft.rules.wrap && 2 * index >= directions.length ? 2 : 1;
    draft.overlong(draft.anywhere(direction, length), length + extra);
  }
}

function oneLine(directions: readonly DirectionName[]): SuiteCase['fill'] {
  return (draft) => {
    wholeLines(draft, directions);
    for (const direction of directions) {
      for (const length of [4, 5]) draft.present(draft.inside(direction, length), length);
    }
    draft.absent(draft.read(draft.at(0, 0, 'E'), 1).repeat(4));
  };
}

export const LENGTH_CASES: readonly SuiteCase[] = [
  {
    name: 'full-circle-square',
    aim: 'words that use every cell of their line, and words a little longer, in a square grid',
    grid: [7, 7, 8],
    wrap: true,
    fill: (draft: Draft): void => wholeLines(draft, DIRECTIONS),
  },
  {
    name: 'full-circle-wide',
    aim: 'words that use every cell of their line, and words a little longer; a diagonal of a 4×6 grid has 12 cells',
    grid: [4, 6, 7],
    wrap: true,
    isOblong: true,
    fill: (draft: Draft): void => wholeLines(draft, DIRECTIONS),
  },
  {
    name: 'whole-lines',
    aim: 'words that reach from one edge to the other, and words one letter longer',
    grid: [6, 8],
    wrap: false,
    fill: (draft: Draft): void => wholeLines(draft, DIRECTIONS),
  },
  {
    name: 'long-diagonals',
    aim: 'diagonal words that wrap many times: in a 7×5 grid a diagonal passes through all 35 cells',
    grid: [7, 5, 7],
    wrap: true,
    directions: DIAGONALS,
    isOblong: true,
    fill(draft: Draft): void {
      for (const direction of DIAGONALS) {
        for (const length of [6, 13, 35]) draft.present(draft.anywhere(direction, length), length);
        draft.misspelt(draft.anywhere(direction, 35), 35);
      }
      draft.overlong(draft.anywhere('SE', 35), 36);
      draft.overlong(draft.anywhere('E', 5), 6);
    },
  },
  {
    name: 'one-row',
    aim: 'a grid of one row',
    grid: [1, 9, 3],
    directions: ACROSS,
    isOblong: true,
    fill: oneLine(ACROSS),
  },
  {
    name: 'one-column',
    aim: 'a grid of one column',
    grid: [9, 1, 3],
    directions: DOWN,
    isOblong: true,
    fill: oneLine(DOWN),
  },
  {
    name: 'one-cell',
    aim: 'a grid of one cell, which holds a word of one letter and cannot be used twice',
    grid: [1, 1],
    fill(draft: Draft): void {
      draft.present(draft.at(0, 0, 'E'), 1);
      for (const length of [2, 3]) draft.overlong(draft.at(0, 0, 'E'), length);
    },
  },
  {
    name: 'two-by-two',
    aim: ({ wrap }) =>
      wrap ? 'a grid so small that opposite directions lead to the same cell' : 'a grid of two rows and two columns',
    grid: [2, 2],
    directions: ['E', 'N', 'SW', 'NW'],
    fill(draft: Draft): void {
      wholeLines(draft, ['E', 'N', 'SW']);
      draft.present(draft.at(1, 1, 'NW'), 2);
    },
  },
  {
    name: 'short-words',
    aim: ({ missing }) => `words of one and two letters${missing ? ', and a letter that is not in the grid' : ''}`,
    grid: [4, 5, 25],
    fill(draft: Draft): void {
      for (const place of [draft.at(0, 0, 'E'), draft.at(-1, -1, 'E'), draft.at(1, 3, 'E'), draft.at(2, 0, 'E')])
        draft.present(place, 1);
      for (const direction of draft.directions) draft.present(draft.inside(direction, 2), 2);
      draft.absent(draft.absentLetter);
      draft.absent(draft.absentLetter + draft.read(draft.anywhere('E', 1), 1));
    },
  },
  {
    name: 'long-words',
    aim: ({ wrap }, size) =>
      `words of up to ${wrap ? cycleLength(size, DIRECTIONS.indexOf('SE')) : size.rows} letters, in a grid of ${size.rows} rows and 3 columns`,
    grid: [100, 3],
    directions: DOWN,
    isOblong: true,
    shrinks: true,
    fill(draft: Draft): void {
      const [down, up, diagonal] = [draft.rows, Math.ceil(0.64 * draft.rows), longest(draft, 'SE')];
      draft.present(draft.anywhere('S', down), down);
      draft.present(draft.anywhere('N', up), up);
      if (draft.rules.wrap) {
        for (const direction of ['SE', 'NW'] as const) draft.present(draft.anywhere(direction, diagonal), diagonal);
        draft.misspelt(draft.anywhere('SW', diagonal), diagonal);
      } else {
        draft.present(draft.anywhere('N', down), down);
        draft.present(draft.anywhere('S', up), up);
      }
      draft.overlong(draft.anywhere('S', down), down + 1);
    },
  },
  {
    name: 'largest',
    aim: (_, { rows, cols }) => `the largest grid, ${rows}×${cols}, with words in its far corners`,
    grid: [100, 100, 25],
    shrinks: true,
    fill(draft: Draft): void {
      draft.present(draft.at(-1, -1, 'NW'), 7);
      draft.present(draft.at(-1, 0, 'N'), 7);
      draft.present(draft.at(0, -1, 'W'), 7);
      draft.present(draft.at(-2, -7, 'E'), 7);
      for (const direction of ['NE', 'S', 'SW', 'SE'] as const) draft.present(draft.inside(direction, 7), 7);
      draft.misspelt(draft.anywhere('W', 6), 6);
    },
  },
];
