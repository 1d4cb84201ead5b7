// Draws one volume and writes its PDFs: on a worker for a series, and in place for a single book.
import { type Staged, writeStaged } from '../../batch/write.js';
import { type Book, bind, type Volume } from '../../book/bind.js';
import { answerBook, interior } from '../../book/book.js';
import { drawCover } from '../../book/cover/cover.js';
import { layOutKey } from '../../book/key-page.js';
import { PRINT_RULES } from '../../book/print-rules.js';
import type { BookSpec } from '../../book/spec.js';
import type { Drawing, PageGraphic } from '../../draw/drawing.js';
import { INCH } from '../../draw/drawing.js';
import { PdfDocument } from '../../draw/pdf/document.js';
import { dotsAnInch, shownSize } from '../../draw/picture.js';
import { builtInTypeface, readTypeface, type Typeface } from '../../draw/typeface.js';
import { type Message, option, say } from '../../puzzle/message.js';
import type { Solution } from '../../puzzle/plain.js';

export interface PrintSettings {
  readonly spec: BookSpec;
  readonly emblem?: Solution;
  /** The user's font. */
  readonly font?: Uint8Array;
}

export interface PrintOrder extends Volume {
  readonly out: Staged;
  readonly cover?: Staged;
  readonly keys?: Staged;
}

export interface Printed {
  readonly pages: number;
  readonly hasSpineText: boolean;
  readonly warnings: readonly Message[];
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

/** `pause` is awaited after each page, so that a long book can be stopped. */
export async function printVolume(
  { spec, emblem }: PrintSettings,
  order: PrintOrder,
  typeface: Typeface,
  pause?: () => Promise<void>,
): Promise<Printed> {
  const book = bind(spec, order, emblem, typeface);
  const print = (file: Staged, pages: Iterable<Drawing>): Promise<void> =>
    writeStaged(file, async (write) => {
      const pdf = new PdfDocument(typeface, write);
      for (const page of pages) {
        pdf.add(page);
        await pause?.();
      }
      pdf.end(book.imprint);
    });
  const cover = order.cover && drawCover(book);
  if (order.cover && cover) await print(order.cover, [cover]);
  await print(order.out, interior(book));
  if (order.keys) await print(order.keys, answerBook(book));
  const pictures = coarsePictures(book, [cover?.graphics ?? [], ...book.before, ...book.after].flat());
  return { pages: book.pages, hasSpineText: cover?.hasSpineText ?? false, warnings: [...pictures, ...smallKeys(book)] };
}

export function printStep(settings: PrintSettings): (order: PrintOrder) => Promise<Printed> {
  const typeface = settings.font ? readTypeface(settings.font) : builtInTypeface();
  return (order) => printVolume(settings, order, typeface);
}
