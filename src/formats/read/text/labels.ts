// The words that people put around a puzzle to say which part is which.
import type { Line } from '../../../text/lines.js';

const GRID_LABEL = /^(?:the )?(?:grid|puzzle|board|letters) ?:$/i;
/** A line that gives the number of words. */
export const COUNT = /^(?:(?:number of words|word count|words|count) ?[:=,;\t] ?)?(-?\d+)(?: words:?)?$/i;
export const KEY_LABEL = /^[-=*_ ]*(?:answer key|answers?|solutions?|key)(?: \(.{1,30}\))?[-=*_ :]*$|^answer key\b.*:/i;

export function namesTheGrid({ text }: Line): boolean {
  return GRID_LABEL.test(text);
}

/** Whether the line sets wrapping. `WRAP` could be a word or a row, so it does only before a count. */
export function namesWrap(lines: readonly Line[], index: number): boolean {
  const text = lines[index]?.text ?? '';
  return /^no_wrap$/i.test(text) || (/^(?:no[ -]?)?wrap$/i.test(text) && COUNT.test(lines[index + 1]?.text ?? ''));
}
