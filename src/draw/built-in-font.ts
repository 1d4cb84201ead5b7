// Source Sans, the built-in font. Loading fontkit and reading the font's tables takes longer than all the rest of a
// worksheet. So the build asks fontkit about the commonest characters, and keeps its answers in a digest. The font itself
// is opened only for some other character.
import type { Font } from 'fontkit';
import { fontkit } from '../packages.js';
import { fromBase64 } from '../solve/wasm.js';
import type { Assets, FontName } from './assets.js';
import { base64 } from './bytes.js';
import {
  type FontFacts,
  type FontFile,
  type FontProgram,
  fontFileOf,
  type Glyph,
  type PlacedGlyph,
  type Subset,
} from './font-file.js';

interface CommonGlyph extends Glyph {
  /** In a subset that starts with all the common glyphs. */
  readonly code: number;
  readonly outline: string;
  /** By the next character, what is added to the advance. */
  readonly kerning: Readonly<Record<string, number>>;
}

interface Digest {
  readonly facts: FontFacts;
  /** By character. */
  readonly glyphs: Readonly<Record<string, CommonGlyph>>;
  /** The subset of all those glyphs, in base 64. */
  readonly program: Omit<FontProgram, 'deflated'> & { readonly deflated: string };
}

/** ASCII, the letters of Western Europe, and the usual punctuation. */
const COMMON = /[ -~¡©«·»¿À-ÿŒœ–—‘’“”„•…]/;
/**
 * Latin, Greek and Cyrillic letters in composed form, and ordinary punctuation. Such text needs only a glyph for each
 * letter, and kerning. Shaping each of a book's thousands of words in full would take a third of its time.
 */
const PLAIN = /^[ -~\u00a1-\u00ac\u00ae-\u024f\u0386-\u03ce\u0400-\u045f\u0490\u0491\u1e00-\u1eff\u2013-\u2026]*$/;

function kerningIn(font: Font, first: string, next: string): number {
  const { positions } = font.layout(first + next, { liga: false });
  return positions[0].xAdvance - font.glyphsForString(first)[0].advanceWidth;
}

/** For the build. */
export function digestText(bytes: Uint8Array): string {
  const font = fontkit().create(bytes) as Font;
  const file = fontFileOf(font);
  const subset = file.newSubset();
  const characters = font.characterSet.map((point) => String.fromCodePoint(point)).filter((one) => COMMON.test(one));
  const glyphs = characters.map((character) => {
    const [{ id, advanceWidth }] = font.glyphsForString(character);
    const glyph = { id, advanceWidth, codePoints: [character.charCodeAt(0)] };
    const pairs = characters
      .map((next) => [next, kerningIn(font, character, next)])
      .filter(([, amount]) => amount !== 0);
    const more = { code: subset.include(glyph), outline: file.outlineOf(glyph), kerning: Object.fromEntries(pairs) };
    return [character, { ...glyph, ...more } satisfies CommonGlyph];
  });
  const program = subset.program();
  const digest: Digest = {
    facts: file.facts,
    glyphs: Object.fromEntries(glyphs),
    program: { ...program, deflated: base64(program.deflated) },
  };
  return JSON.stringify(digest);
}

export function builtInFont(name: FontName, assets: Assets): FontFile {
  const { facts, glyphs, program }: Digest = JSON.parse(new TextDecoder().decode(assets(`${name}.json`)));
  const common = new Map(Object.entries(glyphs));
  const byId = new Map(Array.from(common.values(), (glyph) => [glyph.id, glyph]));
  const otherPairs = new Map<string, number>();
  let opened: { font: Font; file: FontFile } | undefined;

  function whole(): NonNullable<typeof opened> {
    if (opened) return opened;
    const font = fontkit().create(assets(`${name}.ttf`)) as Font;
    opened = { font, file: fontFileOf(font) };
    return opened;
  }

  function kerning(first: string, next: string): number {
    if (common.has(first) && common.has(next)) return common.get(first)?.kerning[next] ?? 0;
    if (!otherPairs.has(first + next)) otherPairs.set(first + next, kerningIn(whole().font, first, next));
    return otherPairs.get(first + next) as number;
  }

  function layOut(run: string, isRightToLeft: boolean): PlacedGlyph[] {
    if (isRightToLeft || !PLAIN.test(run)) return whole().file.layOut(run, isRightToLeft);
    return Array.from(run, (character, index) => {
      const glyph = common.get(character) ?? whole().font.glyphsForString(character)[0];
      const advance = glyph.advanceWidth + (index + 1 < run.length ? kerning(character, run[index + 1]) : 0);
      return { glyph, advance: advance / facts.unitsPerEm, x: 0, y: 0 };
    });
  }

  function newSubset(): Subset {
    let larger: Subset | undefined;
    function includeOther(glyph: Glyph): number {
      if (!larger) {
        larger = whole().file.newSubset();
        for (const one of [...byId.values()].sort((a, b) => a.code - b.code)) larger.include(one);
      }
      return larger.include(glyph);
    }
    return {
      include: (glyph) => byId.get(glyph.id)?.code ?? includeOther(glyph),
      program: () => larger?.program() ?? { ...program, deflated: fromBase64(program.deflated) },
    };
  }

  return {
    facts,
    stateOf: (point) => (common.has(String.fromCodePoint(point)) ? 'sound' : whole().file.stateOf(point)),
    layOut,
    outlineOf: (glyph) => byId.get(glyph.id)?.outline ?? whole().file.outlineOf(glyph),
    newSubset,
  };
}
