// Books with chapters, texts and pictures, in large type, and sheets at several levels.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { ROOT, scratch } from '../support/command.js';
import { expectPrintable, expectTrueKeys, faultsOf, makeBook, search } from './checks.js';
import { listedWords, readPdf } from './read-pdf.js';

const SAMPLE = join(ROOT, 'data/books/garden-year.csv');
const STORY =
  'The Storm\n\nAll night the *wind* shook the *barn*. By *morning* the wind was gone,\nand so was the *roof*.\n';
const PETS = { 'pets.txt': 'cat\ndog\nrabbit\nhamster\nparrot\ngoldfish\nkitten\npuppy\ntortoise\npony\n' };
const linesOf = ({ prose }) => prose.map(({ text }) => text);
const picture = (width, height) => PNG.sync.write(new PNG({ width, height }));

describe('chapters', () => {
  test.each(['classic', 'modern', 'framed'])(
    'start on the right and keep their puzzles, in a %s book',
    async (layout) => {
      const book = await makeBook([SAMPLE, '--count', '22', '--list', 'words', '--trim', '6x9', '--layout', layout]);
      const dividers = book.pages.slice(4).filter(({ grids, prose }) => grids.length === 0 && prose.length > 0);
      expect(dividers.map((page) => linesOf(page).slice(0, 2).join(' '))).toEqual([
        'Spring 6 Puzzles',
        'Summer 6 Puzzles',
        'Autumn 6 Puzzles',
        'Winter 4 Puzzles',
      ]);
      const contents = book.pages
        .slice(3, dividers[0].number - 1)
        .map(({ text }) => text)
        .join(' ');
      for (const page of dividers) {
        expect(page.number % 2).toBe(1);
        expect(contents).toContain(`${linesOf(page)[0]} ${page.number} `);
      }
      for (const [index, page] of book.puzzles.entries()) {
        const [chapter, , ...titles] = linesOf(dividers.findLast(({ number }) => number < page.number));
        const title = titles.find((each) => linesOf(page).includes(each));
        expect(linesOf(page)).toContain(chapter);
        expect(contents).toContain(`${index + 1} ${title} ${page.number} `);
      }
      expectPrintable(book);
      expectTrueKeys(book);
    },
  );

  test('come from folders, unless they are omitted', async () => {
    const files = Object.fromEntries(
      ['2-land/cats', '2-land/more/dogs', '10-at-sea/fish'].map((name) => [`lists/${name}.txt`, PETS['pets.txt']]),
    );
    expect((await makeBook(['lists'], files)).pages[3].text).toMatch(
      /^Contents Land 5 1 Cats 6 2 Dogs 7 At Sea 9 3 Fish 10/,
    );
    expect((await makeBook(['lists', '--omit', 'chapters'], files)).pages[3].text).toMatch(
      /^Contents 1 Cats 5 2 Dogs 6 3/,
    );
  });
});

describe('a text', () => {
  test('makes a puzzle alone, and stands for the list', async () => {
    const book = await makeBook(['story.txt', '--list', 'none'], { 'story.txt': STORY });
    const [page] = book.puzzles;
    const bold = ['wind', 'barn', 'morning', 'wind', 'roof'];
    expect(linesOf(page).filter((text) => /^\w+$/.test(text) && text.length > 2)).toEqual(bold);
    for (const word of bold) expect(search(page.grids[0], word.toUpperCase()).length).toBe(1);
    expect([listedWords(page), page.text]).toEqual([[], expect.stringMatching(/The Storm.*Find the 4 words in bold/)]);
    expect(book.pages[2].text).toContain('The words in bold');
    expectPrintable(book);
  });

  test('is named if it is too long', async () => {
    const folder = scratch({ 'story.txt': STORY + 'It rained and it rained again. '.repeat(150) });
    const result = await folder.run(['book', 'story.txt', '--trim', '5x8', '--out', 'b.pdf']);
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/"The Storm": the text "All night.* is too long/),
    });
  });

  test('is on pictures and playable pages, as text, and survives JSON', async () => {
    const folder = scratch({ 'story.txt': STORY.replace('gone', '<gone>') });
    folder.write('p.json', (await folder.run(['generate', 'story.txt', '--format', 'json'])).stdout);
    for (const args of [
      ['generate', 'story.txt'],
      ['solve', 'p.json'],
    ]) {
      const svg = await folder.run([...args, '--format', 'svg']);
      const html = await folder.run([...args, '--format', 'html']);
      expect(svg.stdout).toMatch(/<g aria-label="barn"><use xlink:href="#bold-/);
      expect(html.stdout).toMatch(/<b data-word="0">barn<\/b>.*&#60;gone&#62;/);
    }
  });
});

