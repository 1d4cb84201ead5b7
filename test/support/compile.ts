// Vitest's own loader reads every imported name through a getter, which can halve the speed of the solver and the
// generator. So the source is compiled before each run, and vitest.config.ts points the tests' imports at that.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const COMPILED = fileURLToPath(new URL('../../dist/test', import.meta.url));

export async function setup() {
  rmSync(COMPILED, { recursive: true, force: true });
  await build({
    entryPoints: ['src/**/*.ts'],
    outdir: COMPILED,
    // Splitting leaves one copy of each module, and puts it two folders deep, as `packagePath` expects.
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    sourcemap: true,
    logLevel: 'error',
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; var require = makeRequire(import.meta.url);",
    },
  });
}
