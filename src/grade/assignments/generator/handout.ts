// The generator assignment in a student's words, with a run that would pass its checks.
import { Random } from '../../../generate/random.js';
import type { CheckValues } from '../../../options/grade.js';
import { DIRECTIONS, type DirectionName, HEADINGS } from '../../../puzzle/directions.js';
import { cellsOf, makePlace } from '../../../puzzle/place.js';
import type { Handout, Test } from '../../assignment.js';
import { bullets, codeBlock } from '../../reports/markdown.js';
import { weighted } from '../../rubric.js';

const SIDE = 10;
const PAGE_WIDTH = 80;
/** Each word of the example, with its row and column from 1. A word without a place is rejected. */
const EXAMPLE: readonly (readonly [string, number?, number?, DirectionName?])[] = [
  ['MAPLE', 1, 2, 'E'],
  ['BIRCH', 2, 10, 'S'],
  ['A'],
  ['CEDAR', 10, 7, 'W'],
  ['LARCH', 8, 1, 'N'],
  ['ASPEN', 2, 3, 'SE'],
  ['WHITEBEAMTREE'],
  ['OAK', 9, 8, 'NE'],
  ['ELM', 5, 4, 'SW'],
  ['PINE', 5, 9, 'NW'],
  ['YEW', 9, 3, 'E'],
  ['FIR', 6, 5, 'S'],
];

function square(cells: readonly string[]): string[] {
  const indent = ' '.repeat(Math.floor((PAGE_WIDTH - (2 * SIDE - 1)) / 2));
  return Array.from({ length: SIDE }, (_, row) => indent + cells.slice(row * SIDE, (row + 1) * SIDE).join(' '));
}

function sampleRun(): string {
  const key: string[] = Array(SIDE * SIDE).fill('.');
  const lines = EXAMPLE.map(([word, row, col, direction]) => {
    if (!row || !col || !direction) return `${word} is too ${word.length < 2 ? 'short' : 'long'}, and is left out.`;
    const place = makePlace((row - 1) * SIDE + col - 1, DIRECTIONS.indexOf(direction));
    for (const [at, cell] of cellsOf({ rows: SIDE, cols: SIDE }, place, word.length).entries()) key[cell] = word[at];
    return `${word} starts at row ${row}, column ${col} and reads ${HEADINGS[DIRECTIONS.indexOf(direction)]}`;
  });
  const random = new Random('handout');
  const filled = key.map((cell) => (cell === '.' ? random.pick('ABCDEFGHIJKLMNOPQRSTUVWXYZ') : cell));
  const asking = ['Name of the file: words.txt', `Size of the square: ${SIDE}`];
  return `${[...asking, '', ...lines, '', 'Key:', ...square(key), '', 'Puzzle:', ...square(filled)].join('\n')}\n`;
}

export function generatorHandout(tests: readonly Test[], { rubric = {} }: CheckValues): Handout {
  const counted = weighted(tests, rubric).filter(({ weight, hidden }) => weight > 0 && !hidden);
  const isWeighted = counted.some(({ weight }) => weight !== 1);
  const run = sampleRun();
  return {
    title: 'Word search generator',
    task: [
      'Write a program that makes word searches. It reads a list of words, hides them at random in a square, and prints the puzzle with its key.',
      '## Input',
      bullets([
        'The words are in a text file, one on each line. There are ten of them or more.',
        "Ask for the file's name and for the size of the square, or take them as arguments in either order.",
        'Sizes up to 50 must work. Reject a size of 0 or of over 50 with a message.',
        'If the file is missing or empty, print a message. Do not crash.',
      ]),
      '## The rules',
      bullets([
        'Give each word a random start and one of eight random directions: left, right, up, down, or either way along a diagonal.',
        'A word lies in a straight line, and must fit inside the square. It never wraps round an edge.',
        'A later word may overwrite letters of an earlier one.',
        'Reject a word of one letter, or one that is longer than the side, with a message. Then go on with the rest.',
        'Each run must give another puzzle.',
      ]),
      '## Output',
      'The wording and the layout are up to you. Print these three things:',
      bullets([
        'Each word, with the row and the column of its first letter. You may count from 0 or from 1.',
        'The key: the square with the words in it, and a sign such as `.` in each empty cell.',
        `The puzzle: the same square with a random letter in each empty cell, centred on a page ${PAGE_WIDTH} characters wide if it fits.`,
      ]),
      '## An example',
      'With the file `examples/words.txt`, a run might look like this:',
      codeBlock(run),
    ],
    marking: [
      'Your program is run many times, with different files and sizes. Each check is passed or failed as a whole:',
      bullets(
        counted.map(({ name, aim, weight }) => `\`${name}\` tests ${aim}${isWeighted ? ` (weight ${weight})` : ''}.`),
      ),
      'The feedback may show other checks as optional. Those do not count.',
    ],
    examples: { 'words.txt': EXAMPLE.map(([word]) => `${word}\n`).join(''), 'run.txt': run },
    tests,
  };
}
