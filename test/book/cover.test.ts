import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { scratch } from '../support/command.js';
import { expectPrintable, expectTrueKeys, makeBook, search } from './checks.js';
import { readPdf, tintedCells } from './read-pdf.js';

const PETS = { 'pets.txt': 'cat\ndog\nrabbit\nhamster' };

function png(width, height) {
  const picture = new PNG({ width, height });
  picture.data.fill(90);
  return PNG.sync.write(picture);
}

async function withCover(args, files = {}) {
  const book = await makeBook(['pets.txt', '--cover', 'cover.pdf', ...args], { ...PETS, ...files });
  const { pages, source } = await readPdf(book.folder.path('cover.pdf'));
  expect(pages.length).toBe(1);
  expect(source).not.toMatch(/\/(ExtGState|SMask)\b/);
  return { book, cover: pages[0] };
}

test.each([
  ['6x9', 'white', 0.002252, 20, false],
  ['5x8', 'cream', 0.0025, 130, true],
  ['8.5x8.5', 'color', 0.002347, 130, true],
])(
  'at %s on %s paper the cover fits its book and keeps to the rules',
  async (trim, paper, thickness, count, hasSpineText) => {
    const flags = [
      '--trim',
      trim,
      '--paper',
      paper,
      '--count',
      `${count}`,
      '--title',
      'Pets at Play',
      '--author',
      'Example Press',
    ];
    const { book, cover } = await withCover(flags);
    const [width, height] = trim.split('x').map((side) => 72 * side);
    const spine = 72 * thickness * book.pages.length;
    expect([cover.width, cover.height]).toEqual([expect.closeTo(18 + 2 * width + spine, 2), height + 18]);
    expect(book.stderr).toContain(`${Number((cover.width / 72).toFixed(3))} × ${cover.height / 72} in with bleed`);
    const ends = cover.texts.flatMap(({ left, baseline, end }) => [[left, baseline], end]);
    expect(ends.filter(([x, y]) => x < 18 || y < 18 || x > cover.width - 18 || y > cover.height - 18)).toEqual([]);
    const fold = 9 + width;
    const onSpine = cover.texts.filter(({ left }) => left > fold - 9 && left < fold + spine + 9);
    expect(onSpine.map(({ text }) => text)).toEqual(hasSpineText ? ['PETS AT PLAY', 'Example Press'] : []);
    for (const { left, size } of onSpine)
      expect([left - 0.22 * size > fold + 4.5, left + 0.75 * size < fold + spine - 4.5]).toEqual([true, true]);
    const isInBarcode = ([x, y]) =>
      x > fold - 162 && x < fold - 18 && y > cover.height - 27 - 86.4 && y < cover.height - 27;
    const drawn = cover.paths.filter(({ dashed }) => !dashed).flatMap(({ points }) => points);
    expect([...ends, ...drawn].filter(isInBarcode)).toEqual([]);
    expect(cover.text).toContain(`${count} PUZZLES`);
    for (const word of ['PETS', 'PLAY']) expect(search(book.pages[0].grids[0], word).length).toBe(1);
    expect(cover.grids.length).toBe(2);
  },
);

test("the publisher's blurb and picture are used, and a coarse picture is warned of", async () => {
  const files = { 'front.png': png(600, 600), 'blurb.txt': 'Good for rainy days.\n\nAnd for fine ones.' };
  const { book, cover } = await withCover(
    ['--blurb', 'blurb.txt', '--cover-image', 'front.png', '--large-print'],
    files,
  );
  expect(cover.text).toMatch(/LARGE PRINT.*Good for rainy days\. And for fine ones\./);
  const [{ pixels, corners }] = cover.pictures;
  expect(pixels).toEqual([600, 600]);
  expect(corners[1][0] - corners[0][0]).toBeCloseTo(corners[1][1] - corners[0][1], 1);
  expect(corners[1][0]).toBeGreaterThanOrEqual(cover.width - 0.1);
  expect(book.stderr).toMatch(/front.png: 600×600 pixels print at 70 dpi/);
});

