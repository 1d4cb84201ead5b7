// Places words, longest first. Each goes in the least used direction that has a free place. It compares a few such
// places, and prefers one that crosses as many words as the difficulty asks, keeps the rim as full as the middle, and
// lies beside no parallel word. Words that find no free place wait until the end, and then force their way in: see
// `eviction.ts`.

import { BLANK } from '../puzzle/alphabet.js';
import { DIRECTIONS, type Direction, opposite } from '../puzzle/directions.js';
import { cellsOf, directionOf, makePlace, NOT_FOUND, type Place, startCell } from '../puzzle/place.js';
import { wordAt, wordLength } from '../puzzle/words.js';
import { AXES, axisOf, type Board, NOBODY } from './board.js';
import { EvictionSearch } from './eviction.js';
import type { Random } from './random.js';
import type { DifficultyProfile } from './settings.js';
import type { StrayCheck } from './stray-check.js';

/** A prime above any number of places in one direction, so that stepping by it visits each once. */
const STRIDE = 10_007;
/** How many places a word tries in one direction, if they keep spelling stray words. */
const TRIES_PER_DIRECTION = 3;
const EAST: Direction = DIRECTIONS.indexOf('E');
const SOUTH: Direction = DIRECTIONS.indexOf('S');
/** Penalties, in crossings: for each letter that the rim lacks of its fair share, and each beside a parallel word. */
const UNEVENNESS = { rim: 0.3, beside: 0.4 } as const;
/** How many letters the rim may lack without a penalty. */
const RIM_SLACK = 2;

export interface CrossingGoal extends Pick<DifficultyProfile, 'crossings' | 'choices'> {
  /** Only the crossings count, and not the spread. */
  readonly isExact?: boolean;
}

/**
 * The directions in which words may lie. `shares` gives, by direction, how many words it should get against the others.
 */
export interface DirectionShares {
  readonly directions: readonly Direction[];
  readonly shares: readonly number[];
}

export class Placer {
  private readonly board: Board;
  private readonly strayCheck: StrayCheck;
  private readonly directions: Direction[];
  private readonly shares: readonly number[];
  private readonly goal: CrossingGoal;
  private readonly random: Random;
  private readonly stallDetector: StallDetector;
  /** The words that have not been tried yet, shortest first. */
  private readonly untried: number[];
  private readonly waiting: number[] = [];
  private eviction: EvictionSearch | undefined;

  constructor(
    board: Board,
    strayCheck: StrayCheck,
    { directions, shares }: DirectionShares,
    goal: CrossingGoal,
    random: Random,
    stallDetector: StallDetector,
  ) {
    const { words } = board;
    this.board = board;
    this.strayCheck = strayCheck;
    this.directions = [...directions];
    this.shares = shares;
    this.goal = goal;
    this.random = random;
    this.stallDetector = stallDetector;
    this.untried = random.shuffle([...board.places.keys()]).sort((a, b) => wordLength(words, a) - wordLength(words, b));
  }

  /** Places every word that has no place, unless the board's steps reach `limit` first or it is hopeless. */
  settle(limit: number): boolean {
    const { untried, waiting } = this;
    while (this.board.steps < limit) {
      const word = untried.pop();
      if (word !== undefined) this.place(word, this.goal);
      else if (this.stallDetector.isHopeless(waiting)) return false;
      else if (waiting.length === 0) return true;
      else {
        this.eviction ??= new EvictionSearch(this.board, this.strayCheck, this.directions, this.random);
        waiting.push(...this.eviction.admit(waiting.splice(this.random.below(waiting.length), 1)[0]));
      }
    }
    return false;
  }

  /** Gives a word that is off the board a free place, or else leaves it for `settle`. */
  place(word: number, goal: CrossingGoal = this.goal): void {
    const { board } = this;
    for (let rank = 0; rank < this.directions.length; rank++) {
      const direction = this.leastUsed(rank);
      for (let tries = 0; tries < TRIES_PER_DIRECTION; tries++) {
        const place = this.freePlace(word, direction, tries === 0 ? goal : { ...goal, choices: 1 });
        if (place === NOT_FOUND) break;
        board.put(word, place);
        if (this.strayCheck.allows(word)) return;
        board.lift(word);
      }
    }
    this.postpone(word);
  }

  /** Puts a word that is off the board through this cell, if some free place allows that. */
  placeThrough(word: number, cell: number): boolean {
    const { board } = this;
    const { area, words, cells } = board;
    const letters = wordAt(words, word);
    for (let rank = 0; rank < this.directions.length; rank++) {
      const direction = this.leastUsed(rank);
      const isFree = (each: number, at: number): boolean =>
        cells[each] === BLANK || board.canShare(each, letters[at], axisOf(direction));
      const behind = cellsOf(area, makePlace(cell, opposite(direction)), letters.length);
      board.steps += letters.length ** 2;
      for (const start of this.random.shuffle(behind)) {
        const place = makePlace(start, direction);
        if (area.reach[place] < letters.length || !cellsOf(area, place, letters.length).every(isFree)) continue;
        board.put(word, place);
        if (this.strayCheck.allows(word)) return true;
        board.lift(word);
      }
    }
    return false;
  }

