import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readPdf } from '../book/read-pdf.js';
import { classroom, has, sample } from '../grade/support.js';
import { HALF, handIn, RIGHT, term } from '../grade/term.js';
import { launchChromium } from '../support/browser.js';
import { EXAMPLE_ANSWERS } from '../support/command.js';

const MARKUP = `"><img src=x onerror="document.title='run'">`;

async function openPage() {
  const browser = await launchChromium();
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

describe.runIf(has('report.html', 'chromium'))('the report', () => {
  async function opened(room) {
    const { page, events } = await openPage();
    const url = pathToFileURL(room.path('marks/report.html')).href;
    await page.goto(url);
    const panel = page.locator('article:visible');
    const open = async (name) => {
      await page.keyboard.press('Escape');
      await page.locator('#class').getByRole('link', { name, exact: true }).click();
      return panel.innerText();
    };
    return { page, events, url, panel, open };
  }

  async function markedClass() {
    const room = term();
    room.write('roster.csv', `name,id\n"${MARKUP.replaceAll('"', '""')}",17\n`);
    room.write(
      'c.yaml',
      JSON.stringify({
        rubric: { weights: { owl: 3 }, late: 0.9, hidden: ['owl'] },
        overrides: { tardy: { score: 100, note: MARKUP }, essay: { score: 70 } },
        roster: 'roster.csv',
        marker: 'Kim',
      }),
    );
    const files = { ...handIn('tardy_LATE_1_11_', RIGHT), ...handIn('núñezjosé_2_12_', HALF), 'essay_3_13_a.pdf': '' };
    await room.batch('first', { ...files, ...handIn('Søren Ng/', HALF) }, '--config', 'c.yaml');
    return room;
  }

  test('explains each mark: weights, lateness, the override, the reason and the history', async () => {
    const { page, open, events, url } = await opened(await markedClass());
    expect(await page.locator('#weights td').allTextContents()).toEqual(['1', '3', '']);
    expect(await page.locator('#legend').innerText()).toMatch(/passed.*WA\s*wrong answer.*JE\s*not graded/s);
    expect(await page.locator('#absent').innerText()).toBe(`${MARKUP} 17`);
    const tardy = await open('tardy');
    expect(tardy).toMatch(/tests came to\s+100\s+Late, × 0\.9\s+90\s+Replaced by an override \(Kim, .*\)\s+100/);
    expect(tardy).toContain(MARKUP);
    expect(tardy).toMatch(/History.*Kim\s+upload.*Kim\s+override/s);
    expect(await open('essay')).toMatch(/no score.*70.*it holds no program/s);
    expect(await open('Søren Ng')).toMatch(
      /01-cat\s+accepted\s+100%\s+1\s+25\.0 of 25\.0\s+02-owl.*3\s+0\.0 of 75\.0/s,
    );
    expect([await page.locator('img').count(), events]).toEqual([0, [url]]);
  });

  test('finds a name in any order, case or accents, and says when nothing matches', async () => {
    const { page } = await opened(await markedClass());
    const found = async (query) => {
      await page.getByRole('searchbox').fill(query);
      return page.locator('#class tbody th:visible').allTextContents();
    };
    for (const query of ['Jose Nunez', 'NÚÑEZ, José']) expect(await found(query)).toEqual(['núñezjosé']);
    expect(await found('ng soren')).toEqual(['Søren Ng']);
    expect(await found('nobody')).toEqual([]);
    expect(await page.getByRole('status').innerText()).toBe('Nothing matches “nobody”.');
  });

  test("prints one student's panel alone, whose link outlasts a late batch", async () => {
    const room = await markedClass();
    const { page, open, panel } = await opened(room);
    await open('Søren Ng');
    await page.pdf({ path: room.path('panel.pdf') });
    const { pages } = await readPdf(room.path('panel.pdf'));
    const printed = pages.flatMap((one) => one.texts.map(({ text }) => text)).join('');
    expect(printed).toMatch(/Søren.*History/s);
    expect(printed).not.toMatch(/tardy|essay|Median|OWL/);

    await room.batch('late', { ...handIn('Aaron/', RIGHT), ...handIn('tardy_LATE_1_21_', HALF) });
    await page.reload();
    expect(await panel.locator('h2').innerText()).toBe('Søren Ng');
    expect(await page.locator('#concerns').textContent()).toMatch(/tardy has the override 100.* earns 22\.5/);
  });

  test('has all of a long transcript, also under an override', async () => {
    const room = classroom({
      'chatty.js': 'for (let n = 1; n <= 300; n++) console.log("line number " + n + " of it");',
    });
    room.write('c.yaml', 'overrides: { chatty.js: { score: 40 } }');
    await room.run([
      'grade',
      'class',
      '--assignment',
      'generator',
      '--out',
      'marks',
      '--config',
      'c.yaml',
      '--no-sandbox',
    ]);
    const { open, panel } = await opened(room);
    expect(await open('chatty.js')).not.toContain('line number 150 ');
    await panel.getByText('Show it all').click();
    expect(await panel.innerText()).toContain('line number 150 ');
  });

  test('shows groups, and long programs whole and side by side, with every link leading to the other side', async () => {
    const filler = (seed) => Array.from({ length: 600 }, (_, line) => `// ${seed} ${line}`).join('\n');
    const [js, c] = [sample('correct.js'), sample('correct.c')];
    const room = classroom({
      'a.js': `// </script>${MARKUP}\n${js}\n${filler('a')}\nfunction never() {\n${c.replace(/^#.*/gm, '')}}`,
      'b.js': `function never() {\n${c.replace(/^#.*/gm, '')}}\n${filler('b')}\n${js}`,
      'c.js': js,
    });
    await room.grade(['--similarity', '--no-sandbox']);
    const { page, panel, url, events } = await opened(room);
    expect(await page.locator('#similar').innerText()).toContain('Group 1, of 3: a.js, b.js, c.js');
    await page
      .locator('#similar tr', { hasText: /a\.js\s*b\.js\s*Side/ })
      .getByRole('link')
      .click();
    const [left, right] = await panel.locator('.side').all();
    expect(await left.locator('tr').first().innerText()).toBe(`1\t// </script>${MARKUP}`);
    expect(await left.innerText()).toContain('// a 599');
    const links = await left.getByRole('link').all();
    expect(links.length).toBeGreaterThan(1);
    for (const link of links) {
      await link.click();
      expect(await right.locator('.shared :target').innerText()).toBe(await link.innerText());
    }
    await page.reload();
    await right.locator('.shared :target').waitFor();
    expect([await page.locator('img').count(), events]).toEqual([0, [url, url]]);
  });
});
