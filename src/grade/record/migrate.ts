// Makes a record from the marks folder of release 1.0.0 or 1.1.0, which kept no sources and no settings. All that has
// to be guessed about such a folder is guessed here.
//
// results.json has the marks. 1.1.0 kept their details in .cache/marks.json, which could be deleted; the feedback files
// are then all that is left of those. The settings show in the report's heading and in the exports.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../batch/paths.js';
import { readTable } from '../../text/csv.js';
import type { Mistake } from '../assignment.js';
import { GENERATOR_TESTS } from '../assignments/generator/generator.js';
import { GUESSED } from '../gradebook.js';
import type { MarkedTest } from '../mark.js';
import { csv } from '../reports/exports.js';
import type { SubmissionResult } from '../reports/stored.js';
import { OUTPUT_FILES, RESULTS } from '../reports/write.js';
import { unnumbered } from '../rubric.js';
import type { Student } from '../submissions/submission.js';
import type { EventStamp, KeptInput, SettingsEvent } from './events.js';
import { damaged, type MarksRecord } from './record.js';
import type { Results } from './results.js';
import { studentKey } from './uploads.js';

/** An entry of .cache/marks.json. */
interface OldMark extends Student, Pick<SubmissionResult, 'score' | 'overridden' | 'note' | 'language' | 'main'> {
  readonly feedback: string;
  readonly earned: number | null;
  readonly problem?: { readonly verdict: 'CE' | 'JE'; readonly message: string };
  readonly hints: readonly Mistake[];
  readonly symptoms: readonly Mistake[];
  readonly legend?: string;
  readonly tests: readonly MarkedTest[];
  /** It was rebuilt from results.json, and so has no details. */
  readonly isBare?: boolean;
  /** Not stored there: the body of a bare mark's feedback. */
  readonly lines?: readonly string[];
}

export const OLD_CACHE = '.cache';
const DETAILS = join(OLD_CACHE, 'marks.json');
const FEEDBACK_FILE = /^feedback\/[^/\\]+\.txt$/;
const FEEDBACK_BODY = /^(?:Mend this first|Likely causes?|Tests)$/;
const LATE_REMARK = /^It was late, so the score of [\d.]+ was multiplied by ([\d.]+)\.$/;
const OPTIONAL_CHECKS = new Set(GENERATOR_TESTS.flatMap(({ name, optional }) => (optional ? name : [])));

function readText(out: string, name: string): string {
  return statOf(join(out, name))?.isFile() ? readFileSync(join(out, name), 'utf8') : '';
}

function readJson(out: string, name: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readText(out, name)) };
  } catch {
    return {};
  }
}

/** The cells of a CSV file. One that has been spoiled by hand gives none; it is set aside with the other outputs. */
function readCsv(out: string, name: string): (readonly string[])[] {
  try {
    return readTable(Buffer.from(readText(out, name))).rows.map(({ cells }) => cells);
  } catch {
    return [];
  }
}

function isResult(result: Partial<SubmissionResult> | null): boolean {
  const { name, score, hints, feedback = '', tests } = result ?? {};
  const hasScore = score === null || typeof score === 'number';
  const hasTests = Array.isArray(tests) && tests.every((test) => typeof test?.name === 'string');
  return typeof name === 'string' && hasScore && FEEDBACK_FILE.test(feedback) && Array.isArray(hints) && hasTests;
}

/** 1.0.0 stored no credits. Its tests were worth the same, so the partly right ones share what is left of the score. */
function creditsOf({ tests, score }: SubmissionResult): number[] {
  const shares = tests.map(({ verdict, right = 0, words }) => (verdict === 'WA' ? right / (words || 1) : 0));
  const left = ((score ?? 0) / 100) * tests.length - tests.filter(({ verdict }) => verdict === 'AC').length;
  const scale = Math.max(0, Math.min(1, left / (shares.reduce((sum, share) => sum + share, 0) || 1)));
  return tests.map(({ verdict, credit }, at) => credit ?? (verdict === 'AC' ? 1 : scale * shares[at]));
}

