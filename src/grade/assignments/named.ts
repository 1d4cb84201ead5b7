// The assignments, by the names that `--assignment` takes.
import type { Rules } from '../../formats/rules/rules.js';
import type { AssignmentName } from '../../options/grade.js';
import { rulesOf } from '../../options/rules.js';
import type { Assignment } from '../assignment.js';
import type { Settings } from '../settings.js';
import { generator } from './generator/generator.js';
import { solver } from './solver/solver.js';

const ASSIGNMENTS: Readonly<Record<AssignmentName, (rules: Rules) => Assignment>> = {
  solver,
  generator: () => generator,
};

/** A thread or a queue's worker is sent only these settings. */
export function assignmentOf(
  settings: Pick<Settings, 'assignment' | 'rules'> & { readonly wrap?: boolean },
): Assignment {
  return ASSIGNMENTS[settings.assignment](rulesOf(settings));
}
