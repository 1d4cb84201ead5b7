// Names the mistakes behind a submission's lost marks. A mistake is suspected only if no answer in any test
// contradicts it, and the suspects are named only if they explain most of the loss.

import { answerFormat } from '../../../formats/rules/answer-line.js';
import { allowedDirections, filled, hasAllDirections, type Rules } from '../../../formats/rules/rules.js';
import { DIRECTIONS, type DirectionName } from '../../../puzzle/directions.js';
import { listed } from '../../../puzzle/phrasing.js';
import type { Diagnosis, Mistake } from '../../assignment.js';
import type { TestResult } from '../../result.js';
import type { Evidence } from './check.js';
import {
  type AnswerStats,
  LONG_DIAGONAL,
  mannersOfDirection,
  type PlainMistake,
  type WordTally,
  WRAPPING,
} from './evidence.js';
import { answerForms, headingOf } from './explain.js';
import { NUMBERINGS } from './forgive.js';

/** Each with its meaning and its advice. `wordingFor` fills their placeholders. */
const HINTS = {
  'no-wrap': [
    'Words that wrap round an edge are never found.',
    'A word may leave the grid at one edge and come back at the opposite one, in rows and in columns.',
  ],
  wraps: [
    'Words are followed round an edge where they may not wrap.',
    'Stop at the edge of the grid. In some languages, an index of -1 means the last row or column.',
  ],
  'one-based': ['Rows and columns are counted from 1, not from 0.', 'The top left cell is in row 0 and column 0.'],
  'zero-based': ['Rows and columns are counted from 0, not from 1.', 'The top left cell is in row 1 and column 1.'],
  swapped: ['The {second} is printed before the {first}.', 'Print the {first} first, then the {second}.'],
  'reuses-cells': [
    'A word is allowed to go all the way round and use a cell twice.',
    'A word that comes back to the cell where it began does not lie there.',
  ],
  zigzag: [
    'Words are found along paths that turn, as in Boggle.',
    'Choose a direction at the first letter, and keep to it for the whole word.',
  ],
  'missing-direction': ['Some of the {directions} are never searched.', 'No word was found that reads {ways}.'],
  'extra-direction': ['Words are found in a direction that is not allowed.', 'Words read only {allowed}.'],
  'later-start': [
    'A word that is in the grid more than once is not given at its first start.',
    'Take the start in the lowest row, and of several there, the one in the lowest column.',
  ],
  'wrong-end': [
    'The start of a word is right, but its end is not.',
    'The end is the cell of its last letter: one step fewer from the start than the word has letters.',
  ],
  'wrong-direction': ['The start of a word is right, but its direction has the wrong name.', 'The names are {names}.'],
  'short-diagonals': [
    'Long diagonal words are cut short.',
    'A diagonal may wrap many times. It ends only when it comes back to its first cell, which takes lcm(rows, columns) steps.',
  ],
  'one-letter': [
    'Words of one letter are not found.',
    'Such a word starts at any cell that holds its letter, and needs no direction.',
  ],
  'every-occurrence': [
    'A word gets a line for each place or direction in which it is found.',
    'Print one line for each word: stop searching at its first match.',
  ],
  'one-late': [
    "Each word's answer comes a line late.",
    'Something else is searched for first, such as the count, or the empty rest of its line.',
  ],
  'extra-output': [
    'Text that is not an answer, such as a prompt, is printed.',
    'Print only the answers. Anything else can go to standard error.',
  ],
} as const;

type Hint = keyof typeof HINTS;

/** Mistakes, with the credit that each has cost over all tests. */
type Costs = Partial<Record<Hint, number>>;

const SYMPTOMS: readonly (Mistake & { shows(result: TestResult): boolean | undefined })[] = [
  {
    name: 'crash after right answers',
    meaning: 'Every word of some test is answered rightly, and then the program ends with an error, or does not end.',
    shows: ({ verdict, counts }) => !['AC', 'WA'].includes(verdict) && counts && counts.right === counts.words,
  },
  {
    name: 'wrong format',
    meaning: 'Answers are not written as {forms}.',
    shows: (result) => evidenceOf(result).isMalformed,
  },
  {
    name: 'missing answers',
    meaning: 'Some words get no line at all.',
    shows: (result) => evidenceOf(result).endsEarly,
  },
];

