// The checks that every generated puzzle passes, for any puzzle.

import type { Direction } from '../puzzle/directions.js';
import type { Size } from '../puzzle/grid.js';
import { cellAfter, cellsOf, crossesEdge, makePlace, type Place, startCell } from '../puzzle/place.js';
import { labelOf, type Puzzle, spellingOf } from '../puzzle/puzzle.js';
import { wordLength } from '../puzzle/words.js';
import { indexed } from '../solve/indexed.js';
import { blocklistOf, type Offensive } from './blocklist.js';
import { isCovered, isStretchOf } from './nesting.js';

export interface Finding {
  /** `nested`: a word reads inside another listed word, and in no more than one place besides. */
  readonly kind: 'missing' | 'repeated' | 'offensive' | 'nested';
  /** Otherwise it is a warning. */
  readonly isFault: boolean;
  /** A listed word as typed, or an offensive one as it reads. */
  readonly word: string;
  /** In cells. */
  readonly length: number;
  /** One for each set of cells, up to `MOST_PLACES`. */
  readonly places: readonly Place[];
  /** Whether there are more than `places` holds. */
  readonly more?: boolean;
  /** The listed word that a nested one lies in, or that is itself the offensive one, as typed. */
  readonly inside?: string;
  /** Whether an offensive word is a mild or obscure one. */
  readonly isMild?: boolean;
  /** Whether the finding would go if the puzzle did not wrap. */
  readonly needsWrap?: boolean;
}

export interface ProofreadOptions {
  readonly offensive: Offensive;
  /** A mild or obscure offensive word is a fault too. */
  readonly strict?: boolean;
  /**
   * The puzzle wraps only because nothing said otherwise. Unless one of its words needs that, an
   * offensive word that reads only across an edge is then a warning.
   */
  readonly wrapIsAssumed?: boolean;
}

export const MOST_PLACES = 10;

/** A word with more readings than this is repeated beyond doubt, and the rest are not looked at. */
const MOST_READINGS = 2000;

/** Above every place, so that a place and a length make one number. */
const PLACES_APART: number = 2 ** 23;

const STRAIGHT_FIRST: readonly Direction[] = [0, 2, 4, 6, 1, 3, 5, 7];

/** One set of cells that spells a listed word. */
interface Reading {
  readonly word: number;
  readonly place: Place;
  readonly cells: readonly number[];
  readonly wraps: boolean;
}

/** On a side under 3 several directions cover the same cells. This is the one that a reader would name. */
function plainest(size: Size, place: Place, length: number): Place {
  if (size.rows > 2 && size.cols > 2) return place;
  const alike = STRAIGHT_FIRST.map((direction) => makePlace(startCell(place), direction)).filter(
    (other) => cellAfter(size, other, 1) === cellAfter(size, place, 1),
  );
  return alike.find((other) => !crossesEdge(size, other, length)) ?? alike[0];
}

/** One reading for each set of cells, so that a palindrome counts once. One that does not wrap is preferred. */
function readingsOf(size: Size, word: number, length: number, places: Int32Array): Reading[] {
  const read = (found: Place): Reading => {
    const place = plainest(size, found, length);
    return { word, place, cells: cellsOf(size, place, length), wraps: crossesEdge(size, place, length) };
  };
  if (places.length === 1) return [read(places[0])];
  const distinct = new Map<string, Reading>();
  for (const place of places) {
    if (distinct.size === MOST_READINGS) break;
    const reading = read(place);
    const key = reading.cells.toSorted((a, b) => a - b).join();
    const earlier = distinct.get(key);
    if (!earlier || (earlier.wraps && !reading.wraps)) distinct.set(key, reading);
  }
  return [...distinct.values()];
}

/** Each listed word's readings. A word that is listed twice is taken once. */
function findWords(puzzle: Puzzle): Map<number, Reading[]> {
  const found = new Map<number, Reading[]>();
  const seen = new Set<number | string>();
  let word = 0;
  for (const places of indexed.all(puzzle)) {
    const length = wordLength(puzzle.words, word);
    // Words that start in the same place and are equally long are the same word.
    const identity = places.length > 0 ? places[0] + length * PLACES_APART : spellingOf(puzzle, word);
    if (seen.size < seen.add(identity).size) found.set(word, readingsOf(puzzle.grid, word, length, places));
    word++;
  }
  return found;
}

/** By cell, the readings that pass through it. */
type Hosts = readonly (Reading[] | undefined)[];

