// A puzzle under a course's rules: where its words lie, which claims about them are true, and whether it may be set.
import { DIRECTIONS } from '../../puzzle/directions.js';
import { grouped, quoted } from '../../puzzle/phrasing.js';
import {
  cellAfter,
  directionOf,
  distinctReadings,
  makePlace,
  NOT_FOUND,
  occurrenceAt,
  type Place,
  startCell,
} from '../../puzzle/place.js';
import { type Puzzle, spellingOf } from '../../puzzle/puzzle.js';
import { wordAt, wordLength } from '../../puzzle/words.js';
import { readsAt } from '../../solve/check.js';
import { indexed } from '../../solve/indexed.js';
import { type AnswerTemplate, answerFormat, type Claim, type Start } from './answer-line.js';
import { markerTest } from './input.js';
import { CLASSIC_RULES, hasAllDirections, holds, isAllowed, type Rules } from './rules.js';

export interface Question {
  readonly puzzle: Puzzle;
  readonly rules: Rules;
  readonly format: AnswerTemplate;
  /** Each word's first place, or `NOT_FOUND`. */
  readonly places: Int32Array;
  /** Accept only a word's first start. */
  readonly exact: boolean;
}

type Ruled = Pick<Question, 'puzzle' | 'rules'>;

/** The part of a claim that makes it false. */
export type Falsehood = 'format' | 'word' | 'absent' | 'start' | 'later start' | 'end' | 'direction';

/** The cell that a claim starts at, if that is in the grid. */
export function cellOf({ grid }: Puzzle, { row, col }: Start): number | undefined {
  return row >= 0 && row < grid.rows && col >= 0 && col < grid.cols ? row * grid.cols + col : undefined;
}

/**
 * The places at which the rules let a word be read from one cell. On a narrow grid, several may cover the same cells.
 */
export function placesFrom({ puzzle, rules }: Ruled, word: number, cell: number | undefined): Place[] {
  const letters = wordAt(puzzle.words, word);
  const places: Place[] = [];
  for (let direction = 0; cell !== undefined && direction < DIRECTIONS.length; direction++) {
    const place = makePlace(cell, direction);
    if (readsAt(puzzle.grid, letters, place, puzzle.wrap) && isAllowed(rules, direction)) places.push(place);
  }
  return places;
}

/** For each word in turn, the place of every distinct reading that the rules allow. */
export function* occurrences(ruled: Ruled): Iterable<Int32Array> {
  const { grid, words } = ruled.puzzle;
  let word = 0;
  for (const found of indexed.all(ruled.puzzle)) {
    const places = [...new Set(found.map(startCell))].flatMap((cell) => placesFrom(ruled, word, cell));
    yield distinctReadings(grid, Int32Array.from(places), wordLength(words, word++));
  }
}

export function questionOf(puzzle: Puzzle, rules: Rules = CLASSIC_RULES, exact: boolean = false): Question {
  const places = hasAllDirections(rules)
    ? indexed.first(puzzle)
    : Int32Array.from(occurrences({ puzzle, rules }), (all) => all[0] ?? NOT_FOUND);
  return { puzzle, rules, format: answerFormat(rules), places, exact };
}

/** The right answer, as the rules have it written. */
export function answerTo(
  { puzzle, format, places }: Question,
  word: number,
  spelling: string = spellingOf(puzzle, word),
): string {
  const place = places[word];
  const length = wordLength(puzzle.words, word);
  return format.write(spelling, place === NOT_FOUND ? undefined : occurrenceAt(puzzle.grid, place, length));
}

export function falsehoodOf(question: Question, word: number, claim: Claim): Falsehood | undefined {
  const { puzzle, rules, format, places, exact } = question;
  if (claim.kind === 'malformed') return 'format';
  if (claim.word !== undefined && claim.word.toLowerCase() !== spellingOf(puzzle, word).toLowerCase()) return 'word';
  if (claim.kind === 'absent') return places[word] === NOT_FOUND ? undefined : 'absent';
  const cell = cellOf(puzzle, claim);
  const starting = places[word] === NOT_FOUND ? [] : placesFrom(question, word, cell);
  if (starting.length === 0) return 'start';
  if (exact && cell !== startCell(places[word])) return 'later start';
  const end = claim.end && cellOf(puzzle, claim.end);
  const steps = wordLength(puzzle.words, word) - 1;
  const ending = starting.filter((place) => !format.asksEnd || cellAfter(puzzle.grid, place, steps) === end);
  if (ending.length === 0) return 'end';
  const isNamed = (place: Place): boolean => rules.directions[DIRECTIONS[directionOf(place)]] === claim.direction;
  return !format.asksDirection || ending.some(isNamed) ? undefined : 'direction';
}

export function isRight(question: Question, word: number, claim: Claim): boolean {
  return falsehoodOf(question, word, claim) === undefined;
}

/** For each word, why the rules do not allow it in this puzzle, if they do not. */
export function wordBreaches(question: Question): (string | undefined)[] {
  const { puzzle, rules, places } = question;
  const counts = rules.once ? Array.from(occurrences(question), ({ length }) => length) : [];
  const isMarker = markerTest(rules);
  return Array.from(places, (place, word) => {
    if (place === NOT_FOUND && !rules.missing) return 'is not in the grid, but the rules say that every word is';
    if (counts[word] > 1) return 'is in the grid more than once, but the rules say that no word is';
    return isMarker(spellingOf(puzzle, word)) ? 'would be taken for the end of the list' : undefined;
  });
}

/** Why the rules do not allow this puzzle to be set, if they do not. */
export function breachOf(question: Question): string | undefined {
  const { puzzle, rules } = question;
  const { maxSide = Infinity, maxWords = Infinity } = rules;
  const { rows, cols } = puzzle.grid;
  if (Math.max(rows, cols) > maxSide) return `the grid is ${rows}×${cols}, but the rules allow ${maxSide} a side`;
  if (rows !== cols && holds(rules.input, 'size')) return `the grid is ${rows}×${cols}, but the rules want a square`;
  if (puzzle.words.count > maxWords)
    return `there are ${grouped(puzzle.words.count)} words, but the rules allow ${grouped(maxWords)}`;
  const breaches = wordBreaches(question);
  const word = breaches.findIndex(Boolean);
  return word < 0 ? undefined : `the word ${quoted(spellingOf(puzzle, word))} ${breaches[word]}`;
}
