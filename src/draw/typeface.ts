// A font for each weight: which characters it has, and the glyphs and width of a text.
import bidiModule, { type Bidi } from 'bidi-js';
import { create, type Font as FontFile, type Glyph } from 'fontkit';
import { FatalError, InputError } from '../puzzle/errors.js';
import { type Message, option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { type Assets, FONT_ASSETS } from './assets.js';
import type { FontMetrics, Weight } from './drawing.js';

// Text to glyphs and their places. Full shaping of each of a book's thousands of words would take a third
// of the running time. Plain text needs only a glyph a letter and kerning, so each pair is shaped once.

/** Lengths are fractions of the type size, with y running up. */
export interface PlacedGlyph {
  readonly glyph: Glyph;
  readonly advance: number;
  readonly x: number;
  readonly y: number;
}

/** Latin, Greek and Cyrillic letters in composed form, and ordinary punctuation. */
const PLAIN = /^[ -~\u00a1-\u00ac\u00ae-\u024f\u0386-\u03ce\u0400-\u045f\u0490\u0491\u1e00-\u1eff\u2013-\u2026]*$/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

export interface Run {
  readonly text: string;
  readonly isRightToLeft: boolean;
}

/** The package is the function itself, though its types call that a default export. */
const bidiFactory = bidiModule as unknown as () => Bidi;
let bidi: Bidi | undefined;

/** The runs that are set one after another from the left: each word, or by Unicode's rules where directions mix. */
export function runsOf(text: string): Run[] {
  if (!RIGHT_TO_LEFT.test(text)) return text.split(/(?<= )/).map((word) => ({ text: word, isRightToLeft: false }));
  bidi ??= bidiFactory();
  const embedding = bidi.getEmbeddingLevels(text);
  const mirrored = bidi.getMirroredCharactersMap(text, embedding.levels);
  const runs: { level: number; units: string[] }[] = [];
  for (const index of bidi.getReorderedIndices(text, embedding)) {
    const level = embedding.levels[index];
    if (runs.at(-1)?.level !== level) runs.push({ level, units: [] });
    runs[runs.length - 1].units.push(mirrored.get(index) ?? text[index]);
  }
  // The shaper takes each run in the order of reading.
  return runs.map(({ level, units }) => {
    const isRightToLeft = level % 2 === 1;
    return { text: (isRightToLeft ? units.reverse() : units).join(''), isRightToLeft };
  });
}

export function cached<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => (known.get(text) ?? known.set(text, compute(text)).get(text)) as T;
}

/** `byPairs` suits only a font whose plain text needs no ligatures and no wider context. */
function shaperOf(file: FontFile, byPairs: boolean): (text: string) => PlacedGlyph[] {
  const em = file.unitsPerEm;
  const advanceOfFirst = cached((pair) => file.layout(pair, { liga: false }).positions[0].xAdvance);
  const layOut = (run: string, direction?: 'rtl'): PlacedGlyph[] => {
    const { glyphs, positions } = file.layout(run, undefined, undefined, undefined, direction);
    return positions.map(({ xAdvance, xOffset, yOffset }, index) => {
      return { glyph: glyphs[index], advance: xAdvance / em, x: xOffset / em, y: yOffset / em };
    });
  };
  const leftwards = cached((run) => layOut(run, 'rtl'));
  const rightwards = cached((run): PlacedGlyph[] => {
    if (!byPairs || !PLAIN.test(run)) return layOut(run);
    return file.glyphsForString(run).map((glyph, index) => {
      const advance = index + 1 < run.length ? advanceOfFirst(run.slice(index, index + 2)) : glyph.advanceWidth;
      return { glyph, advance: advance / em, x: 0, y: 0 };
    });
  });
  return (text) => runsOf(text).flatMap((run) => (run.isRightToLeft ? leftwards : rightwards)(run.text));
}

/** Joiners and selectors steer the letters beside them and need no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const CAPITAL_H = 0x48;
const USUAL_CAP_HEIGHT = 0.7;

/** The width of the line round each letter that makes a font of one weight bold, as a share of the type size. */
const THICKENING = 0.04;

interface Face {
  readonly file: FontFile;
  /** The option that gives another in its place. */
  readonly option: 'font' | 'headingFont';
  readonly capHeight: number;
  readonly thickening?: number;
  /** The characters that it is known to print. */
  readonly printable: Set<string>;
  shape(text: string): PlacedGlyph[];
  widthOf(text: string): number;
}

function faceOf(file: FontFile, byPairs: boolean): Face {
  const shape = shaperOf(file, byPairs);
  // Many fonts do not state the height of their capitals, so one is measured.
  const capital = file.hasGlyphForCodePoint(CAPITAL_H) ? file.glyphForCodePoint(CAPITAL_H).bbox.maxY : 0;
  return {
    file,
    option: 'font',
    capHeight: capital > 0 ? capital / file.unitsPerEm : USUAL_CAP_HEIGHT,
    printable: new Set(),
    shape,
    widthOf: cached((text) => shape(text).reduce((sum, { advance }) => sum + advance, 0)),
  };
}

