// A language is data: how to know its sources, and the commands that build and run them.

import { IS_WINDOWS, stemOf } from '../batch/paths.js';
import { TEST_FILE } from './choose.js';
import type { SubmittedFile } from './files.js';
import { asOnLinux } from './mend.js';
import { findTool, type Tool, type Toolchain } from './toolchain.js';

/**
 * A command's words. `{}` is the main source, `{sources}` is that and the others to build with it, `{tool}` is the
 * toolchain's program, `{flags}` its flags, and `{memory}` the limit in MiB. A language's `arrange` may give more, or
 * change these.
 */
export type CommandTemplate = readonly string[];

/** The flags with which a language's programs are built, or run if there is no compiler. */
export interface Flags {
  /** Tried in turn until one builds the program. Each set imitates a compiler that students may have used. */
  readonly usual: readonly (readonly string[])[];
  /** For a faster program, which may behave otherwise if it leans on what the language leaves undefined. */
  readonly optimised?: readonly string[];
}

/** How the instructor wants programs to be built and run. */
export interface BuildSettings {
  readonly memoryLimit: number;
  /** In place of the language's own. */
  readonly flags?: readonly string[];
}

export interface SourceFile extends SubmittedFile {
  /** The text without its comments. */
  readonly code: string;
}

/**
 * A sign that a failure may be due to this machine's toolchain and not the student. Such a submission is left for a
 * person to mark.
 */
export interface ToolchainDoubt {
  /** In what the compiler or the crashed program wrote. */
  readonly output: RegExp;
  /** If given, this must be in the sources too, outside their strings. */
  readonly code?: RegExp;
  readonly cause: string;
}

/** What a language needs beyond its commands, to run a program as its author's editor did. */
export interface Arrangement extends Pick<Program, 'variables' | 'buildFolder'> {
  readonly files?: readonly SubmittedFile[];
  readonly toolchain?: Toolchain;
  readonly flags?: Flags;
  readonly doubts?: readonly ToolchainDoubt[];
  readonly libraryBuild?: CommandTemplate;
  /** By placeholder, without its braces. The first of `sources` is the main one. */
  readonly words?: Readonly<Record<string, readonly string[]>>;
}

export interface Language {
  readonly name: string;
  readonly extension: RegExp;
  /** Comments and string literals, the latter in the first group. */
  readonly commentsAndStrings: RegExp;
  /** The code in a source that is not plain text. */
  textOf?(file: SubmittedFile): string;
  /** Any way of getting a puzzle: standard input, an argument, or a file. */
  readonly readsInput: RegExp;
  /** Whether a source can use another without naming it. */
  readonly sharesNames?: boolean;
  /** The sources at which a program could start. */
  starts(sources: readonly SourceFile[], files?: readonly SubmittedFile[]): SourceFile[];
  readonly toolchain: Toolchain;
  /** Those that `arrange` may use beside it, or in its place. */
  readonly otherToolchains?: readonly Toolchain[];
  /** What the toolchain itself calls. */
  readonly needs?: readonly Toolchain[];
  /** The programs by which an instructor's own command uses this toolchain, and so `needs` the same. */
  readonly commands?: readonly string[];
  readonly flags?: Flags;
  /** Run once, before any test. */
  readonly build?: CommandTemplate;
  /** Tells a script that does not parse from one that crashes. Run only after a crash. */
  readonly parse?: CommandTemplate;
  readonly run: CommandTemplate;
  /** What the language's runtime may use on top of the memory limit. */
  readonly runtimeMiB?: number;
  readonly doubts?: readonly ToolchainDoubt[];
  arrange?(main: SourceFile, sources: readonly SourceFile[], files: readonly SubmittedFile[]): Arrangement;
  /** A program that only prints `ok`. If even this fails, the fault is the machine's. */
  readonly control: { readonly path: string; readonly text: string };
}

/** A submission made ready to run. Commands start in the folder that holds `files`. */
export interface Program {
  readonly files: readonly SubmittedFile[];
  readonly tools: readonly Tool[];
  /** For the compiler and the program. In a value, `{folder}` is the folder that holds `files`. */
  readonly variables?: Readonly<Record<string, string>>;
  /** Builds a part of the submission that `builds` link to. */
  readonly libraryBuild?: readonly string[];
  /** Where `builds` start instead. */
  readonly buildFolder?: string;
  /** Tried in turn until one works. A later one has other flags, or leaves out sources that may be unused drafts. */
  readonly builds: readonly (readonly string[])[];
  /** A build with the `optimised` flags. */
  readonly fastBuild?: readonly string[];
  readonly parse?: readonly string[];
  readonly command: readonly string[];
  readonly runtimeMiB: number;
  readonly doubts?: readonly ToolchainDoubt[];
}

