// A table of options on the command line: splitting the arguments into flags and inputs, and writing the `--help`.

import parser from 'yargs-parser';
import { statOf } from '../batch/paths.js';
import { switchWord } from '../options/kinds.js';
import { flagName, type Options } from '../options/option.js';
import { UsageError } from '../puzzle/errors.js';
import { listed } from '../puzzle/phrasing.js';
import { withFlags } from './terminal.js';

export interface Arguments {
  /** By the option's name. Nothing is checked but that each is a flag of the command. */
  readonly given: Record<string, unknown>;
  readonly inputs: string[];
}

const FLAG = /^--(no-)?([^=]+)(?:=(.*))?$/s;

/**
 * Writes each switch as `--name=value`, so that the parser can pass the value on as text. Left to itself, the parser
 * takes every value but `true` for false. In `--wrap no`, the word is the value too, unless a file has that name.
 */
function withSwitchValues(args: readonly string[], switches: readonly string[]): string[] {
  const written: string[] = [];
  for (let index = 0; index < args.length; index++) {
    if (args[index] === '--') return written.concat(args.slice(index));
    const [, negation, flag, value] = FLAG.exec(args[index] === '-h' ? '--help' : args[index]) ?? [];
    const next = args[index + 1] ?? '';
    if (!switches.includes(flag)) written.push(args[index]);
    else if (negation && value !== undefined)
      throw new UsageError(`--no-${flag} takes no value; give --${flag}=yes or --${flag}=no`);
    else if (negation) written.push(`--${flag}=no`);
    else if (value !== undefined) written.push(args[index]);
    else if (switchWord(next) !== undefined && !statOf(next)) written.push(`--${flag}=${args[++index]}`);
    else written.push(`--${flag}=yes`);
  }
  return written;
}

/** It uses only yargs's parser. Yargs itself takes 100 ms to load, so that is loaded only to lay out the help. */
export function splitArguments(args: readonly string[], options: Options): Arguments {
  const names = new Map(Object.keys(options).map((name) => [flagName(name), name]));
  const flagsOf = (form: string): string[] =>
    [...names].flatMap(([flag, name]) => (options[name].form === form ? flag : []));
  const [switches, valued] = [flagsOf('switch'), flagsOf('value')];
  const { argv, error } = parser.detailed(withSwitchValues(args, switches), {
    string: [...switches, ...valued],
    narg: Object.fromEntries(valued.map((flag) => [flag, 1])),
    configuration: {
      'parse-positional-numbers': false,
      'parse-numbers': false,
      'dot-notation': false,
      'camel-case-expansion': false,
    },
  });
  if (error) throw new UsageError(error.message.replace(/^Not enough arguments following: (.*)/, '--$1 needs a value'));
  const { _: inputs, ...flags } = argv;
  const given = Object.entries(flags).map(([flag, value]) => {
    if (valued.includes(flag)) return [names.get(flag), value];
    // Of a switch that is given twice, the last counts, so that a script's own flags can be overruled.
    if (switches.includes(flag))
      return [names.get(flag), [value].flat().reduce((last, each) => (switchWord(last) === undefined ? last : each))];
    throw new UsageError(`unknown flag --${flag}`);
  });
  return { given: Object.fromEntries(given), inputs: inputs.map(String) };
}

export interface Help {
  /** What `--help` says between the usage line and the flags. */
  readonly about: string;
  /** Pairs of the arguments after the command's name, and what they do. */
  readonly examples: readonly (readonly [string, string])[];
}

/** Documented, but missing from yargs's published types. */
interface UsageSettings {
  usageConfiguration(settings: { 'hide-types': boolean }): unknown;
}

const HELP_WIDTH = 100;

/** `usage` is the command's name and its operands. `columns` is the terminal's width, if it has one. */
export async function helpText(
  usage: string,
  { about, examples }: Help,
  options: Options,
  columns?: number,
): Promise<string> {
  const { default: yargs } = await import('yargs');
  const flags = Object.entries(options)
    .filter(([, { form, mention }]) => form !== 'section' && !mention)
    .map(([name, { help, heading, variable }]) => {
      const describe = `${withFlags(help)}${variable ? ` (default: $${variable})` : ''}`;
      return [flagName(name), { describe, group: heading && `${heading}:` }] as const;
    });
  const mentioned = Object.keys(options).filter((name) => options[name].mention);
  const others = listed(mentioned.map((name) => `--${flagName(name)}`));
  const layout = yargs([])
    .locale('en')
    .help(false)
    .version(false)
    .options(Object.fromEntries(flags))
    .option('help', { alias: 'h', describe: 'Show this help' })
    .usage(`Usage: wordsearch ${usage} [flags]\n\n${about}`)
    .epilogue(others && `${options[mentioned[0]].mention} ${others}.`)
    .updateStrings({ 'Options:': flags.some(([, { group }]) => group) ? 'Other flags:' : 'Flags:' })
    .wrap(Math.min(HELP_WIDTH, columns || HELP_WIDTH));
  (layout as unknown as UsageSettings).usageConfiguration({ 'hide-types': true });
  const [name] = usage.split(' ');
  const lines = examples.map(([line, purpose]) => `  # ${purpose}\n  wordsearch ${name} ${line}`.trimEnd());
  return `${await layout.getHelp()}\n\nExamples:\n${lines.join('\n\n')}\n`;
}
