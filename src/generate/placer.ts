// Places words, longest first. Each takes a free place in the least used direction that has one: of those that it
// compares, the one that has the crossings wanted, keeps the rim as full as the middle, and lies beside no parallel word.
// Those that find none wait until the end, and then force their way in: see `eviction.ts`.
import { BLANK } from '../puzzle/alphabet.js';
import { DIRECTIONS, type Direction, opposite } from '../puzzle/directions.js';
import { directionOf, makePlace, NOT_FOUND, type Place, startCell } from '../puzzle/place.js';
import { wordLength } from '../puzzle/words.js';
import { AXES, axisOf, type Board, NOBODY } from './board.js';
import { EvictionSearch } from './eviction.js';
import type { Headway } from './headway.js';
import type { Random } from './random.js';
import type { DifficultyProfile } from './settings.js';
import type { StrayCheck } from './stray-check.js';

/** A prime above any number of places in one direction, so that stepping by it visits each once. */
const STRIDE = 10_007;
/** How often a word looks in one direction, if its choices spell something stray. */
const TRIES = 3;
const EAST: Direction = DIRECTIONS.indexOf('E');
const SOUTH: Direction = DIRECTIONS.indexOf('S');
/** What counts against a place, in crossings: each cell that the rim is left short of, and each beside a parallel word. */
const UNEVENNESS = { rim: 0.3, beside: 0.4 } as const;
/** The cells that the rim may be short of at no cost. */
const RIM_SLACK = 2;

export interface CrossingGoal extends Pick<DifficultyProfile, 'crossings' | 'choices'> {
  /** Only the crossings count, and not the spread. */
  readonly isExact?: boolean;
}

/** The directions in which words may lie, and by direction, its share of the words against the others'. */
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
  private readonly headway: Headway;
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
    headway: Headway,
  ) {
    const { words } = board;
    this.board = board;
    this.strayCheck = strayCheck;
    this.directions = [...directions];
    this.shares = shares;
    this.goal = goal;
    this.random = random;
    this.headway = headway;
    this.untried = random.shuffle([...board.places.keys()]).sort((a, b) => wordLength(words, a) - wordLength(words, b));
  }

  /** Places every word that has no place, unless the board's steps reach `limit` first or it is hopeless. */
  settle(limit: number): boolean {
    const { untried, waiting } = this;
    while (this.board.steps < limit) {
      const word = untried.pop();
      if (word !== undefined) this.place(word, this.goal);
      else if (this.headway.isHopeless(waiting)) return false;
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
      for (let tries = 0; tries < TRIES; tries++) {
        const place = this.freePlace(word, direction, tries === 0 ? goal : { ...goal, choices: 1 });
        if (place === NOT_FOUND) break;
        board.put(word, place);
        if (this.strayCheck.allows(word)) return;
        board.lift(word);
      }
    }
    this.postpone(word);
  }

  /** Leaves a word that is off the board for `settle`, which will let it evict others. */
  postpone(word: number): void {
    this.waiting.push(word);
  }

  /** Brings the direction that is furthest short of its share, of those from this rank on, to this rank. */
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

  /** Of some free places met in random order, the one nearest to the goal. */
  private freePlace(word: number, direction: Direction, { crossings, choices, isExact }: CrossingGoal): Place {
    const { area, words, cells, owners } = this.board;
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
        if (cells[cell] !== letters[at] || owners[cell * AXES + axisOf(direction)] !== NOBODY) break;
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
    this.board.steps += steps;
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
