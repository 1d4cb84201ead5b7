// What an instructor chooses. A queue's job may carry `Settings`; `Machine` belongs to whoever runs the programs.
import type { RUN_SETTINGS } from '../options/grade.js';
import { badOption, type Values } from '../options/option.js';
import type { OwnLanguage } from '../programs/command.js';
import { LANGUAGES } from '../programs/languages.js';
import type { BuildSettings, Language } from '../programs/program.js';
import type { ProgramHost } from '../programs/workspace.js';
import { listed, quoted } from '../puzzle/phrasing.js';

export type Settings = Values<typeof RUN_SETTINGS>;

export function ownLanguages({ languages = {} }: Settings): OwnLanguage[] {
  return Object.entries(languages).flatMap(([name, { extensions, build, run }]) =>
    extensions && run ? { name, extensions, build, run } : [],
  );
}

export function buildSettings({ name }: Language, { memoryLimit, languages = {} }: Settings): BuildSettings {
  return { memoryLimit, flags: languages[name]?.flags?.split(/\s+/).filter(Boolean) };
}

/** Throws if there are flags for a language that is not built in, since they would go unused without a word. */
export function checkLanguages({ languages = {} }: Settings): void {
  const names = LANGUAGES.map(({ name }) => name);
  const unknown = Object.keys(languages).find((name) => languages[name].flags && !names.includes(name));
  if (unknown !== undefined)
    throw badOption(
      'languages',
      `has flags for ${quoted(unknown)}, which is not built in; choose from ${listed(names)}`,
    );
}

/** The endings of sources in the instructor's own languages. */
export function ownExtensions(settings: Settings): string[] {
  return ownLanguages(settings).flatMap(({ extensions }) => extensions);
}

export interface Machine extends Omit<ProgramHost, 'bubblewrap'> {
  readonly sandbox: boolean;
  /** Whether the commands in `Settings` were typed on this machine, and so may name a tool that is not on the PATH. */
  readonly trustsCommand: boolean;
}
