import { BLANK_TEXT } from '../puzzle/alphabet.js';
import type { Size } from '../puzzle/grid.js';

export const SHAPE_NAMES = [
  'circle',
  'heart',
  'star',
  'diamond',
  'apple',
  'butterfly',
  'cat',
  'egg',
  'fish',
  'house',
  'tree',
] as const;

export type ShapeName = (typeof SHAPE_NAMES)[number];

/** Rows of equal length, with `.` for a blank cell and `#` for one that holds a letter. */
export type Mask = readonly string[];

/** The figure in a picture. Unlike a mask it does not set the grid's size, and it is never stretched. */
export interface Silhouette {
  /** A hash of the picture's file. */
  readonly digest: string;
  readonly mask: Mask;
}

export type Shape = ShapeName | Mask | Silhouette;

export function isMask(shape: Shape | undefined): shape is Mask {
  return Array.isArray(shape);
}

export function isSilhouette(shape: Shape | undefined): shape is Silhouette {
  return typeof shape === 'object' && !isMask(shape);
}

/** A text that differs between shapes, for use as a cache key. */
export function shapeKey(shape: Shape | undefined): string {
  return isSilhouette(shape) ? shape.digest : String(shape);
}

type Point = readonly [number, number];

/** Five points and five notches, clockwise from the top. It is plumper than a pentagram, to leave room for words. */
const STAR: readonly Point[] = [
  [0, -1.12],
  [0.35, -0.42],
  [1.12, -0.3],
  [0.56, 0.27],
  [0.7, 1.08],
  [0, 0.68],
  [-0.7, 1.08],
  [-0.56, 0.27],
  [-1.12, -0.3],
  [-0.35, -0.42],
];

function isInPolygon(corners: readonly Point[], x: number, y: number): boolean {
  const edgesToTheRight = corners.filter(([x1, y1], index) => {
    const [x2, y2] = corners[(index + 1) % corners.length];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return edgesToTheRight.length % 2 === 1;
}

/** Whether a point is in the ellipse round the origin with these half-axes. */
function isInOval(x: number, y: number, across: number, down: number = across): boolean {
  return (x / across) ** 2 + (y / down) ** 2 <= 1;
}

type Outline = (x: number, y: number, half: number) => boolean;

/** Makes a whole outline by mirroring its right half. */
function symmetric(right: Outline): Outline {
  return (x, y, half) => right(Math.abs(x), y, half);
}

/**
 * Whether a cell's centre is inside. `x` runs from −1 at the left to 1, and `y` from −1 at the top to 1.
 * `half` is half a cell, by which a tip is blunted so that it reaches the edge.
 */
const OUTLINES: Readonly<Record<ShapeName, Outline>> = {
  circle: (x, y) => isInOval(x, y, 1),
  diamond: symmetric((x, y, half) => x + Math.abs(y) <= 1 + half / 2),
  heart: symmetric(
    (x, y, half) => isInOval(x - 0.48, y + 0.47, 0.53) || (y > -0.47 && x <= Math.min(0.9, (1 - y) * 0.76 + half / 2)),
  ),
  star: symmetric((x, y) => isInPolygon(STAR, x, y)),
  apple: (x, y, half) =>
    isInOval(Math.abs(x) - 0.36, y - 0.2, 0.65, 0.81) ||
    (Math.abs(x) <= 1.1 * half && y < 0) ||
    isInOval(x - 0.25, y + 0.95, 0.3, 0.13),
  butterfly: symmetric(
    (x, y) =>
      isInOval(x - 0.55, y + 0.45, 0.48, 0.56) ||
      isInOval(x - 0.47, y - 0.52, 0.39, 0.5) ||
      isInOval(x, y - 0.02, 0.25, 0.55),
  ),
  cat: symmetric(
    (x, y, half) => isInOval(x, y - 0.25, 1.02, 0.77) || (x < 0.88 && y < 0.2 && y >= -1 - half + 0.95 * (0.88 - x)),
  ),
  egg: (x, y) => isInOval(x, y - 0.2, 0.84, y < 0.2 ? 1.22 : 0.82),
  fish: (x, y) => isInOval(x + 0.25, y, 0.77, 0.66) || (x > 0.3 && Math.abs(y) <= 0.12 + 1.1 * Math.max(0, x - 0.45)),
  house: symmetric((x, y, half) => (y < -0.05 ? x <= 1.1 * (y + 1) + half / 2 : x < 0.76)),
  tree: symmetric((x, y, half) =>
    y > 0.72 ? x < 0.22 : x <= half + (y < -0.15 ? 0.85 * (y + 1) : 0.38 + 0.72 * (y + 0.15)),
  ),
};

/** A cell is in a silhouette if half of these points across and down it are. */
const SAMPLES: readonly number[] = [0.1, 0.3, 0.5, 0.7, 0.9];

function silhouetteTest({ rows, cols }: Size, { mask }: Silhouette): (row: number, col: number) => boolean {
  const [height, width] = [mask.length, mask[0].length];
  const scale = Math.max(height / rows, width / cols);
  const pixel = (position: number, cells: number, pixels: number): number =>
    Math.floor((position - cells / 2) * scale + pixels / 2);
  return (row, col) => {
    let inside = 0;
    for (const down of SAMPLES)
      for (const across of SAMPLES)
        inside += Number(mask[pixel(row + down, rows, height)]?.[pixel(col + across, cols, width)] === '#');
    return 2 * inside >= SAMPLES.length ** 2;
  };
}

function cellTest({ rows, cols }: Size, shape: Shape): (row: number, col: number) => boolean {
  if (isSilhouette(shape)) return silhouetteTest({ rows, cols }, shape);
  if (!isMask(shape))
    return (row, col) =>
      OUTLINES[shape]((2 * col + 1 - cols) / cols, (2 * row + 1 - rows) / rows, 1 / Math.min(rows, cols));
  return (row, col) => {
    const line = shape[Math.floor(((row + 0.5) * shape.length) / rows)];
    return (line[Math.floor(((col + 0.5) * shape[0].length) / cols)] ?? BLANK_TEXT) !== BLANK_TEXT;
  };
}

/** Row by row, 1 for each cell that holds a letter. A mask is stretched to the size. */
export function openCells(size: Size, shape: Shape | undefined): Uint8Array {
  const open = new Uint8Array(size.rows * size.cols).fill(1);
  if (shape === undefined) return open;
  const isOpen = cellTest(size, shape);
  return open.map((_, cell) => Number(isOpen(Math.floor(cell / size.cols), cell % size.cols)));
}

export function cellCount(size: Size, shape: Shape | undefined): number {
  return shape === undefined ? size.rows * size.cols : openCells(size, shape).reduce((sum, open) => sum + open, 0);
}

/** These names mean the whole grid, so that a plain puzzle can take its turn in a list of shapes. */
const NO_SHAPE: readonly string[] = ['square', 'rectangle', 'none'];

export const SHAPE_CHOICES = `one of ${SHAPE_NAMES.join(', ')}, square, a picture or a mask file`;

export function isShapeName(name: string): boolean {
  return [...SHAPE_NAMES, ...NO_SHAPE].includes(name.toLowerCase());
}
