// The measurements that every page of one book shares.

import {
  type Drawing,
  type FontMetrics,
  GREYS,
  type Graphic,
  INCH,
  type PageGraphic,
  type Palette,
  THINNEST_LINE,
} from '../draw/drawing.js';
import type { GridStyle } from '../draw/grid.js';
import { roundedBox } from '../draw/paths.js';
import type { Wording } from '../draw/wording/phrase.js';
import type { Listing } from '../formats/write/listing.js';
import { DEFAULT_TRIM, PRINT_RULES, type Trim } from './print-rules.js';

export const LAYOUTS = ['classic', 'modern', 'framed'] as const;

/** The look of the pages and the cover. */
export type Layout = (typeof LAYOUTS)[number];

/** The pages and lines that can be left out. */
export const OMISSIONS = [
  'title-page',
  'copyright',
  'how-to-play',
  'contents',
  'chapters',
  'name-line',
  'level',
  'page-numbers',
] as const;

export type Omission = (typeof OMISSIONS)[number];

export interface BookFormat {
  readonly layout: Layout;
  /** The least margin, where it is not the printers' usual one. */
  readonly leastMargin?: number;
  readonly omit: readonly Omission[];
  readonly trim: Trim;
  readonly largePrint: boolean;
  /** Of the grids' letters, the words and the texts. By default each page has what suits it. */
  readonly typeSize?: number;
  /** Loose sheets: no front matter, and the same margins on every page. */
  readonly worksheet: boolean;
  /** The keys have a file of their own. */
  readonly separateKeys: boolean;
  /** No text of a key is smaller. */
  readonly leastInKeys: number;
  readonly listing: Listing;
  readonly wording: Wording;
}

interface Look {
  readonly titles: 'left' | 'centre';
  readonly frame?: GridStyle['frame'];
  /** The room for a border round each page, on a letter-size one. */
  readonly border: number;
}

const LOOKS: Readonly<Record<Layout, Look>> = {
  classic: { titles: 'centre', border: 0 },
  modern: { titles: 'left', frame: 'ruled', border: 0 },
  framed: { titles: 'centre', frame: 'square', border: 14 },
};

export interface Design extends BookFormat, Look {
  readonly metrics: FontMetrics;
  /** The area inside the margins and any border. */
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

const MARGIN_SHARE = 0.072;
const GUTTER_ALLOWANCE: number = 0.125 * INCH;
const LETTER_AREA = { width: 510, height: 700 } as const;
const TYPE_SIZES = { title: 30, word: 14.5, body: 13.5, note: 10.5 } as const;
const LARGE_PRINT_GAIN = 1.2;

export function marginOf({ trim, leastMargin = PRINT_RULES.margin }: BookFormat): number {
  return Math.max(leastMargin, MARGIN_SHARE * Math.min(trim.width, trim.height));
}

export function makeDesign(format: BookFormat, metrics: FontMetrics, leastGutter: number): Design {
  const { trim, largePrint, typeSize, worksheet, layout } = format;
  const margin = marginOf(format);
  const border = LOOKS[layout].border * Math.sqrt(Math.min(trim.width, trim.height) / DEFAULT_TRIM.width);
  const outer = margin + border;
  const inner = worksheet ? outer : Math.max(margin, leastGutter) + GUTTER_ALLOWANCE + border;
  const width = trim.width - inner - outer;
  const height = trim.height - 2 * outer;
  const scale = Math.sqrt(Math.min(width / LETTER_AREA.width, height / LETTER_AREA.height));
  const least = largePrint ? PRINT_RULES.smallestLargePrint : PRINT_RULES.smallestText;
  const sized = (size: number, gain: number = LARGE_PRINT_GAIN): number =>
    Math.max(least, Math.round(2 * size * scale * (largePrint ? gain : 1)) / 2);
  const sizes = {
    title: Math.max(sized(TYPE_SIZES.title, 1), typeSize ?? 0),
    word: typeSize ?? sized(TYPE_SIZES.word),
    body: sized(TYPE_SIZES.body),
    note: sized(TYPE_SIZES.note),
  };
  const palette = largePrint ? { ...GREYS, soft: GREYS.ink } : GREYS;
  const margins = { inner, outer, top: outer };
  return { ...format, ...LOOKS[layout], border, palette, metrics, width, height, margins, scale, sizes, least };
}

/** Odd pages are on the right, with the binding at their left. */
export function isRightHand(number: number): boolean {
  return number % 2 === 1;
}

/** A thick line with a thin one inside it. */
function borderOf({ width, height, border }: Design): Graphic[] {
  const line = (reach: number, weight: number): Graphic => ({
    kind: 'paths',
    paths: [roundedBox(-reach, -reach, width + 2 * reach, height + 2 * reach, 0)],
    stroke: { width: weight, colour: GREYS.ink },
  });
  return border > 0 ? [line(border - 1, 1.75), line(border - 4, THINNEST_LINE)] : [];
}

export function pageOf(design: Design, number: number, graphics: readonly PageGraphic[]): Drawing {
  const { trim, margins } = design;
  return {
    width: trim.width,
    height: trim.height,
    origin: [isRightHand(number) ? margins.inner : margins.outer, margins.top],
    graphics: graphics.length > 0 ? [...borderOf(design), ...graphics] : graphics,
  };
}
