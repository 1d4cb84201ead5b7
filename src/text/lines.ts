// Text to lines and fields: the level at which comments, blank lines and spreadsheet quoting vanish.

import { papaparse } from '../packages.js';
import { InputError } from '../puzzle/errors.js';
import { MAX_SIDE } from '../puzzle/grid.js';
import type { Message, Warn } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { checkWordCount, MAX_WORDS } from '../puzzle/words.js';

/** What a spreadsheet shows for a formula that failed. */
export const SPREADSHEET_ERROR = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC)!|NAME\?)(?=$|[\t,;])/;

const HAS_CELLS = /[\t;]|,(?! )/;
/** `#` as the heading of row numbers, or before a number. */
const STARTS_ROW = /^#[\t,;\d]/;
const TRAILING_COMMENT = /(?: # ?|\t# )[^\s#\d]{2}(?<!N\/)/;

/** `doubtful` is a comment that could also be a table's row. */
function commentKind(text: string): 'comment' | 'doubtful' | undefined {
  if (!text.startsWith('#') || SPREADSHEET_ERROR.test(text)) return undefined;
  if (/^#+ /.test(text) || !HAS_CELLS.test(text)) return 'comment';
  return STARTS_ROW.test(text) ? undefined : 'doubtful';
}

/** The line without a remark at its end, as in `6 # rows`. A table's row has none: its cells may hold `#`. */
function withoutRemark(raw: string): string {
  if (!raw.includes('#') || raw.includes('"') || raw.trimStart().startsWith('#')) return raw;
  const start = raw.search(TRAILING_COMMENT);
  return start === -1 || HAS_CELLS.test(raw.slice(start + 1)) ? raw : raw.slice(0, start);
}

export interface Line {
  /** From 1. */
  readonly number: number;
  /** As in the file. */
  readonly whole: string;
  /** The same, where a quoted cell has line breaks. In `whole` those are spaces. */
  readonly broken?: string;
  /** `whole`, less any comment at its end. */
  readonly raw: string;
  /** Without padding and empty cells at either end, and without quotes if that leaves one cell. */
  readonly text: string;
  /** How many blank lines come just before it. */
  readonly gap: number;
  /** How many of those were a spreadsheet's rows of empty cells. */
  readonly emptyRows: number;
}

export interface Lines {
  readonly lines: Line[];
  readonly comments: Line[];
  /** Rules of nothing but dashes, which a grid may claim as rows. */
  readonly dashes: Line[];
}

export function refuse(line: number, message: Message): never {
  throw new InputError(message, line);
}

/** Where a line holds several, the first of these is the one that separates its fields. */
export const DELIMITERS: readonly string[] = ['\t', ';', ',', '|', '，', '、'];

/** A line without any of these is letters alone. */
export const SIGN = /[\t -/:-@[-`{-~，、：]/;
const PADDING = ` ${DELIMITERS.join('')}`;
const RULE = /^(?:[-=_*~+:|─-╿]{3}[-=_*~+:|─-╿ ]*|sep=.?|```\w*)$/;
/** A quoted cell that is still open at the end of the line. */
const OPEN_QUOTE = /(?:^|[\t;,])"[^"]*(?:""[^"]*)*$/;
const CLOSING_QUOTE = /^[^"]*(?:""[^"]*)*"(?:[\t;,]|$)/;
/** Past these, an open quote is taken for a stray one. */
const LONGEST_CELL_LINES = 100;
const LONGEST_RECORD = 10_000;
const MOST_LINES: number = MAX_WORDS + 3 * MAX_SIDE;

export function unquote(cell: string): string {
  const isQuoted = cell.length > 1 && cell.startsWith('"') && cell.endsWith('"');
  const inside = isQuoted ? cell.slice(1, -1) : cell;
  return isQuoted && !inside.replaceAll('""', '').includes('"') ? inside.replaceAll('""', '"').trim() : cell;
}

function withoutPadding(raw: string): string {
  let start = 0;
  let end = raw.length;
  for (;;) {
    if (start < end && PADDING.includes(raw[start])) start++;
    else if (start < end && PADDING.includes(raw[end - 1])) end--;
    else if (start < end && raw.startsWith('""', start) && PADDING.includes(raw.charAt(start + 2))) start += 2;
    else if (start < end && raw.endsWith('""', end) && PADDING.includes(raw.charAt(end - 3))) end -= 2;
    else return unquote(raw.slice(start, end));
  }
}

function endOfLine(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return end === -1 ? text.length : end;
}

/** Where the record that ends a line inside a quoted cell really ends; `end` if the quote never closes. */
function endOfRecord(text: string, end: number): number {
  let closed = end;
  for (let more = 0, at = end; more < LONGEST_CELL_LINES && at < text.length; more++) {
    const line = text.slice(at + 1, endOfLine(text, at + 1));
    at += line.length + 1;
    if (!line.replaceAll('""', '').includes('"')) continue;
    const closing = line.length < LONGEST_RECORD && CLOSING_QUOTE.exec(line);
    if (!closing) break;
    closed = at;
    if (!hasOpenQuote(line.slice(closing[0].length))) break;
  }
  return closed;
}

function hasOpenQuote(raw: string): boolean {
  return raw.length < LONGEST_RECORD && raw.includes('"') && raw.split('"').length % 2 === 0 && OPEN_QUOTE.test(raw);
}

/** In a list, a line such as `#1 fan,keen` is a table's row. Beside a grid it is more likely a comment. */
export function splitLines(source: string, kind: 'list' | 'puzzle', warn?: Warn): Lines {
  const { lines, comments, dashes }: Lines = { lines: [], comments: [], dashes: [] };
  let gap = 0;
  let emptyRows = 0;
  for (let start = 0, nextNumber = 1; start < source.length; ) {
    const number = nextNumber++;
    let end = endOfLine(source, start);
    let raw = source.slice(start, end);
    let broken: string | undefined;
    if (hasOpenQuote(raw)) {
      end = endOfRecord(source, end);
      broken = source.slice(start, end);
      const parts = broken.split('\n');
      nextNumber += parts.length - 1;
      raw = parts.join(' ');
    }
    start = end + 1;
    const whole = raw;
    raw = withoutRemark(whole);
    const text = SIGN.test(raw) ? withoutPadding(raw) : raw;
    const comment = commentKind(text);
    const line = { number, whole, broken, raw, text, gap, emptyRows };
    if (comment === 'doubtful' && kind === 'puzzle' && comments.length < MAX_SIDE)
      warn?.(`${quoted(text)} was read as a comment; if it is a row, remove the #`, number);
    if (text === '' || RULE.test(text)) {
      if (/^-+$/.test(text) && dashes.length < MOST_LINES) dashes.push(line);
      gap++;
      if (text === '' && /[\t;,]/.test(raw)) emptyRows++;
    } else if (comment === 'comment' || (comment && kind === 'puzzle')) {
      if (comments.length < MAX_SIDE) comments.push(line);
    } else {
      if (lines.length === MOST_LINES) checkWordCount(lines.length, number);
      lines.push(line);
      gap = 0;
      emptyRows = 0;
    }
  }
  return { lines, comments, dashes };
}

/** The line with other text. */
export function retyped(line: Line, text: string): Line {
  return { ...line, whole: text, broken: undefined, raw: text, text };
}

/** A line that does not come from a text file, such as a cell or a Markdown item. */
export function lineOf(text: string, number: number, gap: number = 0): Line {
  return { number, whole: text, raw: text, text, gap, emptyRows: 0 };
}

/** The first delimiter that the text holds outside quotes. */
export function delimiterOf(text: string): string | undefined {
  if (!/[\t;,|，、]/.test(text)) return undefined;
  const outside = text.includes('"') ? text.replace(/"[^"]*"/g, '') : text;
  return DELIMITERS.find((delimiter) => outside.includes(delimiter));
}

/** A line's cells, trimmed and unquoted, empty ones included. */
export function fieldsOf({ raw, number }: Pick<Line, 'raw' | 'number'>, delimiter: string | RegExp): string[] {
  const plain = raw.split(delimiter, 2 * MAX_WORDS);
  if (plain.length === 2 * MAX_WORDS) checkWordCount(plain.length, number);
  const cells = plain.map((field) => field.trim());
  if (typeof delimiter !== 'string' || !raw.includes('"')) return cells;
  // Only a delimiter inside quotes needs a real CSV parser. A cell such as `"all right", fine` is left as it is.
  if (cells.every((cell) => !cell.startsWith('"') || cell.split('"').length % 2 === 1)) return cells.map(unquote);
  const tight = plain.map((field) => (field.trimStart().startsWith('"') ? field.trimStart() : field)).join(delimiter);
  const { data, errors } = papaparse().parse<string[]>(tight, { delimiter, newline: '\n' });
  if (errors.length > 0) refuse(number, 'a quoted cell is not closed properly; check its quotation marks');
  return data[0].map((field) => field.trim());
}

/** The pieces between spaces; enough of them to tell that a limit is passed. */
export function wordsBetweenSpaces(text: string): string[] {
  return text.split(/\s+/, MOST_LINES + MAX_SIDE * MAX_SIDE);
}

/** How the text is written. Lines that differ in this seldom belong to one grid or one list. */
export function caseOf(text: string): 'number' | 'upper' | 'capitalised' | 'other' {
  if (/^\d+$/.test(text)) return 'number';
  if (text !== text.toLowerCase() && !/[^\P{Ll}ß]/u.test(text)) return 'upper';
  return /^\p{Lu}\p{Ll}+(?:\P{L}|$)/u.test(text) ? 'capitalised' : 'other';
}
