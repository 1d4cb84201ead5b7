// Lines, rounded boxes and the outline of a grid of any shape.
import { BLANK } from '../puzzle/alphabet.js';
import type { Grid } from '../puzzle/grid.js';
import type { Path, Point, Segment } from './drawing.js';

/** Where a grid's cells are: the corner of the first, and the side of each. */
export interface CellLayout {
  readonly x: number;
  readonly y: number;
  readonly cell: number;
}

/** How far along its tangents a curve's handles go to make a quarter circle. */
export const QUARTER_CIRCLE = 0.5523;

export function straightLine(from: Point, to: Point): Path {
  return { segments: [from, to], closed: false };
}

export function diamond([x, y]: Point, radius: number): Path {
  return { segments: HEADINGS.map(([dx, dy]): Point => [x + dx * radius, y + dy * radius]), closed: true };
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** A right-angled polygon with each corner rounded, as far as its sides leave room. */
function rounded(corners: readonly Point[], radius: number): Path {
  const segments = corners.flatMap((corner, index): Segment[] => {
    const neighbours = [corners.at(index - 1) as Point, corners[(index + 1) % corners.length]];
    const reach = Math.min(radius, ...neighbours.map(([x, y]) => Math.hypot(x - corner[0], y - corner[1]) / 2));
    const [start, end] = neighbours.map((point) => towards(corner, point, reach));
    const [first, second] = neighbours.map((point) => towards(corner, point, reach * (1 - QUARTER_CIRCLE)));
    return [start, [...first, ...second, ...end]];
  });
  return { segments, closed: true };
}

/** Written out, since a book has thousands of boxes to tick. */
export function roundedBox(left: number, top: number, width: number, height: number, radius: number): Path {
  const [right, bottom] = [left + width, top + height];
  const reach = Math.min(radius, width / 2, height / 2);
  const handle = reach * (1 - QUARTER_CIRCLE);
  const segments: Segment[] = [
    [left, top + reach],
    [left, top + handle, left + handle, top, left + reach, top],
    [right - reach, top],
    [right - handle, top, right, top + handle, right, top + reach],
    [right, bottom - reach],
    [right, bottom - handle, right - handle, bottom, right - reach, bottom],
    [left + reach, bottom],
    [left + handle, bottom, left, bottom - handle, left, bottom - reach],
  ];
  return { segments, closed: true };
}

/** East, south, west, north: each is a right turn from the one before. */
const HEADINGS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export interface Outline {
  readonly borders: readonly Path[];
  /** Holes so small that a line round one would look like the letter O. They are to be filled in. */
  readonly holes: readonly Path[];
}

/** In cells, across and down. */
const SMALL_HOLE = 2;

/**
 * The borders between letters and blanks, `padding` clear of the cells. Each is walked along the
 * cells' edges with the letters on its right, so cells that touch only at a corner share a border.
 */
export function outlineOf({ rows, cols, cells }: Grid, at: CellLayout, padding: number, radius: number): Outline {
  /** Whether there is a letter ahead of this corner of a cell: to the right for side 1, to the left for −1. */
  const hasLetter = (x: number, y: number, [dx, dy]: Point, side: number): boolean => {
    const col = Math.floor(x + (dx - side * dy) / 2);
    const row = Math.floor(y + (dy + side * dx) / 2);
    return row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col] !== BLANK;
  };
  const walkedTops = new Set<number>();

  function walk(startX: number, startY: number): Point[] {
    const corners: Point[] = [];
    let [x, y, heading] = [startX, startY, 0];
    do {
      if (heading === 0) walkedTops.add(y * cols + x);
      const before = HEADINGS[heading];
      x += before[0];
      y += before[1];
      if (hasLetter(x, y, before, -1)) heading = (heading + 3) % 4;
      else if (!hasLetter(x, y, before, 1)) heading = (heading + 1) % 4;
      else continue;
      const after = HEADINGS[heading];
      corners.push([
        at.x + x * at.cell + (before[1] + after[1]) * padding,
        at.y + y * at.cell - (before[0] + after[0]) * padding,
      ]);
    } while (x !== startX || y !== startY || heading !== 0);
    return corners;
  }

  const isSmallHole = (corners: readonly Point[]): boolean => {
    const extent = (axis: number): number =>
      Math.max(...corners.map((corner) => corner[axis])) - Math.min(...corners.map((corner) => corner[axis]));
    // A hole is walked anticlockwise, which makes this sum of the areas under its sides positive.
    const area = corners.reduce((sum, [x, y], index) => sum + (corners[(index + 1) % corners.length][0] - x) * y, 0);
    return area > 0 && Math.max(extent(0), extent(1)) <= SMALL_HOLE * at.cell;
  };
  const [borders, holes]: Path[][] = [[], []];
  cells.forEach((code, cell) => {
    const isTopEdge = code !== BLANK && (cell < cols || cells[cell - cols] === BLANK);
    if (!isTopEdge || walkedTops.has(cell)) return;
    const corners = walk(cell % cols, Math.floor(cell / cols));
    (isSmallHole(corners) ? holes : borders).push(rounded(corners, radius));
  });
  return { borders, holes };
}