function bareMark(out: string, result: SubmissionResult): OldMark {
  const { id, name, hints, problem, tests, earned = result.score } = result;
  // 1.0.0 did not record the platform. Of the two that it knew, only Moodle keeps the space in a name.
  const { platform = id === undefined ? undefined : name.includes(' ') ? 'moodle' : 'canvas' } = result;
  const all = readText(out, result.feedback).trimEnd().split(/\r?\n/);
  const start = all.findIndex((line) => FEEDBACK_BODY.test(line));
  const table = all.includes('Tests') ? all.slice(all.indexOf('Tests') + 1) : [];
  const credits = creditsOf(result);
  return {
    ...result,
    platform,
    earned,
    lines: start === -1 ? undefined : all.slice(start),
    problem: problem === undefined ? problem : { verdict: tests[0]?.verdict === 'CE' ? 'CE' : 'JE', message: problem },
    hints: hints.map((hint) => ({ name: hint, meaning: 'An earlier release found this.', advice: '' })),
    symptoms: [],
    tests: tests.map(({ name, verdict, seconds, credit: _, weight = 1, ...counts }, at) => {
      const hidden = /^ {2}hidden-\d+ /.test(table[at] ?? '') || undefined;
      return { name, verdict, seconds, weight, hidden, counts, credit: credits[at], details: [] };
    }),
  };
}

/** The marks, their assignment, and the file that they were read from. */
function readMarks(out: string): { marks: OldMark[]; assignment: unknown; file: string } | undefined {
  const { marks } = readJson(out, DETAILS);
  const detailed: OldMark[] = Array.isArray(marks) ? marks : [];
  if (!statOf(join(out, RESULTS))) {
    const isGenerator = detailed.some(({ tests }) => tests.some(({ name }) => OPTIONAL_CHECKS.has(name)));
    const assignment = isGenerator ? 'generator' : 'solver';
    return detailed.length > 0 ? { marks: detailed, assignment, file: DETAILS } : undefined;
  }
  const { version, assignment = 'solver', submissions } = readJson(out, RESULTS);
  if (version !== 1 || !Array.isArray(submissions) || !submissions.every(isResult))
    throw damaged(join(out, RESULTS), 'this holds no marks that can be read');
  const byFeedback = new Map(detailed.map((mark) => [mark.feedback, mark]));
  const markOf = (result: SubmissionResult): OldMark => {
    const mark = byFeedback.get(result.feedback);
    return mark && !mark.isBare && mark.score === result.score ? mark : bareMark(out, result);
  };
  return { marks: submissions.map(markOf), assignment, file: RESULTS };
}

function lateFactorOf({ remarks = [] }: OldMark): number | undefined {
  return remarks.flatMap((remark) => LATE_REMARK.exec(remark)?.[1] ?? []).map(Number)[0];
}

/** Those of the last run, as far as they show. */
function guessValues(out: string, marks: readonly OldMark[], assignment: unknown): SettingsEvent['values'] {
  const heading = /<h1>.*?<\/h1><p class="soft">(.*?)<\/p>/.exec(readText(out, 'report.html'))?.[1] ?? '';
  const figure = (pattern: RegExp): number | undefined =>
    pattern.test(heading) ? Number(pattern.exec(heading)?.[1].replaceAll(',', '')) : undefined;
  const tests = marks.flatMap((mark) => mark.tests);
  const usualWeight = (name: string): number => (assignment === 'generator' && OPTIONAL_CHECKS.has(name) ? 0 : 1);
  const names = [...new Set(tests.map(({ name }) => name))];
  // A rubric usually names a test without its number, and then still holds if the tests are numbered anew.
  const called = (name: string): string =>
    names.filter((other) => unnumbered(other) === unnumbered(name)).length === 1 ? unnumbered(name) : name;
  const weights = tests.flatMap(({ name, weight }) => (weight === usualWeight(name) ? [] : [[called(name), weight]]));
  const hidden = [...new Set(tests.flatMap(({ name, hidden }) => (hidden ? called(name) : [])))];
  const [[, , , , , canvas] = [], [, , , , , points] = []] = readCsv(out, 'canvas.csv');
  return {
    assignment,
    timeLimit: figure(/([\d.]+) s and/),
    memoryLimit: figure(/([\d,]+) MiB/),
    exact: heading.includes('only the first start') || undefined,
    allOrNothing: heading.includes('all or nothing') || undefined,
    rubric: {
      weights: weights.length > 0 ? Object.fromEntries(weights) : undefined,
      slips: figure(/([\d.]+) of the credit/),
      late: figure(/late work × ([\d.]+)/) ?? marks.map(lateFactorOf).find((factor) => factor !== undefined),
      hidden: hidden.length > 0 ? hidden : undefined,
    },
    similarity: statOf(join(out, 'similar.csv')) && true,
    // 100 was the default, which was wrong for an assignment of any other worth.
    ...(Number(points) > 0 && Number(points) !== 100 && { canvas, points: Number(points) }),
  };
}

