// The empty grid of one size and shape, with tables of where words fit. They are built once and shared by a batch.
import { COL_STEP, DIRECTIONS, type Direction, ROW_STEP } from '../puzzle/directions.js';
import type { Size } from '../puzzle/grid.js';
import { cellAfter, cellsOf, cycleLength, directionOf, makePlace, type Place, startCell } from '../puzzle/place.js';
import { directionsOf, type PuzzleSettings } from './settings.js';
import { openCells, shapeKey } from './shapes.js';

/** On a shorter side, going round is the same as going back, so words are not placed to wrap there. */
const SHORTEST_WRAPPING_SIDE = 3;
const RIM_WIDTH = 2;
const AREAS_KEPT = 64;

/** The places in one direction, roomiest first, so that those where a word fits come before all others. */
interface PlacesByRoom {
  readonly places: Int32Array;
  /** By a word's length, how many of the places have room for it. */
  readonly fitting: Int32Array;
}

/** The empty grid: which cells hold letters, and where a word of each length could lie. */
export class Area implements Size {
  readonly rows: number;
  readonly cols: number;
  /** The cells that hold letters, in reading order. */
  readonly cells: Int32Array;
  /** By `Place`, the neighbouring cell in its direction, round the edge if need be. */
  readonly next: Int32Array;
  /** By `Place`, the length of the longest word that could start there. */
  readonly reach: Uint16Array;
  /** By direction, the number of steps that lead back to the start. */
  readonly cycles: readonly number[];
  /** By cell, 1 in the outer rings, through which few places pass. */
  readonly rim: Uint8Array;
  /** The share of `cells` that is in the rim. */
  readonly rimShare: number;
  private readonly byDirection: readonly PlacesByRoom[];

  constructor({ rows, cols }: Size, { shape, wrap = false }: Pick<PuzzleSettings, 'shape' | 'wrap'>) {
    this.rows = rows;
    this.cols = cols;
    const open = openCells(this, shape);
    this.cells = Int32Array.from(open.keys()).filter((cell) => open[cell] === 1);
    this.next = new Int32Array(open.length * DIRECTIONS.length).map((_, place) => cellAfter(this, place, 1));
    this.reach = new Uint16Array(this.next.length);
    this.cycles = DIRECTIONS.map((_, direction) => cycleLength(this, direction));
    this.byDirection = DIRECTIONS.map((_, direction) => this.sortPlaces(direction, open, wrap));
    this.rim = open.map((isOpen, cell) => isOpen & Number(this.isNearEdge(cell, open, wrap)));
    this.rimShare = this.rim.reduce((sum, isRim) => sum + isRim, 0) / this.cells.length;
  }

  /** The first `room(direction, length)` of these have room for a word of that length. */
  places(direction: Direction): Int32Array {
    return this.byDirection[direction].places;
  }

  room(direction: Direction, length: number): number {
    const { fitting } = this.byDirection[direction];
    return length < fitting.length ? fitting[length] : 0;
  }

  private sortPlaces(direction: Direction, open: Uint8Array, wrap: boolean): PlacesByRoom {
    const longest = Math.min(Math.max(this.rows, this.cols), this.cycles[direction]);
    const byReach: Place[][] = Array.from({ length: longest + 1 }, () => []);
    for (const cell of this.cells) {
      let reach = 1;
      for (let place = makePlace(cell, direction); reach < longest; reach++) {
        if (!open[this.next[place]] || !this.mayStep(place, wrap)) break;
        place = makePlace(this.next[place], direction);
      }
      this.reach[makePlace(cell, direction)] = reach;
      byReach[reach].push(makePlace(cell, direction));
    }
    const fitting = new Int32Array(longest + 2);
    for (let length = longest; length > 0; length--) fitting[length] = fitting[length + 1] + byReach[length].length;
    return { places: Int32Array.from(byReach.reverse().flat()), fitting };
  }

  private isNearEdge(cell: number, open: Uint8Array, wrap: boolean): boolean {
    return (['N', 'E', 'S', 'W'] as const).some((name) => {
      const direction = DIRECTIONS.indexOf(name);
      return cellsOf(this, makePlace(cell, direction), RIM_WIDTH).some((passed) => {
        const place = makePlace(passed, direction);
        return !open[this.next[place]] || !this.mayStep(place, wrap);
      });
    });
  }

  private mayStep(place: Place, wrap: boolean): boolean {
    const allows = (to: number, side: number): boolean =>
      (to >= 0 && to < side) || (wrap && side >= SHORTEST_WRAPPING_SIDE);
    return (
      allows(Math.floor(startCell(place) / this.cols) + ROW_STEP[directionOf(place)], this.rows) &&
      allows((startCell(place) % this.cols) + COL_STEP[directionOf(place)], this.cols)
    );
  }
}

const areas: Map<string, Area> = new Map();

/** A batch asks for the same few areas again and again, so they are kept. */
export function areaOf(size: Size, settings: Pick<PuzzleSettings, 'shape' | 'wrap'>): Area {
  const key = `${size.rows} ${size.cols} ${settings.wrap} ${shapeKey(settings.shape)}`;
  if (areas.size === AREAS_KEPT && !areas.has(key)) areas.clear();
  const area = areas.get(key) ?? new Area(size, settings);
  areas.set(key, area);
  return area;
}

/** The most letters that a word can have in a grid of this size. */
export function longestWord(size: Size, settings: Omit<PuzzleSettings, 'offensive'>): number {
  const area = areaOf(size, settings);
  let longest = 0;
  for (const direction of directionsOf(settings)) while (area.room(direction, longest + 1) > 0) longest++;
  return longest;
}
