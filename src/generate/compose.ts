// One try at a puzzle of one size: place the words, hide the message, fill the rest, and proofread the result.

import { Alphabet, BLANK } from '../puzzle/alphabet.js';
import { DIRECTIONS, type Direction } from '../puzzle/directions.js';
import type { Size } from '../puzzle/grid.js';
import { lettersOf } from '../puzzle/letters.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { makeWords, type Words, wordAt, wordLength } from '../puzzle/words.js';
import { readsAt } from '../solve/check.js';
import type { SpelledWord } from './accept.js';
import { areaOf } from './area.js';
import { blocklistOf } from './blocklist.js';
import { axisOf, Board } from './board.js';
import { Filler, letterPool } from './filler.js';
import { Placer, StallDetector } from './placer.js';
import { type Finding, proofread } from './proofread.js';
import { Random, type Seed } from './random.js';
import { passesBefore, ratingOf } from './rating.js';
import { directionsOf, LONGEST_MESSAGE_RUN, type PuzzleSettings, profileOf } from './settings.js';
import { StrayCheck } from './stray-check.js';

export interface Composed {
  readonly puzzle: Puzzle;
  readonly places: Int32Array;
  /** Warnings only. */
  readonly findings: readonly Finding[];
}

/** The steps charged for proofreading a finished grid: so many for each cell, plus a fixed number. */
const PROOF_STEPS_PER_CELL = 100;
const PROOF_STEPS = 50_000;
/** How many moves, for each word, may be spent on leaving exactly as many cells as the message has letters. */
const MOVES_FOR_EXACT_FIT = 1000;
/** After this many moves that got no further, the search lets go of its best layout. */
const MOVES_UNTIL_STUCK = 200;
const EVERY_CHOICE = Infinity;

/** Where in `order` the message's runs grow too long: one place for each cut that words must make in them. */
function cutsNeeded(board: Board, length: number, order: Int32Array): number[] {
  const cuts: number[] = [];
  for (let at = 0, taken = 0, run = 0; taken < length; at++) {
    run = board.cells[order[at]] === BLANK ? run + 1 : 0;
    if (run > 0) taken++;
    if (run <= LONGEST_MESSAGE_RUN) continue;
    cuts.push(at);
    run = 0;
  }
  return cuts;
}

/**
 * Writes the message until a letter would complete a stray word, or a word's letter happens to carry a run of the
 * message on for too long. Gives the number of letters written.
 */
function writeMessage(board: Board, strayCheck: StrayCheck, message: Uint16Array, order: Int32Array): number {
  const length = LONGEST_MESSAGE_RUN + 1;
  /** Whether the cells up to `at` show the message up to `end`, and are not all in words. */
  const shows = (at: number, end: number): boolean => {
    for (let back = 0; back < length; back++)
      if (board.cells[order[at - back]] !== message[end - 1 - back]) return false;
    return order.subarray(at + 1 - length, at + 1).some((cell) => !board.isOwned(cell));
  };
  let written = 0;
  for (let at = 0; at < order.length && written < message.length; at++) {
    if (board.cells[order[at]] === BLANK) {
      if (!strayCheck.write(order[at], message[written])) break;
      written++;
    }
    const last = at + 1 < length ? 0 : Math.min(message.length, written + length);
    for (let end = Math.max(length, written - length); end <= last; end++) if (shows(at, end)) return written - 1;
  }
  return written;
}

/**
 * Writes the message into the leftover cells, taking them in `order`. Its letters are fixed, so where it does not fit,
 * could be read at a glance or would spell a stray word, the placed words are moved about. False if the placer gives up
 * first.
 */
