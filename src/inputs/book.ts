// Reads what a book is made from: its lists, wording, fonts, own pages, blurb, pictures and lock.

import { missingLists } from '../book/checks.js';
import { readBookThemes } from '../book/finished.js';
import { isOldFormat, type LockedPuzzle, readLock, seedOf } from '../book/lock.js';
import type { Insert } from '../book/own-pages.js';
import type { CoverSpec } from '../book/spec.js';
import { latin1 } from '../draw/bytes.js';
import type { Picture } from '../draw/drawing.js';
import { builtInWording, ENGLISH } from '../draw/wording/phrase.js';
import type { ListOptions, Theme } from '../lists/theme.js';
import { titlesFromNames } from '../lists/titles.js';
import { tryEach, warnAbout } from '../lists/usable.js';
import { type BookValues, isBlurbFile } from '../options/book.js';
import type { BookParts } from '../options/book-spec.js';
import { badOption } from '../options/option.js';
import { InputError, overLimit } from '../puzzle/errors.js';
import { option, say, type Warn } from '../puzzle/message.js';
import { grouped } from '../puzzle/phrasing.js';
import { baseLanguage, type Spelling, spellingLanguage } from '../puzzle/spelling.js';
import { decode } from '../text/decode.js';
import { readParagraphs } from '../text/paragraphs.js';
import { type Files, parseFile } from './files.js';
import { readFont } from './fonts.js';
import { type RunSettings, readSettings, settingsFiles } from './puzzle-settings.js';
import { PICTURE_NAME } from './shapes.js';
import { loadThemes } from './themes.js';
import { readWording, wordingFile } from './wording.js';

