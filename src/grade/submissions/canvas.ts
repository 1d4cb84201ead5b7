// Canvas's download: loose files called `lastfirst[_LATE]_userid_fileid_name.ext`.
// It renames a second `Main.java` to `Main-1.java`, and a ninth to `Main-<uuid>.java`, which breaks whatever names it.
import { answerFinder } from '../answer-files.js';
import { ARCHIVE } from './archive.js';
import { type DownloadItem, renamed } from './entries.js';
import type { PlatformItem, SplitOptions, Submission } from './submission.js';

type ParsedName = Omit<PlatformItem, 'item' | 'owner'>;

/** `…_userid_text.html` and `…_link.html` stand for what is no file. */
const NAMED = /^([\p{L}\p{M}\p{N}_]+?)(_LATE|_late)?_([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$/u;
/** The same, for a name that ends in a number, as a group's often does. Canvas leaves no number inside a name. */
const NUMBERED = new RegExp(NAMED.source.replace('+?)', '+?_\\d+)'), 'u');
/** Under anonymous grading the name is left out and the id is a code. */
const ANONYMOUS = /^(LATE_)?(anon_[a-zA-Z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
/** A date where the ids would be, as in `essay_2026_10_15.py` or `ann_20261015_1300_main.py`. */
const DATED =
  /^(?:\D[^_]*_)*(?:(?:\d\d?_)?(?:(?:19|20)\d\d_\d\d?_\d\d?|\d\d?_\d\d?_(?:19|20)\d\d)|20\d\d[01]\d[0-3]\d_\d{4,6})[._]/;
const UUID = /-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?=(?:\.[a-z\d+]+)*$)/i;
const COUNT = /(?:-[1-9]\d?){1,2}(?=(?:\.[a-z][a-z\d+]*)+$)/i;

function parseWith(pattern: RegExp, name: string): ParsedName | undefined {
  const [, student, late, id, fileId, file, page] = pattern.exec(name) ?? [];
  if (!student) return undefined;
  return {
    student: { name: student, platform: 'canvas', id, late: !!late, fileId: fileId ? Number(fileId) : undefined },
    file: file ?? page,
  };
}

/** The ways to read a name. `team_7_106_9008_a.py` has two: by `team_7`, or by `team` with a file `9008_a.py`. */
function parsesOf(name: string): ParsedName[] {
  const [, late, code, fileId, file, page] = ANONYMOUS.exec(name) ?? [];
  if (code)
    return [
      {
        student: { name: code, platform: 'canvas', late: !!late, fileId: Number(fileId) || undefined },
        file: file ?? page,
      },
    ];
  const first = parseWith(NAMED, name);
  if (!first || DATED.test(name)) return [];
  const second = parseWith(NUMBERED, name);
  return second?.student.name === `${first.student.name}_${first.student.id}` ? [first, second] : [first];
}

/**
 * Chooses between two parses of a name. One assignment's file ids are close together, so the one nearer `usualFileId`
 * wins. Without that, it relies on a group's number being small and file ids large.
 */
function likelier(first: ParsedName, second: ParsedName, usualFileId?: number): ParsedName {
  const [one = 1, other] = [first.student.fileId, second.student.fileId];
  if (usualFileId === undefined) return Number(first.student.id) < 100 && (other ?? Infinity) > one ? second : first;
  const distance = (fileId: number): number => Math.abs(Math.log(fileId / usualFileId));
  return distance(one) > (other ? distance(other) : Math.LN2) ? second : first;
}

export function canvasUploads(items: readonly DownloadItem[]): PlatformItem[] {
  const parses = items.map(({ name }) => parsesOf(name));
  const sureFileIds = parses.flatMap(([first, second]) => (second ? [] : (first?.student.fileId ?? [])));
  const usualFileId = sureFileIds.sort((a, b) => a - b).at(sureFileIds.length >> 1);
  const uploads = items.flatMap((item, at) => {
    const [first, second] = parses[at];
    const parsed = second ? likelier(first, second, usualFileId) : first;
    if (!parsed || (item.isFolder && !parsed.student.fileId)) return [];
    return { ...parsed, item, owner: `${parsed.student.id} ${parsed.student.name}` };
  });
  // Where different people share the numbers, as in `ann_101_3_main.py` and `bob_101_3_main.py`, those are no ids.
  const numbers = new Set(uploads.map(({ student }) => `${student.id} ${student.fileId ?? student.name}`));
  const owners = new Set(uploads.map(({ owner }) => owner));
  return numbers.size < owners.size ? [] : uploads;
}

/**
 * One student's files under their original names, keeping only the latest upload of each. A suffix such as `-1` is
 * removed where Canvas surely added it. Any other file keeps its suffix, and is also offered without it if that name is
 * free.
 */
export function latestFiles(uploads: readonly PlatformItem[], { testNames, isSource }: SplitOptions): Submission {
  const isAnswer = (name: string): boolean => testNames.map(answerFinder([name])).includes(0);
  const newestFirst = uploads.toSorted((a, b) => (b.student.fileId ?? 0) - (a.student.fileId ?? 0));
  const latest = new Map<string, PlatformItem>();
  const spare = new Map<string, PlatformItem>();
  const remarks: string[] = [];
  for (const upload of newestFirst) {
    const numbered = upload.file.replace(UUID, '');
    const plain = numbered.replace(COUNT, '');
    const isRestored = isSource(plain) || ARCHIVE.test(plain) || (isAnswer(plain) && !isAnswer(numbered));
    const name = isRestored ? plain : numbered;
    const later = latest.get(name);
    if (later)
      remarks.push(
        `${name} was uploaded more than once. The later upload, ${later.file} (file ${later.student.fileId}), was graded, and ${upload.file} (file ${upload.student.fileId}) was not.`,
      );
    else latest.set(name, upload);
    if (!spare.has(plain)) spare.set(plain, upload);
  }
  const entries = [...new Map([...spare, ...latest])].flatMap(([name, { item }]) => renamed(item, name));
  return { ...newestFirst[0].student, late: uploads.some(({ student }) => student.late), entries, remarks };
}
