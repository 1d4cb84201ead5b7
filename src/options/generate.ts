// The options of `generate`.

import { PUZZLE_EXTENSIONS, type PuzzleFormat } from '../formats/write/generated.js';
import { option, say } from '../puzzle/message.js';
import { BATCH, OFFENSIVE, PICTURES, READING } from './common.js';
import { DEALING, GRID, REQUIRE_ALL } from './grid.js';
import { choice, file, text, toggle, whole, withDefault } from './kinds.js';
import { under, type Values } from './option.js';

const MOST_PUZZLES = 1_000_000;
const PAGE_WIDTH = 80;
const WIDEST_PAGE = 1000;

export const WORD_LISTS = {
  requireAll: REQUIRE_ALL,
  offensive: OFFENSIVE.offensive,
  ...READING,
  language: OFFENSIVE.language,
};

/** What `generate` and `book` both have. */
export type PuzzleValues = Values<typeof DEALING & typeof GRID & typeof WORD_LISTS>;

export const GENERATE_OPTIONS = {
  ...under('Common flags', {
    out: file('Folder for the puzzles; without it, they are printed'),
    format: choice(
      'Format',
      Object.keys(PUZZLE_EXTENSIONS) as PuzzleFormat[],
      say`default: sheet, or classic with ${option('out')}`,
    ),
    count: whole('Puzzles in all, taken from the lists in turn (default: one a list)', 1, MOST_PUZZLES),
    ...DEALING,
  }),
  ...under('The grid', GRID),
  ...under('Sheets, pictures and pages', {
    title: text("Heading of each picture or page (default: the theme's or the file's name)"),
    ...PICTURES,
    width: withDefault(whole("Width of the sheet's page, in characters", 1, WIDEST_PAGE), PAGE_WIDTH),
    left: toggle('Left-justify the sheet instead of centring it'),
  }),
  ...under('Word lists', WORD_LISTS),
  ...BATCH,
};

export type GenerateValues = Values<typeof GENERATE_OPTIONS>;
