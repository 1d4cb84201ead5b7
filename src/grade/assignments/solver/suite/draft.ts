// A case of the suite, and the draft puzzle that it fills in. A draft's words are read off a random grid, and each is
// expected to start at no cell, at one, or at several. If chance makes an expectation false, the draft is thrown away.
//
// The draft enforces the course's rules, so the cases do not have to. It skips a word in a direction that is not
// allowed. If every word must be in the grid, a near miss is also written out correctly, as late in the grid as
// possible.
import type { PuzzleText } from '../../../../formats/rules/input.js';
import { occurrences, questionOf, wordBreaches } from '../../../../formats/rules/question.js';
import { allowedDirections, isAllowed, type Rules } from '../../../../formats/rules/rules.js';
import type { Random } from '../../../../generate/random.js';
import { DIRECTIONS, type DirectionName } from '../../../../puzzle/directions.js';
import { makeGrid, type Size } from '../../../../puzzle/grid.js';
import {
  cellAfter,
  cellsOf,
  crossesEdge,
  directionOf,
  fits,
  makePlace,
  type Place,
  startCell,
} from '../../../../puzzle/place.js';
import { makeWords } from '../../../../puzzle/words.js';
import type { Planted } from './decoys.js';

/** One test of the suite. */
export interface SuiteCase {
  readonly name: string;
  /** What it tests, as a student is told. `wrap` in these rules is the test's own. */
  readonly aim: string | ((rules: Rules, size: Size) => string);
  /** Rows, columns and, if it matters, how many different letters. */
  readonly grid: readonly [number, number, number?];
  /** It is only for puzzles that wrap, or only for those that do not. */
  readonly wrap?: boolean;
  /** It is left out unless one of these is allowed. */
  readonly directions?: readonly DirectionName[];
  /** It is left out unless this holds. */
  appliesTo?(rules: Rules): boolean;
  /** It makes no sense in a square. Any other grid is made square if the rules want that. */
  readonly isOblong?: boolean;
  /** Its grid shrinks to the rules' largest. Any other test whose grid is too large is left out. */
  readonly shrinks?: boolean;
  /** Its letters are in both cases, if the rules allow that. */
  readonly mixesCase?: boolean;
  /** Whether the order of the words is part of the test. Otherwise they are shuffled. */
  readonly ordered?: boolean;
  /** Its letters are left as they come: they are given, or so few that the grid is full of decoys. */
  readonly hasOwnDecoys?: boolean;
  /** It is one input of several puzzles, which have these numbers of rows and columns fewer than `grid`. */
  readonly smallerBy?: readonly number[];
  /** `previous` is the puzzle before this one in the same input. */
  fill(draft: Draft, previous?: PuzzleText): void;
}

export const ACROSS: readonly DirectionName[] = ['E', 'W'];
export const DOWN: readonly DirectionName[] = ['S', 'N'];
export const DIAGONALS: readonly DirectionName[] = ['NE', 'SE', 'SW', 'NW'];

/** How many cells a word starts at. */
type Starts = 'none' | 'one' | 'several';

interface DraftWord {
  readonly text: string;
  readonly starts: Starts;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Few enough that a word's first letters are met often, and enough that the whole word is met once. */
const USUAL_LETTERS = 10;

/** The letters of a grid, in reading order, and one that is not among them. */
export interface Letters {
  readonly cells: readonly string[];
  readonly absentLetter: string;
}

export function reversed(text: string): string {
  return [...text].reverse().join('');
}

/** Uses `count` letters, as evenly as it can. */
export function randomLetters(random: Random, rows: number, cols: number, count: number = USUAL_LETTERS): Letters {
  const [absentLetter, ...letters] = random.shuffle([...LETTERS]);
  return {
    absentLetter,
    cells: random.shuffle(Array.from({ length: rows * cols }, (_, cell) => letters[cell % count])),
  };
}

export class Draft implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly random: Random;
  /** The course's rules, with `wrap` set for this puzzle. */
  readonly rules: Rules;
  /** The allowed directions, repeated if need be to make eight. */
  readonly directions: readonly DirectionName[];
  /** A letter that is not in the grid. */
  readonly absentLetter: string;
  /** Where the words of three or more letters lie. */
  readonly planted: Planted[] = [];
  private readonly cells: string[];
  private readonly words: DraftWord[] = [];
  private readonly ends: Set<Place> = new Set();
  /** The cells that a word depends on. */
  private readonly used: Set<number> = new Set();

