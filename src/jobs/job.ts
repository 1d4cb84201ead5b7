// A job is one command's work. The command line and the library both run it, once its options have been read.

import { availableParallelism } from 'node:os';
import type { Context } from '../batch/context.js';
import { statOf } from '../batch/paths.js';
import { readSettingsFile, type SettingsForm } from '../inputs/settings-file.js';
import { type OptionSource, type Options, readOptions, type Values, whereOf } from '../options/option.js';
import { onDisk } from './disk.js';

export interface Job<Table extends Options, Summary> {
  readonly options: Table;
  /** What the file that the option `config` names may hold. */
  readonly settingsFile?: SettingsForm;
  run(inputs: readonly string[], values: Values<Table>, context: Context): Promise<Summary>;
}

/** What a job is asked to do, before its options are checked. */
export interface Request {
  readonly inputs: readonly string[];
  readonly given: Readonly<Record<string, unknown>>;
  readonly values: OptionSource['values'];
  /** The environment, if the options' variables are to be looked up. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/**
 * An option's value comes from the request, or else the settings file, the environment or its default, in that order.
 */
export async function resolveRequest<Table extends Options>(
  { options, settingsFile }: Omit<Job<Table, unknown>, 'run'>,
  { inputs, given, values, env = {} }: Request,
  context: Context,
): Promise<{ inputs: readonly string[]; values: Values<Table> }> {
  const origin = { values, exists: (path: string) => statOf(path) !== undefined };
  const isGiven = (name: string): boolean => (given[name] ?? undefined) !== undefined;
  const file = settingsFile && readOptions({ config: options.config }, { config: given.config }, origin).config;
  const stored = settingsFile && file ? await readSettingsFile(String(file), settingsFile, onDisk(context)) : undefined;
  const fallbacks: Record<string, unknown> = { jobs: availableParallelism(), ...stored?.values };
  for (const [name, entry] of Object.entries(options)) {
    const { replaces = [], variable } = entry;
    if (isGiven(name)) for (const other of replaces) delete fallbacks[other];
    else if (variable && env[variable])
      fallbacks[name] ??= entry.read(env[variable], { ...whereOf(name, entry, origin), name: variable });
  }
  return {
    inputs: inputs.length > 0 ? inputs : (stored?.inputs ?? []),
    values: readOptions(options, given, origin, fallbacks),
  };
}