/** Gives the function that words a text for these rules. `ways` are the directions that a program never searches. */
function wordingFor(rules: Rules, ways: readonly DirectionName[]): (text: string) => string {
  const allowed = allowedDirections(rules);
  const isRowFirst = rules.answer.indexOf('{row}') < rules.answer.indexOf('{col}');
  const texts: Record<string, string> = {
    first: isRowFirst ? 'row' : 'column',
    second: isRowFirst ? 'column' : 'row',
    directions: hasAllDirections(rules) ? 'eight directions' : 'directions',
    ways: ways.map((way) => `${headingOf(way)} (${rules.directions[way]})`).join(', or '),
    allowed: allowed.map(headingOf).join(', or '),
    names: listed(allowed.map((way) => `"${rules.directions[way]}" for ${headingOf(way)}`)),
    forms: answerForms({ format: answerFormat(rules) }),
  };
  return (text) => filled(text, (name) => texts[name]);
}

function evidenceOf({ evidence = {} }: TestResult): Evidence {
  return evidence as Evidence;
}

/** One answer may fit a mistake by chance. */
const LEAST_EVIDENCE = 2;
/** In a grid of few letters, a false start often leads along some bent path by chance, so nearly all must. */
const BENT = { least: 8, share: 0.9 };
/** Shares of the loss: what the causes must explain together, and what each must to be worth naming. */
const EXPLAINED = { together: 0.5, each: 0.05 };
/** A program counts in a certain way if no more than this share of its starts are then false. */
const MOST_MISPLACED = 0.1;

function sum<T>(items: readonly T[], value: (item: T) => number | undefined): number {
  return items.reduce((total, item) => total + (value(item) ?? 0), 0);
}

/** How many of the words lie only in `blind` manners, so that a program which never searches those would miss them. */
function hiddenBy(blind: number, words: WordTally): number {
  return sum(words, ([manners, count]) => ((manners & ~blind) === 0 ? count : 0));
}

function mergedStats(byTest: readonly AnswerStats[]): AnswerStats {
  return {
    misplaced: sum(byTest, ({ misplaced }) => misplaced),
    plain: byTest.flatMap(({ plain }) => plain),
    invented: sum(byTest, ({ invented }) => invented),
    bent: sum(byTest, ({ bent }) => bent),
    bentShare: sum(byTest, ({ bentShare }) => bentShare),
    lettersFound: sum(byTest, ({ lettersFound }) => lettersFound),
    lettersMissed: sum(byTest, ({ lettersMissed }) => lettersMissed),
    found: byTest.flatMap(({ found }) => found),
    missed: byTest.flatMap(({ missed }) => missed),
  };
}

function plainCosts({ plain }: AnswerStats, mistakes: readonly PlainMistake[]): Costs {
  const cost = (mistake: PlainMistake): number => sum(plain, ([kind, , share]) => (kind === mistake ? share : 0));
  return Object.fromEntries(mistakes.map((mistake) => [mistake, cost(mistake)]));
}

/** Explains the words that were missed, by the manners in which no word was ever found. */
function blindSpots({ found, missed }: AnswerStats): { costs: Costs; directions: DirectionName[] } {
  const everything = -1;
  const neverFound = (manners: number): number => (hiddenBy(manners, found) === 0 ? manners : 0);
  const wrapping = neverFound(WRAPPING | LONG_DIAGONAL);
  const headings = DIRECTIONS.map((_, direction) => neverFound(mannersOfDirection(direction)));
  const union = (sets: readonly number[]): number => sets.reduce((all, set) => all | set, 0);
  const blind = wrapping | LONG_DIAGONAL | union(headings);
  const misses = hiddenBy(everything, missed);
  if (hiddenBy(everything, found) < LEAST_EVIDENCE || hiddenBy(blind, found) > 0 || hiddenBy(blind, missed) < misses)
    return { costs: {}, directions: [] };
  /** The misses that the other mistakes, without this one, would leave unexplained. */
  const needs = (others: number): number => misses - hiddenBy(others, missed);
  const suspects = [
    { hint: 'no-wrap', own: wrapping, others: LONG_DIAGONAL | union(headings) },
    { hint: 'missing-direction', own: union(headings), others: wrapping | LONG_DIAGONAL },
    { hint: 'short-diagonals', own: LONG_DIAGONAL, others: wrapping | union(headings) },
  ].filter(({ others }) => needs(others) >= LEAST_EVIDENCE);
  const costs: Costs = {};
  for (const [manners, , share] of missed) {
    const blamed = suspects.filter(({ own }) => manners & own);
    for (const { hint } of blamed) costs[hint as Hint] = (costs[hint as Hint] ?? 0) + share / blamed.length;
  }
  const directions = DIRECTIONS.filter((_, way) => needs(wrapping | LONG_DIAGONAL | union(headings.with(way, 0))) > 0);
  return { costs, directions };
}

/**
 * Which of the `NUMBERINGS` the program uses across all tests. It is 0, the rules' own, unless exactly one other fits.
 */
