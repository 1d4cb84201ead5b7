// Limits on text as typed. They are checked before it is composed or split into letters, which is the slow part.
import { InputError } from './errors.js';
import { grouped } from './phrasing.js';

/** In code units: four for each cell of the longest line, which wraps through 999,000. */
export const MAX_WORD_SIZE = 4_000_000;
/** Composing takes time by the square of a letter's marks. No script needs a tenth of these. */
export const MAX_MARKS = 100;

const TOO_MANY_MARKS: RegExp = new RegExp(`(?<!\\p{M})\\p{M}{${MAX_MARKS + 1}}`, 'u');
const MARK = /\p{M}/u;

/** A run that is too long crosses one of these samples, which are far quicker to search than the text. */
function samplesAMark(text: string): boolean {
  for (let at = MAX_MARKS; at < text.length; at += MAX_MARKS) if (MARK.test(text.slice(at - 1, at + 2))) return true;
  return false;
}

/** `lineOf` gives the line of a position in the text, for the error. */
export function checkMarks(text: string, lineOf?: (index: number) => number | undefined): void {
  const index = samplesAMark(text) ? text.search(TOO_MANY_MARKS) : -1;
  if (index !== -1)
    throw new InputError(`a letter has over ${MAX_MARKS} accents or other marks, which is the limit; retype it`, {
      code: 'over-limit',
      values: { limit: MAX_MARKS },
      line: lineOf?.(index),
    });
}

export function wordTooLong(line?: number): InputError {
  return new InputError(
    `a word or row has over ${grouped(MAX_WORD_SIZE)} characters, which is the limit; put each on a line of its own`,
    { code: 'over-limit', values: { limit: MAX_WORD_SIZE }, line },
  );
}

/** Gives back a word or phrase that is within both limits. */
export function checkedWord(word: string, line?: number): string {
  if (word.length > MAX_WORD_SIZE) throw wordTooLong(line);
  checkMarks(word, () => line);
  return word;
}
