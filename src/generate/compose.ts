// One try at a puzzle of one size: place, hide the message, fill, and solve it again.
import { Alphabet } from '../puzzle/alphabet.js';
import { DIRECTIONS, type Direction } from '../puzzle/directions.js';
import type { Size } from '../puzzle/grid.js';
import { lettersOf } from '../puzzle/letters.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { makeWords, type Words, wordAt } from '../puzzle/words.js';
import { readsAt } from '../solve/check.js';
import type { SpelledWord } from './accept.js';
import { areaOf } from './area.js';
import { blocklistOf } from './blocklist.js';
import { axisOf, Board } from './board.js';
import { Filler } from './filler.js';
import { Headway } from './headway.js';
import { hideMessage } from './hidden-message.js';
import { letterPool } from './letter-pool.js';
import { Placer } from './placer.js';
import { type Finding, proofread } from './proofread.js';
import { Random, type Seed } from './random.js';
import { passesBefore, ratingOf } from './rating.js';
import { directionsOf, type PuzzleSettings, profileOf } from './settings.js';
import { StrayCheck } from './stray-check.js';

/** What solving a finished grid again costs in the board's steps, for each cell and besides. */
const PROOF_STEPS_PER_CELL = 100;
const PROOF_STEPS = 50_000;

export interface Composed {
  readonly puzzle: Puzzle;
  readonly places: Int32Array;
  /** Warnings only. */
  readonly findings: readonly Finding[];
}

/** A cell holds one letter, and serves at most one word along each axis. */
function fewestCells({ letters }: Words, directions: readonly Direction[]): number {
  const axes = new Set(directions.map(axisOf)).size;
  const counts = new Map<number, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum + Math.ceil(count / axes), 0);
}

/**
 * Gives up after `limit` steps, or sooner without headway. The limit steers nothing, so what succeeds within a small one
 * succeeds, with the same result, within a larger.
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
  if (words.letters.length > room && fewestCells(words, directions) > room) return undefined;

  const random = new Random(seed);
  const profile = profileOf(settings);
  const pool = letterPool(words.letters, alphabet, profile.wordLetterShare);
  const board = new Board(area, words);
  const strayCheck = new StrayCheck(board, alphabet, blocklistOf(settings.offensive.all, alphabet).index);
  const shares = DIRECTIONS.map(
    (_, direction) => profile.lean ** (passesBefore(direction, settings.rightToLeft) / (DIRECTIONS.length - 1)),
  );
  const placer = new Placer(
    board,
    strayCheck,
    { directions, shares },
    profile,
    random,
    new Headway(board, message.length),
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
