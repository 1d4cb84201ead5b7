// A report for a terminal, 80 columns wide.

import { terminalWidth } from '../formats/write/drawing.js';
import { printable } from '../puzzle/phrasing.js';
import type { Comparison } from './compare.js';
import { isTimed, type Standing } from './ranking.js';
import {
  COST_HEADINGS,
  costsOf,
  GROWTH_HEADING,
  growthRows,
  KIND_HEADINGS,
  methodOf,
  type Report,
  remarker,
  solvingVerdict,
  TIME_HEADINGS,
  timesOf,
  usersFirst,
  workloadHeading,
} from './report.js';

/** A name, the figures beside it, and any remarks to go below. */
type Row = readonly [name: string, cells: readonly string[], remarks?: readonly string[]];

const WIDTH = 80;
const INDENT = '  ';
const GAP = '  ';

/** Breaks text at spaces, or inside a word that is longer than a line. */
function folded(text: string, indent: string = ''): string[] {
  const room = WIDTH - indent.length;
  const lines = [''];
  const pieces = printable(text)
    .split(/(?<= )/)
    .flatMap((word) => (terminalWidth(word) > room ? [...word] : word));
  for (const piece of pieces) {
    if (terminalWidth((lines.at(-1) + piece).trimEnd()) > room) lines.push('');
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => (indent + line).trimEnd());
}

/** A name that is too long for the room which the figures leave goes above them. */
function table(rows: readonly Row[]): string[] {
  const widths: number[] = [];
  for (const [, cells] of rows)
    for (const [at, cell] of cells.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const room = widths.reduce((left, width) => left - GAP.length - width, WIDTH - INDENT.length);
  const nameWidth = Math.max(
    0,
    ...rows.map(([name]) => terminalWidth(printable(name))).filter((width) => width <= room),
  );
  return rows.flatMap(([name, cells, remarks = []]) => {
    const figures = cells.map((cell, at) => GAP + cell.padStart(widths[at])).join('');
    const padding = ' '.repeat(Math.max(0, nameWidth - terminalWidth(printable(name))));
    const line = (INDENT + printable(name) + padding + figures).trimEnd();
    // A lone cell is a verdict, which need not stand under a heading.
    const isAligned = terminalWidth(printable(name)) <= nameWidth || cells.length === 1;
    const inTwo = [...folded(name, INDENT), (INDENT + ' '.repeat(nameWidth) + figures).trimEnd()];
    return [
      ...(isAligned && terminalWidth(line) <= WIDTH ? [line] : inTwo),
      ...remarks.flatMap((remark) => folded(remark, INDENT + INDENT)),
    ];
  });
}

function workloadSections(comparison: Comparison, remarksOn: (standing: Standing) => string[]): string[][] {
  const ranking = (heading: string, standings: readonly Standing[]): string[] =>
    table([
      [heading, TIME_HEADINGS],
      ...standings.map(
        (one): Row => [one.name, isTimed(one) ? timesOf(one) : [one.status.toUpperCase()], remarksOn(one)],
      ),
    ]);
  const processes = usersFirst(comparison.processes);
  const costs = processes.filter(isTimed).map((timing): Row => [timing.name, costsOf(timing)]);
  return [
    [...folded(workloadHeading(comparison)), ...ranking(KIND_HEADINGS.processes, processes)],
    [...table([['', COST_HEADINGS], ...costs]), ...solvingVerdict(comparison).flatMap((line) => folded(line, INDENT))],
    ...(comparison.engines.length > 0 ? [ranking(KIND_HEADINGS.engines, comparison.engines)] : []),
  ];
}

function growthLines(report: Report): string[] {
  return [
    GROWTH_HEADING,
    ...table(growthRows(report).map(([name, growth, basis]) => [name, [growth], basis ? [basis] : []])),
  ];
}

export function textReport(report: Report): string {
  const remarksOn = remarker();
  const sections = [
    ...report.workloads.flatMap((workload) => workloadSections(workload, remarksOn)),
    ...(report.sweep ? [growthLines(report)] : []),
    folded(methodOf(report).join(' ')),
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
