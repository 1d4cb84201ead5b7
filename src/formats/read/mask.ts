// A shape drawn in a text file or a spreadsheet.
import { MAX_GENERATED_SIDE } from '../../generate/settings.js';
import type { Mask } from '../../generate/shapes.js';
import { InputError } from '../../puzzle/errors.js';
import { graphemes } from '../../puzzle/letters.js';
import { grouped, quoted } from '../../puzzle/phrasing.js';
import { decode, type TextOptions } from '../../text/decode.js';
import { unquote } from '../../text/lines.js';

const BLANK_SIGN = /^[ .·_0-]?$/;
/** Room for the widest row with a quoted, padded sign in every cell. */
const LONGEST_LINE: number = 10 * MAX_GENERATED_SIDE;

function tooLarge(line: number, actual: number, limit: number = MAX_GENERATED_SIDE): InputError {
  const size = `${grouped(MAX_GENERATED_SIDE)}×${grouped(MAX_GENERATED_SIDE)}`;
  return new InputError(`the mask is larger than ${size}, which is the limit; draw it smaller`, {
    code: 'over-limit',
    values: { limit, actual },
    line,
  });
}

function cellsOf(lines: readonly string[]): string[][] {
  const delimiter = [';', ',', '\t'].find((sign) => lines.some((line) => line.includes(sign)));
  if (delimiter) return lines.map((line) => line.split(delimiter).map((cell) => unquote(cell.trim())));
  const rows = lines.map((line) => graphemes(line.trimEnd()));
  // Signs that stand one space apart throughout, as in a printed grid.
  const spacing = [1, 0].find((gap) => rows.every((row) => row.every((sign, col) => col % 2 !== gap || sign === ' ')));
  return spacing === undefined ? rows : rows.map((row) => row.filter((_, col) => col % 2 !== spacing));
}

/** One sign, such as `#`, marks the cells that hold letters. A space, `.`, `-`, `_` or `0` marks a blank. */
export function readMask(input: Uint8Array | string, options: TextOptions = {}): Mask {
  const text = decode(input, options).trimEnd();
  const top = /^\s*\n/.exec(text)?.[0] ?? '';
  const firstLine = top.split('\n').length;
  const lines = text.slice(top.length).split('\n', MAX_GENERATED_SIDE + 1);
  for (const [row, { length }] of lines.entries()) {
    if (row === MAX_GENERATED_SIDE) throw tooLarge(firstLine + row, lines.length);
    if (length > LONGEST_LINE) throw tooLarge(firstLine + row, length, LONGEST_LINE);
  }
  const rows = cellsOf(lines);
  const width = Math.max(...rows.map((row) => row.length));
  let mark: string | undefined;
  const mask = rows.map((cells, row) => {
    if (cells.length > MAX_GENERATED_SIDE) throw tooLarge(firstLine + row, cells.length);
    const signs = cells.map((cell) => {
      if (BLANK_SIGN.test(cell)) return '.';
      mark ??= cell;
      if (cell.toUpperCase() === mark.toUpperCase() && graphemes(cell).length === 1) return '#';
      const seen = cell === mark ? quoted(cell) : `both ${quoted(mark)} and ${quoted(cell)}`;
      throw new InputError(`the mask holds ${seen}; draw it with # for a letter and . for a blank`, firstLine + row);
    });
    return signs.join('').padEnd(width, '.');
  });
  if (mark === undefined) throw new InputError('the mask has no cell; draw it with # for a letter and . for a blank');
  return mask;
}
