// Sorts the files that were dropped on the page: lists, settings, a lock, and the files that those name.

import { strFromU8, unzipSync } from 'fflate';
import { type LockedPuzzle, readLock, seedOf } from '../../book/lock.js';
import { offensiveWords } from '../../formats/read/offensive-lists.js';
import { parseFile } from '../../inputs/files.js';
import { readSettingsFile, readYamlOrJson } from '../../inputs/settings-file.js';
import { PICTURE_NAME } from '../../inputs/shapes.js';
import { BOOK_OPTIONS } from '../../options/book.js';
import { flagName } from '../../options/option.js';
import { FatalError } from '../../puzzle/errors.js';
import { plural } from '../../puzzle/phrasing.js';
import { isObject } from '../../text/json-records.js';
import { type Kind, type Project, type Setting, settingKey, type Upload, type Way } from '../project.js';
import { type Control, controlsFor } from './controls.js';
import { bytesOf, findUpload, type ProjectFiles } from './files.js';

export interface Intake extends Partial<Pick<Project, 'kind' | 'settings' | 'seed' | 'lock'>> {
  readonly lists: readonly (Upload & Way)[];
  readonly attachments: readonly Upload[];
  /** A font that came with no settings to say what it is for. */
  readonly font?: string;
}

type Stated = Pick<Intake, 'kind' | 'settings' | 'seed'> &
  Way & { readonly lists?: readonly string[]; readonly named: readonly Upload[] };

/** The command's limit for one file. */
const MOST_BYTES: number = 64 * 2 ** 20;
/** For all that a ZIP file unpacks to. */
const MOST_ZIP_BYTES: number = 8 * MOST_BYTES;
const FONT = /\.(?:[ot]t[fc]|woff2?)$/i;
const LOCK = /\.lock$/i;
/** What a system hides in a folder or a ZIP file, and a book's own outputs and old locks. */
const CLUTTER = /(?:^|\/)(?:\.|__MACOSX\/|~\$|thumbs\.db$|desktop\.ini$)|\.pdf$|\.(?:lock|pdf)\.\d+$|\/$/i;

function tooLarge(file: string, limit: number): FatalError {
  return new FatalError(`the file is over ${limit / 2 ** 20} MiB, which is the limit; split it`, {
    code: 'over-limit',
    values: { limit },
    file,
  });
}

async function unzipped(zip: Upload): Promise<Upload[]> {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    total += originalSize;
    if (total > MOST_ZIP_BYTES) throw tooLarge(zip.name, MOST_ZIP_BYTES);
    return !CLUTTER.test(name);
  };
  try {
    return Object.entries(unzipSync(await bytesOf(zip), { filter })).map(([name, bytes]) => ({
      id: `${zip.id} ${name}`,
      name: name.replace(/^\/+/, ''),
      content: new Blob([bytes as Uint8Array<ArrayBuffer>]),
    }));
  } catch (error) {
    throw error instanceof FatalError
      ? error
      : new FatalError('this ZIP file is damaged; make it again', { file: zip.name });
  }
}

/** A file holds settings if it names the book to write. So does YAML, unless it has a wording's keys and no lists. */
async function settingsIn(upload: Upload, files: ProjectFiles): Promise<Record<string, unknown> | undefined> {
  if (!/\.(?:ya?ml|json)$/i.test(upload.name)) return undefined;
  const isYaml = !/\.json$/i.test(upload.name);
  const value = await readYamlOrJson(upload.name, {}, files, (parsed) => parsed.value).catch((error) => {
    if (isYaml) throw error;
  });
  if (!isObject(value)) return undefined;
  const isSettings =
    typeof value.out === 'string' ||
    (isYaml && !('language' in value) && !('answers' in value)) ||
    (isYaml && 'lists' in value);
  return isSettings ? value : undefined;
}

/** What a control holds for an option, from its value as `typed` and as the command `read` it. */
function settingOf(form: Control['form'], typed: unknown, read: unknown): Setting {
  if (form === 'switch') return Boolean(read);
  if (form === 'choices') return read as string[];
  const texts = [typed].flat().map(String);
  return form === 'lines' ? texts : texts.join(',');
}

