// Tests of every direction and every edge.
import { hasAllDirections, type Rules } from '../../../../formats/rules/rules.js';
import { COL_STEP, DIRECTIONS, type DirectionName, ROW_STEP } from '../../../../puzzle/directions.js';
import { cellAfter, makePlace, type Place } from '../../../../puzzle/place.js';
import { ACROSS, DIAGONALS, DOWN, type Draft, type SuiteCase } from './draft.js';

/** The place from which a word has `rows` letters before it wraps in rows, and `cols` before it does in columns. */
function before(draft: Draft, direction: DirectionName, rows: number, cols: number): Place {
  const way = DIRECTIONS.indexOf(direction);
  const start = (step: number, room: number, side: number): number =>
    step === 0 ? draft.random.below(side) : step > 0 ? -room : room - 1;
  return draft.at(start(ROW_STEP[way], rows, draft.rows), start(COL_STEP[way], cols, draft.cols), direction);
}

function wrapStraight(directions: readonly DirectionName[]): SuiteCase['fill'] {
  return (draft) => {
    for (const direction of directions) {
      for (const room of [1, 2, 3, 4]) draft.present(before(draft, direction, room, room), 5);
      draft.misspelt(before(draft, direction, 3, 3), 5);
    }
  };
}

/**
 * Without wrapping: words that are spelled only by going on round an edge, and words that just reach it. Each pair is
 * the letters that there is room for, in rows and in columns.
 */
function atEdges(
  directions: readonly DirectionName[],
  crossing: readonly (readonly number[])[],
  reaching: readonly (readonly number[])[],
): Pick<SuiteCase, 'wrap' | 'directions' | 'fill'> {
  function fill(draft: Draft): void {
    for (const direction of directions) {
      for (const [rows, cols] of crossing) draft.overlong(before(draft, direction, rows, cols), 5);
      // Where every word must be in the grid, those that cross need room to be written out.
      for (const [rows, cols] of reaching.slice(0, draft.rules.missing ? Infinity : 1))
        draft.present(before(draft, direction, rows, cols), Math.min(rows, cols));
    }
  }
  return { wrap: false, directions, fill };
}

function edgesStraight(directions: readonly DirectionName[]): ReturnType<typeof atEdges> {
  const pairs = (rooms: readonly number[]): number[][] => rooms.map((room) => [room, room]);
  return atEdges(directions, pairs([1, 3, 4]), pairs([5, 5, 6, 6, 7, 7, 8]));
}

/** Two words in each direction, and two that are not there. */
export function everyDirection(draft: Draft): void {
  for (const direction of draft.directions) {
    for (const length of [5, 6]) draft.present(draft.inside(direction, length), length);
  }
  for (const direction of [draft.directions[2], draft.directions[7]]) draft.misspelt(draft.inside(direction, 5), 5);
}

export const DIRECTION_CASES: readonly SuiteCase[] = [
  {
    name: 'eight-directions',
    aim: ({ wrap }) => `words in each of the eight directions${wrap ? ', none of which wraps' : ''}`,
    grid: [8, 9],
    appliesTo: hasAllDirections,
    fill: everyDirection,
  },
  {
    name: 'each-direction',
    aim: 'words in each of the directions that are allowed',
    grid: [8, 9],
    appliesTo: (rules: Rules): boolean => !hasAllDirections(rules),
    fill: everyDirection,
  },
  {
    name: 'other-directions',
    aim: 'words that can be read in a direction that is not allowed, which does not count',
    grid: [9, 9],
    appliesTo: (rules: Rules): boolean => !hasAllDirections(rules),
    fill(draft: Draft): void {
      for (const direction of DIRECTIONS.filter((way) => !draft.directions.includes(way)))
        draft.absent(draft.read(draft.inside(direction, 5), 5));
      if (draft.rules.missing) everyDirection(draft);
      else draft.present(draft.inside(draft.directions[0], 5), 5);
    },
  },
  {
    name: 'borders',
    aim: ({ wrap }) => `words that start or end in a corner or run along a border${wrap ? ', without wrapping' : ''}`,
    grid: [9, 7],
    fill(draft: Draft): void {
      const corners = [
        [0, 0, ['E', 'SE', 'S']],
        [0, -1, ['S', 'SW', 'W']],
        [-1, -1, ['W', 'NW', 'N']],
        [-1, 0, ['N', 'NE', 'E']],
      ] as const;
      for (const [row, col, directions] of corners) {
        for (const direction of directions) {
          const outward = draft.at(row, col, direction);
          draft.present(outward, 5);
          draft.present(makePlace(cellAfter(draft, outward, 5), (DIRECTIONS.indexOf(direction) + 4) % 8), 6);
        }
        draft.misspelt(draft.at(row, col, directions[1]), 5);
      }
    },
  },
  {
    name: 'wrap-across',
    aim: 'words that wrap round the left and right edges',
    grid: [6, 9],
    wrap: true,
    directions: ACROSS,
    fill: wrapStraight(ACROSS),
  },
  {
    name: 'wrap-down',
    aim: 'words that wrap round the top and bottom edges',
    grid: [9, 6],
    wrap: true,
    directions: DOWN,
    fill: wrapStraight(DOWN),
  },
  {
    name: 'wrap-diagonal',
    aim: 'diagonal words that wrap round one edge',
    grid: [8, 9],
    wrap: true,
    directions: DIAGONALS,
    fill(draft: Draft): void {
      for (const direction of DIAGONALS) {
        for (const room of [1, 4]) {
          draft.present(before(draft, direction, room, 6), 5);
          draft.present(before(draft, direction, 7, room), 5);
        }
        draft.misspelt(before(draft, direction, 2, 6), 5);
      }
    },
  },
  {
    name: 'wrap-corners',
    aim: 'diagonal words that wrap round two edges, at once or one after the other',
    grid: [9, 7],
    wrap: true,
    directions: DIAGONALS,
    fill(draft: Draft): void {
      for (const direction of DIAGONALS) {
        draft.present(before(draft, direction, 1, 1), 4);
        draft.present(before(draft, direction, 3, 3), 5);
        draft.present(before(draft, direction, 2, 4), 6);
        draft.present(before(draft, direction, 5, 1), 6);
        draft.misspelt(before(draft, direction, 2, 2), 5);
      }
    },
  },
  {
    name: 'edges-across',
    aim: 'words that end at the left or right edge, and letters that would run past it, where nothing wraps',
    grid: [8, 9],
    ...edgesStraight(ACROSS),
  },
  {
    name: 'edges-down',
    aim: 'words that end at the top or bottom edge, and letters that would run past it, where nothing wraps',
    grid: [9, 8],
    ...edgesStraight(DOWN),
  },
  {
    name: 'edges-diagonal',
    aim: 'diagonal words that end at an edge, and letters that would run past it, where nothing wraps',
    grid: [9, 9],
    ...atEdges(
      DIAGONALS,
      [
        [2, 7],
        [7, 4],
      ],
      [
        [5, 7],
        [7, 5],
        [6, 8],
        [8, 6],
        [6, 6],
      ],
    ),
  },
];
