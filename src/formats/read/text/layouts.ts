// The one reader of puzzles in text. A layout finds the grids; `parts.ts` must then explain every other line.
import { Alphabet } from '../../../puzzle/alphabet.js';
import { InputError } from '../../../puzzle/errors.js';
import { makeGrid } from '../../../puzzle/grid.js';
import type { Warn } from '../../../puzzle/message.js';
import type { Puzzle } from '../../../puzzle/puzzle.js';
import { makeWords } from '../../../puzzle/words.js';
import { type Lines, refuse, splitLines } from '../../../text/lines.js';
import type { ReadOptions } from '../options.js';
import { withDashRows } from './dashes.js';
import { type Part, readPart } from './parts.js';
import { cases, classic, countsFirst, pasted } from './sized.js';
import { packed, separated } from './unsized.js';

interface Layout {
  readonly name: string;
  /** A part for each puzzle, or undefined if the text shows no sign of this layout. Throws at a line that won't fit. */
  readonly cut: (text: Lines, options: ReadOptions) => Part[] | undefined;
  /** Tried even if an earlier layout fits or has found a fault. */
  readonly isRival?: boolean;
}

/** In order. The first stands if it fits. Otherwise exactly one must, and the last to find a fault reports it. */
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
  const text = withDashRows(splitLines(source, options.warn), options.warn);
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
    yield { grid, words: makeWords(list.words, grid.alphabet, list.lines), wrap: options.wrap ?? wrap, title };
  }
}
