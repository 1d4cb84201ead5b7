// Programs that are built and run by an instructor's commands for bash.

import { basename, isAbsolute } from 'node:path';
import { IS_WINDOWS, statOf } from '../batch/paths.js';
import { InputError } from '../puzzle/errors.js';
import { theOnly } from './choose.js';
import type { SubmittedFile } from './files.js';
import { LANGUAGES } from './languages.js';
import { argument, type Program } from './program.js';
import { BASH } from './sandbox/shell.js';
import { installed, PYTHON, search, type Tool, toolAt } from './toolchain.js';

/** In each, `{}` is the main source. */
export interface Commands {
  /** Run once, before any test. */
  readonly build?: string;
  readonly run: string;
}

/** A language that the instructor describes. */
export interface OwnLanguage extends Commands {
  readonly name: string;
  /** With their dots. */
  readonly extensions: readonly string[];
}

const PLACEHOLDER = /"\{\}"|'\{\}'|\{\}/g;
/** A run's own arguments go to the last command, unless bash allows no word after it. */
const TAKES_NO_ARGUMENTS = /(?:[;&)}]|\]\]|\b(?:done|fi|esac))\s*(?:\d?[<>]+&?\s*\S+\s*)*$|<</;

function wordsOf(command: string): string[] {
  return command.split(/[\s;&|()<>"']+/).filter(Boolean);
}

/** The files that the command names, which show that it is meant for this submission. */
export function filesNamedBy(command: string, files: readonly SubmittedFile[]): SubmittedFile[] {
  const words = new Set(wordsOf(command).map((word) => word.replace(/^\.\//, '')));
  return files.filter(({ path }) => words.has(path));
}

function calls(command: string, names: readonly string[] = []): boolean {
  return wordsOf(command).some((word) => names.includes(basename(word)));
}

/** A script or a library that the command gives to its tool. */
function plainFile(path: string): Tool | undefined {
  return statOf(path)?.isFile() && !/^\/(?:dev|proc)\//.test(path) ? { file: path, mounts: [path] } : undefined;
}

/**
 * An absolute path is looked up only in a trusted command. Otherwise a queue's job could have any file mounted in its
 * sandbox.
 */
function toolNamed(word: string, trusted: boolean): Tool | undefined {
  if (isAbsolute(word)) return trusted ? (toolAt(word) ?? plainFile(word)) : undefined;
  if (word.includes('/')) return undefined;
  return PYTHON.names.includes(word) ? installed(PYTHON) : search({ names: [word] });
}

/** The tools that the command names, and those that they call. */
export function toolsOf(command: string, trusted: boolean): Tool[] {
  const called = LANGUAGES.filter(({ commands }) => calls(command, commands)).flatMap(({ needs = [] }) => needs);
  return [...wordsOf(command).map((word) => toolNamed(word, trusted)), ...called.map(installed)].flatMap(
    (tool) => tool ?? [],
  );
}

/** `mains` are the files that could be the main one. It must be clear which only if a command asks for it. */
export function commandProgram(
  { build, run }: Commands,
  mains: readonly SubmittedFile[],
  files: readonly SubmittedFile[],
  trusted: boolean,
): Program {
  if (IS_WINDOWS)
    throw new InputError('its language is run by a command for bash, which Windows lacks; use wordsearch under WSL');
  const both = `${build ?? ''}\n${run}`;
  const inBash = (command: string): string[] => {
    const main = command.includes('{}') ? [argument(theOnly(mains))] : [];
    const script = command.replace(PLACEHOLDER, () => '"$1"').trimEnd();
    const further = TAKES_NO_ARGUMENTS.test(script) ? '' : ` "\${@:${main.length + 1}}"`;
    return [BASH, '--norc', '-c', script + further, 'run', ...main];
  };
  return {
    files,
    tools: toolsOf(both, trusted),
    builds: build === undefined ? [] : [inBash(build)],
    command: inBash(run),
    runtimeMiB: 0,
  };
}
