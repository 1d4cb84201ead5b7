// Which page everything falls on. The gutter depends on the number of pages, and the contents on the gutter.

import type { FontMetrics, PageGraphic } from '../draw/drawing.js';
import { type Contents, layOutContents } from './contents.js';
import { type Design, makeDesign } from './design.js';
import type { KeysPerPage } from './key-page.js';
import { ownPages } from './own-pages.js';
import { leastGutter } from './print-rules.js';
import type { BookSpec } from './spec.js';

/** The title page, the copyright page and how to play. */
const OPENING_PAGES = 3;

/** Pages count from 1, and the number printed on a page is its place in the file. */
export interface Pagination {
  readonly design: Design;
  readonly perPage: KeysPerPage;
  /** Worksheets have none. */
  readonly contents?: Contents;
  readonly before: readonly (readonly PageGraphic[])[];
  readonly after: readonly (readonly PageGraphic[])[];
  readonly firstPuzzle: number;
  /** Absent if the keys have a file of their own. */
  readonly firstKeys?: number;
  readonly pages: number;
}

type Bound = Pick<BookSpec, 'format' | 'before' | 'after'>;

function even(pages: number): number {
  return pages + (pages % 2);
}

/** `titles` has one for each puzzle. The gutter is wide enough for `allowance` pages at least. */
export function paginate(
  spec: Bound,
  metrics: FontMetrics,
  perPage: KeysPerPage,
  titles: readonly string[],
  allowance: number = 0,
): Pagination {
  const { format } = spec;
  const body = titles.length + (format.separateKeys ? 0 : Math.ceil(titles.length / perPage));
  for (let gutter = leastGutter(Math.max(body, allowance)); ; ) {
    const design = makeDesign(format, metrics, gutter);
    const [before, after] = [spec.before, spec.after].map((inserts) => ownPages(design, inserts));
    const contents = format.worksheet ? undefined : layOutContents(design, titles);
    // A book's first puzzle is on a right-hand page.
    const front = contents ? even(OPENING_PAGES + before.length + contents.pages.length) : before.length;
    const pages = contents ? even(front + body + after.length) : front + body + after.length;
    const firstKeys = format.separateKeys ? undefined : front + 1 + titles.length;
    if (!contents || leastGutter(pages) <= gutter)
      return { design, perPage, contents, before, after, firstPuzzle: front + 1, firstKeys, pages };
    gutter = leastGutter(pages);
  }
}

/** Until the grids are sized, one key a page is assumed, which gives the most pages and so the widest gutter. */
export function draftPagination(spec: BookSpec, metrics: FontMetrics, titles: readonly string[]): Pagination {
  return paginate(spec, metrics, spec.keysPerPage ?? 1, titles);
}