/**
 * Recovers the inputs from the outputs. The filled Moodle worksheet serves as the original, and the roster is rebuilt
 * from the marks and missing.csv.
 */
function guessInputs(record: MarksRecord, out: string, marks: readonly OldMark[]): SettingsEvent['inputs'] {
  const kept = (text: string): KeptInput[] => [{ file: record.keep(Buffer.from(text), 'csv') }];
  const [worksheet, missing] = [readText(out, 'moodle.csv'), readCsv(out, 'missing.csv')];
  const present = marks.flatMap((mark) => mark.members ?? mark).map(({ name, id }) => [name, id]);
  return {
    ...(worksheet && { moodle: kept(worksheet) }),
    ...(missing.length > 0 && { roster: kept(csv([...missing, ...present])) }),
  };
}

function addMark(record: MarksRecord, mark: OldMark, assignment: unknown, stamp: Omit<EventStamp, 'number'>): string {
  const { name, id, platform, isGroup, members, late, score, earned, note, language, main, problem, lines } = mark;
  const details = { name, id, platform, isGroup, members, late };
  const student = studentKey(details);
  const remarks = mark.remarks?.filter((remark) => !LATE_REMARK.test(remark));
  const results: Results = {
    tests: mark.tests.map(({ name, aim, counts }) => {
      return { name, aim, counts, optional: assignment === 'generator' && OPTIONAL_CHECKS.has(name) };
    }),
    examined: { language, main, remarks, problem, tests: mark.tests.map(({ weight: _, hidden: __, ...test }) => test) },
    diagnosis: { hints: mark.hints, symptoms: mark.symptoms, legend: mark.legend },
  };
  const migrated = {
    results: record.keepJson(results),
    earned,
    weights: mark.tests.map(({ weight }) => weight),
    lateFactor: lateFactorOf(mark),
    feedback: lines && { lines, hidden: mark.tests.flatMap(({ name, hidden }) => (hidden ? name : [])) },
  };
  const modified = Date.parse(stamp.time);
  const { number: upload } = record.add(
    { kind: 'upload', student, details, batch: '', written: modified, modified, migrated },
    stamp,
  );
  const given = { score: (mark.overridden ? score : null) ?? undefined, note };
  const isGiven = given.score !== undefined || note !== undefined;
  const override = isGiven ? record.add({ kind: 'override', student, ...given, upload }, stamp).number : undefined;
  record.add(
    { kind: 'mark', student, score, earned, basis: { upload, override, late: !!late, rubric: GUESSED } },
    stamp,
  );
  return student;
}

/** Adds what an earlier release left in `out` to an empty record. Gives the number of marks. */
export function migrate(record: MarksRecord, out: string): number {
  const old = readMarks(out);
  if (!old) return 0;
  const { marks, assignment, file } = old;
  const stamp = { time: (statOf(join(out, file))?.mtime ?? new Date()).toISOString(), by: 'an earlier release' };
  const settings = { values: guessValues(out, marks, assignment), inputs: guessInputs(record, out, marks) };
  record.add({ kind: 'settings', ...settings, isRubricGuessed: true }, stamp);
  const students = new Map(marks.map((mark) => [mark.name, addMark(record, mark, assignment, stamp)]));
  const pairs = readCsv(out, 'similar.csv')
    .slice(1)
    .map(([first, second, , ...shares]) => ({
      // A name that looks like a formula was written behind an apostrophe.
      students: [first, second].flatMap((name) => students.get(name) ?? students.get(name?.slice(1)) ?? []),
      shares: shares.map(Number),
    }))
    .filter(({ students, shares }) => students.length === 2 && shares.length === 2 && shares.every(Number.isFinite));
  if (pairs.length > 0) record.add({ kind: 'pairs', pairs }, stamp);
  const outputs = [...OUTPUT_FILES, ...marks.map(({ feedback }) => feedback)].filter((path) => statOf(join(out, path)));
  record.add({ kind: 'outputs', digests: Object.fromEntries(outputs.map((path) => [path, ''])) }, stamp);
  return marks.length;
}
