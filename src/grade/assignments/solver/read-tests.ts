// Reads a folder of tests, and refuses any that the rules would not have set.
import { dirname, join, relative, sep } from 'node:path';
import type { Context } from '../../../batch/context.js';
import { findInputs } from '../../../batch/find.js';
import { statOf, stemOf } from '../../../batch/paths.js';
import { readRequired } from '../../../batch/read.js';
import { outputText } from '../../../formats/output-lines.js';
import { puzzleFromJson } from '../../../formats/read/json.js';
import type { ReadOptions } from '../../../formats/read/options.js';
import { readPuzzles } from '../../../formats/read/puzzles.js';
import { type PuzzleText, puzzleText, readByTemplate } from '../../../formats/rules/input.js';
import { judge } from '../../../formats/rules/judge.js';
import { breachOf, type Question, questionOf } from '../../../formats/rules/question.js';
import { CLASSIC_RULES, holds, type Rules, wrapVaries } from '../../../formats/rules/rules.js';
import { FatalError, fatal, InputError, located, UsageError } from '../../../puzzle/errors.js';
import { option, say, type Warn } from '../../../puzzle/message.js';
import { plural, quoted } from '../../../puzzle/phrasing.js';
import type { Puzzle } from '../../../puzzle/puzzle.js';
import { withSource } from '../../../text/workbook.js';
import type { Test } from '../../assignment.js';
import { whyWrong } from './explain.js';
import { suiteFor } from './suite/suite.js';
import { puzzleTest, testOf } from './tests.js';

/** The file in which `suite` leaves the rules that a folder's tests were made for. */
export const RULES_FILE = '.rules.json';

export interface TestFormat {
  readonly rules: Rules;
  /** Their `wrap` is the one that was stated, if any was. Without it, a puzzle's own stands. */
  readonly options: ReadOptions;
}

/** How the rules of a folder's tests differ from these, if it tells its rules and they do. */
export async function otherRulesIn(folder: string, rules: Rules, context: Context): Promise<string | undefined> {
  const file = join(folder, RULES_FILE);
  if (!statOf(file)) return undefined;
  const theirs: Rules = await readRequired(file, context, (bytes) => {
    try {
      return { ...CLASSIC_RULES, ...JSON.parse(outputText(bytes)) };
    } catch {
      throw new InputError('this is damaged; delete it, and write the tests again with "wordsearch suite"');
    }
  });
  const shown = (side: Rules, name: string): string => JSON.stringify(Reflect.get(side, name)) ?? 'not set';
  const name = Object.keys({ ...theirs, ...rules }).find((one) => shown(theirs, one) !== shown(rules, one));
  return name && `rules.${name} is ${shown(theirs, name)} there, and ${shown(rules, name)} here`;
}

export async function checkMadeFor(folder: string, rules: Rules, context: Context): Promise<void> {
  const difference = await otherRulesIn(folder, rules, context);
  if (difference)
    throw new UsageError(
      say`the tests in ${folder} were made for other rules (${difference}); give this command and "wordsearch suite" the same ${option('config')}`,
      { values: { option: 'tests' } },
    );
}

/** A file's puzzles, in the rules' own format or in any that `solve` reads. Throws if the rules do not allow one. */
export async function readRuledPuzzles(
  bytes: Buffer,
  { rules, options: given }: TestFormat,
  warn: Warn,
): Promise<{ puzzle: Puzzle; text: PuzzleText }[]> {
  const options = { ...given, wrap: wrapVaries(rules) ? undefined : given.wrap, warn };
  const typed = readByTemplate(new TextDecoder().decode(bytes), rules);
  const puzzles =
    typed?.map((text) => puzzleFromJson(text, options)) ??
    (await withSource(bytes, (source) => readPuzzles(source, options), warn));
  return puzzles.map((puzzle, index) => {
    const breach = breachOf(questionOf(puzzle, rules));
    const which = puzzles.length > 1 ? `in puzzle ${index + 1}, ` : '';
    if (breach) throw new InputError(`${which}${breach}; mend the puzzle or the rules`);
    const keepsCase = typed && rules.case === 'mixed' && !options.words;
    return { puzzle, text: keepsCase ? { ...typed[index], wrap: puzzle.wrap } : puzzleText(puzzle) };
  });
}

/** The inputs that a file makes: one for each puzzle, unless an input may hold several. */
export async function readInputs(file: string, reading: TestFormat, context: Context): Promise<PuzzleText[][]> {
  const warn: Warn = (message, line) => context.warn(located(file, message, line));
  const read = await readRequired(file, context, (bytes) => readRuledPuzzles(bytes, reading, warn));
  const puzzles = read.map(({ text }) => text);
  return holds(reading.rules.input, 'puzzles') ? [puzzles] : puzzles.map((puzzle) => [puzzle]);
}

/** Throws unless the text is a faultless answer to these puzzles in turn. */
export function checkAnswers(questions: readonly Question[], text: string): void {
  const remedy = 'correct or delete the file, or give the rules that it was written for';
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line, number: index + 1 }))
    .filter(({ line }) => line.trim() !== '');
  const words = questions.reduce((sum, { places }) => sum + places.length, 0);
  if (lines.length !== words)
    throw new InputError(`this has ${plural(lines.length, 'line')} for ${plural(words, 'word')}; ${remedy}`);
  for (const question of questions) {
    const own = lines.splice(0, question.places.length);
    const { answers, right, skipped } = judge(question, own.map(({ line }) => line).join('\n'));
    const { first } = skipped;
    if (first !== undefined) {
      const stray = own.find(({ line }) => line.includes(first));
      throw new InputError(`${quoted(first)} is not an answer; ${remedy}`, stray?.number);
    }
    const word = right.indexOf(false);
    if (word !== -1) {
      const why = whyWrong(question, { word, answer: answers[word] });
      throw new InputError(`the answer ${quoted(answers[word].text)} is wrong: ${why}; ${remedy}`, own[word].number);
    }
  }
}

/** Every test in a folder, named by its path there. A faulty puzzle or `.ans` file stops the run. */
export async function readTests(
  folder: string,
  { out, exact, ...reading }: TestFormat & { readonly out?: string; readonly exact: boolean },
  context: Context,
): Promise<Test[]> {
  if (!statOf(folder)?.isDirectory())
    throw new UsageError(
      say`${option('tests')} ${folder} is not a folder; "wordsearch suite --out ${folder}" writes one`,
    );
  const { rules } = reading;
  const { files, unreadable } = await findInputs([folder], { out });
  if (unreadable.length > 0) throw fatal(unreadable[0]);
  for (const own of new Set(files.map(dirname))) await checkMadeFor(own, rules, context);
  const aims = new Map(suiteFor(rules).map(({ name, aim }) => [name, aim]));
  const tests: Test[] = [];
  const sources = new Map<string, string>();
  for (const file of files) {
    const stem = join(dirname(file), stemOf(file));
    const inputs = await readInputs(file, reading, context);
    for (const [index, puzzles] of inputs.entries()) {
      const name = relative(folder, stem).replaceAll(sep, '/') + (inputs.length > 1 ? `-${index + 1}` : '');
      const rival = sources.get(name);
      if (rival) throw new FatalError(`${rival} and ${file} would both be the test ${name}; rename one`);
      sources.set(name, file);
      tests.push(testOf(name, puzzles, exact, aims.get(name)));
    }
    if (statOf(`${stem}.ans`))
      await readRequired(`${stem}.ans`, context, (bytes) =>
        checkAnswers(puzzleTest(inputs.flat(), rules, exact).questions, outputText(bytes)),
      );
  }
  return tests;
}
