// A student, a submission, and the items of a download that make one up. Every platform's reader gives these.
import type { SubmissionResult } from '../reports/stored.js';
import type { DownloadItem, FileEntry } from './entries.js';

export type PlatformName = NonNullable<SubmissionResult['platform']>;

export interface Member {
  readonly name: string;
  readonly id?: string;
  readonly email?: string;
}

export interface Student {
  readonly name: string;
  readonly platform?: PlatformName;
  /** What the platform knows the student or the group by. */
  readonly id?: string;
  /**
   * The id is known to be a Moodle group's. Most downloads do not tell, so a Moodle id never counts without its name.
   */
  readonly isGroup?: boolean;
  /** Those who handed it in, where the platform lists them. */
  readonly members?: readonly Member[];
  readonly late?: boolean;
  /** When it was handed in, in milliseconds since 1970, where the platform says. */
  readonly submitted?: number;
  /** The highest of its Canvas file ids. A later upload has a higher one. */
  readonly fileId?: number;
  /** Sentences on how the upload was read, for the student and the instructor. */
  readonly remarks?: readonly string[];
}

/** Without the id that tells namesakes apart. */
export function ownName({ name, id }: Student): string {
  return id && name.endsWith(`_${id}`) ? name.slice(0, -id.length - 1) : name;
}

export interface Submission extends Student {
  readonly entries: readonly FileEntry[];
}

/** One file or folder of a download, as its name tells it. */
export interface PlatformItem {
  readonly item: DownloadItem;
  /** The same for all the uploads that make one submission. */
  readonly owner: string;
  readonly student: Student;
  /** The name of the file as it was uploaded; empty for a folder that stands for the student. */
  readonly file: string;
  /** The time as it is written, which tells attempts apart even where it cannot be read. */
  readonly attempt?: string;
  /** It is the platform's note of an attempt, and not the student's work. */
  readonly isReceipt?: boolean;
}

/** What must be known of the course in order to split a download into submissions. */
export interface SplitOptions {
  readonly testNames: readonly string[];
  /** Go on even if the names follow an unknown pattern. */
  readonly allowsAnyNames?: boolean;
  isSource(name: string): boolean;
}