/** Some sixty pages. */
const LONGEST_TEXT = 200_000;
const DOCUMENT = /^(?:%PDF|PK\p{Cc}|\{\\rtf)/u;

/** The files that the options name, which no output may replace and no folder of lists yields. */
export function optionFiles(values: BookValues): string[] {
  const { wording, before, after, blurb, coverImage, coverArt, font, headingFont, config } = values;
  return wordingFile(wording).concat(
    before,
    after,
    blurb.filter(isBlurbFile),
    [coverImage, coverArt, font, headingFont, config].filter((file) => file !== undefined),
    settingsFiles(values),
  );
}

function suggestWording({ language }: BookValues, files: Files): void {
  const tag = spellingLanguage(language);
  if (tag === undefined || baseLanguage(tag) === ENGLISH.language) return;
  const remedy = builtInWording(tag)
    ? say`add ${option('wording', baseLanguage(tag))}`
    : say`translate them with ${option('wording', 'FILE')}`;
  files.warn(say`the book's own sentences are in English; ${remedy}, or keep them with ${option('wording', 'en')}`);
}

function textIn(
  bytes: Uint8Array,
  file: string,
  { encoding }: BookValues,
  files: Files,
): ReturnType<typeof readParagraphs> {
  if (DOCUMENT.test(latin1(bytes.subarray(0, 5))))
    throw new InputError('this is a document; save it as plain text, or a page as a PNG or JPEG picture');
  const text = decode(bytes, { encoding, warn: warnAbout(file, files) });
  if (text.trim() === '') throw new InputError('the file is empty; write in it, or leave it out');
  if (text.length > LONGEST_TEXT)
    throw new InputError(
      `the text is over ${grouped(LONGEST_TEXT)} characters, which is the limit; split it`,
      overLimit(LONGEST_TEXT, text.length),
    );
  return readParagraphs(text);
}

async function readInserts(paths: readonly string[], values: BookValues, files: Files): Promise<Insert[]> {
  const inserts: Insert[] = [];
  for (const file of paths) {
    if (PICTURE_NAME.test(file)) inserts.push({ file, picture: await pictureFile(file, files) });
    else inserts.push({ file, text: await parseFile(file, files, (bytes) => textIn(bytes, file, values, files)) });
  }
  return inserts;
}

/** Unpacking a large picture takes a second, and the maker asks for the same bytes at every keystroke. */
const unpacked: WeakMap<Uint8Array, Picture> = new WeakMap();

async function pictureFile(file: string, files: Files): Promise<Picture> {
  const { readPicture } = await import('../draw/read-picture.js');
  return parseFile(file, files, (bytes) => {
    const picture = unpacked.get(bytes) ?? { ...readPicture(bytes), file };
    unpacked.set(bytes, picture);
    return picture;
  });
}

/** Each picture that cannot be used is reported, and then the run ends. */
export async function readPictures(themes: readonly Theme[], files: Files): Promise<Map<string, Picture>> {
  const pictures = new Map<string, Picture>();
  const found = tryEach(themes, files, ({ pictureFile: file, lines }) => {
    if (file !== undefined && !files.exists(file))
      throw new InputError(`there is no picture ${file}; name a PNG or JPEG file, from the list's folder`, lines[0]);
    return file;
  });
  if (found.length < themes.length) throw missingLists(themes.length - found.length);
  for (const file of new Set(found)) if (file !== undefined) pictures.set(file, await pictureFile(file, files));
  return pictures;
}

async function readCover(values: BookValues, files: Files): Promise<CoverSpec | undefined> {
  const { cover, coverImage, coverArt, coverScheme: scheme, worksheet } = values;
  if (cover === undefined) {
    const idle = Object.entries({ coverImage, coverArt, coverScheme: scheme, blurb: values.blurb[0] }).find(
      ([, value]) => value,
    );
    if (idle) files.warn(say`${option(idle[0])} was not used; add ${option('cover', 'FILE')}`);
    return undefined;
  }
  if (worksheet) throw badOption('cover', say`is for a book, not for ${option('worksheet')}; leave one out`);
  if (coverImage && coverArt) throw badOption('coverArt', say`is the whole front; leave out ${option('coverImage')}`);
  const blurb: string[] = [];
  for (const given of values.blurb) {
    const { heading, paragraphs } = isBlurbFile(given)
      ? await parseFile(given, files, (bytes) => textIn(bytes, given, values, files))
      : readParagraphs(given);
    blurb.push(...(heading ? [heading] : []), ...paragraphs.flat());
  }
  const [picture, art] = await Promise.all(
    [coverImage, coverArt].map((file) => (file ? pictureFile(file, files) : undefined)),
  );
  return { scheme, blurb, picture, art };
}

export async function readParts(values: BookValues, files: Files): Promise<{ parts: BookParts; run: RunSettings }> {
  if (values.wording === undefined) suggestWording(values, files);
  const { wording, language } = await readWording(values, files);
  const run = await readSettings({ ...values, language, difficulty: undefined }, files);
  const { settings, shapes } = run;
  const parts = {
    settings,
    shapes,
    wording,
    languages: language ?? [],
    before: await readInserts(values.before, values, files),
    after: await readInserts(values.after, values, files),
    cover: await readCover(values, files),
    font: await readFont(values.font, files),
    headingFont: await readFont(values.headingFont, files, 'headingFont'),
  };
  return { parts, run };
}

/**
 * Where lists lie in several folders, each folder is a chapter. `folders` gives each file's, as a whole path with `/`. A
 * folder that holds all the others is the book's own.
 */
export function withFolderChapters(
  themes: readonly Theme[],
  folders: ReadonlyMap<string, string>,
  spelling: Spelling,
): Theme[] {
  const all = [...new Set(folders.values())];
  const inner = all.filter((folder) => !all.every((other) => `${other}/`.startsWith(`${folder}/`)));
  const titles = titlesFromNames(
    inner.map((folder) => folder.slice(folder.lastIndexOf('/') + 1)),
    spelling,
  );
  const chapterOf = ({ file }: Theme): string | undefined => titles[inner.indexOf(folders.get(file) ?? '')];
  return themes.map((theme) => (inner.length > 1 ? { ...theme, chapter: theme.chapter ?? chapterOf(theme) } : theme));
}

/** Word lists and finished puzzles. A book needs every one, so any fault ends the run. */
export async function loadBookThemes(
  lists: readonly string[],
  options: ListOptions,
  { settings, wording }: BookParts,
  files: Files,
): Promise<Theme[]> {
  const language = settings.language ?? wording.language;
  const { themes, failed } = await loadThemes(lists, { ...options, language }, files, (source, file, own) =>
    readBookThemes(source, file, own, settings),
  );
  if (failed > 0) throw missingLists(failed);
  return themes;
}

/** What a run keeps of a lock: nothing if the book is to be made afresh, as under another seed. */
export function lockedPuzzles(
  bytes: Uint8Array,
  { fresh, seed }: Pick<BookValues, 'fresh' | 'seed'>,
  { banned, settings }: RunSettings,
  warn: Warn,
): LockedPuzzle[] {
  const puzzles = fresh ? [] : readLock(bytes, banned, settings);
  if (seed === undefined || String(seedOf(puzzles) ?? seed) === String(seed)) return puzzles;
  if (!isOldFormat(puzzles[0].origin)) return [];
  // Release 1.1.0 promised to keep a locked grid under any seed.
  warn(say`the lock is from an earlier release, and its grids are kept; for new ones add ${option('fresh')}`);
  return puzzles;
}
