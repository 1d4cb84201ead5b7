// A font for each weight: which characters it has, and the glyphs and width of a text.
import bidiModule, { type Bidi } from 'bidi-js';
import type { Font } from 'fontkit';
import { fontkit } from '../packages.js';
import { FatalError, InputError } from '../puzzle/errors.js';
import { type Message, option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { type Assets, FONT_NAMES } from './assets.js';
import { builtInFont } from './built-in-font.js';
import type { FontMetrics, Weight } from './drawing.js';
import { type FontFile, fontFileOf, type PlacedGlyph } from './font-file.js';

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

function cached<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => (known.get(text) ?? known.set(text, compute(text)).get(text)) as T;
}

/** Joiners and selectors steer the letters beside them and need no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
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

function faceOf(file: FontFile): Face {
  const [leftwards, rightwards] = [true, false].map((isRightToLeft) =>
    cached((run) => file.layOut(run, isRightToLeft)),
  );
  const shape = (text: string): PlacedGlyph[] => {
    const glyphs: PlacedGlyph[] = [];
    for (const run of runsOf(text))
      for (const glyph of (run.isRightToLeft ? leftwards : rightwards)(run.text)) glyphs.push(glyph);
    return glyphs;
  };
  const { capHeight, unitsPerEm } = file.facts;
  return {
    file,
    option: 'font',
    capHeight: capHeight / unitsPerEm || USUAL_CAP_HEIGHT,
    printable: new Set(),
    shape: cached(shape),
    widthOf: cached((text) => shape(text).reduce((sum, { advance }) => sum + advance, 0)),
  };
}

export class Typeface implements FontMetrics {
  constructor(readonly faces: Readonly<Record<Weight, Face>>) {}

  /** Why the text cannot be printed, if it cannot. */
  faultIn(text: string, weight: Weight = 'regular'): Message | undefined {
    const { file, printable, option: source } = this.faces[weight];
    if (printable.has(text)) return undefined;
    for (const character of text) {
      if (printable.has(character)) continue;
      const point = character.codePointAt(0) as number;
      const state = file.stateOf(point);
      const name = file.facts.familyName ?? 'that was given';
      if (state === 'missing' && !INVISIBLE.test(character)) {
        const sign = `${quoted(character)} (U+${point.toString(16).toUpperCase().padStart(4, '0')})`;
        const where = character === text ? '' : `, which is in ${quoted(text)}`;
        return say`the font ${name} has no ${sign}${where}; give ${option(source)} a font that has it`;
      }
      if (state === 'damaged')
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
  const [regular, semibold, bold] = FONT_NAMES.map((name) => faceOf(builtInFont(name, assets)));
  return new Typeface({ regular, semibold, bold, heading: bold });
}

/** A PDF takes neither web fonts, nor pictures for glyphs, nor PostScript outlines that vary. */
function isEmbeddable(file: Font): boolean {
  const outlines = file.type === 'TTF' ? file.getGlyph(0)?.type : undefined;
  return outlines === 'CFF' ? Object.keys(file.variationAxes).length === 0 : outlines !== undefined;
}

/** A static font serves for every weight. A variable one is set to each, since its default may be a hairline. */
function weightsOf(file: Font): Record<Weight, Face> {
  const axis = file.variationAxes.wght;
  const fixed = faceOf(fontFileOf(file));
  const at = (weight: number): Face =>
    axis ? faceOf(fontFileOf(file.getVariation({ wght: Math.max(axis.min, Math.min(axis.max, weight)) }))) : fixed;
  const heading = at(900);
  return { regular: at(400), semibold: at(600), bold: axis ? heading : { ...fixed, thickening: THICKENING }, heading };
}

function usersTypeface(bytes: Uint8Array, source: Face['option']): Typeface {
  try {
    const created = fontkit().create(bytes);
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
