// Reads what a solver printed, and says which of its lines are right.
//
// Other output may look like an answer, as the grid's size does, and would pair every answer with the wrong word. So
// the answers are taken to be consecutive lines, with a few stray ones before and after, and each such alignment is
// tried. Skipping a stray line that could be an answer would give a program extra guesses. It is allowed only if nearly
// all the starts that remain are right, which guessing cannot achieve.
import type { Puzzle } from '../../puzzle/puzzle.js';
import { eachLine, type Printed } from '../output-lines.js';
import type { AnswerLine, Claim } from './answer-line.js';
import { cellOf, isRight, type Question } from './question.js';

export interface OutputLines {
  readonly count: number;
  readonly first?: string;
}

export interface Judgement {
  /** One for each word in order; fewer if the program stopped early. */
  readonly answers: readonly AnswerLine[];
  /** Answers that belong to no word. */
  readonly surplus: OutputLines;
  /** Text that is no answer, such as prompts. Blank lines are not counted. */
  readonly skipped: OutputLines;
  /** For each word, whether its line is right. */
  readonly right: readonly boolean[];
  /** Every word is right and nothing else was printed. */
  readonly faultless: boolean;
}

const MOST_STRAYS = 4;
/** After this many lines of other text, an output is no longer searched for answers in other formats. */
export const MOST_OTHER_LINES = 20_000;
/** An alignment is too good to be guessed if at least this many of its starts, and this share of them, are right. */
const CONVINCING = { starts: 2, share: 0.9 };

/** An output's lines, sorted into answers and text. All are counted, but only the first are kept. */
export interface Sorted {
  readonly kept: readonly AnswerLine[];
  /** The number of answers, kept or not. */
  readonly count: number;
  readonly text: OutputLines;
}

export class Sorter implements Sorted {
  readonly kept: AnswerLine[] = [];
  count: number = 0;
  readonly text: { count: number; first?: string } = { count: 0 };
  private readonly room: number;

  constructor(words: number, spare: number = MOST_STRAYS + 1) {
    this.room = words + spare;
  }

  add(line: string, answer: AnswerLine | undefined): void {
    if (answer && this.count++ < this.room) this.kept.push(answer);
    if (answer && !answer.prompt) return;
    this.text.count++;
    this.text.first ??= answer?.prompt ?? line;
  }
}

export function rightCount({ right }: Judgement): number {
  return right.filter(Boolean).length;
}

/** Whether the claim could be right for some word: it says absent, or gives a start inside the grid. */
function isPossible(puzzle: Puzzle, claim: Claim): boolean {
  return claim.kind === 'start' ? cellOf(puzzle, claim) !== undefined : claim.kind === 'absent';
}

function isGridSize({ grid }: Puzzle, { text }: AnswerLine): boolean {
  return text.match(/\d+/g)?.join() === `${grid.rows},${grid.cols}`;
}

function isConvincing({ answers, right }: Judgement): boolean {
  const starts = right.filter((_, word) => answers[word]?.claim.kind === 'start');
  return starts.filter(Boolean).length >= Math.max(CONVINCING.starts, CONVINCING.share * starts.length);
}

/** Takes the answers to begin at `offset`. `isSafe` if no line that was passed over can have been a guess. */
function judgeFrom(question: Question, { kept, count, text }: Sorted, offset: number): Judgement & { isSafe: boolean } {
  const { puzzle, places } = question;
  const answers = kept.slice(offset, offset + places.length);
  const before = kept.slice(0, offset);
  const after = kept.slice(offset + answers.length);
  const isFlood = count - answers.length > MOST_STRAYS;
  const strays = isFlood ? before : [...before, ...after];
  const isGuess = (line: AnswerLine): boolean => isPossible(puzzle, line.claim) && !isGridSize(puzzle, line);
  const harmless = strays.filter((line) => !isGuess(line) || /\p{L}/u.test(line.prompt ?? ''));
  const surplus = {
    count: count - answers.length - harmless.length,
    first: [...before, ...after].find((line) => !harmless.includes(line))?.text,
  };
  const skipped = {
    count: text.count + harmless.filter(({ prompt }) => !prompt).length,
    first: text.first ?? harmless[0]?.text,
  };
  const right = Array.from(places, (_, word) => word < answers.length && isRight(question, word, answers[word].claim));
  const faultless = right.every(Boolean) && surplus.count + skipped.count === 0;
  return { answers, surplus, skipped, right, faultless, isSafe: !isFlood && !strays.some(isGuess) };
}

