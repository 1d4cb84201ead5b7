// What every command does around its job: it reads the flags, gives help, and reports errors.

import type { Context } from '../batch/context.js';
import { packageVersion } from '../batch/package.js';
import { IS_WINDOWS } from '../batch/paths.js';
import { isSystemError } from '../batch/system-errors.js';
import { type Job, resolveRequest } from '../jobs/job.js';
import { toggle } from '../options/kinds.js';
import { type Options, readOptions, type Values } from '../options/option.js';
import { describe, messageOf, problemOf, UsageError } from '../puzzle/errors.js';
import { type Help, helpText, splitArguments } from './flags.js';
import { type Terminal, withFlags } from './terminal.js';
import { checkShellArguments } from './windows-shells.js';

interface CommandDefinition<Table extends Options> extends Help, Omit<Job<Table, unknown>, 'run'> {
  /** Whether results come on stdout while the work goes on, where a bar would run through them. */
  readonly printsAsItGoes?: boolean;
  /** Gives the exit status. */
  run(inputs: readonly string[], values: Values<Table>, context: Context, terminal: Terminal): Promise<number>;
}

/** Gives the exit status, and reports every error itself. */
export type Command = (name: string, operands: string, args: readonly string[], terminal: Terminal) => Promise<number>;

const HELP_AND_VERSION = { help: toggle('Show this help'), version: toggle('Show the version') };

async function runCommand<Table extends Options>(
  usage: string,
  command: CommandDefinition<Table>,
  args: readonly string[],
  terminal: Terminal,
): Promise<number> {
  const { stdout, env } = terminal.host;
  const { given: typed, inputs: named } = splitArguments(args, { ...command.options, ...HELP_AND_VERSION });
  const { help, version, ...given } = typed;
  const asked = readOptions(HELP_AND_VERSION, { help, version }, { values: 'text' });
  if (asked.help || asked.version) {
    const text = asked.help ? await helpText(usage, command, command.options, stdout.columns) : `${packageVersion()}\n`;
    await terminal.print(text);
    return 0;
  }
  // PowerShell sets this variable on every system.
  if (IS_WINDOWS || env.PSModulePath) checkShellArguments({ given, inputs: named }, command.options);
  const context = terminal.context();
  const { inputs, values } = await resolveRequest(command, { inputs: named, given, values: 'text', env }, context);
  const { out, quiet }: { out?: string; quiet?: boolean } = values;
  const printsToScreen = command.printsAsItGoes && out === undefined && stdout.isTTY;
  if (!quiet && !printsToScreen) await terminal.showProgress();
  return command.run(inputs, values, context, terminal).finally(() => terminal.hideBar());
}

function reportError(name: string, error: unknown, terminal: Terminal): number {
  terminal.tell(`wordsearch: ${isSystemError(error) ? messageOf(error) : withFlags(describe(problemOf(error)))}`);
  if (!(error instanceof UsageError)) return 1;
  terminal.tell(`See "wordsearch ${name} --help".`);
  return 2;
}

export function defineCommand<Table extends Options>(command: CommandDefinition<Table>): Command {
  return (name, operands, args, terminal) => {
    terminal.watchOutput(command.printsAsItGoes);
    // Whatever stopped the run has said why, and has set the status.
    return runCommand(`${name} ${operands}`.trim(), command, args, terminal).catch((error) =>
      terminal.signal.aborted ? terminal.status : reportError(name, error, terminal),
    );
  };
}
