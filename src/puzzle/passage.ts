// The text that is printed with a puzzle: a fact, a verse or a story. Words marked `*so*` in it are to be found.

import { InputError, overLimit } from './errors.js';
import { lettersOf } from './letters.js';
import { grouped, quoted, tidy } from './phrasing.js';
import type { Spelling } from './spelling.js';

/** A stretch of a text. */
export interface Span {
  readonly text: string;
  /** If it is a hidden word, that word's index. */
  readonly word?: number;
}

/** A text's lines, without the marks. An empty one parts two paragraphs or verses. */
export type Passage = readonly (readonly Span[])[];

/** More than the largest page holds beside a grid. */
const LONGEST_TEXT = 8000;
const MARK = /(?<!\\)\*(?=[^\s*])([^*]{0,200}[^\s*\\])\*/g;
/** Markdown's bold, which is taken for a mark. */
const DOUBLE_MARK = /(?<![\p{L}*])\*(\*[^*]{1,200}\*)\*/gu;
const STRAY_STAR = /\S{0,30}(?:(?<!\\)\*\p{L}|\p{L}\*)\S{0,30}/u;
const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}';
/** A run of letters, or one letter of a script that has no spaces. */
const TOKEN = new RegExp(`[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
/** What may part the words of one phrase. */
const WITHIN_PHRASE = /^[ .'’&-]{0,3}$/;
/** The rest of `can't`, in which CAN is not bold. BEE is, in `bee's`. */
const CONTRACTION = /^['’](?!s(?!\p{L}))\p{L}/iu;

/** The text with single spaces and no padding, but with its lines. Throws if it is too long or has a broken mark. */
export function checkedText(typed: string, line?: number): string {
  if (typed.length > LONGEST_TEXT)
    throw new InputError(
      `the text ${quoted(tidy(typed))} is over ${grouped(LONGEST_TEXT)} characters, which is the limit; split it`,
      overLimit(LONGEST_TEXT, typed.length, line),
    );
  const text = typed.replace(DOUBLE_MARK, '$1');
  const [stray] = STRAY_STAR.exec(text.replace(MARK, ' ')) ?? [];
  if (stray)
    throw new InputError(
      `the star in ${quoted(stray)} has no partner; mark a word *so*, or write \\* to print a star`,
      line,
    );
  return text
    .split('\n')
    .map(tidy)
    .join('\n')
    .trim()
    .replace(/\n{3,}/g, '\n\n');
}

/** In their order, without any punctuation that the marks took in. */
export function markedWords(text: string): string[] {
  const marked = text.includes('*') ? Array.from(text.matchAll(MARK), ([, word]) => word) : [];
  return marked.map((word) => tidy(word).replace(/^\p{P}+|\p{P}+$/gu, '')).filter(Boolean);
}

/** Where a part of a word is marked, as in `*love*d`, the mark ends a token as a space would. */
function tokensOf(marked: string): { plain: string; tokens: { start: number; end: number; isMarked: boolean }[] } {
  let plain = '';
  const tokens = marked.split(MARK).flatMap((part, index) => {
    const offset = plain.length;
    plain += part.replaceAll('\\*', '*');
    return Array.from(plain.slice(offset).matchAll(TOKEN), (match) => ({
      start: offset + match.index,
      end: offset + match.index + match[0].length,
      isMarked: index % 2 === 1,
    }));
  });
  return { plain, tokens };
}

/** The text with each of the hidden `words` picked out, wherever it occurs whole and however it is capitalised. */
export function passageOf(text: string, words: readonly string[], spelling: Spelling): Passage {
  const spell = (token: string): string => lettersOf(token, spelling).join('');
  const phrases = words
    .map((label, word) => ({ word, parts: (label.match(TOKEN) ?? []).map(spell) }))
    .filter(({ parts }) => parts.length > 0)
    .sort((a, b) => b.parts.length - a.parts.length);
  const { plain, tokens } = tokensOf(text);
  const spelled = tokens.map(({ start, end }) => spell(plain.slice(start, end)));
  const readsAt = (at: number, parts: readonly string[]): boolean => {
    if (!parts.every((part, index) => spelled[at + index] === part)) return false;
    const own = tokens.slice(at, at + parts.length);
    const { end, isMarked } = own[own.length - 1];
    const isJoined = own.slice(1).every(({ start }, index) => WITHIN_PHRASE.test(plain.slice(own[index].end, start)));
    return isMarked || (isJoined && !CONTRACTION.test(plain.slice(end, end + 3)));
  };
  const lines: Span[][] = [[]];
  let done = 0;
  const addUpTo = (end: number, word?: number): void => {
    for (const [index, part] of plain.slice(done, end).split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (part) lines[lines.length - 1].push({ text: part, word });
    }
    done = end;
  };
  for (const [at, { start }] of tokens.entries()) {
    const phrase = start < done ? undefined : phrases.find(({ parts }) => readsAt(at, parts));
    if (!phrase) continue;
    addUpTo(start);
    addUpTo(tokens[at + phrase.parts.length - 1].end, phrase.word);
  }
  addUpTo(plain.length);
  return lines;
}

/** Whether the text can stand for a list of so many words. */
export function showsEveryWord(passage: Passage, count: number): boolean {
  return count > 0 && new Set(passage.flat().flatMap(({ word }) => word ?? [])).size === count;
}
