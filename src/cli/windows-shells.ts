// PowerShell and cmd.exe change some arguments before we get them. Those that can no longer be trusted are refused.

import { statOf } from '../batch/paths.js';
import { flagName, type Options } from '../options/option.js';
import { UsageError } from '../puzzle/errors.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Arguments } from './flags.js';

function textsOf(value: unknown): string[] {
  return [value].flat().map(String);
}

/** PowerShell hands `cat,dog` to an npm package's command as `cat dog`, just as it does `"cat dog"`. */
function checkCommas(name: string, value: string): void {
  if (value.includes(',') || !/\S \S/.test(value)) return;
  const [words, phrase] = [value.replaceAll(' ', ','), `${value},`].map((text) => quoted(text));
  throw new UsageError(
    `--${flagName(name)} ${quoted(value)} may be one phrase, or words whose commas PowerShell took out; write ${words} for words, or ${phrase} for a phrase, with the quotes`,
  );
}

/** On Windows, `\"` is a quote that stays in the argument. Cmd.exe leaves every single quote there. */
function checkQuotes(path: string): void {
  if (statOf(path)) return;
  if (path.includes('"'))
    throw new UsageError(
      `the name ${path.split('"')[0]} ran on past its closing quote; remove the \\ before that quote`,
    );
  if (/^'.*'$/.test(path)) throw new UsageError(`the name ${path} has kept its single quotes; use double ones`);
}

export function checkShellArguments({ given, inputs }: Arguments, options: Options): void {
  inputs.forEach(checkQuotes);
  for (const [name, value] of Object.entries(given)) {
    if (options[name].mayBeFile) textsOf(value).forEach(checkQuotes);
    if (options[name].holdsPhrases) for (const text of textsOf(value)) checkCommas(name, text);
  }
}
