// Writes the outputs of a marks folder. The record has the digest of every output that a run ever wrote, so a file with
// any other contents was edited by hand, and is set aside rather than overwritten.

import { createHash, type Hash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { statOf } from '../../batch/paths.js';
import { headOf } from '../../batch/read.js';
import { type Content, changing, piecesOf, rename, writeTogether } from '../../batch/write.js';
import { isSafePath } from '../../programs/files.js';
import { FatalError } from '../../puzzle/errors.js';
import { damaged, type MarksRecord, RECORD } from '../record/record.js';

export const RESULTS = 'results.json';
const SET_ASIDE = 'set-aside';
/** All that a run may write, apart from the record and the feedback. */
export const OUTPUT_FILES: readonly string[] = [
  RESULTS,
  'grades.csv',
  'history.csv',
  'report.html',
  'canvas.csv',
  'moodle.csv',
  'moodle-feedback.zip',
  'missing.csv',
  'similar.csv',
];

/** By their paths in the marks folder. Each is made only when it is written. */
export type Outputs = ReadonlyMap<string, () => Content>;

/** Moves these paths of the marks folder, in order, into a new folder. Gives that folder, if any of them was there. */
export function setAside(out: string, paths: readonly string[]): string | undefined {
  const present = paths.filter((path) => statOf(join(out, path)));
  if (present.length === 0) return undefined;
  const stem = join(out, SET_ASIDE, new Date().toISOString().slice(0, 19).replaceAll(':', '-'));
  let folder = stem;
  for (let count = 2; statOf(folder); count++) folder = `${stem}-${count}`;
  for (const path of present) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    changing(join(out, path), () => rename(join(out, path), join(folder, path)));
  }
  return folder;
}

/** Throws if the outputs show that the record has lost its end, or is gone. */
export function checkNotAhead(record: MarksRecord, out: string): void {
  const needed = Number(/"record":(\d+)/.exec(headOf(join(out, RESULTS)))?.[1] ?? 0);
  if (record.isEmpty && (needed > 0 || headOf(join(out, 'history.csv')).startsWith('time,by,name,')))
    throw damaged(join(out, RECORD), 'this folder is missing or empty');
  if (needed > record.all().length)
    throw new FatalError(
      `this is newer than the record beside it, which lacks the latest batches or overrides; restore a later copy of ${RECORD}, or move this file away to go on from the older one and give those again`,
      { code: 'would-overwrite', file: join(out, RESULTS), values: { output: out } },
    );
}

function* hashed(content: Content, hash: Hash): Iterable<string | Uint8Array> {
  for (const piece of piecesOf(content)) {
    hash.update(piece);
    yield piece;
  }
}

/** Replaces the outputs, and removes those that are no longer made. Tells what it set aside, and where. */
export function writeOutputs(
  record: MarksRecord,
  out: string,
  outputs: Outputs,
): Promise<{ edited: string[]; folder?: string }> {
  const written = record.all('outputs').flatMap(({ digests }) => Object.entries(digests));
  const known = new Set(written.map(([path, digest]) => `${digest} ${path}`));
  const dropped = [...new Set(written.map(([path]) => path))].filter((path) => !outputs.has(path) && isSafePath(path));

  function isEdited(path: string): boolean {
    const found = statOf(join(out, path));
    if (!found?.isFile()) return found !== undefined;
    const digest = createHash('sha256')
      .update(changing(join(out, path), () => readFileSync(join(out, path))))
      .digest('hex');
    return !known.has(`${digest} ${path}`);
  }

  const paths = Array.from(outputs.keys(), (path) => join(out, path));
  return writeTogether(paths, (write) => {
    const digests: Record<string, string> = {};
    for (const [path, make] of outputs) {
      const hash = createHash('sha256');
      write(join(out, path), hashed(make(), hash));
      const digest = hash.digest('hex');
      if (!known.has(`${digest} ${path}`)) digests[path] = digest;
      known.add(`${digest} ${path}`);
    }
    if (Object.keys(digests).length > 0) record.add({ kind: 'outputs', digests });
    record.commit();
    const edited = [...outputs.keys(), ...dropped].filter(isEdited);
    const folder = setAside(out, edited);
    for (const path of dropped) changing(join(out, path), () => rmSync(join(out, path), { force: true }));
    return { edited, folder };
  });
}
