// The wording that an option names: a built-in one, or the user's own file.

import { ownWording } from '../draw/wording/own.js';
import { ENGLISH, namedWording, WORDINGS, type Wording } from '../draw/wording/phrase.js';
import { warnAbout } from '../lists/usable.js';
import { badOption } from '../options/option.js';
import { quoted } from '../puzzle/phrasing.js';
import { languageTag, spellingLanguage } from '../puzzle/spelling.js';
import { isObject } from '../text/json-records.js';
import type { Files } from './files.js';
import { readYamlOrJson } from './settings-file.js';

interface WordingValues {
  readonly wording?: string;
  readonly language?: string[];
  readonly encoding?: string;
  readonly format?: string;
}

export function wordingFile(name: string | undefined): string[] {
  return name === undefined || namedWording(name) ? [] : [name];
}

/** The wording, and the language of the words: the one that was given, or else the one that the wording names. */
export async function readWording(
  { wording: name, language, encoding, format }: WordingValues,
  files: Files,
): Promise<{ wording: Wording; language: string[] | undefined }> {
  if (name === undefined) return { wording: ENGLISH, language };
  const builtIn = namedWording(name);
  if (builtIn) return { wording: builtIn, language: language ?? [builtIn.language] };
  if (!files.exists(name) && (languageTag(name) || !name.includes('.')))
    throw badOption(
      'wording',
      `must be one of ${WORDINGS.map((each) => each.language).join(', ')}, or a file, not ${quoted(name)}`,
    );
  const warn = warnAbout(name, files);
  return readYamlOrJson(name, { encoding, warn }, files, ({ value, lineOf }) => {
    const wording = ownWording(value, spellingLanguage(language), (key) => lineOf?.([key]), warn, format === 'html');
    return { wording, language: language ?? (isObject(value) && value.language ? [wording.language] : undefined) };
  });
}
