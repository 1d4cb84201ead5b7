import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { reportPage } from '../../src/grade/reports/page.js';
import { findSimilar } from '../../src/grade/similarity/similar.js';
import { onPath } from '../../src/programs/toolchain.js';
import { classroom, has, sample } from '../grade/support.js';
import { EXAMPLE_ANSWERS } from '../support/command.js';

const MARKUP = `"><img src=x onerror="document.title='run'">`;

async function openPage() {
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  const browser = await chromium.launch({ executablePath: onPath('chromium')[0], args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const events = [];
  page.on('request', (request) => events.push(request.url()));
  page.on('console', (message) => events.push(message.text()));
  page.on('pageerror', (error) => events.push(error.message));
  return { page, events };
}

test.runIf(has('report.html', 'chromium'))(
  'the report sorts, filters and explains, fetches nothing, and keeps text as text',
  async () => {
    const room = classroom({
      'correct.js': sample('correct.js'),
      'from-one/example.out': EXAMPLE_ANSWERS.replace(/\d/g, (digit) => Number(digit) + 1),
      [`${MARKUP}/example.out`]: `</pre><script>document.title='run'</script>\n${EXAMPLE_ANSWERS}`,
      'unknown.xyz': '',
    });
    await room.grade(['--no-sandbox']);
    const { page, events } = await openPage();
    const url = pathToFileURL(room.path('marks/report.html')).href;
    await page.goto(url);
    const names = () => page.locator('#class tbody th:visible').allTextContents();

    await page.getByRole('button', { name: 'Score' }).click();
    expect(await names()).toEqual(['unknown.xyz', 'from-one', MARKUP, 'correct.js']);
    await page.getByRole('button', { name: 'Score' }).click();
    expect(await names()).toEqual(['correct.js', MARKUP, 'from-one', 'unknown.xyz']);
    await page.getByRole('searchbox').fill('one-based');
    expect(await names()).toEqual(['from-one']);
    await page.getByRole('searchbox').fill('');

    expect(await page.locator('#distribution b').allTextContents()).toEqual([
      '',
      '',
      '1',
      '',
      '',
      '',
      '',
      '',
      '',
      '1',
      '1',
    ]);
    expect(await page.locator('#mistakes').innerText()).toMatch(/extra-output\s+1\s+one-based\s+1/);
    expect(await page.locator('#speeds a').allTextContents()).toEqual(['correct.js']);
    expect(await page.locator('.alert').innerText()).toContain('unknown.xyz');

    const details = page.locator('article:visible');
    await page.locator('#class').getByRole('link', { name: '25' }).click();
    expect(await details.innerText()).toMatch(/from-one.*counted from 1.*SCALA/s);
    expect((await details.locator('mark').allTextContents()).join('')).toBe('[S][C][A][L][A]');
    await page.keyboard.press('Escape');
    await details.waitFor({ state: 'hidden' });
    await page.locator('#class').getByRole('link', { name: MARKUP }).click();
    expect(await details.innerText()).toContain("</pre><script>document.title='run'</script>");

    expect(await page.locator('img').count()).toBe(0);
    expect(await page.title()).toBe('Word search marks');
    expect(events).toEqual([url]);
  },
);

const result = (name, verdict) => ({
  name,
  verdict,
  credit: Number(verdict === 'AC'),
  seconds: 0.1,
  weight: 1,
  details: [],
});
const mark = (name, tests, more = {}) => ({ name, score: 100, hints: [], symptoms: [], tests, ...more });

test.runIf(has('report.html', 'chromium'))(
  'the report shows unlike marks, absentees and similar programs',
  async () => {
    const marks = [
      mark('new', [result('one', 'AC'), result('two', 'AC')], { main: 'solve.py' }),
      mark('raised', [result('two', 'WA')], { overridden: true, note: MARKUP }),
      mark('by hand', [], { overridden: true }),
    ];
    const bytes = Buffer.from(`# </table>${MARKUP}\n${sample('correct.py')}`);
    const copies = ['new', MARKUP].map((name) => ({ name, load: async () => [{ path: `${name}.py`, bytes }] }));
    const pairs = await findSimilar(copies, [], [], new AbortController().signal);
    const { page, events } = await openPage();
    await page.setContent([...reportPage(marks, [], pairs, [{ name: MARKUP, id: '17' }])].join(''));
    const shownAt = async (hash) => {
      await page.goto(`about:blank${hash}`);
      return page.locator('article:visible').innerText();
    };

    expect(await page.locator('#class .cell').allTextContents()).toEqual(['✓', '✓', '', 'WA', '', '', '100', '50']);
    expect(await page.locator('#class .tag').allTextContents()).toEqual(['overridden', 'overridden']);
    expect(await page.locator('#speeds a').allTextContents()).toEqual(['new']);
    expect(await page.locator('#absent').innerText()).toBe(`${MARKUP} 17`);
    expect(await shownAt('#s0')).toMatch(/solve\.py.*Every test passed/s);
    expect(await shownAt('#s1')).toContain(MARKUP);
    for (const hash of ['#s1', '#s2']) expect(await shownAt(hash)).not.toContain('Every test passed');

    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Side by side' }).click();
    const [left, right] = await page.locator('.side').all();
    expect(await left.locator('tr').first().innerText()).toBe(`1\t# </table>${MARKUP}`);
    await left.getByRole('link').click();
    expect(await right.locator('.shared:has(:target)').innerText()).toContain('DIRECTIONS');
    expect(await page.locator('img').count()).toBe(0);
    expect(events).toEqual([]);
  },
);

test('the report stays small however many programs are alike', () => {
  const lines = Array.from({ length: 400 }, (_, index) => ({ number: index + 1, text: '<'.repeat(240), passage: 1 }));
  const listing = [{ path: 'a.py', lines }];
  const pair = { names: ['a', 'b'], shares: [90, 90], similarity: 90, listings: [listing, listing] };
  const page = [...reportPage([mark('a', [])], [], Array(5000).fill(pair))].join('');
  expect(page.length).toBeLessThan(4_200_000);
  expect(page).toContain('similar.csv lists them all');
});
