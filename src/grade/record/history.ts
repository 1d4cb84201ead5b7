// The record as people read it: what came in, who changed what, and why each mark moved.
import { basename } from 'node:path';
import { flagName } from '../../options/option.js';
import { listed } from '../../puzzle/phrasing.js';
import { scoreText } from '../reports/text.js';
import {
  type Basis,
  type EventStamp,
  type MarkEvent,
  type MergeEvent,
  NOBODY,
  type Recorded,
  type SettingsEvent,
} from './events.js';
import { activeOverride, overrideText, type RecordedOverride } from './overrides.js';
import { MarksRecord } from './record.js';
import { byStudent, comparePlatformOrder, isSameUpload, type Upload } from './uploads.js';

export interface HistoryRow extends EventStamp {
  /** The `studentKey`. A change of settings has none. */
  readonly student?: string;
  readonly event: 'settings' | 'upload' | 'older upload' | 'override' | 'withdrawal' | 'merge' | 'mark';
  /** For a mark, the scores before and after. A first mark has no `from`. */
  readonly from?: number | null;
  readonly to?: number | null;
  readonly detail: string;
}

type RowContent = Omit<HistoryRow, keyof EventStamp>;

function rerunCauses(before: Recorded<'results'>, after: Recorded<'results'>): string[] {
  const causes = [
    before.tests !== after.tests && 'changed tests',
    before.settings !== after.settings && 'changed limits or languages',
    before.release !== after.release && `wordsearch ${after.release}`,
    before.tools && after.tools && String(before.tools) !== String(after.tools) && 'a changed compiler',
    before.sandbox !== after.sandbox && `running ${after.sandbox ? 'in' : 'without'} the sandbox`,
  ].flatMap((cause) => cause || []);
  return causes.length > 0 ? causes : ['running it again'];
}

/** What differs between two bases, apart from the override. */
function causesOf(record: MarksRecord, before: Basis, after: Basis): string[] {
  const [old, upload] = [before, after].map((basis) => record.event<'upload'>(basis.upload));
  const causes = before.rubric === after.rubric ? [] : ['a changed rubric'];
  if (old.migrated && old !== upload) return ["an upload in place of the earlier release's mark"];
  if (old.former && old !== upload && comparePlatformOrder(old, upload) === 0)
    return ['its files being put together', ...causes];
  if (!old.migrated && !isSameUpload(old, upload)) return ['a newer upload', ...causes];
  if (before.results !== after.results && before.results !== undefined && after.results !== undefined)
    causes.push(...rerunCauses(record.event(before.results), record.event(after.results)));
  return before.late === after.late ? causes : [...causes, after.late ? 'being late' : 'no longer being late'];
}

function markRow(record: MarksRecord, mark: MarkEvent, last?: MarkEvent): RowContent | undefined {
  const { student, score, earned, basis } = mark;
  const row = { student, event: 'mark', from: last?.score, to: score } as const;
  if (!last) {
    const isMigrated = record.event<'upload'>(basis.upload).migrated !== undefined;
    return { ...row, detail: isMigrated ? 'from an earlier release' : 'the first mark' };
  }
  const causes = causesOf(record, last.basis, basis);
  if (score === last.score) {
    const detail = `the override stands; after ${listed(causes)}, the work earns ${scoreText(earned)}`;
    return earned === last.earned ? undefined : { ...row, detail };
  }
  if (basis.override === last.basis.override) return { ...row, detail: listed(causes) };
  const override = basis.override === undefined ? undefined : record.event<'override'>(basis.override);
  if (override?.score !== undefined) return { ...row, detail: `an override by ${override.by}` };
  const wasOverridden = last.score !== last.earned;
  return { ...row, detail: listed([...(wasOverridden ? ['the override being withdrawn'] : []), ...causes]) };
}

function uploadRow({ student, batch, details, file, migrated }: Upload): RowContent | undefined {
  const facts = [
    `from ${basename(batch)}`,
    details.submitted && `handed in at ${new Date(details.submitted).toISOString()}`,
    details.late && 'late',
    file ? `kept as ${MarksRecord.pathOf(file)}` : 'it could not be read',
  ];
  return migrated ? undefined : { student, event: 'upload', detail: facts.filter(Boolean).join('; ') };
}

