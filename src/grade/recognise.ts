// Decides what a submission is: a program in a known language, answer files, or a case for the instructor's command.

import { posix } from 'node:path';
import { bestNamed, isHelper, isNamedAsProgram, narrowed, severalPrograms, theOnly } from '../programs/choose.js';
import { type Commands, commandProgram, filesNamedBy, toolsOf } from '../programs/command.js';
import { DOCUMENT, fileList, type SubmittedFile } from '../programs/files.js';
import { LANGUAGES } from '../programs/languages.js';
import { asUtf8, properlyNamed } from '../programs/mend.js';
import { type Language, type Program, programOf } from '../programs/program.js';
import { type Candidate, isRunnable, likelyMains } from '../programs/recognise.js';
import { search, toolStamp } from '../programs/toolchain.js';
import { InputError } from '../puzzle/errors.js';
import { type Message, option, say } from '../puzzle/message.js';
import { answerFinder } from './answer-files.js';
import { ANSWER_FILES, OTHER_LANGUAGE } from './result.js';
import { buildSettings, ownLanguages, type Settings } from './settings.js';

export interface FoundProgram {
  readonly name: string;
  /** Absent if an instructor's command runs it. */
  readonly language?: Language;
  /** The path of the file at which it starts. Only a command without `{}` can leave that open. */
  readonly main?: string;
  /** Throws an `InputError` if the toolchain is missing. */
  program(): Program;
  readonly answers?: undefined;
}

export type Recognised =
  | FoundProgram
  /** For each test, its answer file if there is one. */
  | { readonly name: string; readonly answers: readonly (SubmittedFile | undefined)[] };

const ARCHIVE = /\.(?:rar|7z|tar|t?gz|bz2|xz)$/i;
const ADD_LANGUAGE = say`for another language add ${option('run')}`;

/** What the instructor can do about files in which no program was found. */
function remedyFor(files: readonly SubmittedFile[]): Message {
  if (files.some(({ path }) => ARCHIVE.test(path))) return 'that kind of archive is not opened, so unpack it';
  return files.every(({ path }) => DOCUMENT.test(path)) ? 'ask for the source' : ADD_LANGUAGE;
}

/** Whether a file of an unknown kind is text that calls itself a program, by its name or its first line. */
function mayBeSource(file: SubmittedFile): boolean {
  const start = Buffer.from(file.bytes.subarray(0, 1024));
  return !DOCUMENT.test(file.path) && !start.includes(0) && (isNamedAsProgram(file) || start.indexOf('#!') === 0);
}

/** Throws an `InputError` that says why, if the submission cannot be understood. */
export function recognise(
  files: readonly SubmittedFile[],
  tests: readonly string[],
  settings: Settings,
  trustsCommand: boolean,
): Recognised {
  const { run } = settings;
  const languages = ownLanguages(settings);

  function byCommands(name: string, commands: Commands, mains: readonly SubmittedFile[], runtimeMiB = 0): FoundProgram {
    const isClear = mains.length === 1 || `${commands.build} ${commands.run}`.includes('{}');
    const program = (): Program => ({ ...commandProgram(commands, mains, files, trustsCommand), runtimeMiB });
    return { name, main: isClear ? theOnly(mains).path : undefined, program };
  }

  function unknown(sources: readonly SubmittedFile[]): FoundProgram {
    if (run !== undefined) return byCommands(OTHER_LANGUAGE, { run }, bestNamed(sources));
    const rest = files.filter(({ path }) => !sources.some((source) => source.path === path));
    const beside = rest.length > 0 ? ` (beside ${fileList(rest)})` : '';
    throw new InputError(
      say`the program seems to be ${fileList(sources)}${beside}, in a language that is not built in; ${ADD_LANGUAGE}`,
    );
  }

  function programAt(mains: readonly Candidate[], all: readonly SubmittedFile[]): FoundProgram {
    const [{ own, language }] = mains;
    if (own && mains.every((main) => main.own === own)) return byCommands(own.name, own, mains, language?.runtimeMiB);
    if (!mains.some(isRunnable)) return unknown(mains);
    const main = theOnly(mains);
    if (!language) throw severalPrograms(mains);
    const program = (): Program => programOf(language, main, main.sources, all, buildSettings(language, settings));
    return { name: language.name, language, main: main.path, program };
  }

  if (files.length === 0) throw new InputError('it holds no files');
  const code = files.filter(({ path }) => !DOCUMENT.test(path));
  const named = run === undefined ? [] : filesNamedBy(run, files);
  if (run !== undefined && named.length > 0) {
    const mains = run.includes('{}') && code.length > 0 ? bestNamed(code) : named;
    return byCommands(
      OTHER_LANGUAGE,
      { run },
      narrowed(mains, (file) => code.includes(file)),
    );
  }

  const find = answerFinder(files.map(({ path }) => path));
  const answers = tests.map((test) => files[find(test) ?? -1]);
  const answerFiles = answers.flatMap((file) => file ?? []);
  const strangers = code.filter((file) => !answers.includes(file) && mayBeSource(file));
  let sources = files.map(asUtf8);
  let mains = likelyMains(sources, languages);
  if (mains.every(isHelper)) {
    sources = files.map(properlyNamed).map(asUtf8);
    mains = likelyMains(sources, languages);
  }
  if (!mains.every(isHelper)) return programAt(mains, sources);
  if (mains.length > 0) {
    const others = strangers.filter(({ path }) => posix.extname(path) !== posix.extname(mains[0].path));
    if (others.length > 0) return unknown(others);
    if (answerFiles.length === 0) return programAt(mains, sources);
    throw new InputError(
      `it is not clear whether to run ${fileList(mains)} or to mark ${fileList(answerFiles)}; remove one or the other`,
    );
  }
  if (strangers.length > 0 && answerFiles.length > 0) return unknown(strangers);
  if (answerFiles.length > 0) return { name: ANSWER_FILES, answers };
  if (run !== undefined && code.length > 0) return unknown(code);
  if (run !== undefined) throw new InputError(say`there is no program for ${option('run')}, only ${fileList(files)}`);
  throw new InputError(
    say`it holds no program that is recognised and no answer file named after a test, only ${fileList(files)}; ${remedyFor(files)}`,
  );
}

/** The `toolStamp` of each tool on this machine that would run a program which was recognised by this name. */
export function toolStamps(name: string | undefined, settings: Settings): string[] {
  const own = name === OTHER_LANGUAGE ? { run: settings.run } : ownLanguages(settings).find((one) => one.name === name);
  if (own) return toolsOf(`${'build' in own ? own.build : ''} ${own.run}`, true).map(toolStamp);
  const { toolchain = [], otherToolchains = [], needs = [] } = LANGUAGES.find((one) => one.name === name) ?? {};
  return [toolchain, otherToolchains, needs]
    .flat()
    .flatMap((one) => search(one) ?? [])
    .map(toolStamp);
}
