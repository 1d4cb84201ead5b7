import { type Files, parseFile } from './files.js';

/** The user's font, once it is known to be one. */
export async function readFont(
  file: string | undefined,
  files: Files,
  source?: 'headingFont',
): Promise<Uint8Array | undefined> {
  if (file === undefined) return undefined;
  const { readTypeface } = await import('../draw/typeface.js');
  return parseFile(file, files, (bytes) => readTypeface(bytes, source) && bytes);
}
