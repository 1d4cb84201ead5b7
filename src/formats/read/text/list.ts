// Lines to words, for a list in its own file or beside a grid.

import { InputError } from '../../../puzzle/errors.js';
import { option, say } from '../../../puzzle/message.js';
import { plural, quoted } from '../../../puzzle/phrasing.js';
import { caseOf, delimiterOf, type Line, tokensOf, unquote } from '../../../text/lines.js';
import type { ListOptions } from '../options.js';
import { chosenColumn, recognisedColumn } from '../word-column.js';
import { HEADING_DEPTH, withoutHeadings } from './headings.js';
import { isLabel, namesTheList, withoutListPrefix } from './labels.js';
import { splitAtMarkers, withoutMarker, withoutMarkers } from './markers.js';
import {
  checkCells,
  collect,
  commonDelimiter,
  filledCells,
  runsAcrossLines,
  type TableRow,
  tableOf,
  type WordList,
} from './table.js';

function oneALine(lines: readonly Line[]): WordList {
  return { words: lines.map(({ text }) => text), lines: lines.map(({ number }) => number) };
}

/** A phrase's small words, which nobody lists by themselves. */
const SMALL_WORD = /\s(?:an?|and|&|at|for|in|is|of|on|the|to|de|del|la|le|und|von|y)\s/i;

/** Each line is one phrase, but where nearly all have several words, that may not be what was meant. */
function warnOfJoinedWords(lines: readonly Line[], { warn }: ListOptions): void {
  const wordsIn = ({ raw, text }: Line): number =>
    raw.includes('"') || SMALL_WORD.test(text) ? 1 : text.split(' ', 5).filter((part) => /\D{2}/.test(part)).length;
  const counts = lines.map(wordsIn);
  const full = counts.slice(0, -1);
  const areAllSeveral = full.every((count) => count > 1) && (full.length > 1 || counts[1] > 1);
  if (!areAllSeveral && 2 * counts.filter((count) => count > 2).length < lines.length) return;
  const { text, number } = lines[counts.findIndex((count) => count > 1)];
  warn?.(
    `each line, such as ${quoted(text)}, was read as one phrase; if it is several words, give each a line`,
    number,
  );
}

function allOnOneLine(line: Line): WordList {
  const delimiter = delimiterOf(line.text);
  if (delimiter) return collect(tableOf([line], delimiter), (row) => filledCells(row).map(withoutMarker));
  // A spreadsheet's quotes show that the line is one cell.
  if (line.raw.includes(`"${line.text}"`)) return oneALine([line]);
  const cells = line.text.includes('"')
    ? (line.text.match(/"[^"]*"|\S+/g) ?? []).map(unquote)
    : (splitAtMarkers(line.text) ?? tokensOf(line.text));
  return collect([{ line: line.number, cells }], filledCells);
}

/** Several lines, some with several cells, and no header to say what they are. */
function headerlessTable(lines: readonly Line[], rows: readonly TableRow[], { warn }: ListOptions): WordList {
  const widths = rows.map((row) => filledCells(row).length);
  const wide = lines.filter((_, index) => widths[index] > 1);
  const everyCell = collect(rows, filledCells);
  if (runsAcrossLines(lines, rows)) return everyCell;
  if (2 * wide.length < lines.length && wide.every(({ text }) => !/[\t;|]|,\S/.test(text))) {
    warn?.(
      say`${quoted(wide[0].text)} was read as one phrase; if it is several words, give ${option('column', 'all')}`,
      wide[0].number,
    );
    return oneALine(lines);
  }
  const phrases = everyCell.words.filter((word) => word.includes(' ')).length;
  if (widths.some((width) => width !== widths[0]) && widths[0] > 2 && 4 * phrases <= everyCell.words.length) {
    warn?.(
      say`every cell was read as a word; if this is a table, choose the words with ${option('column')}`,
      wide[0].number,
    );
    return everyCell;
  }
  throw new InputError(
    say`the list has several columns and no header; add one such as word,clue, or give ${option('column')} a number, or ${option('column', 'all')} if every cell is a word`,
    wide[0].number,
  );
}

function uncounted(all: readonly Line[], options: ListOptions): WordList {
  const marked = withoutHeadings(all, options);
  const lines = withoutMarkers(marked, options.warn);
  if (lines.length === 0) return oneALine(lines);
  if (lines.length === 1 && options.column === undefined) {
    if (/^words?[,;\t] ?(clue|definition|hint)/i.test(lines[0].text)) return oneALine([]);
    return allOnOneLine(lines[0]);
  }
  const delimiter = commonDelimiter(lines);
  if (delimiter === undefined && options.column === undefined) {
    // A bullet or a number shows where each entry starts.
    if (lines.every((line, index) => line === marked[index])) warnOfJoinedWords(lines, options);
    return oneALine(lines);
  }
  const rows = tableOf(lines, delimiter);
  if (options.column !== undefined) return chosenColumn(rows, options.column, options.warn);
  if (rows.every((row) => filledCells(row).length === 1)) return collect(rows, filledCells);
  return recognisedColumn(rows, options.warn) ?? headerlessTable(lines, rows, options);
}

/** A count that agrees with one reading settles what would otherwise be ambiguous. */
function counted(all: readonly Line[], count: number, options: ListOptions): WordList {
  const lines = withoutMarkers(all.length === count ? all : all.filter((line) => !isLabel(line)));
  const delimiter = commonDelimiter(lines);
  const isTable = lines.length > 1 && lines.every(({ text }) => delimiterOf(text) !== undefined);
  if (
    options.column === undefined &&
    !isTable &&
    (lines.length === count || (delimiter === undefined && lines.length !== 1))
  ) {
    return oneALine(
      lines.length === count + 1 && namesTheList(lines[0]) && caseOf(lines[0].text) !== caseOf(lines[1]?.text ?? '')
        ? lines.slice(1)
        : lines,
    );
  }
  const everyCell = collect(tableOf(lines, delimiter), filledCells);
  return everyCell.words.length === count ? everyCell : uncounted(lines, options);
}

/** Reads the words. `count`, if the file gives one, is checked against them. */
export function readList(
  lines: readonly Line[],
  options: ListOptions,
  count?: { value: number; line: number },
): WordList {
  const bare = lines.map((line, index) => (index < HEADING_DEPTH ? withoutListPrefix(line) : line));
  const list = count ? counted(bare, count.value, options) : uncounted(bare, options);
  checkCells(list);
  if (!count) return list;
  if (list.words.length < count.value) {
    const listed = plural(list.words.length, 'word');
    throw new InputError(
      `the count is ${count.value}, but the list has ${listed}; correct the count or add the rest`,
      count.line,
    );
  }
  if (list.words.length > count.value) {
    const extra = list.words[count.value];
    const cause = `${quoted(extra)} comes after the ${plural(count.value, 'word')} counted on line ${count.line}`;
    const remedy = /^\d+( \d+)?$/.test(extra)
      ? 'if a second puzzle starts here, give it its own file'
      : 'correct the count or remove it';
    throw new InputError(`${cause}; ${remedy}`, list.lines[count.value]);
  }
  return list;
}
