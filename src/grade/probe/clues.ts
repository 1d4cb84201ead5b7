// Clues to how a program takes its input, chiefly the names of the files that it may open. They come from its source,
// the files beside it, and what it prints.
import { posix } from 'node:path';
import { stemOf } from '../../batch/paths.js';
import { DOCUMENT, type SubmittedFile } from '../../programs/files.js';
import { AREA } from '../../programs/sandbox/bubblewrap.js';
import { canPlace, OWN_FOLDER } from '../../programs/sandbox/folder.js';

/** A file that a program may open. */
export interface FileName {
  /** As the program spells it. */
  readonly name: string;
  /** Everywhere that it may be looked for. */
  readonly paths: readonly string[];
}

/** What a submission's files say of its input. */
export interface InputClues {
  /** All of its source, without the lines that are comments. */
  readonly code: string;
  /** The string literals in that which could be file names. */
  readonly literals: readonly string[];
  /** The likeliest first. */
  readonly names: readonly FileName[];
  /** Whether it may swallow lines that are meant for a later question, if it is given them all at once. */
  readonly readsAhead: boolean;
}

const DATA_ENDING = String.raw`\.(?:txt|text|in|inp|input|dat|data|csv|lst|list|dic|puz|out|ans)`;
const DATA = new RegExp(`${DATA_ENDING}$`, 'i');
const DATA_LITERAL = new RegExp(String.raw`["'\x60]([^"'\x60\n]{1,200}${DATA_ENDING})(?=["'\x60])`, 'gi');
const DATA_WORD = new RegExp(String.raw`(?<![^\s"'(:])[^\s"'(]{1,200}${DATA_ENDING}\b`, 'gi');
const OPENED_LITERAL =
  /(?:open|file(?:reader|sync)?|stream(?:reader)?|paths?(?:\.get|\.of)?|read_?(?:all|to_)?(?:lines|text|string)|stream \w{1,40}) ?\( ?[r@]?["']([^"'\n]{1,200})["']/gi;
const COMMENT_LINE = /^[ \t]*(?:\/\/|#(?!\s*define)|\/?\* ).*/gm;
/** How Python, Node, Java (twice), Ruby, Go and C# name a file that is not there. */
const MISSING: readonly RegExp[] = [
  /No such file or directory: '(.+)'/g,
  /ENOENT: no such file or directory, \w+ '(.+)'/g,
  /Exception: (.+) \(No such file or directory\)/g,
  /NoSuchFileException: (.+)/g,
  /No such file or directory @ \w+ - (.+) \(Errno/g,
  /\bopen (.+): no such file or directory/g,
  /Could not find (?:file|a part of the path) ["'](.+)["']/g,
];
const ABSOLUTE = /^(?:[a-z]:[\\/]|~[\\/]|\/(?:Users|home|content|mnt|media|Volumes|root|workspaces?)\/)/i;
const OUTPUT_NAME = /out(?:put)?(?![a-z])|result|answer|solution|\.ans$/i;
/**
 * Readers of standard input that buffer separately or drop unread lines, and so can lose later replies. C's readers
 * share one buffer, and are safe.
 */
const READS_AHEAD =
  /\bSystem\.`?in\b|\bprocess\.stdin|\breadline(?:\/promises)?["']|\bos\.Stdin|OpenStandardInput|\bstdin\.buffer/;
const LONGEST_SOURCE = 2 ** 20;
const SAMPLE_BYTES = 1000;
const MOST_NAMES = 20;
const MOST_PATHS = 24;

/** Whether this is a place on its author's machine. */
export function isAbsolute(name: string): boolean {
  return ABSOLUTE.test(name);
}

export function isForOutput(name: string): boolean {
  return OUTPUT_NAME.test(fileNameKey(name));
}

/** A file's name without its folder and in lower case, for comparing names. */
export function fileNameKey(name: string): string {
  return posix.basename(name.replaceAll('\\', '/')).toLowerCase();
}

function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([whole, group]) => group ?? whole);
}

function unescaped(name: string): string {
  return name.replaceAll('\\\\', '\\');
}

/** A path from a program's message, as seen from its folder. */
function fromOwnFolder(path: string): string {
  const start = path.lastIndexOf(`${AREA}/`);
  return start < 0 ? path : posix.relative(`/${OWN_FOLDER}`, path.slice(start + AREA.length));
}

/** The files that a runtime's error says are not there. */
export function missingIn(printed: string): string[] {
  return MISSING.flatMap((pattern) => captures(printed, pattern)).map((name) => fromOwnFolder(unescaped(name)));
}

/** The files that a program speaks of, in its runtime's words or its own. */
export function mentionedIn(printed: string): string[] {
  const missing = missingIn(printed);
  const names = missing.length > 0 ? missing : captures(printed, DATA_WORD).map(fromOwnFolder);
  return [...new Set(names)].filter((name) => !isAbsolute(name) && canPlace(name));
}

function isSource({ path, bytes }: SubmittedFile): boolean {
  return !DOCUMENT.test(path) && !DATA.test(path) && bytes.length <= LONGEST_SOURCE && !bytes.includes(0);
}

/** A file of words that the source names, whatever its ending. */
function isWordList({ path, bytes }: SubmittedFile, code: string): boolean {
  const isNamed = ['"', "'"].some((quote) => code.includes(posix.basename(path) + quote));
  return isNamed && /^[\p{L}\s]+$/u.test(Buffer.from(bytes.subarray(0, SAMPLE_BYTES)).toString('latin1'));
}

export function readClues(files: readonly SubmittedFile[]): InputClues {
  const sources = files.filter(isSource);
  const code = sources.map(({ bytes }) => Buffer.from(bytes).toString().replace(COMMENT_LINE, '')).join('\n');
  const found = [OPENED_LITERAL, DATA_LITERAL].flatMap((pattern) => captures(code, pattern)).map(unescaped);
  const literals = [...new Set(found)].filter((name) => !name.startsWith('/dev/'));
  // A leading slash is left from joining the name to a folder.
  const spelled = literals.filter((name) => !isAbsolute(name)).map((name) => name.replace(/^\//, ''));
  const shipped = files.map(({ path }) => path);
  const data = files
    .filter((file) => DATA.test(file.path) || isWordList(file, code))
    .map(({ path }) => path)
    .slice(0, MOST_NAMES * MOST_PATHS);
  // A file that came with the program is likelier to be read than written.
  const isShipped = (name: string): boolean => data.some((path) => fileNameKey(path) === fileNameKey(name));
  const likely = [
    ...spelled.filter(isShipped),
    ...spelled,
    ...data.filter((path) => code.includes(stemOf(path))),
    ...data,
  ];
  const folders = [...new Set(['.', ...sources.map(({ path }) => posix.dirname(path))])];
  const keys = [...new Set([...likely.filter((name) => !isForOutput(name)), ...likely].map(fileNameKey))];
  const names = keys.slice(0, MOST_NAMES).map((key): FileName => {
    const isSame = (name: string): boolean => fileNameKey(name) === key;
    const spellings = [...spelled.filter(isSame), ...shipped.filter(isSame)];
    const beside = folders.flatMap((folder) => spellings.map((name) => posix.join(folder, name)));
    return { name: spellings[0], paths: [...new Set(beside)].filter(canPlace).slice(0, MOST_PATHS) };
  });
  return { code, literals, names: names.filter(({ paths }) => paths.length > 0), readsAhead: READS_AHEAD.test(code) };
}
