// Lists an archive's entries. A zip is listed without unpacking it, and each file is checked against its declared size
// and checksum when it is read. The tar reader is loaded only when there is a tar.

import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import type * as Yauzl from 'yauzl';
import { causeOf, readFault } from '../../batch/system-errors.js';
import { MOST_BYTES } from '../../programs/files.js';
import { InputError } from '../../puzzle/errors.js';
import { grouped } from '../../puzzle/phrasing.js';
import { type ArchiveLimits, archived, type FileEntry, type FileListing, refused } from './entries.js';

export const ARCHIVE: RegExp = /\.(?:zip|tar|tgz|tar\.gz)$/i;
/** An archive may hold clutter and media that are never used, so it may be larger than what is taken from it. */
export const MOST_ARCHIVE_BYTES: number = 4 * MOST_BYTES;

/** Lists the archive of this name, given as a path or as bytes. */
export async function archiveEntries(
  name: string,
  source: string | Buffer,
  limits: ArchiveLimits,
): Promise<FileListing> {
  if (/\.zip$/i.test(name)) return zipEntries(source, limits.entries);
  const { tarEntries } = await import('./tar.js');
  return tarEntries(source, limits, MOST_ARCHIVE_BYTES);
}

const FILE_TYPE = 0o170000;
const LINK = 0o120000;
/** A zip rounds its dates down to this, so a file may be that much newer than it says. */
const DATE_STEP_MS = 2000;

async function contents(zip: Yauzl.ZipFile, entry: Yauzl.Entry, path: string): Promise<Buffer> {
  // Yauzl ends the stream with an error as soon as it passes the size that the entry declared.
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch((error) => Promise.reject(new InputError(`${path} cannot be unpacked: ${causeOf(error)}`)));
  if (crc32(bytes) !== entry.crc32)
    throw new InputError(
      `${path} is damaged: its checksum in the zip is wrong; download it again, or ask for a new copy`,
    );
  return bytes;
}

function zipEntry(yauzl: typeof Yauzl, zip: Yauzl.ZipFile, entry: Yauzl.Entry): FileEntry | undefined {
  const raw = entry.fileNameRaw;
  // macOS writes UTF-8 names without saying so.
  const name = isUtf8(raw)
    ? String(raw)
    : yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, raw, entry.extraFields, true);
  return archived(name, (path) => {
    if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK) return { path, size: 0 };
    if (entry.isEncrypted()) return refused(path, `${path} is locked with a password`);
    const modified = entry.getLastModDate().getTime() + DATE_STEP_MS;
    return { path, size: entry.uncompressedSize, modified, read: () => contents(zip, entry, path) };
  });
}

/** Lists a zip, given as a path or as bytes. */
async function zipEntries(source: string | Buffer, mostEntries: number): Promise<FileListing> {
  const yauzl: typeof Yauzl = createRequire(import.meta.url)('yauzl');
  const options = { decodeStrings: false, autoClose: false };
  let zip: Yauzl.ZipFile | undefined;
  try {
    zip = await (typeof source === 'string'
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(source, options));
    if (zip.entryCount > mostEntries)
      throw new Error(`it has over ${grouped(mostEntries)} entries, which is the limit`);
    const entries: FileEntry[] = [];
    for await (const found of zip.eachEntry()) {
      const entry = zipEntry(yauzl, zip, found);
      if (entry) entries.push(entry);
    }
    return { entries, close: () => zip?.close() };
  } catch (error) {
    zip?.close();
    const cause = readFault(error).replace(/^End of central directory.*/is, 'it is cut short, or is not a zip');
    throw new InputError(`cannot be opened as a zip: ${cause}`);
  }
}
