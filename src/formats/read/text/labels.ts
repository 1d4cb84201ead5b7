// The words that people put around a puzzle to say which part is which.
import type { Line } from '../../../text/lines.js';

const LIST_NAME =
  '(?:the |your |hidden |find |these |search |list of )*words?(?: ?list| bank| to find| are)?|find|(?:search|look) for';
const LIST_LABEL = new RegExp(`^[-=*_ ]*(?:${LIST_NAME})(?: \\(\\d+\\))?[-=*_ :]*$`, 'i');
const LIST_PREFIX = new RegExp(`^\\s*(?:${LIST_NAME}) ?:[\\s;,]*(?=\\S)`, 'i');
const GRID_LABEL = /^(?:the )?(?:grid|puzzle|board|letters) ?:$/i;
const WORD_COLUMN =
  /^(?:words?|word ?list|hidden words?|search words?|phrases?|terms?|answers?|entry|entries|keywords?|vocab(?:ulary)?|mots?|wort|wörter|palabras?|parol[ae]|palavras?|woord(?:en)?|слов[оа])$/i;
const THEME_COLUMN =
  /^(?:(?:puzzle[ _])?(?:themes?|topics?|titles?|categor(?:y|ies))|(?:puzzle|theme|list)(?:[ _]name)?|thème|thema|tema|тема|θέμα)[:*]?$/i;
/** A line that gives the number of words. */
export const COUNT = /^(?:(?:number of words|word count|words|count) ?[:=,;\t] ?)?(-?\d+)(?: words:?)?$/i;
export const KEY_LABEL = /^[-=*_ ]*(?:answer key|answers?|solutions?|key)(?: \(.{1,30}\))?[-=*_ :]*$|^answer key\b.*:/i;
const LONGEST_LABEL = 200;

/** A line that only announces what follows, such as `Words:` or `Fruit:`. */
export function isLabel({ text }: Line): boolean {
  return /[:：][*_]*$/.test(text.slice(-LONGEST_LABEL));
}

export function namesTheList({ text }: Line): boolean {
  return text.length < LONGEST_LABEL && LIST_LABEL.test(text) && !/^find$/i.test(text);
}

export function namesTheGrid({ text }: Line): boolean {
  return GRID_LABEL.test(text);
}

/** Whether the line sets wrapping. `WRAP` could be a word or a row, so it does only before a count. */
export function namesWrap(lines: readonly Line[], index: number): boolean {
  const text = lines[index]?.text ?? '';
  return /^no_wrap$/i.test(text) || (/^(?:no[ -]?)?wrap$/i.test(text) && COUNT.test(lines[index + 1]?.text ?? ''));
}

export function namesThemeColumn(name: string): boolean {
  return THEME_COLUMN.test(name);
}

export function namesWordColumn(header: string): boolean {
  return WORD_COLUMN.test(header.replace(/[:*]$/, '').replaceAll('_', ' ').trim());
}

/** `Words: CAT, DOG` as `CAT, DOG`; any other line as it is. */
export function withoutListPrefix(line: Line): Line {
  const prefix = LIST_PREFIX.exec(line.text.slice(0, LONGEST_LABEL))?.[0];
  if (prefix === undefined) return line;
  const text = line.text.slice(prefix.length);
  return { ...line, raw: text, text };
}
