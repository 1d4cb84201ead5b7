// Gradescope's export: folders such as `submission_123`, beside a file that says who handed in each.
import { InputError, messageOf } from '../../puzzle/errors.js';
import type { DownloadItem, FileEntry } from './entries.js';
import type { Member, PlatformItem, Student } from './submission.js';

export const METADATA = 'submission_metadata.yml';

const FOLDER = /^submission_\d+$/;
const MOST_METADATA_BYTES = 64 * 2 ** 20;

/** Ruby wrote the file, so each key starts with a colon. */
function field(record: unknown, key: string): unknown {
  return record instanceof Map ? (record.get(`:${key}`) ?? record.get(key)) : undefined;
}

function memberOf(submitter: unknown): Member[] {
  const [name, id, email] = ['name', 'sid', 'email']
    .map((key) => field(submitter, key))
    .map((value) => (typeof value === 'string' && value.trim()) || undefined);
  const called = name ?? email;
  return called ? [{ name: called.replace(/[/\\]/g, ' '), id, email }] : [];
}

/** Ruby writes `2026-04-26 17:34:00.861687000 Z`. In YAML, a time without a zone is in UTC. */
function timeOf(stamp: unknown): number | undefined {
  const [, day, time, zone = 'Z'] = /^([\d-]+)[ T]([\d:]+)(?:\.\d+)? ?(Z|[+-]\d\d:\d\d)?$/.exec(String(stamp)) ?? [];
  return Date.parse(`${day}T${time}${zone}`) || undefined;
}

/** The students, by the names of their folders. */
async function exportedStudents({ size, read }: FileEntry): Promise<Map<string, Student>> {
  const { parse } = await import('yaml');
  let records: unknown;
  try {
    if (size > MOST_METADATA_BYTES) throw new Error(`it is over ${MOST_METADATA_BYTES / 2 ** 20} MiB`);
    // Every value is read as text, so that an id keeps its leading zeros.
    records = parse(String(await read?.()), {
      schema: 'failsafe',
      mapAsMap: true,
      uniqueKeys: false,
      logLevel: 'error',
    });
  } catch (error) {
    const [cause] = messageOf(error).split(/:?\n/);
    throw new InputError(`${METADATA} cannot be read: ${cause}; export it again, or remove it to grade without names`);
  }
  const students = new Map<string, Student>();
  for (const [folder, record] of records instanceof Map ? records : []) {
    const submitters = field(record, 'submitters');
    const members = Array.isArray(submitters) ? submitters.flatMap(memberOf) : [];
    const name = members.map((member) => member.name).join(', ');
    if (name)
      students.set(folder, {
        name,
        platform: 'gradescope',
        id: members.length === 1 ? members[0].id : undefined,
        members,
        submitted: timeOf(field(record, 'created_at')),
      });
  }
  return students;
}

export async function gradescopeUploads(items: readonly DownloadItem[]): Promise<PlatformItem[]> {
  const metadata = items.find(({ name }) => name === METADATA);
  if (!metadata || !items.some(({ name }) => FOLDER.test(name))) return [];
  const students = await exportedStudents(metadata.entries[0]);
  return items
    .filter(({ name }) => FOLDER.test(name) || students.has(name))
    .map((item) => ({ item, owner: item.name, student: students.get(item.name) ?? { name: item.name }, file: '' }));
}
