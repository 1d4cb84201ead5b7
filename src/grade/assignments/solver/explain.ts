// Says why one answer is wrong, in terms that a student can check against the grid, and draws where the word lies.

import type { AnswerLine, Start } from '../../../formats/rules/answer-line.js';
import { answerTo, cellOf, falsehoodOf, placesFrom, type Question } from '../../../formats/rules/question.js';
import { hasAllDirections, isAllowed } from '../../../formats/rules/rules.js';
import { drawGrid } from '../../../formats/write/drawing.js';
import { COL_STEP, DIRECTIONS, type DirectionName, HEADINGS, ROW_STEP } from '../../../puzzle/directions.js';
import type { Grid } from '../../../puzzle/grid.js';
import { listed, plural } from '../../../puzzle/phrasing.js';
import {
  cellAfter,
  cellsOf,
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

/** A direction as it is named to a student. */
export function headingOf(direction: DirectionName): string {
  return HEADINGS[DIRECTIONS.indexOf(direction)];
}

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

/** A grid up to this many cells a side is drawn whole. */
const WHOLE = 20;
/** A word that goes round and round would mark every cell, and show nothing. */
const MARKED_LETTERS = 12;

/** The rows or columns to show, in order, with a gap as undefined. */
function shownLines(side: number, used: readonly number[], step: number): (number | undefined)[] {
  const margin = step === 0 ? 2 : 1;
  const isShown = (line: number): boolean => side <= WHOLE || used.some((near) => Math.abs(near - line) <= margin);
  return Array.from({ length: side }, (_, line) => line)
    .filter((line) => isShown(line) || line === 0 || isShown(line - 1))
    .map((line) => (isShown(line) ? line : undefined));
}

/** Only the rows and columns around a word's first cells. */
function excerpt(grid: Grid, place: Place, head: readonly number[], first: number): string[] {
  const rowsUsed = head.map((cell) => Math.floor(cell / grid.cols));
  const colsUsed = head.map((cell) => cell % grid.cols);
  const rows = shownLines(grid.rows, rowsUsed, ROW_STEP[directionOf(place)]);
  const cols = shownLines(grid.cols, colsUsed, COL_STEP[directionOf(place)]);
  const letter = (row: number, col: number): string => {
    const cell = row * grid.cols + col;
    const text = grid.alphabet.letter(grid.cells[cell]);
    return head.includes(cell) ? `[${text}]` : `${text} `;
  };
  const line = (label: string, texts: readonly string[]): string =>
    (label.padStart(3) + texts.map((text) => text.padStart(4)).join('')).trimEnd();
  const body = rows.map((row) =>
    row === undefined
      ? '  …'
      : line(
          `${row + first}`,
          cols.map((col) => (col === undefined ? '… ' : letter(row, col))),
        ),
  );
  return [
    line(
      '',
      cols.map((col) => (col === undefined ? '… ' : `${col + first} `)),
    ),
    ...body,
  ];
}

function whole(grid: Grid, cells: readonly number[], first: number): string[] {
  const marked = new Uint8Array(grid.cells.length);
  for (const cell of cells) marked[cell] = 1;
  return Array.from(drawGrid(grid, marked, false, first), (line) => line.trimEnd());
}

/** The grid, numbered from `first`, with a word's cells in brackets. A large one is cut down to where they lie. */
export function picture(grid: Grid, place: Place, length: number, first: number): string[] {
  const cells = cellsOf(grid, place, Math.min(length, MARKED_LETTERS));
  const lines =
    grid.rows <= WHOLE && grid.cols <= WHOLE ? whole(grid, cells, first) : excerpt(grid, place, cells, first);
  return length > cells.length ? [...lines, `(the first ${cells.length} of its ${length} letters are marked)`] : lines;
}
