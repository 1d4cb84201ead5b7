import parser from 'yargs-parser';
import type { Context } from '../batch/context.js';
import { packageVersion } from '../batch/package.js';
import { causeOf, errorCode, isSystemError } from '../batch/system-errors.js';
import { flagName, type Job, type Options, resolveRequest, type Values } from '../jobs/options.js';
import { describe, messageOf, problemOf, UsageError } from '../puzzle/errors.js';
import { type Help, helpText } from './help.js';
import { hearSignals, stop, stopOnSignals, stopSignal } from './interrupt.js';
import { hideBar, progressBar } from './progress.js';
import { print, tell, terminalContext, withFlags } from './terminal.js';

interface Command<O extends Options> extends Help<NoInfer<keyof O & string>>, Omit<Job<O, unknown>, 'run'> {
  /** Whether results come on stdout while the work goes on, where a bar would run through them. */
  readonly printsAsItGoes?: boolean;
  /** Gives the exit status. */
  run(inputs: readonly string[], values: Values<O>, context: Context): Promise<number>;
}

/** A command as a process: it gives the exit status, and reports every error itself. */
export type Program = (name: string, operands: string, args: string[]) => Promise<number>;

/** Splits the arguments with yargs's own parser. Yargs itself takes 100 ms to load, and only lays out the help. */
function split(args: string[], options: Options): { typed: Record<string, unknown>; inputs: string[] } {
  const keys = new Map([...Object.keys(options), 'help', 'version'].map((key) => [flagName(key), key]));
  const valued = Object.keys(options).flatMap((key) => (options[key].takesValue ? flagName(key) : []));
  const { argv, error } = parser.detailed(args, {
    string: valued,
    narg: Object.fromEntries(valued.map((flag) => [flag, 1])),
    boolean: [...keys.keys()].filter((flag) => !valued.includes(flag)),
    alias: { help: 'h' },
    configuration: {
      'parse-positional-numbers': false,
      'parse-numbers': false,
      'dot-notation': false,
      'camel-case-expansion': false,
      'strip-aliased': true,
    },
  });
  if (error) throw new UsageError(error.message.replace(/^Not enough arguments following: (.*)/, '--$1 needs a value'));
  const { _: inputs, ...flags } = argv;
  const unknown = Object.keys(flags).find((flag) => !keys.has(flag));
  if (unknown !== undefined) throw new UsageError(`unknown flag --${unknown}`);
  const typed = Object.fromEntries(Object.entries(flags).map(([flag, value]) => [keys.get(flag), value]));
  return { typed, inputs: inputs.map(String) };
}

async function runCommand<O extends Options>(usage: string, command: Command<O>, args: string[]): Promise<number> {
  const flags = Object.fromEntries(Object.entries(command.options).filter(([, option]) => option.help));
  const { typed, inputs: named } = split(args, flags);
  const { help, version, ...given } = typed;
  if (help || version) {
    await print(help ? await helpText(usage, command, flags) : `${packageVersion()}\n`);
    return 0;
  }
  const { inputs, values } = await resolveRequest(command, { inputs: named, given }, terminalContext(hideBar));
  const isCrossed = command.printsAsItGoes && values.out === undefined && process.stdout.isTTY;
  const context = terminalContext(values.quiet || isCrossed ? hideBar : await progressBar());
  return command.run(inputs, values, context).finally(hideBar);
}

/** A closed pipe means that the reader has seen enough. The status is then what the run has come to so far. */
function watchOutput(printsAsItGoes?: boolean): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    if (errorCode(error) === 'EPIPE') return printsAsItGoes && stop(Number(process.exitCode ?? 0));
    tell(`wordsearch: cannot write the results: ${causeOf(error)}`);
    return stop(1);
  });
}

function report(name: string, error: unknown): number {
  tell(`wordsearch: ${isSystemError(error) ? messageOf(error) : withFlags(describe(problemOf(error)))}`);
  if (!(error instanceof UsageError)) return 1;
  tell(`See "wordsearch ${name} --help".`);
  return 2;
}

export function defineCommand<O extends Options>(command: Command<O>): Program {
  return async (name, operands, args) => {
    stopOnSignals();
    watchOutput(command.printsAsItGoes);
    // Whatever stopped the run has said why, and has set the status.
    const status = await runCommand(`${name} ${operands}`.trim(), command, args).catch((error) =>
      stopSignal.aborted ? 1 : report(name, error),
    );
    await hearSignals();
    return stopSignal.aborted ? process.exit() : status;
  };
}
