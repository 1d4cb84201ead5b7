// A submission's files, and the kinds of file that are not part of its program.
import { posix } from 'node:path';
import { plural } from '../puzzle/phrasing.js';

export interface SubmittedFile {
  /** Relative, with `/` between names, and always `isSafePath`. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** The most that one submission may unpack to. */
export const MOST_BYTES: number = 32 * 2 ** 20;
export const MOST_FILES = 2000;

/** Files that no program needs. They are not even read, so a video beside the code does no harm. */
export const MEDIA: RegExp =
  /\.(?:pdf|docx?|pptx?|xlsx?|odt|pages|png|jpe?g|gif|heic|mp4|mov|mkv|webm|exe|pdb|ilk|ipch)$/i;
/** Files that are never the program itself. */
export const DOCUMENT: RegExp = new RegExp(
  `${MEDIA.source}|\\.(?:txt|md|rtf|html?|in|out|ans|csv|json|log)$|(?:^|/)(?:readme|licen[cs]e|makefile)$`,
  'i',
);

const CLUTTER = /^(?:\..*|__MACOSX|__pycache__|venv|Thumbs\.db|desktop\.ini|~\$.*)$/i;
const LISTED = 4;

/** Whether a file or folder of this name is left by a system, an editor or a tool, and is no one's work. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** Whether the path stays inside whatever folder it is joined to. */
export function isSafePath(path: string): boolean {
  return !/[\\\0]|^[a-z]:/i.test(path) && path.split('/').every((name) => !['', '.', '..'].includes(name));
}

export function textOf({ bytes }: SubmittedFile): string {
  return Buffer.from(bytes).toString();
}

/** The file of this name in the folder of `start`, or in the nearest one above it. */
export function nearestAbove(
  start: SubmittedFile,
  name: string,
  files: readonly SubmittedFile[],
): SubmittedFile | undefined {
  for (let folder = posix.dirname(start.path); ; folder = posix.dirname(folder)) {
    const found = files.find(({ path }) => path === posix.join(folder, name));
    if (found || folder === '.') return found;
  }
}

/** The first few paths, for a message. */
export function fileList(files: readonly { readonly path: string }[]): string {
  const names = files.slice(0, LISTED).map(({ path }) => path);
  return names.join(', ') + (files.length > LISTED ? ` and ${plural(files.length - LISTED, 'other file')}` : '');
}
