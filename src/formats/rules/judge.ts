// Reads what a solver printed, and says which of its lines are right.
//
// Other text may look like an answer, as the grid's size does, and would put every answer out of step. So the answers
// are taken to be an unbroken run of lines, with a few strays before and after. A stray that could be a guess is
// passed over only if the starts that follow are nearly all true, which guessing does not bring about.
import type { Puzzle } from '../../puzzle/puzzle.js';
import { eachLine, type Printed } from '../output-lines.js';
import type { AnswerLine, Claim } from './answer-line.js';
import { cellOf, isRight, type Question } from './question.js';

export interface Lines {
  readonly count: number;
  readonly first?: string;
}

export interface Judgement {
  /** One for each word in order; fewer if the program stopped early. */
  readonly answers: readonly AnswerLine[];
  /** Answers that belong to no word. */
  readonly surplus: Lines;
  /** Text that is no answer, such as prompts. Blank lines are not counted. */
  readonly skipped: Lines;
  /** For each word, whether its line is right. */
  readonly right: readonly boolean[];
  /** Every word is right and nothing else was printed. */
  readonly faultless: boolean;
}

const MOST_STRAYS = 4;
/** Beyond these, an output is a flood, and is not searched for answers in other formats. */
export const MOST_OTHER_LINES = 20_000;
const CONVINCING = { starts: 2, share: 0.9 };

/** An output's lines, sorted into answers and text. All are counted, but only the first are kept. */
export interface Sorted {
  readonly kept: readonly AnswerLine[];
  /** Of the answers. */
  readonly count: number;
  readonly text: Lines;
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

/** Whether it would be right for some word. */
function isPossible(puzzle: Puzzle, claim: Claim): boolean {
  return claim.kind === 'start' ? cellOf(puzzle, claim) !== undefined : claim.kind === 'absent';
}

function isSize({ grid }: Puzzle, { text }: AnswerLine): boolean {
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
  const isGuess = (line: AnswerLine): boolean => isPossible(puzzle, line.claim) && !isSize(puzzle, line);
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

/** The ways to line the answers up with the words, the plainest first. Only that one may rest on no evidence. */
function alignments(question: Question, sorted: Sorted, isPlain: boolean): Judgement[] {
  const extra = sorted.count - question.places.length;
  const hasSize = sorted.count > 0 && isSize(question.puzzle, sorted.kept[0]);
  const least = hasSize && extra !== 0 ? 1 : 0;
  const most = Math.max(hasSize ? 1 : 0, extra > MOST_STRAYS ? 0 : extra);
  return Array.from({ length: most - least + 1 }, (_, index) => judgeFrom(question, sorted, least + index)).filter(
    (one, index) => (isPlain && index === 0) || (one.isSafe && least + index <= extra) || isConvincing(one),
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

/** For a program that prints nothing for a word that it does not find. Every line must then be some word's true start. */
export function withGaps(question: Question, { kept, text }: Sorted): Sorted[] {
  let next = 0;
  const answers = Array.from(question.places, (_, word): AnswerLine => {
    const isIts = kept[next]?.claim.kind === 'start' && isRight(question, word, kept[next].claim);
    return isIts ? kept[next++] : { text: '', claim: { kind: 'absent' } };
  });
  const isMostlyRight = 2 * answers.filter(({ claim }, word) => isRight(question, word, claim)).length > answers.length;
  // Elsewhere a gap can be right, which would pay a program for printing next to nothing.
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
  // Where every word is in the grid, the rules give no line for one that was not found, so none is a fair answer.
  const gapped = question.rules.missing ? [] : withGaps(question, plain);
  return judgeSorted(question, plain, [prompted, possible, attempted, ...gapped]);
}
