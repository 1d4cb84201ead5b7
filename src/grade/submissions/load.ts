// Reads one submission into memory, with its archives opened, within a fixed allowance.

import { MEDIA, MOST_BYTES, MOST_FILES, type SubmittedFile } from '../../programs/files.js';
import { InputError, messageOf } from '../../puzzle/errors.js';
import { grouped } from '../../puzzle/phrasing.js';
import { ARCHIVE, archiveEntries, MOST_ARCHIVE_BYTES } from './archive.js';
import type { FileEntry } from './entries.js';

const PYTHON_IMPORT = /(?<=^[ \t]{0,16}(?:from|import) )(?:\.|\w+)/gm;
const DEEPEST_ARCHIVE = 3;
const MOST_ARCHIVE_ENTRIES = 25 * MOST_FILES;

interface Allowance {
  bytes: number;
  archiveBytes: number;
  files: number;
}

function spend(allowance: Allowance, kind: 'bytes' | 'archiveBytes', size: number): void {
  allowance[kind] -= size;
  if (allowance[kind] < 0) throw new InputError(`it unpacks to over ${MOST_BYTES / 2 ** 20} MiB, which is the limit`);
  if (--allowance.files < 0) throw new InputError(`it holds over ${grouped(MOST_FILES)} files, which is the limit`);
}

async function* unpack(
  entries: readonly FileEntry[],
  allowance: Allowance,
  depth: number,
): AsyncIterable<SubmittedFile> {
  for (const { path, size, read } of entries) {
    if (!read) continue;
    if (!ARCHIVE.test(path)) {
      const isMedia = MEDIA.test(path);
      spend(allowance, 'bytes', isMedia ? 0 : size);
      yield { path, bytes: isMedia ? new Uint8Array() : await read() };
      continue;
    }
    if (depth === DEEPEST_ARCHIVE) throw new InputError(`its archives are nested more than ${DEEPEST_ARCHIVE} deep`);
    spend(allowance, 'archiveBytes', size);
    const limits = { entries: MOST_ARCHIVE_ENTRIES, bytes: allowance.archiveBytes };
    const inner = await archiveEntries(path, await read(), limits).catch((error) => {
      throw new InputError(`${path} ${messageOf(error)}`);
    });
    const folder = path.replace(ARCHIVE, '');
    allowance.archiveBytes -= inner.unpacked ?? 0;
    try {
      yield* unpack(
        inner.entries.map((entry) => ({ ...entry, path: `${folder}/${entry.path}` })),
        allowance,
        depth + 1,
      );
    } finally {
      inner.close();
    }
  }
}

/** Whether Python files need the folder that holds them: they import it by its name, or as `.`. */
function isPackage(folder: string, files: readonly SubmittedFile[]): boolean {
  return files.some(({ path, bytes }) => {
    if (!path.endsWith('.py')) return false;
    const imported = Buffer.from(bytes).toString().match(PYTHON_IMPORT) ?? [];
    return imported.some((name) => name === '.' || `${name}/` === folder);
  });
}

/** Drops the folders that hold everything, except a Python package. */
function withoutWrappers(files: readonly SubmittedFile[]): readonly SubmittedFile[] {
  const work = files.filter(({ path }) => !MEDIA.test(path));
  const wrapper = work[0]?.path.slice(0, work[0].path.indexOf('/') + 1);
  if (!wrapper || !work.every(({ path }) => path.startsWith(wrapper)) || isPackage(wrapper, work)) return files;
  return withoutWrappers(work.map(({ path, bytes }) => ({ path: path.slice(wrapper.length), bytes })));
}

/** The files in order of their paths. Throws an `InputError` if they cannot all be had. */
export async function loadFiles(entries: readonly FileEntry[]): Promise<readonly SubmittedFile[]> {
  const files = new Map<string, SubmittedFile>();
  const allowance = { bytes: MOST_BYTES, archiveBytes: MOST_ARCHIVE_BYTES, files: MOST_FILES };
  for await (const file of unpack(entries, allowance, 0)) files.set(file.path, file);
  const link = entries.find(({ path, read }) => !read && !path.endsWith('/'));
  if (files.size === 0 && link)
    throw new InputError(`${link.path} is a link or a device, not a file; copy the file here`);
  return withoutWrappers([...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1)));
}
