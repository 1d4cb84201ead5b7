// Makes one volume of a planned book: its grids, and then its PDFs and its part of the lock.

import { type Drawing, dotsAnInch, INCH, type PictureGraphic, shownSize } from '../draw/drawing.js';
import { PdfDocument } from '../draw/pdf/document.js';
import type { Typeface } from '../draw/typeface.js';
import { unpackKey } from '../formats/read/solution.js';
import { type Generated, generatePuzzle, NoRoomError } from '../generate/generate.js';
import { fatal, InputError, located, problemOf } from '../puzzle/errors.js';
import type { Message } from '../puzzle/message.js';
import { plural } from '../puzzle/phrasing.js';
import { bind } from './bind.js';
import { drawCover } from './cover/cover.js';
import { emblemRequest } from './emblem.js';
import { answerBook, interior } from './interior.js';
import { type LockEntry, lockEntry } from './lock.js';
import { PageFit } from './page-fit.js';
import { PRINT_RULES } from './print-rules.js';
import type { GridRequest, MadePuzzle, PlannedPuzzle } from './puzzle.js';
import { type BookSpec, isSizeChosen } from './spec.js';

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

const PICTURES_TOLD = 10;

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
      const fit = new PageFit(spec, typeface, puzzles);
      throw fatal(fit.gridFailure(planned, index + 1, problemOf(error, planned.listName)));
    }
    yield 'grid';
  }
  return made;
}

/** A picture that is printed twice is judged where it comes last, which on a cover is on top. */
function coarsePictures(pictures: readonly PictureGraphic[]): Message[] {
  const { dotsAnInch: wanted } = PRINT_RULES;
  const latest = [...new Map(pictures.map((graphic) => [graphic.picture, graphic])).values()];
  const coarse = latest.filter((graphic) => dotsAnInch(graphic) < wanted);
  const warnings = coarse.map((graphic) => {
    const { width, height } = shownSize(graphic.picture);
    const enough = [graphic.box.width, graphic.box.height].map((side) => Math.ceil((side / INCH) * wanted)).join('×');
    return `${graphic.picture.file ?? 'a picture'}: ${width}×${height} pixels print at ${dotsAnInch(graphic)} dpi, and under ${wanted} dpi looks blurred; give ${enough} or more`;
  });
  const more = warnings.splice(PICTURES_TOLD).length;
  return more > 0
    ? [...warnings, `${plural(more, 'more picture is', 'more pictures are')} under ${wanted} dpi`]
    : warnings;
}

export function* printVolume(
  spec: BookSpec,
  { number, puzzles: planned }: PlannedVolume,
  typeface: Typeface,
): Stepwise<PrintedVolume> {
  const puzzles = yield* makeGrids(spec, planned, typeface);
  const book = bind(spec, { number, puzzles }, makeEmblem(spec), typeface);
  const cover = spec.cover && drawCover(book);
  const pictures: PictureGraphic[] = [];

  function* pdfOf(pages: Iterable<Drawing>): Stepwise<Uint8Array> {
    const pdf = new PdfDocument(typeface);
    for (const page of pages) {
      pdf.add(page);
      pictures.push(...page.graphics.filter((graphic) => graphic.kind === 'picture'));
      yield 'page';
    }
    return pdf.end(book.imprint);
  }

  return {
    cover: cover && (yield* pdfOf([cover])),
    interior: yield* pdfOf(interior(book)),
    keys: spec.format.separateKeys ? yield* pdfOf(answerBook(book)) : undefined,
    lock: puzzles.map(lockEntry),
    pages: book.pages,
    hasSpineText: cover?.hasSpineText ?? false,
    warnings: [
      ...puzzles.flatMap(({ listName, warnings = [] }) => warnings.map((warning) => located(listName, warning))),
      ...(cover?.warnings ?? []),
      ...coarsePictures(pictures),
    ],
  };
}

export function toEnd<Result>(work: Stepwise<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
