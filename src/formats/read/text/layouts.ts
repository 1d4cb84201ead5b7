// The one reader of puzzles in text. A layout finds the grids; `parts.ts` must then explain every other line.
import { Alphabet } from '../../../puzzle/alphabet.js';
import { InputError } from '../../../puzzle/errors.js';
import { makeGrid } from '../../../puzzle/grid.js';
import type { Warn } from '../../../puzzle/message.js';
import type { Puzzle } from '../../../puzzle/puzzle.js';
import { makeWords } from '../../../puzzle/words.js';
import { type Line, type Lines, refuse, splitLines } from '../../../text/lines.js';
import type { ReadOptions } from '../options.js';
import { runs } from './blocks.js';
import { type Part, readPart } from './parts.js';
import { cases, classic, countsFirst, headerAt, pasted } from './sized.js';
import { packed, separated } from './unsized.js';

interface Layout {
  readonly name: string;
  /** A part for each puzzle, or undefined if the text shows no sign of this layout. Throws at a line that won't fit. */
  readonly cut: (text: Lines, options: ReadOptions) => Part[] | undefined;
  /** Tried even if an earlier layout fits or has found a fault. */
  readonly isRival?: boolean;
}

/**
 * Tried in order. If the first fits, it is taken. Otherwise exactly one must fit, or the last fault found is reported.
 */
const LAYOUTS: readonly Layout[] = [
  { name: 'sizes, rows and words', cut: classic },
  { name: 'a count of puzzles', cut: cases, isRival: true },
  { name: 'sizes and count, rows, then words', cut: countsFirst('rows'), isRival: true },
  { name: 'sizes and count, words, then rows', cut: countsFirst('words'), isRival: true },
  { name: 'text without its line ends', cut: pasted, isRival: true },
  { name: 'separated letters', cut: separated },
  { name: 'packed rows', cut: packed },
];

export function* readTextPuzzles(source: string, options: ReadOptions): Iterable<Puzzle> {
  const text = withDashRows(splitLines(source, 'puzzle', options.warn), options.warn);
  if (text.lines.length === 0) refuse(1, 'the file is empty; it needs a grid and a list of words');
  const top = text.lines[0].number;
  const fits = [];
  let fault: InputError | undefined;
  for (const { name, cut, isRival } of LAYOUTS) {
    if (fits[0]?.name === LAYOUTS[0].name || (!isRival && (fault || fits.length > 0))) break;
    const warnings: Parameters<Warn>[] = [];
    const trial: ReadOptions = { ...options, warn: (...warning) => warnings.push(warning) };
    try {
      const puzzles = cut(text, trial)?.map((part) => readPart(part, trial));
      if (puzzles) fits.push({ name, puzzles, warnings });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error;
    }
  }
  const [fit, rival] = fits;
  if (!fit) throw fault ?? new InputError('no grid was found; write its rows one a line, all of one length', top);
  if (rival) refuse(top, `this could be "${fit.name}" or "${rival.name}"; put the word count just above the words`);
  for (const warning of fit.warnings) options.warn?.(...warning);
  for (const { cells, rowLines, list, wrap, title } of fit.puzzles) {
    const grid = makeGrid(cells, new Alphabet(options), rowLines);
    const stated = options.wrap ?? wrap;
    const words = makeWords(list.words, grid.alphabet, list.lines);
    yield { grid, words, wrap: stated ?? true, isWrapAssumed: stated === undefined, title };
  }
}

/**
 * A line of dashes is usually a rule, and is dropped. It is restored as a row of blanks if it is as long as the rows
 * beside it, and those either hold dashes too or are fewer than the file states.
 */
function withDashRows(text: Lines, warn?: Warn): Lines {
  if (text.dashes.length === 0) return text;
  const rules = new Set(text.dashes);
  const all = [...text.lines, ...rules].sort((a, b) => a.number - b.number);
  const touches = (at: number): boolean => all[at].number === all[at - 1].number + 1;
  const continues = (at: number): boolean => touches(at) && all[at].text.length === all[at - 1].text.length;
  for (const run of runs(all.length, (at) => !all[at].text.includes(' '), continues)) {
    const [first, block] = [run[0], run.map((at) => all[at])];
    const rows = block.filter((line) => !rules.has(line));
    const header = [first - 2, first - 1].map((at) => headerAt(all, at)).find((found) => found?.end === first);
    if (header ? rows.length >= header.rows : rows.length < 2 || !rows.some((row) => row.text.includes('-'))) continue;
    if (!header && rules.has(block[0])) warn?.('this was read as a blank row; remove it if a rule', block[0].number);
    for (const line of block.slice(0, header?.rows)) rules.delete(line);
  }
  const closed = (line: Line, at: number): Line =>
    at > 0 && touches(at) && !rules.has(all[at - 1]) ? { ...line, gap: 0 } : line;
  return { ...text, lines: all.flatMap((line, at) => (rules.has(line) ? [] : closed(line, at))) };
}
