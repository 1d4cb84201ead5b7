// The lines around a grid. Each must be a title, a label, the wrap line, the count, a word, a note or an answer key.

import { withoutNotes } from '../../../lists/glosses.js';
import { HEADING_DEPTH } from '../../../lists/headings.js';
import { withoutMarkers } from '../../../lists/markers.js';
import { isLabel, namesTheList, withoutListPrefix } from '../../../lists/names.js';
import { commonDelimiter, rowsOf } from '../../../lists/prose.js';
import { themesInLines } from '../../../lists/rows.js';
import { joined, type ListOptions, themeOf, type WordList } from '../../../lists/theme.js';
import { InputError } from '../../../puzzle/errors.js';
import { option, say } from '../../../puzzle/message.js';
import { plural, quoted } from '../../../puzzle/phrasing.js';
import { checkWordCount } from '../../../puzzle/words.js';
import { caseOf, delimiterOf, type Line, refuse, retyped, SIGN } from '../../../text/lines.js';
import type { ReadOptions } from '../options.js';
import { isLarge, packedBlocks, separatedBlocks } from './blocks.js';
import { COUNT, KEY_LABEL, namesTheGrid, namesWrap } from './labels.js';
import { type FoundGrid, rowWidth } from './rows.js';

function uncounted(lines: readonly Line[], options: ListOptions): WordList {
  return joined(withoutNotes(themesInLines(lines, options), options));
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
    return themeOf(
      rowsOf(
        lines.length === count + 1 && namesTheList(lines[0]) && caseOf(lines[0].text) !== caseOf(lines[1]?.text ?? '')
          ? lines.slice(1)
          : lines,
      ),
    );
  }
  const everyCell = themeOf(rowsOf(lines, delimiter));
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

/** One puzzle's share of a file. */
export type Part = FoundGrid & { readonly before: readonly Line[]; readonly after: readonly Line[] };
type GridAndList = FoundGrid & { readonly list: WordList; readonly wrap?: boolean; readonly title?: string };

/** More short lines than this above the grid are a list, not a title. */
export const TITLE_LINES = 3;
/** What word-search-generator prints under its list, or in place of it. */
const NOTE = /^\* words (?:\S+ ){2}.*\.$|<all secret words>$/i;
const PLACE = /\d+\W+\d+|row \d/i;

/** Where the list that starts at `from` ends, if it has a count and a word a line. */
export function countedEnd(lines: readonly Line[], from: number): number | undefined {
  const at = namesWrap(lines, from) ? from + 1 : from;
  const count = COUNT.exec(lines[at]?.text ?? '');
  return count && Number(count[1]) >= 0 ? at + 1 + Number(count[1]) : undefined;
}

function looksLikeList(lines: readonly Line[]): boolean {
  const brief = lines.filter(({ text }) => text.split(' ', 3).length < 3 && !text.includes(':'));
  const isRunOfWords = ({ text }: Line): boolean =>
    text.split(delimiterOf(text) ?? '\n', 5).filter((cell) => !cell.trim().includes(' ')).length > 3;
  const isHeading = (line: Line): boolean => (namesTheList(line) && isLabel(line)) || withoutListPrefix(line) !== line;
  return brief.length > TITLE_LINES || lines.some((line) => isRunOfWords(line) || isHeading(line));
}

/** Gives each line between two grids to one of them. Every puzzle is taken to be laid out like the first. */
export function divide(lines: readonly Line[], grids: readonly FoundGrid[]): Part[] {
  const opening = lines.slice(0, grids[0].start);
  const areListsAbove = grids.at(-1)?.end === lines.length && looksLikeList(opening);
  const cuts = grids.slice(1).map(({ start }, index) => {
    const { end } = grids[index];
    if (areListsAbove || start === end) return end;
    const counted = countedEnd(lines, end);
    const paragraph = end + lines.slice(end, start).findLastIndex(({ gap }) => gap > 0);
    const cut = counted ?? (paragraph > end ? paragraph : start);
    const isTitle =
      cut < start &&
      start - cut <= opening.length &&
      (cut !== counted || caseOf(lines[cut].text) === caseOf(opening[0].text));
    if (isTitle && !KEY_LABEL.test(lines[cut].text) && (counted || !isLabel(lines[cut - 1]))) return cut;
    if (opening.length > 0 && !counted && lines[start].gap === 0 && !isLabel(lines[start - 1]))
      refuse(lines[start - 1].number, 'this could be a word or the next title; put a blank line between the puzzles');
    return start;
  });
  const sides = (grid: FoundGrid, at: number): Part => ({
    ...grid,
    before: lines.slice(cuts[at - 1], grid.start),
    after: lines.slice(grid.end, cuts[at]),
  });
  return grids.map(sides);
}

/**
 * The lines without notes, and without any answer key after the list, whether that gives places or repeats the grid.
 */
function withoutKey(lines: readonly Line[], { cells }: Part): readonly Line[] {
  const at = lines.findLastIndex(({ text }, index) => index > 0 && KEY_LABEL.test(text));
  const key = at === -1 ? [] : lines.slice(at).filter(({ text }, index) => index > 0 || PLACE.test(text));
  const rows = key.filter(({ text }) => !PLACE.test(text));
  const isGrid = rows.length === cells.length && rows.every((row) => rowWidth(row) === cells[0].length);
  const isKey = key.length > 0 && (rows.length === 0 || isGrid) && (lines[at].gap > 0 || SIGN.test(lines[at].text));
  return (isKey ? lines.slice(0, at) : lines).filter(({ text }) => !NOTE.test(text));
}

