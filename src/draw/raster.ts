// SVG as pixels, by resvg. It reads no file and no font that it is not given.

import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm';
import { noWebAssembly } from '../puzzle/errors.js';
import { isRefusal } from '../solve/wasm.js';
import type { Assets } from './assets.js';

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and opacity for each, with the colours multiplied by the opacity. */
  readonly pixels: Uint8Array;
}

let started: Promise<void> | undefined;

/** Must be over before anything else here is called. */
export function startRasteriser(assets: Assets): Promise<void> {
  // Each of our bundles has this module, and they share the one resvg, which refuses to start twice.
  started ??= initWasm(assets('resvg.wasm')).catch((error) => {
    if (isRefusal(error)) throw noWebAssembly();
    if (!/already initialized/i.test(error.message)) throw error;
  });
  return started;
}

function withTree<T>(svg: string, options: ResvgRenderOptions, use: (tree: InstanceType<typeof Resvg>) => T): T {
  const tree = new Resvg(svg, { font: { fontBuffers: [] }, ...options });
  try {
    return use(tree);
  } finally {
    tree.free();
  }
}

export function svgSize(svg: string): { width: number; height: number } {
  return withTree(svg, {}, ({ width, height }) => ({ width, height }));
}

export function rasterise(svg: string, options: ResvgRenderOptions): Raster {
  return withTree(svg, options, (tree) => {
    const image = tree.render();
    const { width, height, pixels } = image;
    image.free();
    return { width, height, pixels };
  });
}
