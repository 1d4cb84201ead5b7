// Writes a message into the leftover cells. Its letters are fixed, so it is the words that give way.
import { BLANK } from '../puzzle/alphabet.js';
import { wordLength } from '../puzzle/words.js';
import type { Board } from './board.js';
import type { Placer } from './placer.js';
import type { Random } from './random.js';
import type { StrayCheck } from './stray-check.js';

/** Moves for each word, spent on leaving exactly as many cells as the message has letters. */
const MOVES_FOR_EXACT_FIT = 1000;
/** After this many moves that got no further, the search lets go of its best layout. */
const MOVES_UNTIL_STUCK = 200;
const EVERY_CHOICE = Infinity;

/** How many of the message's letters go in before one would complete a stray reading. */
function write(board: Board, strayCheck: StrayCheck, message: Uint16Array, order: Int32Array): number {
  let written = 0;
  for (const cell of order) {
    if (written === message.length) break;
    if (board.cells[cell] !== BLANK) continue;
    if (!strayCheck.write(cell, message[written])) break;
    written++;
  }
  return written;
}

/** Moves the placed words about until the message is in, taking cells in `order`. False if the placer gives up first. */
export function hideMessage(
  message: Uint16Array,
  order: Int32Array,
  { board, strayCheck, placer, random }: { board: Board; strayCheck: StrayCheck; placer: Placer; random: Random },
  limit: number,
): boolean {
  const { words, area } = board;
  const couldBeExact = words.letters.length + message.length >= area.cells.length;
  let best = { score: -Infinity, places: board.places.slice(), move: 0 };
  for (let move = 0; placer.settle(limit); move++) {
    const spare = board.leftover - message.length;
    const wantsExact = couldBeExact && move < MOVES_FOR_EXACT_FIT * words.count;
    const cellsOff = wantsExact ? Math.abs(spare) : Math.max(0, -spare);
    const score = cellsOff > 0 ? -cellsOff : write(board, strayCheck, message, order);
    if (score === message.length) return true;
    board.clearFiller();
    const isStuck = move - best.move > MOVES_UNTIL_STUCK;
    if (score >= best.score || isStuck)
      best = { score, places: board.places.slice(), move: score > best.score || isStuck ? move : best.move };
    else board.restore(best.places);
    const word = random.below(words.count);
    board.lift(word);
    const crossings = message.length - (board.leftover - wordLength(words, word));
    if (isStuck && couldBeExact) placer.postpone(word);
    else placer.place(word, couldBeExact ? { crossings, choices: EVERY_CHOICE, isExact: true } : undefined);
  }
  return false;
}
