// A puzzle's text as it is printed: in a box, with the hidden words in bold.

import { LineBreaker } from 'linebreak';
import type { Passage, Span } from '../puzzle/passage.js';
import { isRightToLeft } from '../puzzle/spelling.js';
import { type Block, space } from './blocks.js';
import { type FontMetrics, GREYS, type Graphic, THINNEST_LINE, type Weight } from './drawing.js';
import { roundedBox } from './paths.js';
import { BALANCING_STEP, LEADING, lineAt } from './text.js';

/** As multiples of the type size. */
const PADDING = { across: 0.8, down: 0.45 } as const;
const PARAGRAPH_SPACE = 0.5;
/** Between lines of verse that run over, to show where each starts. */
const VERSE_SPACE = 0.25;
const LONGEST_LINE = 42;
/** More lines than this are centred only if none runs over. */
const MOST_CENTRED = 4;
/** It keeps a run of punctuation or Latin letters in the order of a right-to-left sentence. */
const RIGHT_TO_LEFT_MARK = '\u200f';

/** Text in one weight. */
interface Run {
  text: string;
  readonly weight: Weight;
}

/** What stands between two places where a line may break. Widths are for type of size 1. */
interface Piece {
  readonly runs: readonly Run[];
  readonly width: number;
  /** Without the space at its end. */
  readonly inked: number;
}

function widthOf(metrics: FontMetrics, runs: readonly Run[]): number {
  return runs.reduce((sum, { text, weight }) => sum + metrics.widthOf(text, weight), 0);
}

function trimmed(runs: readonly Run[]): Run[] {
  return runs.map((run, index) => (index === runs.length - 1 ? { ...run, text: run.text.trimEnd() } : run));
}

/** With neighbours of one weight joined. */
function joined(runs: readonly Run[]): Run[] {
  const longer: Run[] = [];
  for (const run of runs) {
    if (longer.at(-1)?.weight === run.weight) longer[longer.length - 1].text += run.text;
    else longer.push({ ...run });
  }
  return longer;
}

function piecesOf(metrics: FontMetrics, spans: readonly Span[]): Piece[] {
  const units = spans.flatMap(({ text, word }) =>
    text.split('').map((unit): Run => ({ text: unit, weight: word === undefined ? 'regular' : 'bold' })),
  );
  return Array.from(new LineBreaker(spans.map(({ text }) => text).join('')), ({ substring }) => {
    const runs = joined(units.splice(0, substring.length));
    return { runs, width: widthOf(metrics, runs), inked: widthOf(metrics, trimmed(runs)) };
  });
}

function inLines(pieces: readonly Piece[], measure: number): Piece[][] {
  const lines: Piece[][] = [];
  let used = Infinity;
  for (const piece of pieces) {
    if (used + piece.inked > measure) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(piece);
    used += piece.width;
  }
  return lines;
}

/** As many lines as `measure` gives, but as even as they can be. */
function inEvenLines(pieces: readonly Piece[], measure: number): Piece[][] {
  const lines = inLines(pieces, measure);
  const isAsShort = lines.length > 1 && inLines(pieces, BALANCING_STEP * measure).length === lines.length;
  return isAsShort && lines.length < pieces.length ? inEvenLines(pieces, BALANCING_STEP * measure) : lines;
}

/**
 * Measures the text once, and gives its block for any size of type, or undefined if a word is then too wide. `radius` is
 * that of the box's corners, as a multiple of the size.
 */
export function passageBlocks(
  metrics: FontMetrics,
  passage: Passage,
  width: number,
  radius: number,
): (size: number) => Block | undefined {
  if (passage.length === 0) return () => space(0);
  const paragraphs = passage.map((spans) => (spans.length > 0 ? piecesOf(metrics, spans) : []));
  const widest = Math.max(...paragraphs.flat().map(({ inked }) => inked));
  const isMirrored = isRightToLeft(passage.flat().flatMap(({ text }) => text.split(' ')));
  return (size) => {
    const measure = Math.min(LONGEST_LINE, width / size - 2 * PADDING.across);
    if (widest > measure) return undefined;
    const counts = paragraphs.map((pieces) => inLines(pieces, measure).length);
    const isCentred = counts.every((count) => count <= 1) || counts.reduce((a, b) => a + b) <= MOST_CENTRED;
    let height = PADDING.down * size;
    const lines = paragraphs.flatMap((pieces, index) => {
      if (pieces.length === 0) height += PARAGRAPH_SPACE * size;
      else if (!isCentred && counts[index - 1] > 0) height += VERSE_SPACE * size;
      return (isCentred ? inEvenLines : inLines)(pieces, measure).map((line) => {
        height += LEADING * size;
        return { line, middle: height - (LEADING * size) / 2 };
      });
    });
    height += PADDING.down * size;

    function draw(top: number): Graphic[] {
      const texts = lines.flatMap(({ line, middle }) => {
        const runs = trimmed(joined(line.flatMap((piece) => piece.runs)));
        let start = (width - size * (isCentred ? widthOf(metrics, runs) : measure)) / 2;
        return runs.map(({ text, weight }) => {
          const anchor = isMirrored ? ({ x: width - start, align: 'right' } as const) : { x: start };
          start += size * metrics.widthOf(text, weight);
          return lineAt(metrics, isMirrored ? RIGHT_TO_LEFT_MARK + text : text, { weight, size }, top + middle, anchor);
        });
      });
      const box = roundedBox(THINNEST_LINE / 2, top, width - THINNEST_LINE, height, radius * size);
      return [{ kind: 'paths', paths: [box], stroke: { width: THINNEST_LINE, colour: GREYS.soft } }, ...texts];
    }

    return { height, draw };
  };
}