/** Only the first cell of each guest is filled in. */
function hostsByCell(guests: readonly Reading[], hosts: readonly Reading[]): Hosts {
  const through: Reading[][] = [];
  for (const { cells } of guests) through[cells[0]] = [];
  for (const host of hosts) for (const cell of host.cells) through[cell]?.push(host);
  return through;
}

/** The longest reading of another word that this one is a stretch of. */
function hostOf({ word, cells }: Reading, candidates: readonly Reading[] = []): Reading | undefined {
  let longest: Reading | undefined;
  for (const host of candidates) {
    const isLonger = host.cells.length >= cells.length && host.cells.length > (longest?.cells.length ?? 0);
    if (host.word !== word && isLonger && isStretchOf(cells, host.cells)) longest = host;
  }
  return longest;
}

function sample(readings: readonly Reading[]): Pick<Finding, 'places' | 'more'> {
  return { places: readings.slice(0, MOST_PLACES).map(({ place }) => place), more: readings.length > MOST_PLACES };
}

function checkWord(puzzle: Puzzle, index: number, readings: readonly Reading[], through: Hosts): Finding | undefined {
  const word = labelOf(puzzle, index);
  const length = wordLength(puzzle.words, index);
  if (readings.length === 0) return { kind: 'missing', isFault: true, word, length, places: [] };
  const hosts = readings.length < MOST_READINGS ? readings.map((each) => hostOf(each, through[each.cells[0]])) : [];
  if (readings.length === 1 && !hosts[0]) return undefined;
  const own = readings.filter((_, at) => (hosts[at]?.cells.length ?? 0) <= length);
  // A word and its listed reversal, such as STOP and POTS, have a place each, and both read in both.
  const allowed = hosts.some((host) => host?.cells.length === length) ? 2 : 1;
  const host = hosts.find((candidate) => candidate !== undefined);
  if (host && own.length <= allowed)
    return { kind: 'nested', isFault: false, word, length, ...sample(readings), inside: labelOf(puzzle, host.word) };
  const needsWrap = own.filter(({ wraps }) => !wraps).length <= allowed;
  return { kind: 'repeated', isFault: true, word, length, ...sample(own), needsWrap };
}

function checkOffensive(
  puzzle: Puzzle,
  { offensive, strict = false }: ProofreadOptions,
  listed: readonly Reading[],
  edgesCount: boolean,
): Finding[] {
  const { grid, wrap } = puzzle;
  const matches = blocklistOf(offensive.all, grid.alphabet).search(grid, wrap, indexed);
  if (matches.length === 0) return [];
  const readings = matches.map(({ length, places }, index) => readingsOf(grid, index, length, places));
  const through = hostsByCell(readings.flat(), listed);
  return matches.flatMap(({ word, length, isExact }, index): Finding | [] => {
    const isPlain = (): boolean => blocklistOf(offensive.plain, grid.alphabet).has(word);
    const exposed = readings[index].filter(
      ({ cells }) => !through[cells[0]]?.some((host) => isCovered(cells, host.cells)),
    );
    if (exposed.length === 0) {
      const hosts = isExact ? readings[index].flatMap(({ cells }) => through[cells[0]] ?? []) : [];
      const same = hosts.find((host) => host.cells.length === length && spellingOf(puzzle, host.word) === word);
      if (!same || !isPlain()) return [];
      return { kind: 'offensive', isFault: false, word, length, ...sample([same]), inside: labelOf(puzzle, same.word) };
    }
    const needsWrap = exposed.every(({ wraps }) => wraps);
    const isMild = !isPlain();
    const isFault = (edgesCount || !needsWrap) && (strict || !isMild);
    return { kind: 'offensive', isFault, word, length, ...sample(exposed), isMild, needsWrap };
  });
}

/** What is wrong with the puzzle: the listed words' findings in their order, then the offensive words. */
export function proofread(puzzle: Puzzle, options: ProofreadOptions): Finding[] {
  const found = findWords(puzzle);
  const listed: Reading[] = [];
  let edgesCount = !options.wrapIsAssumed;
  for (const readings of found.values()) {
    listed.push(...(readings.length < MOST_READINGS ? readings : readings.slice(0, MOST_PLACES)));
    edgesCount ||= readings.length > 0 && readings.every(({ wraps }) => wraps);
  }
  const through = hostsByCell(listed, listed);
  const findings: Finding[] = [];
  for (const [word, readings] of found) {
    const finding = checkWord(puzzle, word, readings, through);
    if (finding) findings.push(finding);
  }
  return findings.concat(checkOffensive(puzzle, options, listed, edgesCount));
}
