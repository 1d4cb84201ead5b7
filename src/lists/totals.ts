// A spreadsheet's row of totals, known by its figures: each adds up, or counts, the cells above it.

import type { Warn } from '../puzzle/message.js';
import { quoted } from '../puzzle/phrasing.js';
import type { Row } from '../text/source.js';
import { filledCells } from './theme.js';

/** `Total`, `12`, `Total: 12`, `Fruit total` or `12 words`. */
const TOTAL =
  /^((?:.+ |sub)?totals?|sum|count|summe|gesamt|somme|suma|totale|totaal|итого|всего)?(?: words)?[:= ]*(-?\d[\d.,]*)?(?: words)?$/i;
const LONGEST_CELL = 80;
const ROUNDING = 0.01;

/** What stands in one column. */
interface Tally {
  sum: number;
  words: number;
}

function figureOf(text: string): number {
  return Number(text.replace(/,(?=\d{3}\b)/g, '').replace(',', '.'));
}

function isTotalOf(figure: string | undefined, tally: Tally | undefined): boolean {
  return !!figure && !!tally && Math.abs(figureOf(figure) - (tally.words || tally.sum)) < ROUNDING;
}

function addTo(tallies: Tally[], { cells }: Row): void {
  cells.forEach((cell, index) => {
    if (cell === '') return;
    tallies[index] ??= { sum: 0, words: 0 };
    const figure = figureOf(cell);
    if (Number.isNaN(figure)) tallies[index].words++;
    else tallies[index].sum += figure;
  });
}

/** `total` is a word too, so a row is dropped only if its figures agree, and never without a warning. */
export function withoutTotals(body: readonly Row[], warn?: Warn): readonly Row[] {
  const partsOf = (cell: string): readonly (string | undefined)[] | null =>
    cell.length > LONGEST_CELL ? null : TOTAL.exec(cell);
  if (!body.some(({ cells }) => cells.every(partsOf))) return body;
  const all: Tally[] = [];
  let section: Tally[] = [];
  return body.filter((row, at) => {
    const filled = filledCells(row);
    const isLast = at === body.length - 1;
    if (at > 0 && filled.length > 0 && filled.every(partsOf)) {
      const isLabelled = partsOf(filled[0])?.[1] !== undefined;
      const figures = row.cells.map((cell) => partsOf(cell)?.[2]);
      const agrees = (index: number): boolean =>
        [all, section].some((tallies) => isTotalOf(figures[index], tallies[index]));
      const isTotal = isLabelled
        ? figures.some((_, index) => agrees(index))
        : isLast && row.cells.every((cell, index) => cell === '' || (agrees(index) && all[index].words > 1));
      const text = quoted(filled.join(', '));
      if (isTotal) {
        warn?.(`${text} was read as a row of totals, and left out`, row.line);
        section = [];
        return false;
      }
      if (isLabelled && isLast && (row.cells.length > 1 || figures[0]))
        warn?.(`${text} was read as a word; if it is a row of totals, remove it`, row.line);
    }
    addTo(all, row);
    addTo(section, row);
    return true;
  });
}
