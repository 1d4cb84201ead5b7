// The options of `wordsearch-batch/print`. They are the commands', without those that name outputs.
import { BOOK_OPTIONS } from './book.js';
import { PICTURE_FORMATS, PICTURES } from './common.js';
import { WARN_HELP } from './core.js';
import { callback, choice, fromProgram, text, toggle, withDefault } from './kinds.js';
import type { Given } from './option.js';

const isContent = (value: unknown): boolean => typeof value === 'string' || ArrayBuffer.isView(value);

const IN_MEMORY = {
  files: fromProgram<Readonly<Record<string, string | Uint8Array>>>(
    'The contents of the fonts, pictures and other files that the options or the themes name',
    'names with a string or a Uint8Array each',
    (given) => typeof given === 'object' && Object.values(given ?? {}).every(isContent),
  ),
  warn: callback<(message: string) => void>(WARN_HELP),
};

export const PRINT_PICTURE = {
  format: withDefault(choice('A picture, or a page to play on', PICTURE_FORMATS), 'svg'),
  key: toggle('Ring the words, as an answer key'),
  title: text("Heading (default: the puzzle's own)"),
  ...PICTURES,
  ...IN_MEMORY,
};

const { out, config, volumes, fresh, jobs, quiet, column, ...OF_ONE_BOOK } = BOOK_OPTIONS;

export const PRINT_BOOK = {
  ...OF_ONE_BOOK,
  cover: toggle('Make the cover too: back, spine and front, with bleed'),
  keys: toggle('Give the answer keys as a PDF of their own, and leave them out of the book'),
  lock: text('The `lock` of an earlier result, whose grids are then kept'),
  ...IN_MEMORY,
};

export interface PictureOptions extends Given<typeof PRINT_PICTURE> {}
export interface BookOptions extends Given<typeof PRINT_BOOK> {}
