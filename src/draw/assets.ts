// The files that drawing needs and that ship with the package. The caller supplies them, from disk or from a web page.

export const FONT_ASSETS = [
  'fonts/SourceSans3-Regular.ttf',
  'fonts/SourceSans3-Semibold.ttf',
  'fonts/SourceSans3-Black.ttf',
] as const;

export type ScriptAsset = 'play.js' | 'play-index.js' | 'play-offline.js' | 'play.css';

export type Asset = (typeof FONT_ASSETS)[number] | ScriptAsset | 'resvg.wasm';

export type Assets = (name: Asset) => Uint8Array;
