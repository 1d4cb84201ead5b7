// The files that drawing needs and that ship with the package. The caller supplies them, from disk or from a web page.

export type FontAsset = `fonts/SourceSans3-${'Regular' | 'Semibold' | 'Black'}.ttf`;

export type ScriptAsset = 'play.js' | 'play-index.js' | 'play-offline.js' | 'play.css';

export type Assets = (name: FontAsset | ScriptAsset | 'resvg.wasm') => Uint8Array;
