// Lines that hold several cells, as rows, and their cells as words.

import { InputError } from '../../../puzzle/errors.js';
import { quoted } from '../../../puzzle/phrasing.js';
import { checkWordCount } from '../../../puzzle/words.js';
import { DELIMITERS, delimiterOf, fieldsOf, type Line, SPREADSHEET_ERROR } from '../../../text/lines.js';

export interface TableRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Words as typed, and the line of each. */
export interface WordList {
  readonly words: string[];
  readonly lines: number[];
}

/** Columns that were lined up with spaces, as on a printed page. */
const ALIGNING_SPACES = / {2,}/;
/** What people type between a word and its clue. */
const BEFORE_CLUE = / [-–—=] |: /;

/** What separates cells in most of these lines, if anything does. */
export function commonDelimiter(lines: readonly Line[]): string | RegExp | undefined {
  const votes = new Map<string | undefined, number>();
  for (const { raw, text } of lines) {
    const delimiter =
      delimiterOf(raw.trim()) ?? (raw.includes('\t') && delimiterOf(text) === undefined ? '\t' : undefined);
    votes.set(delimiter, (votes.get(delimiter) ?? 0) + 1);
  }
  const best = DELIMITERS.reduce((a, b) => ((votes.get(b) ?? 0) > (votes.get(a) ?? 0) ? b : a));
  if (votes.has(best)) return best;
  if (lines.length > 1 && lines.every(({ text }) => BEFORE_CLUE.test(text))) return BEFORE_CLUE;
  const aligned = lines.filter(({ text }) => ALIGNING_SPACES.test(text));
  return lines.length > 1 && 2 * aligned.length >= lines.length ? ALIGNING_SPACES : undefined;
}

export function tableOf(lines: readonly Line[], delimiter: string | RegExp | undefined): TableRow[] {
  let total = 0;
  return lines.map((line) => {
    const cells =
      delimiter === undefined
        ? [line.text]
        : fieldsOf(typeof delimiter === 'string' ? line : { ...line, raw: line.text }, delimiter);
    // Four cells a word leaves room for a table of clues, and still bounds the memory.
    total += cells.length;
    checkWordCount(total / 4, line.number);
    return { line: line.number, cells };
  });
}

/** Whether these are words run across lines, each but the last ending in a comma, and no table with an empty column. */
export function runsAcrossLines(lines: readonly Line[], rows: readonly TableRow[]): boolean {
  return (
    lines.every(({ raw }, index) => /[,;]$/.test(raw.trimEnd()) === index < lines.length - 1) &&
    rows.some(({ cells }) => cells.length !== rows[0].cells.length)
  );
}

export function filledCells({ cells }: TableRow): string[] {
  return cells.filter((cell) => cell !== '');
}

export function collect(rows: readonly TableRow[], wordsOf: (row: TableRow) => readonly string[]): WordList {
  const list: WordList = { words: [], lines: [] };
  for (const row of rows) {
    for (const word of wordsOf(row)) {
      if (word === '') continue;
      checkWordCount(list.words.push(word), row.line);
      list.lines.push(row.line);
    }
  }
  return list;
}

export function checkCells({ words, lines }: WordList): void {
  const index = words.findIndex((word) => word.startsWith('#') && SPREADSHEET_ERROR.test(word));
  if (index !== -1)
    throw new InputError(`${quoted(words[index])} is a spreadsheet's error; correct or clear the cell`, lines[index]);
}

export function noWords(): InputError {
  return new InputError('the file holds no words; write one word or phrase a line');
}
