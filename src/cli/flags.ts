// Splits a command's arguments into flags and inputs, with yargs's own parser. Yargs itself takes 100 ms to load, and
// only lays out the help.
import parser from 'yargs-parser';
import { statOf } from '../batch/paths.js';
import { switchWord } from '../options/kinds.js';
import { flagName, type Options } from '../options/option.js';
import { UsageError } from '../puzzle/errors.js';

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
