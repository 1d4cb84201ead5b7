import { BLANK } from '../puzzle/alphabet.js';
import { DIRECTIONS, type Direction } from '../puzzle/directions.js';
import { directionOf, makePlace, NOT_FOUND, type Place, startCell } from '../puzzle/place.js';
import type { Words } from '../puzzle/words.js';
import type { Area } from './area.js';

/** Opposite directions share an axis. Words cross, but never overlap along one. */
export const AXES = 4;
export const NOBODY = -1;

export function axisOf(direction: Direction): number {
  return direction & (AXES - 1);
}

/** A grid being made: its letters so far, and which words own them. */
export class Board {
  readonly area: Area;
  readonly words: Words;
  /** Whether a cell may serve several words. */
  readonly mayCross: boolean;
  /** `BLANK` where there is no letter yet. */
  readonly cells: Uint16Array;
  /** At `cell * AXES + axis`, the word that runs through the cell along that axis, or `NOBODY`. */
  readonly owners: Int32Array;
  /** By word, or `NOT_FOUND` while it waits. */
  readonly places: Int32Array;
  /** By direction, the number of words placed. */
  readonly usage: Int32Array = new Int32Array(DIRECTIONS.length);
  /** The number of the area's cells that no word uses. */
  leftover: number;
  /** The number of the rim's cells that some word uses. */
  rimUsed: number = 0;
  /** Counts the cells looked at. Effort is bounded by this and not by the clock, so that seeds reproduce. */
  steps: number = 0;

  constructor(area: Area, words: Words, mayCross: boolean = true) {
    this.mayCross = mayCross;
    this.area = area;
    this.words = words;
    this.cells = new Uint16Array(area.rows * area.cols);
    this.owners = new Int32Array(this.cells.length * AXES).fill(NOBODY);
    this.places = new Int32Array(words.count).fill(NOT_FOUND);
    this.leftover = area.cells.length;
  }

  /** The word must agree with the letters that are there. */
  put(word: number, place: Place): void {
    const { letters, starts } = this.words;
    const direction = directionOf(place);
    for (let at = starts[word], cell = startCell(place); at < starts[word + 1]; at++) {
      if (this.cells[cell] === BLANK) {
        this.leftover--;
        this.rimUsed += this.area.rim[cell];
      }
      this.cells[cell] = letters[at];
      this.owners[cell * AXES + axisOf(direction)] = word;
      cell = this.area.next[makePlace(cell, direction)];
    }
    this.places[word] = place;
    this.usage[direction]++;
  }

  lift(word: number): void {
    const { starts } = this.words;
    const direction = directionOf(this.places[word]);
    for (let at = starts[word], cell = startCell(this.places[word]); at < starts[word + 1]; at++) {
      this.owners[cell * AXES + axisOf(direction)] = NOBODY;
      if (!this.isOwned(cell)) {
        this.cells[cell] = BLANK;
        this.leftover++;
        this.rimUsed -= this.area.rim[cell];
      }
      cell = this.area.next[makePlace(cell, direction)];
    }
    this.places[word] = NOT_FOUND;
    this.usage[direction]--;
  }

  /** Goes back to an earlier copy of `places`. Every word must be placed, then and now. */
  restore(places: Int32Array): void {
    const moved = [...places.keys()].filter((word) => places[word] !== this.places[word]);
    for (const word of moved) this.lift(word);
    for (const word of moved) this.put(word, places[word]);
  }

  /** Whether a word may take this letter, along this axis, from a cell that other words have filled. */
  canShare(cell: number, letter: number, axis: number): boolean {
    return this.cells[cell] === letter && this.owners[cell * AXES + axis] === NOBODY && this.mayCross;
  }

  isOwned(cell: number): boolean {
    const { owners } = this;
    const at = cell * AXES;
    return (owners[at] & owners[at + 1] & owners[at + 2] & owners[at + 3]) !== NOBODY;
  }

  /** Whether some word runs through the cell along another axis than this. */
  isCrossing(cell: number, axis: number): boolean {
    const { owners } = this;
    const at = cell * AXES;
    return (owners[at + (axis ^ 1)] & owners[at + (axis ^ 2)] & owners[at + (axis ^ 3)]) !== NOBODY;
  }

  ownersOf(cell: number): number[] {
    const found: number[] = [];
    for (let at = cell * AXES; at < (cell + 1) * AXES; at++)
      if (this.owners[at] !== NOBODY) found.push(this.owners[at]);
    return found;
  }

  /** Removes every letter that belongs to no word. */
  clearFiller(): void {
    for (const cell of this.area.cells) if (!this.isOwned(cell)) this.cells[cell] = BLANK;
    this.steps += this.area.cells.length;
  }
}
