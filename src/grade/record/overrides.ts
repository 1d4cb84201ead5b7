// The scores and notes that markers give. One lasts until another takes its place, or it is withdrawn.
import { basename } from 'node:path';
import type { Override } from '../../options/grade.js';
import { listed, quoted } from '../../puzzle/phrasing.js';
import type { Recorded } from './events.js';
import type { MarksRecord } from './record.js';
import { byStudent, type Upload } from './uploads.js';

export type RecordedOverride = Recorded<'override'>;

/** A student by the name that the outputs give, with the upload that counts. */
interface NamedUpload {
  readonly name: string;
  readonly upload: Upload;
}

/** The students that a config means by a name, or failing that by an id. */
export function studentsCalled(called: string, students: readonly NamedUpload[]): NamedUpload[] {
  // macOS may write the é of a file's name as an e and an accent.
  const named = students.filter(({ name }) => name.normalize() === called.normalize());
  return named.length > 0 ? named : students.filter(({ upload }) => upload.details.id === called);
}

function saySame(a: Override | undefined, b: Override | undefined): boolean {
  return a?.score === b?.score && a?.note === b?.note;
}

/** A student's score and note, each with the event that gave it. */
export interface ActiveOverride extends Override {
  readonly scored?: RecordedOverride;
  readonly noted?: RecordedOverride;
  /** The number of the last event that changed either. */
  readonly number: number;
}

/**
 * The override in force after these events. A config's entry replaces all that the same config gave before. Against
 * overrides from elsewhere, a new note keeps the old score, and a new score keeps an old note only if that note came
 * without a score.
 */
export function activeOverride(given: readonly RecordedOverride[] = []): ActiveOverride | undefined {
  let standing: ActiveOverride | undefined;
  for (const event of given) {
    const withdraws = saySame(event, undefined);
    const others = (part?: RecordedOverride): RecordedOverride | undefined =>
      withdraws || (part?.config !== undefined && part.config === event.config) ? undefined : part;
    const lone = standing?.noted?.score === undefined ? standing?.noted : undefined;
    const scored = event.score === undefined ? others(standing?.scored) : event;
    const noted = event.note === undefined ? others(lone) : event;
    const next = { score: scored?.score, note: noted?.note, scored, noted, number: event.number };
    if (!saySame(next, standing)) standing = next;
  }
  return saySame(standing, undefined) ? undefined : standing;
}

/**
 * Whether this config has given this entry already. A config that the record does not know by its path may have been
 * moved, so one of the same name counts, as does whatever an earlier release took from an unknown file.
 */
function isGivenAlready(entry: Override, config: string | undefined, earlier: readonly RecordedOverride[]): boolean {
  const own = earlier.findLast((one) => config === undefined || one.config === config);
  if (own || config === undefined) return own !== undefined && saySame(own, entry);
  return earlier.some((one) => saySame(one, entry) && basename(one.config ?? config) === basename(config));
}

/** `85 ("Regraded")`. */
export function overrideText({ score, note }: Override): string {
  if (note === undefined) return score === undefined ? 'none' : String(score);
  return score === undefined ? `the note "${note}"` : `${score} ("${note}")`;
}

/**
 * Records the overrides that say something new, and gives warnings about those that were not used. A config is read on
 * every run, so an entry counts only when it has changed in that file. Otherwise it would undo another marker's.
 */
export function recordOverrides(
  record: MarksRecord,
  overrides: ReadonlyMap<string, Override | null>,
  config: string | undefined,
  students: readonly NamedUpload[],
): string[] {
  const recorded = byStudent(record.all('override'));
  const warnings: string[] = [];
  const unknown: string[] = [];
  for (const [called, override] of overrides) {
    const found = studentsCalled(called, students);
    if (found.length === 0) {
      const merge = record.all('merge').find(({ formerName }) => formerName === called);
      const owner = students.find(({ upload }) => upload.student === merge?.student);
      if (owner)
        warnings.push(`${called} is now called ${owner.name}, whose override stands; use that name to change it`);
      else unknown.push(quoted(called));
    }
    if (found.length > 1)
      warnings.push(`${listed(found.map(({ name }) => name))} share the id ${called}; give that override by name`);
    if (found.length !== 1) continue;
    const [{ name, upload }] = found;
    if (called !== name && overrides.has(name)) {
      warnings.push(`${name} has an override by name and another by the id ${called}, which was not used`);
      continue;
    }
    const { score, note } = override ?? {};
    const earlier = recorded.get(upload.student) ?? [];
    if (!isGivenAlready({ score, note }, config, earlier)) {
      record.add({ kind: 'override', student: upload.student, score, note, config, upload: upload.number });
      continue;
    }
    const standing = activeOverride(earlier);
    const isOutdated = standing?.score !== score && (score !== undefined || note === undefined);
    const { by, time } = earlier[earlier.length - 1];
    const remedy = score === undefined ? 'use a config of another name' : 'change its note';
    if (isOutdated)
      warnings.push(
        `the override for ${name} is ${overrideText(standing ?? {})}, as ${by} left it on ${time.slice(0, 10)}, and not this config's ${overrideText({ score })}; remove that line, or ${remedy} to give it again`,
      );
  }
  if (unknown.length > 0)
    warnings.push(`no submission is called ${listed(unknown, 'disjunction')}, so that override was not used`);
  return warnings;
}
