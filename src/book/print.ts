// Makes one volume of a planned book: its grids, and then its PDFs and its part of the lock.

import { dotsAnInch, INCH, type PageGraphic, type PictureGraphic, shownSize } from '../draw/drawing.js';
import { PdfDocument } from '../draw/pdf/document.js';
import type { Typeface } from '../draw/typeface.js';
import { unpackKey } from '../formats/read/solution.js';
import { type Generated, generatePuzzle, NoRoomError } from '../generate/generate.js';
import { fatal, InputError, located, problemOf } from '../puzzle/errors.js';
import type { Message } from '../puzzle/message.js';
import { plural } from '../puzzle/phrasing.js';
import { type Book, bind } from './bind.js';
import { drawCover } from './cover/cover.js';
import { emblemRequest } from './emblem.js';
import { answerBook, interior, type Pages } from './interior.js';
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

function* makeGrids(spec: BookSpec, puzzles: readonly PlannedPuzzle[], typeface: Typeface): Stepwise<MadePuzzle[]> {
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
export function coarsePictures(graphics: readonly PageGraphic[]): Message[] {
  const pictures = graphics.filter((graphic) => graphic.kind === 'picture');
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

/** Makes the grids, and decides which page everything falls on. */
export function* bindVolume(spec: BookSpec, { number, puzzles }: PlannedVolume, typeface: Typeface): Stepwise<Book> {
  return bind(spec, { number, puzzles: yield* makeGrids(spec, puzzles, typeface) }, makeEmblem(spec), typeface);
}

export function gridWarnings({ puzzles }: Book): Message[] {
  return puzzles.flatMap(({ source: { listName, warnings = [] } }) => warnings.map((each) => located(listName, each)));
}

export function* printVolume(spec: BookSpec, volume: PlannedVolume, typeface: Typeface): Stepwise<PrintedVolume> {
  const book = yield* bindVolume(spec, volume, typeface);
  const cover = spec.cover && drawCover(book);
  const pictures: PictureGraphic[] = [];

  function* pdfOf(pages: Pages): Stepwise<Uint8Array> {
    const pdf = new PdfDocument(typeface);
    for (const draw of pages) {
      const page = draw();
      pdf.add(page);
      pictures.push(...page.graphics.filter((graphic) => graphic.kind === 'picture'));
      yield 'page';
    }
    return pdf.end(book.imprint);
  }

  return {
    cover: cover && (yield* pdfOf([() => cover])),
    interior: yield* pdfOf(interior(book)),
    keys: spec.format.separateKeys ? yield* pdfOf(answerBook(book)) : undefined,
    lock: book.puzzles.map(({ source }) => lockEntry(source)),
    pages: book.pages,
    hasSpineText: cover?.hasSpineText ?? false,
    warnings: [...gridWarnings(book), ...(cover?.warnings ?? []), ...coarsePictures(pictures)],
  };
}

export function toEnd<Result>(work: Stepwise<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
