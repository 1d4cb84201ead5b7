// Plays whole puzzles in a real browser.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { has } from '../grade/support.js';
import { launchChromium } from '../support/browser.js';
import { ROOT, scratch } from '../support/command.js';

const BIRDS = readFileSync(join(ROOT, 'data/themes/birds.txt'), 'utf8').split('\n').slice(0, 20).join('\n');
const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  'phone on its side': { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1280, height: 720 } },
};

describe.runIf(has('the playable page', 'chromium'))('the playable page', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(screen, path) {
    const context = await browser.newContext(SCREENS[screen]);
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const events = [];
    page.on('request', (request) => request.isNavigationRequest() || events.push(request.url()));
    page.on('console', (message) => events.push(message.text()));
    page.on('pageerror', (error) => events.push(error.message));
    await page.goto(pathToFileURL(path).href);
    return { page, events };
  }

  /** The page, and the same puzzle as JSON for its key. */
  async function start(screen, list, flags, name = 'birds.txt') {
    const folder = scratch({ [name]: list });
    const make = async (format) =>
      (await folder.run(['generate', name, '--seed', '1', '--format', format, ...flags])).stdout;
    folder.write('page.html', await make('html'));
    expect(Buffer.byteLength(folder.read('page.html'))).toBeLessThan(150_000);
    const { page, events } = await open(screen, folder.path('page.html'));
    const { words, grid } = JSON.parse(await make('json'));
    const centre = async (row, col) => {
      const { x, y, width, height } = await page.getByRole('row').nth(row).getByRole('gridcell').nth(col).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const endsOf = ({ at: [{ row, col, endRow, endCol }] }) => Promise.all([centre(row, col), centre(endRow, endCol)]);
    return { page, events, words, grid, endsOf, status: () => page.getByRole('status').textContent() };
  }

  const INPUTS = {
    async 'a finger that drags'({ page, endsOf }, word) {
      const [from, to] = await endsOf(word);
      const session = await page.context().newCDPSession(page);
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      for (const [type, touchPoints] of [
        ['touchStart', [from]],
        ['touchMove', [middle]],
        ['touchMove', [to]],
        ['touchEnd', []],
      ])
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    },
    async 'a finger that taps'({ page, endsOf }, word) {
      for (const { x, y } of await endsOf(word)) await page.touchscreen.tap(x, y);
    },
    async 'a mouse that drags backwards'({ page, endsOf }, word) {
      const [from, to] = await endsOf(word);
      await page.mouse.move(to.x, to.y);
      await page.mouse.down();
      await page.mouse.move(from.x + 3, from.y - 3, { steps: 2 });
      await page.mouse.up();
    },
    async 'a mouse that clicks'({ page, endsOf }, word) {
      for (const { x, y } of await endsOf(word)) await page.mouse.click(x, y);
    },
    async 'the keyboard'({ page }, { at: [{ row, col, endRow, endCol }] }) {
      while ((await page.evaluate(() => document.activeElement.role)) !== 'gridcell') await page.keyboard.press('Tab');
      for (const [down, across] of [
        [row, col],
        [endRow, endCol],
      ])
        for (const key of [
          'Home',
          'PageUp',
          ...Array(down).fill('ArrowDown'),
          ...Array(across).fill('ArrowRight'),
          'Enter',
        ])
          await page.keyboard.press(key);
    },
    async "a screen reader's clicks"({ page }, { at: [{ row, col, endRow, endCol }] }) {
      for (const [down, across] of [
        [row, col],
        [endRow, endCol],
      ])
        await page.getByRole('row').nth(down).getByRole('gridcell').nth(across).dispatchEvent('click');
    },
  };

  test.each([
    ['a finger that drags', 'phone', []],
    ['a finger that taps', 'tablet', ['--shape', 'heart', '--pick', '8']],
    ['a finger that drags', 'phone on its side', ['--wrap', '--pick', '8']],
    ['a mouse that drags backwards', 'laptop', ['--list', 'none', '--pick', '8']],
    ['a mouse that clicks', 'laptop', ['--wrap', '--pick', '8']],
    ['the keyboard', 'laptop', ['--shape', 'star', '--pick', '4']],
    ["a screen reader's clicks", 'tablet', ['--rows', '8', '--cols', '20', '--pick', '4']],
  ])('is played to its end with %s on a %s, with %j', async (input, screen, flags) => {
    const game = await start(screen, BIRDS, ['--message', 'Top marks', ...flags]);
    const { page, words, status } = game;
    const { viewport } = SCREENS[screen];
    const box = await page.getByRole('grid').boundingBox();
    expect([
      box.x >= 0,
      box.y >= 0,
      box.x + box.width <= viewport.width,
      box.y + box.height <= viewport.height,
    ]).toEqual(Array(4).fill(true));
    for (const word of words) {
      expect(await page.locator('body').innerText()).not.toContain('Top marks');
      await INPUTS[input](game, word);
      expect(await status()).toContain(`Found ${word.word}.`);
    }
    expect(await page.locator('#ending').innerText()).toContain('Top marks');
    expect((await page.locator('.spelled').allTextContents()).join('')).toBe('TOPMARKS');
    expect(await page.locator('li.found:visible').count()).toBe(words.length);
    expect(await page.getByRole('grid').boundingBox()).toEqual(box);
    expect(
      await page.evaluate(
        () =>
          document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth,
      ),
    ).toBe(true);
    expect(game.events).toEqual([]);
  });

  test('keeps progress, hints, restarts, takes clues and secret words, and prints without answers', async () => {
    const game = await start(
      'laptop',
      'word,clue\nfrog,It croaks\nnewt,It has a tail',
      ['--list', 'clues', '--secret', 'toad'],
      'pond.csv',
    );
    const { page, words, status } = game;
    const play = INPUTS['a mouse that clicks'];
    expect(await page.locator('li:visible').allInnerTexts()).toEqual([
      expect.stringContaining('It croaks'),
      expect.stringContaining('It has a tail'),
    ]);
    await INPUTS['a mouse that drags backwards'](game, {
      at: [{ ...words[0].at[0], endRow: words[2].at[0].row, endCol: words[2].at[0].col }],
    });
    expect(await status()).toContain('not one of the words');
    await play(game, words[2]);
    expect(await status()).toBe('Found the secret word TOAD. 2 to go.');
    await play(game, words[0]);
    await page.reload();
    expect(await page.locator('.answer').allTextContents()).toEqual(['FROG', 'TOAD']);
    await page.getByRole('button', { name: 'Hint' }).click();
    expect(await status()).toContain(`N, row ${words[1].at[0].row + 1}, column ${words[1].at[0].col + 1}`);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('button:visible, #tints path:visible, .answer:visible').count()).toBe(0);
    expect((await page.pdf()).toString('latin1')).toMatch(/\/Count 1\b/);
    await page.emulateMedia({ media: 'screen' });
    for (const [answer, count] of [
      ['Cancel', '1 of 2'],
      ['Restart', '0 of 2'],
    ]) {
      await page.getByRole('button', { name: 'Restart' }).click();
      await page.getByRole('dialog').getByRole('button', { name: answer }).click();
      await page.reload();
      expect(await page.locator('#count').textContent()).toBe(count);
    }
    for (const word of words.slice(0, 2)) await play(game, word);
    expect(await page.locator('#outcome').innerText()).toBe(
      'You found every listed word. Secret words still hidden: 1.',
    );
  });

  test('two tabs share their words', async () => {
    const game = await start('laptop', BIRDS, []);
    const other = await game.page.context().newPage();
    await other.goto(game.page.url());
    for (const word of game.words.slice(0, 8)) await INPUTS['a mouse that clicks'](game, word);
    await INPUTS['a mouse that clicks']({ ...game, page: other }, game.words[8]);
    await expect.poll(() => game.page.locator('#count').textContent()).toBe('9 of 20');
  });

  test('on a large grid, a drag that is 8 px off at each end finds its word, and the grid can be zoomed', async () => {
    const game = await start('phone', BIRDS, ['--size', '25']);
    for (const [index, word] of game.words.slice(1).entries()) {
      const off = ({ x, y }, end) => ({ x: x + 8 * Math.cos(index + 2 * end), y: y + 8 * Math.sin(index + 2 * end) });
      await INPUTS['a finger that drags']({ ...game, endsOf: async () => (await game.endsOf(word)).map(off) }, word);
      expect(await game.status()).toContain(`Found ${word.word}.`);
    }
    await game.page.getByRole('button', { name: 'Zoom' }).tap();
    const cellWidth = async () => (await game.page.getByRole('gridcell').first().boundingBox()).width;
    await expect.poll(cellWidth).toBeGreaterThan(30);
    await INPUTS['the keyboard'](game, game.words[0]);
    expect(await game.status()).toContain('You found every word.');
  });

  test('a tap straight after a quick drag is not lost', async () => {
    const { page } = await start('phone', BIRDS, ['--size', '25']);
    const zoom = page.getByRole('button', { name: 'Zoom' });
    const { x, y } = await zoom.boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 60, y: 200 });
    for (const across of [100, 150, 200, 250]) await touch('touchMove', { x: across, y: 200 });
    await touch('touchEnd');
    await page.touchscreen.tap(x + 10, y + 10);
    await expect.poll(() => zoom.getAttribute('aria-pressed')).toBe('true');
  });

  test('takes a wrapping word that is dragged to the edge, but not part of a straight one', async () => {
    const folder = scratch({
      'p.json': JSON.stringify({ grid: ['SEXHOR', 'QCOWSQ', 'QQQQQQ'], words: ['horse', 'cows'] }),
    });
    await folder.run(['solve', 'p.json', '--format', 'html', '--out', 'site']);
    const { page } = await open('laptop', folder.path('site/p.html'));
    const drag = async (from, to) => {
      await page.getByRole('gridcell').nth(from).dragTo(page.getByRole('gridcell').nth(to));
      return page.getByRole('status').textContent();
    };
    expect(await drag(7, 9)).toBe('That is not one of the words.');
    expect(await drag(3, 4)).toBe('That is not one of the words.');
    expect(await drag(3, 5)).toContain('Found HORSE.');
  });

  test('a stray tap spoils neither a hint nor the next word', async () => {
    const game = await start('tablet', 'frog\nnewt\n', ['--size', '9']);
    for (const word of game.words) {
      await game.page.getByRole('gridcell').first().tap();
      if (word.word === 'FROG') await game.page.getByRole('button', { name: 'Hint' }).tap();
      await INPUTS['a finger that taps'](game, word);
      expect(await game.status()).toContain(`Found ${word.word}.`);
    }
  });

  test('a word that is marked inside a longer one is ringed in its own place, clear of the message', async () => {
    const puzzle = { grid: ['CATSH', 'ICATX'], words: ['cats', 'cat'], message: 'Hi', wrap: false };
    const folder = scratch({ 'p.json': JSON.stringify(puzzle) });
    await folder.run(['solve', 'p.json', '--format', 'html', '--out', 'site']);
    const { page } = await open('laptop', folder.path('site/p.html'));
    for (const cell of [0, 2, 0, 3]) await page.getByRole('gridcell').nth(cell).click();
    expect((await page.locator('.spelled').allTextContents()).join('')).toBe('HI');
    expect((await page.locator('[aria-description]').allTextContents()).join('')).toBe('CATSCAT');
  });

  test('a long list breaks no word, says that there is more, and follows the wording', async () => {
    const list = `${BIRDS}\nMassachusetts\nConnecticut\nWoodworm Mammoth\n`;
    const { page } = await start('phone', list, ['--wording', 'de', '--secret', 'emu']);
    const linesOf = (item) => item.firstChild.getClientRects().length;
    expect(await page.getByRole('listitem').filter({ hasText: 'MASSACHUSETTS' }).evaluate(linesOf)).toBe(1);
    await page.locator('#more:visible').tap();
    await expect.poll(() => page.locator('#pane').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    expect(await page.locator('body').innerText()).toMatch(/Tipp.*Ziehe über ein Wort.*0 von 23.*Neustart/s);
  });

  test('on a site, a page and its index open again with the server gone', async () => {
    const folder = scratch({ 'in/a.txt': 'cat\ndog', 'in/more/birds.txt': BIRDS });
    await folder.run(['generate', 'in', '--format', 'html', '--out', 'site']);
    const server = createServer(({ url }, response) => {
      response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
      response.setHeader('cache-control', 'no-store');
      response.end(folder.read(url.slice(1).replace(/\/$/, '/index.html')));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { page } = await open('phone', folder.path('site/index.html'));
    // `serviceWorker.ready` would settle for the index's worker, whose scope takes in every page of the site.
    const isActive = async (url) => {
      const registration = await navigator.serviceWorker.getRegistration(url);
      return registration?.scope === url && registration.active?.state === 'activated';
    };
    async function kept(url) {
      await expect.poll(() => page.evaluate(async (url) => !!(await caches.match(url)), url)).toBe(true);
      // An open page can go on showing a worker's earlier state, so it is asked anew each time.
      await expect.poll(() => page.reload().then(() => page.evaluate(isActive, url))).toBe(true);
    }
    await page.goto(`http://127.0.0.1:${server.address().port}/site/`);
    await kept(new URL('index.html', page.url()).href);
    await page.getByRole('link', { name: 'Birds' }).click();
    await page.waitForURL('**/birds.html');
    await kept(page.url());
    server.close().closeAllConnections();
    await page.reload();
    expect(await page.locator('#count').textContent()).toBe('0 of 20');
    await page.getByRole('link', { name: 'All puzzles' }).click();
    expect(await page.getByRole('heading').textContent()).toBe('Word Search Puzzles');
  });

  test('runs right to left for Hebrew, and keeps text as text', async () => {
    const markup = `</script><img src=x onerror="document.title='run'"><!--`;
    const list = JSON.stringify({ title: markup, words: [{ word: 'ספר', clue: markup }, 'שולחן'] });
    const game = await start(
      'phone',
      list,
      ['--list', 'both', '--difficulty', 'easy', '--message', '<b>טוב', '--size', '8'],
      'a.json',
    );
    for (const word of game.words) await INPUTS['a finger that taps'](game, word);
    expect([await game.page.title(), await game.page.locator('#message').textContent()]).toEqual([markup, '<b>טוב']);
    expect((await game.page.locator('.spelled').allTextContents()).sort()).toEqual([...'Bטוב'].sort());
    expect(await game.page.locator('#status bdi').first().textContent()).toBe('שולחן');
    expect(await game.page.locator('#words').getAttribute('dir')).toBe('rtl');
    expect([await game.page.locator('img, b').count(), game.events]).toEqual([0, []]);
  });

  test('the index leads to the pages of every run, and each leads back', async () => {
    const folder = scratch({ 'in/a #1 & b.txt': 'cat\ndog', 'in/more/birds.txt': BIRDS, 'pets.txt': 'cat\ndog' });
    for (const lists of ['pets.txt', 'in', 'in/a #1 & b.txt'])
      await folder.run(['generate', lists, '--format', 'html', '--out', 'site']);
    const { page } = await open('phone', folder.path('site/index.html'));
    for (const title of ['A #1 & B', 'Birds', 'Pets']) {
      await page.getByRole('link', { name: title }).click();
      expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(title);
      await page.getByRole('link', { name: 'All puzzles' }).click();
    }
  });
});
