// The report for a spreadsheet: a row for each solver on each workload, with times in seconds.
import { csvCell } from '../../formats/write/csv.js';
import { KINDS } from '../compare.js';
import { isTimed, type Timing } from '../ranking.js';
import type { Report } from './report.js';

type Cell = string | number | undefined;

const TIMING_COLUMNS: Readonly<Record<string, (timing: Timing) => Cell>> = {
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
const FIGURES = 5;

function cellText(cell: Cell): string {
  return typeof cell === 'number' ? String(Number(cell.toPrecision(FIGURES))) : csvCell(cell ?? '');
}

export function csvReport({ workloads, sweep }: Report): string {
  const header = ['workload', 'kind', 'solver', 'status', ...Object.keys(TIMING_COLUMNS), 'swept', 'exponent', 'note'];
  const rows = workloads.flatMap((workload, index) =>
    KINDS.flatMap((kind) =>
      workload[kind].map((standing): Cell[] => [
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
  return [header, ...rows].map((row) => `${row.map(cellText).join(',')}\n`).join('');
}
