// A marks folder's settings: those that it has kept, with this run's over them. A file or folder that a setting names is
// read again on every run, and the record's copy stands in for one that has gone.

import { basename, join } from 'node:path';
import type { Context } from '../../batch/context.js';
import { realPath, statOf } from '../../batch/paths.js';
import { readRequired } from '../../batch/read.js';
import type { Test } from '../../grade/assignment.js';
import { assignmentOf } from '../../grade/assignments/named.js';
import type { KeptInput, SettingsEvent } from '../../grade/record/events.js';
import { MarksRecord } from '../../grade/record/record.js';
import { keepFiles, keptFiles } from '../../grade/record/uploads.js';
import { ownExtensions } from '../../grade/settings.js';
import { readSingle } from '../../grade/submissions/class.js';
import { type Roster, readRoster } from '../../grade/submissions/roster.js';
import { readWorksheet, type Worksheet } from '../../grade/submissions/worksheet.js';
import { PUZZLES } from '../../options/common.js';
import { type GradeValues, LASTING_OPTIONS, type LastingValues, type Rubric } from '../../options/grade.js';
import { badOption, readOptions } from '../../options/option.js';
import type { SubmittedFile } from '../../programs/files.js';
import { FatalError } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { listed, quoted } from '../../puzzle/phrasing.js';
import { type Outsider, readOutsiders } from './compare.js';
import { testsFor } from './exam.js';

export interface SavedSettings {
  readonly values: LastingValues;
  /** If the assignment `needsTests`, there are none until `tests` is given. */
  readonly tests: readonly Test[];
  readonly roster?: Roster;
  readonly worksheet?: Worksheet;
  readonly starter: readonly SubmittedFile[];
  readonly outsiders: readonly Outsider[];
  /** The files and folders that the settings name. */
  readonly paths: readonly string[];
  readonly isRubricGuessed: boolean;
}

type InputName = (typeof INPUTS)[number];

const INPUTS = ['words', 'tests', 'roster', 'moodle', 'starter', 'compare'] as const;
/** These options are built into the stored tests, so changing one needs the tests' original files. */
const TEST_READING_OPTIONS: readonly string[] = ['rules', 'exact', ...Object.keys(PUZZLES)];

function withoutEmpty(values: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => (value ?? undefined) !== undefined));
}

function mergedValues(kept: SettingsEvent['values'], given: GradeValues): Record<string, unknown> {
  const names = Object.keys(LASTING_OPTIONS).filter((name) => !INPUTS.includes(name as InputName));
  const values = Object.fromEntries(names.map((name) => [name, name in given ? Reflect.get(given, name) : kept[name]]));
  // A new rubric replaces the old one, but the hidden tests stay hidden unless it lists them. Once students have seen a
  // test, that cannot be undone.
  const { hidden } = (kept.rubric ?? {}) as Rubric;
  if ('rubric' in given && hidden) values.rubric = { ...given.rubric, hidden: given.rubric?.hidden ?? hidden };
  // Replies add up student by student, so that one marker's config does not undo another's.
  if (given.replies) values.replies = withoutEmpty({ ...(kept.replies as object), ...given.replies });
  if (given.compare?.length && given.similarity === undefined) values.similarity = true;
  return withoutEmpty(values);
}

function checkTogether(values: LastingValues, given: GradeValues, kept: SettingsEvent | undefined): void {
  const theirs = kept?.values.assignment ?? 'solver';
  if (kept && theirs !== values.assignment)
    throw new FatalError(
      say`these are marks for the ${String(theirs)} assignment; choose another ${option('out')}, or add ${option('replace')} to set them aside`,
      { code: 'would-overwrite', file: given.out, values: { output: given.out } },
    );
  if (values.canvas !== undefined && values.points === undefined)
    throw badOption(
      'canvas',
      say`needs ${option('points')}: give what the assignment is worth in Canvas, which does not rescale what it imports`,
    );
  for (const name of ['starter', 'compare'] as const)
    if (given[name]?.length && !values.similarity) throw badOption(name, say`needs ${option('similarity')}`);
}

/**
 * Reads and checks all the settings, so that a faulty one stops the run before it starts, and adds them to the record.
 */
