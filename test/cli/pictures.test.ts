import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { SHAPE_NAMES } from '../../src/generate/shapes.js';
import { generate } from '../../src/index.js';
import { has } from '../grade/support.js';
import { EXAMPLE, scratch } from '../support/command.js';

const PETS = 'cat\ndog\nrabbit\nhamster\ngoldfish\n';
const svg = (body, size = 'viewBox="0 0 200 100"') => `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
const TRIANGLE = 'M20 90H180L20 10Z';

function png(width, height, colourAt) {
  const picture = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++)
    picture.data.set(colourAt(pixel % width, Math.floor(pixel / width)), 4 * pixel);
  return PNG.sync.write(picture);
}

const isInTriangle = (x, y) => x >= 20 && y < 90 && y - 10 >= (x - 20) / 2;
const triangle = (figure, ground) => png(200, 100, (x, y) => (isInTriangle(x, y) ? figure : ground));
const labelsIn = (text) => Array.from(text.matchAll(/aria-label="(.*?)"/g), ([, label]) => label);
const ringsIn = (text) => /<path fill="#dbdbdb" d="(.*?)"/.exec(text)?.[1].match(/M/g).length ?? 0;

test.runIf(has('markup in names', 'any sign in a name'))(
  'generate draws the puzzle and its key in outlines that need no font, and text stays text',
  async () => {
    const folder = scratch({ 'a <&> b.txt': PETS });
    expect(
      (await folder.run(['generate', 'a <&> b.txt', '--format', 'svg', '--out', 'out', '--secret', 'emu'])).status,
    ).toBe(0);
    expect(folder.list('out')).toEqual(['a <&> b-key.svg', 'a <&> b.svg']);
    const [key, puzzle] = folder.list('out').map((name) => folder.read(`out/${name}`));
    expect([ringsIn(puzzle), ringsIn(key)]).toEqual([0, 6]);
    expect(labelsIn(puzzle)).toEqual([
      'A &#60;&#38;&#62; B',
      'CAT',
      'DOG',
      'GOLDFISH',
      'HAMSTER',
      'RABBIT',
      'Can you find 1 more word, hidden but not listed?',
    ]);
    expect(labelsIn(key).at(-1)).toBe('Not listed: EMU');
    expect(puzzle + key).not.toMatch(/<text|font|<&/);
  },
);

test('a PNG is 6.5 inches wide at 300 dpi, and the same on any number of threads', async () => {
  const folder = scratch({ 'pets.txt': PETS });
  for (const jobs of ['1', '2'])
    await folder.run([
      'generate',
      'pets.txt',
      '--format',
      'png',
      '--count',
      '2',
      '--seed',
      '1',
      '--jobs',
      jobs,
      '--out',
      jobs,
    ]);
  const [first, second] = ['1', '2'].map((jobs) => readFileSync(folder.path(`${jobs}/pets-2-key.png`)));
  expect(first.equals(second)).toBe(true);
  const { width, data } = PNG.sync.read(first);
  expect([width, first.readUInt32BE(first.indexOf('pHYs') + 4)]).toEqual([1950, 11811]);
  expect([0, 219, 255].map((grey) => data.includes(grey))).toEqual([true, true, true]);
});

test('solve rings each word, in pieces if it wraps, and numbers the pictures of a file with several puzzles', async () => {
  const folder = scratch({
    'in/wraps.txt': '3\n4\nTXCA\nXXXX\nXXXX\n2\nCAT\nDOG\n',
    'in/two.jsonl': '{"grid":["CAT"],"words":["cat"]}\n'.repeat(2),
    'in/wide.txt': `1\n201\n${'A'.repeat(201)}\n1\nAA\n`,
  });
  const { status, stderr } = await folder.run(['solve', 'in', '--format', 'svg', '--out', 'out']);
  expect([status, folder.list('out')]).toEqual([1, ['two-1.svg', 'two-2.svg', 'wraps.svg']]);
  expect(stderr).toContain('wide.txt: the grid is over 200 cells a side');
  expect([ringsIn(folder.read('out/wraps.svg')), labelsIn(folder.read('out/wraps.svg'))]).toEqual([
    2,
    ['Wraps', 'CAT', 'Not found: DOG'],
  ]);
  expect(labelsIn((await folder.run(['solve', '--format', 'svg', '--bare'], { input: EXAMPLE })).stdout)).toEqual([]);
});

test('a letter that the font lacks fails its own list only, and no file takes the place of another', async () => {
  const folder = scratch({
    'a.txt': '熊猫\n老虎',
    'piano.txt': PETS,
    'piano-key.txt': PETS,
    'site/index.html': 'mine',
  });
  const { stderr } = await folder.run(['generate', 'a.txt', 'piano.txt', '--format', 'svg', '--out', 'out']);
  expect([stderr, folder.list('out')]).toEqual([
    expect.stringMatching(/a\.txt: the font .* --font/),
    ['piano-key.svg', 'piano.svg'],
  ]);
  expect((await folder.run(['generate', 'piano*.txt', '--format', 'svg', '--out', 'out'])).stderr).toContain(
    'both a puzzle and a key',
  );
  expect((await folder.run(['generate', 'piano*.txt', '--format', 'html', '--out', 'site'])).stderr).toContain(
    'no index was written',
  );
  expect(folder.read('site/index.html')).toBe('mine');
});

async function shapedGrid(name, picture, ...flags) {
  const { run } = scratch({ [name]: picture, 'pets.txt': PETS });
  return JSON.parse((await run(['generate', 'pets.txt', '--shape', name, '--format', 'json', ...flags])).stdout).grid;
}

const widths = (grid) => grid.map((row) => row.replaceAll('.', '').length);

test.each([
  ['black on white', 'a.png', triangle([0, 0, 0, 255], [255, 255, 255, 255])],
  ['white on black', 'a.png', triangle([255, 255, 255, 255], [0, 0, 0, 255])],
  ['yellow on white', 'a.png', triangle([255, 230, 0, 255], [255, 255, 255, 255])],
  ['white on clear', 'a.png', triangle([255, 255, 255, 255], [0, 0, 0, 0])],
  ['an SVG', 'a.svg', svg(`<path d="${TRIANGLE}"/>`)],
  [
    'a huge SVG with a background',
    'a.SVG',
    svg(
      `<rect width="200" height="100" fill="#fff"/><path d="${TRIANGLE}"/>`,
      'width="2000000" height="1000000" viewBox="0 0 200 100"',
    ),
  ],
  [
    'a framed picture',
    'a.svg',
    svg(
      `<rect width="200" height="100" fill="#fff" stroke="#000" stroke-width="4"/><path d="${TRIANGLE}" transform="translate(40 20) scale(0.6)"/>`,
    ),
  ],
  ['a line drawing', 'a.svg', svg(`<path d="${TRIANGLE}" fill="none" stroke="#000"/>`)],
])('a silhouette in %s is the outline', async (_, name, picture) => {
  const asked = await shapedGrid(name, picture, '--cols', '20');
  expect(asked.length).toBe(10);
  for (const [row, width] of widths(asked).entries()) expect(Math.abs(width - (2 * row + 1))).toBeLessThanOrEqual(1);
});

test('a silhouette keeps its proportions in a square, and without a size takes one that fits', async () => {
  const gridOf = (...flags) => shapedGrid('a.png', triangle([0, 0, 0, 255], [255, 255, 255, 255]), ...flags);
  const fitted = await gridOf();
  expect([fitted[0].length / fitted.length, fitted[0].length < 20]).toEqual([expect.closeTo(2, 0), true]);
  expect(widths(await gridOf('--size', '20')).filter(Boolean).length).toBeLessThanOrEqual(11);
});

test.each([
  ['a.png', 'not a picture', /not a PNG/],
  ['a.png', '', /not a PNG/],
  ['a.png', triangle([0, 0, 0, 255], [255, 255, 255, 255]).subarray(0, 100), /damaged/],
  ['a.png', png(20, 20, () => [255, 255, 255, 255]), /empty/],
  [
    'a.png',
    Buffer.concat([
      png(1, 1, () => [0, 0, 0, 0]).subarray(0, 16),
      Buffer.from([0, 1, 0, 0, 0, 1, 0, 0, 8, 6, 0, 0, 0]),
    ]),
    /65,536×65,536, and .* is the limit/,
  ],
  ['a.svg', svg(''), /empty/],
  ['a.svg', svg('<path'), /cannot be read/],
])('%#: %s is refused as a shape', async (name, picture, message) => {
  const { status, stderr } = await scratch({ [name]: picture, 'pets.txt': PETS }).run([
    'generate',
    'pets.txt',
    '--shape',
    name,
  ]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(new RegExp(`^wordsearch: ${name}: .*${message.source}.*\n$`)),
  ]);
});

test('the built-in shapes all differ', () => {
  const outlines = SHAPE_NAMES.map((shape) => generate(['cat'], { shape, size: 15 }).grid.join().replace(/\w/g, '#'));
  expect(new Set(outlines).size).toBe(SHAPE_NAMES.length);
});
