// The ways in which a program may take one file's worth of input, and the order in which to try them.
import { stemOf } from '../../batch/paths.js';
import type { Replies } from '../../options/grade.js';
import type { ProgramInput } from '../../programs/sandbox/launch.js';
import { fileNameKey, type InputClues, mentionedIn } from './clues.js';
import type { Menu } from './menu.js';

export interface Way {
  readonly kind: 'stdin' | 'argument' | 'asked' | 'fixed';
  /** The file's name, as the program is told it or spells it. */
  readonly name: string;
  /** Where the file is placed. */
  readonly paths: readonly string[];
  /** These and the typed lines may hold `FILE`, and a typed line may be `PUZZLE`. */
  readonly args: readonly string[];
  readonly typed: readonly string[];
  /** Typed last, for a program that waits before it ends. */
  readonly ending: string;
  /** It is given each line only when it waits for one. */
  readonly byLine?: boolean;
}

/** In a reply, these stand for the file's name and for its whole text. */
export const FILE = '{file}';
const PUZZLE = '{puzzle}';

/** Two line ends, since a program that reads word by word still has the end of its last line to read. */
export const ENTER = '\n\n';
/** Replies to "Press Enter", and to "Again?" or "Type any key". */
export const ENDINGS: readonly string[] = [ENTER, 'n\nn\n', 'quit\n', 'q\n'];
export const BY_STDIN: Way = { kind: 'stdin', name: '', paths: [], args: [], typed: [PUZZLE], ending: '' };

/** Short enough for a small buffer, and no program's own choice. */
export const GIVEN = 'given.txt';
/** Where input is in a file, pressing Enter can do no harm. */
const ASKED: Way = { kind: 'asked', name: GIVEN, paths: [GIVEN], args: [], typed: [FILE], ending: ENTER };
/** A program with none of this in its source opens no file, in any language. */
const OPENS_FILES = /open|file|read|stream|load|slurp|arg|path|<>|\$\{?[1@]/i;
const FILE_FLAG = /["'](-[fi]|--(?:file|in|puzzle)[\w-]{0,20})["']/;

export function inputFor({ name, paths, args, typed, ending, byLine }: Way, bytes: Uint8Array): ProgramInput {
  const named = (reply: string): string => reply.replaceAll(FILE, name);
  const lines = typed.map((reply) => (reply === PUZZLE ? bytes : Buffer.from(`${named(reply)}\n`)));
  return {
    stdin: Buffer.concat([...lines, Buffer.from(ending)]),
    byLine,
    args: args.map(named),
    files: paths.map((path) => ({ path, bytes })),
  };
}

function opening(name: string, paths: readonly string[]): Way {
  return { ...ASKED, kind: 'fixed', name, paths, typed: [] };
}

/** The likeliest first. */
export function usualWays({ code, names }: InputClues): Way[] {
  if (code !== '' && !OPENS_FILES.test(code) && names.length === 0) return [BY_STDIN];
  const argument: Way = { ...ASKED, kind: 'argument', args: [FILE], typed: [] };
  const flag = FILE_FLAG.exec(code)?.[1];
  const fixed = names.map(({ name, paths }) => opening(name, paths));
  return [BY_STDIN, argument, ...(flag ? [{ ...argument, args: [flag, FILE] }] : []), ...fixed.toSpliced(1, 0, ASKED)];
}

/** The way that the instructor's replies describe. If they give no input, the program opens one of its own files. */
export function statedWays({ arguments: args, typed }: Replies, { names }: InputClues): Way[] {
  const namesFile = (replies: readonly string[]): boolean => replies.some((reply) => reply.includes(FILE));
  if (typed.includes(PUZZLE)) return [{ ...BY_STDIN, args, typed }];
  if (namesFile([...args, ...typed])) return [{ ...ASKED, kind: namesFile(args) ? 'argument' : 'asked', args, typed }];
  return names.map(({ name, paths }) => ({ ...opening(name, paths), args, typed }));
}

/** The same way, after choosing from the menu, and leaving by it. */
export function throughMenu(way: Way, { start, quit }: Menu): Way {
  return { ...way, typed: [start, ...way.typed], ending: quit ? `${quit}\n${quit}\n` : way.ending };
}

/** The same way, with the file also where the program says it looked: in a folder, or with an ending added. */
export function corrected(way: Way, printed: string): Way | undefined {
  const stem = stemOf(fileNameKey(way.name));
  const elsewhere = mentionedIn(printed).filter(
    (path) => fileNameKey(path).includes(stem) && !way.paths.includes(path),
  );
  return stem && elsewhere.length > 0 ? { ...way, paths: [...way.paths, elsewhere[0]] } : undefined;
}

/** Ways for the names that only a program's messages give away. */
export function waysFromMessages(printed: string, known: readonly Way[]): Way[] {
  return mentionedIn(printed)
    .filter((name) => !known.some((way) => fileNameKey(way.name) === fileNameKey(name)))
    .slice(0, 2)
    .map((name) => opening(name, [name]));
}

/** Sentences for the feedback. `what` is the input, as in "the puzzle". */
export function describeWay({ kind, name, args, typed, byLine }: Way, what: string): string {
  const flags = args.slice(0, Math.max(0, args.indexOf(FILE))).join(' ');
  const others = typed.filter((reply) => reply !== PUZZLE && reply !== FILE).map((reply) => `${reply}⏎`);
  const given = {
    stdin: `The program was given ${what} on standard input${byLine ? ', a line at a time' : ''}.`,
    argument: `The program was given ${what} in a file, named as its argument${flags && ` after ${flags}`}.`,
    asked: `The program asks for a file's name, so it was given ${what} in a file, and the name was typed.`,
    fixed: `The program opens ${name}, so it was given ${what} in that file.`,
  }[kind];
  return others.length > 0 ? `${given} Its other questions were answered with ${others.join(' ')}.` : given;
}
