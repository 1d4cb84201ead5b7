// The puzzle with which a solver's way of taking input is found. It is as easy as can be, so that wrong solvers show
// that they read it too: square, small, and with every word written in the plainest direction, without wrapping.
import { type AnswerTemplate, answerFormat } from '../../../formats/rules/answer-line.js';
import { writeInput } from '../../../formats/rules/input.js';
import { type Rules, wrapVaries } from '../../../formats/rules/rules.js';
import { Random } from '../../../generate/random.js';
import type { RunResult } from '../../../programs/workspace.js';
import { DIRECTIONS } from '../../../puzzle/directions.js';
import { cellsOf, crossesEdge, makePlace } from '../../../puzzle/place.js';
import type { InputClues } from '../../probe/clues.js';
import type { Probe } from '../../probe/find-way.js';

const SIZE = { rows: 9, cols: 9 };
const FILLER = 'JQXZ';
const WORDS = ['CAPS', 'YAWN', 'FROG', 'BIRD', 'MILK', 'DOVE', 'WASP', 'HUNT'];
const PLAINEST_FIRST = ['E', 'S', 'SE', 'W', 'N', 'NE', 'SW', 'NW'] as const;
/** This many starts in order, among this few numbers, do not come by chance. */
const LEAST_STARTS = 6;
const MOST_OTHER_NUMBERS = 3 * WORDS.length;
const READ_BYTES = 2 ** 14;