describe('a picture', () => {
  const files = {
    'in/kids.csv':
      'chapter,theme,words,picture,text\nHome,Pets,"cat,dog,pony",art\\tall.png,A dog barks.\n,Toys,"ball,kite",art/wide.png',
    'in/art/tall.png': picture(700, 1400),
    'in/art/wide.png': picture(2400, 500),
  };

  test('is whole, and clear of all else', async () => {
    const book = await makeBook(['in/kids.csv'], files);
    for (const [index, page] of book.puzzles.entries()) {
      const [{ pixels, corners }] = page.pictures;
      const [[left, top], [right, bottom]] = corners;
      expect((right - left) / (bottom - top)).toBeCloseTo(pixels[0] / pixels[1], 2);
      expect(pixels[0]).toBe([700, 2400][index]);
      expect(page.texts.filter((text) => text.bottom > top && text.top < bottom)).toEqual([]);
      expect(faultsOf({ ...page, unknown: [] }, book.pages.length)).toEqual([]);
    }
  });

  test('comes back with the chapters and texts when a lock is printed', async () => {
    const { folder, puzzles } = await makeBook(['in/kids.csv', '--lock', 'grids/b.lock'], files);
    expect(await folder.run(['book', 'grids/b.lock', '--out', 'again.pdf'])).toMatchObject({ status: 0 });
    const { pages } = await readPdf(folder.path('again.pdf'));
    for (const { number, text, pictures } of puzzles) expect(pages[number - 1]).toMatchObject({ text, pictures });
  });

  test('that is missing is named with its line', async () => {
    const result = await scratch({ 'kids.csv': files['in/kids.csv'] }).run(['book', 'kids.csv', '--out', 'b.pdf']);
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/kids.csv:3: .*there is no picture art.wide.png/),
    });
  });
});

describe('large print', () => {
  test.each([
    ['8.5x11', 24],
    ['8.5x11', 36],
    ['6x9', 30],
  ])('at %s in %i pt sets the grid and the words in that size', async (trim, size) => {
    const book = await makeBook(['--count', '4', '--trim', trim, '--type-size', String(size)]);
    for (const page of book.puzzles) {
      const words = page.prose.filter(({ text }) => listedWords(page).includes(text));
      expect(new Set([page.grids[0], ...words].map((each) => each.size))).toEqual(new Set([size]));
      expect(words.length).toBeGreaterThan(3);
    }
    expectPrintable(book);
    expectTrueKeys(book);
  });

  test.each([[[]], [['--keys-per-page', '4']]])('has four keys a page in 16 pt, with no warning: %j', async (flags) => {
    const book = await makeBook(['--count', '20', '--large-print', ...flags]);
    expect(book.keyPages.map(({ grids }) => grids.map(({ size }) => size))).toEqual(Array(5).fill([16, 16, 16, 16]));
    expect(book.stderr).not.toContain('warning');
    expectPrintable(book);
    expectTrueKeys(book);
  });

  test('gives more room only to the key that needs it', async () => {
    const files = { ...PETS, 'long.txt': 'abcdefghijklmnopqrst\ncat\n' };
    for (const name of 'abcd') files[`${name}.txt`] = PETS['pets.txt'];
    const book = await makeBook(['long.txt', 'a.txt', 'b.txt', 'c.txt', 'd.txt', '--large-print'], files);
    expect(book.keyPages.map(({ grids }) => grids.length)).toEqual([1, 4]);
    expectTrueKeys(book);
  });
});

