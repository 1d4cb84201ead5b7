// Chooses the chart for a report, and its words.
import { showGrowth } from '../figures.js';
import { isTimed, type Standing } from '../ranking.js';
import type { Report } from '../reports/report.js';
import { headingOf } from '../reports/wording.js';
import { SWEEPS, timingsOf } from '../sweep.js';
import { barChart } from './bars.js';
import { lineChart } from './lines.js';

export function chartOf({ machine, workloads, sweep }: Report): string {
  if (sweep && sweep.growth.length > 0) {
    const series = sweep.growth.map((growth) => ({
      name: growth.kind === 'engines' ? `${growth.name} engine` : growth.name,
      detail: `solving: ${showGrowth(sweep.of, growth.exponent)}`,
      isDashed: growth.kind === 'engines',
      points: [timingsOf(growth, sweep.values, workloads).map(([value, { median }]) => [value, median] as const)],
    }));
    const footnote = `Medians. Solid lines are whole processes, start-up included. ${machine}.`;
    return lineChart('Time for one puzzle', footnote, [SWEEPS[sweep.of].label], series);
  }
  // With no solver to rank beside ours, the race of interest is that of the engines.
  const kind = workloads[0].processes.length > 1 ? 'processes' : 'engines';
  const isEverRanked = ({ name }: Standing): boolean =>
    workloads.some((workload) => workload[kind].some((standing) => standing.name === name && isTimed(standing)));
  const groups = [
    ...workloads.map((workload) => ({ heading: headingOf(workload), standings: workload[kind].filter(isEverRanked) })),
    { heading: 'Not ranked', standings: workloads[0][kind].filter((standing) => !isEverRanked(standing)) },
  ].filter(({ standings }) => standings.length > 0);
  return barChart(
    'Time for one puzzle',
    `Medians, with a line from the quickest run to the slowest. ${machine}.`,
    groups,
  );
}
