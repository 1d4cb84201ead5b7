// Lines that hold a word and then its gloss: a translation, a clue or a note, which must not be hidden with it.

import { InputError } from '../puzzle/errors.js';
import { LATIN } from '../puzzle/letters.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { delimiterOf, type Line, unquote } from '../text/lines.js';
import type { Row } from '../text/source.js';
import { columnChoice, type ListOptions, type Theme } from './theme.js';

type Pair = readonly [word: string, gloss: string];

interface Separator {
  split(text: string): Pair | undefined;
  /** It also occurs within titles, as in `Mission: Impossible`. */
  readonly isInTitles?: boolean;
  /** It counts only if most lines have it, since one phrase may well hold it. */
  readonly isWeak?: boolean;
  /** It also parts two words that are both to be found, as in `hear / here`. */
  readonly isInPairs?: boolean;
}

/** Only the start of a longer line is searched for its separator. */
const LONGEST_WORD = 200;
/** A word that is not capitalised, and is too long to be one of a title's small words. */
const LOWER_CASE_WORD = /(?:^| )(?!(?:from|into|over|upon|with)\b)\p{Ll}{4}/u;
const NOTE_IN_BRACKETS = /^(.*?[^\s([]) +(?:\(([^()]*)\)|\[([^[\]]*)\])$/;

function at(sign: RegExp): Separator['split'] {
  return (text) => {
    const found = sign.exec(text.slice(0, LONGEST_WORD));
    const pair: Pair | null = found && [
      text.slice(0, found.index).trim(),
      text.slice(found.index + found[0].length).trim(),
    ];
    return pair?.every(Boolean) ? pair : undefined;
  };
}

/** `окно window`, at the space where Latin letters start or stop. */
function atChangeOfScript(text: string): Pair | undefined {
  if (!/[\u0370-\u1dff\u3040-\ud7ff]/.test(text) || !LATIN.test(text)) return undefined;
  const parts = text.split(' ', LONGEST_WORD);
  const isLatin = (part: string): boolean => !/[^\P{L}\p{Script=Latin}\p{Lm}]/u.test(part);
  const change = parts.findIndex((part) => /\p{L}/u.test(part) && isLatin(part) !== isLatin(parts[0]));
  const word = parts.slice(0, Math.max(0, change)).join(' ');
  return word ? [word, text.slice(word.length + 1)] : undefined;
}

const SEPARATORS: readonly Separator[] = [
  { split: at(/ (?:=>?|-+>|[~→⇒]|::) |= /) },
  { split: at(/ [-–—]+ | ?[:：] |：/), isInTitles: true },
  { split: at(/=>?|-+>|[~→⇒#]|\/\/+|:+(?![\d ])/), isWeak: true },
  { split: at(/ \/ /), isWeak: true, isInPairs: true },
  { split: atChangeOfScript, isWeak: true },
];

function isTitle(text: string): boolean {
  return /^[\p{Lu}\p{N}"'“‘(]/u.test(text) && !LOWER_CASE_WORD.test(text);
}

/** Quotes round a line keep it whole. */
export function isQuoted({ raw, text }: Line): boolean {
  return raw.includes('"') && raw.includes(`"${text}"`);
}

/** Whether the line has a gloss, in a list whose lines do. */
export function hasSeparator(text: string): boolean {
  return SEPARATORS.some(({ split }) => split(text));
}

/** Whether most lines come to a gloss before any comma, which then belongs to the gloss. */
export function startsWithGlosses(lines: readonly Line[]): boolean {
  const hasGlossFirst = ({ text }: Line): boolean =>
    SEPARATORS.some(({ split, isWeak }) => {
      const word = isWeak ? undefined : split(text)?.[0];
      return word !== undefined && delimiterOf(word) === undefined;
    });
  return 2 * lines.filter(hasGlossFirst).length > lines.length;
}

function glossInDoubt({ text, number }: Line, doubt: string): InputError {
  return new InputError(
    say`${quoted(text)} ${doubt}; give ${option('column', 1)} to hide only what comes first in each line, or ${option('column', 'none')} to hide whole lines`,
    number,
  );
}

/** Throws unless each line is plainly a word and its gloss. */
function checkPairs(lines: readonly Line[], pairs: readonly (Pair | undefined)[], areTitles: boolean): void {
  const bare = lines.filter((_, index) => !pairs[index]);
  if (bare.length > 0 && 2 * bare.length < lines.length)
    throw new InputError(
      say`${quoted(bare[0].text)} has no gloss, as the other lines do; start it with # if it is no word, or give ${option('column', 1)} to hide what comes first in each line, or ${option('column', 'none')} for whole lines`,
      bare[0].number,
    );
  const first = lines[pairs.findIndex(Boolean)];
  if (bare.length > 0 || areTitles) throw glossInDoubt(first, 'may be a word with its gloss, or one phrase');
  const isWords = (gloss: string = ''): boolean => {
    const items = gloss.split(/[,;] ?/);
    return items.length > 2 && items.every((item) => item.split(' ').length < 3);
  };
  if (pairs.every((pair) => isWords(pair?.[1])))
    throw new InputError(
      say`${quoted(first.text)} may be a theme with its words; if so, put them on the line below its name and colon, or else give ${option('column', 1)}`,
      first.number,
    );
}

/** Each line as a word and its gloss, or nothing if they are plain words and phrases. Throws if that is in doubt. */
export function glossedRows(lines: readonly Line[], options: ListOptions): Row[] | undefined {
  const areAllQuoted = lines.every(isQuoted);
  const areWords = 2 * lines.filter(({ text }) => !text.includes(' ')).length >= lines.length;
  for (const { split, isInTitles, isWeak, isInPairs } of SEPARATORS) {
    const pairs = lines.map((line) =>
      split(line.text) && (areAllQuoted || !isQuoted(line))
        ? split(areAllQuoted ? line.text : line.whole.trim())
        : undefined,
    );
    const found = pairs.filter((pair) => pair !== undefined);
    const glosses = found.filter((pair) => !isInTitles || !pair.every(isTitle)).length;
    const isEvery = found.length === lines.length && lines.length > 1;
    const isCommon = 2 * glosses > lines.length && lines.length > 1;
    const isStray = glosses > 0 && !isWeak && (areWords || !isInTitles);
    if (!isEvery && !isCommon && !isStray) continue;
    if (isInPairs && options.column === undefined)
      throw new InputError(
        say`${quoted(lines[pairs.findIndex(Boolean)].text)} may be two words, or a word with its gloss; give ${option('column', 'all')} to hide both, or ${option('column', 1)} for the first`,
        lines[pairs.findIndex(Boolean)].number,
      );
    if (options.column === undefined) checkPairs(lines, pairs, 2 * glosses < found.length);
    // Lists that were typed over time mix their separators.
    const otherwise = (line: Line): Pair | undefined =>
      isQuoted(line) ? undefined : SEPARATORS.map((other) => other.split(line.text)).find(Boolean);
    return lines.map((line, index) => ({
      line: line.number,
      cells: (pairs[index] ?? otherwise(line))?.map(unquote) ?? [line.text],
    }));
  }
  return undefined;
}

/** `robin (2)` and `sedano (celery)` as their words. A note with letters is a clue, for a word that has none. */
export function withoutNotes(themes: readonly Theme[], options: ListOptions): readonly Theme[] {
  const hasNote = (word: string): boolean =>
    (word.endsWith(')') || word.endsWith(']')) && word.length < LONGEST_WORD && NOTE_IN_BRACKETS.test(word);
  const first = themes.find(({ words }) => words.some(hasNote));
  if (!first || columnChoice(options) === 'none') return themes;
  const index = first.words.findIndex(hasNote);
  options.warn?.(
    `what is in brackets after a word, as in ${quoted(first.words[index])}, is not hidden; to hide it, remove the brackets`,
    first.lines[index],
  );
  return themes.map((theme) => {
    const clues = new Map<string, string>();
    const words = theme.words.map((typed) => {
      const [, word = typed, round, square] = (hasNote(typed) && NOTE_IN_BRACKETS.exec(typed)) || [];
      const note = round ?? square ?? '';
      const clue = theme.clues.get(typed) ?? (/\p{L}/u.test(note) ? note : undefined);
      if (clue && !clues.has(word)) clues.set(word, clue);
      return word;
    });
    return { ...theme, words, clues };
  });
}
