// Makes one volume of a planned book: its grids, and then its PDFs and its part of the lock.

import type { Drawing, PageGraphic } from '../draw/drawing.js';
import { dotsAnInch, INCH, shownSize } from '../draw/drawing.js';
import { PdfDocument } from '../draw/pdf/document.js';
import type { Typeface } from '../draw/typeface.js';
import { unpackKey } from '../formats/read/solution.js';
import { type Generated, generatePuzzle, NoRoomError } from '../generate/generate.js';
import { fatal, InputError, located, problemOf } from '../puzzle/errors.js';
import { type Message, option, say } from '../puzzle/message.js';
import { type Book, bind } from './bind.js';
import { drawCover } from './cover/cover.js';
import { emblemRequest } from './emblem.js';
import { answerBook, interior } from './interior.js';
import { layOutKey } from './key-page.js';
import { type LockEntry, lockEntry } from './lock.js';
import { PageFit } from './page-fit.js';
import { draftPagination } from './pagination.js';
import { PRINT_RULES } from './print-rules.js';
import type { GridRequest, MadePuzzle, PlannedPuzzle } from './puzzle.js';
import type { BookSpec } from './spec.js';
import { isSizeChosen } from './spec.js';

export interface PlannedVolume {
  /** From 1. */
  readonly number: number;
  readonly puzzles: readonly PlannedPuzzle[];
}

export interface PrintedVolume {
  readonly interior: Uint8Array;
  readonly cover?: Uint8Array;
  /** The answers, if they have a file of their own. */
  readonly keys?: Uint8Array;
  readonly lock: readonly LockEntry[];
  readonly pages: number;
  readonly hasSpineText: boolean;
  readonly warnings: readonly Message[];
}

/** Work that stops after each grid and each page, so that its caller can show progress or give up. */
export type Stepwise<Result> = Generator<'grid' | 'page', Result>;

/** A size that the book chose gives way to one that works; a size that was asked for does not. */
function makeGrid({ words, settings, size, seed }: GridRequest, { offensive }: BookSpec): Generated {
  try {
    return generatePuzzle(words, { ...settings, ...size, offensive }, seed);
  } catch (error) {
    if (!(error instanceof NoRoomError) || !error.works || isSizeChosen(settings)) throw error;
    return generatePuzzle(words, { ...settings, ...error.works, offensive }, seed);
  }
}

/** A title that no grid can hold leaves the book without its emblem. */
function makeEmblem(spec: BookSpec): Generated | undefined {
  try {
    return spec.format.worksheet ? undefined : makeGrid(emblemRequest(spec), spec);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function* makeGrids(
  spec: BookSpec,
  puzzles: readonly PlannedPuzzle[],
  typeface: Typeface,
): Stepwise<(MadePuzzle & Partial<Generated>)[]> {
  const made: MadePuzzle[] = [];
  for (const [index, planned] of puzzles.entries()) {
    try {
      made.push({ ...planned, ...(planned.solution ? unpackKey(planned.solution) : makeGrid(planned, spec)) });
    } catch (error) {
      const titles = puzzles.map(({ title }) => title);
      const fit = new PageFit(spec, draftPagination(spec, typeface, titles));
      throw fatal(fit.gridFailure(planned, index + 1, problemOf(error, planned.listName)));
    }
    yield 'grid';
  }
  return made;
}

function coarsePictures({ spec }: Book, graphics: readonly PageGraphic[]): Message[] {
  const { dotsAnInch: wanted } = PRINT_RULES;
  return graphics.flatMap((graphic) => {
    if (graphic.kind !== 'picture' || dotsAnInch(graphic) >= wanted) return [];
    const insert = [...spec.before, ...spec.after].find(
      (each) => 'picture' in each && each.picture === graphic.picture,
    );
    const { width, height } = shownSize(graphic.picture);
    const enough = [graphic.box.width, graphic.box.height].map((side) => Math.ceil((side / INCH) * wanted)).join('×');
    return [
      say`${insert?.file ?? option('coverImage')}: ${width}×${height} pixels print at ${dotsAnInch(graphic)} dpi, and under ${wanted} dpi looks blurred; give ${enough} or more`,
    ];
  });
}

function smallKeys({ design, perPage, puzzles }: Book): Message[] {
  const isSmall =
    design.largePrint &&
    design.leastInKeys < design.least &&
    puzzles.some((puzzle) => !layOutKey({ ...design, leastInKeys: design.least }, perPage, puzzle));
  return isSmall ? [say`with ${option('keysPerPage', perPage)} the keys are not in large print; leave it out`] : [];
}

function* pdfOf(pages: Iterable<Drawing>, { imprint }: Book, typeface: Typeface): Stepwise<Uint8Array> {
  const pdf = new PdfDocument(typeface);
  for (const page of pages) {
    pdf.add(page);
    yield 'page';
  }
  return pdf.end(imprint);
}

export function* printVolume(
  spec: BookSpec,
  { number, puzzles: planned }: PlannedVolume,
  typeface: Typeface,
): Stepwise<PrintedVolume> {
  const puzzles = yield* makeGrids(spec, planned, typeface);
  const book = bind(spec, { number, puzzles }, makeEmblem(spec), typeface);
  const cover = spec.cover && drawCover(book);
  return {
    cover: cover && (yield* pdfOf([cover], book, typeface)),
    interior: yield* pdfOf(interior(book), book, typeface),
    keys: spec.format.separateKeys ? yield* pdfOf(answerBook(book), book, typeface) : undefined,
    lock: puzzles.map(lockEntry),
    pages: book.pages,
    hasSpineText: cover?.hasSpineText ?? false,
    warnings: [
      ...puzzles.flatMap(({ listName, warnings = [] }) => warnings.map((warning) => located(listName, warning))),
      ...coarsePictures(book, [cover?.graphics ?? [], ...book.before, ...book.after].flat()),
      ...smallKeys(book),
    ],
  };
}

export function toEnd<Result>(work: Stepwise<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