/** Throws if what would be read as words, or left out, holds another grid. */
function refuseSecondGrid(lines: readonly Line[], { cells }: Part, { words, warn }: ReadOptions): void {
  const remedy = 'put the sizes above each grid, or the count above the words';
  const second = (at: number): never => refuse(lines[at].number, `a second grid seems to start here; ${remedy}`);
  for (const { start, isRectangle } of separatedBlocks(lines)) if (isRectangle) second(start);
  for (const block of packedBlocks(lines)) {
    const { start, end, height, width } = block;
    if (!block.isExact || height < 2 || lines[start].gap === 0 || (start > 0 && namesTheList(lines[start - 1])))
      continue;
    const isTwin = height === cells.length && width === cells[0].length;
    const isWholeList = lines.length <= height + 1;
    if (isWholeList ? isLarge(block) && (isTwin || (words && typeof cells[0] === 'string')) : isTwin || isLarge(block))
      second(start);
    if (start > 0 && lines[end]?.gap > 0)
      warn?.(`these lines were read as words; if they are a grid, ${remedy}`, lines[start].number);
  }
}

function readWords(lines: readonly Line[], { cells, isSized }: Part, options: ReadOptions): WordList {
  const isCount = (line?: Line): boolean => COUNT.test(line?.text ?? '');
  const label = lines.slice(0, HEADING_DEPTH).findIndex((line) => isLabel(line) || namesTheList(line));
  const isLabelled = isCount(lines[label + 1]) || (lines.length > 1 && isLabel(lines[0]));
  const at = isLabelled && !isCount(lines[0]) ? label + 1 : 0;
  const [first, rest] = [lines[at], lines.slice(at + 1)];
  const [, leading, text] = (rest.length === 0 && /^(\d+)\s+(\S.*)$/.exec(first.text)) || [];
  if (text?.split(/[\s,;]+/).length === Number(leading))
    return readList([retyped(first, text)], options, { value: Number(leading), line: first.number });
  const value = Number(COUNT.exec(first.text)?.[1]);
  if (Number.isNaN(value)) {
    const list = readList(lines, options);
    if (list.words.length > 0) return list;
    refuse(first.number, say`the word list is empty; add the words, or give them with ${option('words')}`);
  }
  if (value !== rest.length && !isSized && cells.some((row) => /\d/.test(String(row)))) return readList(lines, options);
  if (value < 0) refuse(first.number, `the word count is ${value}; it must be 0 or more`);
  checkWordCount(value, first.number);
  if (value === rest.length && !rest.some((line) => SIGN.test(line.text)))
    return { words: rest.map((line) => line.text), lines: rest.map((line) => line.number) };
  return readList(rest, options, { value, line: first.number });
}

/** The side of the grid that holds the list. */
function listLines(
  before: readonly Line[],
  after: readonly Line[],
  part: Part,
  { warn }: ReadOptions,
): readonly Line[] {
  const side = after.length > 0 ? after : before;
  const [line] = side;
  const isLone = side.length === 1 && !delimiterOf(line.text) && withoutListPrefix(line) === line;
  if (!line || (side === before && isLone && line.text.includes(':')))
    refuse(
      part.rowLines[part.rowLines.length - 1],
      say`the grid has no word list; add the words below it, or give them with ${option('words')}`,
    );
  if (side === after && looksLikeList(before))
    refuse(line.number, 'there seem to be words both above and below the grid; start other lines with #');
  if (isLone && (side === before || (before.length > 0 && caseOf(line.text) === 'capitalised')))
    warn?.(`${quoted(line.text)} was read as the word list; if it is not, start it with #`, line.number);
  return side;
}

export function readPart(part: Part, options: ReadOptions): GridAndList {
  const { words, warn } = options;
  const setting = namesWrap(part.after, 0) ? part.after[0] : part.before.find((_, at) => namesWrap(part.before, at));
  const before = part.before.filter((line) => line !== setting && !namesTheGrid(line));
  const below = part.after.filter((line) => line !== setting);
  const isCounted = countedEnd(below, 0) === below.length;
  const after = isCounted ? below : withoutKey(below, part);
  for (const side of isCounted ? [before] : [before, after]) refuseSecondGrid(side, part, options);
  if (/^wrap$/i.test(after[0]?.text) && !words)
    warn?.('this was read as a word; to make it a setting, put the word count after it', after[0].number);
  const last = before.at(-1);
  const isLikeRow =
    last && !SIGN.test(last.text) && caseOf(last.text) !== 'capitalised' && rowWidth(last) === part.cells[0].length;
  if (isLikeRow && !part.isSized && after.length > 0 && after.length === below.length)
    warn?.(`${quoted(last.text)} was read as a title; if it is a row, write it like the others`, last.number);
  const leftOut = words && (isCounted ? undefined : (after[0] ?? (before.length > 1 ? before[0] : undefined)));
  if (leftOut) warn?.(say`the lines from here were left out, since ${option('words')} gives the list`, leftOut.number);
  const side = words ? undefined : listLines(before, after, part, options);
  const list = side ? readWords(side, part, options) : { words: [...(words ?? [])], lines: [] };
  const title = side === before || looksLikeList(before) ? undefined : before[0]?.text.replace(/^title: */i, '');
  return { ...part, list, title, wrap: setting && !/^no/i.test(setting.text) };
}
