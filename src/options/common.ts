// The options that several commands share.

import { namedWording, WORDINGS } from '../draw/wording/phrase.js';
import { LETTER_CASES, LIST_STYLES } from '../formats/write/listing.js';
import { quoted } from '../puzzle/phrasing.js';
import { isKnownEncoding } from '../text/decode.js';
import {
  choice,
  converted,
  file,
  pathOf,
  repeatable,
  text,
  textOrNumber,
  toggle,
  whole,
  withDefault,
} from './kinds.js';
import { SPELLING, WRAP } from './matching.js';
import { amended, BadValue } from './option.js';

const MOST_JOBS = 256;

export const PICTURE_FORMATS = ['svg', 'png', 'html'] as const;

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
  wrap: WRAP,
  ...READING,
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
