// Judges one test's output, and says what is wrong with it. Faults are sorted into kinds, so that feedback can show
// each kind once.

import { outputText, type Printed } from '../../../formats/output-lines.js';
import { type Judgement, judge, rightCount } from '../../../formats/rules/judge.js';
import { falsehoodOf, isRight, type Question } from '../../../formats/rules/question.js';
import type { RunFailure } from '../../../programs/workspace.js';
import { plural } from '../../../puzzle/phrasing.js';
import { crossesEdge, NOT_FOUND } from '../../../puzzle/place.js';
import { wordLength } from '../../../puzzle/words.js';
import { indented } from '../../reports/text.js';
import { failedRun, type Paragraph, type TestResult } from '../../result.js';
import { type AnswerStats, gatherEvidence } from './evidence.js';
import { answerForms, picture, type WrongWord, whereItIs, whyWrong, wordName } from './explain.js';
import { judgeAs, NUMBERINGS, readLoosely, shareWithRepeats, upToLastAnswer } from './forgive.js';
import type { PuzzleTest } from './tests.js';

/** A fault of the printing, which spoils many words in one way and hides how good the search is. */
type PrintingFault = 'format' | 'numbering' | 'repeats' | 'silence';

/** An output with its slips of format forgiven. */
export interface Forgiven {
  readonly credit: number;
  /** The share of the words that are right. */
  readonly share: number;
  /** Only where there is one answer for each word. */
  readonly reading?: AnswerStats;
}

/** What a result keeps as its `evidence`. */
export interface Evidence {
  /** The result under each of the `NUMBERINGS`. */
  readonly forgiven?: readonly Forgiven[];
  /** The credit that printing other text has cost. */
  readonly lostToText?: number;
  /** The credit that printing a word's further starts has cost. */
  readonly lostToRepeats?: number;
  /** The credit that giving each word the answer to the one before has cost; negative if the answers are in step. */
  readonly lostToDelay?: number;
  readonly hasWrongWords?: boolean;
  readonly isMalformed?: boolean;
  readonly endsEarly?: boolean;
}

/** The share of a test's credit that is kept when other text is printed, or the program does not end well. */
export const UNTIDY_SHARE = 0.9;
const WRONG_WORDS_SHOWN = 3;
const LONGEST_SAMPLE = 100;

/** A copy, since a slice would keep the whole output alive for as long as the result. */
function sample(text: string): string {
  return [...text.slice(0, LONGEST_SAMPLE)].join('');
}

function wrongWords({ right, answers }: Judgement, most: number): WrongWord[] {
  const wrong: WrongWord[] = [];
  // Of the words that were left unanswered at the end, only the first is reported.
  for (let word = 0; word < right.length && word <= answers.length && wrong.length < most; word++) {
    if (!right[word]) wrong.push({ word, answer: answers[word] });
  }
  return wrong;
}

function aboutWord(question: Question, wrong: WrongWord, draws: boolean): Paragraph {
  const { word, answer } = wrong;
  const { grid, words } = question.puzzle;
  const facts = [
    `you printed:   ${sample(answer?.text ?? '') || 'no answer'}`,
    `what is wrong: ${whyWrong(question, wrong)}`,
    `right answer:  ${whereItIs(question, word)}`,
  ];
  const drawing = draws
    ? ['', ...indented(picture(grid, question.places[word], wordLength(words, word), question.rules.first))]
    : [];
  return [`Word ${word + 1}, ${wordName(question, word)}`, ...indented([...facts, ...drawing])];
}

function detailsOf(
  question: Question,
  judgement: Judgement,
  wrong: WrongWord[],
  printingFault?: PrintingFault,
): Paragraph[] {
  const { answers, right, surplus, skipped } = judgement;
  const draws = printingFault === undefined || printingFault === 'numbering';
  const drawn = draws && wrong.find(({ word }) => question.places[word] !== NOT_FOUND);
  const others = right.filter((isRight) => !isRight).length - wrong.length;
  return [
    skipped.first !== undefined && [
      'Text that is not an answer was skipped, starting with:',
      `  ${sample(skipped.first)}`,
    ],
    surplus.first !== undefined && [
      `There ${surplus.count === 1 ? 'is' : 'are'} ${plural(surplus.count, 'answer')} too many, starting with:`,
      `  ${sample(surplus.first)}`,
    ],
    answers.length < right.length && [
      `${answers.length === 0 ? 'No word' : `Only ${answers.length} of ${plural(right.length, 'word')}`} got an answer. Each needs one line, in the order of the list:`,
      `${answerForms(question)}.`,
    ],
    ...wrong.map((one) => aboutWord(question, one, one === drawn)),
    others > 0 && [`${plural(others, 'other word is', 'other words are')} wrong too.`],
  ].filter((paragraph) => paragraph !== false);
}

