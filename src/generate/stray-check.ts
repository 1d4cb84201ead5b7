// Looks along the lines through one cell for a stray word: a listed or offensive word that reads somewhere other than
// inside a placed one. Checking each letter as it is written keeps a grid clean, so that few are thrown away. It always
// reads round the edges, because a classic file does not say whether its puzzle wraps. Every finished grid is still
// proofread with the solver.
import { type Alphabet, BLANK } from '../puzzle/alphabet.js';
import { opposite } from '../puzzle/directions.js';
import { cellsOf, directionOf, makePlace, startCell } from '../puzzle/place.js';
import { wordLength } from '../puzzle/words.js';
import { AXES, axisOf, type Board } from './board.js';
import { DIGIT_BITS, letterKeys, NGRAM, NGRAM_MASK, type NgramIndex, type Posting } from './ngram-index.js';
import { isCovered, isStretchOf } from './proofread.js';

/** In the board's steps, what it costs to look at a line, and to judge a word that reads there. */
const LINE_STEPS = 5;
const MATCH_STEPS = 20;

export class StrayCheck {
  private readonly board: Board;
  private readonly index: NgramIndex;
  private readonly keys: Int32Array;
  private readonly digits: Uint8Array;

  /**
   * The alphabet must hold every letter that the board will. The board's words are added to the shared index of
   * offensive words in place of the last board's, so making a new check spoils the one before.
   */
  constructor(board: Board, alphabet: Alphabet, index: NgramIndex) {
    const letters = letterKeys(alphabet);
    this.board = board;
    this.index = index;
    this.keys = letters.keys;
    this.digits = letters.digits;
    index.setPuzzleWords(board.words, letters);
  }

  /** Writes a filler letter into an empty cell, unless it would complete a stray word. */
  write(cell: number, letter: number): boolean {
    this.board.cells[cell] = letter;
    for (let axis = 0; axis < AXES; axis++) {
      if (!this.hasStray(cell, axis)) continue;
      this.board.cells[cell] = BLANK;
      return false;
    }
    return true;
  }

  /** Whether a word that was just placed has no part in any stray word. */
  allows(word: number): boolean {
    const { area, cells, places, words } = this.board;
    const direction = directionOf(places[word]);
    const ownAxis = axisOf(direction);
    let cell = startCell(places[word]);
    const behind = area.next[makePlace(cell, opposite(direction))];
    for (let left = wordLength(words, word); left > 0; left--, cell = area.next[makePlace(cell, direction)]) {
      // A crossing's letter was there before, so it spells nothing new.
      if (this.board.isCrossing(cell, ownAxis)) continue;
      for (let axis = 0; axis < AXES; axis++) if (axis !== ownAxis && this.hasStray(cell, axis)) return false;
    }
    // Along the word itself, a stray word has to run on into the cell beyond one of its ends.
    if (cells[behind] !== BLANK && this.hasStray(behind, ownAxis)) return false;
    return cells[cell] === BLANK || !this.hasStray(cell, ownAxis);
  }

  /**
   * Whether a stray word runs through the cell along this axis. It looks up each n-gram of cells that holds the cell.
   */
  private hasStray(cell: number, axis: number): boolean {
    const { board, digits, index } = this;
    const { cells } = board;
    const { next } = board.area;
    board.steps += LINE_STEPS;
    const behind = next[makePlace(cell, opposite(axis))];
    if ((cells[behind] | cells[next[makePlace(cell, axis)]]) === BLANK) return false;
    const further = next[makePlace(behind, opposite(axis))];
    const furthest = next[makePlace(further, opposite(axis))];
    let ngram = (digits[cells[next[makePlace(furthest, opposite(axis))]]] << DIGIT_BITS) | digits[cells[furthest]];
    ngram = (((ngram << DIGIT_BITS) | digits[cells[further]]) << DIGIT_BITS) | digits[cells[behind]];
    for (let left = NGRAM, last = cell; left > 0; left--, last = next[makePlace(last, axis)]) {
      const before = ngram >> ((NGRAM - 1) * DIGIT_BITS);
      ngram = ((ngram << DIGIT_BITS) | digits[cells[last]]) & NGRAM_MASK;
      if (!index.has(ngram)) continue;
      if (cells[last] !== BLANK && this.anyStray(index.long(ngram), before, last, axis)) return true;
      // A word shorter than an n-gram stops before `last`. On the first pass `last` is `cell`, so such a word misses
      // it.
      if (left < NGRAM && this.anyStray(index.short(ngram), before, last, axis)) return true;
    }
    return false;
  }

  private anyStray(chain: Posting | undefined, before: number, last: number, axis: number): boolean {
    if (!chain) return false;
    const { board } = this;
    const beyond = this.digits[board.cells[board.area.next[makePlace(last, axis)]]];
    for (let posting: Posting | undefined = chain; posting; posting = posting.next) {
      board.steps++;
      const goesOn = posting.following === BLANK || posting.following === beyond;
      const leadsIn = posting.preceding === BLANK || posting.preceding === before;
      if (goesOn && leadsIn && this.isStray(posting, last, axis)) return true;
    }
    return false;
  }

  /** Whether the whole word reads, with its n-gram ending at `last`, and lies in no placed word. */
  private isStray({ keys, offset, word, isPuzzleWord }: Posting, last: number, axis: number): boolean {
    const { board } = this;
    const { area, cells, places, words } = board;
    if (keys.length > area.cycles[axis]) return false;
    let first = last;
    for (let back = offset + NGRAM - 1; back > 0; back--) first = area.next[makePlace(first, opposite(axis))];
    board.steps += NGRAM + offset;
    for (let at = 0, cell = first; at < keys.length; at++, cell = area.next[makePlace(cell, axis)])
      if (this.keys[cells[cell]] !== keys[at]) return false;
    board.steps += MATCH_STEPS + keys.length;
    const path = cellsOf(area, makePlace(first, axis), keys.length);
    return !board.ownersOf(first).some((owner) => {
      const host = cellsOf(area, places[owner], wordLength(words, owner));
      return isPuzzleWord && owner !== word ? isStretchOf(path, host) : isCovered(path, host);
    });
  }
}
