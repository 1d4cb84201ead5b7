// The search that packs a crowded grid. A waiting word takes the place where the words that it must
// evict weigh least, and those wait their turn again. Long words weigh more, and a word gains weight
// each time it has to come back, so the awkward ones settle and the easy ones move.
import { BLANK } from '../puzzle/alphabet.js';
import type { Direction } from '../puzzle/directions.js';
import { directionOf, makePlace, NOT_FOUND, type Place, startCell } from '../puzzle/place.js';
import { wordAt, wordLength } from '../puzzle/words.js';
import { AXES, axisOf, type Board, NOBODY } from './board.js';
import type { Random } from './random.js';
import type { StrayCheck } from './stray-check.js';

// Costs are in letters evicted.
/** What a shared letter is worth: it leaves a cell for another word. */
const CROSSING = 3;
/** A place is dropped early once even this many crossings could not make it the best. */
const HOPED_CROSSINGS = 2;
/** What each word already in a direction adds to its cost, at first. */
const IMBALANCE = 4;
const NOISE = 1;
/**
 * A word gains `GAIN` each time it comes back. Its gains fade by about `FADE` over as many turns as there are words.
 */
const GAIN = 0.2;
const FADE = 0.5;

// Times are in turns.
/** `IMBALANCE` falls to zero over this many turns for each word, since a tight fit needs parallel words. */
const BALANCED_TURNS = 40;
/** How long a word that has just arrived is safe from eviction. */
const STAY = 3;
/** How long a word keeps away from the place that it was evicted from. */
const EXILE = 6;
/** How long a word keeps away from a place where it spelled something stray. */
const BAN = 100;

const UNTOUCHABLE = 1e6;
/** In a large grid, a turn looks at this many places in each direction. */
const PLACES_A_TURN = 600;
/** What a turn costs in the board's steps, besides the cells that it looks at. */
const TURN_STEPS = 100;

export class EvictionSearch {
  private readonly board: Board;
  private readonly strayCheck: StrayCheck;
  private readonly directions: readonly Direction[];
  private readonly random: Random;
  /** By word, the weight gained beyond its length. */
  private readonly gains: Float64Array;
  /** By word, what it costs to evict on this turn. */
  private readonly weights: Float64Array;
  /** By word, the turn until which it stays. */
  private readonly stays: Int32Array;
  /** By word, the turn until which it keeps away from each of some places. */
  private readonly bans: readonly Map<Place, number>[];
  /** By word, the last call of `costAt` that counted it, so that a word in the way at several cells counts once. */
  private readonly paid: Int32Array;
  private visit: number = 0;
  private turn: number = 0;

  constructor(board: Board, strayCheck: StrayCheck, directions: readonly Direction[], random: Random) {
    const { count } = board.words;
    this.board = board;
    this.strayCheck = strayCheck;
    this.directions = directions;
    this.random = random;
    this.gains = new Float64Array(count);
    this.weights = new Float64Array(count);
    this.stays = new Int32Array(count);
    this.bans = Array.from({ length: count }, () => new Map());
    this.paid = new Int32Array(count);
  }

  /** Takes one turn. Gives the words that it leaves without a place: those evicted, or this one. */
  admit(word: number): number[] {
    const { board } = this;
    this.startTurn();
    const place = this.cheapestPlace(word);
    if (place === NOT_FOUND) return [word];
    const evicted = this.clear(word, place);
    board.put(word, place);
    if (!this.strayCheck.allows(word)) {
      board.lift(word);
      for (const [other, from] of evicted) board.put(other, from);
      this.bans[word].set(place, this.turn + BAN);
      return [word];
    }
    for (const [other, from] of evicted) this.bans[other].set(from, this.turn + EXILE);
    this.stays[word] = this.turn + STAY;
    this.gains[word] += GAIN;
    return evicted.map(([other]) => other);
  }

  private startTurn(): void {
    const { words } = this.board;
    this.turn++;
    this.board.steps += TURN_STEPS + words.count;
    for (let word = 0; word < words.count; word++) {
      this.gains[word] *= 1 - FADE / words.count;
      this.weights[word] = this.stays[word] > this.turn ? UNTOUCHABLE : wordLength(words, word) + this.gains[word];
    }
  }

  /** Lifts the words that are in the way, and gives each with the place that it had. */
  private clear(word: number, place: Place): [number, Place][] {
    const { board } = this;
    const evicted: [number, Place][] = [];
    let cell = startCell(place);
    for (const letter of wordAt(board.words, word)) {
      for (let axis = 0; axis < AXES; axis++) {
        const owner = board.owners[cell * AXES + axis];
        if (owner === NOBODY || (board.mayCross && board.cells[cell] === letter && axis !== axisOf(directionOf(place))))
          continue;
        evicted.push([owner, board.places[owner]]);
        board.lift(owner);
      }
      cell = board.area.next[makePlace(cell, directionOf(place))];
    }
    return evicted;
  }

  private cheapestPlace(word: number): Place {
    const { board, random, turn } = this;
    const imbalance = IMBALANCE * Math.max(0, 1 - turn / (BALANCED_TURNS * board.words.count));
    let best = NOT_FOUND;
    let least = Infinity;
    for (const direction of this.directions) {
      const places = board.area.places(direction);
      const room = board.area.room(direction, wordLength(board.words, word));
      const surcharge = imbalance * board.usage[direction];
      for (let left = Math.min(room, PLACES_A_TURN), index = random.below(room); left > 0; left--) {
        index = index + 1 < room ? index + 1 : 0;
        const plain = surcharge + this.costAt(word, places[index], least - surcharge);
        if (plain >= least) continue;
        const cost = plain + (NOISE * random.next()) / 2 ** 32;
        if (cost >= least || (this.bans[word].get(places[index]) ?? 0) > turn) continue;
        best = places[index];
        least = cost;
      }
    }
    return best;
  }

  /** The weight evicted less the worth of the crossings, or infinity if that is unlikely to be under `rival`. */
  private costAt(word: number, place: Place, rival: number): number {
    const { board, weights, paid } = this;
    const { cells, owners } = board;
    const { letters, starts } = board.words;
    const { next } = board.area;
    const direction = directionOf(place);
    const visit = ++this.visit;
    const end = starts[word + 1];
    let weight = 0;
    let shared = 0;
    for (let at = starts[word], cell = startCell(place); at < end; at++, cell = next[makePlace(cell, direction)]) {
      board.steps++;
      if (cells[cell] === BLANK) continue;
      const agrees = board.mayCross && cells[cell] === letters[at];
      if (agrees && owners[cell * AXES + axisOf(direction)] === NOBODY) {
        shared++;
        continue;
      }
      for (let axis = 0; axis < AXES; axis++) {
        const owner = owners[cell * AXES + axis];
        if (owner === NOBODY || paid[owner] === visit || (agrees && axis !== axisOf(direction))) continue;
        paid[owner] = visit;
        weight += weights[owner];
      }
      if (weight - HOPED_CROSSINGS * CROSSING >= rival) return Infinity;
    }
    return weight - shared * CROSSING;
  }
}
