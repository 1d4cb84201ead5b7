// Titles, headings and footers around a list that has no count to say where its words are.
import { InputError } from '../../../puzzle/errors.js';
import { quoted } from '../../../puzzle/phrasing.js';
import { caseOf, delimiterOf, type Line } from '../../../text/lines.js';
import type { ListOptions } from '../options.js';
import { isLabel, namesTheList, namesWordColumn } from './labels.js';

/** A list's heading comes within this many lines of its top. */
export const HEADING_DEPTH = 4;
/** With this many words in capitals, a line that is not in capitals stands out. */
const LEAST_ALIKE = 2;

function isSentence({ text }: Line): boolean {
  return delimiterOf(text) === undefined && (text.includes(': ') || text.split(' ', 4).length === 4);
}

/** Whether a first line such as `word` heads the list. It may be a word itself, so a close call is told. */
function isHeading(first: Line, second: Line, { warn }: ListOptions): boolean {
  if (!namesTheList(first) && !namesWordColumn(first.text)) return false;
  if (first.text.includes(' ') || caseOf(first.text) !== caseOf(second.text)) return true;
  const heads = /^words?$/i.test(first.text) && first.text !== 'WORD';
  const doubt = heads
    ? 'a heading; if it is a word to find, move it down the list'
    : 'a word to find; if it is a heading, end it with a colon';
  warn?.(`${quoted(first.text)} was read as ${doubt}`, first.number);
  return heads;
}

/** Warns of a first or last line that is kept as a word although a gap, its case or its length sets it apart. */
function warnOfOddEnds(body: readonly Line[], isSingleSpaced: boolean, { warn }: ListOptions): void {
  if (body.length < 3) return;
  const capitals = body.filter(({ text }) => caseOf(text) === 'upper').length;
  const colons = body.filter(({ text }) => text.includes(':')).length;
  const lastBlock = isSingleSpaced ? body.findLastIndex((line, index) => index > 1 && line.gap > 0) : -1;
  const isOdd = (line: Line): boolean =>
    (capitals >= Math.max(LEAST_ALIKE, body.length - 2) && /\p{Ll}{2}/u.test(line.text)) ||
    (isSentence(line) && (/[.!]$/.test(line.text) || (line.text.includes(': ') && colons === 1)));
  const last = body[body.length - 1];
  const title = (isSingleSpaced && body[1].gap > 0) || isOdd(body[0]) ? body[0] : undefined;
  const footer = (body[lastBlock] === last && last.text.search(/[./!]|\d/) !== -1) || isOdd(last) ? last : undefined;
  const key = body.find(
    ({ text, gap }, index) => index > 0 && gap > 0 && /^(solutions?|answers?|answer key|key)$/i.test(text),
  );
  for (const line of new Set([title, key ?? footer])) {
    if (line && delimiterOf(line.text) === undefined)
      warn?.(`${quoted(line.text)} was read as a word to find; if it is not one, start it with #`, line.number);
  }
}

/** Drops a title, a heading and labels. Where a lone line could be a word, it is kept, with a warning. */
export function withoutHeadings(all: readonly Line[], options: ListOptions): Line[] {
  const label = all.slice(0, HEADING_DEPTH).findIndex((line) => namesTheList(line) && (isLabel(line) || line.gap > 0));
  const lines = all.slice(label + 1).filter((line) => !isLabel(line));
  if (lines.length < 2) return lines;
  const isSingleSpaced = lines.length === 2 || lines.some((line, index) => index > 0 && line.gap === 0);
  const standsAlone = isSingleSpaced && lines[1].gap > 0 && delimiterOf(lines[0].text) === undefined;
  const isTitle =
    standsAlone && (isSentence(lines[0]) || lines.slice(1, HEADING_DEPTH).some(({ text }) => delimiterOf(text)));
  const isHeaded = isTitle || (label === -1 && options.column === undefined && isHeading(lines[0], lines[1], options));
  const body = isHeaded ? lines.slice(1) : lines;
  const last = body[body.length - 1];
  if (body.length > 1 && last.gap > 0 && isSingleSpaced && isSentence(last)) {
    const remedy = 'start it with #, or if it is a phrase to find, close the gap';
    throw new InputError(`${quoted(last.text)} stands after the list; ${remedy}`, last.number);
  }
  warnOfOddEnds(body, isSingleSpaced, options);
  return body;
}
