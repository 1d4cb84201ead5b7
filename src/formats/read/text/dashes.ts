// A line of dashes is a rule, unless it is a row of blanks.
import type { Warn } from '../../../puzzle/message.js';
import type { Line, Lines } from '../../../text/lines.js';
import { runs } from './blocks.js';
import { headerAt } from './sized.js';

/** Puts back the dashes that are as long as the rows they touch, if those have dashes too or are fewer than stated. */
export function withDashRows(text: Lines, warn?: Warn): Lines {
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
