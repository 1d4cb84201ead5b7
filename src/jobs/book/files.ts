// The names of the files that a book or a series writes.

import { realPath, statOf } from '../../batch/paths.js';
import { VOLUME_MARK } from '../../book/title-pages.js';
import type { BookValues } from '../../options/book.js';
import { badOption } from '../../options/option.js';
import { UsageError } from '../../puzzle/errors.js';
import { foldedName, STDIN } from '../../puzzle/file-names.js';
import { option, say } from '../../puzzle/message.js';

/** One volume's. Volumes may share a lock. */
export interface BookFiles {
  readonly out: string;
  readonly cover?: string;
  readonly keys?: string;
  readonly lock?: string;
}

const EXAMPLES = { out: 'book.pdf', cover: 'cover.pdf', keys: 'answers.pdf', lock: 'book.lock' } as const;
/** Endings that promise another format. */
const NOT_PDF =
  /\.(?:png|jpe?g|gif|webp|tiff?|bmp|svg|eps|ps|html?|epub|mobi|docx?|odt|rtf|pptx?|txt|md|csv|json|zip)$/i;
const LOCK_NAME = /\.lock(?:\.\d+)?$/i;

function checkName(name: keyof BookFiles, path: string): void {
  const example = EXAMPLES[name];
  if (name !== 'lock' && NOT_PDF.test(path))
    throw badOption(name, `${path} is not named as a PDF, which is all that a book can be; end it in .pdf`);
  if (name !== 'lock' && LOCK_NAME.test(path))
    throw badOption(name, `${path} is named as a lock, which keeps a book's grids; end it in .pdf`);
  if (path === STDIN) throw badOption(name, `must name a file, such as ${example}`);
  if (/[/\\]$/.test(path) || statOf(path)?.isDirectory())
    throw badOption(name, `${path} is a folder; name the file, such as ${example}`);
  if (statOf(path)?.isFile() === false)
    throw badOption(name, `${path} is not an ordinary file; name one, such as ${example}`);
}

/** By volume. */
export function bookFiles(values: BookValues): BookFiles[] {
  const { volumes, worksheet, lock = worksheet ? null : `${values.out.replace(/\.pdf$/i, '')}.lock` } = values;
  const names = { ...values, lock: lock ?? undefined };
  const owners = new Map<string, keyof BookFiles>();
  function pathOf(name: keyof BookFiles, given: string, volume: number): string {
    if (volume > 1 && name !== 'lock' && !given.includes(VOLUME_MARK))
      throw badOption(
        name,
        `needs ${VOLUME_MARK} for each volume's number, as in ${EXAMPLES[name].replace('.', `-${VOLUME_MARK}.`)}`,
      );
    const path = volumes === undefined ? given : given.replaceAll(VOLUME_MARK, String(volume));
    checkName(name, path);
    const key = foldedName(realPath(path));
    const owner = owners.get(key) ?? name;
    if (owner !== name)
      throw new UsageError(say`${option(owner)} and ${option(name)} are both ${path}; give each its own file`, {
        code: 'would-overwrite',
      });
    owners.set(key, name);
    return path;
  }
  return Array.from({ length: volumes ?? 1 }, (_, index) => {
    const out = pathOf('out', values.out, index + 1);
    const [cover, keys, lock] = (['cover', 'keys', 'lock'] as const).map(
      (name) => names[name] && pathOf(name, names[name], index + 1),
    );
    return { out, cover, keys, lock };
  });
}

export function outputPaths(files: readonly BookFiles[]): string[] {
  return [
    ...new Set(
      files.flatMap(({ out, cover, keys, lock }) => [lock, cover, keys, out].filter((path) => path !== undefined)),
    ),
  ];
}
