// Text to glyphs and their places. Full shaping of each of a book's thousands of words would take a third
// of the running time. Plain text needs only a glyph a letter and kerning, so each pair is shaped once.
import bidiModule, { type Bidi } from 'bidi-js';
import type { Font as FontFile, Glyph } from 'fontkit';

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
export function shaperOf(file: FontFile, byPairs: boolean): (text: string) => PlacedGlyph[] {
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
