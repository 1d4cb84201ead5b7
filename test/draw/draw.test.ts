import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { GREYS } from '../../src/draw/drawing.js';
import { drawGrid, scaleToFit } from '../../src/draw/grid.js';
import { outlineOf } from '../../src/draw/paths.js';
import { PdfDocument } from '../../src/draw/pdf/document.js';
import { ringOf } from '../../src/draw/rings.js';
import { breakEvenly, breakLines, lineAt } from '../../src/draw/text.js';
import { runsOf, typefaceOf } from '../../src/draw/typeface.js';
import { packagedAssets } from '../../src/jobs/disk.js';
import { makeGrid } from '../../src/puzzle/grid.js';
import { makePlace } from '../../src/puzzle/place.js';
import { readPdf } from '../book/read-pdf.js';
import { ROOT, scratch } from '../support/command.js';

const metrics = { capHeight: () => 0.7, widthOf: (text) => 0.6 * text.length };
const UNIT = { x: 0, y: 0, cell: 1 };
const typeface = typefaceOf({}, packagedAssets);

function pdfOf(graphics, info = {}) {
  const pdf = new PdfDocument(typeface);
  pdf.add({ width: 200, height: 300, origin: [10, 10], graphics });
  const path = scratch({}).path('drawing.pdf');
  writeFileSync(path, pdf.end(info));
  return readPdf(path);
}

function key(palette?) {
  const grid = makeGrid(['CAT', 'XYZ']);
  const scale = scaleToFit(grid, { width: 100, height: 100, leastLetter: 0 }, 'key');
  return drawGrid(typeface, grid, scale, [0, 0], { words: [{ place: makePlace(0, 2), length: 3 }], palette });
}

test('a ring is closed round a whole word, and open where a word wraps', () => {
  const size = { rows: 3, cols: 4 };
  const closed = (place, length) => ringOf(size, UNIT, place, length, 0.2).borders.map((path) => path.closed);
  expect(closed(makePlace(0, 2), 4)).toEqual([true]);
  expect(closed(makePlace(2, 2), 4)).toEqual([false, false]);
  // The middle piece of three has two open ends, so each of its sides is a line of its own.
  expect(closed(makePlace(0, 3), 5)).toEqual([false, false, false, false]);
});

test('an outline goes round each island and each hole, and joins cells that touch at a corner', () => {
  const count = (...rows) => Object.values(outlineOf(makeGrid(rows), UNIT, 0.25, 0.4)).flat().length;
  expect([count('AA', 'AA'), count('A.A'), count('AAA', 'A.A', 'AAA'), count('A.', '.A')]).toEqual([1, 2, 2, 1]);
});

test('centred text does not end on a line of one word', () => {
  const [{ lines }] = breakEvenly(metrics, ['one two six ten red oak'], { weight: 'regular', size: 1 }, 12);
  expect(lines).toEqual(['one two six', 'ten red oak']);
});

test.each([
  ['JACK-IN-THE-BOX', 9, ['JACK-IN-', 'THE-BOX']],
  ['Oh là là !', 8, ['Oh là', 'là !']],
  ['動物園、水族館', 3, ['動物', '園、水', '族館']],
  ['UNBREAKABLE', 5, undefined],
])('%s breaks into lines of %d letters where Unicode allows', (text, letters, lines) => {
  expect(breakLines(metrics, text, { weight: 'regular', size: 10 }, 6 * letters + 1)?.lines).toEqual(lines);
});

test('plain text is kerned as the full shaper would kern it', () => {
  const file = create(readFileSync(join(ROOT, 'dist/lib/fonts/SourceSans3-Regular.ttf')));
  const birds = readFileSync(join(ROOT, 'data/themes/birds.txt'), 'utf8').split(/\s+/).filter(Boolean);
  const words = [...birds, 'AVATAR,', 'Tête', 'Łódź', '“To”', 'Γάτα', 'αυλα', 'Гусь', 'удача', 'q\u0323\u0307'];
  for (const word of words.flatMap((text) => [text, text.toUpperCase()])) {
    const { glyphs, positions } = file.layout(word, { liga: false });
    expect(
      typeface.glyphsOf(word, 'regular').map(({ glyph, advance }) => [glyph.id, advance]),
      word,
    ).toEqual(glyphs.map(({ id }, index) => [id, positions[index].xAdvance / file.unitsPerEm]));
  }
});

test('a number beside right-to-left words is not turned round with them', () => {
  const fromTheLeft = runsOf('12. חיות בית (4)').map(({ text, isRightToLeft }) => [text, isRightToLeft]);
  expect(fromTheLeft).toEqual([
    ['(', true],
    ['4', false],
    ['. חיות בית )', true],
    ['12', false],
  ]);
});

test('text in a PDF reads back as written, and is as wide as it was measured', async () => {
  const text = 'AVATAR (Γάτα) \\ Гусь';
  const { pages, info } = await pdfOf([lineAt(typeface, text, { weight: 'heading', size: 10 }, 50, { x: 5 })], {
    title: text,
  });
  const right = expect.closeTo(15 + 10 * typeface.widthOf(text, 'heading'));
  expect(pages[0].prose).toMatchObject([{ text, left: 15, right }]);
  expect(info.Title).toBe(text);
});

test('a key takes the colours of its palette', async () => {
  const { pages } = await pdfOf(key({ ...GREYS, ink: [0, 0, 1], soft: [1, 0, 0], tint: [1, 1, 0] }));
  expect(pages[0].colours).toEqual(new Set(['#0000ff', '#ff0000', '#ffff00']));
});

test('greys are in the grey colour space, not mixed from three inks', async () => {
  const { source } = await pdfOf(key());
  const content = inflateSync(Buffer.from(/stream\n(.*?)\nendstream/s.exec(source)[1], 'latin1')).toString();
  expect(new Set(content.match(/\b(g|rg|k|scn?)\b/gi))).toEqual(new Set(['g', 'G']));
});

// A reader mends a wrong table without a word, but a printer's check refuses the file.
test('the table at the end of a PDF points to each of its objects', async () => {
  const { source } = await pdfOf(key());
  const table = source.slice(Number(/startxref\n(\d+)\n%%EOF\n$/.exec(source)[1]));
  const starts = Array.from(source.matchAll(/(?<=\n)(\d+) 0 obj\n/g)).sort((a, b) => a[1] - b[1]);
  const rows = starts.map(({ index }) => `${String(index).padStart(10, '0')} 00000 n \n`).join('');
  expect(table.split('trailer')[0]).toBe(`xref\n0 ${starts.length + 1}\n0000000000 65535 f \n${rows}`);
});