function hideMessage(
  message: Uint16Array,
  order: Int32Array,
  { board, strayCheck, placer, random }: { board: Board; strayCheck: StrayCheck; placer: Placer; random: Random },
  limit: number,
): boolean {
  const { words, area } = board;
  const couldBeExact = words.letters.length + message.length >= area.cells.length;
  let best = { score: -Infinity, cuts: [] as number[], places: board.places.slice(), move: 0 };
  for (let move = 0; placer.settle(limit); move++) {
    const spare = board.leftover - message.length;
    const wantsExact = couldBeExact && move < MOVES_FOR_EXACT_FIT * words.count;
    const cellsOff = wantsExact ? Math.abs(spare) : Math.max(0, -spare);
    const cuts = cutsNeeded(board, Math.min(message.length, board.leftover), order);
    const faults = cellsOff + cuts.length;
    const score = faults > 0 ? -faults : writeMessage(board, strayCheck, message, order);
    if (score === message.length) return true;
    board.clearFiller();
    const isStuck = move - best.move > MOVES_UNTIL_STUCK;
    if (score >= best.score || isStuck)
      best = { score, cuts, places: board.places.slice(), move: score > best.score || isStuck ? move : best.move };
    else board.restore(best.places);
    const word = random.below(words.count);
    board.lift(word);
    // Every other move aims at a run that is too long.
    const cut = move % 2 === 0 && best.cuts.length > 0 ? best.cuts[random.below(best.cuts.length)] : undefined;
    if (cut !== undefined && placer.placeThrough(word, order[cut - random.below(LONGEST_MESSAGE_RUN + 1)])) continue;
    const crossings = message.length - (board.leftover - wordLength(words, word));
    if (isStuck && couldBeExact) placer.postpone(word);
    else placer.place(word, couldBeExact ? { crossings, choices: EVERY_CHOICE, isExact: true } : undefined);
  }
  return false;
}

/** A lower bound on the cells that the words need: a cell serves at most one word along each axis. */
function fewestCells({ letters }: Words, directions: readonly Direction[]): number {
  const axes = new Set(directions.map(axisOf)).size;
  const counts = new Map<number, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum + Math.ceil(count / axes), 0);
}

/**
 * Gives up after `limit` steps, or sooner if the search stalls. The limit affects none of the search's choices, so a
 * puzzle that is made within a small limit comes out the same with a larger one.
 */
export function compose(
  spelled: readonly SpelledWord[],
  size: Size,
  settings: PuzzleSettings,
  seed: Seed,
  limit: number,
): Composed | undefined {
  const area = areaOf(size, settings);
  const alphabet = new Alphabet(settings);
  const labels = spelled.map(({ label }) => label);
  const words = makeWords(labels, alphabet);
  const message = Uint16Array.from(lettersOf(settings.message ?? '', settings), (letter) => alphabet.code(letter));
  const directions = directionsOf(settings);
  const room = area.cells.length - message.length;
  const mayCross = settings.overlap !== false;
  if (words.letters.length > room && (!mayCross || fewestCells(words, directions) > room)) return undefined;

  if (message.length > LONGEST_MESSAGE_RUN * (words.letters.length + 1)) return undefined;

  const random = new Random(seed);
  const profile = profileOf(settings);
  const pool = letterPool(words.letters, alphabet, profile.wordLetterShare);
  const board = new Board(area, words, mayCross);
  const strayCheck = new StrayCheck(board, alphabet, blocklistOf(settings.offensive.all, alphabet).index);
  const shares = DIRECTIONS.map(
    (_, direction) => profile.lean ** (passesBefore(direction, settings.rightToLeft) / (DIRECTIONS.length - 1)),
  );
  const placer = new Placer(
    board,
    strayCheck,
    { directions, shares },
    mayCross ? profile : { ...profile, crossings: 0 },
    random,
    new StallDetector(board, message.length),
  );
  const filler = new Filler(board, strayCheck, pool, random);
  const grid = { ...size, cells: board.cells, alphabet };
  const wrap = settings.wrap ?? false;
  const rowOf = (cell: number): number => Math.floor(cell / size.cols);
  const order = settings.rightToLeft ? area.cells.toSorted((a, b) => rowOf(a) - rowOf(b) || b - a) : area.cells;

  while (placer.settle(limit)) {
    if (message.length > 0 && !hideMessage(message, order, { board, strayCheck, placer, random }, limit)) break;
    filler.scatterDistinctiveLetters();
    filler.plantDecoys(profile.decoys, directions);
    if (filler.complete()) {
      const findings = proofread({ grid, words, wrap: true }, { offensive: settings.offensive, strict: true });
      const isKeyTrue = board.places.every((place, word) => readsAt(grid, wordAt(words, word), place, wrap));
      if (isKeyTrue && !findings.some(({ isFault }) => isFault)) {
        const rating = ratingOf({ grid, words, wrap }, board.places, settings.rightToLeft);
        return {
          puzzle: { grid, words, wrap, seed, rating, message: settings.message },
          places: board.places,
          findings,
        };
      }
      board.steps += PROOF_STEPS + PROOF_STEPS_PER_CELL * area.cells.length;
    }
    board.clearFiller();
    const word = random.below(words.count);
    board.lift(word);
    placer.place(word);
  }
  return undefined;
}