const ANSWER = /\d\D{1,12}\d|not.?found/i;
/** One line of text, and what may be taken for an answer after it. */
const QUESTION = String.raw`^\s{0,9}[^\n]{0,200}?\s{0,9}`;
const ROUGH_ANSWER = String.raw`[([]?-?\d+[ ,]+-?\d+[)\]]?|not.?found`;
const GRID_FILE = /grid|puzzle|board|matrix|letters/i;
const WORDS_FILE = /word(?![ _-]?(?:search|find|puzzle|grid))|dictionary/i;
const FILE_PROMPT = /(?<=["'])[^"'\n]{0,80}\bfile[^"'\n]{0,80}(?=["'])/gi;
const SPACED_LETTER = /\b([a-z])["']?[ ,]{1,4}["']?(?=[a-z]\b)/gi;
const ROW_OF_LETTERS = /(?<=["'`]|^[ \t]{0,40})[a-z]{3,}(?=["'`]|\r?$)/gim;
const LONGEST_GAP = 60;

/** The grid's rows, and the row and column at which each word starts. */
function hideWords(rules: Rules): { grid: string[]; starts: number[][] } {
  const random = new Random('probe');
  const direction = DIRECTIONS.indexOf(PLAINEST_FIRST.find((way) => rules.directions[way]) ?? 'E');
  const cells = Array.from({ length: SIZE.rows * SIZE.cols }, () => random.pick(FILLER));
  const starts = WORDS.map((word) => {
    const cellsFrom = (start: number): number[] => cellsOf(SIZE, makePlace(start, direction), word.length);
    const hasRoom = (start: number): boolean =>
      !crossesEdge(SIZE, makePlace(start, direction), word.length) &&
      cellsFrom(start).every((cell) => FILLER.includes(cells[cell]));
    const start = random.pick([...cells.keys()].filter(hasRoom));
    for (const [at, cell] of cellsFrom(start).entries()) cells[cell] = word[at];
    return [Math.floor(start / SIZE.cols), start % SIZE.cols];
  });
  return { grid: cells.join('').match(new RegExp(`.{${SIZE.cols}}`, 'g')) ?? [], starts };
}

function outputOf({ stdout }: RunResult): string {
  return stdout.subarray(0, READ_BYTES).toString();
}

function countInOrder(numbers: readonly number[], starts: readonly number[][]): number {
  let from = 0;
  return starts.filter(([first, second]) => {
    const at = numbers.findIndex((number, index) => index >= from && number === first && numbers[index + 1] === second);
    if (at >= 0) from = at + 2;
    return at >= 0;
  }).length;
}

/** In any format, counted from 0 or 1, with the row or the column first. Other numbers may be left aside. */
function showsStarts(ran: RunResult, starts: readonly number[][], format: AnswerTemplate): boolean {
  const lines = [...new Set(outputOf(ran).split('\n'))];
  const claims = lines.map((line) => format.loose(line.trim())?.claim);
  const printed = [
    outputOf(ran).match(/\d+/g)?.map(Number) ?? [],
    claims.flatMap((claim) => (claim?.kind === 'start' ? [claim.row, claim.col] : [])),
  ];
  // A claim is one less than what was printed, if the rules count from 1.
  const counted = [-1, 0, 1].map((base) => starts.map((start) => start.map((number) => number + base)));
  const numberings = [...counted, ...counted.map((cells) => cells.map((cell) => cell.toReversed()))];
  const most = (format.asksEnd ? 4 : 2) * WORDS.length + MOST_OTHER_NUMBERS;
  return printed.some(
    (numbers) => numbers.length <= most && numberings.some((cells) => countInOrder(numbers, cells) >= LEAST_STARTS),
  );
}

function answerCount(ran: RunResult, format: AnswerTemplate): number {
  return outputOf(ran)
    .split('\n')
    .filter((line) => ANSWER.test(line) || format.afterPrompt(line.trim())).length;
}

/**
 * What a program that asks for a file's name printed in order to ask. Empty if that cannot be told from its answers.
 */
export function questionIn(ran: RunResult, format: AnswerTemplate): Buffer {
  // Both are matched byte by byte, since a question may be in any encoding.
  const answer = Buffer.from(format.source).toString('latin1');
  const pattern = new RegExp(`${QUESTION}(?=(?:${answer}|${ROUGH_ANSWER})[ \\r]*\\n)`, 'iu');
  const question = Buffer.from(pattern.exec(ran.stdout.toString('latin1', 0, READ_BYTES))?.[0] ?? '', 'latin1');
  return answerCount(withoutQuestion(ran, question), format) === WORDS.length ? question : Buffer.alloc(0);
}

export function withoutQuestion(ran: RunResult, question: Buffer): RunResult {
  const isAsked = question.equals(ran.stdout.subarray(0, question.length));
  return isAsked ? { ...ran, stdout: ran.stdout.subarray(question.length) } : ran;
}

/** Three rows of letters of one length, one after another, as strings or as lists of letters. */
function holdsGrid(code: string): boolean {
  const rows = [...code.replaceAll('\\n', '\n').replace(SPACED_LETTER, '$1').matchAll(ROW_OF_LETTERS)];
  const continues = (at: number): boolean =>
    rows[at][0].length === rows[at - 1][0].length &&
    rows[at].index - rows[at - 1].index < rows[at][0].length + LONGEST_GAP;
  return rows.some((_, at) => at >= 2 && continues(at) && continues(at - 1));
}

async function obstacleIn(
  clues: InputClues,
  isAnswered: boolean,
  isRead: () => Promise<boolean>,
): Promise<string | undefined> {
  for (const texts of [clues.literals, clues.code.match(FILE_PROMPT) ?? []]) {
    const grid = texts.find((text) => GRID_FILE.test(text) && !WORDS_FILE.test(text));
    const words = texts.find((text) => WORDS_FILE.test(text) && !GRID_FILE.test(text));
    if (grid && words) return `it wants the grid and the words in two files ("${grid.trim()}", "${words.trim()}")`;
  }
  const isBuiltIn = isAnswered && holdsGrid(clues.code) && !(await isRead());
  return isBuiltIn ? 'it ignores its input, and seems to solve a grid that is written in its source' : undefined;
}

export function probeFor(rules: Rules): Probe {
  const format = answerFormat(rules);
  const { grid, starts } = hideWords(rules);
  return {
    what: 'the puzzle',
    bytes: Buffer.from(writeInput([{ grid, words: WORDS, wrap: rules.wrap && !wrapVaries(rules) }], rules)),
    isShownBy: (ran) => showsStarts(ran, starts, format),
    isAnsweredBy: (ran) => answerCount(ran, format) === WORDS.length,
    isTriedBy: (ran) =>
      outputOf(ran)
        .split('\n')
        .some((line) => format.loose(line.trim())),
    obstacleIn: (clues, ran, isRead) => obstacleIn(clues, answerCount(ran, format) > 0, isRead),
  };
}
