// A program that ran in its author's editor, on Windows or macOS, must run here too. These functions repair what such a
// system tolerates, or what an upload changed. None adds or removes a line, so the line numbers in errors stay right.

import { posix } from 'node:path';
import { decodeBytes } from '../text/decode.js';
import type { SubmittedFile } from './files.js';

const SOURCE_OR_HEADER = /\.(?:py|[cm]?js|java|rs|go|cs|kt|scala|rb|[ch](?:c|h|pp|xx|\+\+)?)$/i;
const DECLARES_ENCODING = /^(?:.*\r?\n)?[ \t]*#.*coding[:=](?![ \t]*utf)/i;
const SAVED_AS_TEXT = /(?<=\.(?:py|js|java|c|cpp|rs|go|cs|kt|scala|rb))\.txt$/i;
const SHEBANG = /^#![^\n]{0,80}\b(python|node|ruby)/;
const CONSOLE_COMMAND = /(?<=\bsystem ?\( ?["'])(?:pause|cls)\b/gi;
const ENDINGS: Readonly<Record<string, string>> = { python: '.py', node: '.js', ruby: '.rb' };

/** One character for each byte, so that an edit keeps whatever encoding the file has. */
function rawText({ bytes }: SubmittedFile): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

export function edited(file: SubmittedFile, edit: (text: string) => string): SubmittedFile {
  return { path: file.path, bytes: Buffer.from(edit(rawText(file)), 'latin1') };
}

/** A source as plain UTF-8, which every compiler reads, unless it names another encoding for Python. */
export function asUtf8(file: SubmittedFile): SubmittedFile {
  const isKept = !SOURCE_OR_HEADER.test(file.path) || DECLARES_ENCODING.test(rawText(file));
  // Pasting one file into another, or saving it twice, leaves byte order marks within the text.
  return isKept ? file : { path: file.path, bytes: Buffer.from(decodeBytes(file.bytes).text.replaceAll('\ufeff', '')) };
}

/**
 * For a run on Windows, which should end as it will on the grader's Linux. There, commands such as `pause` and `cls` do not
 * exist and so do nothing, and `/dev/stdin` does.
 */
export function asOnLinux(file: SubmittedFile): SubmittedFile {
  if (!SOURCE_OR_HEADER.test(file.path)) return file;
  return edited(file, (text) => {
    const quiet = text.replace(CONSOLE_COMMAND, 'rem');
    return /js$/i.test(file.path) ? quiet.replace(/(["'`])\/dev\/stdin\1/g, '0') : quiet;
  });
}

/** The name of a source that was saved as `main.py.txt`, or that only its `#!` line gives away. */
export function properlyNamed(file: SubmittedFile): SubmittedFile {
  const interpreter = posix.extname(file.path) === '' ? SHEBANG.exec(rawText(file))?.[1] : undefined;
  const ending = interpreter === undefined ? '' : ENDINGS[interpreter];
  return { ...file, path: file.path.replace(SAVED_AS_TEXT, '') + ending };
}

/**
 * Repoints each reference that misses only by its case, its slashes or its folder, if one file alone
 * could be meant. `reference` matches just the path, which may leave out the `implied` ending.
 */
export function withReferencesMended(
  files: readonly SubmittedFile[],
  reference: RegExp,
  implied: string = '',
): SubmittedFile[] {
  const paths = new Set(files.map(({ path }) => path));
  /** Null for a name that several files share. */
  const byName = new Map<string, string | null>();
  for (const path of paths) {
    const name = posix.basename(path).toLowerCase();
    byName.set(name, byName.has(name) ? null : path);
  }
  function mended(folder: string, written: string): string {
    const name = posix.basename(written.replaceAll('\\', '/')).toLowerCase();
    const meant = byName.get(name) ?? byName.get(name + implied);
    const target = posix.join(folder, written);
    if (!meant || ['', implied, `/index${implied}`].some((ending) => paths.has(target + ending))) return written;
    return Buffer.from(`./${posix.relative(`/${folder}`, `/${meant}`)}`).toString('latin1');
  }
  return files.map((file) =>
    SOURCE_OR_HEADER.test(file.path)
      ? edited(file, (text) => text.replace(reference, (written) => mended(posix.dirname(file.path), written)))
      : file,
  );
}
