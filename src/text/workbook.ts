// Opens an .xlsx file. That cannot be done synchronously, so it comes before the readers and is no part of the core.
import { InputError } from '../puzzle/errors.js';
import type { Warn } from '../puzzle/message.js';
import type { Source } from './source.js';

const ZIP = 'PK\x03\x04';
/** The container of .xls files, and of any Office file with a password. */
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument.spreadsheet';
/** An OpenDocument file names its type within this many bytes. */
const HEAD_BYTES = 100;

function unreadable(what: string, how: string = ''): InputError {
  return new InputError(`this is a binary file (${what}); if it is a spreadsheet, save it as .xlsx${how}, or as CSV`, {
    code: 'bad-encoding',
  });
}

/** Gives `read` a workbook's sheets, or at once the bytes of any other file. */
export function withSource<T>(bytes: Uint8Array, read: (source: Source) => T, warn?: Warn): T | Promise<T> {
  if (bytes[0] !== ZIP.charCodeAt(0) && bytes[0] !== COMPOUND_FILE.charCodeAt(0)) return read(bytes);
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  if (head.startsWith(COMPOUND_FILE)) throw unreadable('an old or locked Office document', ' without a password');
  if (!head.startsWith(ZIP)) return read(bytes);
  if (head.includes(OPEN_DOCUMENT)) throw unreadable('an OpenDocument file');
  // The bytes may be in a buffer that is about to be used again.
  const zip = new Uint8Array(bytes);
  return import('./xlsx.js').then(async ({ readXlsx }) => read((await readXlsx(zip, warn)) ?? zip));
}
