// The report for a pull request or a README.
import { printable } from '../../puzzle/phrasing.js';
import type { Comparison } from '../compare.js';
import { showRatio, showTime } from '../figures.js';
import { isTimed, type Standing } from '../ranking.js';
import type { Report } from './report.js';
import {
  COST_HEADINGS,
  costsOf,
  GROWTH_HEADING,
  growthRows,
  headingOf,
  intervalOf,
  KIND_HEADINGS,
  methodOf,
  rangeOf,
  remarksOf,
  solvingVerdict,
} from './wording.js';

function escaped(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~#$@]/g, '\\$&');
}

/** Cells are text, and a short row is filled up. */
function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${header.map((_, at) => escaped(cells[at] ?? '')).join(' | ')} |`;
  return [line(header), `|${' --- |'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

function standingsTable(standings: readonly Standing[], costHeadings: readonly string[]): string {
  const headings = ['Time', 'Range', 'Ratio', 'Its interval', ...costHeadings];
  const rowOf = (standing: Standing): string[] => {
    if (!isTimed(standing)) return [standing.name, standing.status, ...headings.slice(1).fill(''), standing.reason];
    const { name, median, ratio } = standing;
    const costs = costsOf(standing).slice(0, costHeadings.length);
    const remarks = remarksOf(standing).join('; ');
    return [name, showTime(median), rangeOf(standing), showRatio(ratio), intervalOf(standing), ...costs, remarks];
  };
  return table(['Solver', ...headings, 'Remarks'], standings.map(rowOf));
}

function workloadBlocks(comparison: Comparison): string[] {
  return [
    `### ${escaped(headingOf(comparison))}`,
    `${KIND_HEADINGS.processes}:`,
    standingsTable(comparison.processes, COST_HEADINGS),
    ...solvingVerdict(comparison).map(escaped),
    `${KIND_HEADINGS.engines}:`,
    standingsTable(comparison.engines, []),
  ];
}

export function markdownReport(report: Report): string {
  const growth = report.sweep
    ? [`### ${GROWTH_HEADING}`, table(['Solver', 'Growth', 'Fitted'], growthRows(report))]
    : [];
  return `${[...report.workloads.flatMap(workloadBlocks), ...growth, escaped(methodOf(report).join(' '))].join('\n\n')}\n`;
}
