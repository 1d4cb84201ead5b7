// The platforms that classes are downloaded from: how each names its files, knows its students and tells of late work.
import { MEDIA } from '../../programs/files.js';
import { InputError } from '../../puzzle/errors.js';
import { firstFew, listed, plural } from '../../puzzle/phrasing.js';
import { blackboardUploads } from './blackboard.js';
import { brightspaceUploads } from './brightspace.js';
import { canvasUploads, latestFiles } from './canvas.js';
import { type DownloadItem, refused, renamed } from './entries.js';
import { gradescopeUploads, METADATA } from './gradescope.js';
import { indexBy, sharedStart } from './names.js';
import type { PlatformItem, PlatformName, SplitOptions, Student, Submission } from './submission.js';

export interface Platform {
  /** Those of the items that have this platform's names. `folder` is the name of what holds them. */
  read(items: readonly DownloadItem[], folder: string): PlatformItem[] | Promise<PlatformItem[]>;
  /** Makes one submission of one owner's uploads. Throws an `InputError` if it cannot tell which count. */
  gather(uploads: readonly PlatformItem[], options: SplitOptions): Submission;
  /** What the platform adds to a download, and is no one's work. */
  readonly ownFile?: string;
  /** What stays the same for a student from one download to the next. */
  readonly knownBy: 'id' | 'name' | 'id and name';
  /**
   * How its ids compare with a class list's. A `listed` one is in the platform's own list. An `alias` is a login or a
   * student number, which any list may have. An `internal` one may equal someone else's number by chance.
   */
  readonly ids: 'listed' | 'alias' | 'internal';
  /** What tells that work was late: the file's name, a grading worksheet, or the time at which it came. */
  readonly lateBy?: 'name' | 'worksheet' | 'time';
  /** Whether its times come with their zone. */
  readonly namesZone?: boolean;
  /** Its exported class list, by headings in lower case. */
  readonly classList?: {
    /** The list has all the headings of one of these sets. */
    readonly signs: readonly (readonly string[])[];
    /** The column of the ids that are in a download, and the column of names if it is not a usual one. */
    readonly id?: string;
    readonly name?: string;
    /** What is put before an id or a login, so that a spreadsheet takes it for text. */
    readonly prefix?: string;
  };
}

/** `Full Name_id_assignsubmission_file[_]`, alone or before a file's name. Only the default group has no id. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/;
/** What `gh classroom clone student-repos` calls its folder: the assignment's slug and this. */
const GITHUB_FOLDER = /^([a-z\d_-]+-)submissions$/;
const FILES_SHOWN = 6;

function moodleUploads(items: readonly DownloadItem[]): PlatformItem[] {
  const named = items.flatMap((item) => {
    const [, name, id, file = ''] = MOODLE.exec(item.name) ?? [];
    return name ? { item, name, id, file } : [];
  });
  const isGroup = named.some(({ id }) => !id) || undefined;
  return named.map(({ item, name, id, file }) => ({
    item,
    owner: `${id} ${name}`,
    student: { name, platform: 'moodle', id, isGroup },
    file,
  }));
}

/** Repositories called `slug-login`. If their folder does not give the slug, each must at least have a README. */
function githubUploads(items: readonly DownloadItem[], folder: string): PlatformItem[] {
  const folders = items.filter(({ isFolder }) => isFolder);
  const names = folders.map(({ name }) => name);
  const areRepositories =
    folders.length > 1 &&
    folders.every(({ name, entries }) => entries.some(({ path }) => path === `${name}/README.md`)) &&
    !names.every((name) => /-\d+$/.test(name));
  const slug = GITHUB_FOLDER.exec(folder)?.[1] ?? (areRepositories ? sharedStart(names, '-') : '');
  return folders
    .filter(({ name }) => slug && name.startsWith(slug) && name !== folder)
    .map((item) => {
      const student = { name: item.name, platform: 'github', id: item.name.slice(slug.length) } as const;
      return { item, owner: item.name, student, file: '' };
    });
}

function allFiles(uploads: readonly PlatformItem[]): Submission {
  return { ...uploads[0].student, entries: uploads.flatMap(({ item, file }) => renamed(item, file)) };
}

