// The publisher's own files: wording, pages, the blurb and the cover's picture.
import type { Context } from '../../batch/context.js';
import { statOf } from '../../batch/paths.js';
import { readRequired } from '../../batch/read.js';
import { type Insert, readOwnText } from '../../book/own-pages.js';
import type { CoverSpec } from '../../book/spec.js';
import type { Picture } from '../../draw/drawing.js';
import { ownWording } from '../../draw/wording/own.js';
import { builtInWording, ENGLISH, namedWording, WORDINGS, type Wording } from '../../draw/wording/phrase.js';
import { type BookValues, isBlurbFile } from '../../options/book.js';
import { badOption } from '../../options/option.js';
import { InputError, overLimit } from '../../puzzle/errors.js';
import { option, say } from '../../puzzle/message.js';
import { grouped, quoted } from '../../puzzle/phrasing.js';
import { baseLanguage, languageTag, spellingLanguage } from '../../puzzle/spelling.js';
import { decode } from '../../text/decode.js';
import { warnAbout } from '../reading.js';
import { readYamlOrJson } from '../settings-file.js';
import { PICTURE_NAME } from '../shapes.js';

/** Some sixty pages. */
const LONGEST_TEXT = 200_000;
const DOCUMENT = /^(?:%PDF|PK\p{Cc}|\{\\rtf)/u;

/** The files among the options that this module reads. */
export function extraFiles({ wording, before, after, blurb, coverImage }: BookValues): string[] {
  const own = wording !== undefined && !namedWording(wording) ? [wording] : [];
  return own.concat(before, after, blurb.filter(isBlurbFile), coverImage ?? []);
}

function suggestWording({ language }: BookValues, context: Context): void {
  const tag = spellingLanguage(language);
  if (tag === undefined || baseLanguage(tag) === ENGLISH.language) return;
  const remedy = builtInWording(tag)
    ? say`add ${option('wording', baseLanguage(tag))}`
    : say`translate them with ${option('wording', 'FILE')}`;
  context.warn(say`the book's own sentences are in English; ${remedy}, or keep them with ${option('wording', 'en')}`);
}

export async function readWording(values: BookValues, context: Context): Promise<Wording> {
  const { wording: name, encoding } = values;
  if (name === undefined) suggestWording(values, context);
  const builtIn = name === undefined ? ENGLISH : namedWording(name);
  if (builtIn || name === undefined) return builtIn ?? ENGLISH;
  if (!statOf(name) && (languageTag(name) || !name.includes('.')))
    throw badOption(
      'wording',
      `must be one of ${WORDINGS.map(({ language }) => language).join(', ')}, or a file, not ${quoted(name)}`,
    );
  const warn = warnAbout(name, context);
  return readYamlOrJson(name, { encoding, warn }, context, ({ value, lineOf }) =>
    ownWording(value, spellingLanguage(values.language), (key) => lineOf?.([key]), warn),
  );
}

function textIn(
  bytes: Buffer,
  file: string,
  { encoding }: BookValues,
  context: Context,
): ReturnType<typeof readOwnText> {
  if (DOCUMENT.test(bytes.toString('latin1', 0, 5)))
    throw new InputError('this is a document; save it as plain text, or a page as a PNG or JPEG picture');
  const text = decode(bytes, { encoding, warn: warnAbout(file, context) });
  if (text.trim() === '') throw new InputError('the file is empty; write in it, or leave it out');
  if (text.length > LONGEST_TEXT)
    throw new InputError(
      `the text is over ${grouped(LONGEST_TEXT)} characters, which is the limit; split it`,
      overLimit(LONGEST_TEXT, text.length),
    );
  return readOwnText(text);
}

export async function readInserts(files: readonly string[], values: BookValues, context: Context): Promise<Insert[]> {
  const inserts: Insert[] = [];
  for (const file of files) {
    if (PICTURE_NAME.test(file)) inserts.push({ file, picture: await pictureFile(file, context) });
    else
      inserts.push({ file, text: await readRequired(file, context, (bytes) => textIn(bytes, file, values, context)) });
  }
  return inserts;
}

async function pictureFile(file: string, context: Context): Promise<Picture> {
  return readRequired(file, context, (await import('../../draw/read-picture.js')).readPicture);
}

export async function readCover(values: BookValues, context: Context): Promise<CoverSpec | undefined> {
  const { cover, coverImage, coverScheme: scheme, worksheet } = values;
  if (cover === undefined) {
    const idle = Object.entries({ coverImage, coverScheme: scheme, blurb: values.blurb[0] }).find(([, value]) => value);
    if (idle) context.warn(say`${option(idle[0])} was not used; add ${option('cover', 'FILE')}`);
    return undefined;
  }
  if (worksheet) throw badOption('cover', say`is for a book, not for ${option('worksheet')}; leave one out`);
  const blurb: string[] = [];
  for (const given of values.blurb) {
    const { heading, paragraphs } = isBlurbFile(given)
      ? await readRequired(given, context, (bytes) => textIn(bytes, given, values, context))
      : readOwnText(given);
    blurb.push(...(heading ? [heading] : []), ...paragraphs.flat());
  }
  return { scheme, blurb, picture: coverImage === undefined ? undefined : await pictureFile(coverImage, context) };
}
