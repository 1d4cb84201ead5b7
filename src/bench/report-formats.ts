// Writes a report as text, Markdown, CSV or JSON.

import { csvCell } from '../formats/write/csv.js';
import { safeJson } from '../formats/write/json.js';
import type { ReportFormat } from '../options/bench.js';
import { printable } from '../puzzle/phrasing.js';
import { type Comparison, KINDS } from './compare.js';
import { showRatio, showTime } from './figures.js';
import { isTimed, type Standing, type Timing } from './ranking.js';
import {
  COST_HEADINGS,
  costsOf,
  GROWTH_HEADING,
  growthRows,
  intervalOf,
  KIND_HEADINGS,
  methodOf,
  REPORT_VERSION,
  type Report,
  rangeOf,
  solvingVerdict,
  timingRemarks,
  workloadHeading,
} from './report.js';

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
    ...timingRemarks(standing).map((remark) => `      ${remark}`),
  ];
}

function workloadLines(comparison: Comparison): string[] {
  const { processes, engines } = comparison;
  const width = nameWidth(processes.map(({ name }) => name));
  const costLine = (head: string, cells: readonly string[]): string =>
    head.padEnd(width + 4) + cells.map((cell) => cell.padStart(COST_WIDTH)).join('');
  return [
    workloadHeading(comparison),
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

/** For a terminal. */
function textReport(report: Report): string {
  const sections = [
    ...report.workloads.map(workloadLines),
    ...(report.sweep ? [growthLines(report)] : []),
    methodOf(report),
  ];
  return `${sections.map((lines) => lines.map((line) => printable(line).trimEnd()).join('\n')).join('\n\n')}\n`;
}

function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~#$@]/g, '\\$&');
}

/** The cells are escaped here, and a short row is padded with empty ones. */
function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${header.map((_, at) => escapeMarkdown(cells[at] ?? '')).join(' | ')} |`;
  return [line(header), `|${' --- |'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

function markdownStandings(standings: readonly Standing[], costHeadings: readonly string[]): string {
  const headings = ['Time', 'Range', 'Ratio', 'Its interval', ...costHeadings];
  const rowOf = (standing: Standing): string[] => {
    if (!isTimed(standing)) return [standing.name, standing.status, ...headings.slice(1).fill(''), standing.reason];
    const { name, median, ratio } = standing;
    const costs = costsOf(standing).slice(0, costHeadings.length);
    const remarks = timingRemarks(standing).join('; ');
    return [name, showTime(median), rangeOf(standing), showRatio(ratio), intervalOf(standing), ...costs, remarks];
  };
  return markdownTable(['Solver', ...headings, 'Remarks'], standings.map(rowOf));
}

function markdownWorkload(comparison: Comparison): string[] {
  return [
    `### ${escapeMarkdown(workloadHeading(comparison))}`,
    `${KIND_HEADINGS.processes}:`,
    markdownStandings(comparison.processes, COST_HEADINGS),
    ...solvingVerdict(comparison).map(escapeMarkdown),
    `${KIND_HEADINGS.engines}:`,
    markdownStandings(comparison.engines, []),
  ];
}

/** For a pull request or a README. */
function markdownReport(report: Report): string {
  const growth = report.sweep
    ? [`### ${GROWTH_HEADING}`, markdownTable(['Solver', 'Growth', 'Fitted'], growthRows(report))]
    : [];
  return `${[...report.workloads.flatMap(markdownWorkload), ...growth, escapeMarkdown(methodOf(report).join(' '))].join('\n\n')}\n`;
}

type CsvValue = string | number | undefined;

const TIMING_COLUMNS: Readonly<Record<string, (timing: Timing) => CsvValue>> = {
  runs: ({ samples }) => samples.length,
  median: ({ median }) => median,
  min: ({ min }) => min,
  max: ({ max }) => max,
  deviation: ({ deviation }) => deviation,
  ratio: ({ ratio }) => ratio,
  ratio_low: ({ ratioLow }) => ratioLow,
  ratio_high: ({ ratioHigh }) => ratioHigh,
  too_close_to: ({ tooCloseTo }) => tooCloseTo,
  cpu: ({ cpu }) => cpu,
  peak_bytes: ({ peakBytes }) => peakBytes?.toString(),
  start_up: ({ startUp }) => startUp,
  solving: ({ solving }) => solving && Math.max(0, solving.value),
  baseline_ratio: ({ baseline }) => baseline?.value,
  baseline_verdict: ({ baseline }) => baseline?.verdict,
};
const SIGNIFICANT_FIGURES = 5;

function csvText(cell: CsvValue): string {
  return typeof cell === 'number' ? String(Number(cell.toPrecision(SIGNIFICANT_FIGURES))) : csvCell(cell ?? '');
}

/** For a spreadsheet: a row for each solver on each workload, with times in seconds. */
function csvReport({ workloads, sweep }: Report): string {
  const header = ['workload', 'kind', 'solver', 'status', ...Object.keys(TIMING_COLUMNS), 'swept', 'exponent', 'note'];
  const rows = workloads.flatMap((workload, index) =>
    KINDS.flatMap((kind) =>
      workload[kind].map((standing): CsvValue[] => [
        workload.name,
        kind,
        standing.name,
        standing.status,
        ...Object.values(TIMING_COLUMNS).map((read) => (isTimed(standing) ? read(standing) : undefined)),
        sweep?.values[index].toString(),
        sweep?.growth.find((growth) => growth.kind === kind && growth.name === standing.name)?.exponent,
        isTimed(standing) ? standing.note : standing.reason,
      ]),
    ),
  );
  return [header, ...rows].map((row) => `${row.map(csvText).join(',')}\n`).join('');
}

export const REPORT_WRITERS: Readonly<Record<ReportFormat, (report: Report) => string>> = {
  text: textReport,
  json: (report) => `${safeJson({ version: REPORT_VERSION, ...report })}\n`,
  csv: csvReport,
  markdown: markdownReport,
};
