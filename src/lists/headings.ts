// The lines of a typed list that are no words: titles, headings and footers. One that could be either is refused.
import { InputError } from '../puzzle/errors.js';
import { type Message, option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { caseOf, delimiterOf, type Line } from '../text/lines.js';
import { hasSeparator, isQuoted } from './glosses.js';
import { withoutMarkers } from './markers.js';
import { isLabel, namesTheList, namesWordColumn } from './names.js';
import type { ListOptions } from './theme.js';

/** A list's own label comes within this many lines of its top. */
export const HEADING_DEPTH = 4;
/** `== Fruit ==`, `**Fruit**` or `[Fruit]`. */
const DECORATED = /^(?:[-=*_~]{2,} *(\p{L}[^=*]*?) *[-=*_~]{2,}|\[(\p{L}[^[\]]*)\])$/u;
/** As schools head their lists, in the languages of our wordings. */
const SCHOOL_HEADING =
  /^(?:\p{L}+ )?(?:week|unit|lesson|list|year|grade|chapter|semana|semaine|woche|settimana|lektion|leçon|lección|lezione|unidad|unité|урок|неделя) ?#?\d/iu;
const SPELLING_TITLE = /\bspelling(?:s\b| list| words| test)/i;
/** A first line that ends like this is more likely about the list than in it. */
const ABOUT_WORDS = / (?:words|vocabulary|wörter|palabras|mots|parole|palavras|woorden|слова)$/i;
const FORM_FIELD = /^(?:title|theme|topic|subject|category|name|date|class|author) ?: /i;
const NO_TITLE = /^(?:name|date|class|author) ?:|__|[.?]$|^(?:find|circle|learn|look|search)\b/i;
/** In words. */
const LONGEST_TITLE = 6;
const ANSWER_KEY = /^(?:solutions?|answers?|answer key|key)$/i;
const LONGEST_HEADING = 200;
/** With this many words alike, a line that is unlike them stands out. */
const LEAST_ALIKE = 5;

function wordCount({ text }: Line): number {
  return text.split(' ', 5).length;
}

function share(lines: readonly Line[], test: (line: Line) => boolean): number {
  return lines.filter(test).length / lines.length;
}

/** Whether a first line such as `word` heads the list. It may be a word itself, so a close call is told. */
function headsTheList(first: Line, second: Line, { warn }: ListOptions): boolean {
  if (!namesTheList(first) && !namesWordColumn(first.text)) return false;
  if (first.text.includes(' ') || caseOf(first.text) !== caseOf(second.text)) return true;
  const heads = /^words?$/i.test(first.text) && first.text !== 'WORD';
  const doubt = heads
    ? 'a heading; if it is a word to find, move it down the list'
    : 'a word to find; if it is a heading, end it with a colon';
  warn?.(`${quoted(first.text)} was read as ${doubt}`, first.number);
  return heads;
}

/** Whether the line is a label such as `Fruit:`, or a form's field such as `Title: Fruit`. */
export function announces(line: Line): boolean {
  return isLabel(line) || FORM_FIELD.test(line.text);
}

/** Lines that say of themselves that they are headings. */
function labelled(lines: readonly Line[], { warn }: ListOptions): Line[] {
  const short = lines.filter(({ text }) => text.length < LONGEST_HEADING);
  const ifFew = (found: Line[]): Line[] => (2 * found.length <= lines.length && lines.length > 2 ? found : []);
  const isNamed = (line: Line): boolean =>
    SCHOOL_HEADING.test(line.text) ||
    FORM_FIELD.test(line.text) ||
    (line === lines[0] && SPELLING_TITLE.test(line.text));
  const labels = lines.filter(isLabel);
  const named = ifFew(short.filter(isNamed));
  // Among words with clues, a line that has both is no heading, whatever its clue ends in.
  const splits = [(text: string): boolean => delimiterOf(text) !== undefined, hasSeparator].filter(
    (isSplit) => labels.length + named.length > 0 && share(lines, ({ text }) => isSplit(text)) > 0.5,
  );
  const isEntry = (line: Line): boolean =>
    splits.some((isSplit) => isSplit(line.text)) && !(line === lines[0] && /\d/.test(line.text));
  const areAllQuoted = lines.every(isQuoted);
  const guessed = named.filter(
    (line) => !isLabel(line) && !isEntry(line) && line !== lines.at(-1) && (areAllQuoted || !isQuoted(line)),
  );
  if (guessed.length === 1)
    warn?.(
      `${quoted(guessed[0].text)} was read as a heading; if it is to be found, put it in quotes`,
      guessed[0].number,
    );
  return [
    ...labels.filter((line) => !isEntry(line)),
    ...ifFew(short.filter(({ text }) => DECORATED.test(text))),
    ...guessed,
  ];
}

/** Where most lines have a bullet or a number, those without one that come before a run of them. */
function aboveBullets(lines: readonly Line[]): Line[] {
  const isMarked = withoutMarkers(lines).map((line, index) => line !== lines[index]);
  if (2 * isMarked.filter(Boolean).length <= lines.length) return [];
  const found: Line[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end + 1) {
    end = isMarked.indexOf(true, start);
    if (end === -1) break;
    const isNewRun = start === 0 || lines[start].gap > 0 || /^\(?1\D/.test(lines[end].text);
    if (isNewRun) for (const line of lines.slice(start, end)) found.push(line);
  }
  return found;
}

/**
 * The first line of each paragraph, if those are all written in one way, and nearly all the others in another. Or the
 * lines that stand alone, if one comes before each paragraph.
 */
function aboveParagraphs(lines: readonly Line[]): Line[] {
  const starts = [...lines.keys()].filter((index) => index === 0 || lines[index].gap > 0);
  const isAlone = (start: number, index: number): boolean => (starts[index + 1] ?? lines.length) === start + 1;
  if (
    starts.length > 3 &&
    starts.length % 2 === 0 &&
    starts.every((start, at) => isAlone(start, at) === (at % 2 === 0))
  )
    return starts.filter(isAlone).map((start) => lines[start]);
  const style = caseOf(lines[0].text);
  const isHeaded = (start: number, index: number): boolean => {
    const [first, ...rest] = lines.slice(start, starts[index + 1]);
    return rest.length > 1 && caseOf(first.text) === style && share(rest, ({ text }) => caseOf(text) !== style) > 0.7;
  };
  const isSet = style !== 'other' && starts.length > 1 && starts.every(isHeaded);
  // Two may be chance, as with NASA and ESA above words about space.
  if (isSet && starts.length === 2)
    throw new InputError(
      say`${quoted(lines[0].text)} and ${quoted(lines[starts[1]].text)} may be headings; if so, end each with a colon, and if not, give ${option('column', 'none')}`,
      lines[0].number,
    );
  return isSet ? starts.map((start) => lines[start]) : [];
}

function inDoubt({ text, number }: Line, what: string, keep: Message = 'put it in quotes'): InputError {
  return new InputError(
    say`${quoted(text)} may be ${what}; remove it or start it with #, or if it is to be found, ${keep} or give ${option('column', 'none')}`,
    number,
  );
}

/** Whether a first or last line reads as a title or a sentence beside the `others`. */
function isUnlike(line: Line, others: readonly Line[]): boolean {
  const count = wordCount(line);
  const areWords = share(others, (other) => wordCount(other) === 1) >= 0.8;
  const areAll = (style: string): boolean => others.every(({ text }) => caseOf(text) === style);
  const isSentence = count > 3 && /[.!]$/.test(line.text) && / \p{Ll}{4}/u.test(line.text);
  return (
    (others.length > 1 && /\p{Ll}{2}/u.test(line.text) && count > 1 && areAll('upper')) ||
    (isSentence && share(others, (other) => wordCount(other) > 3 || /[.!?]$/.test(other.text)) < 0.2) ||
    (line.number < others[0].number &&
      count > 1 &&
      areWords &&
      others.length >= LEAST_ALIKE &&
      caseOf(line.text) !== 'other' &&
      areAll('other'))
  );
}

/** The first line, if it is a title. Throws at a first or last line that may be no word. */
function titleOf(lines: readonly Line[], { warn }: ListOptions): Line[] {
  if (lines.length < 3 || lines.every((line, index) => index === 0 || line.gap > 0)) return [];
  const [first, ...rest] = lines;
  const isPlain = (line: Line): boolean => !isQuoted(line) && delimiterOf(line.text) === undefined;
  const key = rest.find(({ text, gap }) => gap > 0 && ANSWER_KEY.test(text));
  if (key) throw inDoubt(key, 'the start of an answer key');
  const last = lines[lines.length - 1];
  const above = lines.slice(1, -1);
  const isFooter =
    last.gap > 0 &&
    (wordCount(last) > 3 || /[./!:]|\d/.test(last.text)) &&
    above.every(({ gap }, at) => at === 0 || gap === 0);
  if (isPlain(last) && isFooter) throw inDoubt(last, 'a footer', 'close the gap above it');
  if (isPlain(last) && isUnlike(last, above)) throw inDoubt(last, 'a footer');
  if (!isPlain(first)) return [];
  if (rest[0].gap === 0) {
    if (isUnlike(first, rest) || ABOUT_WORDS.test(first.text)) throw inDoubt(first, 'a title');
    return [];
  }
  if (share(rest, ({ text }) => caseOf(text) !== caseOf(first.text) || !!delimiterOf(text)) > 0.8) {
    warn?.(`${quoted(first.text)} was read as a title; if it is to be found, close the gap below it`, first.number);
    return [first];
  }
  // Words that are grouped by their first letter or their length may start with a group of one.
  if (rest.slice(1).some(({ gap }) => gap > 0)) return [];
  throw inDoubt(first, 'a title', 'close the gap below it');
}

/** What a heading calls its theme. A label such as `Words:` calls it nothing. */
export function nameIn(heading: Line): string | undefined {
  const [, decorated, bracketed] = DECORATED.exec(heading.text) ?? [];
  const name = (decorated ?? bracketed ?? heading.text).replace(FORM_FIELD, '').replace(/^[*_]+| ?[:：]?[*_]*$/g, '');
  return namesTheList(heading) || !/[\p{L}\p{N}]/u.test(name) ? undefined : name;
}

/** What the headings above a file's only list call it. A form's other fields and an instruction call it nothing. */
export function titleAmong(headings: readonly Line[]): string | undefined {
  const isTitle = ({ text }: Line): boolean => !NO_TITLE.test(text) && text.split(' ').length <= LONGEST_TITLE;
  return headings.filter(isTitle).map(nameIn).find(Boolean);
}

/** Parts the headings from the lines that hold words. */
export function findHeadings(all: readonly Line[], options: ListOptions): { headings: Line[]; lines: Line[] } {
  const label = all.slice(0, HEADING_DEPTH).findIndex((line) => namesTheList(line) && (isLabel(line) || line.gap > 0));
  const headings = new Set(all.slice(0, label + 1));
  let lines = all.slice(label + 1);
  const header = (some: readonly Line[]): Line[] =>
    label === -1 && options.column === undefined && headsTheList(some[0], some[1], options) ? [some[0]] : [];
  const labels = (some: readonly Line[]): Line[] => labelled(some, options);
  const title = (some: readonly Line[]): Line[] => titleOf(some, options);
  for (const find of [labels, aboveBullets, aboveParagraphs, header, title]) {
    if (lines.length < (find === labels ? 1 : 2)) break;
    for (const heading of find(lines)) headings.add(heading);
    lines = lines.filter((line) => !headings.has(line));
  }
  return { headings: [...headings].sort((a, b) => a.number - b.number), lines };
}
