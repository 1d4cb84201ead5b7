// Does whole jobs in the maker, in a real browser, and holds what it makes to the command's own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { listedWords, readPdf } from '../book/read-pdf.js';
import { has } from '../grade/support.js';
import { launchChromium } from '../support/browser.js';
import { ROOT, scratch } from '../support/command.js';
import { workbook } from '../support/workbook.js';

const BIRDS = readFileSync(join(ROOT, 'data/themes/birds.txt'));
const FONT = readFileSync(join(ROOT, 'node_modules/source-sans/TTF/SourceSans3-BoldIt.ttf'));

describe.runIf(has('the maker', 'chromium'))('the maker', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  /** When the test ends, the page must have fetched nothing and reported no error. */
  async function start(viewport = { width: 1280, height: 720 }) {
    const folder = scratch();
    await folder.run(['maker']);
    const context = await browser.newContext({ viewport });
    const page = await context.newPage();
    const events = [];
    context.on('request', (request) => /^(?:file|blob|data):/.test(request.url()) || events.push(request.url()));
    page.on('console', (message) => events.push(message.text()));
    page.on('pageerror', (error) => events.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(events).toEqual([]);
    });
    await page.goto(pathToFileURL(folder.path('maker.html')).href);
    const settled = () => page.locator('#sheet[aria-busy=false]').waitFor({ state: 'attached' });
    await settled();
    const button = (name) => page.getByRole('button', { name, exact: true });
    const field = (name) => page.getByLabel(name, { exact: true });
    const give = async (opener, files) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(opener).click()]);
      await chooser.setFiles(
        Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
      );
    };
    const download = async (act = () => page.getByRole('button', { name: /^Download/ }).click()) => {
      await settled();
      const [file] = await Promise.all([page.waitForEvent('download'), act()]);
      await file.saveAs(folder.path(file.suggestedFilename()));
      return {
        path: folder.path(file.suggestedFilename()),
        bytes: readFileSync(folder.path(file.suggestedFilename())),
      };
    };
    const link = (name) => download(() => page.getByRole('link', { name, exact: true }).click());
    const choose = async (kind) => {
      await page.getByRole('radio', { name: kind }).check();
      await settled();
    };
    const textOf = (selector) => expect.poll(() => page.locator(selector).innerText());
    return { page, settled, button, field, give, download, link, choose, textOf };
  }

  test('makes a worksheet and its answers by keyboard alone, on a tablet', async () => {
    const { page, download, link } = await start({ width: 768, height: 1024 });
    const tabTo = async (id) => {
      while ((await page.evaluate(() => document.activeElement.id)) !== id) await page.keyboard.press('Tab');
    };
    await tabTo('typed');
    await page.keyboard.type('frog\nnewt\nheron');
    await page.locator('#sheet img').waitFor();
    await tabTo('download');
    const { pages } = await readPdf((await download(() => page.keyboard.press('Enter'))).path);
    expect(pages.map(listedWords)).toEqual([['FROG', 'HERON', 'NEWT']]);
    expect((await readPdf((await link('Answers')).path)).pages[0].grids[0].cells).toEqual(pages[0].grids[0].cells);
    await page.getByText('More settings').click();
    expect(await page.locator('body').ariaSnapshot()).not.toMatch(
      /- (?:textbox|combobox|checkbox|button|radio|img)(?: \[.*\])?:?$/m,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  });

  test('asks about a list in doubt, takes corrections, and keeps them until it is told to clear them', async () => {
    const { page, button, field, give, download, textOf } = await start();
    await give('Choose files', { 'pairs.csv': 'chat,cat\nchien,dog\nlapn,rabbit\n' });
    await page.getByRole('button', { name: /then their clues.*chat \(cat\)/ }).click();
    await page.locator('.card summary').click();
    await field('Word 3').fill('lapin');
    await field('Word 1').fill('');
    await field('Word 4').fill('poule');
    await field('Clue 4').fill('hen');
    await field('Below the grid').selectOption('both');
    await button('Start again').click();
    await button('Cancel').click();
    await page.reload();
    await textOf('.card summary').toContain('chien · lapin · poule');
    const { pages } = await readPdf((await download()).path);
    expect(listedWords(pages[0])).toEqual(['CHIEN: dog', 'LAPIN: rabbit', 'POULE: hen']);
    await button('Start again').click();
    await button('Clear everything').click();
    await textOf('#sources').toBe('');
  });

  test('keeps what was said of a typed list with that list, in every tab', async () => {
    const { page, field, textOf, download } = await start();
    const other = await page.context().newPage();
    await other.goto(page.url());
    const box = field('Type or paste one word on each line');
    const farm = 'Farm animals\ncow\npig\nhorze\nsheep\ngoat\nchicken\nduck\ndonkey';
    await box.fill(farm);
    await page.getByRole('button', { name: 'It is the title' }).click();
    await page.locator('.card summary').click();
    await field('Clue 3').fill('It neighs');
    await box.fill(farm.replace('horze', 'horse'));
    await textOf('.card summary').toMatch(/^Farm animals\s*8 words, 1 clue.*horse/s);
    await box.fill('mars: The red one\nvenus\nearth\nsaturn');
    await textOf('.card summary').toMatch(/^4 words, 1 clue\s*mars · venus/);
    await box.fill(farm.replace('horze', 'horse'));
    await textOf('.card summary').toMatch(/^Farm animals\s*8 words, 1 clue/);
    await expect.poll(() => other.locator('#sources').innerText()).toContain('8 words, 1 clue');

    const gridOf = async () => (await readPdf((await download()).path)).pages[0].grids[0].cells;
    const grid = await gridOf();
    await field('Title').fill('Our Farm');
    expect(await gridOf()).toEqual(grid);
  });

  test('makes the book that the command makes from its project, and makes it again from that', async () => {
    const { page, button, field, give, download, link, choose, textOf } = await start();
    await choose('Book');
    const rows = [
      ['chapter', 'theme', 'words', 'picture', 'text'],
      ['Home', 'Pets', 'cat, dog, pony', 'art/cat.png', 'A *kitten* is a young cat.'],
    ];
    await give('Choose files', {
      'a.xlsx': workbook({ One: rows }),
      'birds.txt': BIRDS,
      'done.json': JSON.stringify({ grid: ['OWLX', 'QQQQ', 'EMUZ'], words: ['owl', 'emu'] }),
    });
    await textOf('#output-problems').toContain('art/cat.png is not here yet');
    await give('Choose files', { 'cat.png': PNG.sync.write(new PNG({ width: 900, height: 900 })) });
    await field('Title').fill('Fur and Feather');
    await field('Puzzles').fill('100');
    await field('Page size').selectOption('6x9');
    await page.getByText('More settings').click();
    await give('Choose a file for Heading font', { 'it.ttf': FONT });
    await page.getByRole('checkbox', { name: 'How to play' }).check();
    await field('Words may cross').uncheck();
    await textOf('#summary').toContain('100 puzzles');
    const [book, cover, project] = [await download(), await link('Cover'), await link('Project')];
    const unpacked = scratch();
    for (const [name, bytes] of Object.entries(unzipSync(project.bytes))) unpacked.write(name, Buffer.from(bytes));
    const lock = unpacked.read('fur-and-feather.lock');
    expect((await unpacked.run(['book', '--config', 'fur-and-feather.yaml'])).stderr).toContain('100 kept, 0 changed');
    expect(readFileSync(unpacked.path('fur-and-feather.pdf')).equals(book.bytes)).toBe(true);
    expect(readFileSync(unpacked.path('fur-and-feather-cover.pdf')).equals(cover.bytes)).toBe(true);
    expect(unpacked.read('fur-and-feather.lock')).toBe(lock);

    await button('Another grid').click();
    await button('Replace the grids').click();
    await page.locator('#locked').waitFor({ state: 'hidden' });
    expect((await download()).bytes.equals(book.bytes)).toBe(false);
    await give('Choose files', { 'p.zip': project.bytes });
    await textOf('#question').toBe('This replaces your words, your settings and the locked grids.');
    await button('Replace').click();
    await textOf('#sources').toContain('words.json');
    expect((await download()).bytes.equals(book.bytes)).toBe(true);
  });

  test("takes the command's own settings, lists and lock", async () => {
    const { give, download, textOf } = await start();
    const files = {
      'book.yaml': 'lists: [birds.txt]\nout: b.pdf\ncount: 3\nlarge-print: yes\nshape: [heart, star]\n',
      'birds.txt': BIRDS,
    };
    const made = scratch(files);
    await made.run(['book', '--config', 'book.yaml']);
    await give('Choose files', { ...files, 'b.lock': made.read('b.lock') });
    await textOf('#summary').toContain('3 puzzles');
    expect((await download()).bytes.equals(readFileSync(made.path('b.pdf')))).toBe(true);
  });

  test('stops a long book, and an error leads to its control', async () => {
    const { page, button, field, give, choose, settled, textOf } = await start();
    await choose('Book');
    await give('Choose files', { 'birds.txt': BIRDS });
    await field('Puzzles').fill('700');
    await textOf('#summary').toContain('700 puzzles');
    await settled();
    await button('Download the book').click();
    await page.locator('progress[value]').waitFor();
    await button('Stop').click();
    await textOf('#files').toContain('Stopped');
    await field('Puzzles').fill('2');
    await page.getByText('More settings').click();
    await field('Grid size').fill('50');
    await field('Large print').check();
    await page.getByText('More settings').click();
    await textOf('#output-problems').toMatch(/does not fit.*lower Grid size, or choose a larger Page size/);
    await page.locator('#output-problems').getByRole('button', { name: 'Grid size' }).click();
    expect(await page.evaluate(() => document.activeElement.value)).toBe('50');
    expect(await button('Download the book').isDisabled()).toBe(true);
  });

  test('makes a picture and pages to play, and keeps text as text', async () => {
    const { page, field, choose, download, textOf } = await start();
    await field('Type or paste one word on each line').fill('frog: <img src=x> croaks\nnewt: It has a tail');
    // A picture has one level, so a range that was chosen for worksheets must not reach it.
    await field('Difficulty').selectOption('easy-hard');
    await choose('Picture');
    expect(PNG.sync.read((await download()).bytes).width).toBe(1950);
    await choose('Page to play');
    await page.frameLocator('iframe').getByRole('button', { name: 'Hint' }).click();
    expect(await page.frameLocator('iframe').locator('body').innerText()).toMatch(
      /A word starts at.*<img src=x> croaks/s,
    );
    await page.getByText('More settings').click();
    await field('Puzzles').fill('2');
    await textOf('#summary').toContain('2 pages');
    expect(Object.keys(unzipSync((await download()).bytes))).toEqual([
      '1-word-search.html',
      '2-word-search.html',
      'index.html',
      'wordsearch-offline.js',
    ]);
  });
});
