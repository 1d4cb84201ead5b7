// The options of `book`.

import { SCHEME_NAMES } from '../book/cover/schemes.js';
import { LAYOUTS, OMISSIONS } from '../book/design.js';
import { KEYS_PER_PAGE } from '../book/key-page.js';
import { DEFAULT_TRIM, PAPERS, parseTrim, TRIM_INCHES, type Trim } from '../book/print-rules.js';
import { DIFFICULTIES, type Difficulty, MAX_SQUARE } from '../generate/settings.js';
import { option, say } from '../puzzle/message.js';
import { quoted, tidy } from '../puzzle/phrasing.js';
import { BATCH, LISTING, WORDING } from './common.js';
import { WORD_LISTS } from './generate.js';
import { DEALING, GRID } from './grid.js';
import {
  choice,
  commaList,
  converted,
  decimal,
  file,
  lasting,
  list,
  pathOf,
  repeatable,
  required,
  text,
  toggle,
  whole,
  withDefault,
} from './kinds.js';
import { amended, BadValue, under, type Values, type Where } from './option.js';

export const MOST_PUZZLES = 10_000;
/** More than the largest page holds. */
const MOST_PICKED = 500;
const MOST_VOLUMES = 100;
const LONGEST_TEXT = 500;
const TYPE_SIZES = { least: 10, most: 36 } as const;
/** In inches. */
const SPINES = { least: 0.02, most: 3 } as const;

export function isBlurbFile(value: string): boolean {
  return /\.(?:txt|md)$/i.test(value);
}

function trimOf(value: string, where: Where): Trim {
  const trim = parseTrim(value);
  if (trim) return trim;
  const range = `${TRIM_INCHES.least} to ${TRIM_INCHES.most} inches a side`;
  throw new BadValue(where, `must be a4, a5, or a size such as 6x9 or 170x240mm, from ${range}, not ${quoted(value)}`);
}

/** The first and last level of the book. */
function levelsOf(value: string, where: Where): readonly [Difficulty, Difficulty] {
  const steps = value.split('-').map((name) => (DIFFICULTIES as readonly string[]).indexOf(name.trim().toLowerCase()));
  const [from, to = from] = steps;
  if (steps.length <= 2 && from !== -1 && to >= from) return [DIFFICULTIES[from], DIFFICULTIES[to]];
  throw new BadValue(
    where,
    `must be one of ${DIFFICULTIES.join(', ')}, or a rising range such as easy-hard, not ${quoted(value)}`,
  );
}

/** As typed, without the word ISBN. Its last digit is a check on the others, by the rules of ISO 2108. */
function isbnOf(value: string, where: Where): string {
  const isbn = tidy(value).replace(/^isbn(?:-1[03])?:? ?/i, '');
  const bare = isbn.replace(/[\p{Pd} ]/gu, '');
  const digits = Array.from(bare, (digit) => (/x/i.test(digit) ? 10 : Number(digit)));
  const sum = (weight: (at: number) => number): number =>
    digits.reduce((all, digit, at) => all + digit * weight(at), 0);
  if (!/^(?:97[89]\d{10}|\d{9}[\dx])$/i.test(bare))
    throw new BadValue(where, `must be 13 digits that start with 978 or 979, or an older 10, not ${quoted(value)}`);
  if (digits.length === 13 ? sum((at) => (at % 2 ? 3 : 1)) % 10 : sum((at) => 10 - at) % 11)
    throw new BadValue(where, `${quoted(value)} is mistyped, as its last digit does not suit the others; check it`);
  return isbn;
}

/** Text that is printed as one line or paragraph. */
function line(help: string): ReturnType<typeof file> {
  return converted(text(help), (value, where) => {
    if (value.length > LONGEST_TEXT)
      throw new BadValue(where, `is over ${LONGEST_TEXT} characters, which is the limit`);
    if (tidy(value) === '') throw new BadValue(where, 'needs a value');
    return tidy(value);
  });
}

