import { checkWordCount } from '../../puzzle/words.js';
import { decode } from '../../text/decode.js';
import { delimiterOf, type Line, splitLines } from '../../text/lines.js';
import { isWorkbook, readSheet, type Source } from '../../text/source.js';
import { looksLikeJson } from './json.js';
import { jsonThemes } from './json-lists.js';
import type { ListOptions } from './options.js';
import { readList } from './text/list.js';
import { noWords, type WordList } from './text/table.js';
import { withoutTotals } from './totals.js';

export type { WordList };

/** A list of one column may end in `Total: 12`. A table's totals are found once its header is known. */
function withoutCount(lines: readonly Line[], { warn }: ListOptions): readonly Line[] {
  const last = lines.at(-1);
  if (!last || !/\d/.test(last.text) || lines.some(({ text }) => delimiterOf(text))) return lines;
  const rows = lines.map(({ number, text }) => ({ line: number, cells: [text] }));
  // The first line may be a heading, and so not counted.
  const body = [rows, rows.slice(1)].find((some) => withoutTotals(some).length < some.length) ?? rows;
  const kept = new Set(withoutTotals(body, warn));
  return lines.filter((_, index) => index === 0 || kept.has(rows[index]));
}

/** `readWordList` for text that is already in lines. */
export function listOf(lines: readonly Line[], options: ListOptions): WordList {
  const list = readList(withoutCount(lines, options), options);
  if (list.words.length === 0) throw noWords();
  return list;
}

function joined(lists: readonly WordList[], what: string, { warn }: ListOptions): WordList {
  if (lists.length > 1) warn?.(`the words of all the ${what} were read as one list`);
  const words = lists.flatMap((list) => list.words);
  checkWordCount(words.length);
  return { words, lines: lists.flatMap((list) => list.lines) };
}

/** Reads a list of words or phrases as typed, from text, a table or JSON. It is never empty; repeats are kept. */
export function readWordList(input: Source, options: ListOptions = {}): WordList {
  if (isWorkbook(input)) {
    const lists = input.map((sheet) => readSheet(input, sheet, options, (own) => readWordList(sheet.text, own)));
    return joined(lists, 'sheets', options);
  }
  const text = decode(input, options);
  if (looksLikeJson(text)) return joined(jsonThemes(text, options), 'themes', options);
  return listOf(splitLines(text, options.warn).lines, options);
}
