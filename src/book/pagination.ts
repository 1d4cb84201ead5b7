// Which page everything falls on. The gutter depends on the number of pages, and the contents on the gutter.

import type { FontMetrics, PageGraphic } from '../draw/drawing.js';
import { phrase } from '../draw/wording/phrase.js';
import type { Theme } from '../lists/theme.js';
import { type Contents, type Entry, layOutContents } from './contents.js';
import { type BookFormat, type Design, makeDesign, type Omission } from './design.js';
import { evenKeyPages, type KeyPage } from './key-page.js';
import { ownPages } from './own-pages.js';
import { leastGutter } from './print-rules.js';
import type { BookSpec } from './spec.js';

/** Pages count from 1, and the number printed on a page is its place in the file. */
export interface Pagination {
  readonly design: Design;
  /** The puzzles and the pages that start their chapters. */
  readonly entries: readonly Entry[];
  readonly keyPages: readonly KeyPage[];
  readonly contents?: Contents;
  readonly before: readonly (readonly PageGraphic[])[];
  readonly after: readonly (readonly PageGraphic[])[];
  /** The pages before the first entry. */
  readonly front: number;
  /** Absent if the keys have a file of their own. */
  readonly firstKeys?: number;
  readonly pages: number;
}

export type Titled = Pick<Theme, 'title' | 'chapter'>;

function even(pages: number): number {
  return pages + (pages % 2);
}

/** Worksheets have none of these pages, and contents are no use without page numbers. */
export function hasPage({ worksheet, omit }: BookFormat, page: Omission): boolean {
  return !worksheet && !omit.includes(page) && !(page === 'contents' && omit.includes('page-numbers'));
}

/** A chapter starts on a right-hand page. */
function entriesOf(format: BookFormat, puzzles: readonly Titled[]): Entry[] {
  const entries: Entry[] = [];
  let pages = 0;
  for (const [index, { title, chapter }] of puzzles.entries()) {
    if (chapter !== undefined && chapter !== puzzles[index - 1]?.chapter && hasPage(format, 'chapters')) {
      pages = even(pages) + 1;
      entries.push({ title: chapter, page: pages });
    }
    entries.push({ title, number: index + 1, page: ++pages });
  }
  return entries;
}

/** `keysIn` gives the pages of keys for a design. The gutter is wide enough for `allowance` pages at least. */
export function paginate(
  spec: Pick<BookSpec, 'format' | 'before' | 'after'>,
  metrics: FontMetrics,
  puzzles: readonly Titled[],
  keysIn: (design: Design) => KeyPage[],
  allowance: number = 0,
): Pagination {
  const { format } = spec;
  const entries = entriesOf(format, puzzles);
  const body = entries.at(-1)?.page ?? 0;
  const answers = format.separateKeys ? [] : [{ title: phrase(format.wording, 'answers'), page: body + 1 }];
  const opening = (['title-page', 'copyright', 'how-to-play'] as const).filter((page) => hasPage(format, page)).length;
  // A book's first puzzle is on a right-hand page, and its last page is on the left.
  const bound = format.worksheet ? (pages: number): number => pages : even;
  for (let gutter = leastGutter(Math.max(body, allowance)); ; ) {
    const design = makeDesign(format, metrics, gutter);
    const [before, after] = [spec.before, spec.after].map((inserts) => ownPages(design, inserts));
    const contents = hasPage(format, 'contents') ? layOutContents(design, [...entries, ...answers]) : undefined;
    const keyPages = keysIn(design);
    const front = bound(opening + before.length + (contents?.pages.length ?? 0));
    const pages = bound(front + body + (format.separateKeys ? 0 : keyPages.length) + after.length);
    const firstKeys = format.separateKeys ? undefined : front + body + 1;
    if (format.worksheet || leastGutter(pages) <= gutter)
      return { design, entries, keyPages, contents, before, after, front, firstKeys, pages };
    gutter = leastGutter(pages);
  }
}

/** Until the grids are sized, one key a page is assumed, which gives the most pages and so the widest gutter. */
export function draftPagination(spec: BookSpec, metrics: FontMetrics, puzzles: readonly Titled[]): Pagination {
  return paginate(spec, metrics, puzzles, () => evenKeyPages(puzzles.length, spec.keysPerPage ?? 1));
}
