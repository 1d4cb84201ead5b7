// The part of a font that a PDF uses, embedded with the map that lets its text be searched and copied.

import type { FontFile, Glyph, Subset } from '../font-file.js';
import { hexString, type PdfObjects } from './objects.js';

/** A PDF measures glyphs in these parts of the type size. */
export const GLYPH_UNITS = 1000;
const FLAGS = { symbolic: 4, italic: 64 } as const;

function hexCode(code: number): string {
  return `<${code.toString(16).padStart(4, '0')}>`;
}

function unicodeMap(glyphs: readonly Glyph[]): string {
  const entries = glyphs.flatMap(({ codePoints }, code) =>
    codePoints.length > 0
      ? `1 beginbfchar ${hexCode(code)} ${hexString(String.fromCodePoint(...codePoints))} endbfchar`
      : [],
  );
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
${entries.join('\n')}
endcmap CMapName currentdict /CMap defineresource pop end end`;
}

export class PdfFont {
  private readonly subset: Subset;
  /** Those that were used, by their codes in the subset. It has holes. */
  private readonly glyphs: Glyph[] = [];

  constructor(
    readonly name: string,
    private readonly file: FontFile,
  ) {
    this.subset = file.newSubset();
  }

  /** The string that shows the glyph. */
  encode(glyph: Glyph): string {
    const code = this.subset.include(glyph);
    this.glyphs[code] ??= glyph;
    return hexCode(code);
  }

  /** A length in the font's own units, in a PDF's. */
  scaled(length: number): number {
    return (length * GLYPH_UNITS) / this.file.facts.unitsPerEm;
  }

  /** Writes the font, and gives the reference to it. */
  embed(objects: PdfObjects): string {
    const { postscriptName, box, italicAngle, ascent, descent, capHeight } = this.file.facts;
    const lengths = (...values: number[]): string => values.map((value) => this.scaled(value)).join(' ');
    const { deflated, length, isPostScript, tag } = this.subset.program();
    const program = (entries: string): string => objects.addEncoded(deflated, '/FlateDecode', entries);
    const name = `/${tag}+${(postscriptName ?? 'Font').replace(/[^\w-]/g, '_')}`;
    const [kind, outlines] = isPostScript
      ? ['/CIDFontType0', `/FontFile3 ${program('/Subtype /CIDFontType0C')}`]
      : ['/CIDFontType2 /CIDToGIDMap /Identity', `/FontFile2 ${program(`/Length1 ${length}`)}`];
    const descriptor = objects.add(`/Type /FontDescriptor /FontName ${name} ${outlines}
/Flags ${FLAGS.symbolic + (italicAngle ? FLAGS.italic : 0)} /ItalicAngle ${italicAngle} /StemV 0
/FontBBox [${lengths(...box)}]
/Ascent ${lengths(ascent)} /Descent ${lengths(descent)} /CapHeight ${lengths(capHeight || ascent)}`);
    const glyphs = objects.add(`/Type /Font /Subtype ${kind} /BaseFont ${name} /FontDescriptor ${descriptor}
/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>
/W [${this.glyphs.flatMap(({ advanceWidth }, code) => `${code} [${lengths(advanceWidth)}]`).join(' ')}]`);
    return objects.add(`/Type /Font /Subtype /Type0 /BaseFont ${name} /Encoding /Identity-H
/DescendantFonts [${glyphs}] /ToUnicode ${objects.addStream(unicodeMap(this.glyphs))}`);
  }
}
