// Stops a download from a platform that is not known, where one student would be marked as several.
//
// Ids and dates alone prove nothing: `40123_ann.py` and `40123_bob.py` may be two students of one section. So a run is
// stopped only if a few entries share a part of their names, and something more shows that they are one person's:
//
// - their names differ only in a time, as attempts do;
// - without the shared part, one of the files imports another;
// - the part has an id or a time, and they are a main file with others, notes or answers;
// - the part has both a word and an id or time that no one else has.
import { isNamedAsProgram } from '../../programs/choose.js';
import { InputError } from '../../puzzle/errors.js';
import { firstFew } from '../../puzzle/phrasing.js';
import type { DownloadItem } from './entries.js';
import { dependenciesOf, isSupport } from './layout.js';
import { indexBy } from './names.js';
import type { SplitOptions } from './submission.js';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATES = [
  '20\\d\\d[-_.]?[01]\\d[-_.]?[0-3]\\d',
  '\\d\\d?[-_.]\\d\\d?[-_.]20\\d\\d',
  `(?:${MONTH}[-_ ]\\d\\d?|\\d\\d?[-_ ]${MONTH}),?[-_ ]20\\d\\d`,
];
const CLOCK = '(?:[-_ T]?| at )\\d\\d?(?:[-_.:h]?\\d\\d){1,2}(?: ?[ap]m|Z)?';
/** A date, with the time of day if there is one. */
const TIME = new RegExp(`(?<!\\d)(?:${DATES.join('|')})(?:${CLOCK})?(?!\\d)`, 'gi');
/** A number that is no year and no course's code such as `cs1010`, or a hash. */
const ID = /^(?:(?!20\d\d$)\d{4,}|[a-z]{1,3}\d{5,}|(?=.*\d)[\da-f]{8,})$/i;
const SEPARATOR = /[-_ ]+/g;
const EXTENSION = /(?:\.[a-z][\w+]*)*$/i;
/** More programs or attempts than this with a part in common are a section, not a student. */
const MOST_OF_ONE_STUDENT = 12;
const NAMES_SHOWN = 4;

/** The times, ids and other words of a name. */
function partsOfName(name: string): { stamps: string[]; words: string[] } {
  const all: string[] = name.replace(TIME, ' ').match(/[\p{L}\p{N}]+/gu) ?? [];
  return {
    stamps: [...(name.match(TIME) ?? []), ...all.filter((token) => ID.test(token))],
    words: all.filter((token) => !ID.test(token)),
  };
}

function isStamped(name: string): boolean {
  return partsOfName(name).stamps.length > 0;
}

/** The ways to cut a file's name at a separator: into a part that may be the student's, and the file's own name. */
function cutsOf({ name }: DownloadItem): Map<string, string> {
  const ending = EXTENSION.exec(name)?.[0] ?? '';
  const stem = name.slice(0, name.length - ending.length);
  const cuts = new Map<string, string>();
  for (const { index, 0: separator } of stem.matchAll(SEPARATOR)) {
    const [before, after] = [stem.slice(0, index), stem.slice(index + separator.length)];
    cuts.set(`${before}…`, after + ending);
    if (isStamped(after)) cuts.set(`…${after}`, before + ending);
  }
  return cuts;
}

function repeatedAttempts(stamped: readonly DownloadItem[]): readonly DownloadItem[] | undefined {
  const alike = indexBy(stamped, ({ name }) => [name.replace(TIME, '\0')]);
  return [...alike.values()].find(({ length }) => length > 1 && length <= MOST_OF_ONE_STUDENT && alike.size > 1);
}

async function scatteredFiles(
  loose: readonly DownloadItem[],
  stamped: readonly DownloadItem[],
  options: SplitOptions,
): Promise<DownloadItem[] | undefined> {
  const cuts = new Map(loose.map((item) => [item, cutsOf(item)]));
  const holders = indexBy(stamped, ({ name }) => Object.values(partsOfName(name)).flat());
  for (const [part, items] of indexBy(loose, (item) => [...(cuts.get(item)?.keys() ?? [])])) {
    const files = items.map((item) => ({ ...item, name: cuts.get(item)?.get(part) ?? '' }));
    const sources = files.filter(({ name }) => options.isSource(name));
    if (items.length === 1 || sources.length > MOST_OF_ONE_STUDENT) continue;
    const { stamps, words } = partsOfName(part);
    const isAssignmentName = stamps.length === 0 && sources.length > 3 && 2 * items.length > loose.length;
    if (isAssignmentName) continue;
    const dependencies = await dependenciesOf(sources, files);
    if ([...dependencies.values()].some(({ uses }) => uses.length > 0)) return items;

    if (stamps.length === 0 || items.length >= stamped.length) continue;
    const isOwn = (token: string): boolean => holders.get(token)?.length === items.length;
    // Many students hand in on one day, so a date alone is no one's own.
    const hasOwnStamp = stamps.some(
      (stamp) => isOwn(stamp) && (!stamp.match(TIME) || stamp.replace(/\D/g, '').length > 8),
    );
    const hasOwnWord = words.some(isOwn);
    const looksLikeOne = files.some((file) => isSupport(file) || isNamedAsProgram({ path: file.name }));
    if (looksLikeOne ? hasOwnStamp || hasOwnWord : hasOwnStamp && hasOwnWord && items.length <= MOST_OF_ONE_STUDENT)
      return items;
  }
  return undefined;
}

/** Throws an `InputError` if the items of a class clearly are not one for each student. */
export async function checkNames(items: readonly DownloadItem[], options: SplitOptions): Promise<void> {
  const ifMost = (some: readonly DownloadItem[]): readonly DownloadItem[] =>
    2 * some.length > items.length ? some : [];
  const stamped = ifMost(items.filter(({ name }) => isStamped(name)));
  const loose = ifMost(items.filter(({ name }) => name.match(SEPARATOR))).filter(({ isFolder }) => !isFolder);
  const attempts = repeatedAttempts(stamped);
  const shared = attempts ?? (await scatteredFiles(loose, stamped, options));
  if (!shared) return;
  const names = firstFew(
    shared.map(({ name }) => `"${name}"`),
    NAMES_SHOWN,
  );
  throw new InputError(
    `the names here follow a pattern that is not known: ${names} seem to be one student's ${attempts ? 'attempts' : 'files'}, and would each be marked as a student; ` +
      `make one folder for each student, with ${attempts ? 'only the attempt that counts' : 'the files under their own names'}`,
  );
}
