// From results to a score. This is done afresh on every run, so a change of policy runs no program again.
import { sumSimple } from 'simple-statistics';
import type { Override, Rubric } from '../options/grade.js';
import type { Message } from '../puzzle/message.js';
import type { Assignment, Diagnosis } from './assignment.js';
import type { MigratedMark } from './record/events.js';
import type { Examined, TestResult } from './result.js';
import type { WeightedTest } from './rubric.js';
import type { Student } from './submissions/submission.js';

export interface MarkedTest
  extends Omit<TestResult, 'evidence'>,
    Pick<WeightedTest, 'name' | 'aim' | 'weight' | 'hidden'> {}

/** All that the reports need of one submission. */
export interface Mark extends Student, Omit<Diagnosis, 'withoutSlips'>, Pick<Examined, 'language' | 'main'> {
  readonly problem?: { readonly verdict: 'CE' | 'JE'; readonly message: string };
  /** From 0 to 100, or null if the submission could not be graded. */
  readonly score: number | null;
  /** The score without any override. */
  readonly earned: number | null;
  /** What the tests came to, before any penalty for lateness. */
  readonly tested: number | null;
  /** What that was multiplied by, if the work was late and that costs. */
  readonly lateFactor?: number;
  /** If any test is hidden, what the others show by themselves. */
  readonly withoutHidden?: Diagnosis;
  /** Stands in for the tests' details, in a mark from a release that kept no more. */
  readonly keptFeedback?: MigratedMark['feedback'];
  /** The instructor gave the score, in place of the one that the tests came to. */
  readonly overridden?: boolean;
  /** From the instructor. */
  readonly note?: string;
  /** One for each test that applies. */
  readonly tests: readonly MarkedTest[];
}

export interface Marking extends Pick<Rubric, 'slips' | 'late'> {
  readonly assignment: Assignment;
  readonly tests: readonly WeightedTest[];
  readonly allOrNothing: boolean;
  /** Turns a message into text, with options named as the instructor writes them. */
  messageText(message: Message): string;
}

const ONLY_SLIPS =
  'it has right answers, but none in the format that is asked for; give the rubric\'s "slips" (0 for no credit), or mark it by hand';

/** `share` of `full` to so many decimals. Nothing short of the whole is rounded up to it. */
export function portion(share: number, full: number, decimals: number): number {
  const unit = 10 ** decimals;
  return share === 1 ? full : Math.min(Math.round(share * full * unit), Math.ceil(full * unit) - 1) / unit;
}

