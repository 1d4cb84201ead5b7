// The options that several commands share, and that the library's core shares with them.

import { namedWording, WORDINGS } from '../draw/wording/phrase.js';
import { LETTER_CASES, LIST_STYLES } from '../formats/write/listing.js';
import { type Message, option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { languageChoice, type Spelling, spellingLanguage } from '../puzzle/spelling.js';
import { ENGINE_NAMES } from '../solve/engines.js';
import { isKnownEncoding } from '../text/decode.js';
import {
  choice,
  commaList,
  converted,
  file,
  pathOf,
  repeatable,
  text,
  textOrNumber,
  toggle,
  tristate,
  whole,
  withDefault,
} from './kinds.js';
import { amended, BadValue, type Option, type Values } from './option.js';

const MOST_JOBS = 256;

export const PICTURE_FORMATS = ['svg', 'png', 'html'] as const;

/** One language. Its value is a canonical tag, or `NO_LANGUAGE`. */
export function languageName(help: Message): Option<string, string | undefined> {
  return converted(text(help), (name, where) => {
    const tag = languageChoice(name);
    if (tag) return tag;
    throw new BadValue(where, `must be a language's tag, such as es, de or pt-BR, or none, not ${quoted(name)}`);
  });
}

export const SPELLING = {
  language: commaList(languageName('Language whose spelling the words follow, such as de or tr')),
  ignoreAccents: toggle("Treat É as E, and so on, but keep the language's own letters"),
};

/** For any command that reads words. */
export const READING = {
  ...SPELLING,
  encoding: converted(text('Encoding of files that are not Unicode, such as windows-1251'), (name, where) => {
    if (name === '' || isKnownEncoding(name)) return name;
    throw new BadValue(where, `${quoted(name)} is not known; try windows-1252, iso-8859-2 or macintosh`);
  }),
  column: converted(
    textOrNumber(
      'Where the words are: the header or number of their column, all (every cell), themes (a theme in each column) or none (whole lines)',
    ),
    (column) => String(column),
  ),
};

/** For any command that reads puzzles. */
export const PUZZLES = {
  words: file("File of words to look for, in place of each puzzle's own"),
  wrap: tristate(say`Let words wrap round the edges, or with ${option('wrap', false)} do not`),
  ...READING,
};

export const SOLVING = {
  strict: toggle("Accept only the assignment's exact format and sizes"),
  all: toggle('Every occurrence of each word, not only the first'),
  engine: withDefault(choice('Search method', ENGINE_NAMES), 'indexed'),
  exact: toggle('Accept only the first start of a word: lowest row, then lowest column'),
};

/** For any command that makes or checks puzzles. */
export const OFFENSIVE = {
  language: amended(SPELLING.language, {
    help: 'Language of the words, for their spelling and the lists of offensive words, such as es or de,fr; or none',
  }),
  offensive: repeatable(file('File of more words to treat as offensive')),
};

export const LISTING = {
  list: choice('What to print below the grid', LIST_STYLES, 'default: words'),
  case: choice('Letters of the grid and the words', LETTER_CASES, 'default: upper'),
};

export const WORDING = converted(
  text(
    `Language of the printed sentences: ${WORDINGS.map(({ language }) => language).join(', ')} (model-written translations), or a YAML or JSON file (default: en)`,
  ),
  (value, where) => (namedWording(value) ? value : pathOf(value, where)),
);

export const PICTURES = {
  ...LISTING,
  wording: WORDING,
  bare: toggle('Only the grid in an SVG or PNG, without title and words'),
  font: file('TrueType or OpenType file for an SVG or PNG, in place of the built-in Latin, Greek and Cyrillic font'),
};

export const BATCH = {
  // Only Node can count the cores, so `resolveRequest` gives that default.
  jobs: withDefault(whole('Worker threads', 1, MOST_JOBS), 1, 'the cores available'),
  quiet: toggle('No progress bar and no summary; errors and warnings are still shown'),
};

export function readSpelling({ language, ignoreAccents }: Values<typeof SPELLING>): Spelling {
  return { language: spellingLanguage(language), ignoreAccents };
}
