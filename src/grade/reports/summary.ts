// The class at a glance, for the terminal and the report.
import { mean, median } from 'simple-statistics';
import { plural } from '../../puzzle/phrasing.js';
import type { Mistake } from '../assignment.js';
import type { StudentMark } from '../gradebook.js';
import { countedTests, type Mark, passedCount } from '../mark.js';
import { NO_ANSWER_FILE, VERDICTS, type Verdict } from '../result.js';
import type { MarkChange } from './stored.js';
import { plainText } from './text.js';

export interface Statistics {
  /** Of those that were graded, in rising order. */
  readonly scores: readonly number[];
  readonly mean: number;
  readonly median: number;
  readonly perfect: number;
  readonly notGraded: number;
}

/** What a verdict on any one test says of a program. */
const FAILURES: Partial<Record<Verdict, string>> = {
  CE: 'The program does not compile.',
  RTE: 'The program crashes on some test.',
  TLE: 'The program runs out of time on some test.',
  MLE: 'The program runs out of memory on some test.',
  OLE: 'The program prints far too much on some test.',
};
const MISSING_FILES = { name: 'missing answer files', meaning: 'Some test has no file of answers.' };
const WIDEST_NAME = 40;

export function statistics(marks: readonly Mark[]): Statistics {
  const scores = marks.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const tenths = (of: (all: number[]) => number): number =>
    scores.length > 0 ? Math.round(of(scores) * 10) / 10 : Number.NaN;
  return {
    scores,
    mean: tenths(mean),
    median: tenths(median),
    perfect: scores.filter((score) => score === 100).length,
    notGraded: marks.length - scores.length,
  };
}

/** What can be seen in single tests that count. Unlike a hint, it claims no cause. */
export function failuresOf(mark: Mark): Mistake[] {
  const tests = countedTests(mark);
  const seen = Object.entries(FAILURES).filter(([wanted]) => tests.some(({ verdict }) => verdict === wanted));
  return [
    ...seen.map(([verdict, meaning]) => ({ name: VERDICTS[verdict as Verdict], meaning })),
    ...(tests.some(({ summary }) => summary === NO_ANSWER_FILE) ? [MISSING_FILES] : []),
    ...mark.symptoms,
  ];
}

/** The few words that stand beside a mark in a table. */
export function tagsOf(mark: StudentMark): string[] {
  const { score, hints, late, overridden, outdated, concerns } = mark;
  return [
    score === null && 'not graded (JE)',
    ...[...hints, ...failuresOf(mark)].map(({ name }) => name),
    late && 'late',
    overridden && 'overridden',
    outdated && 'earlier results',
    concerns.length > 0 && 'needs a look',
  ].flatMap((tag) => tag || []);
}

/** Commonest first, each with the number of submissions that made it. */
export function commonMistakes(marks: readonly Mark[]): (Mistake & { count: number })[] {
  const made = [...marks.flatMap(({ hints }) => hints), ...marks.flatMap(failuresOf)];
  return [...new Map(made.map((mistake) => [mistake.name, mistake])).values()]
    .map((mistake) => ({ ...mistake, count: made.filter(({ name }) => name === mistake.name).length }))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name, 'en'));
}

/** Each row has a name, two figures and some words. */
function table(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((widest, [name]) => Math.max(widest, Math.min(WIDEST_NAME, name.length)), 0);
  return plainText(
    rows.map(([name, first, second, words]) =>
      `${name.padEnd(width)}  ${first.padStart(5)}  ${second.padStart(6)}  ${words}`.trimEnd(),
    ),
  );
}

function figure(score: number | null): string {
  return score?.toFixed(1) ?? '-';
}

export function summaryTable(marks: readonly StudentMark[], absent: readonly { readonly name: string }[]): string {
  const rows = marks.map((mark) => {
    const passed = mark.earned === null ? '-' : `${passedCount(mark)}/${countedTests(mark).length}`;
    return [mark.name, figure(mark.score), passed, tagsOf(mark).join(', ')];
  });
  const others = absent.map(({ name }) => [name, '-', '-', 'handed in nothing']);
  return table([['Submission', 'Score', 'Passed', 'Notes'], ...rows, ...others]);
}

/** It follows the summary, if there is any change. */
export function changeTable(changes: readonly MarkChange[]): string {
  const rows = changes.map(({ name, from, to, why }) => [name, figure(from), figure(to), why]);
  return rows.length > 0 ? `\n${table([['Changed', 'From', 'To', 'Because of'], ...rows])}` : '';
}

export function summaryLine(marks: readonly Mark[]): string {
  const { scores, mean, median, perfect, notGraded } = statistics(marks);
  const figures = scores.length > 0 ? [`mean ${mean}`, `median ${median}`, `${perfect} with full marks`] : [];
  return `${plural(marks.length, 'submission')}: ${[...figures, ...(notGraded > 0 ? [`${notGraded} not graded`] : [])].join(', ')}`;
}
