// Breaking text into lines, and choosing a size at which it fits.
import { LineBreaker } from 'linebreak';
import { type Colour, type Font, type FontMetrics, GREYS, type TextGraphic } from './drawing.js';

const SIZE_STEP = 0.5;
/** Lines are evened out by narrowing their measure to this share, again and again. */
export const BALANCING_STEP = 0.95;

/** The height of a line as a multiple of the type size. It holds accents above and tails below. */
export const LEADING = 1.3;

export interface TextBlock extends Font {
  readonly lines: readonly string[];
  readonly height: number;
}

export function textWidth(metrics: FontMetrics, text: string, { weight, size }: Font): number {
  return metrics.widthOf(text, weight) * size;
}

/** From `largest` down to `least` in small steps, both included. */
export function sizesBetween(largest: number, least: number): number[] {
  const count = Math.max(0, Math.ceil((largest - least) / SIZE_STEP));
  return [...Array.from({ length: count }, (_, step) => largest - step * SIZE_STEP), least];
}

/** The text in lines no wider than `width`; undefined if one word is wider. */
export function breakLines(metrics: FontMetrics, text: string, font: Font, width: number): TextBlock | undefined {
  const fits = (line: string): boolean => textWidth(metrics, line.trimEnd(), font) <= width;
  const lines = [''];
  for (const piece of fits(text) ? [text] : Array.from(new LineBreaker(text), ({ substring }) => substring)) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else if (fits(piece)) lines.push(piece);
    else return undefined;
  }
  const { weight, size } = font;
  return { weight, size, lines: lines.map((line) => line.trimEnd()), height: lines.length * size * LEADING };
}

/** The same number of lines, as even as they can be, so that none is left with a single word. */
function balanced(metrics: FontMetrics, text: string, block: TextBlock, width: number): TextBlock {
  const narrower = block.lines.length > 1 ? breakLines(metrics, text, block, width * BALANCING_STEP) : undefined;
  return narrower?.lines.length === block.lines.length
    ? balanced(metrics, text, narrower, width * BALANCING_STEP)
    : block;
}

export interface TextAnchor {
  /** The left end, the middle or the right end of each line, as `align` says. */
  readonly x: number;
  readonly align?: 'left' | 'centre' | 'right';
  readonly colour?: Colour;
}

/** One line whose capitals are centred on the height `middle`. */
export function lineAt(
  metrics: FontMetrics,
  text: string,
  font: Font,
  middle: number,
  anchor: TextAnchor,
): TextGraphic {
  const { x, align = 'left', colour = GREYS.ink } = anchor;
  const before = align === 'left' ? 0 : textWidth(metrics, text, font) * (align === 'centre' ? 0.5 : 1);
  const baseline = middle + (metrics.capHeight(font.weight) * font.size) / 2;
  return { kind: 'text', text, x: x - before, baseline, weight: font.weight, size: font.size, colour };
}

export function blockAt(metrics: FontMetrics, block: TextBlock, top: number, anchor: TextAnchor): TextGraphic[] {
  const leading = block.height / block.lines.length;
  return block.lines.map((line, index) => lineAt(metrics, line, block, top + (index + 0.5) * leading, anchor));
}

export function heightOf(blocks: readonly TextBlock[], space: number = 0): number {
  return blocks.reduce((sum, block) => sum + block.height + space, 0);
}

/** Blocks one below the other, with `space` after each. */
export function blocksAt(
  metrics: FontMetrics,
  blocks: readonly TextBlock[],
  top: number,
  anchor: TextAnchor,
  space: number = 0,
): TextGraphic[] {
  return blocks.flatMap((block, index) =>
    blockAt(metrics, block, top + heightOf(blocks.slice(0, index), space), anchor),
  );
}

/** Each text as a paragraph of its own; undefined if any word is too wide. */
export function breakParagraphs(
  metrics: FontMetrics,
  texts: readonly string[],
  font: Font,
  width: number,
): TextBlock[] | undefined {
  const blocks = texts.flatMap((text) => breakLines(metrics, text, font, width) ?? []);
  return blocks.length === texts.length ? blocks : undefined;
}

/** As `breakParagraphs`, for text that is centred, where a last line of one word would stand out. */
export function breakEvenly(
  metrics: FontMetrics,
  texts: readonly string[],
  font: Font,
  width: number,
): TextBlock[] | undefined {
  return breakParagraphs(metrics, texts, font, width)?.map((block, index) =>
    balanced(metrics, texts[index], block, width),
  );
}
