// Why one answer is wrong, in terms that a student can check against the grid.

import type { AnswerLine, Start } from '../../../formats/rules/answer-line.js';
import { answerTo, cellOf, falsehoodOf, placesFrom, type Question } from '../../../formats/rules/question.js';
import { hasAllDirections, isAllowed } from '../../../formats/rules/rules.js';
import { DIRECTIONS, HEADINGS } from '../../../puzzle/directions.js';
import { listed, plural } from '../../../puzzle/phrasing.js';
import {
  cellAfter,
  crossesEdge,
  cycleLength,
  directionOf,
  makePlace,
  NOT_FOUND,
  occurrenceAt,
  type Place,
} from '../../../puzzle/place.js';
import { spellingOf } from '../../../puzzle/puzzle.js';
import { wordAt, wordLength } from '../../../puzzle/words.js';
import { matchLength } from '../../../solve/check.js';

/** A word that was answered wrongly, or without `answer`, not at all. */
export interface WrongWord {
  readonly word: number;
  readonly answer?: AnswerLine;
}

const LONGEST_WORD = 30;

/** The word, with its middle left out if it is very long. */
function briefly({ puzzle }: Question, index: number): string {
  const word = spellingOf(puzzle, index);
  return word.length <= LONGEST_WORD ? word : `${word.slice(0, 12)}…${word.slice(-6)}`;
}

export function wordName(question: Question, index: number): string {
  const name = briefly(question, index);
  return name.includes('…') ? `${name} (${wordLength(question.puzzle.words, index)} letters)` : name;
}

/** `"<row> <column>" or "NOT FOUND"`. */
export function answerForms({ format }: Pick<Question, 'format'>): string {
  return listed(
    format.forms.map((form) => `"${form}"`),
    'disjunction',
  );
}

/** The right answer, and how the word lies. */
export function whereItIs(question: Question, index: number): string {
  const { puzzle, places, format } = question;
  const length = wordLength(puzzle.words, index);
  const answer = answerTo(question, index, briefly(question, index));
  if (places[index] === NOT_FOUND || length === 1) return answer;
  const reading = format.asksDirection ? '' : `, reading ${HEADINGS[directionOf(places[index])]}`;
  return `${answer}${reading}${crossesEdge(puzzle.grid, places[index], length) ? ', wrapping round the edge' : ''}`;
}

function cellName({ rules: { first } }: Question, { row, col }: Start): string {
  return `row ${row + first}, column ${col + first}`;
}

function whyNotFrom(question: Question, index: number, start: Start): string {
  const { puzzle, rules } = question;
  const { grid, wrap } = puzzle;
  const cell = cellOf(puzzle, start);
  const range = (count: number): string => `${rules.first} to ${count - 1 + rules.first}`;
  if (cell === undefined)
    return `that is outside the grid, whose rows are ${range(grid.rows)} and columns ${range(grid.cols)}`;
  const word = wordAt(puzzle.words, index);
  const letterAt = (at: number): string => grid.alphabet.letter(grid.cells[at]);
  /** The letters that are read this way. A way that the rules forbid counts only if it spells the whole word. */
  const merit = (place: Place): number => {
    const length = matchLength(grid, word, place);
    const isLegal = isAllowed(rules, directionOf(place)) && (wrap || !crossesEdge(grid, place, length));
    return isLegal || length === word.length ? length : Math.min(length, 1);
  };
  const best = DIRECTIONS.map((_, way) => makePlace(cell, way)).reduce((a, b) => (merit(b) > merit(a) ? b : a));
  const matched = merit(best);
  const way = HEADINGS[directionOf(best)];
  const wanted = matched < word.length ? grid.alphabet.letter(word[matched]) : '';
  if (matched === 0) return `${cellName(question, start)} holds ${letterAt(cell)}, not ${wanted}`;
  if (matched === 1 && wanted)
    return `${cellName(question, start)} holds the first letter, but no ${wanted} is next to it${hasAllDirections(rules) ? '' : ' in a direction that is allowed'}`;
  if (wanted && (wrap || !crossesEdge(grid, best, matched + 1)))
    return `reading ${way} from there, letter ${matched + 1} is ${letterAt(cellAfter(grid, best, matched))}, not ${wanted}`;
  if (!isAllowed(rules, directionOf(best))) return `the letters read ${way} from there, which words may not`;
  if (!wrap) return `reading ${way} from there runs off the edge, and words do not wrap in this test`;
  const cycle = plural(cycleLength(grid, directionOf(best)), 'cell');
  return `reading ${way} from there comes back to the start after ${cycle}, and no cell may be used twice`;
}

export function whyWrong(question: Question, { word, answer }: WrongWord): string {
  if (!answer) return 'the answers end before this word';
  const { puzzle, rules } = question;
  const { claim } = answer;
  const falsehood = falsehoodOf(question, word, claim);
  if (claim.kind === 'malformed') return `an answer is written as ${answerForms(question)}`;
  if (falsehood === 'word') return 'that line names another word; the answers go in the order of the list';
  if (claim.kind === 'absent') return 'the word is in the grid';
  if (falsehood === 'start') return whyNotFrom(question, word, claim);
  if (falsehood === 'later start')
    return 'the word does start there, but the first start is wanted: the lowest row, then the lowest column';
  const [place] = placesFrom(question, word, cellOf(puzzle, claim));
  const { endRow, endCol, direction } = occurrenceAt(puzzle.grid, place, wordLength(puzzle.words, word));
  return falsehood === 'end'
    ? `the word does start there, but its last letter is in ${cellName(question, { row: endRow, col: endCol })}`
    : `the word does start there, but it reads ${HEADINGS[directionOf(place)]}, which is called "${rules.directions[direction]}"`;
}
