// The `rules` of a solver assignment, as a config states them. A template is tried here, and refused unless what it
// writes can be read back.

import { AnswerTemplate, NUMBER_FIELDS } from '../formats/rules/answer-line.js';
import { BLOCKS, FIELDS, type PuzzleText, readByTemplate, writeInput } from '../formats/rules/input.js';
import {
  allowedDirections,
  CLASSIC_RULES,
  holds,
  placeholdersIn,
  RULE_CASES,
  type Rules,
} from '../formats/rules/rules.js';
import { DIRECTIONS, type DirectionName } from '../puzzle/directions.js';
import { MAX_SIDE } from '../puzzle/grid.js';
import { listed, quoted } from '../puzzle/phrasing.js';
import { MAX_WORDS } from '../puzzle/words.js';
import { isObject } from '../text/json-records.js';
import { byName, choice, converted, fields, list, template, text, tristate, whole, within } from './kinds.js';
import { BadValue, type Option, type Values, type Where } from './option.js';

/** The suite's grids and lists need this much room. */
const LEAST_LIMIT = 10;
const ONE_LINE = /^\P{Cc}+$/u;

/** Puzzles to try an input template on. 1×11 and 11×1 look alike if it puts nothing between rows and columns. */
const SAMPLE_PUZZLES: readonly PuzzleText[] = [
  [1, 11],
  [11, 1],
  [11, 11],
].map(([rows, cols]) => ({ grid: Array(rows).fill('A'.repeat(cols)), words: Array(rows).fill('AA'), wrap: true }));
const SAMPLE_CELLS: readonly (readonly number[])[] = [
  [0, 0],
  [1, 11],
  [11, 1],
  [11, 11],
];

function braced(names: readonly string[]): string[] {
  return names.map((name) => `{${name}}`);
}

function checkPlaceholders(given: string, known: readonly string[], where: Where): void {
  const used = braced(placeholdersIn(given));
  const unknown = used.find((name) => !known.includes(name));
  if (unknown) throw new BadValue(where, `has ${unknown}, which means nothing there; choose from ${listed(known)}`);
}

function inputOf(given: string, where: Where): string {
  const input = given.replace(/\r\n?/g, '\n').replace(/\n?$/, '\n');
  checkPlaceholders(input, [...braced(Object.keys(FIELDS)), ...Object.keys(BLOCKS)], where);
  const lines = input.split('\n');
  for (const part of ['grid', 'words']) {
    const held = braced(placeholdersIn(input)).filter((name) => BLOCKS[name] === part);
    if (held.length !== 1 || !lines.includes(held[0]))
      throw new BadValue(
        where,
        `needs {${part}} once, on a line of its own; in YAML, write \\n for a line end and put the whole in double quotes`,
      );
  }
  const counting = lines.find((line) => holds(line, 'puzzles'));
  if (counting && (placeholdersIn(input).lastIndexOf('puzzles') > 0 || placeholdersIn(counting).length > 1))
    throw new BadValue(where, 'needs {puzzles} on a line before every other placeholder; move it there');
  const rules = { ...CLASSIC_RULES, input };
  const squares = SAMPLE_PUZZLES.filter(({ grid }) => !holds(input, 'size') || grid.length === grid[0].length);
  const samples = counting ? [[...squares, ...squares]] : squares.map((puzzle) => [puzzle]);
  const isReadBack = (puzzles: PuzzleText[]): boolean =>
    JSON.stringify(readByTemplate(writeInput(puzzles, rules), rules)) === JSON.stringify(puzzles);
  if (samples.every(isReadBack)) return input;
  throw new BadValue(
    where,
    'cannot be read back; put a space between numbers, and a count before the grid and the words or a blank line after them',
  );
}

function lineOf(given: string, known: readonly string[], where: Where): string {
  const line = given.trim();
  if (!ONE_LINE.test(line.replaceAll('\t', ' ')))
    throw new BadValue(where, 'must be one line of text, since each word gets a line');
  checkPlaceholders(line, braced(known), where);
  const twice = placeholdersIn(line).find((name, index, all) => all.indexOf(name) < index);
  if (twice) throw new BadValue(where, `has {${twice}} twice; leave one out`);
  return line;
}

function answerOf(given: string, where: Where): string {
  const answer = lineOf(given, ['word', ...NUMBER_FIELDS, 'direction'], where);
  const wanted = holds(answer, 'endRow') || holds(answer, 'endCol') ? NUMBER_FIELDS : ['row', 'col'];
  const lacking = wanted.filter((name) => !holds(answer, name));
  if (lacking.length > 0) throw new BadValue(where, `does not name a whole cell; add ${listed(braced(lacking))}`);
  return answer;
}