export const BOOK_OPTIONS = {
  ...under('Common flags', {
    out: required(file('The PDF to write')),
    title: line('Title of the book'),
    author: line('Author, for the title and copyright pages'),
    count: whole('Puzzles a book, taken from the lists in turn (default: one a list)', 1, MOST_PUZZLES),
    trim: withDefault(
      converted(text('Page size: 5x8, 5.5x8.5, 6x9, 7x10, 8x10, 8.5x11, a4, a5, or any WxH in inches or mm'), trimOf),
      DEFAULT_TRIM,
      DEFAULT_TRIM.name,
    ),
    largePrint: toggle(
      say`Nothing under 16 pt in the puzzles, or in their keys unless ${option('keysPerPage')} crowds them`,
    ),
    typeSize: decimal(
      `Points for the grids, words and texts, ${TYPE_SIZES.least} to ${TYPE_SIZES.most}, with fewer words as needed; from 16 it is large print`,
      TYPE_SIZES.least,
      TYPE_SIZES.most,
    ),
    layout: withDefault(choice('Look of the pages and the cover', LAYOUTS), 'classic'),
    difficulty: converted(
      text<Difficulty | `${Difficulty}-${Difficulty}`>(
        `${DIFFICULTIES.join(', ')}, or a range such as easy-hard that rises through the book`,
      ),
      levelsOf,
    ),
    worksheet: toggle(
      'Sheets for a class: a name and date line, no front matter, the same words in each grid of a list',
    ),
    config: file('YAML or JSON file that holds any of these flags, and "lists"'),
  }),
  ...under('The cover', {
    cover: file('PDF for the cover: back, spine and front, with bleed'),
    paper: withDefault(choice('Paper, which sets the width of the spine', PAPERS), 'white'),
    spine: list(
      decimal("Another printer's width for the spine, in inches; give one for each volume", SPINES.least, SPINES.most),
    ),
    blurb: repeatable(
      converted(text('A paragraph for the back cover, or a .txt file of them'), (value, where) =>
        isBlurbFile(value) ? pathOf(value, where) : value,
      ),
    ),
    coverArt: file('PNG or JPEG of a finished front cover, which is printed whole with nothing over it'),
    coverImage: file('PNG or JPEG for the front cover, below the title and cut to fit, in place of the grid'),
    coverScheme: choice('Colours of the cover', SCHEME_NAMES, 'default: the title chooses'),
  }),
  ...under('Reprints and series', {
    lock: lasting(
      file(
        say`File that keeps the grids for later runs, or ${option('lock', false)} for none (default: the book's name with .lock; worksheets have none)`,
      ),
    ),
    fresh: toggle('Make new grids, and set the old lock aside'),
    seed: amended(DEALING.seed, { help: "Any number or text; a new one makes new grids (default: the lock's)" }),
    volumes: whole('Books in a series; {n} in each file name, and in the title, is the number', 1, MOST_VOLUMES),
  }),
  ...under('The pages', {
    subtitle: line('Line below the title'),
    copyright: repeatable(line('A paragraph of the copyright page, in place of the usual notice')),
    isbn: list(converted(text('ISBN for the copyright page; give one for each volume'), isbnOf)),
    omit: withDefault(commaList(choice('Pages and lines to leave out, with commas between', OMISSIONS)), [], false),
    wording: WORDING,
    before: repeatable(file('Text or picture file for pages of your own, after the copyright page')),
    after: repeatable(file('Text or picture file for pages of your own, at the end of the book')),
    ...LISTING,
    keys: file('PDF for the answer keys, which the book then leaves out'),
    keysPerPage: choice('Answer keys a page', KEYS_PER_PAGE, 'default: up to 4, as many as read well'),
    font: file('TrueType or OpenType file, in place of the built-in Latin, Greek and Cyrillic font'),
    headingFont: file('TrueType or OpenType file for the titles, on the pages and the cover'),
  }),
  ...under('The grids', {
    size: amended(DEALING.size, {
      help: `Side of a square grid, 1 to ${MAX_SQUARE} (default: one that suits the page)`,
    }),
    pick: whole(
      'Words a puzzle, drawn without repeats until the list is used up (default: what fits the page)',
      1,
      MOST_PICKED,
    ),
    ...GRID,
  }),
  ...under('Word lists', WORD_LISTS),
  ...BATCH,
};

export type BookValues = Values<typeof BOOK_OPTIONS>;
