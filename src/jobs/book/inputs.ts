// Finds and reads what a book is made from: its lists, wording, font, own pages, blurb and cover picture.

import { basename, dirname, resolve } from 'node:path';
import type { Context } from '../../batch/context.js';
import { findInputs } from '../../batch/find.js';
import { packagePath } from '../../batch/package.js';
import { commonFolder, realPath, statOf } from '../../batch/paths.js';
import { readRequired } from '../../batch/read.js';
import { missingLists } from '../../book/checks.js';
import { readBookThemes } from '../../book/finished.js';
import type { Insert } from '../../book/own-pages.js';
import type { CoverSpec } from '../../book/spec.js';
import type { Picture } from '../../draw/drawing.js';
import { builtInWording, ENGLISH } from '../../draw/wording/phrase.js';
import type { ListOptions, Theme } from '../../lists/theme.js';
import { titlesFromNames } from '../../lists/titles.js';
import { tryEach, warnAbout } from '../../lists/usable.js';
import { type BookValues, isBlurbFile } from '../../options/book.js';
import type { BookParts } from '../../options/book-spec.js';
import { badOption } from '../../options/option.js';
import { FatalError, fatal, InputError, overLimit } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { grouped } from '../../puzzle/phrasing.js';
import { baseLanguage, type Spelling, spellingLanguage } from '../../puzzle/spelling.js';
import { decode } from '../../text/decode.js';
import { readParagraphs } from '../../text/paragraphs.js';
import { readFont } from '../pictures.js';
import { type RunSettings, readSettings, settingsFiles } from '../puzzle-settings.js';
import { PICTURE_NAME } from '../shapes.js';
import { loadThemes } from '../themes.js';
import { readWording, wordingFile } from '../wording.js';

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

function suggestWording({ language }: BookValues, context: Context): void {
  const tag = spellingLanguage(language);
  if (tag === undefined || baseLanguage(tag) === ENGLISH.language) return;
  const remedy = builtInWording(tag)
    ? say`add ${option('wording', baseLanguage(tag))}`
    : say`translate them with ${option('wording', 'FILE')}`;
  context.warn(say`the book's own sentences are in English; ${remedy}, or keep them with ${option('wording', 'en')}`);
}

function textIn(
  bytes: Buffer,
  file: string,
  { encoding }: BookValues,
  context: Context,
): ReturnType<typeof readParagraphs> {
  if (DOCUMENT.test(bytes.toString('latin1', 0, 5)))
    throw new InputError('this is a document; save it as plain text, or a page as a PNG or JPEG picture');
  const text = decode(bytes, { encoding, warn: warnAbout(file, context) });
  if (text.trim() === '') throw new InputError('the file is empty; write in it, or leave it out');
  if (text.length > LONGEST_TEXT)
    throw new InputError(
      `the text is over ${grouped(LONGEST_TEXT)} characters, which is the limit; split it`,
      overLimit(LONGEST_TEXT, text.length),
    );
  return readParagraphs(text);
}

async function readInserts(files: readonly string[], values: BookValues, context: Context): Promise<Insert[]> {
  const inserts: Insert[] = [];
  for (const file of files) {
    if (PICTURE_NAME.test(file)) inserts.push({ file, picture: await pictureFile(file, context) });
    else
      inserts.push({ file, text: await readRequired(file, context, (bytes) => textIn(bytes, file, values, context)) });
  }
  return inserts;
}

async function pictureFile(file: string, context: Context): Promise<Picture> {
  return { ...(await readRequired(file, context, (await import('../../draw/read-picture.js')).readPicture)), file };
}

/** Each picture that cannot be used is reported, and then the run ends. */
export async function readPictures(themes: readonly Theme[], context: Context): Promise<Map<string, Picture>> {
  const pictures = new Map<string, Picture>();
  const found = tryEach(themes, context, ({ pictureFile: file, lines }) => {
    if (file !== undefined && !statOf(file)?.isFile())
      throw new InputError(`there is no picture ${file}; name a PNG or JPEG file, from the list's folder`, lines[0]);
    return file;
  });
  if (found.length < themes.length) throw missingLists(themes.length - found.length);
  for (const file of new Set(found)) if (file !== undefined) pictures.set(file, await pictureFile(file, context));
  return pictures;
}

