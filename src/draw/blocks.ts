// A page or a picture is a stack of blocks. Each knows its height, and draws itself wherever it is put.

import type { Font, FontMetrics, Graphic } from './drawing.js';
import { blocksAt, breakEvenly, heightOf, type TextAnchor, type TextBlock } from './text.js';

export interface Block<Part = Graphic> {
  readonly height: number;
  /** How much more height it could use. */
  readonly stretch?: number;
  /** `height` takes in any that it was given to stretch. */
  draw(top: number, height: number): readonly Part[];
}

export function space(height: number, stretch: number = 0): Block {
  return { height, stretch, draw: () => [] };
}

/** The block with a space above it, or nothing if it is empty. */
export function spaced<Part>(above: Block<Part>, block: Block<Part>): Block<Part>[] {
  return block.height > 0 ? [above, block] : [];
}

export function linesBlock(metrics: FontMetrics, texts: readonly TextBlock[], anchor: TextAnchor): Block {
  return { height: heightOf(texts), draw: (top) => blocksAt(metrics, texts, top, anchor) };
}

/** Each sentence on lines of its own; undefined if a word is too wide. */
export function sentencesBlock(
  metrics: FontMetrics,
  sentences: readonly string[],
  font: Font,
  width: number,
  anchor: TextAnchor,
): Block | undefined {
  const texts = breakEvenly(metrics, sentences, font, width);
  return texts && linesBlock(metrics, texts, anchor);
}

export function stackHeight(blocks: readonly Block<unknown>[]): number {
  return blocks.reduce((sum, { height }) => sum + height, 0);
}

/** The blocks from the top down. What they leave of `height` is shared out among those that can stretch. */
export function drawStack<Part>(blocks: readonly Block<Part>[], height: number = stackHeight(blocks)): Part[] {
  const wanted = blocks.reduce((sum, { stretch = 0 }) => sum + stretch, 0);
  const share = wanted > 0 ? Math.min(1, (height - stackHeight(blocks)) / wanted) : 0;
  let bottom = 0;
  return blocks.flatMap((block) => {
    const own = block.height + share * (block.stretch ?? 0);
    bottom += own;
    return block.draw(bottom - own, own);
  });
}
