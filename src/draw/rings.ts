// The rings round the words of an answer key.
import { COL_STEP, ROW_STEP } from '../puzzle/directions.js';
import type { Size } from '../puzzle/grid.js';
import { cellsOf, directionOf, type Place } from '../puzzle/place.js';
import type { Path, Point, Segment } from './drawing.js';
import { type CellLayout, QUARTER_CIRCLE } from './paths.js';

/** In cells. Under a half, so that the rings of words in neighbouring rows do not touch. */
const STRAIGHT_RADIUS = 0.42;
/** Half the distance between diagonals, so that the ring runs midway between the word and its neighbours. */
const DIAGONAL_RADIUS: number = Math.SQRT2 / 4;

/** In a shaped grid, how far the ring of a wrapping word runs past the last letter before the edge. */
const OVERHANG = 0.66;

export interface Ring {
  /** The areas to tint: one, or one for each piece of a word that wraps. */
  readonly areas: Path[];
  /** Their borders, left open where the word goes on at the opposite edge. */
  readonly borders: Path[];
}

/** The word's cells as runs that do not cross an edge. */
function piecesOf(size: Size, place: Place, length: number): Point[][] {
  const pieces: Point[][] = [];
  let expected: Point | undefined;
  for (const cell of cellsOf(size, place, length)) {
    const [col, row] = [cell % size.cols, Math.floor(cell / size.cols)];
    if (expected?.[0] !== col || expected[1] !== row) pieces.push([]);
    pieces[pieces.length - 1].push([col, row]);
    expected = [col + COL_STEP[directionOf(place)], row + ROW_STEP[directionOf(place)]];
  }
  return pieces;
}

/** `padding` is the distance from the cells to the frame, in cells, if the frame is a plain rectangle. */
export function ringOf(size: Size, at: CellLayout, place: Place, length: number, padding?: number): Ring {
  const [dx, dy] = [COL_STEP[directionOf(place)], ROW_STEP[directionOf(place)]];
  const stride = Math.hypot(dx, dy);
  const radius = stride > 1 ? DIAGONAL_RADIUS : STRAIGHT_RADIUS;
  const handle = radius * QUARTER_CIRCLE;

  /** One end, from side to side: forwards from the cell for sense 1, backwards for −1. */
  function end([col, row]: Point, sense: number, isOpen: boolean): Segment[] {
    const point = (along: number, across: number): Point => [
      at.x + (col + 0.5 + (sense * (along * dx - across * dy)) / stride) * at.cell,
      at.y + (row + 0.5 + (sense * (along * dy + across * dx)) / stride) * at.cell,
    ];
    const toFrame = (across: number): Point => {
      if (padding === undefined) return point(OVERHANG, across);
      const [x, y] = point(0, across);
      const reach = (from: number, step: number, side: number): number =>
        step === 0 ? Infinity : ((step > 0 ? side - from : from) + padding) * stride;
      const [sideways, upright] = [(x - at.x) / at.cell, (y - at.y) / at.cell];
      return point(Math.min(reach(sideways, sense * dx, size.cols), reach(upright, sense * dy, size.rows)), across);
    };
    if (isOpen) return [toFrame(-radius), toFrame(radius)];
    return [
      point(0, -radius),
      [...point(handle, -radius), ...point(radius, -handle), ...point(radius, 0)],
      [...point(radius, handle), ...point(handle, radius), ...point(0, radius)],
    ];
  }

  const ring: Ring = { areas: [], borders: [] };
  piecesOf(size, place, length).forEach((piece, index, pieces) => {
    const [opensBehind, opensAhead] = [index > 0, index < pieces.length - 1];
    const tail = end(piece[0], -1, opensBehind);
    const head = end(piece[piece.length - 1], 1, opensAhead);
    const open = (...segments: Segment[]): number => ring.borders.push({ segments, closed: false });
    ring.areas.push({ segments: [...tail, ...head], closed: true });
    if (opensBehind && opensAhead) {
      open(tail[1], head[0]);
      open(head[1], tail[0]);
    } else if (opensBehind) open(tail[1], ...head, tail[0]);
    else if (opensAhead) open(head[1], ...tail, head[0]);
    else ring.borders.push({ segments: [...tail, ...head], closed: true });
  });
  return ring;
}
