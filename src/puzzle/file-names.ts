// Files' names: as arguments, in messages, and what can be told from one.

/** The argument that stands for standard input. */
export const STDIN = '-';

export function displayName(path: string): string {
  return path === STDIN ? '<stdin>' : path;
}

export const WORKBOOK_ENDING: RegExp = /\.xlsx$/i;

/** The same for names that are one file on Windows, macOS and most memory sticks, which ignore case and composition. */
export function foldedName(path: string): string {
  return path.normalize().toUpperCase();
}

/** In characters of up to four bytes, well within the 255 bytes of a file's name. */
const LONGEST_SLUG = 40;

/** `Sea Life` as `sea-life`, for a file's name. */
export function slugOf(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['theme'];
  return Array.from(words.join('-')).slice(0, LONGEST_SLUG).join('').replace(/-$/, '');
}
