// The solver assignment in a student's words. Every sentence follows from the rules.

import { answerFormat } from '../../../formats/rules/answer-line.js';
import { writeInput } from '../../../formats/rules/input.js';
import type { Question } from '../../../formats/rules/question.js';
import {
  allowedDirections,
  filled,
  hasAllDirections,
  holds,
  placeholdersIn,
  type Rules,
  wrapVaries,
} from '../../../formats/rules/rules.js';
import type { CheckValues } from '../../../options/grade.js';
import { HEADINGS } from '../../../puzzle/directions.js';
import { grouped } from '../../../puzzle/phrasing.js';
import { crossesEdge, directionOf, NOT_FOUND, occurrenceAt } from '../../../puzzle/place.js';
import { spellingOf } from '../../../puzzle/puzzle.js';
import { wordLength } from '../../../puzzle/words.js';
import type { Handout } from '../../assignment.js';
import { portion } from '../../mark.js';
import { bullets, code, codeBlock } from '../../reports/markdown.js';
import { weighted } from '../../rubric.js';
import { UNTIDY_SHARE } from './check.js';
import { headingOf, picture } from './explain.js';
import { suiteFor } from './suite/suite.js';
import { answersTo, puzzleTest } from './tests.js';

/** How each placeholder of the input is shown, and what it stands for. */
const INPUT_PARTS: Readonly<Record<string, readonly [string, string]>> = {
  puzzles: ['puzzles', 'the number of puzzles. All the lines below it are repeated for each puzzle'],
  rows: ['rows', 'the number of rows'],
  cols: ['columns', 'the number of columns'],
  size: ['size', 'the number of rows, which is also the number of columns'],
  count: ['count', 'the number of words'],
  wrap: ['wrap', '`WRAP` if words may wrap in this puzzle, and `NO_WRAP` if they may not'],
  grid: ['grid', 'the grid, with a line for each row and no spaces between the letters'],
  spacedGrid: ['grid', 'the grid, with a line for each row and a space between the letters'],
  words: ['words', 'the words, with a line for each'],
  spacedWords: ['words', 'the words, all on one line with a space between them'],
};
const CASES: Readonly<Record<Rules['case'], string>> = {
  upper: 'The letters are capitals.',
  lower: 'The letters are in lower case.',
  mixed: 'Capitals and small letters are mixed, and count as the same: `CaT` matches `cAt`.',
};
const NO_WRAPPING = 'A word never crosses an edge of the grid.';
const WRAPPING =
  'leave the grid at one edge and come back at the opposite one. On a diagonal, the row and the column each wrap by themselves, as often as it takes. A word may not use a cell twice.';
/** The suite stays within these, unless the rules state others. */
const USUAL_LIMITS = { side: 100, words: 200 };
/** The tests whose kind is given as an example, if the rules have them. */
const EXAMPLES = /-(?:example|eight-directions|each-direction|wrap-diagonal|edges-diagonal|several-puzzles)$/;
/** The command line cannot give an empty seed, so the examples never repeat an instructor's own tests. */
const EXAMPLE_SEED = '';

function rulesText(rules: Rules, exact: boolean): string {
  const { wrap, first, missing, once } = rules;
  const headings = allowedDirections(rules).map(headingOf);
  const which = exact
    ? 'Give the start that is nearest the top. Of several in that row, give the one nearest the left.'
    : 'Then any one of its places is right.';
  return bullets([
    'A word lies in a straight line of neighbouring cells, one letter in each. It never turns.',
    hasAllDirections(rules)
      ? 'It may read in any of eight directions: left, right, up, down, or either way along a diagonal.'
      : `It may read only in these directions: ${headings.join('; ')}.`,
    wrapVaries(rules)
      ? `Each puzzle says whether its words wrap. If they do, a word may ${WRAPPING} If they do not, a word never crosses an edge.`
      : wrap
        ? `Words wrap: a word may ${WRAPPING}`
        : NO_WRAPPING,
    `Rows and columns count from ${first}. The top left cell is in row ${first} and column ${first}.`,
    CASES[rules.case],
    missing ? 'Some of the words are not in the grid.' : 'Every word is in the grid.',
    once ? 'No word is in the grid more than once.' : `A word may be in the grid more than once. ${which}`,
  ]);
}

function inputText(rules: Rules): string[] {
  const { input, maxSide = USUAL_LIMITS.side, maxWords } = rules;
  const shown = (name: string): string => `<${INPUT_PARTS[name][0]}>`;
  const words = maxWords ? `at most ${grouped(maxWords)} words` : `up to ${USUAL_LIMITS.words} words`;
  return [
    'Your program reads this from standard input:',
    codeBlock(filled(input, shown)),
    bullets([...new Set(placeholdersIn(input))].map((name) => `${code(shown(name))} is ${INPUT_PARTS[name][1]}.`)),
    `A grid may have from 1 to ${grouped(maxSide)} rows, and likewise columns. A list may have ${words}. A word may be as short as one letter${rules.wrap || rules.missing ? ', or longer than a side of the grid' : ''}.`,
    "If you prefer, your program may read the same text from a file. It can take the file's name as its argument, or ask for it.",
  ];
}