test('pages and lines can be omitted', async () => {
  const book = await makeBook(['pets.txt', '--difficulty', 'hard', '--omit', 'contents,how-to-play,level'], PETS);
  expect(book.puzzles[0].number).toBe(3);
  expect(book.pages.map(({ text }) => text).join()).not.toMatch(/Contents|How to Play|Hard/);
  expectTrueKeys(book);
  const sheet = await makeBook(['pets.txt', '--worksheet', '--omit', 'name-line,page-numbers'], PETS);
  expect(sheet.puzzles[0].text).toMatch(/^Puzzle 1 Pets .*TORTOISE$/);
});

test('an ISBN joins the notice, unless it is mistyped or shared', async () => {
  const { pages, folder } = await makeBook(['pets.txt', '--isbn', 'ISBN 978-0-306-40615-7'], PETS);
  expect(pages[1].text).toMatch(/All rights reserved.*ISBN 978-0-306-40615-7$/);
  const errorOf = async (...flags) => (await folder.run(['book', 'pets.txt', '--out', 'b{n}.pdf', ...flags])).stderr;
  expect(await errorOf('--isbn', '9780306406158')).toContain('is mistyped');
  expect(await errorOf('--isbn', '0-306-40615-2', '--volumes', '2')).toContain('give it once for each');
});

test('a heading font sets the titles alone, and a font of one weight still has a bold', async () => {
  const font = (style) => readFileSync(join(ROOT, `node_modules/source-sans/TTF/SourceSans3-${style}.ttf`));
  const files = { 'story.txt': STORY, 'light.ttf': font('Light'), 'it.ttf': font('BoldIt') };
  const { source, puzzles } = await makeBook(['story.txt', '--font', 'light.ttf', '--heading-font', 'it.ttf'], files);
  expect(new Set(source.match(/(?<=\+)SourceSans3-\w+/g))).toEqual(
    new Set(['SourceSans3-BoldIt', 'SourceSans3-Light']),
  );
  expect(puzzles[0].unknown.filter((op) => op === OPS.setTextRenderingMode).length).toBe(5);
});

test('easier sheets have the same words in smaller grids', async () => {
  const { puzzles } = await makeBook(['pets.txt', '--worksheet', '--count', '3', '--difficulty', 'easy-hard'], PETS);
  const [easy, medium, hard] = puzzles.map(({ grids }) => grids[0].rows);
  expect([easy < medium, medium < hard]).toEqual([true, true]);
  expect(new Set(puzzles.map((page) => listedWords(page).join())).size).toBe(1);
});

test('a class gets each list at each level', async () => {
  const files = { ...PETS, 'fish.txt': 'cod\neel\nperch' };
  const { puzzles } = await makeBook(
    ['pets.txt', 'fish.txt', '--worksheet', '--count', '4', '--difficulty', 'easy-medium'],
    files,
  );
  expect(puzzles.map(({ text }) => /(Easy|Medium) \w+/.exec(text)[0])).toEqual([
    'Easy Pets',
    'Easy Fish',
    'Medium Pets',
    'Medium Fish',
  ]);
});

test('a text gives away no answer to a clue, and is not called the list unless it has every word', async () => {
  const clued = await makeBook([SAMPLE, '--count', '1', '--list', 'clues']);
  expect(linesOf(clued.puzzles[0])).not.toContain('snowdrop');
  const unlisted = await makeBook([SAMPLE, '--count', '1', '--list', 'none']);
  expect(linesOf(unlisted.puzzles[0])).toContain('snowdrop');
  expect(unlisted.pages.map(({ text }) => text).join()).not.toContain('in bold');
});

test.each([[['--difficulty', 'expert']], [['--size', '9']], [['--message', 'Be kind to all animals']]])(
  'with --no-overlap no two words share a cell: %j',
  async (flags) => {
    const book = await makeBook(['pets.txt', '--count', '5', '--no-overlap', ...flags], PETS);
    const cells = expectTrueKeys(book).flatMap(({ puzzle, pieces }) =>
      pieces[0].split(' ').map((cell) => `${puzzle} ${cell}`),
    );
    expect(new Set(cells).size).toBe(cells.length);
    expect(book.pages[2].text).not.toContain('may cross');
  },
);
