import { resolve } from 'node:path';
import type { Context } from '../../batch/context.js';
import { statOf } from '../../batch/paths.js';
import { SCHEME_NAMES } from '../../book/cover/schemes.js';
import { KEYS_PER_PAGE, type KeysPerPage } from '../../book/key-page.js';
import { DEFAULT_TRIM, PAPERS, parseTrim, TRIM_INCHES, type Trim } from '../../book/print-rules.js';
import { builtInWording, WORDINGS, type Wording } from '../../book/wording/phrase.js';
import { tidy } from '../../formats/write/listing.js';
import { DIFFICULTIES, type Difficulty, MAX_SQUARE } from '../../generate/settings.js';
import { quoted } from '../../puzzle/phrasing.js';
import { languageTag } from '../../puzzle/spelling.js';
import { withConfig } from '../config.js';
import {
  badOption,
  batchOptions,
  choice,
  type Request,
  repeatable,
  required,
  text,
  toggle,
  type Values,
  valued,
  whole,
  withDefault,
} from '../options.js';
import { settingsOptions } from '../puzzle-settings.js';
import { eachShape, isShapeName } from '../shapes.js';

export const MOST_PUZZLES = 10_000;
/** More than the largest page holds. */
const MOST_PICKED = 500;
const MOST_VOLUMES = 100;
const LONGEST_TEXT = 500;

function trimOf(value: string): Trim {
  const trim = parseTrim(value);
  if (trim) return trim;
  const range = `${TRIM_INCHES.least} to ${TRIM_INCHES.most} inches a side`;
  throw badOption('trim', `must be a4, a5, or a size such as 6x9 or 170x240mm, from ${range}, not ${quoted(value)}`);
}

function keysPerPageOf(value: string): KeysPerPage {
  const count = KEYS_PER_PAGE.find((choice) => String(choice) === value);
  if (count === undefined)
    throw badOption('keysPerPage', `must be one of ${KEYS_PER_PAGE.join(', ')}, not ${quoted(value)}`);
  return count;
}

/** The first and last level of the book. */
function levelsOf(value: string): readonly [Difficulty, Difficulty] {
  const steps = value.split('-').map((name) => (DIFFICULTIES as readonly string[]).indexOf(name.trim().toLowerCase()));
  const [from, to = from] = steps;
  if (steps.length <= 2 && from !== -1 && to >= from) return [DIFFICULTIES[from], DIFFICULTIES[to]];
  throw badOption(
    'difficulty',
    `must be one of ${DIFFICULTIES.join(', ')}, or a rising range such as easy-hard, not ${quoted(value)}`,
  );
}

function lineOf(value: string, name: string): string {
  if (value.length > LONGEST_TEXT) throw badOption(name, `is over ${LONGEST_TEXT} characters, which is the limit`);
  if (tidy(value) === '') throw badOption(name, 'needs a value');
  return tidy(value);
}

const paragraphs = repeatable('A paragraph of the copyright page, in place of the usual notice; may be repeated');

export const bookOptions = {
  out: required(text('The PDF to write')),
  config: text('YAML or JSON file that holds any of these flags, and "lists"'),
  title: valued('Title of the book', lineOf),
  subtitle: valued('Line below the title', lineOf),
  author: valued('Author, for the title and copyright pages', lineOf),
  copyright: {
    ...paragraphs,
    parse: (raw: unknown, name: string) => paragraphs.parse(raw, name).map((value) => lineOf(value, name)),
  },
  trim: withDefault(
    valued('Page size: 5x8, 5.5x8.5, 6x9, 7x10, 8x10, 8.5x11, a4, a5, or any WxH in inches or mm', trimOf),
    DEFAULT_TRIM,
    DEFAULT_TRIM.name,
  ),
  largePrint: toggle('Nothing under 16 pt in the puzzles and their keys'),
  worksheet: toggle('Sheets for a class: a name and date line, no front matter, the same words in each grid of a list'),
  keysPerPage: valued('Answer keys a page: 1, 2, 4 or 6 (default: up to 4, as many as read well)', keysPerPageOf),
  font: text('TrueType or OpenType file, in place of the built-in Latin, Greek and Cyrillic font'),
  wording: text(
    `Language of the book's own sentences: ${WORDINGS.map(({ language }) => language).join(', ')} (model-written translations), or a YAML or JSON file (default: en)`,
  ),
  before: repeatable('Text or picture file for pages of your own, after the copyright page; may be repeated'),
  after: repeatable('The same, for the end of the book'),
  keys: text('PDF for the answer keys, which the book then leaves out'),
  cover: text('PDF for the cover: back, spine and front, with bleed'),
  paper: withDefault(choice('Paper, which sets the width of the spine', PAPERS), 'white'),
  blurb: repeatable('A paragraph for the back cover, or a .txt file of them; may be repeated'),
  coverImage: text('PNG or JPEG for the front cover, in place of the grid'),
  coverScheme: choice('Colours of the cover (default: the title chooses)', SCHEME_NAMES),
  lock: text('File that stores the finished puzzles; a later run keeps each grid whose words and settings still stand'),
  volumes: whole('Books in a series; {n} in each file name, and in the title, is the number', 1, MOST_VOLUMES),
  count: whole('Puzzles a book, taken from the lists in turn (default: one a list)', 1, MOST_PUZZLES),
  ...settingsOptions,
  size: whole(`Side of a square grid, 1 to ${MAX_SQUARE} (default: one that suits the page)`, 1, MAX_SQUARE),
  pick: whole(
    'Words a puzzle, drawn without repeats until the list is used up (default: what fits the page)',
    1,
    MOST_PICKED,
  ),
  difficulty: valued(`${DIFFICULTIES.join(', ')}, or a range such as easy-hard that rises through the book`, levelsOf),
  ...batchOptions,
};

export type BookValues = Values<typeof bookOptions>;

const PATHS: readonly string[] = 'lists out font offensive before after keys cover coverImage lock'.split(' ');

export function namedWording(value: string): Wording | undefined {
  return /\.(?:json|ya?ml)$/i.test(value) ? undefined : builtInWording(languageTag(value) ?? '');
}

export function isBlurbFile(value: string): boolean {
  return /\.(?:txt|md)$/i.test(value);
}

function isPath(name: string, value: string): boolean {
  if (name === 'shape') return !isShapeName(value);
  if (name === 'wording') return !namedWording(value);
  return name === 'blurb' ? isBlurbFile(value) : PATHS.includes(name);
}

function partsOf(name: string, value: string, folder: string): string[] {
  return name === 'shape' ? eachShape(value, (file) => statOf(resolve(folder, file))) : [value];
}

/** A size that is given replaces the file's, whichever form each is in. */
export async function withBookConfig(request: Request, context: Context): Promise<Request> {
  const { inputs, given } = await withConfig(
    request,
    { options: bookOptions, inputs: 'lists', isPath, partsOf },
    context,
  );
  const { size, rows, cols } = request.given;
  const replaced = size !== undefined ? { rows, cols } : (rows ?? cols) !== undefined ? { size } : {};
  return { inputs, given: { ...given, ...replaced } };
}