/** What a compiler makes. Windows runs it only with this ending, which does no harm elsewhere. */
export const EXECUTABLE = './.program.exe';
/** A folder for a compiler's own use, which is deleted after the build. */
export const BUILD_CACHE = '.cache';

/** The syntax of C and the languages that follow it. */
export const C_COMMENTS_AND_STRINGS: RegExp =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/g;

/** In an East Asian or Cyrillic code page, a name is a run of bytes that are no letters in Windows-1252. */
const MISREAD_NAMES: ToolchainDoubt = {
  output: /(?:illegal|invalid|extended|unexpected) character|stray .\\\d/i,
  code: /[\u00a1-\u00ff]{4}/,
  cause: 'its names are written in an encoding that could not be told; save it as UTF-8',
};

const PLACEHOLDER = /(?<!\$)\{(\w*)\}/;

/** A path as an argument that no tool takes for an option. */
export function argument({ path }: SubmittedFile): string {
  return `./${path}`;
}

/** The words in some code that could name another file. */
export function namesIn(code: string): Set<string> {
  return new Set(code.match(/[\p{L}\p{N}_-]+/gu));
}

export function withoutComments(text: string, { commentsAndStrings }: Language): string {
  return text.replace(commentsAndStrings, (_, literal) => literal ?? ' ');
}

export function withoutStrings(sources: readonly Pick<SourceFile, 'code'>[], commentsAndStrings: RegExp): string {
  return sources.map(({ code }) => code.replace(commentsAndStrings, '0')).join('\n');
}

/** As arguments: the main source, and all the rest except tests and other programs that it does not name. */
export function builtWith(
  main: SourceFile,
  sources: readonly SourceFile[],
  isStart: (source: SourceFile) => boolean,
): string[] {
  const names = namesIn(main.code);
  const isUsed = (source: SourceFile): boolean =>
    !(isStart(source) || TEST_FILE.test(source.path)) ||
    (names.has(stemOf(source.path)) &&
      stemOf(source.path).toLowerCase() !== 'main' &&
      stemOf(source.path) !== stemOf(main.path));
  return [main, ...sources.filter((source) => source.path !== main.path && isUsed(source))].map(argument);
}

function filledIn(template: CommandTemplate, words: NonNullable<Arrangement['words']>): string[] {
  return template.flatMap((word) => {
    const name = PLACEHOLDER.exec(word)?.[1];
    return name === undefined ? word : words[name].map((value) => word.replace(PLACEHOLDER, () => value));
  });
}

/** Throws an `InputError` if the toolchain is missing. */
export function programOf(
  language: Language,
  main: SourceFile,
  sources: readonly SourceFile[],
  given: readonly SubmittedFile[],
  { memoryLimit, flags: stated }: BuildSettings,
): Program {
  const { build, parse, run, needs = [], runtimeMiB = 0 } = language;
  const arranged = language.arrange?.(main, sources, given) ?? {};
  const { files = given, toolchain = language.toolchain, words: own, doubts = language.doubts } = arranged;
  const { usual = [[]], optimised }: Partial<Flags> = stated
    ? { usual: [stated] }
    : (arranged.flags ?? language.flags ?? {});
  const tool = findTool(toolchain);
  const start = [argument(main)];
  const words = {
    '': start,
    sources: start,
    tool: [tool.file],
    flags: usual[0],
    memory: [String(memoryLimit)],
    ...own,
  };
  const inputs = words.sources.length > 1 ? [words.sources, words.sources.slice(0, 1)] : [words.sources];
  return {
    files: IS_WINDOWS ? files.map(asOnLinux) : files,
    tools: [tool, ...needs.map(findTool)],
    variables: arranged.variables,
    libraryBuild: arranged.libraryBuild && filledIn(arranged.libraryBuild, words),
    buildFolder: arranged.buildFolder,
    builds: build
      ? inputs.flatMap((some) => usual.map((flags) => filledIn(build, { ...words, sources: some, flags })))
      : [],
    fastBuild: build && optimised && filledIn(build, { ...words, flags: optimised }),
    parse: parse && filledIn(parse, words),
    command: filledIn(run, words),
    runtimeMiB,
    doubts: [...(doubts ?? []), MISREAD_NAMES].filter(
      ({ code }) => code?.test(withoutStrings(sources, language.commentsAndStrings)) ?? true,
    ),
  };
}
