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
