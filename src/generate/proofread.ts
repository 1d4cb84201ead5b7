// Finds missing, repeated, nested and offensive words in any puzzle. Every generated puzzle passes these checks.

import type { Direction } from '../puzzle/directions.js';
import { InputError } from '../puzzle/errors.js';
import type { Size } from '../puzzle/grid.js';
import { firstFew, quoted } from '../puzzle/phrasing.js';
import {
  cellAfter,
  cellsOf,
  crossesEdge,
  directionOf,
  makePlace,
  NOT_FOUND,
  type Place,
  startCell,
} from '../puzzle/place.js';
import { labelOf, type Puzzle, spellingOf } from '../puzzle/puzzle.js';
import { wordLength } from '../puzzle/words.js';
import { indexed } from '../solve/indexed.js';
import { blocklistOf } from './blocklist.js';
import { AXES, axisOf } from './board.js';
import type { Offensive } from './settings.js';

export interface Finding {
  /** `nested`: a word reads inside another listed word, and in no more than one place besides. */
  readonly kind: 'missing' | 'repeated' | 'offensive' | 'nested';
  /** A finding that is no fault is a warning. */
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
}

export const MOST_PLACES = 10;

/** A word with more sightings than this is repeated beyond doubt, and the rest are not looked at. */
const MOST_SIGHTINGS = 2000;

/** Above every place, so that a place and a length make one number. */
const PLACES_APART: number = 2 ** 23;

const STRAIGHT_FIRST: readonly Direction[] = [0, 2, 4, 6, 1, 3, 5, 7];

/** One set of cells, in order, that spells a word. A sighting that holds another is called its host. */
interface Sighting {
  readonly word: number;
  readonly place: Place;
  readonly cells: readonly number[];
  readonly wraps: boolean;
}

/** In a grid under 3 cells wide or high, several directions cover the same cells. Gives the one a person would name. */
function straightestPlace(size: Size, place: Place, length: number): Place {
  if (size.rows > 2 && size.cols > 2) return place;
  const alike = STRAIGHT_FIRST.map((direction) => makePlace(startCell(place), direction)).filter(
    (other) => cellAfter(size, other, 1) === cellAfter(size, place, 1),
  );
  return alike.find((other) => !crossesEdge(size, other, length)) ?? alike[0];
}

/** One sighting for each set of cells, so that a palindrome counts once. One that does not wrap is preferred. */
function sightingsOf(size: Size, word: number, length: number, places: Int32Array): Sighting[] {
  const read = (found: Place): Sighting => {
    const place = straightestPlace(size, found, length);
    return { word, place, cells: cellsOf(size, place, length), wraps: crossesEdge(size, place, length) };
  };
  if (places.length === 1) return [read(places[0])];
  const distinct = new Map<string, Sighting>();
  for (const place of places) {
    if (distinct.size === MOST_SIGHTINGS) break;
    const sighting = read(place);
    const key = sighting.cells.toSorted((a, b) => a - b).join();
    const earlier = distinct.get(key);
    if (!earlier || (earlier.wraps && !sighting.wraps)) distinct.set(key, sighting);
  }
  return [...distinct.values()];
}

/** Each listed word's sightings. A word that is listed twice is taken once. */
function findWords(puzzle: Puzzle): Map<number, Sighting[]> {
  const found = new Map<number, Sighting[]>();
  const seen = new Set<number | string>();
  let word = 0;
  for (const places of indexed.all(puzzle)) {
    const length = wordLength(puzzle.words, word);
    // Words that start in the same place and are equally long are the same word.
    const identity = places.length > 0 ? places[0] + length * PLACES_APART : spellingOf(puzzle, word);
    if (seen.size < seen.add(identity).size) found.set(word, sightingsOf(puzzle.grid, word, length, places));
    word++;
  }
  return found;
}

/** Whether every one of these cells is among the host's. */
export function isCovered(cells: readonly number[], host: readonly number[]): boolean {
  return cells.every((cell) => host.includes(cell));
}

/** Whether the cells are consecutive in the host, forwards or backwards, without running from its end to its start. */
export function isStretchOf(cells: readonly number[], host: readonly number[]): boolean {
  const first = host.indexOf(cells[0]);
  const step = host[first + 1] === cells[1] ? 1 : -1;
  return first !== -1 && cells.every((cell, index) => host[first + index * step] === cell);
}

/** By cell, the sightings that pass through it. */
type Hosts = readonly (Sighting[] | undefined)[];

/** Only the cells at which a guest starts are filled in, since no others are looked up. */
function hostsByCell(guests: readonly Sighting[], hosts: readonly Sighting[]): Hosts {
  const through: Sighting[][] = [];
  for (const { cells } of guests) through[cells[0]] = [];
  for (const host of hosts) for (const cell of host.cells) through[cell]?.push(host);
  return through;
}

/** The longest sighting of another word that this one is a stretch of. */
function hostOf({ word, cells }: Sighting, candidates: readonly Sighting[] = []): Sighting | undefined {
  let longest: Sighting | undefined;
  for (const host of candidates) {
    const isLonger = host.cells.length >= cells.length && host.cells.length > (longest?.cells.length ?? 0);
    if (host.word !== word && isLonger && isStretchOf(cells, host.cells)) longest = host;
  }
  return longest;
}

