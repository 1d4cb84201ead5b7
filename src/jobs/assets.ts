// The fonts, the playable page's script and the rasteriser, read from the installed package.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { packagePath } from '../batch/package.js';
import type { Assets } from '../draw/assets.js';

export const packagedAssets: Assets = (name) =>
  readFileSync(
    name === 'resvg.wasm'
      ? createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')
      : packagePath(`dist/lib/${name}`),
  );
