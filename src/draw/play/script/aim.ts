// Which word a player means by two points. A finger is wider than a cell of a large grid, so it need only be near.

import { COL_STEP, ROW_STEP } from '../../../puzzle/directions.js';
import { cellAfter, crossesEdge, directionOf, type Place, startCell } from '../../../puzzle/place.js';
import type { Game } from '../game.js';

/** In cells, from the grid's corner. */
export interface Point {
  readonly row: number;
  readonly col: number;
}

export interface Aim {
  readonly from: Point;
  readonly to: Point;
  /** How far from a letter's middle still counts as on it, in cells. */
  readonly reach: number;
  /** Whether the finger ran from one point to the other, and did not tap them. */
  readonly isDrag: boolean;
}

export interface Match {
  readonly word: number;
  readonly place: Place;
  /** How far the points are from it, in cells. */
  readonly miss: number;
}

/** How far a drag may stray to the side, for each cell that it goes. */
const DRIFT = 0.15;
/** A drag covers at least this share of its word, so that a twitch does not find a short one. */
const LEAST_COVERED = 0.5;

export function middleOf({ cols }: Game, cell: number): Point {
  return { row: Math.floor(cell / cols) + 0.5, col: (cell % cols) + 0.5 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.row - b.row, a.col - b.col);
}

/** The miss of a drag that starts on `end` of a wrapping word and follows it, by these steps, at least to the edge. */
function missToEdge(game: Game, { from, to, reach }: Aim, end: Point, down: number, across: number): number {
  const stride = Math.hypot(down, across);
  const room = (at: number, step: number, side: number): number =>
    step === 0 ? Infinity : step > 0 ? side - 0.5 - at : at - 0.5;
  const toEdge = stride * Math.min(room(end.row, down, game.rows), room(end.col, across, game.cols));
  const [rows, cols] = [to.row - end.row, to.col - end.col];
  const along = (rows * down + cols * across) / stride;
  const aside = Math.abs(rows * across - cols * down) / stride;
  const goesOutwards =
    (to.row - from.row) * down + (to.col - from.col) * across > LEAST_COVERED * stride * distance(from, to);
  const isNear = distance(from, end) <= reach && along >= toEdge - reach && aside <= reach + DRIFT * along;
  return isNear && goesOutwards ? distance(from, end) + aside + reach : Infinity;
}

/** For a word that is read from the first point to the second, or for a wrapping one from either end to the edge. */
function missOf(game: Game, aim: Aim, place: Place, length: number): number {
  const [first, last] = [startCell(place), cellAfter(game, place, length - 1)].map((cell) => middleOf(game, cell));
  const misses = [distance(aim.from, first), distance(aim.to, last)];
  const covers = distance(aim.from, aim.to) >= LEAST_COVERED * distance(first, last);
  if (covers && Math.max(...misses) <= aim.reach) return misses[0] + misses[1];
  if (!aim.isDrag || !crossesEdge(game, place, length)) return Infinity;
  const [down, across] = [ROW_STEP[directionOf(place)], COL_STEP[directionOf(place)]];
  return Math.min(missToEdge(game, aim, first, down, across), missToEdge(game, aim, last, -down, -across));
}

/** The nearest first. Where two words have the same cells, the one that reads forwards comes first. */
export function wordsAimedAt(game: Game, aim: Aim): Match[] {
  return [aim, { ...aim, from: aim.to, to: aim.from }]
    .flatMap((way) =>
      game.words.flatMap(({ places, length }, word) =>
        places.map((place) => ({ word, place, miss: missOf(game, way, place, length) })),
      ),
    )
    .filter(({ miss }) => miss < Infinity)
    .sort((a, b) => a.miss - b.miss);
}
