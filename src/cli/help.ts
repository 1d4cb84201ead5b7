import { flagName, type Options } from '../options/option.js';
import { listed } from '../puzzle/phrasing.js';
import { withFlags } from './terminal.js';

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
