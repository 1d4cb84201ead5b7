// The files that drawing needs and that ship with the package. The caller supplies them, from disk or from a web page.

/** Regular, semibold and bold. */
export const FONT_NAMES = [
  'fonts/SourceSans3-Regular',
  'fonts/SourceSans3-Semibold',
  'fonts/SourceSans3-Black',
] as const;

export type FontName = (typeof FONT_NAMES)[number];

/** Each font, and its digest. */
export const FONT_ASSETS: readonly Asset[] = FONT_NAMES.flatMap((name) => [`${name}.ttf`, `${name}.json`] as const);

export type ScriptAsset = 'play.js' | 'play-index.js' | 'play-offline.js' | 'play.css';

export type Asset = `${FontName}.${'ttf' | 'json'}` | ScriptAsset | 'resvg.wasm';

export type Assets = (name: Asset) => Uint8Array;
