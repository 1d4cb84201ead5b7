import { packagePath } from '../batch/package.js';

export function builtInFontFile(style: 'Regular' | 'Semibold' | 'Black'): string {
  return packagePath(`dist/lib/fonts/SourceSans3-${style}.ttf`);
}