function outputText(rules: Rules): string[] {
  const { forms, asksEnd, asksDirection } = answerFormat(rules);
  const names = allowedDirections(rules).map((way) => `${code(rules.directions[way] ?? '')} for ${headingOf(way)}`);
  return [
    `Print one line for each word, in the order of the list.${rules.missing ? ' For a word that is in the grid, print:' : ' Write it like this:'}`,
    codeBlock(forms[0]),
    bullets([
      holds(rules.answer, 'word') && '`<word>` is the word, as it is in the list.',
      '`<row>` and `<column>` give the cell of its first letter.',
      asksEnd && '`<end row>` and `<end column>` give the cell of its last letter.',
      asksDirection &&
        `\`<direction>\` is the way that it reads: ${names.join('; ')}. If several are true, as for a word of one letter, give any of them.`,
    ]),
    ...(rules.missing ? ['For a word that is not in the grid, print:', codeBlock(forms[1])] : []),
    ...(holds(rules.input, 'puzzles') ? ['Leave a blank line between the answers to one puzzle and the next.'] : []),
    "Print the answers on standard output, never into a file. Print nothing else there, apart from a question for the file's name. Other text can go to standard error.",
  ];
}

/** Draws the example's most telling word: one that wraps, or else the longest. */
function workedWord({ puzzle, places, rules }: Question): string[] {
  const { grid, words } = puzzle;
  const wraps = (word: number): boolean => crossesEdge(grid, places[word], wordLength(words, word));
  const [word] = [...places.keys()]
    .filter((index) => places[index] !== NOT_FOUND)
    .sort((a, b) => Number(wraps(b)) - Number(wraps(a)) || wordLength(words, b) - wordLength(words, a));
  if (word === undefined) return [];
  const length = wordLength(words, word);
  const { row, col } = occurrenceAt(grid, places[word], length);
  const way = `${HEADINGS[directionOf(places[word])]}${wraps(word) ? ', wrapping round the edge' : ''}`;
  return [
    `Line ${word + 1} of that output is for ${spellingOf(puzzle, word)}. It starts in row ${row + rules.first} and column ${col + rules.first}, and reads ${way}:`,
    codeBlock(picture(grid, places[word], length, rules.first).join('\n')),
  ];
}

function markingText({ allOrNothing, rubric }: CheckValues): string {
  const untidy = portion(1 - UNTIDY_SHARE, 100, 0);
  return bullets([
    'Your program is run on a set of tests. Each is aimed at one mistake that solvers make.',
    allOrNothing
      ? 'A test earns its marks only if the whole output is right.'
      : `Each right line earns its share of a test. Other text in the output, or a crash after the answers, costs ${untidy}% of what the test would have earned.`,
    'A blank line too many or too few costs nothing. Nor do extra spaces, or spaces beside punctuation.',
    rubric?.slips
      ? `If the answers to a test are right but for their format, it earns at least ${portion(rubric.slips, 100, 0)}% of its marks.`
      : 'An answer in another format is wrong.',
  ]);
}

export function solverHandout(rules: Rules, values: CheckValues): Handout {
  const tests = suiteFor(rules);
  const shown = weighted(tests, values.rubric ?? {}).flatMap(({ hidden }, index) => (hidden ? [] : tests[index]));
  const chosen = shown.filter(({ name }) => EXAMPLES.test(name));
  const examples = (chosen.length > 0 ? chosen : tests.slice(1, 2)).map(({ make }) => make(EXAMPLE_SEED));
  const [input, output] = [writeInput(examples[0], rules), answersTo(examples[0], rules)];
  return {
    title: 'Word search solver',
    task: [
      'Write a program that solves word searches. It reads a grid of letters and a list of words, and prints where each word lies.',
      '## The rules',
      rulesText(rules, values.exact),
      '## Input',
      ...inputText(rules),
      '## Output',
      ...outputText(rules),
      '## An example',
      'For this input:',
      codeBlock(input),
      'the output is:',
      codeBlock(output),
      ...workedWord(puzzleTest(examples[0], rules).questions[0]),
      'In the folder `examples`, each `.in` file is an input, and the `.ans` file of the same name is its output.',
    ],
    marking: [markingText(values)],
    examples: Object.fromEntries(
      examples.flatMap((puzzles, index) => [
        [`example-${index + 1}.in`, writeInput(puzzles, rules)],
        [`example-${index + 1}.ans`, answersTo(puzzles, rules)],
      ]),
    ),
    tests,
  };
}
