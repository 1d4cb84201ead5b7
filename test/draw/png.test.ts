// Our painter of PNG beside resvg, which paints the same drawing from its SVG.

import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { Canvas } from '../../src/draw/canvas.js';
import { rasterise, startRasteriser } from '../../src/draw/raster.js';
import { packagedAssets } from '../../src/jobs/disk.js';
import { ROOT, scratch } from '../support/command.js';

const WORDS = 'Łódź\nсова\nheron\nkingfisher\nswan\nquail\n';

test.each([
  [['--wrap', '--secret', 'owl', '--message', 'hello there']],
  [['--shape', 'star', '--case', 'lower']],
  [['--font', `${ROOT}/node_modules/source-sans/OTF/SourceSans3-It.otf`]],
])('a key with %j has the same ink as its SVG', async (flags) => {
  const folder = scratch({ 'birds.txt': WORDS });
  for (const format of ['png', 'svg'])
    await folder.run(['generate', 'birds.txt', '--seed', '1', '--format', format, '--out', format, ...flags]);
  const ours = PNG.sync.read(readFileSync(folder.path('png/birds-key.png')));
  await startRasteriser(packagedAssets);
  const { pixels, height } = rasterise(folder.read('svg/birds-key.svg'), {
    fitTo: { mode: 'width', value: ours.width },
  });
  expect(Math.abs(height - ours.height)).toBeLessThanOrEqual(1);
  // A letter is put on whole pixels, so its edges may be half a pixel out, and so may the ends of dashes.
  let [opposite, ourInk, theirInk] = [0, 0, 0];
  for (let at = 0; at < Math.min(pixels.length, ours.data.length); at += 4) {
    if (Math.abs(pixels[at] - ours.data[at]) > 240) opposite++;
    ourInk += 255 - ours.data[at];
    theirInk += 255 - pixels[at];
  }
  expect(opposite).toBeLessThan(100);
  expect(ourInk / theirInk).toBeCloseTo(1, 1);
});

test.each([
  ['a square on half pixels', [[0.5, 0.5, 2.5, 0.5, 2.5, 1.5, 0.5, 1.5]], [191, 128, 191, 191, 128, 191]],
  ['a triangle', [[0, 0, 2, 2, 0, 2]], [128, 255, 255, 0, 128, 255]],
  ['a shape that is larger than the canvas', [[-5, -5, 9, -5, 9, 1, -5, 1]], [0, 0, 0, 255, 255, 255]],
  [
    'a hole',
    [
      [0, 0, 3, 0, 3, 2, 0, 2],
      [1, 0, 1, 1, 2, 1, 2, 0],
    ],
    [0, 255, 0, 0, 0, 0],
  ],
])('%s covers each pixel by its area', (_, polygons, greys) => {
  const canvas = new Canvas(3, 2);
  canvas.fill(polygons, 0);
  expect([...canvas.rows]).toEqual([0, ...greys.slice(0, 3), 0, ...greys.slice(3)]);
});
