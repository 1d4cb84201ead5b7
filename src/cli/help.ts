import { flagName, type Options } from '../jobs/options.js';
import { withFlags } from './terminal.js';

export interface Help<Name = string> {
  /** What `--help` says between the usage line and the flags. */
  readonly about: string;
  /** Options under their headings, the common ones first. The rest come last. */
  readonly groups?: Readonly<Record<string, readonly Name[]>>;
  /** Pairs of the arguments after the command's name, and what they do. */
  readonly examples: readonly (readonly [string, string])[];
}

/** Documented, but missing from yargs's published types. */
interface UsageSettings {
  usageConfiguration(settings: { 'hide-types': boolean }): unknown;
}

const HELP_WIDTH = 100;

/** The options of every command that reads words. */
export const READING = ['language', 'ignoreAccents', 'encoding', 'column'] as const;

/** `usage` is the command's name and its operands. */
export async function helpText(
  usage: string,
  { about, groups = {}, examples }: Help,
  options: Options,
): Promise<string> {
  const { default: yargs } = await import('yargs');
  const flags = Object.entries(options).map(([key, { help = '' }]) => [flagName(key), { describe: withFlags(help) }]);
  const layout = yargs([])
    .locale('en')
    .help(false)
    .version(false)
    .options(Object.fromEntries(flags))
    .option('help', { alias: 'h', describe: 'Show this help' })
    .usage(`Usage: wordsearch ${usage} [flags]\n\n${about}`)
    .updateStrings({ 'Options:': Object.keys(groups).length > 0 ? 'Other flags:' : 'Flags:' })
    .wrap(Math.min(HELP_WIDTH, process.stdout.columns || HELP_WIDTH));
  for (const [heading, names] of Object.entries(groups)) layout.group(names.map(flagName), `${heading}:`);
  (layout as unknown as UsageSettings).usageConfiguration({ 'hide-types': true });
  const [name] = usage.split(' ');
  const lines = examples.map(([line, purpose]) => `  # ${purpose}\n  wordsearch ${name} ${line}`.trimEnd());
  return `${await layout.getHelp()}\n\nExamples:\n${lines.join('\n\n')}\n`;
}
