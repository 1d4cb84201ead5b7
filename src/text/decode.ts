// Bytes to text, however the file was saved, and that to the tidy text which the readers of puzzles and lists take.
import { iconv, jschardet } from '../packages.js';
import { InputError } from '../puzzle/errors.js';
import { option, say, type Warn } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { checkMarks, MAX_WORD_SIZE, wordTooLong } from '../puzzle/text-limits.js';

const WESTERN = 'Windows-1252';
/** On a few words the detector can tell one script from another, but not the Latin encodings apart. */
const CANDIDATES: string[] = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'utf-32', 'utf-32le', 'utf-32be'],
  ...[WESTERN, 'windows-1251', 'koi8-r', 'windows-1253', 'windows-1255', 'gb18030', 'cp932', 'cp949'],
];
/** The detector always names an encoding. Short Western lists that it gets wrong score less than this. */
const LEAST_CONFIDENCE = 0.03;
const UTF8: TextDecoder = new TextDecoder();

export interface TextOptions {
  /** The encoding of a file that is not Unicode. Without it, Windows-1252 with a warning. */
  readonly encoding?: string;
  readonly warn?: Warn;
}

export interface Decoded {
  /** Without its byte order mark. A byte that means nothing in the encoding is U+FFFD. */
  readonly text: string;
  /** If it is not Unicode and no encoding was named, it was read as Windows-1252, and this is the detector's guess. */
  readonly guess?: string;
}

export function isKnownEncoding(name: string): boolean {
  return iconv().encodingExists(name);
}

/** `encoding` is for bytes that are not Unicode. Any bytes give some text. */
export function decodeBytes(bytes: Uint8Array, encoding?: string): Decoded {
  if (encoding && !isKnownEncoding(encoding))
    throw new InputError(`${quoted(encoding)} is not a known encoding`, {
      code: 'bad-option',
      values: { option: 'encoding' },
    });
  // Nearly every file is UTF-8, and is read in less time than the detector takes to load.
  const text = UTF8.decode(bytes);
  const isUtf8 = !text.includes('\0') && !text.includes('\ufffd');
  const isAscii = text.length === bytes.length;
  if (isUtf8) return { text: encoding && isAscii ? iconv().decode(bytes, encoding) : text };
  const { encoding: detected, confidence } = jschardet().detect(bytes, { detectEncodings: CANDIDATES });
  // The byte order is left to iconv-lite: the detector takes `A;B;C` for Chinese in the other order.
  const known = /^utf-\d+/i.exec(detected ?? '')?.[0] ?? encoding;
  const guess = (confidence >= LEAST_CONFIDENCE && detected) || WESTERN;
  return { text: iconv().decode(bytes, known || WESTERN), guess: known ? undefined : guess };
}

/** What people give by mistake, by its first bytes in Latin-1. Some of these would pass for text. */
const DOCUMENTS: readonly (readonly [string, string])[] = [
  ['PK\x03\x04', 'a zip archive or an Office document'],
  ['\xd0\xcf\x11\xe0', 'an Office document'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\x1f\x8b', 'compressed'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
];
const LONGEST_SIGNATURE = 5;
const SAMPLE_LENGTH = 4096;
/** Text may hold a stray control code; random bytes are about one tenth control codes. */
const BINARY_SHARE = 0.05;
const BINARY_LEAST = 8;
const CONTROL = /[^\P{Cc}\t-\r\x85\cZ]/gu;
const LINE_ENDS = /\r+\n|[\r\v\f\x85\u2028\u2029]/g;
const SPACES = /[^\P{Zs} ]/gu;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const BOX_SIDES = /[│┃║]/g;
const ESCAPE = '\x1b';
/** Left in text that was captured from a terminal. */
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]*m`, 'g');
const END_OF_FILE_MARK = '\x1a';
/** Whatever could part two words in some layout, or start an escape in JSON. */
const WORD_BREAK = /[\s\0\x85,;|"\\，、│┃║]/g;

function binary(what?: string): InputError {
  const remedy = what ? '' : say`, or if it is text give its ${option('encoding')}`;
  return new InputError(
    say`this is a binary file${what ? ` (${what})` : ''}, not text; save it as plain text or CSV${remedy}`,
    { code: 'bad-encoding' },
  );
}

function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function refuseDocument(bytes: Uint8Array): void {
  const head = String.fromCharCode(...bytes.subarray(0, LONGEST_SIGNATURE));
  const document = DOCUMENTS.find(([signature]) => head.startsWith(signature));
  if (document) throw binary(document[1]);
}

/** Refuses a word that is too long however the text is laid out. Such a word must span a multiple of the limit. */
function refuseLongWord(text: string): void {
  const breakFrom = (index: number): number => {
    WORD_BREAK.lastIndex = index;
    return WORD_BREAK.exec(text)?.index ?? text.length;
  };
  for (let at = MAX_WORD_SIZE; at < text.length; at += MAX_WORD_SIZE) {
    const end = breakFrom(at);
    const from = end - MAX_WORD_SIZE - 1;
    if (from >= 0 && breakFrom(from) === end) throw wordTooLong(lineAt(text, from));
  }
}

/** The file as composed Unicode, with `\n` line ends, plain spaces and nothing invisible. */
export function decode(input: Uint8Array | string, { encoding, warn }: TextOptions): string {
  if (typeof input !== 'string') refuseDocument(input);
  const { text: raw, guess } = typeof input === 'string' ? { text: input } : decodeBytes(input, encoding);
  refuseLongWord(raw);
  if (!/[^\t\n -~]/.test(raw)) return raw;
  const sample = raw.slice(0, SAMPLE_LENGTH);
  const mostControls = guess ? 0 : Math.max(BINARY_LEAST, sample.length * BINARY_SHARE);
  if (raw.includes('\0') || (sample.match(CONTROL)?.length ?? 0) > mostControls) throw binary();
  if (guess) {
    const line = lineAt(raw, raw.search(/\P{ASCII}/u));
    if (guess !== WESTERN)
      throw new InputError(
        say`this is not Unicode, and may be ${guess}; save it as UTF-8, or give its ${option('encoding')}`,
        { code: 'bad-encoding', line },
      );
    warn?.(say`this is not Unicode, so it was read as ${WESTERN}; if that is wrong, give ${option('encoding')}`, line);
  }
  const tidy = (raw.endsWith(END_OF_FILE_MARK) ? raw.slice(0, -1) : raw)
    .replace(/\r{3,}/g, (run) => '\n'.repeat(run.length))
    .replace(LINE_ENDS, '\n')
    .replace(SPACES, ' ')
    .replace(INVISIBLE, '')
    .replace(COLOUR_CODE, '')
    .replace(BOX_SIDES, '|');
  checkMarks(tidy, (index) => lineAt(tidy, index));
  const text = tidy.normalize('NFC');
  const lost = text.indexOf('\ufffd');
  if (lost !== -1) {
    throw new InputError(
      say`a letter here is damaged or in another encoding; retype it, or give the right ${option('encoding')}`,
      { code: 'bad-encoding', line: lineAt(text, lost) },
    );
  }
  return text;
}