function firstPlaces(sightings: readonly Sighting[]): Pick<Finding, 'places' | 'more'> {
  return { places: sightings.slice(0, MOST_PLACES).map(({ place }) => place), more: sightings.length > MOST_PLACES };
}

function checkWord(puzzle: Puzzle, index: number, sightings: readonly Sighting[], through: Hosts): Finding | undefined {
  const word = labelOf(puzzle, index);
  const length = wordLength(puzzle.words, index);
  if (sightings.length === 0) return { kind: 'missing', isFault: true, word, length, places: [] };
  const hosts = sightings.length < MOST_SIGHTINGS ? sightings.map((each) => hostOf(each, through[each.cells[0]])) : [];
  if (sightings.length === 1 && !hosts[0]) return undefined;
  const own = sightings.filter((_, at) => (hosts[at]?.cells.length ?? 0) <= length);
  // A word and its listed reversal, such as STOP and POTS, have a place each, and both read in both.
  const allowed = hosts.some((host) => host?.cells.length === length) ? 2 : 1;
  const host = hosts.find((candidate) => candidate !== undefined);
  if (host && own.length <= allowed)
    return {
      kind: 'nested',
      isFault: false,
      word,
      length,
      ...firstPlaces(sightings),
      inside: labelOf(puzzle, host.word),
    };
  const needsWrap = own.filter(({ wraps }) => !wraps).length <= allowed;
  return { kind: 'repeated', isFault: true, word, length, ...firstPlaces(own), needsWrap };
}

function checkOffensive(
  puzzle: Puzzle,
  { offensive, strict = false }: ProofreadOptions,
  listed: readonly Sighting[],
): Finding[] {
  const { grid, wrap } = puzzle;
  const matches = blocklistOf(offensive.all, grid.alphabet).search(grid, wrap, indexed);
  if (matches.length === 0) return [];
  const sightings = matches.map(({ length, places }, index) => sightingsOf(grid, index, length, places));
  const through = hostsByCell(sightings.flat(), listed);
  return matches.flatMap(({ word, length, isExact }, index): Finding | [] => {
    const isPlain = (): boolean => blocklistOf(offensive.plain, grid.alphabet).has(word);
    const exposed = sightings[index].filter(
      ({ cells }) => !through[cells[0]]?.some((host) => isCovered(cells, host.cells)),
    );
    if (exposed.length === 0) {
      const hosts = isExact ? sightings[index].flatMap(({ cells }) => through[cells[0]] ?? []) : [];
      const same = hosts.find((host) => host.cells.length === length && spellingOf(puzzle, host.word) === word);
      if (!same || !isPlain()) return [];
      return {
        kind: 'offensive',
        isFault: false,
        word,
        length,
        ...firstPlaces([same]),
        inside: labelOf(puzzle, same.word),
      };
    }
    const needsWrap = exposed.every(({ wraps }) => wraps);
    const isMild = !isPlain();
    const isFault = strict || !isMild;
    return { kind: 'offensive', isFault, word, length, ...firstPlaces(exposed), isMild, needsWrap };
  });
}

/**
 * What is wrong with the puzzle: the listed words' findings in their order, then the offensive words. A puzzle that
 * does not say whether it wraps is taken to wrap only if one of its words must.
 */
export function proofread(puzzle: Puzzle, options: ProofreadOptions): Finding[] {
  const found = findWords(puzzle);
  const mustWrap = (sightings: readonly Sighting[]): boolean =>
    sightings.length > 0 && sightings.every(({ wraps }) => wraps);
  if (puzzle.isWrapAssumed && puzzle.wrap && ![...found.values()].some(mustWrap))
    return proofread({ ...puzzle, wrap: false }, options);
  const listed: Sighting[] = [];
  for (const sightings of found.values())
    listed.push(...(sightings.length < MOST_SIGHTINGS ? sightings : sightings.slice(0, MOST_PLACES)));
  const through = hostsByCell(listed, listed);
  const findings: Finding[] = [];
  for (const [word, sightings] of found) {
    const finding = checkWord(puzzle, word, sightings, through);
    if (finding) findings.push(finding);
  }
  return findings.concat(checkOffensive(puzzle, options, listed));
}

const WORDS_NAMED = 3;

/**
 * For each word, the place that its maker most likely meant: one that does not wrap, and is no part of a longer word.
 */
export function findKey(puzzle: Puzzle): Int32Array {
  const { grid, words } = puzzle;
  const found = Array.from(indexed.all(puzzle), (places) => [...places]);
  const missing = found.flatMap((places, word) => (places.length === 0 ? quoted(labelOf(puzzle, word)) : []));
  if (missing.length > 0)
    throw new InputError(`the grid does not hold ${firstFew(missing, WORDS_NAMED)}; mend the puzzle or its list`);
  const key = new Int32Array(words.count).fill(NOT_FOUND);
  const taken = new Set<number>();
  for (const word of [...found.keys()].sort((a, b) => wordLength(words, b) - wordLength(words, a))) {
    const length = wordLength(words, word);
    const lineOf = (place: Place): number[] =>
      cellsOf(grid, place, length).map((cell) => cell * AXES + axisOf(directionOf(place)));
    const doubt = (place: Place): number =>
      2 * Number(crossesEdge(grid, place, length)) + Number(lineOf(place).every((part) => taken.has(part)));
    key[word] = found[word].reduce((best, place) => (doubt(place) < doubt(best) ? place : best));
    for (const part of lineOf(key[word])) taken.add(part);
  }
  return key;
}