test('pages of your own go before and after, and the keys may have a file of their own', async () => {
  const files = { ...PETS, 'intro.txt': `Welcome\n\n${'A line of thanks.\n'.repeat(50)}`, 'end.png': png(2400, 300) };
  const book = await makeBook(
    ['pets.txt', '--count', '3', '--before', 'intro.txt', '--after', 'end.png', '--keys', 'keys.pdf'],
    files,
  );
  expect(book.pages[2].text).toMatch(/^Welcome A line of thanks\./);
  expect(
    book.pages
      .map(({ text }) => text)
      .join(' ')
      .match(/thanks/g).length,
  ).toBe(50);
  expect(book.pages[book.puzzles[2].number].pictures.length).toBe(1);
  expect(book.pages[5].text).toContain(`1 Pets ${book.puzzles[0].number}`);
  expect(book.pages.map(({ text }) => text).join()).not.toMatch(/answer/i);
  expect(book.stderr).not.toContain('blurred');
  const keys = await readPdf(book.folder.path('keys.pdf'));
  expectPrintable(keys);
  expectTrueKeys({ puzzles: book.puzzles, keyPages: keys.pages });
});

test.each([
  [['--cover', 'c.pdf', '--cover-image', 'pets.txt'], 1, /pets\.txt: this is not a PNG or JPEG/],
  [['--cover', 'c.pdf', '--cover-image', 'cut.png'], 1, /cut\.png: .* damaged/],
  [['--cover', 'c.pdf', '--blurb', 'word '.repeat(5000), '--lock', 'l.jsonl'], 2, /--blurb does not fit/],
  [['--cover', 'b.pdf'], 2, /--out and --cover are both b\.pdf/],
  [['--cover', 'c.pdf', '--worksheet'], 2, /--cover is for a book/],
  [['--before', 'page.pdf'], 1, /page\.pdf: this is a document/],
  [['--lock', 'pets.txt'], 2, /would replace the input/],
  [['--lock', 'cut.png'], 1, /cut\.png/],
  [['--volumes', '2'], 2, /--out needs \{n\}/],
])('%#: a fault is told, and no file is written', async (args, status, message) => {
  const files = { ...PETS, 'cut.png': png(50, 50).subarray(0, 60), 'page.pdf': '%PDF-1.4' };
  const folder = scratch(files);
  expect(await folder.run(['book', 'pets.txt', '--out', 'b.pdf', ...args])).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
  expect(folder.list()).toEqual(Object.keys(files).sort());
});

test.each([
  ['with bleed', 1225, 1850, [0, 666], 441, false],
  ['without bleed', 1200, 1800, [9, 657], 432, false],
  ['square', 900, 900, [117, 549], 432, true],
])('a finished front %s is printed whole, with nothing over it', async (_, width, height, ends, wide, isOdd) => {
  const flags = ['--trim', '6x9', '--cover-art', 'front.png', '--spine', '0.5'];
  const { book, cover } = await withCover(flags, { 'front.png': png(width, height) });
  const [topLeft, bottomRight] = cover.pictures.at(-1).corners;
  const front = 72 * (0.125 + 6 + 0.5);
  expect([topLeft[0], bottomRight[0], topLeft[1], bottomRight[1]].map(Math.round)).toEqual([
    front,
    front + wide,
    ...ends,
  ]);
  expect(cover.width).toBe(front + 441);
  expect(cover.texts.filter(({ left }) => left > front)).toEqual([]);
  expect(book.stderr.includes('not the shape of the front')).toBe(isOdd);
  expect(book.stderr).toContain('--spine 0.5 is far from the usual');
});

test.each(['classic', 'modern', 'framed'])(
  'a %s cover breaks its title at the sense, and rings no THE',
  async (layout) => {
    const { book, cover } = await withCover(['--layout', layout, '--title', 'The Joy of Pets Word Search']);
    for (const page of [book.pages[0], cover]) {
      const lines = page.prose.map(({ text }) => text).filter((text) => /\b(?:joy|pets|search)\b/i.test(text));
      expect(lines.join(' ').toLowerCase()).toBe('the joy of pets word search');
      expect(lines.filter((line) => /(?:the|of|word)$/i.test(line))).toEqual([]);
    }
    expect(tintedCells(book.pages[0], book.pages[0].grids[0]).map((cells) => cells.split(' ').length)).toEqual([
      3, 4, 4, 6,
    ]);
    expectPrintable(book);
    expectTrueKeys(book);
  },
);
