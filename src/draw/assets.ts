// The files that drawing needs and that ship with the package. The caller supplies them, from disk or from a web page.

export type FontAsset = `fonts/SourceSans3-${'Regular' | 'Semibold' | 'Black'}.ttf`;

export type Assets = (name: FontAsset | 'play.js' | 'play.css' | 'resvg.wasm') => Uint8Array;
