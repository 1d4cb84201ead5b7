// What an output would earn if its slips of format were forgiven, or its repeated answers.

import { eachLine, type Printed } from '../../../formats/output-lines.js';
import type { AnswerLine, Start, WhichNumbers } from '../../../formats/rules/answer-line.js';
import {
  type Judgement,
  judgeSorted,
  MOST_OTHER_LINES,
  rightCount,
  type Sorted,
  Sorter,
  withGaps,
} from '../../../formats/rules/judge.js';
import { isRight, type Question } from '../../../formats/rules/question.js';
import { spellingOf } from '../../../puzzle/puzzle.js';

/**
 * Ways to number the cells. Shifted means counting from 1 where the rules count from 0, or the reverse. Swapped means
 * that row and column have changed places.
 */
export const NUMBERINGS = [
  { isShifted: false, isSwapped: false },
  { isShifted: true, isSwapped: false },
  { isShifted: false, isSwapped: true },
  { isShifted: true, isSwapped: true },
] as const;

export type Numbering = (typeof NUMBERINGS)[number];

const MOST_PAIRINGS = 1_000_000;
/** Text before an answer that is part of the answer, like the word itself. Any other is a prompt. */
const LABEL = /\b(?:found|at|answer|result|position|location)\b/i;

function inOrder(question: Question, output: Printed, which: WhichNumbers): Sorted {
  const words = question.places.length;
  const sorted = new Sorter(words, MOST_OTHER_LINES);
  eachLine(output, (line) => {
    const answer = question.format.loose(line, which);
    const prompt = answer && question.format.afterPrompt(line)?.prompt;
    const namesWord = (word: number): boolean =>
      word >= 0 && word < words && line.toUpperCase().includes(spellingOf(question.puzzle, word).toUpperCase());
    const isPrompt = prompt && !LABEL.test(prompt) && !namesWord(sorted.count);
    sorted.add(line, answer && isPrompt ? { ...answer, prompt } : answer);
  });
  return sorted;
}

/** For answers that name their words, and come in another order or leave out the words that were not found. */
function byName({ puzzle, places }: Question, { kept, text }: Sorted): Sorted[] {
  const words = Array.from(places, (_, word) => spellingOf(puzzle, word).toUpperCase());
  const listed = new Set(words);
  const nameIn = (line: AnswerLine): string | undefined =>
    line.text
      .toUpperCase()
      .match(/\p{L}+/gu)
      ?.find((token) => listed.has(token));
  const named = new Map(kept.map((line) => [nameIn(line), line]));
  if (named.has(undefined) || named.size === 0 || (kept.length > words.length && named.size < kept.length)) return [];
  const answers = words.map(
    (word): AnswerLine => ({ text: word, claim: named.get(word)?.claim ?? { kind: 'absent' } }),
  );
  return [{ kept: answers, count: words.length, text }];
}

/** The lines that can be taken for answers, whatever their format. `strict` is the judgement of the same output. */
export function readLoosely(question: Question, output: Printed, strict: Judgement, endsWell: boolean): Sorted {
  const words = question.places.length;
  if (strict.skipped.count + strict.surplus.count > words + MOST_OTHER_LINES) return new Sorter(words);
  const last = inOrder(question, output, 'last');
  if (strict.faultless) return last;
  const ordered = [last, inOrder(question, output, 'first')];
  const merit = (sorted: Sorted): number =>
    Math.max(...NUMBERINGS.map((one) => rightCount(judgeAs(question, sorted, one))));
  return [
    ...ordered,
    ...(endsWell ? ordered.flatMap((sorted) => [...byName(question, sorted), ...withGaps(question, sorted)]) : []),
  ]
    .map((sorted) => ({ sorted, merit: merit(sorted) }))
    .reduce((best, one) => (one.merit > best.merit ? one : best)).sorted;
}

/** The output as far as its last answer, for a program that goes on after that. */
export function upToLastAnswer({ places, format }: Question, output: Buffer): Buffer {
  let end = 0;
  for (let answers = 0, lines = 0; answers < places.length && lines < places.length + MOST_OTHER_LINES; lines++) {
    const next = output.indexOf('\n', end) + 1;
    if (next === 0) return output;
    if (format.loose(output.toString('utf8', end, next).trim())) answers++;
    end = next;
  }
  return output.subarray(0, end);
}

function renumbered({ rules }: Question, line: AnswerLine, { isShifted, isSwapped }: Numbering): AnswerLine {
  const { claim } = line;
  if (claim.kind !== 'start') return line;
  const shift = isShifted ? 2 * rules.first - 1 : 0;
  const moved = ({ row, col }: Start): Start =>
    isSwapped ? { row: col + shift, col: row + shift } : { row: row + shift, col: col + shift };
  return { ...line, claim: { ...claim, ...moved(claim), end: claim.end && moved(claim.end) } };
}

/** The judgement if the program counts in this way. */
export function judgeAs(question: Question, { kept, count, text }: Sorted, numbering: Numbering): Judgement {
  return judgeSorted(question, { kept: kept.map((line) => renumbered(question, line, numbering)), count, text });
}

/**
 * The share of words that are right if further true starts of a word may follow its answer; 0 if that leaves lines
 * over.
 */
export function shareWithRepeats(question: Question, { kept, count }: Sorted): number {
  const words = question.places.length;
  if (words === 0 || count <= words || count > kept.length || count * words > MOST_PAIRINGS) return 0;
  const anyStart = { ...question, exact: false };
  // For each number of words that the lines so far may have answered, the most that can be right.
  const best = Array.from({ length: words + 1 }, (_, answered) => (answered === 0 ? 0 : -Infinity));
  for (const { claim } of kept) {
    for (let word = words - 1; word >= 0; word--) {
      const isTrue = isRight(anyStart, word, claim);
      const asRepeat = isTrue && claim.kind === 'start' ? best[word + 1] : -Infinity;
      best[word + 1] = Math.max(asRepeat, best[word] + Number(isTrue));
    }
    best[0] = -Infinity;
  }
  return Math.max(0, best[words]) / words;
}
