// A list as people type it: a word or phrase a line, or many on a line, perhaps under headings or with glosses.

import { InputError } from '../puzzle/errors.js';
import { LATIN } from '../puzzle/letters.js';
import { option, say } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import { checkWordCount } from '../puzzle/words.js';
import { DELIMITERS, delimiterOf, fieldsOf, type Line, retyped, unquote, wordsBetweenSpaces } from '../text/lines.js';
import type { Row } from '../text/source.js';
import { chosenWords, columnsInDoubt, startsRowsWithNames } from './columns.js';
import { glossedRows, isQuoted, startsWithGlosses } from './glosses.js';
import { announces, findHeadings, HEADING_DEPTH, nameIn, titleAmong } from './headings.js';
import { splitAtMarkers, withoutMarker, withoutMarkers } from './markers.js';
import { withoutListPrefix } from './names.js';
import { columnChoice, columnIndex, EMPTY_THEME, filledCells, type ListOptions, type Theme, themeOf } from './theme.js';
import { withoutTotals } from './totals.js';

/** Columns that were lined up with spaces, as on a printed page. */
const ALIGNING_SPACES = / {2,}/;
/** Before a count or a score, as in a list of words by their frequency. */
const BEFORE_NUMBER = / (?=\d+(?:\.\d+)?$)/;
/** A phrase's small words, which nobody lists by themselves. */
const SMALL_WORD = /(?:^|\s)(?:an?|and|&|at|for|in|is|of|on|the|to|de|del|la|le|und|von|y)\s/i;
/** With this many pairs of lines or numbered lines, the pattern is no chance. */
const LEAST_REPEATS = 3;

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
  const aligned = lines.filter(({ text }) => ALIGNING_SPACES.test(text));
  return lines.length > 1 && 2 * aligned.length >= lines.length ? ALIGNING_SPACES : undefined;
}

/** In a table a `#` is data, so its rows are the `whole` lines. */
export function rowsOf(lines: readonly Line[], delimiter?: string | RegExp, part: 'whole' | 'raw' = 'raw'): Row[] {
  let total = 0;
  return lines.map((line) => {
    const { number, text, gap } = line;
    // A table that is drawn with bars has one at each end too.
    const raw =
      delimiter === '|' ? line[part].replace(/^ *\||\| *$/g, '') : typeof delimiter === 'string' ? line[part] : text;
    const cells = delimiter === undefined ? [text] : fieldsOf({ raw, number }, delimiter);
    // Four cells a word leaves room for a table of clues, and still bounds the memory.
    total += cells.length;
    checkWordCount(total / 4, number);
    const broken =
      line.broken && typeof delimiter === 'string' ? fieldsOf({ raw: line.broken, number }, delimiter) : undefined;
    return { line: number, cells, broken, isAfterGap: gap > 0 };
  });
}

/** Whether these are words run across lines, each but the last ending in a comma, and no table with an empty column. */
export function runsAcrossLines(lines: readonly Line[], rows: readonly Row[]): boolean {
  return (
    lines.every(({ raw }, index) => /[,;]$/.test(raw.trimEnd()) === index < lines.length - 1) &&
    rows.some(({ cells }) => cells.length !== rows[0].cells.length)
  );
}

