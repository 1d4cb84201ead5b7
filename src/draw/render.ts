// A solved puzzle as the contents of a file in one of the picture formats. Each loads only what it needs.
import { InputError, overLimit } from '../puzzle/errors.js';
import { grouped } from '../puzzle/phrasing.js';
import { captionsOf, type SolvedPuzzle } from './captions.js';
import { drawFigure, type FigureStyle } from './figure.js';
import { playablePage } from './play/page.js';
import { paintSvg } from './svg.js';

export interface PictureSettings extends FigureStyle {
  readonly format: 'svg' | 'png' | 'html';
  /** The user's font. */
  readonly font?: Uint8Array;
}

/** A playable page is always the puzzle. */
export type Renderer = (solved: SolvedPuzzle, use: 'puzzle' | 'key') => string | Uint8Array;

const LIMITS = { side: 200, rings: 2000 } as const;

function checkLimits({ puzzle: { grid }, answers }: SolvedPuzzle): void {
  const side = Math.max(grid.rows, grid.cols);
  const rings = answers.reduce((sum, { length }) => sum + length, 0);
  if (side > LIMITS.side)
    throw new InputError(
      `the grid is over ${LIMITS.side} cells a side, which is the limit for a picture; choose another format`,
      overLimit(LIMITS.side, side),
    );
  if (rings > LIMITS.rings)
    throw new InputError(
      `there are over ${grouped(LIMITS.rings)} words to ring, which is the limit for a picture; choose another format`,
      overLimit(LIMITS.rings, rings),
    );
}

function pageRenderer(settings: PictureSettings): Renderer {
  return (solved) => {
    checkLimits(solved);
    const captions = captionsOf(solved, settings);
    if (captions.listed.length === 0)
      throw new InputError('no listed word is in the grid, so there is nothing to play; mend the puzzle or its list');
    return playablePage(solved.puzzle, captions, settings);
  };
}

export async function rendererFor(settings: PictureSettings): Promise<Renderer> {
  if (settings.format === 'html') return pageRenderer(settings);
  const { builtInTypeface, readTypeface } = await import('./typeface.js');
  const typeface = settings.font ? readTypeface(settings.font) : builtInTypeface();
  const png = settings.format === 'png' ? await import('./png.js') : undefined;
  if (png) await (await import('./raster.js')).startRasteriser();
  return (solved, use) => {
    checkLimits(solved);
    const captions = captionsOf(solved, settings);
    const figure = drawFigure(typeface, solved.puzzle, captions, settings, use);
    for (const graphic of figure.graphics) {
      const texts = graphic.kind === 'paths' ? [] : graphic.kind === 'text' ? [graphic] : graphic.letters;
      const fault = texts.map(({ text }) => typeface.faultIn(text)).find(Boolean);
      if (fault) throw new InputError(fault);
    }
    const svg = paintSvg(figure, typeface, `${captions.title || 'Word search'}${use === 'key' ? ': answer key' : ''}`);
    return png ? png.paintPng(svg, figure) : svg;
  };
}
