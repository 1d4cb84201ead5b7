// A tar has no index, so it is read once from end to end. Its files wait in one nameless temporary file.

import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, createReadStream, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Parser } from 'tar/parse';
import type { ReadEntry } from 'tar/read-entry';
import { readFault } from '../../batch/system-errors.js';
import { MEDIA } from '../../programs/files.js';
import { InputError } from '../../puzzle/errors.js';
import { grouped } from '../../puzzle/phrasing.js';
import { type ArchiveLimits, archived, type FileEntry, type FileListing, refused } from './entries.js';

const GZIP = 0x1f;
const FILE_TYPES = ['File', 'OldFile', 'ContiguousFile'];
const CUT_SHORT = 'it is damaged or cut short, or is not a tar';

/**
 * Gives `take` the tar's bytes. Browsers unzip a download and keep its name, so the name does not say if it is zipped.
 */
async function streamTar(source: string | Buffer, take: (chunk: Buffer) => void): Promise<void> {
  const isPath = typeof source === 'string';
  const [first] = isPath ? await buffer(createReadStream(source, { end: 0 })) : source;
  const input = isPath ? createReadStream(source) : Readable.from([source]);
  const drain = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    for await (const chunk of chunks) take(chunk);
  };
  await (first === GZIP ? pipeline(input, createGunzip(), drain) : drain(input));
}

/** A file of over `largest` bytes is listed but not kept. */
export async function tarEntries(
  source: string | Buffer,
  limits: ArchiveLimits,
  largest: number,
): Promise<FileListing> {
  const spoolPath = join(tmpdir(), `wordsearch-${randomUUID()}`);
  const spool = openSync(spoolPath, 'wx+', 0o600);
  unlinkSync(spoolPath);
  const entries: FileEntry[] = [];
  let [count, spooled, unpacked, isWhole] = [0, 0, 0, false];
  let fault: string | undefined;

  const kept = (found: ReadEntry, path: string): FileEntry => {
    const { size, type } = found;
    if (!FILE_TYPES.includes(type)) return { path, size: 0 };
    if (size > largest || MEDIA.test(path)) return { ...refused(path, `${path} is too large`), size };
    const start = spooled;
    spooled += size;
    found.on('data', (chunk) => appendFileSync(spool, chunk));
    const read = async (): Promise<Buffer> => {
      const bytes = Buffer.alloc(size);
      readSync(spool, bytes, 0, size, start);
      return bytes;
    };
    return { path, size, modified: found.mtime?.getTime(), read };
  };
  const parser = new Parser({
    onwarn: () => (fault ??= CUT_SHORT),
    onReadEntry(found) {
      if (++count > limits.entries) fault ??= `it has over ${grouped(limits.entries)} entries, which is the limit`;
      const name = found.type === 'Directory' ? `${found.path}/` : found.path;
      const entry = fault ? undefined : archived(name, (path) => kept(found, path));
      if (entry) entries.push(entry);
      found.resume();
    },
  });
  parser.on('error', () => (fault ??= CUT_SHORT)).on('nullBlock', () => (isWhole = true));

  try {
    await streamTar(source, (chunk) => {
      // The parser would unzip a second layer by itself, past the count.
      if (unpacked === 0 && chunk[0] === GZIP) fault = 'it is zipped twice; unpack it once';
      unpacked += chunk.length;
      if (unpacked > limits.bytes)
        fault ??= `it unpacks to over ${grouped(Math.floor(limits.bytes / 2 ** 20))} MiB, which is the limit`;
      if (!fault && !isWhole) parser.write(chunk);
      if (fault) throw new Error(fault);
    });
    if (!isWhole) throw new Error(CUT_SHORT);
    return { entries, unpacked, close: () => closeSync(spool) };
  } catch (error) {
    closeSync(spool);
    throw new InputError(`cannot be opened as a tar: ${fault ?? readFault(error)}`);
  }
}
