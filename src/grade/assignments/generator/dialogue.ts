// How one program is told its file and its size.
import type { ProgramInput } from '../../../programs/sandbox/launch.js';
import type { FileName } from '../../probe/clues.js';
import { FILE, GIVEN } from '../../probe/ways.js';

/** These and `FILE` are the placeholders for what a program may ask for. In a reply, each is replaced by its value. */
export const SIZE = '{size}';
export const COUNT = '{count}';

export type ReplySlot = typeof FILE | typeof SIZE | typeof COUNT;

export const SLOT_NAMES: Readonly<Record<ReplySlot, string>> = {
  [FILE]: "the file's name",
  [SIZE]: 'the size',
  [COUNT]: 'the number of words',
};

export interface Dialogue {
  readonly args: readonly string[];
  /** A line each. */
  readonly typed: readonly string[];
  /** Replies to whatever it asks after that, such as "Show the key?" or "Again?". */
  readonly ending: readonly string[];
  /** The file that it opens without being told. */
  readonly fixed?: FileName;
  /** Where it looks for the file that it is told of, if not at that very name. */
  readonly elsewhere?: readonly string[];
  /** Its own data file is in small letters, so ours is too. */
  readonly isLowerCase?: boolean;
  /** It is given each reply only when it waits for one. */
  readonly byLine?: boolean;
}

export interface GeneratorInput extends ProgramInput {
  /** How many of the last lines are there only in case the program asks for more. */
  readonly spare?: number;
}

export interface PuzzleRequest {
  readonly size: number;
  readonly words: readonly string[];
}

/** The name of a file that is missing or faulty. */
export const OTHER_FILE = 'other.txt';

export function slotsIn(replies: readonly string[]): ReplySlot[] {
  return [...new Set(replies.join().match(/\{(?:file|size|count)\}/g))] as ReplySlot[];
}

export function asksFor({ typed }: Dialogue, slot: ReplySlot): boolean {
  return slotsIn(typed).includes(slot);
}

export function takes({ args, typed }: Dialogue, slot: ReplySlot): boolean {
  return slotsIn([...args, ...typed]).includes(slot);
}

/** Everywhere that the program may look for its words. */
export function pathsOf({ fixed, elsewhere = [] }: Dialogue): readonly string[] {
  return fixed?.paths ?? [GIVEN, ...elsewhere];
}

export function wordFiles(
  { isLowerCase }: Dialogue,
  paths: readonly string[],
  words: readonly string[],
): NonNullable<ProgramInput['files']> {
  const text = words.map((word) => `${isLowerCase ? word.toLowerCase() : word}\n`).join('');
  return paths.map((path) => ({ path, bytes: Buffer.from(text) }));
}

export function otherFiles(dialogue: Dialogue, words: readonly string[]): NonNullable<ProgramInput['files']> {
  return wordFiles(
    dialogue,
    pathsOf(dialogue).map((path) => path.replace(GIVEN, OTHER_FILE)),
    words,
  );
}

export function withReply(dialogue: Dialogue, slot: ReplySlot, text: string): Dialogue {
  const swap = (replies: readonly string[]): string[] => replies.map((reply) => reply.replaceAll(slot, text));
  return { ...dialogue, args: swap(dialogue.args), typed: swap(dialogue.typed) };
}

/** A bad reply and then a good one. A program may ask again at once, after its other questions, or from the start. */
export function secondTries(dialogue: Dialogue, slot: ReplySlot, text: string): Dialogue[] {
  const bad = withReply(dialogue, slot, text);
  const holdsSlot = (reply: string): boolean => reply.includes(slot);
  const [first, last] = [dialogue.typed.findIndex(holdsSlot), dialogue.typed.findLastIndex(holdsSlot)];
  const again = dialogue.typed.filter(holdsSlot);
  const orders = [
    [...bad.typed.slice(0, first + 1), ...dialogue.typed.slice(first)],
    bad.typed.toSpliced(last + 1, 0, ...again),
    [...bad.typed, ...again],
    [...bad.typed, ...dialogue.typed],
    [...bad.typed.slice(0, last + 1), ...dialogue.typed],
  ];
  return [...new Map(orders.map((typed) => [JSON.stringify(typed), { ...bad, typed }])).values()];
}

export function generatorInput(dialogue: Dialogue, { size, words }: PuzzleRequest): GeneratorInput {
  const reply = (text: string): string =>
    text.replaceAll(FILE, GIVEN).replaceAll(SIZE, String(size)).replaceAll(COUNT, String(words.length));
  const lines = [...dialogue.typed.map(reply), ...dialogue.ending];
  return {
    args: dialogue.args.map(reply),
    stdin: Buffer.from(lines.map((line) => `${line}\n`).join('')),
    byLine: dialogue.byLine,
    spare: dialogue.ending.length,
    files: wordFiles(dialogue, pathsOf(dialogue), words),
  };
}

/** A sentence for the feedback. */
export function describeDialogue(dialogue: Dialogue, size: number): string {
  const named = (replies: readonly string[]): string =>
    slotsIn(replies)
      .map((slot) => SLOT_NAMES[slot])
      .join(' and then ');
  const parts = [
    named(dialogue.args) && `takes ${named(dialogue.args)} on its command line`,
    named(dialogue.typed) && `asks for ${named(dialogue.typed)}`,
    dialogue.fixed && `opens ${dialogue.fixed.name}, which was given the test's words`,
    !takes(dialogue, SIZE) && `chooses the size itself, which was ${size}`,
  ];
  return `The program ${parts.filter(Boolean).join('; it ')}.`;
}
