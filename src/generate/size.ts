// Choosing a grid's size.
import type { Size } from '../puzzle/grid.js';
import { longestWord } from './area.js';
import { MAX_GENERATED_SIDE, messageLength, type PuzzleSettings } from './settings.js';
import { cellCount, isMask, isSilhouette, type Mask } from './shapes.js';

export type SizeSettings = Omit<PuzzleSettings, 'offensive'>;

/** The words' share of the cells in a puzzle that is neither sparse nor a solid block of words. */
const COMFORTABLE_DENSITY = 0.6;
const SMALLEST_SIDE = 5;
/** The most that the words may fill of a grid cut to fit a message, and how far from square it may be. */
const SNUG_DENSITY = 0.8;
const MOST_OBLONG = 3;

function scaled(mask: Mask, scale: number): Size {
  const side = (length: number): number => Math.max(1, Math.min(MAX_GENERATED_SIDE, Math.round(length * scale) || 1));
  return { rows: side(mask.length), cols: side(mask[0]?.length ?? 0) };
}

/**
 * The size that the settings fix, if they fix both sides. A mask has a size of its own. If one side is given with a
 * mask or a silhouette, the other follows in proportion.
 */
export function fixedSize({ rows, cols, shape }: SizeSettings): Size | undefined {
  if (rows !== undefined && cols !== undefined) return { rows, cols };
  const mask = isSilhouette(shape) && (rows ?? cols) !== undefined ? shape.mask : shape;
  if (!isMask(mask)) return undefined;
  const width = mask[0]?.length ?? 0;
  return scaled(mask, rows === undefined ? (cols ?? width) / width : rows / mask.length);
}

/** The size with each side that the settings leave open set to `side`, or for a silhouette the longer one. */
export function withOpenSides({ rows, cols, shape }: SizeSettings, side: number): Size {
  if (isSilhouette(shape)) return scaled(shape.mask, side / Math.max(shape.mask.length, shape.mask[0].length));
  return { rows: rows ?? side, cols: cols ?? side };
}

/** The smallest grid that holds words of these lengths with room to spare. Sides that the settings fix are kept. */
export function sizeForLengths(lengths: readonly number[], settings: SizeSettings): Size {
  const fixed = fixedSize(settings);
  if (fixed) return fixed;
  const letters = lengths.reduce((sum, length) => sum + length, 0);
  const longest = lengths.reduce((most, length) => Math.max(most, length), 0);
  const cells = Math.max(letters / COMFORTABLE_DENSITY, letters + messageLength(settings));
  const given = settings.rows ?? settings.cols;
  const least = Math.max(SMALLEST_SIDE, Math.ceil(given === undefined ? Math.sqrt(cells) : cells / given));
  for (let side = least; side < MAX_GENERATED_SIDE; side++) {
    const size = withOpenSides(settings, side);
    if (Math.max(size.rows, size.cols) < longest) continue;
    if (cellCount(size, settings.shape) >= cells && longestWord(size, settings) >= longest) return size;
  }
  return withOpenSides(settings, MAX_GENERATED_SIDE);
}

/** Where the settings leave it open, a nearly square grid whose leftover cells the message could fill exactly. */
export function sizeForMessage(lengths: readonly number[], settings: SizeSettings): Size | undefined {
  const { rows, cols, shape, message } = settings;
  if (message === undefined || (rows ?? cols ?? shape) !== undefined) return undefined;
  const letters = lengths.reduce((sum, length) => sum + length, 0);
  const total = letters + messageLength(settings);
  if (letters > SNUG_DENSITY * total) return undefined;
  const mostCrossings = settings.overlap === false ? 0 : lengths.length / 2;
  for (let extra = 0; extra <= MOST_OBLONG; extra++) {
    let side = Math.floor(Math.sqrt(total));
    while (side * (side + extra) > total) side--;
    // Each cell short of the total is a crossing that the words must make.
    const crossings = total - side * (side + extra);
    const holdsWords = lengths.every((length) => length <= side);
    if (holdsWords && crossings <= mostCrossings && side + extra <= MAX_GENERATED_SIDE)
      return { rows: side + extra, cols: side };
  }
  return undefined;
}

/** The size that is `extra` longer on its longer side, in the same proportions. */
export function enlarged({ rows, cols }: Size, extra: number): Size {
  const longer = Math.max(rows, cols);
  const grow = (side: number): number => Math.min(MAX_GENERATED_SIDE, Math.ceil((side * (longer + extra)) / longer));
  return { rows: grow(rows), cols: grow(cols) };
}