function creditBeforeText(judgement: Judgement): number {
  const right = rightCount(judgement);
  return right && right / (judgement.right.length + judgement.surplus.count);
}

function creditOf(judgement: Judgement, endsWell: boolean): number {
  const credit = judgement.faultless ? 1 : creditBeforeText(judgement);
  return credit * (judgement.skipped.count > 0 || !endsWell ? UNTIDY_SHARE : 1);
}

function forgiven(question: Question, judgement: Judgement, endsWell: boolean): Forgiven {
  const { answers, surplus, right } = judgement;
  const isOneEach = answers.length === right.length && surplus.count === 0;
  return {
    credit: creditOf(judgement, endsWell),
    share: right.length === 0 ? 1 : creditBeforeText(judgement),
    reading: isOneEach ? gatherEvidence(question, answers) : undefined,
  };
}

/** A word that would be wrong even in the right format, if the answers are in step and count as the rules do. */
function missedBesidesFormat([asPrinted, ...others]: readonly Judgement[]): WrongWord | undefined {
  const { answers, right, surplus } = asPrinted;
  const isInStep = answers.length === right.length && surplus.count === 0;
  if (!isInStep || others.some((other) => rightCount(other) > rightCount(asPrinted))) return undefined;
  return wrongWords(asPrinted, 1).find(({ answer }) => answer?.text && answer.claim.kind !== 'malformed');
}

/** Whether reading the numbers in another way makes every start true, and more words right. */
function isRenumbered([asPrinted, ...others]: readonly Judgement[]): boolean {
  return others.some(
    (other) =>
      rightCount(other) > rightCount(asPrinted) &&
      other.answers.every(({ claim }, word) => other.right[word] || claim.kind === 'absent'),
  );
}

function faultOf(question: Question, { word, answer }: WrongWord): string {
  const { puzzle, places } = question;
  if (!answer) return 'unanswered';
  if (places[word] === NOT_FOUND) return 'invented';
  if (answer.claim.kind !== 'absent') return `false ${falsehoodOf(question, word, answer.claim)}`;
  const length = wordLength(puzzle.words, word);
  if (length === 1) return 'missed letter';
  return crossesEdge(puzzle.grid, places[word], length) ? 'missed wrapping' : 'missed';
}

function evidenceFor(
  question: Question,
  output: Printed,
  judgement: Judgement,
  endsWell: boolean,
): { evidence: Evidence; printingFault?: PrintingFault; missed?: WrongWord } {
  const { answers, skipped, surplus, right } = judgement;
  const loose = readLoosely(question, output, judgement, endsWell);
  const byNumbering = NUMBERINGS.map((numbering) => judgeAs(question, loose, numbering));
  const rightIfEarlier = answers
    .slice(1)
    .filter(({ claim }, word) => claim.kind === 'start' && isRight(question, word, claim)).length;
  const hasText = skipped.count > 0;
  const endsShort = answers.length < right.length;
  const evidence: Evidence = {
    forgiven: byNumbering.map((one) => forgiven(question, one, endsWell)),
    lostToText: creditBeforeText(judgement) * (hasText ? 1 - UNTIDY_SHARE : 0),
    lostToRepeats: Math.max(0, shareWithRepeats(question, loose) - creditBeforeText(byNumbering[0])),
    lostToDelay: surplus.count > 0 ? 0 : (rightIfEarlier - rightCount(judgement)) / (right.length || 1),
    hasWrongWords: right.includes(false),
    isMalformed:
      answers.some(({ claim }) => claim.kind === 'malformed') ||
      (endsShort && ((hasText && answers.length === 0 && endsWell) || loose.count >= right.length)),
    endsEarly: endsShort && !hasText && endsWell,
  };
  if (evidence.isMalformed) return { evidence, printingFault: 'format', missed: missedBesidesFormat(byNumbering) };
  if (evidence.lostToRepeats) return { evidence, printingFault: 'repeats' };
  if (answers.length === 0 && endsShort) return { evidence, printingFault: 'silence' };
  return { evidence, printingFault: isRenumbered(byNumbering) ? 'numbering' : undefined };
}