function numberingOf(byNumbering: readonly AnswerStats[]): number {
  const found = byNumbering.map((stats) => sum(stats.found, ([, count]) => count));
  const fitting = [...byNumbering.keys()].filter(
    (index) =>
      found[index] >= found[0] + LEAST_EVIDENCE && byNumbering[index].misplaced <= MOST_MISPLACED * found[index],
  );
  return fitting.length === 1 ? fitting[0] : 0;
}

/** The causes that matter, if with the `alsoExplained` credit they make up most of the loss. */
function worthNaming(costs: Costs, alsoExplained: number, loss: number): Hint[] {
  const named = (Object.keys(HINTS) as Hint[]).filter((hint) => (costs[hint] ?? 0) > EXPLAINED.each * loss);
  return sum(named, (hint) => costs[hint]) + alsoExplained > EXPLAINED.together * loss ? named : [];
}

/**
 * The symptom for a program that lost its marks to format. `share` is the share of words that are right once the format
 * is forgiven.
 */
function rightButForFormat(share: number): Mistake {
  const extent = share === 1 ? 'right' : 'partly right';
  return {
    name: `${extent} answers in the wrong format`,
    meaning: `The search is ${extent}, but its answers are not written in the way that is asked for.`,
    advice: 'For each word print only {forms}.',
  };
}

export function diagnose(results: readonly TestResult[], rules: Rules): Diagnosis {
  const evidence = results.map(evidenceOf);
  const byNumbering = NUMBERINGS.map((_, index) =>
    mergedStats(evidence.flatMap(({ forgiven }) => forgiven?.[index].reading ?? [])),
  );
  const numbering = numberingOf(byNumbering);
  const { isShifted, isSwapped } = NUMBERINGS[numbering];
  const stats = byNumbering[numbering];
  const rightAs = (index: number): number => sum(evidence, ({ forgiven }) => forgiven?.[index].share);
  const lostToNumbering = rightAs(numbering) - rightAs(0);
  const lostToText = sum(evidence, (test) => test.lostToText);
  const lostToFormat = sum(results, (result) => {
    const { isMalformed, forgiven } = evidenceOf(result);
    return isMalformed && forgiven ? Math.max(0, forgiven[0].credit - result.credit) : 0;
  });
  const spots = blindSpots(stats);
  const zigzags = stats.bent >= Math.max(BENT.least, BENT.share * (stats.misplaced + stats.invented));
  const costs: Costs = {
    zigzag: zigzags ? stats.bentShare : 0,
    [rules.first === 0 ? 'one-based' : 'zero-based']: isShifted ? lostToNumbering / (isSwapped ? 2 : 1) : 0,
    swapped: isSwapped ? lostToNumbering / (isShifted ? 2 : 1) : 0,
    ...plainCosts(stats, ['later-start', 'wrong-end', 'wrong-direction']),
    'one-letter': stats.lettersFound === 0 && stats.found.length > 0 ? stats.lettersMissed : 0,
    'every-occurrence': sum(evidence, (test) => test.lostToRepeats),
    'one-late': sum(evidence, (test) => test.lostToDelay),
    'extra-output': lostToText,
    ...((stats.misplaced === 0 || zigzags) && {
      ...spots.costs,
      ...((stats.invented === 0 || zigzags) && plainCosts(stats, ['reuses-cells', 'wraps', 'extra-direction'])),
    }),
  };
  const loss = sum(results, ({ credit }) => 1 - credit);
  const worded = wordingFor(rules, spots.directions);
  const inWords = ({ name, meaning, advice }: Mistake): Mistake => ({
    name,
    meaning: worded(meaning),
    ...(advice && { advice: worded(advice) }),
  });
  const seen = SYMPTOMS.filter(({ shows }) => results.some(shows));
  const isFormatToBlame =
    evidence.some(({ isMalformed }) => isMalformed) &&
    stats.found.length > 0 &&
    stats.misplaced <= MOST_MISPLACED * sum(stats.found, ([, count]) => count) &&
    lostToFormat + lostToNumbering > EXPLAINED.each * loss;
  return {
    hints: worthNaming(costs, lostToFormat, loss).map((name) =>
      inWords({ name, meaning: HINTS[name][0], advice: HINTS[name][1] }),
    ),
    symptoms: (isFormatToBlame ? [...seen, rightButForFormat(rightAs(numbering) / results.length)] : seen).map(inWords),
    legend: evidence.some(({ hasWrongWords }) => hasWrongWords)
      ? `Rows and columns count from ${rules.first}. In a drawing, the word is in [brackets].`
      : undefined,
    withoutSlips: results.map(({ credit }, test) => Math.max(credit, evidence[test].forgiven?.[numbering].credit ?? 0)),
  };
}
