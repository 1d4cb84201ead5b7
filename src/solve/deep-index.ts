// The index for repetitive grids: every place is filed under the longest ending of a listed word
// that reads from it. Time is linear in cells + letters whatever they are, but the constant is
// several times that of the fixed-depth index, which is why it is only the fallback.
import { COL_STEP, DIRECTIONS, type Direction, ROW_STEP } from '../puzzle/directions.js';
import { cycleLength, distinctReadings, makePlace, NOT_FOUND, wrapped } from '../puzzle/place.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { wordAt, wordLength } from '../puzzle/words.js';
import { AhoCorasick, ROOT } from './aho-corasick.js';

/** Some consecutive words, and the grid filed under their endings. */
interface Group {
  readonly automaton: AhoCorasick;
  /** Every state but the root, shallowest first. */
  readonly order: Int32Array;
  /** For each word its state, or `ROOT` if it is too long for the grid. */
  readonly wordStates: number[];
  /** For each place its state. */
  readonly placeStates: Int32Array;
}

/** Words are taken in groups this large: enough to pay for a pass over the grid, and bounded in memory. */
const STATES_PER_CELL = 4;
const LEAST_STATES: number = 2 ** 16;

/** The buffer that `filePlaces` returns. It is reused, since callers finish with it before they call again. */
let workspace: Int32Array = new Int32Array();

function fileDirection(
  { grid, wrap }: Puzzle,
  automaton: AhoCorasick,
  longest: number,
  direction: Direction,
  states: Int32Array,
): void {
  const { rows, cols, cells } = grid;
  const rowStep = ROW_STEP[direction];
  const colStep = COL_STEP[direction];
  const cycle = cycleLength(grid, direction);
  // A line is a loop, so its first cells are fed again after its last, until their states stop changing.
  const again = Math.min(longest, cycle);
  for (let line = 0; line < cells.length / cycle; line++) {
    let row = rowStep === 0 ? line : 0;
    let col = rowStep === 0 ? 0 : line;
    let state = ROOT;
    for (let left = cycle + again; left > 0; left--) {
      const cell = row * cols + col;
      state = automaton.next(state, cells[cell]);
      if (longest > cycle && automaton.depth[state] > cycle) state = automaton.fail[state];
      const place = makePlace(cell, direction);
      if (left <= again && states[place] === state) break;
      states[place] = state;
      row -= rowStep;
      col -= colStep;
      if (row >= 0 && row < rows && col >= 0 && col < cols) continue;
      row = wrapped(row, rows);
      col = wrapped(col, cols);
      if (!wrap) state = ROOT;
    }
  }
}

/** For each place its state, good until the next call. No word in the automaton is longer than `longest`. */
export function filePlaces(puzzle: Puzzle, automaton: AhoCorasick, longest: number): Int32Array {
  const count = DIRECTIONS.length * puzzle.grid.cells.length;
  if (workspace.length < count) workspace = new Int32Array(count);
  const states = workspace.subarray(0, count);
  for (let direction = 0; direction < DIRECTIONS.length; direction++)
    fileDirection(puzzle, automaton, longest, direction, states);
  return states;
}

function* groups(puzzle: Puzzle, from: number): Iterable<Group> {
  const { grid, words } = puzzle;
  const reach = cycleLength(grid, DIRECTIONS.indexOf('SE'));
  for (let index = from; index < words.count; ) {
    const lettersLeft = words.letters.length - words.starts[index];
    const capacity = Math.min(lettersLeft + 1, Math.max(LEAST_STATES, STATES_PER_CELL * grid.cells.length));
    const automaton = new AhoCorasick(capacity, words.count - index);
    const wordStates: number[] = [];
    let longest = 0;
    for (; index < words.count; index++) {
      const length = wordLength(words, index);
      if (length <= reach && automaton.size + length > capacity) break;
      wordStates.push(length <= reach ? automaton.add(wordAt(words, index)) : ROOT);
      longest = Math.max(longest, length);
    }
    const order = automaton.link();
    yield { automaton, order, wordStates, placeStates: filePlaces(puzzle, automaton, longest) };
  }
}

/** A word also reads wherever a longer ending that begins with it does, so minima pass from deep to shallow. */
function lowestPlaces({ automaton, order, placeStates }: Group): Int32Array {
  const lowest = new Int32Array(automaton.size).fill(placeStates.length);
  for (let place = placeStates.length - 1; place >= 0; place--) lowest[placeStates[place]] = place;
  for (let index = order.length - 1; index >= 0; index--) {
    const fail = automaton.fail[order[index]];
    if (lowest[order[index]] < lowest[fail]) lowest[fail] = lowest[order[index]];
  }
  return lowest;
}

/** Sorts the places so that each state's own, and those of all that begin with it, lie side by side. */
function placeRanges({ automaton, order, placeStates }: Group): (state: number) => Int32Array {
  const counts = new Int32Array(automaton.size);
  for (let place = 0; place < placeStates.length; place++) counts[placeStates[place]]++;
  for (let index = order.length - 1; index >= 0; index--) counts[automaton.fail[order[index]]] += counts[order[index]];
  const ends = new Int32Array(automaton.size);
  for (const state of order) {
    ends[state] = ends[automaton.fail[state]];
    ends[automaton.fail[state]] += counts[state];
  }
  const sorted = new Int32Array(placeStates.length);
  for (let place = 0; place < placeStates.length; place++) sorted[ends[placeStates[place]]++] = place;
  return (state) => sorted.slice(ends[state] - counts[state], ends[state]).sort();
}

/** Fills in the first place of each word from number `from` on. */
export function deepFirst(puzzle: Puzzle, from: number, places: Int32Array): void {
  let index = from;
  for (const group of groups(puzzle, from)) {
    const lowest = lowestPlaces(group);
    for (const state of group.wordStates) {
      places[index++] = state === ROOT || lowest[state] === group.placeStates.length ? NOT_FOUND : lowest[state];
    }
  }
}

/** Every distinct reading of each word from number `from` on. */
export function* deepAll(puzzle: Puzzle, from: number): Iterable<Int32Array> {
  let index = from;
  for (const group of groups(puzzle, from)) {
    const placesOf = placeRanges(group);
    for (const state of group.wordStates) {
      yield distinctReadings(
        puzzle.grid,
        state === ROOT ? new Int32Array() : placesOf(state),
        wordLength(puzzle.words, index++),
      );
    }
  }
}
