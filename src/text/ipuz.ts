// The parts of an ipuz file (ipuz.org) that make a word list. Its texts may hold HTML.
import { entities } from '../packages.js';
import { InputError } from '../puzzle/errors.js';
import { quoted, tidy } from '../puzzle/phrasing.js';
import { type Fields, isObject } from './json-records.js';
import type { TextPieces } from './pieces.js';

const CALLBACK = /^\s*ipuz\(/;

/** A fragment of HTML as the text that it shows. */
export function withoutMarkup(html: string): string {
  const text = html.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, '');
  return tidy(text.includes('&') ? entities().decodeHTML(text) : text);
}

export function isIpuz({ version, kind }: Fields): boolean {
  return [version, kind].flat().some((name) => typeof name === 'string' && name.includes('//ipuz.org/'));
}

/** Version 1 of ipuz wraps its JSON as `ipuz({…})`. */
export function withoutCallback(pieces: TextPieces): TextPieces {
  const [first = ''] = pieces;
  if (!CALLBACK.test(first)) return pieces;
  const text = [...pieces].join('').trimEnd();
  return [text.replace('ipuz(', '').replace(/\);?$/, '')];
}

/** The `solution` of a word search is a word, a list of words, or the cells of each. */
export function ipuzList({ kind, title, solution }: Fields, line?: number): { title?: string; words: unknown } {
  const kinds = [kind].flat().filter((name) => typeof name === 'string');
  if (!kinds.some((name) => name.includes('//ipuz.org/wordsearch')))
    throw new InputError(`this ipuz puzzle is no word search; its kind is ${quoted(kinds[0] ?? '')}`, line);
  return {
    title: typeof title === 'string' ? withoutMarkup(title) : undefined,
    words: isObject(solution) ? Object.keys(solution) : typeof solution === 'string' ? [solution] : solution,
  };
}