/** A glyph is read only when it is used, so a file that was cut short may fail at any letter. */
function isSound(file: FontFile, point: number): boolean {
  try {
    const { path, advanceWidth } = file.glyphForCodePoint(point);
    return path !== undefined && Number.isFinite(advanceWidth);
  } catch {
    return false;
  }
}

export class Typeface implements FontMetrics {
  constructor(readonly faces: Readonly<Record<Weight, Face>>) {}

  /** Why the text cannot be printed, if it cannot. */
  faultIn(text: string, weight: Weight = 'regular'): Message | undefined {
    const { file, printable, option: source } = this.faces[weight];
    for (const character of text) {
      if (printable.has(character)) continue;
      const point = character.codePointAt(0) as number;
      const isMissing = !file.hasGlyphForCodePoint(point);
      const name = file.familyName ?? 'that was given';
      if (isMissing && !INVISIBLE.test(character)) {
        const sign = `${quoted(character)} (U+${point.toString(16).toUpperCase().padStart(4, '0')})`;
        const where = character === text ? '' : `, which is in ${quoted(text)}`;
        return say`the font ${name} has no ${sign}${where}; give ${option(source)} a font that has it`;
      }
      if (!isMissing && !isSound(file, point))
        return say`the font ${name} is damaged at ${quoted(character)}; give ${option(source)} a sound copy`;
      printable.add(character);
    }
    return undefined;
  }

  capHeight(weight: Weight): number {
    return this.faces[weight].capHeight;
  }

  widthOf(text: string, weight: Weight): number {
    return this.faces[weight].widthOf(text);
  }

  /** All text is painted through this, so none can come out as an empty box. */
  glyphsOf(text: string, weight: Weight): PlacedGlyph[] {
    const fault = this.faultIn(text, weight);
    if (fault) throw new FatalError(fault);
    return this.faces[weight].shape(text);
  }
}

/** A typeface grows quicker as it is used, since it keeps what it has shaped. */
const opened: WeakMap<Assets | Uint8Array, Typeface> = new WeakMap();

function once(source: Assets | Uint8Array, open: () => Typeface): Typeface {
  return opened.get(source) ?? (opened.set(source, open()).get(source) as Typeface);
}

function builtInTypeface(assets: Assets): Typeface {
  const [regular, semibold, bold] = FONT_ASSETS.map((name) => faceOf(create(assets(name)) as FontFile, true));
  return new Typeface({ regular, semibold, bold, heading: bold });
}

/** A PDF takes neither web fonts, nor pictures for glyphs, nor PostScript outlines that vary. */
function isEmbeddable(file: FontFile): boolean {
  const outlines = file.type === 'TTF' ? file.getGlyph(0)?.type : undefined;
  return outlines === 'CFF' ? Object.keys(file.variationAxes).length === 0 : outlines !== undefined;
}

/** A static font serves for every weight. A variable one is set to each, since its default may be a hairline. */
function weightsOf(file: FontFile): Record<Weight, Face> {
  const axis = file.variationAxes.wght;
  const fixed = faceOf(file, false);
  const at = (weight: number): Face =>
    axis ? faceOf(file.getVariation({ wght: Math.max(axis.min, Math.min(axis.max, weight)) }), false) : fixed;
  const heading = at(900);
  return { regular: at(400), semibold: at(600), bold: axis ? heading : { ...fixed, thickening: THICKENING }, heading };
}

function usersTypeface(bytes: Uint8Array, source: Face['option']): Typeface {
  try {
    const created = create(bytes);
    const file = 'fonts' in created ? created.fonts[0] : created;
    if (isEmbeddable(file)) {
      // Tables are read when they are first used, so a damaged file must be made to show itself now.
      const subset = file.createSubset();
      for (const glyph of file.layout('Puzzle 1').glyphs) subset.includeGlyph(glyph);
      subset.encode();
      return new Typeface(weightsOf(file));
    }
  } catch {
    throw new InputError(say`this is not a font, or it is damaged; give ${option(source)} a .ttf or .otf file`);
  }
  throw new InputError(say`this kind of font cannot be embedded; give ${option(source)} a static .ttf or .otf file`);
}

/** A user's font. Of a collection, the first is taken. */
export function readTypeface(bytes: Uint8Array, source: Face['option'] = 'font'): Typeface {
  return once(bytes, () => usersTypeface(bytes, source));
}

/** The user's fonts. The built-in one stands for `font`, and that for `headingFont`. */
export interface Fonts {
  readonly font?: Uint8Array;
  readonly headingFont?: Uint8Array;
}

export function typefaceOf({ font, headingFont }: Fonts, assets: Assets): Typeface {
  const body = font ? readTypeface(font) : once(assets, () => builtInTypeface(assets));
  if (!headingFont) return body;
  const { heading } = readTypeface(headingFont, 'headingFont').faces;
  return new Typeface({ ...body.faces, heading: { ...heading, option: 'headingFont' } });
}
