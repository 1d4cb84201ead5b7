// A solved puzzle as the contents of a file in one of the picture formats. Each loads only what it needs.

import { InputError, overLimit } from '../puzzle/errors.js';
import { grouped } from '../puzzle/phrasing.js';
import type { Assets } from './assets.js';
import { captionsOf, type SolvedPuzzle } from './captions.js';
import { drawFigure, type FigureStyle } from './figure.js';
import { pageParts, playablePage } from './play/page.js';
import type { Deflate } from './png.js';
import { paintSvg } from './svg.js';
import { phrase, type Wording } from './wording/phrase.js';

export interface PictureSettings extends FigureStyle {
  readonly format: 'svg' | 'png' | 'html';
  /** The user's font. */
  readonly font?: Uint8Array;
  readonly wording: Wording;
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

function pageRenderer(settings: PictureSettings, assets: Assets): Renderer {
  const parts = pageParts(assets, 'play.js');
  return (solved) => {
    checkLimits(solved);
    const captions = captionsOf(solved, settings, settings.wording);
    if (captions.listed.length === 0)
      throw new InputError('no listed word is in the grid, so there is nothing to play; mend the puzzle or its list');
    return playablePage(solved.puzzle, captions, settings, parts);
  };
}

export async function rendererFor(settings: PictureSettings, assets: Assets, deflate?: Deflate): Promise<Renderer> {
  if (settings.format === 'html') return pageRenderer(settings, assets);
  const typeface = (await import('./typeface.js')).typefaceOf(settings, assets);
  const png = settings.format === 'png' ? await import('./png.js') : undefined;
  return (solved, use) => {
    checkLimits(solved);
    const captions = captionsOf(solved, settings, settings.wording);
    const figure = drawFigure(typeface, solved.puzzle.grid, captions, settings, use);
    for (const graphic of figure.graphics) {
      const texts = graphic.kind === 'paths' ? [] : graphic.kind === 'text' ? [graphic] : graphic.letters;
      const fault = texts.map(({ text }) => typeface.faultIn(text)).find(Boolean);
      if (fault) throw new InputError(fault);
    }
    if (png) return png.paintPng(figure, typeface, deflate);
    const title = use === 'key' ? `${captions.name}: ${phrase(settings.wording, 'answers')}` : captions.name;
    return paintSvg(figure, typeface, title);
  };
}
