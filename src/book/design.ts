// The measurements that every page of one book shares.
import { type Drawing, type FontMetrics, GREYS, INCH, type PageGraphic, type Palette } from '../draw/drawing.js';
import type { Wording } from '../draw/wording/phrase.js';
import type { Listing } from '../formats/write/listing.js';
import { PRINT_RULES, type Trim } from './print-rules.js';

export interface BookFormat {
  readonly trim: Trim;
  readonly largePrint: boolean;
  /** Loose sheets: no front matter, and the same margins on every page. */
  readonly worksheet: boolean;
  /** The keys have a file of their own. */
  readonly separateKeys: boolean;
  /** No text of a key is smaller. */
  readonly leastInKeys: number;
  readonly listing: Listing;
  readonly wording: Wording;
}

export interface Design extends BookFormat {
  readonly metrics: FontMetrics;
  /** The area inside the margins. */
  readonly width: number;
  readonly height: number;
  readonly margins: { readonly inner: number; readonly outer: number; readonly top: number };
  /** 1 on a letter-size page. Type shrinks more slowly than the page does. */
  readonly scale: number;
  readonly sizes: { readonly title: number; readonly word: number; readonly body: number; readonly note: number };
  /** No text on a puzzle page is smaller. */
  readonly least: number;
  /** Large print has no grey text. */
  readonly palette: Palette;
}

/** The printer's least margins look mean and leave no room for a pencil, so ours are wider. */
const MARGIN_SHARE = 0.072;
const LEAST_MARGIN: number = PRINT_RULES.outerMargin + 0.15 * INCH;
const GUTTER_ALLOWANCE: number = 0.125 * INCH;
const LETTER_AREA = { width: 510, height: 700 } as const;
const TYPE_SIZES = { title: 30, word: 14.5, body: 13.5, note: 10.5 } as const;
const LARGE_PRINT_GAIN = 1.2;

export function makeDesign(format: BookFormat, metrics: FontMetrics, leastGutter: number): Design {
  const { trim, largePrint, worksheet } = format;
  const outer = Math.max(LEAST_MARGIN, MARGIN_SHARE * Math.min(trim.width, trim.height));
  const inner = worksheet ? outer : Math.max(outer, leastGutter) + GUTTER_ALLOWANCE;
  const width = trim.width - inner - outer;
  const height = trim.height - 2 * outer;
  const scale = Math.sqrt(Math.min(width / LETTER_AREA.width, height / LETTER_AREA.height));
  const least = largePrint ? PRINT_RULES.smallestLargePrint : PRINT_RULES.smallestText;
  const sized = (size: number, gain: number = LARGE_PRINT_GAIN): number =>
    Math.max(least, Math.round(2 * size * scale * (largePrint ? gain : 1)) / 2);
  const sizes = {
    title: sized(TYPE_SIZES.title, 1),
    word: sized(TYPE_SIZES.word),
    body: sized(TYPE_SIZES.body),
    note: sized(TYPE_SIZES.note),
  };
  const palette = largePrint ? { ...GREYS, soft: GREYS.ink } : GREYS;
  return { ...format, palette, metrics, width, height, margins: { inner, outer, top: outer }, scale, sizes, least };
}

/** Odd pages are on the right, with the binding at their left. */
export function isRightHand(number: number): boolean {
  return number % 2 === 1;
}

export function pageOf({ trim, margins }: Design, number: number, graphics: readonly PageGraphic[]): Drawing {
  return {
    width: trim.width,
    height: trim.height,
    origin: [isRightHand(number) ? margins.inner : margins.outer, margins.top],
    graphics,
  };
}
