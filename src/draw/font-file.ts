// A TrueType or OpenType file, as fontkit reads it: its glyphs, how they are set in a line, and a subset for a PDF.
import { zlibSync } from 'fflate';
import type { Font } from 'fontkit';
import { digestOf } from './bytes.js';

export interface Glyph {
  readonly id: number;
  /** In the font's own units. */
  readonly advanceWidth: number;
  /** The characters that it stands for. */
  readonly codePoints: readonly number[];
}

/** Lengths are fractions of the type size, with y running up. */
export interface PlacedGlyph {
  readonly glyph: Glyph;
  readonly advance: number;
  readonly x: number;
  readonly y: number;
}

/** Lengths are in the font's own units. */
export interface FontFacts {
  readonly familyName: string | null;
  readonly postscriptName: string | null;
  readonly unitsPerEm: number;
  readonly box: readonly number[];
  readonly italicAngle: number;
  readonly ascent: number;
  readonly descent: number;
  /** Many fonts do not state it, so an H is measured. It is 0 if there is none. */
  readonly capHeight: number;
}

/** A font as a PDF holds it. */
export interface FontProgram {
  readonly deflated: Uint8Array;
  /** Before it was deflated. */
  readonly length: number;
  readonly isPostScript: boolean;
  /** Six capitals that tell this subset from others of the same font, as when two books are merged. */
  readonly tag: string;
}

export interface Subset {
  /** Gives the glyph's code in the subset. */
  include(glyph: Glyph): number;
  program(): FontProgram;
}

export interface FontFile {
  readonly facts: FontFacts;
  stateOf(codePoint: number): 'sound' | 'missing' | 'damaged';
  /** A run in one direction, in the order of reading. */
  layOut(run: string, isRightToLeft: boolean): PlacedGlyph[];
  /** As the data of an SVG path, with y running up. It is empty for a space. */
  outlineOf(glyph: Glyph): string;
  newSubset(): Subset;
}

const CAPITAL_H = 0x48;
/** The first byte of PostScript outlines, which no TrueType file has. */
const CFF_VERSION = 1;

function factsOf(font: Font): FontFacts {
  const { familyName, postscriptName, unitsPerEm, bbox, italicAngle, ascent, descent } = font;
  const capHeight = font.hasGlyphForCodePoint(CAPITAL_H) ? font.glyphForCodePoint(CAPITAL_H).bbox.maxY : 0;
  const box = [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY];
  return {
    familyName,
    postscriptName,
    unitsPerEm,
    box,
    italicAngle,
    ascent,
    descent,
    capHeight: Math.max(0, capHeight),
  };
}

function programOf(bytes: Uint8Array): FontProgram {
  const tag = String.fromCharCode(
    ...digestOf(bytes)
      .subarray(0, 6)
      .map((byte) => 65 + (byte % 26)),
  );
  return { deflated: zlibSync(bytes), length: bytes.length, isPostScript: bytes[0] === CFF_VERSION, tag };
}

export function fontFileOf(font: Font): FontFile {
  const em = font.unitsPerEm;
  const outlines = new Map<number, string>();
  return {
    facts: factsOf(font),
    stateOf(codePoint): ReturnType<FontFile['stateOf']> {
      if (!font.hasGlyphForCodePoint(codePoint)) return 'missing';
      // A glyph is read only when it is used, so a file that was cut short may fail at any letter.
      try {
        const { path, advanceWidth } = font.glyphForCodePoint(codePoint);
        return path !== undefined && Number.isFinite(advanceWidth) ? 'sound' : 'damaged';
      } catch {
        return 'damaged';
      }
    },
    layOut(run, isRightToLeft): PlacedGlyph[] {
      const { glyphs, positions } = font.layout(
        run,
        undefined,
        undefined,
        undefined,
        isRightToLeft ? 'rtl' : undefined,
      );
      return positions.map(({ xAdvance, xOffset, yOffset }, index) => {
        return { glyph: glyphs[index], advance: xAdvance / em, x: xOffset / em, y: yOffset / em };
      });
    },
    outlineOf({ id }): string {
      if (!outlines.has(id)) outlines.set(id, font.getGlyph(id).path.toSVG());
      return outlines.get(id) as string;
    },
    newSubset(): Subset {
      const subset = font.createSubset();
      return { include: ({ id }) => subset.includeGlyph(font.getGlyph(id)), program: () => programOf(subset.encode()) };
    },
  };
}