function overrideRow(event: RecordedOverride, all: readonly RecordedOverride[]): RowContent | undefined {
  const at = all.indexOf(event);
  const [before, after] = [at, at + 1].map((count) => activeOverride(all.slice(0, count)));
  if (before?.number === after?.number) return undefined;
  const detail = `${overrideText(after ?? before ?? {})}${event.config ? `, in ${basename(event.config)}` : ''}`;
  return { student: event.student, event: after ? 'override' : 'withdrawal', detail };
}

function settingsRow(now: SettingsEvent, last?: SettingsEvent): RowContent | undefined {
  const flat = (event?: SettingsEvent): Record<string, unknown> => ({ ...event?.values, ...event?.inputs });
  const [before, after] = [flat(last), flat(now)];
  const changes = Object.keys({ ...before, ...after })
    .filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]))
    .map((name) => {
      const paths = now.inputs[name]
        ?.map(({ path, file }) => (path ? basename(path) : MarksRecord.pathOf(file)))
        .join(', ');
      return `${flagName(name)}: ${paths ?? JSON.stringify(after[name]) ?? 'unset'}`;
    });
  return changes.length > 0 ? { event: 'settings', detail: changes.join('; ') } : undefined;
}

/** Oldest first. */
export function historyOf(record: MarksRecord): HistoryRow[] {
  const overrides = byStudent(record.all('override'));
  // Keyed by the student that a mark was first recorded for, so that files which were merged later keep separate
  // histories.
  const lastMarks = new Map<string, MarkEvent>();
  let lastSettings: SettingsEvent | undefined;

  const uploads = byStudent(record.all('upload'));

  function isDownloadedAgain(upload: Upload): boolean {
    const last = uploads.get(upload.student)?.findLast(({ number }) => number < upload.number);
    return last !== undefined && isSameUpload(last, upload);
  }

  /**
   * After a merge, the student's previous mark is that of the latest attempt, and the best that any of its files got.
   */
  function mergeRow({ former, formerName, student }: MergeEvent): RowContent {
    const uploadOf = ({ basis }: MarkEvent): Upload => record.event(basis.upload);
    const [last] = [student, former]
      .flatMap((key) => lastMarks.get(key) ?? [])
      .sort((a, b) => comparePlatformOrder(uploadOf(b), uploadOf(a)) || (b.score ?? -1) - (a.score ?? -1));
    if (last) lastMarks.set(student, last);
    const whose = student === NOBODY ? "is no one's work" : "is this student's";
    return { student, event: 'merge', detail: `${formerName} was marked as a student, and ${whose}` };
  }

  function rowOf(event: Recorded): RowContent | undefined {
    if (event.kind === 'settings') return settingsRow(event, lastSettings);
    if (event.kind === 'upload') return isDownloadedAgain(event) ? undefined : uploadRow(event);
    if (event.kind === 'override') return overrideRow(event, overrides.get(event.student) ?? []);
    if (event.kind === 'mark') return markRow(record, event, lastMarks.get(event.former ?? event.student));
    if (event.kind === 'merge') return mergeRow(event);
    if (event.kind !== 'older') return undefined;
    const detail = `it earns ${scoreText(event.earned)}, but a newer upload counts`;
    return { student: event.student, event: 'older upload', detail };
  }

  return record.all().flatMap((event) => {
    const row = rowOf(event);
    if (event.kind === 'settings') lastSettings = event;
    if (event.kind === 'mark') lastMarks.set(event.former ?? event.student, event);
    return row ? { number: event.number, time: event.time, by: event.by, ...row } : [];
  });
}

/** Records each mark that differs from the student's last, if only in its basis. */
export function recordMarks(record: MarksRecord, marks: readonly Omit<MarkEvent, 'kind'>[]): void {
  const summary = ({ score, earned, basis }: Omit<MarkEvent, 'kind'>): string =>
    JSON.stringify([score, earned, basis.upload, basis.results, basis.override, basis.late, basis.rubric]);
  const last = new Map(record.all('mark').map((mark) => [mark.student, summary(mark)]));
  for (const mark of marks) {
    const { student, score, earned, basis } = mark;
    if (last.get(student) !== summary(mark)) record.add({ kind: 'mark', student, score, earned, basis });
  }
}