  /** Leaves a word that is off the board for `settle`, which will let it evict others. */
  postpone(word: number): void {
    this.waiting.push(word);
  }

  /**
   * One step of a selection sort: of the directions from `rank` on, moves the one furthest below its share to `rank`.
   */
  private leastUsed(rank: number): Direction {
    const { directions, shares } = this;
    const { usage } = this.board;
    let best = rank;
    let ties = 1;
    for (let at = rank + 1; at < directions.length; at++) {
      const lead = usage[directions[at]] * shares[directions[best]] - usage[directions[best]] * shares[directions[at]];
      if (lead < 0) ties = 0;
      if (lead <= 0 && this.random.below(++ties) === 0) best = at;
    }
    const direction = directions[best];
    directions[best] = directions[rank];
    directions[rank] = direction;
    return direction;
  }

  /** Compares up to `choices` free places, in random order, and gives the one nearest to the goal. */
  private freePlace(word: number, direction: Direction, { crossings, choices, isExact }: CrossingGoal): Place {
    const { board } = this;
    const { area, words, cells } = board;
    const { next } = area;
    const { letters } = words;
    const from = words.starts[word];
    const to = words.starts[word + 1];
    const places = area.places(direction);
    const room = area.room(direction, to - from);
    if (room === 0) return NOT_FOUND;
    const stride = STRIDE % room;
    let best = NOT_FOUND;
    let bestGap = Infinity;
    let steps = 0;
    for (
      let left = room, seen = 0, index = this.random.below(room);
      left > 0 && seen < choices && bestGap > 0;
      left--
    ) {
      index += index + stride < room ? stride : stride - room;
      let shared = 0;
      let at = from;
      for (let cell = startCell(places[index]); at < to; at++, cell = next[makePlace(cell, direction)]) {
        if (cells[cell] === BLANK) continue;
        if (!board.canShare(cell, letters[at], axisOf(direction))) break;
        shared++;
      }
      steps += 1 + at - from;
      if (at < to) continue;
      seen++;
      let gap = Math.abs(shared - crossings);
      if (gap < bestGap && !isExact) gap += this.unevenness(places[index], to - from);
      if (gap >= bestGap) continue;
      best = places[index];
      bestGap = gap;
    }
    board.steps += steps;
    return best;
  }

  private unevenness(place: Place, length: number): number {
    const { area, cells, owners, leftover, rimUsed } = this.board;
    const { next, rim, rimShare } = area;
    const direction = directionOf(place);
    const axis = axisOf(direction);
    const sideways = axis === axisOf(EAST) ? SOUTH : EAST;
    let rimShort = (area.cells.length - leftover) * rimShare - rimUsed;
    let beside = 0;
    for (let left = length, cell = startCell(place); left > 0; left--, cell = next[makePlace(cell, direction)]) {
      if (cells[cell] === BLANK) rimShort += rimShare - rim[cell];
      if (owners[next[makePlace(cell, sideways)] * AXES + axis] !== NOBODY) beside++;
      if (owners[next[makePlace(cell, opposite(sideways))] * AXES + axis] !== NOBODY) beside++;
    }
    return UNEVENNESS.rim * Math.max(0, rimShort - RIM_SLACK) + UNEVENNESS.beside * beside;
  }
}

/**
 * The share of the words' letters that may lack cells after the settling steps. It halves whenever the steps
 * grow fourfold. Searches that went on to succeed were measured at under half of it.
 */
const HOPEFUL_SHARE = 0.2;
/** A longer list takes longer to settle. */
const SETTLING_STEPS_PER_WORD = 20_000;
const LEAST_SETTLING_STEPS = 1_000_000;

/**
 * Tells a search that is getting nowhere from one that is only slow. Its shortfall is the letters that have no cells:
 * those of the waiting words, and those of the message beyond the leftover cells. A search that will succeed has a
 * small shortfall early and wears it down. In too small a grid, the shortfall stays large.
 */
export class StallDetector {
  private readonly board: Board;
  private readonly messageLength: number;
  /** Any turn may find room for one more word, so a shortfall of one word is always tolerated. */
  private readonly longestWord: number;
  private leastShortfall: number = Infinity;
  private firstStep: number | undefined;

  constructor(board: Board, messageLength: number) {
    const { words, places } = board;
    this.board = board;
    this.messageLength = messageLength;
    this.longestWord = places.reduce((most, _, word) => Math.max(most, wordLength(words, word)), 0);
  }

  /** Records the present shortfall, and says whether to give up. Call it once every word has been tried. */
  isHopeless(waiting: readonly number[]): boolean {
    const { words, leftover, steps } = this.board;
    let shortfall = Math.max(0, this.messageLength - leftover);
    for (const word of waiting) shortfall += wordLength(words, word);
    this.leastShortfall = Math.min(this.leastShortfall, shortfall);
    this.firstStep ??= steps;
    const settling = Math.max(LEAST_SETTLING_STEPS, SETTLING_STEPS_PER_WORD * words.count);
    const share = HOPEFUL_SHARE * Math.sqrt(settling / (steps - this.firstStep));
    return this.leastShortfall > this.longestWord + share * words.letters.length;
  }
}