/** The settings as they were typed, once the command's own reader has passed them. */
async function stated(upload: Upload, typed: Record<string, unknown>, files: ProjectFiles): Promise<Stated> {
  const { inputs: lists, values } = await readSettingsFile(
    upload.name,
    { options: BOOK_OPTIONS, inputs: 'lists' },
    files,
  );
  const kind: Kind = values.worksheet ? 'worksheet' : 'book';
  // The command prints no clues unless it is told to.
  const settings: Record<string, Setting> = { list: 'words' };
  for (const { name, form } of controlsFor(kind)) {
    const [, value] = Object.entries(typed).find(([key]) => flagName(key) === flagName(name)) ?? [];
    if (value !== undefined && value !== null) settings[settingKey(kind, name)] = settingOf(form, value, values[name]);
  }
  const named = Object.values(settings)
    .flat()
    .flatMap((text) => String(text).split(','))
    .flatMap((name) => findUpload(files.uploads, name.trim()) ?? []);
  const [seed, column, encoding] = [values.seed, values.column, values.encoding].map((value) => value?.toString());
  return { kind, settings, seed, column, encoding, lists, named };
}

/** `hasWords` says whether the project has lists already. Without any, a lock is printed as it is. */
export async function sortFiles(dropped: readonly Upload[], hasWords: boolean, files: ProjectFiles): Promise<Intake> {
  const order = new Intl.Collator('en', { numeric: true });
  for (const upload of dropped) {
    if (/\.zip$/i.test(upload.name)) files.uploads.push(...(await unzipped(upload)));
    else if (!CLUTTER.test(upload.name)) files.uploads.push(upload);
    else if (dropped.length === 1)
      throw new FatalError('this is not a word list; drop a text file, a CSV or a workbook', { file: upload.name });
  }
  const uploads = files.uploads.toSorted((a, b) => order.compare(a.name, b.name));
  const large = uploads.find(({ content }) => typeof content !== 'string' && content.size > MOST_BYTES);
  if (large) throw tooLarge(large.name, MOST_BYTES);

  const found: [Upload, Record<string, unknown>][] = [];
  for (const upload of uploads) {
    const typed = await settingsIn(upload, files);
    if (typed) found.push([upload, typed]);
  }
  const locks = uploads.filter(({ name }) => LOCK.test(name));
  if (found.length > 1)
    throw new FatalError(`there are ${plural(found.length, 'file')} of settings; drop one book's at a time`);
  const {
    lists: wanted,
    named = [],
    column,
    encoding,
    ...own
  }: Partial<Stated> = found[0] ? await stated(...found[0], files) : {};
  const others = uploads.filter((upload) => upload !== found[0]?.[0] && !locks.includes(upload));
  const isAttached = (upload: Upload): boolean =>
    named.includes(upload) || PICTURE_NAME.test(upload.name) || FONT.test(upload.name) || /\.ya?ml$/i.test(upload.name);
  const loose = others.filter((upload) => !isAttached(upload));
  // Settings name their lists by file or by folder, and in order.
  const listed = (wanted ?? []).flatMap((path) => {
    const inside = loose.filter(({ name }) => `/${name}`.includes(`/${path.replace(/^\.\/|\/?(?:\*.*)?$/g, '')}/`));
    const matches = findUpload([...loose, ...locks], path) ?? inside;
    if (Array.isArray(matches) && matches.length === 0) files.warn(`the settings name ${path}; drop that here too`);
    return matches;
  });
  const lists = [...new Set(listed.length > 0 ? listed : loose)].map((list) => ({ ...list, column, encoding }));
  const attachments = others.filter((upload) => !lists.some(({ id }) => id === upload.id));
  const kept = locks.filter((lock) => !listed.includes(lock));
  const font = own.settings ? undefined : attachments.find(({ name }) => FONT.test(name))?.name;
  if (kept.length === 0) return { ...own, lists, attachments, font };
  if (lists.length === 0 && !hasWords && !wanted) return { kind: 'book', ...own, lists: kept, attachments };
  const puzzles: LockedPuzzle[] = [];
  for (const { name } of kept)
    puzzles.push(...(await parseFile(name, files, (bytes) => readLock(bytes, [], { offensive: offensiveWords() }))));
  const texts = await Promise.all(kept.map(async (lock) => `${strFromU8(await bytesOf(lock)).trim()}\n`));
  const kind = own.kind ?? 'book';
  const seed = own.seed ?? String(seedOf(puzzles) ?? 1);
  return { ...own, kind, lock: { kind, seed, text: texts.join('') }, lists, attachments };
}
