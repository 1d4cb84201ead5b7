// Writes a report as text, Markdown, CSV or JSON.

import { csvCell } from '../formats/write/csv.js';
import { safeJson } from '../formats/write/json.js';
import type { ReportFormat } from '../options/bench.js';
import { printable } from '../puzzle/phrasing.js';
import { type Comparison, KINDS, type Kind } from './compare.js';
import { isTimed, type Standing, type Timing } from './ranking.js';
import {
  COST_HEADINGS,
  costsOf,
  GROWTH_HEADING,
  growthRows,
  KIND_HEADINGS,
  methodOf,
  REPORT_VERSION,
  type Report,
  remarker,
  solvingVerdict,
  TIME_HEADINGS,
  timesOf,
  usersFirst,
  workloadHeading,
} from './report.js';
import { textReport } from './text-report.js';

function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~#$@]/g, '\\$&');
}

/** The cells are escaped here. */
function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escapeMarkdown).join(' | ')} |`;
  return [line(header), `|${' --- |'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

function markdownWorkload(comparison: Comparison, remarksOn: (standing: Standing) => string[]): string[] {
  const ranking = (kind: Kind, headings: readonly string[]): string =>
    markdownTable(
      [KIND_HEADINGS[kind], ...headings, 'Remarks'],
      usersFirst(comparison[kind]).map((standing) => {
        const cells = isTimed(standing) ? [...timesOf(standing), ...costsOf(standing)] : [standing.status];
        return [standing.name, ...headings.map((_, at) => cells[at] ?? ''), remarksOn(standing).join('; ')];
      }),
    );
  return [
    `### ${escapeMarkdown(workloadHeading(comparison))}`,
    ranking('processes', [...TIME_HEADINGS, ...COST_HEADINGS]),
    ...solvingVerdict(comparison).map(escapeMarkdown),
    ...(comparison.engines.length > 0 ? [ranking('engines', TIME_HEADINGS)] : []),
  ];
}

/** For a pull request or a README. */
function markdownReport(report: Report): string {
  const growth = report.sweep
    ? [`### ${GROWTH_HEADING}`, markdownTable(['Solver', 'Growth', 'Fitted'], growthRows(report))]
    : [];
  const remarksOn = remarker();
  const workloads = report.workloads.flatMap((workload) => markdownWorkload(workload, remarksOn));
  return `${[...workloads, ...growth, escapeMarkdown(methodOf(report).join(' '))].join('\n\n')}\n`;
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