/** `kept` is a stored diagnosis. It is used for old results, whose evidence this release may not understand. */
export function markOf(student: Student, examined: Examined, marking: Marking, kept?: Diagnosis): Mark {
  const { assignment, allOrNothing, slips = 0, late = 1, messageText } = marking;
  const { language, main } = examined;
  const diagnose = (isWanted: (test: WeightedTest) => boolean): Diagnosis =>
    kept ?? assignment.diagnose(examined.tests.filter((_, index) => isWanted(marking.tests[index] ?? {})));
  const ofAll = diagnose(() => true);
  const { withoutSlips = [], legend } = ofAll;
  // A test that does not count is no reason to name a mistake.
  const isCounted = ({ weight }: WeightedTest): boolean => weight !== 0;
  const { hints, symptoms } = marking.tests.every(isCounted) ? ofAll : diagnose(isCounted);
  const hasHidden = marking.tests.some(({ hidden }) => hidden);
  const withoutHidden = hasHidden ? diagnose((test) => isCounted(test) && !test.hidden) : undefined;
  const problem = examined.problem && { ...examined.problem, message: messageText(examined.problem.message) };
  const allowed = (credit: number = 0): number => (allOrNothing ? Math.floor(credit) : credit);
  const all = marking.tests.map(({ name, aim, counts, weight, hidden }, index): MarkedTest => {
    const test = { name, aim, counts, weight, hidden };
    if (problem) return { ...test, verdict: problem.verdict, seconds: 0, credit: 0, details: [] };
    const { evidence: _, ...result } = examined.tests[index];
    const credit = Math.max(allowed(result.credit), slips * allowed(withoutSlips[index]));
    const summary = credit > result.credit ? 'with credit for answers in another format' : result.summary;
    return { ...test, ...result, counts: result.counts ?? counts, credit, summary };
  });
  const tests = all.filter(({ skipped }) => skipped === undefined);
  const weights = sumSimple(tests.map(({ weight }) => weight));
  const share = weights === 0 ? 1 : sumSimple(tests.map(({ credit, weight }) => credit * weight)) / weights;
  const lateFactor = student.late && late !== 1 ? late : undefined;
  const [tested, score] = [1, lateFactor ?? 1].map((factor) =>
    problem?.verdict === 'JE' ? null : portion(share * factor, 100, 1),
  );
  const remarks = [...(student.remarks ?? []), ...(examined.remarks ?? [])];
  for (const { name, skipped, hidden } of all)
    if (skipped !== undefined && !hidden) remarks.push(`The test ${name} does not apply, and is left out: ${skipped}.`);
  if (all.some(({ credit }, index) => credit > (examined.tests[index]?.credit ?? 0)))
    remarks.push(`Answers that are right but for their format were given ${portion(slips, 100, 0)}% of their credit.`);
  const scores = { score, earned: score, tested, lateFactor };
  const mark = {
    ...student,
    hints,
    symptoms,
    legend,
    withoutHidden,
    language,
    main,
    remarks,
    problem,
    ...scores,
    tests,
  };
  const isLostToFormat = share === 0 && marking.tests.some(({ weight }, at) => weight * allowed(withoutSlips[at]) > 0);
  return isLostToFormat && marking.slips === undefined ? withheld(mark, ONLY_SLIPS) : mark;
}

/** The same results with no score, for a person to mark. */
export function withheld(mark: Mark, message: string): Mark {
  return { ...mark, problem: { verdict: 'JE', message }, score: null, earned: null, tested: null };
}

/** With what lateness cost, unless an override has taken the place of that score. */
export function remarksOf({ remarks = [], tested, lateFactor, overridden }: Mark): string[] {
  const isPenalised = lateFactor !== undefined && tested !== null && !overridden;
  return [
    ...remarks,
    ...(isPenalised ? [`It was late, so the score of ${tested} was multiplied by ${lateFactor}.`] : []),
  ];
}

/** Whether its tests have results, as they may even when there is no score. */
export function wasTested({ problem, tests }: Mark): boolean {
  return !problem || tests.some(({ verdict }) => verdict !== 'CE' && verdict !== 'JE');
}

/** Those that bear on the score. The others are only shown. */
export function countedTests({ tests }: Mark): MarkedTest[] {
  return tests.filter(({ weight }) => weight > 0);
}

export function passedCount(mark: Mark): number {
  return countedTests(mark).filter(({ verdict }) => verdict === 'AC').length;
}

export function totalSeconds({ tests }: Mark): number {
  return tests.reduce((sum, { seconds }) => sum + seconds, 0);
}

/** The mark under this override, or with none, as its tests left it. */
export function overridden(mark: Mark, { score, note }: Override = {}): Mark {
  return { ...mark, score: score ?? mark.earned, overridden: score !== undefined || undefined, note };
}

/** The mark as its student may see it. */
export function forStudent(mark: Mark): Mark {
  const hidden = mark.tests.filter((test) => test.hidden);
  const details = [['This test is hidden, so no more is shown.']];
  const tests = mark.tests.map((test) =>
    test.hidden ? { ...test, name: `hidden-${hidden.indexOf(test) + 1}`, aim: undefined, details } : test,
  );
  const note = mark.note === undefined ? [] : [`From the instructor: ${mark.note}`];
  const isKeptSafe = hidden.every(({ name }) => mark.keptFeedback?.hidden.includes(name));
  const keptFeedback = isKeptSafe ? mark.keptFeedback : undefined;
  const { hints, symptoms } = mark.withoutHidden ?? mark;
  return { ...mark, hints, symptoms, remarks: [...note, ...(mark.remarks ?? [])], tests, keptFeedback };
}
