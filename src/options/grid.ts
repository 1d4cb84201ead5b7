// The options that say how a puzzle is made, which `generate`, `book` and the library's core share.

import type { Seed } from '../generate/random.js';
import { DIFFICULTIES, MAX_GENERATED_SIDE, MAX_SQUARE } from '../generate/settings.js';
import { isShapeName, SHAPE_NAMES } from '../generate/shapes.js';
import { DIRECTIONS, type DirectionName } from '../puzzle/directions.js';
import { lettersOf } from '../puzzle/letters.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { checkedWord } from '../puzzle/text-limits.js';
import {
  BETWEEN_NAMES,
  choice,
  commaList,
  converted,
  list,
  pathOf,
  text,
  textOrNumber,
  tristate,
  whole,
} from './kinds.js';
import { WRAP } from './matching.js';
import { amended, BadValue, type Where } from './option.js';

const MOST_PICKED = 10_000;

const DIRECTION_SETS = {
  horizontal: ['E', 'W'],
  vertical: ['N', 'S'],
  diagonal: ['NE', 'SE', 'SW', 'NW'],
  all: DIRECTIONS,
} as const;

/** Names and paths. A value holds several with commas between, unless it is the name of a file. */
function shapesIn(values: readonly string[], where: Where): string[] {
  const isFile = (name: string): boolean | undefined => where.exists?.(pathOf(name, where));
  const namesIn = (value: string): string[] => {
    if (isFile(value)) return [value];
    const names = value.split(BETWEEN_NAMES);
    return names.every((name) => isShapeName(name) || isFile(name))
      ? names
      : value.split(',').map((name) => name.trim());
  };
  return values.flatMap(namesIn).map((name) => (isShapeName(name) ? name : pathOf(name, where)));
}

function directionsIn(values: readonly string[], where: Where): DirectionName[] {
  const sets: Record<string, readonly DirectionName[]> = DIRECTION_SETS;
  const known = `${DIRECTIONS.join(', ')}, horizontal, vertical, diagonal or all`;
  if (values.length === 0) throw new BadValue(where, `must be one or more of ${known}`);
  const named = values
    .flatMap((value) => value.split(/\s+/))
    .flatMap((name) => {
      if (Object.hasOwn(sets, name.toLowerCase())) return sets[name.toLowerCase()];
      if (DIRECTIONS.some((direction) => direction === name.toUpperCase())) return name.toUpperCase();
      throw new BadValue(where, `takes ${known}, with commas between, not ${quoted(name)}`);
    });
  return DIRECTIONS.filter((direction) => named.includes(direction));
}

/** A seed that was typed as digits becomes a number again. */
function seedOf(seed: Seed, where: Where): Seed {
  return where.values !== 'typed' && /^(0|[1-9]\d{0,14})$/.test(String(seed)) ? Number(seed) : seed;
}

function messageOf(message: string, where: Where): string {
  if (message !== '' && lettersOf(checkedWord(message)).length === 0)
    throw new BadValue(where, `${quoted(message)} has no letters`);
  return message;
}

function side(help: string): ReturnType<typeof whole> {
  return amended(whole(`${help}, 1 to ${MAX_GENERATED_SIDE}`, 1, MAX_GENERATED_SIDE), { replaces: ['size'] });
}

export const DEALING = {
  size: amended(whole(`Side of a square grid, 1 to ${MAX_SQUARE} (default: one that suits the words)`, 1, MAX_SQUARE), {
    replaces: ['rows', 'cols'],
  }),
  difficulty: choice('Directions, crossings and decoys', DIFFICULTIES),
  pick: whole('Words a puzzle, drawn without repeats until the list is used up', 1, MOST_PICKED),
  seed: converted(textOrNumber('Any number or text; the same seed gives the same puzzles'), seedOf),
};

export const GRID = {
  rows: side('Rows of a rectangular grid'),
  cols: side('Columns of a rectangular grid'),
  shape: converted(
    list(
      text(
        `Outline of the grid: ${SHAPE_NAMES.join(', ')}, square, a PNG, JPEG or SVG silhouette, or a text file as a mask; several, with commas between, take turns`,
      ),
    ),
    shapesIn,
  ),
  directions: converted(
    commaList(
      text<DirectionName | keyof typeof DIRECTION_SETS>('Directions that words may take, such as E,S,SE or diagonal'),
    ),
    directionsIn,
  ),
  wrap: WRAP,
  overlap: tristate(say`Let words share letters (the default); ${option('overlap', false)} keeps them apart`),
  message: converted(text('Text that the leftover cells spell'), messageOf),
  secret: amended(commaList(text('Words to hide but not list, such as "cat,dog"; may be repeated'), /,/), {
    holdsPhrases: true,
  }),
};

export const REQUIRE_ALL = tristate('Fail if a word is too short or too long, instead of leaving it out');