async function readCover(values: BookValues, context: Context): Promise<CoverSpec | undefined> {
  const { cover, coverImage, coverArt, coverScheme: scheme, worksheet } = values;
  if (cover === undefined) {
    const idle = Object.entries({ coverImage, coverArt, coverScheme: scheme, blurb: values.blurb[0] }).find(
      ([, value]) => value,
    );
    if (idle) context.warn(say`${option(idle[0])} was not used; add ${option('cover', 'FILE')}`);
    return undefined;
  }
  if (worksheet) throw badOption('cover', say`is for a book, not for ${option('worksheet')}; leave one out`);
  if (coverImage && coverArt) throw badOption('coverArt', say`is the whole front; leave out ${option('coverImage')}`);
  const blurb: string[] = [];
  for (const given of values.blurb) {
    const { heading, paragraphs } = isBlurbFile(given)
      ? await readRequired(given, context, (bytes) => textIn(bytes, given, values, context))
      : readParagraphs(given);
    blurb.push(...(heading ? [heading] : []), ...paragraphs.flat());
  }
  const [picture, art] = await Promise.all(
    [coverImage, coverArt].map((file) => (file ? pictureFile(file, context) : undefined)),
  );
  return { scheme, blurb, picture, art };
}

export async function readParts(values: BookValues, context: Context): Promise<{ parts: BookParts; run: RunSettings }> {
  if (values.wording === undefined) suggestWording(values, context);
  const { wording, language } = await readWording(values, context);
  const run = await readSettings({ ...values, language, difficulty: undefined }, context);
  const { settings, shapes } = run;
  const parts = {
    settings,
    shapes,
    wording,
    languages: language ?? [],
    before: await readInserts(values.before, values, context),
    after: await readInserts(values.after, values, context),
    cover: await readCover(values, context),
    font: await readFont(values.font, context),
    headingFont: await readFont(values.headingFont, context, 'headingFont'),
  };
  return { parts, run };
}

/** The files in the order of the arguments. Within a folder or a pattern, `2-owls` comes before `10-bats`. */
async function findLists(inputs: readonly string[], skipped: readonly string[]): Promise<string[]> {
  const order = new Intl.Collator('en', { numeric: true });
  const seen = new Set(skipped.map(realPath));
  const lists: string[] = [];
  for (const input of inputs) {
    const { files, unreadable } = await findInputs([input]);
    if (unreadable.length > 0) throw fatal(unreadable[0]);
    for (const file of files.sort(order.compare)) {
      const isSkipped = seen.has(realPath(file)) && (file !== input || lists.includes(file));
      if (!isSkipped) lists.push(file);
      seen.add(realPath(file));
    }
  }
  return lists;
}

/** Where lists lie in several folders, each folder is a chapter, unless none holds more than one list. */
function withFolderChapters(themes: readonly Theme[], spelling: Spelling): Theme[] {
  const folders = themes.map(({ file }) => dirname(resolve(file)));
  const root = commonFolder(folders);
  const inner = folders.filter((folder) => folder !== root);
  const distinct = [...new Set(inner)];
  if (distinct.length < 2 || distinct.length === inner.length) return [...themes];
  const titles = titlesFromNames(
    distinct.map((folder) => basename(folder)),
    spelling,
  );
  return themes.map((theme, at) => ({ ...theme, chapter: theme.chapter ?? titles[distinct.indexOf(folders[at])] }));
}

/** With no inputs, the built-in themes. A folder does not yield the files that are `skipped`. */
export async function loadBookThemes(
  inputs: readonly string[],
  skipped: readonly string[],
  options: ListOptions,
  { settings, wording }: BookParts,
  context: Context,
): Promise<Theme[]> {
  if (inputs.length === 0) {
    const { themes } = await loadThemes(await findLists([packagePath('data/themes')], []), {}, context);
    return themes.map((theme) => ({ ...theme, isStock: true }));
  }
  const files = await findLists(inputs, skipped);
  if (files.length === 0)
    throw new FatalError(`there is no word list in ${inputs.join(', ')}; add one`, { code: 'no-input' });
  const language = settings.language ?? wording.language;
  const { themes, failed } = await loadThemes(files, { ...options, language }, context, (source, file, own) =>
    readBookThemes(source, file, own, settings),
  );
  if (failed > 0) throw missingLists(failed);
  return withFolderChapters(themes, { language });
}