const missingLine = converted(
  template('The answer for a word that is not in the grid, or false if every word is'),
  (given, where) => lineOf(given, ['word'], where),
);
const missing: Option<string | number | false, string | false | undefined> = {
  ...missingLine,
  read: (given, where) =>
    given === false || (given === 'false' && where.values === 'text') ? false : missingLine.read(given, where),
};

const DIRECTIONS_HELP = 'The directions that words may take, as a list or with the name that answers give each';
const namedDirections = byName(text(DIRECTIONS_HELP));
const listedDirections = list(text(DIRECTIONS_HELP));
const directions: Option<readonly DirectionName[] | Rules['directions'], Rules['directions'] | undefined> = {
  ...namedDirections,
  read(given, where): Rules['directions'] | undefined {
    const named = isObject(given)
      ? namedDirections.read(given as Record<string, string>, where)
      : listedDirections.read(given as string[], where)?.map((name) => [name, name.toUpperCase()] as const);
    if (!named) return undefined;
    const names = new Map(Array.from(named, ([direction, name]) => [direction.toUpperCase(), name.trim()]));
    const unknown = [...names.keys()].find((name) => !DIRECTIONS.includes(name as DirectionName));
    if (unknown !== undefined || names.size === 0)
      throw new BadValue(where, `must list some of ${listed(DIRECTIONS)}${unknown ? `, not ${quoted(unknown)}` : ''}`);
    for (const [direction, name] of names)
      if (!ONE_LINE.test(name)) throw new BadValue(within(where, direction), 'must be a name on one line');
    return Object.fromEntries(DIRECTIONS.filter((way) => names.has(way)).map((way) => [way, names.get(way)]));
  },
};

const RULES = {
  wrap: tristate('Whether words may wrap round the edges'),
  directions,
  first: whole('The number of the first row and column', 0, 1),
  input: converted(template('What a program is given'), inputOf),
  answer: converted(template('The answer for a word that is in the grid'), answerOf),
  missing,
  case: choice('The letters that a program is given', RULE_CASES),
  once: tristate('Whether no word lies in the grid twice'),
  maxSide: whole('The most rows or columns', LEAST_LIMIT, MAX_SIDE),
  maxWords: whole('The most words in a puzzle', LEAST_LIMIT, MAX_WORDS),
};

type StatedRules = Values<typeof RULES>;

interface Stating {
  readonly rules?: StatedRules;
  readonly wrap?: boolean;
}

/** The rules that are stated, if any are. The flag `wrap` wins over theirs. */
export function statedRules({ rules, wrap }: Stating): StatedRules | undefined {
  const stated = Object.entries({ ...rules, wrap: wrap ?? rules?.wrap }).filter(([, value]) => value !== undefined);
  return stated.length > 0 ? Object.fromEntries(stated) : undefined;
}

/** The whole rules: those that are stated, and the classic ones for the rest. */
export function rulesOf(values: Stating): Rules {
  return { ...CLASSIC_RULES, ...statedRules(values) };
}

function withReadableAnswers(stated: StatedRules, where: Where): StatedRules {
  const rules = rulesOf({ rules: stated });
  const format = new AnswerTemplate(rules);
  const isReadBack = ([row, col]: readonly number[], direction: DirectionName): boolean => {
    const claim = format.strict(format.write('CAT', { row, col, endRow: col, endCol: row, direction }))?.claim;
    if (claim?.kind !== 'start') return false;
    const { word = 'CAT', end = { row: col, col: row }, direction: name = rules.directions[direction] } = claim;
    const read = [word.toUpperCase(), claim.row, claim.col, end.col, end.row, name];
    return String(read) === String(['CAT', row, col, row, col, rules.directions[direction]]);
  };
  const absent = rules.missing && format.write('CAT');
  const asFound = absent && new AnswerTemplate({ ...rules, missing: false }).strict(absent)?.claim;
  if (asFound && asFound.kind === 'start' && Math.min(asFound.row, asFound.col) >= 0)
    throw new BadValue(within(where, 'missing'), 'could be the answer for a word that is in the grid; choose another');
  if (absent && format.strict(absent)?.claim.kind !== 'absent')
    throw new BadValue(within(where, 'missing'), 'cannot be read back; put a space or a sign before {word}');
  if (SAMPLE_CELLS.every((cell) => allowedDirections(rules).every((way) => isReadBack(cell, way)))) return stated;
  throw new BadValue(within(where, 'answer'), 'cannot be read back; put a space or a sign between its parts');
}

export const RULES_OPTION = converted(
  fields("The solver assignment's rules, and the formats of its input and its answers", RULES),
  withReadableAnswers,
);