  constructor(random: Random, { rows, cols }: Size, { cells, absentLetter }: Letters, rules: Rules) {
    const allowed = allowedDirections(rules);
    this.rows = rows;
    this.cols = cols;
    this.random = random;
    this.rules = rules;
    this.directions = DIRECTIONS.map((_, index) => allowed[index % allowed.length]);
    this.absentLetter = absentLetter;
    this.cells = [...cells];
  }

  /** Negative rows and columns count from the far edge. */
  at(row: number, col: number, direction: DirectionName): Place {
    const cell = ((row + this.rows) % this.rows) * this.cols + ((col + this.cols) % this.cols);
    return makePlace(cell, DIRECTIONS.indexOf(direction));
  }

  private allows(place: Place, length: number): boolean {
    return length === 1 || (isAllowed(this.rules, directionOf(place)) && fits(this, place, length, this.rules.wrap));
  }

  /**
   * A random place that meets `needs`. If possible it also meets `wants` and has no word yet, so that no word is a
   * prefix of another by chance.
   */
  private pick(direction: DirectionName, needs: (place: Place) => boolean, wants: (place: Place) => boolean): Place {
    const places = this.cells.map((_, cell) => makePlace(cell, DIRECTIONS.indexOf(direction))).filter(needs);
    const best = places.filter((place) => this.planted.every((word) => word.place !== place) && wants(place));
    const choices = best.length > 0 ? best : places;
    // The later of two, which leaves room for a decoy before it.
    return Math.max(this.random.pick(choices), this.random.pick(choices));
  }

  /** A random place at which a word of this length may lie, and if possible one that `wants` accepts. */
  anywhere(direction: DirectionName, length: number, wants: (place: Place) => boolean = () => true): Place {
    return this.pick(direction, (place) => this.rules.wrap || !crossesEdge(this, place, length), wants);
  }

  /** A random place at which a word of this length does not wrap, nor if possible end as another does. */
  inside(direction: DirectionName, length: number): Place {
    const endsAlone = (place: Place): boolean => !this.ends.has(this.endOf(place, length));
    return this.pick(direction, (place) => !crossesEdge(this, place, length), endsAlone);
  }

  private endOf(place: Place, length: number): Place {
    return makePlace(cellAfter(this, place, length - 1), directionOf(place));
  }

  /** The letters from a place on, going round as often as it takes. */
  read(place: Place, length: number): string {
    const cells = cellsOf(this, place, length);
    for (const cell of cells) this.used.add(cell);
    return cells.map((cell) => this.cells[cell]).join('');
  }

  /** Changes the grid, so call it before reading any word that might cross this one. */
  write(place: Place, text: string): void {
    for (const [index, cell] of cellsOf(this, place, text.length).entries()) this.cells[cell] = text[index];
  }

  /** Lists a word that is not in the grid. */
  absent(text: string): void {
    this.words.push({ text, starts: 'none' });
  }

  /** Lists the word that lies here, and starts nowhere else. */
  present(place: Place, length: number): void {
    if (!this.allows(place, length)) return;
    if (length > 2) this.planted.push({ place, length });
    this.ends.add(this.endOf(place, length));
    this.words.push({ text: this.read(place, length), starts: 'one' });
  }

