import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { outlineOf } from '../../src/draw/paths.js';
import { readPicture } from '../../src/draw/read-picture.js';
import { silhouetteReader } from '../../src/draw/silhouette.js';
import { packagedAssets } from '../../src/jobs/disk.js';
import { makeGrid } from '../../src/puzzle/grid.js';
import { scratch } from '../support/command.js';

const SIDE = 64;
/** A red L on white. */
const data = Buffer.from(
  Array.from({ length: SIDE ** 2 }, (_, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    return x > 7 && x < 56 && y > 7 && y < 56 && (x < 24 || y > 39) ? [200, 0, 0, 255] : [255, 255, 255, 255];
  }).flat(),
);
const jpeg = encode({ width: SIDE, height: SIDE, data }, 95).data;
const segment = (marker, content) =>
  Buffer.from(`\xff${marker}\0${String.fromCharCode(content.length + 2)}${content}`, 'latin1');
const withSegments = (...segments) => Buffer.concat([jpeg.subarray(0, 2), ...segments, jpeg.subarray(2)]);
const turned = (orientation) =>
  withSegments(segment('\xe1', `Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0${orientation}\0\0\0\0\0\0`));

/** Which of the figure's corners is empty: top left, top right, bottom left, bottom right. */
async function emptyCorner(bytes) {
  const { mask } = (await silhouetteReader(packagedAssets))(bytes);
  return [mask[5], mask.at(-6)].flatMap((row) => [row[5], row.at(-6)]).indexOf('.');
}

test.each([
  ['\x01', 1],
  ['\x02', 0],
  ['\x03', 2],
  ['\x04', 3],
  ['\x05', 2],
  ['\x06', 3],
  ['\x07', 1],
  ['\x08', 0],
])('a shape is upright in Exif orientation %j', async (orientation, corner) =>
  expect(await emptyCorner(turned(orientation))).toBe(corner),
);

test('a figure on a white page in a clear margin is the figure', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="140" viewBox="0 0 64 64"><rect width="64" height="64" fill="#fff"/><path d="M8 8h16v32h32v16H8z"/></svg>';
  expect(await emptyCorner(Buffer.from(svg))).toBe(1);
});

test('a PNG may have data after its end', () => {
  const png = PNG.sync.write(Object.assign(new PNG({ width: SIDE, height: SIDE }), { data }));
  expect(readPicture(Buffer.concat([png, Buffer.from('more')]))).toEqual(readPicture(png));
});

test("a JPEG's colour profile, in any number of parts, goes into the PDF", async () => {
  const [first, second] = [`${'x'.repeat(16)}RGB `, 'rest'];
  const bytes = withSegments(
    segment('\xe2', `ICC_PROFILE\0\x02\x02${second}`),
    segment('\xe2', `ICC_PROFILE\0\x01\x02${first}`),
  );
  expect(Buffer.from(readPicture(bytes).profile).toString()).toBe(first + second);
  const folder = scratch({ 'a.txt': 'cat\ndog\n', 'p.jpg': bytes });
  await folder.run(['book', 'a.txt', '--out', 'b.pdf', '--cover', 'c.pdf', '--cover-image', 'p.jpg']);
  expect(folder.read('c.pdf')).toContain('/ColorSpace [/ICCBased');
});

test('a small hole is filled in, where a large one and a lone letter get a border', () => {
  const grid = makeGrid(['AAAAAAA.A', 'A.A...A..', 'AAAAAAA..']);
  const { borders, holes } = outlineOf(grid, { x: 0, y: 0, cell: 1 }, 0.25, 0.45);
  expect([borders.length, holes.length]).toEqual([3, 1]);
});
