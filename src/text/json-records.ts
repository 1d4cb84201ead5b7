// Cuts JSON into records, so that `JSON.parse` is given one at a time and none that is over a limit.
// Only strings and brackets are followed here. Whatever lies between two cuts is for `JSON.parse` to judge.
import { InputError, messageOf, overLimit } from '../puzzle/errors.js';
import { grouped } from '../puzzle/phrasing.js';
import type { TextPieces } from './pieces.js';

export interface JsonRecord {
  readonly value: unknown;
  /** The line on which it starts. */
  readonly line: number;
}

export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The object's own spelling of the first of these names that it has. */
export function fieldNamed(fields: Fields, names: readonly string[]): string | undefined {
  const rank = (name: string): number => names.indexOf(name.toLowerCase().replace(/[_ -]/g, ''));
  return Object.keys(fields)
    .filter((name) => rank(name) !== -1)
    .sort((a, b) => rank(a) - rank(b))[0];
}

const MAX_DEPTH = 100;
/** These two leave room for any puzzle, with its answers, that fits in a file. */
const MAX_CONTAINERS = 3_000_000;
const MAX_VALUES = 8_000_000;
/** Comment lines and a Markdown fence. No line of JSON starts like these. */
const NOT_JSON = /^(?:#|\/\/|```).*/gm;
const PLAIN_TEXT = /[^"\\\n]*/y;

function* withoutComments(pieces: TextPieces): Iterable<string> {
  // Stands for the start of a line that the last piece left unfinished.
  let lead = '';
  for (const piece of pieces) {
    const text = lead + piece;
    yield text.replace(NOT_JSON, '').slice(lead === ' ' ? 1 : 0);
    const last = text.slice(text.lastIndexOf('\n') + 1);
    lead = last && (last.search(NOT_JSON) === 0 ? '#' : ' ');
  }
}

/** Where a string that goes on at `at` next has a sign that matters. */
function plainEnd(piece: string, at: number): number {
  PLAIN_TEXT.lastIndex = at;
  PLAIN_TEXT.test(piece);
  return PLAIN_TEXT.lastIndex;
}

export function startsLikeJson(pieces: TextPieces): boolean {
  let head = '';
  for (const piece of withoutComments(pieces)) {
    head = (head + piece).trim();
    if (head.length > 1) break;
  }
  return /^(?:(?:ipuz\(\s*)?\{\s*["}]|\[\s*["[\]{])/.test(head);
}

function notJson(cause: string, line: number): InputError {
  return new InputError(`this is not valid JSON (${cause}); mend it or export it again`, line);
}

function parse(text: string, line: number): JsonRecord {
  try {
    return { value: JSON.parse(text), line };
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? Infinity);
    const cause = messageOf(error).replace(/ in JSON at position.*|, (\.\.\.)?".* is not valid JSON$/s, '');
    throw notJson(cause, line + text.trimEnd().slice(0, position).split('\n').length - 1);
  }
}

function tooMany(limit: number, what: string, line: number): InputError {
  return new InputError(
    `this JSON has over ${grouped(limit)} ${what}, which is the limit; leave out what is not needed`,
    overLimit(limit, limit + 1, line),
  );
}

/**
 * The text's one value, or one for each line. With `spread`, an outermost array gives its entries in place of itself.
 */
export function* jsonRecords(pieces: TextPieces, spread: boolean = false): Iterable<JsonRecord> {
  let line = 1;
  let depth = 0;
  let inString = false;
  let isEscaped = false;
  /** The last sign outside a string. */
  let previous = '';
  /** Whether an outermost array is being spread, or has just been on this line. */
  let list: 'none' | 'open' | 'closed' = 'none';
  let firstLine = 0;
  /** Whether the first value took one line, as then must all. */
  let isLines: boolean | undefined;
  // The record in hand: its line, or 0 if there is none, its text in earlier pieces, and its size.
  let start = 0;
  let held = '';
  let containers = 0;
  let values = 0;

  function take(rest: string): JsonRecord {
    const record = parse(held + rest, start || line);
    start = containers = values = 0;
    held = '';
    return record;
  }

  for (const piece of withoutComments(pieces)) {
    let from = 0;
    for (let at = 0; at < piece.length; at++) {
      const sign = piece[at];
      if (sign === '\n') {
        if (start && (depth === 0 || isLines || inString)) yield take(piece.slice(from, at));
        if (isLines && depth > 0) throw notJson('the array is not closed', line);
        if (depth === 0) list = 'none';
        if (depth === 0 && firstLine) isLines ??= line === firstLine;
        line++;
      } else if (inString) {
        inString = isEscaped || sign !== '"';
        isEscaped = !isEscaped && sign === '\\';
        if (inString && !isEscaped) at = plainEnd(piece, at + 1) - 1;
      } else if (sign !== ' ' && sign !== '\t' && sign !== '\r') {
        firstLine ||= line;
        if (list === 'closed') throw notJson('there is more after the array', line);
        if (spread && sign === '[' && depth === 0 && !start) {
          list = 'open';
          depth = 1;
        } else if (list === 'open' && depth === 1 && (sign === ',' || sign === ']')) {
          if (start) yield take(piece.slice(from, at));
          else if (sign === ',' || previous === ',') throw notJson('a comma is out of place', line);
          if (sign === ']') [list, depth] = ['closed', 0];
        } else {
          if (!start) [start, from] = [line, at];
          if (sign === '"') inString = true;
          else if (sign === ',' && ++values >= MAX_VALUES) throw tooMany(MAX_VALUES, 'values in one record', start);
          else if (sign === '}' || sign === ']') {
            // A stray bracket, or a missing comma below, would make one record of all that follows. Neither parses.
            if (--depth < (list === 'open' ? 1 : 0)) take(piece.slice(from, at + 1));
          } else if (sign === '{' || sign === '[') {
            const endsFirstLine = list === 'none' && line === firstLine + 1;
            if (start < line && (previous === '}' || previous === ']'))
              take(piece.slice(from, endsFirstLine ? at : at + 1));
            if (++depth > MAX_DEPTH) throw tooMany(MAX_DEPTH, 'levels of nesting', line);
            if (++containers > MAX_CONTAINERS) throw tooMany(MAX_CONTAINERS, 'arrays and objects in one record', start);
          }
        }
        previous = sign;
      }
    }
    if (start) held += piece.slice(from);
  }
  const last = start;
  if (last) yield take('');
  if (list === 'open') throw notJson('the array is not closed', last || line);
}
