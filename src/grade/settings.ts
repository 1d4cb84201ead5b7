// What an instructor chooses. A queue's job may carry `Settings`; `Machine` belongs to whoever runs the programs.
import type { RUN_SETTINGS } from '../options/grade.js';
import type { Values } from '../options/option.js';
import type { OwnLanguage } from '../programs/command.js';
import type { Host } from '../programs/workspace.js';

export type Settings = Values<typeof RUN_SETTINGS>;

export function ownLanguages({ languages = {} }: Settings): OwnLanguage[] {
  return Object.entries(languages).map(([name, language]) => ({ name, ...language }));
}

/** The endings of sources in the instructor's own languages. */
export function ownExtensions(settings: Settings): string[] {
  return ownLanguages(settings).flatMap(({ extensions }) => extensions);
}

export interface Machine extends Omit<Host, 'bubblewrap'> {
  readonly sandbox: boolean;
  /** Whether the commands in `Settings` were typed on this machine, and so may name a tool that is not on the PATH. */
  readonly trustsCommand: boolean;
}