/** Each word of the line as a line of its own. */
function wordsOnLine(line: Line, delimiter: string | RegExp | undefined = delimiterOf(line.text)): Line[] {
  const { text } = line;
  const atSpaces = (): string[] =>
    text.includes('"')
      ? (text.match(/"[^"]*"|\S+/g) ?? []).map(unquote)
      : (splitAtMarkers(text) ?? wordsBetweenSpaces(text));
  const words = delimiter ? filledCells(rowsOf([line], delimiter)[0]).map(withoutMarker) : atSpaces();
  return words.map((word) => retyped(line, word));
}

/** Flashcards with the word on one line and its gloss on the next: in paragraphs, in two scripts, or indented. */
function pairedRows(lines: readonly Line[]): Row[] | undefined {
  if (lines.length < 2 * LEAST_REPEATS) return undefined;
  const inParagraphs = lines.every(({ gap }, index) => index === 0 || gap > 0 === (index % 2 === 0));
  const inScripts = lines.every(
    ({ text }, index) => index === 0 || LATIN.test(text) !== LATIN.test(lines[index - 1].text),
  );
  const inIndents = lines.every(({ raw }, index) => /^\s/.test(raw) === (index % 2 === 1));
  if (!inScripts && !inIndents && (!inParagraphs || announces(lines[0]))) return undefined;
  return lines.flatMap(({ number, text }, index) =>
    index % 2 === 0 ? { line: number, cells: [text, lines[index + 1]?.text.replace(/^: /, '') ?? ''] } : [],
  );
}

/** A line is one phrase, but where nearly all have several words, that may not be what was meant. */
function checkPhrases(lines: readonly Line[], { warn }: ListOptions): void {
  const wordsIn = ({ raw, text }: Line): number =>
    raw.includes('"') || SMALL_WORD.test(text)
      ? 1
      : text
          .replace(/ [([].*/, '')
          .split(' ', 5)
          .filter((part) => /\D{2}/.test(part)).length;
  const counts = lines.map(wordsIn);
  const full = counts.slice(0, -1);
  const areAllSeveral = full.every((count) => count > 1) && (full.length > 1 || counts[1] > 1);
  if (!areAllSeveral && 2 * counts.filter((count) => count > 2).length < lines.length) return;
  const { text, number } = lines[counts.findIndex((count) => count > 1)];
  if (areAllSeveral && full.every((count) => count > 3))
    throw new InputError(
      say`${quoted(text)} may be several words, or one phrase; give ${option('column', 'all')} for words, or ${option('column', 'none')} for phrases`,
      number,
    );
  warn?.(
    say`each line, such as ${quoted(text)}, was read as one phrase; if it is several words, give ${option('column', 'all')}`,
    number,
  );
}

/** Lines that hold one entry each: a word or phrase, perhaps with its gloss. */
export function entriesIn(lines: readonly Line[], options: ListOptions): Theme {
  const glossed = columnChoice(options) === 'none' ? undefined : glossedRows(lines, options);
  if (glossed) return chosenWords(glossed, { column: '1', ...(options.column && options) });
  const names = lines.length < LEAST_REPEATS ? [] : lines.map(({ text }) => text.split(BEFORE_NUMBER));
  // As in `Toy Story 2`.
  const areTitles = names.every(([name]) => /^\p{Lu}/u.test(name)) && names.some(([name]) => name.includes(' '));
  const areScored =
    names.length > 0 &&
    names.every(({ length }) => length > 1) &&
    new Set(names.map(([name]) => name)).size === lines.length &&
    !areTitles;
  if (areScored && options.column === undefined)
    throw new InputError(
      say`every line ends in a number, as ${quoted(lines[0].text)} does; give ${option('column', 1)} to leave the numbers out, or ${option('column', 'none')} to hide them`,
      lines[0].number,
    );
  const rows = rowsOf(lines, areScored && !columnChoice(options) ? BEFORE_NUMBER : undefined);
  return options.column === undefined ? themeOf(rows) : chosenWords(rows, options);
}

/** Lines of which some have several cells, with no header to say what they are. */
function wordsInCells(
  lines: readonly Line[],
  delimiter: string | RegExp,
  options: ListOptions,
  isUnderHeadings: boolean,
): Theme {
  const rows = rowsOf(lines, delimiter);
  const widths = rows.map((row) => filledCells(row).length);
  const wide = lines.filter((_, index) => widths[index] > 1);
  const asEntries = (): Theme => entriesIn(lines, options);
  if (wide.length === 0 && options.column === undefined) return asEntries();
  if (columnIndex(options) !== undefined) return chosenWords(rowsOf(lines, delimiter, 'whole'), options);
  if (options.column !== undefined) return chosenWords(rows, options);
  const everyCell = themeOf(rows);
  if (runsAcrossLines(lines, rows) || isUnderHeadings) return everyCell;
  if (2 * wide.length < lines.length && wide.every(({ text }) => !/[\t;|]|,\S(?!\d\d)/.test(text))) {
    const theme = asEntries();
    if (theme.clues.size === 0)
      options.warn?.(
        say`${quoted(wide[0].text)} was read as one phrase; if it is several words, give ${option('column', 'all')}`,
        wide[0].number,
      );
    return theme;
  }
  // Words that were typed across lines are ragged, short and different. Tags and translations after a word are not.
  const { words } = everyCell;
  const isRagged = widths.some((width) => width !== widths[0]) && widths[0] > 2;
  const areShort = 4 * words.filter((word) => word.includes(' ')).length <= words.length;
  if (!isRagged || !areShort || new Set(words).size < 0.9 * words.length || startsRowsWithNames(rows))
    throw columnsInDoubt(rows);
  options.warn?.(
    say`every cell was read as a word; if this is a table, choose the words with ${option('column')}`,
    wide[0].number,
  );
  return everyCell;
}

function wordsIn(marked: readonly Line[], headings: readonly Line[], options: ListOptions): Theme {
  const lines = withoutMarkers(marked, options.warn);
  if (lines.length === 0) return EMPTY_THEME;
  // A bullet or a number shows where each entry starts.
  const hasMarkers = lines.some((line, index) => line !== marked[index]);
  if (lines.length === 1 && options.column === undefined) {
    const [line] = lines;
    const list = retyped(line, line.text.replace(/^[^:,;\t]+: (?=[^:]*,[^:]*$)/, ''));
    return entriesIn(isQuoted(line) ? lines : wordsOnLine(list.text === line.text ? line : list), options);
  }
  const delimiter = commonDelimiter(lines);
  if (delimiter && (delimiter === '\t' || !startsWithGlosses(lines)))
    return wordsInCells(lines, delimiter, options, headings.length > 1 && headings.length >= lines.length);
  if (columnChoice(options) === 'all')
    return themeOf(rowsOf(lines.flatMap((line) => (isQuoted(line) ? line : wordsOnLine(line)))));
  const theme = entriesIn(lines, options);
  if (options.column === undefined && !hasMarkers && theme.clues.size === 0) checkPhrases(lines, options);
  return theme;
}

/** A list of one column may end in `Total: 12`. A table's totals are found once its header is known. */
function withoutCount(lines: readonly Line[], { warn }: ListOptions): readonly Line[] {
  const last = lines.at(-1);
  if (!last || !/\d/.test(last.text) || lines.some(({ text }) => delimiterOf(text))) return lines;
  const rows = rowsOf(lines);
  // The first line may be a heading, and so not counted.
  const body = [rows, rows.slice(1)].find((some) => withoutTotals(some).length < some.length) ?? rows;
  const kept = new Set(withoutTotals(body, warn));
  return lines.filter((_, index) => index === 0 || kept.has(rows[index]));
}

/** A theme for each heading that has words below it. A heading above several is only the file's title. */
function dividedAt(headings: readonly Line[], list: Theme): Theme[] {
  const sections: { above: Line[]; words: string[]; lines: number[] }[] = [];
  let next = 0;
  for (const [index, word] of list.words.entries()) {
    const from = next;
    while (headings[next]?.number < list.lines[index]) next++;
    if (index === 0 || next > from) sections.push({ above: headings.slice(from, next), words: [], lines: [] });
    sections[sections.length - 1].words.push(word);
    sections[sections.length - 1].lines.push(list.lines[index]);
  }
  if (sections.length < 2) return [{ ...list, name: titleAmong(sections[0]?.above ?? []) }];
  // A title may stand above the first heading, and a sentence below each.
  const depth = Math.min(...sections.slice(1).map(({ above }) => above.length));
  return sections.map(({ above, words, lines }) => {
    const clues = words.flatMap((word) => (list.clues.has(word) ? [[word, list.clues.get(word) ?? ''] as const] : []));
    const name = above.slice(-depth).map(nameIn).find(Boolean);
    return { ...list, name, words, lines, clues: new Map(clues) };
  });
}

/** With `areEntries`, each line is known to be one cell or item, and is never split at its commas or spaces. */
export function themesInProse(all: readonly Line[], options: ListOptions, areEntries: boolean = false): Theme[] {
  if (columnChoice(options) === 'none') return [entriesIn(withoutMarkers(all), options)];
  const pairs = pairedRows(all);
  if (pairs && options.column === undefined)
    throw new InputError(
      say`the lines come in pairs, as words and their glosses would; give ${option('column', 1)} to hide the first of each, or ${option('column', 'none')} to hide every line`,
      all[0].number,
    );
  if (pairs) return [chosenWords(pairs, options)];
  const bare = withoutCount(all, options).map((line, index) =>
    index < HEADING_DEPTH ? withoutListPrefix(line) : line,
  );
  const { headings, lines } = findHeadings(bare, options);
  const isEmpty = lines.length === 0;
  const list =
    areEntries && !isEmpty
      ? entriesIn(withoutMarkers(lines, options.warn), options)
      : wordsIn(lines, headings, options);
  return dividedAt(headings, list);
}
