// How an input file is named, as an argument and in messages.

/** The argument that stands for standard input. */
export const STDIN = '-';

export function displayName(path: string): string {
  return path === STDIN ? '<stdin>' : path;
}
