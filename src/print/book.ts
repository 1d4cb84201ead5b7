// A book from data, by the steps of the `book` command. Each theme is given to its readers as a file of JSON.

import { makeBook } from '../book/book.js';
import { lockText, seedOf } from '../book/lock.js';
import { FONT_ASSETS } from '../draw/assets.js';
import { phrase } from '../draw/wording/phrase.js';
import type { Difficulty } from '../generate/settings.js';
import { loadBookThemes, lockedPuzzles, readParts, readPictures } from '../inputs/book.js';
import { badArgument } from '../library/arguments.js';
import type { BookValues } from '../options/book.js';
import { bookSpec } from '../options/book-spec.js';
import type { Values } from '../options/option.js';
import type { PRINT_BOOK } from '../options/print.js';
import type { Puzzle, Word } from '../puzzle/plain.js';
import { isObject } from '../text/json-records.js';
import type { HeldFiles } from './held-files.js';

/** The words for one puzzle or more. */
export interface Theme {
  title?: string | undefined;
  /** May be left out if the text has words marked `*so*`. */
  words?: readonly (string | Word)[] | undefined;
  chapter?: string | undefined;
  /** A fact or a passage to print with the puzzle. */
  text?: string | undefined;
  /** The name of a PNG or JPEG in `files`. */
  picture?: string | undefined;
  difficulty?: Difficulty | undefined;
  /** A built-in shape, or the name of a mask or a silhouette in `files`. */
  shape?: string | undefined;
  message?: string | undefined;
}

export interface Book {
  pdf: Uint8Array<ArrayBuffer>;
  /** With the option of that name. */
  cover: Uint8Array<ArrayBuffer> | undefined;
  keys: Uint8Array<ArrayBuffer> | undefined;
  pages: number;
  /** Store it, and give it as the option `lock` to print the same grids again. It is what the command's lock holds. */
  lock: string;
  seed: number | string;
}

export async function bookOf(
  given: readonly (Theme | Puzzle)[],
  { cover, keys, lock, ...rest }: Values<typeof PRINT_BOOK>,
  files: HeldFiles,
): Promise<Book> {
  if (!Array.isArray(given) || given.length === 0 || !given.every(isObject))
    throw badArgument('themes', 'an array of objects such as { title, words }', given);
  const values: BookValues = {
    ...rest,
    out: 'book',
    cover: cover ? 'cover' : undefined,
    keys: keys ? 'keys' : undefined,
    fresh: false,
    jobs: 1,
    quiet: true,
  };
  const hasOwnShape = [...(values.shape ?? []), ...given.map(({ shape }) => String(shape))].some(files.exists);
  await files.load(...(values.font ? [] : FONT_ASSETS), ...(hasOwnShape ? ['resvg.wasm' as const] : []));
  const { parts, run } = await readParts(values, files);
  const names = given.map((theme, index) => {
    files.hold(`themes[${index}]`, JSON.stringify({ ...theme, title: theme.title ?? phrase(parts.wording, 'title') }));
    return `themes[${index}]`;
  });
  const themes = await loadBookThemes(names, values, parts, files);
  const pictures = await readPictures(themes, files);
  const locked = lock === undefined ? [] : lockedPuzzles(new TextEncoder().encode(lock), values, run, files.warn);
  const spec = bookSpec({ ...values, seed: values.seed ?? seedOf(locked) }, { ...parts, pictures }, themes, files);
  const { volumes, summary } = makeBook(themes, spec, files.assets, files, locked);
  const [book] = volumes;
  summary.remarks.forEach(files.warn);
  const pdfs = { pdf: book.interior, cover: book.cover, keys: book.keys } as Pick<Book, 'pdf' | 'cover' | 'keys'>;
  return { ...pdfs, pages: book.pages, lock: lockText(book.lock), seed: summary.seed };
}
