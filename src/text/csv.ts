// A CSV file that is about people, not puzzles: every cell is kept just as it is.

import { papaparse } from '../packages.js';
import { InputError } from '../puzzle/errors.js';
import { decodeBytes } from './decode.js';
import type { Row } from './source.js';

export interface CsvTable {
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

/** Excel's note of the delimiter. */
const SEPARATOR_LINE = /^"?sep=."?(?=[\r\n])/;
/** What another alphabet looks like when it is read as Windows-1252. */
const GARBLED = /\P{ASCII}{4}/u;
const NOT_TEXT = /[\0\ufffd]/;

/** The sign that is in the most lines in a row, since a title or a footer may have another. A comma loses a tie. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').match(/[^\r\n]+/g) ?? [];
  const signs = ['\t', ';', ','];
  const longestRuns = signs.map((sign) => {
    let [run, longest] = [0, 0];
    for (const line of lines) {
      run = line.includes(sign) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  });
  const most = Math.max(...longestRuns);
  return most > 0 ? signs[longestRuns.indexOf(most)] : ',';
}

export function readTable(bytes: Uint8Array): CsvTable {
  const decoded = decodeBytes(bytes);
  const text = decoded.text.replace(/^\ufeff/, '').replace(SEPARATOR_LINE, '');
  if (NOT_TEXT.test(text) || (decoded.guess && GARBLED.test(text)))
    throw new InputError('this is not text in a known encoding; save it as "CSV UTF-8"', { code: 'bad-encoding' });
  const delimiter = delimiterOf(text);
  // Papa Parse takes one kind of line end, and a file that was added to may have several. Those in cells are kept.
  const quotedOrLineEnd = new RegExp(`(?<=^|[${delimiter}\\r\\n])("[^"]*(?:""[^"]*)*")|\\r\\n?`, 'g');
  const lines = text.replace(quotedOrLineEnd, (_, cell?: string) => cell ?? '\n');
  const rows: Row[] = [];
  let line = 1;
  let start = 0;
  papaparse().parse<string[]>(lines, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta }) {
      if (errors.length > 0)
        throw new InputError('a quoted cell is not closed properly; check its quotation marks', line);
      if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
      line += lines.slice(start, meta.cursor).match(/\r\n?|\n/g)?.length ?? 0;
      start = meta.cursor;
    },
  });
  return { rows, delimiter };
}

/** The rows with commas between their cells. No cell is changed, since they go back to where they came from. */
export function tableText(rows: readonly (readonly string[])[]): string {
  return `${papaparse().unparse([...rows], { newline: '\n' })}\n`;
}
