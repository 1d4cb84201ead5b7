// What the record of a marks folder holds. These types are a stored format: see `RECORD_VERSION` in record.ts.
// A `file` is the name of one of the record's files, and a `student` is a `studentKey`.
import type { Message } from '../../puzzle/message.js';
import type { Student } from '../submissions/submission.js';

/** A file or folder that a setting names, such as the tests. */
export interface KeptInput {
  /** Absolute. It is absent if the input was made from an earlier release's outputs. */
  readonly path?: string;
  readonly file: string;
}

/** All the settings that have been given so far. */
export interface SettingsEvent {
  readonly kind: 'settings';
  readonly values: Readonly<Record<string, unknown>>;
  readonly inputs: Readonly<Record<string, readonly KeptInput[]>>;
  /** The rubric is what a migration guessed, and none has been given since. */
  readonly isRubricGuessed: boolean;
}

/** A mark from a release that kept no source. It stands in for the upload. */
export interface MigratedMark {
  /** The file of its `Results`. */
  readonly results: string;
  readonly earned: number | null;
  /** What it was marked with. */
  readonly weights: readonly number[];
  readonly lateFactor?: number;
  /** The body of its feedback, if the tests' details were not kept. It shows nothing of the `hidden` tests. */
  readonly feedback?: { readonly lines: readonly string[]; readonly hidden: readonly string[] };
}

export interface UploadEvent {
  readonly kind: 'upload';
  readonly student: string;
  readonly details: Student;
  /** The folder or archive that it came in. */
  readonly batch: string;
  /**
   * `written` is the date of its newest file, in milliseconds since 1970. `modified` is that date corrected for
   * ordering uploads: not in the future, and not moved back by the removal of a file.
   */
  readonly written: number;
  readonly modified: number;
  /** The digest of its files, which `file` holds as a zip. It has neither if it has a `problem` or is `migrated`. */
  readonly work?: string;
  readonly file?: string;
  readonly size?: number;
  /** Why it could not be read. */
  readonly problem?: Message;
  readonly migrated?: MigratedMark;
}

/** Without a score or a note, it withdraws the student's override. */
export interface OverrideEvent {
  readonly kind: 'override';
  readonly student: string;
  readonly score?: number;
  readonly note?: string;
  /** The config file that gave it. */
  readonly config?: string;
  /** The upload that counted at the time. */
  readonly upload: number;
}

/** An upload was examined. */
export interface ResultsEvent {
  readonly kind: 'results';
  readonly upload: number;
  readonly file: string;
  /** The digests of the tests, and of the settings under which programs ran. */
  readonly tests: string;
  readonly settings: string;
  readonly release: string;
  readonly language?: string;
  /** The `toolStamp` of each compiler and interpreter. Those of a queue's workers are not known. */
  readonly tools?: readonly string[];
  readonly sandbox: boolean;
}

/** What a mark was computed from. Comparing the bases of two marks shows why it changed. */
export interface Basis {
  readonly upload: number;
  readonly results?: number;
  readonly override?: number;
  readonly late: boolean;
  /** The digest of the rubric. */
  readonly rubric: string;
}

/** A run gave a student this mark, or the same mark on another basis. */
export interface MarkEvent {
  readonly kind: 'mark';
  readonly student: string;
  readonly score: number | null;
  readonly earned: number | null;
  readonly basis: Basis;
}

/** An upload arrived after a newer one, so what it earns does not count. */
export interface OlderEvent {
  readonly kind: 'older';
  readonly student: string;
  readonly upload: number;
  readonly earned: number | null;
}

/** The digest of each output that is about to change, by its path. It is empty for an earlier release's. */
export interface OutputsEvent {
  readonly kind: 'outputs';
  readonly digests: Readonly<Record<string, string>>;
}

/** The similar programs that an earlier release found. They cannot be compared again without their sources. */
export interface PairsEvent {
  readonly kind: 'pairs';
  readonly pairs: readonly { readonly students: readonly string[]; readonly shares: readonly number[] }[];
}

/** The `student` of what turned out to be a platform's own file. */
export const NOBODY = '';

/** What was recorded for `former` is this student's. The record gives all earlier events as if that had been known. */
export interface MergeEvent {
  readonly kind: 'merge';
  readonly former: string;
  readonly formerName: string;
  readonly student: string;
  /** What the former name says of its uploads. */
  readonly details: Student;
}

export type RecordEvent =
  | SettingsEvent
  | UploadEvent
  | MergeEvent
  | OverrideEvent
  | ResultsEvent
  | MarkEvent
  | OlderEvent
  | OutputsEvent
  | PairsEvent;

export interface EventStamp {
  /** Its place in the record, from 0. Events refer to one another by this. */
  readonly number: number;
  /** In ISO 8601, and UTC. */
  readonly time: string;
  /** The marker who ran the command. */
  readonly by: string;
  /** The student that it was recorded for, if a merge has given it to another since. */
  readonly former?: string;
}

export type Recorded<Kind extends RecordEvent['kind'] = RecordEvent['kind']> = Extract<RecordEvent, { kind: Kind }> &
  EventStamp;

/** An earlier event as it reads after the merge. */
export function afterMerge(event: Recorded, { former, student, details }: MergeEvent): Recorded {
  if (event.kind === 'pairs') {
    const renamed = (students: readonly string[]): string[] => students.map((one) => (one === former ? student : one));
    const pairs = event.pairs.map((pair) => ({ ...pair, students: renamed(pair.students) }));
    return { ...event, pairs: pairs.filter(({ students: [first, second] }) => first !== second) };
  }
  if (!('student' in event) || event.student !== former) return event;
  if (event.kind !== 'upload') return { ...event, student, former };
  // It may be one file of an attempt, so its date must not put it ahead of the whole attempt.
  return { ...event, student, former, details, modified: event.migrated ? event.modified : 0 };
}
