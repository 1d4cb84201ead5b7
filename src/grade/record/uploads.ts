// Adds a batch to the record, and tells which of a student's uploads is the newest.
import { createRequire } from 'node:module';
import { checkAbort } from '../../batch/context.js';
import type { SubmittedFile } from '../../programs/files.js';
import { InputError } from '../../puzzle/errors.js';
import { digest } from '../digest.js';
import { ARCHIVE } from '../submissions/archive.js';
import { loadFiles } from '../submissions/load.js';
import { indexBy } from '../submissions/names.js';
import { platformOf } from '../submissions/platforms.js';
import { ownName, type Student, type Submission } from '../submissions/submission.js';
import type { Recorded, UploadEvent } from './events.js';
import type { MarksRecord } from './record.js';

export type Upload = Recorded<'upload'>;

/** The folder in a kept zip. Without one, fflate would lose a file that is called `__proto__`. */
const ZIP_FOLDER = 'work/';
/** With a fixed date, the same files always make the same zip. */
export const ZIP_OPTIONS = { level: 1, mtime: new Date(2000, 0) } as const;

export function fflate(): typeof import('fflate') {
  return createRequire(import.meta.url)('fflate');
}

/** Keeps the files as one zip, which the instructor can open too. */
export function keepFiles(record: MarksRecord, files: readonly SubmittedFile[]): string {
  const byPath = Object.fromEntries(files.map(({ path, bytes }) => [ZIP_FOLDER + path, bytes]));
  return record.keep(fflate().zipSync(byPath, ZIP_OPTIONS), 'zip');
}

export function keptFiles(record: MarksRecord, file: string): SubmittedFile[] {
  const byPath = fflate().unzipSync(record.read(file));
  return Object.entries(byPath).map(([path, bytes]) => ({ path: path.slice(ZIP_FOLDER.length), bytes }));
}

/** What the record knows a student by. An id tells namesakes apart, and follows a change of name. */
export function studentKey(student: Student): string {
  const { name, id, platform } = student;
  const knownBy = platformOf(student)?.knownBy;
  if (id === undefined || knownBy === 'name') return `name ${name}`;
  return `${platform} ${id} ${knownBy === 'id and name' ? ownName(student) : ''}`;
}

/** Events by their student, both in the order of the record. */
export function byStudent<One extends { readonly student: string }>(events: readonly One[]): Map<string, One[]> {
  return indexBy(events, ({ student }) => [student]);
}

/** Positive if the platform says that the first came later, negative if earlier, and 0 if it does not tell. */
export function comparePlatformOrder({ details: a }: UploadEvent, { details: b }: UploadEvent): number {
  const difference = (x?: number, y?: number): number => (x === undefined || y === undefined ? 0 : x - y);
  return difference(a.fileId, b.fileId) || difference(a.submitted, b.submitted);
}

/**
 * Whether an upload is newer than one that was recorded before it: by the platform, or else by the dates of the files.
 */
function isNewer(later: UploadEvent, earlier: UploadEvent): boolean {
  const lead = comparePlatformOrder(later, earlier);
  if (lead !== 0) return lead > 0;
  // A damaged copy of the same download must not cost the mark.
  const isDamagedCopy = later.problem !== undefined && later.written === earlier.written;
  return later.modified >= earlier.modified && !isDamagedCopy;
}

export function newest(uploads: readonly Upload[]): Upload {
  return uploads.reduce((best, upload) => (isNewer(upload, best) ? upload : best));
}

/** An archive keeps its files' dates wherever it goes. Copying a folder gives them new ones. */
export function hasTrueDates({ batch }: UploadEvent): boolean {
  return ARCHIVE.test(batch);
}

/** Whether both have the same files, handed in on the same occasion as far as the platform tells. */
export function isSameUpload(a: UploadEvent, b: UploadEvent): boolean {
  const identity = ({ work, problem, migrated, details }: UploadEvent): string =>
    JSON.stringify([work, problem, !migrated, details.fileId, details.submitted, !details.late, ownName(details)]);
  return identity(a) === identity(b);
}

/**
 * The recorded upload that this one repeats, if any. The same files with a later date are a new upload only if the date
 * can be trusted, or if they have replaced the student's newest work in the same folder.
 */
function repeated(upload: UploadEvent, earlier: readonly Upload[]): Upload | undefined {
  const same = earlier.filter((one) => isSameUpload(one, upload));
  if (same.length === 0) return undefined;
  const [known, current] = [newest(same), newest(earlier)];
  const isDated = upload.details.fileId === undefined && upload.details.submitted === undefined;
  const isLater = same.every(({ written }) => upload.written > written);
  const isRestored = known !== current && upload.batch === current.batch;
  return isLater && ((isDated && hasTrueDates(upload)) || (isRestored && !hasTrueDates(upload))) ? undefined : known;
}

/**
 * Whether these are the last upload's files from the same folder, with some removed. Removing a file can lower the
 * newest date, although the work is newer.
 */
function isPruned(record: MarksRecord, files: readonly SubmittedFile[], batch: string, last: Upload): boolean {
  if (last.batch !== batch || hasTrueDates(last) || !last.file) return false;
  // A removal can also lift the files out of a folder that now holds them all.
  const had = new Set(keptFiles(record, last.file).map(({ bytes }) => digest(bytes)));
  return files.every(({ bytes }) => had.has(digest(bytes)));
}

/** Records each submission that is not there yet. Gives the upload of each, in order. */
export async function recordBatch(
  record: MarksRecord,
  batch: string,
  submissions: readonly Submission[],
  signal: AbortSignal,
): Promise<Upload[]> {
  const recorded = byStudent(record.all('upload'));
  const uploads: Upload[] = [];
  for (const { entries, ...details } of submissions) {
    await checkAbort(signal);
    const student = studentKey(details);
    const earlier = recorded.get(student) ?? [];
    const written = entries.reduce((latest, { modified = 0 }) => Math.max(latest, modified), 0);
    // A zip's dates have no time zone, so they can seem to lie ahead.
    const modified = Math.min(written, Date.now());
    const arrival = { kind: 'upload', student, details, batch, written, modified } as const;
    const readable = (files: readonly SubmittedFile[]): Upload => {
      const upload = { ...arrival, work: digest(...files.flatMap(({ path, bytes }) => [path, bytes])) };
      const known = repeated(upload, earlier);
      if (known) return known;
      const last = earlier.length > 0 ? newest(earlier) : undefined;
      const since = last && isPruned(record, files, batch, last) ? last.modified : 0;
      const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
      return record.add({ ...upload, modified: Math.max(modified, since), file: keepFiles(record, files), size });
    };
    const unreadable = (error: unknown): Upload => {
      if (!(error instanceof InputError)) throw error;
      const upload = { ...arrival, problem: error.sentence };
      return repeated(upload, earlier) ?? record.add(upload);
    };
    const one = await loadFiles(entries).then(readable, unreadable);
    if (!earlier.includes(one)) recorded.set(student, [...earlier, one]);
    uploads.push(one);
    record.commitIfDue();
  }
  return uploads;
}
