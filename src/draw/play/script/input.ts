// Touch, mouse and keyboard, as three gestures: a tap, a drag, and letting go.

import { COL_STEP, DIRECTIONS, ROW_STEP } from '../../../puzzle/directions.js';
import { fits, makePlace, type Place } from '../../../puzzle/place.js';
import type { Game } from '../game.js';
import { type Aim, distance, middleOf, type Point } from './aim.js';
import { element, type View } from './view.js';

export interface Gestures {
  /** `reach` is how far a point may be from the letter that was meant, in cells. */
  tap(cell: number, point: Point, reach: number): void;
  drag(aim: Aim): void;
  cancel(): void;
}

/** In cells. A finger that has moved less than this is tapping. */
const SHORTEST_DRAG = 0.7;
/** A point may miss a letter's middle by most of a cell, or by a fingertip's error if the cells are smaller. */
const REACH = { cells: 0.8, pixels: 15, key: 0.1 } as const;
/** In pixels. A drag this near the edge of a zoomed grid moves it along. */
const SCROLLING_EDGE = 28;
/** A click this soon after a pointer lifted is that same tap. Any other comes from a screen reader. */
const SAME_TAP_MS = 600;
const KEY_STEPS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

function cellNear({ rows, cols }: Game, { row, col }: Point): number {
  const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(value)));
  return within(row, rows) * cols + within(col, cols);
}

/** The straight line from a cell that comes nearest to a point. Past an edge it wraps, if words may. */
function lineTowards(game: Game, from: number, { row, col }: Point): { place: Place; length: number } {
  const [down, across] = [row - Math.floor(from / game.cols) - 0.5, col - (from % game.cols) - 0.5];
  const direction = (Math.round(Math.atan2(across, -down) / (Math.PI / 4)) + DIRECTIONS.length) % DIRECTIONS.length;
  const [rowStep, colStep] = [ROW_STEP[direction], COL_STEP[direction]];
  const place = makePlace(from, direction);
  let length = 1 + Math.round((down * rowStep + across * colStep) / (rowStep ** 2 + colStep ** 2));
  while (length > 1 && !fits(game, place, length, game.wrap)) length--;
  return { place, length };
}

function focusOn({ cells }: View, cell: number): void {
  element('grid').querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
  cells[cell].tabIndex = 0;
  cells[cell].focus({ preventScroll: true });
}

function scrollTowards({ clientX, clientY }: PointerEvent): void {
  const { left, right, top, bottom } = element('stage').getBoundingClientRect();
  const past = (at: number, from: number, to: number): number =>
    (Math.min(0, at - from - SCROLLING_EDGE) + Math.max(0, at - to + SCROLLING_EDGE)) / 2;
  element('stage').scrollBy(past(clientX, left, right), past(clientY, top, bottom));
}

function listenToPointer(game: Game, view: View, gestures: Gestures): void {
  const board = element('board');
  let press: { pointer: number; point: Point; cell: number } | undefined;
  let liftedAt = -Infinity;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = element('grid').getBoundingClientRect();
    return { row: ((clientY - top) / height) * game.rows, col: ((clientX - left) / width) * game.cols };
  };
  const isDrag = (from: Point, to: Point): boolean => distance(from, to) >= SHORTEST_DRAG;
  board.addEventListener('pointerdown', (event) => {
    // A second finger means that the grid is being moved or pinched.
    press = undefined;
    view.trace();
    if (event.button !== 0 || !event.isPrimary) return;
    press = { pointer: event.pointerId, point: pointOf(event), cell: cellNear(game, pointOf(event)) };
    board.setPointerCapture(event.pointerId);
    board.classList.add('pointed');
  });
  board.addEventListener('pointermove', (event) => {
    if (press?.pointer !== event.pointerId) return;
    const hasMoved = isDrag(press.point, pointOf(event));
    if (hasMoved) scrollTowards(event);
    view.trace(hasMoved ? lineTowards(game, press.cell, pointOf(event)) : undefined);
  });
  // Otherwise Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on stopping it.
  board.addEventListener('touchmove', (event) => press && event.preventDefault(), { passive: false });
  board.addEventListener('pointerup', (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { point, cell } = press;
    const reach = Math.max(REACH.cells, REACH.pixels / view.cellWidth());
    press = undefined;
    liftedAt = event.timeStamp;
    view.trace();
    focusOn(view, cell);
    if (isDrag(point, pointOf(event))) gestures.drag({ from: point, to: pointOf(event), reach, isDrag: true });
    else gestures.tap(cell, point, reach);
  });
  board.addEventListener('pointercancel', () => {
    press = undefined;
    view.trace();
  });
  board.addEventListener('click', ({ target, timeStamp }) => {
    const cell = view.cells.indexOf(target as HTMLElement);
    if (cell !== -1 && timeStamp - liftedAt > SAME_TAP_MS) gestures.tap(cell, middleOf(game, cell), REACH.key);
  });
}

function listenToKeys(game: Game, view: View, gestures: Gestures): void {
  addEventListener('keydown', () => element('board').classList.remove('pointed'));
  element('grid').addEventListener('keydown', (event) => {
    const cell = view.cells.indexOf(event.target as HTMLElement);
    const step = KEY_STEPS[event.key];
    if (cell === -1 || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step)
      focusOn(view, cellNear(game, { row: Math.floor(cell / game.cols) + step[0], col: (cell % game.cols) + step[1] }));
    else if (event.key === 'Enter' || event.key === ' ') gestures.tap(cell, middleOf(game, cell), REACH.key);
    else if (event.key === 'Escape') gestures.cancel();
    else return;
    document.activeElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    event.preventDefault();
  });
}

export function listen(game: Game, view: View, gestures: Gestures): void {
  listenToPointer(game, view, gestures);
  listenToKeys(game, view, gestures);
}