/**
 * The ways to line the answers up with the words, by rising offset. Each must skip no possible guess, or be convincing.
 * Only the first way for the strictly read lines is exempt, so that there is always one.
 */
function alignments(question: Question, sorted: Sorted, isStrict: boolean): Judgement[] {
  const extra = sorted.count - question.places.length;
  const hasGridSize = sorted.count > 0 && isGridSize(question.puzzle, sorted.kept[0]);
  const least = hasGridSize && extra !== 0 ? 1 : 0;
  const most = Math.max(hasGridSize ? 1 : 0, extra > MOST_STRAYS ? 0 : extra);
  return Array.from({ length: most - least + 1 }, (_, index) => judgeFrom(question, sorted, least + index)).filter(
    (one, index) => (isStrict && index === 0) || (one.isSafe && least + index <= extra) || isConvincing(one),
  );
}

/** Judges the lines as `plain` sorts them, unless one of the `others` answers every word, and does better. */
export function judgeSorted(question: Question, plain: Sorted, others: readonly Sorted[] = []): Judgement {
  const words = question.places.length;
  const rivals = others.filter(({ count }) => count !== plain.count && count >= words && count <= words + MOST_STRAYS);
  const unmatched = ({ answers, surplus }: Judgement): number => words - answers.length + surplus.count;
  return [...alignments(question, plain, true), ...rivals.flatMap((one) => alignments(question, one, false))].reduce(
    (best, one) => ((rightCount(one) - rightCount(best) || unmatched(best) - unmatched(one)) > 0 ? one : best),
  );
}

/**
 * For a program that prints nothing for a word that it does not find. Every line must then be some word's true start.
 */
export function withGaps(question: Question, { kept, text }: Sorted): Sorted[] {
  let next = 0;
  const answers = Array.from(question.places, (_, word): AnswerLine => {
    const isForThisWord = kept[next]?.claim.kind === 'start' && isRight(question, word, kept[next].claim);
    return isForThisWord ? kept[next++] : { text: '', claim: { kind: 'absent' } };
  });
  const isMostlyRight = 2 * answers.filter(({ claim }, word) => isRight(question, word, claim)).length > answers.length;
  // If words may be missing, a gap can be right, which would reward a program for printing next to nothing.
  const isFair = isMostlyRight || !question.rules.missing;
  return isFair && next > 0 && next === kept.length ? [{ kept: answers, count: answers.length, text }] : [];
}

export function judge(question: Question, output: Printed): Judgement {
  const { puzzle, places, format } = question;
  const [plain, prompted, possible, attempted] = Array.from({ length: 4 }, () => new Sorter(places.length));
  eachLine(output, (line) => {
    const answer = format.strict(line);
    plain.add(line, answer);
    possible.add(line, answer && isPossible(puzzle, answer.claim) ? answer : undefined);
    if (prompted.count <= places.length + MOST_STRAYS) prompted.add(line, answer ?? format.afterPrompt(line));
    if (attempted.count <= places.length + MOST_STRAYS && attempted.text.count < MOST_OTHER_LINES)
      attempted.add(line, answer ?? format.malformed(line));
  });
  // Where every word is in the grid, the rules give no line for one that was not found, so printing nothing is fair.
  const gapped = question.rules.missing ? [] : withGaps(question, plain);
  return judgeSorted(question, plain, [prompted, possible, attempted, ...gapped]);
}