export async function updateSavedSettings(
  record: MarksRecord,
  given: GradeValues,
  context: Context,
): Promise<SavedSettings> {
  const kept = record.all('settings').at(-1);
  const stated = mergedValues(kept?.values ?? {}, given);
  const values = readOptions(LASTING_OPTIONS, {}, { values: 'typed' }, stated);
  checkTogether(values, given, kept);
  const dropped = Object.keys(withoutEmpty(kept?.values.rubric ?? {})).filter(
    (name) => !(name in withoutEmpty(values.rubric ?? {})),
  );
  if (dropped.length > 0)
    context.warn(
      `the new rubric replaces the old one, and leaves out its ${listed(dropped.map((name) => quoted(name)))}`,
    );
  const named = { tests: given.tests ?? undefined, words: given.words ?? undefined };
  const builtIn = assignmentOf(values).needsTests ? [] : await testsFor({ ...values, ...named }, context);
  const inputs: Partial<Record<InputName, KeptInput[]>> = {};
  const paths: string[] = [];
  const gone = new Set<InputName>();

  /** `keep` reads a path, adds what it holds to the record, and gives the name of that file. */
  async function files(name: InputName, keep: (path: string) => Promise<string>): Promise<string[]> {
    const own: KeptInput[] = [];
    const read = async (path: string): Promise<void> => {
      paths.push(path);
      own.push({ path: realPath(path), file: await keep(path) });
    };
    for (const path of [given[name] ?? []].flat()) await read(path);
    for (const input of name in given ? [] : (kept?.inputs[name] ?? [])) {
      const { path } = input;
      if (path && statOf(path)) await read(path);
      else {
        if (path && !given.quiet)
          context.note(
            say`${path} is no longer there, so the record's copy is used until you give ${option(name)} again.`,
          );
        gone.add(name);
        own.push(input);
      }
    }
    if (own.length > 0) inputs[name] = own;
    return own.map(({ file }) => file);
  }

  async function parsed<T>(name: InputName, parse: (bytes: Uint8Array) => T): Promise<T | undefined> {
    const keep = (bytes: Uint8Array): string => {
      parse(bytes);
      return record.keep(bytes, 'txt');
    };
    const [file] = await files(name, (path) => readRequired(path, context, keep));
    return file === undefined ? undefined : parse(record.read(file));
  }

  await parsed('words', () => {});
  const words = gone.has('words') ? join(given.out, MarksRecord.pathOf(inputs.words?.[0].file ?? '')) : paths[0];
  const readTests = (tests: string): Promise<readonly Test[]> =>
    testsFor({ ...values, tests, words, out: given.out }, context);
  const [tests] = await files('tests', async (path) => record.keepJson(await readTests(path)));
  const differs = (name: string): boolean =>
    JSON.stringify([stated[name], name === 'words' && inputs.words]) !==
    JSON.stringify([kept?.values[name], name === 'words' && kept?.inputs.words]);
  const reread = gone.has('tests') && TEST_READING_OPTIONS.find(differs);
  if (reread)
    throw badOption(reread, say`changes how tests are read, but their folder has gone; add ${option('tests')}`);
  const roster = await parsed('roster', readRoster);
  const worksheet = await parsed('moodle', readWorksheet);
  const [starter] = await files('starter', async (path) => keepFiles(record, (await readSingle(path)).files));
  const classes = await files('compare', async (path) =>
    record.keepJson(await readOutsiders(record, path, basename(realPath(path)), ownExtensions(values))),
  );

  const isRubricGuessed = (kept?.isRubricGuessed && !('rubric' in given || 'allOrNothing' in given)) ?? false;
  const settings = { values: stated, inputs, isRubricGuessed };
  const asText = ({ values, inputs, isRubricGuessed }: Omit<SettingsEvent, 'kind'>): string =>
    JSON.stringify([values, inputs, isRubricGuessed]);
  if (!kept || asText(kept) !== asText(settings)) record.add({ kind: 'settings', ...settings });
  return {
    values,
    tests: tests ? record.readJson(tests) : builtIn,
    roster,
    worksheet,
    starter: starter ? keptFiles(record, starter) : [],
    outsiders: classes.flatMap((file) => record.readJson<Outsider[]>(file)),
    paths,
    isRubricGuessed,
  };
}
