import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file that ships in the package. This module lies two folders deep, as source and when built. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
}

/** The built form of `workers/NAME.ts`. */
export function workerFile(name: string): string {
  return packagePath(`dist/lib/worker-${name}.js`);
}
