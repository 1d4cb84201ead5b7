// Solves plain data: a whole puzzle, or one whose grid or words were prepared beforehand. Each call reads its new
// words or grid with a copy of the prepared alphabet, so that no call leaves its letters behind for the next.

import { Alphabet } from '../puzzle/alphabet.js';
import { plainHead, plainSolution, plainWords, type Solution } from '../puzzle/plain.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Spelling } from '../puzzle/spelling.js';
import { hasLigature } from '../puzzle/words.js';
import { Dictionary } from '../solve/dictionary.js';
import type { Engine } from '../solve/engine.js';
import { ENGINES, type EngineName } from '../solve/engines.js';
import { indexedOnce } from '../solve/indexed.js';
import { gridFromJson, jsonWords, puzzleFromJson, wordsFromJson } from './read/json.js';

interface SolveOptions extends Spelling {
  readonly engine: EngineName;
  readonly all?: boolean;
  readonly wrap?: boolean;
}

/** Feeding one cell to a `Dictionary` costs about as much as looking this many words up in an index. */
const WORDS_PER_CELL = 8;

function search(engine: Engine, puzzle: Puzzle, all?: boolean): Int32Array | Iterable<Int32Array> {
  return all ? engine.all(puzzle) : engine.first(puzzle);
}

export function solvePuzzle(plain: unknown, { all, engine, ...options }: SolveOptions): Solution {
  const puzzle = puzzleFromJson(plain, options);
  return plainSolution(puzzle, search(ENGINES[engine], puzzle, all));
}

export function gridSolver(rows: unknown, options: SolveOptions): (words: unknown) => Solution {
  const { all, engine: name, wrap = true } = options;
  const engine = name === 'indexed' ? indexedOnce : ENGINES[name];
  const grid = gridFromJson(rows, new Alphabet(options));
  const withWords = (words: unknown): Puzzle => {
    const alphabet = grid.alphabet.copy();
    return { grid: { ...grid, alphabet }, wrap, ...wordsFromJson(words, alphabet) };
  };
  const bare = withWords([]);
  const head = plainHead(bare);
  // The grid is indexed now, so that the first list is as quick as the rest.
  engine.first(bare);
  return (words) => {
    const puzzle = withWords(words);
    return plainSolution(puzzle, search(engine, puzzle, all), head);
  };
}

export function wordsSolver(words: unknown, options: SolveOptions): (rows: unknown) => Solution {
  const { all, engine: name, wrap = true } = options;
  const alphabet = new Alphabet(options);
  const typed = jsonWords(words);
  const list = wordsFromJson(words, alphabet);
  const entries = plainWords(list, alphabet);
  let dictionary: Dictionary | undefined;

  function engineFor(cells: number): Engine {
    if (name !== 'indexed' || list.words.count < WORDS_PER_CELL * cells) return ENGINES[name];
    dictionary ??= new Dictionary(list.words);
    return dictionary;
  }

  return (rows) => {
    const grid = gridFromJson(rows, alphabet.copy());
    if (hasLigature(grid.alphabet)) return solvePuzzle({ grid: rows, words: typed }, options);
    const puzzle = { grid, wrap, ...list };
    return plainSolution(puzzle, search(engineFor(grid.cells.length), puzzle, all), plainHead(puzzle), entries);
  };
}
