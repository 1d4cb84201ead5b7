// The report for a terminal.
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

const WIDEST_NAME = 50;
const COST_WIDTH = 15;
const GROWTH_WIDTH = 18;

function nameWidth(names: readonly string[]): number {
  return Math.min(WIDEST_NAME, Math.max(...names.map((name) => name.length)));
}

function standingLines(standing: Standing, width: number): string[] {
  const name = `    ${standing.name.padEnd(width)}`;
  if (!isTimed(standing)) return [`${name}  ${standing.status.toUpperCase()}  ${standing.reason}`];
  const interval = intervalOf(standing);
  const figures = `${showTime(standing.median).padStart(8)}  ${showRatio(standing.ratio).padStart(7)}  (${rangeOf(standing)})`;
  return [
    `${name}  ${figures}${interval && `  ratio ${interval}`}`,
    ...remarksOf(standing).map((remark) => `      ${remark}`),
  ];
}

function workloadLines(comparison: Comparison): string[] {
  const { processes, engines } = comparison;
  const width = nameWidth(processes.map(({ name }) => name));
  const costLine = (head: string, cells: readonly string[]): string =>
    head.padEnd(width + 4) + cells.map((cell) => cell.padStart(COST_WIDTH)).join('');
  return [
    headingOf(comparison),
    `  ${KIND_HEADINGS.processes}`,
    ...processes.flatMap((standing) => standingLines(standing, width)),
    costLine('  Of those', COST_HEADINGS),
    ...processes.filter(isTimed).map((timing) => costLine(`    ${timing.name}`, costsOf(timing))),
    ...solvingVerdict(comparison).map((line) => `    ${line}`),
    `  ${KIND_HEADINGS.engines}`,
    ...engines.flatMap((standing) => standingLines(standing, width)),
  ];
}

function growthLines(report: Report): string[] {
  const rows = growthRows(report);
  const width = nameWidth(rows.map(([name]) => name));
  const lines = rows.map(
    ([name, growth, basis]) => `    ${name.padEnd(width)}  ${growth.padEnd(GROWTH_WIDTH)}${basis}`,
  );
  return [GROWTH_HEADING, ...lines];
}

export function textReport(report: Report): string {
  const sections = [
    ...report.workloads.map(workloadLines),
    ...(report.sweep ? [growthLines(report)] : []),
    methodOf(report),
  ];
  return `${sections.map((lines) => lines.map((line) => printable(line).trimEnd()).join('\n')).join('\n\n')}\n`;
}
