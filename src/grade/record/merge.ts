// Earlier releases did not know every platform, and took each file or folder of such a download for a student of that
// name. When a batch brings the real student, those records become this student's.
import type { DownloadItem } from '../submissions/entries.js';
import { readDownload } from '../submissions/platforms.js';
import type { Student } from '../submissions/submission.js';
import { NOBODY } from './events.js';
import { type ActiveOverride, activeOverride } from './overrides.js';
import type { MarksRecord } from './record.js';
import { byStudent, keptFiles, studentKey, type Upload } from './uploads.js';

/** Turns a recorded upload back into an item of a download, so that the platforms can parse its name. */
function itemOf(record: MarksRecord, { details: { name }, file, size = 0 }: Upload): DownloadItem {
  const read = async (): Promise<Buffer> =>
    Buffer.concat(file ? keptFiles(record, file).map(({ bytes }) => bytes) : []);
  return { name, isFolder: false, entries: [{ path: name, size, read }] };
}

/** Of the overrides that a student had under several names, the highest score and every note are kept. */
function keepOverrides(record: MarksRecord, student: string, standings: readonly ActiveOverride[]): void {
  const [best] = standings.toSorted((a, b) => (b.score ?? -1) - (a.score ?? -1));
  const given = best?.scored ?? best?.noted;
  if (!given) return;
  const note = [...new Set(standings.flatMap((standing) => standing.note ?? []))].join('; ') || undefined;
  const now = activeOverride(byStudent(record.all('override')).get(student));
  if (now?.score !== best.score || now?.note !== note)
    record.add({ kind: 'override', student, score: best.score, note, upload: given.upload });
}

/** Gives each of these students whatever the record holds under the names of their files and folders. */
export async function mergeFormerNames(record: MarksRecord, students: readonly Student[]): Promise<void> {
  const arrived = new Map(students.filter(({ platform }) => platform).map((one) => [studentKey(one), one]));
  if (arrived.size === 0) return;
  const unnamed = record.all('upload').filter(({ student, details }) => student !== NOBODY && !details.platform);
  const items = Array.from(byStudent(unnamed).values(), ([first]) => itemOf(record, first));
  const overrides = byStudent(record.all('override'));
  const { owned } = await readDownload(items, '');
  const ownFiles = new Set<string>();
  for (const { platform, uploads } of owned) {
    const student = studentKey(uploads[0].student);
    const { name, id, platform: platformName } = arrived.get(student) ?? {};
    if (name === undefined) continue;
    const formers = uploads.map(({ item }) => studentKey({ name: item.name }));
    uploads.forEach(({ item, isReceipt, student: { submitted } }, at) => {
      // A receipt gets the time 0, so that any real work counts as newer.
      const details = { name, id, platform: platformName, submitted: isReceipt ? 0 : submitted };
      record.add({ kind: 'merge', former: formers[at], formerName: item.name, student, details });
    });
    keepOverrides(
      record,
      student,
      [student, ...formers].flatMap((key) => activeOverride(overrides.get(key)) ?? []),
    );
    if (platform.ownFile) ownFiles.add(platform.ownFile);
  }
  for (const { name } of items.filter((item) => ownFiles.has(item.name)))
    record.add({ kind: 'merge', former: studentKey({ name }), formerName: name, student: NOBODY, details: { name } });
}
