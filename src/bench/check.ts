// What `bench --check` objects to. A solver passes only if it was right, was compared, and is surely not slower.

import { type Message, option, say } from '../puzzle/message.js';
import { firstFew, quoted } from '../puzzle/phrasing.js';
import { type Gate, savedWorkload, subjectsOf } from './baseline.js';
import type { Comparison } from './compare.js';
import { showRatio } from './figures.js';
import { isTimed, type Standing } from './ranking.js';
import { OUR_NAME } from './solvers.js';

const MOST_LISTED = 5;
const NEW_BASELINE: Message = say`save a new baseline with ${option('format', 'json')}`;

/** One message for each cause, with all the workloads on which it was found. */
function byCause(
  comparisons: readonly Comparison[],
  causesOn: (comparison: Comparison) => (readonly [cause: string, remedy?: Message])[],
): Message[] {
  const found = new Map<string, { remedy?: Message; workloads: string[] }>();
  for (const comparison of comparisons)
    for (const [cause, remedy] of causesOn(comparison)) {
      const { workloads } = found.get(cause) ?? { workloads: [] };
      found.set(cause, { remedy, workloads: [...workloads, comparison.name] });
    }
  return Array.from(
    found,
    ([cause, { remedy, workloads }]) =>
      say`${cause} on ${firstFew(workloads, MOST_LISTED)}${remedy ? say`; ${remedy}` : ''}`,
  );
}

/** The processor and its cores. */
function hardwareOf(machine: string): string {
  return machine.replace(/, Node .*/, '');
}

/** Whatever could not be compared with the baseline. */
export function gapsIn(comparisons: readonly Comparison[], { baseline, showsDrift }: Gate, machine: string): Message[] {
  const gaps = byCause(comparisons, (comparison) => {
    const saved = savedWorkload(comparison, baseline);
    if (!saved) {
      const hasOthers = baseline.workloads.some(({ name }) => name === comparison.name);
      const cause = hasOthers ? 'the baseline has other puzzles' : 'the baseline has no times';
      return [[cause, say`give the same puzzles and seed, or ${NEW_BASELINE}`]];
    }
    const names = firstFew(
      saved.processes.flatMap(({ name }) => (name.startsWith(OUR_NAME) ? [] : quoted(name))),
      MOST_LISTED,
    );
    const remedy = names ? say`it has ${names}, so give the same ${option('name')} or ${NEW_BASELINE}` : NEW_BASELINE;
    return subjectsOf(comparison)
      .filter((one) => isTimed(one) && !one.baseline)
      .map(({ name }) => [`the baseline has no time for ${quoted(name)}`, remedy]);
  });
  const isAllowedFor = showsDrift && comparisons[0].processes.some(({ command }) => command !== undefined);
  if (isAllowedFor || hardwareOf(machine) === hardwareOf(baseline.machine)) return gaps;
  return [...gaps, say`the baseline was measured on another machine (${baseline.machine}); ${NEW_BASELINE}`];
}

function faultsOf(standing: Standing, threshold: number): (readonly [string, Message?])[] {
  const { name } = standing;
  if (!isTimed(standing)) return [[`${name} is not ranked`]];
  const limit = `more than ${showRatio(threshold)} its time in the baseline`;
  if (standing.baseline?.verdict === 'slower') return [[`${name} is slower: it takes ${limit}`]];
  if (standing.baseline?.verdict !== 'cannot tell') return [];
  const remedy = say`use a quieter machine, save the baseline with more ${option('runs')}, or raise ${option('threshold')}`;
  return [[`cannot tell whether ${name} takes ${limit}`, remedy]];
}

/** The solvers that are wrong, or may be slower. The report has the details. */
export function faultsIn(comparisons: readonly Comparison[], threshold: number): Message[] {
  const noted = comparisons.flatMap(({ processes }) => processes.filter((one) => isTimed(one) && one.note));
  return [
    ...new Set(noted.map(({ name }) => `${name} fails an edge case`)),
    ...byCause(comparisons, ({ processes }) => processes.flatMap((standing) => faultsOf(standing, threshold))),
  ];
}