/** The files of the last attempt. One with only a comment, or only a report, does not take the place of a program. */
function latestAttempt(uploads: readonly PlatformItem[]): Submission {
  const byAttempt = [...indexBy(uploads, ({ student, attempt }) => [String(student.submitted ?? attempt)]).values()];
  if (byAttempt.length > 1 && uploads.some(({ student }) => student.submitted === undefined))
    throw new InputError(
      `${listed(byAttempt.map(([{ item }]) => `"${item.name}"`))} are one student's attempts, but their dates cannot be read; ` +
        "set the platform's language to English and download them again, or keep one folder for each student",
    );
  const attempts = byAttempt
    .map((own) => ({
      ...own[0].student,
      entries: own.flatMap((one) => (one.isReceipt ? [] : renamed(one.item, one.file))),
    }))
    .sort((a, b) => (b.submitted ?? 0) - (a.submitted ?? 0));
  const graded =
    attempts.find(({ entries }) => entries.some(({ path }) => !MEDIA.test(path))) ??
    attempts.find(({ entries }) => entries.length > 0);
  if (!graded) {
    // Without its time, it never counts as newer than work from another batch.
    const problem = refused('attempt', 'no file was handed in; see on the platform whether any text was typed');
    return { ...attempts[0], submitted: undefined, entries: [problem] };
  }
  if (attempts.length === 1) return graded;
  const paths = new Set(graded.entries.map(({ path }) => path));
  const unused = new Set(
    attempts.flatMap(({ entries }) => entries.map(({ path }) => path)).filter((path) => !paths.has(path)),
  );
  const which = graded === attempts[0] ? 'the latest' : 'the latest that holds work to grade';
  const without = unused.size > 0 ? ` It does not include ${firstFew([...unused], FILES_SHOWN)}.` : '';
  return { ...graded, remarks: [`Of ${plural(attempts.length, 'attempt')}, ${which} was graded.${without}`] };
}

/**
 * In the order in which they are tried. A Blackboard name can look like one of Canvas's, so the stricter come first.
 */
export const PLATFORMS: Readonly<Record<PlatformName, Platform>> = {
  gradescope: {
    read: gradescopeUploads,
    gather: allFiles,
    ownFile: METADATA,
    knownBy: 'id',
    ids: 'alias',
    lateBy: 'time',
    namesZone: true,
  },
  moodle: { read: moodleUploads, gather: allFiles, knownBy: 'id and name', ids: 'internal', lateBy: 'worksheet' },
  brightspace: {
    read: brightspaceUploads,
    gather: latestAttempt,
    ownFile: 'index.html',
    knownBy: 'id',
    ids: 'internal',
    lateBy: 'time',
    classList: { signs: [['orgdefinedid'], ['org defined id'], ['end-of-line indicator']], prefix: '#' },
  },
  blackboard: {
    read: blackboardUploads,
    gather: latestAttempt,
    knownBy: 'id',
    ids: 'alias',
    lateBy: 'time',
    classList: { signs: [['username', 'last access', 'availability']], id: 'username' },
  },
  canvas: {
    read: canvasUploads,
    gather: latestFiles,
    knownBy: 'id',
    ids: 'listed',
    lateBy: 'name',
    classList: {
      signs: [
        ['student', 'id', 'section'],
        ['id', 'sis login id'],
      ],
      id: 'id',
    },
  },
  // With one repository there is no telling where the slug ends and the login starts, so the whole name identifies the
  // student.
  github: {
    read: githubUploads,
    gather: allFiles,
    knownBy: 'name',
    ids: 'alias',
    classList: { signs: [['identifier', 'github username']], id: 'github username', name: 'identifier' },
  },
};

export function platformOf({ platform }: Pick<Student, 'platform'>): Platform | undefined {
  return platform && PLATFORMS[platform];
}

/** The platform whose class list has these headings, if any. */
export function exporterOf(titles: readonly string[]): PlatformName | undefined {
  return (Object.keys(PLATFORMS) as PlatformName[]).find((name) =>
    PLATFORMS[name].classList?.signs.some((all) => all.every((title) => titles.includes(title))),
  );
}

export interface Download {
  /** Each owner's uploads. */
  readonly owned: readonly { readonly platform: Platform; readonly uploads: readonly PlatformItem[] }[];
  /** The items that no platform named or added. */
  readonly rest: readonly DownloadItem[];
}

/** Sorts out the items of a folder of this name. */
export async function readDownload(items: readonly DownloadItem[], folder: string): Promise<Download> {
  let owned: Download['owned'] = [];
  let rest = items;
  for (const platform of Object.values(PLATFORMS)) {
    const found = await platform.read(rest, folder);
    if (found.length === 0) continue;
    const taken = new Set(found.map(({ item }) => item));
    rest = rest.filter((item) => !taken.has(item) && item.name !== platform.ownFile);
    const byOwner = indexBy(found, ({ owner }) => [owner]);
    owned = owned.concat(Array.from(byOwner.values(), (uploads) => ({ platform, uploads })));
  }
  return { owned, rest };
}
