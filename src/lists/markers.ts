// Bullets and numbering in front of a list's words.

import type { Warn } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { type Line, retyped } from '../text/lines.js';

/** Word's own bullets arrive as private-use characters. */
const BULLETS = '•·◦▪■□☐–\\ue000-\\uf8ff';
/** No word starts like this. */
const CERTAIN = new RegExp(
  `^(?:[${BULLETS}①-⑳]|[-*] |\\(?\\d{1,4}(?:\\)|\\.(?!\\d))|\\d{1,3}:(?!\\d)|\\(?[a-z]\\))\\s*(?=[\\p{L}\\p{N}"])`,
  'u',
);
/** These could start a phrase (`4 wheel drive`, `e. coli`), so they count only if they run down the list. */
const IN_SERIES = /^(?:(\d{1,4})(?: -)?|([a-zA-Z])[.)]|o)[ \t]+(?=\S)/;
const NUMBERED = /^(\d{1,4})\.? (\p{L}.*)/u;
const BETWEEN_WORDS = new RegExp(`\\s+(?:[${BULLETS}/]|\\d{1,4}[.)])\\s+`, 'u');

export function withoutMarker(word: string): string {
  return word.replace(CERTAIN, '');
}

function isSeries(lines: readonly Line[]): boolean {
  const marks = lines.map(({ text }) => IN_SERIES.exec(text)).filter((mark) => mark !== null);
  const rank = ([, number, letter]: RegExpExecArray): number | undefined =>
    (number ? Number(number) : letter && Number.parseInt(letter, 36) - 9) || undefined;
  const isRunning =
    marks.every((mark, index) => rank(mark) === index + 1) || marks.every((mark) => mark[0].startsWith('o'));
  return marks.length > 1 && 2 * marks.length > lines.length && isRunning;
}

/** In `1 John`, `2 John` the number is all that tells the entries apart, so it is part of the name. */
function hasNumberedNames(lines: readonly Line[]): boolean {
  return lines.some(({ text }, index) => {
    const first = text.startsWith('1') && NUMBERED.exec(text);
    return first && first[1] === '1' && lines[index + 1]?.text === text.replace('1', '2');
  });
}

/** Bare numbers are in doubt if they are dropped from only some lines, or kept on all. */
function warnOfNumbers(lines: readonly Line[], bare: readonly Line[], warn: Warn): void {
  const numbered = lines.filter(({ text }) => NUMBERED.test(text));
  if (numbered.length < 2) return;
  const [{ text, number }] = numbered;
  const isKept = bare.includes(numbered[0]);
  if (isKept && numbered.length === lines.length)
    warn(`the number in ${quoted(text)} was read as part of the word; if it is numbering, remove it`, number);
  if (!isKept && !CERTAIN.test(text) && bare.some((line, index) => index > 0 && line === lines[index]))
    warn(`the number in ${quoted(text)} was read as numbering; if it is part of the word, close the gap`, number);
}

export function withoutMarkers(lines: readonly Line[], warn?: Warn): Line[] {
  // Numbers in a table with a header are a column like any other.
  const isHeadedTable = lines[0]?.text.includes('\t') && !IN_SERIES.test(lines[0].text);
  const marker = !isHeadedTable && isSeries(lines) ? IN_SERIES : CERTAIN;
  const keepsNumbers = hasNumberedNames(lines);
  const bare = lines.map((line) => {
    const text = keepsNumbers && NUMBERED.test(line.text) ? line.text : line.text.replace(marker, '');
    return text === line.text ? line : { ...retyped(line, text), whole: line.whole.trim().replace(marker, '') };
  });
  if (warn) warnOfNumbers(lines, bare, warn);
  return bare;
}

/** The words of a line that has bullets or numbers between them, or undefined if it has none. */
export function splitAtMarkers(text: string): string[] | undefined {
  return BETWEEN_WORDS.test(text) ? text.split(BETWEEN_WORDS) : undefined;
}
