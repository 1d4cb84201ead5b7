// The files that a job reads from disk: those that its options name, and the package's own.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join } from 'node:path';
import type { Context } from '../batch/context.js';
import { packagePath } from '../batch/package.js';
import { statOf } from '../batch/paths.js';
import { readInput } from '../batch/read.js';
import type { Assets } from '../draw/assets.js';
import type { Files } from '../inputs/files.js';
import { STDIN } from '../puzzle/file-names.js';

export const packagedAssets: Assets = (name) =>
  readFileSync(
    name === 'resvg.wasm'
      ? createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')
      : packagePath(`dist/lib/${name}`),
  );

export function onDisk(context: Context): Files {
  return {
    ...context,
    assets: packagedAssets,
    read: (path) => readInput(path, context),
    exists: (path) => statOf(path) !== undefined,
    // A list that was typed on Windows may have backslashes.
    beside: (file, name) => (name === STDIN || isAbsolute(name) ? name : join(dirname(file), ...name.split('\\'))),
  };
}
