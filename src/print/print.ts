// `wordsearch-batch/print`: pictures and books from data, in Node or a browser. The fonts and the layout are loaded by
// the first call that needs them.

import { type BookOptions, type PictureOptions, PRINT_BOOK, PRINT_PICTURE } from '../options/print.js';
import type { Puzzle } from '../puzzle/plain.js';
import type { Book, Theme } from './book.js';
import { withHeldFiles } from './held-files.js';

export { InputError } from '../index.js';
export type { Book, BookOptions, PictureOptions, Theme };

/**
 * Draws a puzzle or its key, or makes a page on which to play it. A PNG is bytes, and the other formats are text.
 *
 * @example
 * const svg = await makePicture(generate(['apple', 'pear', 'plum']), { title: 'Fruit' });
 */
export function makePicture(
  puzzle: Puzzle,
  options: PictureOptions & { format: 'png' },
): Promise<Uint8Array<ArrayBuffer>>;
export function makePicture(
  puzzle: Puzzle,
  options?: PictureOptions & { format?: 'svg' | 'html' | undefined },
): Promise<string>;
export function makePicture(puzzle: Puzzle, options?: PictureOptions): Promise<string | Uint8Array<ArrayBuffer>>;
export function makePicture(puzzle: Puzzle, options: PictureOptions = {}): Promise<string | Uint8Array> {
  return withHeldFiles(PRINT_PICTURE, options, async (values, files) =>
    (await import('./picture.js')).pictureOf(puzzle, values, files),
  );
}

/**
 * Makes a print-ready book, or with `worksheet` sheets for a class. A puzzle that has a grid is printed as it is.
 *
 * @example
 * const { pdf } = await makeBook([{ title: 'Fruit', words: ['apple', 'pear', 'plum'] }], { worksheet: true });
 */
export function makeBook(themes: readonly (Theme | Puzzle)[], options: BookOptions = {}): Promise<Book> {
  return withHeldFiles(PRINT_BOOK, options, async (values, files) =>
    (await import('./book.js')).bookOf(themes, values, files),
  );
}