  /** Lists the word that lies at the first of these places, and writes it at the others. */
  repeated(given: readonly Place[], length: number): void {
    const places = given.filter((place) => this.allows(place, length));
    if (places.length === 0 || (this.rules.once && places.length > 1)) return;
    const text = this.read(places[0], length);
    for (const place of places) this.write(place, text);
    for (const place of places) this.read(place, length);
    this.words.push({ text, starts: new Set(places.map(startCell)).size > 1 ? 'several' : 'one' });
  }

  /** Lists letters that lie here only for a solver that uses a cell twice, or wraps when it should not. */
  overlong(place: Place, length: number): void {
    if (isAllowed(this.rules, directionOf(place))) this.absent(this.read(place, length));
  }

  /** Lists the letters that lie here, with one of them changed for another of the grid's. */
  misspelt(place: Place, length: number, wrong: number = length - 1): void {
    if (!isAllowed(this.rules, directionOf(place))) return;
    const letters = [...this.read(place, length)];
    const others = [...new Set(this.cells)].filter((cell) => cell !== letters[wrong]);
    this.absent(letters.with(wrong, this.random.pick(others)).join(''));
  }

  /** Lists a fixed word, whether or not it is in the grid. */
  given(text: string): void {
    const spells = (place: Place): boolean =>
      cellsOf(this, place, text.length).every((cell, at) => this.cells[cell] === text[at]);
    const places = this.placesFor(text).filter(spells);
    if (places.length > 0) this.repeated(places, text.length);
    else this.absent(text);
  }

  /** Lists a word, and writes it into the grid if there is room. */
  hide(text: string): void {
    this.words.push(...this.writtenLate(text));
  }

  /** The places at which the rules let a word of this length lie, first to last. */
  private placesFor({ length }: string): Place[] {
    const all = Array.from({ length: this.cells.length * DIRECTIONS.length }, (_, place) => place);
    return all.filter((place) => this.allows(place, length));
  }

  /** Writes a word where it changes no other, if there is such a place. */
  private writtenLate(text: string): DraftWord[] {
    const isFree = (cell: number, at: number): boolean => !this.used.has(cell) || this.cells[cell] === text[at];
    const place = this.placesFor(text).findLast((one) => cellsOf(this, one, text.length).every(isFree));
    if (place === undefined) return [];
    this.write(place, text);
    return [{ text: this.read(place, text.length), starts: 'one' }];
  }

  /** The puzzle with the words that lie as expected, and how many words were `broken` by chance and left out. */
  finish(isOrdered: boolean): { puzzle: PuzzleText; broken: number } {
    const { rules } = this;
    const all = this.words.flatMap((word) =>
      word.starts === 'none' && !rules.missing ? this.writtenLate(word.text) : word,
    );
    const listed = (isOrdered ? all : this.random.shuffle(all)).slice(0, rules.maxWords);
    const rows = Array.from({ length: this.rows }, (_, row) => this.read(this.at(row, 0, 'E'), this.cols));
    const grid = makeGrid(rows);
    const texts = listed.map(({ text }) => text);
    const question = questionOf({ grid, words: makeWords(texts, grid.alphabet), wrap: rules.wrap }, rules);
    const breaches = wordBreaches(question);
    const counts = Array.from(occurrences(question), (places) => new Set(places.map(startCell)).size);
    const starts = counts.map((count): Starts => (count === 0 ? 'none' : count === 1 ? 'one' : 'several'));
    // Writing out a near miss also repeats any listed word that is part of it. That is accepted, since every draft
    // would do the same.
    const late = all.filter((word) => !this.words.includes(word)).flatMap(({ text }) => [text, reversed(text)]);
    const isCopied = texts.map((text) => late.some((longer) => longer.length > text.length && longer.includes(text)));
    const isKept = listed.map((word, index) => (word.starts === starts[index] || isCopied[index]) && !breaches[index]);
    return {
      puzzle: { grid: rows, words: texts.filter((_, index) => isKept[index]), wrap: rules.wrap },
      broken: isKept.filter((kept, index) => !kept && !isCopied[index]).length,
    };
  }
}