function checkAnswersTo(question: Question, output: Printed, failure?: RunFailure): TestResult {
  const judgement = judge(question, output);
  const counts = { right: rightCount(judgement), words: question.places.length };
  const { evidence, printingFault, missed } = evidenceFor(question, output, judgement, !failure);
  if (failure && judgement.answers.length === 0) {
    const hasAnswered = evidence.forgiven?.some(({ credit }) => credit > 0);
    return { ...failedRun(failure, 0), counts, ...(hasAnswered && { evidence }) };
  }
  const common = { seconds: 0, credit: creditOf(judgement, !failure), counts, evidence };
  if (judgement.faultless && !failure) return { ...common, verdict: 'AC', details: [] };
  const wrong = wrongWords(judgement, printingFault ? 1 : WRONG_WORDS_SHOWN);
  const faults = [
    ...(judgement.skipped.count > 0 ? ['text'] : []),
    ...(judgement.surplus.count > 0 ? ['surplus'] : []),
    ...wrong.map((word) => faultOf(question, word)),
  ];
  const summary = `${counts.right} of ${plural(counts.words, 'word')} right`;
  const details = detailsOf(question, judgement, wrong, printingFault);
  const kinds: string[] = printingFault ? [printingFault] : [...new Set(faults)];
  if (missed) {
    details.push(['Besides the format, the search went wrong:'], aboutWord(question, missed, false));
    kinds.push(faultOf(question, missed));
  }
  if (!failure) return { ...common, verdict: 'WA', summary, details, faults: kinds };
  const ended = failedRun(
    failure,
    0,
    `The answers that it gave before that earn ${100 * UNTIDY_SHARE}% of their credit.`,
  );
  return { ...ended, ...common, summary, details: [...ended.details, ...details], faults: [failure.cause, ...kinds] };
}

/**
 * One result for an input of several puzzles. The credit is their mean, and the details are those of the first that
 * failed.
 */
function combined(results: readonly TestResult[]): TestResult {
  const total = (value: (result: TestResult) => number | undefined): number =>
    results.reduce((sum, result) => sum + (value(result) ?? 0), 0);
  const counts = { right: total(({ counts }) => counts?.right), words: total(({ counts }) => counts?.words) };
  const at = results.findIndex(({ verdict }) => verdict !== 'AC');
  if (at < 0) return { ...results[0], counts };
  const { summary, details, evidence = {} } = results[at];
  const meanOf = (numbering: number, part: 'credit' | 'share'): number =>
    total((result) => (result.evidence as Evidence)?.forgiven?.[numbering][part]) / results.length;
  const forgiven = NUMBERINGS.map((_, index) => ({ credit: meanOf(index, 'credit'), share: meanOf(index, 'share') }));
  return {
    ...results[at],
    credit: total(({ credit }) => credit) / results.length,
    counts,
    summary: summary && `${counts.right} of ${plural(counts.words, 'word')} right`,
    details: [[`This is about puzzle ${at + 1} of the ${results.length} in the input.`], ...details],
    evidence: { ...(evidence as Evidence), forgiven },
  };
}

/**
 * Splits an output into a part for each puzzle: at blank lines if that gives the right number of parts, and otherwise
 * by counting answers.
 */
function partsOf(questions: readonly Question[], output: Buffer, neverEnds: boolean): Printed[] {
  const parts = String(output)
    .trim()
    .split(/\n\s*\n/, questions.length + 1);
  const isAnswered = (part: string, index: number): boolean => judge(questions[index], part).answers.length > 0;
  if (!neverEnds && parts.length === questions.length && parts.every(isAnswered)) return parts;
  let rest = output;
  return questions.map((question, index) => {
    const own = index === questions.length - 1 && !neverEnds ? rest : upToLastAnswer(question, rest);
    rest = rest.subarray(own.length);
    return own;
  });
}

/**
 * Judges an output, and the `failure` that followed it, if any. If the program `neverEnds`, all that follows its last
 * answer is passed over. The result's time is 0.
 */
export function checkOutput(
  { questions }: Pick<PuzzleTest, 'questions'>,
  output: Uint8Array,
  failure?: RunFailure,
  neverEnds: boolean = false,
): TestResult {
  if (questions.length === 1 && !neverEnds) return checkAnswersTo(questions[0], output, failure);
  const parts = partsOf(questions, Buffer.from(neverEnds ? output : outputText(output)), neverEnds);
  const results = questions.map((question, index) => checkAnswersTo(question, parts[index], failure));
  return results.length > 1 ? combined(results) : results[0];
}
