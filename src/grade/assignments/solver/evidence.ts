// Gathers statistics on one test's answers, from which `hints.ts` infers the program's mistakes. A "manner" is a way
// for a word to lie: a direction, and whether it stays inside, wraps, or is a long diagonal. Sets of manners are bit
// masks, so that the evidence is small and can be combined across tests.
import type { AnswerLine } from '../../../formats/rules/answer-line.js';
import { cellOf, falsehoodOf, placesFrom, type Question } from '../../../formats/rules/question.js';
import { isAllowed } from '../../../formats/rules/rules.js';
import { COL_STEP, DIRECTIONS, ROW_STEP } from '../../../puzzle/directions.js';
import { cellAfter, crossesEdge, directionOf, makePlace, NOT_FOUND, startCell } from '../../../puzzle/place.js';
import type { Puzzle } from '../../../puzzle/puzzle.js';
import { wordAt, wordLength } from '../../../puzzle/words.js';
import { matchLength } from '../../../solve/check.js';
import { indexed } from '../../../solve/indexed.js';

/** A set of manners or a mistake, the number of words that had it, and the share of the test that they are. */
export type WordTally<Kind = number> = readonly (readonly [Kind, number, number])[];

/** Mistakes that one answer shows by itself. */
export type PlainMistake =
  'reuses-cells' | 'wraps' | 'extra-direction' | 'later-start' | 'wrong-end' | 'wrong-direction';

/** What the answers show, once they are read in one of the `NUMBERINGS`. */
export interface AnswerStats {
  /** Starts that are false for a word that is in the grid. */
  readonly misplaced: number;
  readonly plain: WordTally<PlainMistake>;
  /**
   * Starts for a word that is not in the grid. Neither this nor `misplaced` counts a start from which the word can be
   * read in a straight line by breaking a rule.
   */
  readonly invented: number;
  /**
   * Of those two kinds, the starts from which the word is spelled along a path that turns, and their share of the
   * words.
   */
  readonly bent: number;
  readonly bentShare: number;
  /** Words that were found, by their manners at the start that was given. */
  readonly found: WordTally;
  /** Words that were wrongly called absent, by all their manners. */
  readonly missed: WordTally;
  /** Words of one letter have no manner. These were found. */
  readonly lettersFound: number;
  /** The share of the words that are of one letter and were not found. */
  readonly lettersMissed: number;
}

const INSIDE = 0x0000ff;
export const WRAPPING = 0x00ff00;
/** Longer than the grid's shorter side, and than every diagonal word that was found in that grid. */
export const LONG_DIAGONAL = 0xff0000;

const WITH_TRUE_START: Readonly<Record<string, readonly PlainMistake[]>> = {
  'later start': ['later-start'],
  end: ['wrong-end'],
  direction: ['wrong-direction'],
};
const KIND_SHIFT = 8;
const DIAGONAL = DIRECTIONS.reduce(
  (mask, _, way) => (ROW_STEP[way] && COL_STEP[way] ? mask | mannersOfDirection(way) : mask),
  0,
);

/** Every manner in one direction. */
export function mannersOfDirection(direction: number): number {
  return 0x010101 << direction;
}

/** The manners in which a word starts at a cell. On a narrow grid, several directions may cover the same cells. */
function mannersAt(question: Question, word: number, cell: number | undefined): number {
  const { grid, words } = question.puzzle;
  const mannerOf = (place: number): number =>
    mannersOfDirection(directionOf(place)) & (crossesEdge(grid, place, wordLength(words, word)) ? WRAPPING : INSIDE);
  return placesFrom(question, word, cell).reduce((all, place) => all | mannerOf(place), 0);
}

/** The rule that keeps a word from lying at a cell, if its letters are there in a line. */
function ruleBroken({ puzzle, rules }: Question, word: Uint16Array, cell: number): PlainMistake | undefined {
  const ways = [...DIRECTIONS.keys()].filter(
    (way) => matchLength(puzzle.grid, word, makePlace(cell, way)) === word.length,
  );
  if (ways.some((way) => isAllowed(rules, way))) return puzzle.wrap ? 'reuses-cells' : 'wraps';
  return ways.length > 0 ? 'extra-direction' : undefined;
}

/** Whether the word can be spelled from this cell by steps to any neighbour, as in Boggle. */
function zigzagsFrom({ grid }: Puzzle, word: Uint16Array, start: number): boolean {
  let reached = [start].filter((cell) => grid.cells[cell] === word[0]);
  for (let at = 1; at < word.length && reached.length > 0; at++) {
    const around = reached.flatMap((cell) => DIRECTIONS.map((_, way) => cellAfter(grid, makePlace(cell, way), 1)));
    reached = [...new Set(around)].filter((cell) => grid.cells[cell] === word[at]);
  }
  return reached.length > 0;
}

const mannersKnown = new WeakMap<Question, number[]>();

/** For each word, every manner in which it lies anywhere. */
function allManners(question: Question): number[] {
  const manners =
    mannersKnown.get(question) ??
    Array.from(indexed.all(question.puzzle), (places, word) =>
      places.reduce((all, place) => all | mannersAt(question, word, startCell(place)), 0),
    );
  mannersKnown.set(question, manners);
  return manners;
}

function tally<Kind>(kinds: readonly Kind[], words: number): WordTally<Kind> {
  const counts = new Map<Kind, number>();
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return Array.from(counts, ([kind, count]) => [kind, count, count / words]);
}

/** `answers` must be one for each word, or there is no telling which word a line is about. */
export function gatherEvidence(question: Question, answers: readonly AnswerLine[]): AnswerStats {
  const { puzzle, places } = question;
  const { grid, words } = puzzle;
  const counts = { misplaced: 0, invented: 0, bent: 0, lettersFound: 0, lettersMissed: 0 };
  const plain: PlainMistake[] = [];
  const found: number[] = [];
  const missed: number[] = [];
  let longestDiagonal = Math.min(grid.rows, grid.cols);
  answers.forEach(({ claim }, index) => {
    const word = wordAt(words, index);
    const isThere = places[index] !== NOT_FOUND;
    const cell = claim.kind === 'start' ? cellOf(puzzle, claim) : undefined;
    const manners = mannersAt(question, index, cell);
    if (word.length === 1 && isThere) {
      if (manners === 0) counts.lettersMissed += 1 / words.count;
      else counts.lettersFound++;
      return;
    }
    if (claim.kind === 'absent' && isThere) missed.push(index);
    if (claim.kind !== 'start') return;
    if (manners !== 0) {
      found.push(manners);
      plain.push(...(WITH_TRUE_START[falsehoodOf(question, index, claim) ?? ''] ?? []));
      if ((manners & ~DIAGONAL) === 0) longestDiagonal = Math.max(longestDiagonal, word.length);
      return;
    }
    const broken = cell === undefined ? undefined : ruleBroken(question, word, cell);
    if (broken) {
      plain.push(broken);
      return;
    }
    counts[isThere ? 'misplaced' : 'invented']++;
    if (cell !== undefined && zigzagsFrom(puzzle, word, cell)) counts.bent++;
  });
  const missedManners = missed.map((index) => {
    const manners = allManners(question)[index];
    const long = wordLength(words, index) > longestDiagonal ? manners & DIAGONAL & WRAPPING : 0;
    return (manners & ~long) | (long << KIND_SHIFT);
  });
  return {
    ...counts,
    plain: tally(plain, words.count),
    bentShare: counts.bent / words.count,
    found: tally(found, words.count),
    missed: tally(missedManners, words.count),
  };
}
